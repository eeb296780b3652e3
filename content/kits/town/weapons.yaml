- id: baguette
  name:
    en: Baguette
    fr: Baguette
  phrase:
    en: with the Baguette
    fr: avec la baguette
  picture: baguette
  blurb:
    en: Yesterday's. Hard enough for anything.
    fr: Celle d'hier. Solide comme un levier.

- id: bicycle
  name:
    en: Bicycle
    fr: Vélo
  phrase:
    en: with the Bicycle
    fr: avec le vélo
  picture: bicycle
  blurb:
    en: The fastest getaway in town.
    fr: Le bolide du quartier.

- id: shopping-trolley
  name:
    en: Shopping Trolley
    fr: Caddie
  phrase:
    en: with the Shopping Trolley
    fr: avec le caddie
  picture: shopping-trolley
  blurb:
    en: Only turns left.
    fr: Ne tourne qu'à gauche.

- id: parcel
  name:
    en: Parcel
    fr: Colis
  phrase:
    en: with the Parcel
    fr: avec le colis
  picture: parcel
  blurb:
    en: This way up. Or possibly that way.
    fr: Haut. Ou peut-être bas.

- id: bouquet
  name:
    en: Bouquet
    fr: Bouquet
  phrase:
    en: with the Bouquet
    fr: avec le bouquet
  picture: bouquet
  blurb:
    en: Big enough to hide behind.
    fr: Assez gros pour se cacher derrière.

- id: stop-sign
  name:
    en: Stop Sign
    fr: Panneau stop
  phrase:
    en: with the Stop Sign
    fr: avec le panneau stop
  picture: road-sign
  blurb:
    en: Everybody stopped. Nobody saw a thing.
    fr: Tout le monde s'est arrêté. Personne n'a rien vu.
