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
