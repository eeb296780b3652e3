# Les indices d'une énigme, et sa solution commentée. Le fichier anglais explique chaque clé.
# Ni « de », ni « à », ni « que » devant {who}, {other} ou {x} : il faudrait contracter ou élider. Aucun accord avec eux.
namesake: "{card} ({kind})"
person:
  weapon: ["la personne qui avait {x}", "la personne qui avait {x}"]
  room: ["la personne qui était {x}", "la personne qui se trouvait {x}"]
  motive: ["la personne ayant pour mobile {x}", "la personne dont le mobile était {x}"]
  own: ["la personne liée à {x}"]
next-person: {weapon: "celle qui avait {x}", room: "celle qui était {x}", motive: "celle dont le mobile était {x}", own: "celle qui était liée à {x}"}

is:
  weapon: ["{who} avait {x}.", "Une chose est sûre : {who} avait {x}.", "Une photo le prouve : {who} avait {x}."]
  room: ["{who} était {x}.", "{who} était {x} du début à la fin.", "Les traces de pas le prouvent : {who} se trouvait {x}."]
  motive: ["{who} avait pour mobile {x}.", "Un journal intime le prouve : {who} avait pour mobile {x}."]
  own: ["{who} avait un lien avec {x}.", "Pour {who}, la réponse à « {question} » était {x}."]
not:
  weapon: ["{who} n'avait pas {x}.", "{who} n'a jamais touché {x}.", "C'est certain : {who} n'avait pas {x}."]
  room: ["{who} n'était pas {x}.", "{who} n'était pas {x}, c'est sûr.", "On en a la preuve : {who} ne se trouvait pas {x}."]
  motive: ["{who} n'avait pas pour mobile {x}.", "C'est certain : {who} n'avait pas pour mobile {x}."]
  own: ["{who} n'avait aucun lien avec {x}.", "Pour {who}, la réponse à « {question} » n'était pas {x}."]
either:
  weapon: ["{who} avait soit {x}, soit {y}.", "C'est sûr : {who} avait soit {x}, soit {y}."]
  room: ["{who} était soit {x}, soit {y}.", "{who} se trouvait soit {x}, soit {y}."]
  motive: ["{who} avait pour mobile soit {x}, soit {y}.", "{who} avait l'un de ces deux mobiles : {x} ou {y}."]
  own: ["{who} avait un lien soit avec {x}, soit avec {y}.", "Pour {who}, la réponse à « {question} » était soit {x}, soit {y}."]
neither:
  weapon: ["{who} n'avait ni {x} ni {y}.", "{who} n'a touché ni {x} ni {y}."]
  room: ["{who} n'était ni {x} ni {y}.", "{who} ne se trouvait ni {x} ni {y}."]
  motive: ["{who} n'avait pour mobile ni {x} ni {y}."]
  own: ["{who} n'avait de lien ni avec {x} ni avec {y}."]
either-suspect:
  weapon: ["Qui avait {x} ? Soit {who}, soit {other}.", "Qui avait {x} ? C'était {who} ou {other}."]
  room: ["{x}, il y avait soit {who}, soit {other}.", "Qui était {x} ? Soit {who}, soit {other}."]
  motive: ["Qui avait pour mobile {x} ? Soit {who}, soit {other}."]
  own: ["Qui avait un lien avec {x} ? Soit {who}, soit {other}."]
neither-suspect:
  weapon: ["Ni {who} ni {other} n'avaient {x}.", "{who} n'avait pas {x}, et {other} non plus."]
  room: ["Ni {who} ni {other} n'étaient {x}.", "{who} n'était pas {x}, et {other} non plus."]
  motive: ["Ni {who} ni {other} n'avaient pour mobile {x}."]
  own: ["Ni {who} ni {other} n'avaient de lien avec {x}."]
different:
  - "J'ai interrogé trois suspects : d'abord {who}, puis {other}, et enfin {third}."
  - "Trois suspects sont passés me voir : {who}, puis {other}, et pour finir {third}."
  - "J'ai relevé les empreintes de trois suspects : d'abord {who}, ensuite {other}, et en dernier {third}."
next:
  - "Une seule porte séparait {who} et {other}."
  - "{who} et {other} n'avaient qu'une porte à pousser pour se voir."
  - "Il y avait juste une porte entre {who} et {other}."
  - "Entre {who} et {other}, une porte, pas plus."
  - "{who} et {other} avaient une seule porte à franchir pour se retrouver."
apart:
  - "Au moins deux portes séparaient {who} et {other}."
  - "Il y avait au moins deux portes entre {who} et {other}."
  - "{who} et {other} avaient au moins deux portes à franchir pour se retrouver."
one:
  - "L'une de ces phrases est vraie, l'autre est fausse : (a)\u00a0{first} ; (b)\u00a0{second}."
  - "Soit {first}, soit {second}, mais pas les deux."
some:
  - "Au moins une de ces phrases est vraie, peut-être les deux : (a)\u00a0{first} ; (b)\u00a0{second}."
  - "J'ai deux pistes, et au moins une est bonne : (a)\u00a0{first} ; (b)\u00a0{second}."
trait:
  - "{question} D'après un témoin, il faut chercher {who}."
  - "{question} Cherchez {who}."
  - "{question} D'après mes notes, c'est {who}."
  - "{question} Je sais seulement que c'est {who}."
  - "{question} C'est forcément {who}."
own-trait:
  - "{question} Signe particulier : {trait}."
  - "{question} Sur cette personne, j'ai seulement noté ceci : {trait}."
statement: "{who} : {words}"
as-one: "{name} ne se quittent jamais, et comptent pour un seul suspect."
quoted: {outer: '"{words}"', inner: "“{words}”"}
noted:
  - "J'ai vérifié deux fois. {note}"
  - "{note} Deux témoins le confirment."
  - "J'ai épluché les photos. {note}"
  - "{note} C'est écrit noir sur blanc."
  - "Rien n'échappe à ma loupe. {note}"
  - "{note} Intéressant !"
  - "J'ai interrogé tout le quartier. {note}"
  - "{note} Je l'ai souligné en rouge."
  - "J'ai mené ma petite enquête. {note}"
  - "{note} J'en mettrais ma main au feu."
  - "J'ai repris tout le dossier. {note}"
  - "{note} Ça a failli m'échapper."
  - "Le laboratoire vient d'appeler. {note}"
  - "{note} Tiens, tiens."
  - "J'ai relu mes notes d'hier. {note}"
  - "{note} Mon adjoint le confirme."
  - "Je m'en doutais, et j'en ai la preuve. {note}"
  - "{note} Notez-le bien."
  - "L'enquête avance. {note}"
reveal:
  weapon:
    - "Un coup de fil lève le dernier doute : notre coupable avait {x}."
    - "Le rapport est formel : notre coupable avait {x}."
    - "Un témoin a retrouvé la mémoire : notre coupable avait {x}."
    - "Une ombre sur le mur a tout révélé : notre coupable avait {x}."
    - "La photo est floue, mais elle suffit : notre coupable avait {x}."
  room:
    - "Les traces de pas ne laissent aucun doute : notre coupable était {x}."
    - "Le rapport est formel : notre coupable se trouvait {x}."
    - "Le chien policier ne se trompe jamais : notre coupable était {x}."
    - "Des miettes nous mettent sur la voie : notre coupable était {x}."
    - "Un témoin a retrouvé la mémoire : notre coupable se trouvait {x}."
  motive: ["Une lettre déchirée ne laisse aucun doute : notre coupable avait pour mobile {x}."]
  own: ["Le rapport est formel : notre coupable avait un lien avec {x}."]

fact:
  weapon: {ticked: "{who} avait {x}", crossed: "{who} n'avait pas {x}", neither: "{who} n'avait ni {x} ni {y}", mine: "j'avais {x}", ours: "nous avions {x}"}
  room: {ticked: "{who} était {x}", crossed: "{who} n'était pas {x}", neither: "{who} n'était ni {x} ni {y}", mine: "j'étais {x}", ours: "nous étions {x}"}
  motive: {ticked: "{who} avait pour mobile {x}", crossed: "{who} n'avait pas pour mobile {x}", neither: "{who} n'avait pour mobile ni {x} ni {y}", mine: "j'avais pour mobile {x}", ours: "nous avions pour mobile {x}"}
  own: {ticked: "{who} avait un lien avec {x}", crossed: "{who} n'avait aucun lien avec {x}", neither: "{who} n'avait de lien ni avec {x} ni avec {y}", mine: "j'avais un lien avec {x}", ours: "nous avions un lien avec {x}"}
nor: {card: "{x} ni {y}", weapon: "{fact}, et {other} non plus", room: "{fact}, et {other} non plus"}
sharing:
  weapon: "{who} et {other} se partageaient {x} et {y}"
  room: "{who} et {other} étaient {x} et {y}, dans un ordre ou dans l'autre"
ask:
  weapon: {suspect: "Qui avait {x} ?", card: "Quel objet avait {who} ?"}
  room: {suspect: "Qui était {x} ?", card: "Où était {who} ?"}
  motive: {suspect: "Qui avait pour mobile {x} ?", card: "Quel mobile avait {who} ?"}
  own: {suspect: "Qui avait un lien avec {x} ?", card: "Quel lien avait {who} ?"}
step:
  read: "D'après {clue}, {facts}."
  last: "{question} {names:capital}. Donc {facts}."
  link: "{known}. Donc {facts}."
  reread: "{known}. Alors, d'après {clue}, {facts}."
  no_overlap: "{name} ne peut aller qu'avec {names}, et {other_name} qu'avec {other_names} ({sources}). Rien en commun : donc {facts}."
  shared: "{name} et {other_name} ne peuvent aller qu'avec {names} ({sources}) : ces deux choix sont pris. Donc {facts}."
  suppose: "Et si {fact} ? Alors {known}, ce qui contredit {clue}. Donc {facts}."
  liar: "Et si {who} mentait ? Alors {known}, ce qui contredit {clue}. Donc {who} dit vrai, et {facts}."
  lied: "Une seule déclaration est fausse, et {fact}. Donc {who} a menti, et a fait le coup !"
  culprit: "Relisez le dernier indice : {fact}. Donc {who} a fait le coup !"
ruled-out: {weapon: "ni {x}", other: "ni {x}"}
cited: "{fact} ({sources})"
source: {clue: "indice\u00a0{number}", statement: "déclaration\u00a0{number}", step: "étape\u00a0{number}"}
hint:
  tick:
    - "Regardez bien {sources}. {question}"
    - "{question} La réponse se cache dans {sources}."
    - "Relisez {sources}. {question}"
    - "{question} Pensez à utiliser {sources}."
  cross:
    - "{fact:capital}. Prouvez-le avec {sources}."
    - "D'après {sources}, {fact}. Voyez-vous pourquoi ?"
    - "Une croix se cache dans {sources} : {fact}."
  liar: "Et si {who} mentait ? Vérifiez avec {sources}."
  beware: "Attention, une déclaration peut être fausse."
  trust: "Vous pouvez donc croire les autres."
key:
  first:
    - "D'après {sources}, {fact}."
    - "Commencez par {sources} : {fact}."
    - "Tout commence avec {sources} : {fact}."
    - "Lisez d'abord {sources} : {fact}."
    - "Premier constat, avec {sources} : {fact}."
  also:
    - "Par ailleurs, selon {sources}, {fact}."
    - "Autre certitude, avec {sources} : {fact}."
    - "Voyez aussi {sources} : {fact}."
  then:
    - "Reprenez alors {sources} : {fact}."
    - "Ajoutez {sources} : {fact}."
    - "Ensuite, d'après {sources}, {fact}."
    - "C'est le moment d'utiliser {sources} : {fact}."
    - "Dès lors, selon {sources}, {fact}."
    - "Relisez maintenant {sources} : {fact}."
    - "On avance avec {sources} : {fact}."
  last:
    - "{sources:capital} ne laissent pas le choix : {fact}."
    - "Croisez {sources} : {fact}."
    - "Barrez ce qui contredit {sources} : {fact}."
  only:
    - "{sources:capital} ne laisse qu'une réponse : {fact}."
    - "{sources:capital} permet de trancher : {fact}."
    - "{sources:capital} fait le reste : {fact}."
    - "{sources:capital} écarte les autres possibilités : {fact}."
    - "Avec {sources}, plus de doute : {fact}."
  plan:
    - "Regardez le plan en relisant {sources} : {fact}."
    - "Relisez {sources} et comptez les portes : {fact}."
    - "Suivez sur le plan {sources} : {fact}."
    - "Plan en main, examinez {sources} : {fact}."
    - "Reportez sur le plan {sources} : {fact}."
    - "D'après le plan et {sources}, {fact}."
  corners:
    - "Sur ce plan, {sources} impose deux coins opposés, donc {fact}."
    - "Pour respecter {sources}, il faut deux coins opposés : {fact}."
  left:
    - "Par élimination, {fact}."
    - "Il ne reste qu'une possibilité : {fact}."
    - "Forcément, {fact}."
    - "Une seule case reste libre : {fact}."
  so:
    - "Donc {fact}."
    - "Par conséquent, {fact}."
    - "Résultat : {fact}."
  caught: "La déclaration {statement} est donc fausse : {who} a fait le coup."
  liar: "Et si {who} mentait ? Alors {known}. Impossible, d'après {sources}. Donc {fact}."
  one-lie: "Rappelez-vous qu'une seule déclaration est fausse, celle du coupable."
  clash: "Les déclarations {statements} ne peuvent pas être vraies toutes les deux."
  clash-by: "D'après {sources}, les déclarations {statements} ne peuvent pas être vraies toutes les deux."
  stranded:
    room: "Les déclarations {statements} ne peuvent pas être vraies toutes les deux : d'après {sources}, {who} n'aurait plus nulle part où aller."
    weapon: "Les déclarations {statements} ne peuvent pas être vraies toutes les deux : d'après {sources}, {who} n'aurait plus aucun objet."
  two-left: "Il ne reste donc que deux coupables possibles, {who} et {other}, et les autres disent vrai."
  clues: {one: "l'indice\u00a0{clues}", other: "les indices {clues}"}
  statements: {one: "la déclaration\u00a0{clues}", other: "les déclarations {clues}"}
  both: ["{clues} et {statements}", "{clues} ainsi que {statements}"]
  verdict:
    - "D'après le dernier indice, {who} a fait le coup."
    - "Nous tenons notre coupable : {who} !"
    - "Et le dernier indice accuse {who}."
    - "Ajoutez le dernier indice, et vous démasquez {who}."
    - "Un seul suspect correspond au dernier indice : {who}."
  lie: "Or c'est justement ce que l'on sait de notre coupable. Donc {who} a fait le coup, et la déclaration {statement} est fausse."
row: "{who} : {cards}."
found: "Le commissaire va jeter un œil {x}, et revient en triomphe avec {thing}."
returned:
  owner: '.+ de ((?:Mam(?:an|ie|y)|Pap[aiy]|Mémé|Pépé|Tat(?:a|ie)|Tonton|Tante|Grand-[mp]ère|Mme|M\.)(?:\s[A-ZÉ][\w-]*)?)'
  to-owner: "Quelles retrouvailles ! {who:capital} essaie de faire les gros yeux, et tient quatre secondes."
  to-nobody: "Quel soulagement ! Nous essayons de faire les gros yeux, et nous tenons quatre secondes."
  cheer: "Tout est pardonné, et tout le monde se lève pour vous applaudir. Bravo, détective !"
