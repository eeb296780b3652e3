# `kitgen --help`. An option that takes a value is [value, meaning]; a command may have its own wording for one.
usage: "Usage:"
headings: {commands: "Commands:", options: "Options:", examples: "Examples:"}
commands:
  kitgen:
    usage: COMMAND [OPTIONS]
    summary: Make a whodunit board game to print at home, and test it before you print.
    examples:
      - [kitgen build, The built-in game.]
      - [kitgen studio, "Your own game, in the browser."]
      - [kitgen build --help, All the options of one command.]
  build:
    usage: "[KIT] [OPTIONS]"
    summary: Write a kit’s board, cards and rules as PDF files.
    more: KIT is a built-in kit (see “kitgen list”), a folder with a kit.yaml, or a YAML file.
    examples:
      - [kitgen build --lang fr, "The built-in game, in French."]
      - [kitgen build party --ink saver, "Your own game, with little ink."]
  check:
    usage: "[KIT] [OPTIONS]"
    summary: Play a kit thousands of times to see if it is fair.
    --lang: [en|fr|en+fr, The report’s language.]
  hunt:
    usage: "[KIT] [OPTIONS]"
    summary: Make a detective hunt through real rooms, for a party.
    --teams: [NUMBER, "From 1 to 12. Default: 3, or one for every four guests."]
    --age: [YEARS, "From 4, or adult. Under 7, nothing needs reading. Default: 8."]
    --minutes: [NUMBER, "Sets the number of stations. Default: 60, or 45 under age 7."]
    --places: ["A,B,...", "Where the stations are. Default: the kit’s rooms."]
    --culprit: [NAME, "The suspect who did it. Default: by chance."]
    --guests: ["FILE|A,B,...", "Names for the teams, invitations, badges and diplomas."]
    --seed: [NUMBER, Another number gives another case.]
    examples:
      - [kitgen hunt junior --age 5, For children who cannot read yet.]
      - [kitgen hunt party --guests class.txt, "Your own cast, and your guests’ names."]
  puzzle:
    usage: "[KIT] [OPTIONS]"
    summary: Make logic puzzles, a page each, with worked answers.
    --level: [easy|medium|hard, "By the hardest step needed. Default: medium."]
    --count: [NUMBER, "How many different puzzles, up to 200. Default: 1."]
    --seed: [NUMBER, Another number gives other cases.]
    --rooms: ["A,B,...", Only these rooms.]
    examples:
      - [kitgen puzzle manor --level hard, One case for a rainy afternoon.]
      - [kitgen puzzle school --count 28 --ink mono, A different one for each pupil.]
  new:
    usage: FOLDER [OPTIONS]
    summary: Start your own kit, from photos or a list of names.
    --lang: [en|fr, The language of the comments in the new kit.]
    examples:
      - [kitgen new party --photos family, Each photo becomes a card.]
  studio:
    usage: "[KIT] [OPTIONS]"
    summary: Make or change a kit in your browser.
  list:
    usage: "[KIT] [OPTIONS]"
    summary: Show the built-in kits, or one kit’s cards.
    --json: Print the cards and their pictures as JSON.
  board:
    usage: "[KIT] [OPTIONS]"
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
    usage: "[KIT] [OPTIONS]"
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
  --only: ["PART,...", "Only these files: board, cards, tokens, extras, rulebook, pad, gift-box, kit, preview."]
  --suspects: ["A,B,...", "Only these suspects, by name or id."]
  --weapons: ["A,B,...", Only these weapons or objects.]
  --rooms: ["A,B,...", Only these rooms; the others are closed.]
  --motives: ["A,B,...", Only these motives.]
  --choose: ["KIND=A,B,...", "Only these cards of any kind, as in time=Dawn,Noon."]
  --rules: [moya|classic|junior, "Default: the kit’s own."]
  --house: ["RULE,...", "House rules: two-dice, even-hands, two-players, no-board."]
  --ink: [colour|saver|mono, "saver leaves backgrounds white; mono is for a black laser printer."]
  --backs: [HOW, "Print card backs: none, duplex, duplex-short, manual (you turn the stack) or fold."]
  --back-offset: ["X,Y", "Move the backs right and down, in mm: see “kitgen calibrate”."]
  --cardboard-length: [MM, "What the calibration sheet’s 100 mm ruler measures on cardboard."]
  --margin: [MM, "The edge that your printer cannot reach. Default: 6."]
  --board-pages: [1|4|9, "Default: 4."]
  --card-size: [SIZE, "poker (the default, 63 x 88 mm), bridge, mini, tarot, or measures: 59x91mm, 3.5x5in."]
  --cards: ["A,B,...", "Reprint lost cards: writes a cards.pdf of only these."]
  --travel: A small set that fits in its own fold-up box.
  --classroom: [PUPILS, "A 20-minute game for a class at tables of four, on few sheets. --board-pages adds a board."]
  --one-rulebook: With --sets, one rulebook for them all.
  --sets: [NUMBER, "Several games for a class, each with its own mark."]
  --copy-shop: The board on one large page, with bleed.
  --booklet: The rulebook as a folded booklet.
  --large-print: Large letters in the rulebook and on the pad.
  --tuck-box: Add a box for the cards.
  --gift-box: Add a lid and tray for the whole game.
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
  --names: [FILE, "The suspects' names: a text file, CSV or XLSX."]
  --port: [NUMBER, "Default: any free port."]
  --no-browser: Print the address without opening it.
  --to: [png|tts, "png: each piece at 300 dpi. tts: a Tabletop Simulator save."]
  --bleed: [LENGTH, "Extra picture round each PNG: 3mm, 1/8in."]
  --base-url: [URL, "Where you will host the save’s images, so that other players see them."]
