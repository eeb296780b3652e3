levels: {error: "Erreur :", warning: "Attention :", note: "Remarque :"}
stages: {parts: Dessin, photos: Préparation des photos, files: Écriture, games: Parties}
more: … et {count} de plus.

unknown-command: La commande « {name} » n’existe pas.
unknown-option: L’option {name} n’existe pas.
needs-value: "{name} doit être suivi d’une valeur."
takes-no-value: "{name} ne prend pas de valeur."
missing: "Il manque quelque chose : {usage}."
extra: « {words} » est de trop. Mettez entre guillemets un nom ou une liste qui contient des espaces.
did-you-mean: Vouliez-vous dire {name} ?
see-help: Voir « {command} --help ».
interrupted: Interrompu. Les fichiers précédents sont intacts.
system: "Le système a refusé l’opération : {reason}. Vérifiez le nom, vos droits et l’espace libre."
own-fault: "kitgen a rencontré une erreur interne : {reason}. Merci de la signaler, avec ce qu’affiche KITGEN_DEBUG=1."
unplayable: Rien n’a été écrit, car le jeu serait injouable. Pour l’imprimer quand même, ajoutez --force.

built: « {title} » vous attend dans {folder}
sheets:
  cardboard: {one: 1 feuille de carton, other: "{count} feuilles de carton"}
  paper: {one: 1 feuille de papier, other: "{count} feuilles de papier"}
takes: Il faut {sheets}.
one-rulebook: "Cela compte {count} livrets de règles. Pour économiser le papier, ajoutez --one-rulebook, ou utilisez --classroom avec le nombre d’élèves."
start-with-guide: "Ouvrez kit.pdf : sa première page explique comment imprimer le reste."
actual-size: Imprimez à 100 %, sans « ajuster à la page ».
watching: En attente de modifications. Ctrl-C pour arrêter.
wrote: "Fichier créé : {file}"
calibration: "Fichier créé : {file}. Imprimez-le recto verso, à 100 %, et suivez ses indications."
packed: Le fichier {file} contient tout le jeu, et ses photos sans leur date ni leur lieu.
unpacked: Le jeu est dans {folder}. Donnez ce dossier à kitgen build ou à kitgen studio.
exported: {one: "1 fichier créé dans {folder}", other: "{count} fichiers créés dans {folder}"}
tabletop: Copiez {file} dans le dossier Saves de Tabletop Simulator, et laissez les images à leur place.
tabletop-online: Copiez {file} dans le dossier Saves de Tabletop Simulator, et mettez les fichiers PNG en ligne à l’adresse {address}
studio: L’atelier est ouvert sur {address} (Ctrl-C pour le fermer).

counts:
  suspects: {one: "{count} suspect", other: "{count} suspects"}
  weapons: {one: "{count} objet", other: "{count} objets"}
  rooms: {one: "{count} pièce", other: "{count} pièces"}
ask-face: "{file}, rang {row} : qui est le numéro {place} en partant de la gauche ? (Entrée pour le nommer plus tard, - pour ne pas faire de carte)"
ask-name: "Qui ou que voit-on sur {file} ? (Entrée pour passer)"
started: "Fichier créé : {file}, avec {counts}."
photos: {one: 1 carte porte votre photo., other: "{count} cartes portent vos photos."}
skipped: {one: "1 fichier ignoré (vidéo, doublon ou autre).", other: "{count} fichiers ignorés (vidéos, doublons et autres)."}
next: "Étape suivante : kitgen build {folder}"
kits: "Kits fournis :"
list-cards: "Pour voir les cartes d’un kit : kitgen list {kit}"
pictures: {file: "fichier {value}", drawing: "dessin {value}", emoji: "emoji {value}", monogram: monogramme}
suggest-theme: "Ces noms appartiennent à un univers qui a sa couverture, son plateau et ses dessins. Pour l’utiliser, ajoutez au kit la ligne « theme: {theme} »."
change-picture: "Pour changer l’image d’une carte, donnez-lui « image: » avec une photo, un emoji, le nom d’un dessin ou « monogramme »."

skills: {novice: débutants, casual: occasionnels, expert: experts}
played:
  one: "« {title} » a {solutions} solutions. Une partie par table, entre joueurs {skill} :"
  other: "« {title} » a {solutions} solutions. {count} parties par table, entre joueurs {skill} :"
table: {players: Joueurs, hands: Mains, rounds: Tours, minutes: Minutes, wins: "Victoires par place (%)"}
margin: ±{points}
legend: Les tours de table et les minutes sont ceux de la partie médiane ; 9 parties sur 10 finissent avant le nombre entre parenthèses. ± donne l’intervalle à 95 %, et * signale une place favorisée.
powers: "Parties gagnées avec chaque pouvoir (%) :"
power_table: {power: {one: "{power} ({first})", other: "{power} ({first}…)"}, players: "{count} joueurs", fair: juste part, margin: "intervalle à 95 %"}
events: "L’effet des cartes Événement :"
event_table: {cards: Cartes par partie, with: Minutes avec elles, without: Sans elles}
visit: "{room} {share} %"
visits: "Visites des pièces : {rooms}."
playable: Le jeu est jouable, il n’y a rien à changer.
playable-but: {one: "Le jeu est jouable, avec 1 avertissement.", other: "Le jeu est jouable, avec {count} avertissements."}
not-playable: Le jeu est injouable en l’état.
