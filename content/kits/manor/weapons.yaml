# A phrase is the name as it is said in a suggestion.

- id: revolver
  name:
    en: Revolver
    fr: Revolver
  phrase:
    en: with the Revolver
    fr: avec le revolver
  picture: revolver
  colour: "#c8622f"
  blurb:
    en: Six chambers, five bullets, one awkward question.
    fr: Il a l'habitude d'avoir le dernier mot.

- id: dagger
  name:
    en: Dagger
    fr: Poignard
  phrase:
    en: with the Dagger
    fr: avec le poignard
  picture: dagger
  colour: "#8f2433"
  blurb:
    en: Only ever used for opening letters. Honestly.
    fr: Idéal pour couper court à la conversation.

- id: lead-piping
  name:
    en: Lead Piping
    fr: Tuyau de plomb
  phrase:
    en: with the Lead Piping
    fr: avec le tuyau de plomb
  picture: lead-piping
  colour: "#d9a63a"
  blurb:
    en: Odd. Nobody sent for a plumber.
    fr: De quoi plomber toute une soirée.

- id: rope
  name:
    en: Rope
    fr: Corde
  phrase:
    en: with the Rope
    fr: avec la corde
  picture: rope
  colour: "#1f6b6b"
  blurb:
    en: Somebody forgot to tie up the loose ends.
    fr: Serait-ce le nœud de l'affaire ?

- id: spanner
  name:
    en: Spanner
    fr: Clé anglaise
  phrase:
    en: with the Spanner
    fr: avec la clé anglaise
  picture: spanner
  colour: "#2c5a8c"
  blurb:
    en: Thrown in the works at about eleven o'clock.
    fr: La clé de l'énigme ? Anglaise, forcément.

- id: candlestick
  name:
    en: Candlestick
    fr: Chandelier
  phrase:
    en: with the Candlestick
    fr: avec le chandelier
  picture: candlestick
  colour: "#4a2a55"
  blurb:
    en: Good for putting somebody's lights out.
    fr: De quoi voir trente-six chandelles.
