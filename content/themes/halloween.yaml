# Halloween: pumpkin orange, slime green and purple on a black night.
world: halloween
ornament: halloween
fonts: {display: Risque.ttf, text: SourceSans3-Regular.ttf, bold: SourceSans3-Bold.ttf, italic: SourceSans3-Italic.ttf}
colours:
  ground: "#1f1329"
  paper: "#fff3dc"
  ink: "#1f1526"
  accent: "#ff9a26"
  trim: "#8659b5"
  corridor: "#f7c98b"
  suspect: "#63308f"
  weapon: "#ff9a26"
  room: "#3d6f26"
