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
  pronoun: he
  traits:
    - {en: can fly a shuttle, fr: sait piloter}
    - {en: talks while asleep, fr: parle en dormant}
  alibi:
    en: I was explaining baseball to a repair robot.
    fr: J'expliquais le base-ball à un robot d'entretien.
  secret:
    en: I have no idea what most of the buttons do.
    fr: J'ignore à quoi servent la plupart des boutons.
  costume:
    en: A flight jacket and a puzzled look.
    fr: Un blouson de pilote et un air perplexe.
  power:
    does: suggest-twice
    name: {en: Plan B, fr: Plan B}

- id: aeryn
  name:
    en: Aeryn
    fr: Aeryn
  picture: art/aeryn.svg
  colour: "#2b50aa"
  blurb:
    en: "Eyes like a falcon, yet she saw nothing at all."
    fr: "Un œil de faucon, et elle n'aurait rien vu ?"
  pronoun: she
  traits:
    - {en: can fly a shuttle, fr: sait piloter}
    - {en: up at dawn, fr: debout dès l'aube}
  alibi:
    en: I was doing push-ups. I had reached nine hundred.
    fr: Je faisais des pompes. J'en étais à neuf cents.
  secret:
    en: I have given my shuttle a pet name.
    fr: J'ai donné un petit nom à ma navette.
  costume:
    en: "All in black, with very shiny boots."
    fr: "Tout en noir, avec des bottes bien cirées."
  power:
    does: extra-turn
    name: {en: Combat reflexes, fr: Réflexes de combat}

- id: dargo
  name:
    en: D'Argo
    fr: D'Argo
  picture: art/dargo.svg
  colour: "#b0232a"
  blurb:
    en: "Charges like a bull. Melts at anything fluffy."
    fr: "Fonce comme un taureau, fond devant une peluche."
  pronoun: he
  traits:
    - {en: can fly a shuttle, fr: sait piloter}
    - {en: sneezes at fluff, fr: éternue au moindre poil}
  alibi:
    en: I was counting to ten to keep my temper. It took all morning.
    fr: Je comptais jusqu'à dix pour me calmer. Ça m'a pris la matinée.
  secret:
    en: I knit. It is a warrior's craft.
    fr: Je tricote. C'est un art de guerrier.
  costume:
    en: A red tunic and a plaited wool beard.
    fr: Une tunique rouge et une barbe de laine tressée.
  power:
    does: dash
    name: {en: Headlong charge, fr: Tête baissée}

- id: zhaan
  name:
    en: Zhaan
    fr: Zhaan
  picture: art/zhaan.svg
  colour: "#7fcdee"
  blurb:
    en: "Serene as a swan. Suspiciously serene."
    fr: "Un calme de cygne. C'est mauvais signe."
  pronoun: she
  traits:
    - {en: hums, fr: fredonne}
    - {en: up at dawn, fr: debout dès l'aube}
  alibi:
    en: I was meditating. Somebody hung a coat on me.
    fr: Je méditais. Quelqu'un m'a prise pour un portemanteau.
  secret:
    en: "When I meditate, I am usually asleep."
    fr: "Quand je médite, en général, je dors."
  costume:
    en: "Flowing blue, and no sudden movements."
    fr: "Du bleu qui flotte, et aucun geste brusque."
  power:
    does: from-afar
    name: {en: Deep meditation, fr: Méditation profonde}

- id: chiana
  name:
    en: Chiana
    fr: Chiana
  picture: art/chiana.svg
  colour: "#b9bcc8"
  blurb:
    en: "A cat burglar who only ever borrows."
    fr: "Elle ne vole pas, elle emprunte à pas de velours."
  pronoun: she
  traits:
    - {en: snacks at night, fr: grignote la nuit}
    - {en: up all night, fr: ne dort pas la nuit}
  alibi:
    en: I was giving back things that I had borrowed. There was a queue.
    fr: Je rendais ce que j'avais emprunté. Il y avait la queue.
  secret:
    en: I once paid for something.
    fr: "Un jour, j'ai payé quelque chose."
  costume:
    en: "All in grey, with somebody else's scarf."
    fr: "Tout en gris, avec l'écharpe de quelqu'un d'autre."
  power:
    does: peek
    name: {en: Only borrowing, fr: Simple emprunt}

- id: traltixx
  name:
    en: Traltixx
    fr: Traltixx
  picture: art/traltixx.svg
  colour: "#f9dc3e"
  blurb:
    en: "Drawn to bright lights and dim ideas."
    fr: "Papillonne autour de toutes les idées lumineuses."
  pronoun: he
  traits:
    - {en: up all night, fr: ne dort pas la nuit}
    - {en: hums, fr: fredonne}
  alibi:
    en: I was admiring a lamp. It is a wonderful lamp.
    fr: J'admirais une lampe. Une lampe merveilleuse.
  secret:
    en: My great invention is a torch.
    fr: Ma grande invention est une lampe de poche.
  costume:
    en: Dark goggles and a string of fairy lights.
    fr: Des lunettes noires et une guirlande lumineuse.
  power:
    does: eavesdrop
    name: {en: Ears for eyes, fr: Tout ouïe}

- id: rygel
  name:
    en: Rygel
    fr: Rygel
  picture: art/rygel.svg
  colour: "#23894f"
  blurb:
    en: "Proud as a peacock and twice as peckish."
    fr: "Fier comme un paon, mais un appétit d'ogre."
  pronoun: he
  traits:
    - {en: snacks at night, fr: grignote la nuit}
    - {en: talks while asleep, fr: parle en dormant}
  alibi:
    en: "I was listing my royal titles, and nobody was allowed to leave."
    fr: "J'énumérais mes titres, et personne n'avait le droit de sortir."
  secret:
    en: I am rather fond of you all.
    fr: "Je vous aime bien, tous autant que vous êtes."
  costume:
    en: A purple robe and a cushion for a throne.
    fr: "Une robe pourpre, et un coussin pour trône."
  power:
    does: ask-on
    name: {en: Royal tribute, fr: Tribut royal}

- id: scorpius
  name:
    en: Scorpius
    fr: Scorpius
  picture: art/scorpius.svg
  colour: "#2b2433"
  blurb:
    en: "Every tale he tells has a sting in it."
    fr: "Toujours poli, toujours une pique en réserve."
  pronoun: he
  traits:
    - {en: up all night, fr: ne dort pas la nuit}
    - {en: sneezes at fluff, fr: éternue au moindre poil}
  alibi:
    en: I was plotting something else entirely.
    fr: Je complotais tout autre chose.
  secret:
    en: I press flowers.
    fr: Je tiens un herbier.
  costume:
    en: A black hood and perfect manners.
    fr: Une cagoule noire et des manières exquises.
  power:
    does: interview
    name: {en: Do take a seat, fr: Asseyez-vous donc}

- id: jool
  name:
    en: Jool
    fr: Jool
  picture: art/jool.svg
  colour: "#e66aa9"
  blurb:
    en: "Can keep a secret, at the top of her voice."
    fr: "Sait garder un secret, mais à tue-tête."
  pronoun: she
  traits:
    - {en: sneezes at fluff, fr: éternue au moindre poil}
    - {en: snacks at night, fr: grignote la nuit}
  alibi:
    en: I was screaming at a spider. You all heard me.
    fr: Je hurlais à cause d'une araignée. Vous m'avez tous entendue.
  secret:
    en: I once came second in a test.
    fr: "Un jour, j'ai fini deuxième à un examen."
  costume:
    en: "Orange curls, and earplugs for everybody else."
    fr: "Des boucles orange, et des bouchons d'oreilles pour les autres."
  power:
    does: suggest-twice
    name: {en: I have not finished!, fr: Je n'ai pas fini !}
