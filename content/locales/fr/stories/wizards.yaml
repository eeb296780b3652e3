premises:
  - thing: le Grand Grimoire
    title: Le Grand Grimoire
    opening: Le Grand Grimoire a disparu, et pas par magie. L'archimage Chardon a voulu travailler de mémoire. Il dit qu'il se sent très bien, mais qu'il aimerait autant ne pas rester une théière.
    ending: Le grimoire s'ouvre à la bonne page, et l'archimage redevient lui-même. Il siffle encore quand il s'énerve.
  - thing: l'œuf de la dragonne
    title: L'œuf de la dragonne
    opening: L'œuf de la dragonne doit éclore cette nuit, et quelqu'un l'a pris dans son nid. La maman garde son calme. Elle n'a fait fondre que deux portes.
    ending: L'œuf revient juste à temps. Il craque, éternue une étincelle, et vous regarde comme si vous étiez de la famille.
  - thing: la boule de cristal
    title: Personne ne l'a vu venir
    opening: On a volé la boule de cristal de Mme Zénobie, très gênée de ne pas l'avoir prévu. Elle se débrouille avec un bocal. Il y a un poisson dans l'avenir de tout le monde.
    ending: Mme Zénobie se penche sur sa boule, et voit une fête dans un avenir très proche.
  - thing: le bocal de clair de lune
    picture: 🌙
    title: Le bocal de clair de lune
    opening: Il faut cent nuits pour remplir un bocal de clair de lune, et sans lui, pas de lumière au banquet de minuit. Or le bocal a disparu, et les hiboux se cognent partout.
    ending: On soulève le couvercle, et tout devient argenté. Que le banquet commence !
  - thing: le chapeau à souhaits
    picture: 🎩
    title: Le chapeau à souhaits
    opening: Le chapeau à souhaits exauce un vœu par an, et c'est aujourd'hui. Mais il n'est plus à son clou. Par chance, on l'a pris sans connaître le mot magique, qui est "s'il te plaît".
    ending: "Le chapeau est de retour, et le vœu est fait : des friandises pour tous. Comme chaque année."
openings-theft:
  - Sept sortilèges et une gargouille grincheuse gardaient {thing}. Ce matin, les sortilèges sont emmêlés, la gargouille est une théière, et il n'y a plus rien à garder.
  - À minuit pile, toutes les bougies de l'école ont viré au vert, et quelqu'un a escamoté {thing}. Les portraits ont tout vu, mais ils font semblant d'être des tableaux.
  - "Nous avons lancé trois sorts pour retrouver {thing}. Résultat : une chaussette, un crapaud et un devoir de l'an dernier. Quelqu'un, au château, est plus fort que nous."
  - Faire disparaître les choses s'apprend le jeudi. Les faire revenir, c'est au programme de l'an prochain. Quiconque a escamoté {thing} va donc avoir de gros ennuis.
openings-deed:
  - L'air sent encore le sortilège, et les grilles du château se sont fermées toutes seules. Le miroir magique sait tout, mais il s'est couvert de buée.
  - Les cours sont annulés, et chacun doit poser sa baguette sur la table. L'une d'elles est encore tiède.
cleared-suspect:
  - "{who} avait pris par erreur la forme d'une grenouille, et attendait dans un pot à confiture."
  - "{who} avait raté un sort de lévitation, et a passé tout ce temps au plafond."
  - "{who} remuait une potion qui explose dès qu'on s'arrête. Rien n'a explosé."
  - "{who} avait posé une petite question à un portrait parlant, qui n'a pas fini de répondre."
cleared-weapon:
  - "Un sort protège {card} : qui y touche devient violet. Or personne n'est violet."
  - Un bébé dragon a dormi sur {card} pendant tout ce temps, et personne n'ose réveiller un dragon.
cleared-room:
  - Un miroir magique se trouvait {card}. Il ne sait pas mentir, et il dit que personne n'est venu.
cleared-room-child:
  - Une lanterne magique brûlait {card}. Elle s'éteint dès que quelqu'un arrive, et elle brûle encore.
witnesses:
  - name: Une gargouille
    introduction: Jusqu'ici, la gargouille était restée de marbre.
  - name: La chouette du courrier
    introduction: "La chouette du courrier tourne la tête de tous les côtés : personne n'écoute."
  - name: Une armure
    introduction: Une armure relève sa visière. Il n'y a personne dedans, mais elle est formelle.
  - name: Un crapaud qui parle
    introduction: Un crapaud qui parle tient à préciser qu'il a été prince.
motives:
  - motive: Je dois montrer mon nouveau sortilège, et il n'est pas au point.
    confession: C'est moi. J'espérais qu'on oublierait mon nouveau sortilège. Pour l'instant, il ne fait que de la soupe.
  - motive: Ici, je n'épate jamais personne.
    confession: C'est moi. Pour une fois, je voulais vous entendre dire "Oh !" Vous avez dit "Oh non !"
  - motive: Les étoiles ont prédit que je ferais une bêtise.
    confession: C'est moi. C'était écrit dans les étoiles, et je n'ai pas voulu les décevoir.
secrets:
  - sign: "{who} transportait à minuit un paquet qui fumait."
    truth: J'élève un tout petit dragon. Il s'appelle Biscotte.
  - sign: "{who} a arraché une page d'un livre de potions."
    truth: C'est la recette du chocolat chaud. La seule potion que je réussis.
costumes:
  - Un chapeau pointu semé d'étoiles en papier.
  - Une robe de chambre, et une cuillère en bois pour baguette.
  - Une cape, à faire tournoyer à chaque sortie.
  - Une longue écharpe et un hibou en peluche.
  - Des lunettes de protection et un tablier roussi par les potions.
  - Des châles, des bracelets, et une orange où lire l'avenir.
