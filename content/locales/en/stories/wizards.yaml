premises:
  - thing: the Great Book of Spells
    title: The Great Book of Spells
    opening: The Great Book of Spells has vanished, and not by magic. Archmage Thistledown has tried to work from memory. He is quite comfortable, he says, but he would rather not stay a teapot.
    ending: The book falls open at the right page, and the Archmage is himself again. He still whistles when he is cross.
  - thing: the dragon's egg
    title: The Dragon's Egg
    opening: The dragon's egg is due to hatch tonight, and somebody has taken it from its nest. Its mother is being very calm about it. She has only melted two doors.
    ending: The egg is back just in time. It cracks, sneezes a spark, and looks at you as if you were family.
  - thing: the crystal ball
    title: Nobody Saw It Coming
    opening: Madam Zenobia's crystal ball has been stolen, and she is most embarrassed not to have seen it coming. She is making do with a goldfish bowl. Everybody's future has a fish in it.
    ending: Madam Zenobia gazes into the ball, and sees a party in the very near future.
  - thing: the jar of moonlight
    picture: 🌙
    title: The Jar of Moonlight
    opening: It takes a hundred nights to fill a jar with moonlight, and the Midnight Feast cannot be lit without it. Now the jar has gone, and the owls keep bumping into things.
    ending: The lid comes off, and everything turns to silver. Let the Midnight Feast begin!
  - thing: the wishing hat
    picture: 🎩
    title: The Wishing Hat
    opening: The wishing hat grants one wish a year, and today is the day. But its peg is empty. Luckily, whoever took it does not know the magic word, which is "please".
    ending: "The hat is back, and the wish is made: treats for everybody. It is the same every year."
openings-theft:
  - Seven spells and a bad-tempered gargoyle were guarding {thing}. This morning the spells are in a knot, the gargoyle is a teapot, and there is nothing left to guard.
  - On the stroke of midnight, every candle in the school turned green, and somebody spirited away {thing}. The portraits saw it all, but they are pretending to be paintings.
  - We have cast three finding spells for {thing}. So far they have found a sock, a toad and last year's homework. This is stronger magic than ours, and it came from inside the castle.
  - Making things vanish is taught on Thursdays. Making them come back is not taught until next year. So whoever has magicked away {thing} is in a great deal of trouble.
openings-deed:
  - The air still smells of spells, and the castle gates have locked themselves. The magic mirror knows who it was, but it has misted over.
  - Lessons are cancelled, and all wands must be laid on the table. One of them is still warm.
cleared-suspect:
  - "{who} had been turned into a frog by mistake, and spent the whole time in a jam jar."
  - "{who} had got a floating spell wrong, and stayed on the ceiling the whole time."
  - "{who} spent the whole time stirring a potion that explodes if you stop. Nothing exploded."
  - "{who} had asked a talking portrait a short question, and is still getting the answer."
cleared-weapon:
  - There is a spell on {card} that turns any borrower purple, and nobody is purple.
  - A baby dragon was asleep on {card} the whole time, and nobody dares to wake a dragon.
cleared-room:
  - A magic mirror was hanging {card}. It cannot lie, and it says that nobody came.
cleared-room-child:
  - A magic lantern was burning {card}. It goes out whenever anybody comes, and it is still alight.
witnesses:
  - name: A gargoyle
    introduction: A gargoyle has kept a stony silence until now.
  - name: The post owl
    introduction: The post owl turns its head all the way round, to be sure that nobody is listening.
  - name: A suit of armour
    introduction: A suit of armour lifts its visor. There is nobody inside, but it is quite sure.
  - name: A talking toad
    introduction: A talking toad would like it known that he used to be a prince.
motives:
  - motive: I have to show everybody my new spell, and it is not ready.
    confession: It was me. I hoped that you would all forget about my new spell. So far, it only makes soup.
  - motive: Nobody here is ever amazed by anything that I do.
    confession: It was me. Just once, I wanted to hear you all say "Ooh!" You said "Oh no!" instead.
  - motive: The stars foretold that I would get up to mischief.
    confession: It was me. It was written in the stars, and I did not like to disappoint them.
secrets:
  - sign: "{who} carried a smoking bundle upstairs at midnight."
    truth: I am keeping a very small dragon. His name is Crumpet.
  - sign: "{who} tore a page out of a book of potions."
    truth: It is a recipe for hot chocolate. It is the only potion that I can do.
costumes:
  - A pointed hat with paper stars.
  - A dressing gown and a wooden spoon for a wand.
  - A cloak, to be swirled whenever you leave the room.
  - A long scarf and a toy owl.
  - Goggles and a scorched apron, from the potions class.
  - Shawls, bangles and an orange in which you see the future.
