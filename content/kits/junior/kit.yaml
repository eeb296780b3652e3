# A first mystery for young children. The cards are in suspects.yaml, weapons.yaml and rooms.yaml.
format: 1
title:
  en: Who Took the Cake?
  fr: Qui a pris le gâteau ?
tagline:
  en: A first mystery for small detectives.
  fr: Une première enquête pour les petits détectives.
story:
  en: |
    Today is Little Mouse's birthday. The hats are on, the flags are up, and everybody is ready to sing. But where is the cake? A minute ago it was on the table, with pink icing and a cherry on top. Now there are only crumbs!

    One of her friends has taken it away and hidden it, just for a joke. It was a very big cake, so they needed something to help.

    Little Mouse needs a detective, and that is you! Who took the cake? What did they use? And where is it hidden? Find out, and there will be a slice for everyone.
  fr: |
    Aujourd'hui, c'est l'anniversaire de Petite Souris. Les guirlandes sont accrochées, chacun a mis son chapeau, on va chanter... Mais où est le gâteau ? Il était là, sur la table, avec son glaçage rose et sa cerise. Il ne reste que des miettes !

    Un de ses amis l'a caché pour lui faire une farce. Et comme le gâteau était énorme, il a fallu un objet pour l'emporter.

    Petite Souris a besoin de vous, détectives ! Qui a pris le gâteau ? Avec quel objet ? Et où est-il caché ? Trouvez vite : il y aura une part pour tout le monde.
missing:
  en: Little Mouse's birthday cake
  fr: le gâteau de Petite Souris
ending:
  en: "Joke or no joke, the cake is back! Little Mouse pops the cherry on top and blows out the candles, and there is a slice for everyone."
  fr: "Farce ou pas, revoilà le gâteau ! Petite Souris pose la cerise dessus, souffle ses bougies, et il y a une part pour tout le monde."
rules: junior
# With 6 rooms this deals 12 cards, which 2, 3 or 4 players share evenly.
play:
  suspects: 4
  weapons: 5
# What this game calls the cards of weapons.yaml, and the envelope.
words:
  weapon:
    en: Object
    fr: Objet
  weapons:
    en: Objects
    fr: Objets
  envelope:
    en: Secret Envelope
    fr: Enveloppe secrète
  # Each name in braces is replaced by that card's phrase.
  suggestion:
    en: "I think {suspect} hid the cake {room}, {weapon}."
    fr: "Je crois que {suspect} a caché le gâteau {room}, {weapon}."
# The suspect, object and room of the rulebook's worked example.
example: [fox, wagon, treehouse]
theme: playroom
cover: art/cover.svg
back: art/back.svg
credit:
  en: An unofficial home-made game, not for sale.
  fr: Jeu non officiel, fait maison, interdit à la vente.
