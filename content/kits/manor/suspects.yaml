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
  pronoun: she
  traits:
    - {en: white gloves, fr: des gants blancs}
    - {en: up all night, fr: ne dort pas la nuit}
  alibi:
    en: I was dictating a very long letter to my dressmaker.
    fr: Je dictais une très longue lettre pour ma couturière.
  secret:
    en: My French accent comes from a gramophone record.
    fr: Mon accent russe me vient d'un disque.
  costume:
    en: "Something red, and an entrance."
    fr: "Du rose, et une entrée remarquée."
  power:
    does: peek
    name: {en: Over the shoulder, fr: Par-dessus l'épaule}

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
  pronoun: he
  traits:
    - {en: plays bridge, fr: joue au bridge}
    - {en: up at dawn, fr: debout dès l'aube}
  alibi:
    en: "I was explaining a battle, with the salt cellars."
    fr: "J'expliquais une bataille, avec les salières."
  secret:
    en: I spent the whole war counting blankets.
    fr: J'ai passé toute la guerre à compter des couvertures.
  costume:
    en: A mustard waistcoat and too many medals.
    fr: Un gilet moutarde et trop de médailles.
  power:
    does: dash
    name: {en: Charge!, fr: Chargez !}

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
  pronoun: she
  traits:
    - {en: white gloves, fr: des gants blancs}
    - {en: up at dawn, fr: debout dès l'aube}
  alibi:
    en: "I was counting the spoons, as I do whenever we have guests."
    fr: "Je comptais les cuillères, comme chaque fois qu'on reçoit."
  secret:
    en: My famous marmalade comes from a shop.
    fr: Ma fameuse confiture vient de l'épicerie.
  costume:
    en: A white apron and a bunch of keys.
    fr: Un tablier blanc et un trousseau de clés.
  power:
    does: eavesdrop
    name: {en: Polishing the keyhole, fr: Serrure bien astiquée}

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
  pronoun: he
  traits:
    - {en: left-handed, fr: écrit de la main gauche}
    - {en: plays bridge, fr: joue au bridge}
  alibi:
    en: I was trying out Sunday's sermon. My listener slept beautifully.
    fr: J'essayais mon sermon de dimanche. Mon auditeur a très bien dormi.
  secret:
    en: I have been giving the same sermon for eleven years.
    fr: Je fais le même sermon depuis onze ans.
  costume:
    en: A green cardigan and a white paper collar.
    fr: Un gilet vert et un col en papier blanc.
  power:
    does: interview
    name: {en: Confession, fr: À confesse}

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
  pronoun: she
  traits:
    - {en: plays bridge, fr: joue au bridge}
    - {en: up all night, fr: ne dort pas la nuit}
  alibi:
    en: "I was complaining about my pillow, at some length."
    fr: "Je me plaignais de mon oreiller, assez longuement."
  secret:
    en: "I write cowboy novels, under the name of Buck Thunder."
    fr: "J'écris des westerns, sous le nom de Buck Tonnerre."
  costume:
    en: "Peacock blue, with feathers wherever they will stay."
    fr: "Du bleu pervenche, et des plumes partout où elles tiennent."
  power:
    does: ask-on
    name: {en: The social round, fr: Tournée mondaine}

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
  pronoun: he
  traits:
    - {en: left-handed, fr: écrit de la main gauche}
    - {en: up all night, fr: ne dort pas la nuit}
  alibi:
    en: "I was looking for my spectacles. Three people watched me, and I had them on."
    fr: Je cherchais mes lunettes devant trois personnes. Je les avais sur le nez.
  secret:
    en: I have never understood my own book.
    fr: Je n'ai jamais compris mon propre livre.
  costume:
    en: A purple bow tie and two pairs of spectacles.
    fr: Un nœud papillon violet et deux paires de lunettes.
  power:
    does: from-afar
    name: {en: Pure theory, fr: Pure théorie}
