- id: cutlass
  name:
    en: Cutlass
    fr: Sabre
  phrase:
    en: with the Cutlass
    fr: avec le sabre
  picture: cutlass
  blurb:
    en: Mostly used for buttering toast.
    fr: Sert surtout à beurrer les tartines.

- id: hook
  name:
    en: Hook
    fr: Crochet
  phrase:
    en: with the Hook
    fr: avec le crochet
  picture: hook-hand
  blurb:
    en: Opens any lock. Hopeless with balloons.
    fr: Ouvre tout. Surtout les ballons.

- id: cannonball
  name:
    en: Cannonball
    fr: Boulet de canon
  phrase:
    en: with the Cannonball
    fr: avec le boulet de canon
  picture: cannonballs
  blurb:
    en: Rolls away whenever it is needed.
    fr: Roule ailleurs dès qu'on le cherche.

- id: spyglass
  name:
    en: Spyglass
    fr: Longue-vue
  phrase:
    en: with the Spyglass
    fr: avec la longue-vue
  picture: spyglass
  blurb:
    en: Brings other people's business closer.
    fr: Rapproche les affaires des autres.

- id: anchor
  name:
    en: Anchor
    fr: Ancre
  phrase:
    en: with the Anchor
    fr: avec l'ancre
  picture: anchor
  blurb:
    en: Hard to hide under a hat.
    fr: Difficile à cacher sous un chapeau.

- id: treasure-map
  name:
    en: Treasure Map
    fr: Carte au trésor
  phrase:
    en: with the Treasure Map
    fr: avec la carte au trésor
  picture: treasure-map
  blurb:
    en: Works best the right way up.
    fr: Marche mieux à l'endroit.
