premises:
  - thing: la première fraise de l'espace
    picture: 🍓
    title: La première fraise
    opening: En deux cents jours, la station a fait pousser une fraise. On devait la couper en douze à midi, en direct à la télévision. À midi moins cinq, la docteure Nova n'a trouvé que la tige.
    ending: La fraise est retrouvée, entière. On la coupe en douze, et un milliard de personnes vous regardent mâcher.
  - thing: la manette de la gravité
    picture: 🕹️
    title: Tout en l'air
    opening: Quelqu'un a dévissé la manette de la gravité et s'est envolé avec. La soupe a quitté son bol, et le chat de la station est au plafond depuis ce matin.
    ending: La manette est revissée. Tout retombe d'un coup, la soupe en dernier.
  - thing: le cadeau pour les extraterrestres
    picture: 🎁
    title: Premier contact
    opening: Dans une heure, les extraterrestres viennent goûter pour la première fois. La Terre leur a envoyé un cadeau, et il a disparu. Il ne nous reste à offrir qu'un demi-tube de dentifrice.
    ending: Les extraterrestres sont ravis. Ils mangent l'emballage, et demandent s'il reste du dentifrice.
  - thing: la puce à rire du robot
    picture: 💾
    title: Le robot qui ne riait plus
    opening: "Bip le robot rit à toutes les blagues, et c'est bon pour le moral de la station. Mais quelqu'un a pris sa puce à rire. Il répond seulement : \"C'est inexact.\""
    ending: Clic, la puce est en place. Bip comprend d'un coup toutes les blagues de la journée, et doit s'allonger.
  - thing: les clés de la navette
    picture: 🔑
    title: Coincés là-haut
    opening: C'est le début des vacances, et la navette est chargée. Mais quelqu'un a pris les clés. La Terre demande si nous avons regardé dans notre autre scaphandre.
    ending: Les clés sont retrouvées, les moteurs rugissent, et quelqu'un demande déjà quand on arrive.
openings-theft:
  - "Alerte rouge ! L'ordinateur a scanné tous les ponts sans retrouver {thing}. Aucun sas ne s'est ouvert depuis un mois : le voleur flotte parmi nous."
  - À trois heures, toutes les caméras se sont tournées vers Saturne. Quand elles ont fini de l'admirer, on avait pris {thing}. Le commissariat est à un milliard de kilomètres.
  - "Allô, la Terre ? Nous avons un problème : on a volé {thing}. La Terre demande si nous avons regardé au plafond. Oui, deux fois."
  - "Chaque matin, le robot de ménage astique {thing}. Aujourd'hui, il a astiqué du vide pendant une heure avant de donner l'alerte. Aucune trace de pas : ici, personne ne touche le sol."
openings-deed:
  - "Tous les voyants clignotent, et l'ordinateur ne sait plus dire que \"oh là là\". Aucune navette n'est venue depuis un mois : c'est quelqu'un de l'équipage."
  - La Terre exige un nom avant la prochaine orbite. Les sas sont verrouillés et, sous un casque, quelqu'un se retient de sourire.
cleared-suspect:
  - "{who} faisait une sortie dans l'espace, et fait coucou sur toutes les photos du télescope."
  - "{who} flottait entre sol et plafond, à deux doigts de la poignée la plus proche."
  - "{who} épelait un mot de passe à la Terre, par radio. Il était long."
  - "{who} avait enfilé son scaphandre à l'envers, et n'arrivait plus à en sortir."
cleared-weapon:
  - Quelqu'un avait laissé flotter {card} dehors, devant le hublot, hors de portée de tout le monde.
  - "Le scanner a examiné {card} trois fois. Verdict : \"Personne n'y a touché depuis un mois. Bip.\""
cleared-room:
  - anyone: Le coupable avait de la poussière de lune plein les bottes, et il n'y en a pas un grain {card}.
    found: La poussière de lune s'arrête {card}.
  - "Un robot aspirateur était de service {card}. Son rapport : \"Miettes : une. Visiteurs : zéro.\""
witnesses:
  - name: L'ordinateur de bord
    introduction: L'ordinateur de bord est sûr à 99 %, et s'excuse pour le reste.
  - name: Le centre de contrôle
    introduction: Le centre de contrôle a un message pour vous. Terminé.
  - name: Un petit visiteur vert
    introduction: Un petit visiteur vert l'a vu de ses cinq yeux.
  - name: Le robot aspirateur
    introduction: Le robot aspirateur passe dans tous les coins.
motives:
  - motive: J'ai fait six mille fois le tour de la Terre, et j'ai besoin de changement.
    confession: C'est moi. Seize levers de soleil par jour, et tous pareils ! Je voulais une journée différente.
  - motive: Il me manque une expérience pour mon rapport.
    confession: C'est moi. C'était une expérience, pour voir en combien de temps un équipage résout une énigme. Record battu !
  - motive: Je ne veux pas que la mission se termine.
    confession: C'est moi. Je pensais qu'on nous laisserait là-haut jusqu'à la fin de l'enquête. Vous êtes mon meilleur équipage.
secrets:
  - sign: "{who} envoie des signaux vers la Terre, la nuit."
    truth: Je dis bonne nuit à mon poisson rouge.
  - sign: "{who} a effacé dix minutes de la mémoire de la caméra."
    truth: Je faisais des galipettes en chantant. Personne n'a besoin de voir ça.
costumes:
  - Un casque de vélo couvert de papier d'aluminium.
  - Une combinaison, avec un écusson de votre invention.
  - Une blouse blanche, et une plante que vous ne posez jamais.
  - Un casque audio, dans lequel la Terre vous interrompt sans cesse.
  - Deux antennes, dont vous niez l'existence.
  - Des gants de cuisine et de grosses bottes, pour sortir dans l'espace.
