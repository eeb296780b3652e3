# How a card's name finds its picture: docs/pictures.md explains each key. Words are separated by commas.
monogram: monogram
grammar:
  head: last
  compounds: false
  articles: the, a, an, some, my, our, your, his, her, their, that, this, for, out of, to
  plurals: s ->, es ->, ies -> y, ves -> fe, ves -> f
  links: of, from, with, without, in, on, at, under, behind, by, near, for, to, over, about, that, which, full of
  rewrites:
    - '^(?:(?:mum|mom|dad)(?:[md]y)?|gran|granny|grand(?:ma|pa|ad|dad)|nana?|(?:grand)?parents)(?: and \w+| & \w+)?(?:''s|'') (?:bed)?room$ -> double bedroom'
    - '^(?!(?:mr|mrs|ms|miss|dr|year|class|head|headteacher|principal|teachers?|caretaker|janitor|boss|manager)\b).+(?:''s|s'') room$ -> bedroom'
    - '^(?:(?:year|grade) \d+\w?|\w+(?:st|nd|rd|th) grade)(?: room)?$ -> classroom'
    - '^(?!(?:first|business|economy) )\w+ class$ -> classroom'
    - '^.+(?:''s|s'') (?:old )?pipe$ -> tobacco pipe'
    - '^.+(?:''s|s'')\s ->'
    - '^(lego|nerf) .+ -> \1'
    - '^(?:bottom|top|end|back|foot|middle|corner|edge) of\s ->'
    - '^(?:\w+ )?(?:pair|box|bag|pile|stack|set|slice|piece|bunch|packet|pack|bar|ball|roll|bowl|plate|jar|tin|can|tube|pot|cup|glass|bottle|stick|mug|jug|carton|crate|case|tray|tub|sack|basket|loaf|lump|block|magnum|flask|heap|batch|sheet|sprig|string|pint|shot|dozen|punnet|pan|bucket|vial|spool|reel|wedge|wheel|handful|collection) of\s ->'
    - ' (?:upstairs|downstairs|outside|area|collection|one|two|three|[a-e]|(?:no\.? ?|#)?\d\w*)$ ->'
    - '^(\w+) (?:corner|nook|block|department|dept|wing)$ -> \1 room'
    - '^(\w+) room$ -> \1'
  pet: '(?:^|\s)(?:the|our|my) (.+)$|\((.+)\)$'
  adjectives: >-
    old, new, big, small, little, large, huge, giant, tiny, long, short, tall, heavy, great, best, favourite,
    favorite, lucky, secret, magic, spare, last, first, second, main, top, back, front, upstairs, downstairs, indoor,
    outdoor, red, orange, yellow, green, blue, purple, pink, brown, black, white, grey, gray, gold, golden, silver,
    brass, wooden, plastic, metal, steel, rubber, leather, toy, fake, antique, ancient, electric, wireless, broken,
    stolen, lost, missing, poisoned, frozen, burnt, rotten, stale, mouldy, moldy, dead, wet, soggy, cold, hot, warm,
    dirty, muddy, smelly, stinky, rusty, dusty, sticky, squeaky, noisy, sharp, blunt, shiny, fluffy, empty,
    half-eaten, leftover, homemade, overripe, ripe, very, exploding, mysterious, deadly, pure, sheer, naughty, lazy,
    fat, family, school, office, class, company, pet, stuffed, inflatable, birthday, Christmas, spotty, stripy, furry,
    hairy, slimy, greasy, soapy, sandy, sweaty, grubby, filthy, messy, cosy, cozy, comfy, spooky, creepy, scary, dark,
    quiet, loud, fancy, posh, ugly, cheap, expensive, precious, special, trusty, wobbly, wonky, creaky, leaky, bent,
    flat, soft, hard, spiky, pointy, sparkly, glittery, mini, massive, enormous, jumbo, vintage, cordless, portable,
    digital, folding, reusable, ceramic, china, crystal, copper, bronze, foam, woolly, silk, fresh, raw, spicy, sour,
    strong, decaf, iced, left, right, odd, only, other, third, upper, lower, rear, side, north, south, east, west,
    private, shared, guest, staff, master, junior, senior, infant, kids, boys, girls, wedding, bridal, party, holiday,
    work, household, garden, kitchen, bathroom, bedroom, camping, travel, prize, brand, brand-new, cuddly, emergency,
    Bluetooth, smart, good, bad, terrible, awful, dreadful, lovely, nice, pretty, cute, tasty, yummy, crusty, lumpy,
    runny, chewy, crunchy, gooey, salty, fizzy, scratchy, itchy, tatty, scruffy, baggy, tight, chunky, thick, thin,
    wide, round, slippery, dodgy, faulty, loose, full, open, extra, super, ultra, mega, real, genuine, replica,
    classic, retro, modern, novelty, designer, luxury, official, corporate, vegan, organic, gluten-free, rainbow,
    neon, tartan, velvet, cotton, wool, tweed, satin, lace, porcelain, pewter, marble, cast-iron, stainless,
    aluminium, aluminum, cardboard, Xmas, festive, Easter, Halloween, anniversary, summer, winter, fishing, gardening,
    hiking, cycling, gaming, sports, PE, poison, killer, evil, flying, singing, dancing, talking, glowing, flashing,
    dripping, steaming, boiling, overdue, unread, forgotten, hidden, torn, worn, sleeping, French, Italian, German,
    Mexican, Chinese, Japanese, Indian, Victorian, formal, communal, heirloom
  adjective_endings: ed, ful, ous, less, ish, est, -old, -free, -size, proof, able, ible
  alone: >-
    table, cane, dummy, weights, matches, iron, rubber, pan, peg, tape, towel, gun, pistol, lamp, plant, basket,
    robot, wagon, mobile, remote, controller, recorder, racket, drill, duster, manual, wool, chocolate, football,
    keyboard, bar, park, hall, pool, lift, yard, deck, class, stage, pitch, camp, landing, bath, entry, entrance, den,
    closet, storage, utility, ladies, gents, farm, reception, ball, glass, bottle, cup, box, bag, key, card, paper,
    straw, fork, saw, tree, pot, bone, chips, bow, tie, ring, net, pin, nail, stone, fan, fish, water, cream, roll,
    boot, shoe, hat, cap, bulb, clock, boat, car, oil, mask, letter, bin, mouse, stamp, bell, shell, tablet, monitor,
    screen, drum, horn, chest, fire, shop, store, station, port, passage, tower, shower, stable, tongs, paddle, hoop,
    marble, flipper, tray, comb, grill, spray, balloon, drive, field, wood, trail, track, steps, swing, slide, tub,
    studio, art, music, drama, sales, IT, string, badge, console, award, dish, bowl, jar, cue, watch, house, school,
    coach, shore, trailer, camper, grounds, rock, brick, salt, mint, jam, egg, coat, dress, rose, crown, compass,
    speaker, ornament, turner, beater, barbecue, BBQ, sofa, couch, dock, buffet, hamper, thread, pill, plaster, heels,
    shades, beads, trash, acid, cabin, bins, bus, fountain, photo, helmet, cooler, scales, nut, sub, tin, record,
    label, menu, script, file, flag, hook, bolt, screw, bed, door, bomb, goal, organ, butter, rocket, truck, knot,
    shield, feather, pea, spider, coin, penny, glove, wand, flask, castle, parlour, parlor, theatre, theater, pudding,
    gown, chair, log, headset, drumstick, belt, safe, bust, market, street, road, home, village, town, lodge, maze,
    cave, jelly, mixer, stocking, buggy, fleece, cheese, pitcher, carpet, globe, alarm, stick, note, will, suit, ice,
    branch, cards, cape, fruit, cell, register, cord, washer, keep, rec, security, science, cupboard, cuddly, annual,
    minutes, timer, gum, blaster, pickup, angel, smoker, aisle, Yeti, ward, quiz, alley, lane
  unpictured: >-
    bat, cricket, seal, pick, mate, link, plus, minus, cuisine, portable, tape recorder, pin cushion, play pen, knife
    sharpener, panty hose, high chair, cracker, box office, red tape, hot glue, electric chair, step stool, air
    guitar, rope ladder, cooking, construction, information, date, plant room, orange room, palette knife, Stanley
    knife, craft knife, cotton candy, bathroom scales, ceiling fan, stick of rock,
    brake cable, jumper cable, mac and cheese, Yorkshire pudding, Jaffa cake, flat cap, VR headset, exercise bike,
    doll's house, dolls' house, captain's cabin, ship's cabin, drumsticks, strip poker, swimming hat, drink mixer,
    times table, wet suit, suit of armour, suit of armor, black belt, black pudding, sleeping mask, cotton wool, fire
    lighter, silk stockings, flower garland

rooms:
  kitchen: {name: Kitchen, phrase: in the Kitchen, also: "kitchenette, galley, kitchen diner, home economics room, food tech room, cookery room, cooking room, breakfast bar, kitchen island, food tech, home ec, catering kitchen, cooking class, cookery class"}
  range-kitchen: {name: Old Kitchen, phrase: in the Old Kitchen, also: "kitchen, scullery, back kitchen, farmhouse kitchen"}
  small-kitchen: {name: Small Kitchen, phrase: in the Small Kitchen, also: "kitchen, kitchenette"}
  living-room: {name: Living Room, phrase: in the Living Room, also: "lounge, sitting room, front room, family room, TV room, television room, den, snug, lounge room, great room, common room, telly room, reception room, media room, sofa, couch"}
  lounge: {name: Lounge, phrase: in the Lounge, also: "living room, sitting room, drawing room, parlour, parlor, snug, front room, morning room, smoking room, fireside, fireplace, inglenook, residents' lounge, good room, best room"}
  dining-room: {name: Dining Room, phrase: in the Dining Room, also: "breakfast room, banquet hall, banqueting hall, dining area, great hall, breakfast nook, dinette, dinner table, dining table, top table, head table, wedding breakfast, reception hall, function room, kids' table, banquet room"}
  entrance: {name: Entrance, phrase: in the Entrance, also: "front door, entry, entryway, vestibule, mudroom, boot room, cloakroom, hall, coat room, coat closet, coat check, coat pegs, cubbies, back door, doorstep, porch"}
  hall: {name: Hall, phrase: in the Hall, also: "entrance hall, foyer, front hall, atrium, main hall"}
  hallway: {name: Hallway, phrase: in the Hallway, also: "corridor, passage, passageway, landing, gallery landing, breezeway, upstairs, upstairs hall, back hall"}
  bedroom: {name: Bedroom, phrase: in the Bedroom, also: "child's bedroom, kids' room, children's room, dormitory, dorm, spare room, guest room, box room, bunk room, bunkhouse, bunk bed, nap room, twin room, sleeping loft"}
  teen-bedroom: {name: Teenager's Bedroom, phrase: in the Teenager's Bedroom, also: "bedroom, teen room, teenager's room, dorm room, kids' room, children's room"}
  double-bedroom: {name: Main Bedroom, phrase: in the Main Bedroom, also: "bedroom, master bedroom, double bedroom, parents' bedroom, guest room, guest bedroom, spare room, spare bedroom, hotel room, bridal suite, honeymoon suite, master suite, primary suite, guest suite, hotel suite, wedding suite, double room"}
  nursery: {name: Nursery, phrase: in the Nursery, also: "baby's room, baby room, baby's bedroom, creche, daycare"}
  playroom: {name: Playroom, phrase: in the Playroom, also: "toy room, rumpus room, kindergarten, play corner, soft play, ball pit, preschool, after-school club, nursery class, kids' club, kids' corner, kids' area, children's area, wraparound care"}
  games-room: {name: Games Room, phrase: in the Games Room, also: "game room, rec room, recreation room, man cave, gaming room, arcade, foosball table, foosball room, bonus room"}
  bathroom: {name: Bathroom, phrase: in the Bathroom, also: "bath, master bath, guest bath, primary bath, hall bath, bathtub, tub"}
  shower-room: {name: Shower Room, phrase: in the Shower Room, also: "shower, en suite, wet room, bathroom, shower block, ensuite"}
  toilet: {name: Toilet, phrase: in the Toilet, also: "loo, WC, lavatory, restroom, washroom, powder room, half bath, bathroom, gents, ladies, men's room, ladies' room, outhouse, privy, cloakroom toilet, bog, portaloo, porta potty, boys' room, girls' room, boys' bathroom, girls' bathroom, men's bathroom, women's bathroom, staff bathroom, school bathroom, office bathroom"}
  laundry: {name: Laundry Room, phrase: in the Laundry Room, also: "laundry, utility room, utility, launderette, laundromat, wash house, drying room, airing cupboard, linen closet, linen cupboard"}
  pantry: {name: Pantry, phrase: in the Pantry, also: "larder, food store, cold store, food cupboard, snack cupboard, kitchen cupboard"}
  dressing-room: {name: Dressing Room, phrase: in the Dressing Room, also: "wardrobe, walk-in wardrobe, walk-in closet, closet, fitting room, costume room, costume cupboard, green room"}
  office: {name: Office, phrase: in the Office, also: "home office, study, HR, human resources, accounts, accounting, finance, payroll, admin, manager's room, boss's room, legal, legal department, counseling room, guidance office, C-suite, executive suite, headquarters, HQ"}
  study: {name: Study, phrase: in the Study, also: "office, writing room"}
  library: {name: Library, phrase: in the Library, also: "reading room, reading corner, book corner, reading nook, media center, book nook, media centre, learning resource centre, LRC, reading area, book area, study area"}
  stairs: {name: Stairs, phrase: on the Stairs, also: "staircase, stairway, stairwell, landing, cupboard under the stairs, steps, fire escape, naughty step, mezzanine"}
  attic: {name: Attic, phrase: in the Attic, also: "loft, garret, loft conversion, loft room, attic room, roof space, eaves"}
  cellar: {name: Cellar, phrase: in the Cellar, also: "basement, wine cellar, wine store, winery, crawl space, root cellar, coal cellar, undercroft"}
  garage: {name: Garage, phrase: in the Garage, also: "carport"}
  workshop: {name: Workshop, phrase: in the Workshop, also: "tool room, woodwork room, DT room, maker space, workbench, wood shop, metal shop, shop class, DT, design and technology, tech room, auto shop, toy factory, toy workshop, maintenance room"}
  balcony: {name: Balcony, phrase: on the Balcony, also: ""}
  conservatory: {name: Conservatory, phrase: in the Conservatory, also: "sun room, orangery, garden room, sun lounge, winter garden, solarium, lean-to, Florida room"}
  ballroom: {name: Ballroom, phrase: in the Ballroom, also: "dance floor, dance hall, dance studio, reception hall, function room, village hall, party room, disco, dance class, ballet class"}
  billiard-room: {name: Billiard Room, phrase: in the Billiard Room, also: "billiards room, snooker room, pool room, pool hall, games room, game room"}
  garden: {name: Garden, phrase: in the Garden, also: "back yard, front yard, yard, lawn, flower bed, grounds, flower border, rockery, garden path, meadow, shrubbery, flower garden"}
  terrace: {name: Terrace, phrase: on the Terrace, also: "patio, deck, decking, barbecue area, BBQ area, beer garden, roof garden, veranda, rooftop, roof deck, sun deck, pool deck, back deck, barbecue, BBQ, pergola, picnic area, picnic table, lanai, outdoor kitchen, summer kitchen, outdoor dining area, pizza oven, terrace bar"}
  treehouse: {name: Treehouse, phrase: in the Treehouse, also: "tree fort, playhouse, Wendy house"}
  shed: {name: Shed, phrase: in the Shed, also: "tool shed, outbuilding, summer house, woodshed, log store, garden hut"}
  greenhouse: {name: Greenhouse, phrase: in the Greenhouse, also: "glasshouse, hothouse, polytunnel, garden centre, garden center"}
  vegetable-patch: {name: Vegetable Patch, phrase: in the Vegetable Patch, also: "vegetable garden, veg patch, veggie patch, kitchen garden, allotment, vegetable plot, herb garden, compost heap, raised bed, veg plot"}
  swimming-pool: {name: Swimming Pool, phrase: by the Swimming Pool, also: "pool, poolside, lido, paddling pool, pool house, swimming baths, plunge pool, water slide, splash pad, splash pool, swim-up bar, swimming class"}
  pond: {name: Pond, phrase: by the Pond, also: "lake, fishpond, lakeside, lake shore, wildlife area"}
  barn: {name: Barn, phrase: in the Barn, also: "farm, farmyard, hayloft, cowshed, pigsty, pig pen, farm shop"}
  stable: {name: Stable, phrase: in the Stable, also: "paddock, tack room, riding school, reindeer stable, horse stable"}
  henhouse: {name: Henhouse, phrase: in the Henhouse, also: "chicken coop, chicken run, chicken shed, chook pen, chook house, chook shed, chicken pen, chicken house, hen coop"}
  orchard: {name: Orchard, phrase: in the Orchard, also: ""}
  classroom: {name: Classroom, phrase: in the Classroom, also: "class, reception class, schoolroom, homeroom, form room, maths room, math room, English room, French room, history room, geography room, study hall, detention, detention room, tutor room, Spanish room, German room, language room, RE room, exam hall, exam room, lecture hall, lecture room, lecture theatre, maths, math, resource room, nurture room, intervention room, ESL room, portacabin, study room, learning support"}
  canteen: {name: Canteen, phrase: in the Canteen, also: "cafeteria, dining hall, lunch hall, dinner hall, lunch room, refectory, mess hall, food court, lunch area, servery, school kitchen, breakfast club, dinner queue, lunch line"}
  gym: {name: Gym, phrase: in the Gym, also: "gymnasium, sports hall, PE hall, basketball court, PE room, sports centre, leisure centre, netball court, volleyball court, multipurpose room, multipurpose hall, gym class, PE class"}
  fitness-room: {name: Fitness Room, phrase: in the Fitness Room, also: "home gym, office gym, weights room, weight room, exercise room, gym, workout room, fitness center, fitness centre, fitness suite, fitness studio, yoga studio, yoga class, spin class, Pilates class, fitness class"}
  playground: {name: Playground, phrase: in the Playground, also: "school yard, play area, play park, swings, sandpit, sandbox, climbing frame, jungle gym, monkey bars, swing set, swing, slide, blacktop, recess yard, trim trail, yard, tarmac, adventure playground, play structure, play set"}
  covered-yard: {name: Covered Playground, phrase: in the Covered Playground, also: "playground shelter, play shelter, covered play area"}
  science-lab: {name: Science Lab, phrase: in the Science Lab, also: "lab, laboratory, science room, chemistry room, science classroom, biology room, physics room, prep room, chemistry class, science class, R&D, science, chemistry, biology, physics"}
  art-room: {name: Art Room, phrase: in the Art Room, also: "art studio, art classroom, art class, craft room, painting studio, studio, pottery room, design studio, art, hobby room, arts and crafts, art department, textiles room"}
  music-room: {name: Music Room, phrase: in the Music Room, also: "band room, music classroom, music class, music studio, piano room, rehearsal room, choir room, orchestra room, practice room, recording studio, band hall, music"}
  computer-room: {name: Computer Room, phrase: in the Computer Room, also: "computer lab, computer suite, IT room, IT suite, ICT room, ICT suite, IT department, IT, ICT, help desk, IT helpdesk, computing room, IT support, tech support, IT office"}
  changing-room: {name: Changing Room, phrase: in the Changing Room, also: "locker room"}
  corridor: {name: School Corridor, phrase: in the School Corridor, also: "lockers, school hallway, corridor, hallway"}
  heads-office: {name: Head's Office, phrase: in the Head's Office, also: "principal's office, headteacher's office, headmaster's office, headmistress's office, deputy head's office, vice principal's office, assistant principal's office, dean's office, head's room, headteacher's room, principal's room, headmaster's study"}
  nurses-room: {name: Nurse's Room, phrase: in the Nurse's Room, also: "nurse's office, sick bay, sick room, first aid room, medical room, infirmary, hospital ward, health office, clinic, hospital, surgery, doctor's office, health room, wellness room, ward, operating theatre, operating room, treatment room, first aid, emergency room"}
  stage: {name: Stage, phrase: on the Stage, also: "theatre, theater, auditorium, drama room, drama studio, backstage, main stage, concert hall, drama, drama class"}
  school-hall: {name: School Hall, phrase: in the School Hall, also: "hall, main hall, assembly hall, assembly room, assembly"}
  sports-field: {name: Sports Field, phrase: on the Sports Field, also: "playing field, football pitch, football field, soccer field, soccer pitch, pitch, sports ground, school field, field, stadium, astroturf, astro, bleachers, football ground, rugby pitch, hockey pitch, school pitch, athletics field, MUGA, cricket pitch, cricket field, rugby field, ball field, rec"}
  open-plan: {name: Open-Plan Office, phrase: in the Open-Plan Office, also: "open plan, open space, cubicle, bullpen, hot desks, call centre, call center, sales floor, coworking space, cubicle farm, bull pen, sales, marketing, newsroom, trading floor, customer service, engineering, customer support, desk area, workspace, workstation"}
  meeting-room: {name: Meeting Room, phrase: in the Meeting Room, also: "boardroom, conference room, training room, seminar room, huddle room, war room, interview room, breakout room, meeting pod, briefing room, Zoom room, meeting space, conference centre, conference center, conference suite, training suite"}
  reception: {name: Reception, phrase: at Reception, also: "front desk, reception desk, lobby, front office, welcome desk, check-in desk, concierge, security desk, security, reception area, check-in"}
  break-room: {name: Break Room, phrase: in the Break Room, also: "staff room, staff lounge, coffee room, coffee corner, coffee machine, tea point, office kitchen, staff kitchen, vending machine, employee lounge, tea station, coffee station, coffee bar, water cooler, breakout area, snack room, breakout space, chill-out zone, chill-out area, chill-out room, coffee area, break area"}
  staff-room: {name: Teachers' Room, phrase: in the Teachers' Room, also: "staff room, staff lounge, teachers' lounge, faculty lounge, faculty room, teachers' workroom"}
  copy-room: {name: Copy Room, phrase: in the Copy Room, also: "print room, printer room, photocopier, photocopier room, photocopy room, copier, reprographics, copy machine, copier room, printer, print station"}
  server-room: {name: Server Room, phrase: in the Server Room, also: "data centre, data center, comms room, server closet, server cupboard, IT closet, network room"}
  storeroom: {name: Storeroom, phrase: in the Storeroom, also: "storage room, stockroom, warehouse, supply room, supply closet, stationery cupboard, supply cupboard, store cupboard, storage, junk room, storage closet, storage cupboard, storage unit, stock cupboard, PE cupboard, PE store, equipment room, loading bay, loading dock, lost property, lost and found, goods in, stationery store, cupboard, shipping, receiving, lumber room, ski room, box store"}
  archive: {name: Archive, phrase: in the Archive, also: "archive room, file room, filing room, records room, records office"}
  mail-room: {name: Mail Room, phrase: in the Mail Room, also: "post room, pigeonholes"}
  lift: {name: Lift, phrase: in the Lift, also: "elevator"}
  car-park: {name: Car Park, phrase: in the Car Park, also: "parking lot, parking, parking garage, drop-off zone"}
  beach: {name: Beach, phrase: on the Beach, also: "seaside, seashore, sand dunes, dunes, cove, shore, rock pools, beach hut, boardwalk, promenade, seafront"}
  campsite: {name: Campsite, phrase: at the Campsite, also: "campground, camp, tent, campfire, fire pit, bonfire, fire circle, yurt, summer camp"}
  forest: {name: Forest, phrase: in the Forest, also: "woods, woodland, wood, forest school, nature trail, hiking trail, trail, copse"}
  mountain: {name: Mountain, phrase: on the Mountain, also: "ski slope, ski resort, piste, ski lift, chairlift, slopes, ski run"}
  park: {name: Park, phrase: in the Park, also: "village green, public garden, picnic spot, dog park"}
  restaurant: {name: Restaurant, phrase: in the Restaurant, also: "bistro, diner, brasserie, steakhouse, trattoria, chip shop, chippy, takeaway, taverna"}
  bar: {name: Bar, phrase: in the Bar, also: "pub, saloon, cocktail lounge, wine bar, cocktail bar, hotel bar, open bar, free bar, home bar, wet bar, tiki bar, beach bar, pool bar, inn, taproom, piano bar"}
  church: {name: Church, phrase: in the Church, also: "chapel, cathedral, abbey, altar, vestry, aisle, nave, bell tower"}
  cinema: {name: Cinema, phrase: in the Cinema, also: "movie theater, movie theatre, movies, movie room, cinema room, home theater, screening room, home theatre"}
  cafe: {name: Café, phrase: in the Café, also: "coffee shop, tea room, snack bar, snack shack, tea shop"}
  shop: {name: Shop, phrase: in the Shop, also: "store, supermarket, grocery store, corner shop, gift shop, tuck shop, village shop, general store, convenience store, school store, mall, shopping centre, shop floor, showroom, newsagent, camp shop, camp store, book fair"}
  harbour: {name: Harbour, phrase: at the Harbour, also: "harbor, port, marina, dock, jetty, pier, quay, boathouse, wharf, boat ramp, boatyard, boat dock"}
  castle: {name: Castle, phrase: in the Castle, also: "tower, palace, fortress, turret, chateau, throne room, keep, battlements, drawbridge, moat, ramparts"}
  museum: {name: Museum, phrase: in the Museum, also: "gallery"}
  hot-tub: {name: Hot Tub, phrase: in the Hot Tub, also: "jacuzzi, whirlpool, spa"}
  waiting-room: {name: Waiting Room, phrase: in the Waiting Room, also: "waiting area, seating area, lobby"}
  marquee: {name: Marquee, phrase: in the Marquee, also: "wedding tent, party tent, reception tent, gazebo"}
  photo-booth: {name: Photo Booth, phrase: in the Photo Booth, also: "selfie booth"}
  boules-court: {name: Boules Court, phrase: on the Boules Court, also: "petanque court, boules pitch, bocce court"}
  tennis-court: {name: Tennis Court, phrase: on the Tennis Court, also: "pickleball court, padel court, tennis club"}
  driveway: {name: Driveway, phrase: on the Driveway, also: "drive, front drive"}
  town-hall: {name: Town Hall, phrase: at the Town Hall, also: "city hall, registry office, register office, courthouse"}
  porch: {name: Porch, phrase: on the Porch, also: "veranda, verandah, stoop, porch swing"}
  buffet: {name: Buffet, phrase: at the Buffet, also: "buffet table, cake table, dessert table, drinks reception, champagne reception, cocktail hour"}
  broom-cupboard: {name: Broom Cupboard, phrase: in the Broom Cupboard, also: "broom closet, janitor's closet, cleaning cupboard, cleaner's cupboard, caretaker's cupboard, utility closet, utility cupboard, custodian's closet, caretaker's room, janitor's room, cleaning closet, custodial closet, cleaners' room, mop cupboard"}
  caravan: {name: Caravan, phrase: in the Caravan, also: "camper, camper van, motorhome, RV, trailer, mobile home, caravan park, caravan site"}
  trampoline: {name: Trampoline, phrase: on the Trampoline, also: "trampoline park"}
  courtyard: {name: Courtyard, phrase: in the Courtyard, also: "quad, quadrangle, stable yard, inner court"}
  street: {name: Street, phrase: in the Street, also: "road, high street, main street, cul-de-sac, pavement, sidewalk, next door, neighbourhood, neighborhood, village, town, alley, lane"}
  bike-shed: {name: Bike Shed, phrase: in the Bike Shed, also: "bike rack, bike store, bike room, cycle store, bike shelter, bicycle shed, bike storage"}
  cottage: {name: Cottage, phrase: in the Cottage, also: "house, home, cabin, log cabin, chalet, lodge, annexe, annex, guest house, granny flat, bungalow, gatehouse, farmhouse, villa, holiday home, lake house, beach house, clubhouse, ski lodge"}
  bouncy-castle: {name: Bouncy Castle, phrase: on the Bouncy Castle, also: "bounce house, bouncy house, jumping castle, inflatable castle"}
  maze: {name: Maze, phrase: in the Maze, also: "labyrinth, hedge maze, corn maze, maize maze"}
  market: {name: Market, phrase: at the Market, also: "marketplace, market stall, market square, flea market, farmers' market"}
  santas-grotto: {name: Santa's Grotto, phrase: in Santa's Grotto, also: "Christmas grotto, Santa's house, Santa's cabin"}
  cavern: {name: Cavern, phrase: in the Cavern, also: "cave, grotto"}

objects:
  air-fryer: {name: Air Fryer, phrase: with the Air Fryer, also: "fryer, deep fryer, deep fat fryer"}
  apron: {name: Apron, phrase: with the Apron, also: "pinny"}
  armchair: {name: Armchair, phrase: with the Armchair, also: "recliner, easy chair"}
  baking-tray: {name: Baking Tray, phrase: with the Baking Tray, also: "baking sheet, cookie sheet, oven tray, sheet pan"}
  ball: {name: Ball, phrase: with the Ball, also: "beach ball, dodgeball, bouncy ball, kickball, netball, handball, playground ball, stress ball, exercise ball, yoga ball, gym ball, dog ball, rubber ball, foam ball, squeaky ball"}
  balloon: {name: Balloon, phrase: with the Balloon, also: "party balloon, helium balloon, foil balloon, balloon arch"}
  barbecue: {name: Barbecue, phrase: with the Barbecue, also: "BBQ, barbeque, grill, charcoal grill, gas grill, smoker, Weber"}
  baseball-bat: {name: Baseball Bat, phrase: with the Baseball Bat, also: "rounders bat, softball bat, wiffle bat"}
  baseball-glove: {name: Baseball Glove, phrase: with the Baseball Glove, also: "baseball mitt, catcher's mitt, softball glove, catcher's glove"}
  basket: {name: Basket, phrase: with the Basket, also: "picnic hamper, picnic basket, wicker basket, shopping basket, Easter basket, gift basket, hamper, fruit basket, bread basket"}
  bauble: {name: Bauble, phrase: with the Bauble, also: "Christmas ornament, ornament, Christmas decoration, tree decoration"}
  beanbag: {name: Beanbag Chair, phrase: with the Beanbag Chair, also: "giant beanbag"}
  belt: {name: Belt, phrase: with the Belt, also: "leather belt, trouser belt"}
  binoculars: {name: Binoculars, phrase: with the Binoculars, also: ""}
  blackboard: {name: Blackboard, phrase: with the Blackboard, also: "chalkboard"}
  blanket: {name: Blanket, phrase: with the Blanket, also: "duvet, quilt, comforter, picnic rug, blankie"}
  blender: {name: Blender, phrase: with the Blender, also: "smoothie maker, food processor, liquidiser, NutriBullet, juicer, Vitamix"}
  board-rubber: {name: Board Rubber, phrase: with the Board Rubber, also: "board eraser, whiteboard eraser, blackboard eraser, board duster, chalkboard eraser, whiteboard rubber, blackboard rubber, chalk duster"}
  book: {name: Book, phrase: with the Book, also: "textbook, novel, dictionary, encyclopedia, encyclopaedia, cookbook, storybook, atlas, paperback, manual, handbook, yearbook, guidebook, Bible, thesaurus, hardback, instruction manual, user manual, photo album, comic, annual, hymnal"}
  boules: {name: Boules, phrase: with the Boules, also: "petanque ball, bocce ball"}
  bow-tie: {name: Bow Tie, phrase: with the Bow Tie, also: "dickie bow"}
  briefcase: {name: Briefcase, phrase: with the Briefcase, also: "attaché case, satchel"}
  broom: {name: Broom, phrase: with the Broom, also: "sweeping brush, yard brush"}
  bucket: {name: Bucket, phrase: with the Bucket, also: "pail, bucket of water"}
  building-bricks: {name: Building Bricks, phrase: with the Building Bricks, also: "Lego, Lego brick, Duplo, building block, toy brick, Lego set, Lego piece, Lego tower, Lego model"}
  bunsen-burner: {name: Bunsen Burner, phrase: with the Bunsen Burner, also: "Bunsen"}
  bust: {name: Bust, phrase: with the Bust, also: "marble bust, statue, marble statue, sculpture, statuette"}
  cable: {name: Cable, phrase: with the Cable, also: "HDMI cable, HDMI lead, ethernet cable, network cable, monitor cable, aux cable"}
  cake-slice: {name: Cake Slice, phrase: with the Cake Slice, also: "cake server, pie server"}
  cake-tin: {name: Cake Tin, phrase: with the Cake Tin, also: "cake pan, baking tin, springform pan, pie dish, pie tin"}
  calculator: {name: Calculator, phrase: with the Calculator, also: ""}
  candlestick: {name: Candlestick, phrase: with the Candlestick, also: "candle holder, candelabra"}
  candy-cane: {name: Candy Cane, phrase: with the Candy Cane, also: ""}
  carrot: {name: Carrot, phrase: with the Carrot, also: ""}
  chainsaw: {name: Chainsaw, phrase: with the Chainsaw, also: ""}
  chair: {name: Chair, phrase: with the Chair, also: "folding chair, lawn chair, rocking chair, camping chair, dining chair, camp chair, school chair"}
  chalk: {name: Chalk, phrase: with the Chalk, also: "sidewalk chalk"}
  charger: {name: Charger, phrase: with the Charger, also: "charging cable, USB cable, charging lead, phone cable, power bank, power adapter, phone lead, charging cord"}
  chest: {name: Treasure Chest, phrase: with the Treasure Chest, also: "chest, toy chest, toy box, dressing-up box"}
  chocolate: {name: Chocolate, phrase: with the Chocolate, also: "chocolate bar, candy bar, milk chocolate, dark chocolate, chocolate box"}
  chopping-board: {name: Chopping Board, phrase: with the Chopping Board, also: "cutting board, bread board"}
  christmas-cracker: {name: Christmas Cracker, phrase: with the Christmas Cracker, also: "Xmas cracker"}
  clipboard: {name: Clipboard, phrase: with the Clipboard, also: "checklist, class register, to-do list, attendance sheet, seating plan, seating chart, guest list, school register, timetable, rota, agenda, schedule, sign-in sheet, itinerary"}
  clothes-peg: {name: Clothes Peg, phrase: with the Clothes Peg, also: "clothespin, peg"}
  coat-hanger: {name: Coat Hanger, phrase: with the Coat Hanger, also: "hanger"}
  coffee-machine: {name: Coffee Machine, phrase: with the Coffee Machine, also: "coffee maker, coffee pot, espresso machine, Nespresso, Nespresso machine, Keurig, percolator, Keurig machine"}
  coffee-stirrer: {name: Coffee Stirrer, phrase: with the Coffee Stirrer, also: "stirrer, stir stick"}
  colander: {name: Colander, phrase: with the Colander, also: "strainer, sieve"}
  comb: {name: Comb, phrase: with the Comb, also: "hair comb, nit comb"}
  computer-mouse: {name: Computer Mouse, phrase: with the Computer Mouse, also: "wireless mouse, office mouse, gaming mouse, ergonomic mouse"}
  cone: {name: Traffic Cone, phrase: with the Traffic Cone, also: "road cone, safety cone, PE cone, sports cone"}
  cool-box: {name: Cool Box, phrase: with the Cool Box, also: "cooler, ice chest, cool bag, beer cooler, esky"}
  corkscrew: {name: Corkscrew, phrase: with the Corkscrew, also: "wine opener, bottle opener"}
  crackers: {name: Crackers, phrase: with the Crackers, also: "cream cracker, biscuit, cheese cracker, graham cracker, digestive, custard cream, Hobnob, rich tea"}
  crayons: {name: Crayons, phrase: with the Crayons, also: "crayon, coloured pencil, colored pencil, colouring pencil, colouring pens, pastels"}
  crisps: {name: Crisps, phrase: with the Crisps, also: "crisp packet, potato chips, bag of chips, tortilla chips, Doritos, Pringles, Cheetos, Wotsits, Monster Munch"}
  crossword: {name: Crossword, phrase: with the Crossword, also: "crossword puzzle, crossword book"}
  crowbar: {name: Crowbar, phrase: with the Crowbar, also: ""}
  crystal-chandelier: {name: Crystal Chandelier, phrase: with the Crystal Chandelier, also: "chandelier"}
  curling-iron: {name: Curling Iron, phrase: with the Curling Iron, also: "curling tongs, curling wand, hair curler"}
  cushion: {name: Cushion, phrase: with the Cushion, also: "throw pillow"}
  dagger: {name: Dagger, phrase: with the Dagger, also: "stiletto knife, dirk"}
  deckchair: {name: Deckchair, phrase: with the Deckchair, also: "sun lounger, beach chair, lounger, sunbed"}
  desk: {name: Desk, phrase: with the Desk, also: ""}
  dog-bowl: {name: Dog Bowl, phrase: with the Dog Bowl, also: "pet bowl, dog food, dog dish, cat bowl, food bowl, cat food, dog biscuit, dog treat, kibble"}
  dog-lead: {name: Dog Lead, phrase: with the Dog Lead, also: "leash, dog collar"}
  doll: {name: Doll, phrase: with the Doll, also: "dolly, Barbie, rag doll"}
  drawing-compass: {name: Pair of Compasses, phrase: with the Pair of Compasses, also: "compasses, drawing compass, maths compass, math compass, geometry compass, school compass"}
  drill: {name: Drill, phrase: with the Drill, also: "power drill, cordless drill, hand drill"}
  drinking-straw: {name: Drinking Straw, phrase: with the Drinking Straw, also: "straw, paper straw, bendy straw"}
  dumbbell: {name: Dumbbell, phrase: with the Dumbbell, also: "weights, barbell, hand weight, gym weight, kettlebell"}
  dummy: {name: Dummy, phrase: with the Dummy, also: "pacifier, soother"}
  dustpan: {name: Dustpan, phrase: with the Dustpan, also: "dustpan and brush"}
  eraser: {name: Eraser, phrase: with the Eraser, also: "rubber"}
  fairy-lights: {name: Fairy Lights, phrase: with the Fairy Lights, also: "Christmas lights, string lights, tree lights, twinkle lights, festoon lights, holiday lights"}
  false-teeth: {name: False Teeth, phrase: with the False Teeth, also: "denture"}
  fan: {name: Fan, phrase: with the Fan, also: "desk fan, table fan"}
  feather-duster: {name: Feather Duster, phrase: with the Feather Duster, also: "duster"}
  fire-extinguisher: {name: Fire Extinguisher, phrase: with the Fire Extinguisher, also: "extinguisher"}
  flippers: {name: Flippers, phrase: with the Flippers, also: "flipper, swim fin, diving fin"}
  flour: {name: Flour, phrase: with the Flour, also: "flour bag, flour sack"}
  fly-swatter: {name: Fly Swatter, phrase: with the Fly Swatter, also: "fly swat, swatter"}
  food-tub: {name: Food Container, phrase: with the Food Container, also: "Tupperware, Tupperware box, Tupperware container, leftovers, food tub, snack box"}
  football: {name: Football, phrase: with the Football, also: "soccer ball"}
  fork: {name: Fork, phrase: with the Fork, also: "carving fork, toasting fork, dinner fork, cake fork, fondue fork, barbecue fork, BBQ fork, salad fork, pastry fork, serving fork"}
  fridge: {name: Fridge, phrase: with the Fridge, also: "refrigerator, freezer"}
  frying-pan: {name: Frying Pan, phrase: with the Frying Pan, also: "pan, skillet, frypan, wok, griddle, pancake pan, iron pan"}
  game-controller: {name: Game Controller, phrase: with the Game Controller, also: "controller, gamepad, games console, Nintendo Switch, game console, Xbox, PlayStation, Xbox controller, PlayStation controller, PS5 controller, PS4 controller, Switch controller, gaming controller, PS5, PS4, Nintendo, console, video game"}
  garden-fork: {name: Garden Fork, phrase: with the Garden Fork, also: "pitchfork"}
  garden-gnome: {name: Garden Gnome, phrase: with the Garden Gnome, also: "gnome"}
  globe: {name: Globe, phrase: with the Globe, also: "world globe, desk globe"}
  glue-gun: {name: Glue Gun, phrase: with the Glue Gun, also: ""}
  glue-stick: {name: Glue Stick, phrase: with the Glue Stick, also: "glue, Pritt stick, Pritt, superglue, PVA glue"}
  golf-club: {name: Golf Club, phrase: with the Golf Club, also: "putter, nine iron, golf driver, golf putter, golf bag, golf iron"}
  grater: {name: Grater, phrase: with the Grater, also: ""}
  guitar: {name: Guitar, phrase: with the Guitar, also: "ukulele"}
  hair-dryer: {name: Hair Dryer, phrase: with the Hair Dryer, also: "hair drier, blow dryer"}
  hair-straighteners: {name: Hair Straighteners, phrase: with the Hair Straighteners, also: "straightener, flat iron, straightening iron"}
  hairbrush: {name: Hairbrush, phrase: with the Hairbrush, also: ""}
  hammer: {name: Hammer, phrase: with the Hammer, also: "mallet, sledgehammer, meat tenderiser, meat tenderizer, gavel"}
  handcuffs: {name: Handcuffs, phrase: with the Handcuffs, also: ""}
  heater: {name: Heater, phrase: with the Heater, also: "space heater, fan heater, electric fire"}
  helmet: {name: Helmet, phrase: with the Helmet, also: "bike helmet, bicycle helmet, cycle helmet, cycling helmet, skate helmet, ski helmet"}
  hole-punch: {name: Hole Punch, phrase: with the Hole Punch, also: "paper punch, hole puncher, three-hole punch, two-hole punch, 3-hole punch"}
  hoop: {name: Hoop, phrase: with the Hoop, also: "hula hoop"}
  hose: {name: Hose, phrase: with the Hose, also: "hosepipe, hose reel"}
  hot-water-bottle: {name: Hot Water Bottle, phrase: with the Hot Water Bottle, also: ""}
  ink-cartridge: {name: Ink Cartridge, phrase: with the Ink Cartridge, also: "toner, toner cartridge, printer cartridge, printer ink"}
  iron: {name: Iron, phrase: with the Iron, also: "steam iron, clothes iron, travel iron"}
  ironing-board: {name: Ironing Board, phrase: with the Ironing Board, also: ""}
  jelly: {name: Jelly, phrase: with the Jelly, also: "Jell-O, jello mold, blancmange"}
  jug: {name: Jug, phrase: with the Jug, also: "measuring jug, measuring cup, pitcher, water jug"}
  jumper: {name: Jumper, phrase: with the Jumper, also: "sweater, pullover, sweatshirt, fleece"}
  kettle: {name: Kettle, phrase: with the Kettle, also: "teakettle"}
  keyboard: {name: Keyboard, phrase: with the Keyboard, also: "computer keyboard, mechanical keyboard, ergonomic keyboard, gaming keyboard"}
  kitchen-knife: {name: Kitchen Knife, phrase: with the Kitchen Knife, also: "knife, carving knife, meat cleaver, chef's knife"}
  knitting: {name: Knitting Needles, phrase: with the Knitting Needles, also: "knitting needle, knitting, wool, yarn"}
  ladder: {name: Ladder, phrase: with the Ladder, also: "stepladder"}
  ladle: {name: Ladle, phrase: with the Ladle, also: ""}
  laminator: {name: Laminator, phrase: with the Laminator, also: "laminating machine"}
  lamp: {name: Lamp, phrase: with the Lamp, also: "table lamp, desk lamp, bedside lamp, lampshade, reading lamp, floor lamp, night light, bedside light, standard lamp, anglepoise"}
  lanyard: {name: Lanyard, phrase: with the Lanyard, also: "ID badge, name badge, ID card, security pass, key card, staff pass, name tag, hall pass, visitor pass, visitor badge, security badge, access card, swipe card, badge, backstage pass, bus pass"}
  laptop: {name: Laptop, phrase: with the Laptop, also: "computer, MacBook, Chromebook"}
  laser-pointer: {name: Laser Pointer, phrase: with the Laser Pointer, also: "laser pen"}
  lawnmower: {name: Lawnmower, phrase: with the Lawnmower, also: "mower, ride-on mower"}
  lead-piping: {name: Lead Piping, phrase: with the Lead Piping, also: "lead pipe, piping, metal pipe, drainpipe"}
  leaf-blower: {name: Leaf Blower, phrase: with the Leaf Blower, also: ""}
  letter-opener: {name: Letter Opener, phrase: with the Letter Opener, also: "paper knife"}
  light-sword: {name: Laser Sword, phrase: with the Laser Sword, also: "lightsaber, lightsabre"}
  lighter: {name: Lighter, phrase: with the Lighter, also: "Zippo"}
  lunchbox: {name: Lunchbox, phrase: with the Lunchbox, also: "packed lunch, lunch bag"}
  marbles: {name: Marbles, phrase: with the Marbles, also: "marble"}
  marker: {name: Marker, phrase: with the Marker, also: "marker pen, felt tip, felt-tip pen, felt pen, highlighter, highlighter pen, Sharpie, felt tip marker, Expo marker, magic marker"}
  mat: {name: Yoga Mat, phrase: with the Yoga Mat, also: "gym mat, exercise mat, camping mat, PE mat, crash mat, sleeping mat, roll mat"}
  matches: {name: Matches, phrase: with the Matches, also: "matchbox, matchstick"}
  microwave: {name: Microwave, phrase: with the Microwave, also: "microwave oven"}
  mobile-phone: {name: Mobile Phone, phrase: with the Mobile Phone, also: "phone, mobile, cell phone, smartphone, iPhone, work phone, Android, Nokia"}
  mop: {name: Mop, phrase: with the Mop, also: ""}
  mug: {name: Mug, phrase: with the Mug, also: "coffee cup, travel cup, tea cup"}
  nappy: {name: Nappy, phrase: with the Nappy, also: "diaper"}
  net: {name: Fishing Net, phrase: with the Fishing Net, also: "butterfly net, landing net, shrimping net, crab net, pool net, pond net, pool skimmer, leaf skimmer"}
  newspaper: {name: Newspaper, phrase: with the Newspaper, also: "magazine, Sunday paper, morning paper"}
  notebook: {name: Notebook, phrase: with the Notebook, also: "exercise book, notepad, jotter, workbook, diary, sketchbook, journal, planner, logbook, composition book, homework book, legal pad, spelling book, maths book, reading log, register, gradebook, mark book, scrapbook"}
  nutcracker: {name: Nutcracker, phrase: with the Nutcracker, also: "toy soldier, tin soldier"}
  office-chair: {name: Office Chair, phrase: with the Office Chair, also: "swivel chair, desk chair, ergonomic chair, gaming chair, spinny chair"}
  oven-glove: {name: Oven Glove, phrase: with the Oven Glove, also: "oven mitt, pot holder"}
  paddle: {name: Paddle, phrase: with the Paddle, also: "oar, canoe paddle, kayak paddle, boat paddle"}
  paint-roller: {name: Paint Roller, phrase: with the Paint Roller, also: ""}
  paintbrush: {name: Paintbrush, phrase: with the Paintbrush, also: ""}
  paper-cutter: {name: Paper Cutter, phrase: with the Paper Cutter, also: "paper guillotine, paper trimmer"}
  paperclip: {name: Paperclip, phrase: with the Paperclip, also: ""}
  parasol: {name: Parasol, phrase: with the Parasol, also: "beach umbrella, sun umbrella, patio umbrella, sunshade"}
  party-hat: {name: Party Hat, phrase: with the Party Hat, also: "birthday hat"}
  peeler: {name: Peeler, phrase: with the Peeler, also: ""}
  pen: {name: Pen, phrase: with the Pen, also: "biro, ballpoint"}
  pencil: {name: Pencil, phrase: with the Pencil, also: ""}
  pencil-case: {name: Pencil Case, phrase: with the Pencil Case, also: "pencil pouch, pencil box"}
  penknife: {name: Penknife, phrase: with the Penknife, also: "Swiss army knife, pocket knife, multitool, Leatherman"}
  pepper-mill: {name: Pepper Mill, phrase: with the Pepper Mill, also: "pepper grinder, salt grinder, salt mill"}
  pillow: {name: Pillow, phrase: with the Pillow, also: "pillowcase"}
  pizza-cutter: {name: Pizza Cutter, phrase: with the Pizza Cutter, also: "pizza wheel, pizza slicer"}
  pliers: {name: Pliers, phrase: with the Pliers, also: "pincers, wire cutters"}
  poker: {name: Poker, phrase: with the Poker, also: "fire iron, fire poker, fireplace poker"}
  pool-noodle: {name: Pool Noodle, phrase: with the Pool Noodle, also: "swim noodle, foam noodle, woggle"}
  pot-plant: {name: Pot Plant, phrase: with the Pot Plant, also: "plant, houseplant, flowerpot, plant pot, potted plant, office plant, spider plant, rubber plant, desk plant, cheese plant, ficus, fern, succulent, orchid"}
  potato-masher: {name: Potato Masher, phrase: with the Potato Masher, also: "masher"}
  power-strip: {name: Power Strip, phrase: with the Power Strip, also: "extension lead, extension cord, extension cable, power board, surge protector"}
  pram: {name: Pram, phrase: with the Pram, also: "pushchair, stroller, buggy, baby carriage"}
  printer: {name: Printer, phrase: with the Printer, also: "photocopier, copier, copy machine, scanner, fax machine, label printer"}
  projector: {name: Projector, phrase: with the Projector, also: ""}
  protractor: {name: Protractor, phrase: with the Protractor, also: ""}
  puzzle-cube: {name: Puzzle Cube, phrase: with the Puzzle Cube, also: "Rubik's cube"}
  raclette: {name: Raclette Grill, phrase: with the Raclette Grill, also: "raclette set, raclette machine"}
  rake: {name: Rake, phrase: with the Rake, also: ""}
  recorder: {name: Recorder, phrase: with the Recorder, also: ""}
  remote-control: {name: Remote Control, phrase: with the Remote Control, also: "remote, TV remote, television remote, clicker, zapper, TV controller, Roku remote, garage remote"}
  revolver: {name: Revolver, phrase: with the Revolver, also: "pistol, gun, handgun"}
  ring-binder: {name: Ring Binder, phrase: with the Ring Binder, also: "binder, lever arch file, box file, Trapper Keeper"}
  robot: {name: Robot, phrase: with the Robot, also: ""}
  rolling-pin: {name: Rolling Pin, phrase: with the Rolling Pin, also: ""}
  rope: {name: Rope, phrase: with the Rope, also: "washing line, clothesline, string, twine, noose, lasso, bungee cord, tow rope, cord"}
  rubber-duck: {name: Rubber Duck, phrase: with the Rubber Duck, also: "rubber ducky, rubber duckie, bath duck, plastic duck, toy duck"}
  rubber-stamp: {name: Rubber Stamp, phrase: with the Rubber Stamp, also: "date stamp, ink stamp"}
  rug: {name: Rug, phrase: with the Rug, also: "carpet, doormat, welcome mat, bath mat"}
  ruler: {name: Ruler, phrase: with the Ruler, also: "metre stick, meter stick, yardstick, metre rule"}
  safe: {name: Safe, phrase: with the Safe, also: "strongbox"}
  salad-spinner: {name: Salad Spinner, phrase: with the Salad Spinner, also: "lettuce spinner"}
  salami: {name: Salami, phrase: with the Salami, also: "chorizo"}
  sauce-bottle: {name: Ketchup, phrase: with the Ketchup, also: "ketchup bottle, tomato sauce, hot sauce, sauce bottle, sriracha, Tabasco, BBQ sauce"}
  saucepan: {name: Saucepan, phrase: with the Saucepan, also: "pan, cooking pot, stockpot, soup pot, pressure cooker, casserole dish, Dutch oven, stew pot, milk pan, pots and pans, crockpot, slow cooker"}
  scales: {name: Kitchen Scales, phrase: with the Kitchen Scales, also: "scales, weighing scales, kitchen scale"}
  schoolbag: {name: Schoolbag, phrase: with the Schoolbag, also: "backpack, rucksack, book bag, knapsack, PE bag, PE kit"}
  scissors: {name: Scissors, phrase: with the Scissors, also: ""}
  secateurs: {name: Secateurs, phrase: with the Secateurs, also: "pruners, pruning shears"}
  set-square: {name: Set Square, phrase: with the Set Square, also: ""}
  sewing-machine: {name: Sewing Machine, phrase: with the Sewing Machine, also: ""}
  sharpener: {name: Pencil Sharpener, phrase: with the Pencil Sharpener, also: "sharpener"}
  shears: {name: Shears, phrase: with the Shears, also: "garden shears, hedge clippers, loppers, hedge trimmer"}
  shotgun: {name: Shotgun, phrase: with the Shotgun, also: "rifle, hunting gun, air gun, BB gun"}
  shredder: {name: Shredder, phrase: with the Shredder, also: ""}
  skateboard: {name: Skateboard, phrase: with the Skateboard, also: ""}
  skewer: {name: Skewer, phrase: with the Skewer, also: "kebab, kabob, kebab stick"}
  skipping-rope: {name: Skipping Rope, phrase: with the Skipping Rope, also: "jump rope"}
  slate: {name: Writing Slate, phrase: with the Writing Slate, also: "school slate, mini blackboard, mini chalkboard"}
  sleeping-bag: {name: Sleeping Bag, phrase: with the Sleeping Bag, also: ""}
  slide-trombone: {name: Slide Trombone, phrase: with the Slide Trombone, also: "trombone"}
  slime: {name: Slime, phrase: with the Slime, also: "goo, gunge, silly putty"}
  slingshot: {name: Slingshot, phrase: with the Slingshot, also: "catapult"}
  slipper: {name: Slipper, phrase: with the Slipper, also: ""}
  snow-globe: {name: Snow Globe, phrase: with the Snow Globe, also: ""}
  sock: {name: Sock, phrase: with the Sock, also: ""}
  spade: {name: Spade, phrase: with the Spade, also: "shovel, snow shovel, beach spade"}
  spanner: {name: Spanner, phrase: with the Spanner, also: "wrench"}
  spatula: {name: Spatula, phrase: with the Spatula, also: "fish slice, burger flipper, pancake flipper, turner"}
  spinning-top: {name: Spinning Top, phrase: with the Spinning Top, also: "Beyblade, dreidel"}
  spoon: {name: Spoon, phrase: with the Spoon, also: "teaspoon, tablespoon"}
  sports-bag: {name: Sports Bag, phrase: with the Sports Bag, also: "gym bag, kit bag, duffel bag, duffle bag, holdall, swimming bag, football bag, ballet bag, dance bag, swim bag, tennis bag, hockey bag, soccer bag, boot bag, overnight bag"}
  spray-bottle: {name: Spray Bottle, phrase: with the Spray Bottle, also: "cleaning spray, window cleaner, Windex, weed killer, plant mister, disinfectant, kitchen spray"}
  spray-can: {name: Spray Can, phrase: with the Spray Can, also: "spray, aerosol, hairspray, deodorant, air freshener, spray paint, insect repellent, bug repellent, mosquito repellent, shaving foam, shaving cream, silly string, bug spray, fly spray, insect spray, body spray, sun spray, mosquito spray, WD-40, whipped cream, squirty cream, furniture polish, Febreze, fake snow"}
  stand-mixer: {name: Stand Mixer, phrase: with the Stand Mixer, also: "KitchenAid, food mixer, cake mixer, mixer, Kenwood"}
  stapler: {name: Stapler, phrase: with the Stapler, also: "staple gun, staples"}
  sticky-notes: {name: Sticky Notes, phrase: with the Sticky Notes, also: "sticky note, Post-it, Post-it note"}
  sticky-tape: {name: Sticky Tape, phrase: with the Sticky Tape, also: "Sellotape, Scotch tape, duct tape, masking tape, tape dispenser, tape, packing tape, parcel tape, gaffer tape, electrical tape, washi tape, clear tape, adhesive tape"}
  stocking: {name: Christmas Stocking, phrase: with the Christmas Stocking, also: "stocking, Xmas stocking"}
  stool: {name: Stool, phrase: with the Stool, also: "footstool"}
  table: {name: Table, phrase: with the Table, also: "kitchen table, dining table, coffee table, picnic table, side table, bedside table, card table, trestle table"}
  tambourine: {name: Tambourine, phrase: with the Tambourine, also: ""}
  tape-measure: {name: Tape Measure, phrase: with the Tape Measure, also: "measuring tape"}
  tea-towel: {name: Tea Towel, phrase: with the Tea Towel, also: "dish towel, dishcloth, napkin, tablecloth, dish rag"}
  teapot: {name: Teapot, phrase: with the Teapot, also: "tea set, tea cosy"}
  teddy-bear: {name: Teddy Bear, phrase: with the Teddy Bear, also: "teddy, cuddly toy, soft toy, stuffed animal, plushie, plush toy, stuffed toy, stuffie, cuddly bear, stuffed bear, toy bear, Squishmallow, Jellycat, cuddly, Beanie Baby, lovey"}
  television: {name: Television, phrase: with the Television, also: "TV, telly, TV set"}
  tennis-racket: {name: Tennis Racket, phrase: with the Tennis Racket, also: "tennis racquet, racket, racquet, squash racket"}
  tinsel: {name: Tinsel, phrase: with the Tinsel, also: "garland"}
  toaster: {name: Toaster, phrase: with the Toaster, also: ""}
  tobacco-pipe: {name: Tobacco Pipe, phrase: with the Tobacco Pipe, also: "smoking pipe"}
  toilet-brush: {name: Toilet Brush, phrase: with the Toilet Brush, also: "loo brush"}
  tongs: {name: Tongs, phrase: with the Tongs, also: "barbecue tongs, BBQ tongs, kitchen tongs, grill tongs, salad tongs, serving tongs"}
  toothbrush: {name: Toothbrush, phrase: with the Toothbrush, also: ""}
  toothpaste: {name: Toothpaste, phrase: with the Toothpaste, also: "toothpaste tube"}
  top-hat: {name: Top Hat, phrase: with the Top Hat, also: "magician's hat, magic hat"}
  torch: {name: Torch, phrase: with the Torch, also: "flashlight, headlamp, head torch"}
  towel: {name: Towel, phrase: with the Towel, also: "bath towel, beach towel, hand towel, pool towel, gym towel, flannel, washcloth"}
  tray: {name: Tray, phrase: with the Tray, also: "lunch tray, dinner tray, cafeteria tray, canteen tray, breakfast tray, school dinner, school lunch, tea tray, serving tray, drinks tray"}
  trophy: {name: Trophy, phrase: with the Trophy, also: "award, sports day cup, employee of the month trophy, employee of the month award"}
  trowel: {name: Trowel, phrase: with the Trowel, also: ""}
  tyre: {name: Tyre, phrase: with the Tyre, also: "tire, spare wheel"}
  umbrella: {name: Umbrella, phrase: with the Umbrella, also: "brolly"}
  usb-stick: {name: USB Stick, phrase: with the USB Stick, also: "memory stick, flash drive, thumb drive, USB drive, USB key, pen drive"}
  vacuum-cleaner: {name: Vacuum Cleaner, phrase: with the Vacuum Cleaner, also: "vacuum, hoover, Dyson, Roomba, shop vac"}
  vase: {name: Vase, phrase: with the Vase, also: "flower arrangement, centrepiece, centerpiece"}
  wagon: {name: Wagon, phrase: with the Wagon, also: ""}
  walking-stick: {name: Walking Stick, phrase: with the Walking Stick, also: "cane, walking cane, hiking pole, walking pole, trekking pole, hiking stick"}
  washing-machine: {name: Washing Machine, phrase: with the Washing Machine, also: "tumble dryer, washer, clothes dryer"}
  water-balloon: {name: Water Balloon, phrase: with the Water Balloon, also: "water bomb"}
  water-bottle: {name: Water Bottle, phrase: with the Water Bottle, also: "bottle of water, drinks bottle, flask, thermos, sports bottle, Hydro Flask, protein shaker, sippy cup, Stanley cup, Yeti, travel flask, thermos flask, hip flask"}
  water-cooler: {name: Water Cooler, phrase: with the Water Cooler, also: "water dispenser"}
  water-pistol: {name: Water Pistol, phrase: with the Water Pistol, also: "water gun, squirt gun, super soaker"}
  watering-can: {name: Watering Can, phrase: with the Watering Can, also: ""}
  wellington: {name: Wellington Boots, phrase: with the Wellington Boots, also: "wellington boot, wellington, welly, wellie, rain boot, rubber boot, gumboot"}
  wheelbarrow: {name: Wheelbarrow, phrase: with the Wheelbarrow, also: ""}
  whisk: {name: Whisk, phrase: with the Whisk, also: "egg beater, hand mixer, beater"}
  whistle: {name: Whistle, phrase: with the Whistle, also: ""}
  whiteboard: {name: Whiteboard, phrase: with the Whiteboard, also: "flip chart, smart board, dry erase board"}
  whoopee-cushion: {name: Whoopee Cushion, phrase: with the Whoopee Cushion, also: "whoopie cushion, fart cushion"}
  wig: {name: Wig, phrase: with the Wig, also: "toupee, hairpiece"}
  wooden-spoon: {name: Wooden Spoon, phrase: with the Wooden Spoon, also: "mixing spoon, cooking spoon"}
  woolly-hat: {name: Woolly Hat, phrase: with the Woolly Hat, also: "bobble hat, beanie, winter hat, wool hat, knitted hat, ski hat, beanie hat, toque"}
  wreath: {name: Wreath, phrase: with the Wreath, also: "holly wreath"}
  xylophone: {name: Xylophone, phrase: with the Xylophone, also: "glockenspiel"}

# Emoji that people call by other words than their Unicode names, which are known without being listed.
emoji:
  things:
    - 🎂 birthday cake, cake, wedding cake, Christmas cake, chocolate cake, carrot cake, gateau
    - 🍰 cake, cheesecake, sponge cake, slice of cake, lemon drizzle, Victoria sponge, brownie, fruitcake, Yule log, Swiss roll, banana bread, flapjack, panettone, stollen
    - 🧁 muffin, fairy cake, cupcake, scone
    - 🥧 pie, tart, quiche, mince pie, crumble, pasty
    - 🍪 cookie, biscuit, gingerbread, shortbread, Oreo, gingerbread man, biscuit tin, cookie tin, macaron
    - 🍩 donut, doughnut
    - 🍬 sweet, candy, toffee, jelly bean, gummy bear, mint, marshmallow, sugared almond, Haribo, Quality Street, Skittles, Smarties, gumball, gobstopper, bubble gum, chewing gum, humbug, gum, fudge, liquorice, licorice, M&Ms, gummy worm, wedding favour, wedding favor
    - 🍦 ice cream, ice cream cone, ice lolly, popsicle
    - 🥪 sandwich, toastie, sub, panini, BLT
    - 🍕 pizza
    - 🍔 burger, cheeseburger
    - 🍟 fries, chips, French fries
    - 🌭 sausage, hot dog
    - 🥖 baguette, French stick
    - 🍞 loaf, bread, toast, sourdough, bread roll
    - 🧀 cheese, cheddar, cheese board, blue cheese, goat's cheese, string cheese, Stilton, brie, camembert, parmesan, Babybel
    - 🍎 apple, fruit bowl, fruit
    - 🍊 orange, clementine, satsuma
    - 🍒 cherry
    - 🍇 grape
    - 🍌 banana, banana skin, banana peel
    - 🌶️ chilli, chili, chilli pepper, jalapeño
    - 🌽 corn, sweetcorn, corn on the cob
    - 🎃 pumpkin
    - 🥬 lettuce, cabbage, Brussels sprout, sprout, spinach, kale
    - 🥗 salad, coleslaw, potato salad
    - 🍲 soup, stew, casserole, gravy, chowder, hotpot, chilli con carne
    - 🍝 pasta, spaghetti, lasagne, lasagna
    - 🥞 pancake
    - 🥜 peanut, nut, walnut
    - 🍗 drumstick, chicken leg, roast chicken, turkey leg, roast turkey, Christmas turkey, frozen turkey, Thanksgiving turkey, chicken wing, chicken nugget, nugget, fried chicken, rotisserie chicken
    - 🍖 leg of lamb, ham, meatloaf, roast beef, Sunday roast, ribs, joint of beef, pork chop, lamb chop, lamb shank
    - 🥩 steak
    - 🍯 honey, maple syrup, golden syrup, syrup
    - 🥫 tin can, tin of beans, can of beans, baked beans, soup can, canned food, tin
    - ☕ coffee, tea, teacup, cup, espresso, latte, hot chocolate, cocoa, tea bag, cappuccino, flat white, coffee pod, coffee beans, Earl Grey, cuppa, Starbucks
    - 🥛 milk, eggnog, milk bottle, milk carton
    - 🍫 chocolate
    - 🥚 Easter egg, egg, egg cup, omelette
    - 🃏 playing card, deck of cards, pack of cards, Pokémon card, Uno, Uno card, trading card, cards, Top Trumps, tarot card, flash card, baseball card
    - 🦽 wheelchair
    - 🚂 train set, toy train
    - 🚨 fire alarm, alarm, smoke alarm, burglar alarm, car alarm, smoke detector, siren
    - 🔫 Nerf gun, toy gun, Nerf blaster, Nerf, Nerf dart, dart gun, blaster
    - 🧃 juice, juice box, juice carton, orange squash, Capri-Sun, Ribena
    - 🥤 soda, cola, milkshake, fizzy drink, lemonade, smoothie, Coke, energy drink, paper cup, plastic cup, soda can, slushie, Red Bull, protein shake, Pepsi, Fanta, soft drink, Solo cup, frappuccino
    - 🍷 wine, wine glass, red wine, sherry, port, mulled wine, rosé wine, Merlot, Pinot, Chardonnay, white wine, sangria
    - 🍾 champagne, prosecco, champagne bottle, wine bottle, bottle of wine, bottle, magnum, bubbly, champagne cork, gin bottle, whisky bottle, glass bottle
    - 🍺 beer, pint, beer bottle, beer can, lager, pint glass, beer keg, keg, ale, Guinness, cider, tankard, beer glass, beer mug, six-pack
    - 🥃 whisky, whiskey, brandy, rum, glass, tumbler, decanter, vodka, tequila, shot glass, bourbon, Scotch, Baileys
    - 🍸 cocktail, martini, gin, gin and tonic, margarita, gin glass, cocktail glass, cocktail shaker, mojito, Aperol, Aperol spritz, Pimm's
    - 🔪 knife, cleaver
    - 🍴 cutlery, spork
    - 🍽️ plate, dinner plate, dish, paper plate
    - 🧂 salt shaker, salt cellar, salt, pepper shaker
    - ☠️ poison, arsenic, cyanide
    - 🧪 potion, test tube, beaker, chemistry set, acid, conical flask, lab flask, vial, chemicals
    - ⚔️ sword, sabre, saber, cutlass, katana, rapier
    - 🏹 bow and arrow, arrow, crossbow, longbow
    - 🪓 ax, hatchet, wood axe
    - 🪚 saw, handsaw, hacksaw
    - 🪄 wand, fairy wand, wizard wand
    - 🧨 dynamite
    - ⛓️ chain
    - 🔑 key, car key, house key, door key, keyring, keychain, master key, spare key, room key, office key, shed key, locker key, skeleton key, key fob
    - 🔒 padlock, lock, bike lock, combination lock
    - 🔍 magnifying glass, magnifier
    - 👓 spectacles, specs, reading glasses, glasses
    - 👟 trainer, sneaker, shoe, football boot, tennis shoe, plimsoll, cleat, running shoe, gym shoe, Converse, rugby boot, soccer shoe, dance shoe, Nikes, Jordans
    - 👠 high heel, stiletto, heels, wedding shoe, bridal shoe
    - 🥾 boot, walking boot, hiking boot, work boot, snow boot, cowboy boot
    - 🩴 flip-flop, sandal, Crocs
    - 👒 hat, sun hat, straw hat, fascinator, bonnet
    - 🧢 cap, baseball cap, ball cap
    - 👔 tie, shirt, necktie, school tie, Hawaiian shirt
    - 🧤 glove, mitten, rubber gloves, washing-up gloves, Marigolds, goalie gloves, goalkeeper gloves, ski gloves
    - 🧥 jacket, raincoat, coat, cardigan, hoodie, blazer
    - 🩲 underpants, knickers, underwear, boxers
    - 👜 bag, handbag, tote bag
    - 👛 wallet
    - 🧳 suitcase
    - 💍 wedding ring, engagement ring, diamond ring, ring, wedding band
    - 💎 diamond, jewel, gem, jewellery, jewelry, jewellery box, jewelry box, brooch, ruby, sapphire, emerald
    - 💐 flowers, wedding bouquet, bridal bouquet, bouquet
    - 🎁 present, gift, wrapping paper, gift wrap, Santa's sack, Secret Santa
    - 🎄 Christmas tree, Xmas tree, fir tree
    - 🌳 tree
    - ⏰ clock, alarm clock, wall clock, kitchen timer, egg timer
    - ⌚ wristwatch, smartwatch, watch, Fitbit
    - 💡 bulb
    - 🔌 plug, power cable, power cord, power lead
    - 🎧 headphones, headset, earphones, earbuds, AirPods, phone headset
    - 🎤 mic, karaoke machine, microphone
    - 🖥️ monitor, computer, screen, PC, computer screen, computer monitor, second monitor, dual monitor
    - 📱 tablet, iPad, phone, Kindle
    - ☎️ phone, landline, desk phone, telephone, office phone, house phone, home phone, reception phone, conference phone, rotary phone, switchboard, switchboard phone, landline phone
    - 📧 email
    - ✉️ letter, envelope, invitation, birthday card, Christmas card, postcard, resignation letter, cover letter, ransom note, thank-you card, wedding card, note, RSVP
    - 💌 love letter
    - 📄 paper, document, report, contract, homework, worksheet, essay, exam paper, test paper, permission slip, report card, detention slip, CV, résumé, speech, timesheet, spelling test, paperwork, printout, school report, tax return, recipe, shopping list, menu, script, memo, minutes, lesson plan, exam, quiz, sick note, payslip, appraisal, performance review, vows, instructions
    - 📊 spreadsheet, chart, graph, presentation, PowerPoint, slides, slide deck, budget, forecast, sales figures, KPI, pie chart
    - 📁 folder, file, file folder, case file
    - 🗄️ filing cabinet
    - 🧾 invoice, bill, expenses, expense report, expense claim
    - 📌 drawing pin, thumbtack, pushpin
    - 📕 book, dictionary, textbook, novel
    - 🖋️ fountain pen
    - 🎨 paint, palette, paint pot, paint can, poster paint, paint set
    - 🖼️ painting, picture frame, photo frame, portrait, photo, photograph
    - 🗺️ map, treasure map, road map, world map
    - 📦 box, cardboard box, parcel, package
    - 🗑️ bin, dustbin, trash can, garbage can, waste paper basket, rubbish bin, trash, recycling bin, wheelie bin, wastebasket, trash bin, compost bin, bin bag, trash bag, garbage bag, rubbish bag, kitchen bin, pedal bin
    - 🧻 toilet roll, toilet paper, loo roll, kitchen roll, paper towel, tissue
    - 🧺 laundry basket, washing basket
    - 🧴 shampoo, sunscreen, sun cream, lotion, sunblock, suntan lotion, hand sanitiser, hand sanitizer, shower gel, bubble bath, conditioner, hand cream, washing-up liquid, dish soap, moisturiser, perfume, aftershave, moisturizer, baby lotion, bleach, detergent, mouthwash, hair gel, perfume bottle, washing powder, fabric softener, fake tan, cologne, shampoo bottle, after-sun, body wash
    - 🪡 needle, hatpin, sewing needle, embroidery, cross stitch
    - 🍼 baby's bottle
    - 🛋️ sofa, couch, settee
    - 🚗 car, toy car, Hot Wheels, race car, remote control car, RC car, Matchbox car, wedding car, minivan
    - 🚲 bike, bicycle, tricycle
    - 🛴 scooter, e-scooter
    - 🛼 rollerblade, roller skate
    - ⛸️ skate
    - 🎿 ski, ski pole, ski boot
    - 🛷 sledge, sleigh
    - ⛵ boat
    - ✈️ plane, aeroplane, paper airplane, paper plane, paper aeroplane
    - ⚽ football
    - 🎾 tennis ball
    - 🏉 rugby ball
    - 🏏 cricket bat, cricket ball, cricket stump, wicket
    - 🏑 hockey stick, field hockey stick
    - 🏓 ping pong bat, ping pong paddle, table tennis bat, table tennis racket, ping pong ball, pickleball paddle
    - 🏸 badminton racket, shuttlecock
    - 🎳 bowling ball, bowling pin
    - 🎱 pool ball, snooker ball, billiard ball, pool cue, snooker cue, cue
    - 🥏 frisbee
    - 🎣 fishing rod, fishing pole, fishing line, fish hook, fishing reel, fishing tackle, fishing lure
    - 🎯 dart, dartboard
    - 🎲 dice, board game, Monopoly, Scrabble, Cluedo, Yahtzee, Catan
    - 🧩 jigsaw, puzzle, puzzle piece, jigsaw piece
    - 🥁 drum kit, drum, snare drum, bass drum, bongo, drum set
    - 🎹 piano, electric keyboard, piano keyboard, synthesizer, organ
    - 🏅 medal, gold medal, rosette
    - 🪨 stone, rock, pebble, coal, boulder
    - 🪵 log, firewood, plank, wood, stick, branch, twig, kindling
    - 🧊 ice cube, icicle, ice, ice sculpture, ice pack
    - 🕸️ cobweb
    - 🍭 lolly, lollipop
    - 🍮 pudding, custard, flan, trifle, rice pudding, toffee pudding, sticky toffee pudding, chocolate pudding, crème brûlée
    - 🥐 croissant, pastry
    - 🥯 bagel
    - 🥔 potato, spud
    - 🥦 broccoli
    - 🥒 cucumber, courgette, zucchini, pickle, gherkin
    - 🍅 tomato
    - 🍉 watermelon
    - 🍍 pineapple
    - 🍓 strawberry
    - 🥥 coconut
    - 🍋 lemon
    - 🥓 bacon
    - 🍜 ramen
    - 🍛 curry
    - 🍿 popcorn
    - 🥣 cereal, porridge, bowl, mixing bowl, salad bowl, cereal bowl, sugar bowl, yoghurt, yogurt
    - 🫙 jar, jam, jam jar, cookie jar, mason jar, peanut butter, Nutella, Marmite, mustard, mayonnaise, mayo, marmalade, chutney, pickle jar, swear jar, sweet jar
    - 🥂 champagne flute, champagne glass
    - 🥢 chopstick
    - 🔬 microscope
    - 🔭 telescope
    - 🧲 magnet
    - 💀 skull, skeleton
    - 💊 pill, medicine, vitamin
    - 🩹 plaster, Band-Aid, bandage, first aid kit
    - 🌡️ thermometer
    - 🪛 screwdriver
    - 🧰 toolbox, tool kit, tackle box
    - ⛏️ pickaxe
    - 🧱 brick
    - 🪠 plunger
    - 🧽 sponge, scourer, loofah
    - 🧼 soap
    - 🪒 razor, shaver, beard trimmer, hair clippers
    - 🪞 mirror
    - 💄 lipstick, makeup, lip gloss, make-up bag, mascara, eyeliner, lip balm, ChapStick
    - 💅 nail polish, nail varnish
    - 🧷 safety pin, nappy pin
    - 🕶️ sunglasses, shades
    - 🥽 goggles
    - 🤿 snorkel, diving mask
    - 👞 dress shoe, school shoe, loafer, brogue
    - 🩰 ballet shoe, ballet slipper
    - 🧣 scarf
    - 🥊 boxing glove
    - 🥼 lab coat
    - 👕 T-shirt, jersey, football shirt, school uniform, polo shirt, football kit, football jersey
    - 👗 dress, gown
    - 👖 jeans, trousers
    - 🩳 shorts, swimming trunks, swim trunks
    - 🩱 swimsuit, swimming costume, bathing suit
    - 👰 veil, wedding dress
    - 👑 crown, tiara
    - 📿 necklace, beads, pearls, bracelet, pearl necklace, rosary
    - 🎀 ribbon, hair bow
    - 🦺 life jacket, life vest, hi-vis vest, hi-vis jacket
    - ⛑️ hard hat
    - 🛍️ shopping bag, party bag, gift bag, goody bag
    - 💳 credit card, bank card, company card, gift card, debit card, library card, loyalty card
    - 🎫 ticket, raffle ticket, boarding pass, scratch card, voucher
    - 🌹 rose, buttonhole, boutonniere
    - 🎉 confetti, party popper, confetti cannon, streamer, party blower, party horn
    - 🎆 firework
    - 🎇 sparkler
    - 🪅 piñata
    - 🪩 disco ball, glitter ball, mirror ball
    - 🔮 crystal ball
    - ⏱️ stopwatch, pocket watch, timer
    - 🔔 bell, school bell, handbell, doorbell, dinner bell, sleigh bell, jingle bell, bike bell, cowbell, desk bell, service bell
    - 📣 megaphone, bullhorn
    - 🔊 speaker, loudspeaker, Alexa, stereo, boom box
    - 📻 radio, boombox
    - 📷 camera, Polaroid, webcam
    - 🔋 battery
    - 💿 CD, DVD, record, vinyl, record player, turntable, LP
    - 📅 calendar
    - 🧵 thread, sewing kit
    - 🏮 paper lantern, Chinese lantern
    - 🧭 compass
    - ⚓ anchor
    - 🛟 life ring, lifebuoy, rubber ring, pool float, inner tube, life preserver, swim ring, inflatable ring, lifebelt, floatie
    - 🛶 canoe, kayak
    - 🏄 surfboard, paddleboard, bodyboard, boogie board
    - 🏂 snowboard
    - 🐚 seashell, shell
    - 🪁 kite
    - ⛺ tent, tent peg, tent pole
    - 🌵 cactus
    - 🚜 tractor
    - 🛒 shopping trolley, shopping cart
    - 🏀 basketball, basketball hoop
    - 🏐 volleyball
    - 🏈 American football
    - ⚾ baseball
    - ⛳ golf ball
    - 🥍 lacrosse stick
    - ♟️ chess set, chessboard, chess piece
    - 🪀 yo-yo
    - 🎺 trumpet, bugle, cornet
    - 🎷 saxophone, sax
    - 🎻 violin, cello, viola, fiddle
    - 🪈 flute
    - 🪇 maraca
    - 🕯️ candle
    - 🏒 hockey puck, ice hockey stick
    - 🎅 Santa hat
    - 🎼 music stand, sheet music
    - 🐠 fish tank, goldfish bowl, fish bowl, aquarium
    - ✨ glitter
    - 🛁 bathtub, bath
    - 🌮 taco
    - 🌯 burrito
    - 🍣 sushi
    - 🧇 waffle, waffle iron, waffle maker
    - 🥨 pretzel
    - 🧈 butter
    - 🧅 onion
    - 🧄 garlic
    - 🍄 mushroom, toadstool
    - 🫛 pea
    - 🍐 pear
    - 🍑 peach
    - 🥑 avocado
    - 🛜 router, Wi-Fi, modem
    - 💽 hard drive, hard disk
    - 🕹️ joystick
    - 📹 camcorder, GoPro, video camera
    - 📼 videotape, VHS tape
    - 🏷️ label, gift tag
    - 💵 banknote, dollar bill
    - 🪙 coin, penny
    - 🐷 piggy bank, money box
    - 🧮 abacus
    - 🎓 mortarboard, graduation cap
    - 📜 diploma, certificate, scroll, will, last will and testament, deeds, marriage certificate
    - 🚩 flag, corner flag
    - 🪶 quill, feather
    - 🦖 toy dinosaur, plastic dinosaur
    - 🕷️ spider
    - 🦴 dog bone, chew toy, dog toy, dog chew, bone
    - 🐔 rubber chicken
    - 🎭 mask
    - 🎠 rocking horse
    - 🚁 helicopter
    - 🚀 rocket
    - 🚒 fire engine, fire truck
    - 🚚 truck, lorry
    - 🪃 boomerang
    - 🛡️ shield
    - 💣 bomb, cannonball, grenade
    - 🪢 knot
    - 🪝 hook
    - 🔩 bolt, screw
    - 🪤 rat trap
    - 🩼 crutch
    - 🩺 stethoscope
    - 💉 syringe
    - 🤠 cowboy hat
    - 🛏️ bed, mattress, air mattress
    - 🚪 door
    - 🕰️ grandfather clock, mantel clock, carriage clock, cuckoo clock
    - ⏳ hourglass, sand timer
    - 🏺 urn
    - 🌻 sunflower
    - 🌷 tulip
    - 🌲 pine tree
    - ⛄ snowman
    - 📯 French horn
    - 🥅 goal, goalpost
    - 👘 dressing gown, bathrobe, robe, kimono
    - 🫧 bubble wand, bubbles, bubble mixture
    - 🫕 fondue, fondue set, fondue pot
    - 🧆 meatball, falafel
    - 🐟 tuna, salmon, trout, kipper, haddock, cod, mackerel, sardine, herring
    - 🍆 aubergine
    - 🫒 olive oil
    - ⛽ petrol can, gas can, jerry can
    - 🛢️ oil can, oil drum
    - 🌰 conker, acorn, chestnut
    - 🤳 selfie stick
    - 🛻 monster truck, pickup
    - 🦸 action figure, superhero, superhero cape, cape
    - ⭐ sticker, gold star, tree star, tree topper
    - 👼 angel
    - 🌿 mistletoe, holly, herbs, basil, parsley
    - 🦌 antlers
    - 🤵 tuxedo, tux, suit, wedding suit, morning suit
    - 📇 Rolodex, business card
    - 📥 in-tray, inbox
    - 🧶 crochet hook, crochet
    - 💩 poo, poop, dog poo, dog poop, poo bag, poop bag, manure
    - 🚬 cigar, cigarette, ashtray
    - 🔱 trident
    - 🚽 toilet seat, potty
    - 🚿 shower head
    - 🦻 hearing aid
    - 🦩 lawn flamingo, flamingo float, flamingo
    - 🧝 elf
  places:
    - 🥖 bakery
    - 🏤 post office
    - 🚉 station, train station, railway station
    - ✈️ airport
    - 🦁 zoo
    - 🎡 funfair, fairground, theme park, amusement park
    - 🎪 circus
    - 🏝️ island
    - 🌊 sea, ocean
    - ⛳ golf course, mini golf, crazy golf, putting green
    - 🎳 bowling alley
    - ⛸️ ice rink, skating rink
    - 🛹 skate park
    - 🧖 sauna, steam room
    - 🚏 bus stop, bus shelter
    - 🚒 fire station
    - 🚓 police station
    - 🐕 kennel, doghouse, dog bed, dog basket
    - 🪦 graveyard, cemetery, churchyard
    - 🪩 nightclub, DJ booth
    - 🔭 observatory
    - 🇹🇷 Turkey
    - 🏨 hotel
    - 🏫 school, school gate
    - 🚌 bus, school bus, coach, bus loop, bus bay
    - 🏃 running track, track, athletics track
    - ⚾ baseball field, baseball diamond
    - 🏞️ river, stream, creek, waterfall
    - ⛲ fountain
    - 🍇 vineyard
    - 🔥 boiler room, furnace room
    - 🗑️ bins, bin store, dumpster
    - 🚬 smoking area, smoking shelter
    - 🎁 gift table, wrapping room
    - 🐠 aquarium
    - 💇 hair salon, hairdresser
    - 🐰 rabbit hutch
    - 🧵 sewing room
    - 🎱 pool table, snooker table
    - 📷 photo studio, darkroom
    - 🏭 factory, factory floor, production line
    - 💊 pharmacy, chemist
    - ⛽ gas station, petrol station
    - 🎄 under the tree, under the Christmas tree
    - ❄️ North Pole
    - 💒 ceremony, ceremony room, wedding arch
    - ⚙️ engine room, machine room
    - ⚔️ armoury, armory
    - 🛥️ yacht
    - 🍦 ice cream van, ice cream truck, ice cream stand
    - 🏆 trophy cabinet, trophy case
    - 🚰 water fountain, drinking fountain
    - 📞 phone booth, phone box
    - 🧗 climbing wall
    - 🐝 beehive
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
