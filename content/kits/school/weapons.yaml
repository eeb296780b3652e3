- id: book
  name:
    en: Book
    fr: Livre
  phrase:
    en: with the book
    fr: avec le livre
  picture: book
  colour: "#2c8fb8"
  blurb:
    en: It has a hundred pages.
    fr: Il a cent pages.

- id: pencil
  name:
    en: Pencil
    fr: Crayon
  phrase:
    en: with the pencil
    fr: avec le crayon
  picture: pencil
  colour: "#7a52b3"
  blurb:
    en: It writes and it draws.
    fr: Il écrit et il dessine.

- id: ruler
  name:
    en: Ruler
    fr: Règle
  phrase:
    en: with the ruler
    fr: avec la règle
  picture: ruler
  colour: "#1f8a70"
  blurb:
    en: It is long and straight.
    fr: Elle est longue et droite.

- id: schoolbag
  name:
    en: Schoolbag
    fr: Cartable
  phrase:
    en: with the schoolbag
    fr: avec le cartable
  picture: schoolbag
  colour: "#e8a422"
  blurb:
    en: It is very heavy today.
    fr: Il est très lourd aujourd'hui.

- id: scissors
  name:
    en: Scissors
    fr: Ciseaux
  phrase:
    en: with the scissors
    fr: avec les ciseaux
  picture: scissors
  colour: "#3f78c8"
  blurb:
    en: They cut paper.
    fr: Ils coupent le papier.

- id: football
  name:
    en: Ball
    fr: Ballon
  phrase:
    en: with the ball
    fr: avec le ballon
  picture: football
  colour: "#4ca846"
  blurb:
    en: It does not like windows.
    fr: Il n'aime pas les fenêtres.

- id: eraser
  name:
    en: Eraser
    fr: Gomme
  phrase:
    en: with the eraser
    fr: avec la gomme
  picture: eraser
  colour: "#d9527a"
  blurb:
    en: Goodbye, mistakes!
    fr: Au revoir, les fautes !

- id: chair
  name:
    en: Chair
    fr: Chaise
  phrase:
    en: with the chair
    fr: avec la chaise
  picture: chair
  colour: "#d9602f"
  blurb:
    en: It has four legs, but it does not walk.
    fr: Elle a quatre pieds, mais elle ne marche pas.
