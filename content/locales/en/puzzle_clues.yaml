# The clues of a logic puzzle, and its worked answer. All of it is printed.
#
# {who} and {other} are people, always the subject of their verb: a suspect, or a `person` below. Their gender is unknown.
# {x} and {y} are cards as mentions.yaml words them. Their gender and number are unknown too.
# An object is the direct object of its verb, except in `person` and `next-person`.
# Where there is a list, any one of its sentences may be printed, so all must mean the same.

# For a card of a further kind that has the name of another card.
namesake: "{card} ({kind})"
person:
  weapon: ["the person with {x}", "whoever had {x}"]
  room: ["the person {x}", "whoever was {x}"]
  motive: ["the person whose motive was {x}", "the person with the motive {x}"]
  own: ["the person linked to {x}"]
# The same, straight after another `person`.
next-person: {weapon: "the one with {x}", room: "the one {x}", motive: "the one whose motive was {x}", own: "the one linked to {x}"}
# `pattern -> replacement`, for a clause about two cards, where a preposition is better said once.
said-once:
  - 'in one of two places: in (.+?) or in\b -> in one of two places: \1 or'

is:
  weapon: ["{who} had {x}.", "One thing is certain: {who} had {x}.", "A photograph proves it: {who} had {x}."]
  room: ["{who} was {x}.", "{who} stayed {x} the whole time.", "The footprints prove it: {who} was {x}."]
  motive: ["{who} had {x} as a motive.", "A diary proves it: {who} had {x} as a motive."]
  own: ["{who} was linked to {x}.", 'For {who}, the answer to "{question}" was {x}.']
not:
  weapon: ["{who} did not have {x}.", "{who} never touched {x}.", "{who} certainly did not have {x}."]
  room: ["{who} was not {x}.", "{who} never set foot {x}.", "I am sure of this: {who} was not {x}."]
  motive: ["{who} did not have {x} as a motive.", "A diary proves it: {who} did not have {x} as a motive."]
  own: ["{who} was not linked to {x}.", 'For {who}, the answer to "{question}" was not {x}.']
either:
  weapon: ["{who} had either {x} or {y}.", "This much is certain: {who} had either {x} or {y}."]
  room: ["{who} was either {x} or {y}.", "{who} was in one of two places: {x} or {y}."]
  motive: ["{who} had either {x} or {y} as a motive.", "{who} had one of two motives: {x} or {y}."]
  own: ["{who} was linked to either {x} or {y}.", 'For {who}, the answer to "{question}" was either {x} or {y}.']
neither:
  weapon: ["{who} had neither {x} nor {y}.", "{who} touched neither {x} nor {y}."]
  room: ["{who} was neither {x} nor {y}.", "There is no doubt: {who} was neither {x} nor {y}."]
  motive: ["{who} had neither {x} nor {y} as a motive."]
  own: ["{who} was linked to neither {x} nor {y}."]
either-suspect:
  weapon: ["Either {who} or {other} had {x}.", "Who had {x}? It was either {who} or {other}."]
  room: ["Either {who} or {other} was {x}.", "Who was {x}? It was either {who} or {other}."]
  motive: ["Either {who} or {other} had {x} as a motive."]
  own: ["Either {who} or {other} was linked to {x}."]
neither-suspect:
  weapon: ["Neither {who} nor {other} had {x}.", "{who} did not have {x}, and nor did {other}."]
  room: ["Neither {who} nor {other} was {x}.", "{who} was not {x}, and nor was {other}."]
  motive: ["Neither {who} nor {other} had {x} as a motive."]
  own: ["Neither {who} nor {other} was linked to {x}."]
different: ["{who}, {other} and {third} were three different people."]
next:
  - "{who} and {other} were in neighbouring rooms."
apart: ["{who} and {other} were not in neighbouring rooms."]
# {first}, {second}, {fact}, {facts} and {known} are main clauses from `fact`, or lists of them.
one:
  - "One of these is true and the other is false: (a)\u00a0{first}; (b)\u00a0{second}."
  - "Either {first}, or {second}, but not both."
some: ["At least one of these is true, and perhaps both: (a)\u00a0{first}; (b)\u00a0{second}."]
# {question} is from `ask`, and {who} ends the sentence: "somebody who has the hiccups".
trait:
  - "{question} A witness is sure that it was {who}."
  - "{question} It was certainly {who}."
  - "{question} According to my notes, it was {who}."
# {trait} is the author's own, in quotation marks. It may be any part of speech.
own-trait:
  - "{question} I have only one note on that person: {trait}."
  - "{question} A witness could tell me just one thing about that person: {trait}."
statement: "{who}: {words}"
quoted: {outer: '"{words}"', inner: "‘{words}’"}
# {note} is a whole clue. A remark adds nothing to it, and casts no doubt on it.
noted:
  - "I've checked this twice. {note}"
  - "{note} Two witnesses agree."
  - "I went through the photographs. {note}"
  - "{note} I have it in writing."
  - "My magnifying glass has earned its keep. {note}"
  - "{note} Interesting!"
  - "It took an hour to learn this. {note}"
  - "{note} I've underlined this in red."
  - "A note was slipped under my door, and it is quite right. {note}"
  - "{note} I'd bet my hat on it."
  - "I took another look at the evidence. {note}"
  - "{note} I nearly missed that."
  - "The laboratory has just phoned. {note}"
  - "{note} Well, well."
  - "I found this in yesterday's notes. {note}"
  - "{note} My assistant confirms it."
  - "I had a hunch, and now I have proof. {note}"
  - "{note} That took some finding out."
  - "Patience pays. {note}"
reveal:
  weapon:
    - "A fingerprint settles it: the culprit had {x}."
    - "The report is in: the culprit had {x}."
    - "A witness remembers at last: whoever did it had {x}."
    - "A shadow on the wall gave it away: the culprit had {x}."
    - "One blurred photograph is enough: the culprit had {x}."
  room:
    - "A trail of footprints settles it: the culprit was {x}."
    - "The report is in: the culprit was {x}."
    - "The sniffer dog has no doubt: whoever did it was {x}."
    - "A lost button gives it away: the culprit was {x}."
    - "A witness remembers at last: whoever did it was {x}."
  motive: ["A torn letter settles it: the culprit had {x} as a motive."]
  own: ["The report is in: the culprit is the person linked to {x}."]

fact:
  weapon: {ticked: "{who} had {x}", crossed: "{who} did not have {x}", neither: "{who} had neither {x} nor {y}", mine: "I had {x}"}
  room: {ticked: "{who} was {x}", crossed: "{who} was not {x}", neither: "{who} was neither {x} nor {y}", mine: "I was {x}"}
  motive: {ticked: "{who} had {x} as a motive", crossed: "{who} did not have {x} as a motive", neither: "{who} had neither {x} nor {y} as a motive", mine: "my motive was {x}"}
  own: {ticked: "{who} was linked to {x}", crossed: "{who} was not linked to {x}", neither: "{who} was linked to neither {x} nor {y}", mine: "I was linked to {x}"}
ask:
  weapon: {suspect: "Who had {x}?", card: "What did {who} have?"}
  room: {suspect: "Who was {x}?", card: "Where was {who}?"}
  motive: {suspect: "Who had {x} as a motive?", card: "What motive did {who} have?"}
  own: {suspect: "Who was linked to {x}?", card: "What was {who} linked to?"}
# Elsewhere than in `last`, {names}, {name}, {other_names} and {other_name} are cards' bare names, as they head the grid.
step:
  read: "Clue {clue} tells us that {facts}."
  last: "{question} {names:capital}. So {facts}."
  link: "{known}. So {facts}."
  reread: "Go back to clue {clue}, knowing that {known}. Now it means that {facts}."
  no_overlap: "{name} can only go with {names}, and {other_name} only with {other_names} ({sources}). They have none in common, so {facts}."
  shared: "{name} and {other_name} can each only go with {names} ({sources}), which leaves neither for anyone else. So {facts}."
  suppose: "Suppose that {fact}. Then {known}, which clue {clue} does not allow. So {facts}."
  liar: "Suppose that {who} is the one who lies. Then {known}, which clue {clue} does not allow. So {who} is innocent, and {facts}."
  lied: "The culprit's statement is the false one, and {fact}. So the culprit is {who}!"
  culprit: "Now for the last clue: {fact}. So the culprit is {who}!"
# The {names} of `last` are several of these, which answer its question.
ruled-out: {weapon: "not {x}", other: "not {x}"}
cited: "{fact} ({sources})"
source: {clue: "clue\u00a0{number}", step: "step\u00a0{number}"}
# {clues} are all that the step needs. A `tick` answers its {question}; a `cross` can only prove its {fact}.
hint:
  tick: {one: "Read clue {clues} again. {question}", other: "Put clues {clues} together. {question}"}
  cross: {one: "Use clue {clues} to show that {fact}.", other: "Put clues {clues} together to show that {fact}."}
  liar: {one: "Suppose that {who} is lying. What goes wrong with clue {clues}?", other: "Suppose that {who} is lying. What goes wrong with clues {clues}?"}
  clash: "Statements {statements} can't both be true. One of these two is the lie, so trust the rest."
  why: {one: "Clue {clues} shows why.", other: "Clues {clues} show why."}
# The book's short answer: the hint's step, then the verdict. A `row` is a suspect's cards.
key:
  mark: {one: "Clue {clues} shows that {fact}.", other: "Clues {clues} show that {fact}."}
  clash: "Statements {statements} can't both be true."
  lie: "Statement {statement} is the lie."
  statements: "Remember that a statement is true only if its speaker is innocent."
verdict: ["The grid then shows that {fact}, so {who} did it.", "Carry on, and you find that {fact}. So {who} did it."]
verdict-at-once: "So {who} did it."
row: "{who}: {cards}."
# Where the big case's missing thing was. {x} is the culprit's room.
found: "A quick search {x} turns up {thing}, safe and sound."
