# The clues of a logic puzzle, and its worked answer. All of it is printed.
#
# {who} and {other} are people, always the subject of their verb: a suspect, or a `person` below. Their gender is unknown.
# Write for one person: agreement.yaml makes the verbs plural for several.
# {x} and {y} are cards as mentions.yaml words them. Their gender and number are unknown too.
# An object is the direct object of its verb, except in `person` and `next-person`.
# Where there is a list, any one of its sentences may be printed, so all must mean the same. A set of puzzles takes them in turn.

# For a card of a further kind that has the name of another card.
namesake: "{card} ({kind})"
person:
  weapon: ["the person with {x}", "whoever had {x}"]
  room: ["the person {x}", "whoever was {x}"]
  motive: ["the person whose motive was {x}", "the person with the motive {x}"]
  own: ["the person linked to {x}"]
# The same, straight after another `person`.
next-person: {weapon: "the one with {x}", room: "the one {x}", motive: "the one whose motive was {x}", own: "the one linked to {x}"}

is:
  weapon: ["{who} had {x}.", "One thing's for sure: {who} had {x}.", "A photo proves it: {who} had {x}."]
  room: ["{who} was {x}.", "{who} was {x} the whole time.", "The tracks prove it: {who} was {x}."]
  motive: ["{who} had {x} as a motive.", "A diary proves it: {who} had {x} as a motive."]
  own: ["{who} was linked to {x}.", 'For {who}, the answer to "{question}" was {x}.']
not:
  weapon: ["{who} didn't have {x}.", "{who} never touched {x}.", "{who} definitely didn't have {x}."]
  room: ["{who} wasn't {x}.", "{who} definitely wasn't {x}.", "I've checked, and {who} wasn't {x}."]
  motive: ["{who} didn't have {x} as a motive.", "A diary proves it: {who} didn't have {x} as a motive."]
  own: ["{who} wasn't linked to {x}.", 'For {who}, the answer to "{question}" was not {x}.']
either:
  weapon: ["{who} had either {x} or {y}.", "I've narrowed it down: {who} had either {x} or {y}."]
  room: ["{who} was either {x} or {y}.", "{who} must have been {x} or {y}."]
  motive: ["{who} had either {x} or {y} as a motive.", "{who} had one of two motives: {x} or {y}."]
  own: ["{who} was linked to either {x} or {y}.", 'For {who}, the answer to "{question}" was either {x} or {y}.']
neither:
  weapon: ["{who} didn't have {x} or {y}.", "{who} never touched {x} or {y}."]
  room: ["{who} wasn't {x} or {y}.", "{who} definitely wasn't {x} or {y}."]
  motive: ["{who} had neither {x} nor {y} as a motive."]
  own: ["{who} was linked to neither {x} nor {y}."]
either-suspect:
  weapon: ["Either {who} or {other} had {x}.", "Who had {x}? It was either {who} or {other}."]
  room: ["Either {who} or {other} was {x}.", "Who was {x}? It was either {who} or {other}."]
  motive: ["Either {who} or {other} had {x} as a motive."]
  own: ["Either {who} or {other} was linked to {x}."]
neither-suspect:
  weapon: ["Neither {who} nor {other} had {x}.", "{who} didn't have {x}, and neither did {other}."]
  room: ["Neither {who} nor {other} was {x}.", "{who} wasn't {x}, and neither was {other}."]
  motive: ["Neither {who} nor {other} had {x} as a motive."]
  own: ["Neither {who} nor {other} was linked to {x}."]
different:
  - "I questioned three suspects: first {who}, then {other}, and then {third}."
  - "Three suspects came to see me: {who}, then {other}, and finally {third}."
  - "I took fingerprints from three suspects: first {who}, next {other}, and last of all {third}."
next:
  - "{who} was just one door away from {other}."
  - "There was just one door between {who} and {other}."
  - "{who} and {other} were only one door apart."
  - "Only one door separated {who} from {other}."
  - "{who} could reach {other} through a single door."
apart:
  - "{who} was more than one door away from {other}."
  - "There were at least two doors between {who} and {other}."
  - "{who} and {other} were at least two doors apart."
# {first}, {second}, {fact}, {facts} and {known} are main clauses from `fact`, or lists of them.
one:
  - "One of these is true, and the other is false: (a)\u00a0{first}; (b)\u00a0{second}."
  - "Either {first} or {second}, but not both."
some:
  - "At least one of these is true, maybe both: (a)\u00a0{first}; (b)\u00a0{second}."
  - "I have two leads, and at least one is right: (a)\u00a0{first}; (b)\u00a0{second}."
# {question} is from `ask`, and {who} ends the sentence: "somebody who has the hiccups".
trait:
  - "{question} A witness says we should look for {who}."
  - "{question} Look for {who}."
  - "{question} According to my notes, it was {who}."
  - "{question} All I know is that it was {who}."
  - "{question} It can only have been {who}."
# {trait} is the author's own, in quotation marks. It may be any part of speech.
own-trait:
  - "{question} My notes say just one thing about that person: {trait}."
  - "{question} A witness could tell me only one thing about that person: {trait}."
statement: "{who}: {words}"
# Among the rules, for a suspect who is several people.
as-one: "{name} always stayed together, and count as one suspect."
quoted: {outer: '"{words}"', inner: "‘{words}’"}
# {note} is a whole clue. A remark adds nothing to it, and casts no doubt on it.
noted:
  - "{note} I've checked twice."
  - "{note} Two witnesses agree."
  - "I've been through all the photos. {note}"
  - "{note} I have it in writing."
  - "I've been busy with my magnifying glass. {note}"
  - "{note} Interesting!"
  - "{note} It took me an hour to find that out."
  - "{note} I've underlined that in red."
  - "I've been asking around. {note}"
  - "{note} I'd bet my hat on it."
  - "I've had another look at the evidence. {note}"
  - "{note} I nearly missed that."
  - "The lab has just phoned. {note}"
  - "{note} Well, well."
  - "{note} It's all in my notebook."
  - "{note} My assistant is sure of it."
  - "{note} Just as I thought!"
  - "{note} Make a note of that."
  - "Now we're getting somewhere. {note}"
reveal:
  weapon:
    - "One last tip-off settles it: the culprit had {x}."
    - "The report is in: the culprit had {x}."
    - "A witness has just remembered: whoever did it had {x}."
    - "A shadow on the wall gives it away: the culprit had {x}."
    - "The photo is blurry, but it's enough: the culprit had {x}."
  room:
    - "A line of muddy tracks settles it: the culprit was {x}."
    - "The report is in: the culprit was {x}."
    - "The sniffer dog is never wrong: whoever did it was {x}."
    - "A trail of crumbs gives it away: the culprit was {x}."
    - "A witness has just remembered: whoever did it was {x}."
  motive: ["A torn letter settles it: the culprit had {x} as a motive."]
  own: ["The report is in: the culprit is the person linked to {x}."]

fact:
  weapon: {ticked: "{who} had {x}", crossed: "{who} didn't have {x}", neither: "{who} didn't have {x} or {y}", mine: "I had {x}", ours: "we had {x}"}
  room: {ticked: "{who} was {x}", crossed: "{who} wasn't {x}", neither: "{who} wasn't {x} or {y}", mine: "I was {x}", ours: "we were {x}"}
  motive: {ticked: "{who} had {x} as a motive", crossed: "{who} didn't have {x} as a motive", neither: "{who} had neither {x} nor {y} as a motive", mine: "my motive was {x}", ours: "our motive was {x}"}
  own: {ticked: "{who} was linked to {x}", crossed: "{who} wasn't linked to {x}", neither: "{who} was linked to neither {x} nor {y}", mine: "I was linked to {x}", ours: "we were linked to {x}"}
# `nor` adds a third card to the {x} of `neither`, or a second person to a cross. In `sharing`, either of the two may have either card.
nor: {card: "{x}, {y}", weapon: "{fact}, and neither did {other}", room: "{fact}, and neither was {other}"}
sharing:
  weapon: "{who} and {other} had {x} and {y} between them"
  room: "{who} and {other} were {x} and {y}, one way round or the other"
ask:
  weapon: {suspect: "Who had {x}?", card: "What did {who} have?"}
  room: {suspect: "Who was {x}?", card: "Where was {who}?"}
  motive: {suspect: "Who had {x} as a motive?", card: "What motive did {who} have?"}
  own: {suspect: "Who was linked to {x}?", card: "What was {who} linked to?"}
# Elsewhere than in `last`, {names}, {name}, {other_names} and {other_name} are cards' bare names, as they head the grid.
step:
  read: "{clue:capital} tells us that {facts}."
  last: "{question} {names:capital}. So {facts}."
  link: "{known}. So {facts}."
  reread: "We know that {known}. So {clue} now tells us that {facts}."
  no_overlap: "{name} can only go with {names}, and {other_name} only with {other_names} ({sources}). They have none in common, so {facts}."
  shared: "{name} and {other_name} can each only go with {names} ({sources}), which leaves neither for anyone else. So {facts}."
  suppose: "Suppose that {fact}. Then {known}, which goes against {clue}. So {facts}."
  liar: "Suppose {who} is lying. Then {known}, which goes against {clue}. So {who} is innocent, and {facts}."
  lied: "The culprit's statement is the false one, and {fact}. So {who} did it!"
  culprit: "Now read the last clue. We know that {fact}, so {who} did it!"
# The {names} of `last` are several of these, which answer its question.
ruled-out: {weapon: "not {x}", other: "not {x}"}
cited: "{fact} ({sources})"
source: {clue: "clue\u00a0{number}", statement: "statement\u00a0{number}", step: "step\u00a0{number}"}
# {sources} are all that the step needs. A `tick` answers its {question}; a `cross` can only prove its {fact}.
hint:
  tick:
    - "Look closely at {sources}. {question}"
    - "{question} You only need {sources}."
    - "Read {sources} again. {question}"
    - "{question} Try {sources}."
  cross:
    - "Use {sources} to show that {fact}."
    - "Can you see from {sources} why {fact}?"
    - "There's a cross hiding in {sources}: {fact}."
  liar: "Suppose {who} is lying. What goes wrong with {sources}?"
  beware: "Careful: one of these statements may be a lie."
  trust: "One of them is the lie, so you can trust the others."
# The book's short answer: a few steps, then the verdict. {sources} are `clues`, `statements` or `both`.
# `only` and `last` find the only box left in a line, by one clue and by several. `plan` reads a clue about doors, and `corners` one that parts two people on a square plan.
# `then` builds on the steps before, `also` does not, and `left` and `so` need no further clue. A `row` is a suspect's cards.
key:
  first:
    - "From {sources}, we know that {fact}."
    - "Start with {sources}: {fact}."
    - "Begin by reading {sources}: {fact}."
    - "First, read {sources}: {fact}."
    - "We learn from {sources} that {fact}."
  also:
    - "We also know from {sources} that {fact}."
    - "Meanwhile, going by {sources}, {fact}."
    - "According to {sources}, {fact}."
  then:
    - "Now use {sources} to see that {fact}."
    - "Add {sources}, and you find that {fact}."
    - "Next, go to {sources}: {fact}."
    - "Then, by {sources}, {fact}."
    - "Turn to {sources}: {fact}."
    - "Because of {sources}, {fact}."
    - "This is where you need {sources}: {fact}."
  last:
    - "{sources:capital} leave no choice: {fact}."
    - "Together, {sources} show that {fact}."
    - "Cross out whatever {sources} rule out: {fact}."
  only:
    - "{sources:capital} leaves only one answer: {fact}."
    - "{sources:capital} settles it: {fact}."
    - "Now {sources} shows that {fact}."
    - "{sources:capital} rules out the rest, so {fact}."
    - "Thanks to {sources}, we can be sure that {fact}."
  plan:
    - "Look at the plan with {sources} in mind: {fact}."
    - "Read {sources} again and count the doors: {fact}."
    - "Follow {sources} on the plan: {fact}."
    - "With the plan and {sources}, you can see that {fact}."
    - "Try {sources} on the plan, and you'll find that {fact}."
    - "The plan and {sources} show that {fact}."
  corners:
    - "On this plan, {sources} can only mean opposite corners, so {fact}."
    - "Only opposite corners fit {sources}, so {fact}."
  left:
    - "By elimination, {fact}."
    - "That leaves only one possibility: {fact}."
    - "Nothing else is left, so {fact}."
    - "One box is still empty: {fact}."
  so:
    - "That means {fact}."
    - "It follows that {fact}."
    - "In that case, {fact}."
  caught: "So statement {statement} is the lie, and {who} did it."
  liar: "Suppose {who} is lying. Then {known}. That doesn't fit {sources}. So {fact}."
  one-lie: "Remember that only the culprit's statement is false."
  clash: "Statements {statements} can't both be true."
  clash-by: "Statements {statements} can't both be true, because of {sources}."
  stranded:
    room: "Statements {statements} can't both be true, or else, given {sources}, {who} would have nowhere to be."
    weapon: "Statements {statements} can't both be true, or else, given {sources}, {who} would have no object left."
  two-left: "So the culprit is either {who} or {other}, and everybody else is telling the truth."
  clues: {one: "clue\u00a0{clues}", other: "clues {clues}"}
  statements: {one: "statement\u00a0{clues}", other: "statements {clues}"}
  both: ["{clues} and {statements}", "{clues} plus {statements}"]  # the second, if either is a list
  verdict:
    - "That matches the last clue, so {who} did it."
    - "Check the last clue: it must have been {who}."
    - "The last clue points straight at {who}."
    - "Add the last clue, and you have your culprit: {who}."
    - "Going by the last clue, {who} did it."
  lie: "That fits what we know about the culprit, so {who} did it and statement {statement} is the lie."
row: "{who}: {cards}."
# Where the big case's missing thing was. {x} is the culprit's room.
found: "The Inspector takes a look {x}, and comes back in triumph with {thing}."
# What follows, unless the case has an ending of its own. {who} is who was robbed, or whom `owner` finds in the thing's name.
returned:
  owner: '(?!The )([A-Z][\w.]*(?: [A-Z]\w*)?)’s [a-z].*'
  to-owner: "What a reunion! {who:capital} tries to look stern, and lasts four seconds."
  to-nobody: "What a relief! We all try to look stern, and last four seconds."
  cheer: "All is forgiven, and the loudest cheer of the day is for the detective who cracked the case: you!"
