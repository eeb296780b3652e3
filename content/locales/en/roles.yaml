# How a suspect's name tells a role: docs/characters.md explains each key. Words are for anybody | a man | a woman.
grammar:
  head: last
  owner: '(\w+)''s\b'
  articles: the, a, an, our, my
  adjectives: >-
    old, young, little, big, head, chief, master, ship's, ships, school, town, village, local, royal, space, pirate,
    evil, wicked, good, mad, grumpy, friendly, scary, spooky, wise, brave, black, white, green, red, great, grand,
    first, senior, robot, ghost, zombie, skeleton, vampire, alien, baby, station, castle, talking, sea
  surnames: >-
    baker, cook, butcher, fisher, farmer, gardener, carpenter, barber, tailor, shepherd, porter, king, queen, prince,
    knight, lord, judge, singer, priest, dean, major, warden, steward, ranger, child, man, son, mate, butler, driver,
    miner, painter, baron, count, bard, frog, owl, dragon, pumpkin, bat, monkey, parrot, ma, pa, santa
  first_names: cat, earl, duke, angel, dean, ai, kid, gunner, dj, pc, gp, nan, spirit, medium
  unpictured: spider man, iron man, bat man, gingerbread man, invisible man, headless man, hot dog
  compound_endings: witch, wizard, pirate, robot
words:
  lady: "| | Mrs, Ms, Miss, madam, woman, widow, missus"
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
  farmer: farmer, shepherd
  postman: >-
    postie, mail carrier, postal worker, courier, messenger, delivery driver | postman, mailman, postmaster |
    postwoman, postlady, postmistress
  police-officer: >-
    police officer, police, constable, PC, cop, sergeant, Sgt, officer, police chief, traffic warden | policeman |
    policewoman
  guard: >-
    guard, security guard, security officer, security chief, chief of security, head of security, security, watchman,
    night watchman, jailer, warden
  detective: detective, inspector, sleuth
  firefighter: firefighter, fire chief | fireman | firewoman
  doctor: doctor, medic, surgeon, physician, medical officer, GP, paramedic, ship's doctor
  dr: Dr, Doc
  nurse: nurse, midwife, healer | | matron
  dentist: dentist
  vet: vet, veterinarian
  chemist: pharmacist, chemist
  scientist: scientist, science officer, researcher, biologist, xenobiologist, physicist, geologist, inventor, boffin
  mad-scientist: mad scientist, mad professor, mad doctor
  teacher: teacher, tutor, instructor | schoolmaster | schoolmistress
  professor: professor, prof, scholar
  head-teacher: head teacher, headteacher, deputy head, principal, dean | headmaster | headmistress
  pupil: pupil, student, prefect, first-year | schoolboy, head boy | schoolgirl, head girl
  trainee: trainee, intern, recruit, rookie
  librarian: librarian, bookseller, archivist
  caretaker: caretaker, janitor, custodian, porter, gatekeeper
  cleaner: cleaner, window cleaner, street sweeper, chimney sweep | binman, dustman | cleaning lady
  mayor: mayor, councillor | | mayoress
  builder: builder, bricklayer, construction worker, miner, architect
  carpenter: carpenter, joiner, blacksmith, cobbler, shoemaker, shipwright | handyman
  mechanic: mechanic, plumber, electrician, engineer, technician
  driver: driver, bus driver, chauffeur, cabbie
  station-master: station master, ticket inspector, train driver
  crossing-guard: crossing guard | lollipop man | lollipop lady
  pilot: pilot, aviator
  hairdresser: hairdresser, barber, stylist
  tailor: tailor, dressmaker, sailmaker | | seamstress
  waiter: barista, bartender, innkeeper, café owner | waiter, barman, landlord | waitress, barmaid, landlady
  butler: steward, servant | butler, valet, footman
  maid: "| | maid, housekeeper, housemaid"
  artist: artist, painter
  musician: musician, guitarist, busker, rock star, minstrel, bard
  singer: singer, pop star, DJ | | diva
  reporter: reporter, journalist, photographer
  newsagent: newsagent | paperboy | papergirl
  writer: writer, author, poet, scribe, secretary, clerk
  banker: >-
    banker, bank manager, boss, CEO, manager, lawyer, accountant, ambassador, diplomat, president | businessman |
    businesswoman
  judge: judge, magistrate
  vicar: vicar, reverend, Rev, priest, pastor, chaplain
  coach: coach, PE teacher, referee, lifeguard, trainer
  footballer: footballer, athlete, goalkeeper, soccer player
  explorer: explorer, archaeologist, adventurer, tourist, zookeeper, ranger, treasure hunter
  spy: spy, secret agent, stranger
  burglar: burglar, thief, robber, bandit, smuggler
  clown: clown
  magician: magician, conjuror, illusionist
  cowboy: sheriff | cowboy | cowgirl
  superhero: superhero | | superheroine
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
  sailor: sailor, deckhand, shipmate | seaman
  pirate: pirate, buccaneer, corsair, privateer, sea dog, one-eyed, one-eye, peg leg, scallywag
  pirate-captain: pirate captain | pirate king | pirate queen
  redbeard: "| Redbeard, Red Beard"
  blackbeard: "| Blackbeard"
  bosun: bosun, boatswain, bo'sun
  quartermaster: quartermaster, purser, treasurer
  navigator: navigator, mapmaker, cartographer
  helmsman: coxswain | helmsman | helmswoman
  lookout: lookout
  gunner: gunner, cannoneer, powder monkey
  cabin-boy: cabin kid, swabbie | cabin boy, ship's boy | cabin girl
  stowaway: stowaway, castaway, prisoner
  mermaid: "| | mermaid, siren"
  astronaut: astronaut, cosmonaut | spaceman | spacewoman
  cadet: cadet, ensign
  radio-operator: radio operator, communications officer, comms officer, comms, programmer, hacker, mission control
  astronomer: astronomer, stargazer, astrologer, astronomy
  robot: robot, android, droid, cyborg, bot, robo, computer, AI
  alien: alien, Martian, extraterrestrial, little green man
  wizard: mage, archmage | wizard, sorcerer, warlock, druid, Merlin | sorceress, enchantress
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
  monster: monster, Frankenstein, bogeyman
  goblin: goblin, troll, ogre, gremlin, imp, orc, gargoyle
  devil: devil, demon
  reaper: grim reaper, reaper
  scarecrow: scarecrow
  gravedigger: gravedigger, undertaker
  trick-or-treater: trick-or-treater
  cat: cat, kitten, black cat, ship's cat
  dog: dog, puppy, hound
  parrot: parrot
  monkey: monkey, chimp
  owl: owl
  dragon: dragon
  frog: frog, toad
  bat: bat, vampire bat
