# The traits that neither a role nor an `appearance` gives: those of anybody, then of a gender, an age, and both.
# Of a list, each suspect takes what the cast wears least. `spare-` values are for one who would have another's silhouette.
anybody:
  hair: [layered, curls, short, cropped, quiff]
  clothes: [jumper, shirt, hoodie, checked-shirt, t-shirt]
  expression: [smile, sly, grin, laughing, smug, wink]
  spare-hair: [layered, curls, short, afro, spiky, mop, locs]
  spare-prop: [book, mug, magnifier, letter, torch, present, camera, keys, lantern, pencil, flowers, map]
man:
  hair: [short, quiff, curls, cropped]
  spare-hair: [short, quiff, curls, cropped, spiky, mop, afro]
woman:
  hair: [wavy, bob, long, bun, ponytail]
  clothes: [blouse, dress, jumper]
  spare-hair: [wavy, bob, long, bun, ponytail, afro, braids, locs]
child:
  clothes: [t-shirt, dungarees, hoodie]
  expression: [grin, innocent, wink, smile, laughing]
child-man: {hair: [spiky, short, curls, mop]}
child-woman: {hair: [pigtails, braids, ponytail, puffs, bob]}
old: {hair-colour: [white, grey], clothes: [jumper, tank-top]}
old-man: {hair: [balding, short, wild]}
old-woman: {hair: [bun, curls, bob], clothes: [cardigan, blouse]}
# A world's made-up people, who have a trade and no name, take these by turns, for what nothing else decides.
invented:
  - {gender: woman, skin: brown, hair-colour: black}
  - {gender: man, skin: fair, hair-colour: red, beard: short}
  - {gender: woman, skin: olive, hair-colour: dark-brown}
  - {gender: man, skin: dark, hair-colour: black, beard: goatee}
  - {gender: woman, skin: pale, hair-colour: blond}
  - {gender: man, skin: tan, hair-colour: dark-brown, beard: handlebar, man: {age: old}}
# Those of a made-up cast who have a name, such as Captain Max, are never drawn very light or very dark.
middling-skins: [tan, olive, brown]
# Somebody of whom only a first name is known.
disguised:
  glasses: [party-mask, hero-mask, mask]
  hair: [layered, curls, mop]
  expression: [grin, sly, smile, smug, innocent, wink]
