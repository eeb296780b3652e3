- id: mayor-ribbons
  name:
    en: Mayor Ribbons
    fr: Madame Ruban
  appearance: {role: mayor, gender: woman, skin: brown, hair: bob, hair-colour: grey, beard: none, expression: smug}
  colour: "#d6403a"
  pronoun: she
  blurb:
    en: The mayor. Would just like to say a few words.
    fr: La maire. Voudrait dire juste deux mots.
  traits:
    - {en: up with the lark, fr: debout à l'aube}
    - {en: good to pigeons, fr: aux petits soins pour les pigeons}
  alibi:
    en: I was shortening my speech to two hours.
    fr: Je ramenais mon discours à deux heures.
  secret:
    en: I give the same speech every year.
    fr: Je fais le même discours tous les ans.
  costume:
    en: A chain of chocolate coins
    fr: Un collier de pièces en chocolat
  power:
    does: suggest-twice
    name: {en: And another thing, fr: Et j'ajouterai ceci}

- id: mr-crumb
  name:
    en: Mr Crumb
    fr: Monsieur Lamiche
  appearance: {role: baker, gender: man, skin: olive, hair: short, hair-colour: dark-brown, beard: moustache, expression: laughing}
  colour: "#f0a72e"
  pronoun: he
  blurb:
    en: The baker. Leaves floury footprints everywhere.
    fr: Le boulanger. On le suit à la farine.
  traits:
    - {en: in the town band, fr: membre de la fanfare}
    - {en: never without an umbrella, fr: jamais sans parapluie}
  alibi:
    en: I was watching the dough rise.
    fr: Je regardais la pâte lever.
  secret:
    en: My secret recipe is on the flour bag.
    fr: Ma recette secrète est sur le paquet de farine.
  costume:
    en: A white hat and a dusting of flour
    fr: Un calot blanc et un peu de farine
  power:
    does: extra-turn
    name: {en: Second batch, fr: Deuxième fournée}

- id: penny-stamp
  name:
    en: Penny Stamp
    fr: Colette Colis
  appearance: {role: postman, gender: woman, skin: fair, hair: ponytail, hair-colour: blond, expression: wink}
  colour: "#1f9a94"
  pronoun: she
  blurb:
    en: Brings the post. Knows every dog by its teeth.
    fr: La factrice. Reconnaît chaque chien à ses dents.
  traits:
    - {en: good to pigeons, fr: aux petits soins pour les pigeons}
    - {en: always in a hurry, fr: toujours à courir}
  alibi:
    en: I was up a tree, waiting for a poodle to leave.
    fr: J'étais dans un arbre, à cause d'un caniche.
  secret:
    en: I read the postcards.
    fr: Je lis les cartes postales.
  costume:
    en: A cap and a bag of letters
    fr: Une casquette et une sacoche
  power:
    does: dash
    name: {en: Express delivery, fr: Livraison express}

- id: sergeant-whistle
  name:
    en: Sergeant Whistle
    fr: Brigadier Sifflet
  appearance: {role: police-officer, gender: man, skin: dark, hair: cropped, hair-colour: black, expression: stern}
  colour: "#1c6fc0"
  pronoun: he
  blurb:
    en: Once gave a duck a parking ticket.
    fr: A déjà verbalisé un canard.
  traits:
    - {en: never without an umbrella, fr: jamais sans parapluie}
    - {en: first with the news, fr: au courant de tout}
  alibi:
    en: I was directing the traffic. It was a tractor.
    fr: Je réglais la circulation. Il est passé un tracteur.
  secret:
    en: I have locked myself in the cell twice.
    fr: Je me suis enfermé deux fois dans la cellule.
  costume:
    en: A blue shirt and a notebook
    fr: Une chemise bleue et un carnet
  power:
    does: interview
    name: {en: "Papers, please", fr: Vos papiers !}

- id: poppy-bloom
  name:
    en: Poppy Bloom
    fr: Rose Pétale
  appearance: {role: florist, gender: woman, skin: tan, hair: curls, hair-colour: auburn, expression: smile}
  colour: "#2f9a55"
  pronoun: she
  blurb:
    en: The florist. Her tulips tell her everything.
    fr: La fleuriste. Ses tulipes lui disent tout.
  traits:
    - {en: always in a hurry, fr: toujours à courir}
    - {en: up with the lark, fr: debout à l'aube}
  alibi:
    en: I was singing to a sulky cactus.
    fr: Je chantais pour un cactus qui boude.
  secret:
    en: My own window box is plastic.
    fr: Chez moi, les géraniums sont en plastique.
  costume:
    en: A hat full of flowers
    fr: Un chapeau couvert de fleurs
  power:
    does: eavesdrop
    name: {en: The tulips told me, fr: Parole de tulipe}

- id: mr-hush
  name:
    en: Mr Hush
    fr: Monsieur Chut
  appearance: {role: librarian, gender: man, skin: pale, hair: mop, hair-colour: brown, glasses: round, expression: sly}
  colour: "#8a4fb8"
  pronoun: he
  blurb:
    en: The librarian. Has read how this ends.
    fr: Le bibliothécaire. A déjà lu la fin.
  traits:
    - {en: first with the news, fr: au courant de tout}
    - {en: in the town band, fr: membre de la fanfare}
  alibi:
    en: I was reading just one more chapter.
    fr: Je lisais un tout dernier chapitre.
  secret:
    en: I play the drums.
    fr: Je joue de la batterie.
  costume:
    en: A cardigan and a thick book
    fr: Un gilet et un gros livre
  power:
    does: peek
    name: {en: The last page first, fr: La dernière page}
