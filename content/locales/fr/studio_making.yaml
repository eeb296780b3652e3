no_lost_card:
  cause: Aucune carte n'est cochée.
  cure: Cochez celles qu'il faut réimprimer.
not_a_web_address:
  cause: « {value} » n'est pas une adresse web.
  cure: Donnez-en une qui commence par https, ou laissez la case vide.
code_named:
  cause: Les personnes dont la photo n'avait pas de nom ont reçu un nom de code.
  cure: Gardez-le, ou cliquez sur la carte pour taper le vrai.
code_names: [Biscuit, Domino, Éclair, Flash, Jazz, Comète, Mistral, Nougat, Pixel, Radar, Tango, Zigzag, Alto, Gecko, Halo,
  Indigo, Kiwi, Laser, Origami, Quartz, Sonar, Ultra, Véga, Wasabi, Yoyo, Banjo, Cactus, Delta, Mambo, Turbo]

labels:
  --back-offset: La lecture de X ou de Y
  --bleed: Le fond perdu
  --cardboard-length: La longueur de la règle
  --margin: La marge
  suspects: suspects
  weapons: objets
  rooms: pièces
  motives: mobiles

plainly:
  draw.blurry.cause: L'image « {file} » sera floue.
  settings.offset.cause: « {value} » ne donne pas deux lectures.
  settings.offset.cure: Tapez un seul nombre dans chaque case.
  settings.card-size.cause: Les cartes ne peuvent pas mesurer « {value} ».
  settings.card-size.cure: Tapez des mesures comme 59x91mm, de {least} à {most} mm, au plus deux fois plus hautes que larges.
  settings.unknown.cause: « {value} » ne fait pas partie des choix possibles.
  check.steps.new-room: Ajoutez une pièce nommée « {room} » à l'étape Cartes.
  check.steps.colour: À l'étape Cartes, donnez à « {card} » une autre couleur, par exemple {colour}.
  press.backs-in-margin.cause: Avec les réglages de votre imprimante, des dos arrivent à {near} mm du bord de la feuille, où elle risque de laisser une bande blanche.
  press.backs-in-margin.cure: Essayez sur une feuille. Si c'est le cas, mettez la marge à {margin} sous « Régler votre imprimante ».

page:
  start:
    open: Ouvrir un fichier de jeu
    openHint: On vous a envoyé un jeu ? Ouvrez-le ici, ou déposez-le sur cette page.
    tooLarge: « {name} » dépasse {most} Mo, ce qui est trop pour un fichier de jeu.
  tools:
    working: Préparation du fichier…
    done: Il est dans vos téléchargements.
    again: Le télécharger à nouveau
    calibrate: Régler votre imprimante
    calibrateHint: Si les dos sont décalés ou les bords coupés, imprimez la feuille de test en recto verso sur votre carton, puis tapez ici ce que vous y lisez.
    sheet: Télécharger la feuille de test
    across: Lecture sur l'échelle X
    down: Lecture sur l'échelle Y
    margin: Marge, si ce n'est pas 6 mm
    cardboard_length: Règle verticale, si ce n'est pas 100 mm
    kept: Enregistré pour tous les jeux de cet ordinateur.
    lost: Réimprimer des cartes perdues
    lostHint: Gardez l'encre, les dos et la taille de la première impression, pour que personne ne repère les nouvelles cartes.
    reprint: Télécharger ces cartes
    others: Rapport d'équité et exports
    report: Le rapport d'équité
    png: Chaque élément en image PNG
    bleed: Fond perdu pour un imprimeur, en mm
    tts: Pour Tabletop Simulator
    web: Pour jouer en ligne, l'adresse web où vous mettrez les images
    webHint: Sans adresse, le jeu prend ses images dans le dossier « output », à côté de vos jeux. Copiez le fichier .json du zip dans le dossier Saves de Tabletop Simulator.
    send: Envoyer ce jeu à quelqu'un
    sendHint: Un seul fichier contient tout le jeu, à ouvrir dans kitgen. Vos photos partent sans leur date, leur lieu ni leurs autres informations cachées.
    gameFile: Enregistrer en un fichier
