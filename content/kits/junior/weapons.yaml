# The things that could have carried the cake away. kit.yaml gives them their name in the game.

- id: wagon
  name:
    en: Wagon
    fr: Chariot
  phrase:
    en: with the Wagon
    fr: avec le chariot
  picture: wagon
  colour: "#2fa8a5"
  blurb:
    en: Squeak, squeak, squeak went the wheels.
    fr: Couic, couic, font les petites roues.

- id: balloon
  name:
    en: Balloon
    fr: Ballon
  phrase:
    en: with the Balloon
    fr: avec le ballon
  picture: balloon
  colour: "#ee5f9b"
  blurb:
    en: Up, up and away goes the cake!
    fr: Et hop ! Le gâteau s'envole !

- id: umbrella
  name:
    en: Umbrella
    fr: Parapluie
  phrase:
    en: with the Umbrella
    fr: avec le parapluie
  picture: umbrella
  colour: "#1573b8"
  blurb:
    en: Just right for hiding a cake behind.
    fr: Un petit coin de parapluie pour cacher un gâteau.

- id: basket
  name:
    en: Basket
    fr: Panier
  phrase:
    en: with the Basket
    fr: avec le panier
  picture: basket
  colour: "#d9912f"
  blurb:
    en: Who said anything about a picnic?
    fr: Tiens, qui a parlé de pique-nique ?

- id: hat
  name:
    en: Top Hat
    fr: Chapeau
  phrase:
    en: with the Top Hat
    fr: avec le chapeau
  picture: top-hat
  colour: "#7a52b3"
  blurb:
    en: Now you see the cake, now you don't.
    fr: Abracadabra, le gâteau n'est plus là !
