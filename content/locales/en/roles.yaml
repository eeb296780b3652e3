# How a suspect's name tells a role: docs/characters.md explains each key. Words are for anybody | a man | a woman.
grammar:
  head: last
  owner: '(\w+''s)\b'
  articles: the, a, an, our, my
  adjectives: >-
    old, young, little, big, head, chief, master, ship's, ships, school, town, village, local, royal, space, pirate,
    evil, wicked, good, mad, grumpy, friendly, scary, spooky, wise, brave, black, white, green, red, great, grand,
    first, senior, robot, ghost, zombie, skeleton, vampire, alien, baby, station, ship, galley, pizza, pastry, army,
    dark, bounty, monster, witch, dragon, treasure, castle, talking, sea
  surnames: >-
    baker, cook, butcher, fisher, farmer, gardener, carpenter, barber, tailor, shepherd, porter, king, queen, prince,
    knight, lord, singer, priest, major, child, man, son, butler, baron, count, bard, lady, crow, ma, pa, santa, kid,
    dj, pc, gp, nan, pop, rev
  first_names: cat, earl, duke, angel, dean, ai, spirit, medium, hunter, raven, radio
  unpictured: spider man, iron man, bat man, gingerbread man, hot dog, Mickey Mouse, Santa Maria
  compound_endings: witch, wizard, pirate, robot, keeper
looks:
  one-eyed: one-eyed, one-eye, eyepatch, dead-eye
  peg-leg: peg leg, peg-legged, wooden leg, one-legged
  hook: hook, hook-hand, hook-handed
  spectacled: four-eyes, specs, bespectacled
  red-beard: Redbeard, red-bearded, Gingerbeard
  black-beard: Blackbeard, black-bearded
  grey-beard: Greybeard, Graybeard, Silverbeard
  white-beard: Whitebeard
  blue-beard: Bluebeard
  bearded: bearded, beardy
  moustached: moustache, mustache, moustached
  bald: bald, baldy
  curly: curly
  red-haired: redhead, red-haired
  fair-haired: blond, blonde, blondie, Goldilocks
words:
  lady: "| | Mrs, Ms, Miss, madam, woman, widow, missus, lady of the house, cat lady"
  gentleman: "| Mr, mister, gentleman, man, sir"
  mum: "| | mum, mummy, mom, mommy, mother, mama, mam, mammy, ma, stepmum, stepmom, stepmother, wife"
  dad: "| dad, daddy, father, papa, pa, stepdad, stepfather, husband"
  gran: >-
    | | gran, granny, grannie, grandma, grandmother, grandmama, nan, nana, nanna, nonna, grammy, old lady, old woman,
    great-aunt, old Mrs
  grandpa: >-
    | grandpa, pop, grandad, granddad, grandfather, gramps, grampa, grandpop, pops, nonno, old man, great-uncle, old
    Mr
  aunt: "| | aunt, auntie, aunty, godmother"
  uncle: "| uncle, godfather"
  child: >-
    child, kid, twin, twins | boy, brother, son, nephew, grandson, lad, bro | girl, sister, daughter, niece,
    granddaughter, sis
  cousin: cousin, teenager, teen
  baby: baby, toddler
  neighbour: neighbour, neighbor
  bride: "| | bride"
  groom: "| groom, bridegroom, best man"
  babysitter: babysitter, nanny, au pair, childminder
  baker: baker
  pastry-cook: pastry chef, pastry cook, confectioner, cake maker, chocolatier
  cook: cook, chef, ship's cook | | dinner lady, lunch lady
  butcher: butcher
  grocer: >-
    shopkeeper, grocer, greengrocer, merchant, trader, shop assistant, storekeeper, cashier, stallholder, shop owner
  fishmonger: fishmonger, fisher, angler | fisherman | fisherwoman
  ice-cream-seller: ice cream seller, ice cream vendor | ice cream man | ice cream lady
  florist: florist, flower seller
  gardener: gardener, groundskeeper, groundsman, park keeper, gamekeeper, herbalist, herbologist, botanist, herbology
  farmer: farmer, shepherd, beekeeper
  postman: >-
    postie, mail carrier, postal worker, courier, messenger, delivery driver | postman, mailman, postmaster, delivery
    man, delivery boy | postwoman, postlady, postmistress
  police-officer: >-
    police officer, police, constable, PC, cop, sergeant, Sgt, officer, police chief, traffic warden | policeman |
    policewoman
  guard: >-
    guard, security guard, security officer, security chief, chief of security, head of security, security, watchman,
    night watchman, jailer, warden
  detective: detective, inspector, sleuth
  firefighter: firefighter, fire chief | fireman | firewoman
  doctor: doctor, medic, surgeon, physician, medical officer, GP, paramedic, ship's doctor, sawbones
  dr: Dr, Doc
  nurse: nurse, midwife, healer | | matron
  dentist: dentist
  vet: vet, veterinarian
  chemist: pharmacist, chemist
  scientist: >-
    scientist, science officer, researcher, biologist, xenobiologist, physicist, geologist, inventor, boffin,
    astrobiologist, astrophysicist, mission specialist, lab technician, exobiologist
  mad-scientist: mad scientist, mad professor, mad doctor
  teacher: teacher, tutor, instructor | schoolmaster | schoolmistress
  professor: professor, prof, scholar
  head-teacher: head teacher, headteacher, deputy head, principal, dean | headmaster | headmistress
  pupil: pupil, student, prefect, first-year | schoolboy, head boy | schoolgirl, head girl
  trainee: trainee, intern, recruit, rookie
  librarian: librarian, bookseller, archivist
  caretaker: caretaker, janitor, custodian, porter, gatekeeper, keeper of the keys
  cleaner: >-
    cleaner, window cleaner, street sweeper, chimney sweep, refuse collector, garbage collector | binman, dustman,
    garbage man | cleaning lady, bin lady
  mayor: mayor, councillor | | mayoress
  builder: builder, bricklayer, construction worker, miner, architect
  carpenter: carpenter, joiner, blacksmith, cobbler, shoemaker, shipwright | handyman
  mechanic: mechanic, plumber, electrician, engineer, technician
  driver: driver, bus driver, chauffeur, cabbie
  station-master: station master, conductor, ticket inspector, train driver
  crossing-guard: crossing guard | lollipop man | lollipop lady
  pilot: pilot, aviator, copilot
  hairdresser: hairdresser, barber, stylist
  tailor: tailor, dressmaker, sailmaker | | seamstress
  waiter: >-
    barista, bartender, innkeeper, café owner | waiter, barman, landlord | waitress, barmaid, landlady, tea lady, café
    lady
  butler: steward, servant | butler, valet, footman
  maid: "| | maid, housekeeper, housemaid"
  artist: artist, painter
  musician: musician, guitarist, busker, rock star, minstrel, bard
  singer: singer, pop star, DJ, actor | | diva, actress
  reporter: reporter, journalist, photographer, town crier
  newsagent: newsagent | paperboy | papergirl
  writer: writer, author, poet, scribe, secretary, clerk, receptionist
  banker: >-
    banker, bank manager, boss, CEO, manager, lawyer, accountant, ambassador, diplomat, president, estate agent,
    realtor | businessman | businesswoman
  judge: judge, magistrate
  vicar: vicar, reverend, Rev, priest, pastor, chaplain
  coach: coach, PE teacher, referee, lifeguard, trainer
  footballer: footballer, athlete, goalkeeper, soccer player, jogger, runner
  explorer: explorer, archaeologist, adventurer, tourist, zookeeper, ranger, treasure hunter
  spy: spy, secret agent, stranger
  burglar: burglar, thief, robber, bandit, smuggler
  clown: clown
  magician: magician, conjuror, illusionist
  cowboy: sheriff | cowboy | cowgirl
  superhero: superhero | | superheroine
  milkman: "| milkman, dairyman | milkwoman, milkmaid"
  cheesemonger: cheesemonger, cheesemaker
  jeweller: jeweller, jeweler, goldsmith
  optician: optician, watchmaker, clockmaker
  dancer: dancer | | ballerina
  assistant: assistant, helper, sidekick
  hunter: hunter, slayer, catcher, bounty hunter
  keeper: keeper, tamer, handler, dog walker, dog sitter, dragon trainer, dragon rider
  king: "| king, emperor"
  queen: "| | queen, empress"
  prince: "| prince"
  princess: "| | princess"
  noble: governor | lord, count, baron, duke, earl | lady, countess, baroness, duchess, dame, governor's daughter
  knight: knight, suit of armour
  jester: jester
  viking: viking
  fairy: fairy, pixie, sprite | | fairy godmother
  elf: elf, gnome, dwarf, leprechaun
  angel: angel
  santa: "| Santa Claus, Father Christmas, Santa"
  snowman: snowman
  captain: captain, capt, cap'n, skipper, harbour master
  admiral: admiral, commodore, general
  commander: commander, Cmdr, colonel, major, soldier
  mate: first mate, second mate, mate, first officer, lieutenant, Lt
  sailor: sailor, deckhand, shipmate, rigger, crewman, crew member | seaman
  pirate: >-
    pirate, buccaneer, corsair, privateer, sea dog, one-eyed, one-eye, peg leg, scallywag, old salt, long John,
    hook-hand, swashbuckler, marauder, cutthroat
  pirate-captain: pirate captain | pirate king, Greybeard, Bluebeard, Whitebeard | pirate queen, pirate princess
  redbeard: "| Redbeard, Red Beard"
  blackbeard: "| Blackbeard"
  bosun: bosun, boatswain, bo'sun
  quartermaster: quartermaster, purser, treasurer, treasure keeper
  navigator: navigator, mapmaker, cartographer, sailing master, map reader
  helmsman: coxswain | helmsman | helmswoman
  lookout: lookout, crow's nest, look-out
  gunner: gunner, cannoneer, powder monkey
  cabin-boy: cabin kid, swabbie, swabby, swab | cabin boy, ship's boy | cabin girl
  stowaway: stowaway, castaway, prisoner
  mermaid: "| | mermaid, siren"
  astronaut: astronaut, cosmonaut | spaceman | spacewoman
  cadet: cadet, ensign
  radio-operator: >-
    radio operator, communications officer, comms officer, comms, programmer, hacker, mission control, communications,
    radio, signaller
  astronomer: astronomer, stargazer, astrologer, astronomy
  robot: robot, android, droid, cyborg, bot, robo, computer, AI, hologram
  alien: alien, Martian, extraterrestrial, little green man
  wizard: >-
    mage, archmage, necromancer, spell master, spellcaster, dark lord, wandmaker, enchanter | wizard, sorcerer,
    warlock, druid, Merlin | sorceress, enchantress
  witch: "| | witch, hag"
  apprentice: apprentice, sorcerer's apprentice, wizard's apprentice, young wizard | | young witch, apprentice witch
  alchemist: >-
    alchemist, apothecary, potion maker, potions teacher, potions professor, potions, potion | potions master |
    potions mistress
  fortune-teller: fortune teller, seer, oracle, medium, divination
  magic-coach: flying teacher, flying instructor, broom instructor
  vampire: vampire | Dracula | vampiress
  ghost: ghost, phantom, spook, spectre, specter, poltergeist, spirit, banshee
  skeleton: skeleton, skelly, skull
  werewolf: werewolf, wolfman
  mummy: the mummy, Egyptian mummy
  pumpkin: pumpkin, jack-o'-lantern, pumpkin head, pumpkin king
  zombie: zombie, ghoul
  monster: monster, Frankenstein, bogeyman, boogeyman, bogey man
  goblin: goblin, troll, ogre, gremlin, imp, orc, gargoyle, giant, cyclops
  devil: devil, demon
  reaper: grim reaper, reaper
  scarecrow: scarecrow
  gravedigger: gravedigger, undertaker
  trick-or-treater: trick-or-treater
  headless-rider: headless horseman, headless rider
  invisible-man: invisible man, invisible woman
  raven: raven, crow
  unicorn: unicorn
  spider: spider
  octopus: octopus, kraken, squid, sea monster
  rat: rat, mouse
  cat: cat, kitten, black cat, ship's cat
  dog: dog, puppy, hound
  parrot: parrot
  monkey: monkey, chimp
  owl: owl
  dragon: dragon
  frog: frog, toad
  bat: bat, vampire bat
