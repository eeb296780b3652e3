premises:
  - thing: le chaudron de bonbons
    title: Des bonbons ou du céleri
    opening: Le chaudron de bonbons était plein à ras bord, et les premiers petits monstres sont déjà à la grille. Or il a disparu. Nous n'avons plus que du céleri à distribuer.
    ending: Le chaudron est revenu, et il y a des bonbons pour tous. Le céleri retourne dans sa crypte.
  - thing: les canines du vieux vampire
    picture: 🦷
    title: Les canines du vieux vampire
    opening: Comme chaque matin, le doyen des vampires a mis ses canines dans un verre. Ce soir, le verre est vide. Il doit ouvrir le bal des monstres, et personne n'a peur d'un monstre qui ne mange que de la soupe.
    ending: Clic, les canines sont en place. Le doyen fait un sourire épouvantable, et tout le monde hurle poliment.
  - thing: la Grande Citrouille
    title: Noir complet
    opening: Le bal des monstres commence quand on allume la Grande Citrouille, et quelqu'un l'a fait rouler au loin. Les monstres n'osent pas le dire, mais ils ont peur du noir.
    ending: La citrouille sourit, l'orchestre attaque, et les monstres se lâchent enfin la main.
  - thing: la chaîne du petit fantôme
    title: Le fantôme sans chaîne
    opening: "Ce soir, Brume le petit fantôme hante pour la première fois, et on lui a pris sa chaîne. Il a essayé d'agiter une cuillère dans une tasse : les gens lui demandent un café."
    ending: Brume secoue sa chaîne, et tout le monde sursaute. Il n'a jamais été aussi fier.
  - thing: l'os à blagues du squelette
    title: Il y a un os
    opening: À chaque Halloween, c'est M. Osselet, le squelette, qui raconte les blagues. Mais quelqu'un lui a pris son os à blagues, et il parle de plomberie depuis une heure.
    ending: L'os est en place, et M. Osselet rit à s'en démonter. Tout le monde aide à le remettre dans l'ordre.
openings-theft:
  - L'horloge a sonné treize coups, et les citrouilles se sont éteintes. Quand elles se sont rallumées, on avait raflé {thing}. Même les monstres trouvent cela monstrueux.
  - Des bonbons ou un sort ? Quelqu'un a choisi le mauvais tour, et a filé dans le brouillard avec {thing}. Les chauves-souris se taisent, et la fête ne peut pas commencer.
  - Un hurlement a traversé la maison hantée et, pour une fois, ce n'était pas par politesse. On a volé {thing} ! Les araignées ont scellé les portes jusqu'à l'aube.
  - Nous avions confié {thing} au chevalier sans tête. À la réflexion, ce n'était pas le meilleur guetteur. La lune se lève, et l'un des invités sourit plus que les citrouilles.
openings-deed:
  - Les chauves-souris se sont évanouies, et les citrouilles ne sourient plus. Ici, tout le monde a une tête de coupable, mais c'est habituel.
  - Le brouillard est tombé, et personne ne sort avant l'aube. Derrière l'une de ces affreuses mines se cache une affreuse conscience.
cleared-suspect:
  - "{who} essayait d'attraper une pomme dans une bassine, avec les dents, et dégouline encore."
  - "{who} portait des bandelettes de momie si serrées qu'il était impossible de faire un pas."
  - "{who} avait foncé dans une toile géante, et a dû attendre que l'araignée défasse tout."
  - "{who} tenait la main d'un petit fantôme qui a peur des gens."
cleared-weapon:
  - Trois chauves-souris dormaient sur {card} pendant tout ce temps, et n'ont pas bougé.
  - anyone: Le coupable avait les mains pleines de bave verte, et il n'y en a pas sur {card}.
    found: "La bave verte, la voilà : il y en a partout sur {card}."
cleared-room:
  - anyone: Le coupable semait des graines de citrouille à chaque pas, et il n'y en a pas une {card}.
    found: Les graines de citrouille s'arrêtent {card}.
cleared-room-child:
  - Un chat noir était assis {card}. Il crache dès que quelqu'un arrive, et il n'a pas craché.
witnesses:
  - name: Brume le fantôme
    introduction: Brume le fantôme traversait justement le mur.
  - name: Une chauve-souris
    introduction: Une chauve-souris a tout vu à l'envers, et vous l'a remis à l'endroit.
  - name: M. Osselet
    introduction: M. Osselet, le squelette, en est sûr jusqu'à la moelle.
  - name: L'épouvantail
    introduction: "L'épouvantail est ravi : pour une fois, quelqu'un s'approche."
motives:
  - motive: Je ne fais jamais peur à personne.
    confession: C'est moi. Quand je fais "Bouh", on me répond "À tes souhaits". Je voulais vous faire peur, juste une fois.
  - motive: Tout le monde choisit les bonbons, alors que j'ai de si bons sorts.
    confession: C'est moi. Tous les ans, je demande "Des bonbons ou un sort ?", et personne ne choisit jamais le sort.
  - motive: Je suis un peu bizarre à la pleine lune.
    confession: C'est moi. C'est la pleine lune. Le mois dernier, j'ai trié toutes vos chaussettes.
secrets:
  - sign: "{who} a glissé un petit objet lumineux sous son oreiller."
    truth: C'est ma veilleuse. Je n'aime pas le noir.
  - sign: "{who} avait tout à l'heure une pelle, et de la terre plein les mains."
    truth: Je plante des pâquerettes. Je sais, ça ne fait pas très peur.
costumes:
  - Une cape noire et un sourire très poli.
  - Un drap à deux trous, et un nœud papillon pour faire habillé.
  - Des bandelettes qui se défont.
  - Un chapeau pointu, avec son araignée.
  - Des oreilles poilues et des gants de laine.
  - Tout en orange, avec une tige verte sur la tête.
