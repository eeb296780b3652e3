# Les pages imprimées d'un jeu de piste, hormis ses épreuves.
parts: {host: Pour le meneur, stations: Étapes, teams: Carnets des équipes, party: Papeterie de fête}
station: "Étape {letter} : {place}"
cross-out: {one: Barrez 1 carte, other: "Barrez {count} cartes"}
leave-it: N'écrivez pas sur cette feuille, et laissez-la ici pour l'équipe suivante.
witness: Témoin {number}
team: Équipe {number}
detectives: Détectives
rules: Suivez votre parcours dans l'ordre. À chaque étape, trouvez la feuille qui porte le même signe, résolvez l'épreuve et barrez dans votre carnet les cartes qu'elle écarte. À la fin, il reste une carte de chaque sorte. C'est la solution !
route: Votre parcours
pad: Carnet d'enquête
notes: Notes
accusation: L'équipe {number} accuse…
ring: Entourez une image par rangée, puis rendez ce bulletin.
fill-in: Écrivez les cartes qui restent, puis rendez ce bulletin.
badge: Détective
invitation:
  text: Un mystère attend d'être résolu, et nous avons besoin de toi ! Viens rejoindre nos détectives.
  when: Quand
  where: Où
  reply: Réponse à
diploma:
  title: Diplôme de détective
  awarded: décerné à
  text: pour son flair, sa logique et son esprit d'équipe dans l'affaire « {title} »
  date: Date
  signed: Le commissaire
set-up:
  title: Prêt en 15 minutes
  gather: Prévoyez du ruban adhésif, et un crayon et du brouillon par équipe. Agrafez les deux pages de chaque équipe. Gardez pour vous les pages suivantes.
  hide: Placez la feuille de chaque étape à son endroit, à demi cachée mais à portée de main. Elle sert à toutes les équipes. S'il vous manque une pièce, scotchez sa pancarte (dans la papeterie) dans un coin.
  start: Lisez le discours, distribuez les carnets et faites partir toutes les équipes ensemble. Si une étape est occupée, on attend à la porte.
  helpers: Lisez le discours et faites partir toutes les équipes, chacune avec un adulte qui montre quoi faire. Si une étape est occupée, on attend à la porte.
  places: Que cacher, et où
  spot: Cachette
  teams: Les équipes et leurs parcours
  model: "Comptez environ {minutes} minutes : {opening} pour l'ouverture, {walk} pour atteindre et {task} pour résoudre chacune des {stations} étapes, et {finale} pour le dénouement. Ces durées viennent d'un modèle et n'ont pas été essayées avec des enfants. C'est l'enquête n° {seed} : pour la réimprimer, gardez les mêmes choix et le même numéro (seed)."
host:
  secret: Réservé au meneur
  opening: Le discours d'ouverture
  welcome: Détectives, approchez ! J'ai une affaire pour vous.
  story: Il s'est passé ici quelque chose de très étrange. Personne n'a rien vu, paraît-il, mais l'un de nos suspects en sait plus qu'il ne le dit.
  mission: "Voici ce qu'il faut découvrir. {questions} Autour de nous sont cachées {count} étapes. À chacune vous attend une épreuve, dont la réponse écarte des cartes : barrez-les dans votre carnet. Les cartes qui restent tout à la fin sont la solution. L'endroit où se cache une étape ne prouve rien."
  go: Chaque équipe a son parcours et doit passer par toutes les étapes. Restez ensemble, chuchotez vos réponses et laissez chaque feuille comme vous l'avez trouvée. Quand vous avez fini, apportez-moi votre accusation. Prêts ? En route !
  answers: Indices et réponses
  hints: Donnez l'indice à une équipe qui bloque depuis deux minutes. S'il lui reste trop de cartes à la fin, ou trop peu, comparez son carnet à cette liste et renvoyez-la à l'étape en cause.
  young-hints: Donnez l'indice dès qu'une équipe bloque. S'il lui reste trop de cartes à la fin, ou trop peu, comparez son carnet à cette liste et retournez ensemble à l'étape en cause.
  hint: "Indice :"
  answer: "Réponse :"
  cleared: "À barrer :"
  cards: "{cards}."
  finale: Le dénouement
  gather: Ramassez les accusations et rassemblez tout le monde. Lisez-les une à une, puis dévoilez lentement la solution, en finissant par le coupable.
  reveal: Détectives, vous avez suivi toutes les pistes, et la vérité éclate enfin…
  bravo: Le coupable a tout avoué. L'affaire est classée, bravo à tous ! Venez recevoir vos diplômes.
guide:
  host: {heading: Gardez le secret, text: "Les pages du meneur viennent en premier et contiennent la solution. Rangez-les avant que les joueurs ne voient la pile."}
  stations: {heading: Cachez les étapes, text: "Chaque étape tient sur une feuille, sans rien à découper. La première page du meneur dit où la mettre."}
  teams: {heading: Agrafez les carnets, text: "Chaque équipe a deux pages : son parcours avec le bulletin d'accusation, puis son carnet d'enquête."}
  party: {heading: Découpez la papeterie, text: "Coupez de croix en croix. Envoyez les invitations à l'avance ; scotchez une épingle derrière chaque badge."}
