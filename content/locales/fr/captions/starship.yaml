drawings:
  star-bridge: Quatre cents boutons, dont un klaxon.
  engine-room: Tant que ça fait « clonk », tout va bien.
  airlock: "Attention à la marche : elle est infinie."
  medbay: Tirez la langue. Maintenant, l'autre.
  cargo-bay: « Haut » et « bas » sont de simples suggestions.
  hangar: Créneau obligatoire, même en fusée.
  space-lab: L'expérience du jour vient de dire bonjour.
  hydroponics: Les tomates sont encore en orbite.
  sleep-pods: Seize levers de soleil par jour. Bonne nuit !
  cryo-bay: Encore cinq petits siècles, s'il vous plaît.
  mess-hall: Rattrapez votre repas avant qu'il s'envole.
  observation-deck: "Au programme ce soir : des étoiles. Encore."
  teleporter: Vos chaussettes suivront sous peu.
  reactor: On y fait aussi d'excellents toasts.
  comms-room: Ne quittez pas, une galaxie va vous répondre.
  escape-pod: Quatre places, sans compter les genoux.
  armoury: Ici, tout fait « piou piou ».
  holodeck: "Ne vous appuyez pas : rien n'est vrai."
  space-brig: Comme aller au coin, mais avec des lasers.
  moon-base: Jolie vue, mais ça manque d'atmosphère.
  alien-planet: Ici, l'extraterrestre, c'est vous.
  space-corridor: C'est tout droit, à deux années-lumière.
  space-station: On tourne en rond, mais c'est exprès.
  robot-workshop: Il reste toujours une vis à la fin.
  waste-bay: Les trous noirs vont dans le bac noir.
  shield-room: Rien ne passe, sauf les courants d'air.
  space-washroom: Veuillez attacher votre ceinture.
  alien-nest: Chut ! Ça vient à peine d'éclore.
  ray-gun: "Trois réglages : zap, zoum et décongélation."
  space-helmet: Se gratter le nez avant de fermer.
  oxygen-tank: Un bol d'air, à emporter.
  jetpack: L'atterrissage, c'est la leçon deux.
  moon-rock: Quelqu'un a fini par la décrocher.
  meteorite: Tout ce voyage pour finir en presse-papiers.
  energy-crystal: De quoi éclairer une planète, ou une boum.
  robot-arm: Pour se gratter pile au milieu du dos.
  communicator: Deux bips pour oui, trois pour peut-être.
  alien-egg: Si ça toque, ne répondez pas.
  satellite: Neuf mille chaînes, et rien à regarder.
  space-rocket: Le bout pointu vers le ciel.
  flying-saucer: La tasse volante arrive bientôt.
  power-cell: Mille ans d'énergie, ou une heure de console.
  spacesuit: Une heure à enfiler. Prenez vos précautions.
  moon-boot: Un petit pas, un très grand rebond.
  drone: Comme un moustique, avec une notice.
  key-card: Ça marche toujours au troisième essai.
  tentacle: La poignée de main risque de durer.
  space-food: Poulet-frites, ou peut-être dentifrice.
  gas-canister: Parfum chaussette cosmique.
  stun-baton: Chatouilles à dix mille volts.
  plasma-torch: Pour la coque et les crèmes brûlées.
  specimen-jar: Ne pas nourrir, même si ça demande poliment.
  hoverboard: Pas de roues. Pas de freins non plus.
  open-spanner: "Plan B : taper dessus avec."

roles:
  space-captain: A droit au fauteuil qui tourne.
  space-commander: Fait un compte à rebours avant chaque tartine.
  space-officer: Salue chaque comète qui passe.
  space-pilot: Fait « vroum » avec la bouche, par principe.
  space-navigator: Connaît un raccourci derrière Saturne.
  space-engineer: Éteint, rallume. Avec génie.
  space-doctor: Sait prendre les neuf pouls d'un Martien.
  space-cook: A fait sauter une crêpe en mai. L'attend encore.
  space-guard: Flashe les étoiles filantes.
  space-gardener: Promène ses laitues en orbite.
  astronaut: Pose sa tasse en l'air, même à la maison.
  cadet: Vingt sur vingt en galipettes flottantes.
  radio-operator: Finit ses phrases par « à vous ». À vous.
  robot: Bloque sur « Je ne suis pas un robot ».
  alien: Vient en paix. Reste pour le dessert.
  scientist: Dit « passionnant » quand ça explose.

suspects:
  - A compté les étoiles. Veut recompter.
  - Fait coucou à la Terre à chaque tour.
  - Dort mieux au plafond.
  - Parle martien avec un léger accent.
  - Milite pour le retour de Pluton.
  - "Détient le record de galipette : trois jours."
  - Sort son ciré pour les pluies d'étoiles.
  - Crie « youpi » à chaque décollage.
  - Apprend des blagues à l'ordinateur.
  - Réclame toujours la place côté hublot.
  - Reçoit des cartes postales de Neptune.
  - Fait du cerceau mieux que Saturne.

weapons:
  - "Pièce à conviction : ne pas laisser flotter."
  - "Verdict du scanner : « bip »."
  - L'ordinateur de bord refuse de commenter.
  - Tenir à l'écart des trous noirs.
  - Relevé des traces de tentacules en cours.
  - La Terre est prévenue. Réponse dans neuf ans.
  - Ne pas téléporter pendant l'enquête.
  - "Résultat de l'analyse : 100 % d'atomes."
  - Les Martiens disent que ce n'est pas à eux.
  - Pièce à conviction numéro 3, 2, 1…

rooms:
  - À fouiller dans les trois dimensions.
  - "Coordonnées : à peu près ici."
  - En cas d'apesanteur, continuez l'enquête.
  - Signalez tout « bip » suspect.
  - Quelque part dans l'univers. C'est un début.
  - Essuyez vos pieds. Les six.
  - On ne court pas. On flotte gentiment.
  - Un petit pas pour un détective.
  - Recherche d'indices. Ne bougez plus.
  - "Si vous trouvez un bouton rouge : non."
  - Enquêteurs terriens bienvenus.
  - Plan des lieux en cours de chargement.
  - "Vie intelligente détectée : vous, on espère."
  - La base attend votre rapport sur les lieux.
  - Les témoins sont priés de lever un tentacule.
  - Ne pas fouiller plus vite que la lumière.
