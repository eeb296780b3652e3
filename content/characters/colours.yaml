skin:
  pale: "#fbdfcb"
  fair: "#f4c7a2"
  olive: "#dfae7c"
  tan: "#c98f5e"
  brown: "#a2673f"
  dark: "#784a30"
  green: "#a3cc7a"
  blue: "#9cc8ea"
  lilac: "#e3daf2"
# Where a skin would be a guess, a bust is printed like a poster: in one range of ink, with gold.
posters:
  all: {paper: "#fff9ec", halo: "#f9cb5c"}
  # A card takes the inks of the nearest colour here. Yellow, orange and brown inks would pass for skin, so those cards have others.
  cards:
    "#c22f3d": {night: "#330d2b", deep: "#8c1538", ink: "#dd3f5c", tint: "#f9a3b4"}
    "#f7d848": {night: "#1b1c4a", deep: "#383c94", ink: "#7174d6", tint: "#bcbdf3", halo: "#fff1b8"}
    "#1f3f8f": {night: "#101a45", deep: "#23479e", ink: "#4f8be0", tint: "#a6caf6"}
    "#3f9f63": {night: "#0a2a33", deep: "#0f6159", ink: "#27a08c", tint: "#98dcce"}
    "#7cc4ee": {night: "#10284f", deep: "#14609f", ink: "#2ea2e0", tint: "#a4dcf7"}
    "#3a1733": {night: "#27102e", deep: "#6b2670", ink: "#ae54ad", tint: "#e2b0de"}
    "#f0862b": {night: "#0d2640", deep: "#135a7a", ink: "#2b97b5", tint: "#9fd8e4", halo: "#fbdc86"}
    "#9a62c9": {night: "#221347", deep: "#52309a", ink: "#9167d8", tint: "#cfb9f3"}
    "#f9c4d6": {night: "#3a1038", deep: "#94206a", ink: "#dc559f", tint: "#f7b2d8"}
    "#6b4a1e": {night: "#10283a", deep: "#245a6b", ink: "#4a97a3", tint: "#a9d6d8"}
    "#0b6b6b": {night: "#08283a", deep: "#0e6577", ink: "#22a5b3", tint: "#9adfe2"}
    "#8f959e": {night: "#191f33", deep: "#414d6e", ink: "#7887ad", tint: "#bfc9e2"}
  # The inks of each stand-in colour below; `face` is a little lighter than `tint`, and `shade` a little darker.
  skin: [face, shade, night, shade]
  hair: [night, night, night, ink]
  cloth: [ink, deep, night, tint]
# Where nothing gives a hair colour: these, by turns through a cast.
nobodys-hair: ["#432a20", "#5c3a22", "#2a272b", "#6b3524", "#3a3034"]
hair-colour:
  black: "#2a272b"
  dark-brown: "#432a20"
  brown: "#6e4120"
  auburn: "#96391f"
  red: "#db6a25"
  blond: "#efc75e"
  grey: "#b4b5bf"
  white: "#f4f1ec"
  pink: "#f07fb2"
  blue: "#4585d8"
  green: "#4aa868"
  purple: "#8657bd"
# The second colour of clothes: `cool` on a yellow or orange card.
trims: {warm: "#f5bd3f", cool: "#2f8fa8"}
# Parts are drawn in these, which are replaced when printing: the colour, its shadow, its outline, its highlight or blush.
stand-ins:
  skin: ["#eab48d", "#c8997d", "#775756", "#e9967e"]
  hair: ["#6b4227", "#5f3a28", "#42272b", "#947763"]
  cloth: ["#2f7f8f", "#2d6d7f", "#294157", "#69a3ae"]
  trim: ["#f1b63b", "#ce9a39", "#7a5833", "#f5ca72"]
  fur: ["#8c6fb0", "#7a609a", "#503a65", "#ac97c6"]  # a creature's skin; on a person, cloth
