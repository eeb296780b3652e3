# A school of magic: candlelit stone and gold under a violet night.
world: wizards
ornament: wizards
fonts: {display: Philosopher-Bold.ttf, text: SourceSans3-Regular.ttf, bold: SourceSans3-Bold.ttf, italic: SourceSans3-Italic.ttf}
colours:
  ground: "#2a1f5c"
  paper: "#fcf3dc"
  ink: "#231a3d"
  accent: "#f7cd5c"
  trim: "#a9803f"
  corridor: "#e9dcc0"
  suspect: "#93264f"
  weapon: "#f7cd5c"
  room: "#1d6b66"
