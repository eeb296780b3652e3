# Complaints
exists:
  cause: "{path} existe déjà, et kitgen n’écrase rien."
  cure: "Choisissez un autre dossier pour le nouveau kit."
cannot_write:
  cause: "Impossible d’écrire le kit dans {folder} ({reason})."
  cure: "{hint}"
no_folder:
  cause: "Aucun dossier ne s’appelle « {name} »."
  cure: "Donnez à `--photos` le dossier qui contient les photos, ou leur archive zip."
damaged_zip:
  cause: "Cette archive zip est abîmée, ou son téléchargement n’est pas allé au bout."
  cure: "Téléchargez-la de nouveau."
locked_zip:
  cause: "Cette archive zip a un mot de passe, ou une compression que kitgen ne sait pas lire."
  cure: "Décompressez-la vous-même et utilisez le dossier."
empty_zip:
  cause: "Cette archive zip ne contient aucune photo."
  cure: "Choisissez l’archive d’un album, ou un dossier de photos."
huge_zip:
  cause: "Cette archive zip est trop grosse ; kitgen lit jusqu’à {photos} photos, de {each} Mo chacune et {all} Mo en tout."
  cure: "Décompressez-la vous-même et placez les photos utiles au jeu dans un dossier."
cannot_unpack:
  cause: "Impossible de décompresser cette archive zip ({reason})."
  cure: "Libérez de la place, ou décompressez-la vous-même et utilisez le dossier."
no_group:
  cause: "Aucune photo ni aucun dossier ne s’appelle « {name} »."
  cure: "Donnez à `--group` une photo de famille ou de classe, ou un dossier qui en contient."
no_detector:
  cause: "Cette version de kitgen n’a pas de détecteur de visages et ne peut pas découper une photo de groupe."
  cure: "Utilisez une photo de chaque personne, ou installez kitgen avec Python."
model_offline:
  cause: "Le modèle de visages n’a pas pu être téléchargé : un détecteur plus simple le remplace."
  cure: "Vérifiez les portraits, car il manque davantage de visages."
model_not_in_folder:
  cause: "Le dossier {folder}, désigné par KITGEN_MODELS, ne contient pas de copie intacte de {file}."
  cure: "Placez-y ce fichier, ou retirez KITGEN_MODELS pour que kitgen le télécharge."
no_faces:
  cause: "Aucun visage n’a été trouvé ici."
  cure: "Prenez une photo nette où l’on regarde l’objectif, ou donnez à `--photos` une photo de chacun."
faces_and_names:
  cause: "Visages trouvés : {faces}. Noms donnés : {names}. Des noms sont peut-être sur le mauvais visage."
  cure: "Les noms vont rang par rang, de haut en bas et de gauche à droite. Fabriquez le kit, regardez ses cartes et corrigez kit.yaml."
family_photo:
  cause: "{file} montre plusieurs personnes et n’a donné qu’un suspect."
  cure: "Pour une carte par personne, recommencez avec cette photo après --group, ou déposez-la dans le studio."
numbered_faces:
  cause: "Les visages sans nom sont numérotés rang par rang, de haut en bas et de gauche à droite."
  cure: "Tapez leurs noms dans kit.yaml, où chaque ligne indique de quel visage il s’agit."
no_photos:
  cause: "Ce dossier ne contient aucune image JPEG, PNG, WebP, HEIC, AVIF, TIFF ou SVG."
  cure: "Placez-y les photos, directement ou dans des sous-dossiers nommés suspects, armes et pièces."
unnamed:
  cause: "Le nom de {file} ne dit pas ce qu’on y voit ; sa carte s’appelle donc « {name} »."
  cure: "Tapez le bon nom sur cette ligne."
namesake:
  cause: "Deux photos portent le même nom ; la carte de {file} s’appelle donc « {name} »."
  cure: "Renommez cette carte ou supprimez-la."
unusable:
  cause: "Ce fichier n’est pas une image JPEG, PNG, WebP, HEIC, AVIF, TIFF ou SVG et sera ignoré."
  cure: "Pour l’utiliser, exportez-le en JPEG."
other_folder:
  cause: "Les photos de ce sous-dossier sont ignorées."
  cure: "Pour les utiliser, nommez-le suspects, armes ou pièces."
topped_up:
  cause: "`{key}` manquait de cartes pour une partie ; kitgen a ajouté {names}."
  cure: "Remplacez-les par les vôtres."

# The name of a card whose photo has none
placeholder_suspect: "Suspect {number}"
placeholder_weapon: "Objet {number}"
placeholder_room: "Pièce {number}"

# Comments in the new kit
comment_top: "Votre jeu. Modifiez, enregistrez, puis lancez `kitgen build` sur ce dossier.\nUn texte s’écrit tel quel, ou une fois par langue : {en: ..., fr: ...}"
comment_extends: "Tout ce qui n’est pas précisé ici vient de ce kit."
comment_options: "Pour activer l’une de ces lignes, retirez le # et l’espace qui la précèdent."
comment_story: "Quelqu’un nous a joué un tour. Mais qui, avec quoi, et où ?"
comment_suspects: "Seul le nom est obligatoire.\nOn peut ajouter picture (un fichier, le nom d’un dessin ou un émoji), colour (sa couleur) et blurb (sa légende)."
comment_focus: "Pour recadrer une photo, changez `focus` (son centre, depuis la gauche puis le haut) ou `zoom` (de 1 à 10, ou entier).\n`face` est la taille du visage trouvé, pour que les pions le montrent de plus près."
comment_weapons: "Objets et pièces trouvent leur image d’après leur nom : `kitgen list` dit laquelle.\nLa phrase sert à citer la carte dans une suggestion. Changez-la en même temps que le nom, ou supprimez-la."
comment_rooms: "kitgen dessine un plateau équitable pour ces pièces."
comment_board: "Laissé vide, pour qu’un nouveau plateau soit dessiné pour vos pièces."
comment_play: "Un plateau dessiné par kitgen compte ce nombre de pièces : les premières de la liste."
comment_unnamed: "À FAIRE : tapez le nom pour {file}"
comment_unnamed_face: "À FAIRE : tapez le nom pour le rang {row}, numéro {place} en partant de la gauche, dans {file}"

# Words in file names, separated by commas
camera_words: "capture, d’écran, décran, sans, titre, numérisation, téléchargement, à, du, le"
camera_phrases: "capture d’écran, photo le, image WhatsApp"
edited_words: "modifié, modifiée, retouché, retouchée, recadré, recadrée, effets"
copy_words: "copie"
small_words: "le, la, les, de, du, des, et, à, au"
