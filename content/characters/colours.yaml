skin:
  pale: "#fbdfcb"
  fair: "#f4c7a2"
  olive: "#dfae7c"
  tan: "#c98f5e"
  brown: "#a2673f"
  dark: "#784a30"
  green: "#a3cc7a"
  blue: "#9cc8ea"
# Where nothing gives a skin: the clay of a figurine, tinged with the card's colour.
nobodys-skin: "#eaa877"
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
