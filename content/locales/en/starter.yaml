# Complaints
exists:
  cause: "{path} is already there, and kitgen overwrites nothing."
  cure: "Choose another folder for the new kit."
cannot_write:
  cause: "The kit could not be written in {folder} ({reason})."
  cure: "Free some space, or choose another folder."
no_folder:
  cause: "There is no folder called “{name}”."
  cure: "Give `--photos` the folder that holds the photos."
no_photos:
  cause: "There is no JPEG, PNG, WebP, HEIC or SVG picture in this folder."
  cure: "Put the photos in it, or in sub-folders called suspects, weapons and rooms."
unnamed:
  cause: "The name of {file} does not say what it shows, so its card is called “{name}”."
  cure: "Type the right name on this line."
namesake:
  cause: "Two photos have the same name, so the card of {file} is called “{name}”."
  cure: "Rename the card, or remove it."
unusable:
  cause: "This is not a JPEG, PNG, WebP, HEIC or SVG picture, and is left out."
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
comment_suspects: "A card needs only a name. It may also have a picture (a file or one emoji), a colour and a blurb."
comment_focus: "If a face is cut off, add `focus: 50% 30%` (across, then down) or `zoom: 1.5` under its picture."
comment_weapons: "A phrase is how the card is named in a sentence. Change it with the name, or remove it."
comment_rooms: "kitgen designs a fair board for these rooms."
comment_board: "Left empty, so that a new board is designed for your rooms."
comment_play: "A designed board holds this many rooms: the first ones listed."
comment_unnamed: "TO DO: type the name for {file}"

# Words in file names, separated by commas
camera_words: "img, image, photo, pic, picture, dsc, dscn, dscf, dcim, pxl, mvimg, gopr, dji, cimg, imag, fb, wa, whatsapp, signal, snapchat, received, screenshot, screen, shot, scan, untitled, unnamed, download, fullsizerender, at, am, pm, mp, hdr, burst, cover, portrait, night, original"
edited_words: "edited, edit, cropped"
copy_words: "copy"
small_words: "the, of, and, a, van, von"
