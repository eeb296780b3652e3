# What each list is for, and where its slots may stand: docs/stories.md.
reminder:
  theft: "Missing: {thing}"
  murder: "The victim: {victim}"
  deed: "The case: {title}"
search: One job is left, detectives. Go and find {thing}!
owns-up: "{who} owned up."
premises:
  - thing: the golden biscuit tin
    title: The Golden Biscuit Tin
    opening: The golden biscuit tin is opened once a year, and today is the day. Our neighbour Mrs Pim has polished it all week. She turned round to sneeze, turned back, and found nothing but a clean circle on the table.
    ending: The tin is back, and not one biscuit is missing. Mrs Pim counts them twice, then hands them round.
  - thing: the Grand Cup for Trying
    title: The Cup That Ran Away
    opening: At four o'clock our mayor, Mr Tibble, is to present the Grand Cup for Trying. He has learned his speech by heart, all eleven pages. But the cup has vanished, and he says that he will keep talking until it is found.
    ending: The cup is back on its stand. Mr Tibble is so pleased that he skips ten pages.
  - thing: the secret pancake recipe
    title: The Secret Pancake Recipe
    opening: Mrs Butterworth-Bly has only one copy of her secret pancake recipe, and somebody has taken it. She has tried to cook from memory. The first pancake bounced.
    ending: The recipe is safe again. There are pancakes for everybody, and not one bounces.
  - thing: the parcel marked Do Not Open
    title: Do Not Open
    opening: A parcel came this morning, marked Do Not Open Until Teatime. It rattled in a most promising way. Our neighbour Miss Fennel guarded it for three hours, blinked once, and now she is guarding a piece of string.
    ending: The parcel is opened at last. Inside is a treat for everybody, and a smaller parcel marked Do Not Open.
  - thing: Gerald the lucky penguin
    title: Where Is Gerald?
    opening: Gerald is a knitted penguin, and nothing ever goes wrong while he is on his shelf. Today the shelf is empty. His owner, Mr Oddy, has already dropped his toast twice, butter side down.
    ending: Gerald is back on his shelf, looking as if nothing had happened. Mr Oddy drops his toast, and it lands on a plate.
  - thing: the key to the treat cupboard
    title: The Key to the Treats
    opening: All the treats for today are locked in one cupboard, and Mrs Lark keeps the key on a hook. Now there is only a hook. You can smell the chocolate through the keyhole.
    ending: The key turns, the cupboard opens, and the queue goes twice round the table.
openings-theft:
  - Everything was ready. Everybody was smiling. Then somebody went to fetch {thing}, and came back very slowly, with empty hands.
  - Has anybody seen {thing}? We have looked high, we have looked low, and we have looked in the same place twice. This was no accident.
  - There was a creak. There was a rustle. There was a very small giggle. And since then, nobody has set eyes on {thing}.
  - "Somebody has made off with {thing}, right under our noses. All that is left is a note, which says: \"It wasn't me.\""
  - We only looked away for a minute. That was long enough for somebody to tiptoe off with {thing}. Now everybody is whistling and looking at the ceiling.
robbed:
  - "{victim} will not rest until the truth is out."
  - "{victim} would like an explanation, and would like it now."
openings-murder:
  - The evening was going beautifully until the lights went out. When they came on again, {victim} was dead, and everybody else was standing in a slightly different place.
  - "{victim} had promised an announcement that nobody would forget. It will never be made. This is murder, and nobody is going home."
  - "{victim} always had the last word. Tonight somebody made sure of it. The police are hours away, and the murderer is being as helpful as anyone."
  - "{victim} was never late, so at five past eight people began to wonder. By ten past, they knew that it was murder. By a quarter past, they all had alibis."
  - "{victim} is dead, and it was no accident. Everybody is terribly shocked. One person has been practising."
openings-deed:
  - You have all heard the news. It happened right under our noses, and whoever did it is still here, looking as surprised as anyone.
  - We asked everybody nicely. Everybody said, "Not me!" We have done the sums, and that is one "Not me!" too many.
  - It was all over in a minute. There was a creak, a rustle and the sound of somebody strolling away much too calmly.
  - Nobody saw anything. Nobody heard anything. Nobody has ever been so interested in their own shoes. It is time to send for the detectives.
  - "The culprit thought of everything: the right moment, the quiet way out, the innocent face. Everything, that is, except you."
endings-theft:
  - Three cheers for the detectives! From now on, we'll all take turns guarding {thing}.
  - The case is closed and all is forgiven. Nobody has ever been so glad to see {thing}.
  - The culprit says sorry, and is forgiven on the spot. Everybody gathers round {thing}, and the party can begin at last.
  - All's well that ends well. It was worth losing {thing}, just for the fun of the search.
  - The detectives take a bow, and so do the suspects. Then everybody poses for a picture with {thing}.
endings-murder:
  - The police arrive at last, and find nothing left to do but hold the door. {victim} would have hated to miss it.
  - The culprit asks for a coat and goes quietly. Everybody else agrees that they knew all along.
  - The case is closed. Tomorrow the inspector will take the credit, but tonight it is yours.
  - Justice is done, and somebody puts the kettle on. {victim} would have complained about the tea.
  - Dawn comes up on one empty chair and several very tired detectives. It is agreed that next year they will stay at home.
endings-deed:
  - The case is closed and all is forgiven. The culprit is made an honorary detective, for knowing the answer first.
  - So now we know. The culprit says sorry, everybody shakes hands, and the story gets better each time it is told.
  - The truth is out, and everybody who looked guilty can stop now. Three cheers for the detectives!
  - "The court has decided: everybody must say \"No harm done\" in a silly voice. After that, we shall say no more about it."
  - The mystery is solved, and the culprit has promised never to do it again. Well, not this week.
vouched:
  - anyone: "{who} said: \"{alibi}\" Somebody was there, and says that it is all true."
    she: "{who} said: \"{alibi}\" Somebody was there, and says that she is telling the truth."
    he: "{who} said: \"{alibi}\" Somebody was there, and says that he is telling the truth."
    they: "{who} said: \"{alibi}\" Somebody was there, and says that they are telling the truth."
  - "{who} told us: \"{alibi}\" Two witnesses say just the same."
  - "{who} had an answer ready: \"{alibi}\" A witness was watching the whole time, and says so too."
  - anyone: "{who} declared: \"{alibi}\" Nobody believed it, until a witness came forward."
    she: "{who} declared: \"{alibi}\" Nobody believed her, until a witness came forward."
    he: "{who} declared: \"{alibi}\" Nobody believed him, until a witness came forward."
    they: "{who} declared: \"{alibi}\" Nobody believed them, until a witness came forward."
  - "{who} explained: \"{alibi}\" We asked three people, and all three saw it."
cleared-suspect:
  - "{who} spent the whole time holding wool for a knitter, and was not allowed to put it down."
  - "{who} was under a sleeping cat the whole time, and did not dare to move."
  - "{who} sat still for a portrait the whole time. The painter never looked away."
  - "{who} had very muddy feet, and left mud at every step. The culprit left no mud at all."
  - "{who} squeaks at every step in those new shoes, and the culprit's steps did not squeak."
  - "{who} spent the whole time holding a ladder. The person at the top is quite sure of it."
  - "{who} had sniffed some pepper, and sneezed the whole time. The culprit did not sneeze once."
  - "{who} spent the whole time winding a ball of string. It is now enormous."
  - "{who} spent the whole time trying to unfold a deckchair. Three people gave advice."
  - "{who} was on stage the whole time, singing. The audience is still humming the tune."
  - "{who} was helping to wrap a parcel, and had a finger stuck in the bow the whole time."
  - "{who} was plugging a leaky pipe, and could not leave for a second without causing a flood."
cleared-suspect-child:
  - "{who} spent the whole time blowing up balloons. There are ninety-nine of them to prove it."
  - "{who} was playing hide-and-seek, and could be heard giggling behind a curtain the whole time."
  - "{who} spent the whole time reading to some ducklings, who would not allow a single pause."
  - "{who} had sat on a toffee, and was stuck to the chair the whole time."
  - "{who} kept a hoop spinning the whole time. It is a new record, and everybody counted."
  - "{who} spent the whole time helping a snail across a path. They have only just got to the other side."
cleared-suspect-adult:
  - "{who} had asked somebody how things were going, and could not get away. The answer lasted two hours."
  - "{who} spent the whole time dictating a letter of complaint. It runs to nineteen pages."
  - "{who} had offered to put up a shelf in five minutes. Four witnesses watched the entire hour."
  - "{who} spent the whole time losing an argument about the rules of a card game. The winner took notes."
  - "{who} spent the whole time telling one short anecdote. Six exhausted listeners confirm it."
  - "{who} sat through all four hundred of somebody's holiday pictures, and can describe every one."
cleared-weapon:
  - A spider has spun a web all over {card}, and not one thread is broken.
  - There is a thick layer of dust on {card}, without a single fingerprint in it.
  - A cat was asleep against {card} the whole time, and nobody dared to wake it.
  - Somebody had gift-wrapped {card}. The bow has not been touched.
  - anyone: The culprit left sand on everything that they touched, and there is not a grain on {card}.
    found: There is still sand on {card}.
  - Somebody had sewn {card} into a sack, and not one stitch has been cut.
  - Somebody had built a house of cards on {card}. One touch would have toppled it, and it is still standing.
  - We found {card} under a mountain of washing. Not one sock had been moved all week.
  - A witness spent the whole time drawing {card}, and never once looked away.
  - Somebody had tied a loud bell to {card}. It rings at the lightest touch, and it never rang.
  - Somebody had locked {card} in a trunk and lost the key. Nobody could open it.
  - A feather had landed on {card}. One touch would have sent it flying, and it is still there.
  - A guard dog had its chin on {card} the whole time, and let nobody come near.
cleared-weapon-child:
  - A snail was sitting on {card} the whole time. It says that nobody came near.
  - A ladybird was asleep on {card}. One touch would have woken it, and it is still snoring.
  - Somebody had glued {card} to the floor by mistake. Nobody can pull hard enough, not even the culprit.
cleared-weapon-adult:
  - Two witnesses spent the whole time arguing about who owns {card}. Neither would look away.
  - Somebody had put {card} under seal for an inventory, and the wax is unbroken.
  - anyone: The culprit's gloves left soot on everything that they touched, and there is none on {card}.
    found: There is soot on {card}.
  - We found {card} behind a chest that takes four people to shift. The culprit acted alone.
cleared-room:
  - A thousand dominoes stood {card}. A culprit in a hurry would have toppled them, and not one fell.
  - anyone: The culprit left a trail of orange peel, and there is not one scrap {card}.
    found: The trail of orange peel ends {card}.
  - anyone: The culprit had trodden in blue paint, and there are no blue footprints {card}.
    found: There are blue footprints everywhere {card}.
  - A dog with a very good nose sniffed everywhere {card}, and found no trace of the culprit.
  - Flour had been spilt everywhere {card}. The culprit's footprints would show in it, and they don't.
  - anyone: The culprit dropped peppermints at every step, and there is not one {card}.
    found: The last peppermint was lying {card}.
  - A witness sat {card} the whole time, and nobody sneaked in. It was very dull.
  - We searched {card} three times with a magnifying glass. The culprit has not left the tiniest trace.
cleared-room-child:
  - We had set a trap for the culprit {card}, with threads and little bells. Not one bell rang.
  - A goose was on guard {card}. It honks if anybody sneaks in, and it never honked.
  - A detective was hiding {card} the whole time, and nobody crept in. Not even a mouse.
  - A marmot kept watch {card}. It whistles if anybody creeps in, and it never whistled.
  - Some ants were having a picnic {card}. They always look out for big feet, and none came by.
  - An owl was perched {card} the whole time. Owls see everything, and this one saw no culprit.
  - A shy hedgehog was {card}. It curls up if anybody sneaks by, and it never had to.
cleared-room-adult:
  - Two witnesses sat sulking {card}. In that silence they would have heard a pin drop, and they heard nobody.
  - A game of chess was going on {card}. Both players longed for an interruption, and nobody came.
  - Varnish had been spilt everywhere {card}. It is still tacky, and there is not one footprint in it.
  - Somebody was rehearsing a speech {card}, and would have seized on any audience. None came.
  - A witness who wakes at the softest footstep was dozing {card}, and slept right through.
  - Somebody spent the whole time hunting for a cufflink {card}, and saw nobody's feet go by.
cleared-motive:
  - The culprit left a note, to say that anybody who thinks the reason is {card} can think again.
  - The culprit keeps a diary, and we found a torn page. On it, {card} is crossed out twice.
  - The culprit was heard muttering that we would all guess {card}, and all be wrong.
  - "The culprit has pinned up a note: \"I won't tell you my reason, but it is not {card}.\""
  - The culprit dropped a list headed Not My Reason. At the very top is {card}.
  - "We found the culprit's rough notes. Beside {card} is written: no, not that."
  - An unsigned postcard has come from the culprit. It says that {card} is a good guess, but wrong.
  - The culprit sent us a list of possible reasons, with marks out of ten. There is a big zero beside {card}.
cleared-own:
  - We found the culprit's plan, folded very small. On it, {card} is crossed out.
  - "A witness saw just enough to be sure of one thing: we can rule out {card}."
  - "Two witnesses who never agree are agreed on this: we can forget {card}."
  - "The culprit left a teasing note: with {card}, we are on quite the wrong track."
  - A detective has checked {card} three times over, and it does not fit a single clue.
  - The culprit dropped a list headed Definitely Not. At the very top is {card}.
  - The only clue that pointed to {card} turns out to belong to last year's case.
  - "The culprit was heard chuckling through a wall: \"They suspect {card}! How wrong they are!\""
witnesses:
  - name: Mrs Pry
    introduction: Mrs Pry was not looking. She just happened to be cleaning her binoculars.
  - name: Mr Dawdle
    introduction: Mr Dawdle is always the last to leave, so he never misses a thing.
  - name: Constable Plodwell
    introduction: Constable Plodwell licks his pencil and turns back a page.
  - name: Miss Whisper
    introduction: Miss Whisper never gossips, so please come a little closer.
  - name: Mr Squeegee
    introduction: Mr Squeegee cleans windows, and sees both sides of everything.
  - name: Professor Quibble
    introduction: Professor Quibble has checked this twice, and then checked the checking.
  - name: Dot the reporter
    introduction: Dot the reporter was saving this for the front page.
  - name: Mr Tock
    introduction: Mr Tock winds the clocks, so he always knows what happened when.
witnesses-child:
  - name: A very small cricket
    introduction: A very small cricket climbs onto a cotton reel and clears its throat.
  - name: A fly on the wall
    introduction: A fly on the wall has been waiting all its life to be asked.
witnesses-adult:
  - name: An anonymous source
    introduction: Our source wishes to remain anonymous, and has signed the statement accordingly.
  - name: The insurance assessor
    introduction: The insurance assessor has seen it all before, in triplicate.
traits:
  - label: has the hiccups
    somebody: somebody who has the hiccups
  - label: dreamt of dragons
    somebody: somebody who dreamt of dragons
  - label: knows a new joke
    somebody: somebody who knows a new joke
  - label: plays marbles
    somebody: somebody who plays marbles
  - label: saw a rainbow
    somebody: somebody who saw a rainbow
  - label: made a wish
    somebody: somebody who made a wish
  - label: is learning to juggle
    somebody: somebody who is learning to juggle
  - label: was up at dawn
    somebody: somebody who was up at dawn
  - label: can quack like a duck
    somebody: somebody who can quack like a duck
  - label: collects seashells
    somebody: somebody who collects seashells
  - label: found a lucky clover
    somebody: somebody who found a lucky clover
  - label: sent a postcard
    somebody: somebody who sent a postcard
signs:
  - "{who} changed the subject twice today, and very quickly."
  - "{who} started to say something earlier, and turned it into a cough."
  - "{who} jumped when somebody said the word \"secret\"."
  - "{who} tore a page out of a notebook and hid it."
  - "{who} asked whether detectives have to be told absolutely everything."
  - "{who} whispered to somebody: \"They must never find out.\""
secrets:
  - sign: "{who} hid something behind a cushion when the door opened."
    truth: It was my knitting. It was meant to be a sock, but it has three heels.
  - sign: "{who} was heard muttering, \"Nobody must ever know.\""
    truth: I'm writing a poem, and that's the first line. There's no second line yet.
  - sign: "{who} was seen scrubbing away at a mysterious blue stain."
    truth: I tried to mend a pen. The pen won.
  - sign: "{who} bought a false moustache last week."
    truth: I've always wanted to be a spy. I wear it to water the plants.
  - sign: "{who} was seen pacing up and down, counting the steps."
    truth: I'm secretly learning the tango.
  - sign: "{who} was seen burying something last night."
    truth: It was an acorn. I want somewhere shady to sit, and I'm prepared to wait.
  - sign: "{who} borrowed a book called How to Make Things Disappear."
    truth: I'm learning conjuring tricks. So far, I've lost the book.
  - sign: "{who} tore up a letter and pocketed the pieces."
    truth: It was a fan letter to myself. I got carried away.
  - sign: "{who} was seen practising an innocent look in the mirror."
    truth: I always look guilty, even when I've done nothing. I was hoping to improve.
  - sign: "{who} whispered to somebody, \"Not a word about this to anyone.\""
    truth: I was talking to a fern. I forgot to water it for a month.
  - sign: "{who} keeps a notebook with everybody's name in it."
    truth: I can never remember birthdays. Please don't test me.
  - sign: "{who} won't let anybody look inside a certain tin."
    truth: It's full of sandwiches. I get peckish between meals.
  - sign: "{who} was seen hiding an empty jar."
    truth: I finished the pickled onions. All of them. Then I drank the vinegar.
  - sign: "{who} asked which floorboards creak."
    truth: I get up at night to finish other people's jigsaws.
costumes:
  - A long scarf, thrown over one shoulder whenever you disagree.
  - Dark glasses, to be lowered slowly at important moments.
  - Your grandest hat, with something added that does not belong there.
  - A bow tie, and a notebook in which you pretend to write.
  - All in black, but for one very loud pair of socks.
  - A dressing gown, worn like a royal robe.
  - A raincoat with the collar up, whatever the weather.
  - Every necklace and badge that you can borrow.
  - A flower in your buttonhole, and a spare one in your pocket.
  - Gloves, to be pulled off one finger at a time.
  - Something striped with something spotted, and no apology.
  - A row of medals made from bottle tops.
motives:
  - motive: I love a mystery, and nothing ever happens here.
    confession: It was me. Nothing ever happens here, and I wanted to see you all play detective. You were marvellous.
  - motive: I've never been able to turn down a dare.
    confession: It was me. Somebody said, "You wouldn't dare." And I can never say no to a dare!
  - motive: I'm brilliant at tiptoeing, and nobody notices.
    confession: It was me. I wanted to show you how well I can tiptoe. But I did it so well that nobody looked!
  - motive: I'm making up a detective story, and I'm stuck in the middle.
    confession: "It was me. I had to know how my detective story would end. Now I know: I get caught."
  - motive: I hate it when a good party comes to an end.
    confession: It was me. I knew that nobody would go home until the case was solved, and we were having such fun.
  - motive: I like to help, whether or not anybody has asked.
    confession: It was me. I love to help, and nobody needed any help. So I made a little trouble, to help you out of.
  - motive: I can't see a sign saying Do Not Touch without wondering why.
    confession: It was me. I was curious to know whether anybody would notice. Well, now I know.
  - motive: I love a practical joke, and it's ages since I played one.
    confession: It was me. It was meant to be a joke, but you all looked so serious that I didn't dare shout "Surprise!"
  - motive: I've always wanted to see my name in the newspaper.
    confession: It was me. I wanted to be famous for one day. Could you make sure that they spell my name properly?
  - motive: I've promised to sing for everybody, and I'd do anything to get out of it.
    confession: It was me. I thought that with all the fuss, you would forget about my song. You did, too.
  - motive: I once said that nobody here could solve a mystery, and I hate being wrong.
    confession: It was me. I said you'd never work it out. I've never been so proud to be wrong.
  - motive: I've been good all year, and it's wearing me out.
    confession: It was me. I've been good for so long that I wanted to try the other thing, just once. It's exhausting.
motives-theft:
  - motive: I keep saying that nobody here keeps a proper lookout.
    confession: It was me. I was afraid that somebody would steal {thing}, so I got there first.
  - motive: I'm looking for something nice to draw, and I draw very slowly.
    confession: It was me. I borrowed {thing} to draw a picture for you all. I didn't think you would notice.
  - motive: I can't bear to see things left lying about.
    confession: It was me. I was itching to tidy {thing} away, and I knew that you would never let me.
  - motive: I'd promised everybody a surprise, and I'd forgotten to get one.
    confession: It was me. I wanted to find {thing} in front of everybody, and be the hero. You were too quick for me.
motives-murder:
  - motive: "{victim} was writing a book of memoirs, and I was chapter nine."
    confession: It was me. I only went to ask for chapter nine to be left out. Then I was shown chapter ten.
  - motive: "{victim} took my recipe and won a prize with it."
    confession: It was me. I could forgive the stolen recipe. But not the raisins that were added to it.
  - motive: "{victim} had been cheating me at cards for years."
    confession: It was me. I went to talk it over calmly, and five aces fell out of a sleeve. I shall regret the next moment for ever.
  - motive: "{victim} reviewed my play in just one word."
    confession: It was me. I had come to make peace, and then I heard that word again. I wish I had simply written another play.
  - motive: "{victim} knew that my diploma is home-made."
    confession: It was me. Everybody was to be told about my diploma tonight. I panicked. The lettering had taken me weeks.
  - motive: "{victim} was going to cut down the tree that I planted."
    confession: It was me. I begged for that tree for an hour, and all I got was a yawn. Somebody please water it for me.
  - motive: "{victim} took all the credit for my invention."
    confession: It was me. All I wanted was a thank-you. I was offered a signed photograph, and I lost my head.
  - motive: "{victim} told me the ending of every book I ever began."
    confession: It was me. I had four pages to go, out of nine hundred. I heard, "You know it's the twin," and I saw red.
  - motive: "{victim} had sworn to have me thrown out of the club."
    confession: It was me. That club was my whole life. We quarrelled, and I would give anything to take it back.
  - motive: "{victim} wanted to send my dog away for barking."
    confession: It was me. The van was coming for my dog in the morning. I never planned it. He likes his walk at seven.
  - motive: "{victim} had found out that I never really climbed Everest."
    confession: It was me. I've told the story of my climb so often that I couldn't bear to come down.
  - motive: "{victim} let me take the blame for an old scandal."
    confession: It was me. I asked for the truth to be told at last, and I was laughed at. I should have walked away.
confessions-by-card:
  - "It was me. You want to know why? You have it there in writing: {motive}. I am glad that it's over."
  - "Yes, I did it. I had a long speech ready, but it all comes down to this: {motive}."
  - "It was me. I thought that nobody would ever guess the reason, but there it is: {motive}. Well done, detectives."
ruses:
  - I tied a long thread to {weapon}, and tugged from round the corner. It looked like magic! Whoever saw it stopped to stare, and never noticed me.
  - I put my coat over {weapon}, to make a pretend me. From far away, it looked as if I had never moved.
  - "I left {weapon} on the ground with a sign: \"Wait here for a surprise.\" Whoever came along stopped and waited, and never got in my way."
  - I picked up {weapon}, and pretended to be tidying up. Nobody came near me, for fear of being asked to help.
method:
  theft: Here is how I did it. {ruse} That is how I got away with {thing}. My hiding place was {room}.
  deed: Here is how I did it. {ruse} That gave me a minute alone {room}, and a minute was all that I needed.
  murder: "This is how it happened. {victim} was alone {room} when I came in. We had words. I snatched up {weapon}, and there you have your murder weapon. Then I put on my most innocent face."
apology: I am truly sorry.
# For a suspect who is several people: {who} is one of them.
speaks-up: "{who} speaks up."
unmaskings:
  - anyone: Every head turns. {who} tries to look surprised, then gives up.
    she: Every head turns. {who} tries to look surprised, then she gives up.
    he: Every head turns. {who} tries to look surprised, then he gives up.
    they: Every head turns. {who} tries to look surprised, then they give up.
  - There is a long silence, and then a small cough. {who} would like to say something.
  - anyone: "{who} gets as far as the door on tiptoe. The door creaks."
    she: "{who} gets as far as the door on tiptoe. Then she sighs, and turns round."
    he: "{who} gets as far as the door on tiptoe. Then he sighs, and turns round."
    they: "{who} gets as far as the door on tiptoe. Then they sigh, and turn round."
  - You could hear a pin drop. {who} can't keep quiet any longer.
  - The detectives fold their arms and wait. {who} had better explain.
