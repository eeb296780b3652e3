# Ce qui s'est passé, et le rôle de chaque suspect.
page:
  part:
    caseFold: Ce qui s'est passé
    missing: Qu'est-ce qui a disparu ?
    missingHint: Par exemple « le gâteau d'anniversaire ». Sans texte, une affaire est inventée pour vous.
    victim: La victime
    victimHint: Un nom ici, et c'est un meurtre. Si quelque chose a disparu, c'est seulement la victime du vol.
    ending: La fin
    endingHint: À lire une fois l'affaire résolue, par exemple « Le gâteau est dans le four. Allez le chercher ! »
    suspectFold: Son rôle dans l'histoire
    suspectHint: Pour les chasses, les énigmes et les dîners. Ce que vous laissez vide est inventé pour vous.
    pronoun: Pronom
    noPronoun: S'en passer
    she: elle
    he: il
    they: iel
    traits: Signes particuliers
    traitsHint: Séparés par des virgules, par exemple « siffle en marchant, a peur des araignées ».
    alibi: Alibi
    alibiHint: Avec ses mots, par exemple « Je promenais le chien. »
    secret: Secret
    secretHint: Un secret sans gravité, par exemple « Je ne sais pas siffler. »
    costume: Déguisement
    costumeHint: La tenue à porter pour un dîner-enquête.
