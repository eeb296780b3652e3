# A space station: white steel, signal orange and cyan on the dark of space.
world: starship
ornament: starship
fonts: {display: Audiowide.ttf, text: SourceSans3-Regular.ttf, bold: SourceSans3-Bold.ttf, italic: SourceSans3-Italic.ttf}
colours:
  ground: "#141a3a"
  paper: "#f2f6fb"
  ink: "#161c33"
  accent: "#62dcf0"
  trim: "#6f88b4"
  corridor: "#dfe8f2"
  suspect: "#c8431c"
  weapon: "#62dcf0"
  room: "#4a48a8"
