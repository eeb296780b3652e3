# board.yaml places the rooms by id. `floor` is the pattern on the board: planks, tiles,
# checks, ribs, hexes, rings, carpet, grass, stone, waves or stars.

- id: terrace
  name:
    en: Terrace
    fr: Terrasse
  phrase:
    en: on the Terrace
    fr: sur la terrasse
  picture: art/terrace.svg
  colour: "#35509e"
  floor: stars
  blurb:
    en: "A billion stars, and fur on the deckchair."
    fr: "Vue sur les étoiles, poils sur le transat."

- id: command
  name:
    en: Command
    fr: Passerelle
  phrase:
    en: in Command
    fr: sur la passerelle
  picture: art/command.svg
  colour: "#1f8f8a"
  floor: rings
  blurb:
    en: "Who set a course for the lettuce nebula?"
    fr: "Qui a mis le cap sur la nébuleuse de la Laitue ?"

- id: pilots-den
  name:
    en: Pilot's Den
    fr: Antre de Pilote
  phrase:
    en: in Pilot's Den
    fr: dans l'antre de Pilote
  picture: art/pilots-den.svg
  colour: "#7a4b9e"
  floor: ribs
  blurb:
    en: "So many levers, and every one nibbled."
    fr: "Tant de manettes, et toutes grignotées."

- id: galley
  name:
    en: Galley
    fr: Cuisine
  phrase:
    en: in the Galley
    fr: dans la cuisine
  picture: art/galley.svg
  colour: "#cf4b32"
  floor: checks
  blurb:
    en: "Salad is off the menu. So is the menu."
    fr: "Ici, les carottes sont cuites."

- id: cargo-bay
  name:
    en: Cargo Bay
    fr: Entrepôt
  phrase:
    en: in the Cargo Bay
    fr: dans l'entrepôt
  picture: art/cargo-bay.svg
  colour: "#b57a35"
  floor: planks
  blurb:
    en: "That crate just sneezed."
    fr: "Cette caisse vient d'éternuer."

- id: hangar
  name:
    en: Hangar
    fr: Hangar
  phrase:
    en: in the Hangar
    fr: dans le hangar
  picture: art/hangar.svg
  colour: "#e6b532"
  floor: hexes
  blurb:
    en: "For long voyages and short hops."
    fr: "Décollage immédiat, bond compris."

- id: apothecary
  name:
    en: Apothecary
    fr: Herboristerie
  phrase:
    en: in the Apothecary
    fr: dans l'herboristerie
  picture: art/apothecary.svg
  colour: "#4e9a48"
  floor: grass
  blurb:
    en: "A cure for everything but hare loss."
    fr: "On y soigne tout, même le coup du lapin."

- id: cells
  name:
    en: Cells
    fr: Cellules
  phrase:
    en: in the Cells
    fr: dans les cellules
  picture: art/cells.svg
  colour: "#6b7a8f"
  floor: stone
  blurb:
    en: "Or, to some guests, a very nice hutch."
    fr: "Prison pour les uns, clapier pour les autres."

- id: starburst-chamber
  name:
    en: Starburst Chamber
    fr: Salle de saut
  phrase:
    en: in the Starburst Chamber
    fr: dans la salle de saut
  picture: art/starburst-chamber.svg
  colour: "#c93f86"
  floor: waves
  blurb:
    en: "Where the really big jumps begin."
    fr: "Même un lapin n'a jamais sauté si loin."
