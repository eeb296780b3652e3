# The pages of a mystery dinner. The guests' lines, and the rules for slots, are in dinner_lines.yaml.
# {scene} is the room of the deed, with its preposition. {sleuth}, {double} and {middle} are from dinner_worlds.yaml.
parts: {host: For the host, guests: Booklets, evidence: Evidence, solution: The solution, party: Party paper}
clock:
  morning: "{hour}.{minute} am"
  later: "{hour}.{minute} pm"
# Regular expressions for an opening that tells when it happened. The first that matches sets the clock.
times-of-day:
  night: "\\b(?:(?:mid|to)?night|evening|bedtime)\\b"
  morning: "\\b(?:morning|breakfast|dawn)\\b"
inner-quotes: ["‘", "’"]
# A regular expression for what an apostrophe replaces before a name.
elided: "(?!)"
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
  owner: "Yes, it was {who}, the injured party in person!"
rules:
  alone: It happened {scene}, between {start} and {end}. The culprit was there, and no other suspect was.
  still: "For that quarter of an hour, no suspect changed places; before and after, everybody wandered about. Every place has a view of {middle}, so from any one you might hear a noise or glimpse a figure in any other. But never a face."
  lies: "One suspect did it, alone. The culprit lies about where they were, and may tell one more lie: the time at which some incident happened, to give themselves an alibi. All other testimony is true, even the culprit's. So are the exhibits."
  double: "{double} was about too, and is innocent. But take care: a witness may have seen or heard {double}, and not one of you."
  vouch: "So nobody can clear themselves: denials and jokes prove nothing. Were you seen just as a cow mooed? Then somebody else, or an exhibit, must tell us when it mooed. And mark every motive: one is the beginning of tonight's confession."
booklet:
  how: How to play it
  costume: Costume
  as-pictured: "Whatever you can find that comes nearest to your portrait."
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
    leads:
      crowd: "Our first lead: in one place, drinks were served and counted. The receipt comes in round 2. Note who claims to have been where."
      empty: "Our first lead: somebody was keeping watch, and has written to us. The note comes in round 2. Note who claims to have been where."
      keys: "Our first lead: the way to the scene was locked. Each suspect was lent one numbered key to the premises, and only a few of those fit. In round 2, note who had which."
      objects: "Our first lead: the culprit brought something along, and it left traces. Each suspect had one thing. In round 2, note who had what."
    number: The guilty number
    digits: [zero, one, two, three, four, five, six, seven, eight, nine]
    stamp: Confidential
  crowd:
    extras: [Biscuits, Tip]
    text: From {start} to {end}, exactly {count} suspects were {room}. Each was served once.
    foot: "In all that steam, nobody saw more than hands. I counted twice."
  empty:
    text: "From a friend with binoculars. Somebody is fibbing! From {start} to {end}, I watched these places: {names}. One, at least, never had a single suspect in it!"
    foot: I can tell you exactly which. It was
  keys:
    title: Locksmith's bill
    item: Key no. {number}
    choice: "{number}"
    text: "To testing one lock, on the only way to the scene. The culprit opened it, and so had key number {choices}."
    foot: There is only one of each key. No copies, no refunds.
  objects:
    title: Laboratory report
    text: The traces leave no doubt. Whoever did it came with {choices}.
    foot: Please excuse the jam on this report. I work through lunch.
  log:
    departure: "{double} left for good, out of all sight and earshot."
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
    - {heading: "Print.", text: "Print kit.pdf once, on one side of plain paper, in colour or not, at 100%. For another paper size, make it again: choose it in the studio, or add --paper=a4 or --paper=letter. Keep the sheets in order. The invitations, place cards, notes and awards come last: cut them from cross to cross."}
    - {heading: "Invite, a week before.", text: "{casting} Fill in each invitation, and send it or a photo. Costumes are optional. Plan any three courses that can wait, or three rounds of snacks."}
    - {heading: "Make the booklets, unread.", text: "Each is two sheets, the portrait on the first. Cut both along the dashes, lay the two top halves on the two bottom halves, and staple the left edge. Under the cover, at the bottom right, fold the marked corner over its number, without reading it. The numbers look alike, so a glimpse is safe."}
    - {heading: "Seal the three sheets of evidence and the solution.", text: "Their text is upside down. Cover it with scrap paper, which stays inside, fold the bottom up to the dashes, and tape it."}
    - {heading: "Lay the table.", text: "Seat people as you like, each with a folded place card, a closed booklet, notes and a pencil. {setting} Keep the sealed sheets and awards by you, and follow the script: it says when to serve, and what to open and read aloud."}
  cast: Who plays whom
  unnamed: "Give out the parts, and write who has which below."
  named: "The parts are given out below. If your name is not there, read the script and be a detective too."
  questions:
    - {heading: "Who is the culprit?", text: "Nobody knows until round 1, when a number is read out. The lies are already in the booklet. If it is you, carry on hosting."}
    - {heading: "Can I give a part to somebody else?", text: "Yes, to anybody, of any age or sex. Clues name only parts. If a guest's name is on the cover, invitation and place card, correct it by pen."}
    - {heading: "A suspect cannot come?", text: "Print nothing again. Any guest reads that booklet too, and leaves its corner shut. It works for several, and for the culprit."}
    - {heading: "One more guest?", text: "They are a detective: send a spare invitation. With only a pencil and paper, they question, accuse, and are never guilty."}
    - {heading: "A detective cannot come?", text: "Play without. No clue is lost, and nobody need stand in."}
    - {heading: "Children, or shy guests?", text: "Reading aloud is enough. Under ten, share a part with an adult."}
    - {heading: "Stuck, or late?", text: "The script ends with hints. Shorten the free talk, but skip no line."}
    - {heading: "Who wins?", text: "Whoever names the culprit. The awards are the only prizes that you need."}
    - {heading: "Another evening, or I saw the answer?", text: "The program kitgen made these pages. Open it, go to the step Dinner and press \"A new case\"; or type your kitgen dinner command again, adding --seed={next}. Print it all afresh. Everybody keeps their part. The costume ideas change, but invitations already sent will do."}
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
  draw: "Open the evidence for round 1. Read out the first lead; the rules there are those that you have just told. Read the guilty number twice, pair by pair, while each suspect peeps under their own corner. Allow ten seconds of straight faces, and pass the sheet round."
  tell: Go round the table. Each reads out what is under "On your turn".
  ask: "Questions, from the booklets: {who} asks first. Whoever answers asks next, until all have answered. Then any detectives ask theirs."
  evidence: Open the evidence for round {number}, read it out and pass it round.
  stunts: "Announce a test of innocence. Go round: each performs the one in their booklet, and the table gives marks out of ten. It proves nothing."
  twists:
    - So much for your alibis. They are all excellent, and one is a work of fiction. {question} If two of you vouch for each other, cross both off. Then press the others, for everybody is keeping something back. And do not forget your private aims.
    - Well, that changes things! Set this beside what you have all told us, and only a few of you can have done it. Agree on that list before your plates are empty, and ask what has been said about each. {question}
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
  checks: "For anybody who wants to check"
  confession: The culprit reads this out, or else the host
  crowd: "{people} all claimed to have been {room}. But the receipt shows only {count} suspects there. One of them lied, so everybody else is innocent."
  empty: "{people} claimed the places on the torn note, and one of those places held no suspect. One of them lied, so everybody else is innocent."
  keys: The culprit had one of the keys on the locksmith's bill. {people} had those keys and lent them to nobody, so everybody else is innocent.
  objects: The culprit had one of the things in the laboratory's report. {people} had those and lent them to nobody, so everybody else is innocent.
  footnote: "Why trust a witness who is also a suspect? An innocent witness tells the truth. And if the witness is guilty, the other is innocent anyway."
  noticed:
    sound: "{witness} heard {thing} {when}. Whoever it was, they were {room}."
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
  # Read aloud, one for each innocent on the shortlist.
  acquittals:
    - "Was it {who}? No. At {time}, {witness} noticed somebody {room}, and it can only have been {who}. You may breathe."
    - "{who}, then? It is tempting. But {who} really was {room} at {time}, as {witness} has proved without meaning to."
    - "What about {who}, who has gone so quiet? Safely {room} at {time}. {witness} deserves a thank-you."
    - "And {who}? I had such hopes. But thanks to {witness}, we know that {who} was {room} at {time}."
  not-double: "But wait! What if it was {double} who was noticed, and not {people}? Look at the log: {double} had already left, at {departure}."
  last: "That leaves {who}, whose alibi sounds just as good."
  coda: "And for three courses I have smiled and passed the salt. It is almost a relief."
  fails:
    time: That is the wrong time! It is no alibi at all.
    double: "The right time, but {double} only left at {departure}. Which of the two was it? It is no alibi at all."
    own-word: But look who gave us that time! Nobody can vouch for their own alibi.
  deed:
    murder: "Put down your forks, and picture it. It is {start}. Somebody is waiting {scene}, quite still. Footsteps come. There are words, and then there are no more words. That somebody has just had dinner with us."
    theft: "Put down your forks, and picture it. It is {start}. Somebody is {scene}, on tiptoe. One look to the left, one to the right, and the prize is gone. That somebody has just had dinner with us."
    deed: "Put down your forks, and picture it. It is {start}. Somebody is {scene}, on tiptoe. One look to the left, one to the right, and temptation wins. That somebody has just had dinner with us."
  slip:
    crowd: "How was I to know that they count the cups?"
    empty: "How was I to know that people here own binoculars?"
    keys: "I even locked up again afterwards. That is what good manners get you."
    objects: "I even wiped everything clean. Well, nearly everything."
  trick:
    time: "I was so proud of my alibi. I made sure of being noticed {room}, and hoped that nobody would look at a clock."
    double: "Then I heard that {double} had been {room}, and might pass for me. An alibi, going spare! I moved in like a cuckoo."
    own-word: "I really was {room}, you know, at quite another time. All that my alibi needed was a better hour, so I gave it one."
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
