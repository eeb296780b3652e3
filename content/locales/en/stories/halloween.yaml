premises:
  - thing: the cauldron of sweets
    title: No Treats, Only Tricks
    opening: The cauldron of sweets was full to the brim, and the first little monsters are already at the gate. Now it has vanished. All that we have to hand out is celery.
    ending: The cauldron is back, and there are sweets for everybody. The celery goes back to its crypt.
  - thing: the old vampire's fangs
    picture: 🦷
    title: The Old Vampire's Fangs
    opening: The oldest vampire in town left his fangs in a glass, as he does every morning. Tonight the glass is empty. He is to open the Monsters' Ball, and nobody is afraid of a vampire who can only eat soup.
    ending: The fangs click into place. The old vampire gives a dreadful smile, and everybody screams politely.
  - thing: the Great Pumpkin Lantern
    title: Lights Out
    opening: The Monsters' Ball cannot begin until the Great Pumpkin Lantern is lit, and somebody has rolled it away. The monsters do not like to say so, but they are afraid of the dark.
    ending: The lantern grins, the band strikes up, and the monsters let go of each other's hands.
  - thing: the little ghost's chain
    title: The Ghost Who Could Not Clank
    opening: Tonight is little Wisp's first haunting, and somebody has taken her chain. She has tried rattling a spoon in a mug, but people just ask for tea.
    ending: Wisp rattles her chain, and everybody jumps. She has never been so proud.
  - thing: the skeleton's funny bone
    title: No Laughing Matter
    opening: Mr Rattle the skeleton tells the jokes at every Halloween party. But somebody has taken his funny bone, and he has been talking about drains for an hour.
    ending: The bone clicks back, and Mr Rattle laughs until he falls to bits. Everybody helps to sort him out.
openings-theft:
  - The clock struck thirteen, and every pumpkin went out. When they flickered back to life, somebody had snatched {thing}. Even the monsters think that this is monstrous.
  - Trick or treat? Somebody has chosen trick, and crept off into the fog with {thing}. The bats are saying nothing, and the party cannot start.
  - A scream rang through the haunted house, and for once it was not just good manners. Somebody has taken {thing}! The spiders have sealed every door until sunrise.
  - We left {thing} in the care of a headless knight. Looking back, he was a poor choice of lookout. Now the moon is up, and one of tonight's guests is grinning more than the pumpkins.
openings-deed:
  - The bats have fainted, and the pumpkins have stopped grinning. Everybody here looks guilty, but then they always do.
  - The fog has closed in, and nobody leaves before sunrise. Behind one of these frightful faces hides a frightful conscience.
cleared-suspect:
  - "{who} spent the whole time bobbing for one apple, and is still dripping."
  - "{who} had been wrapped up as a mummy, and could only hop."
  - "{who} had walked into a giant cobweb, and had to wait for the spider to undo it."
  - "{who} spent the whole time holding hands with a small ghost who is scared of people."
cleared-weapon:
  - Three bats were asleep on {card} the whole time, and never stirred.
  - anyone: The culprit's hands were covered in green slime, and there is no slime on {card}.
    found: There is green slime all over {card}.
cleared-room:
  - anyone: The culprit dropped pumpkin seeds at every step, and there is not one {card}.
    found: The trail of pumpkin seeds ends {card}.
cleared-room-child:
  - A black cat was sitting {card}. It hisses whenever anybody comes, and it never hissed.
witnesses:
  - name: Wisp the ghost
    introduction: Wisp the ghost was passing through the wall at the time.
  - name: An upside-down bat
    introduction: A bat saw it all, upside down, and has turned it round for you.
  - name: Mr Rattle
    introduction: Mr Rattle the skeleton feels it in his bones.
  - name: The scarecrow
    introduction: The scarecrow has been dying for somebody to talk to.
motives:
  - motive: Nobody is ever frightened of me.
    confession: It was me. I say "Boo" and people say "Bless you". I just wanted to give you one proper fright.
  - motive: Everybody always chooses treat, and I have such good tricks.
    confession: It was me. Year after year I ask "Trick or treat?", and nobody has ever picked the trick.
  - motive: I get a bit peculiar at full moon.
    confession: It was me. It's the full moon. Last month I sorted all your socks.
secrets:
  - sign: "{who} hid a small glowing object under a pillow."
    truth: It is my night light. I don't like the dark.
  - sign: "{who} came in with muddy hands and a spade."
    truth: I have been planting daisies. I know that it isn't very spooky.
costumes:
  - A black cape and a very polite smile.
  - A sheet with eyeholes, and a bow tie for best.
  - Bandages, coming undone.
  - A pointed hat with a spider on it.
  - Furry ears and woolly gloves.
  - All in orange, with a green stalk on top.
