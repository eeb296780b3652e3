premises:
  - thing: le nœud rouge de Nounours
    title: Le nœud de Nounours
    opening: Aujourd'hui, les jouets vont pique-niquer, et Nounours veut se faire beau. Mais son nœud rouge a disparu ! Il s'est caché sous une couverture, et il ne sortira pas sans lui.
    ending: Nounours a retrouvé son nœud. Il sort, fait un petit tour sur lui-même, et donne deux câlins à chacun.
  - thing: la clé du petit train
    title: Le train qui ne partait pas
    opening: Tous les jouets sont montés dans le petit train. Tchou, tchou ! Mais il ne bouge pas. Quelqu'un a pris la clé qui sert à le remonter.
    ending: Cric, cric, cric, fait la clé, et le train démarre. En voiture, les détectives !
  - thing: le crayon jaune
    title: Qui a pris le soleil ?
    opening: "Petite Lapine dessine une belle journée. Mais le crayon jaune a disparu ! Elle a essayé un soleil vert : on dirait un chou."
    ending: Petite Lapine dessine le plus gros soleil du monde, et le plus jaune. Et dessous, elle vous dessine.
  - thing: le livre du soir
    title: Pas d'histoire ce soir
    opening: Les poupées sont bordées, elles attendent leur histoire. Mais le livre a disparu, juste quand le dragon allait éternuer ! Plus personne ne peut dormir.
    ending: Le livre est revenu. Le dragon éternue, les poupées rient, et bientôt tout le monde dort.
  - thing: le pot de miel
    title: Le pot de miel
    opening: Petit Ourson a mis la table du goûter, avec une assiette pour chacun. Mais où est le pot de miel ? Il ne reste qu'un rond qui colle, et une abeille qui aimerait bien savoir.
    ending: Le miel est revenu, et il y en a une cuillerée pour chacun. L'abeille a droit au couvercle.
cleared-suspect:
  - "{who} galopait sur le cheval à bascule. Il va très vite, mais il n'arrive jamais nulle part."
  - "{who} retenait une grande tour de cubes, et la tour est toujours debout."
  - "{who} jouait à la dînette avec les poupées. Elles ont bu onze tasses chacune."
  - "{who} a fait de la peinture avec les poupées pendant tout ce temps, sans quitter la table."
cleared-weapon:
  - Nounours a tenu {card} du début à la fin, et il ne lâche jamais.
  - Le dinosaure en peluche a gardé {card} pendant tout ce temps. Personne n'a osé s'approcher.
cleared-room:
  - Les soldats de plomb montaient la garde {card}. Ils ne ferment jamais l'œil, et ils n'ont vu personne.
cleared-room-child:
  - Le diable à ressort était {card}. Il bondit dès que quelqu'un arrive, et il n'a pas bondi.
witnesses:
  - name: La poupée de chiffon
    introduction: La poupée de chiffon est toute douce, et rien ne lui échappe.
  - name: Le robot mécanique
    introduction: Le robot mécanique a quelque chose à vous dire. Bip, bip !
  - name: Le canard du bain
    introduction: Le canard du bain a tout vu, et il meurt d'envie de faire coin-coin.
  - name: La marionnette
    introduction: La marionnette adore bavarder. Écoutez-la !
motives:
  - motive: Je voulais qu'on joue avec moi.
    confession: C'est moi. Je voulais un grand jeu, et vous avez tous joué ! On recommence ?
  - motive: Ce n'est jamais moi qui choisis le jeu.
    confession: C'est moi. Je ne choisis jamais le jeu. Alors aujourd'hui, j'ai choisi les détectives, et vous avez tous joué !
  - motive: Je n'avais pas envie de ranger.
    confession: C'est moi. Je me disais qu'avec une enquête, on oublierait de ranger. Maintenant, il y a encore plus de bazar.
ruses-theft:
  - C'était trop lourd pour moi. Alors j'ai tout posé sur {weapon}, et j'ai tiré, tiré, et hop, en route !
  - J'ai posé le butin sur {weapon}, avec une grande couverture par-dessus. Personne ne voyait ce que je transportais !
secrets:
  - sign: "{who} a caché quelque chose sous une couverture."
    truth: C'était mon doudou. Il est timide.
  - sign: "{who} rôdait cette nuit avec une lampe de poche."
    truth: Je vérifiais qu'il n'y avait pas de monstres. Il n'y en avait pas.
costumes:
  - Des oreilles en papier sur un serre-tête.
  - Une serviette en guise de cape.
  - Un pyjama, et un doudou sous le bras.
  - Une couronne en carton pleine de gommettes.
  - Des bottes de pluie et un tutu.
  - Un carton, avec des trous pour les bras.
