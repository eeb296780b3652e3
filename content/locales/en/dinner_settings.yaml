# Lines that belong to one setting; content/dinner.yaml says which themes have it. They are dealt before the
# lines of the same list in dinner_lines.yaml, and follow its rules. `greeting` and `openings` replace the script's.
# A setting's `manners` are in the order that content/dinner.yaml gives. Those of the manor are for a murder.
home:
  manners:
    - how: "Tonight, play an online celebrity with eleven followers. Speak to a camera that is not there."
      costume: "Sunglasses on your head, and your best side towards the room."
      hello: "Hi, everybody, it is me, {who}! So many of you have been asking for my alibi."
      protest: "Wow. Okay. I was saving this for a very emotional video."
      retort: "Could you accuse me again, but with the light behind you?"
      plea: "I film my breakfast. I film my socks. If I had done it, you would have had it in three parts, with music."
    - how: "Tonight, play the family's safety officer. Point out hazards, and move glasses away from the edge."
      costume: "A cycle helmet, something fluorescent and a clipboard."
      hello: "I am {who}. Before I begin, your exits are here and here, and that gravy is an accident waiting to happen."
      protest: "I must warn you that this answer has not been tested. Stand well back."
      retort: "Do not point! You could have somebody's eye out."
      plea: "I could never have done it. There was no handrail, and nobody had filled in the form."
    - how: "Tonight, play the family's lawyer, trained by television. Grip your lapels, and cry \"Objection!\""
      costume: "A black towel for a gown, and a mop of cotton wool."
      hello: "I am {who}, appearing for myself. I have never met a more honest client."
      protest: "Objection! No? Then may I approach the potatoes?"
      retort: "I shall see you in court. Or at breakfast, whichever is sooner."
      plea: "Members of the jury, look at this face. Then remember who knows what you all did last summer holidays."
    - how: "Tonight, play the family's favourite. Smile sweetly, sit up nicely, and tell tales."
      costume: "Very neat hair, and a gold star that you awarded yourself."
      hello: "I am {who}, the good one. I have washed my hands, and I have a list of the people who have not."
      protest: "I was just about to own up to that, because I am so honest."
      retort: "I am telling. I do not yet know whom, but I am telling."
      plea: "I have never done anything wrong. I tried once, and it turned out to be helpful."
    - how: "Tonight, play the one who does everything round here. Sigh, and tidy other people's plates while they are eating."
      costume: "An apron, rubber gloves and a tea towel over one shoulder."
      hello: "I am {who}. No, don't get up. I shall be a suspect as well, shall I? I do everything else."
      protest: "Oh, so somebody does notice what I do in this house."
      retort: "Fine. I shall go to prison. Somebody else will cook, and I hear that you get a lie-down."
      plea: "It cannot have been me. The scene of the crime would have been left spotless, and there would be a wash on."
    - how: "Tonight, play a wildlife presenter. Whisper, and describe the others as rare animals."
      costume: "A sun hat, and binoculars made of two cardboard tubes."
      hello: "I am {who}. And here, at dusk, the family gathers to feed. One of them has done something dreadful. Extraordinary."
      protest: "I have been spotted. The thing now is to make no sudden movements."
      retort: "See how it puffs itself up and points. It is more afraid of me than I am of it."
      plea: "I only ever observe. It is the first rule of nature films, and it is why I never help with the washing-up."
    - how: "Tonight, play a television chef. Sniff every mouthful, and give marks to things that are not food."
      costume: "A tall paper hat, and a napkin at the throat."
      hello: "I am {who}. What we have here is a simple family crime, a little underdone, on a bed of lies."
      protest: "You are grilling me. Good. But do turn me over halfway."
      retort: "That accusation is raw in the middle. Take it back."
      plea: "If I had done it, there would have been a sprig of parsley on top. Was there parsley? Thank you."
    - how: "Tonight, play a life coach. Breathe deeply, and thank people for sharing."
      costume: "Loose clothes, bare feet and a herbal tea."
      hello: "I am {who}. Let us all breathe in. And let us not say \"crime\". Let us say \"unplanned opportunity\"."
      protest: "Thank you for sharing my secret. I had not planned to."
      retort: "I hear your anger, and I am popping it in a little boat, and off it goes."
      plea: "I have looked deep inside myself, and it was lovely. There was nobody guilty in there at all."
    - how: "Tonight, play a teenager who was made to come. Slump, roll your eyes, and find everybody embarrassing."
      costume: "A hood, up. Headphones, plugged into nothing."
      hello: "I am {who}, or whatever. I did not ask to be a suspect. I was told that there would be pizza."
      protest: "Oh my days. This is literally why I never come down."
      retort: "That is so unfair. Everybody else's family lets them do crimes."
      plea: "Think. To do it, I would have had to get up. Can I go now?"
    - how: "Tonight, play somebody who can fix anything. Tap the furniture, and suck your teeth."
      costume: "A pencil behind each ear, and a tape measure."
      hello: "I am {who}. Dear, oh dear. Who did this crime for you? Cowboys. It will all have to come out."
      protest: "Ah. Now. I was hoping that you would not look behind that."
      retort: "I can confess, but not before Thursday. I am waiting for a part."
      plea: "It was all over in a quarter of an hour. When have I ever finished a job in a quarter of an hour?"
    - how: "Tonight, play somebody who has just woken from a nap. Yawn, and be one subject behind."
      costume: "A dressing gown, with a pillow for emergencies."
      hello: "I am {who}, and I was not asleep. I was resting my eyes. Has something happened? Is it Christmas?"
      protest: "Mm? Yes. Two sugars. Oh, I see, it is an accusation."
      retort: "Lovely, thank you. Just a small piece."
      plea: "They say that the guilty cannot sleep. I rest my case. And now, if nobody minds, my head."
    - how: "Tonight, play a sports commentator. Describe what people are eating, in a hushed and thrilling voice."
      costume: "A blazer, and a hairbrush for a microphone."
      hello: "Good evening, I am {who}, and you join us at a packed table, where conditions are perfect for blaming people."
      protest: "Oh, and that has come out of nowhere! The defence is all over the place!"
      retort: "A wild shot! That is in the car park, and somebody will have to go and ask for it back."
      plea: "It has been a dinner of three halves. I have had no shots, no fouls and two potatoes. Back to the studio."
  quarrels:
    - ["You put the milk back with one drop in it. One drop.", "I was leaving some for other people. It is called manners."]
    - ["You watched the last episode without me, and then acted surprised.", "It was the finest performance of my life, and I did it for you."]
    - ["You said that the pan needed to soak. That was in April.", "And it is coming along nicely. You cannot rush these things."]
    - ["You said that you knew a short cut. We saw the same cow three times.", "It was three different cows. They were related."]
    - ["You have my charger. It has my name on it.", "That is what I call it. It is a very common name for a charger."]
    - ["You were the banker at our last board game, and you won by a million.", "The bank had a very good year."]
    - ["You balance things on top of the bin, so as not to be the one who empties it.", "That tower is my life's work. People come to see it."]
    - ["You said \"I don't want any chips\", and then you ate mine.", "I did not want any chips. I wanted your chips."]
    - ["You put empty wrappers back in the chocolate box.", "I wanted you to have the hope."]
    - ["You said \"I am two minutes away\". I could hear the bath running.", "I was two minutes away. From the bath."]
    - ["You signed your name on my present, and said that it was from both of us.", "I chose the pen."]
    - ["You hid the last piece of the jigsaw, so that you could put it in.", "Nine hundred and ninety-nine pieces, and which one do people remember?"]
    - ["You took one photo of me all holiday, and I am sneezing.", "I took forty. That is the good one."]
    - ["You rearrange the dishwasher after I have loaded it. I hear you.", "You put a bowl in face up. I still dream about it."]
    - ["You told me that my recipe was \"interesting\", and then the plant died.", "That plant had been unhappy for some time."]
    - ["You shouted \"Coming!\" on Sunday. I am still waiting.", "And I am coming. I never said that it would be this week."]
  stunts:
    - "Do your impression of somebody at this table. If {other} guesses who, you are clearly honest."
    - "Show how you open a packet of biscuits without a sound. {other} listens, eyes shut."
    - "Unwrap an imaginary present, which is dreadful. {other} says what it is, and you must love it."
    - "Give your best excuse for not washing up. {other} says \"And?\" three times, and you go on."
    - "Show how you creep to the fridge at night. {other} is the creaky floorboard."
    - "Apologise beautifully for something that you never did. {other} chooses what."
    - "Pretend to be asleep for ten seconds, while {other} lists things that need doing."
    - "Sell the nearest thing on the table in fifteen seconds. {other} is a difficult customer."
    - "Take an imaginary call from the police, in your best telephone voice. {other} is the police."
    - "Mime a household job so badly that you will never be asked again. {other} must guess it."
    - "Accept the prize for Most Innocent Relative, in tears. {other} presents it, and will not let go."
    - "Pose for the family photo as a person with nothing to hide. {other} arranges you."
  bequests:
    - "If I am taken away, {other} may have my end of the sofa. I want the dent kept as it is."
    - "If I go to prison, {other} inherits my turn at the washing-up. All of my turns."
    - "Should the worst happen, {other} gets the drawer of old cables. One of them is important."
    - "If I am arrested, {other} must do the bins. Green is Tuesday. Or that is the other one."
    - "If I do not come back, {other} gets my odd socks. Never stop looking."
    - "If I am locked up, {other} may have my bag of bags. It is inside the other bag."
    - "Whatever happens, {other} is not to have my mug. I shall know."
    - "If I am sent down, {other} must tell the neighbours that I am at university."
    - "If this is goodbye, {other} may finish my leftovers. The blue ones were not always blue."
    - "Should I be jailed, {other} gets my secret sweets. I know that you know where they are."
    - "If they take me, {other} is in charge of the heating. Touch it and I shall escape."
    - "If I get ten years, {other} can record my programmes. No telling me who wins."
  pastimes:
    - "I was avoiding the chores. It takes all my skill."
    - "I was trying to recall a password."
    - "I was holding my phone up, hoping for a signal."
    - "I was wondering where odd socks go."
    - "I was on hold. My call was important to them."
    - "I was having five minutes' peace, three times."
    - "I was about to start my exercises."
    - "I was spending the lottery, in case I win."
  grumbles:
    - "By the way, {other} finished the hot water again."
    - "Also, {other} leaves crumbs in the butter. Just saying."
    - "And do take care, as {other} has holiday photos to show."
    - "And I see that {other} is wearing my socks."
    - "While we are all here, {other} never shuts a cupboard."
    - "For the record, {other} got a bigger helping than mine."
    - "Be warned, {other} has bought shelves and wants helpers."
    - "May I add that {other} answers long messages with \"k\"?"
  together:
    - ["{other} was with me the whole time. We were building a flat-pack stool. I gave clear orders, and I cannot explain why it is a sledge.", "{other} was with me the whole time. We were building a flat-pack stool. I did just as I was told, and I have eleven screws in my pocket."]
    - ["{other} was with me the whole time. I was explaining how to send a photo. It is one button. I was patient, and I have bitten through a cuff.", "{other} was with me the whole time, learning about phones from me. We sent a fine picture of my ear to everybody that I know."]
    - ["{other} was with me the whole time. We were having a calm, grown-up talk about whose turn it is to do the bins. It is not my turn.", "{other} was with me the whole time. We were having a blazing row about the bins. I brought a chart. It is not my turn either."]
  motive-questions:
    - "I am not angry, I am just disappointed. Why might you have done it?"
    - "Look at me. No, at me. Did you have a reason?"
    - "I know that face. That is your motive face. Out with it."
    - "Nobody is leaving this table until you tell us your motive."
    - "I am going to count to three, and then I want a motive. One. Two."
    - "You have been very helpful all day, and it is worrying us. What was in it for you?"
    - "Is there something that you would like to share with the whole family?"
    - "You will not be in trouble if you tell us your motive. Well, you will. Go on."
  denials:
    - "But I did not do it. I was waiting to be asked three times."
    - "Anyway, why is it always me? It was only me the last four times."
    - "This is not to go in the Christmas letter."
    - "But it was on my list, and I never do anything on my list."
    - "I thought this was a family, not a courtroom."
    - "And I know what you all get up to, so let us be careful."
    - "Now, who wants more vegetables? Anybody? Please?"
    - "Nobody is to tell the neighbours."
  secret-questions:
    - "Is there something that you want to tell the family?"
    - "And under this roof, too. Well?"
    - "I was not snooping, I was dusting. Explain."
    - "We are not cross. We only want to know, and then be cross."
    - "I have told nobody, except the family chat. Well?"
    - "In your own time. Your dinner is getting cold."
    - "What would the neighbours say? I have asked them, but you go first."
    - "And do not say \"nothing\"."
  secrets:
    - sign: "{who} has been burying something at the bottom of the recycling."
      truth: "It is the box from my famous home-made pie. It has been home-made by the same shop for years."
    - sign: "{who} was whispering into a phone, \"They suspect nothing. Come to the back.\""
      truth: "It was a pizza. I had seen what was for supper."
    - sign: "{who} has been paying visits to a pet shop, with a photograph."
      truth: "I was minding the neighbours' goldfish. He is now slightly bigger, and a girl."
    - sign: "{who} keeps a notebook with all our names in it, and numbers."
      truth: "I give your presents marks out of ten. Some of you need to have a good think."
    - sign: "{who} was seen wiping fingerprints off a dial."
      truth: "I turn the heating up. Then I join in when you all ask who did it."
    - sign: "{who} leaves the house in running clothes, and comes back perfectly dry."
      truth: "I run as far as the bench. There is a duck who expects me."
    - sign: "{who} has a locked tin, which rattles."
      truth: "It is all the teaspoons. I took one, then it became awkward, and now I cannot stop."
    - sign: "{who} went pale when somebody moved the big pot plant."
      truth: "It is plastic. I killed the real one two years ago, and I have watched you water this one ever since."
    - sign: "{who} has searched online for \"how to look surprised\"."
      truth: "I have found all my birthday presents. I have been wearing one of them."
    - sign: "{who} was pulling out a plug, and smiling horribly."
      truth: "When I want company, I switch off the wi-fi. You all come out, like woodlice."
    - sign: "{who} has been stuffing something soft behind a radiator."
      truth: "It is the jumper that I said I loved. The arms are different lengths, and there are three."
    - sign: "{who} slipped a folded napkin into a pocket, very carefully."
      truth: "Sprouts. I have not swallowed one in my life. I release them into the wild."
  held-back:
    - "Well, {other} says \"Who left this light on?\" and it is always the same person. Guess who."
    - "Since you ask, {other} licks the lid and puts it back."
    - "All I know is that {other} offered to wash up. Unasked. Draw your own conclusions."
    - "Between us, {other} has a second, better packet of biscuits."
    - "You did not hear it from me, but {other} has muted the family chat."
    - "I happen to know that {other} tidies by putting it all in one cupboard and leaning."
    - "If you must know, {other} only mimes to \"Happy Birthday\"."
    - "All right. {other} believes in the five-second rule, and counts very slowly."
  aims:
    - "Get somebody to tell you to sit up, or to take your elbows off the table."
    - "Get {other} to agree to do one of your chores."
    - "Start a friendly argument about the right way to load a dishwasher."
    - "Say \"That is exactly what happened on holiday\" twice, and refuse to explain."
    - "Get somebody to say \"Because I said so\"."
    - "Move something from your plate to a neighbour's without being seen."
    - "Find out what {other} wants as a birthday present, without asking."
    - "Get two people to disagree about what year something happened."
    - "Tell a dreadful joke, and get at least two groans."
    - "Get {other} to admit that you were right about something. Anything."
    - "Call three people by the wrong name, and correct yourself each time."
    - "Get somebody to retell a family story that everybody knows."
    - "Ask \"Is anybody else cold?\" until somebody offers you something to wear."
    - "Get a hug, a handshake or a high five. {other} must give it."
    - "Thank the cook three times, more movingly each time."
    - "Get somebody to say that you are their favourite."
    - "Propose a new house rule, and get it put to a vote."
    - "Whenever {other} takes a drink, take one too, until you are noticed."
    - "Get somebody to check whether you have something in your teeth."
    - "Blame one thing on a pet, real or imaginary, and get a nod."
    - "Begin three sentences with \"When I am in charge\"."
    - "Get {other} to promise you the last helping."
    - "Get everybody to lean in for a secret, then forget what it was."
    - "Fold your napkin into something, and get it admired."
  theories:
    - "I blame the cat. I know what you will say, but have you noticed that it is never here to be questioned?"
    - "Has anybody tried looking where they last had it? Or turning the culprit off and on again?"
    - "I noticed nothing. I did not notice when we changed the curtains, and I am told that I chose them."
  timings:
    - "It was {time} {when}. I know, because my watch had just told me to stand up more, and I was feeling got at."
    - "It was exactly {time} {when}. I had just looked at my phone, for the first time in nearly eleven seconds."
    - "It was {time} {when}. I made a note for the family meeting. It is item nineteen, just after the towels."
  sounds:
    - {heard: "beatboxing", habit: "{who} beatboxes. We used to think that it was the washing machine."}
    - {heard: "a recorder", habit: "{who} still plays the recorder. We have hidden that recorder four times."}
    - {heard: "a chicken impression", habit: "{who} does a chicken impression when stressed. It ends with the egg."}
    - {heard: "the nine times table", habit: "{who} chants the nine times table for comfort, and gets a new answer each time."}
    - {heard: "bubble wrap being popped", habit: "{who} pops bubble wrap, and buys things only for the packing."}
    - {heard: "a racing-car noise", habit: "{who} makes a racing-car noise on corners, and changes gear for the stairs."}
    - {heard: "a shipping forecast", habit: "{who} recites the shipping forecast. We live nowhere near a ship."}
    - {heard: "a wolf howl", habit: "{who} howls like a wolf on finishing any small job."}
    - {heard: "a ukulele", habit: "{who} is learning the ukulele. The second chord is expected in spring."}
    - {heard: "an evil laugh", habit: "{who} practises an evil laugh, in case a job comes up."}
    - {heard: "a lullaby", habit: "{who} sings lullabies to the houseplants. Two have never woken up."}
    - {heard: "a duck voice", habit: "{who} talks in a duck voice, and once did it to the bank."}
  mark-questions:
    - "You see it all. What does {who} get up to?"
    - "Come on, tell tales. What has {who} been doing?"
    - "We have all been too polite to ask. What is it that {who} does?"
    - "You have that look. What has {who} done this time?"
    - "If we hired a spy, what would {who} be caught doing?"
    - "Be kind, but not very. How would {who} stand out in a crowd?"
  last-questions:
    - "You never miss a thing in this family. What do you know?"
    - "Swallow that, then tell us what you noticed."
    - "Think back. Further than the potatoes. What do you remember?"
    - "You have been kicking me under the table. What is it?"
    - "Anything to add? With your mouth empty, please."
    - "Tell us what you know, and you can have seconds."
  owns-keys:
    - "While I am at it, I had key number {thing}. It never left my slipper."
    - "And I had key number {thing}. I lent it to nobody. I know this family."
    - "Also, key number {thing} was on me throughout, with a pompom on it."
    - "And yes, I had key number {thing}, all to myself. For once I had not lost it."
  owns-objects:
    - "While I am at it, I had {thing}, and nobody else did. I called dibs."
    - "And I had {thing} the whole time. I do not lend. I know this family."
    - "Also, I alone had {thing}. Put something down here, and it gets tidied."
    - "And yes, I had {thing}, all to myself. It makes me look busy."
  sound-only:
    - "Nobody else does that, not even {double}, who has some pride."
    - "That can be nobody else. Even {double} only stops and stares."
    - "Nobody else can do it, not even {double}. It skips a generation."
    - "Only one person does that, and {double} has never even tried."
  hearings:
    - "Just {when}, I heard {thing}. Whoever it was, they were {room}. And they say that I never listen."
    - "I clearly heard {thing} {when}. The performer was {room}. Other families have a radio."
    - "Right {when}, I heard {thing}. The sound came from somewhere {room}. I thought about moving house."
    - "{when}, I heard {thing}. The noise came from somewhere {room}. I only hope that the neighbours were out."
  openings:
    - "Phones away, elbows off, and nobody is to kick anybody. You will each get a turn, as in no family ever. Turn to round one."
    - "Lovely. Not one of you looked up from your plate. Now, this family has no secrets, so this will only take an hour. Turn to round two."
    - "Nobody is getting any pudding until this is sorted out. And if anybody has been saving up an old grievance, now is the time. Turn to round three."
  greeting: "How nice to have everybody round one table, and how sad that it took a crime. I am not angry. I am just going to find out who it was."
manor:
  quarrels:
    - ["You trumped my ace at bridge in 1926. I was your partner.", "I have thought of it often since. It always cheers me up."]
    - ["You shot my hat last August.", "It rose out of the heather in a very provoking manner."]
    - ["You lured away my cook.", "I merely left the gate open, and she made a run for it."]
    - ["You cut me dead at Ascot.", "I am so sorry. I had meant to do it at Henley."]
    - ["You told the bishop that I buy my own furniture.", "He asked me for the worst thing that I knew."]
    - ["You came to us for a weekend, and left in Lent.", "And I have never said a word about the beds."]
    - ["You moved your ball at croquet. I saw your foot.", "My foot acts independently. We are barely on speaking terms."]
    - ["You put me in your memoirs as \"a person\".", "My publisher felt that even that was going rather far."]
    - ["You drove my motor car into the lake.", "You told me that it needed water."]
    - ["You seated me behind a fern at your daughter's wedding.", "The fern has complained too."]
    - ["You sent a wreath when I had only gone to Scotland.", "One hears \"gone to a colder place\", and one assumes."]
    - ["You described my singing as \"unforgettable\".", "And I have tried, you know. I have been abroad."]
  stunts:
    - "Faint gracefully in your chair. {other} revives you, and you ask \"Where am I?\" in French."
    - "Show how you would discover a body, without disturbing the servants. {other} is the body."
    - "Dictate a telegram of ten words that proves your innocence. {other} says \"Stop\" wherever it hurts."
    - "Give a funeral speech of three sentences. {other} chooses one word that you must use."
    - "Hold a séance for fifteen seconds. {other} knocks once for yes and twice for no."
    - "Deliver a deadly insult that sounds like a compliment. {other} must thank you."
    - "Dance the charleston from the waist up, like one with a clear conscience. {other} is the band."
    - "Cry \"How dare you!\" three times, each grander than the last. {other} supplies the provocation."
  bequests:
    - "If I hang, {other} is to have my second-best fish knives. The insult is intended."
    - "Should I be arrested, {other} will tell people that I am wintering abroad."
    - "If it comes to a trial, {other} is not to wear that hat."
    - "If I go to the gallows, {other} inherits my debts. I have built them up from nothing."
    - "Should the worst occur, {other} must burn my diaries. After publication."
    - "If I am sent to Dartmoor, {other} might ask whether there is a room with a view."
    - "I leave my stuffed pike to whoever most resembles it. {other} knows why I am smiling."
    - "If I am taken, {other} gets my aunt. She needs walking twice a day."
  pastimes:
    - "I was being bored. One has to keep in practice."
    - "I was composing a letter to The Times."
    - "I was posing for a portrait, should anybody ask."
    - "I was deciding whom to drop this season."
    - "I was counting my aunts. One is missing."
    - "I was waiting for somebody to bring me something."
    - "I was disapproving of things, in order."
    - "I was thinking about Peru. Somebody must."
  grumbles:
    - "To crown it all, {other} is threatening charades."
    - "I might add that {other} passes the port the wrong way."
    - "Incidentally, {other} has been given the room with the roof."
    - "And all week long, {other} has been discussing the drains."
    - "I note that {other} was first at the kedgeree again."
    - "And {other} tips the footmen in advice. One hears things."
    - "I say nothing of the fact that {other} reads my postcards."
    - "By the by, {other} has been wearing brown in town."
  together:
    - ["{other} was with me the whole time. I was reading aloud from my verse tragedy. I have never seen anybody so overcome, or so still.", "{other} was with me the whole time, reading me a tragedy in verse. Nine people die in the first act. I envied every one of them."]
    - ["{other} was with me the whole time. We were not speaking. We have not been speaking since 1921, and we like to do it together.", "{other} was with me the whole time. We sat in icy silence, as we do every year. I thought that it went particularly well."]
  denials:
    - "But one does not murder one's host. Not before the Sunday."
    - "Still, if I killed everybody who deserved it, who would there be to dine with?"
    - "I was brought up to bear a grudge, not to act on it."
    - "I trust that this will go no further than the newspapers."
    - "But murder is so very much like work."
    - "I had been planning something far crueller. A stiff letter."
    - "You will oblige me by forgetting that, in order of rank."
    - "One may dream of revenge. But I also dream of a yacht."
  reactions-murder:
    - "When I heard, I rang for somebody to scream. One cannot get the staff."
    - "{victim} had promised to show me the orchids tomorrow. So it is not all bad."
    - "I have nothing black with me but pyjamas. People might give one notice."
    - "{victim} had not an enemy in the world. It was all friends, like us."
    - "It is my third house party this year to end like this. I begin to think that it is the country air."
    - "{victim} looked so peaceful that at first I did not know who it was."
  held-back:
    - "Well, {other} has been asking the servants about boats to Argentina."
    - "I did notice that {other} arrived with a black armband already packed."
    - "Since you press me, {other} has been measuring for curtains."
    - "They say that {other} was asked to leave Monte Carlo. By the whole of it."
    - "I happen to know that {other} bought those ancestors at an auction."
    - "Only that {other} has been turning the china over, to see the marks."
    - "Between ourselves, {other} has already sold the story to two newspapers."
    - "My dear, {other} puts the milk in first. After that, why not murder?"
  aims:
    - "Propose a toast to the departed that grows less kind as it goes on."
    - "Treat somebody as the butler until they bring you something."
    - "Hint twice that you and {other} once met in Cairo. Get it confirmed."
    - "Get somebody to call you by a title that you have just invented."
    - "Challenge somebody to a duel, and settle on a ridiculous weapon."
    - "Find out, delicately, what {other} expects from the will."
    - "Say \"Not in front of the servants\" at three unsuitable moments."
    - "Get somebody to claim that they know your friend Bunty, who does not exist."
    - "Get {other} to invite you for Christmas."
    - "Blackmail somebody with the words \"I know about the swan\". Get paid."
    - "Hear something outside, and get the whole table to listen."
    - "Mourn more loudly than anybody, then ask about the cheese."
  theories:
    - "It is always the butler. If he is innocent, then I think that he has let the whole household down."
    - "I suspect a passing stranger. It is what they are for, and it saves so much unpleasantness at breakfast."
    - "I observed nothing. I was taught that it is vulgar to notice things in other people's houses."
  sounds:
    - {heard: "a hunting horn", habit: "{who} blows a hunting horn indoors. The foxes find it restful."}
    - {heard: "bagpipes", habit: "{who} plays the bagpipes, and has been asked to leave Scotland."}
    - {heard: "a speech from Hamlet", habit: "{who} declaims Hamlet when alone, and pauses for the applause."}
    - {heard: "a nightingale impression", habit: "{who} imitates the nightingale. The nightingales have moved."}
    - {heard: "a banjo", habit: "{who} has a banjo. The family does not speak of it."}
    - {heard: "Swedish being practised", habit: "{who} is learning Swedish aloud, and can now order a herring."}
    - {heard: "a musical saw", habit: "{who} plays the musical saw. It was more musical as a saw."}
    - {heard: "a Tarzan yell", habit: "{who} does the Tarzan yell, on the advice of a man in Harley Street."}
  manners:
    - how: "Tonight, play an idol of the silent screen. Widen your eyes, and hold every pose a little too long."
      costume: "Something that glitters, and a great deal of eyeliner."
      hello: "I am {who}. Yes, it is really me. I had a slight cold this weekend, and now I have been completely upstaged."
      protest: "Must you? Then let me turn my better side to the disgrace."
      retort: "How thrilling! Will there be photographers?"
      plea: "Kill somebody with nobody watching? Darlings. What a waste of a scene."
    - how: "Tonight, play a timid soul who has never been in trouble. Clutch your cup, and jump at your own name."
      costume: "A muffler, and a hot-water bottle to hold."
      hello: "I am {who}, if that is convenient. I only came because I did not like to say no. That was also how I came to visit Peru."
      protest: "Oh, heavens. Might I be excused? For about a year?"
      retort: "If it would help, I could say that I did it. Would it help?"
      plea: "I once trod on a snail, and I still send its family a lettuce at Christmas."
    - how: "Tonight, play a great scholar. Peer over your spectacles, and give the Latin for things."
      costume: "An academic gown, or a black coat worn as one."
      hello: "I am {who}. I shall make three points, of which the second has nine parts. There will be a short paper afterwards."
      protest: "You have reached the right answer by quite the wrong method. Beta minus."
      retort: "An interesting thesis. Who supervised it?"
      plea: "Had I committed a murder, it would have taken eleven years and would still be awaiting an index."
    - how: "Tonight, play a bright young thing. Find everything too, too thrilling."
      costume: "Party clothes, a streamer in your hair and yesterday's confetti."
      hello: "What ho! I am {who}. I say, a real murder! At the last place we stayed, there was only ping-pong."
      protest: "Oh, well bowled! I am absolutely stumped."
      retort: "Me? How perfectly killing! Oh. Sorry."
      plea: "I could not have planned it, you know. I once got lost in a dressing gown."
    - how: "Tonight, play an old campaigner. Harrumph, and lay out battles with the cutlery."
      costume: "Medals, a sash and something to point at maps with."
      hello: "Pay attention. I am {who}. Saw something very like this in the hills in ninety-eight. Turned out to be a tiger. Nobody here a tiger? Pity."
      protest: "Ambushed, by thunder! Very well. I shall come out with my hands up."
      retort: "In my regiment you would be peeling potatoes for that."
      plea: "In forty years of service I never once hit anybody that I was aiming at. Ask the War Office."
    - how: "Tonight, play the eyes and ears of the county. Begin with \"I am the last person to talk\", and then talk."
      costume: "Opera glasses, and a small notebook for later."
      hello: "I am {who}, and I am the last person to talk. I only happened to be kneeling by that keyhole."
      protest: "Well! It is a sad day when people start listening at my door."
      retort: "Go on. No, do. I want to get it right when I repeat it."
      plea: "Silence somebody who knew so much about all of you? We had only got as far as B."
    - how: "Tonight, play the grandest person in England. Look at the others as if they had come about the drains."
      costume: "Pearls, gloves and a look."
      hello: "I am {who}. You may remain seated. I have been to many houses, but never one where the host left first."
      protest: "I had not expected to be asked a question. Is it usual?"
      retort: "I do not think that we have been introduced, and I now see why."
      plea: "If I wish a person dead, I stop inviting them. It is far more thorough."
    - how: "Tonight, play a medium. Hear voices, and ask them to wait their turn."
      costume: "Veils, beads, and an upturned bowl for a crystal ball."
      hello: "I am {who}. I have already spoken to the deceased, who was facing the other way, and finds it very draughty."
      protest: "Yes, yes, the spirits said that you would bring that up. They are such sneaks."
      retort: "Your great-aunt is behind you, and she is ashamed."
      plea: "Why should I kill anybody? It does not stop them talking to me. It makes it worse."
    - how: "Tonight, play a pillar of gloom. Expect the worst, and be quietly pleased when it comes."
      costume: "Black from head to foot, and a sour expression."
      hello: "I am {who}. I said that no good would come of this weekend. I say it every weekend, and it is nice to be right."
      protest: "There. I knew that I should be dragged into it, and in these shoes."
      retort: "That is right. Hang me. It will only rain."
      plea: "I should not have bothered. We are all going the same way, and I do not hold with pushing in."
    - how: "Tonight, play a famous amateur sleuth. Steeple your fingers, and deduce wrongly."
      costume: "A checked cap, and a pipe that blows bubbles."
      hello: "I am {who}. Wherever I stay, somebody is murdered. I cannot think why I am asked out so little."
      protest: "Capital! I left that clue on purpose, to see whether you were attending."
      retort: "I had already suspected myself. I found the case rather thin."
      plea: "When one has eliminated the impossible, what remains is one of you. I am impossible. Everybody says so."
    - how: "Tonight, play a sensitive soul who writes verse. Droop, and be wounded by loud noises."
      costume: "A floppy bow, and a lily to sniff."
      hello: "I am {who}. Death has come among us, like a large moth. I have done six stanzas already, and you shall have them after the cheese."
      protest: "You have trodden on my soul. No, do not move, you are still on it."
      retort: "At last, to be misunderstood! I have waited so long."
      plea: "We live, we dine, and then we die. It is a shame. It was not I."
    - how: "Tonight, play a hearty sporting type. Slap the table, and call everybody \"old thing\"."
      costume: "A striped blazer, and a racket that you never put down."
      hello: "I am {who}. Rotten luck for the deceased. Still, a good innings, and it frees up the tennis court."
      protest: "Oh, good shot! Right in the shins."
      retort: "I say! That is not cricket. It is barely croquet."
      plea: "Go for a fellow indoors, without a referee? I should never be able to face the club."
  openings:
    - "The servants have been sent to bed, and are listening at the door. You will each account for yourselves. Turn to round one."
    - "I trust that nobody's portion tasted of almonds. Now, every good house has a skeleton in the cupboard, and you have all brought your own. Turn to round two."
    - "The candles are low, and so is the tone. It is time for old scores and last words. Turn to round three."
  greeting: "Good evening. How good of you all to dress. I am afraid that there has been some unpleasantness, and I must ask you not to leave, or to count the spoons."
ship:
  quarrels:
    - ["You marooned me on an island. For a joke. For a year.", "And you never once laughed."]
    - ["You taught my parrot to say \"Wrong again\".", "I only said it once. It is the parrot who finds the occasions."]
    - ["You used my treasure map to wrap a sandwich.", "And X marked the pickle. It was a very accurate map."]
    - ["You shouted \"Land!\" and I stepped off. It was a whale.", "It was land-shaped, and it was going our way."]
  stunts:
    - "Give your most fearsome \"Arrr\", then your most innocent one. {other} must tell which is which."
    - "Ride out a storm in your chair. {other} calls the waves."
    - "Walk the plank with two fingers, and give them some last words. {other} is the shark."
    - "Swear a dreadful pirate oath, made only of vegetables. {other} must look shocked."
  bequests:
    - "If I walk the plank, {other} gets my treasure. It is under a palm tree. You cannot miss it."
    - "If I am clapped in irons, {other} must feed my parrot, and believe nothing that it says."
    - "Should I feed the fishes, {other} may have my hammock. It is mostly holes."
    - "If I am marooned, {other} is to write. Any bottle will find me."
  pastimes:
    - "I was practising my swagger."
    - "I was learning port from starboard."
    - "I was thinking up a more fearsome name."
  grumbles:
    - "By the way, {other} sings the wrong words to every shanty."
    - "Also, {other} calls the bow \"the pointy end\"."
    - "And {other} had my share of the weevils again."
    - "May I add that {other} says \"please\" when boarding?"
  aims:
    - "Start a mutiny about something very small, and get one recruit."
    - "Get {other} to answer you with \"Aye aye\"."
    - "Bury something under your napkin, and sell the map."
    - "Get the table to sway as if at sea."
  sounds:
    - {heard: "a hornpipe", habit: "{who} dances the hornpipe when worried. It has worn through two decks."}
    - {heard: "an accordion", habit: "{who} plays the accordion. It has been thrown overboard twice, and it floats."}
    - {heard: "a walrus impression", habit: "{who} does a walrus impression, and has had two proposals from walruses."}
    - {heard: "a conch being blown", habit: "{who} blows a conch, and thinks that the sea is answering."}
space:
  quarrels:
    - ["You left me on a moon. You counted heads, and you left.", "Somebody aboard had two. It is an easy mistake."]
    - ["You pressed the button marked \"Never press\".", "It did not say \"please\"."]
    - ["You thawed me out eighty years early, to ask where the scissors were.", "And you did not even know."]
    - ["You told the aliens that I was the ship's pet.", "And who got all the biscuits?"]
  stunts:
    - "Eat one mouthful in zero gravity. {other} is mission control."
    - "Declare your innocence in an alien language. {other} translates."
    - "Prove that you are no robot. {other} sets the test."
    - "Count down from five, and launch yourself from your chair. {other} reports a fault at two."
  bequests:
    - "If I am fired into space, {other} may have my bunk. It is the one on the ceiling."
    - "If I get a thousand years, {other} must wake me for lunch."
    - "Should I be banished, {other} inherits my planet. It needs a bit of air."
    - "If they take me, {other} is to look after my clone. You will hardly notice the difference."
  pastimes:
    - "I was working out my birthday on Jupiter."
    - "I was missing the rain."
    - "I was deciding which way is up."
  grumbles:
    - "By the way, {other} uses more than a fair share of oxygen."
    - "Also, {other} has asked \"Are we there yet?\" since Neptune."
    - "And {other} keeps leaving the gravity on all night."
    - "May I add that {other} parked us on a comet again?"
  aims:
    - "Get somebody to explain a fork to you, as a visitor to this planet."
    - "End three remarks with \"Over\", and get one \"Over\" back."
    - "Get {other} to return a greeting that you have just invented."
    - "Scan somebody with a piece of cutlery, and look worried."
  sounds:
    - {heard: "a whale song", habit: "{who} sings whale song, in case any are listening out there."}
    - {heard: "a laser noise", habit: "{who} goes \"pew, pew\" when pointing at things."}
    - {heard: "a countdown", habit: "{who} counts down from ten before doing anything, even sitting."}
    - {heard: "a Martian love song", habit: "{who} croons Martian love songs. They need three throats, but that stops nobody."}
magic:
  quarrels:
    - ["You turned me into a newt, on my birthday.", "You had said that you wanted a change."]
    - ["You borrowed my invisible cloak, and now you cannot find it.", "I gave it back. You are welcome to prove otherwise."]
    - ["Your owl ate my homework.", "And has been wrong about everything ever since."]
    - ["You foretold that I would have a lovely week.", "I never said which."]
  stunts:
    - "Cast a spell of truth on yourself, in rhyme. {other} says what went wrong with it."
    - "Turn slowly into an animal. {other} chooses which, and changes it halfway."
    - "Make something on the table vanish. {other} must be amazed, however you do it."
    - "Read the future in a plate. {other} owns the plate, and wants good news."
  bequests:
    - "If I am turned to stone, {other} must keep the pigeons off."
    - "If I am banished, {other} gets my toad. He may be a prince, so knock first."
    - "Should I be made a frog, {other} is not to try kissing it better."
    - "If it is the dungeon for me, {other} may have my spell book. Page nine bites."
  pastimes:
    - "I was hovering. Only an inch, but it counts."
    - "I was trying to turn my left foot back."
    - "I was teaching my shadow to sit."
  grumbles:
    - "By the way, {other} still owes me a pair of eyebrows."
    - "Also, {other} reads my mind, and corrects the spelling."
    - "And {other} never rinses a cauldron. I just want it noted."
    - "May I add that {other} has been overfeeding my gargoyle?"
  aims:
    - "Get somebody to repeat a magic word that you have made up."
    - "Warn {other} of a very small doom, and make it come true."
    - "Summon something by magic, by staring until somebody passes it."
    - "Behave as if invisible, until somebody plays along."
  sounds:
    - {heard: "a spell said backwards", habit: "{who} says spells backwards, and once unboiled an egg."}
    - {heard: "a cackle", habit: "{who} is taking cackling lessons, and has reached grade two."}
    - {heard: "a harp", habit: "{who} plays the harp. The harp has asked for this to stop."}
    - {heard: "snake language", habit: "{who} speaks snake, with an accent that the snakes find hilarious."}
haunt:
  quarrels:
    - ["You walked straight through me at the party, and never said sorry.", "I did think that it had turned chilly."]
    - ["You borrowed my coffin, and left crumbs in it.", "I like breakfast in bed."]
    - ["You dusted my cobwebs. Three hundred years' work!", "I sneezed. I have apologised to the spider."]
    - ["You told everybody that I am not frightening.", "I said \"not very\". I was defending you."]
  stunts:
    - "Give your most dreadful groan, then a polite one for visitors. {other} is the visitor."
    - "Rise slowly from the grave, on a Monday. {other} is the alarm clock."
    - "Tell a horror story in ten words. {other} must scream at the right place."
    - "Change into a monster at the full moon. {other} is the moon, and keeps going behind clouds."
  bequests:
    - "If I am found guilty, {other} will be haunted. Mondays and alternate Fridays."
    - "If they lock me up, {other} may have my grave. It has hardly been used."
    - "Should I be banished, {other} must feed the thing under my bed."
    - "If I am dragged into the daylight, {other} gets my spiders. They all have names."
  pastimes:
    - "I was lurking. I have a certificate."
    - "I was giving myself the creeps, for practice."
    - "I was gathering dust. It is a hobby."
  grumbles:
    - "By the way, {other} oiled my best creaking door."
    - "Also, {other} has been seen smiling at a kitten."
    - "And {other} keeps me awake all day. I just want it noted."
    - "May I add that {other} says \"Boo\" with no feeling at all?"
  aims:
    - "Make somebody jump, using only a whisper."
    - "Get {other} to agree that it has suddenly turned cold."
    - "Greet somebody who is not there, and get a neighbour to make room."
    - "Admire two people's necks."
  sounds:
    - {heard: "chains being rattled", habit: "{who} rattles chains, in waltz time."}
    - {heard: "a wolf howl", habit: "{who} howls at the moon, or at any round lamp."}
    - {heard: "a xylophone", habit: "{who} plays the xylophone on a borrowed ribcage."}
    - {heard: "a mad laugh", habit: "{who} has a mad laugh, and does ten minutes of it daily."}
