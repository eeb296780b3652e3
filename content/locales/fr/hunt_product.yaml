help:
  summary: Créer un jeu de piste dans de vraies pièces, pour une fête.
  --teams: [NOMBRE, "De {least} à {most}. Par défaut : 3, ou une pour quatre invités."]
  --age: [ANNÉES, "À partir de {least}, ou adulte. Avant 7 ans, rien à lire. Par défaut : {default}."]
  --minutes: [NOMBRE, "Fixe le nombre d’étapes. Par défaut : 60, ou 45 avant 7 ans."]
  --places: ["A,B,...", "Les lieux des étapes. Par défaut : les pièces du kit."]
  --culprit: [NOM, "Le suspect qui a fait le coup. Par défaut : au hasard."]
  --guests: ["FICHIER|A,B,...", "Les noms pour les équipes, invitations, badges et diplômes."]
  --seated: Se passer des fouilles, mimes, relais et interrogatoires.
  --seed: [NOMBRE, Un autre nombre donne une autre enquête.]
  examples:
    - [kitgen hunt junior --age 5, Pour des enfants qui ne lisent pas encore.]
    - [kitgen hunt fete --guests classe.txt, "Vos personnages, et les noms de vos invités."]
done: "Gardez pour vous les pages du meneur et hunt.json : ils dévoilent la solution."

page:
  name: Un jeu de piste
  hint: Des équipes enquêtent dans toute la maison.
  step: Jeu de piste
  heading: Préparez le jeu de piste
  lead: Les équipes vont de lieu en lieu, et chaque épreuve résolue leur vaut un témoignage.
  picture: Le carnet d'une équipe, les titres des étapes et les invitations
  download: Télécharger le jeu de piste
  scale: "Gardez pour vous les premières pages : elles donnent la solution."
  size:
    one: Une équipe · {stations} étapes · environ {minutes} minutes
    other: "{count} équipes · {stations} étapes · environ {minutes} minutes"
  files: {host: Pour vous, stations: Étapes, teams: Carnets des équipes, party: Invitations et diplômes}
  folds: {printing: "Étapes d'action, encre, papier et langue"}
  options:
    age: {label: Âge des joueurs, each: "{value} ans", values: {"18": Adultes}}
    teams: {label: Équipes}
    minutes: {label: Minutes}
    places: {label: Lieux des étapes, hint: Un par ligne. Laissez vide pour prendre les pièces du jeu.}
    seated: {label: "Épreuves sur papier seulement : ni fouille, ni mime, ni relais, ni interrogatoire"}

plainly:
  hunt_wishes.age.cause: L'âge ne peut pas être « {value} ».
  hunt_wishes.age.cure: Choisissez-en un dans la liste.
  hunt_wishes.teams-minutes.cure: Prévoyez au moins {least} minutes.
  hunt_wishes.teams-stations.cure: Choisissez {stations} équipes au plus, ou prévoyez au moins {least} minutes.
  hunt_wishes.teams-cards.cure: Choisissez {stations} équipes au plus, ou ajoutez des cartes à l'étape Cartes.
  hunt_wishes.teams-places.cure: Choisissez moins d'équipes, ou nommez d'autres lieux.
  hunt_wishes.teams-guests.cure: Choisissez moins d'équipes, ou nommez d'autres invités.
  hunt_wishes.many-guests.cause: Il y a {guests} invités.
  hunt_wishes.lone-card.cure: À l'étape Cartes, ajoutez-en ou cochez-en une autre.
  hunt_wishes.many-cards.cure: À l'étape Cartes, cochez-en {most} au plus.
  hunt_wishes.too-short.cure: Prévoyez au moins {least} minutes, ou décochez des cartes à l'étape Cartes.
  hunt_wishes.too-long.cure: Prévoyez {most} minutes au plus.
  hunt_wishes.few-cards.cure: Prévoyez {most} minutes au plus, ou ajoutez des cartes à l'étape Cartes.
  hunt_wishes.left-out.cure: Prévoyez plus de temps, ou décochez à l'étape Cartes celles dont vous pouvez vous passer.
  hunt_wishes.kind-too-large.cure: Pour choisir lesquelles, décochez à l'étape Cartes celles dont vous pouvez vous passer.
  hunt_wishes.unused-places.cure: Prévoyez plus de temps pour utiliser tous les lieux.
