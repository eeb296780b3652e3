drawings:
  great-hall: Seconds arrive before you ask.
  potions-room: If it turns purple, duck.
  magic-library: Quiet, please. The books are asleep.
  astronomy-tower: Nine hundred steps, and then it's cloudy.
  dungeon: Cool, quiet, and very hard to leave.
  owlery: Hats are strongly advised.
  enchanted-forest: The trees swap places when you blink.
  magic-greenhouse: Talk to the plants. They answer back.
  tower-dormitory: The pillows start the fights.
  common-room: The best armchair purrs.
  wizards-study: The door says “Come in” before you knock.
  broom-pitch: The only foul is touching the ground.
  spell-classroom: Yesterday that desk was a goat.
  divination-room: Closed tomorrow, for foreseen reasons.
  dragons-lair: Never any need for heating.
  castle-stairs: Up on Mondays, sideways on Fridays.
  secret-passage: So secret, there's a queue.
  magic-castle: The towers take turns at being tallest.
  wizards-tower: One floor taller every morning.
  misty-lake: Skim a stone. Something skims it back.
  keepers-hut: Small outside, teatime inside.
  castle-kitchen: The pot stirs itself, grumbling.
  hospital-wing: Frogs turned back while you wait.
  magic-shop: Please do not make the shelves vanish.
  cloister: Even the fountain whispers spells.
  throne-room: Musical chairs never takes long.
  hall-of-mirrors: Your reflection will be with you shortly.
  unicorn-stable: Mucking out is mostly glitter.
  crystal-cave: Sneeze, and it tinkles for an hour.
  trophy-room: The cups boast all night.
  portrait-gallery: The paintings talk when you've gone.
  castle-gate: The magic word is “please”.
  wand: Sparkly end away from you.
  cauldron: Spells on Monday, soup on Tuesday.
  flying-broom: Sweeping? How insulting.
  spell-book: Never read aloud with your mouth full.
  potion: Shake well, then stand well back.
  crystal-ball: "Tomorrow's forecast: fog."
  wizard-hat: Check for rabbits before wearing.
  cloak: Made for swishing round corners.
  quill: Even the blots are joined up.
  scroll: Six feet of small print.
  magic-staff: For thunderbolts and high shelves.
  dragon-egg: Keep warm, and away from curtains.
  amulet: Proof against trolls, but not Mondays.
  hourglass: Slower when you watch.
  owl: Night deliveries only.
  goblet: Even water tastes important.
  magic-mirror: An opinion on everything, unasked.
  sword: Stone not included.
  old-key: Now all we need is the lock.
  mandrake: Earmuffs on before repotting.
  toad: Not royalty. Please stop asking.
  toadstool: Knock first. Somebody lives there.
  unicorn-horn: Perfect for carrying doughnuts.
  dragon-tooth: The tooth fairy sent for a wheelbarrow.
  rune-stone: "Translation: “Out of milk.”"
  magic-lamp: The genie is out. Please rub later.
  magic-carpet: Shoes off before take-off.
  magic-ring: Twist once for luck, twice for toast.
  fairy-dust: Whatever you do, don't sneeze.
  gargoyle: Unbeaten at musical statues.

roles:
  wizard: Can move mountains. Forgets where to.
  witch: Has a licence for loop-the-loops.
  apprentice: Has nearly got the hang of rabbits.
  magic-head: Gives speeches that stop the clocks.
  magic-teacher: Has heard “a dragon ate my homework”.
  magic-librarian: Can shush a thunderstorm.
  magic-caretaker: Has mopped up worse. On the ceiling.
  magic-nurse: Has a cure for every backfired spell.
  magic-coach: Calls a crash “a keen landing”.
  alchemist: Can turn lead into warmer lead.
  fortune-teller: Laughs at tomorrow's jokes.
  ghost: Walks through walls, but knocks first.
  fairy: Leaves glitter on absolutely everything.
  elf: Can hear a daisy open.
  wood-elf: Knows every tree by its first name.
  goblin: Answers every riddle with another.
  dragon: Has never managed to blow out a candle.
  owl: Never misses a night class.

suspects:
  - Once turned Tuesday into a teapot.
  - Can levitate. Coming down is next term.
  - Sneezes butterflies.
  - Says “abracadabra” at automatic doors.
  - Is still seeking a spell to tidy bedrooms.
  - Speaks fluent hedgehog.
  - Has a shadow that likes a lie-in.
  - Turns sprouts into chocolate. Nearly.
  - Takes a small cloud for walks.
  - Beat a troll at hopscotch.
  - Can't stop rhyming. Dreadful timing.
  - Makes it snow indoors, on request.

weapons:
  - Evidence. Do not turn into a frog.
  - Being checked for traces of magic.
  - The crystal ball has no comment.
  - The rest of this label is in invisible ink.
  - Keep out of reach of dragons.
  - No vanishing until the case is closed.
  - We asked Merlin. He said “Hmm.”
  - Not an enchanted prince. Probably.
  - An owl has been sent to the experts.
  - Look, but wands off.

rooms:
  - On the map, whenever the map agrees.
  - Search first, cast spells later.
  - Invisible witnesses, please cough.
  - No flying during the search.
  - "Watch your step: someone dropped a spell."
  - Any frog you meet may be a witness.
  - Dragons must be kept on a lead.
  - Mind the invisible step.
  - Keep your eyes open. The third one too.
  - The finding spell said “somewhere here”.
  - Please change back before leaving.
  - Do not turn the clues into anything.
  - Detectives need no password.
  - Not to be shrunk until the case is closed.
  - Merlin looked round, and lost his glasses.
  - Two minutes away, as the broom flies.
