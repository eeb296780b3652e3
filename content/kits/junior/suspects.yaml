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
  pronoun: he
  traits:
    - {en: plays hide-and-seek, fr: joue à cache-cache}
    - {en: loves honey, fr: adore le miel}
  alibi:
    en: I was chasing my tail. I nearly caught it!
    fr: Je courais après ma queue. Je l'ai presque eue !
  secret:
    en: I peeped at the presents.
    fr: J'ai regardé les cadeaux en cachette.
  costume:
    en: Orange paper ears and a scarf for a tail.
    fr: Des oreilles en papier orange et une écharpe pour la queue.
  power:
    does: peek
    name: {en: Sly peep, fr: Coup d'œil rusé}

- id: bear
  name:
    en: Bumble the Bear
    fr: Nougat l'ours
  picture: art/bear.svg
  colour: "#ffc93c"
  blurb:
    en: His paws are sticky. But then, they always are.
    fr: Il a les pattes qui collent, comme tous les jours.
  pronoun: he
  traits:
    - {en: loves honey, fr: adore le miel}
    - {en: loves puddles, fr: adore les flaques}
  alibi:
    en: My paw was stuck in the honey pot.
    fr: J'avais la patte coincée dans le pot de miel.
  secret:
    en: I licked the icing spoon. Twice.
    fr: J'ai léché la cuillère du glaçage.
  costume:
    en: A brown jumper and round ears.
    fr: Un pull marron et des oreilles rondes.
  power:
    does: suggest-twice
    name: {en: Second helpings, fr: Du rab !}

- id: frog
  name:
    en: Hopper the Frog
    fr: Lili la grenouille
  picture: art/frog.svg
  colour: "#45b05c"
  blurb:
    en: Says she only eats flies. Even on birthdays?
    fr: Du gâteau ? Coâ, coâ, coâ ? Pas vu !
  pronoun: she
  traits:
    - {en: hops, fr: saute}
    - {en: loves puddles, fr: adore les flaques}
  alibi:
    en: "I was practising the birthday song, very loudly."
    fr: "Je répétais Joyeux anniversaire, très fort."
  secret:
    en: I don't really like flies.
    fr: "En vrai, je n'aime pas les mouches."
  costume:
    en: "All in green, with two big paper eyes."
    fr: "Tout en vert, avec deux gros yeux en papier."
  power:
    does: dash
    name: {en: Giant hop, fr: Saut de grenouille}

- id: rabbit
  name:
    en: Ruby the Rabbit
    fr: Pompon le lapin
  picture: art/rabbit.svg
  colour: "#5b45a8"
  blurb:
    en: Hopes very much that it was carrot cake.
    fr: Il espère que c'était un gâteau aux carottes.
  traits:
    - {en: hops, fr: saute}
    - {en: plays hide-and-seek, fr: joue à cache-cache}
  alibi:
    en: My ears were tangled up in the flags.
    fr: J'avais les oreilles emmêlées dans les guirlandes.
  secret:
    en: "My present was a carrot, and I have nibbled it."
    fr: "Mon cadeau, c'était une carotte, et je l'ai grignotée."
  costume:
    en: Long ears and a cotton-wool tail.
    fr: De longues oreilles et une queue en coton.
  power:
    does: extra-turn
    name: {en: "Hop, hop!", fr: "Hop, hop !"}
