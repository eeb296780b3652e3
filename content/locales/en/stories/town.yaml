premises:
  - thing: the Mayor's golden chain
    picture: 🏅
    title: The Mayor's Chain
    opening: The parade starts at three, and Mayor Bunting cannot lead it without her golden chain. It vanished while she was practising her wave. She is making do with a string of sausages, and the dogs have noticed.
    ending: The Mayor leads the parade in her golden chain. The dogs follow anyway, in hope.
  - thing: the key that winds the town clock
    picture: 🗝️
    title: The Town Without Time
    opening: Somebody has taken the key that winds the town clock, and the clock has stopped. The shops do not know when to open, the bus does not know when to be late, and playtime has lasted since Tuesday.
    ending: The clock is wound, and it strikes. It turns out to be exactly time for tea.
  - thing: the giant scissors
    title: The Grand Opening
    opening: The new playground is ready, with a red ribbon across the gate. But the giant scissors have gone, and nobody may go in until it is cut. Two hundred children are looking at the slide.
    ending: Snip! The ribbon falls, and the first one down the slide is the Mayor.
  - thing: the ice-cream van's tune
    picture: 🎶
    title: The Silent Ice-Cream Van
    opening: Somebody has taken the music box out of the ice-cream van. Mr Gelato has been driving round all morning, singing out of the window, and people keep shutting theirs.
    ending: The tune tinkles down the street, and every door flies open. Detectives get two scoops.
  - thing: the bag of birthday post
    picture: 💌
    title: No Post Today
    opening: A whole bag of birthday cards has disappeared on its way from the post office. Seven people think that they have been forgotten, and are being very brave about it.
    ending: The cards are delivered, and all seven birthdays are held together, in the middle of the street.
openings-theft:
  - Nothing has happened in our town since a goat got on the bus. And now somebody has made off with {thing}! Every curtain in the street was twitching, yet nobody saw a thing.
  - Stop the presses! Somebody has taken {thing}, on the very morning of the town fair. The brass band is ready, the bunting is up, and the speech no longer makes sense.
  - The whole town was proud of {thing}. People came from two villages away to look. This morning there is only a traffic cone, and one of the neighbours is whistling.
  - By eight, somebody had stolen {thing}. By five past, the whole market knew. By ten past, there were forty theories, and the last bus had left empty. So the thief is one of us.
openings-deed:
  - The news went round the market in four minutes, a town record. The bus left empty, so it was one of the neighbours.
  - The local paper has cleared its front page, and the prize marrow must wait. Everybody says good morning as usual, but one of them says it too quickly.
cleared-suspect:
  - "{who} spent the whole time in the queue at the post office, and moved up two places."
  - "{who} went to rescue a kitten, and was stuck up a tree the whole time. The kitten went for help."
  - "{who} had fallen asleep on the bus, and went round the whole town three times."
  - "{who} spent the whole time holding up the traffic for a family of ducks."
cleared-weapon:
  - Somebody had handed in {card} at Lost Property, which was shut the whole time.
  - A pigeon stood on {card} the whole time, and pecked any hand that came near.
cleared-room:
  - The street sweeper was sweeping {card} the whole time, and saw nobody at all.
  - A traffic warden was standing {card} the whole time, and nobody came by. Not even a bicycle.
witnesses:
  - name: The lollipop lady
    introduction: The lollipop lady looks both ways, always.
  - name: The paper boy
    introduction: The paper boy has the news before it is printed.
  - name: Mr Gelato
    introduction: Mr Gelato sees the whole town from his ice-cream van.
  - name: A pigeon
    introduction: A pigeon has been following the case from the top of a statue.
motives:
  - motive: I think that our town should be on the news for once.
    confession: It was me. The next town has a giant turnip, and we had nothing. Now we have a mystery!
  - motive: I wish that the neighbours would talk to each other more.
    confession: It was me. You have all been in and out of each other's doors all day. Wasn't it nice?
  - motive: I have asked eleven times for the wobbly bench to be mended.
    confession: It was me. I thought that somebody might listen at last. Now, about that wobbly bench.
secrets:
  - sign: "{who} goes out before dawn with a bag and a torch."
    truth: I am the one who plants flowers on the roundabout.
  - sign: "{who} took a parcel to the next town, wearing dark glasses."
    truth: I buy my bread there. Please don't tell our baker.
costumes:
  - A bright waistcoat and a whistle.
  - An apron, with flour on your nose.
  - A chain of office made of paper clips.
  - A peaked cap and a bag of letters.
  - A tracksuit, in which you jog on the spot.
  - A gardening hat, and a leek under one arm.
