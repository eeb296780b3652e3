# A small town: lawns, brick and pavements on a sunny day.
world: town
ornament: town
fonts: {display: LilitaOne.ttf, text: SourceSans3-Regular.ttf, bold: SourceSans3-Bold.ttf, italic: SourceSans3-Italic.ttf}
colours:
  ground: "#1c6047"
  paper: "#fffaec"
  ink: "#22303a"
  accent: "#ffd451"
  trim: "#c8603c"
  corridor: "#dcdde0"
  suspect: "#c23b32"
  weapon: "#ffd451"
  room: "#22689e"
