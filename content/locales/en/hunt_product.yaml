help:
  summary: Make a detective hunt through real rooms, for a party.
  --teams: [NUMBER, "From {least} to {most}. Default: 3, or one for every four guests."]
  --age: [YEARS, "From {least}, or adult. Under 7, nothing needs reading. Default: {default}."]
  --minutes: [NUMBER, "Sets the number of stations. Default: 60, or 45 under age 7."]
  --places: ["A,B,...", "Where the stations are. Default: the kit’s rooms."]
  --culprit: [NAME, "The suspect who did it. Default: by chance."]
  --guests: ["FILE|A,B,...", "Names for the teams, invitations, badges and diplomas."]
  --seed: [NUMBER, Another number gives another case.]
  examples:
    - [kitgen hunt junior --age 5, For children who cannot read yet.]
    - [kitgen hunt party --guests class.txt, "Your own cast, and your guests’ names."]
done: "Keep the host’s pages, and hunt.json, to yourself: they give the solution away."
