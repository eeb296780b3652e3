drawings:
  pirate-ship: Held together by tar and good luck.
  main-deck: Scrubbed at dawn. The gulls came at five past.
  captains-cabin: Knock first. The teddy needs time to hide.
  ships-galley: "Fish today. Tomorrow, a surprise: fish."
  crows-nest: Sea to the left. To the right, more sea.
  ships-hold: Whatever you need is under everything else.
  gun-deck: Pardon? You'll have to speak up!
  brig: Sea view, in stripes.
  hammocks: Twenty snores, all in different keys.
  quarterdeck: Hard to port! No, the other port!
  the-plank: Swimming lessons start at once.
  powder-store: No birthday candles, please.
  chart-room: We are here. Unless that is a crumb.
  treasure-cave: Top secret. Just follow the signs.
  desert-island: "Population: one crab."
  pirate-beach: Sand in your boots until Christmas.
  skull-rock: Even the waves arrive on tiptoe.
  lagoon: "Careful: you might come out clean."
  jungle: That vine just said “ssss”.
  tavern: One song, ninety-four verses.
  shipwreck: Running water in every room.
  pirate-port: "Galleons: two hours' parking only."
  volcano: Socks dry here in four seconds.
  fort: Nobody gets in. The key is under the mat.
  surgeons-cabin: Say “Arrr”.
  jungle-temple: Please put the traps back as you found them.
  governors-mansion: Chandeliers are not for swinging on.
  cutlass: Mostly used for buttering toast.
  hook-hand: Bad news for balloons.
  cannon: The loudest way to say good morning.
  cannonballs: Not for football. We tried.
  flintlock: Ten minutes to load, then “pfft”.
  anchor: Tie on first. Then throw.
  treasure-map: X marks the spot. Or the jam.
  spyglass: Land ahoy! No, that's a thumb.
  ships-compass: North, south, east and lunch.
  pirate-chest: Three weeks' digging, mostly in the wrong place.
  rum-bottle: Just add one very small ship.
  barrel: A seat, a table and, in a storm, a boat.
  powder-keg: "Not pepper. We repeat: not pepper."
  peg-leg: Keep away from woodpeckers.
  jolly-roger: Wash separately. Do not iron the grin.
  pirate-hat: Three corners, and a gull in each.
  parrot: Who said that? Who said that?
  doubloons: With luck, there is chocolate inside.
  lantern: Every moth for miles has been invited.
  eyepatch: Half a nap, any time you like.
  ships-wheel: Now, where are the brakes?
  message-bottle: “Weather lovely. Please send socks.”
  harpoon: "Catch so far: one boot."
  rowing-boat: One to row and three to bail.
  flaming-torch: Did anyone bring marshmallows?
  wooden-plank: For very short walks.
  coconut: Lunch, delivered from above.
  bomb: Can anyone else hear fizzing?
  bandana: A hat, a napkin and a spare sail.
  club: No instructions needed.
  sextant: For getting lost very precisely.
  conch: Hello? The sea speaking.
  swordfish: Fencing champion of the seven seas.

roles:
  pirate-captain: Never lost. The islands keep moving.
  pirate-mate: Repeats every order, only louder.
  pirate: Fears nothing but tickles.
  redbeard: Can out-roar a hurricane.
  blackbeard: Terror of the seas. Sleeps with a night light.
  ship-cook: Knows a hundred ways with one potato.
  cabin-boy: Mops up the sea. The sea comes back.
  bosun: Has a whistle, and a lot to say with it.
  quartermaster: Counts the biscuits. Then the crumbs.
  navigator: Has discovered the same island four times.
  helmsman: Steers round the bigger waves.
  lookout: Shouts “Land!” just to keep in practice.
  gunner: Has never once missed the sea.
  mermaid: Sings in the bath, all day long.
  parrot: Always has the last word. Last word.
  deckhand: Knows forty knots. Can undo three.
  ship-doctor: Prescribes sea air to everyone.
  monkey: Takes orders only from bananas.

suspects:
  - Practises “Arrr!” in the mirror.
  - Has sailed six seas. Is saving the seventh.
  - Knows every shanty, and none of the words.
  - Once outstared a shark.
  - Says “please” when boarding.
  - Knows every seagull by name.
  - Can sleep through any storm.
  - Ties shoelaces with a sailor's knot.
  - Waves at every whale.
  - Is teaching a crab to walk forwards.
  - Asks “Are we there yet?” at every wave.
  - Never sails without a rubber duck.

weapons:
  - Fished out of the sea on a Tuesday.
  - Three storms, and barely a scratch.
  - May contain traces of seaweed.
  - Do not lend to an octopus.
  - Tested by sharks.
  - In a storm, tie to something.
  - The envy of seven seas.
  - Shake out the sand before use.
  - A souvenir from inside a whale.
  - Top of every pirate's packing list.

rooms:
  - Mind the crab.
  - Dry on Tuesdays, if the tide allows.
  - The gulls were here first.
  - No digging, please. Not again.
  - Smells of adventure. And herring.
  - Wipe your boots. Then empty them.
  - Shanty practice, daily at six.
  - Mutinies by appointment only.
  - Five starfish in the pirates' guidebook.
  - Even the echo says “Arrr”.
  - Landlubbers welcome on Sundays.
  - Turn left at the third wave.
  - Where tall tales come to grow.
  - In case of kraken, stay calm.
  - Swordfights outside, please.
  - Last tidied by a hurricane.
