# Themes whose rooms are drawn along a trail on a dinner's plan, since no corridor could join them.
open-air: [pirates, town]

# The ways of playing a part at a dinner, in the order of `manners` in each dinner_lines.yaml.
# A suspect whose id has one of the words gets that manner if it is free. The others get what is left, by chance.
manners:
  star: [scarlett, chiana, jool, nibble, actor, actress, singer, acteur, actrice, chanteur, chanteuse]
  nervous: [green, rabbit, pip, rattles, harry, hush, sprocket, boy]
  pedant: [plum, professor, professeur, teacher, topmarks, traltixx, bleep, librarian, doctor, docteur]
  delighted: [poppy, zib, bear, ladle, cinders, crumb, cook, nova, hattie]
  commander: [mustard, colonel, captain, capitaine, commander, sergeant, general, aeryn, vega]
  gossip: [white, peacock, penny, pip, chiana, boo, maid, postman, facteur]
  grand: [peacock, rygel, queen, king, reine, roi, lady, lord, count, mayor, maire, duchess, duchesse]
  seer: [zhaan, morrow, northstar, moonwhistle, witch, wizard, sorciere, sorcier]
  grumbler: [white, grumbold, dargo, barnacle]
  sleuth: [scorpius, fox, whistle, plum, detective, inspector, inspecteur]
  poet: [green, gardener, jardinier, poet, poete, frog]
  champion: [crichton, dash, bonnie, girl, coach, footballer]

# Rooms, by drawing or id, that are too private or too small for the deed, for company or for the stand-in.
cramped: [bathroom, shower-room, toilet, bedroom, double-bedroom, teen-bedroom, nursery, dressing-room, changing-room,
  broom-cupboard, pantry, lift, photo-booth, hot-tub, trampoline, henhouse, haunted-bathroom, haunted-bedroom, old-well,
  the-plank, crows-nest, hammocks, airlock, escape-pod, sleep-pods, space-washroom, tower-dormitory]
