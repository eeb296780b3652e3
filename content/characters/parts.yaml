# The layers of a bust from back to front, each with what it moves with. A part's file has a group for each that it uses.
layers:
  back: body        # wings, a cape
  free-wing: body   # a bat's, which is its arm when it holds a prop
  behind: head
  back-hair: head
  crown: head       # what a hat takes the place of: puffs, feelers
  topknot: head     # a bun, whose place a party hat takes too
  high-ears: head   # a creature's ears or horns, unless headwear needs their place
  low-ears: head    # the same ears, pushed out sideways by that headwear
  neck: body
  clothes: body
  plaits: head      # hair that falls over the shoulders
  drape: head       # a hood or scarf, behind the face
  ears: head
  head: head
  cheeks: face      # a blush, or a creature's markings
  beard: head
  chin: face        # the skin that a beard leaves round the mouth
  forehead: face    # wrinkles, markings or a spider's upper eyes, unless a hat or a mask would cut them
  lips: face
  mouth: face
  moustache: face
  whiskers: face
  nose: face
  strap: face       # of goggles or an eyepatch
  hair: head
  tuft: head        # loose strands, which any headwear flattens
  crown-front: head
  mask: face
  eyes: face
  big-eyes: face    # a creature's, unless it wears glasses
  small-eyes: face  # the same eyes, to fit behind them
  lashes: face      # and the lines round old eyes
  brows: face
  glasses: face
  elf-ears: head
  headband: head    # over a person's hair; on a creature only its copy `behind` shows
  hat: head
  horn: face        # a unicorn's, on its forehead when headwear takes the crown
  beak: face
  keyline: body     # no part draws this: a white edge round the prop, which keeps it in front of what it crosses
  sleeve: body      # shown with a prop
  prop: body

# A person's features, each taken by turns through a cast. A `jaw`, a `nose`, `eyes` and `brows` are parts, which replace
# those layers of the face, unless the expression `keeps` its own; `frown` then multiplies the thickness of its brows.
# `build` stretches the head, hat and all: across, and down.
features:
  neutral:
    build: [[0.96, 1.02], [1.03, 0.97], [1.04, 1], [0.94, 1.02], [1.06, 1], [1.08, 0.96]]
    jaw: [angular, round, heart, long, square, oval]
    nose: [straight, button, pointed, arched, broad, snub, round]
    eyes: [almond, beady, wide, small, crinkled]
    brows: [straight, arched, short, bushy]
    frown: [1.5, 1, 1.8, 1.2]
  man:
    build: [[1.03, 1.02], [1.08, 0.98], [0.94, 1.02], [1.08, 1], [0.96, 1.02], [1, 1]]
    jaw: [square, round, long, angular, oval, round]
    nose: [broad, arched, round, straight, button, pointed, round]
    eyes: [beady, small, crinkled, wide, almond]
    brows: [bushy, straight, short, bushy]
    frown: [2.2, 1.5, 2.6, 1.8]
  woman:
    build: [[0.97, 1.02], [1.02, 0.97], [1, 1], [1.06, 1], [0.96, 1], [1.07, 0.96]]
    jaw: [heart, round, oval]
    nose: [button, straight, snub, pointed, broad]
    eyes: [almond, wide, small, almond]
    brows: [arched, straight, arched, short, arched]
    frown: [1, 1.3]
  child:
    build: [[1, 1], [1.07, 0.96], [0.95, 1.02], [1.06, 1]]
    nose: [snub, button, snub, pointed, button]
    eyes: [wide, beady, almond]
expression:
  sly: &own {keeps: [eyes, brows]}
  smug: {keeps: [brows]}
  innocent: {keeps: [brows]}
  wink: *own
  laughing: {keeps: [eyes]}
  surprised: *own
  stern: *own
  fangs: *own

# What a part `hides`: layers, or all the parts of a folder. Under a hat that hides the `crown`, head and hair show below y = 116 only.
face:
  child-neutral: &unpainted {hides: [lips]}
  child-woman: *unpainted
  child-man: *unpainted
  adult-neutral: *unpainted
  adult-man: *unpainted
  old-neutral: *unpainted
  old-man: *unpainted
prop:
  parrot: {hides: [sleeve]}
glasses:
  mask: &masked {hides: [brows, lashes, forehead]}
  party-mask: *masked
  hero-mask: *masked
  goggles: *masked
  eyepatch: {hides: [lashes, forehead]}
  clown-nose: {hides: [nose]}
  round: &rimmed {hides: [lashes], lifts-brows: 4}
  visor: *rimmed
  square: *rimmed
  cat-eye: *rimmed
  half-moon: *rimmed
  monocle: *rimmed
  sunglasses: *rimmed
# Headwear that `rides-hair` rises by this much, so that no tips poke out behind it.
hair:
  layered: {height: 12}
  mop: {height: 9}
  quiff: {height: 22}
  spiky: {height: 24}
  wild: {height: 22}
beard:
  goatee: {over-hood: true}
# A creature has a `skin` of its own, and no hair, beard or expression. Outside the drawn worlds, a `pet` keeps its emoji.
# Where its `eyes` are not a person's, glasses move to that y and grow by that factor.
# A bird in profile wears only an eyepatch, over its `profile-eye`, and holds a prop on the other side from its beak.
# In a hood or helmet a creature's face shrinks a little, or by the factor in `hooded`, which also moves it across and down.
# To fit between its ears or horns, headwear that is `perched` shrinks by the factor `perch`.
head:
  ghost: {skin: "#f4f6ff", hides: &features [hair, beard, elf-ears, headband, expression]}
  skeleton: {skin: "#f6f0dc", hides: *features}
  robot: {skin: "#b9c4cf", hides: *features, hooded: [0.84, 0, 6]}
  alien: {skin: "#8fd45a", hides: *features}
  werewolf: {skin: "#8a6a52", hides: *features, perch: 0.56}
  mummy: {skin: "#efe3c2", hides: *features}
  pumpkin: {skin: "#f5892a", hides: *features}
  monster: {skin: "#9cc486", hides: *features}
  zombie: {skin: "#a9c2a0", hides: *features}
  goblin: {skin: "#7fb54c", hides: *features}
  snowman: {skin: "#f7faff", hides: *features}
  cat: {skin: "#55506a", hides: *features, pet: true, perch: 0.56}
  dog: {skin: "#dba869", hides: *features, pet: true}
  parrot: {skin: "#e0413b", hides: [hair, beard, elf-ears, headband, expression, glasses], pet: true, profile-eye: [10, 166], hooded: [0.85, -14, 0]}
  monkey: {skin: "#8f5a35", hides: *features, pet: true}
  owl: {skin: "#9a6b45", hides: *features, pet: true, perch: 0.56}
  dragon: {skin: "#45a672", hides: *features, pet: true, perch: 0.56}
  frog: {skin: "#74bd4d", hides: [hair, beard, elf-ears, headband, expression, strap], pet: true, eyes: [158, 1.22], hooded: [0.8, 0, 3]}
  bat: {skin: "#73659a", hides: *features, pet: true, perch: 0.56}
  raven: {skin: "#45425e", hides: [hair, beard, elf-ears, headband, expression, glasses], pet: true, profile-eye: [10, 166], hooded: [0.8, -22, 0]}
  unicorn: {skin: "#fbf6ff", hides: *features, pet: true, perch: 0.56}
  spider: {skin: "#574a70", hides: *features, pet: true, hooded: [0.82, 0, 6], perch: 0.7}
  octopus: {skin: "#d9699c", hides: *features, pet: true}
  rat: {skin: "#a3a0ad", hides: *features, pet: true, perch: 0.56}
# Heads, hair and beards stay inside the `opening` of a hood or helmet, but for the folders that it `lets-out`
# and a beard that hangs `over-hood`.
headwear:
  turban: {hides: [crown, crown-front, hair]}
  space-helmet: {hides: [crown, back-hair, plaits, low-ears]}
  headscarf: &hood {hides: [crown, crown-front, ears, low-ears, hair, whiskers]}
  hood: &open-hood {hides: [crown, crown-front, ears, low-ears, hair, whiskers], lets-out: [beard]}
  knight-helmet: *open-hood
  fox-hood: *hood
  bear-hood: *hood
  rabbit-hood: *hood
  frog-hood: *hood
  lion-hood: *hood
  dinosaur-hood: *hood
  unicorn-hood: {hides: [crown, crown-front, ears, low-ears, hair, whiskers, horn]}
  # These sit among a person's hair, but take the place of a creature's tuft or feelers.
  halo: {perched: true}
  bow: &perched {perched: true, rides-hair: true}
  kippah: *perched
  maid-cap: *perched
  nurse-cap: *perched
  party-hat: {perched: true, hides: [topknot]}
  tiara: *perched
  # These stand where a creature's ears or horns do.
  antennae: &paired {perched: true, hides: [high-ears]}
  antlers: *paired
  cat-ears: *paired
  horns: *paired
  starfish: *paired
  head-mirror: &band {hides: [high-ears]}
  pointed-ears: *band
  sweatband: *band
  veil: *band
  aviator-cap: &hat {hides: [crown, crown-front]}
  acorn-cap: *hat
  baker-cap: *hat
  bandana: *hat
  beanie: *hat
  beret: *hat
  bicorne: *hat
  bowler: *hat
  cap: *hat
  captain-cap: *hat
  chef-hat: *hat
  cone-hat: *hat
  cowboy-hat: *hat
  crown: *hat
  deerstalker: *hat
  elf-hat: *hat
  fedora: *hat
  fire-helmet: *hat
  flat-cap: *hat
  flower-hat: *hat
  hard-hat: *hat
  jester-hat: *hat
  mortarboard: *hat
  peaked-cap: *hat
  pirate-hat: *hat
  pith-helmet: *hat
  police-cap: *hat
  post-cap: *hat
  rain-hat: *hat
  sailor-cap: *hat
  santa-hat: *hat
  straw-hat: *hat
  tassel-cap: *hat
  top-hat: *hat
  tricorn: *hat
  viking-helmet: *hat
  witch-hat: *hat
  wizard-hat: *hat
