# What is known of the nouns that users type, for own_words.yaml and mentions.yaml. Patterns are regular expressions.

# Each article, with the gender that it shows: m, f, n or none.
articles: {"(?:the|an?) ": ""}
head: '(\w+)(?: of .*)?\W*$'  # finds the noun among the words that qualify it
compounds: false  # whether a noun that ends in a known one is like it
# By gender: common nouns, and then endings, which serve only for a kit's `words`. The longest that fits counts.
words:
  n: >-
    abbey academy airlock airport aisle alehouse alley allotment altar annex annexe antenna apartment apothecary arboretum arcade archive
    area arena armory armoury array arsenal asteroid astroturf asylum atoll atrium attic auditorium aviary bakehouse bakery balcony ballroom
    bank bar barbecue barn barracks bars base basement bath bathroom baths bathtub battlements bay bayou beach bed bedchamber bedroom bedsit
    belfry belt bench berth bilge biodome biosphere bistro blacktop bleachers block boardroom boardwalk boat boathouse boatyard bog boneyard
    bonfire bookshop bookstore boot booth border bow bowsprit brasserie breezeway brewery bridge brig buffet bullpen bungalow bunkhouse
    bunks bus bush butchery cabin cafeteria café camp camper campfire campground campsite canal cannons canteen cantina capsule car caravan
    carnival carport castle catacombs cathedral cave cavern cell cellar cemetery center centre chairlift chalet chamber chapel chateau
    chemist chippy church churchyard chute cinema circle circus class classroom cliff clinic cloakroom cloister closet club clubhouse
    cockpit college colony common compactor concierge conservatory conversion cookhouse cooler coop copier copse core corner cornfield
    corridor cottage couch counter court courthouse courtyard cove cowshed crater creche creek crypt cubbies cubicle cupboard cupola dairy
    deck decking deli den dentist department depot desk desks diner dinette disco dock doghouse dome door doorstep dorm dormitory drawbridge
    drive driveway drugstore duct dump dunes dungeon eaves elevator engine ensuite entrance entry entryway factory fair fairground farm
    farmhouse farmyard ferry field figurehead firehouse fireplace fireside fishmonger fishpond flat floor florist footbridge forecastle
    forecourt foredeck forest fort fortress fountain foyer frame frigate funfair funhouse galleon gallery galley gangplank gangway gaol
    garage garden garret garrison gate gatehouse gazebo gelateria generator gents glade glasshouse glen grave graveyard green greengrocer
    greenhouse grocer grotto ground grounds grove gym gymnasium habitat hairdresser hall hallway hammock hangar harbor harbour hatch
    hatchery hayloft headquarters heap hedge helm henhouse hideout hill hive hold holodeck hologram holosuite homeroom hospital hotel
    hothouse house hut hyperdrive infirmary inglenook inn island isle islet jacuzzi jail jetty jungle junkyard keep kiosk kitchen
    kitchenette kitchens lab laboratory labyrinth ladies lagoon lair lake lakeside lanai landing lane larder launch launderette laundromat
    laundry lavatory lawn library lido lifeboat lift lighthouse line lobby loch lock locker lockers lodge loft loo lookout lot lounge
    machine magazine mainmast mall manor mansion marina market marketplace marquee marsh mast masthead mausoleum maze meadow medbay
    menagerie mess mezzanine mill mine moat module moon morgue motel mothership motorhome mountain movies mudroom museum nave neighborhood
    neighbourhood nest newsagent newsroom newsstand nook nursery observatory ocean office orangery orchard orlop oubliette outbuilding
    outhouse oven owlery pad paddock palace panels pantry park parlor parlour passage passageway patch path patio patisserie pavement
    pavilion pegs pen pergola pharmacy photocopier pier pigeonholes pigsty piste pit pitch pizzeria place planet plank plant platform
    playground playhouse playroom plaza plot pod point police polytunnel pond pool pools porch port portacabin portal portaloo portrait
    potty precinct printer prison privy promenade property prow pub pyramid quad quadrangle quarterdeck quarters quay queue rack radar radio
    railway rainforest ramp ramparts reactor reef refectory resort restaurant restroom rigging ring rink river riverbank riverside road rock
    rockery roof rooftop room ruins run sails salon saloon sandbank sandbox sandpit sands sarcophagus scarecrow school schoolhouse
    schoolroom schooner scriptorium scullery sea seafront seashore seaside section servery shack shaft shed shelter shield ship shipwreck
    shop shore shower showroom shrubbery shuttle sickbay sidewalk simulation simulator site slide slope slopes snug sofa solarium spa
    spaceport spacewalk spot square stable stadium stage staircase stairs stairway stairwell stall stand star stateroom station steakhouse
    step steps stern stockade stockroom stoop stop store storeroom stores stream street structure studio study suite summerhouse supermarket
    surface surgery swamp swing swings table takeaway taproom tarmac tavern taverna teleporter teller temple tent terrace theater theatre
    thrusters tip toilet tomb topmast tower town track trail trailer train trampoline transporter trash trattoria treasury tree treehouse
    tub tunnel turbolift turret undercroft unit university utility van vault vent veranda verandah vestibule vestry vet villa village
    volcano walkway ward wardrobe wardroom warehouse washroom watchtower waterfall waters well wharf wheel wheelhouse whirlpool windmill
    winery wing wood woodland woods woodshed workbench workroom workshop workspace workstation wreck yard yurt zone zoo
endings: {}
# For being at a place and for going there, with the nouns that take them. The first is the usual one.
prepositions:
  in, into: ""
  on, onto: >-
    island isle planet moon deck floor level roof rooftop patio terrace balcony landing lawn porch beach stairs staircase bridge
    roundabout driveway drive pavement sidewalk doorstep decking veranda verandah mezzanine couch swing slide jetty quay gangplank
    quarterdeck foredeck drawbridge footbridge battlements cliff moor steps allotment promenade boardwalk bed islet asteroid street avenue
    farm pitch court stage pier platform bus train boat ship ferry mountain hill common green road track path sofa trampoline
  at, to: >-
    stop station site location spot stall school airport market supermarket zoo harbour port dock seaside club gym
    pub inn tavern bar café cafe restaurant diner takeaway chippy shop bakery bank hotel museum mall disco funfair arcade lido rink
    campsite camp marina lake pool pond well fountain door theater harbor centre center cinema theatre stadium fair circus university college work home gate counter desk table reception crossroads
# Each is `pattern -> replacement`; the first that matches all of the words counts.
plurals:
  - '(.*)(p)erson -> \1\2eople'
  - '(.*child) -> \1ren'
  - '(.*(?<!hu)m)an -> \1en'
  - '(.*(?:el|thie|wol|dwar)|.*kni)(?:f|fe) -> \1ves'
  - '(.*hero) -> \1es'
  - '(\w+)( of .+) -> \1s\2'
  - '(.*[^aeiou])y -> \1ies'
  - '(.*(?:s|x|z|ch|sh)) -> \1es'
  - '(.+) -> \1s'
# Guesses, each kept only if `plurals` leads back.
singulars:
  - '(.*)(p)eople -> \1\2erson'
  - '(.*child)ren -> \1'
  - '(.*m)en -> \1an'
  - '(.*(?:el|thie|wol|dwar))ves -> \1f'
  - '(.*(?:zomb|cook|mov|pix|hood))ies -> \1ie'
  - '(.+)ies -> \1y'
  - '(.*(?:ss|x|ch|sh|hero))es -> \1'
  - '(\w+)s( of .+) -> \1\2'
  - '(.+)s -> \1'
