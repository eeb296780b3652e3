# Les épreuves d'un jeu de piste. La consigne figure sur la feuille de l'étape ; l'indice et la réponse sont pour le meneur.
# Une réponse vide n'est pas imprimée : les cartes écartées suffisent.
titles:
  maze: Le labyrinthe
  torn: Les images déchirées
  shadows: Les ombres
  counting: Combien ?
  pairs: Tout seul
  trail: Les flèches
  cipher: Le code secret
  word-search: Les mots cachés
  witness: Qui a vu quoi ?
  sums: Les calculs
  lock: Le cadenas
  liars: Les menteurs
  search: La fouille
  relay: Le relais
  mime: Le mime
  interview: L'interrogatoire
maze:
  instruction: Dans votre carnet, tracez le chemin de la flèche au drapeau. Les impasses ne comptent pas. Seules les cartes sur lesquelles passe votre trait sont écartées.
  hint: Partez aussi du drapeau, et rejoignez-vous au milieu.
  answer: ""
maze-numbered:
  instruction: "Dans votre carnet, tracez le chemin de la flèche au drapeau. Les impasses ne comptent pas. Seuls comptent les nombres sur lesquels passe votre trait : leurs cartes sont écartées."
  hint: Partez aussi du drapeau, et rejoignez-vous au milieu.
  answer: Le chemin passe par {answers}.
torn:
  instruction:
    one: Ce morceau gris a été arraché au bas d'une image. De quelle image vient-il ? Cette carte est écartée.
    other: Ces morceaux gris ont été arrachés au bas des images. De quelle image vient chacun ? Ces cartes sont écartées.
  hint: Suivez du doigt le bord déchiré du morceau en disant « ça monte », « ça descend ». Le bord de l'image fait pareil.
  answer: ""
torn-turned:
  instruction:
    one: Ce morceau gris, arraché au bas d'une image, a pivoté d'un demi-tour, sans changer de face. De quelle image vient-il ? Cette carte est écartée.
    other: Ces morceaux gris, arrachés au bas des images, ont pivoté d'un demi-tour, sans changer de face. De quelle image vient chacun ? Ces cartes sont écartées.
  hint: Recopiez un morceau dans vos notes, puis tournez votre dessin pour avoir le bord déchiré en haut.
  answer: ""
shadows:
  instruction:
    one: Regardez cette ombre. Retrouvez les mêmes objets, dans le même ordre. Leur carte est écartée.
    other: Pour chaque ombre, retrouvez les mêmes objets, dans le même ordre. Ces cartes sont écartées.
  hint: Nommez tout haut les objets de l'ombre, de gauche à droite.
  answer: ""
counting:
  instruction:
    one: Comptez combien de fois cette image revient dans le grand cadre. La carte qui a autant de points est écartée.
    other: Comptez combien de fois chacune de ces images revient dans le grand cadre. À chaque fois, la carte qui a autant de points est écartée.
  hint: Touchez chaque image en la comptant, puis comptez les points de la même façon.
  answer: "{answers}."
pairs:
  instruction:
    one: Dans la grande image, tous les objets ont un jumeau, sauf un. Trouvez celui qui est tout seul. Sa carte est écartée.
    other: Dans la grande image, la plupart des objets ont un jumeau. Trouvez les {count} qui sont tout seuls. Leurs cartes sont écartées.
  hint: Prenez le petit dessin d'une carte et cherchez-le dans la grande image. Y est-il une fois, ou deux ?
  answer: ""
trail:
  instruction:
    one: Posez le doigt sur la main et avancez d'une case par flèche. La carte sur laquelle vous arrivez est écartée.
    other: Pour chaque rangée de flèches, repartez de la main et avancez d'une case par flèche. La carte sur laquelle vous arrivez est écartée.
  hint: Un enfant montre les flèches une à une, un autre déplace son doigt. Seule la dernière case compte.
  answer: ""
cipher:
  instruction:
    one: Remplacez chaque nombre par sa lettre. Le message nomme l'un des petits dessins, et écarte la carte qui est à côté.
    other: Remplacez chaque nombre par sa lettre. Chaque message nomme l'un des petits dessins, et écarte la carte qui est à côté.
  hint: Écrivez les lettres dans votre carnet. Le premier mot est {word}.
  answer: "{answers}."
cipher-shifted:
  instruction: Reculez chaque lettre de {shift} rangs dans l'alphabet ; avant la première vient la dernière. Chaque message nomme l'un des petits dessins, et écarte la carte qui est à côté.
  hint: "{sign} veut dire {letter}, et le premier mot est {word}."
  answer: "{answers}."
cipher-unknown:
  instruction: Toutes les lettres ont été décalées d'autant de rangs dans l'alphabet, puis groupées par cinq. Cassez le code. Chaque message nomme l'un des petits dessins, et écarte la carte qui est à côté.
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
    one: Le témoin a vu les trois objets d'une carte, et il dit vrai. Quelle carte va avec ses trois phrases ? Elle est écartée.
    other: Chaque témoin a vu les trois objets d'une carte, et il dit vrai. Pour chaque témoin, quelle carte va avec ses trois phrases ? Elle est écartée.
  hint: Prenez une phrase à la fois, et cachez les cartes qui ne vont pas avec.
  answer: ""
remarks:
  saw: J'ai vu {one}.
  missed: Je n'ai pas vu {one}.
  neither: Je n'ai vu ni {one} ni {other}.
  either: J'ai vu {one} ou {other}, mais pas les deux.
  same: J'ai vu {one} et {other}, ou aucun des deux.
sums:
  instruction:
    one: Chaque image vaut un nombre entier, toujours le même. Trouvez ces nombres, puis faites le calcul qui finit par un point d'interrogation. Son résultat écarte la carte qui porte ce nombre.
    other: Chaque image vaut un nombre entier, toujours le même. Trouvez ces nombres, puis faites les calculs qui finissent par un point d'interrogation. Chaque résultat écarte la carte qui porte ce nombre.
  hint: "{first}."
  answer: "{worths}. Cela donne {answers}."
lock:
  instruction:
    one: Déduisez la combinaison de ces essais ratés. Aucune lettre n'y figure deux fois. Sa première lettre écarte la carte qui la porte.
    other: Déduisez la combinaison de ces essais ratés. Aucune lettre n'y figure deux fois. Ses {count} premières lettres écartent les cartes qui les portent.
  hint: &lock-hint Comparez les essais qui ont des lettres en commun. La combinaison finit par {last}.
  answer: &lock-answer La combinaison est {code}, ce qui donne {answers}.
lock-whole:
  instruction: Déduisez la combinaison de ces essais ratés. Aucune lettre n'y figure deux fois. Ses lettres écartent les cartes qui les portent.
  hint: *lock-hint
  answer: *lock-answer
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
hooks:
  maze: Sa déposition fait mille détours, et elle est pleine d'impasses.
  torn: Hélas, les photos qui prouvent tout ont été déchirées.
  shadows: Hélas, on ne voyait que des ombres sur un mur.
  counting: Hélas, les pièces à conviction se sont renversées sur cette page.
  pairs: Hélas, les preuves se sont mélangées aux objets trouvés.
  trail: Sa déposition est un plan, avec des flèches pour toute explication.
  cipher: Les murs ont des oreilles, et sa déposition est codée.
  word-search: Hélas, sa déposition est tombée, et les lettres ont roulé partout.
  witness: Les souvenirs ne reviennent que par petits bouts.
  sums: Hélas, ses notes sont pleines de calculs et de gribouillis.
  lock: Hélas, sa déposition est sous cadenas, et le code est oublié.
  liars: Tout le monde s'en mêle, et certains mentent.
  search: Hélas, un courant d'air a éparpillé les preuves.
  relay: La preuve est affichée tout près, et il faut la rapporter de mémoire.
  mime: Le coupable écoute peut-être, alors tout se dira par gestes.
  interview: Encore faut-il lui poser les bonnes questions.
search:
  instruction: "{tokens} jetons de papier sont cachés ici. Pas besoin d'ouvrir quoi que ce soit ni de grimper. Trouvez-les tous, et laissez-les en place. Un jeton écarte la carte qui a le même petit dessin en dessous. Certains ne vont avec aucune carte."
  part: Découpez ces {tokens} jetons. Scotchez-les autour de l'étape, assez bas, en laissant dépasser un coin. Évitez les prises, les cordons, les meubles qui basculent et ce qui brûle, coupe ou casse.
  hint: Suivez-les en disant « chaud » ou « froid ».
  answer: ""
relay:
  instruction:
    one: Une rangée de dessins est affichée à quelques pas d'ici. Un par un, pendant que les autres attendent, allez-y à pas de fourmi, retenez un dessin et revenez le dire. La carte qui a la même rangée, dans le même ordre, est écartée.
    other: "{count} rangées de dessins, numérotées, sont affichées à quelques pas d'ici. Un par un, pendant que les autres attendent, allez-y à pas de fourmi, retenez un dessin et revenez le dire. Les cartes qui ont les mêmes rangées, dans le même ordre, sont écartées."
  part: &relay-part Découpez cette bande. Affichez-la à trois ou quatre pas de la feuille de l'étape, tournée de l'autre côté. Choisissez un sol plat et dégagé, jamais un escalier.
  hint: &relay-hint Faites une rangée à la fois, de gauche à droite.
  answer: ""
relay-glance:
  instruction:
    one: Une rangée de dessins est affichée à quelques pas d'ici. Un par un, pendant que les autres attendent, allez regarder trois secondes, puis revenez faire votre rapport. La carte qui a la même rangée, dans le même ordre, est écartée.
    other: "{count} rangées de dessins, numérotées, sont affichées à quelques pas d'ici. Un par un, pendant que les autres attendent, allez regarder trois secondes, puis revenez faire votre rapport. Les cartes qui ont les mêmes rangées, dans le même ordre, sont écartées."
  part: *relay-part
  hint: *relay-hint
  answer: ""
mime:
  instruction:
    one: Allez tous ensemble chercher le meneur. Un détective se bouche les oreilles, et le meneur souffle une action aux autres. Mimez-la sur place, sans un bruit ! Celui qui n'a rien entendu la cherche ci-dessous. Barrez la carte de cette action.
    other: Allez tous ensemble chercher le meneur. Il souffle une action à un détective, qui la mime sur place, sans un bruit ! Les autres la cherchent ci-dessous. Barrez la carte de cette action. Il y a {count} mimes, alors chacun son tour.
  part:
    one: Gardez ceci. Suivez l'équipe qui vient vous chercher, et soufflez ou montrez le mime. Laissez de la place pour les bras, loin des marches et de ce qui casse.
    other: Gardez ceci. Suivez l'équipe qui vient vous chercher, et soufflez ou montrez chaque mime à un joueur différent. Laissez de la place pour les bras, loin des marches et de ce qui casse.
  hint: Allez le mimer vous-même, aussi mal qu'il vous plaira.
  answer: ""
interview:
  instruction:
    one: Allez tous ensemble chercher l'adulte qui joue le témoin. Demandez-lui « Avez-vous vu… ? » pour les six dessins ci-dessous. Barrez la carte des trois objets qu'il a vus.
    other: Allez tous ensemble chercher l'adulte qui joue le témoin. Demandez-lui « Avez-vous vu… ? » pour les six dessins ci-dessous. Barrez la carte des trois objets qu'il a vus. Il y a {count} manches, une par carte.
  part: &interview-part
    one: "Confiez ceci à un adulte, ou jouez-le. Votre rôle : {witness}. Prenez une drôle de voix : « J'ai tout vu ! Mais je ne réponds que par oui ou par non, et seulement si l'on dit s'il vous plaît. » Suivez le tableau."
    other: "Confiez ceci à un adulte, ou jouez-le. Votre rôle : {witness}. Prenez une drôle de voix : « J'ai tout vu ! Mais je ne réponds que par oui ou par non, et seulement si l'on dit s'il vous plaît. » Suivez le tableau, manche par manche."
  hint: &interview-hint Après chaque réponse, cachez les cartes qui ne vont plus.
  answer: ""
interview-two:
  instruction:
    one: Allez tous ensemble chercher l'adulte qui joue le témoin. Demandez-lui « Avez-vous vu… ? » pour les six dessins ci-dessous. Barrez la carte des deux objets qu'il a vus.
    other: Allez tous ensemble chercher l'adulte qui joue le témoin. Demandez-lui « Avez-vous vu… ? » pour les six dessins ci-dessous. Barrez la carte des deux objets qu'il a vus. Il y a {count} manches, une par carte.
  part: *interview-part
  hint: *interview-hint
  answer: ""
interview-lying:
  instruction:
    one: Allez tous ensemble chercher le témoin, et demandez-lui « Avez-vous vu… ? » pour les six dessins ci-dessous. Il ment toujours, son oui veut dire non et son non veut dire oui. Barrez la carte des trois objets qu'il a vraiment vus.
    other: Allez tous ensemble chercher le témoin, et demandez-lui « Avez-vous vu… ? » pour les six dessins ci-dessous. Il ment toujours, son oui veut dire non et son non veut dire oui. Barrez la carte des trois objets qu'il a vraiment vus. Il y a {count} manches, une par carte.
  part:
    one: "Confiez ceci à un complice, ou jouez-le. Votre rôle : {witness}. Prenez l'air fuyant : « Je n'ai jamais menti de ma vie. Demandez toujours. » Suivez le tableau : les mensonges y sont déjà."
    other: "Confiez ceci à un complice, ou jouez-le. Votre rôle : {witness}. Prenez l'air fuyant : « Je n'ai jamais menti de ma vie. Demandez toujours. » Suivez le tableau, manche par manche : les mensonges y sont déjà."
  hint: Quand le témoin dit « non », c'est qu'il l'a vu.
  answer: ""
