no-phrase:
  cause: "Il manque une expression en {language} pour {names} : les élèves liront « {example} »."
  cure: "Donnez à chacune de ces cartes un nom et une expression sous « {code}: »."
no-effects:
  cause: En classe, on joue sans pouvoirs ni événements, pour garder une règle courte.
  cure: Pour imprimer leurs cartes, créez le jeu de plateau.

page:
  name: Un kit de classe
  hint: Un jeu par table pour un cours de langue.
  step: Classe
  heading: Préparez la séance
  lead: Un jeu par table, une fiche par élève, et un déroulé pour vous.
  picture: Le jeu d'une table, avec les fiches des élèves
  download: Télécharger le kit de classe
  files: {teacher: Fiche du professeur, vocabulary: Vocabulaire, rules: Règle}
  options:
    classroom: {label: Nombre d'élèves}
    play_language: {label: Langue du jeu, help: Langue d'aide, noHelp: Aucune}
    board_pages: {label: "Un plateau par table ?", unset: Sans plateau}

plainly:
  settings.classroom-cards.cure: Décochez-en à l'étape Cartes.
  settings.classroom-left-out.cure: Pour les choisir vous-même, laissez au plus six cartes cochées par famille à l'étape Cartes.
  settings.classroom-too-long.cure: Jouez sans plateau, ou décochez des cartes à l'étape Cartes.
  classroom_product.no-phrase.cure: À l'étape Cartes, donnez à chacune son nom et son expression dans cette langue.
