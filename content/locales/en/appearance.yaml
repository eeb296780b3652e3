# The keys and values of `appearance`: what the studio calls each, then other ways to write it.
none: none, no, false
keys:
  role: role
  age: age
  gender: gender, sex
  skin: skin, skin colour, skin color, skin tone
  hair: hair, hairstyle
  hair-colour: hair colour, hair color
  beard: beard
  glasses: glasses
  headwear: headwear, hat
  clothes: clothes, outfit
  prop: prop, holds
  expression: expression, mood
  head: head, creature
age:
  child: child, kid, young, baby
  adult: adult, grown-up, teen, teenager
  old: old, elderly, elder, senior
gender:
  woman: woman, girl, female
  man: man, boy, male
  neutral: neutral
skin:
  pale: pale, white
  fair: fair, light
  olive: olive, medium
  tan: tan, tanned, light brown
  brown: brown
  dark: dark, dark brown, black
  green: green
  blue: blue
  lilac: lilac
hair-colour:
  black: black
  dark-brown: dark brown, dark
  brown: brown, light brown
  auburn: auburn
  red: red, ginger, orange
  blond: blond, blonde, fair, yellow
  grey: grey, gray, silver
  white: white
  pink: pink
  blue: blue
  green: green
  purple: purple
hair:
  none: bald
  short: short
  quiff: quiff
  cropped: cropped, buzz cut, shaved
  spiky: spiky
  mop: tousled, messy
  curls: curls, curly
  afro: afro
  bob: bob
  swept: swept aside
  layered: layered
  long: long, straight
  wavy: wavy
  bun: bun
  ponytail: ponytail
  pigtails: pigtails, bunches
  braids: braids, plaits
  locs: locs, dreadlocks
  puffs: puffs
  balding: balding
  wild: wild
  slick: slick
  tuft: tuft
beard:
  none: clean-shaven
  moustache: moustache, mustache
  handlebar: handlebar
  goatee: goatee
  short: short, stubble
  full: full, bushy, yes, true
  long: long
glasses:
  round: round, yes, true
  square: square
  half-moon: half moon
  cat-eye: cat eye
  sunglasses: sunglasses, dark
  monocle: monocle
  eyepatch: eyepatch, patch
  goggles: goggles
  visor: visor
  mask: mask
  party-mask: party mask
  hero-mask: hero mask
  clown-nose: clown nose
expression:
  smile: smile, happy
  grin: grin
  sly: sly
  wink: wink
  surprised: surprised
  innocent: innocent
  stern: stern, grumpy
  laughing: laughing
  smug: smug
  fangs: fangs
head:
  none: human
  ghost: ghost
  skeleton: skeleton
  robot: robot
  alien: alien
  werewolf: werewolf
  mummy: mummy
  pumpkin: pumpkin
  monster: monster
  zombie: zombie
  goblin: goblin
  cat: cat
  dog: dog
  parrot: parrot
  monkey: monkey
  owl: owl
  dragon: dragon
  frog: frog
  bat: bat
  snowman: snowman
  raven: raven
  unicorn: unicorn
  spider: spider
  octopus: octopus
  rat: rat
headwear:
  tricorn: tricorn
  pirate-hat: pirate hat
  bandana: bandana
  sailor-cap: sailor cap
  captain-cap: captain cap
  police-cap: police cap
  post-cap: post cap
  peaked-cap: peaked cap
  cap: cap, baseball cap
  flat-cap: flat cap
  beanie: beanie, woolly hat
  beret: beret
  top-hat: top hat
  bowler: bowler
  fedora: fedora, hat
  deerstalker: deerstalker
  straw-hat: straw hat
  flower-hat: flower hat
  cowboy-hat: cowboy hat
  chef-hat: chef hat
  baker-cap: baker cap
  hard-hat: hard hat
  fire-helmet: fire helmet
  nurse-cap: nurse cap
  head-mirror: head mirror
  witch-hat: witch hat
  wizard-hat: wizard hat
  cone-hat: cone hat
  tassel-cap: tasselled cap
  acorn-cap: acorn cap
  starfish: starfish
  mortarboard: mortarboard
  crown: crown
  tiara: tiara
  headscarf: headscarf, hijab
  turban: turban
  kippah: kippah
  hood: hood
  space-helmet: space helmet
  headset: headset
  antennae: antennae
  aviator-cap: aviator cap
  knight-helmet: knight helmet
  viking-helmet: viking helmet
  jester-hat: jester hat
  party-hat: party hat
  santa-hat: santa hat
  elf-hat: elf hat
  pointed-ears: pointed ears
  antlers: antlers
  horns: horns
  halo: halo
  bow: bow
  veil: veil
  maid-cap: maid cap
  sweatband: sweatband
  bicorne: bicorne
  pith-helmet: pith helmet
  rain-hat: rain hat
  fox-hood: fox hood
  bear-hood: bear hood
  rabbit-hood: rabbit hood
  frog-hood: frog hood
  lion-hood: lion hood
  cat-ears: cat ears
  dinosaur-hood: dinosaur hood
  unicorn-hood: unicorn hood
clothes:
  jumper: jumper, sweater
  t-shirt: T-shirt
  hoodie: hoodie
  shirt: shirt
  checked-shirt: checked shirt
  blouse: blouse
  dress: dress
  cardigan: cardigan
  tank-top: tank top
  suit: suit
  tailcoat: tailcoat
  chain-of-office: chain of office
  gown: gown
  royal-robe: royal robe
  apron: apron
  striped-apron: striped apron
  chef-jacket: chef jacket
  lab-coat: lab coat
  doctor-coat: doctor coat
  scrubs: scrubs
  dungarees: dungarees
  overalls: overalls
  safety-vest: safety vest
  fire-jacket: fire jacket
  police-uniform: police uniform
  uniform: uniform
  post-uniform: post uniform
  naval-coat: naval coat
  pirate-coat: pirate coat
  pirate-vest: pirate vest
  striped-top: striped top
  sailor-top: sailor top
  burglar-top: burglar top
  space-suit: space suit
  space-uniform: space uniform
  space-coat: space coat
  metal: metal
  armour: armour, armor
  star-robe: starry robe
  cloak: cloak
  school-robe: school robe
  vampire-cape: vampire cape
  hero-suit: hero suit
  trench-coat: trench coat
  raincoat: raincoat
  sports-top: sports top
  clown-suit: clown suit
  cassock: cassock
  rags: rags
  sheet: sheet
  bandages: bandages
  bones: bones
  fur: fur
  scales: scales
  feathers: feathers
  plumage: plain feathers
  wings: wings
  angel-robe: angel robe
  mermaid-top: mermaid top
  santa-suit: santa suit
  bib: bib
prop:
  cutlass: cutlass
  sword: sword
  spyglass: spyglass, telescope
  hook: hook
  crutch: crutch
  map: map
  anchor: anchor
  ships-wheel: ship’s wheel
  cannonball: cannonball
  coins: coins
  parrot: parrot
  mop: mop
  broom: broom
  wand: wand
  staff: staff
  potion: potion
  crystal-ball: crystal ball
  book: book
  spellbook: spellbook
  quill: quill
  lantern: lantern
  candle: candle
  keys: key
  pumpkin: pumpkin
  lollipop: lollipop
  trident: trident
  scythe: scythe
  pitchfork: pitchfork
  spade: spade
  ray-gun: ray gun
  planet: planet
  rocket: rocket
  tablet: tablet
  spanner: spanner, wrench
  hammer: hammer
  flask: flask
  first-aid: first-aid kit
  thermometer: thermometer
  toothbrush: toothbrush
  ladle: ladle
  spoon: spoon
  baguette: baguette, bread
  cake: cake
  sausages: sausages
  fish: fish
  carrot: carrot
  ice-cream: ice cream
  teacup: teacup
  mug: mug
  tray: tray
  knitting: knitting
  cane: walking stick
  newspaper: newspaper
  letter: letter
  flowers: flowers
  watering-can: watering can
  magnifier: magnifying glass
  torch: torch, flashlight
  whistle: whistle
  hose: hose
  ruler: ruler
  pencil: pencil
  palette: palette
  scissors: scissors
  microphone: microphone
  guitar: guitar
  camera: camera
  football: football, ball
  balloon: balloon
  teddy: teddy
  rattle: rattle
  present: present
  phone: phone
  briefcase: briefcase
  basket: basket
  sceptre: sceptre
  fan: fan
  duster: duster
  steering-wheel: steering wheel
  gavel: gavel
  bone: bone
  milk: milk
  cheese: cheese
  gem: gem
role:
  dr: Dr
  postman: postal worker
  lady: lady
  gentleman: gentleman
  noble: noble
  waiter: waiter
  butler: butler
  wizard: wizard
  cowboy: cowboy
  helmsman: helmsman
  cabin-boy: ship’s child
  mummy: mummy
  cook: cook
  teacher: teacher
  grocer: shopkeeper
  gardener: gardener
  cousin: cousin
  police-officer: police officer
  builder: builder
  mechanic: mechanic
  explorer: explorer
  burglar: burglar
  magician: magician
  banker: banker
  spy: spy
  musician: musician
  singer: singer
  writer: writer
  vicar: vicar
  footballer: footballer
  head-teacher: head teacher
  navigator: navigator
  fortune-teller: fortune teller
  pirate-mate: pirates’ first mate
  ship-cook: ship’s cook
  ship-doctor: ship’s doctor
  ship-carpenter: ship’s carpenter
  deckhand: deckhand
  space-captain: space captain
  space-commander: space commander
  space-officer: space officer
  space-pilot: space pilot
  space-navigator: space navigator
  space-engineer: space engineer
  space-doctor: space doctor
  space-cook: space cook
  space-guard: space guard
  space-gardener: space gardener
  magic-head: head of a school of magic
  magic-teacher: teacher of magic
  magic-librarian: keeper of spellbooks
  magic-caretaker: castle’s caretaker
  magic-nurse: healer
