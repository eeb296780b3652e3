- id: master-moonwhistle
  name:
    en: Master Moonwhistle
    fr: Maître Siffle-Lune
  appearance: {role: wizard, gender: man, skin: brown, hair: long, hair-colour: white, beard: long, expression: surprised}
  colour: "#1c6fc0"
  pronoun: he
  blurb:
    en: Knows every spell. Forgets how they end.
    fr: Connaît tous les sorts. En oublie la fin.
  traits:
    - {en: friends with a toad, fr: inséparable d'un crapaud}
    - {en: up all night, fr: debout toute la nuit}
  alibi:
    en: I was a teapot until breakfast.
    fr: J'étais une théière jusqu'au matin.
  secret:
    en: My owl marks all the homework.
    fr: C'est mon hibou qui corrige les copies.
  costume:
    en: A dressing gown with paper stars
    fr: Un peignoir à étoiles en papier
  power:
    does: extra-turn
    name: {en: "Where was I?", fr: "Où en étais-je ?"}

- id: professor-nettle
  name:
    en: Professor Nettle
    fr: Madame Ortie
  appearance: {role: alchemist, gender: woman, headwear: none, glasses: goggles, skin: pale, hair: wild, hair-colour: red, beard: none, expression: grin}
  colour: "#2f9a55"
  pronoun: she
  blurb:
    en: Her lessons end with a bang.
    fr: Ses cours finissent par un grand boum.
  traits:
    - {en: never without a book, fr: jamais sans livre}
    - {en: in odd socks, fr: en chaussettes dépareillées}
  alibi:
    en: I was stirring. If I stop, it climbs out.
    fr: Je touillais. Si j'arrête, ça s'échappe.
  secret:
    en: My famous elixir is leek soup.
    fr: Mon célèbre élixir est une soupe de poireaux.
  costume:
    en: Goggles and a bottle of something green
    fr: Des lunettes et une fiole verte
  power:
    does: interview
    name: {en: Truth potion, fr: Philtre de vérité}

- id: madam-morrow
  name:
    en: Madam Morrow
    fr: Madame Demain
  appearance: {role: fortune-teller, gender: woman, skin: tan, hair: wavy, hair-colour: black, expression: sly}
  colour: "#8a4fb8"
  pronoun: she
  blurb:
    en: Knew that you would pick this card.
    fr: Savait que vous tireriez cette carte.
  traits:
    - {en: up all night, fr: debout toute la nuit}
    - {en: quick on a broom, fr: rapide à balai}
  alibi:
    en: I was busy with next Thursday.
    fr: J'étais occupée avec jeudi prochain.
  secret:
    en: I get the weather from the newspaper.
    fr: Je lis la météo dans le journal.
  costume:
    en: A shawl and jangling bracelets
    fr: Un châle et des bracelets
  power:
    does: from-afar
    name: {en: I see a door, fr: Je vois une porte}

- id: wren-topmarks
  name:
    en: Wren Topmarks
    fr: Zoé Vingt-sur-Vingt
  appearance: {role: apprentice, gender: woman, skin: dark, hair: puffs, hair-colour: black, glasses: round, expression: smug}
  colour: "#d6403a"
  pronoun: she
  blurb:
    en: Has already done next year's homework.
    fr: A déjà fait les devoirs de l'an prochain.
  traits:
    - {en: in odd socks, fr: en chaussettes dépareillées}
    - {en: always in a cloud of glitter, fr: dans un nuage de paillettes}
  alibi:
    en: I was correcting the dictionary.
    fr: Je corrigeais le dictionnaire.
  secret:
    en: The hedgehogs may be my fault.
    fr: Les hérissons, c'est peut-être moi.
  costume:
    en: A cape and a pile of books
    fr: Une cape et une pile de livres
  power:
    does: suggest-twice
    name: {en: One more question!, fr: Encore une question !}

- id: old-grumbold
  name:
    en: Old Grumbold
    fr: Père Grommelle
  appearance: {role: goblin, prop: keys, expression: stern}
  colour: "#f0a72e"
  pronoun: he
  blurb:
    en: Has a key to every door, even the shy ones.
    fr: A la clé de chaque porte, même des timides.
  traits:
    - {en: quick on a broom, fr: rapide à balai}
    - {en: friends with a toad, fr: inséparable d'un crapaud}
  alibi:
    en: I was mopping footprints off the ceiling.
    fr: Je lavais les traces de pas au plafond.
  secret:
    en: I miss the children in the holidays.
    fr: Pendant les vacances, les élèves me manquent.
  costume:
    en: Pointed ears and a bunch of keys
    fr: Des oreilles pointues et un trousseau
  power:
    does: dash
    name: {en: Master key, fr: Passe-partout}

- id: cinders
  name:
    en: Cinders
    fr: Flammèche
  appearance: {role: dragon, expression: innocent}
  colour: "#1f9a94"
  pronoun: they
  blurb:
    en: The school pet. Stand well back from hiccups.
    fr: Mascotte de l'école. Gare au hoquet.
  traits:
    - {en: always in a cloud of glitter, fr: dans un nuage de paillettes}
    - {en: never without a book, fr: jamais sans livre}
  alibi:
    en: I was toasting crumpets for the night watch.
    fr: Je grillais des tartines pour le veilleur.
  secret:
    en: I am scared of heights.
    fr: J'ai le vertige.
  costume:
    en: Paper wings and a long tail
    fr: Des ailes en papier et une queue
  power:
    does: peek
    name: {en: A good sniff, fr: Flair de dragon}
