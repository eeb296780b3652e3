levels: {error: "Error:", warning: "Warning:", note: "Note:"}
stages: {parts: Drawing, photos: Preparing photos, files: Writing, games: Playing}
more: … and {count} more.

unknown-command: There is no command “{name}”.
unknown-option: There is no option {name}.
needs-value: "{name} needs a value after it."
takes-no-value: "{name} takes no value."
missing: "Something is missing: {usage}."
extra: “{words}” is more than this command takes. Put quotes round a name or list that has spaces.
did-you-mean: Did you mean {name}?
see-help: See “{command} --help”.
interrupted: Stopped. Your earlier files are unchanged.
system: "The computer refused: {reason}. Check the name, your rights to it and the free space."
own-fault: "kitgen has a fault of its own: {reason}. Please report it, with what KITGEN_DEBUG=1 shows."
unplayable: Nothing was written, because the game could not be played. To print it anyway, add --force.

built: “{title}” is in {folder}
sheets:
  cardboard: {one: 1 sheet of cardboard, other: "{count} sheets of cardboard"}
  paper: {one: 1 sheet of paper, other: "{count} sheets of paper"}
takes: It takes {sheets}.
one-rulebook: "That includes {count} rulebooks. To save paper, add --one-rulebook, or use --classroom with the number of pupils."
start-with-guide: "Open kit.pdf: its first page says how to print the rest."
actual-size: Print at 100%, not “fit to page”.
watching: Watching for changes. Ctrl-C stops.
wrote: Wrote {file}
calibration: Wrote {file}. Print it on both sides, at 100%, and follow what it says.
packed: Wrote {file}. It holds the whole game, and its photos without their dates or places.
unpacked: The game is in {folder}. Give that folder to kitgen build or kitgen studio.
exported: {one: "Wrote 1 file in {folder}", other: "Wrote {count} files in {folder}"}
tabletop: Copy {file} into Tabletop Simulator’s Saves folder, and leave the images where they are.
tabletop-online: Copy {file} into Tabletop Simulator’s Saves folder, and upload the PNG files to {address}
studio: The studio is at {address} (Ctrl-C closes it).

counts:
  suspects: {one: 1 suspect, other: "{count} suspects"}
  weapons: {one: 1 object, other: "{count} objects"}
  rooms: {one: 1 room, other: "{count} rooms"}
ask-face: "{file}, row {row}: who is number {place} from the left? (Enter to name later, - for no card)"
ask-name: "Who or what is in {file}? (Enter to skip)"
started: Wrote {file}, with {counts}.
photos: {one: 1 card has your photo., other: "{count} cards have your photos."}
skipped: {one: "1 file was skipped (a video, a copy or the like).", other: "{count} files were skipped (videos, copies and the like)."}
next: "Next: kitgen build {folder}"
kits: "Built-in kits:"
list-cards: "For a kit’s cards: kitgen list {kit}"
pictures: {file: "file {value}", drawing: "drawing {value}", emoji: "emoji {value}", monogram: monogram}
suggest-theme: "These names belong to a world with its own cover, board and drawings. To use it, add the line “theme: {theme}” to the kit."
change-picture: "To change a card’s picture, give it “picture:” with a photo, an emoji, a drawing’s name or “monogram”."

skills: {novice: novice, casual: casual, expert: expert}
played:
  one: "“{title}” has {solutions} solutions. One game at each table, by {skill} players:"
  other: "“{title}” has {solutions} solutions. {count} games at each table, by {skill} players:"
table: {players: Players, hands: Hands, rounds: Rounds, minutes: Minutes, wins: "Wins by seat, %"}
margin: ±{points}
legend: Rounds and minutes are for the median game; 9 games in 10 end within the figure in brackets. ± is the 95% interval, and * marks a favoured seat.
powers: "Games won by a player with each power, %:"
power_table: {power: {one: "{power} ({first})", other: "{power} ({first}…)"}, players: "{count} players", fair: fair share, margin: "95% interval"}
events: "What the event cards do:"
event_table: {cards: Cards in a game, with: Minutes with them, without: Without}
visit: "{room} {share}%"
visits: "Room visits: {rooms}."
playable: The game is playable, with nothing to change.
playable-but: {one: "The game is playable, with 1 warning.", other: "The game is playable, with {count} warnings."}
not-playable: The game cannot be played as it is.
