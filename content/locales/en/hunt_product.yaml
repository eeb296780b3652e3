help:
  summary: Make a detective hunt through real rooms, for a party.
  --teams: [NUMBER, "From {least} to {most}. Default: 3, or one for every four guests."]
  --age: [YEARS, "From {least}, or adult. Under 7, nothing needs reading. Default: {default}."]
  --minutes: [NUMBER, "Sets the number of stations. Default: 60, or 45 under age 7."]
  --places: ["A,B,...", "Where the stations are. Default: the kit’s rooms."]
  --culprit: [NAME, "The suspect who did it. Default: by chance."]
  --guests: ["FILE|A,B,...", "Names for the teams, invitations, badges and certificates."]
  --seated: Leave out the searches, mimes, relays and interviews.
  --seed: [NUMBER, Another number gives another case.]
  examples:
    - [kitgen hunt junior --age 5, For children who cannot read yet.]
    - [kitgen hunt party --guests class.txt, "Your own cast, and your guests’ names."]
done: "Keep the host’s pages, and hunt.json, to yourself: they give the solution away."

page:
  name: A party hunt
  hint: Teams follow clues round your home.
  step: Hunt
  heading: Plan the hunt
  lead: Teams go from place to place, and each task that they solve earns a piece of evidence.
  picture: A team's booklet, the stations' headings and the party paper
  download: Download the hunt
  scale: Keep the host's pages to yourself, as they give the answer.
  size:
    one: One team · {stations} stations · about {minutes} minutes
    other: "{count} teams · {stations} stations · about {minutes} minutes"
  files: {host: For the host, stations: Stations, teams: Team booklets, party: Invitations and certificates}
  folds: {printing: "Action stations, ink, paper and language"}
  options:
    age: {label: Age of the players, each: "{value} years", values: {"18": Adults}}
    teams: {label: Teams}
    minutes: {label: Minutes}
    places: {label: Places for the stations, hint: One on each line. Leave this empty to use the game's rooms.}
    seated: {label: "Paper tasks only: no search, mime, relay or interview"}

plainly:
  hunt_wishes.age.cause: The age cannot be “{value}”.
  hunt_wishes.age.cure: Choose one from the list.
  hunt_wishes.teams-minutes.cure: Allow {least} minutes or more.
  hunt_wishes.teams-stations.cure: Choose {stations} teams or fewer, or allow {least} minutes or more.
  hunt_wishes.teams-cards.cure: Choose {stations} teams or fewer, or add cards in the Cards step.
  hunt_wishes.teams-places.cure: Choose fewer teams, or name more places.
  hunt_wishes.teams-guests.cure: Choose fewer teams, or name more guests.
  hunt_wishes.many-guests.cause: There are {guests} guests.
  hunt_wishes.lone-card.cure: In the Cards step, add or tick another.
  hunt_wishes.many-cards.cure: In the Cards step, tick {most} at most.
  hunt_wishes.too-short.cure: Allow {least} minutes or more, or untick some cards in the Cards step.
  hunt_wishes.too-long.cure: Allow {most} minutes or less.
  hunt_wishes.few-cards.cure: Allow {most} minutes or less, or add cards in the Cards step.
  hunt_wishes.left-out.cure: Allow more minutes, or untick the cards that you can do without in the Cards step.
  hunt_wishes.kind-too-large.cure: If it matters which, untick the cards that you can do without in the Cards step.
  hunt_wishes.unused-places.cure: Allow more minutes to use every place.
