# Les pages d'un dîner-enquête. On vouvoie le lecteur, et rien ne s'accorde avec un personnage.
parts: {host: Pour qui reçoit, guests: Livrets, evidence: Indices, solution: La solution, party: Papeterie de fête}
clock:
  morning: "{hour} h {minute}"
  later: "{hour} h {minute}"
times-of-day:
  night: "\\b(?:(?:mi)?nuit|hier soir)\\b"
  morning: "\\b(?:matin|petit.déjeuner|aube)\\b"
inner-quotes: ["“", "”"]
elided: '(?<=\b[Qq]u)e (?=\s?[AEIOUÂÉÈÊÎÔaeiouâéèêîô])'
hours-on-clock: "24"
case: Affaire nº {number}
round: Acte {number}
rounds: [Les alibis, Les secrets, Le dernier mot]
detective: "Détective {name}"
played-by: "Dans le rôle : {guest}"
question:
  title: 'qui (?!est-ce|sont )([^?!:]+?)\s?[?!]*'
  titled: "Qui {deed} ?"
  theft: "Qui a pris {thing} ?"
  murder: "Qui a tué {victim} ?"
  deed: "{title} · Qui a fait le coup ?"
answer:
  titled: "Eh oui, c'est {who} qui {deed} !"
  plain: "Eh oui, c'est {who} qui a fait le coup !"
  owner: "Eh oui, c'est {who}, la victime en personne !"
rules:
  alone: "Tout s'est passé {scene}, entre {start} et {end}. De tous les suspects, seul le coupable s'y trouvait."
  still: "Pendant ce quart d'heure, aucun suspect n'a changé d'endroit ; avant et après, chacun allait et venait. Tous les lieux donnent sur {middle} : de chacun, on peut entendre un bruit ou entrevoir une silhouette dans tous les autres. Jamais un visage."
  lies: "Un seul suspect a fait le coup. Il ment sur l'endroit où il était. Il peut mentir une seconde fois : sur l'heure d'un incident, pour se donner un alibi. Tout autre témoignage est vrai, même le sien. Les indices aussi."
  double: "{double} traînait aussi par là, et n'a rien fait. Mais attention : un témoin a pu voir ou entendre {double}, et non l'un de vous."
  vouch: "Personne ne peut donc s'innocenter soi-même : nier ou plaisanter ne prouve rien. On vous a vu quand une vache a meuglé ? C'est à un autre, ou à un indice, de dire à quelle heure. Et retenez les mobiles : l'un d'eux est le début des aveux de ce soir."
booklet:
  how: Votre personnage
  costume: Costume
  as-pictured: "Ce que vous trouverez de plus proche de votre portrait."
  rules: Tournez une page par acte, au signal. Lisez tout ce qui est entre guillemets, ou jouez-le à votre façon en gardant ce qui est en gras. Brodez tant que vous voulez, mais n'inventez ni lieu, ni heure, ni indice.
  tell: À votre tour, racontez
  plead: À votre tour, plaidez
  ask: "Interrogez : {name}"
  admit: Quand {who} vous interroge, avouez
  score: "Réglez un compte : {name}"
  then-ask: "Attendez la réplique. Puis demandez :"
  reply: "Quand {who} se plaint, répliquez"
  then-admit: "Attendez la question. Puis avouez :"
  aim: Votre mission secrète
  job: Votre travail
  held: "Plus tard, si l'on insiste, lâchez"
  stunt: "Votre épreuve d'innocence, au signal"
  finding: "Quand on demande vos conclusions, annoncez"
  retort: Si l'on vous accuse
  check: Avant d'accuser
  checks: Pour chaque suspect qui reste, demandez-vous ce qu'on a remarqué, à quelle heure, et qui l'affirme.
  stop: Attendez le signal pour tourner la page.
  last: Coupable ou non, niez jusqu'à la lecture de la solution.
  draw: Est-ce vous ?
  drawn: "À l'annonce du numéro du coupable, soulevez ce coin. Si c'est le vôtre, c'est vous : votre alibi est faux, et peut-être une heure que vous donnez. Dites tout comme c'est écrit. Sinon, votre témoignage est vrai. Vous lisez pour un absent ? Ne regardez pas."
  fold: à replier
  cut: couper ici
exhibits:
  sealed: Indices de l'acte {number}
  fold: "Cachez la suite sous un brouillon. Rabattez le bas sur cette ligne, et scotchez."
  label: Indice {letter}
  plan: {title: Plan des lieux, here: "C'est arrivé ici : {name}"}
  report:
    leads:
      crowd: "Première piste : quelque part, on a servi à boire, et compté les tasses. Le ticket arrive à l'acte 2. Notez qui dit avoir été où."
      empty: "Première piste : quelqu'un faisait le guet, et nous a écrit. Son billet arrive à l'acte 2. Notez qui dit avoir été où."
      keys: "Première piste : le passage vers les lieux était verrouillé. On avait prêté à chaque suspect une clé numérotée, et seules quelques-unes l'ouvrent. À l'acte 2, notez qui avait laquelle."
      objects: "Première piste : le coupable avait apporté un objet, qui a laissé des traces. Chaque suspect en avait un. À l'acte 2, notez qui avait quoi."
    number: Le numéro du coupable
    digits: [zéro, un, deux, trois, quatre, cinq, six, sept, huit, neuf]
    stamp: Confidentiel
  crowd:
    extras: [Petits gâteaux, Pourboire]
    text: De {start} à {end}, il y avait exactement {count} suspects {room}. Une tasse chacun.
    foot: "Dans cette vapeur, on ne voyait que des mains. J'ai recompté."
  empty:
    text: "De la part d'un ami qui a des jumelles. On vous ment ! De {start} à {end}, j'ai surveillé ces lieux : {names}. Dans l'un d'eux, au moins, pas l'ombre d'un suspect !"
    foot: Je peux même vous dire lequel. C'était
  keys:
    title: Facture du serrurier
    item: Clé nº {number}
    choice: "la {number}"
    text: "Examen de la serrure, sur le seul passage qui mène aux lieux. Le coupable l'a ouverte. Il avait donc l'une de ces clés : {choices}."
    foot: Chaque clé est unique. Ni double, ni remboursement.
  objects:
    title: Rapport du laboratoire
    text: Les traces sont formelles. Le coupable est venu avec {choices}.
    foot: Excusez la confiture sur ce rapport. Je déjeune au bureau.
  log:
    departure: "{double} part pour de bon, hors de vue et de portée de voix."
    foot: Je n'ai pas tout noté. Mais rien ne s'est produit deux fois, et ma pendule est à l'heure.
  letter: "Un alibi sonne creux. Qui a-t-on vraiment vu ou entendu ? Quand ? Et qui le dit ?"
cuttings:
  - headline: Les suspects passent à table
    text: Hélas, c'était pour dîner. "L'un d'eux me ment, a déclaré {sleuth}, et un autre a pris mon pain."
  - headline: Tous innocents, selon eux
    text: Notre reporter a demandé qui avait fait le coup. On lui a passé le sel. "L'arrestation approche, promet {sleuth}. Le dessert aussi."
  - headline: Avez-vous vu ces visages ?
    text: Si oui, c'est sans doute votre voisin de table. "Ne les approchez pas, prévient {sleuth}, sauf s'ils ont le gratin."
  - headline: Un indice trouvé, puis reperdu
    text: L'indice a été vu pour la dernière fois sous une serviette. "Nous n'écartons aucune piste, assure {sleuth}, ni aucun fromage."
host:
  title: Avant la soirée
  lead: "Un jeu pour {seats}, sans quitter la table, en {minutes} minutes environ. Vous pouvez être des {seats} : ne lisez d'avance que cette page, le déroulé et les invitations. Prévoyez une demi-heure, ciseaux, agrafeuse, ruban adhésif, brouillon et crayons."
  steps:
    - {heading: "Imprimez.", text: "Imprimez kit.pdf une fois, en recto seul, sur papier ordinaire, en couleur ou non, à 100 %. Pour un autre format, refaites-le dans le studio, ou avec --paper=a4 ou --paper=letter. Gardez les feuilles dans l'ordre. Invitations, marque-places, notes et prix sont à la fin : coupez de croix en croix."}
    - {heading: "Invitez, une semaine avant.", text: "{casting} Remplissez et envoyez les invitations, en photo au besoin. Le costume est facultatif. Prévoyez trois plats qui savent attendre, ou trois tournées d'amuse-bouches."}
    - {heading: "Montez les livrets sans les lire.", text: "Chacun a deux feuilles, le portrait sur la première. Coupez-les sur les pointillés, posez les deux moitiés du haut sur celles du bas, agrafez à gauche. Sous la couverture, en bas à droite, repliez le coin marqué sur son numéro, sans le lire. Tous se ressemblent : l'entrevoir ne gâche rien."}
    - {heading: "Scellez les trois feuilles d'indices et la solution.", text: "Leur texte est à l'envers. Couvrez-le d'un brouillon, qui restera dedans, rabattez le bas sur les pointillés, et scotchez."}
    - {heading: "Mettez la table.", text: "Placez chacun à votre guise, avec marque-place plié, livret fermé, notes et crayon. {setting} Gardez les feuilles scellées et les prix, et suivez le déroulé : il dit quand servir, quoi ouvrir et quoi lire."}
  cast: La distribution
  unnamed: "Distribuez les rôles, et notez-les ci-dessous."
  named: "Les rôles sont ci-dessous. Si votre nom n'y est pas, lisez le déroulé et jouez les détectives."
  questions:
    - {heading: "Qui est coupable ?", text: "Nul ne le sait avant l'acte 1, où on lit un numéro. Les mensonges sont déjà dans le livret. Si c'est vous, continuez d'animer."}
    - {heading: "Donner un rôle à quelqu'un d'autre ?", text: "Oui, quels que soient l'âge et le sexe : les indices ne nomment que les rôles. Corrigez le nom du convive sur la couverture, l'invitation et le marque-place."}
    - {heading: "Un suspect se décommande ?", text: "Ne réimprimez rien. Un autre convive lit aussi ce livret, sans en soulever le coin. Cela marche pour plusieurs, et pour le coupable."}
    - {heading: "Un convive de plus ?", text: "Envoyez une des invitations de détective en réserve. Papier et crayon suffisent : il interroge, accuse, et n'est jamais coupable."}
    - {heading: "Un détective se décommande ?", text: "Jouez sans le remplacer. Aucun indice n'est perdu."}
    - {heading: "Des enfants, des timides ?", text: "Il suffit de lire. Avant dix ans, on joue avec un adulte."}
    - {heading: "On sèche, il est tard ?", text: "Le déroulé finit par des coups de pouce. Écourtez les discussions, jamais les répliques."}
    - {heading: "Qui gagne ?", text: "Quiconque trouve le coupable. Les prix imprimés suffisent."}
    - {heading: "Rejouer, ou j'ai vu la solution ?", text: "Ces pages viennent du logiciel kitgen. Ouvrez-le, allez à l'étape Dîner et cliquez sur \"Une autre affaire\" ; ou retapez votre commande kitgen dinner, avec --seed={next}. Réimprimez tout. Chacun garde son rôle. Les idées de costume changent, mais les invitations envoyées restent bonnes."}
script:
  title: Le déroulé
  lead: Lisez à voix haute ce qui est entre guillemets. Le temps est compté à partir du moment où l'on s'assoit.
  at: "{hours} h {minutes}"
  welcome: Accueil
  greeting: Bonsoir, et bienvenue. Regardez bien vos voisins de table. Au dessert, vous ne les verrez plus du même œil.
  findings: "Demandez leurs conclusions aux détectives. S'il en manque un, passez."
  question: "Une seule question nous réunit. {question}"
  rules: "{sleuth} a établi les faits suivants."
  begin: "Le coupable lui-même l'ignore encore ! Votre livret cache un numéro sous un coin replié. Je lirai bientôt celui du coupable : si c'est le vôtre, c'est vous. Lisez la couverture, et entrez dans votre personnage. Prenez des notes, et faites relire ce que vous voulez."
  courses: [avant l'entrée, avant le plat, avant le dessert]
  openings:
    - Ici, tout le monde a un alibi et tout le monde a un mobile. C'est ce que j'appelle du savoir-vivre. Ouvrez vos livrets à l'acte un.
    - J'espère que c'était bon. Quelqu'un ici a mangé avec un poids sur la conscience. Voyons un peu ce que vous nous cachez. Passez à l'acte deux.
    - L'étau se resserre, et les sourires se crispent. Mais certains en savent plus qu'ils n'en ont dit. Passez à l'acte trois.
  draw: "Ouvrez les indices de l'acte 1. Sautez les règles, et lisez la première piste. Lisez deux fois le numéro du coupable, paire par paire, pendant que chaque suspect soulève son coin en cachette. Laissez passer un ange, puis faites circuler."
  tell: Faites un tour de table. Chacun lit ce qui figure sous "À votre tour".
  ask: "Les questions des livrets : {who} commence. Qui répond interroge ensuite, jusqu'à ce que tous aient répondu. Puis c'est aux détectives, s'il y en a."
  evidence: Ouvrez les indices de l'acte {number}, lisez-les et faites circuler.
  stunts: "Annoncez l'épreuve d'innocence. Chacun à son tour exécute celle de son livret, et la table note sur dix. Cela ne prouve rien."
  twists:
    - >-
      Voilà pour les alibis. Ils sont tous excellents, et l'un d'eux est un roman. {question} Si deux d'entre vous se portent garants l'un de l'autre, rayez-les. Puis cuisinez les autres : chacun cache quelque chose. Sans oublier vos missions secrètes.
    - Voilà qui change tout ! Rapprochez cela de vos déclarations, et seuls quelques-uns d'entre vous ont pu faire le coup. Dressez cette liste avant la fin du plat, et voyez ce qu'on a dit de chacun. {question}
    - Vous avez tout en main. Parmi ceux qui restaient, tous sauf un sont innocentés par les autres. Prenez-les un par un. {question}
  serve: Servez. Discussion libre pendant environ {minutes} minutes.
  finale: Les accusations
  accuse: "Une dernière fois : {question} Écrivez un nom sur votre bulletin, et pourquoi. Le coupable a intérêt à accuser quelqu'un d'autre. À trois, tout le monde montre du doigt !"
  reveal: Chacun lit son bulletin. Ouvrez alors la solution, et lisez-la lentement. Le prix du plus fin limier va à la meilleure bonne réponse. Demandez qui a réussi ses missions, et votez pour les autres prix.
  stuck: "Si la table sèche, un coup de pouce à la fois. Ils dévoilent la méthode"
  hints:
    - Partez de l'indice C. Comparez-le aux déclarations de chacun, il ne reste que quelques noms. Oubliez tous les autres.
    - Chacun de ceux-là a une manie ou un objet que quelqu'un a remarqué. Faites relire ces répliques.
    - "Un alibi tient si l'heure tombe entre {start} et {end}, si ce ne pouvait alors être personne d'autre, et si rien ne repose sur la parole du suspect lui-même."
solution:
  sealed: À n'ouvrir qu'après les accusations.
  checks: "Pour qui veut vérifier"
  confession: À lire par le coupable, ou à défaut par vous
  crowd: "{people} disaient se trouver {room}. Or le ticket n'y compte que {count} suspects. Le mensonge est dans ce groupe, et tous les autres sont innocents."
  empty: "{people} disaient se trouver dans les lieux du billet déchiré. Or, dans l'un de ces lieux, il n'y avait aucun suspect. Le mensonge est dans ce groupe, et tous les autres sont innocents."
  keys: Le coupable avait l'une des clés de la facture. {people} les avaient et ne les ont pas prêtées, donc tous les autres sont innocents.
  objects: Le coupable avait l'un des objets cités par le laboratoire. {people} les avaient et ne les ont pas prêtés, donc tous les autres sont innocents.
  footnote: "Pourquoi croire un témoin lui-même suspect ? Innocent, il dit vrai. Et s'il est coupable, l'autre est innocent de toute façon."
  noticed:
    sound: "{witness} a entendu {thing} {room}, {when}."
    carried: "{witness} a vu quelqu'un {room} avec {thing}, {when}."
  known:
    sound: "{teller} nous l'a dit : {who} fait ce bruit, et personne d'autre."
    carried: "{teller} nous l'a dit : c'était forcément {who}."
  shared:
    sound: "{teller} nous l'a dit : {who} fait ce bruit, mais {double} aussi."
    carried: "{teller} nous l'a dit : c'était {who}, ou bien {double}."
  timed: "{timekeeper} affirme qu'il était {time}."
  logged: D'après l'indice E, il était {time}.
  gone: "Mais {double} avait quitté les lieux à {departure}."
  holds: Donc {who} est hors de cause.
  acquittals:
    - "{who} ? Non. À {time}, {witness} a remarqué quelqu'un {room}, et ce ne pouvait être que {who}. On respire."
    - "{who}, alors ? C'est tentant. Mais {who} était bien {room} à {time} : {witness} l'a prouvé sans le vouloir."
    - "Et {who}, qu'on n'entend plus ? Bien sagement {room} à {time}. {witness} mérite un merci."
    - "{who}, peut-être ? J'y ai cru. Mais {witness} nous a appris que {who} était {room} à {time}."
  not-double: "Un instant ! Et si l'on avait pris {double} pour {people} ? Relisez l'indice E : à {departure}, {double} avait déjà quitté les lieux."
  last: "Reste {who}, dont l'alibi semble tout aussi solide."
  coda: "Et voilà trois plats que je passe le sel en souriant. C'est presque un soulagement."
  fails:
    time: Ce n'est pas la bonne heure ! Cet alibi ne vaut rien.
    double: "L'heure est la bonne, mais {double} n'a quitté les lieux qu'à {departure}. Qui des deux était-ce ? Cet alibi ne vaut rien."
    own-word: Mais voyez qui nous a donné cette heure ! On ne témoigne pas pour soi-même.
  deed:
    murder: "Posez vos fourchettes, et imaginez. Il est {start}. Quelqu'un attend {scene}, immobile. Des pas approchent. Le ton monte, puis plus un mot. Ce quelqu'un vient de dîner avec nous."
    theft: "Posez vos fourchettes, et imaginez. Il est {start}. Quelqu'un rôde {scene}, à pas de loup. Un regard à gauche, un regard à droite, et adieu le butin. Ce quelqu'un vient de dîner avec nous."
    deed: "Posez vos fourchettes, et imaginez. Il est {start}. Quelqu'un rôde {scene}, à pas de loup. Un regard à gauche, un regard à droite, et la tentation l'emporte. Ce quelqu'un vient de dîner avec nous."
  slip:
    crowd: "Comment deviner qu'on comptait les tasses ?"
    empty: "Comment deviner qu'on a des jumelles, par ici ?"
    keys: "J'ai même refermé à clé en partant. Voilà où mène la politesse."
    objects: "J'avais même tout essuyé. Enfin, presque tout."
  trick:
    time: "Mon alibi était mon chef-d'œuvre. J'ai tout fait pour qu'on me remarque {room}, en espérant que personne ne regarderait l'heure."
    double: "Puis j'ai appris que {double} se trouvait {room}, et pouvait passer pour moi. Un alibi vacant ! J'y ai fait mon nid, comme un coucou."
    own-word: "J'étais bien {room}, mais à un tout autre moment. Il ne manquait à mon alibi qu'une meilleure heure, alors je la lui ai offerte."
party:
  invited: On vous invite à dîner, et on vous soupçonne.
  invited-detective: On vous invite à dîner, pour enquêter.
  guest: Pour {guest}
  part: Vous serez
  ready: Rien à apprendre. Votre texte vous attendra dans l'assiette.
  ready-spare: "Rien à apprendre, et pas de texte. Vous interrogez qui vous voulez."
  fields: [Quand, Où, Répondre à]
  notes: Notes
  columns: ["Où ? Avec qui ?", "Manie, objet ou clé", "Vu ou entendu à cet endroit, et à quel moment ?", "Quelle heure ? Selon qui ?"]
  slip: Accusation
  slip-fields: [J'accuse, Parce que, Signé]
  awarded: Décerné à
  awards:
    - {title: Prix du plus fin limier, text: Pour avoir si bien raisonné la bouche pleine.}
    - {title: Prix d'interprétation, text: Pour en avoir fait beaucoup plus qu'on n'en demandait.}
    - {title: Prix du costume, text: Pour avoir traversé la rue dans cette tenue.}
    - {title: Prix de l'air louche, text: Pour avoir eu l'air coupable sans aucun effort.}
    - {title: "Prix de la repartie", text: "Pour avoir eu le dernier mot, puis un autre."}
    - {title: "Prix de l'erreur judiciaire", text: "Pour un réquisitoire parfait contre un innocent."}
guide:
  host: {heading: Commencez par « Avant la soirée », text: "Tout y est expliqué. Ni cette page ni le déroulé ne dévoilent rien : vous pouvez jouer aussi."}
  guests: {heading: Montez les livrets sans les lire, text: "Deux feuilles par convive : un coup de ciseaux, une agrafe et un coin replié."}
  evidence: {heading: Scellez les indices et la solution, text: "Ne regardez que les titres. Rabattez chaque feuille sur sa ligne, et scotchez."}
  party: {heading: Découpez la papeterie, text: "Coupez de croix en croix. Envoyez tôt les invitations, et pliez les marque-places."}
