# Complaints
exists:
  cause: "{path} is already there, and kitgen overwrites nothing."
  cure: "Choose another folder for the new kit."
cannot_write:
  cause: "The kit could not be written in {folder} ({reason})."
  cure: "{hint}"
no_folder:
  cause: "There is no folder called “{name}”."
  cure: "Give `--photos` the folder that holds the photos, or a zip of them."
damaged_zip:
  cause: "This zip is damaged, or was not downloaded to the end."
  cure: "Download it again."
locked_zip:
  cause: "This zip has a password, or is packed in a way that kitgen cannot read."
  cure: "Unpack it yourself, and use the folder."
empty_zip:
  cause: "There is no photo in this zip."
  cure: "Choose the zip of an album, or a folder of photos."
huge_zip:
  cause: "This zip is too large: kitgen reads up to {photos} photos, of {each} MB each and {all} MB in all."
  cure: "Unpack it yourself, and put the photos that the game needs in a folder."
cannot_unpack:
  cause: "This zip could not be unpacked ({reason})."
  cure: "Free some space, or unpack it yourself and use the folder."
no_group:
  cause: "There is no photo or folder called “{name}”."
  cure: "Give `--group` a family or class photo, or a folder of them."
no_detector:
  cause: "This copy of kitgen has no face detector, so it cannot split a group photo."
  cure: "Use one photo of each person, or install kitgen with Python."
model_offline:
  cause: "The face model could not be downloaded, so a simpler detector is used."
  cure: "Check the portraits: it misses more faces."
model_not_in_folder:
  cause: "The folder {folder}, named by KITGEN_MODELS, has no sound copy of {file}."
  cure: "Put that file there, or remove KITGEN_MODELS to let kitgen download it."
no_faces:
  cause: "No face was found here."
  cure: "Use a sharp photo in which people look at the camera, or give `--photos` one photo of each."
faces_and_names:
  cause: "Faces found: {faces}. Names given: {names}. Some names may be on the wrong face."
  cure: "Names go row by row from the top, and from left to right. Build the kit, look at its cards, and correct kit.yaml."
family_photo:
  cause: "{file} shows several people, and has become one suspect."
  cure: "For a card for each of them, start again with that photo after --group, or drop it in the studio."
numbered_faces:
  cause: "The faces without a name are numbered, row by row from the top and from left to right."
  cure: "Type their names in kit.yaml, where each line says which face it is."
no_photos:
  cause: "There is no JPEG, PNG, WebP, HEIC, AVIF, TIFF or SVG picture in this folder."
  cure: "Put the photos in it, or in sub-folders called suspects, weapons and rooms."
unnamed:
  cause: "The name of {file} does not say what it shows, so its card is called “{name}”."
  cure: "Type the right name on this line."
namesake:
  cause: "Two photos have the same name, so the card of {file} is called “{name}”."
  cure: "Rename the card, or remove it."
unusable:
  cause: "This is not a JPEG, PNG, WebP, HEIC, AVIF, TIFF or SVG picture, and is left out."
  cure: "To use it, export it as JPEG."
other_folder:
  cause: "The photos in this sub-folder are left out."
  cure: "To use them, call it suspects, weapons or rooms."
topped_up:
  cause: "`{key}` had too few cards for a game, so kitgen added {names}."
  cure: "Replace them with your own."

# The name of a card whose photo has none
placeholder_suspect: "Suspect {number}"
placeholder_weapon: "Object {number}"
placeholder_room: "Room {number}"

# Comments in the new kit
comment_top: "Your game. Change anything, save, then run `kitgen build` on this folder.\nA text is one string, or one for each language: {en: ..., fr: ...}"
comment_extends: "Whatever is not given here comes from this kit."
comment_options: "To use one of these lines, remove the # and the space before it."
comment_story: "Somebody has played a trick on us. Who was it, with what, and where?"
comment_suspects: "A card needs only a name. It may also have a picture (a file, a drawing’s name or one emoji), a colour and a blurb."
comment_focus: "To reframe a photo, change `focus` (its centre: across, then down) or `zoom` (1 to 10, or whole).\n`face` is the size of the face that was found, so that tokens can show it closer."
comment_weapons: "Objects and rooms find their pictures from their names: `kitgen list` shows which.\nA phrase is how the card is named in a sentence. Change it with the name, or remove it."
comment_rooms: "kitgen designs a fair board for these rooms."
comment_board: "Left empty, so that a new board is designed for your rooms."
comment_play: "A designed board holds this many rooms: the first ones listed."
comment_unnamed: "TO DO: type the name for {file}"
comment_unnamed_face: "TO DO: type the name for row {row}, number {place} from the left, in {file}"

# Words in file names, separated by commas
camera_words: "img, image, photo, pic, picture, dsc, dscn, dscf, dcim, pxl, mvimg, gopr, dji, cimg, imag, fb, wa, whatsapp, signal, snapchat, received, screenshot, screen, shot, scan, untitled, unnamed, download, fullsizerender, at, am, pm, mp, hdr, burst, cover, portrait, night, original, win, pro, ios, raw, live, panorama, pano, mobile, capture, camera, vlcsnap, photoroom, scaled, resized"
camera_phrases: "screen shot, photo on, image from"
edited_words: "edited, edit, cropped, effects, retouched, enhanced, edited copy"
copy_words: "copy"
small_words: "the, of, and, a, van, von"
