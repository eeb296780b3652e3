premises:
  - thing: l'étoile du sapin
    title: L'étoile du sapin
    opening: Il avait fallu trois personnes et une échelle pour accrocher l'étoile du sapin. Ce matin, elle n'y est plus. Une clémentine la remplace, et fait de son mieux.
    ending: L'étoile est de retour là-haut, à peine de travers. La clémentine a obtenu une branche à elle.
  - thing: la liste du père Noël
    title: La liste
    opening: Le père Noël a fait sa liste, et il l'a relue. Quand il a voulu la relire encore, elle avait disparu. Si on ne la retrouve pas ce soir, ce sera des chaussettes pour tout le monde.
    ending: La liste est retrouvée, et le traîneau part à l'heure. Vos noms y sont soulignés, du bon côté.
  - thing: les grelots du traîneau
    title: Douce nuit
    opening: Les rennes sont attelés, la hotte est pleine, mais quelqu'un a pris les grelots du traîneau. Sans eux, les rennes refusent de décoller. Un lutin a essayé de crier "Gling, gling".
    ending: Les grelots tintent, et les rennes s'envolent. Le lutin n'a plus de voix, mais il fait coucou.
  - thing: la maison en pain d'épices
    title: La maison qui déménage
    opening: Il a fallu quatre jours pour bâtir la maison en pain d'épices, cheminée comprise. Et voilà qu'elle a disparu, laissant toute une famille de petits bonshommes sur le plat.
    ending: Les petits bonshommes rentrent chez eux. Pour vous remercier, ils offrent à chacun un morceau de toit.
  - thing: le dernier chocolat du calendrier
    title: La case vingt-quatre
    opening: Pendant vingt-trois jours, chacun a attendu son tour. Ce matin, le plus petit des lutins a ouvert la plus grande case du calendrier de l'Avent, et il n'y avait rien derrière.
    ending: Le petit lutin a son chocolat. Il le coupe en tout petits morceaux, pour que chacun en ait.
cleared-suspect:
  - "{who} démêlait la guirlande électrique, et y a encore un pied."
  - "{who} chantait des chants de Noël, et ne nous a pas épargné un seul couplet."
  - "{who} cherchait le bout du ruban adhésif, devant témoins."
  - "{who} a épluché des marrons du début à la fin. Il y en a trois cents pour le prouver."
cleared-weapon:
  - Il y a des paillettes partout sur {card}. Le coupable en aurait plein les doigts, et personne ne brille.
  - Il avait neigé du sucre glace sur {card}, et on n'y voit pas une seule trace de doigt.
cleared-room:
  - anyone: Le coupable semait des aiguilles de sapin à chaque pas, et il n'y en a pas une {card}.
    found: Les aiguilles de sapin s'arrêtent {card}.
cleared-room-child:
  - Un lutin guettait les bêtises {card}, et il n'a vu passer personne.
witnesses:
  - name: Le plus petit des lutins
    introduction: Le plus petit des lutins grimpe sur un paquet pour se faire entendre.
  - name: Le bonhomme de neige
    introduction: "Le bonhomme de neige n'a pas bougé de la journée : il en a vu, des choses."
  - name: L'ange du sapin
    introduction: L'ange du sapin a la meilleure vue de la maison.
  - name: Le renne de secours
    introduction: Le renne de secours n'a rien d'autre à faire ce soir.
motives:
  - motive: Je n'en peux plus d'attendre Noël.
    confession: C'est moi. J'attends depuis le 26 décembre dernier, et j'ai craqué à un jour du but.
  - motive: Je ferais n'importe quoi pour échapper au jeu de mimes.
    confession: C'est moi. C'était ça ou les mimes, et je crois que tout le monde y a gagné.
  - motive: Je voudrais que Noël ne finisse jamais.
    confession: C'est moi. Je me disais que si Noël ne commençait pas, il ne pourrait pas finir.
secrets:
  - sign: "{who} rôdait cette nuit avec un grand sac."
    truth: Je secouais les cadeaux. Je crois que le mien est un puzzle.
  - sign: "{who} a décollé l'étiquette d'un paquet."
    truth: J'offre ce qu'on m'a offert l'an dernier. Pourvu que ce ne soit pas à la même personne.
costumes:
  - Le pull de Noël le plus voyant que vous trouverez.
  - Des bois de renne, et un nez rouge pour les urgences.
  - Une guirlande en écharpe et une boule à chaque oreille.
  - Une couronne en papier, portée très dignement.
  - Un bonnet de lutin et des chaussettes rayées.
  - Un gros nœud, et une étiquette cadeau à votre nom.
