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
  mess-hall: Catch your lunch before it floats off.
  observation-deck: "Tonight's show: stars. Again."
  teleporter: Your socks will follow shortly.
  reactor: Also makes excellent toast.
  comms-room: Your call is important to our galaxy.
  escape-pod: Seats four. Knees not included.
  armoury: Everything here goes “pew”.
  holodeck: Don't lean on anything. It isn't there.
  space-brig: The naughty step, with lasers.
  moon-base: Lovely view. No atmosphere.
  alien-planet: Out here, the alien is you.
  space-corridor: Straight on for two light years.
  space-station: Going round in circles, on purpose.
  robot-workshop: There is always one screw left over.
  waste-bay: Black holes go in the black bin.
  shield-room: Stops comets. Lets in draughts.
  space-washroom: Please fasten your seat belt.
  alien-nest: Shh! They have only just hatched.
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
  open-spanner: "Plan B: hit it with this."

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
  - Evidence. Do not let it float off.
  - Scanned twice. The scanner said “beep”.
  - The computer declines to comment.
  - Keep away from black holes.
  - Dusted for tentacle prints.
  - Reported to Earth. Reply due in nine years.
  - Do not teleport until the case is closed.
  - "Analysis: 100% atoms."
  - The Martians deny all knowledge.
  - Exhibit 3, 2, 1…

rooms:
  - Search in all three dimensions.
  - "Coordinates: just about here."
  - If gravity fails, carry on searching.
  - Report any unexplained beeping.
  - Somewhere in the universe. That narrows it.
  - Wipe your feet. All six.
  - No running. Float nicely.
  - One small step for a detective.
  - Scanning for clues. Please hold still.
  - If you find a red button, don't.
  - Earthlings may investigate too.
  - The computer is still loading the map.
  - "Signs of intelligent life: you, we hope."
  - Mission control wants a full report.
  - Witnesses, please raise a tentacle.
  - No searching faster than light.
