premises:
  - thing: the Star of Samarkand
    title: The Star of Samarkand
    opening: The band struck up, the lights dipped, and Lady Ottoline's famous sapphire left the party without her. She has fainted twice, the second time for those who missed it.
    ending: The sapphire is back round Lady Ottoline's neck. She confides that the real one has been in the bank since 1921.
  - thing: the silver saxophone
    title: The Silent Saxophone
    opening: Dizzy Delacroix opened his case to play the midnight solo, and found a leek. He has done his best with it, but the dancers want the silver saxophone.
    ending: The saxophone sings again, and nobody sits down until dawn. The leek is given a round of applause.
  - thing: the last chapter
    title: The Last Chapter
    opening: Dame Hesper Quill has finished her fortieth detective novel, and the only copy of the last chapter has been stolen. She is beside herself. She cannot remember who did it.
    ending: The chapter is found. Dame Hesper reads it through, and is astonished.
  - thing: the jade flamingo
    title: The Jade Flamingo
    opening: The jade flamingo has survived two shipwrecks and a duchess. Tonight Sir Peregrine whisked away the cloth to show it off, and twenty guests politely admired a stand.
    ending: The flamingo is back on its one leg. Sir Peregrine now peeps under the cloth before he makes a speech.
  - thing: the tickets for the night express
    title: The Night Express
    opening: The Countess leaves for Venice at midnight, with nineteen trunks. But her tickets have been taken, and she says that without them she will simply have to stay until spring.
    ending: The tickets are found, and everybody helps with the trunks. They have never been carried so fast.
cleared-suspect:
  - "{who} danced the charleston from start to finish, and wore out three partners."
  - "{who} spent the whole time at the bridge table, and three players are still cross about it."
  - "{who} spent the whole time winding the gramophone, and the music never once slowed down."
  - "{who} spent the whole time acting one word in a game of charades. Nobody has guessed it yet."
cleared-weapon:
  - The butler had locked {card} away, and the key never left his waistcoat.
  - A Pekinese stood guard over {card} the whole time, and bit all comers.
cleared-room:
  - The worst gossip among us was lurking {card}, and is furious that nobody came.
  - A footman was polishing the silver {card} the whole time, and saw nobody but his own reflection.
witnesses:
  - name: Pomfret the valet
    introduction: Pomfret the valet coughs discreetly. It is his loudest cough.
  - name: The switchboard operator
    introduction: The switchboard operator never listens in, and remembers every word.
  - name: The pianist
    introduction: The pianist has played the same tune all night, which leaves the eyes free.
  - name: Lady Ottoline's chauffeur
    introduction: Lady Ottoline's chauffeur sees a great deal in his little mirror.
motives:
  - motive: I was left off the guest list last season.
    confession: It was me. I only wanted to give one party that people would talk about, even if it wasn't mine.
  - motive: I write the gossip column, and I have had a very thin week.
    confession: It was me. I had a column to fill by midnight, and you were all behaving so well.
  - motive: I have been told that I should make a splendid cat burglar.
    confession: It was me. I had been told so often that I had the talent, and it seemed a pity to waste it.
secrets:
  - sign: "{who} sent a telegram that said only: \"Tonight. Tell nobody.\""
    truth: It was to my tap-dancing teacher. I am not ready for the public.
  - sign: "{who} has two passports, in different names."
    truth: One belongs to my poodle. He travels a good deal.
costumes:
  - A feather in a headband, and beads down to the knees.
  - A white silk scarf and a monocle that keeps falling out.
  - Flying goggles, as if you had just landed on the lawn.
  - A straw boater and a striped blazer.
  - Long gloves, and a fan to whisper behind.
  - Tweeds, and a walking stick to point with.
