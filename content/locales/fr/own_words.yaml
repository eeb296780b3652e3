# Les mots propres à un kit, à la place des noms habituels. Le fichier anglais explique chaque clé.
nouns:
  suspect:
    forms: {one: suspect, many: suspects}
    kept: ^suspect$
    stand_in: [personnage, personnages, m]
    rewordings:
      "même si personne ne le joue": "même si personne ne [le|la] joue"
      "Accusez-le, vous": "Accusez-[le|la], vous"
      "lesquels sont joués : chacun en choisit un. Les autres": "[lesquels sont joués|lesquelles sont jouées] : chacun en choisit [un|une]. Les autres"
      "les suspects, sauf un": "les suspects, sauf [un|une]"
      "suspect peut-il": "suspect peut-[il|elle]"
  weapon:
    forms: {one: objet, many: objets}
    kept: ^objet$
  room:
    forms: {one: pièce, many: pièces}
    kept: ^pièce$
    stand_in: [lieu, lieux, m]
    rewordings:
      "Si votre pièce en a un": "Si la pièce où vous êtes en a un"
      "rester dans votre pièce": "rester où vous êtes"
      "restez dans votre pièce": "restez où vous êtes"
      "citez-la et": "citez-[le|la] et"
      "distance. Laquelle": "distance. [Lequel|Laquelle]"
      "même celle du tour": "même [celui|celle] du tour"
  envelope:
    forms: {one: enveloppe}
    kept: ^enveloppe\b
    typed: \b(?:dossier|coffre|coffret|pli|carnet|journal|livre|grimoire|rapport|classeur|sac|boîte|lettre|pochette|malle|valise|chemise)\b
literal:
  - (?:vraies?|cartes et|coin de la|manque une|telle|petites) pièces?
  - pièces? (?:à conviction|de monnaie|de théâtre|du dossier|du jeu|du puzzle)
  - (?:vraie|sous) enveloppe
  - (?:air|bruit|très|est|semble|paraît|rien de|chose de) suspect
only_gender: ""
fits: .+
capitals: false
between: "(?:(?:les?|la|une?|des|ce|cette|ces|chaque|chacune? de|votre|sa|son|mêmes?|propre|seule?|quelle?|deux|autres?|bon|bonne) |l['’]|d['’]|n['’]importe ){0,4}"
agreements:
  - 'dans(?= ~<) -> {at}'
  - "(?:le |la |l['’])(?=~<one) -> [le |la ]"
  - 'du(?= ~<one) -> [du|de la]'
  - 'de le(?= ~<one) -> du'
  - 'au(?= ~<one) -> [au|à la]'
  - 'à le(?= ~<one) -> au'
  - 'une?(?= ~<one) -> [un|une]'
  - 'ce(?:t|tte)?(?= ~<one) -> [ce|cette]'
  - '([mts])(?:on|a)(?= ~<one) -> \1[on|a]'
  - 'quel(?:le)?(s?)(?= ~<) -> [quel|quelle]\1'
  - 'bon(?:ne)?(?= <) -> [bon|bonne]'
  - '(?:tous|toutes)(?= ~<many) -> [tous|toutes]'
  - '(seul|aucun)e?(?= ~<one) -> \1[|e]'
  - "(chacun|un)e?(?= (?:de|des|d['’]entre) (?:ces |nos |vos |les )?<many) -> \\1[|e]"
  - '(<\w+> (?:ne )?(?:sont |étaient |est |était )?)(choisi|cité|prévu|voisin|différent|innocenté|écarté|nommé|visité|restant|suivant|éliminé)e?(s?)\b -> \1\2[|e]\3'
  - '(<one> )l[ae] plus -> \1[le|la] plus'
joins:
  '[aeiouâéèêîôœ]|h(?:abit|ô|éro[ïi]n|omme|umain|istoire|erbier)':
    - "l[ae] (?=<) -> l'"
    - "du (?=<) -> de l'"
    - "au (?=<) -> à l'"
    - "de (?=<) -> d'"
    - 'ce(?= <) -> cet'
    - '([mts])a(?= <) -> \1on'
inflections: {}
