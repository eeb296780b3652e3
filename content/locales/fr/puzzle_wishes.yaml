few-cards:
  cause: "Trop peu de cartes : une énigme en demande {least} de chaque sorte, et « {kind} » en a {count} dans ce kit."
  cure: Ajoutez au kit des cartes de cette sorte.
few-chosen:
  cause: "Trop peu de cartes : une énigme en demande {least} de chaque sorte, et « {kind} » en a {count} en jeu."
  cure: Nommez-en au moins {least} avec {option}.
kind-left-out:
  cause: "Une énigme demande {least} cartes de chaque sorte : elle se passe donc de « {kind} », qui en a {count}."
  cure: Ajoutez au kit des cartes de cette sorte si elle doit y figurer.
page-each:
  cause: "Deux langues ne tiendraient pas sur une page : chaque énigme a donc une page par langue."
  cure: Pour une seule page, ne donnez qu’une langue à --lang, ou choisissez --level easy.
one-language:
  cause: "Les pages d’un livre sont trop petites pour deux langues : il n’a donc que la première."
  cure: Pour un livre dans l’autre, donnez-la seule à --lang.
thick:
  cause: "{sheets} feuilles, c’est trop pour être plié et agrafé."
  cure: Demandez moins d’énigmes ; ou ajoutez --paper a5, et faites relier les pages chez un imprimeur.
set: Voici la série n° {number}. Pour d’autres énigmes, ajoutez --seed {next}.
fold: Imprimez seulement book.pdf, en recto verso sur le bord long. Pliez la pile en deux, et agrafez le pli.
bind: Imprimez seulement book.pdf, en recto verso, et faites-le relier à gauche.
