- id: classroom
  name:
    en: Classroom
    fr: Classe
  phrase:
    en: in the classroom
    fr: dans la classe
  picture: classroom
  blurb:
    en: Sit down, please!
    fr: Asseyez-vous, s'il vous plaît !

- id: library
  name:
    en: Library
    fr: Bibliothèque
  phrase:
    en: in the library
    fr: à la bibliothèque
  picture: library
  blurb:
    en: We read here. Shh!
    fr: Ici, on lit. Chut !

- id: canteen
  name:
    en: Canteen
    fr: Cantine
  phrase:
    en: in the canteen
    fr: à la cantine
  picture: canteen
  blurb:
    en: We eat here at twelve.
    fr: On mange ici à midi.

- id: gym
  name:
    en: Gym
    fr: Gymnase
  phrase:
    en: in the gym
    fr: au gymnase
  picture: gym
  blurb:
    en: One, two, three, jump!
    fr: Un, deux, trois, sautez !

- id: playground
  name:
    en: Playground
    fr: Cour
  phrase:
    en: in the playground
    fr: dans la cour
  picture: playground
  blurb:
    en: We play here with our friends.
    fr: On joue ici avec nos amis.

- id: garden
  name:
    en: Garden
    fr: Jardin
  phrase:
    en: in the garden
    fr: dans le jardin
  picture: garden
  blurb:
    en: There are trees and flowers.
    fr: Il y a des arbres et des fleurs.

- id: music-room
  name:
    en: Music Room
    fr: Salle de musique
  phrase:
    en: in the music room
    fr: dans la salle de musique
  picture: music-room
  blurb:
    en: We sing here. La, la, la!
    fr: Ici, on chante. La, la, la !

- id: science-lab
  name:
    en: Laboratory
    fr: Laboratoire
  phrase:
    en: in the laboratory
    fr: au laboratoire
  picture: science-lab
  blurb:
    en: Do not touch, please!
    fr: Ne touchez pas, s'il vous plaît !

- id: swimming-pool
  name:
    en: Swimming Pool
    fr: Piscine
  phrase:
    en: in the swimming pool
    fr: à la piscine
  picture: swimming-pool
  blurb:
    en: The water is cold!
    fr: L'eau est froide !
