premises:
  - thing: the ship's lullaby
    title: The Ship Who Could Not Sleep
    opening: A living ship needs her sleep, and this one will not close a single hatch without her lullaby. Somebody has taken the only recording. She has been yawning for three days, and each yawn opens all the doors.
    ending: The lullaby plays, the lights sink low, and a long, contented snore rolls down the corridors.
  - thing: the last crate of food cubes
    title: The Last Food Cubes
    opening: There was one crate of food cubes left, and they were the green ones, which almost taste of something. Now it has gone. That rumbling is not the engines.
    ending: The crate is shared out fairly. Everybody agrees that the cubes are just as dull as they remembered, and has seconds.
  - thing: the map of the way home
    title: The Way Home
    opening: It took a year of haggling to get a map of the way home. Somebody has taken it, and the ship has now passed the same moon four times. The moon has started waving.
    ending: The map is unrolled, and turned the right way up. Home is on the left.
  - thing: the great back-scratcher
    title: The Itch
    opening: The ship has an itch, just behind the third deck, and somebody has taken the great back-scratcher. She is trying to rub herself against an asteroid. Hold on to something.
    ending: A little higher, a little to the left... there. The whole ship purrs.
  - thing: the translator crystal
    title: Lost in Translation
    opening: Somebody has removed the translator crystal, and now no two of the crew speak the same language. One of them asked for the salt, and has been challenged to a duel.
    ending: The crystal is back, and everybody understands everybody. The arguing can start again properly.
cleared-suspect:
  - "{who} spent the whole time rubbing the ship's back, and she never stopped purring."
  - "{who} spent the whole time coaxing a sleepy door to open."
  - "{who} had been cornered by six repair robots, and polished from head to foot."
  - "{who} spent the whole time haggling with a robot over one spoon."
cleared-weapon:
  - The ship had curled a little root round {card}, and never once let go.
  - A repair robot spent the whole time inspecting {card}, for no reason at all.
cleared-room-child:
  - The ship is so ticklish {card} that any footstep makes her giggle. She did not giggle once.
  - The moss {card} turns pink when anybody steps on it. It is all still green.
witnesses:
  - name: A small repair robot
    introduction: A small repair robot waggles both eye stalks. This is urgent.
  - name: The ship herself
    introduction: The ship hums a long, low note. Here is the translation.
  - name: A passing trader
    introduction: A passing trader offers you this information free, which has never happened before.
  - name: A stowaway
    introduction: A voice from the air vent would like to help, but is not really here.
motives:
  - motive: I am a long way from home, and the days are very long.
    confession: It was me. I was homesick, and at home we do this sort of thing all the time.
  - motive: I think that the ship deserves some fun.
    confession: It was me. The ship seemed so glum, and I wanted to make her laugh. Did you feel the floor wobble?
  - motive: I had a plan, and my plans always work in the end.
    confession: It was me. It was step one of a brilliant plan. I had not got round to step two.
ruses:
  - I put out {weapon} as bait, and two giant space bunnies came hopping aboard. In all the fuss, nobody was watching me.
secrets:
  - sign: "{who} whispered into an air vent last night."
    truth: I tell the ship bedtime stories. She likes the ones with tugboats.
  - sign: "{who} has a hidden compartment behind a panel."
    truth: It is where I keep the good biscuits. Was. It was where I kept them.
costumes:
  - A long black coat, and a stare to go with it.
  - Something blue, from head to foot.
  - A flight suit with a home-made badge.
  - A royal robe made from a curtain.
  - A belt with far too many gadgets on it.
  - Two antennae on a headband.
