phrase:
  suspect: "{name}"
  weapon: "avec l'objet « {name} »"
  room: "dans la pièce « {name} »"
bare_suggestion: "Qui ? {suspect}. Avec quoi ? {weapon}. Où ? {room}."
turn:
  move:
    title: Avancer
    roll: {one: "Lancez le dé et avancez.", other: "Lancez les dés et avancez."}
    passage: Ou prenez plutôt un passage secret.
    passage_after_roll: Ou prenez un passage secret, même après le lancer.
    stay: Ou restez dans votre pièce pour suggérer.
  choose:
    title: Choisir
    any_room: Choisissez librement une pièce.
  suggest:
    title: Suggérer
    peek: Une carte face cachée ? Regardez-la.
    in_room: "Dans une pièce, dites qui, avec quoi et où : ici même."
    anywhere: "Dites qui, avec quoi et où : dans cette pièce."
  refute:
    title: Réfuter
    show: Vers la gauche, le premier joueur qui a une des cartes citées vous en montre une, en secret.
  accuse:
    title: Accuser
    any_time: Plus de doute ? Une fois par partie, citez trois cartes et ouvrez l'enveloppe.
    after_suggestion: Personne ne réfute ? Une fois par partie, citez les trois mêmes cartes et ouvrez l'enveloppe.
