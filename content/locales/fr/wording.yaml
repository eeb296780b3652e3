phrase:
  weapon: "avec l'objet « {name} »"
  room: "dans la pièce « {name} »"
  further: "{name}"
  with: "avec {mention}"
answer: "{question} {name}."
numbers: {"2": deux, "3": trois, "4": quatre, "5": cinq, "6": six}
turn:
  move:
    title: Avancer
    roll: {one: "Lancez le dé et avancez.", other: "Lancez les dés et avancez."}
    passage: Ou prenez un passage secret.
    passage_after_roll: Ou prenez un passage secret, même après le lancer.
    stay: Ou restez dans votre pièce pour suggérer.
  choose:
    title: Choisir
    any_room: Choisissez librement une pièce.
  suggest:
    title: Suggérer
    peek: Une carte face cachée ? Regardez-la.
    in_room: En entrant dans une pièce, dites qui y aurait fait le coup, et avec quoi.
    anywhere: Dites qui aurait fait le coup ici, et avec quoi.
    in_room_questions: "En entrant dans une pièce, citez-la et devinez le reste. {questions}"
    anywhere_questions: "Citez cette pièce et devinez le reste. {questions}"
  refute:
    title: Réfuter
    show: En partant de votre gauche, le premier qui a une carte citée vous la montre en secret.
  accuse:
    title: Accuser
    any_time: Trouvé ? Une fois par partie, citez {number} cartes et ouvrez l'enveloppe en secret.
    after_suggestion: Personne ne réfute ? Une fois par partie, citez les {number} mêmes cartes et ouvrez l'enveloppe en secret.
