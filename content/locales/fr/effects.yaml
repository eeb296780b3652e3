too-many-events:
  cause: "La pioche des événements dépasse {most} cartes."
  cure: "Retirez-en : une partie n’en fait sortir que quelques-unes."
event-without-rule:
  cause: Cet événement ne dit pas ce qui se passe.
  cure: "Écrivez votre règle après `texte`, ou choisissez un `effet` : {effects}."
too-long:
  cause: "`{key}` compte ici {letters} lettres, et une carte en contient {most}."
  cure: Raccourcissez ce texte.
