# The order matters: the first suspect takes the RED start, and the others follow clockwise.

- id: scarlett
  name:
    en: Miss Scarlett
    fr: Mlle Rose
  phrase:
    en: Miss Scarlett
    fr: mademoiselle Rose
  picture: art/scarlett.svg
  colour: "#d1242f"
  blurb:
    en: Engaged three times. Kept all three rings.
    fr: Il n'y a pas de Rose sans épines.

- id: mustard
  name:
    en: Colonel Mustard
    fr: Colonel Moutarde
  phrase:
    en: Colonel Mustard
    fr: le colonel Moutarde
  picture: art/mustard.svg
  colour: "#e8b020"
  blurb:
    en: His war gets longer with every glass of port.
    fr: Un rien, et elle lui monte au nez.

- id: white
  name:
    en: Mrs White
    fr: Mme Leblanc
  phrase:
    en: Mrs White
    fr: madame Leblanc
  picture: art/white.svg
  colour: "#ece6d8"
  blurb:
    en: Thirty years of polishing the keyholes.
    fr: Blanche comme neige, à l'en croire.

- id: green
  name:
    en: Reverend Green
    fr: Révérend Olive
  phrase:
    en: the Reverend Green
    fr: le révérend Olive
  picture: art/green.svg
  colour: "#3a9a55"
  blurb:
    en: Knows all ten commandments, by reputation.
    fr: On lui donnerait le bon Dieu sans confession.

- id: peacock
  name:
    en: Mrs Peacock
    fr: Mme Pervenche
  phrase:
    en: Mrs Peacock
    fr: madame Pervenche
  picture: art/peacock.svg
  colour: "#2b7fd0"
  blurb:
    en: Widowed so often that she keeps the veil ironed.
    fr: Trois fois veuve, et pas fleur bleue pour un sou.

- id: plum
  name:
    en: Professor Plum
    fr: Professeur Violet
  phrase:
    en: Professor Plum
    fr: le professeur Violet
  picture: art/plum.svg
  colour: "#5e2a7e"
  blurb:
    en: Forgets his hat, his train and now his alibi.
    fr: Si distrait qu'il a égaré son alibi.
