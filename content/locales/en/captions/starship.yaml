drawings:
  star-bridge: Four hundred buttons. One is the horn.
  engine-room: If it clanks, it's working.
  airlock: Mind the step. It's a long one.
  medbay: Stick out your tongue. Now the other one.
  cargo-bay: “This way up” means nothing here.
  hangar: Reverse parking at the speed of light.
  space-lab: Today's experiment has started waving.
  hydroponics: The tomatoes are in orbit again.
  sleep-pods: Sixteen sunrises a day. Good luck.
  cryo-bay: Just five more centuries, please.
  mess-hall: Catch your soup before it gets away.
  observation-deck: "Tonight's show: stars. Again."
  teleporter: Your socks will follow shortly.
  reactor: Also makes excellent toast.
  comms-room: Your call is important to our galaxy.
  escape-pod: Seats four. Knees not included.
  armoury: Everything here goes “pew”.
  holodeck: Don't sit down. The chair isn't real.
  space-brig: The naughty step, with lasers.
  moon-base: Lovely view. No atmosphere.
  alien-planet: Out here, the alien is you.
  space-corridor: Straight on for two light years.
  space-station: Going round in circles, on purpose.
  robot-workshop: There is always one screw left over.
  waste-bay: Black holes go in the black bin.
  shield-room: Stops comets. Lets in draughts.
  space-washroom: Please fasten your seat belt.
  alien-nest: Shh! All four hundred are asleep.
  ray-gun: "Three settings: zap, zing and defrost."
  space-helmet: Scratch your nose first.
  oxygen-tank: Fresh air, to take away.
  jetpack: Landing is in lesson two.
  moon-rock: Not cheese. Somebody has checked.
  meteorite: A billion miles, just to prop a door open.
  energy-crystal: Enough power for a planet, or one disco.
  robot-arm: For that itch you can never reach.
  communicator: Beep twice for yes.
  alien-egg: Do not boil. Do not knock back.
  satellite: Nine thousand channels, and nothing on.
  space-rocket: Pointy end towards the sky.
  flying-saucer: The flying teacup is on its way.
  power-cell: Good for a million years, or one video game.
  spacesuit: An hour to put on. Go to the loo first.
  moon-boot: One small step, one giant bounce.
  drone: Like a mosquito, with a manual.
  key-card: Third time lucky, usually.
  tentacle: Shaking hands may take a while.
  space-food: Roast dinner, or possibly toothpaste.
  gas-canister: Essence of old space sock.
  stun-baton: Ten thousand volts of tickle.
  plasma-torch: For hull repairs and crème brûlée.
  specimen-jar: Please do not feed after midnight. Or before.
  hoverboard: No wheels. No brakes, either.

roles:
  space-captain: Gets the chair that spins.
  space-commander: Counts down from ten before breakfast.
  space-officer: Salutes every passing comet.
  space-pilot: Makes the engine noises anyway.
  space-navigator: Knows a short cut past Saturn.
  space-engineer: Turns it off and on again. Brilliantly.
  space-doctor: Can take nine pulses on one Martian.
  space-cook: Tossed a pancake in May. Still waiting.
  space-guard: Asks shooting stars to slow down.
  space-gardener: Takes the lettuces for a spacewalk.
  astronaut: Lets go of cups in mid-air, even at home.
  cadet: Top of the class in floating.
  radio-operator: Ends every sentence with “over”. Over.
  robot: Still can't tick “I am not a robot”.
  alien: Came in peace. Stayed for the pudding.
  scientist: Says “fascinating” when things go bang.

suspects:
  - Has counted the stars. Wants a recount.
  - Waves at Earth on every lap.
  - Sleeps best on the ceiling.
  - Speaks three words of Martian.
  - Still thinks Pluto is a planet.
  - "Holds the record for somersaults: three days."
  - Packed an umbrella for the meteor shower.
  - Says “wheee” at every lift-off.
  - Is teaching the computer to tell jokes.
  - Always asks for the window seat.
  - Has a pen friend on Neptune.
  - Can hula-hoop like Saturn.

weapons:
  - Tie down, or wave goodbye.
  - Nine hundred orbits, and counting.
  - Instructions in Martian only.
  - Keep away from black holes.
  - All the rage on Jupiter.
  - Guarantee not valid beyond Pluto.
  - Wipe off the stardust before use.
  - "Express delivery: only three centuries."
  - Science has no explanation yet.
  - Any beeping is perfectly normal.

rooms:
  - Gravity on weekdays only.
  - Please do not open a window.
  - Up is whichever way you like.
  - Something here goes “beep”. Nobody knows what.
  - Rated five billion stars.
  - Wipe your feet. All six.
  - No running. Float nicely.
  - "Nearest shop: 250,000 miles."
  - Comets have right of way.
  - Do not press the red button. Or the blue.
  - Earthlings welcome.
  - Updating. Please wait a century.
  - The best signal this side of Mars.
  - Crumbs stay in orbit for years.
  - Built from a kit. Some bits were left over.
  - Last one out, switch off the stars.
