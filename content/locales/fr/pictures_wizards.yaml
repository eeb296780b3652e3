# Les noms des dessins de cet univers : docs/pictures.md explique chaque clé.
signs: sorcier, magie, magicien, mage, dragon, Merlin, elfe
alone: "chapeau, bâton, œuf, clé, clef, école, boutique, dent"
rewrites:
  - '^(?:salle|chambre|classe|cours|coin) (?:de la |de l''|des |du |de |d''|aux )(.+)$ -> \1'
  - ' (?:magiques?|de (?:sorcier|magie|dragon|phénix|licorne))$ ->'
rooms:
  great-hall: {name: Grande salle, phrase: dans la grande salle, also: "salle de banquet, réfectoire, salle des banquets, salle du banquet"}
  potions-room: {name: Salle des potions, phrase: dans la salle des potions, anywhere: "Salle des potions, salle de potions, laboratoire de potions, classe de potions, cours de potions, laboratoire d'alchimie", also: "potions, potion, alchimie, cachot des potions, classe des potions"}
  magic-library: {name: Bibliothèque, phrase: dans la bibliothèque}
  astronomy-tower: {name: Tour d'astronomie, phrase: dans la tour d'astronomie, anywhere: "Tour d'astronomie", also: "observatoire, remparts, tour des étoiles"}
  dungeon: {name: Cachot, phrase: dans le cachot, anywhere: "Cachot, oubliettes, salle de torture", also: "prison, donjon"}
  owlery: {name: Volière, phrase: dans la volière, anywhere: "tour des hiboux, volière des hiboux, tour aux hiboux"}
  enchanted-forest: {name: Forêt enchantée, phrase: dans la forêt enchantée, anywhere: "Forêt enchantée, forêt interdite, forêt magique", also: "forêt, bois, clairière"}
  magic-greenhouse: {name: Serre, phrase: dans la serre, also: "botanique"}
  tower-dormitory: {name: Dortoir, phrase: dans le dortoir}
  common-room: {name: Salle commune, phrase: dans la salle commune}
  wizards-study: {name: Bureau du directeur, phrase: dans le bureau du directeur, also: "bureau"}
  broom-pitch: {name: Terrain de vol, phrase: sur le terrain de vol, anywhere: "terrain de quidditch", also: "terrain, stade"}
  spell-classroom: {name: Salle des sortilèges, phrase: dans la salle des sortilèges, anywhere: "Salle des sortilèges, classe de sortilèges", also: "salle de classe, sortilèges, métamorphose, enchantements, sorts, duel"}
  divination-room: {name: Salle de divination, phrase: dans la salle de divination, anywhere: "Salle de divination, tour de divination", also: "divination, classe de divination"}
  dragons-lair: {name: Antre du dragon, phrase: dans l'antre du dragon, anywhere: "Antre du dragon, grotte du dragon, caverne du dragon", also: "antre, enclos des dragons, repaire du dragon, écurie des dragons, tanière du dragon"}
  castle-stairs: {name: Escalier, phrase: dans l'escalier}
  secret-passage: {name: Passage secret, phrase: dans le passage secret, anywhere: "Passage secret, chambre secrète, salle secrète", also: "chambre des secrets, souterrain, tunnel, salle sur demande"}
  magic-castle: {name: Château, phrase: dans le château, anywhere: "école de magie, école des sorciers", also: "école"}
  wizards-tower: {name: Tour du sorcier, phrase: dans la tour du sorcier, anywhere: "Tour du sorcier, tour du mage", also: "tour, tourelle"}
  misty-lake: {name: Lac, phrase: au bord du lac, also: "douves"}
  keepers-hut: {name: Cabane du garde-chasse, phrase: dans la cabane du garde-chasse, also: "cabane, hutte, chaumière"}
  castle-kitchen: {name: Cuisines, phrase: dans les cuisines, also: "cuisine"}
  hospital-wing: {name: Infirmerie, phrase: à l'infirmerie}
  magic-shop: {name: Boutique de magie, phrase: dans la boutique de magie, anywhere: "Boutique de magie, boutique de baguettes", also: "boutique"}
  cloister: {name: Cloître, phrase: dans le cloître, anywhere: "Cloître", also: "cour, fontaine"}
  throne-room: {name: Salle du trône, phrase: dans la salle du trône, anywhere: "Salle du trône"}
  hall-of-mirrors: {name: Galerie des miroirs, phrase: dans la galerie des miroirs, anywhere: "Galerie des miroirs", also: "salle des miroirs, galerie des glaces"}
  unicorn-stable: {name: Écurie des licornes, phrase: dans l'écurie des licornes, anywhere: "Écurie des licornes", also: "écurie, enclos des licornes, ménagerie"}
  crystal-cave: {name: Grotte de cristal, phrase: dans la grotte de cristal, anywhere: "Grotte de cristal", also: "grotte aux cristaux, caverne de cristal"}
  trophy-room: {name: Salle des trophées, phrase: dans la salle des trophées}
  portrait-gallery: {name: Galerie des portraits, phrase: dans la galerie des portraits, also: "galerie, couloir"}
  castle-gate: {name: Pont-levis, phrase: sur le pont-levis, anywhere: "Pont-levis", also: "portail, entrée, pont"}
objects:
  wand: {name: Baguette magique, phrase: avec la baguette magique, anywhere: "Baguette magique", also: "baguette"}
  cauldron: {name: Chaudron, phrase: avec le chaudron, anywhere: "Chaudron", also: "marmite"}
  flying-broom: {name: Balai volant, phrase: avec le balai volant, anywhere: "Balai volant, balai magique, balai de sorcière", also: "balai"}
  spell-book: {name: Grimoire, phrase: avec le grimoire, anywhere: "Grimoire, livre de sorts, livre de magie, livre de sortilèges", also: "livre"}
  potion: {name: Potion, phrase: avec la potion, anywhere: "Potion, philtre, élixir", also: "fiole, flacon, antidote"}
  crystal-ball: {name: Boule de cristal, phrase: avec la boule de cristal, anywhere: "Boule de cristal", also: "orbe"}
  wizard-hat: {name: Chapeau de sorcier, phrase: avec le chapeau de sorcier, anywhere: "Chapeau de sorcier, chapeau de magicien", also: "chapeau, chapeau pointu, choixpeau"}
  cloak: {name: Cape, phrase: avec la cape, anywhere: "Cape, cape d'invisibilité", also: "robe de sorcier"}
  quill: {name: Plume, phrase: avec la plume, anywhere: "encrier, plume d'oie", also: "encre"}
  scroll: {name: Parchemin, phrase: avec le parchemin, anywhere: "Parchemin", also: "sortilège"}
  magic-staff: {name: Bâton de sorcier, phrase: avec le bâton de sorcier, anywhere: "Bâton de sorcier, bâton magique, bâton de mage", also: "bâton, sceptre"}
  dragon-egg: {name: Œuf de dragon, phrase: avec l'œuf de dragon, anywhere: "Œuf de dragon", also: "œuf, bébé dragon"}
  amulet: {name: Amulette, phrase: avec l'amulette, anywhere: "Amulette, talisman", also: "médaillon, pendentif, collier"}
  hourglass: {name: Sablier, phrase: avec le sablier, anywhere: "Sablier", also: "retourneur de temps"}
  owl: {name: Hibou, phrase: avec le hibou, anywhere: "Hibou, chouette"}
  goblet: {name: Calice, phrase: avec le calice, anywhere: "Calice", also: "coupe, gobelet, graal"}
  magic-mirror: {name: Miroir magique, phrase: avec le miroir magique, anywhere: "Miroir magique", also: "miroir"}
  sword: {name: Épée, phrase: avec l'épée, anywhere: "Épée, Excalibur", also: "glaive"}
  old-key: {name: Clé d'or, phrase: avec la clé d'or, also: "clé, clef"}
  mandrake: {name: Mandragore, phrase: avec la mandragore, anywhere: "Mandragore, racine de mandragore"}
  toad: {name: Crapaud, phrase: avec le crapaud, anywhere: "Crapaud", also: "grenouille"}
  toadstool: {name: Amanite, phrase: avec l'amanite, anywhere: "Amanite", also: "champignon"}
  unicorn-horn: {name: Corne de licorne, phrase: avec la corne de licorne, anywhere: "Corne de licorne"}
  dragon-tooth: {name: Dent de dragon, phrase: avec la dent de dragon, anywhere: "Dent de dragon, dent de requin", also: "dent, croc, griffe, croc de basilic, griffe de dragon"}
  rune-stone: {name: Pierre runique, phrase: avec la pierre runique, anywhere: "Pierre runique, rune"}
  magic-lamp: {name: Lampe magique, phrase: avec la lampe magique, anywhere: "Lampe magique, lampe du génie"}
  magic-carpet: {name: Tapis volant, phrase: avec le tapis volant, anywhere: "Tapis volant", also: "tapis magique"}
  magic-ring: {name: Anneau magique, phrase: avec l'anneau magique, also: "anneau, bague"}
  fairy-dust: {name: Poudre de fée, phrase: avec la poudre de fée, anywhere: "Poudre de fée, poudre magique, poussière de fée", also: "poudre de perlimpinpin, poussière d'étoile"}
  gargoyle: {name: Gargouille, phrase: avec la gargouille, anywhere: "Gargouille"}
others:
  energy-crystal: cristal
  🐉: dragon, écaille de dragon
  💎: gemme, joyau, pierre philosophale
