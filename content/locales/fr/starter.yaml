# Complaints
exists:
  cause: "{path} existe déjà, et kitgen n’écrase rien."
  cure: "Choisissez un autre dossier pour le nouveau kit."
cannot_write:
  cause: "Impossible d’écrire le kit dans {folder} ({reason})."
  cure: "Libérez de la place ou choisissez un autre dossier."
no_folder:
  cause: "Aucun dossier ne s’appelle « {name} »."
  cure: "Donnez à `--photos` le dossier qui contient les photos."
no_photos:
  cause: "Ce dossier ne contient aucune image JPEG, PNG, WebP, HEIC ou SVG."
  cure: "Placez-y les photos, directement ou dans des sous-dossiers nommés suspects, armes et pièces."
unnamed:
  cause: "Le nom de {file} ne dit pas ce qu’on y voit ; sa carte s’appelle donc « {name} »."
  cure: "Tapez le bon nom sur cette ligne."
namesake:
  cause: "Deux photos portent le même nom ; la carte de {file} s’appelle donc « {name} »."
  cure: "Renommez cette carte ou supprimez-la."
unusable:
  cause: "Ce fichier n’est pas une image JPEG, PNG, WebP, HEIC ou SVG et sera ignoré."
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
comment_suspects: "Seul le nom est obligatoire.\nOn peut ajouter picture (un fichier ou un émoji), colour (sa couleur) et blurb (sa légende)."
comment_focus: "Si un visage est coupé, ajoutez sous sa photo `focus: 50% 30%` (depuis la gauche, puis le haut) ou `zoom: 1.5`."
comment_weapons: "La phrase sert à citer la carte dans une suggestion. Changez-la en même temps que le nom, ou supprimez-la."
comment_rooms: "kitgen dessine un plateau équitable pour ces pièces."
comment_board: "Laissé vide, pour qu’un nouveau plateau soit dessiné pour vos pièces."
comment_play: "Un plateau dessiné par kitgen compte ce nombre de pièces : les premières de la liste."
comment_unnamed: "À FAIRE : tapez le nom pour {file}"

# Words in file names, separated by commas
camera_words: "capture, d’écran, décran, sans, titre, numérisation, téléchargement, à, du, le"
edited_words: "modifié, modifiée, retouché, retouchée, recadré, recadrée"
copy_words: "copie"
small_words: "le, la, les, de, du, des, et, à, au"
