# Round and bright.
ornament: dots
fonts: {display: Fredoka.ttf, text: SourceSans3-Regular.ttf, bold: SourceSans3-Bold.ttf, italic: SourceSans3-Italic.ttf}
colours:
  ground: "#125fa0"
  paper: "#fffaf0"
  ink: "#24284a"
  accent: "#ffd75e"
  trim: "#f2654b"
  corridor: "#ffe27a"
  suspect: "#c4314b"
  weapon: "#ffc93c"
  room: "#0f7b84"
