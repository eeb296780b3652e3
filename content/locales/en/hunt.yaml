# The printed pages of a hunt, but for its tasks.
parts: {host: For the host, stations: Stations, teams: Team booklets, party: Party paper}
station: "Station {letter}: {place}"
cross-out: {one: Cross out 1 card, other: "Cross out {count} cards"}
leave-it: Leave this sheet here, and do not write on it.
witness: Witness {number}
team: Team {number}
detectives: Detectives
rules: Solve a station, and tell the host which cards it clears. You earn the evidence, and the way to the next one. Cross those cards out below. What is left at the end is the solution!
pad: Detective’s pad
notes: Notes
drawing: When you know who did it, draw the culprit here!
accusation: We accuse…
badge: Detective
invitation:
  text: A mystery needs solving, and we need you! Come and join our team of detectives.
  when: When
  where: Where
  reply: Reply to
diploma:
  title: Detective’s Certificate
  awarded: awarded to
  text: for sharp eyes, clear thinking and fine teamwork in the case of “{title}”
  date: Date
  signed: The chief inspector
set-up:
  title: Set up in {minutes} minutes
  gather: Fetch scissors and tape. Give each team a pencil and scrap paper. Cut out the evidence slips at the end of your pages. Each team has its own pile, in order. Keep them in your pocket.
  hide: Choose a safe room or corner to be each place, and hang up its sign, from party.pdf or handwritten. Put the station’s sheet nearby, low down and never inside anything.
  start: Read the speech and hand out the booklets. Wait in one spot, until a team needs you. The right cards earn a team its next slip. If a station is busy, the team waits.
  helpers: Read the speech and hand out the booklets. Each team needs its own grown-up, to go along and read aloud. The right cards earn its next slip. If a station is busy, the team waits.
  places: What to hide where
  spot: Hidden at
  teams: The teams and their routes
  model: "Allow about {minutes} minutes: {opening} for the opening, {walk} to walk and {task} to solve for each of the {stations} stations, and {finale} for the finale. These times come from a model, and were not tried with children. This is case no. {seed}: the same choices and number print it again. For another, choose “A new case” in the studio, or ask for a different number."
  loot: Put the missing thing in a box, and hold on to it until the finale. Prepare any action stations from the page after the finale. Do not let the players see your pages.
  secret: Prepare any action stations from the page after the finale. Do not let the players see your pages.
  active: Action station
  in-front: In front of it, on the ground
  at-sign: Indoors, by its sign
host:
  secret: For the host’s eyes only
  opening: The opening speech
  answers: Hints and answers
  hints: A team tells you which cards a station clears. If they are the ones below, hand over its next slip. If not, say only “Not yet”, give the hint and send it back.
  young-hints: A team shows you which cards a station clears. If they are the ones below, read out its next slip and hand it over. If not, give the hint and try again together.
  hint: "Hint:"
  answer: "Answer:"
  cleared: "Cross out:"
  cards: "{cards}."
  finale: The finale
  accessories: For the action stations
  evidence: Evidence slips
welcome: Detectives, gather round! I have a case for you.
guide:
  host: {heading: Keep the secret, text: "The host’s pages come first. They hold the solution, and the evidence to cut out. Put them away before the players see the pile."}
  stations: {heading: Hide the stations, text: "Each station is one whole sheet, with nothing to cut. The host’s first page says where it goes."}
  teams: {heading: Staple the booklets, text: "Each team has its case file, then its own copy of whatever wants a pencil."}
  party: {heading: Cut the party paper, text: "Cut from cross to cross. Send the invitations early; stick each badge on with a loop of tape."}
own-copy: Your booklet has a copy to write on. Leave this sheet here.
report: Solved it? Tell the host which cards, and earn the evidence!
wait: You need the station’s sheet too.
motive: "A motive? “{words}”"
places: "The places:"
case-number: Case no. {number}
token: "{letter}: leave me here!"
round: Round {number}
say-yes: "Yes"
say-no: "No"
go: Whisper your answers! Your first stop is in your booklet. Ready? Off you go!
bravo: Well done, detectives! Step forward for your certificates.
slip:
  verdicts:
    suspect: "Not the culprit, and here is why:"
    weapon: {one: "The culprit did not use this:", other: "The culprit did not use these:"}
    room: {one: "The culprit never came here:", other: "The culprit never came to these places:"}
    further: "Ruled out, and here is why:"
  number: Team {team} · Evidence {step} of {steps}
  last: That was your last station! Which cards are left? Make your accusation.
speech:
  cast: Introduce the suspects below, one by one. Do the voices.
  mission: "{questions} That is what we must find out. There are {count} stations around us, and a witness at each. Each task clears some cards: they had nothing to do with it. Come and tell me which. If you are right, I will give you the evidence that says why."
  hiding-place: By “where”, I mean the hiding place.
  pictures: It has a picture of where to go next.
  riddles: At the bottom is a riddle, which leads to your next stop. A room is not guilty just because a station is in it!
  signs: Today every place has a sign. Always go to the sign!
finale:
  own-ending: If the ending that you wrote names another hiding place, hide the box there, and read your ending before the search.
  stand-in: A drawing of it will do, with some treats that every guest may eat.
  gather: Gather everybody. Let each team make its accusation, then read slowly.
  secrets: First, some of our suspects have something to get off their chests.
  secret: "{who} admits: “{secret}”"
  reveal: Here is what the evidence tells us.
  account:
    theft: The thief used {weapon}, and the hiding place was {room}.
    murder: The murder was done {room}, with {weapon}.
    deed: It happened {room}, and the culprit used {weapon}.
  traces: And there are traces to prove it!
  no-alibi: You have cleared every suspect but one.
  motive: Remember this motive? “{motive}”
  false-alibi: "{who} tries an excuse: “{alibi}” But nobody can back that up."
  confession: Read this in the culprit’s voice.
  last-secret: "And since it is the moment for owning up: “{secret}”"
  start-here: Look near the sign “{place}”!
  searching: If they get stuck, say “warmer” or “colder”. Once it is found, read on. Before sharing food, check for allergies and choking risks.
  keep: Before the hunt, put {thing} in a box, and keep it with you.
  hide: When all the teams are back and agreeing on their accusations, slip out, or send a grown-up, and hide the box low down, near the sign “{place}”.
  hide-in-front: When all the teams are back and agreeing on their accusations, slip out and hide the box on the ground near the sign “{place}”. Nobody should have to go in, up or down.
  hide-safely: Keep it out of cupboards, and well away from heat, tools and chemicals. Go with the searchers.
  start-in-front: "It is now on the ground, near the sign “{place}”. Do not go in, up or down!"
  moved: But the hiding place has changed since!
  hide-at-sign: When all the teams are back and agreeing on their accusations, slip out and hide the box indoors, on the floor by the sign “{place}”.
  start-at-sign: Stay indoors, and look near the sign “{place}”!
adult:
  safety:
    rules: Nothing is hidden high up or inside anything, so do not climb or rummage.
  welcome: Your attention, please. I am afraid that nobody may leave.
  go: Keep your team together and your theories to yourselves. Your first lead is in your file. The inquiry is open.
  bravo: The inquiry is closed. Your commendations are ready, and you may now leave the premises.
  pad: Working papers
  badge: Inspector
  invitation:
    text: A delicate matter has arisen. Your presence is requested, and your discretion is assumed.
  diploma:
    title: Commendation
    text: for persistence, deduction and a healthy distrust of everybody in the case of “{title}”
safety:
  title: Safety first
  host: "Walk the route before the players do, and say the safety rules in the speech. Anywhere: clear the floor, shut windows, and put away whatever is hot, sharp or poisonous."
  rules: "First, the rules. Walk, stay with your team, and go outside only with a grown-up. Never climb: it is all within reach. Open nothing, and touch nothing but our papers."
  in-front: Look in front of it. Do not go in, up or down.
  stay-down: Stay here. Do not go up or down.
  hands-off: Touch nothing here but our papers.
  search: Walk, do not climb, and open nothing.
  at-sign: "Do not go to the real place: look for its sign indoors."
