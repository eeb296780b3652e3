# Le PDF qu'écrit `kitgen check --report`.
title: Rapport de test
verdict:
  good: Prêt à imprimer et à jouer
  warned: {one: "Jouable, avec un avertissement", other: "Jouable, avec {count} avertissements"}
  bad: {one: "Injouable : un point à corriger", other: "Injouable : {count} points à corriger"}
played:
  one: "L'ordinateur a disputé une partie entre joueurs {skill} (graine {seed})."
  other: "L'ordinateur a disputé {count} parties entre joueurs {skill} (graine {seed})."
not_played: Aucune partie n'a été jouée. Corrigez les erreurs, puis relancez la vérification.
rules: "Règles : {rules}."
skills: {novice: débutants, casual: occasionnels, expert: experts}
facts: {players: Joueurs, minutes: Minutes, solutions: Solutions}
levels: {error: Erreur., warning: Avertissement., note: Remarque.}
cure: "Que faire ?"
table: {one: "{count} joueur", other: "{count} joueurs"}
percent: "{rate}\u00a0%"
minutes: "{minutes} min"
number: "{value}"
findings:
  title: Constats
  text: Une erreur empêche de jouer. Un avertissement signale ce qui peut gâcher la partie.
where:
  title: Où regarder
  text: Les numéros renvoient aux constats, et les lettres au plan.
wins:
  title: Qui gagne ?
  text: "Le pourcentage de victoires de chaque place ; la place 1 commence. Le pointillé indique la juste part, et le trait sur chaque barre l'intervalle de confiance à 95\u00a0%. Un astérisque signale une place nettement favorisée."
  hands: "Mains : {hands}"
  share: "Juste part : {share}"
trials:
  title: Une variante ferait-elle mieux ?
  text: "Ces tables ont été rejouées avec chaque variante. La barre montre le plus grand écart entre une place et sa juste part : plus elle est courte, plus le jeu est équitable."
  as_it_is: Sans variante
  points: "{points} pts"
  best: Conseillée
  helps: Utile
  no_help: Sans effet net
length:
  title: Combien de temps ?
  text: Les parties selon leur durée en minutes. La moitié se terminent avant le repère.
  caption:
    one: "Médiane : {median} min, un tour\n9 sur 10 en {most} min au plus"
    other: "Médiane : {median} min, {count} tours\n9 sur 10 en {most} min au plus"
powers:
  title: Les pouvoirs se valent-ils ?
  text: La part des parties gagnées avec chaque pouvoir. Les suspects changent de place d’une partie à l’autre.
  share: Juste part
  margin: Intervalle à 95 %
  power: {one: "{power} ({first})", other: "{power} ({first}…)"}
events:
  title: Que changent les événements ?
  text: Chaque table a été rejouée sans les cartes Événement. Les durées sont celles de la partie médiane.
  cards: Cartes par partie
  with: Avec les événements
  without: Sans eux
visits:
  title: Où vont les joueurs ?
  text: La part de chaque pièce dans les visites, toutes parties confondues.
  key: Passages sur une case de couloir, en moyenne par partie
