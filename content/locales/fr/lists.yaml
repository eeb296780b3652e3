# Ce qui a été lu dans une liste de personnes ou de lieux
read:
  guests: {one: "1 invité : {names}", other: "{count} invités : {names}"}
  places: {one: "1 lieu : {names}", other: "{count} lieux : {names}"}
  names: {one: "1 nom : {names}", other: "{count} noms : {names}"}
all_columns: Toutes
not_unicode:
  cause: "Ce fichier n’est pas enregistré en Unicode : ses accents ont été devinés, et kitgen y a lu « {text} »."
  cure: "Si c’est faux, enregistrez-le en UTF-8 (dans Excel, « CSV UTF-8 »)."
which_column:
  cause: "Impossible de savoir quelle colonne contient les noms : {columns}."
  cure: "Écrivez « {heading} » au-dessus de la bonne colonne, ou donnez un nom par ligne."
  ask: "Quelle colonne contient les noms ?"
heading: {people: Prénom, things: Nom}
declined:
  cause: "Absences annoncées, donc hors de la liste : {names}."
  cure: "Pour garder quelqu’un, changez ou effacez sa réponse."
not_names:
  cause:
    one: "Laissé de côté, car ce n’est pas un nom : {lines}."
    other: "Laissés de côté, car ce ne sont pas des noms : {lines}."
  cure: "Pour en garder un, écrivez le nom seul sur sa ligne."
shortened:
  cause:
    one: "Lu sans ce qui suit le nom : {lines}."
    other: "Lus sans ce qui suit les noms : {lines}."
  cure: "Si cela fait partie du nom, mettez un trait d’union, comme dans Louis-14."
only_addresses:
  cause: "Cette liste contient des adresses ou des numéros, comme « {text} », mais aucun nom."
  cure: "Écrivez un nom par ligne."
surname_first:
  cause: "« {text} » est lu comme une seule personne, {name}."
  cure: "S’il s’agit de deux personnes, donnez une ligne à chacune."
conversation:
  cause: "Ceci est une conversation, et kitgen ne peut pas en déduire qui vient."
  cure: "Copiez seulement le message qui donne les noms, ou écrivez un nom par ligne."
document:
  cause: "Ceci est un document ou une page web, pas une liste."
  cure: "Copiez ses noms dans un fichier texte, un par ligne, ou collez-les."
bad_contacts:
  cause: "Ces contacts sont illisibles : le fichier est abîmé ou tronqué."
  cure: "Exportez-les de nouveau, ou écrivez un nom par ligne."
too_long:
  cause: "Cette liste dépasse la limite de {most} lignes ou noms."
  cure: "Copiez les noms utiles dans une nouvelle liste."
