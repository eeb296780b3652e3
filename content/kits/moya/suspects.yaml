# Each suspect is pictured by an animal emblem. For a portrait, point `picture` at your own file.
# The colour is also the pawn's, so keep the colours far apart.

- id: crichton
  name:
    en: Crichton
    fr: Crichton
  picture: art/crichton.svg
  colour: "#ee7d2b"
  blurb:
    en: "A sly fox with a plan. It is never a good plan."
    fr: "Rusé comme un renard, perdu comme personne."

- id: aeryn
  name:
    en: Aeryn
    fr: Aeryn
  picture: art/aeryn.svg
  colour: "#2b50aa"
  blurb:
    en: "Eyes like a falcon, yet she saw nothing at all."
    fr: "Un œil de faucon, et elle n'aurait rien vu ?"

- id: dargo
  name:
    en: D'Argo
    fr: D'Argo
  picture: art/dargo.svg
  colour: "#b0232a"
  blurb:
    en: "Charges like a bull. Melts at anything fluffy."
    fr: "Fonce comme un taureau, fond devant une peluche."

- id: zhaan
  name:
    en: Zhaan
    fr: Zhaan
  picture: art/zhaan.svg
  colour: "#7fcdee"
  blurb:
    en: "Serene as a swan. Suspiciously serene."
    fr: "Un calme de cygne. C'est mauvais signe."

- id: chiana
  name:
    en: Chiana
    fr: Chiana
  picture: art/chiana.svg
  colour: "#b9bcc8"
  blurb:
    en: "A cat burglar who only ever borrows."
    fr: "Elle ne vole pas, elle emprunte à pas de velours."

- id: traltixx
  name:
    en: Traltixx
    fr: Traltixx
  picture: art/traltixx.svg
  colour: "#f9dc3e"
  blurb:
    en: "Drawn to bright lights and dim ideas."
    fr: "Papillonne autour de toutes les idées lumineuses."

- id: rygel
  name:
    en: Rygel
    fr: Rygel
  picture: art/rygel.svg
  colour: "#23894f"
  blurb:
    en: "Proud as a peacock and twice as peckish."
    fr: "Fier comme un paon, mais un appétit d'ogre."

- id: scorpius
  name:
    en: Scorpius
    fr: Scorpius
  picture: art/scorpius.svg
  colour: "#2b2433"
  blurb:
    en: "Every tale he tells has a sting in it."
    fr: "Toujours poli, toujours une pique en réserve."

- id: jool
  name:
    en: Jool
    fr: Jool
  picture: art/jool.svg
  colour: "#e66aa9"
  blurb:
    en: "Can keep a secret, at the top of her voice."
    fr: "Sait garder un secret, mais à tue-tête."
