drawings:
  great-hall: Le rab arrive avant qu'on le demande.
  potions-room: Si ça vire au violet, baissez-vous.
  magic-library: Silence, les livres dorment.
  astronomy-tower: Neuf cents marches, et le ciel est couvert.
  dungeon: "Du calme, du frais : on n'en part plus."
  owlery: Chapeau vivement conseillé.
  enchanted-forest: Les arbres jouent à un, deux, trois, soleil.
  magic-greenhouse: "Parlez aux plantes : elles répondent."
  tower-dormitory: Ce sont les oreillers qui commencent.
  common-room: Le meilleur fauteuil ronronne.
  wizards-study: La porte dit « Entrez » avant qu'on frappe.
  broom-pitch: Toucher le sol, c'est faute.
  spell-classroom: Hier, ce pupitre était une chèvre.
  divination-room: Fermeture demain, pour cause de prévu.
  dragons-lair: Ici, le chauffage ronfle.
  castle-stairs: Le lundi, ça monte. Le jeudi, ça dépend.
  secret-passage: Un tel secret qu'on y fait la queue.
  magic-castle: Les tours poussent un peu quand il pleut.
  wizards-tower: Un étage de plus chaque matin.
  misty-lake: "Faites un ricochet : on vous le renvoie."
  keepers-hut: Dehors, c'est petit. Dedans, c'est le goûter.
  castle-kitchen: La marmite se touille seule, en râlant.
  hospital-wing: Ici, on dégrenouille sans rendez-vous.
  magic-shop: Merci de ne pas faire disparaître la vitrine.
  cloister: Même la fontaine murmure des formules.
  throne-room: Les chaises musicales y durent peu.
  hall-of-mirrors: Votre reflet arrive dans un instant.
  unicorn-stable: On y ramasse surtout des paillettes.
  crystal-cave: Un éternuement, et ça tinte une heure.
  trophy-room: Les coupes se vantent toute la nuit.
  portrait-gallery: Les tableaux bavardent dans votre dos.
  castle-gate: Le mot magique ? « S'il vous plaît ».
  wand: Les étincelles vers l'avant, de préférence.
  cauldron: Lundi, sortilège. Mardi, pot-au-feu.
  flying-broom: Balayer ? Et puis quoi encore ?
  spell-book: Ne jamais lire tout haut la bouche pleine.
  potion: Bien agiter, puis bien reculer.
  crystal-ball: "Prévisions pour demain : brouillard."
  wizard-hat: Retirer le lapin avant usage.
  cloak: Pour des sorties très théâtrales.
  quill: Même les pâtés sont calligraphiés.
  scroll: Deux mètres de petits caractères.
  magic-staff: Pour la foudre et les étagères du haut.
  dragon-egg: Garder au chaud, loin des rideaux.
  amulet: Efficace contre les trolls, pas contre le lundi.
  hourglass: Le sable ralentit quand on le regarde.
  owl: Livraison de nuit uniquement.
  goblet: Même l'eau y prend de grands airs.
  magic-mirror: Un avis sur tout, sans qu'on demande.
  sword: Rocher non fourni.
  old-key: Il ne manque plus que la serrure.
  mandrake: Se boucher les oreilles pour rempoter.
  toad: Non, ce n'est pas un prince. N'insistez pas.
  toadstool: "Frappez d'abord : un lutin y habite."
  unicorn-horn: Très pratique pour ranger les beignets.
  dragon-tooth: La petite souris a demandé du renfort.
  rune-stone: "Traduction : « Penser au pain. »"
  magic-lamp: Le génie est sorti. Frottez plus tard.
  magic-carpet: On se déchausse avant le décollage.
  magic-ring: Un tour, un vœu. Deux tours, une tartine.
  fairy-dust: Surtout, ne pas éternuer.
  gargoyle: Imbattable au jeu des statues.

roles:
  wizard: Déplace les montagnes, mais pas son linge.
  witch: A son permis, option looping.
  apprentice: Réussit presque à faire sortir le lapin.
  magic-head: Fait des discours qui arrêtent les horloges.
  magic-teacher: Connaît le coup du dragon qui mange les devoirs.
  magic-librarian: Fait « chut » même au tonnerre.
  magic-caretaker: A déjà épongé pire. Au plafond.
  magic-nurse: A un remède pour chaque sort raté.
  magic-coach: Appelle ça « un atterrissage enthousiaste ».
  alchemist: Change le plomb en plomb tiède.
  fortune-teller: Rit déjà des blagues de demain.
  ghost: Traverse les murs, mais frappe avant.
  fairy: Met des paillettes jusque dans la soupe.
  elf: Entend pousser les pâquerettes.
  wood-elf: Appelle chaque arbre par son prénom.
  goblin: Répond aux devinettes par des devinettes.
  dragon: N'a jamais réussi à souffler une bougie.
  owl: Ne rate jamais les cours du soir.

suspects:
  - A changé un mardi en théière.
  - Sait léviter. Redescendre, c'est pour bientôt.
  - Éternue des papillons.
  - Dit « abracadabra » aux portes automatiques.
  - Cherche encore le sort qui range tout.
  - Parle couramment le hérisson.
  - A une ombre qui fait la grasse matinée.
  - Change les épinards en chocolat. Presque.
  - Promène un petit nuage en laisse.
  - A battu un troll à la marelle.
  - Parle en rimes, c'est sublime.
  - Fait neiger à l'intérieur, sur demande.

weapons:
  - "Pièce à conviction : ne pas changer en crapaud."
  - Recherche de traces de magie en cours.
  - La boule de cristal refuse de commenter.
  - La suite est écrite à l'encre invisible.
  - Tenir hors de portée des dragons.
  - Ne pas faire disparaître pendant l'enquête.
  - "Avis de Merlin sur la question : « Hum. »"
  - Ce n'est pas un prince ensorcelé. A priori.
  - Un hibou est parti chercher l'expert.
  - On regarde, mais bas les baguettes !

rooms:
  - Figure sur la carte, quand elle veut bien.
  - On fouille d'abord, on ensorcelle ensuite.
  - Les témoins invisibles sont priés de tousser.
  - Interdit de voler pendant la fouille.
  - Attention, quelqu'un a fait tomber un sort.
  - Toute grenouille peut être un témoin.
  - Les dragons doivent être tenus en laisse.
  - Attention à la marche invisible.
  - Ouvrez l'œil. Le troisième aussi.
  - "Le sort de recherche dit : « par là »."
  - Reprenez votre forme avant de partir.
  - Merci de ne pas ensorceler les indices.
  - Pas de mot de passe pour les détectives.
  - Ne pas rétrécir les lieux pendant l'enquête.
  - Merlin y a cherché. Surtout ses lunettes.
  - À deux minutes, à vol de balai.
