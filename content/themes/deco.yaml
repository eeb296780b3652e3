# The 1930s: cream, bottle green and brass.
ornament: deco
fonts: {display: Limelight.ttf, text: SourceSans3-Regular.ttf, bold: SourceSans3-Bold.ttf, italic: SourceSans3-Italic.ttf}
colours:
  ground: "#12372b"
  paper: "#f7efd9"
  ink: "#1d2420"
  accent: "#dcb85e"
  trim: "#9a7630"
  corridor: "#f0d98a"
  suspect: "#8a2332"
  weapon: "#dcb85e"
  room: "#2b6384"
