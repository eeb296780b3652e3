# The country-house murder. The cards are in suspects.yaml, weapons.yaml and rooms.yaml.
format: 1
title:
  en: Death at Tudor Close
  fr: Meurtre au manoir
tagline:
  en: The host is dead, the road is flooded and everyone is lying.
  fr: L'hôte est mort, la route est coupée et tout le monde ment.
story:
  en: |
    Autumn, 1934. Dr Black has asked a few old friends to Tudor Close for the weekend, and has promised them an announcement after dinner. He never makes it. As the clock strikes midnight, he is found at the foot of the cellar stairs.

    He did not fall, and he did not die there: somebody moved him. The river has swallowed the road, the telephone is dead, and the police cannot come before dawn.

    So it is up to you. Search the house, question the other guests and trust nobody, not even yourself. Who killed Dr Black? With which weapon? And in which room?
  fr: |
    Automne 1934. Le docteur Lenoir reçoit quelques vieux amis dans son manoir de Tudor Close. Il leur a promis une révélation après le dîner. Elle ne viendra jamais : au douzième coup de minuit, on le découvre au pied de l'escalier de la cave.

    Une chute ? Certainement pas : le corps a été déplacé. Or la rivière a englouti la route, le téléphone reste muet et la police n'arrivera pas avant l'aube.

    À vous de mener l'enquête. Fouillez la maison, interrogez les invités et méfiez-vous de tout le monde, même de vous. Qui a tué le docteur Lenoir ? Avec quelle arme ? Et dans quelle pièce ?
victim:
  en: Dr Black
  fr: le docteur Lenoir
ending:
  en: "And the cellar stairs? Just before midnight, the doctor was wheeled there on the tea trolley, under a cloth, so that it would pass for a fall. At dawn the river falls and the police arrive, to find the case solved and the toast cold. Dr Black's announcement turns up in his pocket: he was going to take up the bagpipes."
  fr: "Et l'escalier de la cave ? Peu avant minuit, le docteur y a été roulé sur la table à thé, sous une nappe, pour faire croire à une chute. À l'aube, la rivière baisse et la police arrive : l'affaire est résolue, le café est froid. On trouve la révélation du docteur dans sa poche. Il allait se mettre à la cornemuse."
rules: classic
play:
  suspects: 6
  weapons: 6
words:
  weapon:
    en: Weapon
    fr: Arme
  weapons:
    en: Weapons
    fr: Armes
  # Each name in braces is replaced by that card's phrase.
  suggestion:
    en: "I say {suspect} did it {room}, {weapon}."
    fr: "Je soupçonne {suspect}, {room}, {weapon}."
# The suspect, weapon and room of the rulebook's worked example.
example: [mustard, candlestick, library]
history: true
theme: deco
cover: art/cover.svg
back: art/back.svg
credit:
  en: An unofficial fan game, not for sale.
  fr: Jeu de fans non officiel, interdit à la vente.
