parts:
  teacher: Fiche pédagogique
  vocabulary: Vocabulaire
  rules: Règles de chaque table
say:
  suggest: Suggérer
  refute: {title: Réfuter, sentence: "Non, j'ai cette carte. Regarde !"}
  pass: {title: Passer, sentence: "Non, je n'ai pas ces cartes."}
  accuse: {title: Accuser, sentence: "J'ai la solution !"}
pad:
  name: "Prénom :"
  table: "Table :"
vocabulary:
  sentences: Pour jouer
rules:
  title: Comment jouer
  before: Avant de commencer
  turn: À ton tour
  hide: Mélangez chaque sorte de cartes, face cachée. Glissez une carte de chaque sorte sous cette feuille, sans regarder !
  deal: Mélangez les autres cartes et distribuez-les. Chacun coche ses cartes sur sa feuille.
  hands: "À {players} joueurs : {count} par personne."
  face_up: S'il en reste, posez-les face visible. Tout le monde les coche.
  first: Tirez au sort qui commence.
  first_red: Le joueur de la case ROUGE commence.
  there_and_back: Jouez dans le sens horaire. Le dernier joue deux fois, et le tour repart en sens inverse. Puis le premier joue deux fois, et ainsi de suite.
  suggest: Choisis une carte dans chaque liste de ta feuille, et dis la phrase.
  refute: Le joueur à ta gauche répond. S'il a une de ces cartes, il te la montre en secret. Coche-la. Ton tour est fini.
  pass: S'il n'en a aucune, il le dit, et le joueur suivant répond.
  accuse: Tu as trouvé ? Une fois par partie, à ton tour, dis la solution et regarde en secret les cartes cachées.
  accuse_after: Personne n'a réfuté ? Une fois par partie, redis les mêmes cartes et regarde en secret les cartes cachées.
  end: C'est juste ? Montre les cartes, tu as gagné ! C'est faux ? Repose-les. Tu ne joues plus, mais tu réponds toujours.
teacher:
  aim: Les élèves trouvent les cartes cachées en s'interrogeant. Chaque tour est une phrase complète dite à voix haute, chaque réponse en est une autre. Ils répètent ainsi la même structure avec de nouveaux mots, jusqu'à ce qu'elle vienne toute seule.
  facts:
    pupils: Élèves
    tables: Tables
    cards: Cartes par jeu
    minutes: Minutes par partie
  seating:
    title: Les tables
    group: {one: "{count} table de {players}", other: "{count} tables de {players}"}
    text: "Formez {groups}. Donnez à chaque table les cartes qui portent son numéro et une demi-feuille de règles, et à chaque élève une feuille de détective et un crayon."
    alone: Donnez à la table ses cartes et sa demi-feuille de règles, et à chaque élève une feuille de détective et un crayon.
    absent: En cas d'absence ou d'arrivée, deux élèves peuvent partager la même main.
  lesson:
    title: La séance
    minutes: "{minutes} min"
    words: {title: Découvrir les mots, text: "Projetez ou photocopiez la fiche de vocabulaire. Dites chaque expression et faites-la répéter, puis montrez une image et faites-la nommer."}
    model: {title: Montrer un tour, text: "Lisez l'histoire. Jouez un tour avec deux élèves devant la classe : suggérer, passer, réfuter."}
    play: {title: Jouer, text: "Circulez et écoutez. Seule une phrase complète obtient une réponse. Une table qui finit tôt redistribue, et change de premier joueur."}
    close: {title: Mettre en commun, text: "Chaque table annonce sa solution à la classe. Chacun l'écrit en une phrase."}
  story: L'histoire à lire à voix haute
  levels:
    title: Plus facile, plus difficile
    easier: "Plus facile : deux élèves partagent une main et disent la phrase ensemble."
    harder: "Plus difficile : les élèves cachent les phrases, ou décrivent une carte sans la nommer."
  timing: La durée est la médiane de nombreuses parties jouées par l'ordinateur. Des débutants peuvent mettre plus de temps ; si l'heure tourne, tout le monde accuse en même temps.
guide:
  teacher: {heading: Lisez votre fiche, text: "Elle donne les tables, le plan de la séance et l'histoire. Projetez ou photocopiez le vocabulaire."}
  rules: {heading: Coupez les règles, text: Coupez sur les pointillés. Chaque table reçoit une demi-feuille.}
