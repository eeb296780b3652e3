kicker: {one: Une enquête à résoudre, other: "{count} enquêtes à résoudre"}
blurb:
  one: Une grande affaire, et personne pour avouer. Il ne vous faut qu'un crayon, une gomme et un peu de flair.
  other: "{count} affaires, et toujours les mêmes airs innocents. Il ne vous faut qu'un crayon, une gomme et un peu de flair."
set: Carnet n° {number}. Chaque numéro a ses propres énigmes.
owner: Ce carnet d'enquêtes appartient à
contents: Sommaire
big-case: La grande affaire
inspector: Le commissaire
first-letter: Nous n'en savons pas plus, et j'ai grand besoin de votre flair. La grande affaire vous attend à la fin de ce livre. D'ici là, je vous tiendrai au courant.
cards: {kicker: Extraits du dossier, title: Les présentations}
rules:
  kicker: Le manuel du détective
  title: Comment enquêter
  clues:
    heading: Lisez les indices
    text: Les indices sont vrais, et vous n'aurez jamais besoin de deviner. À chaque affaire, on repart de zéro.
  grid:
    heading: Remplissez la grille
    text: Mettez une croix quand deux images ne peuvent pas aller ensemble, et une coche quand elles vont forcément ensemble. Dans chaque bloc, il y a une seule coche par ligne et par colonne.
  traits:
    heading: Regardez sous les portraits
    text: Certains indices décrivent un suspect sans le nommer. Le signalement peut correspondre à plusieurs suspects.
  plan:
    heading: Étudiez le plan
    text: Certains indices comptent les portes qui séparent deux suspects. Prenez toujours le plus court chemin. Attention, le plan change à chaque affaire.
  last:
    heading: Accusez
    text: Le dernier indice vous met sur la piste du coupable. Votre grille vous donnera son nom.
  statements:
    heading: Méfiez-vous des déclarations
    text: Au niveau expert, il arrive que chacun fasse une déclaration. Seule celle du coupable est fausse. Supposez que l'un d'eux ment, et voyez si cela tient debout.
example:
  kicker: Un exemple résolu
  steps: Le raisonnement
  start: Notez d'abord ce que les indices disent clairement. Après chaque coche, barrez le reste de sa ligne et de sa colonne dans le bloc.
chapter: Chapitre {number}
chapters:
  "1":
    news: Premiers constats
    title: Votre premier jour
    letter: On ne confie pas la grande affaire à quelqu'un qui vient d'arriver. Par chance, de petits mystères s'empilent sur mon bureau, et l'on y croise toujours les mêmes têtes. Taillez votre crayon, et faites connaissance.
  "2":
    news: Du nouveau
    title: Sur la piste
    letter: Beau travail ! J'ai punaisé vos rapports au mur, où ils cachent une fissure. Hélas, votre réputation n'a découragé personne, et les bêtises continuent. Voici la pile de ce matin.
  "3":
    news: Dernière minute
    title: L'affaire se corse
    letter: J'ai relu onze fois le dossier de la grande affaire, dont une fois à l'envers. Nos suspects se mettent à siffloter dès que vous passez. Continuez. Quelqu'un commence à s'inquiéter.
  "4":
    news: Le dernier rapport
    title: L'étau se resserre
    letter: L'heure est venue. Réglez ce qui traîne encore sur mon bureau, et la grande affaire est à vous. J'ai prié les derniers suspects de patienter et, pour plus de sûreté, j'ai caché leurs manteaux.
cleared: Hors de cause
rumours: De simples rumeurs
theories: Vos hypothèses
log: Qui a fait le coup ?
last-case: "Nous y voilà : c'est la grande affaire. Il ne reste plus que ces suspects. Le commissaire ferme la porte, et tous les regards se tournent vers vous."
unsolved: "Reste à élucider : {title}"
see: "Coup de pouce : page {hints} · Solution : page {answer}"
stuck: Si vous bloquez
no-peeking: On ne triche pas
finale: Enfin la vérité
explaining: Le commissaire réclame le silence, et reprend les indices un à un.
the-end: Fin
whereabouts: Qui était où
secrets: Et ces rumeurs, alors ?
spare-grid: Une grille de secours
own-case:
  kicker: À vous de jouer
  title: Inventez votre affaire
  deed: Que s'est-il passé ?
  who: Qui sont les suspects ?
  clues: Quels sont les indices ?
  truth: Qui a fait le coup, et pourquoi ?
wanted: {kicker: Dessinez le portrait-robot, title: Avis de recherche, name: Nom, reward: Récompense}
certificate:
  title: Diplôme de fin limier
  to: décerné à
  for:
    one: pour avoir résolu la grande affaire, quand personne n'y arrivait.
    other: pour avoir résolu les {count} affaires de ce livre, presque sans regarder les solutions.
  date: Date
  witness: Signature d'un témoin
