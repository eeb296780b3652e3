- id: captain-coral
  name:
    en: Captain Coral
    fr: Capitaine Corail
  appearance: {role: pirate-captain, gender: woman, skin: brown, hair: locs, hair-colour: black, beard: none, expression: smug}
  colour: "#d6403a"
  pronoun: she
  blurb:
    en: Has never been lost. The islands move.
    fr: Ne se perd jamais. Ce sont les îles qui bougent.
  traits:
    - {en: always barefoot, fr: toujours pieds nus}
    - {en: whistles in storms, fr: siffle dans la tempête}
  alibi:
    en: I was practising my fiercest look in a spoon.
    fr: Je répétais mon regard terrible dans une cuillère.
  secret:
    en: I still mix up port and starboard.
    fr: Je confonds encore bâbord et tribord.
  costume:
    en: A big hat and a red coat
    fr: Un grand chapeau et un manteau rouge
  power:
    does: interview
    name: {en: "Talk, or the plank!", fr: "Parle, ou la planche !"}

- id: barnacle-bill
  name:
    en: Barnacle Bill
    fr: Bébert Bigorneau
  appearance: {role: bosun, gender: man, skin: fair, hair: short, hair-colour: red, beard: full, expression: laughing}
  colour: "#1c6fc0"
  pronoun: he
  blurb:
    en: Can be heard three islands away. Whispering.
    fr: On l'entend à trois îles d'ici. Quand il chuchote.
  traits:
    - {en: afraid of crabs, fr: en froid avec les crabes}
    - {en: up before dawn, fr: debout avant l'aube}
  alibi:
    en: I was untying a knot that I tied last Tuesday.
    fr: Je défaisais un nœud que j'ai fait mardi.
  secret:
    en: I knit for the parrot.
    fr: Je tricote pour le perroquet.
  costume:
    en: A striped jumper and a whistle
    fr: Une marinière et un sifflet
  power:
    does: ask-on
    name: {en: "Ahoy, the lot of you!", fr: "Ohé, vous autres !"}

- id: long-tom-ladle
  name:
    en: Long Tom Ladle
    fr: Tonio la Louche
  appearance: {role: ship-cook, gender: man, skin: tan, hair: short, hair-colour: black, beard: handlebar, expression: grin}
  colour: "#f0a72e"
  pronoun: he
  blurb:
    en: Knows forty recipes. All of them are stew.
    fr: Connaît quarante recettes. Quarante ragoûts.
  traits:
    - {en: whistles in storms, fr: siffle dans la tempête}
    - {en: good with knots, fr: as des nœuds}
  alibi:
    en: I was darning my apron. Ask the apron.
    fr: Je recousais mon tablier. Demandez-lui.
  secret:
    en: I never eat my own stew.
    fr: Je ne mange jamais de mon ragoût.
  costume:
    en: An apron and a ladle
    fr: Un tablier et une louche
  power:
    does: suggest-twice
    name: {en: "More stew?", fr: Du rab de ragoût}

- id: meg-northstar
  name:
    en: Meg Northstar
    fr: Margot Plein-Nord
  appearance: {role: navigator, gender: woman, skin: olive, hair: braids, hair-colour: dark-brown, expression: sly}
  colour: "#2f9a55"
  pronoun: she
  blurb:
    en: Draws an X on everything, just in case.
    fr: Dessine des croix partout, au cas où.
  traits:
    - {en: up before dawn, fr: debout avant l'aube}
    - {en: always humming, fr: toujours à fredonner}
  alibi:
    en: I was counting the stars, and had to start again.
    fr: Je comptais les étoiles, et j'ai dû recommencer.
  secret:
    en: One island on my chart is a tea stain.
    fr: Une des îles de ma carte est une tache de thé.
  costume:
    en: A waistcoat and a rolled-up map
    fr: Un gilet et une carte roulée
  power:
    does: from-afar
    name: {en: An X on the chart, fr: Une croix sur la carte}

- id: bonnie-boom
  name:
    en: Bonnie Boom
    fr: Lili Badaboum
  appearance: {role: gunner, gender: woman, skin: dark, hair: curls, hair-colour: black, beard: none, expression: wink}
  colour: "#8a4fb8"
  pronoun: she
  blurb:
    en: Says good morning with a cannon.
    fr: Dit bonjour à coups de canon.
  traits:
    - {en: good with knots, fr: as des nœuds}
    - {en: always barefoot, fr: toujours pieds nus}
  alibi:
    en: I was asleep, with a sock in each ear.
    fr: Je dormais, une chaussette dans chaque oreille.
  secret:
    en: I keep sweets in the cannon.
    fr: Je cache mes bonbons dans le canon.
  costume:
    en: A headscarf and a smudge of soot
    fr: Un foulard et un peu de suie
  power:
    does: dash
    name: {en: Human cannonball, fr: Femme-canon}

- id: little-pip
  name:
    en: Little Pip
    fr: P'tit Pépin
  appearance: {role: cabin-boy, gender: man, skin: fair, hair: curls, hair-colour: dark-brown, expression: innocent}
  colour: "#1f9a94"
  pronoun: he
  blurb:
    en: Hears everything. Plans to be captain by Friday.
    fr: Entend tout. Compte être capitaine vendredi.
  traits:
    - {en: always humming, fr: toujours à fredonner}
    - {en: afraid of crabs, fr: en froid avec les crabes}
  alibi:
    en: I was teaching a seagull to salute.
    fr: J'apprenais à une mouette à saluer.
  secret:
    en: I try on the captain's hat at night.
    fr: La nuit, j'essaie le chapeau de la capitaine.
  costume:
    en: Rolled-up trousers and a mop
    fr: Un pantalon retroussé et un balai
  power:
    does: eavesdrop
    name: {en: Just mopping, fr: Je ne fais que laver}
