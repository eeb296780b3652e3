# For a wedding or an anniversary: slate blue, blush and champagne.
ornament: roses
fonts: {display: Vollkorn-MediumItalic.ttf, text: SourceSans3-Regular.ttf, bold: SourceSans3-Bold.ttf, italic: SourceSans3-Italic.ttf}
colours:
  ground: "#34506b"
  paper: "#fffbf5"
  ink: "#27303f"
  accent: "#f6dfb0"
  trim: "#c39a62"
  corridor: "#f8e9bd"
  suspect: "#b04a68"
  weapon: "#f0d298"
  room: "#4b7560"
