drawings:
  pirate-ship: Du bois, du goudron et beaucoup d'optimisme.
  main-deck: Un coup de brosse à l'aube, puis les vagues.
  captains-cabin: On frappe avant d'entrer, même en coulant.
  ships-galley: "Ce midi, poisson. Ce soir, surprise : poisson."
  crows-nest: À gauche, la mer. À droite, encore la mer.
  ships-hold: Ce qu'on cherche est toujours tout au fond.
  gun-deck: Comment ? Parlez plus fort !
  brig: Le seul coin tranquille à bord.
  hammocks: Vingt ronfleurs, et pas un en mesure.
  quarterdeck: À bâbord ! Non, l'autre bâbord !
  the-plank: Cours de natation, départ immédiat.
  powder-store: Ici, on ne fête pas les anniversaires.
  chart-room: Nous sommes ici. Sauf si c'est une miette.
  treasure-cave: Top secret. Tout le monde sait où c'est.
  desert-island: Pas de voisins, pas de boulangerie.
  pirate-beach: Du sable dans les bottes jusqu'à Noël.
  skull-rock: Même les vagues arrivent sur la pointe des pieds.
  lagoon: Attention, on risque d'en sortir propre.
  jungle: Cette liane vient de faire « sssss ».
  tavern: Une seule chanson, cent douze couplets.
  shipwreck: Eau courante à tous les étages.
  pirate-port: Galions en double file interdits.
  volcano: Ici, les chaussettes sèchent en trois secondes.
  fort: Personne n'entre. Sauf en frappant.
  surgeons-cabin: Ouvrez grand et dites « À l'abordage ».
  jungle-temple: Merci de remettre les pièges en sortant.
  governors-mansion: On ne se balance pas aux lustres.
  cutlass: Rien de tel pour beurrer les tartines.
  hook-hand: La terreur des ballons de baudruche.
  cannon: Pour dire bonjour de très loin.
  cannonballs: Pas pour la pétanque. On a essayé.
  flintlock: Dix minutes à charger, et puis « pfuit ».
  anchor: D'abord attacher. Ensuite jeter.
  treasure-map: La croix, c'est là. Ou c'est de la confiture.
  spyglass: Je vois… Ah non, c'est mon pouce.
  ships-compass: Nord, sud, est et goûter.
  pirate-chest: Trois semaines à creuser, surtout à côté.
  rum-bottle: Yo ho ho, et gare au hoquet.
  barrel: Tabouret, table et, par gros temps, canot.
  powder-keg: Ce n'est pas du poivre. Vraiment pas.
  peg-leg: Tenir à l'écart des castors.
  jolly-roger: Laver à part. Ne pas repasser le sourire.
  pirate-hat: Donne une tête de chef à n'importe qui.
  parrot: Qui a dit ça ? Qui a dit ça ?
  doubloons: Avec un peu de chance, c'est du chocolat.
  lantern: Un peu de jour, avec une poignée.
  eyepatch: Pour faire une demi-sieste.
  ships-wheel: Très bien. Et les freins ?
  message-bottle: « Beau temps. Envoyez des chaussettes. »
  harpoon: "Tableau de pêche : une botte."
  rowing-boat: Un qui rame, trois qui écopent.
  flaming-torch: Quelqu'un a pensé aux guimauves ?
  wooden-plank: Pour les promenades très courtes.
  coconut: Le dessert, livré par les airs.
  bomb: Vous n'entendez pas comme un « pschitt » ?
  bandana: Chapeau, serviette et voile de secours.
  club: Pas besoin de mode d'emploi.
  sextant: Pour se perdre avec précision.
  conch: Allô ? Ici la mer.
  swordfish: Médaille d'or d'escrime sous-marine.
  jewelled-dagger: Sert surtout à peler les pommes.
  coiled-rope: Il en manque toujours un mètre.
  sea-cave: L'écho répète tous les secrets.

roles:
  pirate-captain: Ne se perd jamais. Ce sont les îles qui bougent.
  pirate-mate: Répète tous les ordres, en plus fort.
  pirate: N'a peur de rien, sauf des chatouilles.
  redbeard: Rugit plus fort que l'ouragan.
  blackbeard: Terreur des mers. Dort avec une veilleuse.
  ship-cook: Cent recettes, une seule patate.
  cabin-boy: Éponge la mer. La mer revient.
  bosun: S'entend à trois navires de distance.
  quartermaster: Compte les biscuits. Puis les miettes.
  navigator: A découvert quatre fois la même île.
  helmsman: Contourne poliment les vagues.
  lookout: Crie « Terre ! » pour garder la voix.
  gunner: N'a encore jamais raté la mer.
  mermaid: Chante dans son bain, toute la journée.
  parrot: A toujours le dernier mot. Dernier mot.
  deckhand: Sait faire quarante nœuds. En défaire trois.
  ship-doctor: Recommande l'air marin à tout l'équipage.
  monkey: N'obéit qu'aux bananes.

suspects:
  - Répète « À l'abordage ! » devant la glace.
  - A fait six mers. Garde la septième pour l'été.
  - Connaît tous les chants, sauf les paroles.
  - A fait baisser les yeux à un requin.
  - Dit « pardon » pendant l'abordage.
  - Tutoie toutes les mouettes.
  - Fait la sieste en pleine tempête.
  - Lace ses bottes au nœud marin.
  - Fait coucou à chaque baleine.
  - Apprend à un crabe à marcher droit.
  - Demande « On arrive quand ? » à chaque vague.
  - N'embarque jamais sans son canard de bain.

weapons:
  - Le perroquet jure n'avoir rien vu.
  - Figure au journal de bord, sous un pâté.
  - "Pièce à conviction : bas les crochets !"
  - Ne jamais prêter à une pieuvre.
  - Ne pas enterrer avant la fin de l'enquête.
  - Compte comme butin jusqu'à nouvel ordre.
  - À examiner de près, avec le bon œil.
  - "Avis de l'équipage sur la question : « Arrr. »"
  - Prière de ne pas jeter par-dessus bord.
  - Non, qui trouve ne garde pas.

rooms:
  - Sur la carte, juste sous le pouce.
  - À fouiller de bâbord à tribord.
  - Les mouettes n'ont rien vu ici, disent-elles.
  - Défense de creuser. Encore une fois.
  - Tout trésor trouvé ici doit être déclaré.
  - Essuyez vos bottes. Puis videz-les.
  - Pas de chants de marins pendant la fouille.
  - Mutineries sur rendez-vous.
  - Soulevez votre bandeau et regardez mieux.
  - Criez « Ohé ! » avant de fouiner.
  - Même les marins d'eau douce y enquêtent.
  - Le navigateur a trouvé au troisième essai.
  - Chaque marin en fait un autre récit.
  - En cas de kraken, restez calme.
  - Pas de duel ici avant la fin de l'enquête.
  - Tout l'équipage, cherchez des indices !
