- id: jack-o-lantern
  name:
    en: Jack-o'-Lantern
    fr: Citrouille
  phrase:
    en: with the Jack-o'-Lantern
    fr: avec la citrouille
  picture: jack-o-lantern
  blurb:
    en: Grinning as if it knew something.
    fr: Sourit comme si elle savait.

- id: broomstick
  name:
    en: Broomstick
    fr: Balai volant
  phrase:
    en: with the Broomstick
    fr: avec le balai volant
  picture: flying-broom
  blurb:
    en: Seats one witch and one cat.
    fr: "Deux places : une sorcière, un chat."

- id: cobweb
  name:
    en: Cobweb
    fr: Toile d'araignée
  phrase:
    en: with the Cobweb
    fr: avec la toile d'araignée
  picture: cobweb
  blurb:
    en: Hand-knitted, with all eight hands.
    fr: Tricotée main. À huit mains.

- id: bone
  name:
    en: Bone
    fr: Os
  phrase:
    en: with the Bone
    fr: avec l'os
  picture: bone
  blurb:
    en: Somebody will be missing this.
    fr: Il doit manquer à quelqu'un.

- id: poisoned-apple
  name:
    en: Poisoned Apple
    fr: Pomme empoisonnée
  phrase:
    en: with the Poisoned Apple
    fr: avec la pomme empoisonnée
  picture: poison-apple
  blurb:
    en: Still counts as fruit.
    fr: Ça compte quand même comme un fruit.

- id: candle
  name:
    en: Candle
    fr: Bougie
  phrase:
    en: with the Candle
    fr: avec la bougie
  picture: candle
  blurb:
    en: Goes out at all the worst moments.
    fr: S'éteint toujours au pire moment.
