drawings:
  archive: It's all here. Filed under something.
  art-room: Come in clean, leave in colour.
  attic: Where “might be useful” goes to live.
  balcony: Ideal for waving like royalty.
  ballroom: One, two, three, sorry. One, two, three.
  bar: The stories grow as the night goes on.
  barn: You'll find straw in your socks for weeks.
  bathroom: Everyone sings better in here.
  beach: Sand in every sandwich.
  bedroom: Tidy, if you don't look under the bed.
  bike-shed: Knock one over, and they all go.
  billiard-room: Every fluke was planned.
  boules-court: Friendships are measured in inches here.
  bouncy-castle: Shoes off. Dignity too.
  break-room: Five minutes last half an hour here.
  broom-cupboard: Open slowly. Everything falls out.
  buffet: Small plates, many journeys.
  cafe: One cup can last all afternoon.
  campsite: There is always one peg left over.
  canteen: "Today's special: guess."
  car-park: Now, where did we leave it?
  caravan: Make breakfast without leaving bed.
  castle: Splendid, but a nightmare to heat.
  cavern: Hello? Hello? Hello?
  cellar: What did I come down here for?
  changing-room: Whose sock is this?
  church: Even a cough sounds solemn.
  cinema: The popcorn is gone before the film.
  classroom: The clock runs slower in here.
  computer-room: Have you tried turning it off and on?
  conservatory: Outdoors, without the weather.
  copy-room: Same again. Same again.
  corridor: No running. Very fast walking only.
  cottage: Wipe your feet and stay for tea.
  courtyard: A room that forgot its ceiling.
  covered-yard: Playtime, whatever the weather.
  dining-room: No pudding until you've finished.
  double-bedroom: Nobody here snores. Ask them.
  dressing-room: Full to the top, and nothing to wear.
  driveway: Back a bit. Bit more. Stop!
  entrance: Where goodbyes take half an hour.
  fitness-room: Run for miles and get nowhere.
  forest: Haven't we passed that tree before?
  games-room: Best of three. All right, of five.
  garage: Room for everything, and almost a car.
  garden: The weeds are doing splendidly.
  greenhouse: Where plants spend their summer holidays.
  gym: Every shoe squeaks here.
  hall: First impressions are made here.
  hallway: Best travelled in socks, at speed.
  harbour: Where boats come home to bed.
  heads-office: Even grown-ups knock nervously.
  henhouse: Every egg is announced.
  hot-tub: Find out how the soup feels.
  kitchen: Every party ends up in here.
  laundry: Where socks go their separate ways.
  library: A thousand adventures, all in a whisper.
  lift: Has its ups and downs.
  living-room: The sofa has swallowed the remote again.
  lounge: Not asleep. Just resting our eyes.
  mail-room: Everything here is just passing through.
  market: Three leeks, two hours of chat.
  marquee: Let it rain. We're dancing.
  maze: Left, left, right. Oh. Here again.
  meeting-room: Where the next meeting is decided.
  mountain: The top is just round the next bend.
  museum: Look with your eyes, please.
  music-room: All the right notes, sooner or later.
  nursery: The smallest person gives the orders.
  nurses-room: A plaster cures nearly everything.
  office: The paperwork grows overnight.
  open-plan: One sneeze, thirty “bless you”s.
  orchard: The best fruit is just out of reach.
  pantry: The biscuits are on the top shelf.
  park: The best bench is always taken.
  photo-booth: The flash waits until you blink.
  playground: “Five more minutes!” For the ninth time.
  playroom: There is a floor under there somewhere.
  pond: Always a little deeper than your boots.
  porch: Not quite in, not quite out.
  range-kitchen: The recipe says “until it's done”.
  reception: Someone will be with you shortly.
  restaurant: The next table ordered better.
  santas-grotto: Everyone here has been very good.
  school-hall: Can you hear me at the back?
  science-lab: It was meant to do that. Probably.
  server-room: Whatever you do, don't unplug that.
  shed: Eleven jars of screws, just in case.
  shop: In for one thing, out with twelve.
  shower-room: Too cold, too cold, too cold, too hot.
  small-kitchen: Room for one cook, breathing in.
  sports-field: Mud is part of the kit.
  stable: Bed and breakfast. Both are hay.
  staff-room: So this is where they go at break.
  stage: Curtain up, lines forgotten.
  stairs: Longer going up than coming down.
  storeroom: What you need is right at the back.
  street: Look left, look right, say hello.
  study: Deep thought can sound like snoring.
  swimming-pool: It's lovely once you're in.
  teen-bedroom: Knock. Wait. Knock again at noon.
  tennis-court: In! Out! In! Play it again.
  terrace: Lay the table, and here come the clouds.
  toilet: Even kings come here on foot.
  town-hall: One form to come in, two to leave.
  trampoline: Hello! Goodbye! Hello! Goodbye!
  treehouse: Grown-ups by invitation only.
  vegetable-patch: Who wants another forty courgettes?
  waiting-room: The magazines are older than you.
  workshop: Everything here is nearly mended.
  air-fryer: Everything ends up crispy.
  apron: Shows the whole week's menu.
  armchair: Easy to get into. Hard to leave.
  baking-tray: Twelve go in. Nine reach the table.
  ball: Always bounces the other way.
  balloon: One pin away from a big surprise.
  barbecue: The smoke follows you wherever you sit.
  baseball-bat: Swish. Swish. Nearly!
  baseball-glove: “Got it! Got it! Oh.”
  basket: The best bits are at the bottom.
  bauble: "Look closely: what a big nose!"
  beanbag: Allow ten minutes to get up.
  belt: One more notch after pudding.
  binoculars: All very tiny? Try the other end.
  blackboard: No fingernails, please.
  blanket: Feet or shoulders. Choose.
  blender: Lid first. Then the button.
  board-rubber: An hour's lesson, gone in three seconds.
  book: Just one more page.
  boules: One throw, ten minutes' measuring.
  bow-tie: Straight at the ninth attempt.
  briefcase: Very important papers, and a sandwich.
  broom: Moves the dust somewhere new.
  bucket: Also a drum, a stool and a hat.
  building-bricks: Best found with bare feet.
  bunsen-burner: Mind your eyebrows.
  bust: Has never once got the giggles.
  cable: Always four inches too short.
  cake-slice: “Just a sliver. Bigger than that.”
  cake-tin: Half the cake likes to stay behind.
  calculator: Knows all the times tables. Show-off.
  candlestick: Makes even soup look grand.
  candy-cane: Lick as you like, the stripes stay on.
  carrot: Dreams of being a snowman's nose.
  chainsaw: Not for slicing cake.
  chair: Sit down. You look tired.
  chalk: Half on the board, half on your sleeves.
  charger: Everybody's best friend at 1%.
  chest: The lid creaks, as a good lid should.
  chocolate: Just one bit. And one for luck.
  chopping-board: Everything tastes faintly of onion.
  christmas-cracker: One bang, one terrible joke.
  clipboard: Makes anyone look in charge.
  clothes-peg: Hangs on in all weathers.
  coat-hanger: All shoulders, no head.
  coffee-machine: No questions before the first cup.
  coffee-stirrer: Causes a very small stir.
  colander: Hopeless for soup.
  comb: All those teeth, and never a dentist.
  computer-mouse: Runs miles and never leaves the desk.
  cone: Not a hat, however tempting.
  cool-box: Keeps cool in any crisis.
  corkscrew: Always missing at picnics.
  crackers: Eat three, then try to whistle.
  crayons: The lines are only a suggestion.
  crisps: Impossible to eat quietly.
  crossword: Seven letters, begins with “um”.
  crowbar: For really stubborn jam jars.
  crystal-chandelier: Three days to dust.
  curling-iron: An hour of curls, one minute of drizzle.
  cushion: Always offers a soft landing.
  dagger: Gets straight to the point.
  deckchair: An hour to unfold, a second to fold.
  desk: Not a mess. A system.
  dog-bowl: Dinner lasts eleven seconds.
  dog-lead: Who is walking whom?
  doll: Never misses a tea party.
  drawing-compass: Goes round in circles, beautifully.
  drill: Loudest on Sunday mornings.
  drinking-straw: The last drop is the loudest.
  dumbbell: Training starts tomorrow.
  dummy: The off switch for babies.
  dustpan: There is always one last line of dust.
  eraser: Forgives every mistake.
  fairy-lights: Put away tidy, taken out in a knot.
  false-teeth: A smile to take away.
  fan: Lean in and talk like a robot.
  feather-duster: Tickles the furniture.
  fire-extinguisher: For birthdays over ninety.
  flippers: A dolphin in water, a duck on land.
  flour: One sneeze, and it's winter.
  fly-swatter: Flies 12, home team 0.
  food-tub: None of the other lids fit.
  football: Has a soft spot for windows.
  fork: No match for peas.
  fridge: Does the light really go off?
  frying-pan: The first pancake doesn't count.
  game-controller: Gets the blame for every lost game.
  garden-fork: Finds every potato, right in the middle.
  garden-gnome: Has never pulled a single weed.
  globe: Round the world in two seconds.
  glue-gun: Sticks anything, mostly fingers.
  glue-stick: Gets attached very quickly.
  golf-club: The grass flies further than the ball.
  grater: Stop before the knuckles.
  guitar: Three chords, four hundred songs.
  hair-dryer: A small storm with a handle.
  hair-straighteners: For ironing out hairy problems.
  hairbrush: Doubles as a microphone.
  hammer: Aim for the nail, not the thumbnail.
  handcuffs: Find the key before trying on.
  heater: Has lots of friends in January.
  helmet: Saves the head, ruins the hair.
  hole-punch: A very slow confetti factory.
  hoop: Three spins, then the ankles.
  hose: No water? Don't look down the end.
  hot-water-bottle: A hug that gurgles.
  ink-cartridge: Runs out one page from the end.
  iron: Always has pressing business.
  ironing-board: Wanted to be a surfboard.
  jelly: Not scared. Just wobbly.
  jug: Pours mostly into the glass.
  jumper: Put it on. Somebody else is cold.
  kettle: Never boils while you watch.
  keyboard: Every story ever, in the wrong order.
  kitchen-knife: The onions get their own back.
  knitting: It began as a sock. Now it's a scarf.
  ladder: Always one rung too short.
  ladle: Seconds, anyone?
  laminator: Keeps your spelling mistakes for ever.
  lamp: Has one bright idea every evening.
  lanyard: Always hangs the wrong way round.
  laptop: Updates only when you're in a hurry.
  laser-pointer: Makes a small point, from far away.
  lawnmower: Only knows one haircut.
  lead-piping: The plumber is coming on Thursday.
  leaf-blower: Now they are next door's leaves.
  letter-opener: Always first to the news.
  light-sword: Slices and toasts in one go.
  lighter: Click. Click. Click. There!
  lunchbox: The apple always makes it home.
  marbles: Try not to lose them.
  marker: Was that the washable one?
  mat: "Best exercise: lying down."
  matches: One bright moment each.
  microwave: Lava outside, ice in the middle.
  mobile-phone: Can even make calls, people say.
  mop: Bad hair day, every day.
  mug: Everyone has a favourite. This is it.
  nappy: It's your turn.
  net: Mostly holes, tied together.
  newspaper: Today's news, tomorrow's paper hat.
  notebook: Very neat for the first page.
  nutcracker: Likes a tough nut.
  office-chair: Spin only when nobody is looking.
  oven-glove: Usually remembered just after “ouch”.
  paddle: Use on both sides, or go in circles.
  paint-roller: Does the wall, the floor and your hair.
  paintbrush: Do not rinse in your tea.
  paper-cutter: Just a sliver more. Too much.
  paperclip: Holds it all together, somehow.
  parasol: The shade is always just over there.
  party-hat: Nobody looks serious in one.
  peeler: Helps potatoes off with their coats.
  pen: Works perfectly until you need it.
  pencil: One end writes. The other is for chewing.
  pencil-case: Full in September, empty by spring.
  penknife: Opens anything, once you get it open.
  pepper-mill: Say when. Atishoo!
  pillow: The other side is cooler.
  pizza-cutter: Eight equal slices, one more equal.
  pliers: Very good in a pinch.
  poker: Keeps the fire awake.
  pool-noodle: Do not serve with sauce.
  pot-plant: Was it your turn to water?
  potato-masher: The potatoes saw it coming.
  power-strip: Always one socket short.
  pram: Chauffeur included. Naps encouraged.
  printer: Can tell when you're in a hurry.
  projector: Best for shadow rabbits.
  protractor: Looks at it from every angle.
  puzzle-cube: One side done. Don't touch!
  raclette: You'll smell of cheese until Thursday.
  rake: Step on it, and up it comes.
  recorder: The neighbours know the tune by now.
  remote-control: Not working? Press harder.
  revolver: "With luck, a flag comes out: “Bang!”"
  ring-binder: Snaps at fingers.
  robot: Beep. That means hello.
  rolling-pin: Wins every argument with pastry.
  rope: Ties itself in knots when left alone.
  rubber-duck: Admiral of the bathtub.
  rubber-stamp: Thump! Now it's official.
  rug: Lets everyone walk all over it.
  ruler: Goes “boing” on the edge of a desk.
  safe: The code is kept safely inside.
  salad-spinner: A fairground ride for lettuce.
  salami: A little shorter every time you look.
  sauce-bottle: Nothing, nothing, nothing, all of it.
  saucepan: Boils over the moment you look away.
  scales: For weighing everything up.
  schoolbag: "Somewhere at the bottom: a banana."
  scissors: Good against paper. Useless against rock.
  secateurs: The roses' hairdresser.
  set-square: Always has the right angle.
  sewing-machine: Keeps everyone in stitches.
  sharpener: Eats pencils, a little at a time.
  shears: The hedge was meant to be a peacock.
  shotgun: Has only ever frightened tin cans.
  shredder: Turns paperwork into spaghetti.
  skateboard: Often arrives before the rider.
  skewer: Makes dinner stand in line.
  skipping-rope: Ninety-eight, ninety-nine, oops.
  slate: One wipe, and you were never wrong.
  sleeping-bag: Be a caterpillar for the night.
  slide-trombone: Duck, if you sit in front.
  slime: Not on the carpet! Too late.
  slingshot: Pull towards you. No, the other way.
  slipper: "Top speed: a shuffle."
  snow-globe: "Forecast: snow, when shaken."
  sock: The washing machine's favourite snack.
  spade: Likes to get to the bottom of things.
  spanner: Fits every nut but this one.
  spatula: Flips out at every breakfast.
  spinning-top: Never gets dizzy.
  spoon: "Look in: you're upside down."
  sports-bag: Hold your breath, then open.
  spray-bottle: Check which way the nozzle points.
  spray-can: All it ever says is “pssst”.
  stand-mixer: Full speed decorates the ceiling.
  stapler: Brings pages together for life.
  sticky-notes: Remember to remember.
  sticky-tape: The end is here somewhere.
  stocking: Works one night a year.
  stool: Do not lean back.
  table: Elbows off, please.
  tambourine: Impossible to carry quietly.
  tape-measure: Goes to great lengths.
  tea-towel: You wash, I'll dry.
  teapot: There is always one more cup in there.
  teddy-bear: On night duty since the very start.
  television: Just one more episode.
  tennis-racket: After a miss, frown at the strings.
  tinsel: You'll still be finding bits in June.
  toaster: "Two settings: pale and charcoal."
  tobacco-pipe: For looking thoughtful, or blowing bubbles.
  toilet-brush: Somebody has to do it.
  tongs: Click twice before use.
  toothbrush: The longest two minutes of the day.
  toothpaste: There is always one more squeeze.
  top-hat: Taller in one easy step.
  torch: For reading under the covers.
  towel: Gets wetter the more it dries.
  tray: Steady. Steady. Mind the step!
  trophy: First prize for gathering dust.
  trowel: For thinking big in small holes.
  tyre: Works well under pressure.
  umbrella: Take it along, and it won't rain.
  usb-stick: Wrong way. Wrong way. Right way.
  vacuum-cleaner: That rattle was probably important.
  vase: No ball games within ten paces.
  wagon: Everyone rides. Nobody pulls.
  walking-stick: Also good for pointing at things.
  washing-machine: Two socks in, one sock out.
  water-balloon: Catch! Gently!
  water-bottle: Is the lid on properly? Sure?
  water-cooler: Says “glug” and hears everything.
  water-pistol: Hands up, or get damp.
  watering-can: Rain, with a handle.
  wellington: No puddle too deep. Except that one.
  wheelbarrow: One wheel, and a mind of its own.
  whisk: Who gets to lick it?
  whistle: One note, and everyone freezes.
  whiteboard: “Do not rub out”, since last spring.
  whoopee-cushion: Do take a seat.
  wig: Hold on tight in a breeze.
  wooden-spoon: Gets the first taste of everything.
  woolly-hat: Warm ears, wild hair.
  wreath: Says welcome, a little prickly.
  xylophone: Makes the letter X feel useful.

things:
  🎂: Everyone wants the biggest slice.
  🍰: There is always room for a slice.
  🧁: Too small to share. What a shame.
  🥧: Not for throwing.
  🍪: Broken ones don't count.
  🍩: Save the hole for last.
  🍬: The wrapper is loudest in a quiet room.
  🍦: Eat faster than it drips.
  🥪: The filling escapes at the back.
  🍕: Who gets the last slice?
  🍔: Taller than any mouth.
  🌭: The mustard is heading for your shirt.
  🥖: Crunchy enough to hear next door.
  🍞: Always lands butter side down.
  🧀: You'll smell it before you see it.
  🍎: Doctors keep their distance.
  🍌: Mind where you leave the skin.
  🎃: One spell away from being a coach.
  🍲: Even better the next day.
  🍗: Fingers are allowed.
  🍖: Smells like Sunday.
  🍯: One spoonful, and everything is sticky.
  🥫: Did anyone bring the opener?
  ☕: Too hot, too hot, stone cold.
  🥛: Free moustache with every glass.
  🥚: Cracks under pressure.
  🃏: Pick a card. Not that one.
  🚂: All aboard! Choo choo!
  🔫: Do your own sound effects.
  🍷: Drawn to white tablecloths.
  🍾: Mind the cork!
  🍺: Half of it is froth.
  🔪: Hold by the blunt end.
  🍽: No licking, however good it was.
  🧂: Just a pinch. Oh dear.
  ☠: Not for the soup.
  🧪: If it fizzes, take a step back.
  ⚔: Makes short work of a birthday cake.
  🏹: The safest place is the target.
  🪓: Makes big logs into small ones.
  🪚: All teeth, and snores at work.
  🪄: Abracadabra. Results may vary.
  🧨: Not a birthday candle.
  ⛓: Every link does its bit.
  🔑: Always in the other pocket.
  🔒: Opens up to very few.
  🔍: Makes a big thing of everything.
  👓: Try looking on top of your head.
  👟: Runs faster with a foot inside.
  👠: A fine view, and sore feet.
  🥾: Brings half the walk home.
  👒: Leaves with the first gust.
  🧢: Works forwards and backwards.
  🧤: Always ready to lend a hand.
  🧣: Twice round, and still some left.
  👜: Bigger on the inside.
  🧳: Shuts if two people sit on it.
  💍: Keep well away from plugholes.
  💎: Sunglasses are advised.
  👑: Heavy, but good for the posture.
  📿: Goes with everything, even pyjamas.
  💐: Says sorry, thank you or both.
  🎁: No shaking. No peeking.
  🎄: Leaves needles until Easter.
  ⏰: Always right, and never thanked.
  ⌚: Has time on its hands.
  💡: What a good idea!
  🎤: One, two. Is this thing on?
  🖥: Thinking. Please wait.
  📱: Just five more minutes of screen time.
  ☎: Rings as soon as you're in the bath.
  ✉: Please don't be a bill.
  📄: Would make an excellent aeroplane.
  📜: Full of very long words.
  🎨: Mix them all, and you get brown.
  🖼: Left a bit. Now it's crooked the other way.
  🗺: Never folds up the same way twice.
  📦: More fun than what came in it.
  🗑: Not full until the tower falls.
  🧻: Priceless, once it runs out.
  🚗: Are we nearly there yet?
  🚲: The wind is always against you.
  🛴: Wears out one shoe at a time.
  🚜: Leads every traffic jam.
  🚒: Nee-naw! Coming through!
  🚚: Beeps all the way backwards.
  🛒: Has its own ideas about steering.
  ⛵: Keep the water on the outside.
  🚀: Three, two, one… who has the keys?
  🛷: Ten seconds down, ten minutes up.
  🏏: The rules take five days to explain.
  🎣: The one that got away was this big.
  🎲: Never a six when you need one.
  🥁: The neighbours send their regards.
  🎹: All those keys, and not one door.
  🎺: Makes getting up unavoidable.
  🎻: The first ten years are the squeakiest.
  🪨: Has no plans for the next million years.
  🪵: Used to be big in forestry.
  🧱: Dreams of being a house one day.
  🪛: One good turn, then twenty more.
  🧰: Holds every tool but the one you want.
  ⛏: Heigh-ho, and mind your toes.
  🔭: Brings the moon round for a visit.
  🔬: Takes an interest in the little things.
  🧲: Very attractive, and knows it.
  💀: Can't stop grinning.
  🧼: Squeeze, and off it goes.
  🪞: Copies everything you do.
  🔮: The future looks rather round.
  🔔: Does that ring a bell?
  📻: Talks all day and never listens.
  📷: Somebody always blinks.
  🔋: Always has a positive side.
  🧭: "Has a one-track mind: north."
  ⚓: Happiest at rock bottom.
  🪁: Has a fondness for trees.
  🌵: No hugs, thank you.
  🕯: Works until it's burnt out.
  🪙: Heads or tails?
  💰: Count it twice, just for the pleasure.
  🚩: Waves at everybody.
  🪶: For writing, or for tickling.
  🕷: More scared than you are. Possibly.
  🦴: Best kept in a flower bed.
  🎭: Guess who?
  🛡: Also a sledge, in winter.
  💣: No, you hold it.
  🪝: Easy to get hung up on.
  ⏳: Time's up. Turn over for more.
  🔱: A fork with big ideas.
  🐟: Doesn't say much.

places:
  🥖: The smell does the advertising.
  🏤: The queue is first class.
  🚉: The train is always on the other platform.
  ✈: Your suitcase is off on its own holiday.
  🦁: Who is looking at whom?
  🎡: Rides first, candyfloss after.
  🎪: Clowning about is compulsory.
  🏝: Sea view on every side.
  🌊: Somebody overdid the salt.
  ⛳: A long walk to a small hole.
  🎳: Everyone looks silly in the shoes.
  ⛸: Most of the visit is spent sitting down.
  🚏: You've just missed it.
  🚒: Dressed and out in sixty seconds.
  🚓: Everyone walks past very politely.
  🪦: The neighbours never complain.
  🔭: The stars only work nights.
  🏨: Somebody else makes the bed.
  🏫: The last bell is the sweetest.
  🚌: The back seats go first.
  🏞: Always running, never out of breath.
  ⛲: Wishes taken, no change given.
  🐠: Nobody here says a word.
  🏭: Same again, ten thousand times.
  💊: The worse it tastes, the better it works.
  ⚙: If it goes quiet, worry.
  ⚔: Please don't lean on anything.
  ❄: Every way out is south.
