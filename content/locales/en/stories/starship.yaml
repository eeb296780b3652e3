premises:
  - thing: the first strawberry grown in space
    picture: 🍓
    title: The First Strawberry
    opening: After two hundred days, the station has grown one strawberry. It was to be cut into twelve at noon, live on television. At five to twelve, Doctor Nova found a stalk.
    ending: The strawberry is found, whole. It is cut into twelve, and a billion people watch you chew.
  - thing: the gravity lever
    picture: 🕹️
    title: Up in the Air
    opening: Somebody has unscrewed the gravity lever and floated off with it. The soup has left its bowl, and the station's cat has been on the ceiling since breakfast.
    ending: The lever is screwed back on. Everything comes down at once, the soup last.
  - thing: the present for the aliens
    picture: 🎁
    title: First Contact
    opening: The aliens are coming to tea in an hour, for the first time ever. Earth has sent them a present, and it has gone. All that we have left to offer is half a tube of toothpaste.
    ending: The aliens are delighted with their present. They eat the wrapping, and ask about the toothpaste.
  - thing: the robot's laughter chip
    picture: 💾
    title: The Robot Who Did Not Laugh
    opening: Bleep the robot laughs at everybody's jokes, which keeps the whole station happy. Today somebody has taken his laughter chip, and he just says, "That is incorrect."
    ending: The chip clicks in. Bleep gets all of today's jokes at once, and has to lie down.
  - thing: the keys to the shuttle
    picture: 🔑
    title: No Way Down
    opening: The holidays start today, and the shuttle is packed. But somebody has taken the keys. Mission Control asks whether we have tried our other spacesuit.
    ending: The keys are found, the engines roar, and somebody asks whether we are nearly there yet.
openings-theft:
  - Red alert! The computer has scanned every deck and cannot find {thing}. No hatch has opened for a month, so the thief is floating among us.
  - At 03:00 the lights flickered, and the cameras all turned to look at Saturn. When they turned back, somebody had taken {thing}. The nearest police officer is a billion miles away.
  - "Station to Earth: we have a problem. Somebody has made off with {thing}. Earth to station: have you looked on the ceiling? Station to Earth: twice."
  - The cleaning robot dusts {thing} every morning. Today it dusted an empty space for an hour, and then sounded the alarm. There are no footprints, because nobody's feet touch the floor.
openings-deed:
  - "Every alarm is flashing, and the computer will only say, \"Oh dear.\" No shuttle has docked for a month, so it was one of the crew."
  - Mission Control wants a name before the next orbit. The airlocks are sealed, and inside one helmet somebody is trying not to smile.
cleared-suspect:
  - "{who} had gone for a spacewalk, and can be seen waving in every picture from the telescope."
  - "{who} spent the whole time floating in mid-air, just out of reach of any handle."
  - "{who} spent the whole time on the radio to Earth, spelling a password."
  - "{who} had got stuck halfway into a spacesuit, backwards."
cleared-weapon:
  - Somebody had left {card} floating outside the window, far out of everybody's reach.
  - "The scanner has been over {card} three times. It says: \"Not touched for a month. Beep.\""
cleared-room:
  - anyone: The culprit's boots were covered in moon dust, and there is not a grain {card}.
    found: The trail of moon dust ends {card}.
  - "A cleaning robot was on duty {card} the whole time. Its report says: \"Crumbs: one. Visitors: none.\""
witnesses:
  - name: The station's computer
    introduction: The station's computer is 99 per cent sure, and embarrassed about the rest.
  - name: Mission Control
    introduction: Mission Control has a message for you. Over.
  - name: A small green visitor
    introduction: A small green visitor saw it with all five eyes.
  - name: The cleaning robot
    introduction: The cleaning robot gets into every corner.
motives:
  - motive: I have been round the Earth six thousand times, and I need a change.
    confession: It was me. Sixteen sunrises a day, and every one the same! I just wanted one day to be different.
  - motive: I need an experiment for my report.
    confession: It was me. It was an experiment, to see how fast a crew can solve a mystery. You have broken the record.
  - motive: I do not want this mission to end.
    confession: It was me. I thought that Mission Control would keep us up here until it was solved. You are the best crew that I have ever had.
secrets:
  - sign: "{who} has been sending signals towards Earth at night."
    truth: I say good night to my goldfish.
  - sign: "{who} wiped ten minutes from the camera's memory."
    truth: I was doing somersaults and singing. Nobody needs to see that.
costumes:
  - A bicycle helmet covered in foil.
  - Overalls with a mission badge of your own design.
  - A white coat, and a plant that you never put down.
  - Headphones, through which Earth keeps interrupting.
  - Two antennae, which you deny having.
  - Oven gloves and big boots, for walking in space.
