# The pages of a mystery dinner. The guests' lines, and the rules for slots, are in dinner_lines.yaml.
# {scene} is the room of the deed, with its preposition. {sleuth} and {double} are people of dinner_worlds.yaml.
parts: {host: For the host, guests: Booklets, evidence: Evidence, solution: The solution, party: Party paper}
clock: "{hour}.{minute}"
inner-quotes: ["‘", "’"]
hours-on-clock: "12"
case: Case no. {number}
round: Round {number}
rounds: [Alibis, Secrets, The last word]
detective: "Detective {name}"
played-by: Played by {guest}
# `title` is a regular expression for a title that asks who. Its group is the {deed} of `titled`.
question:
  title: 'who (?!done|do |are )([^?!:]+?)\s?[?!]*'
  titled: "Who {deed}?"
  theft: "Who took {thing}?"
  murder: "Who killed {victim}?"
  deed: "{title} · Who did it?"
answer:
  titled: "Yes, {who} {deed}!"
  plain: "Yes, the culprit is {who}!"
rules:
  alone: It happened {scene}, between {start} and {end}. The culprit was there, and no other suspect was.
  still: During that quarter of an hour, no suspect changed places, though anybody may have peeped out for a second, or heard something next door. Before and after, everybody wandered about.
  lies: "One suspect did it, alone. Only the culprit lies: about where they were, and perhaps about the time of something that gives them an alibi. All other testimony is true, and so are the exhibits."
  double: "{double} was about too, and is innocent, but listen out for that name: a witness may have seen or heard {double} instead of one of you."
  vouch: "So your own word cannot clear you, whether for a place or a time. Other people's can. Motives and secrets may tell why it was done; only alibis tell who."
booklet:
  how: How to play it
  costume: Costume
  rules: Turn one page for each round, when the host says. Read out all that is in quotation marks, or act it in your own words, keeping what is in bold. Invent any nonsense you like, but no places, times or clues.
  tell: On your turn, tell the table
  plead: On your turn, have the last word
  ask: "Ask: {name}"
  admit: When {who} asks, admit
  score: "Settle a score with: {name}"
  then-ask: "Wait for the reply. Then ask:"
  reply: "When {who} complains, reply"
  then-admit: "Wait for the question. Then admit:"
  aim: Your private aim
  job: Your job
  held: "Later, if questioned, let slip"
  stunt: "Your test of innocence, when called"
  finding: "When the host asks for findings, announce"
  retort: If anybody accuses you
  check: Before you accuse
  checks: For each suspect who is left, ask what was noticed, when that was, and who says so.
  stop: Do not turn the page until the host says.
  last: Guilty or not, deny it until the solution is read.
  draw: Did you do it?
  drawn: "When the guilty number is read out, peep under this corner. If it is yours, you did it: your alibi is a lie, and so may be a time that you give. Say it all as printed. If not, all your testimony is true. Reading for somebody else? Do not peep."
  fold: fold over
  cut: cut here
exhibits:
  sealed: Evidence for round {number}
  fold: "Cover the page below this line with scrap paper. Fold the bottom up to the line, and tape it."
  label: Exhibit {letter}
  plan: {title: Plan of the premises, here: "It happened here: {name}"}
  report:
    found: "Somebody came to the scene with {thing}, and left in a hurry. That points to nobody."
    number: The guilty number
    digits: [zero, one, two, three, four, five, six, seven, eight, nine]
    stamp: Confidential
  crowd:
    extras: [Biscuits, Tip]
    text: From {start} to {end}, exactly {count} suspects were {room}. Each was served once.
    foot: "In all that steam, nobody saw more than hands. I counted twice."
  empty:
    text: "I kept watch from {start} to {end}. At least one of these places had NO SUSPECT in it: {names}."
    foot: I can tell you exactly which. It was
  keys:
    title: Locksmith's bill
    item: Key no. {number}
    choice: "{number}"
    text: "The scene was locked. The culprit got in with one of the keys that fit: number {choices}."
    foot: There is only one of each key. No copies, no refunds.
  objects:
    title: Laboratory report
    text: The traces leave no doubt. Whoever did it came with {choices}.
    foot: The smear on sample two turned out to be my lunch.
  log:
    departure: "{double} left, and did not come back."
    foot: I did not note everything. But nothing happened twice, and my clock is right.
  letter: "One alibi is hollow. Who was really seen or heard? When? And who says so?"
cuttings:
  - headline: Suspects seen eating
    text: The inquiry took a dramatic turn when all the suspects sat down to dinner. "One of them is lying," said {sleuth}, "and another has had my roll."
  - headline: Everybody innocent, says everybody
    text: Our reporter asked each suspect who did it, and was passed the salt. "An arrest is very near," said {sleuth}. "So is dessert."
  - headline: Have you seen these faces?
    text: If so, you are probably sitting next to one. "Do not approach them," warned {sleuth}, "unless they have the potatoes."
  - headline: Clue found, then lost again
    text: The clue was last seen under a napkin. "We are ruling nothing out," said {sleuth}, "except second helpings for the guilty."
host:
  title: Before the evening
  lead: "A game for {seats}, all played at the table, in about {minutes} minutes. You can be one of the {seats}: read only this page, the script and the invitations beforehand. To prepare, you need half an hour, scissors, a stapler, tape, scrap paper and pencils."
  steps:
    - {heading: "Print.", text: "Print kit.pdf once, at full size, on one side, in colour or not. It is all plain paper: no sheet needs cardboard. Keep the sheets in order. The invitations, place cards, notes and awards come last: cut them from cross to cross."}
    - {heading: "Invite, a week before.", text: "{casting} Fill in each invitation, and send it or a photo. Costumes are optional. Plan any three courses that can wait, or three rounds of snacks."}
    - {heading: "Make the booklets, unread.", text: "Each is two sheets, the portrait on the first. Cut both along the dashes, lay the two top halves on the two bottom halves, and staple the left edge. Under the cover, at the bottom right, fold the marked corner over its number. Seeing it does no harm."}
    - {heading: "Seal the three sheets of evidence and the solution.", text: "Their text is upside down. Cover it with scrap paper, which stays inside, fold the bottom up to the dashes, and tape it."}
    - {heading: "Lay the table.", text: "Seat people as you like, each with a folded place card, a closed booklet, notes and a pencil. {setting} Keep the sealed sheets and awards by you, and follow the script: it says when to serve, and what to open and read aloud."}
  cast: Who plays whom
  unnamed: "Give out the parts, and write who has which below."
  named: "The parts are given out below. If your name is not there, you only read the script."
  questions:
    - {heading: "Who is the culprit?", text: "Nobody knows until round 1, when a number is read out. The lies are already in the booklet. If it is you, carry on hosting."}
    - {heading: "Can I give a part to somebody else?", text: "Yes, to anybody, of any age or sex. Clues name only parts. If a guest's name is on the cover, invitation and place card, correct it by pen."}
    - {heading: "A suspect cannot come?", text: "Print nothing again. Any guest reads that booklet too, and leaves its corner shut. It works for several, and for the culprit."}
    - {heading: "One more guest?", text: "They are a detective: send a spare invitation. With only a pencil and paper, they question, accuse, and are never guilty."}
    - {heading: "A detective cannot come?", text: "Play without. No clue is lost, and nobody need stand in."}
    - {heading: "Children, or shy guests?", text: "Reading aloud is enough. Under ten, share a part with an adult."}
    - {heading: "Stuck, or late?", text: "The script ends with hints. Shorten the free talk, but skip no line."}
    - {heading: "Who wins?", text: "Whoever names the culprit. The awards are the only prizes that you need."}
    - {heading: "Another evening, or I saw the answer?", text: "The program kitgen made these pages. Open it, go to the step Dinner and press \"A new case\"; or type your kitgen dinner command again, adding --seed={next}. Print it all afresh."}
script:
  title: The script
  lead: Read out what is in quotation marks. Times count from when you sit down, in hours and minutes.
  at: "{hours}:{minutes}"
  welcome: Welcome
  greeting: Good evening, and welcome. Please look at the people beside you. You may not feel the same about them by dessert.
  findings: "Ask the detectives for their findings. If one is absent, do without."
  question: "We are here to answer one question. {question}"
  rules: Here is what {sleuth} knows for certain.
  begin: "Even the culprit does not know yet! Your booklet hides a number under a folded corner. Soon I shall read out the guilty number: if it is yours, you did it. Now read your cover, and become that person. Take notes, and ask for any line again."
  courses: [before the starter, before the main course, before dessert]
  openings:
    - Everybody here has an alibi, and everybody has a motive. I call that good manners. Turn to round one.
    - I hope that you enjoyed that. One of you ate it with a guilty conscience. It is time to find out what you have all been hiding. Turn to round two.
    - The list is getting shorter, and so are some tempers. But a few of you know more than you have said. Turn to round three.
  draw: "Open the evidence for round 1. Read out what was found; the rules there are those that you have just told. Read the guilty number twice, while each suspect peeps under their own corner. Allow ten seconds of straight faces, and pass the sheet round."
  tell: Go round the table. Each reads out what is under "On your turn".
  ask: "Questions, from the booklets: {who} asks first. Whoever answers asks next, until all have answered. Then any detectives ask theirs."
  evidence: Open the evidence for round {number}, read it out and pass it round.
  stunts: "Announce a test of innocence. Go round: each performs the one in their booklet, and the table gives marks out of ten. It proves nothing."
  twists:
    - So much for your alibis. They are all excellent, and one is a work of fiction. {question} Ask each other, for everybody is keeping something back. And do not forget your private aims.
    - Well, that changes things! Set this beside what you have all told us, and only a few of you can have done it. {question}
    - You now have all that you need. Of those who were left, all but one can be cleared by other people. Take each in turn. {question}
  serve: Serve the course. Free talk for about {minutes} minutes.
  finale: Accusations
  accuse: "For the last time: {question} Write a name on your slip, and why. The culprit had better accuse somebody else. On the count of three, everybody points!"
  reveal: Let each read out their slip. Then open the solution and read it aloud, slowly. Finest Detective goes to the best right answer. Ask who managed their private aims, and vote on the other awards.
  stuck: "If the table is stuck, read one hint at a time. They give the method away"
  hints:
    - Begin with exhibit C. Compare it with what each suspect claimed, and you have a short list. Forget everybody else.
    - Each suspect on that list has a habit or a belonging that somebody noticed. Ask for those lines again.
    - "An alibi holds if the time is between {start} and {end}, if by then it could be nobody else, and if none of it rests on the suspect's own word."
solution:
  sealed: "Open only when everybody has accused."
  story: What really happened
  confession: The culprit reads this out, or else the host
  crowd: "{people} all claimed to have been {room}. But the receipt shows only {count} suspects there. One of them lied, so everybody else is innocent."
  empty: "{people} claimed the places on the torn note, and one of those places held no suspect. One of them lied, so everybody else is innocent."
  keys: The culprit had one of the keys on the locksmith's bill. {people} had those keys and lent them to nobody, so everybody else is innocent.
  objects: The culprit had one of the things in the laboratory's report. {people} had those and lent them to nobody, so everybody else is innocent.
  method: "Now, whom do the others clear?"
  footnote: "Why trust a witness who is also a suspect? An innocent witness tells the truth. And if the witness is guilty, the other is innocent anyway."
  noticed:
    sound: "{witness} heard {thing} from somebody {room}, {when}."
    carried: "{witness} saw somebody {room} with {thing}, {when}."
  known:
    sound: "{teller} told us that only {who} does that."
    carried: "{teller} told us that this could only be {who}."
  shared:
    sound: "{teller} told us that {who} does that, but so does {double}."
    carried: "{teller} told us that this could be {who}, or else {double}."
  timed: "{timekeeper} put it at {time}."
  logged: The log puts it at {time}.
  gone: "But {double} had left at {departure}."
  holds: So {who} is innocent.
  coda: "I was not {room} at all, though I said it so nicely. For three courses I have smiled and passed the salt. It is almost a relief."
  brought: "{who} had come with {thing}, just in case."
  fails:
    time: That is the wrong time! It is no alibi at all, and only one suspect is left.
    double: "The right time, but {double} only left at {departure}. Which of the two was it? It is no alibi at all, and only one suspect is left."
    own-word: But look who gave us that time! Nobody can vouch for their own alibi, and only one suspect is left.
  deed:
    murder: At {start}, while the rest of you were so usefully employed, {who} was waiting {scene}. Footsteps came. There were words, and then there were no more words.
    theft: At {start}, while the rest of you were so usefully employed, {who} was {scene}, on tiptoe. One look to the left, one to the right, and the prize was gone.
    deed: At {start}, while the rest of you were so usefully employed, {who} was {scene}, on tiptoe. One look to the left, one to the right, and temptation won.
  slip:
    crowd: It seemed safe to claim a busy place. Who would think of counting cups?
    empty: It seemed safe to claim a quiet place. Who would think that anybody kept watch?
    keys: "Locking up again afterwards was good manners, and a bad mistake."
    objects: Everything was wiped clean, or nearly. The laboratory is fond of "nearly".
  trick:
    time: The alibi was a piece of theatre. {who} took care to be noticed {room} at quite another time, and trusted that nobody would note the time.
    double: "The alibi was borrowed. It was {double} who was noticed {room}, quite by chance. {who} heard of it, and moved in like a cuckoo."
    own-word: The alibi was home-made. {who} really was noticed {room}, at quite another time, and simply told us the hour that suited.
party:
  invited: You are invited to dinner, and suspected.
  invited-detective: You are invited to dinner, to investigate.
  guest: For {guest}
  part: You will be
  ready: There is nothing to learn. Your lines will be on your plate.
  ready-spare: "There is nothing to learn, and no lines. You question whom you like."
  fields: [When, Where, Reply to]
  notes: Notes
  columns: ["Where? With whom?", "Habit, object or key", "Seen or heard there: what, and when?", "What time? Who says?"]
  slip: Accusation
  slip-fields: [I accuse, Because, Signed]
  awarded: Awarded to
  awards:
    - {title: Finest Detective, text: "For reasoning clearly, with a full mouth."}
    - {title: Best Performance, text: For acting far beyond the call of dinner.}
    - {title: Best Costume, text: For arriving like that in public.}
    - {title: Most Suspicious, text: For looking guilty without any help.}
    - {title: "Sharpest Tongue", text: "For having the last word, and then another."}
    - {title: "Most Confidently Wrong", text: "For a flawless case against an innocent person."}
guide:
  host: {heading: Start with the host's page, text: "It says all that there is to do. It and the script give nothing away, so you can play too."}
  guests: {heading: Make the booklets unread, text: "Two sheets for each guest: one cut, a staple and one folded corner."}
  evidence: {heading: Seal the evidence and the solution, text: "Look only at their headings. Fold each sheet up to its line, and tape it."}
  party: {heading: Cut the party paper, text: "Cut from cross to cross. Send the invitations early, and fold the place cards."}
