# A mystery in a beginner's words, for the language class. The cards are in suspects.yaml, weapons.yaml and rooms.yaml.
format: 1
title:
  en: Where Is the School Bell?
  fr: Où est la cloche de l'école ?
tagline:
  en: A mystery in easy words.
  fr: Une enquête avec des mots faciles.
story:
  en: |
    It is Monday morning. It is nine o'clock, but the school is very quiet. The bell is not here! No bell, no lessons... and no lunch.

    Somebody has the bell. It is only a joke, but we are hungry. That person is in the school, with one thing in their hand.

    You are the detectives. Who is it? Where are they? And with what? Ask your friends, and find the bell!
  fr: |
    C'est lundi matin. Il est neuf heures, mais l'école est très calme. La cloche n'est pas là ! Pas de cloche, pas de cours... et pas de déjeuner.

    Quelqu'un a la cloche. C'est pour rire, mais nous avons faim. Cette personne est dans l'école, avec un objet à la main.

    Vous êtes les détectives. Qui est-ce ? Où est cette personne ? Et avec quoi ? Posez des questions à vos amis et trouvez la cloche !
missing:
  en: the school bell
  fr: la cloche de l'école
ending:
  en: "Ding, dong! The bell is back. It is twelve o'clock, and lunch is ready. Thank you, detectives!"
  fr: "Ding, dong ! La cloche est là. Il est midi, et le déjeuner est prêt. Merci, les détectives !"
rules: moya
house: [even-hands]
play:
  suspects: 6
  weapons: 6
words:
  suspect: {en: Person, fr: Personne}
  suspects: {en: People, fr: Personnes}
  room: {en: Place, fr: Lieu}
  rooms: {en: Places, fr: Lieux}
  envelope: {en: Secret Envelope, fr: Enveloppe secrète}
  # In the present tense, for a first year.
  suggestion:
    en: "I think {suspect} is {room} {weapon}."
    fr: "Je pense que {suspect} est {room} {weapon}."
example: [teacher, book, library]
theme:
  base: playroom
  colours: {ground: "#175446", room: "#1c62a8"}
cover: art/cover.svg
back: art/back.svg
credit:
  en: An unofficial home-made game, not for sale.
  fr: Jeu non officiel, fait maison, interdit à la vente.
