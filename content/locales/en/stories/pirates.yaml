premises:
  - thing: the treasure map
    title: X Marked the Spot
    opening: After seven years at sea, Treasure Island is in sight. Admiral Barnacle reached into his hat for the map, and pulled out a laundry list. The crew has already dug up two beaches looking for "three vests".
    ending: The map is back, and X is just where it ought to be. Shovels out, shipmates, and equal shares for all!
  - thing: the ship's dinner bell
    picture: 🔔
    title: No Bell, No Dinner
    opening: Somebody has taken the dinner bell, and by pirate law nobody eats until it rings. The crew's stomachs are rumbling so loudly that two ships have surrendered.
    ending: The bell rings, and the whole crew charges below. It is fish again, and nobody minds.
  - thing: the key to the treasure chest
    title: The Chest That Would Not Open
    opening: The treasure is aboard at last, and it is to be shared out at sunset. But the key has gone. Sailor Brine has tried a crowbar, a cannon and asking nicely.
    ending: The key turns and the lid creaks open. It is all gold, and under the gold it is all chocolate.
  - thing: the golden compass
    title: Round and Round
    opening: Somebody has made off with the golden compass, and the ship has been sailing in circles since Tuesday. We keep passing the same seagull.
    ending: The needle swings north, and the ship sails straight at last. The seagull comes too.
  - thing: the book of sea shanties
    picture: 📖
    title: Yo Ho What?
    opening: No pirate can haul a rope without a song, and the book of shanties has been stolen. The crew gets as far as "Yo ho", and then just stands there. The anchor is still halfway up.
    ending: The book is opened, and the next word turns out to be "ho". Up comes the anchor!
openings-theft:
  - All hands on deck! Some bilge rat has made off with {thing}, and there is no land for a hundred miles. Stealing is all very well, but not from shipmates.
  - The lookout swears that he watched {thing} all night, with his good eye. At dawn it turned out that the patch was on the wrong side. Shiver our timbers, we've been robbed!
  - We sailed through three storms and one very cross octopus to get {thing}. Now there is only a wet footprint, and the ship's cat is refusing to talk.
  - "Ship's log, Tuesday. Wind: fair. Biscuits: hard. Somebody has plundered {thing}. Nobody goes ashore until the thief is found, and the plank has been freshly polished."
openings-deed:
  - No boat has left the ship, so the scoundrel is still aboard. Every pirate swears to be honest, which is suspicious in itself.
  - The anchor is down, and down it stays until somebody owns up. Even the sharks have come to listen.
cleared-suspect:
  - "{who} spent the whole time tangled in a hammock, going round and round."
  - "{who} had been practising knots, and had to be untied by three shipmates."
  - "{who} spent the whole time bailing out the rowing boat, and it is still afloat."
  - "{who} sang all ninety verses of a shanty. The whole crew counted."
cleared-weapon:
  - A crab was holding on to {card} the whole time, and pinched anybody who came near.
  - An octopus was hugging {card} the whole time, with all eight arms. Nobody could get near.
cleared-room:
  - There was sticky tar everywhere {card}. The culprit would have left footprints, and there are none.
cleared-room-child:
  - A seagull was perched {card}. It screams whenever anybody comes, and it never opened its beak.
witnesses:
  - name: Sailor Brine
    introduction: Sailor Brine swears to this on his second-best hat.
  - name: The ship's rat
    introduction: The ship's rat will talk, for a piece of cheese.
  - name: A passing mermaid
    introduction: A passing mermaid leans on the rail and wrings out her hair.
  - name: The figurehead
    introduction: The figurehead has not had a wink of sleep in forty years.
motives:
  - motive: I have been a pirate for years, and I have never done anything piratical.
    confession: It was me. You all have such wicked stories to tell, and I wanted one of my own.
  - motive: We have had no adventure for a whole week.
    confession: It was me. No storm, no shipwreck, not even a small sea monster. Somebody had to make something happen.
  - motive: I do not want this voyage to end.
    confession: It was me. When the voyage is over, we shall all go our own ways, and I'd miss you, you scurvy lot.
secrets:
  - sign: "{who} threw a bottle overboard at midnight, with a message in it."
    truth: I write to my mum every week.
  - sign: "{who} keeps a small locked box under a blanket."
    truth: It is soap. I like to be clean. Don't tell the crew.
costumes:
  - A spotted headscarf and one large earring.
  - An eye patch, which changes sides during the evening.
  - A striped jumper and a sock parrot on your shoulder.
  - A three-cornered hat folded from newspaper.
  - A frilly shirt and a wide sash.
  - A cardboard telescope, for looking at people who are quite near.
