premises:
  - thing: les alliances
    title: Oui, mais avec quoi ?
    opening: Les alliances étaient dans un écrin, l'écrin dans une poche, et on tâtait la poche toutes les deux minutes. L'écrin contient maintenant deux anneaux de rideau, et la musique va commencer.
    ending: Les alliances sont enfin aux bons doigts. Les mariés gardent aussi les anneaux de rideau.
  - thing: le bouquet
    title: C'est le bouquet
    opening: Le bouquet doit être lancé à six heures, et certains s'entraînent depuis des semaines. Mais quelqu'un l'a attrapé en avance. La fleuriste se tient prête, avec un brocoli.
    ending: Le bouquet s'envole au-dessus de la foule, et c'est un serveur qui l'attrape.
  - thing: les figurines de la pièce montée
    title: Les mariés en cavale
    opening: Les deux figurines en sucre ont quitté le sommet de la pièce montée, en laissant quatre petites traces dans le caramel. Le pâtissier refuse de croire à une fugue.
    ending: Les figurines sont de retour là-haut, la mine reposée. On peut attaquer les choux.
  - thing: le texte du discours
    title: Je serai bref
    opening: L'unique exemplaire du grand discours a disparu. Le maître de cérémonie prévient que si on ne le retrouve pas, il chantera. Il fait déjà ses vocalises.
    ending: Le discours est retrouvé, et tout le monde pleure aux bons endroits. Le maître de cérémonie chante quand même.
  - thing: le plan de table
    title: Qui va où ?
    opening: Le plan de table a demandé cinq mois et onze crayons. Quelqu'un l'a pris, et cent invités tournent autour des tables comme des avions en attente.
    ending: Le plan est retrouvé, chacun s'assoit. Dix minutes plus tard, tout le monde a changé de place.
cleared-suspect:
  - "{who} posait pour la photo de groupe. Il y avait toujours quelqu'un pour fermer les yeux."
  - "{who} faisait la chenille, et on ne sort pas d'une chenille."
  - "{who} portait le bout d'un très long voile, et ne l'a pas lâché."
  - "{who} a plié deux cents serviettes en cygnes, sans lever le nez."
cleared-weapon:
  - La fleuriste avait enrubanné {card}, et pas une boucle n'a glissé.
  - On aperçoit {card} sur toutes les photos, toujours exactement à la même place.
cleared-room:
  - anyone: Le coupable perdait des confettis à chaque pas, et il n'y en a pas un {card}.
    found: Les confettis s'arrêtent {card}.
  - Un garçon d'honneur se cachait {card}. Il adore rapporter, mais il n'a vu personne.
witnesses:
  - name: La photographe
    introduction: La photographe vous demande de vous serrer un peu.
  - name: La plus petite demoiselle d'honneur
    introduction: La plus petite demoiselle d'honneur a passé la journée sous la table, et a tout entendu.
  - name: Le maître de cérémonie
    introduction: Le maître de cérémonie fait tinter un verre et réclame votre attention.
  - name: Un invité que personne ne connaît
    introduction: Chaque famille croit que cet invité est de l'autre.
motives:
  - motive: Je pleure à tous les mariages, et il me fallait le temps de trouver un mouchoir.
    confession: C'est moi. Je voulais juste tout retarder, le temps d'arrêter de pleurer. Ça risque d'être long.
  - motive: Je trouvais que les deux familles manquaient de sujets de conversation.
    confession: C'est moi. Il y a une heure, vous ne vous connaissiez pas, et voilà que vous vous accusez comme une vraie famille.
  - motive: Je redoute l'ouverture du bal.
    confession: C'est moi. J'ai pris des cours de valse, et il me manquait juste une heure pour apprendre à tourner.
secrets:
  - sign: "{who} a échangé deux cartes sur la table des cadeaux."
    truth: J'ai apporté un grille-pain. Cinq autres personnes aussi.
  - sign: "{who} a déplacé un marque-place en douce."
    truth: Je voulais être plus près du dessert.
costumes:
  - Un chapeau si large qu'il lui faut sa propre chaise.
  - Une fleur à la boutonnière, grosse comme une laitue.
  - Votre plus belle tenue, et des baskets pour danser.
  - Un mouchoir dans chaque main, au cas où.
  - Une écharpe marquée "Personnalité très importante".
  - Votre veste la plus chic, avec des confettis sur les épaules.
