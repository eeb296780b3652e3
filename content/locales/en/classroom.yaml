# What `kitgen build --classroom` prints. Pupils are beginners in this language: keep their words short and easy.
parts:
  teacher: For the teacher
  vocabulary: Vocabulary
  rules: Rules for each table
# What pupils say aloud. Who refutes does not name the card, which is a secret.
say:
  suggest: Suggest
  refute: {title: Refute, sentence: "No, I have this card. Look!"}
  pass: {title: Pass, sentence: "Sorry, I don't have those cards."}
  accuse: {title: Accuse, sentence: "I know the answer!"}
pad:
  name: "Name:"
  table: "Table:"
vocabulary:
  sentences: What to say
rules:
  title: How to play
  before: Before you start
  turn: On your turn
  hide: Shuffle each kind of card face down. Hide one of each kind under this sheet. Nobody looks!
  deal: Shuffle the other cards together and deal them. Tick your cards on your sheet.
  hands: "With {players} players: {count} each."
  face_up: Lay any other cards face up. Everybody ticks them.
  first: Draw lots to see who starts.
  first_red: The player on the RED square starts.
  there_and_back: Play clockwise. The last player plays twice, and turns go back the other way. Then the first plays twice, and so on.
  suggest: Choose one card from each list on your sheet, and say the sentence.
  refute: The player on your left answers. If they have one of those cards, they show it to you alone. Tick it. Your turn is over.
  pass: If they have none, they say so, and the next player answers.
  accuse: Sure? Once a game, on your turn, say the answer and look at the hidden cards alone.
  accuse_after: Nobody refuted? Once a game, say the same cards again and look at the hidden cards alone.
  end: Right? Show the cards. You win! Wrong? Put them back. You take no more turns, but you still answer.
teacher:
  aim: Pupils find the hidden cards by asking one another. Every turn is one whole sentence said aloud, and every answer is another, so they repeat the same pattern with new words until it comes by itself.
  facts:
    pupils: Pupils
    tables: Tables
    cards: Cards in a set
    minutes: Minutes a game
  seating:
    title: Tables
    group: {one: "{count} table of {players}", other: "{count} tables of {players}"}
    text: "Make {groups}. Give each table the cards that bear its number and one half sheet of rules, and each pupil a detective sheet and a pencil."
    alone: Give the table its cards and its half sheet of rules, and each pupil a detective sheet and a pencil.
    absent: If somebody is away or joins you, two pupils can share one hand.
  lesson:
    title: The lesson
    minutes: "{minutes} min"
    words: {title: Meet the words, text: "Show the vocabulary sheet, or copy it. Say each phrase and have the class repeat it. Then point at a picture and let them name it."}
    model: {title: Model a turn, text: "Read the story. Play one turn with two pupils in front of the class: suggest, pass, refute."}
    play: {title: Play, text: "Walk round and listen. Only a whole sentence gets an answer. A table that finishes early deals again, with a new first player."}
    close: {title: Report back, text: "Each table tells the class its answer. Everybody writes it down as a sentence."}
  story: The story to read aloud
  levels:
    title: Easier or harder
    easier: "Easier: two pupils share a hand and say the sentence together."
    harder: "Harder: pupils cover the sentences, or describe a card without naming it."
  timing: The time is the middle one of many games played by the computer. Beginners may need longer at first; if time runs out, everybody accuses at once.
guide:
  teacher: {heading: Read your page, text: "It has the tables, a lesson plan and the story. Show the vocabulary sheet to the class, or copy it."}
  rules: {heading: Cut the rules, text: Cut on the dots. Each table gets half a sheet.}
