# Les noms des dessins de cet univers : docs/pictures.md explique chaque clé.
signs: pirate, corsaire, flibustier, moussaillon, mousse, matelot, Barbe, trésor
alone: "pistolet, carte, lunette, bouteille, poudre, drapeau, chapeau, pièce, or, lampe, barre"
rewrites:
  - '^(?:salle|chambre|classe|cours|coin) (?:de la |de l''|des |du |de |d''|aux )(.+)$ -> \1'
  - ' (?:de pirates?|des pirates|pirates?|du (?:capitaine|navire|bateau))$ ->'
rooms:
  pirate-ship: {name: Bateau pirate, phrase: sur le bateau pirate, anywhere: "Bateau pirate, navire pirate, galion, bateau de pirates", also: "bateau, navire, proue, poupe, figure de proue, vaisseau, frégate"}
  main-deck: {name: Pont, phrase: sur le pont, also: "pont principal, pont supérieur, gaillard d'avant, mât, bastingage"}
  captains-cabin: {name: Cabine du capitaine, phrase: dans la cabine du capitaine, anywhere: "Cabine du capitaine", also: "cabine, quartiers du capitaine, chambre du capitaine, carré des officiers"}
  ships-galley: {name: Cambuse, phrase: dans la cambuse, anywhere: "Cambuse", also: "coquerie"}
  crows-nest: {name: Nid-de-pie, phrase: dans le nid-de-pie, anywhere: "Nid-de-pie, vigie, hune", also: "gréement, haubans, poste de vigie, tour de guet"}
  ships-hold: {name: Cale, phrase: dans la cale, anywhere: "Cale, fond de cale", also: "soute, réserve de rhum, cave à rhum, sentine"}
  gun-deck: {name: Pont des canons, phrase: sur le pont des canons, anywhere: "Pont des canons, salle des canons", also: "batterie, canons, armes, pont de batterie, armurerie, entrepont"}
  brig: {name: Geôle, phrase: dans la geôle, also: "prison, cachot, cellule, fers"}
  hammocks: {name: Poste d'équipage, phrase: dans le poste d'équipage, also: "hamac, quartiers de l'équipage, quartiers, cabine de l'équipage, couchettes"}
  quarterdeck: {name: Barre, phrase: à la barre, anywhere: "dunette, gaillard d'arrière", also: "gouvernail, timonerie, poste de pilotage, passerelle, pont arrière"}
  the-plank: {name: Planche, phrase: sur la planche, also: "baie des requins, mer, océan"}
  powder-store: {name: Poudrière, phrase: dans la poudrière, anywhere: "Poudrière, sainte-barbe, soute à poudre, réserve de poudre", also: "salle des poudres"}
  chart-room: {name: Salle des cartes, phrase: dans la salle des cartes, anywhere: "Salle des cartes", also: "chambre des cartes, salle de navigation"}
  treasure-cave: {name: Grotte au trésor, phrase: dans la grotte au trésor, anywhere: "Grotte au trésor, grotte du trésor, salle du trésor, caverne au trésor, salle au trésor", also: "repaire, cachette"}
  desert-island: {name: Île déserte, phrase: sur l'île déserte, anywhere: "Île déserte, île au trésor", also: "île, îlot, atoll, palmeraie, cocotier, palmier"}
  pirate-beach: {name: Plage, phrase: sur la plage, also: "crique, baie, anse, rivage"}
  skull-rock: {name: Rocher du crâne, phrase: sur le rocher du crâne, anywhere: "Rocher du crâne, île du crâne, grotte du crâne", also: "rocher, récif, falaise"}
  lagoon: {name: Lagon, phrase: dans le lagon, anywhere: "Lagon, lagune, cascade", also: "crique des sirènes, baie des sirènes"}
  jungle: {name: Jungle, phrase: dans la jungle, anywhere: "Jungle, forêt tropicale"}
  tavern: {name: Taverne, phrase: dans la taverne, anywhere: "Taverne", also: "auberge, tripot"}
  shipwreck: {name: Épave, phrase: dans l'épave, anywhere: "Épave, bateau fantôme", also: "naufrage, vaisseau fantôme"}
  pirate-port: {name: Port, phrase: au port, also: "quai, ponton, embarcadère"}
  volcano: {name: Volcan, phrase: sur le volcan, anywhere: "Volcan", also: "cratère"}
  fort: {name: Fort, phrase: dans le fort, also: "forteresse, fortin, citadelle"}
  surgeons-cabin: {name: Infirmerie, phrase: à l'infirmerie, also: "cabine du médecin, cabine du chirurgien"}
  jungle-temple: {name: Temple, phrase: dans le temple, also: "ruines, pyramide"}
  governors-mansion: {name: Palais du gouverneur, phrase: dans le palais du gouverneur, anywhere: "Palais du gouverneur", also: "maison du gouverneur, palais, manoir"}
  sea-cave: {name: Grotte marine, phrase: dans la grotte marine}
objects:
  cutlass: {name: Sabre, phrase: avec le sabre, anywhere: "Sabre, coutelas, cimeterre, sabre d'abordage", also: "épée, rapière, machette"}
  hook-hand: {name: Crochet, phrase: avec le crochet, anywhere: "crochet de pirate", also: "grappin"}
  cannon: {name: Canon, phrase: avec le canon, anywhere: "Canon"}
  cannonballs: {name: Boulet de canon, phrase: avec le boulet de canon, anywhere: "Boulet de canon", also: "boulet"}
  flintlock: {name: Tromblon, phrase: avec le tromblon, anywhere: "Tromblon, mousquet, pistolet à silex", also: "pistolet, pétoire, arquebuse"}
  anchor: {name: Ancre, phrase: avec l'ancre, anywhere: "Ancre"}
  treasure-map: {name: Carte au trésor, phrase: avec la carte au trésor, anywhere: "Carte au trésor, carte du trésor", also: "carte, carte marine, carte de l'île"}
  spyglass: {name: Longue-vue, phrase: avec la longue-vue, anywhere: "Longue-vue", also: "lunette, télescope"}
  ships-compass: {name: Boussole, phrase: avec la boussole, anywhere: "Boussole", also: "compas"}
  pirate-chest: {name: Coffre au trésor, phrase: avec le coffre au trésor, anywhere: "Coffre au trésor, coffre aux trésors, coffre à trésor", also: "coffre, trésor, butin"}
  rum-bottle: {name: Bouteille de rhum, phrase: avec la bouteille de rhum, anywhere: "Bouteille de rhum, rhum", also: "bouteille, tafia, grog"}
  barrel: {name: Tonneau, phrase: avec le tonneau, anywhere: "Tonneau, barrique, tonneau de rhum", also: "baril, tonnelet, fût"}
  powder-keg: {name: Baril de poudre, phrase: avec le baril de poudre, anywhere: "Baril de poudre, tonneau de poudre, poudre à canon", also: "poudre"}
  peg-leg: {name: Jambe de bois, phrase: avec la jambe de bois, anywhere: "Jambe de bois"}
  jolly-roger: {name: Drapeau pirate, phrase: avec le drapeau pirate, anywhere: "Drapeau pirate, drapeau de pirate, Jolly Roger", also: "drapeau, pavillon noir, drapeau noir, pavillon"}
  pirate-hat: {name: Chapeau de pirate, phrase: avec le chapeau de pirate, anywhere: "Chapeau de pirate, tricorne", also: "chapeau, bicorne"}
  parrot: {name: Perroquet, phrase: avec le perroquet, anywhere: "Perroquet, ara"}
  doubloons: {name: Doublons, phrase: avec les doublons, anywhere: "Doublons, doublon, pièce d'or, louis d'or", also: "pièce, or, écu"}
  lantern: {name: Lanterne, phrase: avec la lanterne, anywhere: "Lanterne, fanal, lampe-tempête", also: "lampe, lampe à huile"}
  eyepatch: {name: Cache-œil, phrase: avec le cache-œil, anywhere: "Cache-œil, bandeau de pirate", also: "bandeau"}
  ships-wheel: {name: Gouvernail, phrase: avec le gouvernail, anywhere: "Gouvernail", also: "barre, barre à roue"}
  message-bottle: {name: Bouteille à la mer, phrase: avec la bouteille à la mer, anywhere: "Bouteille à la mer, message dans une bouteille", also: "message en bouteille"}
  harpoon: {name: Harpon, phrase: avec le harpon, anywhere: "Harpon", also: "lance"}
  rowing-boat: {name: Chaloupe, phrase: avec la chaloupe, anywhere: "Chaloupe, barque", also: "canot"}
  flaming-torch: {name: Flambeau, phrase: avec le flambeau, anywhere: "Flambeau", also: "torche"}
  wooden-plank: {name: Planche, phrase: avec la planche}
  coconut: {name: Noix de coco, phrase: avec la noix de coco}
  bomb: {name: Bombe, phrase: avec la bombe}
  bandana: {name: Bandana, phrase: avec le bandana, anywhere: "Bandana", also: "foulard"}
  club: {name: Gourdin, phrase: avec le gourdin, anywhere: "Gourdin, massue", also: "cabillot"}
  sextant: {name: Sextant, phrase: avec le sextant, anywhere: "Sextant", also: "astrolabe"}
  conch: {name: Coquillage, phrase: avec le coquillage, anywhere: "conque"}
  swordfish: {name: Espadon, phrase: avec l'espadon, anywhere: "Espadon"}
  jewelled-dagger: {name: Poignard, phrase: avec le poignard}
  coiled-rope: {name: Corde, phrase: avec la corde, also: "cordage, amarre"}
others:
  chains: chaîne
  🐙: kraken, pieuvre
  💎: joyau, rubis, perle
