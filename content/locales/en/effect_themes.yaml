# What each theme calls the powers and the events. A theme that lacks one takes the `usual` words.
# A power's name must suit anybody. An event's `line` goes with its picture in content/event_pictures.yaml.
usual:
  powers:
    peek: Sharp eyes
    dash: Shortcut
    suggest-twice: One more thing
    eavesdrop: Keen ears
    from-afar: A long shot
    interview: A quiet word
    extra-turn: Second wind
    ask-on: Round the table
  events:
    all-show: {name: Tea and gossip, line: "One lump or two? And have you heard?"}
    face-up: {name: A sudden draught, line: "Who left that window open?"}
    gather: {name: Dinner is served, line: Even culprits get hungry.}
    passages-shut: {name: The lost key, line: It was here a minute ago.}
    full-speed: {name: A hot trail, line: These footprints are still wet!}
    any-room: {name: Lights out!, line: "When they come back on, you are elsewhere."}
    open-answer: {name: Thin walls, line: You could hear a pin drop next door.}
    trade: {name: Between ourselves, line: I'll tell you if you tell me.}
    roll-call: {name: Own up!, line: Nobody leaves until somebody does.}
deco:
  powers:
    peek: A discreet glance
    dash: The back stairs
    suggest-twice: Cross-examination
    eavesdrop: At the keyhole
    from-afar: A telegram
    interview: Table talk
    extra-turn: No time for tea
    ask-on: Every witness
  events:
    all-show: {name: Cocktail hour, line: The second glass loosens every tongue.}
    face-up: {name: Up the sleeve, line: "How very awkward, old thing."}
    gather: {name: The inspector calls, line: You may wonder why I asked you here.}
    passages-shut: {name: The butler locks up, line: "One cannot be too careful, madam."}
    full-speed: {name: A scream!, line: "Only a mouse, but everybody is running."}
    any-room: {name: The fuse blows, line: You slip away by candlelight.}
    open-answer: {name: The music stops, line: Just as you were raising your voice.}
    trade: {name: A billet-doux, line: "Behind the ferns, at midnight."}
    roll-call: {name: A routine question, line: "Purely for the record, you understand."}
playroom:
  powers:
    peek: Peekaboo
    dash: Giant leap
    suggest-twice: "Again, again!"
    eavesdrop: Big ears
    from-afar: I spy
    interview: Pretty please
    extra-turn: Me again!
    ask-on: "Who else?"
  events:
    all-show: {name: Show and tell, line: Look what I've got!}
    face-up: {name: Whoops!, line: "Who left a banana skin there?"}
    gather: {name: Snack time!, line: Last one there gets the crumbs.}
    passages-shut: {name: What a mess!, line: The toys are piled up to the ceiling.}
    full-speed: {name: Race you!, line: "Ready, steady, go!"}
    any-room: {name: Boing!, line: That was a very big bounce.}
    open-answer: {name: Chatterbox, line: The parrot repeats every word.}
    trade: {name: Best friends, line: Promise you won't tell!}
    roll-call: {name: Hands up!, line: And no fibbing.}
christmas:
  powers:
    peek: A peek at the presents
    dash: Down the chimney
    suggest-twice: Second helpings
    eavesdrop: Elf ears
    from-afar: Letter to Santa
    interview: "Naughty or nice?"
    extra-turn: Christmas Eve rush
    ask-on: Door to door
  events:
    all-show: {name: Pull a cracker, line: "A hat, a joke and a secret."}
    face-up: {name: Badly wrapped, line: The sticky tape ran out.}
    gather: {name: Dinner's ready!, line: Only three hours late.}
    passages-shut: {name: Snowed in, line: And the shovel is outside.}
    full-speed: {name: Sleigh ride, line: "Does anybody know where the brake is?"}
    any-room: {name: A lift from Santa, line: He was going that way anyway.}
    open-answer: {name: Carol singers, line: Nobody can whisper over that.}
    trade: {name: Secret Santa, line: You shouldn't have!}
    roll-call: {name: Santa's list, line: "He knows already, so own up."}
wedding:
  powers:
    peek: Under the veil
    dash: Just married
    suggest-twice: Another toast
    eavesdrop: The next table
    from-afar: With love from afar
    interview: "May I have this dance?"
    extra-turn: Encore!
    ask-on: The receiving line
  events:
    all-show: {name: A toast!, line: The bubbles go straight to the tongue.}
    face-up: {name: Say cheese!, line: The camera misses nothing.}
    gather: {name: Cutting the cake, line: Suddenly nobody is missing.}
    passages-shut: {name: Too many presents, line: Eleven toasters block the way.}
    full-speed: {name: Conga!, line: There is no getting out of it.}
    any-room: {name: Catch the bouquet!, line: It was a very long throw.}
    open-answer: {name: "Is this thing on?", line: Yes. It has been all along.}
    trade: {name: Exchanging vows, line: For better or for worse.}
    roll-call: {name: Speak now!, line: Holding your peace is not allowed.}
living-ship:
  powers:
    peek: A borrowed eye
    dash: Access shaft
    suggest-twice: One more microt
    eavesdrop: Open comms
    from-afar: A word with Pilot
    interview: Mind to mind
    extra-turn: Two hearts
    ask-on: Tier by tier
  events:
    all-show: {name: Strange spores, line: Everybody feels oddly talkative.}
    face-up: {name: A tidy little robot, line: It has turned out somebody's pockets.}
    gather: {name: The last crackers, line: Word gets round quickly.}
    passages-shut: {name: The ship has cramp, line: Every duct squeezes shut.}
    full-speed: {name: Starburst!, line: Hold on to something. Anything.}
    any-room: {name: Wormhole, line: "A small one, just behind the door."}
    open-answer: {name: Comms left on, line: The whole ship is listening.}
    trade: {name: Commerce planet, line: Everything has its price.}
    roll-call: {name: Pilot runs a scan, line: He has four arms and no patience.}
pirates:
  powers:
    peek: Under the eyepatch
    dash: Swing on a rope
    suggest-twice: Double broadside
    eavesdrop: Ear to the deck
    from-afar: Spyglass
    interview: "Talk, or the plank!"
    extra-turn: Wind in the sails
    ask-on: Search the crew
  events:
    all-show: {name: A mighty wave, line: The whole crew slides to port.}
    face-up: {name: Spotted from aloft, line: The lookout sees everything.}
    gather: {name: All hands!, line: Last one there scrubs the deck.}
    passages-shut: {name: Batten down the hatches!, line: There's a storm coming.}
    full-speed: {name: Full sail!, line: Hold on to your hats.}
    any-room: {name: X marks the spot, line: "For once, the map is right."}
    open-answer: {name: The parrot blabs, line: Pieces of eight! And all your secrets!}
    trade: {name: Parley!, line: Put that cutlass down and talk.}
    roll-call: {name: Captain's orders, line: "Own up, or take a short walk."}
starship:
  powers:
    peek: X-ray visor
    dash: Teleport
    suggest-twice: Double scan
    eavesdrop: Intercepted signal
    from-afar: Remote probe
    interview: Lie detector
    extra-turn: Time loop
    ask-on: Full sweep
  events:
    all-show: {name: Gravity failure, line: Everything floats to the left.}
    face-up: {name: Medical scan, line: "Well, that is not a kidney."}
    gather: {name: Red alert!, line: This is not a drill. Probably.}
    passages-shut: {name: Hatches sealed, line: Your password has expired.}
    full-speed: {name: Jetpacks on!, line: Mind the ceiling.}
    any-room: {name: Beam me over, line: Most of you arrives at once.}
    open-answer: {name: Open channel, line: Half the galaxy can hear you.}
    trade: {name: First contact, line: "They come in peace, and with gossip."}
    roll-call: {name: Stock check, line: The computer never loses count.}
wizards:
  powers:
    peek: Mind reading
    dash: Puff of smoke
    suggest-twice: Echo charm
    eavesdrop: Invisibility cloak
    from-afar: Crystal ball
    interview: Truth potion
    extra-turn: Turn back time
    ask-on: Chain spell
  events:
    all-show: {name: Muddled owls, line: Every letter lands one seat along.}
    face-up: {name: See-through potion, line: It splashed on somebody's pocket.}
    gather: {name: Summoning spell, line: It was only meant for the salt.}
    passages-shut: {name: Sulking gargoyles, line: "No, that is not the password."}
    full-speed: {name: Runaway brooms, line: No flying in the corridors!}
    any-room: {name: Flying carpet, line: Please wipe your feet.}
    open-answer: {name: Nosy portraits, line: They cannot keep anything to themselves.}
    trade: {name: A wizard's pact, line: Sworn on a toad.}
    roll-call: {name: The mists clear, line: I see... somebody blushing.}
halloween:
  powers:
    peek: The evil eye
    dash: Through the wall
    suggest-twice: Double trouble
    eavesdrop: Bat ears
    from-afar: A voice from beyond
    interview: Hypnotic stare
    extra-turn: Back from the grave
    ask-on: House to house
  events:
    all-show: {name: Trick or treat!, line: Everybody has to give something.}
    face-up: {name: Boo!, line: Somebody has dropped a card.}
    gather: {name: The midnight ball, line: Come as you are. Or as you were.}
    passages-shut: {name: Cobwebs!, line: And their owner is at home.}
    full-speed: {name: Full moon, line: "Was that a howl? Run!"}
    any-room: {name: Bat wings, line: They wear off in a minute.}
    open-answer: {name: The walls have eyes, line: One of them just winked.}
    trade: {name: A witch's bargain, line: Your toffee for my toenail.}
    roll-call: {name: The séance, line: Knock once for yes.}
town:
  powers:
    peek: Twitching curtains
    dash: Back alley
    suggest-twice: While I'm here
    eavesdrop: Over the fence
    from-afar: A quick phone call
    interview: A cup of sugar
    extra-turn: Rush hour
    ask-on: Door to door
  events:
    all-show: {name: At the hairdresser's, line: You didn't hear it from me.}
    face-up: {name: Front-page news, line: "With a photograph, too."}
    gather: {name: Free ice cream!, line: The streets empty in seconds.}
    passages-shut: {name: Roadworks, line: One is digging and four are watching.}
    full-speed: {name: Green lights, line: "All of them at once, for the first time."}
    any-room: {name: Taxi!, line: And step on it.}
    open-answer: {name: Town meeting, line: Speak up for those at the back.}
    trade: {name: Market day, line: "Fresh rumours, two for one."}
    roll-call: {name: Lost property, line: "Would the owner please come forward?"}
