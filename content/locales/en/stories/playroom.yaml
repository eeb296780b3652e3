premises:
  - thing: Teddy's red bow
    title: Teddy's Red Bow
    opening: Today is the toys' picnic, and Teddy wants to look his best. But his red bow has gone! He is hiding under a blanket, and he won't come out without it.
    ending: Teddy has his bow again. He comes out, gives a twirl, and hugs everybody twice.
  - thing: the key to the clockwork train
    title: The Train That Would Not Go
    opening: All the toys are sitting in the clockwork train. Toot, toot! But it does not move. Somebody has taken the key that winds it up.
    ending: Click, click, click goes the key, and off goes the train. All aboard, detectives!
  - thing: the yellow crayon
    title: Who Has the Sunshine?
    opening: Little Rabbit is drawing a sunny day. But the yellow crayon has gone! She has tried a green sun, and it looks like a cabbage.
    ending: Little Rabbit draws the biggest, yellowest sun that ever was. Then she draws you underneath.
  - thing: the bedtime book
    title: No Story Tonight
    opening: The dolls are tucked up and ready for their story. But the bedtime book has gone, just when the dragon was about to sneeze! Now nobody can sleep.
    ending: The book is back. The dragon sneezes, the dolls laugh, and soon they are all fast asleep.
  - thing: the pot of honey
    title: The Honey Pot
    opening: Baby Bear has laid the table for tea, with a plate for everyone. But where is the pot of honey? There is only a sticky ring, and a bee who wants to know too.
    ending: The honey is back, and there is a spoonful for everybody. The bee gets the lid.
cleared-suspect:
  - "{who} rode the rocking horse the whole time. It goes very fast, but it never gets anywhere."
  - "{who} spent the whole time holding up a tower of blocks, and the tower is still standing."
  - "{who} poured pretend tea for the dolls. They each had eleven cups."
  - "{who} spent the whole time doing finger painting with the dolls, and never left the table."
cleared-weapon:
  - Teddy was holding {card} the whole time, and he never lets go.
  - The toy dinosaur was guarding {card} the whole time, and roared at anybody who came close.
cleared-room:
  - The tin soldiers were on guard {card}. They never blink, and they saw nobody.
cleared-room-child:
  - The jack-in-the-box was {card}. He pops up whenever anybody comes, and he never popped up.
witnesses:
  - name: The rag doll
    introduction: The rag doll may be floppy, but she misses nothing.
  - name: The wind-up robot
    introduction: The wind-up robot has something to tell you. Beep, beep!
  - name: The rubber duck
    introduction: The rubber duck saw it all, and is bursting to squeak.
  - name: The sock puppet
    introduction: The sock puppet loves a chat, and has news.
motives:
  - motive: I wanted somebody to play with me.
    confession: It was me. I wanted a game with everybody in it, and you all joined in! Can we play again?
  - motive: I never get to choose the game.
    confession: It was me. I never get to choose the game. So today I chose detectives, and you all played!
  - motive: I did not want it to be tidy-up time.
    confession: It was me. I thought that if there was a mystery, nobody would have to tidy up. Now there is even more mess.
ruses-theft:
  - I could not carry it all by myself. So I put it on {weapon}, and pulled, and pulled, and off we went!
  - I balanced it all on {weapon}, and put a big blanket over the top. Nobody could see what I was carrying!
secrets:
  - sign: "{who} hid something under a blanket."
    truth: It was my cuddly toy. He is shy.
  - sign: "{who} tiptoed about with a torch last night."
    truth: I was checking for monsters. There weren't any.
costumes:
  - Paper ears on a headband.
  - A towel for a cape.
  - Pyjamas, and a teddy under one arm.
  - A cardboard crown with stickers on it.
  - Wellington boots and a tutu.
  - A box with holes for your arms.
