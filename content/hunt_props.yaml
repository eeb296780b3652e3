# The drawings that a hunt's tasks are made of, by theme. Each has a silhouette of its own, and none is a weapon.
# Those that a kit uses as cards are passed over, and `anywhere` makes up the number.
anywhere:
  [umbrella, teapot, torch, old-key, wellington, watering-can, top-hat, guitar, bell, sock, binoculars, ladder, trophy,
  teddy-bear, bicycle, chair, candle, hourglass, broom, rubber-duck, mug, scissors, carrot, quill, bow-tie,
  paintbrush, scooter, whistle, comb]
deco:
  [top-hat, old-key, teapot, umbrella, binoculars, bow-tie, hourglass, quill, goblet, armchair, vase, lamp, bust, trophy,
  bell, briefcase, walking-stick, globe]
playroom:
  [teddy-bear, rubber-duck, robot, spinning-top, scooter, watering-can, guitar, sock, party-hat, wellington, teapot,
  ice-cream, carrot, bicycle, doll, paintbrush, bell, old-key]
christmas:
  [bauble, candy-cane, stocking, wreath, snow-globe, christmas-cracker, bell, candle, woolly-hat, teddy-bear, parcel,
  carrot, nutcracker, mug]
wedding: [bouquet, bell, top-hat, bow-tie, goblet, candle, balloon, guitar, vase, parasol, teapot, old-key]
pirates:
  [anchor, barrel, parrot, pirate-hat, ships-wheel, spyglass, lantern, message-bottle, rowing-boat, jolly-roger,
  hook-hand, pirate-chest, old-key, hourglass, bell, goblet, quill, spade, eyepatch, cannon, bucket]
starship: &space
  [space-rocket, flying-saucer, satellite, robot, jetpack, moon-boot, space-helmet, robot-arm, drone, energy-crystal,
  tentacle, spacesuit, communicator, oxygen-tank, alien-egg, spanner, key-card, binoculars, torch]
living-ship: *space
wizards:
  [wizard-hat, cauldron, owl, wand, flying-broom, potion, quill, hourglass, toad, toadstool, old-key, goblet, magic-lamp,
  scroll, magic-ring, cloak, candle, mandrake, black-cat, bell, spell-book]
halloween:
  [ghost, vampire-bat, spider, black-cat, witch-hat, jack-o-lantern, bone, candle, cauldron, owl, toad, toadstool,
  old-key, flying-broom, potion, hourglass, garlic, bell, tombstone]
town:
  [bicycle, scooter, traffic-light, street-lamp, postbox, ice-cream, croissant, bouquet, park-bench, megaphone, bell,
  shopping-trolley, fire-hydrant, dustbin, umbrella, cone, baguette, old-key, pram, watering-can]
# The pictures of the `mimes` in each language's hunt_words.yaml, for those who cannot read.
mimes:
  {juggle: 🤹, shiver: 🥶, guitar: 🎸, ski: ⛷️, sneeze: 🤧, trumpet: 🎺, phone: 📞, paint: 🎨, photo: 📷, fish: 🎣, sweep: 🧹, drum: 🥁}
