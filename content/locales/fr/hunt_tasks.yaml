# Les épreuves d'un jeu de piste. La consigne figure sur la feuille de l'étape ; l'indice et la réponse sont pour le meneur.
# Une réponse vide n'est pas imprimée : les cartes écartées suffisent.
titles:
  maze: Le labyrinthe
  torn: Les images déchirées
  shadows: Les ombres
  counting: Combien ?
  pairs: Tout seul
  trail: Les traces de pas
  cipher: Le code secret
  word-search: Les mots cachés
  witness: Les témoins
  sums: Les calculs
  lock: Le cadenas
  liars: Les menteurs
maze:
  instruction: Trouvez le chemin de la flèche au drapeau, sans jamais faire demi-tour. Les cartes qui sont sur ce chemin sont écartées.
  hint: Partez aussi du drapeau, et rejoignez-vous au milieu. Les impasses ne comptent pas.
  answer: ""
maze-numbered:
  instruction: Trouvez le chemin de la flèche au drapeau, sans jamais faire demi-tour. Les nombres qui sont sur ce chemin écartent les cartes qui les portent.
  hint: Partez aussi du drapeau, et rejoignez-vous au milieu. Les impasses ne comptent pas.
  answer: Le chemin passe par {answers}.
torn:
  instruction:
    one: Ce morceau gris a été arraché au bas d'une image. Laquelle complète-t-il ? Cette carte est écartée.
    other: Ces morceaux gris ont été arrachés au bas des images. Quelle image chacun complète-t-il ? Ces cartes sont écartées.
  hint: Suivez du doigt le bord déchiré du morceau en disant « ça monte », « ça descend ». Le bord de l'image fait pareil.
  answer: ""
torn-turned:
  instruction:
    one: Ce morceau gris, arraché au bas d'une image, est tombé la tête en bas. Laquelle complète-t-il ? Cette carte est écartée.
    other: Ces morceaux gris, arrachés au bas des images, sont tombés la tête en bas. Quelle image chacun complète-t-il ? Ces cartes sont écartées.
  hint: Recopiez un morceau dans vos notes, puis tournez votre dessin pour mettre son bord droit en bas.
  answer: ""
shadows:
  instruction:
    one: Trouvez la rangée de jouets qui fait cette ombre, dans le même ordre. Sa carte est écartée.
    other: Pour chaque ombre, trouvez la rangée de jouets qui la fait, dans le même ordre. Ces cartes sont écartées.
  hint: Nommez tout haut les jouets de l'ombre, de gauche à droite.
  answer: "{answers}."
counting:
  instruction:
    one: Comptez ce jouet dans la grande image. La carte qui a autant de points est écartée.
    other: Comptez chacun de ces jouets dans la grande image. À chaque fois, la carte qui a autant de points est écartée.
  hint: Touchez chaque jouet en le comptant, puis comptez les points de la même façon.
  answer: "{answers}."
pairs:
  instruction:
    one: Dans la grande image, tous les jouets ont un jumeau, sauf un. Trouvez celui qui est tout seul. Sa carte est écartée.
    other: Dans la grande image, la plupart des jouets ont un jumeau. Trouvez les {count} qui sont tout seuls. Leurs cartes sont écartées.
  hint: Prenez le jouet d'une carte et cherchez-le dans la grande image. Y est-il une fois, ou deux ?
  answer: "{answers}."
trail:
  instruction:
    one: Posez le doigt sur les traces de pas et avancez d'une case par flèche. La carte sur laquelle vous arrivez est écartée.
    other: Pour chaque rangée de flèches, repartez des traces de pas et avancez d'une case par flèche. La carte sur laquelle vous arrivez est écartée.
  hint: Un enfant montre les flèches une à une, un autre déplace son doigt. Seule la dernière case compte.
  answer: ""
cipher:
  instruction:
    one: Remplacez chaque nombre par sa lettre. Le message décrit l'un des petits dessins, et écarte la carte qui est à côté.
    other: Remplacez chaque nombre par sa lettre. Chaque message décrit l'un des petits dessins, et écarte la carte qui est à côté.
  hint: Écrivez les lettres dans vos notes. Le premier mot est {word}.
  answer: "{answers}."
cipher-shifted:
  instruction: Reculez chaque lettre de {shift} rangs dans l'alphabet ; avant la première vient la dernière. Chaque message décrit l'un des petits dessins, et écarte la carte qui est à côté.
  hint: "{sign} veut dire {letter}, et le premier mot est {word}."
  answer: "{answers}."
cipher-unknown:
  instruction: Toutes les lettres ont été décalées d'autant de rangs dans l'alphabet, puis groupées par cinq. Cassez le code. Chaque message décrit l'un des petits dessins, et écarte la carte qui est à côté.
  hint: "Essayez chaque décalage sur les cinq premières lettres. Si l'équipe sèche encore : {sign} veut dire {letter}."
  answer: "{answers}."
word-search-2:
  instruction: Seuls certains mots de la liste sont dans la grille, de gauche à droite ou de haut en bas. Gare aux faux départs ! Un mot qui s'y trouve en entier écarte sa carte.
  hint: &row Un mot commence à la ligne {row}, en partant du haut.
  answer: "{answers}."
word-search-4:
  instruction: Seuls certains mots de la liste sont dans la grille, de gauche à droite, de haut en bas ou en diagonale vers la droite. Gare aux faux départs ! Un mot qui s'y trouve en entier écarte sa carte.
  hint: *row
  answer: "{answers}."
word-search-8:
  instruction: Seuls certains mots de la liste sont dans la grille, dans l'une des huit directions. Gare aux contrefaçons, fausses d'une lettre ! Un mot qui s'y trouve sans faute écarte sa carte.
  hint: *row
  answer: "{answers}."
word-at: "{word} (ligne {row}, colonne {column})"
witness:
  instruction:
    one: Le témoin a vu les trois jouets d'une carte, et il dit vrai. Quelle carte va avec ses trois phrases ? Elle est écartée.
    other: Chaque témoin a vu les trois jouets d'une carte, et il dit vrai. Pour chaque témoin, quelle carte va avec ses trois phrases ? Elle est écartée.
  hint: Prenez une phrase à la fois, et cachez les cartes qui ne vont pas avec.
  answer: "{answers}."
remarks:
  saw: J'ai vu {one}.
  missed: Je n'ai pas vu {one}.
  neither: Je n'ai vu ni {one} ni {other}.
  either: J'ai vu {one} ou {other}, mais pas les deux.
  same: J'ai vu {one} et {other}, ou aucun des deux.
sums:
  instruction:
    one: Chaque dessin vaut un nombre entier, toujours le même. Trouvez-les, puis faites le calcul au point d'interrogation. Son résultat écarte la carte qui porte ce nombre.
    other: Chaque dessin vaut un nombre entier, toujours le même. Trouvez-les, puis faites les calculs au point d'interrogation. Chaque résultat écarte la carte qui porte ce nombre.
  hint: "{first}."
  answer: "{worths}. Cela donne {answers}."
lock:
  instruction:
    one: Déduisez la combinaison de ces essais ratés. Aucune lettre n'y figure deux fois. Sa première lettre écarte la carte qui la porte.
    other: Déduisez la combinaison de ces essais ratés. Aucune lettre n'y figure deux fois. Ses {count} premières lettres écartent les cartes qui les portent.
  hint: Comparez les essais qui ont des lettres en commun. La combinaison finit par {last}.
  answer: La combinaison est {code}, ce qui donne {answers}.
placed: {one: bonne lettre bien placée, other: bonnes lettres bien placées}
elsewhere: {one: bonne lettre mal placée, other: bonnes lettres mal placées}
lock-letters: "Les lettres du cadenas : {letters}"
liars:
  instruction: Chacun de ces témoins est soit honnête, et sa phrase est vraie, soit menteur, et sa phrase est fausse. Trouvez qui est honnête. Une carte qui porte la lettre d'un témoin honnête est écartée.
  hint: Supposez qu'un témoin est honnête, et voyez si cela mène à une contradiction. {liar} ment.
  answer: "Honnêtes, parmi ceux qui ont une carte : {answers}."
claims:
  both-honest: « {one} et {other} sont tous deux honnêtes. »
  both-lie: « {one} et {other} mentent tous les deux. »
  alike: « {one} et {other} sont tous deux honnêtes, ou bien tous deux menteurs. »
  unlike: « Des deux témoins {one} et {other}, un et un seul ment. »
  some-lie: « Des deux témoins {one} et {other}, au moins un ment. »
  some-honest: « Des deux témoins {one} et {other}, au moins un est honnête. »
