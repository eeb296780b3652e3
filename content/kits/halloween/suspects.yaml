- id: count-nibble
  name:
    en: Count Nibble
    fr: Comte Quenotte
  appearance: {role: vampire, gender: man, skin: pale, hair: slick, hair-colour: black, expression: fangs}
  colour: "#d6403a"
  pronoun: he
  blurb:
    en: Has a sweet tooth. Two, in fact.
    fr: N'a que deux dents, mais elles aiment le sucre.
  traits:
    - {en: afraid of the dark, fr: jamais sans veilleuse}
    - {en: light on their feet, fr: as de la valse}
  alibi:
    en: I was combing my hair. It takes ages with no reflection.
    fr: Je me coiffais. Sans reflet, c'est long.
  secret:
    en: I adore garlic bread.
    fr: J'adore l'aïoli.
  costume:
    en: A black cape and two fangs
    fr: Une cape noire et deux crocs
  power:
    does: interview
    name: {en: Look into my eyes, fr: Regarde-moi bien}

- id: hattie-hex
  name:
    en: Hattie Hex
    fr: Carabistouille
  appearance: {role: witch, gender: woman, skin: brown, hair: long, hair-colour: purple, expression: laughing}
  colour: "#8a4fb8"
  pronoun: she
  blurb:
    en: Turns people into frogs, but always turns them back.
    fr: Change les gens en crapauds, mais pas longtemps.
  traits:
    - {en: fond of liquorice, fr: fan de réglisse}
    - {en: friends with the spiders, fr: proche des araignées}
  alibi:
    en: I was trying to get the cat out of my hat.
    fr: J'essayais de sortir le chat de mon chapeau.
  secret:
    en: I came by bus.
    fr: Je suis venue en bus.
  costume:
    en: A pointed hat and striped socks
    fr: Un chapeau pointu et des bas rayés
  power:
    does: from-afar
    name: {en: Cauldron vision, fr: Vu dans le chaudron}

- id: lady-boo
  name:
    en: Lady Boo
    fr: Dame Hou-Hou
  appearance: {role: ghost, expression: surprised}
  colour: "#1c6fc0"
  pronoun: she
  blurb:
    en: You can see right through her.
    fr: On lit en elle comme à travers une vitre.
  traits:
    - {en: light on their feet, fr: as de la valse}
    - {en: asleep all day, fr: au lit toute la journée}
  alibi:
    en: I was in the wash, with the other sheets.
    fr: J'étais à la lessive, avec les autres draps.
  secret:
    en: I use the door when nobody is looking.
    fr: Quand personne ne regarde, je passe par la porte.
  costume:
    en: A white sheet and pearls
    fr: Un drap blanc et des perles
  power:
    does: dash
    name: {en: Through the wall, fr: Passe-muraille}

- id: howling-harry
  name:
    en: Howling Harry
    fr: Lulu Garou
  appearance: {role: werewolf}
  colour: "#f0a72e"
  pronoun: he
  blurb:
    en: Very polite, twenty-nine nights a month.
    fr: Très poli, vingt-neuf nuits par mois.
  traits:
    - {en: friends with the spiders, fr: proche des araignées}
    - {en: quick to giggle, fr: à glousser pour un rien}
  alibi:
    en: Somebody threw a stick. I had no choice.
    fr: On a lancé un bâton. Je n'avais pas le choix.
  secret:
    en: I take howling lessons.
    fr: Je prends des cours de hurlement.
  costume:
    en: Furry ears and a checked shirt
    fr: Des oreilles poilues et une chemise à carreaux
  power:
    does: eavesdrop
    name: {en: All the better to hear you, fr: Pour mieux t'entendre}

- id: mr-rattles
  name:
    en: Mr Rattles
    fr: Oscar Cliquetis
  appearance: {role: skeleton}
  colour: "#1f9a94"
  pronoun: he
  blurb:
    en: Has never managed to creep up on anybody.
    fr: N'a jamais réussi à surprendre personne.
  traits:
    - {en: asleep all day, fr: au lit toute la journée}
    - {en: afraid of the dark, fr: jamais sans veilleuse}
  alibi:
    en: I was looking for my left foot.
    fr: Je cherchais mon pied gauche.
  secret:
    en: I am terribly ticklish.
    fr: Je suis affreusement chatouilleux.
  costume:
    en: Black clothes with paper bones
    fr: Du noir, avec des os en papier
  power:
    does: peek
    name: {en: Skeleton fingers, fr: Doigts de squelette}

- id: queen-tanglefoot
  name:
    en: Queen Tanglefoot
    fr: Néfer-Tricot
  appearance: {role: mummy}
  colour: "#2f9a55"
  pronoun: she
  blurb:
    en: Likes to unwind after a long day.
    fr: Perd souvent le fil.
  traits:
    - {en: quick to giggle, fr: à glousser pour un rien}
    - {en: fond of liquorice, fr: fan de réglisse}
  alibi:
    en: I caught on a nail and had to go back for myself.
    fr: Je me suis accrochée à un clou. J'ai dû tout rembobiner.
  secret:
    en: Some of this is toilet paper.
    fr: Il y a un peu de papier toilette là-dedans.
  costume:
    en: Plenty of bandages
    fr: Beaucoup de bandelettes
  power:
    does: extra-turn
    name: {en: A second life, fr: Une deuxième vie}
