# The printed pages of a hunt, but for its tasks.
parts: {host: For the host, stations: Stations, teams: Team booklets, party: Party paper}
station: "Station {letter}: {place}"
cross-out: {one: Cross out 1 card, other: "Cross out {count} cards"}
leave-it: Do not write on this sheet, and leave it here for the next team.
witness: Witness {number}
team: Team {number}
detectives: Detectives
rules: Follow your route in order. At each stop, find the sheet with the same sign, solve its task, and cross out on your pad the cards that it clears. At the end, one card of each kind is left. That is the solution!
route: Your route
pad: Detective’s pad
notes: Notes
accusation: Team {number} accuses…
ring: Ring one picture in each row, and hand this in.
fill-in: Write the cards that are left, and hand this in.
badge: Detective
invitation:
  text: A mystery needs solving, and we need you! Come and join our team of detectives.
  when: When
  where: Where
  reply: Reply to
diploma:
  title: Detective’s Diploma
  awarded: awarded to
  text: for sharp eyes, clear thinking and fine teamwork in the case of “{title}”
  date: Date
  signed: The chief inspector
set-up:
  title: Set up in 15 minutes
  gather: Gather sticky tape, and a pencil and scrap paper for each team. Staple each team’s two pages together. Keep the next pages to yourself.
  hide: Put each station’s sheet in its place, half hidden but within reach. One sheet serves all teams. If you have no such room, tape its sign from the party paper over any corner.
  start: Read the opening speech, hand out the booklets and send all teams off at once. A team that finds a station busy waits at the door.
  helpers: Read the speech and send all teams off at once, each with a grown-up who shows what to do. A team that finds a station busy waits at the door.
  places: What to hide where
  spot: Hidden at
  teams: The teams and their routes
  model: "Allow about {minutes} minutes: {opening} for the opening, {walk} to reach and {task} to solve each of the {stations} stations, and {finale} for the finale. These times come from a model, and were not tried with children. This is case no. {seed}: the same choices and the same number (the seed) print it again."
host:
  secret: For the host’s eyes only
  opening: The opening speech
  welcome: Detectives, gather round! I have a case for you.
  story: Something very odd has happened here. Everybody says that they saw nothing, but one of our suspects knows more than they admit.
  mission: "Here is what we must find out. {questions} There are {count} stations hidden around us. Each has a task, and its answer clears some cards: cross those out on your pad. The cards that are left at the very end are the solution. Where a station is hidden tells you nothing."
  go: Every team has its own route, and must go to every station. Stay together, whisper your answers, and leave each sheet as you found it. When you have finished, bring me your accusation. Ready? Off you go!
  answers: Hints and answers
  hints: Give the hint to a team that has been stuck for two minutes. If a team ends with too many cards or too few, check its pad against this list and send it back to that station.
  young-hints: Give the hint as soon as a team is stuck. If a team ends with too many cards or too few, check its pad against this list and go back to that station together.
  hint: "Hint:"
  answer: "Answer:"
  cleared: "Cross out:"
  cards: "{cards}."
  finale: The finale
  gather: Collect the accusations and gather everybody. Read each one out, then give the solution slowly, ending with the culprit.
  reveal: Detectives, you have followed every lead, and the truth is out at last…
  bravo: The culprit has owned up, and the case is closed. Well done, all of you! Step forward for your diplomas.
guide:
  host: {heading: Keep the secret, text: "The host’s pages come first, and hold the solution. Put them away before the players see the pile."}
  stations: {heading: Hide the stations, text: "Each station is one whole sheet, with nothing to cut. The host’s first page says where it goes."}
  teams: {heading: Staple the booklets, text: "Each team has two pages: its route with the accusation slip, then its pad."}
  party: {heading: Cut the party paper, text: "Cut from cross to cross. Send the invitations early; tape a safety pin behind each badge."}
