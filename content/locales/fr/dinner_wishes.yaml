few-parts:
  cause: "Un dîner demande au moins {least} suspects, un par rôle. Suspects ici : {parts}."
  cure: Ajoutez des suspects au kit, ou nommez-en davantage avec --suspects.
many-parts:
  cause: Un dîner compte {most} rôles au plus, et il y a {parts} suspects.
  cure: Choisissez-en {most} au plus avec --suspects. Les autres convives seront détectives.
few-rooms:
  cause: "Un dîner demande au moins {fewest_rooms} pièces. Pièces ici : {rooms}."
  cure: Ajoutez des pièces au kit, ou nommez-en davantage avec --rooms.
few-guests:
  cause: "Il y a moins de convives ({guests}) que de rôles ({parts})."
  cure: Nommez un convive par rôle, vous compris, ou choisissez moins de rôles avec --suspects. Il en faut {least}.
many-guests:
  cause: --guests nomme {guests} personnes.
  cure: Nommez-en {seats} au plus, ou faites deux dîners.
minutes:
  cause: Un dîner de {parts} rôles ne peut pas durer {minutes} minutes.
  cure: Donnez à --minutes une valeur de {least} à {most}.
left-out:
  cause: "Le dîner compte {parts} rôles, donc ces suspects sont écartés : {names}."
  cure: Pour choisir les rôles vous-même, utilisez --suspects.
one-language:
  cause: Un dîner se lit à voix haute, il est donc imprimé en une seule langue ({language}).
  cure: Pour une autre, refaites-le avec le même --seed et un autre --lang. L'affaire reste la même.
added: "Ajoutés pour que plus de convives aient un rôle : {names}."
party-sheets: "Là-dessus, la papeterie de fête prend {sheets}."
case: C'est l'affaire nº {number} de cette distribution, d'environ {minutes} minutes. Pour une autre, ajoutez --seed {next}.
