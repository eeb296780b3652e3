# A hunt's tasks. The instruction is on the station's sheet; the hint and the answer are the host's.
# An empty answer is left out: the cleared cards say it all.
titles:
  maze: The maze
  torn: The torn pictures
  shadows: The shadows
  counting: How many?
  pairs: All alone
  trail: The arrows
  cipher: The secret code
  word-search: The hidden words
  witness: Who saw what?
  sums: The sums
  lock: The lock
  liars: The liars
  search: The search
  relay: The relay
  mime: The mime
  interview: The interview
maze:
  instruction: Find the way from the arrow to the flag. Dead ends do not count. Only the cards that lie right on that way are cleared.
  hint: Start from the flag as well, and meet in the middle.
  answer: ""
maze-numbered:
  instruction: "Find the way from the arrow to the flag. Dead ends do not count. Only the numbers that your line runs through count: their cards are cleared."
  hint: Start from the flag as well, and meet in the middle.
  answer: The way passes {answers}.
torn:
  instruction:
    one: This grey scrap was torn from the bottom of one picture. Which one does it fit? That card is cleared.
    other: These grey scraps were torn from the bottom of the pictures. Which picture does each one fit? Those cards are cleared.
  hint: Follow the scrap’s torn edge with a finger, saying “up” and “down”. The picture’s edge does just the same.
  answer: ""
torn-turned:
  instruction:
    one: This grey scrap was torn from the bottom of one picture, then turned round (not over). Which one does it fit? That card is cleared.
    other: These grey scraps were torn from the bottom of the pictures, then turned round (not over). Which picture does each one fit? Those cards are cleared.
  hint: Copy a scrap into your notes, then turn your copy round until its straight edge is at the bottom.
  answer: ""
shadows:
  instruction:
    one: Find the row of things that makes this shadow, in the same order. Its card is cleared.
    other: For each shadow, find the row of things that makes it, in the same order. Those cards are cleared.
  hint: Name the shadow’s things aloud, from left to right.
  answer: ""
counting:
  instruction:
    one: Count how often you see this in the big picture. The card with the same number of dots is cleared.
    other: Count each of these in the big picture. Each time, the card with the same number of dots is cleared.
  hint: Touch each one as you count it, then count the dots in the same way.
  answer: "{answers}."
pairs:
  instruction:
    one: In the big picture, everything has a twin but one thing. Find the one that is all alone. Its card is cleared.
    other: In the big picture, most things have a twin. Find the {count} that are all alone. Their cards are cleared.
  hint: Take one card’s small picture, and look for it in the big picture. Is it there once, or twice?
  answer: ""
trail:
  instruction:
    one: Put a finger on the hand, and move one square for each arrow. The card on which you stop is cleared.
    other: For each row of arrows, start again on the hand and move one square for each arrow. The card on which you stop is cleared.
  hint: One child points at the arrows, one at a time, while another moves a finger. Only the last square counts.
  answer: ""
cipher:
  instruction:
    one: Change each number into its letter. The message names one of the small pictures, and clears the card beside it.
    other: Change each number into its letter. Each message names one of the small pictures, and clears the card beside it.
  hint: Write the letters in your booklet. The first word is {word}.
  answer: "{answers}."
cipher-shifted:
  instruction: Move each letter {shift} places back in the alphabet; before the first letter comes the last. Each message names one of the small pictures, and clears the card beside it.
  hint: "{sign} stands for {letter}, and the first word is {word}."
  answer: "{answers}."
cipher-unknown:
  instruction: All the letters were moved the same number of places along the alphabet, then written in fives. Crack the code. Each message names one of the small pictures, and clears the card beside it.
  hint: "Try each shift on the first five letters. If they are still stuck: {sign} stands for {letter}."
  answer: "{answers}."
word-search-2:
  instruction: Only some of the words in the list are in the grid, across (left to right) or down. Beware of false starts! A word that is there in full clears its card.
  hint: &row One word starts in row {row}, counting from the top.
  answer: "{answers}."
word-search-4:
  instruction: Only some of the words in the list are in the grid, across (left to right), down, or slanting to the right. Beware of false starts! A word that is there in full clears its card.
  hint: *row
  answer: "{answers}."
word-search-8:
  instruction: Only some of the words in the list are in the grid, in any of the eight directions. Beware of forgeries with one wrong letter! A word that is there without a fault clears its card.
  hint: *row
  answer: "{answers}."
word-at: "{word} (row {row}, column {column})"
witness:
  instruction:
    one: The witness saw the three things on one card, and tells the truth. Which card fits all three sentences? It is cleared.
    other: Each witness saw the three things on one card, and tells the truth. For each witness, which card fits all three sentences? It is cleared.
  hint: Take one sentence at a time, and cover the cards that do not fit it.
  answer: ""
remarks:
  saw: I saw {one}.
  missed: I did not see {one}.
  neither: I saw neither {one} nor {other}.
  either: I saw {one} or {other}, but not both.
  same: I saw {one} and {other}, or neither.
sums:
  instruction:
    one: Each picture hides a number, and the same picture always hides the same one. Find them, then work out the sum with a question mark. Its result clears the card with that number.
    other: Each picture hides a number, and the same picture always hides the same one. Find them, then work out the sums with a question mark. Each result clears the card with that number.
  hint: "{first}."
  answer: "{worths}. That gives {answers}."
lock:
  instruction:
    one: Work out the combination from these failed tries. No letter comes twice in it. Its first letter clears the card that bears it.
    other: Work out the combination from these failed tries. No letter comes twice in it. Its first {count} letters clear the cards that bear them.
  hint: &lock-hint Compare tries that share letters. The combination ends with {last}.
  answer: &lock-answer The combination is {code}, which gives {answers}.
lock-whole:
  instruction: Work out the combination from these failed tries. No letter comes twice in it. Its letters clear the cards that bear them.
  hint: *lock-hint
  answer: *lock-answer
placed: {one: right letter in the right place, other: right letters in the right place}
elsewhere: {one: right letter in the wrong place, other: right letters in the wrong place}
lock-letters: "The lock’s letters: {letters}"
liars:
  instruction: Each of these witnesses is either honest and says what is true, or a liar and says what is false. Work out who is honest. A card that bears an honest witness’s letter is cleared.
  hint: Suppose that one witness is honest, and follow it through until something clashes. {liar} is a liar.
  answer: "Honest, and with a card: {answers}."
claims:
  both-honest: “{one} and {other} are both honest.”
  both-lie: “{one} and {other} are both liars.”
  alike: “{one} and {other} are both honest, or else both liars.”
  unlike: “Of {one} and {other}, exactly one is a liar.”
  some-lie: “Of {one} and {other}, at least one is a liar.”
  some-honest: “Of {one} and {other}, at least one is honest.”
hooks:
  maze: The statement goes round and round, and is full of dead ends.
  torn: Alas, the photos of the evidence are torn up.
  shadows: All that could be seen was shadows on a wall.
  counting: The evidence has been tipped out all over this page.
  pairs: The evidence has got mixed up with the lost property.
  trail: The statement is a map, with nothing on it but arrows.
  cipher: Walls have ears, so the statement is in code.
  word-search: The statement was dropped, and its letters have run everywhere.
  witness: Memory is a funny thing, and comes back in pieces.
  sums: The notes are all figures, and some have been doodled over.
  lock: The statement is in the safe, and the combination has been forgotten.
  liars: Everybody has something to say, and some of them are lying.
  search: A gust of wind has blown the evidence all round the place.
  relay: The evidence is pinned up nearby, and you will have to learn it by heart.
  mime: The culprit may be listening, so it will have to be acted out.
  interview: You will have to ask the right questions.
search:
  instruction: "{tokens} paper tokens are hidden in this place. There is nothing to open or climb. Find them all, and leave them where they are. A token clears the card that has the same small picture under it. Some tokens match no card."
  part: Cut out these {tokens} tokens. Tape them around the station, low down, with a corner showing. Keep clear of sockets, cords, furniture that could tip, and anything hot, sharp or breakable.
  hint: Go with them, and say “warmer” or “colder”.
  answer: ""
relay:
  instruction:
    one: "A strip of pictures hangs a few steps away. Take turns: while the others wait here, go there in tiny steps, remember one picture, and come back to tell the others. The card with the same row, in the same order, is cleared."
    other: "{count} numbered rows of pictures hang a few steps away. Take turns: while the others wait here, go there in tiny steps, remember one picture, and come back to tell the others. The cards with the same rows, in the same order, are cleared."
  part: &relay-part Cut out this strip. Tape it up three or four steps from the station’s sheet, facing away from it. Choose a clear, level floor, never stairs.
  hint: &relay-hint Take one row at a time, from left to right.
  answer: ""
relay-glance:
  instruction:
    one: "A strip of pictures hangs a few steps away. Take turns: while the others wait here, go and look at it for three seconds, and come back to report what you remember. The card with the same row, in the same order, is cleared."
    other: "{count} numbered rows of pictures hang a few steps away. Take turns: while the others wait here, go and look at them for three seconds, and come back to report what you remember. The cards with the same rows, in the same order, are cleared."
  part: *relay-part
  hint: *relay-hint
  answer: ""
mime:
  instruction:
    one: As a team, fetch the host. One detective covers both ears, while the host whispers to the others what to act. Mime it on the spot, without a sound! The one who did not hear finds it below. Its card is cleared.
    other: As a team, fetch the host, who will whisper something to one detective. Mime it on the spot, without a sound! The others find it below, and its card is cleared. There are {count} mimes, so take turns.
  part:
    one: Keep this. When a team fetches you, go with it, and whisper or show the mime. Leave room to wave arms, away from steps and anything breakable.
    other: Keep this. When a team fetches you, go with it, and whisper or show each mime to a different player. Leave room to wave arms, away from steps and anything breakable.
  hint: Go and mime it yourself, as badly as you like.
  answer: ""
interview:
  instruction:
    one: As a team, fetch the grown-up who plays the witness. Take turns to ask “Did you see…?” about the six things below. Which card has the three things the witness saw? Cross it out.
    other: As a team, fetch the grown-up who plays the witness. Take turns to ask “Did you see…?” about the six things below. Which card has the three things the witness saw? Cross it out. There are {count} rounds, each about a different card.
  part: &interview-part
    one: "Give this to a grown-up, or play it yourself. Your part: {witness}. Put on a voice, and say: “I saw it all! But I only answer yes or no, and only if you say please.” Answer from the table."
    other: "Give this to a grown-up, or play it yourself. Your part: {witness}. Put on a voice, and say: “I saw it all! But I only answer yes or no, and only if you say please.” Answer from the table, one round at a time."
  hint: &interview-hint After each answer, cover the cards that cannot be right.
  answer: ""
interview-two:
  instruction:
    one: As a team, fetch the grown-up who plays the witness. Take turns to ask “Did you see…?” about the six things below. Which card has both things the witness saw? Cross it out.
    other: As a team, fetch the grown-up who plays the witness. Take turns to ask “Did you see…?” about the six things below. Which card has both things the witness saw? Cross it out. There are {count} rounds, each about a different card.
  part: *interview-part
  hint: *interview-hint
  answer: ""
interview-lying:
  instruction:
    one: "As a team, fetch whoever plays the witness, and ask “Did you see…?” about the six things below. The witness always lies: a yes is a no, and a no is a yes. Which card has the three things that were really seen? Cross it out."
    other: "As a team, fetch whoever plays the witness, and ask “Did you see…?” about the six things below. The witness always lies: a yes is a no, and a no is a yes. Which card has the three things that were really seen? Cross it out. There are {count} rounds, each about a different card."
  part:
    one: "Give this to a helper, or play it yourself. Your part: {witness}. Look shifty, and say: “I have never told a lie in my life. Ask me anything.” Answer from the table: the lies are already in it."
    other: "Give this to a helper, or play it yourself. Your part: {witness}. Look shifty, and say: “I have never told a lie in my life. Ask me anything.” Answer from the table, one round at a time: the lies are already in it."
  hint: A “no” means that the witness did see it.
  answer: ""
