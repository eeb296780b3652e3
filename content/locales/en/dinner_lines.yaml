# What the guests of a dinner say. Every language has as many entries in each list.
# {who} and {other} are people, always the subject of their verb; their gender, and the speaker's, is unknown.
# A language that says "you" in two ways may write `formal || familiar`. A family is dealt the second.
# {thing} follows "with" or "had". {room} has its preposition. {start} and {end} are the quarter of an hour of the deed.
manners:
  - how: Tonight, play a star of the stage. Sigh, pause, and press a hand to your brow.
    costume: Dark glasses, and a long scarf to fling over one shoulder.
    hello: I am {who}, as if you didn't know. I am far too upset to speak, so I shall be brief, and stand in the light.
    protest: Oh, the cruelty! Very well. Somebody catch me if I faint.
    retort: Me? Say it again, but wait until I am facing the audience.
    plea: If I had done it, there would have been music, and an interval. Did anybody get an interval? I rest my case.
  - how: Tonight, play a bundle of nerves. Apologise to everybody, and to the furniture.
    costume: A cardigan buttoned wrongly, and a handkerchief to wring.
    hello: I am {who}. Sorry. I have never been a suspect before, so do say if I am doing it wrong.
    protest: Oh no. Oh dear. I knew that this would come out. Sorry.
    retort: Was it me? Oh, I do hope not. I am so sorry.
    plea: I once walked two miles to return a pencil. I could not have done this. I would have left a note to apologise.
  - how: Tonight, play a know-all. Raise one finger, and correct people on small points.
    costume: A bow tie, and a red pen for other people's mistakes.
    hello: I am {who}. I have read a great deal about crime, and I must say that this one has several mistakes in it.
    protest: Strictly speaking, that is not a question but an insinuation. However.
    retort: I think you will find that you mean "allegedly".
    plea: Had I done it, it would have been done properly, and you would all be suspecting the cat.
  - how: Tonight, play a ray of sunshine. Beam, especially when accused.
    costume: Your brightest colours, and a paper flower.
    hello: I am {who}, and isn't this lovely? Dreadful, of course. But when did we last all get together?
    protest: Ooh, is it my turn to be grilled? How exciting!
    retort: Me? Oh, thank you! Nobody has ever thought me clever enough.
    plea: Whoever goes to prison, I want you to know that I have had a wonderful time, and I shall visit on Tuesdays.
  - how: Tonight, play a born commander. Bark short sentences, and sit very straight.
    costume: A cap, a whistle and a row of medals cut from foil.
    hello: Attention! I am {who}. I shall give my report once. There will be no fidgeting.
    protest: That information was classified. Stand by.
    retort: Insubordination! Ten laps of the table.
    plea: I did not do it. It was not on the schedule. Nothing that I do is not on the schedule. Dismissed.
  - how: Tonight, play a shameless gossip. Lean in, look over your shoulder, and whisper loudly.
    costume: A big hat, and a fan to whisper behind.
    hello: I am {who}, and you did not hear that from me. I never repeat gossip, so listen carefully the first time.
    protest: Who told you that? No, really, who? I want their sources.
    retort: No! Is that what they are saying? Tell me everything.
    plea: Think about it. If I had done it, could I have kept it to myself for three whole courses?
  - how: Tonight, play somebody very grand. Speak slowly, and be faintly surprised that the others are here.
    costume: All the jewellery in the house, and a curtain for a cloak.
    hello: I am {who}. One is not usually questioned. One is usually thanked.
    protest: How very forward. In my family we do not have secrets, we have traditions.
    retort: I shall have somebody be offended on my behalf.
    plea: I have never so much as opened a door for myself. I am hardly likely to begin with a crime.
  - how: Tonight, play a fortune-teller. Gaze into your glass, and announce what has already happened.
    costume: A shawl, jangling bracelets, and an orange for a crystal ball.
    hello: I am {who}. I foresaw all of this. I would have mentioned it, but I also foresaw that nobody would listen.
    protest: I felt this question coming. It has been giving me a draught all day.
    retort: I knew that you would say that. I also know what happens to your dessert.
    plea: The mists are parting. I see a guilty face, at this very table. It is not mine. No, the mists are back.
  - how: Tonight, play a magnificent grump. Fold your arms, and find that everything used to be better.
    costume: Slippers, a woolly hat and a blanket against the draught.
    hello: I am {who}. My soup will be cold, my chair wobbles, and now there is a crime. Typical.
    protest: There used to be such a thing as privacy. It was overrated too.
    retort: In my day, people were accused properly, in writing.
    plea: Go on, accuse me. It would round off the evening nicely. At least prison has a regular bedtime.
  - how: Tonight, play a would-be detective. Narrow your eyes, and say "Interesting" a lot.
    costume: A turned-up collar, and a toy magnifying glass.
    hello: I am {who}. I notice everything. You, for instance, have recently sat down. Interesting.
    protest: Good. Very good. I wondered which of you would spot that.
    retort: Exactly what the culprit would say. Interesting.
    plea: I have investigated myself thoroughly. I held up well under questioning, and I have released myself without charge.
  - how: Tonight, play a poet. Look into the distance, and compare things to the moon.
    costume: A beret, a floppy shirt and one wilting flower.
    hello: I am {who}. My heart is a wet sock tonight. Do write that down, somebody.
    protest: Alas! My secret is out, like a snail after rain.
    retort: You wound me. Wait, what rhymes with "wound"?
    plea: Roses are red, the evening is long. If you say it was me, you are tragically wrong.
  - how: Tonight, play a born champion. Treat the inquiry as a match, and cheer yourself on.
    costume: A tracksuit, a towel round the neck and a home-made medal.
    hello: I am {who}. I have trained hard for this inquiry, and I intend to be the most innocent person here.
    protest: Good shot! I did not see that coming. One point to you.
    retort: Foul! Referee! I want to see that again in slow motion.
    plea: I gave it everything tonight. I answered, I looked honest, I drank plenty of water. It is up to the judges now.
alibi: From {start} to {end}, I was {room}.
# Any speaker may turn out to be a witness, in any room: so a pastime leaves the eyes and ears free, and needs no furniture.
# For the same reason, a time is only ever read from a watch or a phone.
pastimes:
  - "I was rehearsing a speech, and taking my bows."
  - "I was thinking great thoughts. They have gone now."
  - "I was trying to remember why I had gone there."
  - "I was winning an argument that I lost last year."
  - "I was standing on one leg, for the record."
  - "I was seeking a rhyme for \"orange\"."
  - "I was doing nothing, and had nearly finished."
  - "I was learning to waggle my ears."
  - "I was choosing a title for my memoirs."
  - "I was counting my blessings. I kept getting four."
  - "I was waiting for a sneeze. It never came."
  - "I was making friends with a moth."
unaware:
  - "I was too absorbed to notice who else was there."
  - "There may have been others. I can vouch for nobody."
  - "I cannot say who else was there."
  - "I paid no attention to who else was around."
  - "Do not ask me who else was about."
  - "Who else was there? I could not swear to anybody."
grumbles:
  - Incidentally, {other} will keep on giving me good advice.
  - And yesterday, {other} explained an entire dream to me.
  - By the way, {other} is sitting in my favourite chair.
  - On top of it all, {other} wants me to join a choir.
  - And I see that {other} has been given the good fork.
  - While I have the floor, {other} still owes me an apology.
  - Also, {other} hums at breakfast. I just want it noted.
  - May I add that {other} has never once laughed at my jokes?
# The two sides of one story.
together:
  - ["{other} was with me the whole time. We were playing cards. I lost eleven games in a row, and I would rather not say who cheated.", "{other} was with me the whole time. We were playing cards. I won eleven games in a row, and it is not cheating if you are tidy about it."]
  - ["{other} was with me the whole time. I was telling the story of my life, and I must say that I have never had a better listener.", "{other} was with me the whole time, telling me a life story. We had got as far as the first day at school. I could not reach the door."]
  - ["{other} was with me the whole time. I was giving a waltz lesson, out of kindness, and I have the flattened toes to prove it.", "{other} was with me the whole time. We were waltzing. It turns out that I have a gift: I was told that I leave quite an impression."]
motive-questions:
  - You had a reason to do it, didn't you? Out with it.
  - You don't look very sorry. What was in it for you?
  - I hate to ask, but I have been looking forward to it. What is your motive?
  - Suppose, just suppose, that it was you. Why would that be?
  - People are saying that you had a motive. All right, I'm saying it. What is it?
  - Is there anything that we had better hear from you first?
denials:
  - But I only ever thought about doing it. In some detail.
  - That does not mean that I did it. I am very bad at finishing things.
  - There. It sounds much worse out loud.
  - But if that is a crime, you had better arrest the whole table.
  - I should like that struck from the record, if there is one.
  - Could somebody else look guilty now, please?
  - I see that you are all writing that down.
  - But a motive is like a middle name. One can have it and never use it.
  - I was advised not to mention it. I now see why.
  - I have had worse thoughts in a queue.
  - Do stop looking at me like that. It is putting me off my food.
  - I say so freely, which I think you will agree is very innocent of me.
# How each took the news. {victim} is a subject; {thing} stands as docs/stories.md says.
reactions:
  - When I heard the news, I dropped a whole trifle. I am still not over either.
  - I have been too upset to eat. This is my third helping of being too upset.
  - I always said that something like this would happen. I say it most days.
  - I took the news very calmly. The screaming was about something else.
  - I have searched everywhere for clues. I have found a glove, and it is mine.
  - I want it known that I gasped first. Some people only joined in.
  - Since it happened I have trusted nobody. It saves a surprising amount of time.
  - I had to lie down when I heard. Luckily, I was lying down already.
  - I am offering a reward. It is half a toffee, but it is the better half.
  - I have drawn up a list of suspects, and I am hurt to find myself on it.
  - Whoever did this has no heart, no shame and, I must admit, excellent timing.
  - I shall not rest until this is solved. Or until about half past ten.
reactions-theft:
  - Only yesterday I was admiring {thing}. From a distance. With my hands in my pockets.
  - I keep thinking that I have spotted the loot. Then it turns out to be a cushion.
  - I have made a poster, for anybody who finds {thing}. People keep asking why I drew a potato.
  - Say what you like, life is not the same since the theft. Even the soup knows.
reactions-murder:
  - The last words that {victim} said to me were "You again". I shall treasure them.
  - "{victim} never once got my name right. I shall miss being called Hilary."
  - "{victim} gave me the same vase three birthdays running. I kept giving it back."
  - "{victim} could light up a room, simply by leaving it."
  - "{victim} would have wanted us to carry on eating. No, that is not true. But let us."
  - "{victim} had borrowed my best pen. I suppose that this is not the moment."
secret-questions:
  - Well? We are all listening.
  - I am sure that there is an innocent explanation. I can't wait.
  - Would you care to explain, or shall I go on?
  - I draw no conclusions. I merely point, and stare.
  - Take your time. We have until dessert.
  - What have you to say to that?
mark-questions:
  - Somebody has to say it. What does {who} do all day?
  - You are dying to tell us something. What has {who} done now?
  - What would give {who} away?
  - You notice things. What should we know about what {who} gets up to?
  - You keep glancing across the table. What has {who} been up to?
  - Be honest. Is there anything odd that {who} does?
own-mark-question: "You keep looking at me. Go on, tell them. What have I done?"
last-questions:
  - You have gone very quiet. What are you not telling us?
  - Did anything at all strike you that day?
  - Put down that fork, and tell us what you know.
  - You have been holding something back. What is it?
  - Shut your eyes and think back. What can you tell us?
  - This is your last chance to be useful. What do you know?
owns-keys:
  - And since I am confessing, I had key number {thing}. It never left my pocket.
  - You may as well know that I had key number {thing}, the whole time, in my sock.
  - One more thing. Key number {thing} was round my neck, and I lent it to nobody.
  - Also, I had key number {thing}. Nobody else touched it. I have no idea what it opens.
owns-objects:
  - And since I am confessing, I went everywhere with {thing}. Nobody else got a turn.
  - You may as well know that I had {thing} the whole time, and I do not lend.
  - One more thing. I had {thing} all to myself. It is a comfort to me.
  - Also, I was the only one with {thing}. I thought that it made me look interesting.
sounds:
  - {heard: yodelling, habit: "{who} yodels when nobody is looking. It does not help that nobody is looking."}
  - {heard: tap-dancing, habit: "{who} tap-dances when thinking. A hard sum can ruin a floor."}
  - {heard: a kazoo, habit: "{who} plays the kazoo, and believes that it is a gift."}
  - {heard: a seagull impression, habit: "{who} does a seagull impression. People have been known to cover their chips."}
  - {heard: opera singing, habit: "{who} sings opera, all the parts, including the horse."}
  - {heard: counting in Latin, habit: "{who} counts in Latin to calm down. It calms nobody else."}
  - {heard: a steam-train impression, habit: "{who} does a steam-train impression, and stops at every station."}
  - {heard: castanets, habit: "{who} keeps castanets up one sleeve, and plays them in moments of doubt."}
  - {heard: an owl impression, habit: "{who} hoots like an owl, in the hope of making friends with one."}
  - {heard: a harmonica, habit: "{who} plays the harmonica. There is only one tune, and we have all had it."}
  - {heard: tongue-twisters, habit: "{who} recites tongue-twisters, and starts again at every mistake."}
  - {heard: gargling, habit: "{who} gargles whole marches, with the repeats."}
sound-only:
  - "Nobody else has that talent, not even {double}, who has tried."
  - "Nobody else does that, I am glad to say, not even {double}."
  - "That noise can be nobody else. Even {double} gave up trying."
  - "Mercifully, nobody else can do it, not even {double}, after lessons."
sound-double: "But {double} does it just as well. So if anybody heard that noise, it could be either of them."
carried:
  - "{who} went about with {thing} that day, like a proud parent."
  - "{who} had {thing} that day, and would not say what for."
  - "{who} had {thing} that day. They made a very sweet couple."
  - "{who} spent that day with {thing}, and seemed to like the company."
carried-only:
  - "Nobody else was allowed a turn with {thing}, not even {double}, who begged."
  - "Nobody else ever had {thing}, though {double} asked twice, nicely."
  - "Nobody else got near {thing}. Even {double} was growled at."
carried-double: "But {double} often borrowed and returned {thing}. Anybody seen with {thing} may be either."
# Each happened once. They follow the world's own three. The last three replace any that name an object, or echo the opening.
events:
  - {when: when the tray crashed, log: Tray crashed. Not my fault.}
  - {when: when the big door slammed, log: Big door slammed. Rude.}
  - {when: when the lights flickered, log: Lights flickered. Spoke to them firmly.}
  - {when: when the shelf collapsed, log: Shelf collapsed. Know the feeling.}
  - {when: when the firework went off, log: Firework went off. Not one of ours.}
  - {when: when the pipes banged, log: Pipes banged. Banged back.}
  - {when: when the goat bleated, log: Goat bleated. We have no goat.}
  - {when: "when the balloon burst", log: "Balloon burst. So did I, nearly."}
  - {when: "when the dog howled", log: "Dog howled. Could not agree more."}
  - {when: "when the bucket fell over", log: "Bucket fell over. Left it to think."}
# A sighting never hints at where the witness was: that would seem to give its time.
hearings:
  - "Just {when}, I heard {thing}. Whoever it was, they were {room}. I shall never be quite the same."
  - "I distinctly heard {thing}, {when}. The performer was {room}. I did not ask for more."
  - "Right {when}, I heard {thing}. The sound came from somewhere {room}. I have excellent ears, more's the pity."
  - "{when}, I heard {thing}. The noise came from somewhere {room}. Do not ask the time. I was too moved."
glimpses:
  - "Just {when}, I glimpsed somebody {room}, with {thing}. I saw no face."
  - "{when}, I caught sight of somebody {room}, with {thing}. Who? I wish I knew."
  - "Right {when}, I glimpsed a figure {room}, with {thing}. I only saw the back."
timings:
  - It was exactly {time} {when}. I looked at my watch, as I always do when I am alarmed. It is quieter than screaming.
  - It was {time} {when}. I know, because I had just wound my watch, and I was giving it a few words of encouragement.
  - I can tell you that it was {time} {when}. I wrote it down at once, in order to complain about it properly later.
  - It was {time} precisely {when}. My watch is never wrong, and never lets me forget it. We have so much in common.
theories:
  - I have a theory. It involves twins, a tunnel and a trained goose. I admit that it needs work.
  - I noticed nothing at all, and I find that highly suspicious. Who arranged for me to notice nothing?
  - I had a vital clue, and wrote it on my hand. Then I washed for dinner. I hope that you are all grateful.
  - In books it is always the least likely person. I have been trying to look likely since the soup.
  - I dreamed the whole solution last night. It was a giant teapot. I pass that on for what it is worth.
aims:
  - Get somebody to say the word "preposterous". You may not say it yourself.
  - Pay {other} three compliments, each more unlikely than the last.
  - Get the whole table to raise a glass to something very small.
  - Whenever {other} speaks, nod slowly and write something down.
  - Get somebody to pass you the same thing three times.
  - Make up a proverb, quote it twice, and get somebody to agree with it.
  - Persuade {other} to swear an oath of friendship with you.
  - Gasp at something quite ordinary, and get one more person to gasp too.
  - Get somebody to say "I trust you". Look moved.
  - Slip three animals into the conversation without being challenged.
  - Defend {other} hotly against something that nobody has said.
  - Start a round of applause.
  - Get somebody to show you their hands. Examine them, and say "Hmm".
  - Offer to sell your silence. Accept nothing less than a piece of bread.
  - Get {other} to repeat something, then say "That is what I feared".
  - Use the words "as I told the judge" twice, and never explain.
  - Get two people to agree that it was surely not you.
  - Copy how {other} sits until somebody notices.
  - Have somebody lend you a pencil, then bag it as evidence.
  - Ask for a moment's silence, and get it.
  - Get somebody to swap something on the table with you, for no reason.
  - Answer three questions in a row with another question.
  - Get {other} to say "Certainly not".
  - Sniff your food suspiciously, and get somebody to taste it for you.
detective:
  names: [Crumb, Quibble, Tock, Sniffkin, Parsnip, Fogg, Muddle, Pounce,
    Dimple, Thimble, Gherkin, Wobble, Ferret, Noodle, Brisket, Squint]
  # A finding only reads the evidence. The shortlist has {count} names.
  sorts:
    - how: "Tonight, play an old bloodhound who has seen it all. Speak wearily, and trust nobody."
      costume: "A crumpled raincoat, a hat and a cold cup of tea."
      job: "You are in charge of places. List who claims to have been where, and read it back to anybody who wavers."
      tells:
        - "I am {name}. I retire tomorrow, as I have every day for years. Nobody leaves this table, except to fetch more food."
        - "One of you has lied to me. I am hurt but not surprised. I was last surprised by a pigeon, long ago."
        - "The net is closing. Please mind your elbows. I shall now pace up and down, which you must imagine."
      findings:
        - "I have walked every inch of exhibit A. Not one of you admits to having been {scene}. So one of these alibis is false, and only one."
        - "I have laid exhibit C beside your statements, and had a little sleep. Exactly {count} of you are still in trouble."
        - "Each of those still in trouble seems to have a witness. I said \"seems\". One of those stories has a hole in it, and I can feel the draught."
    - how: "Tonight, play an excitable scientist. Sniff things, take samples, and cry \"Aha!\" too soon."
      costume: "A white coat, swimming goggles and rubber gloves."
      job: "You are in charge of traces. List whose noise or object is whose, and whether anybody else shares it."
      tells:
        - "I am {name}, from the laboratory. Touch nothing! You may touch the bread. I have finished with the bread."
        - "I have been studying how you all hold your forks. It tells me nothing, but the graph is beautiful."
        - "My instruments say that we are very close. They said so last week too, and it was a cheese."
      findings:
        - "I have dusted, weighed and licked everything at the scene. It tasted of guilt. Follow the first lead in exhibit B."
        - "Aha! My results are in. Exhibit C fits only some of you. Which? Hold it against what each has told us, while I wash my test tubes."
        - "Aha! I have tested the ink of exhibit E. {double} really left at {departure}. So whoever was seen or heard after that was somebody else."
    - how: "Tonight, play a stickler for time. Check your watch, and announce how long people took."
      costume: "As many watches as you can borrow, and an egg timer."
      job: "You are in charge of time. List each thing that happened, at what time, and who says so."
      tells:
        - "I am {name}. This inquiry began forty seconds late. I shall be adding them on at the end."
        - "That course took longer than the crime. I draw no conclusion, but I have written it down."
        - "I have known the answer for eleven minutes. I merely want to see how long you take."
      findings:
        - "I have timed the deed with an egg. Only {start} to {end} matters. Being noticed at any other time is no alibi at all."
        - "I have been through exhibit C in nine seconds. It lets some of you off. I shall now time how long you take to see whom."
        - "I have counted the entries of exhibit E that fall in our quarter of an hour. The total is {timely}. The others clear nobody."
    - how: "Tonight, play a kindly reader of minds. Tilt your head, and ask how that makes people feel."
      costume: "A soft scarf, glasses on a string and a box of tissues."
      job: "You are in charge of witnesses. Note who speaks up for whom, and ask anybody who is quiet what they think."
      tells:
        - "I am {name}. This is a safe place, and you may all speak freely. It will be used against you."
        - "I sense a good deal of guilt in this room. Some of it is about the potatoes."
        - "I feel that we have all grown tonight. One of us is about to grow very quiet."
      findings:
        - "I have looked deep into your motives. Every one is real, and one was too much to bear. Ask who has told us only half the story."
        - "I have listened to your secrets, and somebody has stopped just short of the end. To learn who, begin with exhibit C."
        - "People do love to be their own witness. For each alibi, ask who gave us the time. It only counts if that was somebody else, or the log."
  questions:
    - Tell us again where you were, and this time look me in the eye.
    - Whom at this table do you trust least, and why?
    - Read me your last piece of evidence again, slowly.
    - If you had done it, how would you have got away?
    - Describe your own character in three words. I shall be checking.
secret-openers:
  - "Listen, everybody."
  - "I think the table should know this."
  - "Here is something for all of you."
held-back:
  - "Well, {other} has packed a small suitcase. Just in case, apparently."
  - "I did hear {other} ask whether prisons do breakfast in bed."
  - "Only that {other} has been wiping every glass after use."
  - "I caught {other} rehearsing a gasp. It needs work."
  - "Since you press me, {other} has asked me twice what we agreed to say. We agreed nothing."
  - "I happen to know that {other} reads the last page of a mystery first."
  - "Since you ask, {other} has been practising an innocent face in the mirror."
  - "Between us, {other} asked me how to spell \"alibi\"."
  - "All right. I saw {other} count the exits, and then count them again."
  - "You did not hear it from me, but {other} has already written a speech for the judge."
  - "If you must know, {other} offered me a biscuit to say something nice."
  - "Well, {other} winked at me earlier. Or else it was the pepper."
# An old score, brought up before the last question, and the reply. It is never about the day of the deed.
quarrels:
  - ["You once promised to keep a secret of mine. It lasted until the soup.", "It was a very slow soup."]
  - ["You told everybody the end of my favourite story. While I was telling it.", "People had trains to catch."]
  - ["You gave me a present with somebody else's name on it.", "And it was a wrench, because I had liked it."]
  - ["You waved at me last week, and then pretended to be stretching.", "I was stretching. It got out of hand."]
  - ["You said that you would save me a seat. I stood for three hours.", "I did save it. I sat in it, to be sure."]
  - ["You still have the book that I lent you.", "I am using it. The table would wobble without it."]
  - ["You called my finest idea \"brave\".", "I had to call it something. You were standing there."]
  - ["I let you win at noughts and crosses, and you had a cup made.", "It is only a small cup. The parade was extra."]
  - ["You offered to help me move, and you carried one cushion.", "And was it broken? It was not."]
  - ["You fell asleep during my speech.", "I did not fall. I lowered myself gently."]
  - ["You said \"Go on, what is the worst that can happen?\" Then it happened.", "And now we know. That is called science."]
  - ["I asked for your honest opinion, and you gave it to me.", "I have apologised. It will not happen again."]
changes-of-subject:
  - "But never mind that."
  - "Anyway."
  - "I have let it go. Now then."
  - "We shall come back to that."
  - "Still, to business."
  - "Not that I am bitter."
# The tests of innocence: things to do, not to read out.
stunts:
  - "Show the table your innocent face. Hold it for ten seconds while {other} tries to make you laugh."
  - "Tiptoe once round your chair, so badly that {other} can see that you are no criminal."
  - "Swear that you are innocent, with one hand on whatever {other} chooses from the table."
  - "Say \"It was not me\" sadly, then furiously, then in any way that {other} asks."
  - "Act out, in slow motion, how you took the news. {other} plays the news."
  - "Draw the culprit in ten seconds, with your eyes shut. {other} says who it looks like."
  - "Hold out a hand to show how steady it is, while {other} pays you alarming compliments."
  - "Name five good things about yourself in ten seconds. {other} may object to one."
  - "Answer three questions without saying yes or no. {other} asks them, as fast as possible."
  - "Make up two lines of rhyme about your innocence. {other} chooses the last word."
  - "Show how you would look on a Wanted poster, from the front and the side. {other} names the reward."
  - "Stare without blinking for as long as you can. {other} counts, and need not count fairly."
# Each follows a plea.
bequests:
  - "If I am taken away, {other} may have my dessert. To look after, not to eat."
  - "If it goes badly, {other} is to tell my story. Make me taller."
  - "Should I be arrested, {other} must bake me a cake with a file in it. No raisins."
  - "Whatever happens, {other} has been a true friend, and will now be asked for a favour."
  - "If I go to prison, {other} gets my collection of interesting pebbles. Both of them."
  - "I want it known that {other} is forgiven. I shall not say what for."
  - "If they make a film of this, {other} is not to play me."
  - "If I am locked up, {other} must water my cactus. Once. In June."
  - "Should I need a lawyer, {other} has offered. Please find me another."
  - "If I must flee, {other} knows where to send my post. That was a secret. Bother."
  - "If I am found guilty, {other} will faint. We have rehearsed it."
  - "And if there is a reward, {other} and I are going halves. Mine is the big half."
# Where a setting has none either, the secrets are the story's.
secrets: []
