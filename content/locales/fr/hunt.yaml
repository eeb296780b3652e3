# Les pages imprimées d'un jeu de piste, hormis ses épreuves.
parts: {host: Pour le meneur, stations: Étapes, teams: Carnets des équipes, party: Papeterie de fête}
station: "Étape {letter} : {place}"
cross-out: {one: Barrez 1 carte, other: "Barrez {count} cartes"}
leave-it: Laissez cette feuille ici, sans rien y écrire.
witness: Témoin {number}
team: Équipe {number}
detectives: Détectives
rules: Résolvez une étape et dites au meneur quelles cartes elle écarte. Vous gagnez un témoignage, et le chemin de l'étape suivante. Barrez ces cartes ci-dessous. Celles qui restent à la fin sont la solution !
pad: Carnet d'enquête
notes: Notes
drawing: Quand vous saurez qui c'est, dessinez le coupable ici !
accusation: L'équipe {number} accuse…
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
  title: Prêt en {minutes} minutes
  gather: Prenez des ciseaux, du ruban adhésif et, par équipe, un crayon et du brouillon. Découpez les témoignages, à la fin de vos pages. Faites une pile par équipe, dans l'ordre, et gardez-les sur vous.
  hide: Placez la feuille de chaque étape à portée de main. S'il vous manque une pièce, scotchez sa pancarte (dans la papeterie) dans un coin. Évitez les marches, le feu et l'eau.
  start: Lisez le discours, distribuez les carnets et restez à votre poste. L'équipe qui annonce les bonnes cartes reçoit son témoignage. Si une étape est occupée, on attend.
  helpers: Lisez le discours. Un adulte suit chaque équipe et lit pour elle. L'équipe qui montre les bonnes cartes reçoit son témoignage. Si une étape est occupée, on attend.
  places: Que cacher, et où
  spot: Cachette
  teams: Les équipes et leurs parcours
  model: "Comptez environ {minutes} minutes : {opening} pour l'ouverture, {walk} de marche et {task} de réflexion pour chacune des {stations} étapes, et {finale} pour le dénouement. Ces durées viennent d'un modèle et n'ont pas été essayées avec des enfants. C'est l'enquête n° {seed} : les mêmes choix et le même numéro la réimpriment. Pour en avoir une autre, changez d'enquête dans le studio, ou de numéro (seed)."
  loot: "Gardez le butin avec vous : on ne le cache qu'au dénouement. La page d'après sert à préparer les étapes marquées « debout », s'il y en a. Ne les montrez à aucun joueur."
  secret: La page qui suit le dénouement sert à préparer les étapes marquées « debout », s'il y en a. Ne montrez ces pages à aucun joueur.
  active: Debout
  at-the-foot: En bas, au sol
host:
  secret: Réservé au meneur
  opening: Le discours d'ouverture
  answers: Indices et réponses
  hints: L'équipe vous dit quelles cartes l'étape écarte. Si ce sont celles-ci, remettez-lui son prochain témoignage. Sinon, dites seulement « Pas encore », donnez l'indice et renvoyez-la.
  young-hints: L'équipe vous montre les cartes que l'étape écarte. Si ce sont celles-ci, lisez-lui son prochain témoignage et remettez-le-lui. Sinon, donnez l'indice et réessayez ensemble.
  hint: "Indice :"
  answer: "Réponse :"
  cleared: "À barrer :"
  cards: "{cards}."
  finale: Le dénouement
  accessories: Pour les étapes debout
  evidence: Les témoignages
welcome: Détectives, approchez ! J'ai une affaire pour vous.
guide:
  host: {heading: Gardez le secret, text: "Les pages du meneur viennent en premier, avec la solution et les témoignages à découper. Rangez-les avant que les joueurs ne voient la pile."}
  stations: {heading: Cachez les étapes, text: "Chaque étape tient sur une feuille, sans rien à découper. La première page du meneur dit où la mettre."}
  teams: {heading: Agrafez les carnets, text: "Chaque équipe a son dossier, puis sa propre copie de tout ce qui se fait au crayon."}
  party: {heading: Découpez la papeterie, text: "Coupez de croix en croix. Envoyez les invitations à l'avance ; scotchez une épingle derrière chaque badge."}
own-copy: Écrivez sur la copie de votre carnet, et laissez cette feuille ici.
report: Trouvé ? Dites les cartes au meneur, et gagnez le témoignage !
wait: Il faut aussi la feuille de l'étape.
motive: Une raison ? « {words} »
places: "Les lieux :"
case-number: Enquête n° {number}
token: "{letter} : laissez-moi ici !"
round: Manche {number}
say-yes: Oui
say-no: Non
go: Restez ensemble, ne courez pas et chuchotez vos réponses. Votre première étape est dans votre carnet. Prêts ? En route !
bravo: Bravo, détectives ! Venez recevoir vos diplômes.
slip:
  number: Équipe {team} · Témoignage {step} sur {steps}
  last: C'était votre dernière étape ! Quelles cartes reste-t-il ? À vous d'accuser.
speech:
  cast: Présentez un à un les suspects ci-dessous, en faisant les voix.
  mission: "{questions} Voilà ce qu'il faut découvrir. Autour de nous, il y a {count} étapes, et un témoin à chacune. Chaque épreuve écarte des cartes : elles n'y sont pour rien. Venez me dire lesquelles. Si c'est juste, je vous remets le témoignage qui explique pourquoi."
  hiding-place: Par « où », j'entends la cachette.
  pictures: Un dessin vous y montre où aller ensuite.
  riddles: Il finit par une devinette, qui mène à l'étape suivante. Le lieu d'une étape ne prouve rien.
finale:
  own-ending: Si la fin que vous avez écrite nomme une autre cachette, mettez-y la boîte, et lisez votre fin avant la fouille.
  stand-in: Vous n'avez rien de tel ? Un dessin et quelques friandises feront l'affaire.
  gather: Rassemblez tout le monde. Laissez chaque équipe accuser, puis lisez lentement.
  secrets: D'abord, certains de nos suspects ont quelque chose sur le cœur.
  secret: "{who} avoue : « {secret} »"
  reveal: Voici ce qui s'est vraiment passé.
  account:
    theft: Pendant que personne ne regardait, quelqu'un est arrivé avec {weapon}, et a emporté {thing}. La cachette était {room}. Mais on est moins discret les bras chargés, et rien n'échappe aux bons détectives.
    murder: Tout s'est passé {room}. Quelqu'un avait {weapon} à portée de main. Une minute plus tard, tout était fini, et ce quelqu'un rejoignait les autres.
    deed: Tout s'est passé {room}, pendant que personne ne regardait. Quelqu'un est arrivé avec {weapon}, une chose en a entraîné une autre, et ce quelqu'un a filé.
  no-alibi: Vous avez innocenté tous les suspects, sauf un.
  false-alibi: "{who} tente une excuse : « {alibi} » Mais personne ne peut le confirmer."
  confession: Faites lire ceci au coupable, ou imitez sa voix.
  last-secret: "Et puisque c'est l'heure des aveux : « {secret} »"
  start-here: Regardez donc {place} !
  searching: Laissez-les fouiller, en disant « tu chauffes » ou « tu refroidis ». Quand ils ont trouvé, lisez la suite.
  keep: Avant le jeu, mettez {thing} dans une boîte, et gardez-la avec vous.
  hide: Quand toutes les équipes sont revenues et préparent leur accusation, allez (ou envoyez quelqu'un) cacher la boîte {place}, au ras du sol.
  hide-at-the-foot: "Quand toutes les équipes sont revenues et préparent leur accusation, allez (ou envoyez quelqu'un) cacher la boîte par terre, au pied de cet endroit, jamais en hauteur : {place}."
  hide-safely: Tenez-la loin des outils, des plaques de cuisson et des produits chimiques.
  start-at-the-foot: "Direction : {place}. Le butin est maintenant tout en bas, par terre !"
  moved: Mais la cachette a changé depuis !
adult:
  welcome: Un instant d'attention, je vous prie. Je crains que personne ne puisse sortir.
  go: Restez groupés et gardez vos théories pour vous. Votre première piste est au dossier. L'enquête est ouverte.
  bravo: L'enquête est close. Vos citations vous attendent, et vous pouvez désormais quitter les lieux.
  pad: Pièces du dossier
  badge: Brigade criminelle
  invitation:
    text: Une affaire délicate nous occupe. Votre présence est requise, et votre discrétion va de soi.
  diploma:
    title: Certificat de mérite
    text: pour sa ténacité, sa logique et sa saine méfiance envers tout le monde dans l'affaire « {title} »

no-climbing: "Ne grimpez nulle part : gardez les pieds au sol."