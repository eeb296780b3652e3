# Les pages imprimées d'un jeu de piste, hormis ses épreuves.
parts: {host: Pour le meneur, stations: Étapes, teams: Carnets des équipes, party: Pour la fête}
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
accusation: Nous accusons…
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
  hide: Choisissez une pièce ou un coin sûr pour chaque lieu, et affichez sa pancarte (dans party.pdf, ou faite à la main). Posez la feuille de l'étape tout près, assez bas, jamais dans un meuble.
  start: Lisez le discours, distribuez les carnets et restez à votre poste, sauf si l'on vient vous chercher. Les bonnes cartes valent un témoignage. Si une étape est occupée, on attend.
  helpers: Lisez le discours et distribuez les carnets. Il faut un adulte par équipe, qui la suit et lit pour elle. Les bonnes cartes valent un témoignage. Si une étape est occupée, on attend.
  places: Que cacher, et où
  spot: Cachette
  teams: Les équipes et leurs parcours
  model: "Comptez environ {minutes} minutes : {opening} pour l'ouverture, {walk} de marche et {task} de réflexion pour chacune des {stations} étapes, et {finale} pour le dénouement. Ces durées viennent d'un modèle et n'ont pas été essayées avec des enfants. C'est l'enquête n° {seed} : les mêmes choix et le même numéro la réimpriment. Pour en avoir une autre, changez d'enquête dans le studio, ou demandez un autre numéro."
  loot: Mettez le butin dans une boîte, et gardez-la jusqu'au dénouement. Préparez les étapes d'action, s'il y en a, avec la page qui suit le dénouement. Ne montrez vos pages à aucun joueur.
  secret: Préparez les étapes d'action, s'il y en a, avec la page qui suit le dénouement. Ne montrez vos pages à aucun joueur.
  active: Étape d'action
  in-front: Devant, au sol
  at-sign: À l'intérieur, sous sa pancarte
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
  accessories: Pour les étapes d'action
  evidence: Les témoignages
welcome: Détectives, approchez ! J'ai une affaire pour vous.
guide:
  host: {heading: Gardez le secret, text: "Les pages du meneur viennent en premier, avec la solution et les témoignages à découper. Rangez-les avant que les joueurs ne voient la pile."}
  stations: {heading: Cachez les étapes, text: "Chaque étape tient sur une feuille, sans rien à découper. La première page du meneur dit où la mettre."}
  teams: {heading: Agrafez les carnets, text: "Chaque équipe a son dossier, puis sa propre copie de tout ce qui se fait au crayon."}
  party: {heading: Découpez le reste, text: "Coupez de croix en croix. Envoyez les invitations à l'avance ; fixez les badges avec une boucle de ruban adhésif."}
own-copy: Écrivez sur la copie de votre carnet, et laissez cette feuille ici.
report: Trouvé ? Dites les cartes au meneur, et gagnez le témoignage !
wait: Il faut aussi la feuille de l'étape.
motive: Son mobile ? « {words} »
places: "Les lieux :"
case-number: Enquête n° {number}
token: "{letter} : laissez-moi ici !"
round: Manche {number}
say-yes: Oui
say-no: Non
go: Chuchotez vos réponses ! Votre première étape est dans votre carnet. Prêts ? En route !
bravo: Bravo, détectives ! Venez recevoir vos diplômes.
slip:
  verdicts:
    suspect: {one: "Ce n'est pas le coupable, et voici pourquoi :", other: "Ils n'ont rien fait, et voici pourquoi :"}
    weapon: "Le coupable ne s'en est pas servi :"
    room: "Le coupable n'y est pas allé :"
    further: {one: "Fausse piste :", other: "Fausses pistes :"}
  number: Équipe {team} · Témoignage {step} sur {steps}
  last: C'était votre dernière étape ! Quelles cartes reste-t-il ? À vous d'accuser.
speech:
  cast: Présentez un à un les suspects ci-dessous, en faisant les voix.
  mission: "{questions} Voilà ce qu'il faut découvrir. Autour de nous, il y a {count} étapes, et un témoin à chacune. Chaque épreuve écarte des cartes : elles n'y sont pour rien. Venez me dire lesquelles. Si c'est juste, je vous remets le témoignage qui explique pourquoi."
  hiding-place: Par « où », j'entends la cachette.
  pictures: Une image vous y montre où aller ensuite.
  riddles: Il finit par une devinette, qui mène à l'étape suivante. Le lieu d'une étape ne prouve rien.
  signs: "Aujourd'hui, chaque lieu a sa pancarte : c'est là qu'on va."
finale:
  own-ending: Si la fin que vous avez écrite nomme une autre cachette, mettez-y la boîte, et lisez votre fin avant la fouille.
  stand-in: Un dessin suffit, avec des friandises que tous les invités peuvent manger.
  gather: Rassemblez tout le monde. Laissez chaque équipe accuser, puis lisez lentement.
  secrets: D'abord, certains de nos suspects ont quelque chose sur le cœur.
  secret: "{who} avoue : « {secret} »"
  reveal: Voici ce que nous apprend l'enquête.
  account:
    theft: Le coupable a utilisé {weapon}, et sa cachette était {room}.
    murder: Le meurtre a été commis {room}, avec {weapon}.
    deed: Tout s'est passé {room}, et le coupable a utilisé {weapon}.
  traces: Et en voici la preuve !
  no-alibi: Vous avez innocenté tous les suspects, sauf un.
  motive: Vous vous rappelez son mobile ? « {motive} »
  false-alibi: "{who} tente une excuse : « {alibi} » Mais personne ne peut le confirmer."
  confession: Lisez ceci en prenant la voix du personnage.
  last-secret: "Et puisque c'est l'heure des aveux : « {secret} »"
  start-here: Cherchez près de la pancarte « {place} » !
  searching: Au besoin, dites « tu chauffes » ou « tu refroidis ». Quand ils ont trouvé, lisez la suite. Si cela se mange, attention aux allergies, et ôtez toute fève.
  keep: Avant le jeu, mettez {thing} dans une boîte, et gardez-la avec vous.
  hide: Quand toutes les équipes sont revenues et préparent leur accusation, allez (ou envoyez un adulte) cacher la boîte au sol, près de la pancarte « {place} ».
  hide-in-front: Quand toutes les équipes sont revenues et préparent leur accusation, allez cacher la boîte au sol, près de la pancarte « {place} ». Nul ne doit entrer, monter ni descendre.
  hide-safely: Pas de placard, ni de chaleur, d'outils ou de produits chimiques à côté. Accompagnez la fouille.
  start-in-front: "Cherchez près de la pancarte « {place} », sans entrer, monter ni descendre !"
  moved: Mais la cachette a changé depuis !
  hide-at-sign: Quand toutes les équipes sont revenues et préparent leur accusation, allez cacher la boîte à l'intérieur, par terre, près de la pancarte « {place} ».
  start-at-sign: Restez à l'intérieur, et cherchez près de la pancarte « {place} » !
adult:
  safety:
    rules: "Rien n'est caché en hauteur ni dans un meuble : inutile de grimper ou de fouiller."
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
safety:
  title: La sécurité d'abord
  host: "Faites le parcours avant les joueurs, et lisez-leur les règles du discours. Partout : dégagez le sol, fermez les fenêtres, rangez ce qui brûle, coupe ou empoisonne."
  rules: "D'abord, les règles. On marche, on reste avec son équipe, et on ne sort qu'avec un adulte. On ne grimpe pas, c'est inutile. On n'ouvre rien, et on ne touche qu'à nos papiers."
  in-front: Cherchez devant, sans entrer, monter ni descendre.
  stay-down: Restez ici, sans monter ni descendre.
  hands-off: Ici, ne touchez qu'à nos papiers.
  search: Marchez, ne grimpez pas et n'ouvrez rien.
  at-sign: "N'y allez pas pour de vrai : cherchez sa pancarte à l'intérieur."
