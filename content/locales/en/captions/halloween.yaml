drawings:
  graveyard: Very quiet neighbours, until midnight.
  haunted-house: Every creak is original.
  crypt: Do not disturb before sunset.
  pumpkin-patch: There were fewer of them last night.
  witchs-kitchen: Best not to ask what's in the soup.
  haunted-forest: The bark is worse than the bite.
  vampire-castle: A hundred rooms and not one mirror.
  mad-lab: Closed in fine weather.
  spooky-attic: Where old sheets go to say “boo”.
  swamp: Come with two boots, leave with one.
  bat-cave: The best seats are on the ceiling.
  witchs-cottage: Please do not nibble the walls.
  ghost-ballroom: Nobody's feet touch the floor.
  cornfield: All ears, all night.
  mummys-tomb: Alarm set for three thousand years.
  bell-tower: Midnight strikes thirteen here.
  spooky-porch: The doorbell screams. Ring anyway.
  spooky-cellar: You go first. No, you.
  haunted-bedroom: Under the bed is already taken.
  ghost-train: Please keep your head on during the ride.
  old-well: Say hello. Something says it first.
  spooky-hall: The portraits blink when you do.
  spooky-stairs: Thirteen steps, fourteen creaks.
  spooky-dining-room: The salt passes itself.
  spooky-parlour: "Do sit down. Not there: that's someone."
  spiders-lair: Do stick around.
  spooky-garden: The flowers snap at ankles.
  spooky-gate: No oil, please. The squeak took years.
  haunted-bathroom: The plughole sings along.
  haunted-barn: Something in there says “moo”. Or “boo”.
  ghost-town: Rush hour, and not a soul to be seen.
  jack-o-lantern: All smiles, and soup tomorrow.
  skull: Always pleased to see you.
  bone: Somebody will want that back.
  spider: Eight legs, and all of them tickle.
  cobweb: Hand-knitted, eight hands at a time.
  vampire-bat: Store upside down.
  black-cat: Nine lives, all spent napping.
  fangs: Brush twice a night.
  coffin: Sleeps one. No breakfast.
  tombstone: A very short biography.
  poison-apple: Perhaps have a pear instead.
  sweet-bucket: Forty doorbells' worth.
  sweets: The best reason to ring a doorbell.
  garlic: Goodbye, vampires. And everyone else.
  wooden-stake: Also good for tomatoes.
  scythe: The lawn has never been so nervous.
  chains: For best results, rattle at 3 a.m.
  bandages: Do not pull the loose end.
  wrapped-mummy: No need for gift wrap.
  eyeball: Unbeaten in staring contests.
  ghost: Wash at forty degrees. Boo when dry.
  pitchfork: For very large spaghetti.
  candle: Just enough light to make it worse.
  poison: Not lemonade. Not even close.
  witch-hat: Mind the low doorways.
  axe: Splits logs, and opinions.
  skeleton: 206 pieces, no instructions.
  monster-hand: Always happy to lend one.
  scary-mask: Remove before eating soup.
  silver-bullet: Polish before every full moon.
  spirit-board: The spirits can't spell.
  blood: Relax. It's ketchup.
  branched-candlestick: Goes out at the worst moment.

roles:
  vampire: Not a morning person.
  witch: Has a diploma in cackling.
  ghost: Walks through walls, but knocks first.
  skeleton: Feels every draught, right to the bone.
  werewolf: Howls at the moon. Fetches sticks.
  mummy: Finds it hard to unwind.
  zombie: Is on the way. Allow an hour.
  monster: Checks under the bed for children.
  pumpkin: Lights up every party.
  devil: Finds every party a bit chilly.
  reaper: Has the night off, and plans to dance.
  scarecrow: Outstanding in the field.
  mad-scientist: Hopes for thunder at every picnic.
  gravedigger: Builds sandcastles downwards.
  trick-or-treater: Knows every doorbell in town.
  wizard: Meant to conjure a bat. Got a hat.
  cat: Crosses your path, just for fun.

suspects:
  - Says “boo”, then says sorry.
  - Has been planning this costume since March.
  - Fears nothing. Just likes the light on.
  - Reads bedtime stories to monsters.
  - Can do a perfect creaking door.
  - Howls in tune.
  - Won the screaming cup three years running.
  - Dances until the owls go home.
  - Giggles at all the scary bits.
  - Knits scarves for cold draughts.
  - Thinks thunder is lovely weather.
  - Collects goosebumps.

weapons:
  - The bats refuse to comment.
  - Examined by moonlight. Twice.
  - Exhibit 13. They are all exhibit 13.
  - Dusted for claw prints.
  - Not known to be haunted. Yet.
  - Our detective looked, from behind the sofa.
  - Label written with a shaking hand.
  - If unclaimed by midnight, the ghosts keep it.
  - Evidence. No nibbling, monsters.
  - Asked about this, the owl said “Who?”

rooms:
  - That's only the wind. Probably.
  - To be searched, once someone dares.
  - Investigate in pairs, holding hands.
  - Please scream quietly.
  - Our detective will wait outside, thanks.
  - Bring your own goosebumps.
  - Best inspected before midnight.
  - Ghosts, please make yourselves known.
  - Wipe your claws, please.
  - Marked on our map with a small shiver.
  - If anything says “boo”, take a statement.
  - Do look behind you now and then.
  - Whose hand are you holding?
  - No howling during the inquiry.
  - Count your party going in, and coming out.
  - Search on tiptoe.
