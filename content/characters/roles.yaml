# What each role wears: any key of `appearance`, with one value or a list to share out among a cast. Besides those:
#   like         another role, whose keys it starts from
#   man, woman   what differs for somebody whose gender is told
#   human        true if a creature in the name is what they hunt or keep
#   real         true if it stands for somebody whom the author knows, even without a name
#   rank         which of a name's roles decides: 0 a title, 1 kin, 2 a trade (the default), more to beat a trade

# Titles
lady: {real: true, rank: 0, gender: woman, headwear: [none, flower-hat, beret], clothes: [blouse, dress, cardigan], prop: [teacup, flowers, book, letter]}
gentleman: {real: true, rank: 0, gender: man, headwear: [none, bowler, flat-cap], clothes: [suit, tank-top, shirt], prop: [newspaper, briefcase, mug, book]}

# The family
mum: {real: true, rank: 1, gender: woman, clothes: [blouse, jumper], prop: [mug, flowers]}
dad: {real: true, rank: 1, gender: man, clothes: [checked-shirt, jumper], prop: [mug, newspaper]}
gran: {real: true, rank: 1, gender: woman, age: old, glasses: [round, half-moon], prop: [knitting, teacup, cake]}
grandpa: {real: true, rank: 1, gender: man, age: old, headwear: [flat-cap, none], beard: moustache, clothes: tank-top, prop: [cane, newspaper]}
aunt: {real: true, rank: 1, gender: woman, headwear: [flower-hat, beret, none], clothes: [dress, blouse], prop: [present, teacup]}
uncle: {real: true, rank: 1, gender: man, headwear: [fedora, none], clothes: [shirt, suit], prop: [camera, present]}
child: {real: true, rank: 1, age: child, prop: [balloon, football, teddy, ice-cream]}
cousin: {real: true, rank: 1, headwear: [beanie, cap], clothes: hoodie, prop: [phone, football]}
baby: {real: true, rank: 1, age: child, hair: tuft, clothes: bib, prop: rattle}
neighbour: {real: true, rank: 1, clothes: jumper, prop: [spyglass, watering-can], expression: [sly, smug]}
bride: {real: true, gender: woman, headwear: veil, clothes: gown, prop: flowers}
groom: {real: true, gender: man, headwear: top-hat, clothes: tailcoat, prop: present}
babysitter: {real: true, clothes: dungarees, prop: teddy}

# Trades
baker: {headwear: baker-cap, clothes: apron, prop: [baguette, cake]}
pastry-cook: {headwear: chef-hat, clothes: striped-apron, prop: cake}
cook: {headwear: chef-hat, clothes: chef-jacket, prop: [spoon, ladle]}
butcher: {headwear: straw-hat, clothes: striped-apron, prop: sausages}
grocer: {headwear: [flat-cap, none], clothes: striped-apron, prop: [basket, carrot]}
fishmonger: {headwear: rain-hat, clothes: raincoat, prop: fish}
ice-cream-seller: {headwear: baker-cap, clothes: striped-apron, prop: ice-cream}
florist: {headwear: [none, straw-hat], clothes: apron, prop: flowers}
gardener: {headwear: straw-hat, clothes: dungarees, prop: [watering-can, spade]}
farmer: {headwear: [straw-hat, flat-cap], clothes: checked-shirt, prop: pitchfork}
postman: {headwear: post-cap, clothes: post-uniform, prop: letter}
police-officer: {headwear: police-cap, clothes: police-uniform, prop: [whistle, torch]}
guard: {headwear: peaked-cap, clothes: uniform, prop: [torch, keys]}
detective: {headwear: deerstalker, clothes: trench-coat, prop: magnifier, expression: sly}
firefighter: {headwear: fire-helmet, clothes: fire-jacket, prop: hose}
doctor: {headwear: [none, head-mirror], clothes: doctor-coat, prop: [first-aid, thermometer]}
dr: {like: doctor, rank: 1}
nurse: {headwear: [nurse-cap, none], clothes: scrubs, prop: thermometer, man: {headwear: none}}
dentist: {headwear: head-mirror, clothes: scrubs, prop: toothbrush, expression: grin}
vet: {clothes: doctor-coat, prop: bone}
chemist: {clothes: lab-coat, prop: first-aid}
scientist: {glasses: [goggles, round], clothes: lab-coat, prop: flask}
mad-scientist: {like: scientist, hair: wild, hair-colour: white, expression: grin}
teacher: {glasses: [round, square, none], clothes: [tank-top, shirt], prop: [ruler, book, pencil], woman: {clothes: [cardigan, blouse]}}
professor: {hair-colour: [grey, black], headwear: [mortarboard, none], glasses: half-moon, clothes: [tank-top, suit], prop: [book, ruler]}
head-teacher: {glasses: square, clothes: suit, prop: keys, expression: stern}
pupil: {age: child, clothes: tank-top, prop: [pencil, book]}
trainee: {age: adult, clothes: shirt, prop: [mug, pencil], expression: innocent}
librarian: {glasses: [half-moon, round], clothes: [tank-top, jumper], prop: book, woman: {clothes: cardigan}}
caretaker: {headwear: flat-cap, clothes: overalls, prop: [keys, broom]}
cleaner: {headwear: bandana, clothes: apron, prop: [mop, broom]}
mayor: {headwear: [none, top-hat], clothes: chain-of-office, prop: keys, expression: smug}
builder: {headwear: hard-hat, clothes: safety-vest, prop: [hammer, spade]}
carpenter: {headwear: [flat-cap, none], clothes: apron, prop: hammer}
mechanic: {headwear: cap, clothes: overalls, prop: spanner}
driver: {headwear: peaked-cap, clothes: uniform, prop: steering-wheel}
station-master: {headwear: peaked-cap, clothes: uniform, prop: whistle}
crossing-guard: {headwear: peaked-cap, clothes: safety-vest, prop: whistle}
pilot: {headwear: aviator-cap, clothes: uniform, prop: map}
hairdresser: {hair: [quiff, afro], clothes: apron, prop: scissors, woman: {hair: wavy}}
tailor: {glasses: half-moon, clothes: tank-top, prop: scissors}
waiter: {clothes: tailcoat, prop: [teacup, tray]}
butler: {clothes: tailcoat, prop: tray, expression: smug, man: {hair: slick}}
maid: {gender: woman, headwear: maid-cap, clothes: apron, prop: duster}
artist: {headwear: beret, clothes: striped-top, prop: palette}
musician: {headwear: [fedora, none], clothes: t-shirt, prop: guitar}
singer: {glasses: sunglasses, clothes: suit, prop: microphone, expression: grin, woman: {clothes: dress}}
reporter: {headwear: fedora, clothes: trench-coat, prop: [camera, newspaper]}
newsagent: {headwear: cap, clothes: jumper, prop: newspaper}
writer: {glasses: round, clothes: jumper, prop: quill}
banker: {headwear: [none, bowler], clothes: suit, prop: [briefcase, coins]}
judge: {clothes: cassock, glasses: half-moon, prop: gavel, expression: stern}
vicar: {hair-colour: [grey, black], clothes: cassock, prop: [book, candle], expression: innocent}
coach: {headwear: [cap, sweatband], clothes: sports-top, prop: whistle}
footballer: {age: adult, headwear: sweatband, clothes: sports-top, prop: football}
explorer: {headwear: pith-helmet, clothes: shirt, prop: [map, camera]}
spy: {headwear: fedora, glasses: sunglasses, clothes: trench-coat, prop: camera, expression: sly}
burglar: {headwear: beanie, glasses: mask, clothes: burglar-top, prop: coins, expression: sly}
clown: {hair: afro, hair-colour: red, headwear: party-hat, glasses: clown-nose, clothes: clown-suit, prop: balloon, expression: laughing}
magician: {headwear: top-hat, clothes: tailcoat, prop: wand}
cowboy: {headwear: cowboy-hat, clothes: checked-shirt}
superhero: {age: adult, glasses: hero-mask, clothes: hero-suit, expression: grin}
milkman: {headwear: captain-cap, clothes: striped-apron, prop: milk}
cheesemonger: {headwear: beret, clothes: apron, prop: cheese}
jeweller: {glasses: monocle, clothes: suit, prop: gem}
optician: {glasses: [round, square], clothes: lab-coat, prop: magnifier}
dancer: {headwear: top-hat, clothes: tailcoat, prop: cane, woman: {headwear: tiara, hair: bun, clothes: gown, prop: fan}}
assistant: {age: adult, rank: 1, clothes: [shirt, tank-top], prop: [book, pencil]}
hunter: {rank: 3, human: true, headwear: [fedora, cowboy-hat], clothes: trench-coat, prop: [lantern, torch], expression: sly}
keeper: {rank: 3, human: true, headwear: flat-cap, clothes: raincoat, prop: [bone, keys]}

# Courts and fairy tales
king: {gender: man, headwear: crown, beard: short, clothes: royal-robe, prop: sceptre}
queen: {gender: woman, headwear: crown, clothes: royal-robe, prop: [sceptre, fan]}
prince: {age: adult, gender: man, headwear: crown, clothes: naval-coat, prop: sword}
princess: {gender: woman, headwear: tiara, hair: [long, wavy, braids], clothes: gown, prop: [flowers, fan]}
noble: {rank: 1, headwear: top-hat, glasses: monocle, clothes: tailcoat, prop: cane, expression: smug, woman: {headwear: [flower-hat, tiara], glasses: none, clothes: gown, prop: fan}}
knight: {headwear: knight-helmet, clothes: armour, prop: sword}
jester: {headwear: jester-hat, clothes: clown-suit, prop: rattle, expression: laughing}
viking: {headwear: viking-helmet, hair: braids, clothes: cloak, prop: sword, man: {beard: full}}
fairy: {age: adult, headwear: pointed-ears, clothes: wings, prop: wand}
elf: {age: adult, headwear: elf-hat, clothes: star-robe, prop: [lantern, present]}
wood-elf: {age: adult, headwear: acorn-cap, clothes: [rags, cloak], prop: [lantern, gem], expression: [grin, sly]}
angel: {headwear: halo, clothes: angel-robe, prop: candle, expression: innocent}
santa: {gender: man, age: old, headwear: santa-hat, hair: curls, hair-colour: white, beard: full, clothes: santa-suit, prop: present, expression: laughing}
snowman: {head: snowman, headwear: top-hat, clothes: sheet, prop: broom}

# At sea
captain: {headwear: captain-cap, clothes: naval-coat, prop: spyglass}
admiral: {headwear: bicorne, clothes: naval-coat, prop: [spyglass, sword], expression: stern}
commander: {headwear: peaked-cap, clothes: naval-coat, prop: map, expression: stern}
mate: {rank: 1, headwear: captain-cap, clothes: uniform, prop: map}
sailor: {headwear: sailor-cap, clothes: sailor-top, prop: anchor}
pirate: {headwear: [tricorn, bandana], glasses: [eyepatch, none], clothes: [pirate-vest, pirate-coat], prop: [cutlass, hook, coins, parrot], expression: [smug, grin, sly], man: {beard: [short, goatee, none]}}
pirate-captain: {like: pirate, rank: 3, headwear: pirate-hat, clothes: pirate-coat, prop: [hook, cutlass, parrot], man: {beard: full}}
redbeard: {like: pirate-captain, rank: 4, gender: man, hair-colour: red}
blackbeard: {like: redbeard, hair-colour: black}
pirate-mate: {headwear: tricorn, clothes: [naval-coat, pirate-coat], prop: [cutlass, parrot]}
bosun: {headwear: [bandana, beanie], clothes: pirate-vest, prop: [whistle, anchor], expression: stern}
quartermaster: {headwear: tricorn, clothes: pirate-vest, prop: [keys, coins]}
navigator: {headwear: tricorn, clothes: naval-coat, prop: map}
helmsman: {headwear: [beanie, tricorn], clothes: striped-top, prop: ships-wheel}
lookout: {headwear: bandana, clothes: striped-top, prop: spyglass, expression: surprised}
gunner: {headwear: bandana, clothes: pirate-vest, prop: cannonball}
cabin-boy: {age: child, headwear: [sailor-cap, bandana], clothes: striped-top, prop: mop}
stowaway: {headwear: [flat-cap, beanie], clothes: rags, prop: lantern, expression: innocent}
mermaid: {gender: woman, headwear: starfish, hair: [wavy, long], clothes: mermaid-top, prop: trident}
ship-cook: {headwear: [chef-hat, bandana], clothes: [apron, chef-jacket], prop: [ladle, fish]}
ship-doctor: {headwear: tricorn, glasses: half-moon, clothes: apron, prop: first-aid}
ship-carpenter: {headwear: bandana, clothes: striped-top, prop: hammer}
deckhand: {headwear: [bandana, sailor-cap], clothes: striped-top, prop: [anchor, mop]}

# In space
astronaut: {headwear: space-helmet, clothes: space-suit, prop: [rocket, planet]}
cadet: {age: child, headwear: [headset, space-helmet], clothes: space-uniform, prop: rocket}
radio-operator: {headwear: headset, clothes: space-uniform, prop: tablet}
astronomer: {glasses: round, clothes: star-robe, prop: [spyglass, planet]}
robot: {head: robot, clothes: metal, prop: [spanner, tablet, torch]}
alien: {rank: 3, head: alien, clothes: space-uniform, prop: [ray-gun, planet]}
space-captain: {headwear: peaked-cap, clothes: space-coat, prop: planet}
space-commander: {headwear: [peaked-cap, headset], clothes: space-coat, prop: [tablet, rocket], expression: [smug, smile]}
space-officer: {headwear: [none, headset], clothes: space-uniform, prop: [tablet, ray-gun]}
space-pilot: {headwear: space-helmet, clothes: space-suit, prop: none}
space-navigator: {headwear: headset, clothes: space-uniform, prop: planet}
space-engineer: {headwear: aviator-cap, clothes: space-suit, prop: [spanner, hammer]}
space-doctor: {headwear: head-mirror, clothes: space-uniform, prop: first-aid}
space-cook: {headwear: chef-hat, clothes: space-suit, prop: ladle}
space-guard: {glasses: visor, clothes: space-uniform, prop: ray-gun, expression: stern}
space-gardener: {headwear: space-helmet, clothes: space-suit, prop: watering-can}

# Magic
wizard: {age: old, headwear: [wizard-hat, cone-hat, hood], clothes: [star-robe, cloak], prop: [staff, wand, spellbook, potion, gem], man: {beard: [long, goatee, full], hair: [long, wild]}, woman: {age: adult}}
witch: {gender: woman, skin: green, headwear: witch-hat, hair: [long, wavy, braids], hair-colour: [black, red, purple], clothes: cloak, prop: [broom, potion, wand, candle], expression: [sly, smug, grin]}
apprentice: {age: child, headwear: [wizard-hat, none, cone-hat, witch-hat], clothes: school-robe, prop: [wand, broom, spellbook]}
alchemist: {headwear: [hood, witch-hat], glasses: [none, goggles], clothes: cloak, prop: potion}
fortune-teller: {headwear: hood, clothes: star-robe, prop: crystal-ball}
magic-head: {like: wizard, headwear: [mortarboard, wizard-hat], glasses: half-moon, clothes: [cloak, star-robe], prop: [staff, quill, spellbook], man: {beard: [handlebar, full], hair: wild}, woman: {}}
magic-teacher: {hair-colour: [grey, black], headwear: [cone-hat, mortarboard, wizard-hat, witch-hat], glasses: [round, none, half-moon], clothes: [star-robe, cloak], prop: [wand, quill, spellbook]}
magic-librarian: {headwear: [mortarboard, none], glasses: half-moon, clothes: star-robe, prop: spellbook}
magic-caretaker: {headwear: [flat-cap, beanie], clothes: apron, prop: [keys, lantern, broom], expression: [smile, sly]}
magic-nurse: {headwear: nurse-cap, clothes: cloak, prop: potion}
magic-coach: {headwear: aviator-cap, clothes: school-robe, prop: broom}

# Halloween
vampire: {hair: slick, hair-colour: black, skin: lilac, beard: none, clothes: vampire-cape, prop: candle, expression: fangs, woman: {hair: long}}
ghost: {head: ghost, clothes: sheet, prop: [lantern, candle, keys]}
skeleton: {head: skeleton, clothes: bones, prop: [bone, lantern, spade]}
werewolf: {head: werewolf, clothes: checked-shirt, prop: bone}
mummy: {head: mummy, clothes: bandages, prop: [candle, sceptre]}
pumpkin: {head: pumpkin, clothes: [cloak, rags], prop: lantern}
zombie: {head: zombie, clothes: rags, prop: [spade, bone]}
monster: {head: monster, clothes: [rags, suit], prop: [flask, teddy]}
goblin: {head: goblin, clothes: rags, prop: [coins, lantern]}
devil: {headwear: horns, clothes: vampire-cape, prop: trident, expression: smug}
reaper: {head: skeleton, headwear: hood, clothes: cloak, prop: scythe}
scarecrow: {head: pumpkin, headwear: straw-hat, clothes: rags, prop: pitchfork}
gravedigger: {headwear: top-hat, clothes: rags, prop: spade, expression: stern}
trick-or-treater: {age: child, headwear: cat-ears, glasses: mask, clothes: bones, prop: pumpkin}
headless-rider: {head: pumpkin, clothes: vampire-cape, prop: sword}
invisible-man: {head: mummy, headwear: fedora, glasses: sunglasses, clothes: trench-coat}

# Animals
raven: {head: raven, clothes: plumage}
unicorn: {head: unicorn, clothes: fur}
spider: {head: spider, clothes: jumper, prop: knitting}
octopus: {head: octopus, clothes: striped-top, prop: anchor}
rat: {head: rat, clothes: rags, prop: cheese}
cat: {head: cat, clothes: fur, prop: [none, fish]}
dog: {head: dog, clothes: fur, prop: bone}
parrot: {head: parrot, clothes: feathers}
monkey: {head: monkey, clothes: [striped-top, dungarees], prop: coins}
owl: {head: owl, clothes: plumage}
dragon: {head: dragon, clothes: scales, prop: coins}
frog: {head: frog, clothes: tank-top}
bat: {head: bat, clothes: fur}
