# A pirate ship: oak, gold and sailcloth on a deep green sea.
world: pirates
ornament: pirates
fonts: {display: Piedra.ttf, text: SourceSans3-Regular.ttf, bold: SourceSans3-Bold.ttf, italic: SourceSans3-Italic.ttf}
colours:
  ground: "#0b4558"
  paper: "#fbefd2"
  ink: "#2a1c16"
  accent: "#f6c24b"
  trim: "#a8672f"
  corridor: "#eec98a"
  suspect: "#b02e2a"
  weapon: "#f6c24b"
  room: "#14707c"
