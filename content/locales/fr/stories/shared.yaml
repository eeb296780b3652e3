reminder:
  theft: "Avis de recherche : {thing}"
  murder: "La victime : {victim}"
  deed: "L'affaire : {title}"
search: "Il vous reste une mission, détectives : allez chercher {thing} !"
owns-up: "{who} a tout avoué."
premises:
  - thing: la boîte à biscuits dorée
    title: La boîte à biscuits dorée
    opening: On n'ouvre la boîte à biscuits dorée qu'une fois par an, et c'est aujourd'hui. Notre voisine, Mme Pimpin, l'a astiquée toute la semaine. Le temps de se retourner pour éternuer, il ne restait qu'un rond bien propre sur la table.
    ending: La boîte est de retour, et il ne manque pas un biscuit. Mme Pimpin les compte deux fois, puis fait la distribution.
  - thing: la Grande Coupe du mérite
    title: La coupe envolée
    opening: À quatre heures, notre maire, M. Tibulle, doit remettre la Grande Coupe du mérite. Il sait son discours par cœur, les onze pages. Mais la coupe a disparu, et il promet de parler jusqu'à ce qu'on la retrouve.
    ending: La coupe a retrouvé son socle. M. Tibulle est si content qu'il saute dix pages.
  - thing: la recette secrète des crêpes
    title: La recette secrète
    opening: La recette secrète des crêpes de Mme Beurrier n'existe qu'en un exemplaire, et quelqu'un l'a pris. Elle a essayé de mémoire. La première crêpe a rebondi.
    ending: La recette est en lieu sûr. Crêpes pour tout le monde, et aucune ne rebondit.
  - thing: le colis mystérieux
    title: Ne pas ouvrir
    opening: "Un colis est arrivé ce matin : \"Ne pas ouvrir avant le goûter\". Il faisait un petit bruit très prometteur. Notre voisine, Mlle Fenouil, l'a surveillé trois heures, a cligné des yeux, et surveille à présent un bout de ficelle."
    ending: "On ouvre enfin le colis. Il contient une friandise pour chacun, et un colis plus petit : \"Ne pas ouvrir\"."
  - thing: Gaston le pingouin porte-bonheur
    title: Où est Gaston ?
    opening: Gaston est un pingouin en tricot, et tant qu'il est sur son étagère, tout va bien. Aujourd'hui, l'étagère est vide. Son propriétaire, M. Guignard, a déjà fait tomber deux tartines, côté beurre.
    ending: "Gaston a repris sa place, l'air de rien. M. Guignard lâche sa tartine : elle atterrit dans une assiette."
  - thing: la clé du placard à friandises
    title: La clé des friandises
    opening: Toutes les friandises du jour sont dans un placard, et Mme Pinson en garde la clé à un clou. Il ne reste que le clou. On sent le chocolat par le trou de la serrure.
    ending: La clé tourne, le placard s'ouvre, et la queue fait deux fois le tour de la table.
openings-theft:
  - Tout était prêt, tout le monde souriait. Puis quelqu'un est allé chercher {thing}, et est revenu très lentement, les mains vides.
  - Quelqu'un a vu {thing} ? On a regardé dessus, on a regardé dessous, on a regardé trois fois au même endroit. Ce n'est pas un accident.
  - On a entendu un craquement, un froissement, un tout petit rire. Et depuis, personne n'a revu {thing}.
  - "Quelqu'un a filé avec {thing}, sous notre nez. Il ne reste qu'un petit mot : \"C'est pas moi.\""
  - Nous n'avons tourné le dos qu'une minute. Il n'en fallait pas plus pour emporter {thing} sur la pointe des pieds. Depuis, tout le monde sifflote en regardant le plafond.
robbed:
  - "{victim} ne fermera pas l'œil avant de connaître la vérité."
  - "{victim} aimerait une explication, et tout de suite."
openings-murder:
  - La soirée était charmante, jusqu'à la panne de courant. Quand la lumière est revenue, {victim} avait cessé de vivre, et tous les autres avaient légèrement changé de place.
  - "{victim} avait promis une révélation inoubliable. Elle ne viendra jamais. C'est un meurtre, et personne ne rentre chez soi."
  - "{victim} voulait toujours avoir le dernier mot. Ce soir, c'est chose faite. La police est à des heures d'ici, et l'assassin se montre aussi serviable que les autres."
  - "{victim} n'avait jamais une minute de retard. À huit heures cinq, on s'étonnait. À huit heures dix, on savait que c'était un meurtre. Au quart, tout le monde avait un alibi."
  - "{victim} n'est plus, et ce n'est pas un accident. Tout le monde a l'air bouleversé. Une personne a répété devant sa glace."
openings-deed:
  - Vous connaissez la nouvelle. Cela s'est passé sous notre nez, et la personne qui a fait le coup est encore là, l'air aussi surpris que les autres.
  - "Nous avons demandé gentiment. Chacun a répondu : \"C'est pas moi !\" Nous avons fait le compte : il y a un \"C'est pas moi\" de trop."
  - "Tout s'est joué en une minute : un craquement, un froissement, et des pas qui s'éloignaient beaucoup trop calmement."
  - Personne n'a rien vu, personne n'a rien entendu, et jamais on n'a autant admiré ses propres chaussures. Il est temps d'appeler les détectives.
  - "Le coupable avait tout prévu : le bon moment, la sortie discrète, l'air innocent. Tout, sauf vous."
endings-theft:
  - Un ban pour les détectives ! Désormais, nous surveillerons {thing} à tour de rôle.
  - L'affaire est classée, tout est pardonné. Jamais on n'a eu autant de plaisir à revoir {thing}.
  - Les excuses sont sincères, et acceptées sur-le-champ. Tout le monde entoure {thing}, et la fête peut enfin commencer.
  - Tout est bien qui finit bien. Cela valait la peine de perdre {thing}, rien que pour le plaisir de chercher.
  - Les détectives saluent, les suspects aussi, et tout le monde pose pour la photo avec {thing}.
endings-murder:
  - La police arrive enfin, et n'a plus qu'à tenir la porte. {victim} aurait détesté manquer ça.
  - Un manteau, un dernier regard, et la porte se referme. Tous les autres s'en doutaient depuis le début.
  - L'affaire est close. Demain, le commissaire s'en attribuera le mérite. Ce soir, il est à vous.
  - Justice est faite, et quelqu'un prépare du café. {victim} l'aurait trouvé trop clair.
  - "Le jour se lève sur une chaise vide et des détectives épuisés. C'est décidé : l'an prochain, chacun reste chez soi."
endings-deed:
  - L'affaire est classée, tout est pardonné. Et l'on nomme détective d'honneur la seule personne qui savait tout depuis le début.
  - Nous voilà fixés. On s'excuse, on se serre la main, et l'histoire embellit chaque fois qu'on la raconte.
  - "La vérité a éclaté : ceux qui avaient l'air coupable peuvent arrêter. Un ban pour les détectives !"
  - "Le tribunal a tranché : tout le monde dira \"Sans rancune\" avec une voix de canard. Après quoi, on n'en parlera plus."
  - Le mystère est résolu, et on nous a promis de ne plus recommencer. En tout cas, pas cette semaine.
vouched:
  - anyone: "{who} a dit : \"{alibi}\" Un témoin a tout vu : tout est vrai."
    she: "{who} a dit : \"{alibi}\" Un témoin a tout vu : elle dit vrai."
    he: "{who} a dit : \"{alibi}\" Un témoin a tout vu : il dit vrai."
    they: "{who} a dit : \"{alibi}\" Un témoin a tout vu : iel dit vrai."
  - "{who} nous a confié : \"{alibi}\" Deux témoins le confirment."
  - "{who} avait sa réponse toute prête : \"{alibi}\" Quelqu'un a tout vu, et dit pareil."
  - anyone: "{who} a déclaré : \"{alibi}\" Personne n'y croyait, mais un témoin l'a confirmé."
    she: "{who} a déclaré : \"{alibi}\" Personne ne la croyait, mais un témoin l'a confirmé."
    he: "{who} a déclaré : \"{alibi}\" Personne ne le croyait, mais un témoin l'a confirmé."
    they: "{who} a déclaré : \"{alibi}\" Personne n'y croyait, mais un témoin confirme qu'iel dit vrai."
  - "{who} a expliqué : \"{alibi}\" Nous avons interrogé trois personnes, et toutes les trois l'ont vu."
cleared-suspect:
  - "{who} tenait l'écheveau d'une tricoteuse, avec interdiction de le poser."
  - "{who} avait un chat endormi sur les genoux, et n'a pas osé bouger de tout ce temps."
  - "{who} a posé pour son portrait du début à la fin. Le peintre n'a pas tourné la tête une seconde."
  - "{who} avait les pieds pleins de boue, et en mettait partout. Le coupable, lui, n'a pas laissé de boue."
  - "{who} porte des chaussures qui couinent à chaque pas. Celles du coupable ne couinaient pas."
  - "{who} a tenu une échelle du début à la fin. La personne qui était en haut est formelle."
  - "{who} avait respiré du poivre, et éternuait sans arrêt. Le coupable, lui, n'a pas éternué une seule fois."
  - "{who} a enroulé de la ficelle du début à la fin. La preuve : la pelote est énorme."
  - "{who} a passé tout ce temps à déplier une chaise longue. Trois personnes donnaient des conseils."
  - "{who} chantait sur scène pendant tout ce temps. Le public fredonne encore le refrain."
  - "{who} aidait à ficeler un paquet, et a eu le doigt coincé dans le nœud pendant tout ce temps."
  - "{who} a passé tout ce temps à colmater une fuite. Impossible de s'éloigner une seconde sans tout inonder !"
cleared-suspect-child:
  - "{who} a passé tout ce temps à gonfler des ballons. Il y en a quatre-vingt-dix-neuf pour le prouver."
  - "{who} jouait à cache-cache, et on l'entendait rire derrière un rideau du début à la fin."
  - "{who} lisait une histoire à des canetons, qui n'ont pas permis la moindre pause."
  - "{who} avait pris place sur un caramel, et n'a pas pu décoller de sa chaise."
  - "{who} a fait tourner un cerceau sans s'arrêter. C'est un record, tout le monde a compté."
  - "{who} a passé tout ce temps à aider un escargot à traverser une allée. Ils viennent tout juste d'arriver."
cleared-suspect-adult:
  - "{who} avait demandé à quelqu'un comment ça allait, et n'a pas pu s'échapper. La réponse a duré deux heures."
  - "{who} dictait une lettre de réclamation. Elle fait dix-neuf pages."
  - "{who} posait une étagère \"en cinq minutes\". Quatre témoins ont suivi l'heure entière."
  - "{who} contestait une règle de la belote, sans succès. La partie adverse a pris des notes."
  - "{who} a passé tout ce temps à raconter une seule petite anecdote. Six auditeurs épuisés le confirment."
  - "{who} a eu droit à quatre cents photos de vacances, et peut toutes les décrire."
cleared-weapon:
  - Une araignée a tissé sa toile sur {card}, et pas un fil n'est cassé.
  - Il y a une bonne couche de poussière sur {card}, sans la moindre trace de doigt.
  - Un chat dormait contre {card} pendant tout ce temps, et personne n'a osé le réveiller.
  - Quelqu'un avait emballé {card} dans du papier cadeau. Le nœud est intact.
  - anyone: Le coupable a laissé du sable sur tout ce qu'il a touché. Il n'y en a pas un grain sur {card}.
    found: Il reste du sable sur {card}.
  - On avait cousu un sac par-dessus {card}, et pas un point n'a sauté.
  - On avait bâti un château de cartes sur {card}. Il tomberait au moindre geste, et il tient toujours.
  - On a retrouvé {card} sous une montagne de linge. Pas une chaussette n'avait bougé de la semaine.
  - Un témoin a dessiné {card} du début à la fin, sans regarder ailleurs une seconde.
  - On avait accroché un grelot sur {card}. Il sonne dès qu'on y touche, et il n'a pas sonné.
  - On avait enfermé {card} dans une malle, et perdu la clé. Personne n'a pu l'ouvrir.
  - Une plume s'était posée sur {card}. Au moindre geste, elle se serait envolée, et elle est toujours là.
  - Un chien de garde avait le museau sur {card}, et il n'a laissé personne approcher.
cleared-weapon-child:
  - Un escargot est resté sur {card} pendant tout ce temps. Il dit que personne ne s'est approché.
  - Une coccinelle dormait sur {card}. Un seul geste l'aurait réveillée, et elle ronfle encore.
  - Quelqu'un avait collé {card} par terre, par erreur. Personne ne tire assez fort, pas même le coupable.
cleared-weapon-adult:
  - Deux témoins se disputaient {card} pendant tout ce temps. Aucun n'a cédé.
  - On avait mis {card} sous scellés pour un inventaire, et la cire est intacte.
  - anyone: Les gants du coupable ont laissé de la suie sur tout ce qu'ils touchaient. Il n'y en a pas sur {card}.
    found: Il y a de la suie sur {card}.
  - On a retrouvé {card} derrière un coffre qu'il faut déplacer à quatre. Or le coupable a agi seul.
cleared-room:
  - Mille dominos étaient debout {card}. Un coupable pressé les aurait renversés. Aucun n'a bougé.
  - anyone: Le coupable a semé des pelures d'orange partout, et il n'y en a pas une seule {card}.
    found: Les pelures d'orange s'arrêtent {card}.
  - anyone: Le coupable avait marché dans la peinture bleue. Or il n'y a aucune trace bleue {card}.
    found: Il y a des traces bleues partout {card}.
  - Un chien au flair infaillible a tout reniflé {card}, sans trouver trace du coupable.
  - Il y avait de la farine partout {card}. On y verrait les empreintes du coupable, et il n'y en a pas.
  - anyone: Le coupable a semé des bonbons à la menthe tout le long du chemin, et il n'y en a pas un {card}.
    found: Le dernier bonbon à la menthe était {card}.
  - Un témoin est resté {card} du début à la fin, sans voir un seul rôdeur. Quel ennui !
  - Nous avons cherché trois fois {card}, à la loupe. Pas la plus petite trace du coupable.
cleared-room-child:
  - Nous avions tendu un piège au coupable {card}, avec des fils et des grelots. Aucun n'a tinté.
  - Une oie montait la garde {card}. Elle crie dès que quelqu'un rôde, et elle n'a pas crié.
  - Un détective était caché {card} pendant tout ce temps. Aucun rôdeur, pas même une souris.
  - Une marmotte faisait le guet {card}. Elle siffle dès que quelqu'un rôde, et elle n'a pas sifflé.
  - Des fourmis pique-niquaient {card}. Elles guettent toujours les grands pieds, et aucun n'est passé.
  - Un hibou est resté {card} pendant tout ce temps. Les hiboux voient tout, et il n'a vu aucun rôdeur.
  - Un hérisson timide était {card}. Il se met en boule dès qu'on rôde, et il n'a pas eu à le faire.
cleared-room-adult:
  - Deux témoins boudaient {card}. On aurait entendu une mouche voler, et ils n'ont entendu personne.
  - On jouait aux échecs {card}. Les deux joueurs rêvaient d'être interrompus, et personne n'est venu.
  - Du vernis s'était répandu partout {card}. Il colle encore, et ne porte aucune trace de pas.
  - Quelqu'un répétait un discours {card}, et guettait un public. Il n'est venu personne.
  - Un témoin que le moindre pas réveille somnolait {card}. Il a dormi d'une traite.
  - Quelqu'un cherchait un bouton de manchette {card}, à quatre pattes, et n'a vu passer aucun pied.
cleared-motive:
  - "Le coupable a laissé un mot : ceux qui misent sur {card} peuvent chercher encore."
  - Nous avons trouvé une page du journal du coupable. Il y a barré deux fois {card}.
  - On a entendu le coupable marmonner que nous dirions tous {card}, et que nous aurions tous tort.
  - "Le coupable a épinglé un mot : \"Je ne vous dirai pas ma raison, mais ce n'est pas {card}.\""
  - Le coupable a perdu la liste des raisons qui ne sont pas la sienne. Tout en haut, on lit {card}.
  - "Nous avons trouvé le brouillon du coupable. À côté de {card}, il a noté : non, pas ça."
  - "Le coupable nous envoie une carte postale anonyme : {card}, c'est bien tenté, mais c'est faux."
  - Le coupable a noté sur dix toutes les raisons possibles. Il a mis un gros zéro à {card}.
cleared-own:
  - Nous avons trouvé le plan du coupable, plié tout petit. Il y a barré {card}.
  - "Un témoin en a vu juste assez pour être sûr d'une chose : on peut écarter {card}."
  - "Deux témoins qui ne sont jamais d'accord le sont pour une fois : oublions {card}."
  - "Le coupable a laissé un mot pour nous narguer : avec {card}, nous faisons fausse route."
  - "Un détective a vérifié trois fois : aucun indice ne colle avec {card}."
  - Le coupable a perdu une liste intitulée Surtout pas. Tout en haut, on lit {card}.
  - Le seul indice qui désignait {card} appartenait à l'enquête de l'an dernier.
  - "On a entendu le coupable pouffer derrière un mur : \"Ils misent sur {card} ! Ils ont tout faux !\""
witnesses:
  - name: Mme Fouine
    introduction: Mme Fouine ne regardait pas. Elle nettoyait simplement ses jumelles.
  - name: M. Lambin
    introduction: M. Lambin part toujours le dernier, alors rien ne lui échappe.
  - name: Le brigadier Pataud
    introduction: Le brigadier Pataud mouille son crayon et revient une page en arrière.
  - name: Mlle Chuchote
    introduction: Mlle Chuchote a horreur des ragots. Approchez donc un peu.
  - name: M. Raclette
    introduction: "M. Raclette lave les carreaux : il voit toujours les deux côtés des choses."
  - name: Le professeur Pinaille
    introduction: Le professeur Pinaille a vérifié deux fois, puis vérifié sa vérification.
  - name: Zita la journaliste
    introduction: Zita la journaliste gardait ceci pour la une.
  - name: M. Tictac
    introduction: "M. Tictac remonte les pendules : il sait toujours ce qui s'est passé, et quand."
witnesses-child:
  - name: Un tout petit grillon
    introduction: Un tout petit grillon grimpe sur une bobine et s'éclaircit la voix.
  - name: Une fine mouche
    introduction: Une fine mouche attend depuis toujours qu'on lui demande son avis.
witnesses-adult:
  - name: Une source anonyme
    introduction: Notre source tient à rester anonyme, et l'a écrit au-dessus de sa signature.
  - name: L'experte des assurances
    introduction: L'experte des assurances en a vu d'autres, et en trois exemplaires.
traits:
  - label: a le hoquet
    somebody: quelqu'un qui a le hoquet
  - label: a rêvé de dragons
    somebody: quelqu'un qui a rêvé de dragons
  - label: connaît une bonne blague
    somebody: quelqu'un qui connaît une bonne blague
  - label: a des billes en poche
    somebody: quelqu'un qui a des billes en poche
  - label: a vu une étoile filante
    somebody: quelqu'un qui a vu une étoile filante
  - label: a fait un vœu ce matin
    somebody: quelqu'un qui a fait un vœu ce matin
  - label: apprend à jongler
    somebody: quelqu'un qui apprend à jongler
  - label: a vu le soleil se lever
    somebody: quelqu'un qui a vu le soleil se lever
  - label: sait imiter le canard
    somebody: quelqu'un qui sait imiter le canard
  - label: a un coquillage en poche
    somebody: quelqu'un qui a un coquillage en poche
  - label: a un trèfle à quatre feuilles
    somebody: quelqu'un qui a un trèfle à quatre feuilles
  - label: a posté une carte
    somebody: quelqu'un qui a posté une carte
signs:
  - "{who} a changé de sujet deux fois aujourd'hui, et très vite."
  - "{who} a commencé une phrase tout à l'heure, et l'a finie en toussant."
  - "{who} a sursauté en entendant le mot \"secret\"."
  - "{who} a arraché une page d'un carnet pour la cacher."
  - "{who} a demandé s'il fallait vraiment tout dire aux détectives."
  - "{who} a chuchoté à quelqu'un : \"Il ne faut pas que ça se sache.\""
secrets:
  - sign: "{who} a caché quelque chose sous un coussin quand la porte s'est ouverte."
    truth: C'était mon tricot. Ça devait être une chaussette, mais elle a trois talons.
  - sign: "On a entendu {who} répéter tout bas : \"Nul ne doit le savoir.\""
    truth: J'écris un poème, et c'est le premier vers. Je cherche encore le deuxième.
  - sign: "On a vu {who} frotter longuement une mystérieuse tache bleue."
    truth: J'ai voulu réparer un stylo. Le stylo a gagné.
  - sign: "{who} a acheté une fausse moustache la semaine dernière."
    truth: Je rêve de faire de l'espionnage. Je la mets pour arroser les plantes.
  - sign: "On a vu {who} marcher de long en large en comptant ses pas."
    truth: J'apprends le tango en cachette.
  - sign: "{who} a enterré quelque chose cette nuit."
    truth: C'était un gland. Je veux faire la sieste à l'ombre d'un chêne, et j'ai tout mon temps.
  - sign: "{who} a emprunté un livre intitulé Tout faire disparaître."
    truth: J'apprends la magie. Pour l'instant, j'ai perdu le livre.
  - sign: "{who} a déchiré une lettre et empoché les morceaux."
    truth: Je m'étais écrit une lettre de félicitations. J'en avais un peu trop fait.
  - sign: "On a vu {who} s'entraîner à prendre l'air innocent devant la glace."
    truth: J'ai toujours l'air coupable, même quand je n'ai rien fait. Alors je m'entraîne.
  - sign: "{who} a murmuré à quelqu'un : \"Pas un mot, ça reste entre nous.\""
    truth: Je parlais à une fougère. J'ai oublié de l'arroser pendant un mois.
  - sign: "{who} tient un carnet où figurent tous nos noms."
    truth: Je ne retiens jamais les anniversaires. Ne m'interrogez pas.
  - sign: "{who} ne laisse personne ouvrir une certaine boîte en fer."
    truth: Elle est pleine de sandwichs. J'ai toujours un petit creux entre les repas.
  - sign: "On a vu {who} cacher un bocal vide."
    truth: J'ai fini les cornichons. Jusqu'au dernier. Et j'ai bu le vinaigre.
  - sign: "{who} a demandé quelles lattes du parquet grincent."
    truth: Je me lève la nuit pour finir les puzzles des autres.
costumes:
  - Une longue écharpe, à rejeter sur l'épaule en cas de désaccord.
  - Des lunettes noires, à baisser lentement dans les grands moments.
  - Votre plus beau chapeau, orné d'une chose qui n'a rien à y faire.
  - Un nœud papillon, et un carnet où faire semblant d'écrire.
  - Tout en noir, sauf des chaussettes très voyantes.
  - Une robe de chambre, portée comme un manteau de sacre.
  - Un imperméable au col relevé, par tous les temps.
  - Tous les colliers et les badges que vous pourrez emprunter.
  - Une fleur à la boutonnière, et une de rechange dans la poche.
  - Des gants, à retirer un doigt après l'autre.
  - Des rayures avec des pois, et aucun remords.
  - Une rangée de médailles en capsules.
motives:
  - motive: J'adore les mystères, et il ne se passe jamais rien ici.
    confession: C'est moi. Il ne se passe jamais rien ici, et je voulais vous voir mener l'enquête. Vous avez été formidables.
  - motive: Je n'ai jamais su refuser un défi.
    confession: "C'est moi. On m'a dit : \"Même pas cap !\" Et moi, je ne sais pas refuser un défi."
  - motive: Je marche à pas de loup, et personne ne l'admire.
    confession: C'est moi. Je voulais vous montrer mes pas de loup. Mais personne ne m'a regardé faire !
  - motive: J'invente une histoire de détectives, et je bloque au milieu.
    confession: "C'est moi. Je voulais savoir comment finit mon histoire de détectives. Maintenant, je sais : on m'attrape."
  - motive: Je déteste quand une belle fête se termine.
    confession: C'est moi. Je savais que personne ne partirait avant la fin de l'enquête, et on s'amusait si bien.
  - motive: J'aime rendre service, même quand on ne m'a rien demandé.
    confession: C'est moi. J'adore aider, et personne n'avait besoin d'aide. Alors j'ai fabriqué un petit problème.
  - motive: Quand je lis "Ne pas toucher", je me demande toujours pourquoi.
    confession: C'est moi. Je voulais savoir si quelqu'un s'en apercevrait. Eh bien, j'ai ma réponse.
  - motive: J'adore les farces, et je n'en ai pas fait depuis longtemps.
    confession: C'est moi. C'était pour rire, mais vous faisiez de telles têtes que je n'ai pas osé crier "Surprise !"
  - motive: J'ai toujours rêvé d'avoir mon nom dans le journal.
    confession: C'est moi. Je voulais être célèbre, rien qu'un jour. Vous veillerez à ce qu'on écrive bien mon nom ?
  - motive: J'ai promis de chanter devant tout le monde, et je donnerais tout pour y échapper.
    confession: C'est moi. J'espérais qu'avec toute cette histoire, vous oublieriez ma chanson. Et ça a marché.
  - motive: J'ai dit un jour que personne ici ne saurait mener une enquête, et je déteste avoir tort.
    confession: C'est moi. J'avais dit que vous ne trouveriez jamais. Je n'ai jamais eu tort avec autant de plaisir.
  - motive: J'ai été sage toute l'année, et c'est épuisant.
    confession: C'est moi. À force d'être sage, j'ai voulu essayer le contraire, juste une fois. C'est encore plus fatigant.
motives-theft:
  - motive: Je le dis et je le répète, on ne surveille rien, ici.
    confession: C'est moi. J'avais peur qu'on vole {thing}, alors j'ai pris les devants.
  - motive: Je cherche un joli modèle à dessiner, et je dessine très lentement.
    confession: C'est moi. J'ai emprunté {thing} pour vous faire un dessin. Je comptais faire vite.
  - motive: Je ne supporte pas ce qui traîne.
    confession: C'est moi. Je mourais d'envie de ranger {thing}, et vous ne m'auriez jamais dit oui.
  - motive: J'avais promis une surprise, et je l'avais complètement oubliée.
    confession: C'est moi. Je voulais retrouver {thing} devant tout le monde, sous les applaudissements. Vous avez été trop rapides.
motives-murder:
  - motive: "{victim} écrivait ses mémoires, et j'étais le chapitre neuf."
    confession: C'est moi. Je venais seulement demander la suppression du chapitre neuf. Et puis j'ai vu le chapitre dix.
  - motive: "{victim} a gagné un prix avec ma recette."
    confession: C'est moi. J'aurais pardonné le vol de ma recette. Mais y ajouter des raisins secs, jamais.
  - motive: "{victim} trichait aux cartes contre moi depuis des années."
    confession: C'est moi. Je venais en parler calmement, et cinq as sont tombés de sa manche. Je regretterai toujours la minute qui a suivi.
  - motive: "{victim} a fait la critique de ma pièce en un seul mot."
    confession: C'est moi. Je venais faire la paix, et j'ai de nouveau entendu ce mot. J'aurais mieux fait d'écrire une autre pièce.
  - motive: "{victim} savait que mon diplôme est fait maison."
    confession: C'est moi. Ce soir, tout le monde allait savoir, pour mon diplôme. J'ai paniqué. La calligraphie m'avait pris des semaines.
  - motive: "{victim} voulait abattre l'arbre que j'ai planté."
    confession: C'est moi. J'ai plaidé une heure pour cet arbre, et je n'ai obtenu qu'un bâillement. Quelqu'un voudra bien l'arroser ?
  - motive: "{victim} a récolté toute la gloire de mon invention."
    confession: C'est moi. Je ne demandais qu'un merci. J'ai reçu une photo dédicacée, et j'ai perdu la tête.
  - motive: "{victim} me racontait la fin de tous mes livres."
    confession: "C'est moi. Il me restait quatre pages sur neuf cents. J'ai entendu : \"C'est le jumeau, tu sais.\" J'ai vu rouge."
  - motive: "{victim} avait juré de me faire exclure du club."
    confession: C'est moi. Ce club, ce sont tous mes jeudis. Le ton est monté, et je donnerais tout pour revenir en arrière.
  - motive: "{victim} voulait faire partir mon chien, parce qu'il aboie."
    confession: C'est moi. On devait venir chercher mon chien demain matin. Je n'avais rien prémédité. Il aime sortir à sept heures.
  - motive: "{victim} avait découvert que je n'ai jamais gravi l'Everest."
    confession: C'est moi. J'ai tant raconté ce sommet que je n'ai pas supporté d'en redescendre.
  - motive: "{victim} m'a fait porter le chapeau dans un vieux scandale."
    confession: C'est moi. J'ai demandé qu'on dise enfin la vérité, et on m'a ri au nez. J'aurais dû tourner les talons.
confessions-by-card:
  - "C'est moi. Vous voulez savoir pourquoi ? C'est écrit noir sur blanc : {motive}. Et tant mieux si c'est fini."
  - "Oui, c'est moi. J'avais préparé un long discours, mais il se résume à ceci : {motive}."
  - "C'est moi. Je pensais que personne ne devinerait la raison, et pourtant la voilà : {motive}. Bravo, détectives."
ruses:
  - J'ai ficelé {weapon} au bout d'un long fil, et j'ai tiré de loin. Ça bougeait tout seul ! Les curieux ne regardaient que ça, et pas moi.
  - J'ai posé mon manteau sur {weapon}, pour fabriquer un faux moi. De loin, on croyait que je n'avais pas bougé.
  - "J'ai laissé {weapon} par terre, avec une pancarte : \"Attendez ici, il y a une surprise.\" Les passants attendaient sagement, et la voie était libre."
  - "J'ai pris {weapon} et j'ai fait semblant de faire du rangement. Personne ne s'est approché, de peur de devoir m'aider."
method:
  theft: Voici comment j'ai fait. {ruse} C'est comme ça que j'ai pu emporter {thing}. Ma cachette était {room}.
  deed: Voici comment j'ai fait. {ruse} J'ai eu ainsi une minute de tranquillité {room}, et il ne m'en fallait pas plus.
  murder: "Voici ce qui s'est passé. {victim} se trouvait {room}, sans témoin. Le ton est monté. J'ai saisi {weapon} : voilà l'arme du crime. Puis j'ai pris mon air le plus innocent."
apology: Je vous demande pardon.
speaks-up: "{who} prend la parole."
unmaskings:
  - anyone: Toutes les têtes se tournent. {who} essaie de prendre l'air étonné, puis y renonce.
    she: Toutes les têtes se tournent. {who} essaie de prendre l'air étonné, puis elle y renonce.
    he: Toutes les têtes se tournent. {who} essaie de prendre l'air étonné, puis il y renonce.
    they: Toutes les têtes se tournent. {who} essaie de prendre l'air étonné, puis iel y renonce.
  - Un long silence, puis une petite toux. {who} aimerait dire quelque chose.
  - anyone: "{who} gagne la porte sur la pointe des pieds. La porte grince."
    she: "{who} gagne la porte sur la pointe des pieds. Puis elle soupire, et se retourne."
    he: "{who} gagne la porte sur la pointe des pieds. Puis il soupire, et se retourne."
    they: "{who} gagne la porte sur la pointe des pieds. Puis iel soupire, et se retourne."
  - On entendrait une mouche voler. {who} n'y tient plus.
  - Les détectives croisent les bras et attendent. {who} nous doit une explication.
