# Suits any story: plum, cream and old gold.
ornament: lines
fonts: {display: Alegreya.ttf, text: SourceSans3-Regular.ttf, bold: SourceSans3-Bold.ttf, italic: SourceSans3-Italic.ttf}
colours:
  ground: "#2e2142"
  paper: "#fcf5e6"
  ink: "#261d33"
  accent: "#f0bc55"
  trim: "#b5793c"
  corridor: "#f7dc84"
  suspect: "#a82f4c"
  weapon: "#f0bc55"
  room: "#1c6e7d"
