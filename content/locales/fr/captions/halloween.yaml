drawings:
  graveyard: Voisins très calmes, jusqu'à minuit.
  haunted-house: Tous les grincements sont d'époque.
  crypt: Ne pas déranger avant la nuit.
  pumpkin-patch: Ici, tout le monde a le sourire.
  witchs-kitchen: La soupe vous fait de l'œil.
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
  spooky-parlour: Le piano joue seul, et faux.
  spiders-lair: Un endroit très attachant.
  spooky-garden: Les rosiers mordillent les mollets.
  spooky-gate: "Ne pas huiler : ce grincement est classé."
  haunted-bathroom: La tuyauterie chante avec vous.
  haunted-barn: Ici, les vaches font « bouh ».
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
  tombstone: « Je reviens dans cinq minutes. »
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
  axe: Pour les caramels vraiment durs.
  skeleton: 206 pièces, sans notice.
  monster-hand: Besoin d'un coup de main ?
  scary-mask: À retirer pour manger la soupe.
  silver-bullet: À astiquer avant la pleine lune.
  spirit-board: Les esprits sont nuls en orthographe.
  blood: Du calme, c'est du ketchup.

roles:
  vampire: N'est vraiment pas du matin.
  witch: A un diplôme de ricanement.
  ghost: Traverse les murs, mais frappe avant.
  skeleton: Danse avec castagnettes intégrées.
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
  - Avec un tout petit fantôme dedans.
  - À utiliser de préférence avant minuit.
  - Poussière d'origine comprise.
  - Si ça chuchote, c'est normal.
  - Neuf monstres sur dix en redemandent.
  - À conserver dans un lieu sombre et grinçant.
  - Bien plus terrible dans le noir.
  - Souvenir de Transylvanie.
  - La malédiction part au lavage.
  - Essuyer la bave avant usage.

rooms:
  - Ce n'est que le vent. Sans doute.
  - Poussière fraîche tous les matins.
  - Apparitions du lundi au vendredi.
  - Merci de hurler à voix basse.
  - Même les ombres y vont par deux.
  - Chair de poule garantie.
  - Ici, il est toujours minuit moins cinq.
  - Le brouillard y a ses habitudes.
  - Essuyez vos griffes, s'il vous plaît.
  - Cinq frissons au guide des monstres.
  - L'écho répond « bouh ».
  - Très joli à la lueur des éclairs.
  - Au fait, à qui tenez-vous la main ?
  - Cours de hurlement à neuf heures.
  - Ne pas nourrir l'obscurité.
  - Idéal pour qui aime les courants d'air.
