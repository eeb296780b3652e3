cases:
  - title: The Last Biscuit
    opening: One biscuit was left on the plate, and everybody had agreed to be polite about it. Somebody has stopped being polite.
    ending: "{who} baked a fresh batch. There is now one left on the plate."
  - title: The Salty Tea
    opening: Somebody has filled the sugar bowl with salt. Mrs Pim drank a whole cup rather than make a fuss.
    ending: "{who} made a fresh pot, and had to take the first sip."
  - title: All the Left Socks
    opening: Twelve pairs of socks were hung up to dry. Twelve socks are still there, and no two of them match.
    ending: "{who} gave them back, and spent the evening introducing them to each other."
  - title: The Moustache
    opening: The portrait of the founder has grown a curly moustache overnight. The worst of it is that it suits her.
    ending: "{who} offered to rub it off. By six votes to one, it stays."
  - title: Lunch at Ten
    opening: Every clock has been put forward two hours. We have had lunch already, and nobody knows what to do next.
    ending: "{who} put the clocks back, so everybody had lunch again."
  - title: Nine Hundred and Ninety-Nine
    opening: After three weeks, the great jigsaw is finished, all but one piece of sky. Somebody has that piece.
    ending: "{who} handed it over, and had to watch somebody else put it in."
  - title: The Rude Cushion
    opening: Mr Tibble sat down to give a serious talk. His cushion spoke first.
    ending: "{who} apologised. Mr Tibble has asked to borrow the cushion."
  - title: A Bite Out of Each
    opening: There are twenty apples in the bowl, and each has one small bite out of it, turned neatly to the back.
    ending: "{who} made a crumble, and the evidence has been eaten."
  - title: The Parrot's New Word
    opening: Until yesterday, the parrot said "Good morning". Now it says "Knickerbockers", and it says so to visitors.
    ending: "{who} gave the parrot more lessons. It now says \"Sorry, knickerbockers\"."
  - title: The Bubble Flood
    opening: Somebody has used a whole bottle of bubble bath at once. The foam has come round the corner and is still advancing.
    ending: "{who} mopped up for three hours. Nothing has ever been so clean."
  - title: The Final Page
    opening: Miss Fennel has reached the end of her detective novel. "The thief," it says, "was none other than", and the last page is gone.
    ending: "{who} returned the page. Miss Fennel says that she knew all along."
  - title: Eyes Everywhere
    opening: Somebody has stuck wobbly eyes on all the eggs. Now nobody has the heart to make breakfast.
    ending: "{who} made toast for everybody. The eggs have been given names."
  - title: The Midnight Tuba
    opening: At midnight, somebody played three notes on a tuba. Everybody lay awake until dawn, waiting for the fourth.
    ending: "{who} played the fourth note, and everybody went straight to sleep."
  - title: The Great Lace Tangle
    opening: All the boots were left in a tidy row. When Mr Oddy picked up his own, the others came too.
    ending: "{who} untied forty knots, and has taken to wearing slippers."
  - title: Sprouts in Disguise
    opening: The box said Finest Chocolates, and so did the gold wrappers. Inside every one was a sprout.
    ending: "{who} brought out the real chocolates, and had sprouts for supper."
  - title: The Pink Wash
    opening: One red sock has been slipped in with the white washing. Everybody is now dressed like a strawberry mousse.
    ending: "{who} admitted to owning the other red sock. Pink is catching on."
  - title: The Wandering Gnome
    opening: Every morning, the china gnome is a little nearer to the biscuits. Gnomes do not walk, so who is helping him?
    ending: "{who} carried him home. This morning there were crumbs in his beard."
  - title: Empty Wrappers
    opening: The sweet jar looks perfectly full. But every sweet has been unwrapped, eaten and beautifully wrapped up again.
    ending: "{who} refilled the jar, and is now in charge of wrapping presents."
  - title: This Way Round
    opening: Somebody has turned all the arrows on the signs. A visitor has just gone past for the fifth time, still smiling.
    ending: "{who} put the signs right. The visitor has decided to stay."
  - title: The Unravelled Scarf
    opening: Mrs Lark has been knitting one end of a scarf all week. Somebody has been unravelling the other at just the same speed.
    ending: "{who} wound up all the wool. The scarf is now four metres long."
  - title: A Hole in the Cake
    opening: From outside, the cake looked perfect. Then the knife went in, and the whole thing sighed. Somebody had eaten the middle.
    ending: "{who} filled the hole with strawberries. It is now the official recipe."
  - title: The Feather Storm
    opening: There was a thump, then a giggle, and now it is snowing feathers. One pillow is very much thinner.
    ending: "{who} picked up every feather, sneezed, and picked them all up again."
  - title: Fixed at the Snail Race
    opening: Lightning the snail was a whole thumb ahead when somebody laid a lettuce leaf beside the track. He has retired to eat it.
    ending: "{who} arranged a rematch. The result is expected on Thursday."
  - title: The Squeaky Toy
    opening: Whenever anybody says something important, a rubber duck squeaks. We have found the duck, but not its accomplice.
    ending: "{who} promised to stop. The duck has made no such promise."
  - title: Alphabet Soup
    opening: All the letters have been fished out of the alphabet soup, except for O. Lunch looks very surprised.
    ending: "{who} put the letters back, starting with S, O, R, R and Y."
  - title: The Fallen Tower
    opening: It took Mr Tock nine days to build a tower of matchsticks. It took somebody one sneeze, and they did not stay to be blessed.
    ending: "{who} helped to build it again, wearing a clothes peg on the nose."
  - title: The Tins Without Names
    opening: Somebody has peeled the labels off all the tins. Supper was peaches on toast, with peas for pudding.
    ending: "{who} had to shake each tin and guess. Tomorrow it is probably soup."
  - title: The Ghost in the Sheet
    opening: A ghost was seen last night, moaning horribly. It then walked into a chair and said "Ow".
    ending: "{who} washed the sheet, and sewed up both the eyeholes."
  - title: A Very Short Bed
    opening: Mr Dawdle got into bed, and his feet stopped halfway. Somebody had folded the sheet in two. He slept like a hedgehog.
    ending: "{who} made all the beds for a week, under close inspection."
  - title: The Crossword Vandal
    opening: Professor Quibble saves the crossword all day. Tonight it has been filled in already, and every answer is BANANA.
    ending: "{who} found him a fresh one. The first answer really was BANANA."
  - title: Six Alarm Clocks
    opening: An alarm clock went off at three in the morning. When it was found, another began. There were six.
    ending: "{who} served everybody breakfast in bed, and mentioned the seventh."
  - title: The Prize Marrow
    opening: The giant marrow was to be judged at noon. At eleven, it was found tucked up in a bonnet, with a smile drawn on.
    ending: "{who} went to explain to the judges. The marrow won Best Baby."
  - title: Glitter
    opening: Somebody opened a pot of glitter that was clearly marked Never. Even the sandwiches are twinkling.
    ending: "{who} swept it all up. That is what we thought last week, too."
  - title: The Upside-Down Picture
    opening: The famous painting has been hanging upside down since Tuesday. Three experts have called it much improved.
    ending: "{who} turned it the right way up. The experts are disappointed."
  - title: The Stolen Cherries
    opening: Twelve buns, twelve blobs of icing, twelve little dents. Where are the twelve cherries?
    ending: "{who} tried to deny it, with a bright red tongue."
  - title: Paper Fleet
    opening: Mr Tibble's speech has been folded into eleven paper boats. They were last seen sailing well.
    ending: "{who} rescued page eleven. It was the best speech that he ever gave."
  - title: The Stuck Coin
    opening: A shiny coin is lying on the floor, and somebody has glued it there. So far, nine people have pretended to be tying a shoelace.
    ending: "{who} scraped it up at last, and pretended to be tying a shoelace."
  - title: A Nose for Trouble
    opening: The snow sculpture was to be unveiled today, with a splendid carrot for a nose. Somebody has been heard crunching.
    ending: "{who} supplied a parsnip. It gives the face a thoughtful look."
  - title: The Blue Porridge
    opening: This morning the porridge was bright blue. It tastes just the same, but nobody can look it in the eye.
    ending: "{who} ate three bowls to show that it was safe. Green is promised for Friday."
  - title: Knock, Knock
    opening: Five times today there has been a knock, and five times nobody was there. Mrs Pry has worn out her "Who is it?"
    ending: "{who} knocked a sixth time, and stayed, with flowers."
  - title: The Loaded Dice
    opening: Miss Whisper has thrown eleven sixes in a row, and is mortified. Somebody has been painting extra spots on the dice.
    ending: "{who} washed off the spots. Miss Whisper threw a six."
  - title: The Blanket Fort
    opening: Every blanket has vanished, and a large, soft castle has appeared. The sign on it says Nobody Built This.
    ending: "{who} agreed to let everybody in. The password is \"please\"."
  - title: A Drop in the Jug
    opening: Somebody has put the milk back with exactly one drop left in it, so as not to be the one who finished it.
    ending: "{who} fetched more milk, and received the drop as a souvenir."
  - title: The Tune
    opening: Somebody hummed a tune at breakfast, on purpose. Now everybody is humming it, and it has no end.
    ending: "{who} drove it out with another tune. That one is worse."
  - title: The Goldfish's Double
    opening: Admiral the goldfish has been moved to a bigger bowl, and a slice of carrot left in his place. It was fed for two days.
    ending: "{who} showed us the new bowl. Admiral refuses to move back."
  - title: Jelly in the Slippers
    opening: Mr Squeegee slid his feet into his slippers, and stood very still. It was raspberry.
    ending: "{who} washed the slippers. Mr Squeegee admits that he misses the coolness."
  - title: The Secret Tidier
    opening: Somebody has tidied Professor Quibble's desk. He knew where everything was, and now it is all in alphabetical order.
    ending: "{who} put the mess back, working from a drawing."
  - title: Popped
    opening: The parcel came in a whole metre of bubble wrap, which was to be shared out fairly. Every single bubble has been popped.
    ending: "{who} found one bubble left in a corner, and gave it to Mrs Pim."
  - title: The Extra Day Off
    opening: A notice says that Monday is cancelled. It looks most official, except that it is in crayon.
    ending: "{who} took the notice down. Monday went ahead, to general regret."
  - title: The Tortoise Breakout
    opening: Somebody left the tortoise's gate open on Sunday. She has made a dash for it, and is already nearly a metre away.
    ending: "{who} led the chase, and had time for a sandwich on the way."
