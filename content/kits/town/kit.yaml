# A home town. The cards are in suspects.yaml, weapons.yaml and rooms.yaml.
format: 1
title:
  en: The Great Puddleby Mystery
  fr: Du rififi à Clochette-les-Eaux
tagline:
  en: Nothing ever happens here. Until today.
  fr: Ici, il ne se passe jamais rien. Sauf aujourd'hui.
story:
  en: |
    The last exciting thing in Puddleby was a runaway goose, and people still talk about it. They even put up a golden goose, on top of the fountain.

    Today is Goose Day. The flags are out, the band has learned its tune, and the cloth has just been pulled off the fountain. There is nothing under it but a pigeon.

    Who took the Golden Goose? What did they use? And where is it hidden? Everybody knows everybody here, so somebody must know something.
  fr: |
    Le dernier grand événement de Clochette-les-Eaux, c'est une oie qui s'est échappée. On en parle encore. On lui a même élevé une statue dorée, en haut de la fontaine.

    Aujourd'hui, c'est la fête de l'Oie. Les fanions sont sortis, la fanfare sait son morceau, on soulève le drap... Dessous, il n'y a qu'un pigeon.

    Qui a pris l'Oie d'or ? Avec quoi ? Et où est-elle cachée ? Ici, tout se sait : il suffit de demander.
missing:
  en: the Golden Goose
  fr: l'Oie d'or
ending:
  en: "The Golden Goose is back on the fountain. Strike up the band: the town will talk about this for fifty years!"
  fr: "L'Oie d'or a retrouvé sa fontaine. En avant la fanfare : on en parlera pendant cinquante ans !"
credit:
  en: An unofficial home-made game, not for sale.
  fr: Jeu non officiel, fait maison, interdit à la vente.
theme: town
house: [even-hands]
