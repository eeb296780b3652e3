- id: bridge
  name:
    en: Bridge
    fr: Passerelle
  phrase:
    en: on the Bridge
    fr: sur la passerelle
  picture: star-bridge
  colour: "#1d3060"
  floor: hexes
  blurb:
    en: Four hundred buttons. One makes tea.
    fr: Quatre cents boutons, dont un pour le café.

- id: engine-room
  name:
    en: Engine Room
    fr: Salle des machines
  phrase:
    en: in the Engine Room
    fr: dans la salle des machines
  picture: engine-room
  colour: "#f0882a"
  floor: ribs
  blurb:
    en: It has always made that noise.
    fr: Ça a toujours fait ce bruit-là.

- id: airlock
  name:
    en: Airlock
    fr: Sas
  phrase:
    en: in the Airlock
    fr: dans le sas
  picture: airlock
  colour: "#ffc93c"
  floor: hexes
  blurb:
    en: Please shut the door behind you.
    fr: Merci de refermer derrière vous.

- id: medbay
  name:
    en: Medbay
    fr: Infirmerie
  phrase:
    en: in the Medbay
    fr: à l'infirmerie
  picture: medbay
  colour: "#9fe0c0"
  floor: tiles
  blurb:
    en: Say "aah" with every mouth.
    fr: Dites « aah » avec chaque bouche.

- id: laboratory
  name:
    en: Laboratory
    fr: Laboratoire
  phrase:
    en: in the Laboratory
    fr: dans le laboratoire
  picture: space-lab
  colour: "#7a4cb8"
  floor: tiles
  blurb:
    en: The experiment has started waving.
    fr: L'expérience vient de dire bonjour.

- id: hydroponics-bay
  name:
    en: Hydroponics Bay
    fr: Serre hydroponique
  phrase:
    en: in the Hydroponics Bay
    fr: dans la serre hydroponique
  picture: hydroponics
  colour: "#4fa84c"
  floor: grass
  blurb:
    en: Mostly lettuce, sadly.
    fr: Surtout de la laitue, hélas.

- id: mess-hall
  name:
    en: Mess Hall
    fr: Réfectoire
  phrase:
    en: in the Mess Hall
    fr: au réfectoire
  picture: mess-hall
  colour: "#f2654b"
  floor: checks
  blurb:
    en: Catch your own soup.
    fr: Attrapez votre soupe vous-même.

- id: observation-deck
  name:
    en: Observation Deck
    fr: Observatoire
  phrase:
    en: on the Observation Deck
    fr: dans l'observatoire
  picture: observation-deck
  colour: "#43286e"
  floor: stars
  blurb:
    en: You can see your house from here.
    fr: D'ici, on voit votre maison.

- id: teleporter
  name:
    en: Teleporter
    fr: Téléporteur
  phrase:
    en: in the Teleporter
    fr: dans le téléporteur
  picture: teleporter
  colour: "#5fdcec"
  floor: rings
  blurb:
    en: Your socks will arrive later.
    fr: Vos chaussettes arriveront plus tard.
