# Finding and opening files
unknown_kit:
  cause: "Aucun kit ne s’appelle « {name} »."
  cure: "{hint}"
folder_without_kit:
  cause: "Le dossier « {folder} » ne contient pas de kit.yaml."
  cure: "Indiquez directement le fichier YAML, ou créez un kit avec `kitgen new`."
unreadable:
  cause: "Impossible d’ouvrir ce fichier ({reason})."
  cure: "Fermez le programme qui l’utilise et vérifiez que vous avez le droit de le lire."
missing_file:
  cause: "Le fichier « {name} » est introuvable."
  cure: "{hint}"
ambiguous_file:
  cause: "« {name} » correspond à plusieurs fichiers : {names}."
  cure: "Écrivez le nom exact, avec son extension."
moved_file:
  cause: "« {name} » n’est pas sur cet ordinateur ; le fichier {found} du kit le remplace."
  cure: "Écrivez le chemin à partir du dossier du kit."
web_address:
  cause: "« {name} » est une adresse web, or kitgen ne télécharge rien."
  cure: "Enregistrez le fichier dans le dossier du kit et indiquez son nom ici."
not_text:
  cause: "Ce fichier n’est pas du texte brut."
  cure: "Enregistrez-le en texte brut (UTF-8) ; dans TextEdit, choisissez Format, puis Convertir au format texte."
control_character:
  cause: "Cette ligne contient un caractère de contrôle invisible ({code})."
  cure: "Effacez la ligne et retapez-la."
garbled:
  cause: "Un mauvais encodage a abîmé les caractères « {text} »."
  cure: "Retapez-les, puis enregistrez le fichier en UTF-8."

# Limits
too_big:
  cause: "Ce fichier dépasse la limite de {most} Mo."
  cure: "Vérifiez que c’est le bon fichier ; les images se rangent à part."
too_many_values:
  cause: "Ce fichier est trop volumineux : les limites sont de {size} Mo de YAML, alias développés, et de {cards} cartes par famille."
  cure: "Raccourcissez ses listes ou employez moins d’alias."
too_deep:
  cause: "Listes et clés s’emboîtent au-delà de la limite de {most} niveaux."
  cure: "Vérifiez les crochets, les retraits et les alias."
too_many_cards:
  cause: "`{key}` dépasse la limite de {most} cartes par famille."
  cure: "Retirez-en, ou répartissez-les entre deux kits."
unknown_pronoun:
  cause: "kitgen ne sait pas écrire avec le pronom « {value} »."
  cure: "Écrivez elle, il ou iel. Ou n’en donnez pas : les phrases s’en passeront."
uneven_traits:
  cause: "Ces `traits` ne sont pas aussi nombreux dans chaque langue."
  cure: "Donnez les mêmes dans chaque langue, dans le même ordre."
too_many_traits:
  cause: "Un suspect peut avoir {most} `traits` au plus."
  cure: "Gardez les meilleurs. Si l’un d’eux contient une virgule, mettez-le entre guillemets."
too_many_rooms:
  cause: "`{key}` dépasse la limite de {most} pièces."
  cure: "Retirez-en : neuf suffisent à une bonne partie."
workbook_too_big:
  cause: "Les cellules de ce classeur dépassent la limite de {size} Mo."
  cure: "Copiez la liste, {cards} cartes au plus, dans un nouveau classeur."
map_too_big:
  cause: "Le plan fait {width} x {height} cases, au-delà de la limite de {most} x {most}."
  cure: "Réduisez-le : on joue bien sur 22 x 22 cases environ."
too_many_mistakes:
  cause: "Il reste peut-être d’autres erreurs."
  cure: "Corrigez d’abord celles-ci, puis réessayez."

# YAML
syntax:
  cause: "Cette ligne est illisible : « {line} »."
  cure: "Écrivez `clé: valeur` ou `- élément`, et mettez les textes inhabituels entre guillemets droits."
indentation:
  cause: "« {line} » n’est pas aligné sur les lignes précédentes."
  cure: "Faites commencer dans la même colonne les clés d’une carte, ainsi que les tirets d’une liste."
missing_colon:
  cause: "« {line} » n’est ni une clé ni un élément de liste."
  cure: "Mettez un deux-points après une clé (`titre: ...`), un tiret devant un élément (`- ...`), ou décalez la ligne si elle continue la précédente."
missing_comma:
  cause: "Il manque une virgule ou un crochet fermant dans « {line} », ou juste avant."
  cure: "Séparez les éléments par des virgules, et mettez entre guillemets droits un nom qui contient des crochets."
open_quote:
  cause: "Les guillemets ne vont pas par deux dans « {line} »."
  cure: "Refermez chacun d’eux, et séparez les éléments par une virgule."
open_bracket:
  cause: "Un crochet ou une accolade reste ouvert dans « {line} »."
  cure: "Refermez-le, ou mettez tout le texte entre guillemets droits."
bad_alias:
  cause: "L’alias *{name} figure dans la valeur même qu’il répète."
  cure: "Écrivez la valeur elle-même, sans alias."
second_document:
  cause: "Un second document commence ici, après `---`."
  cure: "Supprimez la ligne `---`, ou gardez un seul kit par fichier."

# Keys and values
empty_kit:
  cause: "Ce fichier est vide."
  cure: "Un kit doit contenir `titre`, `suspects`, `armes` et `pièces` ; `kitgen new` en crée un pour démarrer."
not_a_kit:
  cause: "Ce fichier n’a pas de clés, ce n’est donc pas un kit."
  cure: "Un kit a les clés `titre`, `suspects`, `armes` et `pièces` ; `kitgen new --names` en crée un à partir d’une liste."
newer_format:
  cause: "Ce kit est au format {format}, et cette version de kitgen ne lit que jusqu’au format {known}."
  cure: "Installez une version plus récente de kitgen."
unknown_key:
  cause: "La clé « {key} » n’existe pas à cet endroit."
  cure: "{hint}"
repeated_key:
  cause: "La clé « {key} » est en double : elle figure déjà ligne {first}."
  cure: "N’en gardez qu’une ; si une nouvelle carte commence ici, faites-la précéder d’un tiret."
two_keys:
  cause: "« {text} » semble contenir une seconde clé."
  cure: "Mettez chaque clé sur sa propre ligne, ou le texte entre guillemets droits pour l’imprimer tel quel."
keys_expected:
  cause: "`{key}` attend ses propres clés."
  cure: "Écrivez-les en retrait sur les lignes suivantes, parmi : {keys}."
list_expected:
  cause: "`{key}` attend une liste."
  cure: "Écrivez [un, deux, trois], ou mettez un élément par ligne, précédé d’un tiret."
text_expected:
  cause: "`{key}` attend un simple texte, pas une liste ni des clés."
  cure: "Écrivez-le après le deux-points, entre guillemets droits s’il contient des crochets ou un deux-points."
count_expected:
  cause: "`{key}` attend un nombre entier à partir de 1, et non « {value} »."
  cure: "Écrivez-le en chiffres."
unknown_value:
  cause: "« {value} » ne fait pas partie des choix de `{key}`."
  cure: "{hint}"
missing_title:
  cause: "Le kit n’a pas de titre."
  cure: "Ajoutez une ligne comme `titre: Qui a mangé le gâteau ?`."
unknown_slot:
  cause: "Rien ne peut remplacer {slot} dans la suggestion."
  cure: "{hint}"
missing_slot:
  cause: "La suggestion oublie {slots}."
  cure: "Ajoutez à la phrase ce qui manque."
play_too_many:
  cause: "`play` demande {count} cartes de `{key}`, mais le kit n’en a que {listed} ; la partie s’en contentera."
  cure: "Ajoutez des cartes ou baissez ce nombre."
missing_language:
  cause:
    one: "« {text} » n’a pas de version « {language} » et sera imprimé dans une autre langue."
    other: "{count} textes, à commencer par « {text} », n’ont pas de version « {language} » et seront imprimés dans une autre langue."
  cure: "Ajoutez `{code}:` à côté de l’autre langue."

# Several files
key_and_file:
  cause: "`{key}` figure à la fois ici et dans {file}."
  cure: "Ne gardez que l’un des deux."
extends_itself:
  cause: "`extends` tourne en rond : {chain}."
  cure: "Supprimez l’une de ces lignes `extends`."
extends_too_far:
  cause: "Cette chaîne d’`extends` dépasse la limite de {most} kits."
  cure: "Partez directement d’un kit plus ancien."
change_without_extends:
  cause: "`{key}` retire ou ajoute des cartes, mais ce kit n’en prolonge aucun autre."
  cure: "Ajoutez une ligne `extends` qui en désigne un, ou énumérez simplement les cartes."
old_phrase:
  cause: "{name} garde la formule écrite pour {old}."
  cure: "Donnez-lui aussi sa `phrase`."

# Cards
no_cards:
  cause: "Le kit n’a aucune carte dans `{key}`."
  cure: "Ajoutez-en, sur le modèle `{key}: [un, deux, trois]`."
missing_name:
  cause: "Cette carte n’a pas de nom."
  cure: "Donnez-lui un `nom`, ou supprimez-la."
name_with_colon:
  cause: "Le deux-points qui suit « {name} » en fait une clé."
  cure: "Si tout cela est le nom, mettez-le entre guillemets droits ; sinon écrivez `nom: {name}`, puis les autres clés en dessous."
wrapped_name:
  cause: "« {name} » est une seule carte, écrite sur plusieurs lignes."
  cure: "S’il s’agit de plusieurs cartes, mettez un tiret devant chacune."
repeated_card:
  cause: "La carte « {name} » est en double : voyez {first}."
  cure: "Supprimez-en une, ou distinguez-les par leur nom."
repeated_id:
  cause: "L’identifiant « {id} » est en double : la carte de {first} le porte déjà."
  cure: "Donnez à chaque carte le sien, ou aucun."
unknown_card:
  cause: "Aucune carte ne s’appelle « {name} »."
  cure: "{hint}"
other_kind:
  cause: "« {name} » ne figure pas dans la liste `{given}` du kit, mais dans `{meant}`."
  cure: "Nommez cette carte après {option}."
ambiguous_card:
  cause: "Plusieurs cartes s’appellent « {name} »."
  cure: "Employez l’un de leurs identifiants : {ids}."
unknown_rules:
  cause: "Aucun jeu de règles ne s’appelle « {name} »."
  cure: "{hint}"
unknown_house_rule:
  cause: "Aucune variante ne s’appelle « {name} »."
  cure: "{hint}"

# Familles de cartes
kinds_expected:
  cause: "`{key}` attend un nom court pour chaque famille de cartes, suivi de ses clés."
  cure: "Écrivez en dessous, en retrait : `heure: {nom: Heure, cartes: [Aube, Midi, Minuit]}`."
kind_without_cards:
  cause: "La famille `{key}` n’a aucune carte."
  cure: "Ajoutez-en, sur le modèle `{key}: {cartes: [un, deux, trois]}`, ou retirez-la."
kind_name_taken:
  cause: "Une nouvelle famille de cartes ne peut pas s’appeler « {name} » : ce mot sert déjà dans un kit, ou n’a aucune lettre."
  cure: "Mettez un autre mot avant les deux-points ; c’est son `nom` qui est imprimé."
repeated_kind:
  cause: "La famille « {name} » est en double : elle figure déjà à {first}."
  cure: "N’en gardez qu’une."
too_many_kinds:
  cause: "« {name} » dépasse la limite de {most} familles de cartes, suspects, objets et pièces compris."
  cure: "Retirez une famille : chacune allonge la partie."
choice_without_kind:
  cause: "--choose attend une famille et ses cartes, et non « {value} »."
  cure: "Écrivez par exemple --choose heure=Aube,Midi."
unknown_kind:
  cause: "Ce kit n’a pas de famille de cartes appelée « {name} »."
  cure: "{hint}"

# Pictures, colours and fonts
not_a_picture:
  cause: "{name} n’est pas une image JPEG, PNG, WebP, HEIC, AVIF, TIFF ou SVG."
  cure: "Ouvrez ce fichier et exportez-le en JPEG ou en PNG."
several_emoji:
  cause: "« {value} » compte plusieurs émojis."
  cure: "N’en gardez qu’un."
bad_focus:
  cause: "« {value} » ne désigne pas un point de l’image."
  cure: "Donnez sa position depuis la gauche puis depuis le haut, comme `50% 30%`, ou écrivez haut, bas, gauche, droite ou centre."
nothing_framed:
  cause: "`{key}` ne dit pas quelle image montrer."
  cure: "Ajoutez-en une, comme `image: famille.jpg`."
bad_zoom:
  cause: "« {value} » n’est pas un zoom."
  cure: "Écrivez un nombre de 1 à {most}, par exemple 1,5, ou `entier`."
bad_face:
  cause: "« {value} » n’est pas la largeur d’un visage."
  cure: "Écrivez sa part du petit côté de la photo, par exemple 20 %, ou retirez `face`."
bad_tilt:
  cause: "« {value} » n’est pas l’inclinaison d’une tête."
  cure: "Écrivez de combien de degrés elle penche dans le sens des aiguilles d’une montre, de -180 à 180, ou retirez `tilt`."
unknown_colour:
  cause: "« {value} » n’est pas une couleur."
  cure: "{hint}"
unknown_font:
  cause: "« {name} » n’est ni une police de kitgen ni un fichier TTF ou OTF du dossier du kit."
  cure: "{hint}"
not_a_font:
  cause: "{name} n’est pas une police TTF ou OTF."
  cure: "Prenez le fichier .ttf ou .otf de la police, une fois décompressé."

# Spreadsheets
not_a_workbook:
  cause: "Ce tableau est illisible : il est abîmé, protégé par un mot de passe ou dans un autre format."
  cure: "Réenregistrez-le en XLSX ou en CSV."
no_names:
  cause: "Cette liste ne contient aucun nom."
  cure: "Écrivez un nom par ligne."
repeated_column:
  cause: "Les colonnes « {one} » et « {other} » font double emploi."
  cure: "Supprimez-en une ou renommez-la."
misspelt_column:
  cause: "La colonne « {column} » n’est pas utilisée."
  cure: "Vouliez-vous dire « {name} » ?"
unused_column:
  cause: "La colonne « {column} » n’est pas utilisée."
  cure: "Pour qu’elle serve, intitulez-la au choix : {keys}."
extra_cell:
  cause: "« {value} » se trouve dans une colonne sans en-tête."
  cure: "Donnez un en-tête à la colonne ; si c’est la suite de la cellule précédente, mettez celle-ci tout entière entre guillemets droits."
open_cell:
  cause: "Un guillemet ouvre une cellule sur cette ligne et n’est pas refermé."
  cure: "Refermez-le ou supprimez-le."
uncalculated:
  cause: "Une formule de cette ligne est en erreur ou sans résultat."
  cure: "Ouvrez le fichier dans un tableur, corrigez la formule et enregistrez."
nameless_row:
  cause: "La ligne « {row} » n’a pas de nom et sera ignorée."
  cure: "Donnez-lui un nom si c’est une carte."
total_row:
  cause: "La ligne « {row} » ressemble à un total ou à une note et sera ignorée."
  cure: "Si c’est une carte, remontez-la parmi les autres."
several_sheets:
  cause: "Plusieurs feuilles contiennent des noms ; seule « {sheet} » est lue."
  cure: "Pour en lire une autre, placez-la en premier ou nommez-la `{key}`."

# The board
passages_without_map:
  cause: "`passages` demande un plan, or le plateau de ce kit est dessiné par kitgen."
  cure: "Retirez `plateau`, lancez `kitgen board` et collez ce qu’il affiche à la place de l’éventuelle `disposition`. Modifiez-y ensuite les passages."
board_without_map:
  cause: "Le plateau n’a pas de `plan`."
  cure: "Dessinez-le sous `plan: |`, ou supprimez `plateau` pour que kitgen s’en charge."
board_without_rooms:
  cause: "Le plateau ne dit pas à quelle pièce correspond chaque lettre."
  cure: "Ajoutez une ligne comme `pièces: {A: cuisine, B: jardin}`."
map_without_bar:
  cause: "Il faut une barre verticale avant les rangées du plan."
  cure: "Écrivez `plan: |`, puis les rangées en retrait."
bad_letter:
  cause: "« {key} » ne peut pas désigner une pièce sur le plan."
  cure: "Mettez une seule lettre de A à Z avant le deux-points ; la limite est de {most} pièces."
letter_without_room:
  cause: "La lettre {letter} ne désigne aucune pièce."
  cure: "Attribuez-lui-en une dans les `pièces` du plateau, ou retirez-la du plan."
room_with_two_letters:
  cause: "La pièce « {name} » a deux lettres."
  cure: "Donnez une seule lettre à chaque pièce."
misspelt_room:
  cause: "La pièce « {name} » du plateau n’a pas de carte."
  cure: "Vouliez-vous dire « {meant} » ?"
unknown_room:
  cause: "Un passage mène à « {name} », qui n’est pas une pièce."
  cure: "{hint}"
bad_passage:
  cause: "Un passage relie exactement deux pièces différentes."
  cure: "Écrivez par exemple `passages: [[cuisine, jardin]]`."
unknown_mark:
  cause: "« {mark} », colonne {column}, ne veut rien dire sur un plan."
  cure: "Employez une majuscule pour une pièce, . pour un couloir, # pour le vide, ^ v < > pour une porte et 1 à {starts} pour les cases de départ."
space_in_map:
  cause: "Le plan contient une espace, colonne {column}."
  cure: "Écrivez # là où il n’y a rien, sans espace entre les cases."
ragged_row:
  cause: "Cette rangée du plan compte {width} cases, et les autres {usual}."
  cure: "Donnez la même longueur à toutes les rangées ; # comble les vides."
door_to_nowhere:
  cause: "La porte {mark}, colonne {column}, ne donne sur aucune pièce."
  cure: "Tournez-la vers une pièce voisine, ou remplacez-la par un couloir (.)."
repeated_start:
  cause: "La case de départ {mark} est en double, colonne {column}."
  cure: "Chaque chiffre ne sert qu’une fois ; la limite est de {most} cases de départ."
room_in_pieces:
  cause: "Le {letter} de la colonne {column} ne touche pas le reste de sa pièce."
  cure: "Reliez les cases de la pièce par leurs côtés, ou changez cette lettre."

# Cures that several complaints share
did_you_mean: "Vouliez-vous dire « {name} » ?"
choose_among: "Choisissez parmi : {names}."
remove_it: "Supprimez cette mention."
kits: "Indiquez un dossier contenant un kit.yaml, un fichier YAML ou l’un des kits fournis : {kits}."
check_path: "Vérifiez son nom, ou placez-le dans {folder}."
colour_forms: "Écrivez un nom, comme turquoise, ou un code à six chiffres, comme #e91e63."

# Other ways to write the format’s names, separated by commas. Case, accents and spaces never matter,
# and every language’s spellings are understood in every kit.
spellings:
  keys:
    format: format
    extends: étend, prolonge, basé sur, hérite de
    title: titre
    tagline: accroche, sous-titre, slogan
    story: histoire, récit
    credit: crédits
    dedication: dédicace
    missing: disparu, disparue, disparition
    victim: victime
    ending: fin, dénouement
    appearance: apparence, allure
    pronoun: pronom, pronoms
    traits: signes particuliers, particularités
    alibi: alibi
    secret: secret
    costume: déguisement
    rules: règles
    house: variantes, règles maison
    players: joueurs
    power: pouvoir
    events: événements
    does: effet
    play: partie, jeu, en jeu
    words: mots, vocabulaire
    example: exemple
    theme: thème
    cover: couverture
    back: dos, verso
    suspects: personnages
    weapons: armes, objets
    rooms: pièces, lieux, salles
    motives: mobiles, motifs
    motive: mobile, motif
    kinds: familles, sortes, types
    plural: pluriel
    symbol: symbole
    cards: cartes
    board: plateau
    layout: disposition, agencement
    storeys: étages
    id: identifiant
    name: nom, noms
    phrase: formule, tournure
    blurb: légende, devise
    picture: image, images, illustration
    focus: cadrage
    face: visage
    tilt: inclinaison
    portraits: style des portraits
    history: historique
    captions: légendes automatiques
    colour: couleur
    floor: sol
    drop: retirer, enlever, supprimer
    add: ajouter
    passages: passages secrets
    map: plan, carte
    colours: couleurs
    fonts: polices
    ornament: ornement
    ground: fond
    paper: papier
    ink: encre
    trim: bordure
    corridor: couloir
    weapon: arme
    room: pièce, lieu
    envelope: enveloppe
    display: titres
    text: texte
    bold: gras
    italic: italique
    fallback: secours
    en: anglais
    fr: français
  values:
    classic: classique, classiques
    two-dice: deux dés
    even-hands: mains égales
    two-players: deux joueurs
    no-board: sans plateau
    powers: pouvoirs
    events: événements
    none: aucun
    usual: habituels
    peek: coup d’œil
    dash: sprint
    suggest-twice: deux suggestions
    eavesdrop: indiscrétion
    from-afar: à distance
    interview: interrogatoire
    extra-turn: rejouer
    ask-on: deuxième avis
    all-show: tous montrent
    face-up: face visible
    gather: rassemblement
    passages-shut: passages fermés
    full-speed: pleine vitesse
    any-room: pièce au choix
    open-answer: réponse publique
    trade: échange
    roll-call: appel
    "true": vrai, oui
    whole: entier, entière
    "false": faux, non
    natural: naturel, naturels
    duotone: bichromie, camaïeu
    she: elle, ella, sie
    he: il, lui, él, er
    they: iel
    top: haut
    bottom: bas
    left: gauche
    right: droite
    centre: milieu
    christmas: Noël
    wedding: mariage
    parlour: salon
    playroom: récré
    starship: vaisseau, espace, station spatiale
    living-ship: vaisseau vivant
    pirates: bateau pirate
    wizards: sorciers, magie, école de magie
    halloween: halloween
    town: ville
    deco: art déco
    holly: houx
    lines: lignes
    ribs: nervures
    dots: pois
    planks: parquet, planches
    tiles: carrelage
    checks: damier
    hexes: hexagones, tomettes
    rings: anneaux
    carpet: tapis, moquette
    grass: herbe
    stone: pierre
    waves: vagues
    stars: étoiles
    bulb: ampoule
    clock: horloge, heure, heures, moment, moments, quand, jour, jours
    bubble: bulle
    gem: gemme, butin, trésor
    leaf: feuille, saison, saisons
  colours:
    red: rouge
    darkred: rouge foncé
    crimson: cramoisi, carmin
    maroon: bordeaux
    pink: rose
    hotpink: rose vif
    salmon: saumon
    coral: corail
    darkorange: orange foncé
    yellow: jaune
    gold: or, doré
    goldenrod: moutarde, ocre
    green: vert, verte
    lightgreen: vert clair
    darkgreen: vert foncé
    yellowgreen: vert pomme
    mediumseagreen: émeraude, vert émeraude
    aquamarine: menthe
    khaki: kaki
    teal: sarcelle, bleu canard
    blue: bleu, bleue
    lightblue: bleu clair
    skyblue: bleu ciel, ciel
    royalblue: bleu roi
    darkblue: bleu foncé
    navy: marine, bleu marine
    purple: pourpre, prune, violette
    mediumorchid: mauve
    plum: lilas
    lavender: lavande
    saddlebrown: marron, brun, brune
    chocolate: chocolat
    ivory: ivoire, crème
    white: blanc, blanche
    silver: argent, argenté
    lightgray: gris clair
    gray: gris, grise
    dimgray: gris foncé
    black: noir, noire
