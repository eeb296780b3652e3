# What this world's drawings are called: docs/pictures.md explains each key.
signs: town, village, mayor, postman, baker, butcher, librarian, vicar, firefighter
alone: "cart, sign, station, tower, theater, baton"
rewrites:
  - '^(?:town|village|city|local|public|police) ->'
rooms:
  bakery: {name: Bakery, phrase: in the Bakery, anywhere: "Bakery, baker's, bakehouse, patisserie", also: "baker, cake shop, bread shop, baker's shop, bake shop, pastry shop, donut shop"}
  post-office: {name: Post Office, phrase: in the Post Office, anywhere: "Post Office", also: "post"}
  butchers: {name: Butcher's, phrase: at the Butcher's, anywhere: "Butcher's, butcher's shop, butcher shop, butchery", also: "butcher, deli"}
  florists: {name: Florist's, phrase: at the Florist's, anywhere: "Florist's, flower shop, florist", also: "garden centre, garden center"}
  hairdressers: {name: Hairdresser's, phrase: at the Hairdresser's, anywhere: "Hairdresser's, hair salon, barber's, barber shop, hairdresser", also: "barber, salon, beauty salon, beauty parlour"}
  pharmacy: {name: Pharmacy, phrase: in the Pharmacy, anywhere: "Pharmacy, chemist's, drugstore", also: "chemist"}
  ice-cream-parlour: {name: Ice Cream Parlour, phrase: in the Ice Cream Parlour, anywhere: "Ice Cream Parlour, ice cream parlor, ice cream shop, gelateria", also: "ice cream stand, ice cream van"}
  bookshop: {name: Bookshop, phrase: in the Bookshop, anywhere: "Bookshop, bookstore"}
  toy-shop: {name: Toy Shop, phrase: in the Toy Shop, anywhere: "Toy Shop, toy store"}
  sweet-shop: {name: Sweet Shop, phrase: in the Sweet Shop, anywhere: "Sweet Shop, candy store, candy shop", also: "chocolate shop"}
  pizzeria: {name: Pizzeria, phrase: in the Pizzeria, anywhere: "Pizzeria, pizza place, pizza parlour, pizza parlor", also: "pizza shop, pizza restaurant"}
  greengrocers: {name: Greengrocer's, phrase: at the Greengrocer's, anywhere: "Greengrocer's, greengrocer, fruit shop", also: "farm shop, grocer"}
  chip-shop: {name: Chip Shop, phrase: at the Chip Shop, anywhere: "Chip Shop, fish and chip shop", also: "chippy, fish and chips"}
  town-pool: {name: Town Pool, phrase: at the Town Pool, anywhere: "Town Pool"}
  fish-shop: {name: Fishmonger's, phrase: at the Fishmonger's, anywhere: "Fishmonger's, fishmonger, fish shop", also: "fish market"}
  vets: {name: Vet's, phrase: at the Vet's, anywhere: "Vet's, vet, pet shop, pet store", also: "animal shelter, vet clinic, veterinary clinic, vet's surgery, animal hospital, vet's office"}
  pub: {name: Pub, phrase: in the Pub, also: "inn, tavern, arms, Red Lion, brewery"}
  fire-station: {name: Fire Station, phrase: at the Fire Station, anywhere: "Fire Station, firehouse, fire department", also: "fire hall"}
  police-station: {name: Police Station, phrase: at the Police Station, anywhere: "Police Station, police department", also: "police, sheriff's office, jail"}
  train-station: {name: Railway Station, phrase: at the Railway Station, anywhere: "Railway Station, train station", also: "station, railroad station, railway, platform"}
  hospital: {name: Hospital, phrase: in the Hospital, also: "clinic, health centre, medical centre"}
  school-house: {name: School, phrase: at the School, also: "schoolhouse, college, academy, kindergarten, nursery, preschool, elementary"}
  bank: {name: Bank, phrase: at the Bank}
  town-square: {name: Town Square, phrase: in the Town Square, anywhere: "Town Square, village square", also: "square, fountain, plaza, town centre, downtown, town center"}
  petrol-station: {name: Petrol Station, phrase: at the Petrol Station, anywhere: "Petrol Station, gas station, filling station, service station"}
  bus-stop: {name: Bus Stop, phrase: at the Bus Stop, anywhere: "Bus Stop, bus station, bus shelter", also: "bus depot"}
  river-bridge: {name: Bridge, phrase: on the Bridge, also: "river, canal, riverbank, riverside, footbridge, creek"}
  hotel: {name: Hotel, phrase: in the Hotel, also: "motel, bed and breakfast"}
  zoo: {name: Zoo, phrase: at the Zoo, anywhere: "Zoo", also: "safari park, wildlife park"}
  skate-park: {name: Skate Park, phrase: at the Skate Park, anywhere: "Skate Park"}
  stadium: {name: Stadium, phrase: at the Stadium, also: "football ground, arena"}
  clock-tower: {name: Clock Tower, phrase: in the Clock Tower, also: "tower, bell tower"}
  windmill: {name: Windmill, phrase: in the Windmill, anywhere: "Windmill", also: "mill"}
  lighthouse: {name: Lighthouse, phrase: in the Lighthouse, anywhere: "Lighthouse"}
  factory: {name: Factory, phrase: in the Factory, anywhere: "Factory"}
  funfair: {name: Funfair, phrase: at the Funfair, anywhere: "Funfair, fairground, amusement park, Ferris wheel, theme park", also: "fair, carnival"}
  town-library: {name: Library, phrase: in the Library}
  theatre: {name: Theatre, phrase: at the Theatre, also: "theater, playhouse, opera house"}
  dentists: {name: Dentist's, phrase: at the Dentist's, anywhere: "Dentist's, dentist", also: "dental surgery, dental clinic, dentist's office"}
  cheese-shop: {name: Cheese Shop, phrase: in the Cheese Shop, anywhere: "Cheese Shop", also: "dairy"}
  newsagents: {name: Newsagent's, phrase: at the Newsagent's, anywhere: "Newsagent's, newsagent", also: "newsstand, kiosk, paper shop"}
  recycling-centre: {name: Recycling Centre, phrase: at the Recycling Centre, anywhere: "Recycling Centre, recycling center", also: "dump, tip, junkyard"}
  car-wash: {name: Car Wash, phrase: at the Car Wash, anywhere: "Car Wash"}
  town-church: {name: Church, phrase: in the Church}
  mayors-hall: {name: Town Hall, phrase: at the Town Hall, also: "village hall, community centre, community center, city hall"}
  town-park: {name: Park, phrase: in the Park, also: "recreation ground, common, green"}
  town-playground: {name: Playground, phrase: in the Playground}
  town-street: {name: Street, phrase: in the Street}
  town-cafe: {name: Café, phrase: in the Café, also: "diner, tea room"}
  town-restaurant: {name: Restaurant, phrase: in the Restaurant}
  town-museum: {name: Museum, phrase: in the Museum}
  town-cinema: {name: Cinema, phrase: in the Cinema, also: "movie theater, movie theatre"}
  town-supermarket: {name: Shop, phrase: in the Shop, also: "Tesco, Walmart, Co-op, corner shop, general store, mall, shopping centre, grocery store, hardware store"}
  market-square: {name: Market, phrase: at the Market, also: "market square"}
objects:
  baguette: {name: Baguette, phrase: with the Baguette, anywhere: "French stick", also: "bread, loaf"}
  croissant: {name: Croissant, phrase: with the Croissant, anywhere: "Croissant"}
  bicycle: {name: Bicycle, phrase: with the Bicycle, anywhere: "Bicycle, bike"}
  shopping-trolley: {name: Shopping Trolley, phrase: with the Shopping Trolley, anywhere: "Shopping Trolley, shopping cart, supermarket trolley", also: "trolley, cart"}
  postbox: {name: Postbox, phrase: with the Postbox, anywhere: "Postbox, post box, mailbox, letter box, pillar box"}
  parcel: {name: Parcel, phrase: with the Parcel, also: "package, cardboard box"}
  street-lamp: {name: Street Lamp, phrase: with the Street Lamp, anywhere: "Street Lamp, lamp post, streetlight"}
  road-sign: {name: Stop Sign, phrase: with the Stop Sign, anywhere: "Stop Sign, road sign", also: "traffic sign, street sign, sign, lollipop sign, lollipop stick, signpost"}
  traffic-light: {name: Traffic Light, phrase: with the Traffic Light, anywhere: "Traffic Light, stoplight"}
  dustbin: {name: Dustbin, phrase: with the Dustbin, anywhere: "Dustbin, trash can, garbage can, rubbish bin", also: "bin, wheelie bin, bin lid, dustbin lid"}
  fire-hydrant: {name: Fire Hydrant, phrase: with the Fire Hydrant, anywhere: "Fire Hydrant, hydrant"}
  bouquet: {name: Bouquet, phrase: with the Bouquet, anywhere: "Bouquet, bunch of flowers", also: "flowers"}
  scooter: {name: Scooter, phrase: with the Scooter, anywhere: "kick scooter, e-scooter"}
  park-bench: {name: Park Bench, phrase: with the Park Bench, anywhere: "Park Bench", also: "bench"}
  mayors-chain: {name: Mayor's Chain, phrase: with the Mayor's Chain, anywhere: "Mayor's Chain, chain of office, mayoral chain"}
  ice-cream: {name: Ice Cream, phrase: with the Ice Cream, also: "ice cream cone"}
  bell: {name: Bell, phrase: with the Bell, anywhere: "church bell, handbell", also: "school bell"}
  shopping-bag: {name: Shopping Bag, phrase: with the Shopping Bag, anywhere: "Shopping Bag, grocery bag", also: "groceries, shopping"}
  megaphone: {name: Megaphone, phrase: with the Megaphone, anywhere: "Megaphone, loudhailer, bullhorn"}
  mail-bag: {name: Mailbag, phrase: with the Mailbag, anywhere: "Mailbag, postbag", also: "mail sack, postman's bag, satchel"}
  truncheon: {name: Truncheon, phrase: with the Truncheon, anywhere: "Truncheon, police baton", also: "baton, nightstick"}
  parking-meter: {name: Parking Meter, phrase: with the Parking Meter, anywhere: "Parking Meter"}
  town-umbrella: {name: Umbrella, phrase: with the Umbrella}
  farm-tractor: {name: Tractor, phrase: with the Tractor}
  hand-saw: {name: Saw, phrase: with the Saw, also: "handsaw"}
  maypole: {name: Maypole, phrase: with the Maypole, anywhere: "Maypole", also: "may pole"}
others:
  hose: fire hose
  rubber-stamp: library stamp, date stamp
  sports-field: cricket ground, cricket pitch, ball park
  swimming-pool: leisure centre, lido
  nurses-room: doctor's surgery, doctor's office, surgery, doctor
