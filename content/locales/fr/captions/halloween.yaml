drawings:
  graveyard: Voisins très calmes, jusqu'à minuit.
  haunted-house: Tous les grincements sont d'époque.
  crypt: Ne pas déranger avant la nuit.
  pumpkin-patch: Hier soir, il y en avait moins.
  witchs-kitchen: Ne demandez pas ce qu'il y a dans la soupe.
  haunted-forest: Même les arbres tremblent comme des feuilles.
  vampire-castle: Cent pièces, et pas un miroir.
  mad-lab: Fermeture les jours sans orage.
  spooky-attic: C'est là que les draps apprennent à voler.
  swamp: On arrive avec deux bottes, on repart avec une.
  bat-cave: Les meilleures places sont au plafond.
  witchs-cottage: Merci de ne pas grignoter les murs.
  ghost-ballroom: Ici, personne ne vous marche sur les pieds.
  cornfield: Les corbeaux y viennent pour rire.
  mummys-tomb: Réveil réglé dans trois mille ans.
  bell-tower: Ici, minuit sonne treize coups.
  spooky-porch: La sonnette hurle. Sonnez quand même.
  spooky-cellar: Passe devant. Non, toi.
  haunted-bedroom: Sous le lit, c'est déjà pris.
  ghost-train: Gardez la tête sur les épaules, merci.
  old-well: "Dites bonjour : on vous répond « bonsoir »."
  spooky-hall: Les portraits vous font des clins d'œil.
  spooky-stairs: Treize marches, quatorze grincements.
  spooky-dining-room: Le sel se passe tout seul.
  spooky-parlour: Asseyez-vous. Pas là, il y a quelqu'un.
  spiders-lair: Un endroit très attachant.
  spooky-garden: Les fleurs mordillent les chevilles.
  spooky-gate: "Ne pas huiler : ce grincement est classé."
  haunted-bathroom: La tuyauterie chante avec vous.
  haunted-barn: Là-dedans, ça fait « meuh ». Ou « bouh ».
  ghost-town: "Heure de pointe : pas âme qui vive."
  jack-o-lantern: Ce soir, un sourire. Demain, une soupe.
  skull: Toujours le sourire.
  bone: Ça doit manquer à quelqu'un.
  spider: Huit pattes, et toutes chatouillent.
  cobweb: Du tricot fait main. À huit mains.
  vampire-bat: À ranger la tête en bas.
  black-cat: Neuf vies, neuf siestes.
  fangs: À brosser deux fois par nuit.
  coffin: Une place, sans petit-déjeuner.
  tombstone: Une biographie très courte.
  poison-apple: Prenez plutôt une poire.
  sweet-bucket: Quarante sonnettes de travail.
  sweets: La meilleure raison de sonner aux portes.
  garlic: Adieu les vampires. Et tous les autres.
  wooden-stake: Très bien aussi pour les tomates.
  scythe: La pelouse n'en mène pas large.
  chains: À secouer vers trois heures du matin.
  bandages: Ne tirez pas sur le bout qui dépasse.
  wrapped-mummy: Emballage cadeau compris.
  eyeball: Imbattable à qui clignera le premier.
  ghost: Laver à 40°, sécher, crier « bouh ».
  pitchfork: Pour les très gros spaghettis.
  candle: Juste assez de lumière pour avoir peur.
  poison: Non, ce n'est pas de la grenadine.
  witch-hat: Attention aux portes basses.
  axe: Un argument qui tranche.
  skeleton: 206 pièces, sans notice.
  monster-hand: Besoin d'un coup de main ?
  scary-mask: À retirer pour manger la soupe.
  silver-bullet: À astiquer avant la pleine lune.
  spirit-board: Les esprits sont nuls en orthographe.
  blood: Du calme, c'est du ketchup.
  branched-candlestick: S'éteint toujours au pire moment.

roles:
  vampire: N'est vraiment pas du matin.
  witch: A un diplôme de ricanement.
  ghost: Traverse les murs, mais frappe avant.
  skeleton: Craint les courants d'air, et pour cause.
  werewolf: Hurle à la lune. Rapporte le bâton.
  mummy: Met trois heures à s'habiller.
  zombie: Arrive tout de suite. Comptez une heure.
  monster: Vérifie qu'il n'y a pas d'enfant sous son lit.
  pumpkin: Illumine toutes les soirées.
  devil: Trouve qu'il fait frisquet, ici.
  reaper: A pris sa soirée pour danser.
  scarecrow: S'entend très bien avec les corbeaux.
  mad-scientist: Espère un orage à chaque pique-nique.
  gravedigger: Fait ses châteaux de sable vers le bas.
  trick-or-treater: Connaît toutes les sonnettes du quartier.
  wizard: Voulait un crapaud, a obtenu un chapeau.
  cat: Traverse devant vous, juste pour rire.

suspects:
  - Fait « bouh », puis s'excuse.
  - Prépare son costume depuis mars.
  - N'a peur de rien. Préfère juste la lumière.
  - Lit des histoires du soir aux monstres.
  - Imite très bien la porte qui grince.
  - Hurle à la lune, mais juste.
  - A gagné trois fois le concours de cris.
  - Danse jusqu'au coucher des hiboux.
  - Pouffe aux moments qui font peur.
  - Tricote des écharpes aux courants d'air.
  - Trouve qu'il fait beau quand il tonne.
  - Collectionne les frissons.

weapons:
  - Les chauves-souris refusent d'en parler.
  - Examen prévu à la pleine lune.
  - Pièce à conviction nº 13, comme les autres.
  - Relevé des traces de griffes en cours.
  - Aucun fantôme signalé dedans. Pour l'instant.
  - L'inspecteur regarde, mais de loin.
  - Étiquette écrite d'une main tremblante.
  - À réclamer avant minuit, dernier délai.
  - "Pièce du dossier : bas les griffes !"
  - "Avis du hibou sur la question : « Hou ? »"

rooms:
  - Ce n'est que le vent. Sans doute.
  - À fouiller dès que quelqu'un osera.
  - On enquête ici par deux, main dans la main.
  - Prière de hurler à voix basse.
  - L'inspecteur préfère attendre plus loin.
  - Apportez votre chair de poule.
  - À inspecter avant minuit, de préférence.
  - Les fantômes sont priés de se signaler.
  - Essuyez vos griffes, merci.
  - Sur notre plan, le trait tremble un peu ici.
  - Si on vous dit « bouh », prenez des notes.
  - Pensez à vous retourner de temps en temps.
  - À qui donnez-vous la main, au juste ?
  - "Loups-garous : silence pendant l'enquête."
  - Comptez-vous en arrivant, et en repartant.
  - À explorer sur la pointe des pieds.
