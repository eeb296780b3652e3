# A living ship: bronze and amber on deep space blue.
ornament: ribs
fonts: {display: Righteous.ttf, text: SourceSans3-Regular.ttf, bold: SourceSans3-Bold.ttf, italic: SourceSans3-Italic.ttf}
colours:
  ground: "#101c3d"
  paper: "#fbf1d9"
  ink: "#1a1f36"
  accent: "#f2b035"
  trim: "#a8672c"
  corridor: "#f6d565"
  suspect: "#a32c45"
  weapon: "#f2b035"
  room: "#14707c"
