# How a card's name finds its picture: docs/pictures.md explains each key. Words are separated by commas.
monogram: monogram
grammar:
  head: last
  articles: the, a, an, some, my, our, your, his, her, their, that, this, for, out of, to
  plurals: s ->, es ->, ies -> y, ves -> fe, ves -> f
  links: of, from, with, without, in, on, at, under, behind, by, near, for, to, over, about, that, which, full of
  rewrites:
    - '^(?:(?:mum|mom|dad)(?:[md]y)?|gran|granny|grand(?:ma|pa|ad|dad)|nana?|(?:grand)?parents)(?: and \w+| & \w+)?(?:''s|'') (?:bed)?room$ -> double bedroom'
    - '^(?!(?:mr|mrs|ms|miss|dr|year|class|head|headteacher|principal|teachers?|caretaker|janitor|boss|manager)\b).+(?:''s|s'') room$ -> bedroom'
    - '^.+(?:''s|s'')\s ->'
    - '^(?:\w+ )?(?:pair|box|bag|pile|stack|set|slice|piece|bunch|packet|pack|bar|ball|roll|bowl|plate|jar|tin|can|tube|pot|cup|glass|bottle|stick) of\s ->'
    - ' (?:upstairs|downstairs|outside|area|one|two|three|[a-e]|(?:no\.? ?|#)?\d\w*)$ ->'
  pet: '(?:^|\s)(?:the|our|my) (.+)$|\((.+)\)$'
  adjectives: >-
    old, new, big, small, little, large, huge, giant, tiny, long, short, tall, heavy, great, best, favourite,
    favorite, lucky, secret, magic, spare, last, first, second, main, top, back, front, upstairs, downstairs, indoor,
    outdoor, red, orange, yellow, green, blue, purple, pink, brown, black, white, grey, gray, gold, golden, silver,
    brass, wooden, plastic, metal, steel, rubber, leather, toy, fake, antique, ancient, electric, wireless, broken,
    stolen, lost, missing, poisoned, frozen, burnt, rotten, stale, mouldy, moldy, dead, wet, soggy, cold, hot, warm,
    dirty, muddy, smelly, stinky, rusty, dusty, sticky, squeaky, noisy, sharp, blunt, shiny, fluffy, empty,
    half-eaten, leftover, homemade, overripe, ripe, very, exploding, mysterious, deadly, pure, sheer, naughty, lazy,
    fat, family, school, office, class, company, pet, cuddly, stuffed, inflatable, birthday, Christmas
  adjective_endings: ed, ful, ous, less, ish, est
  alone: >-
    table, cane, dummy, weights, matches, iron, rubber, pan, peg, tape, towel, gun, pistol, lamp, plant, basket,
    robot, wagon, mobile, remote, controller, recorder, racket, drill, duster, manual, wool, chocolate, football,
    keyboard, bar, park, hall, pool, lift, yard, deck, class, stage, pitch, camp, landing, bath, entry, entrance, den,
    closet, storage, utility, ladies, gents, farm, reception, ball, glass, bottle, cup, box, bag, key, card, paper,
    fork, saw, tree, pot, bone, chips, bow, tie, ring, net, pin, nail, stone, fan, fish, water, cream, roll, boot,
    shoe, hat, cap, bulb, clock, boat, car, oil, mask, letter, bin, mouse, stamp, bell, shell, tablet, monitor,
    screen, drum, horn, chest, fire, shop, store, station, port, passage, tower, shower, stable
  unpictured: >-
    pen knife, swiss army knife, bat, cricket, seal, pick, mate, link, plus, minus, chandelier, trombone, cuisine,
    portable, hot water bottle, tape recorder, whoopee cushion, pin cushion, play pen, pig pen, knife sharpener, panty
    hose, high chair, deck chair, christmas cracker, cracker, box office, red tape, hot glue, electric chair, step
    stool, snow globe, air guitar, rope ladder, dog biscuit, cooking, construction, information, date

rooms:
  kitchen: {name: Kitchen, phrase: in the Kitchen, also: "kitchenette, galley, kitchen diner, home economics room, food tech room"}
  range-kitchen: {name: Old Kitchen, phrase: in the Old Kitchen, also: "kitchen, scullery, back kitchen, farmhouse kitchen"}
  small-kitchen: {name: Small Kitchen, phrase: in the Small Kitchen, also: "kitchen, kitchenette"}
  living-room: {name: Living Room, phrase: in the Living Room, also: "lounge, sitting room, front room, family room, TV room, television room, den, snug, lounge room, great room, common room"}
  lounge: {name: Lounge, phrase: in the Lounge, also: "living room, sitting room, drawing room, parlour, parlor, snug, front room, morning room, smoking room, fireside, fireplace"}
  dining-room: {name: Dining Room, phrase: in the Dining Room, also: "breakfast room, banquet hall, banqueting hall, dining area, great hall"}
  entrance: {name: Entrance, phrase: in the Entrance, also: "porch, front door, entry, entryway, vestibule, mudroom, boot room, cloakroom, hall"}
  hall: {name: Hall, phrase: in the Hall, also: "entrance hall, foyer, front hall, lobby"}
  hallway: {name: Hallway, phrase: in the Hallway, also: "corridor, passage, passageway, landing"}
  bedroom: {name: Bedroom, phrase: in the Bedroom, also: "child's bedroom, kids' room, children's room, dormitory, dorm, spare room, guest room, box room, bunk room"}
  teen-bedroom: {name: Teenager's Bedroom, phrase: in the Teenager's Bedroom, also: "bedroom, teen room, teenager's room, dorm room, kids' room, children's room"}
  double-bedroom: {name: Main Bedroom, phrase: in the Main Bedroom, also: "bedroom, master bedroom, double bedroom, parents' bedroom, guest room, guest bedroom, spare room, spare bedroom, hotel room, bridal suite, honeymoon suite, master suite"}
  nursery: {name: Nursery, phrase: in the Nursery, also: "baby's room, baby room, baby's bedroom, creche"}
  playroom: {name: Playroom, phrase: in the Playroom, also: "toy room, rumpus room, kindergarten"}
  games-room: {name: Games Room, phrase: in the Games Room, also: "game room, rec room, recreation room, man cave"}
  bathroom: {name: Bathroom, phrase: in the Bathroom, also: "bath"}
  shower-room: {name: Shower Room, phrase: in the Shower Room, also: "shower, en suite, wet room, bathroom"}
  toilet: {name: Toilet, phrase: in the Toilet, also: "loo, WC, lavatory, restroom, washroom, powder room, half bath, bathroom, gents, ladies, men's room, ladies' room, outhouse, privy"}
  laundry: {name: Laundry Room, phrase: in the Laundry Room, also: "laundry, utility room, utility, launderette, laundromat, wash house"}
  pantry: {name: Pantry, phrase: in the Pantry, also: "larder, food store, cold store"}
  dressing-room: {name: Dressing Room, phrase: in the Dressing Room, also: "wardrobe, walk-in wardrobe, walk-in closet, closet, fitting room"}
  office: {name: Office, phrase: in the Office, also: "home office, study"}
  study: {name: Study, phrase: in the Study, also: "office, writing room"}
  library: {name: Library, phrase: in the Library, also: "reading room, reading corner, book corner, reading nook, bookshop, bookstore, media center"}
  stairs: {name: Stairs, phrase: on the Stairs, also: "staircase, stairway, stairwell, landing, cupboard under the stairs"}
  attic: {name: Attic, phrase: in the Attic, also: "loft, garret"}
  cellar: {name: Cellar, phrase: in the Cellar, also: "basement, wine cellar"}
  garage: {name: Garage, phrase: in the Garage, also: "carport"}
  workshop: {name: Workshop, phrase: in the Workshop, also: "tool room, woodwork room, DT room, maker space, workbench"}
  balcony: {name: Balcony, phrase: on the Balcony, also: ""}
  conservatory: {name: Conservatory, phrase: in the Conservatory, also: "sun room, orangery, garden room, sun lounge, winter garden, solarium"}
  ballroom: {name: Ballroom, phrase: in the Ballroom, also: "dance floor, dance hall, dance studio"}
  billiard-room: {name: Billiard Room, phrase: in the Billiard Room, also: "billiards room, snooker room, pool room, pool hall, games room, game room"}
  garden: {name: Garden, phrase: in the Garden, also: "back yard, front yard, yard, lawn, flower bed"}
  terrace: {name: Terrace, phrase: on the Terrace, also: "patio, deck, decking, barbecue area, BBQ area, beer garden, roof garden, veranda, courtyard"}
  treehouse: {name: Treehouse, phrase: in the Treehouse, also: ""}
  shed: {name: Shed, phrase: in the Shed, also: "tool shed, outbuilding, summer house"}
  greenhouse: {name: Greenhouse, phrase: in the Greenhouse, also: "glasshouse, hothouse, polytunnel"}
  vegetable-patch: {name: Vegetable Patch, phrase: in the Vegetable Patch, also: "vegetable garden, veg patch, veggie patch, kitchen garden, allotment, vegetable plot, herb garden"}
  swimming-pool: {name: Swimming Pool, phrase: by the Swimming Pool, also: "pool, poolside, lido, paddling pool"}
  pond: {name: Pond, phrase: by the Pond, also: "lake, fishpond"}
  barn: {name: Barn, phrase: in the Barn, also: "farm, farmyard, hayloft, cowshed"}
  stable: {name: Stable, phrase: in the Stable, also: ""}
  henhouse: {name: Henhouse, phrase: in the Henhouse, also: "chicken coop, chicken run, chicken shed"}
  orchard: {name: Orchard, phrase: in the Orchard, also: ""}
  classroom: {name: Classroom, phrase: in the Classroom, also: "class, reception class, schoolroom, homeroom, form room, maths room, math room, English room, French room, history room, geography room, study hall"}
  canteen: {name: Canteen, phrase: in the Canteen, also: "cafeteria, dining hall, lunch hall, dinner hall, lunch room, refectory, mess hall"}
  gym: {name: Gym, phrase: in the Gym, also: "gymnasium, sports hall, PE hall, basketball court"}
  fitness-room: {name: Fitness Room, phrase: in the Fitness Room, also: "home gym, office gym, weights room, weight room, exercise room, gym"}
  playground: {name: Playground, phrase: in the Playground, also: "school yard, play area, play park, swings"}
  science-lab: {name: Science Lab, phrase: in the Science Lab, also: "lab, laboratory, science room, chemistry room, science classroom"}
  art-room: {name: Art Room, phrase: in the Art Room, also: "art studio, art classroom, art class, craft room, painting studio"}
  music-room: {name: Music Room, phrase: in the Music Room, also: "band room, music classroom, music class, music studio, piano room, rehearsal room"}
  computer-room: {name: Computer Room, phrase: in the Computer Room, also: "computer lab, computer suite, IT room, IT suite, ICT room, ICT suite, IT department"}
  changing-room: {name: Changing Room, phrase: in the Changing Room, also: "locker room"}
  corridor: {name: School Corridor, phrase: in the School Corridor, also: "lockers, school hallway, corridor, hallway"}
  nurses-room: {name: Nurse's Room, phrase: in the Nurse's Room, also: "nurse's office, sick bay, sick room, first aid room, medical room, infirmary, hospital ward"}
  stage: {name: Stage, phrase: on the Stage, also: "theatre, theater, auditorium, assembly hall, school hall, drama room, drama studio"}
  sports-field: {name: Sports Field, phrase: on the Sports Field, also: "playing field, football pitch, football field, soccer field, soccer pitch, pitch, sports ground, school field"}
  open-plan: {name: Open-Plan Office, phrase: in the Open-Plan Office, also: "open plan, open space, cubicle, bullpen, hot desks, call centre, call center, sales floor, coworking space"}
  meeting-room: {name: Meeting Room, phrase: in the Meeting Room, also: "boardroom, conference room, training room, seminar room"}
  reception: {name: Reception, phrase: at Reception, also: "front desk, reception desk, lobby, front office"}
  break-room: {name: Break Room, phrase: in the Break Room, also: "staff room, teachers' room, teachers' lounge, staff lounge, coffee room, coffee corner, coffee machine, tea point, office kitchen, staff kitchen, vending machine"}
  copy-room: {name: Copy Room, phrase: in the Copy Room, also: "print room, printer room, photocopier, photocopier room, photocopy room, copier, reprographics"}
  server-room: {name: Server Room, phrase: in the Server Room, also: "data centre, data center, comms room"}
  storeroom: {name: Storeroom, phrase: in the Storeroom, also: "storage room, stockroom, warehouse, supply room, supply closet, stationery cupboard, supply cupboard, store cupboard, storage, archive, mail room, post room, junk room"}
  lift: {name: Lift, phrase: in the Lift, also: "elevator"}
  car-park: {name: Car Park, phrase: in the Car Park, also: "parking lot, parking, parking garage"}
  beach: {name: Beach, phrase: on the Beach, also: "seaside, seashore"}
  campsite: {name: Campsite, phrase: at the Campsite, also: "campground, camp, tent, campfire"}
  forest: {name: Forest, phrase: in the Forest, also: "woods, woodland"}
  mountain: {name: Mountain, phrase: on the Mountain, also: "ski slope, ski resort, piste"}
  park: {name: Park, phrase: in the Park, also: "village green, public garden"}
  restaurant: {name: Restaurant, phrase: in the Restaurant, also: "bistro, diner, brasserie, pizzeria"}
  bar: {name: Bar, phrase: in the Bar, also: "pub, tavern, saloon, cocktail lounge, wine bar, cocktail bar, hotel bar"}
  church: {name: Church, phrase: in the Church, also: "chapel"}
  cinema: {name: Cinema, phrase: in the Cinema, also: "movie theater, movie theatre, movies, movie room, cinema room, home theater, screening room"}
  cafe: {name: Café, phrase: in the Café, also: "coffee shop, tea room"}
  shop: {name: Shop, phrase: in the Shop, also: "store, supermarket, grocery store, corner shop"}
  harbour: {name: Harbour, phrase: at the Harbour, also: "harbor, port, marina, lighthouse"}
  castle: {name: Castle, phrase: in the Castle, also: "tower, palace, fortress"}
  museum: {name: Museum, phrase: in the Museum, also: "gallery"}

objects:
  armchair: {name: Armchair, phrase: with the Armchair, also: ""}
  balloon: {name: Balloon, phrase: with the Balloon, also: ""}
  baseball-bat: {name: Baseball Bat, phrase: with the Baseball Bat, also: "rounders bat, softball bat"}
  basket: {name: Basket, phrase: with the Basket, also: "picnic hamper"}
  bauble: {name: Bauble, phrase: with the Bauble, also: "Christmas ornament"}
  blackboard: {name: Blackboard, phrase: with the Blackboard, also: "chalkboard"}
  board-rubber: {name: Board Rubber, phrase: with the Board Rubber, also: "board eraser, whiteboard eraser, blackboard eraser, board duster"}
  book: {name: Book, phrase: with the Book, also: "textbook, novel, dictionary, encyclopedia, encyclopaedia, cookbook, storybook, atlas, paperback, manual"}
  boules: {name: Boules, phrase: with the Boules, also: "petanque ball, bocce ball"}
  briefcase: {name: Briefcase, phrase: with the Briefcase, also: "attaché case, satchel"}
  broom: {name: Broom, phrase: with the Broom, also: "broomstick, sweeping brush"}
  bucket: {name: Bucket, phrase: with the Bucket, also: "pail"}
  building-bricks: {name: Building Bricks, phrase: with the Building Bricks, also: "Lego, Lego brick, Duplo, building block, toy brick"}
  calculator: {name: Calculator, phrase: with the Calculator, also: ""}
  candlestick: {name: Candlestick, phrase: with the Candlestick, also: "candle holder, candle, candelabra"}
  carrot: {name: Carrot, phrase: with the Carrot, also: ""}
  chainsaw: {name: Chainsaw, phrase: with the Chainsaw, also: ""}
  chair: {name: Chair, phrase: with the Chair, also: ""}
  chalk: {name: Chalk, phrase: with the Chalk, also: ""}
  charger: {name: Charger, phrase: with the Charger, also: "charging cable, USB cable, charging lead"}
  chocolate: {name: Chocolate, phrase: with the Chocolate, also: "chocolate bar, candy bar"}
  chopping-board: {name: Chopping Board, phrase: with the Chopping Board, also: "cutting board, bread board"}
  clipboard: {name: Clipboard, phrase: with the Clipboard, also: "checklist"}
  clothes-peg: {name: Clothes Peg, phrase: with the Clothes Peg, also: "clothespin, peg"}
  coat-hanger: {name: Coat Hanger, phrase: with the Coat Hanger, also: "hanger"}
  coffee-machine: {name: Coffee Machine, phrase: with the Coffee Machine, also: "coffee maker, coffee pot, espresso machine"}
  colander: {name: Colander, phrase: with the Colander, also: "strainer"}
  computer-mouse: {name: Computer Mouse, phrase: with the Computer Mouse, also: "wireless mouse"}
  corkscrew: {name: Corkscrew, phrase: with the Corkscrew, also: ""}
  crackers: {name: Crackers, phrase: with the Crackers, also: "cream cracker, biscuit"}
  crayons: {name: Crayons, phrase: with the Crayons, also: "crayon, coloured pencil, colored pencil, colouring pencil"}
  crowbar: {name: Crowbar, phrase: with the Crowbar, also: ""}
  cushion: {name: Cushion, phrase: with the Cushion, also: "throw pillow"}
  dagger: {name: Dagger, phrase: with the Dagger, also: ""}
  desk: {name: Desk, phrase: with the Desk, also: ""}
  dog-bowl: {name: Dog Bowl, phrase: with the Dog Bowl, also: "pet bowl, dog food"}
  doll: {name: Doll, phrase: with the Doll, also: "dolly"}
  drawing-compass: {name: Pair of Compasses, phrase: with the Pair of Compasses, also: "compasses, drawing compass, maths compass"}
  drill: {name: Drill, phrase: with the Drill, also: ""}
  dumbbell: {name: Dumbbell, phrase: with the Dumbbell, also: "weights, barbell"}
  dummy: {name: Dummy, phrase: with the Dummy, also: "pacifier, soother"}
  dustpan: {name: Dustpan, phrase: with the Dustpan, also: "dustpan and brush"}
  eraser: {name: Eraser, phrase: with the Eraser, also: "rubber"}
  fairy-lights: {name: Fairy Lights, phrase: with the Fairy Lights, also: "Christmas lights, string lights, tree lights"}
  false-teeth: {name: False Teeth, phrase: with the False Teeth, also: "denture"}
  feather-duster: {name: Feather Duster, phrase: with the Feather Duster, also: "duster"}
  fire-extinguisher: {name: Fire Extinguisher, phrase: with the Fire Extinguisher, also: "extinguisher"}
  fly-swatter: {name: Fly Swatter, phrase: with the Fly Swatter, also: "fly swat, swatter"}
  football: {name: Football, phrase: with the Football, also: "soccer ball"}
  fridge: {name: Fridge, phrase: with the Fridge, also: "refrigerator, freezer"}
  frying-pan: {name: Frying Pan, phrase: with the Frying Pan, also: "pan, skillet, frypan"}
  game-controller: {name: Game Controller, phrase: with the Game Controller, also: "controller, gamepad, games console, Nintendo Switch, game console, Xbox, PlayStation"}
  garden-fork: {name: Garden Fork, phrase: with the Garden Fork, also: "pitchfork"}
  garden-gnome: {name: Garden Gnome, phrase: with the Garden Gnome, also: "gnome"}
  globe: {name: Globe, phrase: with the Globe, also: ""}
  glue-stick: {name: Glue Stick, phrase: with the Glue Stick, also: "glue, Pritt stick"}
  golf-club: {name: Golf Club, phrase: with the Golf Club, also: "putter, nine iron"}
  grater: {name: Grater, phrase: with the Grater, also: ""}
  guitar: {name: Guitar, phrase: with the Guitar, also: "ukulele"}
  hair-dryer: {name: Hair Dryer, phrase: with the Hair Dryer, also: "hair drier, blow dryer"}
  hairbrush: {name: Hairbrush, phrase: with the Hairbrush, also: ""}
  hammer: {name: Hammer, phrase: with the Hammer, also: ""}
  hole-punch: {name: Hole Punch, phrase: with the Hole Punch, also: "paper punch, hole puncher"}
  hose: {name: Hose, phrase: with the Hose, also: "hosepipe"}
  iron: {name: Iron, phrase: with the Iron, also: "steam iron, clothes iron, travel iron"}
  ironing-board: {name: Ironing Board, phrase: with the Ironing Board, also: ""}
  kettle: {name: Kettle, phrase: with the Kettle, also: "teakettle"}
  keyboard: {name: Keyboard, phrase: with the Keyboard, also: "computer keyboard"}
  kitchen-knife: {name: Kitchen Knife, phrase: with the Kitchen Knife, also: "knife"}
  knitting: {name: Knitting Needles, phrase: with the Knitting Needles, also: "knitting needle, knitting, wool, yarn"}
  ladder: {name: Ladder, phrase: with the Ladder, also: "stepladder"}
  ladle: {name: Ladle, phrase: with the Ladle, also: ""}
  lamp: {name: Lamp, phrase: with the Lamp, also: "table lamp, desk lamp, bedside lamp, lampshade"}
  lanyard: {name: Lanyard, phrase: with the Lanyard, also: "ID badge, name badge, ID card, security pass, key card, staff pass"}
  laptop: {name: Laptop, phrase: with the Laptop, also: "computer, MacBook, Chromebook"}
  lawnmower: {name: Lawnmower, phrase: with the Lawnmower, also: "mower"}
  lead-piping: {name: Lead Piping, phrase: with the Lead Piping, also: "lead pipe, piping, metal pipe, drainpipe"}
  lunchbox: {name: Lunchbox, phrase: with the Lunchbox, also: "packed lunch, lunch bag"}
  marker: {name: Marker, phrase: with the Marker, also: "marker pen, felt tip, felt-tip pen, felt pen, highlighter, highlighter pen, Sharpie"}
  matches: {name: Matches, phrase: with the Matches, also: "matchbox, matchstick"}
  microwave: {name: Microwave, phrase: with the Microwave, also: "microwave oven"}
  mobile-phone: {name: Mobile Phone, phrase: with the Mobile Phone, also: "phone, mobile, cell phone, smartphone, iPhone"}
  mop: {name: Mop, phrase: with the Mop, also: ""}
  mug: {name: Mug, phrase: with the Mug, also: "coffee cup"}
  newspaper: {name: Newspaper, phrase: with the Newspaper, also: ""}
  notebook: {name: Notebook, phrase: with the Notebook, also: "exercise book, notepad, jotter, workbook, diary, sketchbook"}
  office-chair: {name: Office Chair, phrase: with the Office Chair, also: "swivel chair, desk chair"}
  oven-glove: {name: Oven Glove, phrase: with the Oven Glove, also: "oven mitt"}
  paintbrush: {name: Paintbrush, phrase: with the Paintbrush, also: ""}
  paperclip: {name: Paperclip, phrase: with the Paperclip, also: ""}
  pen: {name: Pen, phrase: with the Pen, also: "biro, ballpoint"}
  pencil: {name: Pencil, phrase: with the Pencil, also: ""}
  pencil-case: {name: Pencil Case, phrase: with the Pencil Case, also: "pencil pouch, pencil box"}
  pillow: {name: Pillow, phrase: with the Pillow, also: ""}
  pot-plant: {name: Pot Plant, phrase: with the Pot Plant, also: "plant, houseplant, flowerpot, plant pot"}
  printer: {name: Printer, phrase: with the Printer, also: "photocopier, copier"}
  protractor: {name: Protractor, phrase: with the Protractor, also: ""}
  rake: {name: Rake, phrase: with the Rake, also: ""}
  recorder: {name: Recorder, phrase: with the Recorder, also: ""}
  remote-control: {name: Remote Control, phrase: with the Remote Control, also: "remote, TV remote, television remote, clicker, zapper"}
  revolver: {name: Revolver, phrase: with the Revolver, also: "pistol, gun, handgun"}
  ring-binder: {name: Ring Binder, phrase: with the Ring Binder, also: "binder, lever arch file"}
  robot: {name: Robot, phrase: with the Robot, also: ""}
  rolling-pin: {name: Rolling Pin, phrase: with the Rolling Pin, also: ""}
  rope: {name: Rope, phrase: with the Rope, also: ""}
  rubber-duck: {name: Rubber Duck, phrase: with the Rubber Duck, also: "rubber ducky, rubber duckie, bath duck, plastic duck, toy duck"}
  rubber-stamp: {name: Rubber Stamp, phrase: with the Rubber Stamp, also: "date stamp, ink stamp"}
  ruler: {name: Ruler, phrase: with the Ruler, also: "metre stick, meter stick, yardstick"}
  salami: {name: Salami, phrase: with the Salami, also: "chorizo"}
  saucepan: {name: Saucepan, phrase: with the Saucepan, also: "pan, cooking pot, stockpot"}
  schoolbag: {name: Schoolbag, phrase: with the Schoolbag, also: "backpack, rucksack, book bag, knapsack"}
  scissors: {name: Scissors, phrase: with the Scissors, also: ""}
  set-square: {name: Set Square, phrase: with the Set Square, also: ""}
  sharpener: {name: Pencil Sharpener, phrase: with the Pencil Sharpener, also: "sharpener"}
  shredder: {name: Shredder, phrase: with the Shredder, also: ""}
  skateboard: {name: Skateboard, phrase: with the Skateboard, also: ""}
  skipping-rope: {name: Skipping Rope, phrase: with the Skipping Rope, also: "jump rope"}
  slipper: {name: Slipper, phrase: with the Slipper, also: ""}
  sock: {name: Sock, phrase: with the Sock, also: ""}
  spade: {name: Spade, phrase: with the Spade, also: "shovel"}
  spanner: {name: Spanner, phrase: with the Spanner, also: "wrench"}
  spatula: {name: Spatula, phrase: with the Spatula, also: "fish slice"}
  stapler: {name: Stapler, phrase: with the Stapler, also: "staple gun"}
  sticky-notes: {name: Sticky Notes, phrase: with the Sticky Notes, also: "sticky note, Post-it, Post-it note"}
  sticky-tape: {name: Sticky Tape, phrase: with the Sticky Tape, also: "Sellotape, Scotch tape, duct tape, masking tape, tape dispenser, tape"}
  stool: {name: Stool, phrase: with the Stool, also: ""}
  table: {name: Table, phrase: with the Table, also: "kitchen table, dining table, coffee table"}
  tape-measure: {name: Tape Measure, phrase: with the Tape Measure, also: "measuring tape"}
  tea-towel: {name: Tea Towel, phrase: with the Tea Towel, also: "dish towel, dishcloth"}
  teapot: {name: Teapot, phrase: with the Teapot, also: ""}
  teddy-bear: {name: Teddy Bear, phrase: with the Teddy Bear, also: "teddy, cuddly toy, soft toy, stuffed animal"}
  television: {name: Television, phrase: with the Television, also: "TV, telly, TV set"}
  tennis-racket: {name: Tennis Racket, phrase: with the Tennis Racket, also: "tennis racquet, racket, racquet"}
  toaster: {name: Toaster, phrase: with the Toaster, also: ""}
  toilet-brush: {name: Toilet Brush, phrase: with the Toilet Brush, also: "loo brush"}
  toothbrush: {name: Toothbrush, phrase: with the Toothbrush, also: ""}
  top-hat: {name: Top Hat, phrase: with the Top Hat, also: "magician's hat, magic hat"}
  torch: {name: Torch, phrase: with the Torch, also: "flashlight"}
  towel: {name: Towel, phrase: with the Towel, also: "bath towel, beach towel, hand towel"}
  trophy: {name: Trophy, phrase: with the Trophy, also: ""}
  umbrella: {name: Umbrella, phrase: with the Umbrella, also: "brolly"}
  usb-stick: {name: USB Stick, phrase: with the USB Stick, also: "memory stick, flash drive, thumb drive, USB drive, USB key, pen drive"}
  vacuum-cleaner: {name: Vacuum Cleaner, phrase: with the Vacuum Cleaner, also: "vacuum, hoover"}
  vase: {name: Vase, phrase: with the Vase, also: ""}
  wagon: {name: Wagon, phrase: with the Wagon, also: ""}
  walking-stick: {name: Walking Stick, phrase: with the Walking Stick, also: "cane, walking cane"}
  washing-machine: {name: Washing Machine, phrase: with the Washing Machine, also: ""}
  water-bottle: {name: Water Bottle, phrase: with the Water Bottle, also: "bottle of water, drinks bottle"}
  water-cooler: {name: Water Cooler, phrase: with the Water Cooler, also: "water dispenser"}
  water-pistol: {name: Water Pistol, phrase: with the Water Pistol, also: "water gun, squirt gun, super soaker"}
  watering-can: {name: Watering Can, phrase: with the Watering Can, also: ""}
  wellington: {name: Wellington Boots, phrase: with the Wellington Boots, also: "wellington boot, wellington, welly, wellie, rain boot, rubber boot, gumboot"}
  wheelbarrow: {name: Wheelbarrow, phrase: with the Wheelbarrow, also: ""}
  whisk: {name: Whisk, phrase: with the Whisk, also: "egg beater"}
  whistle: {name: Whistle, phrase: with the Whistle, also: ""}
  wooden-spoon: {name: Wooden Spoon, phrase: with the Wooden Spoon, also: ""}

# Emoji that people call by other words than their Unicode names, which are known without being listed.
emoji:
  things:
    - 🎂 birthday cake, cake, wedding cake, Christmas cake
    - 🍰 cake, cheesecake, sponge cake
    - 🧁 muffin, fairy cake, cupcake
    - 🥧 pie, tart, quiche
    - 🍪 cookie, biscuit
    - 🍩 donut, doughnut
    - 🍬 sweet, candy, toffee
    - 🍦 ice cream, ice cream cone
    - 🥪 sandwich, toastie
    - 🍕 pizza
    - 🍔 burger, cheeseburger
    - 🍟 fries, chips
    - 🌭 sausage, hot dog
    - 🥖 baguette, French stick
    - 🍞 loaf, bread, toast
    - 🧀 cheese, cheddar
    - 🍎 apple
    - 🍊 orange, clementine, satsuma
    - 🍒 cherry
    - 🍇 grape
    - 🍌 banana, banana skin, banana peel
    - 🌶️ chilli, chili, chilli pepper
    - 🌽 corn, sweetcorn, corn on the cob
    - 🎃 pumpkin
    - 🥬 lettuce, cabbage
    - 🥗 salad
    - 🍲 soup, stew, casserole
    - 🍝 pasta
    - 🥞 pancake
    - 🥜 peanut
    - 🍗 drumstick, chicken leg, roast chicken
    - 🍖 leg of lamb, ham
    - 🥩 steak
    - 🍯 honey
    - 🥫 tin can, tin of beans, can of beans, baked beans
    - ☕ coffee, tea, teacup, cup, espresso, latte, hot chocolate, cocoa
    - 🥛 milk
    - 🍫 chocolate
    - 🥚 Easter egg
    - 🃏 playing card, deck of cards, pack of cards
    - 🦽 wheelchair
    - 🚂 train set, toy train
    - 🚨 fire alarm, alarm
    - 🔫 Nerf gun, toy gun
    - 🧃 juice
    - 🥤 soda, cola, milkshake, fizzy drink
    - 🍷 wine, wine glass
    - 🍾 champagne, prosecco, champagne bottle, wine bottle, bottle of wine
    - 🍺 beer, pint
    - 🥃 whisky, whiskey
    - 🍸 cocktail, martini
    - 🔪 knife, cleaver
    - 🍴 fork, cutlery
    - 🥄 spoon, teaspoon
    - 🍽️ plate
    - 🧂 salt shaker, salt cellar
    - ☠️ poison, arsenic, cyanide
    - 🧪 potion, test tube
    - ⚔️ sword
    - 🏹 bow and arrow, arrow, crossbow
    - 🪓 ax, hatchet
    - 🪚 saw, handsaw
    - 🪄 wand
    - 🧨 dynamite
    - ⛓️ chain
    - 🔑 key, car key, house key, door key
    - 🔒 padlock, lock
    - 🔍 magnifying glass, magnifier
    - 👓 spectacles, specs, reading glasses
    - 👟 trainer, sneaker, shoe, football boot, tennis shoe
    - 👠 high heel, stiletto
    - 🥾 boot, walking boot
    - 🩴 flip-flop
    - 👒 hat, sun hat, straw hat
    - 🧢 cap, baseball cap
    - 👔 tie, shirt
    - 🧤 glove
    - 🧥 jacket, raincoat
    - 🩲 underpants, knickers
    - 👜 bag
    - 👛 wallet
    - 🧳 suitcase
    - 💍 wedding ring, engagement ring, diamond ring
    - 💎 diamond, jewel, gem
    - 💐 flowers, wedding bouquet, bridal bouquet
    - 🎁 present, gift
    - 🎄 Christmas tree, Xmas tree
    - 🌳 tree
    - ⏰ clock
    - ⌚ wristwatch, smartwatch
    - 💡 bulb
    - 🔌 plug, extension lead, extension cord, power cable
    - 🎧 headphones, headset, earphones
    - 🎤 mic, karaoke machine
    - 🖥️ monitor, computer, screen, PC
    - 📱 tablet, iPad, phone
    - ☎️ phone, landline, desk phone
    - 📧 email
    - ✉️ letter
    - 💌 love letter
    - 📄 paper, document, report, contract, homework, worksheet
    - 📊 spreadsheet, chart, graph, presentation, PowerPoint, slides, slide deck
    - 📁 folder
    - 🗄️ filing cabinet
    - 🧾 invoice, bill, expenses, expense report, expense claim
    - 📌 drawing pin, thumbtack
    - 📕 book, dictionary, textbook, novel
    - 🖋️ fountain pen
    - 🎨 paint, palette
    - 🖼️ painting, picture frame, photo frame, portrait
    - 🗺️ map
    - 📦 box, cardboard box, parcel
    - 🗑️ bin, dustbin, trash can, garbage can, waste paper basket, rubbish bin
    - 🧻 toilet roll, toilet paper, loo roll, kitchen roll, paper towel
    - 🧺 laundry basket, washing basket
    - 🧴 shampoo, sunscreen, sun cream, lotion
    - 🪡 needle
    - 🍼 baby's bottle
    - 🛋️ sofa, couch, settee
    - 🚗 car
    - 🚲 bike
    - 🛴 scooter
    - 🛼 rollerblade, roller skate
    - ⛸️ skate
    - 🎿 ski
    - 🛷 sledge, sleigh
    - ⛵ boat
    - ✈️ plane, aeroplane
    - ⚽ ball, football
    - 🎾 tennis ball
    - 🏉 rugby ball
    - 🏏 cricket bat
    - 🏑 hockey stick
    - 🏓 ping pong bat, ping pong paddle, table tennis bat, table tennis racket
    - 🏸 badminton racket, shuttlecock
    - 🎳 bowling ball, bowling pin
    - 🎱 pool ball, snooker ball, billiard ball
    - 🥏 frisbee
    - 🎣 fishing rod
    - 🎯 dart, dartboard
    - 🎲 dice
    - 🧩 jigsaw, puzzle
    - 🥁 drum kit
    - 🎹 piano
    - 🏅 medal
    - 🪨 stone
    - 🪵 log
    - 🧊 ice cube
    - 🕸️ cobweb
  places:
    - 🏠 home, cottage
    - 🥖 bakery
    - 🏤 post office
    - 🚉 station, train station, railway station
    - ✈️ airport
    - 🏛️ town hall, city hall
    - 🦁 zoo
    - 🎡 funfair, fairground, theme park, amusement park
    - 🎪 circus, marquee
    - 🏝️ island
    - 🌊 sea, ocean
    - 🎾 tennis court
    - ⛳ golf course
    - 🎳 bowling alley
    - ⛸️ ice rink, skating rink
    - 🛹 skate park
    - 🧖 sauna, spa
    - 🚗 driveway, drive
    - 🚲 bike shed, bike rack
    - 🚏 bus stop
    - 🚒 fire station
    - 🚓 police station
    - 🛝 slide
    - 🧹 broom cupboard, broom closet, janitor's closet, cleaning cupboard
    - 🐕 kennel, doghouse
    - 🪦 graveyard, cemetery, churchyard
    - 🪩 disco, nightclub
    - 🔭 observatory
    - 🇹🇷 Turkey
  ideas:
    - 😋 hunger, hungry, gluttony, appetite, munchies, sweet tooth, craving, midnight snack
    - 😈 revenge, vengeance, payback, spite, mischief, malice
    - 😒 jealousy, envy, jealous, rivalry
    - 😤 grudge, pride, frustration
    - 😠 anger, rage, fury, temper, tantrum, hatred, hate
    - 🎲 dare, bet, wager, challenge, gambling
    - 🤑 greed, greedy
    - 💰 money, inheritance, fortune, cash, treasure, bonus, pay rise, pocket money
    - 💸 debt, bribe, bribery
    - ❤️ love, passion, romance, crush
    - 💔 heartbreak, betrayal, broken heart
    - 🥱 boredom, bored, tiredness, laziness
    - 😱 fear, panic
    - 🤫 secret, blackmail, cover-up
    - 🤔 curiosity
    - 😜 joke, prank, fun, laugh
    - 💥 accident, clumsiness
    - 😳 mistake, embarrassment, shame, misunderstanding
    - 👑 power, ambition
    - 📈 promotion
    - 🌟 fame, glory, attention
    - 🤪 madness
    - 😴 sleepwalking, sleep
    - 🤕 pain
    - ⚖️ justice
    - 🤝 friendship, loyalty
    - 🌅 dawn, morning, daybreak
    - ☀️ noon, midday, afternoon
    - 🌇 dusk, evening
    - 🌙 night, midnight
    - 🥣 breakfast
    - 🍽️ lunch, lunchtime, dinner, dinner time, supper
    - 🫖 teatime
    - 🛏️ bedtime
  animals:
    - 🐶 dog, puppy, pup, labrador, retriever, collie, poodle, pug, spaniel, terrier, beagle
    - 🐱 cat, kitten, kitty
    - 🐰 rabbit, bunny
    - 🐹 hamster
    - 🐭 mouse
    - 🐀 rat
    - 🐠 fish, goldfish
    - 🐢 tortoise, turtle
    - 🦜 parrot, budgie
    - 🐦 bird
    - 🐔 hen, chicken
    - 🦆 duck
    - 🐴 horse, pony
    - 🐷 pig
    - 🐮 cow
    - 🐑 sheep, lamb
    - 🐐 goat
    - 🐍 snake
    - 🦎 lizard, gecko
    - 🐸 frog
    - 🦊 fox
    - 🐺 wolf
    - 🐻 bear
    - 🦁 lion
    - 🐯 tiger
    - 🐵 monkey
    - 🐼 panda
    - 🐘 elephant
    - 🐧 penguin
    - 🦉 owl
    - 🦔 hedgehog
    - 🐿️ squirrel
    - 🦌 reindeer
    - 🦄 unicorn
    - 🐲 dragon
    - 🦖 dinosaur
    - 👻 ghost
    - 🤖 robot
    - ⛄ snowman
