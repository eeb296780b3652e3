- id: ray-gun
  name:
    en: Ray Gun
    fr: Pistolet laser
  phrase:
    en: with the Ray Gun
    fr: avec le pistolet laser
  picture: ray-gun
  blurb:
    en: "Three settings: stun, tickle and toast."
    fr: "Trois réglages : figer, chatouiller, griller."

- id: jetpack
  name:
    en: Jetpack
    fr: Réacteur dorsal
  phrase:
    en: with the Jetpack
    fr: avec le réacteur dorsal
  picture: jetpack
  blurb:
    en: Up is easy. Stopping is extra.
    fr: Les freins sont en option.

- id: robot-arm
  name:
    en: Robot Arm
    fr: Bras robotisé
  phrase:
    en: with the Robot Arm
    fr: avec le bras robotisé
  picture: robot-arm
  blurb:
    en: Always happy to lend a hand.
    fr: Toujours prêt à donner un coup de main.

- id: space-helmet
  name:
    en: Space Helmet
    fr: Casque spatial
  phrase:
    en: with the Space Helmet
    fr: avec le casque spatial
  picture: space-helmet
  blurb:
    en: Do not sneeze.
    fr: Défense d'éternuer.

- id: meteorite
  name:
    en: Meteorite
    fr: Météorite
  phrase:
    en: with the Meteorite
    fr: avec la météorite
  picture: meteorite
  blurb:
    en: Came in without knocking.
    fr: Est entrée sans frapper.

- id: energy-crystal
  name:
    en: Energy Crystal
    fr: Cristal d'énergie
  phrase:
    en: with the Energy Crystal
    fr: avec le cristal d'énergie
  picture: energy-crystal
  blurb:
    en: Hums when nobody is looking.
    fr: Ronronne quand on a le dos tourné.
