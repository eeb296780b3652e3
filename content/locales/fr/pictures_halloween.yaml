# Les noms des dessins de cet univers : docs/pictures.md explique chaque clé.
signs: Halloween, vampire, sorcière, fantôme, zombie, loup-garou, Dracula, momie, squelette, hanté
alone: "chat, chapeau, champ, main"
rewrites:
  - '^(?:salle|chambre|classe|cours|coin) (?:de la |de l''|des |du |de |d''|aux )(.+)$ -> \1'
  - ' (?:de (?:la )?(?:sorcière|vampire|zombie|monstre)|d''Halloween)$ ->'
rooms:
  graveyard: {name: Cimetière, phrase: dans le cimetière, anywhere: "Cimetière", also: "tombe"}
  haunted-house: {name: Maison hantée, phrase: dans la maison hantée, anywhere: "Maison hantée, manoir hanté", also: "manoir, maison, asile, hôpital abandonné, école abandonnée"}
  crypt: {name: Crypte, phrase: dans la crypte, anywhere: "Crypte, catacombes, mausolée", also: "caveau, tombeau, morgue"}
  pumpkin-patch: {name: Champ de citrouilles, phrase: dans le champ de citrouilles, anywhere: "Champ de citrouilles", also: "potager de citrouilles, jardin des citrouilles, potager aux citrouilles"}
  witchs-kitchen: {name: Cuisine de la sorcière, phrase: dans la cuisine de la sorcière, anywhere: "Cuisine de la sorcière"}
  haunted-forest: {name: Forêt hantée, phrase: dans la forêt hantée, anywhere: "Forêt hantée, forêt maudite", also: "forêt, bois"}
  vampire-castle: {name: Château du vampire, phrase: dans le château du vampire, anywhere: "Château du vampire, château hanté, château de Dracula", also: "château, tour, donjon"}
  mad-lab: {name: Laboratoire du savant fou, phrase: dans le laboratoire du savant fou, anywhere: "Laboratoire du savant fou", also: "laboratoire, labo"}
  spooky-attic: {name: Grenier hanté, phrase: dans le grenier hanté, anywhere: "Grenier hanté", also: "grenier"}
  swamp: {name: Marais, phrase: dans le marais, anywhere: "Marais, marécage"}
  bat-cave: {name: Grotte aux chauves-souris, phrase: dans la grotte aux chauves-souris, anywhere: "Grotte aux chauves-souris, grotte des chauves-souris", also: "grotte, caverne, tanière, antre"}
  witchs-cottage: {name: Maison de la sorcière, phrase: dans la maison de la sorcière, anywhere: "Maison de la sorcière, cabane de la sorcière", also: "cabane, chaumière, hutte, antre de la sorcière, repaire de la sorcière"}
  ghost-ballroom: {name: Salle de bal, phrase: dans la salle de bal, also: "bal"}
  cornfield: {name: Champ de maïs, phrase: dans le champ de maïs, anywhere: "labyrinthe de maïs", also: "champ"}
  mummys-tomb: {name: Tombeau de la momie, phrase: dans le tombeau de la momie, anywhere: "Tombeau de la momie, sarcophage, tombe de la momie", also: "pyramide"}
  bell-tower: {name: Clocher, phrase: dans le clocher, anywhere: "beffroi", also: "chapelle"}
  spooky-porch: {name: Perron, phrase: sur le perron, also: "porche, porte d'entrée"}
  spooky-cellar: {name: Cave, phrase: dans la cave, also: "sous-sol"}
  haunted-bedroom: {name: Chambre hantée, phrase: dans la chambre hantée, anywhere: "Chambre hantée"}
  ghost-train: {name: Train fantôme, phrase: dans le train fantôme, anywhere: "Train fantôme", also: "fête foraine"}
  old-well: {name: Puits, phrase: près du puits, anywhere: "Puits"}
  spooky-hall: {name: Hall hanté, phrase: dans le hall hanté, anywhere: "Hall hanté", also: "galerie des portraits"}
  spooky-stairs: {name: Escalier hanté, phrase: dans l'escalier hanté}
  spooky-dining-room: {name: Salle à manger hantée, phrase: dans la salle à manger hantée, anywhere: "Salle à manger hantée"}
  spooky-parlour: {name: Salon hanté, phrase: dans le salon hanté, anywhere: "Salon hanté"}
  spiders-lair: {name: Nid d'araignées, phrase: dans le nid d'araignées, anywhere: "Nid d'araignées", also: "antre de l'araignée"}
  spooky-garden: {name: Jardin hanté, phrase: dans le jardin hanté, anywhere: "Jardin hanté"}
  spooky-gate: {name: Grille rouillée, phrase: devant la grille rouillée, also: "grille"}
  haunted-bathroom: {name: Salle de bains hantée, phrase: dans la salle de bains hantée, anywhere: "Salle de bains hantée"}
  haunted-barn: {name: Grange hantée, phrase: dans la grange hantée, anywhere: "Grange hantée"}
  ghost-town: {name: Village fantôme, phrase: dans le village fantôme, anywhere: "Village fantôme, ville fantôme", also: "village, rue, ruelle"}
objects:
  jack-o-lantern: {name: Citrouille, phrase: avec la citrouille, anywhere: "citrouille d'Halloween", also: "potiron, lanterne citrouille"}
  skull: {name: Crâne, phrase: avec le crâne, anywhere: "Crâne, tête de mort"}
  bone: {name: Os, phrase: avec l'os, also: "tibia, fémur, ossements"}
  spider: {name: Araignée, phrase: avec l'araignée, anywhere: "Araignée, mygale, tarentule"}
  cobweb: {name: Toile d'araignée, phrase: avec la toile d'araignée, anywhere: "Toile d'araignée"}
  vampire-bat: {name: Chauve-souris, phrase: avec la chauve-souris, anywhere: "Chauve-souris", also: "aile de chauve-souris"}
  black-cat: {name: Chat noir, phrase: avec le chat noir, anywhere: "Chat noir", also: "chat"}
  fangs: {name: Dents de vampire, phrase: avec les dents de vampire, anywhere: "Dents de vampire", also: "crocs, canines, dentier de vampire"}
  coffin: {name: Cercueil, phrase: avec le cercueil, anywhere: "Cercueil"}
  tombstone: {name: Pierre tombale, phrase: avec la pierre tombale, anywhere: "Pierre tombale", also: "stèle, tombe"}
  poison-apple: {name: Pomme empoisonnée, phrase: avec la pomme empoisonnée, anywhere: "Pomme empoisonnée"}
  sweet-bucket: {name: Seau à bonbons, phrase: avec le seau à bonbons, also: "seau de bonbons, panier de bonbons, sac de bonbons"}
  sweets: {name: Bonbons, phrase: avec les bonbons, also: "bonbon, sucette, friandises"}
  garlic: {name: Ail, phrase: avec l'ail, anywhere: "Ail, gousse d'ail, tête d'ail", also: "collier d'ail, tresse d'ail"}
  wooden-stake: {name: Pieu, phrase: avec le pieu, anywhere: "Pieu"}
  scythe: {name: Faux, phrase: avec la faux, also: "faucille"}
  chains: {name: Chaînes, phrase: avec les chaînes, also: "chaîne, boulet"}
  bandages: {name: Bandelettes, phrase: avec les bandelettes, anywhere: "Bandelettes", also: "bandelette, bandage"}
  wrapped-mummy: {name: Momie, phrase: avec la momie}
  eyeball: {name: Œil, phrase: avec l'œil, anywhere: "globe oculaire, œil de verre", also: "yeux"}
  ghost: {name: Fantôme, phrase: avec le fantôme, also: "drap, linceul"}
  pitchfork: {name: Trident, phrase: avec le trident, anywhere: "Trident, fourche du diable", also: "fourche"}
  candle: {name: Bougie, phrase: avec la bougie, also: "chandelle, cierge"}
  poison: {name: Poison, phrase: avec le poison, also: "venin, arsenic"}
  witch-hat: {name: Chapeau de sorcière, phrase: avec le chapeau de sorcière, anywhere: "Chapeau de sorcière", also: "chapeau, chapeau pointu"}
  axe: {name: Hache, phrase: avec la hache, anywhere: "Hache, hachette"}
  skeleton: {name: Squelette, phrase: avec le squelette, anywhere: "Squelette"}
  monster-hand: {name: Main coupée, phrase: avec la main coupée, anywhere: "Main coupée, main de zombie", also: "main"}
  scary-mask: {name: Masque, phrase: avec le masque}
  silver-bullet: {name: Balle en argent, phrase: avec la balle en argent, anywhere: "Balle en argent, balle d'argent"}
  spirit-board: {name: Planche de spiritisme, phrase: avec la planche de spiritisme, anywhere: "Planche de spiritisme, ouija, planche de ouija"}
  blood: {name: Faux sang, phrase: avec le faux sang, also: "sang"}
  branched-candlestick: {name: Chandelier, phrase: avec le chandelier}
others:
  🍎: pomme d'amour
  potion: eau bénite
  ✝️: croix, crucifix
  🧠: cerveau, cervelle
