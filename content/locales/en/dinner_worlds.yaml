# What a dinner takes from the kit's theme. A theme that is not here has parlour's.
# `sleuth` leads the inquiry and `double` is no suspect; both are always subjects. Every world has three events.
# `middle` is what all rooms look on to, as the object of a verb. The plan shows it without its article.
parlour:
  sleuth: Inspector Pickle
  double: "the delivery driver"
  middle: "the yard"
  report: Inspector's report
  paper: The Evening Trumpet
  log: The birdwatcher's notebook
  shop: The Tea Trolley
  drink: Cup of tea
  setting: Dim the lights, and aim one desk lamp at the table.
  events:
    - {when: when the doorbell rang, log: Doorbell rang. Wrong house again.}
    - {when: when the kettle whistled, log: Kettle whistled. Was not invited.}
    - {when: when the car alarm went off, log: Car alarm went off. A pigeon did it.}
deco:
  sleuth: Marchbanks the butler
  double: Perkins the page
  middle: "the courtyard"
  report: The butler's report
  paper: The Society Bugle
  log: The butler's day book
  shop: The Butler's Pantry
  drink: Cup of Darjeeling
  setting: Candles, a white cloth and some 1930s jazz will set the scene.
  events:
    - {when: when the gong sounded, log: Gong sounded. Nobody came.}
    - {when: when the gramophone stuck, log: Gramophone stuck. An improvement.}
    - {when: when the thunder rumbled, log: Thunder rumbled. Did not scream.}
pirates:
  sleuth: Admiral Mizzen
  double: the stowaway
  middle: "the bay"
  report: By order of the Admiral
  paper: The Daily Plank
  log: The ship's log
  shop: The Thirsty Limpet
  drink: Mug of coconut milk
  setting: Lanterns, chocolate coins and sea shanties will set the scene.
  events:
    - {when: when the cannon went off, log: Cannon went off. Hit the sea.}
    - {when: when the whale spouted, log: Whale spouted. Washing wet again.}
    - {when: when the sail ripped, log: Sail ripped. Better view now.}
starship:
  sleuth: Space Marshal Quark
  double: the cleaning robot
  middle: "the glass hub"
  report: Security report
  paper: The Galactic Gazette
  log: The computer's log
  shop: Snack-O-Matic 3000
  drink: Cup of hot stardust
  setting: A foil tablecloth, blue light and eerie music will set the scene.
  events:
    - {when: when the meteor hit, log: Meteor hit. Left no note.}
    - {when: when the gravity hiccuped, log: Gravity hiccuped. Soup on ceiling.}
    - {when: when the red alert sounded, log: Red alert sounded. It was toast.}
living-ship:
  sleuth: Investigator Vorn
  double: the small repair drone
  middle: "the great shaft"
  report: Investigator's report
  paper: The Uncharted Times
  log: The ship's memory
  shop: Ration dispenser
  drink: Cup of something blue
  setting: Amber light, a low hum and food cut into cubes will set the scene.
  events:
    - {when: when the ship sneezed, log: Ship sneezed. Said bless you.}
    - {when: when the gravity hiccuped, log: Gravity hiccuped. Soup on ceiling.}
    - {when: when the comet grazed us, log: Comet grazed us. Ship sulking.}
wizards:
  sleuth: Inspector Mandrake
  double: Snib the errand boy
  middle: "the courtyard"
  report: Report of Magical Mischief
  paper: The Evening Cauldron
  log: The gargoyle's diary
  shop: The Bubbling Pot
  drink: Goblet of toad tea
  setting: Light candles, and label every bottle as a potion.
  events:
    - {when: when the cauldron exploded, log: Cauldron exploded. Am now purple.}
    - {when: when the dragon hiccuped, log: Dragon hiccuped. New curtains needed.}
    - {when: when it rained frogs, log: Rained frogs. Forecast said newts.}
halloween:
  sleuth: Inspector Gloom
  double: the apprentice ghoul
  middle: "the courtyard"
  report: Report from beyond
  paper: The Midnight Moan
  log: The raven's diary
  shop: The Cobweb Café
  drink: Mug of warm slime
  setting: A pumpkin lantern, cobwebs and organ music will set the scene.
  events:
    - {when: when the organ played itself, log: Organ played itself. Needs lessons.}
    - {when: when the bats took off, log: Bats took off. No goodbye.}
    - {when: when the thunder rumbled, log: Thunder rumbled. Lovely weather.}
town:
  sleuth: Inspector Pickle
  double: "the delivery driver"
  middle: "the green"
  report: Police report
  paper: The Town Crier
  log: The traffic warden's notebook
  shop: The Tea Van
  drink: Cup of tea
  setting: Bunting and a checked cloth will turn your table into the town café.
  events:
    - {when: when the bus backfired, log: Bus backfired. Gave it a ticket.}
    - {when: when the fountain burst, log: Fountain burst. Ducks delighted.}
    - {when: when the band struck up, log: Band struck up. Tune unknown.}
