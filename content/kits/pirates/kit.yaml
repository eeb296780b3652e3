# A pirate ship and its island. The cards are in suspects.yaml, weapons.yaml and rooms.yaml.
format: 1
title:
  en: Who Took the Captain's Treasure?
  fr: Qui a pris le trésor du bord ?
tagline:
  en: Six pirates, and not an honest face among them.
  fr: Six pirates, et pas un pour racheter l'autre.
story:
  en: |
    For seven years the crew of the Salty Herring hunted the Golden Pineapple. Last night they dug it up, sang eleven songs about it and put it in a chest. Now somebody has swapped it for a turnip.

    No boat has come and no boat has gone. The parrot saw everything, but he only says "Biscuit".

    Who took the Golden Pineapple? What did they use? And where is it hidden? Find out before the tide turns, or it is turnip soup all the way home.
  fr: |
    Sept ans que l'équipage du Hareng Salé courait après l'Ananas d'or ! Hier soir, on l'a enfin déterré, fêté en onze chansons et rangé dans un coffre. Depuis, quelqu'un l'a remplacé par un navet.

    Aucune barque n'a accosté, aucune n'est partie. Le perroquet a tout vu, mais il ne sait dire que « Biscotte ».

    Qui a pris l'Ananas d'or ? Avec quoi ? Et où est-il caché ? Trouvez avant la marée, mille sabords, ou ce sera soupe de navet jusqu'au port.
missing:
  en: the Golden Pineapple
  fr: l'Ananas d'or
ending:
  en: "The Golden Pineapple is back in its chest. Hoist the sails: the turnip can walk the plank!"
  fr: L'Ananas d'or a retrouvé son coffre. Hissez les voiles, et le navet à la planche !
credit:
  en: An unofficial home-made game, not for sale.
  fr: Jeu non officiel, fait maison, interdit à la vente.
theme: pirates
house: [even-hands]
