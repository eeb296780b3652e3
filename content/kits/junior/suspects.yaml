# Each friend has a colour and a shape of their own, so that nobody needs to read the name.

- id: fox
  name:
    en: Fizz the Fox
    fr: Filou le renard
  picture: art/fox.svg
  colour: "#e8492f"
  blurb:
    en: Has crumbs in his whiskers. Says they are sand.
    fr: Des miettes sur le museau ? Mais non, c'est du sable !

- id: bear
  name:
    en: Bumble the Bear
    fr: Nougat l'ours
  picture: art/bear.svg
  colour: "#ffc93c"
  blurb:
    en: His paws are sticky. But then, they always are.
    fr: Il a les pattes qui collent, comme tous les jours.

- id: frog
  name:
    en: Hopper the Frog
    fr: Lili la grenouille
  picture: art/frog.svg
  colour: "#45b05c"
  blurb:
    en: Says she only eats flies. Even on birthdays?
    fr: Du gâteau ? Coâ, coâ, coâ ? Pas vu !

- id: rabbit
  name:
    en: Ruby the Rabbit
    fr: Pompon le lapin
  picture: art/rabbit.svg
  colour: "#5b45a8"
  blurb:
    en: Hopes very much that it was carrot cake.
    fr: Il espère que c'était un gâteau aux carottes.
