# Cranberry, fir green and gold, under snow.
ornament: holly
fonts: {display: LobsterTwo-Bold.otf, text: SourceSans3-Regular.ttf, bold: SourceSans3-Bold.ttf, italic: SourceSans3-Italic.ttf}
colours:
  ground: "#8a1626"
  paper: "#fffaf0"
  ink: "#1c2a26"
  accent: "#f7d275"
  trim: "#c9963e"
  corridor: "#f9e6a8"
  suspect: "#1b6b44"
  weapon: "#f7d275"
  room: "#1f4a78"
