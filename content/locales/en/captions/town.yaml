drawings:
  bakery: Just follow your nose.
  post-office: Six counters. One is open.
  butchers: A little over. Is that all right?
  florists: Even the pavement smells nice.
  hairdressers: Ten minutes' trim, an hour's news.
  pharmacy: They can read any handwriting here.
  ice-cream-parlour: Forty flavours. “Vanilla, please.”
  bookshop: Pop in for a minute, leave at dusk.
  toy-shop: The grown-ups are “only looking”.
  sweet-shop: Nose prints all along the window.
  pizzeria: The pineapple debate continues.
  greengrocers: Never take the bottom orange.
  chip-shop: Salt, vinegar and all the gossip.
  town-pool: No running, no diving, no alibis.
  fish-shop: You can find it with your eyes shut.
  vets: The only queue with wagging tails.
  pub: Same quiz, same team, same argument.
  fire-station: Nobody ever takes the stairs.
  police-station: "Lost property: eleven left gloves."
  train-station: The 8.15 is expected on Thursday.
  hospital: Follow the blue line. No, the other blue.
  school-house: "Best subject: playtime."
  bank: Even the pen is on a lead.
  town-square: All roads lead here. So does the gossip.
  petrol-station: The cap is always on the other side.
  bus-stop: Nothing for an hour, then three at once.
  river-bridge: Ducks have right of way.
  hotel: Home of the world's smallest soap.
  zoo: The animals come to watch the people.
  skate-park: “I meant to do that.”
  stadium: One referee, and a thousand more watching.
  clock-tower: Exactly right, twice a day.
  windmill: One good turn after another.
  lighthouse: The biggest night light for miles.
  factory: Clank, hiss, ping. Nobody knows what it makes.
  funfair: Just one more go. The ninth.
  town-library: Even the sneezes whisper.
  theatre: The prompter gets the most lines.
  dentists: Open wide. Now, how was your holiday?
  cheese-shop: The smell needs no signpost.
  newsagents: You hear the news before it's printed.
  recycling-centre: Take one chair, come home with two.
  car-wash: Close the windows. Too late.
  baguette: The end never makes it home.
  croissant: One bite, a thousand crumbs.
  bicycle: Somehow it's uphill both ways.
  shopping-trolley: Three wheels agree. The fourth has plans.
  postbox: Postcards for breakfast, every day.
  parcel: Always comes while you're out.
  street-lamp: Works nights, standing up.
  road-sign: Not much of a conversation.
  traffic-light: Always red when you're late.
  dustbin: Goes out once a week.
  fire-hydrant: A fountain, waiting for its big day.
  bouquet: Ten out of ten, says the nose.
  scooter: One leg does all the work.
  park-bench: Wet paint. Oh. Too late.
  mayors-chain: You can hear the speech coming.
  ice-cream: A race against the sun.
  bell: Only one note, but what a note.
  shopping-bag: Everything but the thing on the list.
  megaphone: For a quiet word with the whole street.
  mail-bag: Two hundred times “Wish you were here”.
  truncheon: Mostly used for rolling pastry.
  parking-meter: The fastest minutes in town.
  mayors-hall: To get a form, fill in a form.
  town-church: The back row fills up first.
  town-park: Keep off the grass. Unless it's sunny.
  town-playground: The parents want a go on the slide.
  town-street: Every curtain twitches as you pass.
  town-cafe: The news is fresher than the cake.
  town-restaurant: The waiter hears everything.
  town-museum: Home of our oldest resident.
  town-cinema: Someone tall always sits in front.
  town-supermarket: They've moved the eggs again.
  market-square: The loudest stall sells the most.
  town-umbrella: Left on the bus three times this year.
  farm-tractor: The slowest getaway in town.
  hand-saw: Does everything by halves.
  maypole: Hard to hide under a coat.

roles:
  mayor: Will declare anything open.
  baker: Says good morning to the moon.
  postman: Knows every dog by its bark.
  police-officer: Stops the traffic for ducklings.
  firefighter: Has rescued the same cat nine times.
  teacher: Can hear chewing gum at fifty paces.
  doctor: Has handwriting that nobody has cracked.
  vicar: Says “and finally” four times.
  butcher: Is every dog's hero.
  florist: Wishes every tulip good night.
  hairdresser: Can't pass a hedge without a snip.
  librarian: Sorts the spices by author.
  farmer: Wakes the cockerel up.
  grocer: Builds pyramids before breakfast.
  gran: Thinks you should take a coat.
  grandpa: Has a story about that.
  neighbour: Mows the lawn with a ruler.

suspects:
  - Says hello to everyone. It takes all day.
  - Came second in the jam contest. Twice.
  - Plays the triangle in the town band.
  - Knows every cat in the street.
  - Has a short cut. It's longer.
  - Always knows when it's bin day.
  - Was once in the local paper. Has copies.
  - Is training a champion sunflower.
  - Waves at trains.
  - Never steps on the cracks.
  - Can smell rain two days off.
  - Has named all the pigeons.

weapons:
  - Evidence. Please don't borrow.
  - The whole street has a theory about this.
  - Listed in the police report, in triplicate.
  - The local paper wants a photo.
  - The neighbours saw nothing, in great detail.
  - The council will discuss this on Tuesday.
  - To be examined straight after lunch.
  - Owner, please call at the police station.
  - Not for the raffle until the case is closed.
  - Our constable has drawn it. Roughly.

rooms:
  - World famous, locally.
  - Nothing to see here. Everyone has come to look.
  - Ringed in red on the constable's map.
  - To be searched, once the form is signed.
  - Ask anyone the way. Get three answers.
  - Witnesses, one at a time, please.
  - The local reporter is on the way.
  - Detectives, please say good morning.
  - The police tape didn't quite go round.
  - Rumours get here before you do.
  - You can't miss it. People do.
  - Please leave any clues as you find them.
  - No parking for detectives either.
  - Next stop on the detective's round.
  - Snooping allowed from nine to five.
  - Worth a second look, says the gossip.
