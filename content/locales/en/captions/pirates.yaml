drawings:
  pirate-ship: Held together by tar and good luck.
  main-deck: Scrubbed at dawn, and again by every wave.
  captains-cabin: Knock first, even in a shipwreck.
  ships-galley: "Fish today. Tomorrow, a surprise: fish."
  crows-nest: Sea to the left. To the right, more sea.
  ships-hold: Whatever you need is under everything else.
  gun-deck: Pardon? You'll have to speak up!
  brig: The only quiet spot on board.
  hammocks: Twenty snores, all in different keys.
  quarterdeck: Hard to port! No, the other port!
  the-plank: Swimming lessons start at once.
  powder-store: No birthday candles, please.
  chart-room: We are here. Unless that is a crumb.
  treasure-cave: Top secret. Ask anyone the way.
  desert-island: No neighbours, and no shops.
  pirate-beach: Sand in your boots until Christmas.
  skull-rock: Even the waves arrive on tiptoe.
  lagoon: "Careful: you might come out clean."
  jungle: That vine just said “ssss”.
  tavern: One song, ninety-four verses.
  shipwreck: Running water in every room.
  pirate-port: "Galleons: two hours' parking only."
  volcano: Socks dry here in four seconds.
  fort: Nobody gets in. Unless they knock.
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
  spyglass: I spy… no, that's my thumb.
  ships-compass: North, south, east and lunch.
  pirate-chest: Three weeks' digging, mostly in the wrong place.
  rum-bottle: Yo ho ho, and mind the hiccups.
  barrel: A seat, a table and, in a storm, a boat.
  powder-keg: "Not pepper. We repeat: not pepper."
  peg-leg: Keep away from woodpeckers.
  jolly-roger: Wash separately. Do not iron the grin.
  pirate-hat: Makes any head look in charge.
  parrot: Who said that? Who said that?
  doubloons: With luck, there is chocolate inside.
  lantern: A little daylight, with a handle.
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
  jewelled-dagger: Mostly used for peeling apples.
  coiled-rope: Long enough, until you need it.
  sea-cave: The echo can't keep a secret.

roles:
  pirate-captain: Never lost. The islands keep moving.
  pirate-mate: Repeats every order, only louder.
  pirate: Fears nothing but tickles.
  redbeard: Can out-roar a hurricane.
  blackbeard: Terror of the seas. Sleeps with a night light.
  ship-cook: Knows a hundred ways with one potato.
  cabin-boy: Mops up the sea. The sea comes back.
  bosun: Can be heard three ships away.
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
  - The parrot claims never to have seen it.
  - Entered in the log, with three blots.
  - Evidence. Hooks off!
  - Do not lend to an octopus.
  - Not to be buried until the case is closed.
  - Counts as loot until further notice.
  - Examined closely, with the good eye.
  - "The crew's full statement: “Arrr.”"
  - Please do not throw overboard.
  - Finders keepers does not apply.

rooms:
  - On the map, just under the thumb.
  - To be searched from port to starboard.
  - The gulls saw nothing here, they say.
  - No digging, please. Not again.
  - Any treasure found must be handed in.
  - Wipe your boots. Then empty them.
  - No shanties during the search.
  - Mutinies by appointment only.
  - Lift your eyepatch and look again.
  - Say “Ahoy” before you start snooping.
  - Landlubbers may investigate too.
  - Our navigator found it on the third try.
  - Every sailor tells it differently.
  - In case of kraken, stay calm.
  - No swordfights until the case is closed.
  - "All hands: look for clues!"
