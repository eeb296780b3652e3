# Themes whose rooms are drawn along a trail on a dinner's plan, and not round a yard.
open-air: [pirates, town]

# The section of each dinner_settings.yaml whose lines a theme is dealt first. Other themes have only the common lines.
settings: {parlour: home, christmas: home, pirates: ship, starship: space, living-ship: space, wizards: magic,
  halloween: haunt}
murder-settings: {deco: manor}   # only where the case is a murder

# Suspects for the guests whom a kit's own leave without a part: first a setting's, then those for anywhere.
# Each has a colour and an `appearance`. Their names are in each dinner_spare_parts.yaml.
spare-parts:
  manor:
    fortune-teller: {colour: "#c8622f", role: fortune-teller, gender: woman, skin: olive, headwear: tiara, hair: curls, hair-colour: black,
      expression: sly}
    pilot: {colour: "#46607a", role: pilot, gender: man, skin: fair, beard: moustache, expression: smug}
    nurse: {colour: "#1f8a8a", role: nurse, gender: woman, skin: brown, expression: stern}
    lawyer: {colour: "#6b4a1e", role: banker, gender: man, age: old, skin: fair}
    singer: {colour: "#d98a80", role: singer, gender: woman, skin: dark}
    gardener: {colour: "#7a8a3a", role: gardener, gender: man, skin: tan}
  home:
    neighbour: {colour: "#0b6b6b", role: neighbour, gender: woman, expression: sly}
    postman: {colour: "#c8622f", role: postman, gender: man}
    babysitter: {colour: "#d9609a", role: babysitter, gender: woman}
    plumber: {colour: "#46607a", role: mechanic, gender: man}
  anywhere:
    cousin: {colour: "#8a5a2f", role: explorer, gender: man}
    reporter: {colour: "#b03a6a", role: reporter, gender: woman}
    doctor: {colour: "#2f8a8a", role: doctor, gender: man}
    painter: {colour: "#e08a2b", role: artist, gender: woman}
    conjuror: {colour: "#4a2a75", role: magician, gender: man}
    cook: {colour: "#7a9a3a", role: cook, gender: woman}
    judge: {colour: "#7a2433", role: judge, gender: man}
    inventor: {colour: "#3f6796", role: scientist, gender: woman}

# The ways of playing a part at a dinner, in the order of `manners` in each dinner_lines.yaml.
# A suspect whose id has one of the words, or whose disguise has that headwear, gets that manner if it is free. The others get what is left, by chance.
manners:
  star: [scarlett, chiana, jool, nibble, actor, actress, singer, acteur, actrice, chanteur, chanteuse]
  nervous: [green, rabbit, pip, rattles, harry, hush, sprocket, boy]
  pedant: [plum, professor, professeur, teacher, topmarks, traltixx, bleep, librarian, doctor, docteur]
  delighted: [poppy, zib, bear, ladle, cinders, crumb, cook, nova, hattie]
  commander: [mustard, colonel, captain, capitaine, commander, sergeant, general, aeryn, vega]
  gossip: [white, peacock, penny, pip, chiana, boo, maid, postman, facteur]
  grand: [peacock, rygel, queen, king, crown, reine, roi, lady, lord, count, mayor, maire, duchess, duchesse]
  seer: [fortune, zhaan, morrow, northstar, moonwhistle, witch, wizard, sorciere, sorcier, wizard-hat]
  grumbler: [nurse, white, grumbold, dargo, barnacle]
  sleuth: [scorpius, fox, whistle, plum, detective, inspector, inspecteur, deerstalker]
  poet: [green, gardener, jardinier, poet, poete, frog, beret]
  champion: [pilot, crichton, dash, bonnie, girl, coach, footballer]
# The manners that are a trade rather than a temper, by their place above: in the common list, and in a family's.
# Somebody who is drawn in fancy dress, or as the postman, gets one only if it suits or nothing else is left.
trades:
  common: [seer, sleuth, poet]
  home: [pedant, gossip, grand, seer, sleuth, champion]

# Rooms, by drawing or id, that are too private or too small for the deed, for company or for the stand-in.
cramped: [bathroom, shower-room, toilet, bedroom, double-bedroom, teen-bedroom, nursery, dressing-room, changing-room,
  broom-cupboard, pantry, lift, photo-booth, hot-tub, trampoline, henhouse, haunted-bathroom, haunted-bedroom, old-well,
  the-plank, crows-nest, hammocks, airlock, escape-pod, sleep-pods, space-washroom, tower-dormitory]
