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
# Copies of Moya that were started or packed by the first releases call this theme `starship`.
# They are known by one of these cards, or by Moya's cover or back.
formerly:
  name: starship
  cards: [crichton, aeryn, dargo, zhaan, chiana, rygel, scorpius, jool, traltixx, pilots-den, starburst-chamber]
  art: [kits/moya/art/cover.svg, kits/moya/art/back.svg]
