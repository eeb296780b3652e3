- id: magic-wand
  name:
    en: Magic Wand
    fr: Baguette magique
  phrase:
    en: with the Magic Wand
    fr: avec la baguette magique
  picture: wand
  blurb:
    en: Point the other end away from you.
    fr: À tenir par le bon bout.

- id: cauldron
  name:
    en: Cauldron
    fr: Chaudron
  phrase:
    en: with the Cauldron
    fr: avec le chaudron
  picture: cauldron
  blurb:
    en: Self-stirring, and rather proud of it.
    fr: Se touille tout seul, et s'en vante.

- id: broomstick
  name:
    en: Broomstick
    fr: Balai volant
  phrase:
    en: with the Broomstick
    fr: avec le balai volant
  picture: flying-broom
  blurb:
    en: Has never swept anything.
    fr: N'a jamais rien balayé.

- id: spell-book
  name:
    en: Spell Book
    fr: Grimoire
  phrase:
    en: with the Spell Book
    fr: avec le grimoire
  picture: spell-book
  blurb:
    en: Page twelve bites.
    fr: La page douze mord.

- id: crystal-ball
  name:
    en: Crystal Ball
    fr: Boule de cristal
  phrase:
    en: with the Crystal Ball
    fr: avec la boule de cristal
  picture: crystal-ball
  blurb:
    en: Cloudy, with sunny spells.
    fr: Nuageux, avec quelques éclaircies.

- id: potion
  name:
    en: Potion
    fr: Potion
  phrase:
    en: with the Potion
    fr: avec la potion
  picture: potion
  blurb:
    en: Shake well, then run.
    fr: Bien agiter, puis courir.
