cases:
  - title: The Last Biscuit
    opening: One biscuit was left on the plate, and everybody had agreed to be polite about it. Somebody has stopped being polite.
    ending: "{who} baked a fresh batch. There is now one left on the plate."
    picture: 🍪
    joke: used-up
  - title: The Salty Tea
    opening: Mrs Pim asked for two sugars in her tea, and got two spoonfuls of salt. She drank the whole cup rather than make a fuss. Who filled the sugar bowl?
    ending: "{who} made a fresh pot, and had to take the first sip."
    picture: ☕
    joke: odd-meal
  - title: All the Left Socks
    opening: Seven pairs of socks were hung up to dry. Now there are just seven socks, and none of them match.
    ending: "{who} gave the socks back, and spent the evening pairing them up."
    picture: 🧦
    joke: laundry
  - title: The Moustache
    opening: The lady in the old painting has grown a curly moustache overnight. The worst of it is that it suits her.
    ending: "{who} offered to rub the moustache off. We took a vote, and it's staying."
    picture: 🥸
    joke: improved-art
  - title: Lunch at Ten
    opening: Every clock has been put forward two hours. We've already had lunch, and nobody knows what to do next.
    ending: "{who} put the clocks back, so everybody had lunch again."
    picture: 🕙
  - title: Nine Hundred and Ninety-Nine
    opening: After three weeks, the giant jigsaw is finished, except for one piece of sky. Somebody has pocketed it.
    ending: "{who} handed over the piece, and had to watch somebody else put it in."
    picture: 🧩
  - title: The Rude Cushion
    opening: Mr Tibble sat down to give a serious talk. His cushion spoke first.
    ending: "{who} apologised. Mr Tibble has asked to borrow the cushion."
    picture: 💨
    joke: interruption
  - title: A Bite Out of Each
    opening: There are twenty apples in the bowl, and each has one small bite out of it, turned neatly to the back.
    ending: "{who} made a crumble, and we ate the evidence."
    picture: 🍎
    joke: used-up
  - title: The Parrot's New Word
    opening: Until yesterday, the parrot said "Good morning". Now it says "Knickerbockers", especially to visitors.
    ending: "{who} gave the parrot more lessons. It now says \"Sorry, knickerbockers\"."
    picture: 🦜
  - title: The Bubble Flood
    opening: Somebody has used a whole bottle of bubble bath in one go. The foam has come round the corner, and it's heading this way.
    ending: "{who} mopped up for three hours. Nothing has ever been so clean."
    picture: 🛁
    joke: spreading-mess
  - title: The Spoiler
    opening: Miss Fennel has just begun a detective novel. On page one, somebody has circled the butler and written "It's him".
    ending: "{who} rubbed out the note. It wasn't even the butler."
    picture: 📖
    joke: spoilt-reading
  - title: Eyes Everywhere
    opening: In the night, somebody stuck googly eyes on all the eggs. Now nobody has the heart to make breakfast.
    ending: "{who} made toast for everybody. The eggs all have names now."
    picture: 🥚
    joke: food-with-a-face
  - title: The Midnight Tuba
    opening: At midnight, somebody played three notes on a tuba. Everybody lay awake until dawn, waiting for the fourth.
    ending: "{who} played the fourth note, and everybody went straight to sleep."
    picture: 🎺
    joke: maddening-noise
  - title: The Great Lace Tangle
    opening: Mr Oddy picked up his boots, and everybody else's came too, like a string of sausages. Who tied the laces together?
    ending: "{who} untied forty knots, and has taken to wearing slippers."
    picture: 🥾
  - title: Sprouts in Disguise
    opening: The box said Finest Chocolates, and so did the gold wrappers. But inside every wrapper was a sprout.
    ending: "{who} brought out the real chocolates, and had sprouts for supper."
    picture: 🍫
    joke: odd-meal
  - title: The Pink Wash
    opening: One red sock has been slipped in with the white washing. Everybody now looks like a strawberry milkshake.
    ending: "{who} admitted to owning the other red sock. Pink is catching on."
    picture: 👚
    joke: laundry
  - title: The Wandering Gnome
    opening: Every morning, the china gnome is a little nearer to the biscuits. Gnomes don't walk, so who is helping him?
    ending: "{who} carried the gnome home. This morning there were crumbs in the gnome's beard."
    picture: 🍄
  - title: The Monster's Footprints
    opening: Huge webbed footprints lead all the way to the fridge. Professor Quibble says it's a sea monster. The footprints say "Size 9".
    ending: "{who} hung up the flippers. The professor is still waiting with a net."
    picture: 👣
    joke: fake-monster
  - title: This Way Round
    opening: Where's the way out? Somebody has turned all the signs round, and a visitor has just gone past for the fifth time, still smiling.
    ending: "{who} put the signs right. The visitor has decided to stay."
    picture: 🧭
  - title: The Unravelled Scarf
    opening: Mrs Lark has been knitting one end of a scarf all week. Somebody has been unravelling the other at just the same speed.
    ending: "{who} wound up all the wool. The scarf is now four metres long."
    picture: 🧣
  - title: A Hole in the Cake
    opening: From the outside, the cake looked perfect. Then the knife went in, and the whole thing sighed. Somebody had eaten the middle.
    ending: "{who} filled the hole with strawberries. It was the best cake we've ever had."
    picture: 🍰
    joke: used-up
  - title: The Feather Storm
    opening: There was a thump, then a giggle, and now it's snowing feathers. One of the pillows is looking very flat.
    ending: "{who} picked up every feather, sneezed, and picked them all up again."
    picture: 🪶
    joke: spreading-mess
  - title: The Great Snail Race
    opening: Lightning the snail was winning by a whisker when somebody laid a lettuce leaf beside the track. He has pulled over for lunch.
    ending: "{who} apologised to Lightning and arranged a rematch. The result is expected on Thursday."
    picture: 🐌
    joke: slow-animal
  - title: The Squeaky Toy
    opening: Whenever anybody says something important, a rubber duck squeaks. We have found the duck, but not its accomplice.
    ending: "{who} promised to stop. The duck has made no such promise."
    picture: 🦆
    joke: interruption
  - title: Alphabet Soup
    opening: All the letters have been fished out of the alphabet soup, except the Os. Lunch looks very surprised.
    ending: "{who} put the letters back, starting with S, O, R, R and Y."
    picture: 🍲
    joke: food-with-a-face
  - title: The Fallen Tower
    opening: It took Mr Tock nine days to build a tower of matchsticks. It took somebody else one sneeze to bring it down.
    ending: "{who} helped to rebuild the tower, and wasn't allowed near the pepper."
    picture: 🤧
  - title: The Tins Without Names
    opening: Supper was peaches on toast, with peas for pudding. That's what happens when somebody peels the labels off all the tins.
    ending: "{who} had to shake each tin and guess. Tomorrow we're having soup, probably."
    picture: 🥫
    joke: odd-meal
  - title: The Ghost in the Sheet
    opening: A ghost was seen last night, moaning horribly. Then it walked into a chair and said "Ow".
    ending: "{who} washed the sheet, and sewed up both the eyeholes."
    picture: 👻
    joke: fake-monster
  - title: A Very Short Bed
    opening: Mr Dawdle got into bed, and his feet stopped halfway. Somebody had folded the sheet in two. He slept curled up like a hedgehog.
    ending: "{who} made all the beds for a week, and Mr Dawdle checked every one."
    picture: 🛏️
    joke: bedtime-trap
  - title: The Crossword Vandal
    opening: Professor Quibble looks forward to the crossword all day. Tonight it has been filled in already, and every answer is BANANA.
    ending: "{who} found the professor a fresh crossword. The first answer really was BANANA."
    picture: 🍌
    joke: spoilt-reading
  - title: Six Alarm Clocks
    opening: An alarm clock went off at three in the morning. As soon as we found it, another one started. There were six altogether.
    ending: "{who} served everybody breakfast in bed, and owned up to a seventh clock."
    picture: ⏰
    joke: maddening-noise
  - title: The Prize Marrow
    opening: The giant marrow was due to be judged at noon. At eleven, we found it tucked up in a pram, wearing a bonnet and a felt-tip smile.
    ending: "{who} went to explain to the judges. The marrow won Best Baby."
    picture: 🏅
    joke: food-with-a-face
  - title: Glitter
    opening: The pot of glitter was clearly marked "Never Open". Now even the sandwiches are twinkling.
    ending: "{who} swept up all the glitter. That's what we thought last week, too."
    picture: ✨
    joke: spreading-mess
  - title: The Upside-Down Picture
    opening: The famous painting has been hanging upside down since Tuesday. Three experts say it has never looked better.
    ending: "{who} turned the picture the right way up. The experts are disappointed."
    picture: 🖼️
    joke: improved-art
  - title: The Stolen Cherries
    opening: Twelve buns, twelve blobs of icing, twelve little dents. Where are the twelve cherries?
    ending: "{who} tried to deny it, but the cherry stalks were a giveaway."
    picture: 🍒
    joke: used-up
  - title: Paper Fleet
    opening: Mr Tibble's speech has been folded into eleven paper boats. They were last seen heading for the sea.
    ending: "{who} only managed to rescue the last page. Mr Tibble has never given a better speech."
    picture: ⛵
    joke: interruption
  - title: The Stuck Coin
    opening: A shiny coin is lying on the floor, and somebody has glued it there. So far, nine people have pretended to be tying a shoelace.
    ending: "{who} scraped the coin up at last, and pretended to be tying a shoelace."
    picture: 🪙
  - title: A Nose for Trouble
    opening: The snowman had a splendid carrot for a nose. Then we heard crunching, and now he can't smell a thing.
    ending: "{who} replaced the carrot with a parsnip. It makes the snowman look rather thoughtful."
    picture: ⛄
    joke: used-up
  - title: The Blue Porridge
    opening: This morning the porridge was bright blue. It tastes just the same, but nobody can face it.
    ending: "{who} ate three bowls to show that the porridge was safe. Apparently Friday's will be green."
    picture: 🥣
    joke: odd-meal
  - title: Knock, Knock
    opening: Five times today there's been a knock at the door, and nobody outside. Mrs Pry is tired of asking "Who's there?"
    ending: "{who} knocked a sixth time, and waited on the step with a bunch of flowers."
    picture: 🚪
  - title: Nothing but Sixes
    opening: Miss Whisper has thrown eleven sixes in a row, and she's terribly embarrassed. Somebody has been painting extra spots on the dice.
    ending: "{who} washed off the spots. Miss Whisper threw a six."
    picture: 🎲
  - title: The Blanket Fort
    opening: Every blanket has vanished, and a large, soft castle has appeared. The sign on it says "Nobody Built This".
    ending: "{who} agreed to let everybody into the castle. The password is \"please\"."
    picture: 🏰
  - title: A Drop in the Jug
    opening: There is exactly one drop of milk left. Somebody put the jug back like that, just so they could say they hadn't finished it.
    ending: "{who} fetched more milk, and got to keep the drop as a souvenir."
    picture: 🥛
    joke: used-up
  - title: The Tune
    opening: At breakfast, somebody hummed a tune on purpose. Now we're all humming it, and nobody can stop.
    ending: "{who} got the tune out of our heads by humming another one. The new one is worse."
    picture: 🎵
    joke: maddening-noise
  - title: The Goldfish's Double
    opening: Admiral the goldfish has been swapped for a piece of orange peel. We fed it for two days before anybody noticed.
    ending: "{who} had moved Admiral to a bigger bowl. Admiral is refusing to move back."
    picture: 🐠
  - title: Jelly in the Slippers
    opening: Mr Squeegee slid his feet into his slippers, and stood very still. Somebody had filled them with raspberry jelly.
    ending: "{who} washed the slippers. Mr Squeegee admits he misses the wobble."
    picture: 🍮
    joke: bedtime-trap
  - title: The Secret Tidier
    opening: Professor Quibble knew where everything was on his desk. Then somebody tidied it, and now he can't find a thing.
    ending: "{who} put the mess back, one crumpled sheet at a time."
    picture: 🗂️
    joke: spoilt-reading
  - title: Popped
    opening: The parcel came in a whole metre of bubble wrap, and we were all going to share it. Somebody has popped every single bubble.
    ending: "{who} found one bubble left in a corner, and gave it to Mrs Pim."
    picture: 📦
    joke: used-up
  - title: The Extra Day Off
    opening: There's a notice up saying that Monday is cancelled. It looks very official, except that it's written in crayon.
    ending: "{who} took the notice down. Monday went ahead, and nobody enjoyed it."
    picture: 📅
  - title: The Tortoise Breakout
    opening: On Sunday, somebody left the tortoise's gate open. She has made a dash for it, and is already nearly a metre away.
    ending: "{who} was sent to fetch the tortoise back, and had time for a sandwich on the way."
    picture: 🐢
    joke: slow-animal
