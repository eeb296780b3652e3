# The way to a hunt's next station. Each form introduces a riddle, or the letters of a place's name.
forms:
  plain: "Go to the sign:"
  written: "Where to now?"
  backwards: "Where to now? Read it backwards:"
  vowels: "Where to now? Put the vowels back:"
  consonants: "Where to now? The vowels have been stolen:"
  jumbled: "Where to now? Unjumble the letters:"
# A riddle is used for a place that has one of its names. An article or an owner, which this pattern finds, may be added.
passed-over: '^[Tt]he |^\w+’s '
riddles:
  kitchen:
    names: kitchen, galley
    riddle: "My pans never stop singing, and my sink never sinks."
  garden:
    names: garden, back garden, yard, backyard, lawn
    riddle: "My carpet is green, and it needs a haircut every week."
  bedroom:
    names: bedroom, dormitory
    riddle: "You come to me every night, and never stay awake for the visit."
  bathroom:
    names: bathroom, bath, shower
    riddle: "You come to me grubby, and leave me with wet hair."
  lounge:
    names: lounge, living room, sitting room, front room
    riddle: "The whole family sits in me, and the remote hides in my cushions."
  dining-room:
    names: dining room, mess hall, canteen
    riddle: "Chairs stand round my table, waiting for the soup."
  hall:
    names: hall, hallway, entrance, front door, porch
    riddle: "I am the first to say hello, and I keep your coats and shoes."
  stairs:
    names: stairs, staircase
    riddle: "I go up and I go down, but I never move."
  garage:
    names: garage
    riddle: "I am a bedroom for somebody with four wheels."
  shed:
    names: shed, garden shed
    riddle: "I am a tiny house, where the rake and the spade live."
  attic:
    names: attic, loft, haunted attic
    riddle: "I live just under the roof, with the spiders and the old boxes."
  cellar:
    names: cellar, basement
    riddle: "I am cool and dark, and the whole house stands on my head."
  study:
    names: study, office
    riddle: "I have a desk and heaps of paper, and I am all work and no play."
  library:
    names: library, bookcase, bookshelf
    riddle: "I hold a thousand stories, and never say a word."
  playroom:
    names: playroom, toy room, nursery
    riddle: "Teddy lives here, and my floor is covered in bricks."
  treehouse:
    names: treehouse, tree house
    riddle: "I am a house with leaves for neighbours."
  toilet:
    names: toilet, loo, wc
    riddle: "I am the smallest room, but I have a throne."
  laundry:
    names: laundry, laundry room, utility room
    riddle: "Socks go for a spin in me, and only one comes back."
  terrace:
    names: terrace, patio, balcony
    riddle: "I am a floor with no ceiling, just right for lunch in the sun."
  landing:
    names: landing, corridor, passage
    riddle: "I have door after door, and everybody is just passing through."
  conservatory:
    names: conservatory, greenhouse
    riddle: "My walls are all windows, and plants think that it is summer."
  ballroom:
    names: ballroom, haunted ballroom
    riddle: "People come to me in pairs, and go round in circles to music."
  billiards:
    names: billiard room
    riddle: "My table has six pockets, and nothing to pay with."
  classroom:
    names: classroom, school
    riddle: "I am full of questions, and hands go up all day."
  playground:
    names: playground
    riddle: "I am quiet until the bell rings. Then everybody shouts."
  gym:
    names: gym, gymnasium, sports hall
    riddle: "People run in me for an hour, and get nowhere."
  pool:
    names: pool, swimming pool
    riddle: "I have a deep end, and nobody stays dry."
  fridge:
    names: fridge
    riddle: "It is always winter in me, and my light comes on to greet you."
  sofa:
    names: sofa, couch
    riddle: "I have arms but no hands, and room for three."
  letterbox:
    names: letterbox, postbox, mailbox, post office
    riddle: "I swallow letters all day, and cannot read one."
  car:
    names: car
    riddle: "I have four wheels, and I drink at the pump."
  bakery:
    names: bakery
    riddle: "I get up before the sun, and I smell of warm bread."
  laboratory:
    names: laboratory, lab
    riddle: "My test tubes bubble, and sometimes go bang."
  forest:
    names: forest, wood, woods, enchanted forest, haunted forest
    riddle: "I have a thousand trunks, and not one elephant."
  cabin:
    names: captain’s cabin
    riddle: "I have the only real bed on board, and you had better knock."
  crows-nest:
    names: crow’s nest
    riddle: "No bird built me, and from me you shout “Land ahoy!”"
  gun-deck:
    names: gun deck
    riddle: "My iron dogs stand in a row, and they all bark BOOM."
  hold:
    names: hold, cargo bay
    riddle: "I am the belly of the ship, and I am full of crates."
  plank:
    names: plank
    riddle: "I am the shortest walk on board, and I end with a splash."
  island:
    names: desert island, island
    riddle: "I have one palm tree, sea all round, and no neighbours."
  skull-rock:
    names: skull rock
    riddle: "I have two eyes of stone, and I never stop grinning."
  treasure-cave:
    names: treasure cave
    riddle: "I am a dark hole in the hill, and my floor glitters."
  engine-room:
    names: engine room
    riddle: "I hum, I clank, and without me we go nowhere."
  airlock:
    names: airlock
    riddle: "I have two doors. Please never open both."
  medbay:
    names: medbay, apothecary
    riddle: "Bring me a bump, and I will give you a plaster."
  hydroponics:
    names: hydroponics bay
    riddle: "My lettuces have never seen soil, or rain."
  observatory:
    names: observation deck, astronomy tower, observatory
    riddle: "People come to me to stare at the stars."
  teleporter:
    names: teleporter
    riddle: "Step on me, and you are suddenly somewhere else."
  potions:
    names: potions room
    riddle: "My soups turn you into a frog."
  dungeon:
    names: dungeon, cells
    riddle: "My guests never leave, and my curtains are iron bars."
  owlery:
    names: owlery
    riddle: "My lodgers sleep all day, and ask “Who?” all night."
  dragon:
    names: dragon’s lair
    riddle: "Whoever lives in me can make toast with one sneeze."
  graveyard:
    names: graveyard
    riddle: "My stones stand in rows, and my neighbours are very quiet."
  crypt:
    names: crypt
    riddle: "I am down the steps, where a vampire has his nap."
  pumpkins:
    names: pumpkin patch
    riddle: "I grow round orange heads, all in a row."
  swamp:
    names: swamp
    riddle: "I go squelch, and I would love to keep your boots."
  fire-station:
    names: fire station
    riddle: "My lorries are red, and my people slide down a pole."
  railway:
    names: railway station
    riddle: "Everybody waits on my platform, and then leaves me."
  ice-cream:
    names: ice cream parlour
    riddle: "All that I sell is cold, and you must lick it quickly."
  square:
    names: town square
    riddle: "I am the middle of town, and every street comes to see me."
# What the host must see to in a place whose name holds one of these words. A star stands for the start of a compound.
hazards:
  cellar:
    names: "cellar, basement"
    caution: "Nobody goes down: steep stairs, poor light, wine and chemicals. Lock its door, and put the sheet somewhere bright, clear of the steps."
  traffic:
    names: "garage, carport, driveway, car, street, road, letterbox, mailbox"
    caution: "Cars may be moving, so do not use the real place. Put its sign and its sheet in a safe room indoors."
  stairs:
    names: "stairs, staircase, steps"
    caution: "The sheet goes on the floor, clear of the steps. Nobody plays on them; to change floors, walk and hold the rail."
  high:
    names: "treehouse, tree house, tree, crow’s nest, plank, attic, loft, roof, balcony, ladder, bunk bed, climbing frame, trampoline"
    caution: "Nobody goes up. The sheet goes on the ground in front; take any ladder away."
  barred:
    names: "pool, pond, hot tub, river, lake, fridge, freezer, oven, fireplace, barbecue, boiler, washing machine"
    caution: "Keep it shut off, and put the sheet well in front of it. Near water, children need a second grown-up there throughout."
  kitchen:
    names: "kitchen, galley, pantry, larder, scullery"
    caution: "Hob, oven and kettle off and cold. Knives and cleaning products out of reach."
  bathroom:
    names: "bathroom, bath, shower, toilet, loo, wc, restroom, medbay"
    caution: "Medicines, razors and cleaning products locked away. Bath empty, floor dry."
  workshop:
    names: "shed, workshop, barn, laundry, utility room, greenhouse, laboratory, lab"
    caution: "Tools and chemicals locked away, machines off. Children need a second grown-up there; with none, hang its sign in a safe room."
  outdoors:
    names: "garden, yard, backyard, lawn, patio, terrace, park, playground"
    caution: "Gate shut, tools away, far from cars and water. Children need a second grown-up there throughout; with none, hang its sign indoors."
