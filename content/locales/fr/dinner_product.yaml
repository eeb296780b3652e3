help:
  summary: Créer un dîner-enquête, où chaque convive joue un suspect.
  --guests: ["FICHIER|A,B,...", "Qui joue les rôles, dans l'ordre. Si le kit manque de suspects, on en ajoute."]
  --parts: [NOMBRE, "Combien de suspects, de 4 à 12. Les autres convives sont détectives. Par défaut : un par convive, sinon ceux du kit."]
  --minutes: [NOMBRE, "La durée, repas compris. Par défaut : 25 minutes par plat, plus la lecture."]
  --culprit: [NOM, "Le suspect qui a fait le coup. Par défaut : au hasard, pour que vous puissiez jouer."]
  --seed: [NOMBRE, Un autre nombre donne une autre affaire.]
  examples:
    - [kitgen dinner manor, Un dîner au manoir.]
    - [kitgen dinner fete --guests invites.txt, "Vos personnages, et les noms de vos convives."]
done: "Commencez par host.pdf. Pour jouer aussi, ne lisez pas le reste : solution.pdf et dinner.json donnent la réponse."

page:
  name: Un dîner-enquête
  hint: Chaque convive joue un suspect, de l'entrée au dessert.
  step: Dîner
  heading: Préparez le dîner
  lead: Chaque suspect coché est un rôle à jouer, de 4 à 12. Vous pouvez jouer aussi.
  picture: Des livrets, le plan des lieux, une invitation et un prix
  download: Télécharger le dîner
  scale: Pour jouer aussi, ne lisez que les quatre premières pages.
  size: "{count} à table · {parts} rôles · environ {minutes} minutes"
  files: {host: Pour vous, guests: Livrets, evidence: Indices, solution: La solution, party: Invitations et prix}
  options:
    guests: {hint: "Un par ligne, dans l'ordre des suspects. Les convives en plus reçoivent un de nos rôles. Vous pouvez laisser vide."}
    parts: {label: Nombre de rôles, hint: Laissez vide pour un rôle chacun. Les convives au-delà sont détectives.}
    minutes: {label: "Minutes, repas compris"}

plainly:
  dinner_wishes.few-parts.cure: À l'étape Cartes, ajoutez ou cochez d'autres suspects.
  dinner_wishes.many-parts.cure: À l'étape Cartes, cochez {most} suspects au plus. Les autres convives seront détectives.
  dinner_wishes.few-rooms.cure: À l'étape Cartes, ajoutez ou cochez d'autres pièces.
  dinner_wishes.few-guests.cure: Nommez un convive par rôle, vous compris, ou décochez des suspects à l'étape Cartes. Il en faut {least}.
  dinner_wishes.many-guests.cause: Il y a {guests} convives.
  dinner_wishes.minutes.cure: Prévoyez de {least} à {most} minutes.
  dinner_wishes.left-out.cure: Pour choisir les rôles vous-même, décochez des suspects à l'étape Cartes.
  dinner_wishes.one-language.cure: Pour une autre, choisissez-la et téléchargez de nouveau. L'affaire reste la même.
