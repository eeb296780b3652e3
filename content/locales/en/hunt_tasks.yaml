# A hunt's tasks. The instruction is on the station's sheet; the hint and the answer are the host's.
# An empty answer is left out: the cleared cards say it all.
titles:
  maze: The maze
  torn: The torn pictures
  shadows: The shadows
  counting: How many?
  pairs: All alone
  trail: The footprints
  cipher: The secret code
  word-search: The hidden words
  witness: The witnesses
  sums: The sums
  lock: The lock
  liars: The liars
maze:
  instruction: Find the way from the arrow to the flag, without ever turning back. The cards that you pass on that way are cleared.
  hint: Start from the flag as well, and meet in the middle. Dead ends do not count.
  answer: ""
maze-numbered:
  instruction: Find the way from the arrow to the flag, without ever turning back. The numbers on that way clear the cards that bear them.
  hint: Start from the flag as well, and meet in the middle. Dead ends do not count.
  answer: The way passes {answers}.
torn:
  instruction:
    one: This grey scrap was torn from the bottom of one picture. Which one does it fit? That card is cleared.
    other: These grey scraps were torn from the bottom of the pictures. Which picture does each one fit? Those cards are cleared.
  hint: Follow the scrap’s torn edge with a finger, saying “up” and “down”. The picture’s edge does just the same.
  answer: ""
torn-turned:
  instruction:
    one: This grey scrap was torn from the bottom of one picture, and fell upside down. Which one does it fit? That card is cleared.
    other: These grey scraps were torn from the bottom of the pictures, and fell upside down. Which picture does each one fit? Those cards are cleared.
  hint: Copy a scrap into your notes, then turn your copy round until its straight edge is at the bottom.
  answer: ""
shadows:
  instruction:
    one: Find the row of toys that makes this shadow, in the same order. Its card is cleared.
    other: For each shadow, find the row of toys that makes it, in the same order. Those cards are cleared.
  hint: Name the shadow’s toys aloud, from left to right.
  answer: "{answers}."
counting:
  instruction:
    one: Count this toy in the big picture. The card with as many dots is cleared.
    other: Count each of these toys in the big picture. Each time, the card with as many dots is cleared.
  hint: Touch each toy as you count it, then count the dots in the same way.
  answer: "{answers}."
pairs:
  instruction:
    one: In the big picture, every toy has a twin but one. Find the toy that is all alone. Its card is cleared.
    other: In the big picture, most toys have a twin. Find the {count} toys that are all alone. Their cards are cleared.
  hint: Take one card’s toy, and look for it in the big picture. Is it there once, or twice?
  answer: "{answers}."
trail:
  instruction:
    one: Put a finger on the footprints, and move one square for each arrow. The card on which you stop is cleared.
    other: For each row of arrows, start again on the footprints and move one square for each arrow. The card on which you stop is cleared.
  hint: One child points at the arrows, one at a time, while another moves a finger. Only the last square counts.
  answer: ""
cipher:
  instruction:
    one: Change each number into its letter. The message describes one of the small pictures, and clears the card beside it.
    other: Change each number into its letter. Each message describes one of the small pictures, and clears the card beside it.
  hint: "Write the letters in your notes. The first word is {word}."
  answer: "{answers}."
cipher-shifted:
  instruction: Move each letter {shift} places back in the alphabet; before the first letter comes the last. Each message describes one of the small pictures, and clears the card beside it.
  hint: "{sign} stands for {letter}, and the first word is {word}."
  answer: "{answers}."
cipher-unknown:
  instruction: All the letters were moved the same number of places along the alphabet, then written in fives. Crack the code. Each message describes one of the small pictures, and clears the card beside it.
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
    one: The witness saw the three toys of one card, and tells the truth. Which card fits all three sentences? It is cleared.
    other: Each witness saw the three toys of one card, and tells the truth. For each witness, which card fits all three sentences? It is cleared.
  hint: Take one sentence at a time, and cover the cards that do not fit it.
  answer: "{answers}."
remarks:
  saw: I saw {one}.
  missed: I did not see {one}.
  neither: I saw neither {one} nor {other}.
  either: I saw {one} or {other}, but not both.
  same: I saw {one} and {other}, or neither.
sums:
  instruction:
    one: Each picture stands for a whole number, always the same. Find them, then work out the sum with a question mark. Its result clears the card with that number.
    other: Each picture stands for a whole number, always the same. Find them, then work out the sums with a question mark. Each result clears the card with that number.
  hint: "{first}."
  answer: "{worths}. That gives {answers}."
lock:
  instruction:
    one: Work out the combination from these failed tries. No letter comes twice in it. Its first letter clears the card that bears it.
    other: Work out the combination from these failed tries. No letter comes twice in it. Its first {count} letters clear the cards that bear them.
  hint: Compare tries that share letters. The combination ends with {last}.
  answer: The combination is {code}, which gives {answers}.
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
