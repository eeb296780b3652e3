- id: teacher
  name:
    en: Teacher
    fr: Professeure
  phrase:
    en: the teacher
    fr: la professeure
  picture: art/teacher.svg
  colour: "#d6403a"
  blurb:
    en: She has a lot of books.
    fr: Elle a beaucoup de livres.

- id: cook
  name:
    en: Cook
    fr: Cuisinier
  phrase:
    en: the cook
    fr: le cuisinier
  picture: art/cook.svg
  colour: "#f0a72e"
  blurb:
    en: His soup is very good.
    fr: Sa soupe est très bonne.

- id: boy
  name:
    en: Boy
    fr: Garçon
  phrase:
    en: the boy
    fr: le garçon
  picture: art/boy.svg
  colour: "#1c6fc0"
  blurb:
    en: He is always late.
    fr: Il est toujours en retard.

- id: girl
  name:
    en: Girl
    fr: Fille
  phrase:
    en: the girl
    fr: la fille
  picture: art/girl.svg
  colour: "#7a4bb0"
  blurb:
    en: She runs very fast.
    fr: Elle court très vite.

- id: doctor
  name:
    en: Doctor
    fr: Docteure
  phrase:
    en: the doctor
    fr: la docteure
  picture: art/doctor.svg
  colour: "#1596a0"
  blurb:
    en: She eats an apple every day.
    fr: Elle mange une pomme par jour.

- id: gardener
  name:
    en: Gardener
    fr: Jardinier
  phrase:
    en: the gardener
    fr: le jardinier
  picture: art/gardener.svg
  colour: "#3c8f3a"
  blurb:
    en: He talks to the flowers.
    fr: Il parle aux fleurs.
