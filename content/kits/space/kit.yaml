# A space station. The cards are in suspects.yaml, weapons.yaml and rooms.yaml.
format: 1
title:
  en: Mystery on Station Nine
  fr: Mystère sur la station Neuf
tagline:
  en: In space, nobody can pop out to the shops.
  fr: Dans l'espace, l'épicerie est loin.
story:
  en: |
    Station Nine is four years from the nearest shop. So when one real strawberry ripened on board, the whole crew came to look at it. It was to be cut into six on Sunday.

    On Saturday night the lights blinked, the gravity hiccuped, and the strawberry was gone. The computer says that it was looking the other way.

    Who took the first strawberry in space? What did they use? And where is it now? You have until Sunday. The countdown has begun.
  fr: |
    La station Neuf est à quatre ans du premier marché. Alors, quand une vraie fraise a mûri à bord, tout l'équipage est venu l'admirer. On devait la couper en six dimanche.

    Samedi soir, les lumières ont cligné, la pesanteur a eu le hoquet, et pfuit : plus de fraise. L'ordinateur jure qu'il regardait ailleurs.

    Qui a pris la première fraise de l'espace ? Avec quoi ? Et où est-elle ? Le compte à rebours a commencé.
missing:
  en: the space strawberry
  fr: la fraise de l'espace
ending:
  en: The strawberry is safe, and there is a sixth for everybody. Mission accomplished!
  fr: La fraise est sauve, et chacun aura son sixième. Mission accomplie !
credit:
  en: An unofficial home-made game, not for sale.
  fr: Jeu non officiel, fait maison, interdit à la vente.
theme: starship
house: [even-hands]
