help:
  summary: Make a mystery dinner, where each guest plays a suspect.
  --guests: ["FILE|A,B,...", "Who plays the parts, in order. If the kit has too few suspects, more are added."]
  --parts: [NUMBER, "How many suspects, from 4 to 12. Further guests are detectives. Default: one for each guest, or else the kit’s."]
  --minutes: [NUMBER, "The length, meal included. Default: 25 minutes for each course, plus the reading."]
  --culprit: [NAME, "The suspect who did it. Default: by chance, so that you can play."]
  --seed: [NUMBER, Another number gives another case.]
  examples:
    - [kitgen dinner manor, A dinner in a country house.]
    - [kitgen dinner party --guests guests.txt, "Your own cast, and your guests’ names."]
done: "Start with host.pdf. To play too, leave the rest unread: solution.pdf and dinner.json give the answer."

page:
  name: A mystery dinner
  hint: Each guest plays a suspect, over three courses.
  step: Dinner
  heading: Plan the dinner
  lead: Each ticked suspect is a part to play, from 4 to 12. You can play too.
  picture: Booklets, the plan of the rooms, an invitation and an award
  download: Download the dinner
  scale: To play too, read only the first four pages.
  size: "{count} at table · {parts} parts · about {minutes} minutes"
  files: {host: For the host, guests: Booklets, evidence: Evidence, solution: The solution, party: Invitations and awards}
  options:
    guests: {hint: "One on each line, in the order of the suspects. Further guests get parts of ours. You may leave this empty."}
    parts: {label: Number of parts, hint: Leave this empty for one each. Guests beyond it are detectives.}
    minutes: {label: "Minutes, meal included"}

plainly:
  dinner_wishes.few-parts.cure: In the Cards step, add or tick more suspects.
  dinner_wishes.many-parts.cure: In the Cards step, tick {most} suspects at most. Further guests become detectives.
  dinner_wishes.few-rooms.cure: In the Cards step, add or tick more rooms.
  dinner_wishes.few-guests.cure: Name a guest for each part, yourself included, or untick suspects in the Cards step. A dinner needs {least}.
  dinner_wishes.many-guests.cause: There are {guests} guests.
  dinner_wishes.minutes.cure: Allow from {least} to {most} minutes.
  dinner_wishes.left-out.cure: To choose the parts yourself, untick suspects in the Cards step.
  dinner_wishes.one-language.cure: For another, choose it and download again. The case is the same.
