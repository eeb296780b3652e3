# The studio's start screen, and the tools of its last steps. This adds to studio.yaml, under the same keys.
no_lost_card:
  cause: No card is ticked.
  cure: Tick the ones to print again.
not_a_web_address:
  cause: “{value}” is not a web address.
  cure: Give one that begins with https://, or leave the box empty.
code_named:
  cause: People whose photos had no name were given code names.
  cure: Keep them, or click a card to type the real one.
# For anybody, of any age. Their initials differ.
code_names: [Bingo, Domino, Echo, Flash, Jazz, Karma, Mambo, Nova, Pixel, Radar, Tango, Zigzag, Alto, Cactus, Gecko, Halo,
  Indigo, Laser, Origami, Quartz, Sonar, Ultra, Vega, Wasabi, Yoyo, Banjo, Delta, Fresco, Kiwi, Turbo]

# What an option or a kind of card is called in a refusal.
labels:
  --back-offset: A reading of X or Y
  --bleed: The bleed
  --cardboard-length: The ruler's length
  --margin: The margin
  suspects: suspects
  weapons: objects
  rooms: rooms
  motives: motives

plainly:
  draw.blurry.cause: The picture “{file}” will look blurred.
  settings.offset.cause: “{value}” is not two readings.
  settings.offset.cure: Type one number in each box.
  settings.card-size.cause: Cards cannot measure “{value}”.
  settings.card-size.cure: Type measures such as 59x91mm or 3.5x5in, from {least} to {most} mm and at most twice as tall as wide.
  settings.unknown.cause: “{value}” is not one of the choices here.
  check.steps.new-room: Add a room called “{room}” in the Cards step.
  check.steps.colour: In the Cards step, give {card} another colour, such as {colour}.
  press.backs-in-margin.cause: With your printer's readings, some backs come within {near} mm of the edge of the sheet, where it may leave a white strip.
  press.backs-in-margin.cure: Try one sheet. If it does, set the margin to {margin} under “Line up your printer”.

page:
  start:
    open: Open a game file
    openHint: Did somebody send you a game? Open it here, or drop it on this page.
    tooLarge: “{name}” is over {most} MB, which is too large for a game file.
  tools:
    working: Making the file…
    done: It is in your downloads.
    again: Download it again
    calibrate: Line up your printer
    calibrateHint: If backs miss their fronts or edges are cut off, print the test sheet on both sides of your cardboard, then type here what you read on it.
    sheet: Download the test sheet
    across: Reading on scale X
    down: Reading on scale Y
    margin: Margin, if not 6 mm
    cardboard_length: Upright ruler, if not 100 mm
    kept: Kept for all the games on this computer.
    lost: Reprint lost cards
    lostHint: Keep the ink, backs and card size that you first printed with, so that nobody can spot the new cards.
    reprint: Download these cards
    others: Fairness report and exports
    report: The fairness report
    png: Every piece as a PNG image
    bleed: Bleed for a print shop, in mm
    tts: For Tabletop Simulator
    web: To play online, the web address where you will put the images
    webHint: With no address, the game takes its images from the “output” folder beside your games. Copy the zip's .json file into Tabletop Simulator's Saves folder.
    send: Send this game to somebody
    sendHint: One file holds the whole game, for them to open in kitgen. Your photos go without their dates, places and other hidden details.
    gameFile: Save as one file
