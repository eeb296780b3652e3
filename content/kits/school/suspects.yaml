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
  pronoun: she
  traits:
    - {en: has a cat, fr: a un chat}
    - {en: likes singing, fr: aime chanter}
  alibi:
    en: I am always with my class.
    fr: Je suis toujours avec ma classe.
  secret:
    en: I do not like homework.
    fr: Je n'aime pas les devoirs.
  costume:
    en: Glasses and a red pen.
    fr: Des lunettes et un stylo rouge.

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
  pronoun: he
  traits:
    - {en: likes singing, fr: aime chanter}
    - {en: likes chocolate, fr: aime le chocolat}
  alibi:
    en: I have two hundred potatoes to wash.
    fr: J'ai deux cents pommes de terre à laver.
  secret:
    en: I do not like soup.
    fr: Je n'aime pas la soupe.
  costume:
    en: A white hat and a big spoon.
    fr: Une toque blanche et une grande cuillère.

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
    en: He knows all the planets.
    fr: Il connaît toutes les planètes.
  pronoun: he
  traits:
    - {en: has a bike, fr: a un vélo}
    - {en: likes chocolate, fr: aime le chocolat}
  alibi:
    en: I am on the bus. It is very slow.
    fr: Je suis dans le bus. Il est très lent.
  secret:
    en: I love Mondays.
    fr: J'adore le lundi.
  costume:
    en: A cap and a big bag.
    fr: Une casquette et un gros sac.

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
  pronoun: she
  traits:
    - {en: has a bike, fr: a un vélo}
    - {en: has a cat, fr: a un chat}
  alibi:
    en: I run with my friends every morning.
    fr: Je cours avec mes amis tous les matins.
  secret:
    en: There is a frog in my bag.
    fr: Il y a une grenouille dans mon sac.
  costume:
    en: Sports shoes and a medal.
    fr: Des baskets et une médaille.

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
  pronoun: she
  traits:
    - {en: has a cat, fr: a un chat}
    - {en: likes chocolate, fr: aime le chocolat}
  alibi:
    en: Ten children are waiting for me.
    fr: Dix enfants m'attendent.
  secret:
    en: My apple is made of chocolate.
    fr: Ma pomme est en chocolat.
  costume:
    en: A white coat and an apple.
    fr: Une blouse blanche et une pomme.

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
  pronoun: he
  traits:
    - {en: has a bike, fr: a un vélo}
    - {en: likes singing, fr: aime chanter}
  alibi:
    en: My hands are full of flowers.
    fr: J'ai des fleurs plein les mains.
  secret:
    en: I am afraid of snails.
    fr: J'ai peur des escargots.
  costume:
    en: Green boots and a straw hat.
    fr: Des bottes vertes et un chapeau de paille.
