drawings:
  bakery: Just follow your nose.
  post-office: Six counters. One is open.
  butchers: Every dog in town knows the way.
  florists: The bees are regulars.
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
  fish-shop: The cats queue from seven.
  vets: The only queue with wagging tails.
  pub: Same quiz, same team, same argument.
  fire-station: Nobody ever takes the stairs.
  police-station: "Lost property: eleven left gloves."
  train-station: The 8.15 is expected on Thursday.
  hospital: Follow the blue line. No, the other blue.
  school-house: "Best subject: playtime."
  bank: Even the pen is on a lead.
  town-square: The pigeons are in charge.
  petrol-station: The cap is always on the other side.
  bus-stop: Nothing for an hour, then three at once.
  river-bridge: Ducks have right of way.
  hotel: Home of the world's smallest soap.
  zoo: The animals come to watch the people.
  skate-park: “I meant to do that.”
  stadium: One referee, and a thousand more watching.
  clock-tower: Exactly right, twice a day.
  windmill: One good turn after another.
  lighthouse: The town's biggest night light.
  factory: Clank, hiss, ping. Nobody knows what it makes.
  funfair: Just one more go. The ninth.
  town-library: Even the sneezes whisper.
  theatre: The prompter gets the most lines.
  dentists: Open wide. Now, how was your holiday?
  cheese-shop: No need for a signpost.
  newsagents: You hear the news before it's printed.
  recycling-centre: Take one chair, come home with two.
  car-wash: Close the windows. Too late.
  baguette: The end never makes it home.
  croissant: One bite, a thousand crumbs.
  bicycle: Somehow it's uphill both ways.
  shopping-trolley: Three wheels agree. The fourth has plans.
  postbox: Postcards for breakfast, every day.
  parcel: The cat is waiting for the box.
  street-lamp: Where the dogs read their news.
  road-sign: Not much of a conversation.
  traffic-light: Always red when you're late.
  dustbin: The foxes' favourite restaurant.
  fire-hydrant: A fountain, waiting for its big day.
  bouquet: One bee included.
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
  town-hall: To get a form, fill in a form.
  church: The back row fills up first.
  park: Keep off the grass. Tell that to the ducks.
  market: Three leeks, two hours of chat.

roles:
  mayor: Never leaves home without ribbon scissors.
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
  - Third prize in the raffle.
  - The talk of the whole street.
  - Star of six jumble sales.
  - As seen in the local paper.
  - Next door has nothing like it.
  - Approved by the council, after nine meetings.
  - Inspected daily by a pigeon.
  - You never know when you'll need that.
  - Highly commended at the summer fair.
  - The town museum is interested.

rooms:
  - World famous, locally.
  - You always bump into someone here.
  - On the town's only postcard.
  - The cat thinks it owns the place.
  - Five minutes from everywhere.
  - The opening speech is nearly over.
  - A king nearly stopped here once.
  - The bunting is still up from last year.
  - Highly rated by pigeons.
  - Just past the roadworks.
  - You can't miss it. People do.
  - Saying goodbye here takes an hour.
  - The band rehearses here. Sorry.
  - Stop two on the town tour. Of two.
  - Even the snails stop for a chat.
  - "Today's big topic: the weather."
