premises:
  - thing: the star from the top of the tree
    title: The Star on the Tree
    opening: It took three people and a ladder to put the star on the tree. This morning it has gone. A sprout is standing in for it, and doing its best.
    ending: The star is back on top, only slightly crooked. The sprout has been given a branch of its own.
  - thing: Father Christmas's list
    title: The List
    opening: Father Christmas has made his list and checked it once. When he went to check it again, it had gone. Unless it turns up tonight, everybody is getting socks.
    ending: The list is back, and the sleigh leaves on time. Your names have been underlined, on the good side.
  - thing: the sleigh bells
    title: Silent Night
    opening: The reindeer are harnessed and the sacks are loaded, but somebody has taken the sleigh bells. The reindeer will not fly without them. An elf has tried shouting "Jingle".
    ending: The bells ring out, and up go the reindeer. The elf has lost his voice, but he waves.
  - thing: the gingerbread house
    title: The House That Moved
    opening: The gingerbread house took four days to build, and had planning permission for a chimney. Now it has vanished, leaving a gingerbread family out on the plate.
    ending: The gingerbread family moves back in. They are so grateful that they offer everybody a piece of roof.
  - thing: the last chocolate in the Advent calendar
    title: Door Twenty-Four
    opening: For twenty-three days, everybody has waited their turn. This morning the smallest elf opened the biggest door of the Advent calendar, and there was nothing behind it.
    ending: The smallest elf gets the chocolate, and cuts it into very small pieces so that everybody can have some.
cleared-suspect:
  - "{who} spent the whole time untangling the fairy lights, and is still partly in them."
  - "{who} sang carols the whole time, and nobody was spared a single verse."
  - "{who} spent the whole time looking for the end of the sticky tape, in front of witnesses."
  - "{who} peeled sprouts from start to finish. There are three hundred to prove it."
cleared-weapon:
  - There is wet glitter all over {card}. It would have stuck to the culprit, and nobody is sparkling.
  - Icing sugar had snowed all over {card}, and there is not one fingerprint in it.
cleared-room:
  - anyone: The culprit dropped pine needles at every step, and there is not one {card}.
    found: The trail of pine needles ends {card}.
cleared-room-child:
  - An elf was keeping watch {card} for the naughty list, and nobody came at all.
witnesses:
  - name: The smallest elf
    introduction: The smallest elf stands on a parcel so as to be heard.
  - name: The snowman
    introduction: The snowman has not moved all day, so he has seen a lot.
  - name: The fairy on the tree
    introduction: The fairy on the tree has the best view in the house.
  - name: The spare reindeer
    introduction: The spare reindeer has nothing else to do tonight.
motives:
  - motive: I simply cannot wait until Christmas morning.
    confession: It was me. I have been waiting since last Boxing Day, and I ran out of patience with one day to go.
  - motive: I would do anything to get out of charades.
    confession: It was me. It was this or charades, and I think that we have all had a better time.
  - motive: I never want Christmas to be over.
    confession: It was me. I thought that if Christmas couldn't start, it couldn't end.
secrets:
  - sign: "{who} crept about last night with a large sack."
    truth: I was shaking the presents. I think that mine is a jigsaw.
  - sign: "{who} peeled a label off a parcel."
    truth: I am giving away what I was given last year. I hope that it isn't going back to the same person.
costumes:
  - The loudest Christmas jumper that you can find.
  - Antlers, and a red nose for emergencies.
  - A scarf of tinsel and a bauble on each ear.
  - A paper crown, worn with great dignity.
  - An elf's hat and striped socks.
  - A big bow and a gift tag with your name on it.
