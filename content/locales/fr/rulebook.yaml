# Le genre des mots du jeu ({weapon}…) est inconnu : ils suivent toujours « carte » ou « jeton ».
title: Règle du jeu
cover:
  starts: "{title}, page {page}"
  players: {one: "{range} joueur", other: "{range} joueurs"}
  minutes: "{range} minutes"
  range: "{least} à {most}"
story:
  title: L'histoire
  mission: "À vous de mener l'enquête ! Passez de pièce en pièce, posez les bonnes questions et notez tout. {questions} Trouvez avant les autres !"
  questions: Qui a fait le coup ? Avec quoi ? Et où ?
aim:
  title: But du jeu
  hidden: "{Number} cartes sont cachées dans l'enveloppe."
  tell: "Elles disent *qui* a fait le coup, *avec quoi* et *où*."
  answer: "Chacune détient une réponse. *{questions}*"
  win: "Interrogez les autres joueurs pour éliminer les fausses pistes. Le premier qui trouve les {number} cartes cachées a gagné !"
  rooms: "Dans cette règle, on appelle « pièce » tout endroit qui a sa carte {room}."
box:
  title: Matériel
  board: "*1* plateau"
  signs: {one: "*{count}* affiche et des feuilles d'équipe", other: "*{count}* affiches et des feuilles d'équipe"}
  shared_signs: "Feuilles d'équipe (affiches communes à tous les jeux)"
  cards: {one: "*{count}* carte {kind}", other: "*{count}* cartes {kind}"}
  tokens: "*{count}* jetons"
  pad: Feuilles de détective et aides de jeu
  envelope: "*1* enveloppe"
  dice: {one: "Des pions et *{count}* dé", other: "Des pions et *{count}* dés"}
  dice_alone: {one: "*{count}* dé", other: "*{count}* dés"}
  bring: "Prévoyez aussi un crayon par joueur."
  stand_ins: "Un dé ordinaire peut remplacer le dé en papier."
  buttons: "Des boutons font de très bons pions."
setup:
  title: Mise en place
  cards: {one: "{count} carte {kind}", other: "{count} cartes {kind}"}
  choose: "*Choisissez {cards}* pour la partie. Rangez les autres et rayez leurs noms sur les feuilles de détective."
  choose_tokens: Rangez aussi leurs jetons.
  pawns: "*Chacun choisit un suspect* et pose son pion sur l'une des cases de départ prévues pour votre nombre de joueurs. Tirez au sort qui prend la case ROUGE."
  suspect_pawns: "*Les jetons des suspects servent de pions.* Posez-les sur les cases de départ 1, 2, 3, etc., dans l'ordre de la feuille de détective. Le tableau indique, par leur case, lesquels sont joués : chacun en choisit un. Les autres restent sur le plateau."
  spare_suspects: Un suspect sans case de départ attend à côté du plateau.
  counters: Sur ce petit plateau, remplacez ces jetons par les petits pions plats.
  suspect_tokens: "*Posez le jeton de votre suspect* dans la pièce la plus proche de votre place, et ceux des autres suspects dans d'autres pièces. Un jeton n'est pas un pion : il n'avance pas avec le dé."
  weapons_apart: "*Répartissez les jetons {weapon} :* pas plus d'un par pièce."
  weapons_anywhere: "*Répartissez les jetons {weapon}* dans les pièces de votre choix."
  signs: "*Accrochez les affiches,* ou étalez-les sur la table. Jouez chacun pour soi ou par équipes : une équipe compte pour un joueur et note ses suggestions sur sa feuille d'équipe. Gardez les jetons à portée de main."
  shared_signs: "Les affiches servent à tous les jeux : repérez le numéro de vos cartes et de vos jetons."
  envelope: "*Préparez l'enveloppe.* Mélangez chaque sorte de cartes à part. Sans les regarder, glissez dans l'enveloppe {one_of_each}."
  one_card: une carte {kind}
  envelope_on_board: Posez l'enveloppe au centre du plateau.
  envelope_beside_board: Posez l'enveloppe à côté du plateau.
  shuffle: "*Mélangez ensemble toutes les autres cartes.*"
  face_down:
    one: "À *deux joueurs seulement,* posez {count} carte face cachée dans cette pièce : {places}."
    other: "À *deux joueurs seulement,* posez-en {count} face cachée, une dans chacune de ces pièces : {places}."
  deal_all: Distribuez tout ce qui reste, une carte à la fois et face cachée, en commençant par le premier joueur.
  uneven: "*À {players} joueurs,* certains ont une carte de plus, et un avantage. Pour une partie équitable, donnez-en plutôt autant à chacun et posez le reste face visible."
  deal_even: "Distribuez le paquet à parts égales, face cachée. S'il reste des cartes, posez-les face visible : tout le monde les coche."
  pad: "*Prenez une feuille de détective* et cochez-y vos cartes, sans les montrer : elles ne sont pas dans l'enveloppe. Attribuez une colonne à chaque joueur, puis pliez la feuille pour la cacher."
  long_pad: "La liste tient sur {sheets} feuilles : prenez-en une de chaque."
  red_first: "*Le joueur de la case ROUGE commence.* On joue ensuite dans le sens des aiguilles d'une montre."
  any_first: "*Désignez le premier joueur.* On joue ensuite dans le sens des aiguilles d'une montre."
  key:
    first: Case de départ ROUGE
    starts: Autres cases de départ
    envelope: Enveloppe
    face_down: Carte face cachée (à deux)
  table:
    players: Joueurs
    starts: Cases de départ
    hand: Cartes en main
    face_up: Face visible
turn:
  title: Votre tour en un coup d'œil
move:
  title: Avancer
  roll:
    one: "*Lancez le dé* et avancez votre pion d'autant de cases dans les couloirs. Il est interdit de passer son tour."
    other: "*Lancez {count} dés,* faites le total et avancez votre pion d'autant de cases dans les couloirs. Il est interdit de passer son tour."
  straight: "Allez tout droit ou tournez, mais *jamais en diagonale,* et jamais deux fois sur la même case dans un tour."
  blocked: "On ne peut ni traverser une case occupée, ni s'y arrêter. Dans une pièce, en revanche, il y a de la place pour tout le monde."
  doors: "On entre et on sort *par les portes.* Franchir une porte compte pour un pas. Dès que vous entrez dans une pièce, vous vous arrêtez, même s'il vous reste des pas."
  no_return: On ne peut pas sortir d'une pièce et y revenir dans le même tour.
  passage: "*Passages secrets.* Si votre pièce en a un (cherchez l'escalier), vous pouvez le prendre sans lancer de dé. Annoncez-le, puis entrez dans la pièce où il débouche : vous pouvez y faire une suggestion."
  passage_after_roll: "*Passages secrets.* Si votre pièce en a un (cherchez l'escalier), vous pouvez le prendre au lieu de marcher, même après votre lancer. Annoncez-le, puis entrez dans la pièce où il débouche : vous pouvez y faire une suggestion."
  stay: "*Rester sur place.* Vous pouvez aussi rester dans votre pièce, sans lancer de dé. Vous devez alors faire une suggestion."
  caption: "Vous faites 5. Contournez l'autre pion : au cinquième pas, vous franchissez la porte."
storeys:
  stairs: "*Escaliers.* Les escaliers relient les deux étages. Leurs cases comptent comme celles d'un couloir : un pas chacune, en montant ou en descendant, et l'on peut s'y arrêter."
  passage: "*Passages secrets.* Si votre pièce en a un (cherchez le trou de serrure), vous pouvez le prendre sans lancer de dé. Annoncez-le, puis entrez dans la pièce où il débouche : vous pouvez y faire une suggestion."
  passage_after_roll: "*Passages secrets.* Si votre pièce en a un (cherchez le trou de serrure), vous pouvez le prendre au lieu de marcher, même après votre lancer. Annoncez-le, puis entrez dans la pièce où il débouche : vous pouvez y faire une suggestion."
choose:
  title: Choisir une pièce
  text: "On joue sans dé ni pions. À votre tour, *choisissez la pièce que vous voulez,* même celle du tour précédent. Si les affiches sont sur de vraies portes, tout le monde s'y rend !"
suggest:
  title: Suggérer
  when: "On n'enquête pas dans les couloirs. *En entrant dans une pièce,* vous pouvez faire une suggestion : une hypothèse à laquelle les autres doivent répondre. Citez à voix haute {named} et *la pièce où vous êtes.*"
  when_no_board: "Faites alors une suggestion : une hypothèse à laquelle les autres doivent répondre. Citez à voix haute {named} et *la pièce choisie.*"
  one_card: une carte {kind}
  no_tokens: Les cartes {further} n'ont pas de jeton.
  peek: "*À deux joueurs :* si une carte face cachée se trouve dans la pièce, regardez-la d'abord en secret, puis reposez-la. Elle ne sert jamais à réfuter."
  any_card: Vous pouvez citer n'importe quel suspect de la partie, et même des cartes de votre main.
  show_tokens: "*Posez les deux jetons* de votre suggestion près de l'affiche de la pièce, bien en vue."
  tokens: "*Amenez dans la pièce les deux jetons* de votre suggestion. Si quelqu'un joue ce suspect, son pion vous rejoint aussi. On ne les remet pas en place ensuite."
  suspect_pawns: "*Amenez dans la pièce le pion du suspect cité,* même si personne ne le joue, ainsi que le jeton {weapon}. On ne les remet pas en place ensuite."
  once: Pour refaire une suggestion dans la même pièce, il faut en sortir, puis y revenir à un autre tour.
refute:
  title: Réfuter
  ask: "Réfuter une suggestion, c'est prouver qu'elle est fausse. *Votre voisin de gauche* répond le premier. S'il a l'une des {number} cartes, il doit *vous la montrer en secret.* S'il en a plusieurs, il n'en montre qu'une, celle qu'il veut."
  next: S'il n'en a aucune, il le dit, et c'est au joueur suivant de répondre. Dès que vous avez vu une carte, cochez-la sur votre feuille. Votre tour est fini.
  nobody: "*Personne ne peut réfuter ?* Chaque carte citée est donc dans l'enveloppe... ou dans votre main. Accusez, ou laissez jouer le suivant."
  nobody_laid: "*Personne ne peut réfuter ?* Chaque carte citée est donc dans l'enveloppe, dans votre main ou sur la table. Accusez, ou laissez jouer le suivant."
  you: Vous
  first: A
  second: B
  asks: Qui a ces cartes ?
  passes: Je n'ai rien.
  shows: Regarde !
accuse:
  title: Accuser et gagner
  anywhere: "Vous avez deviné les {number} cartes ? *Vous pouvez accuser une seule fois par partie,* à votre tour : avant d'avancer, après, ou à la suite d'une suggestion que personne n'a réfutée. Où que vous soyez, vous pouvez citer n'importe quelle pièce."
  no_board: "Vous avez deviné les {number} cartes ? *Vous pouvez accuser une seule fois par partie,* à votre tour : avant votre suggestion, ou après si personne ne l'a réfutée."
  in_room: "Vous tenez la solution ? *Vous pouvez accuser une seule fois par partie.* Il faut être dans la pièce citée et venir de suggérer ces {number} mêmes cartes, sans que personne ait pu réfuter."
  same_cards: "Vous tenez la solution ? *Vous pouvez accuser une seule fois par partie,* juste après avoir suggéré ces {number} mêmes cartes, sans que personne ait pu réfuter."
  look: Dites « J'accuse », citez les {number} cartes, puis regardez dans l'enveloppe sans rien montrer.
  right: "*Tout est juste ?* Montrez les {number} cartes : vous avez gagné !"
  wrong: "*Une erreur ?* Remettez les cartes sans rien dire. Vous avez perdu, mais vous gardez vos cartes et continuez à réfuter les suggestions des autres."
  retire: Posez votre pion dans la pièce la plus proche, pour ne bloquer aucune porte.
  stay: Votre pion reste dans la pièce.
example:
  title: Un exemple de tour
  enter: "Vous avez la carte « {place} » : direction cette pièce ! Vous faites 5, vous entrez et vous dites :"
  pick: "Vous avez la carte « {place} ». Vous choisissez donc cette pièce et vous annoncez :"
  quote: « {sentence} »
  passes: "*Le joueur A,* à votre gauche, n'a aucune des {number} cartes et le dit. Vous tracez {number} croix dans sa colonne."
  shows: "*Le joueur B* vous montre en secret la carte « {thing} ». Vous la cochez dans sa colonne : elle n'est pas dans l'enveloppe."
  learnt:
    one: "Et la carte « {who} » ? Mystère, car B ne montre qu'une carte. Citez-la de nouveau la prochaine fois !"
    other: "Et les autres cartes citées ? Mystère, car B n'en montre qu'une. Citez-les de nouveau la prochaine fois !"
  held: a la carte
  lacked: ne l'a pas
faq:
  title: Questions et réponses
  pulled:
    ask: On a amené mon pion dans une pièce. Que faire ?
    answer: C'est comme si vous veniez d'y entrer. À votre tour, vous pouvez y faire une suggestion sans bouger, ou repartir normalement.
    already: Cela ne vaut pas si vous y étiez déjà.
  pulled_peek:
    ask: On m'amène près d'une carte face cachée. Puis-je la voir ?
    answer: Oui, tout de suite.
  stuck:
    ask: Et si je ne peux pas faire tous mes pas ?
    answer: Avancez le plus loin possible. Si d'autres pions vous enferment, restez sur place.
    accuse: Vous avez toujours le droit d'accuser.
  nearest:
    ask: Deux pièces sont à égale distance. Laquelle choisir ?
    answer: Celle que vous voulez.
  own:
    ask: Mon propre suspect peut-il avoir fait le coup ?
    answer: Oui, et sans que vous le sachiez ! Accusez-le, vous gagnerez quand même.
  too_late:
    ask: On vient de me montrer une carte. Puis-je accuser ?
    answer: Pas tout de suite, car votre tour est fini.
  cheat:
    ask: Puis-je faire semblant de ne pas avoir une carte ?
    answer: Jamais. Celui qui cache une carte qu'il devait montrer est éliminé.
  out:
    ask: Après une fausse accusation, peut-on encore déplacer mon pion ?
    answer: Oui, une suggestion le fait venir comme les autres.
  last:
    ask: Et si tous les autres se sont trompés ?
    answer: Le dernier joueur continue seul. S'il se trompe aussi, personne ne gagne.
tips:
  title: Astuces de détective
  notes: "*Tendez l'oreille à chaque tour.* Un joueur ne peut pas réfuter ? Voilà {number} cartes qu'il n'a pas. Notez-le !"
  own_room: "*Enquêtez dans une pièce dont vous avez la carte.* On ne pourra vous montrer que l'une des {others} autres cartes citées."
  bluff: "*Bluffez.* Citez de temps en temps l'une de vos cartes pour lancer les autres sur une fausse piste."
  same_card: "*Dévoilez-en le moins possible.* Si vous avez le choix, montrez à un joueur une carte qu'il a déjà vue."
  patience: "*Ne tentez pas le diable.* On n'accuse qu'une fois : attendez qu'il ne reste qu'une carte de chaque sorte sur votre feuille."
  pull: "*Un adversaire touche au but ?* Citez son suspect pour attirer son pion à l'autre bout du plateau."
variants:
  title: Variantes
  dice:
    name: Pour aller plus vite
    text: "Lancez {count} dés et faites le total. Vous traînerez moins dans les couloirs."
  even_hands:
    name: Mains égales
    text: Donnez le même nombre de cartes à chacun. Celles qui restent sont posées face visible.
  face_down:
    name: À deux
    text: "Juste avant de distribuer, posez {count} cartes face cachée, une dans chacune de ces pièces : {places}. En y entrant, regardez la carte en secret, puis reposez-la. Elle ne sert jamais à réfuter."
    starts: "Partez des cases {starts}."
  uses_board:
    name: Sans plateau
    text: Rangez plateau, dé, pions et jetons. À votre tour, faites une suggestion dans la pièce de votre choix. Idéal par équipes, ou pour une fête dans de vraies pièces !
history:
  title: D'où vient ce jeu ?
  text: "En 1944, Anthony Pratt, employé dans un cabinet juridique anglais, imagine avec sa femme un jeu d'enquête. La maison Waddington's, à Leeds, accepte de l'éditer, mais on manque de tout après la guerre : il faudra attendre 1949 pour le voir en vitrine. Il se vend aujourd'hui dans plus de 40 pays, sur toutes sortes de thèmes."
summary:
  title: L'essentiel des règles
  before:
    title: Avant de commencer
  turn:
    title: À votre tour
  end:
    title: Fin de la partie
  choose: "Gardez {cards}."
  places: Posez les pions sur leurs cases de départ et les jetons dans les pièces.
  envelope: Cachez une carte de chaque sorte dans l'enveloppe.
  face_down: {one: "À deux, posez {count} carte face cachée dans sa pièce.", other: "À deux, posez {count} cartes face cachée dans les pièces prévues."}
  deal: Distribuez le reste et cochez vos cartes sur votre feuille.
  deal_even: Distribuez à parts égales, le reste face visible. Cochez ce que vous voyez.
  first: Le joueur de la case ROUGE commence, puis son voisin de gauche.
  move: Pas de diagonale, et on ne saute pas les pions. On s'arrête en entrant dans une pièce.
  pull_tokens: Faites venir les deux jetons et le pion du suspect.
  pull_pawn: Faites venir le pion du suspect et le jeton {weapon}.
  refute: Cochez-la sur votre feuille.
  right: "*Accusation juste :* montrez les {number} cartes, vous avez gagné !"
  wrong: "*Accusation fausse :* vous avez perdu, mais vous réfutez encore."
