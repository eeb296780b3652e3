# The key `players`: what the rulebook adds for it, and its mistakes.
any_suspect: "*You can play any suspect:* just swap two pawns before you start."
shared_rooms: Two suspect tokens may start in the same place.
too-many:
  cause: "A game seats {most} players at most, not {players}."
  cure: "Write `players: {most}`, and let two people share a seat."
too-few:
  cause: "`players` is the most who can sit down, and these rules need at least {fewest}, not {players}."
  cure: "Write {fewest} or more. For two, add `house: two-players`."
