# `kitgen --help`. An option that takes a value is [value, meaning]; a command may have its own wording for one.
# A product’s command is worded in its own topic, such as hunt_product.yaml.
usage: "Usage:"
kit_usage: "[KIT] [OPTIONS]"
headings: {commands: "Commands:", options: "Options:", examples: "Examples:"}
commands:
  kitgen:
    usage: COMMAND [OPTIONS]
    summary: Make a whodunit board game to print at home, and test it before you print.
    examples:
      - [kitgen build, The built-in game.]
      - [kitgen studio, "Your own game, in the browser."]
      - [kitgen build --help, All the options of one command.]
  check:
    summary: Play a kit thousands of times to see if it is fair.
    --lang: [en|fr|en+fr, The report’s language.]
  new:
    usage: FOLDER [OPTIONS]
    summary: Start your own kit, from photos or a list of names.
    --lang: [en|fr, The language of the comments in the new kit.]
    examples:
      - [kitgen new party --photos family, Each photo becomes a card.]
  studio:
    summary: Make or change a kit in your browser.
  list:
    summary: Show the built-in kits, or one kit’s cards.
    --json: Print the cards and their pictures as JSON.
  board:
    summary: Design a fair board, as YAML to paste into a kit.
    --seed: [NUMBER, Another number gives another board.]
  calibrate:
    usage: "[OPTIONS]"
    summary: Write one sheet that tests your printer.
    --out: [FOLDER, "Where to write it. Default: output."]
  export:
    usage: "[KIT] --to png|tts [OPTIONS]"
    summary: Write the pieces as images, or for Tabletop Simulator.
  pack:
    summary: Save a game as one file, to send to somebody.
    --out: [FOLDER, "Where to write it. Default: output."]
  unpack:
    usage: FILE [OPTIONS]
    summary: Open a game file that you were sent, into a new folder.
    --out: [FOLDER, "Where to make that folder. Default: here."]
options:
  --help: Show this help.
  --version: Show the version.
  --lang: [en|fr|es|de|A+B, "One language, or a pair such as es+en. Default: your own."]
  --paper: [a4|letter|a3|legal, "Default: the usual size in your country."]
  --out: [FOLDER, "Default: a folder in output."]
  --suspects: ["A,B,...", "Only these suspects, by name or id."]
  --weapons: ["A,B,...", Only these weapons or objects.]
  --rooms: ["A,B,...", Only these rooms; the others are closed.]
  --motives: ["A,B,...", Only these motives.]
  --choose: ["KIND=A,B,...", "Only these cards of any kind, as in time=Dawn,Noon."]
  --rules: [moya|classic|junior, "Default: the kit’s own."]
  --house: ["RULE,...", "House rules: two-dice, even-hands, two-players, no-board, powers, events."]
  --ink: [colour|saver|mono, "saver leaves backgrounds white; mono is for a black laser printer."]
  --backs: [HOW, "Print card backs: none, duplex, duplex-short, manual (you turn the stack) or fold."]
  --back-offset: ["X,Y", "Move the backs right and down, in mm: see “kitgen calibrate”."]
  --cardboard-length: [MM, "What the calibration sheet’s 100 mm ruler measures on cardboard."]
  --margin: [MM, "The edge that your printer cannot reach. Default: 6."]
  --board-pages: [1|4|9, "Default: 4."]
  --card-size: [SIZE, "poker (the default, 63 x 88 mm), bridge, mini, tarot, or measures: 59x91mm, 3.5x5in."]
  --classroom: [PUPILS, "A 20-minute game for a class at tables of four, on few sheets. --board-pages adds a board."]
  --watch: Build again each time the kit is saved.
  --force: Go on even if the game cannot be played.
  --players: [NUMBER, "Default: each number that the kit allows."]
  --skill: [novice|casual|expert, "Default: casual."]
  --games: [NUMBER, Games for each number of players.]
  --seed: [NUMBER, The same number plays the same games.]
  --jobs: [NUMBER, "Processes to use. Default: all cores."]
  --json: Print the verdict as JSON.
  --trace: [FILE, "Write every move, one game to a line."]
  --report: [FILE.pdf, Write the verdict with charts.]
  --from: [KIT, Start from a copy of this kit.]
  --photos: [FOLDER, "Photos named after the cards, or a zip of them. Sub-folders: suspects, weapons, rooms."]
  --group: [PHOTO, "A family or class photo, or a folder of them: each face becomes a suspect."]
  --names: [FILE, "The suspects' names: a text, CSV, XLSX or contacts file."]
  --port: [NUMBER, "Default: any free port."]
  --no-browser: Print the address without opening it.
  --to: [png|tts, "png: each piece at 300 dpi. tts: a Tabletop Simulator save."]
  --bleed: [LENGTH, "Extra picture round each PNG: 3mm, 1/8in."]
  --base-url: [URL, "Where you will host the save’s images, so that other players see them."]
