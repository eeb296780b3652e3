unreadable:
  cause: Impossible de lire ce fichier.
  cure: Vérifiez qu’il existe toujours et qu’aucun autre programme ne le bloque.
not-a-font:
  cause: Ce fichier n’est pas une police utilisable.
  cure: Prenez un fichier .ttf ou .otf.
no-glyph:
  cause: Aucune police ne contient le caractère {character} ({code}) de « {text} ».
  cure: "Placez à côté du kit une police .ttf ou .otf qui le contient, puis indiquez-la : theme: {fonts: {fallback: MaPolice.ttf}}."
no-emoji:
  cause: "{emoji} ne fait pas partie des émojis que kitgen sait dessiner."
  cure: Choisissez un seul émoji, plus courant, ou prenez une photo.
damaged:
  cause: L’image {file} est abîmée, ou n’est pas une image.
  cure: Ouvrez-la dans une visionneuse et enregistrez-la de nouveau en JPEG ou en PNG.
no-heic-decoder:
  cause: La photo {file} est un fichier HEIC, et la bibliothèque qui les lit, pillow-heif, n’est pas installée.
  cure: Réinstallez kitgen, ou enregistrez la photo en JPEG.
intricate:
  cause: Le dessin {file} compte plus de {most} formes, ou se contient lui-même.
  cure: Enregistrez-le en PNG et utilisez ce fichier.
too-many-pixels:
  cause: L’image {file} dépasse {most} mégapixels.
  cure: Enregistrez-en une copie réduite ; 2 000 pixels de large suffisent.
blurry:
  cause: L’image {file} sera floue, avec {dpi} ppp là où il en faut {least}.
  cure: Prenez la photo d’origine plutôt qu’une copie réduite, ou zoomez moins.
left-out:
  cause: "Une partie du dessin {file} ne sera pas imprimée : {what}."
  cure: Enregistrez-le en PNG et utilisez ce fichier.
