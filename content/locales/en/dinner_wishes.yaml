# What kitgen says of the options of `kitgen dinner`. None of it is printed.
few-parts:
  cause: "A dinner needs at least {least} suspects, one for each part. Suspects here: {parts}."
  cure: Add suspects to the kit, or name more with --suspects.
many-parts:
  cause: A dinner has {most} parts at most, and there are {parts} suspects.
  cure: Choose {most} or fewer with --suspects. Further guests become detectives.
few-rooms:
  cause: "A dinner needs at least {fewest_rooms} rooms. Rooms here: {rooms}."
  cure: Add rooms to the kit, or name more with --rooms.
few-guests:
  cause: "There are fewer guests ({guests}) than parts ({parts})."
  cure: Name a guest for each part, yourself included, or choose fewer parts with --suspects. A dinner needs {least}.
many-guests:
  cause: --guests names {guests} people.
  cure: Name {seats} at most, or make two dinners.
minutes:
  cause: A dinner with {parts} parts cannot be fitted to {minutes} minutes.
  cure: Give --minutes from {least} to {most}.
left-out:
  cause: "The dinner has {parts} parts, so these suspects are left out: {names}."
  cure: To choose the parts yourself, use --suspects.
one-language:
  cause: A dinner is read aloud, so it is printed in one language ({language}).
  cure: For another, make it again with the same --seed and another --lang. The case is the same.
added: "Added, so that more guests have a part: {names}."
party-sheets: "Of these, the party paper takes {sheets}."
case: This is case no. {number} for this cast, and takes about {minutes} minutes. For another, add --seed {next}.
