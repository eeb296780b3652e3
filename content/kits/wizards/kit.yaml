# A school of magic. The cards are in suspects.yaml, weapons.yaml and rooms.yaml.
format: 1
title:
  en: The Vanishing at Owlwick School
  fr: Disparition à l'école de Hululac
tagline:
  en: Somebody has been doing magic after bedtime.
  fr: Quelqu'un fait de la magie après le coucher.
story:
  en: |
    For nine hundred years a small star has lived in a jam jar at Owlwick School. It lights the lamps, warms the baths and keeps the ceilings up. Last night it vanished, jar and all.

    Now the spells are going wrong. The porridge is singing, and the second year are all hedgehogs.

    Who took the school star? What did they use? And where is it hidden? Find it before midnight, while you still have the right number of legs.
  fr: |
    Depuis neuf cents ans, une petite étoile vit dans un pot de confiture à l'école de Hululac. Elle allume les lampes, chauffe les bains et tient les plafonds. Cette nuit, elle a disparu avec son pot.

    Depuis, les sorts font n'importe quoi. La purée chante, et tous les deuxième année sont des hérissons.

    Qui a pris l'étoile de l'école ? Avec quoi ? Et où est-elle cachée ? Trouvez avant minuit, tant que vous avez le bon nombre de pattes.
missing:
  en: the school star
  fr: l'étoile de l'école
ending:
  en: The star is back on its shelf, the porridge has stopped singing, and nearly all the hedgehogs are children again.
  fr: L'étoile a retrouvé son étagère, la purée s'est tue, et presque tous les hérissons sont redevenus des élèves.
credit:
  en: An unofficial home-made game, not for sale.
  fr: Jeu non officiel, fait maison, interdit à la vente.
theme: wizards
house: [even-hands]
