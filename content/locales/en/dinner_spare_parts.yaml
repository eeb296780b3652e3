# Suspects who join a dinner that has more guests than the kit has suspects. content/dinner.yaml dresses them.
fortune-teller: {name: "Madame Topaz", blurb: "Talks to the dead, who find it hard to get a word in.", costume: "Shawls, beads and rings on every finger."}
pilot: {name: "Captain Slate", blurb: "Flew the Atlantic single-handed. Was aiming for Kent.", costume: "A leather jacket, goggles and a white scarf."}
nurse: {name: "Nurse Teal", blurb: "Has never lost a patient. Knows exactly where each is buried.", costume: "A starched cap and a watch pinned to your front."}
lawyer: {name: "Mr Sepia", blurb: "The family solicitor. Where there is a will, he is in it.", costume: "A dark suit, and a long envelope marked WILL."}
singer: {name: "Miss Coral", blurb: "Sings in nightclubs, and would sing to the police.", costume: "Sequins, long gloves and a feather."}
gardener: {name: "Old Moss", blurb: "The gardener. Digs rather deep, for begonias.", costume: "A flat cap, string round the knees and a flowerpot."}
neighbour: {name: "Mrs Nextdoor", blurb: "Came to borrow an egg in March, and has not missed a thing since.", costume: "Curlers, slippers and an empty cup for sugar."}
postman: {name: "Postie Stamp", blurb: "Never reads your postcards, and was sorry to hear about the weather.", costume: "Shorts in all weathers, and a bag of letters."}
babysitter: {name: "Dot the babysitter", blurb: "Knows where everything is hidden, and what it tastes like.", costume: "A comfortable jumper and somebody else's snacks."}
plumber: {name: "Mr Drip", blurb: "The plumber. Promised to come on Tuesday, and did not say which.", costume: "Overalls, and a plunger."}
cousin: {name: "Cousin Compass", blurb: "Back from the ends of the earth. Nobody can remember whose cousin.", costume: "A sun helmet and a map of somewhere else."}
reporter: {name: "Miss Scoop", blurb: "Always first at the scene. Sometimes before it happens.", costume: "A hat with a card marked PRESS."}
doctor: {name: "Doctor Lozenge", blurb: "Has written a full confession, but nobody can read it.", costume: "A white coat and a toy stethoscope."}
painter: {name: "Madame Smudge", blurb: "Caught red-handed daily. Also blue-handed.", costume: "A beret and a shirt covered in paint."}
conjuror: {name: "Mr Presto", blurb: "Makes things vanish for a living, and wishes people would not bring it up.", costume: "A top hat, and a card up each sleeve."}
cook: {name: "Cook Dumpling", blurb: "Beats eggs, whips cream and has never been charged.", costume: "A tall white hat and a floury apron."}
judge: {name: "Judge Gavel", blurb: "Finds everybody guilty. It saves coming back after lunch.", costume: "A red dressing gown and a wig of cotton wool."}
inventor: {name: "Professor Fizz", blurb: "Invented a lie detector, and says that it works. It beeped.", costume: "Goggles, and hair that has had a shock."}
