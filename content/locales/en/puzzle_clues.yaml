# The clues of a logic puzzle, and its worked answer. All of it is printed.
#
# {who} and {other} are people, always the subject of their verb: a suspect, or a `person` below. Their gender is unknown.
# {x} and {y} are cards as mentions.yaml words them. Their gender and number are unknown too.
# Where there is a list, any one of its sentences may be printed, so all must mean the same.

# For a card of a further kind that has the name of another card.
namesake: "{card} ({kind})"
person:
  weapon: ["the person with {x}", "whoever had {x}"]
  room: ["the person {x}", "whoever was {x}"]
  motive: ["the person whose motive was {x}", "the person with the motive {x}"]
  own: ["the person linked to {x}"]

is:
  weapon: ["{who} had {x}.", "One thing is certain: {who} had {x}.", "A photograph shows that {who} had {x}."]
  room: ["{who} was {x}.", "{who} stayed {x} the whole time.", "The footprints prove it: {who} was {x}."]
  motive: ["{who} had {x} as a motive.", "A diary proves it: {who} had {x} as a motive."]
  own: ["{who} was linked to {x}.", 'For {who}, the answer to "{question}" was {x}.']
not:
  weapon: ["{who} did not have {x}.", "{who} never touched {x}.", "{who} certainly did not have {x}."]
  room: ["{who} was not {x}.", "{who} never set foot {x}.", "We know for sure that {who} was not {x}."]
  motive: ["{who} did not have {x} as a motive.", "A diary proves it: {who} did not have {x} as a motive."]
  own: ["{who} was not linked to {x}.", 'For {who}, the answer to "{question}" was not {x}.']
either:
  weapon: ["{who} had either {x} or {y}.", "{who} had one of two things: {x} or {y}."]
  room: ["{who} was either {x} or {y}.", "{who} was in one of two places: {x} or {y}."]
  motive: ["{who} had either {x} or {y} as a motive.", "{who} had one of two motives: {x} or {y}."]
  own: ["{who} was linked to either {x} or {y}.", 'For {who}, the answer to "{question}" was either {x} or {y}.']
neither:
  weapon: ["{who} had neither {x} nor {y}.", "{who} touched neither {x} nor {y}."]
  room: ["{who} was neither {x} nor {y}.", "{who} was not {x}, and not {y} either."]
  motive: ["{who} had neither {x} nor {y} as a motive."]
  own: ["{who} was linked to neither {x} nor {y}."]
either-suspect:
  weapon: ["Either {who} or {other} had {x}.", "It was either {who} or {other} who had {x}."]
  room: ["Either {who} or {other} was {x}.", "It was either {who} or {other} who was {x}."]
  motive: ["Either {who} or {other} had {x} as a motive."]
  own: ["Either {who} or {other} was linked to {x}."]
neither-suspect:
  weapon: ["Neither {who} nor {other} had {x}.", "{who} did not have {x}, and nor did {other}."]
  room: ["Neither {who} nor {other} was {x}.", "{who} was not {x}, and nor was {other}."]
  motive: ["Neither {who} nor {other} had {x} as a motive."]
  own: ["Neither {who} nor {other} was linked to {x}."]
different: ["These are three different people: (a)\u00a0{who}; (b)\u00a0{other}; (c)\u00a0{third}."]
next:
  - "{who} and {other} were in neighbouring rooms."
  - "{who} and {other} could hear each other: their rooms were neighbours."
apart: ["{who} and {other} were not in neighbouring rooms."]
# {first}, {second}, {fact}, {facts} and {known} are main clauses from `fact`, or lists of them.
one:
  - "One of these is true and the other is false: (a)\u00a0{first}; (b)\u00a0{second}."
  - "Either {first}, or {second}, but not both."
some: ["At least one of these is true, and perhaps both: (a)\u00a0{first}; (b)\u00a0{second}."]
reveal:
  weapon: ["A fingerprint settles it: the culprit had {x}.", "The report is in: the culprit is the person with {x}."]
  room: ["A trail of footprints settles it: the culprit was {x}.", "The report is in: the culprit is the person {x}."]
  motive: ["A torn letter settles it: the culprit had {x} as a motive."]
  own: ["The report is in: the culprit is the person linked to {x}."]

fact:
  weapon: {ticked: "{who} had {x}", crossed: "{who} did not have {x}", neither: "{who} had neither {x} nor {y}"}
  room: {ticked: "{who} was {x}", crossed: "{who} was not {x}", neither: "{who} was neither {x} nor {y}"}
  motive: {ticked: "{who} had {x} as a motive", crossed: "{who} did not have {x} as a motive", neither: "{who} had neither {x} nor {y} as a motive"}
  own: {ticked: "{who} was linked to {x}", crossed: "{who} was not linked to {x}", neither: "{who} was linked to neither {x} nor {y}"}
ask:
  weapon: {suspect: "Who had {x}?", card: "What did {who} have?"}
  room: {suspect: "Who was {x}?", card: "Where was {who}?"}
  motive: {suspect: "Who had {x} as a motive?", card: "What motive did {who} have?"}
  own: {suspect: "Who was linked to {x}?", card: "What was {who} linked to?"}
# {names}, {name}, {other_names} and {other_name} are cards' bare names, as they head the grid.
step:
  read: "Clue {clue} tells us that {facts}."
  last: "{question} Rule out {names}. So {facts}."
  link: "{known}. So {facts}."
  reread: "Go back to clue {clue}, knowing that {known}. Now it means that {facts}."
  no_overlap: "{name} can only go with {names}, and {other_name} only with {other_names} ({sources}). They have none in common, so {facts}."
  shared: "{name} and {other_name} can each only go with {names} ({sources}), which leaves neither for anyone else. So {facts}."
  suppose: "Suppose that {fact}. Then {known}, which clue {clue} does not allow. So {facts}."
  culprit: "Now for the last clue: {fact}. So the culprit is {who}!"
cited: "{fact} ({sources})"
source: {clue: "clue\u00a0{number}", step: "step\u00a0{number}"}
hint:
  one: "If you are stuck, read clue {clues} again. It helps with this question: {question}"
  other: "If you are stuck, put clues {clues} together. They help with this question: {question}"
