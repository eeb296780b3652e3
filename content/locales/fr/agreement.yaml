# Le fichier anglais explique chaque clé.
several:
  - '[Ll](es .+) -> l\1'
  - '[Mm](es .+) -> m\1'
  - '[Nn](os .+) -> n\1'
  - 'J(umeaux|umelles) -> les j\1'
  - '[A-ZÉ][\w.-]*(?: [A-ZÉ][\w-]*)? (?:et|&) [A-ZÉ][\w.-]*(?: [A-ZÉ][\w-]*)? -> \g<0>'
before-verb: '(?:ne|se|les?|la|lui|en|y|nous|qui) |[nsl]’'
after-verb: 'donc '
joins: ',? (?:et|mais|puis)|,'
verbs: >-
  a/ont est/sont va/vont fait/font dit/disent doit/doivent peut/peuvent veut/veulent sait/savent tient/tiennent vient/viennent sort/sortent
  ment/mentent connaît/connaissent apprend/apprennent prend/prennent avait/avaient était/étaient arrivait/arrivaient attendait/attendaient
  jure/jurent essaie/essaient renonce/renoncent soupire/soupirent
  mettait/mettaient éternuait/éternuaient
regular: ['(\w+)ait -> \1aient', '(\w{3,})e -> \1ent']
phrases:
  ses empreintes: leurs empreintes
  son bien: leur bien
  ses traces: leurs traces
  son portrait: leur portrait
  sa chaise: leur chaise
  sa réponse: leur réponse
  on l’entendait: on les entendait
  qui disent désormais: qui dit désormais
spokesperson:
  - '(?![lmn][eo]s )(.+) (?:et|&) .+ -> \1'
  - 'les (.*(?:elles|sœurs|filles|ines|tantes|euses|amies|mamies|mères|poules)\b.*) -> l’une des \1'
  - 'les (.+) -> l’un des \1'
  - '.*(?:elles|sœurs|filles|ines|tantes|euses|amies|mamies|mères|poules)\b.* -> l’une de \g<0>'
  - '.+ -> l’un de \g<0>'
confession: '(?:C|Oui, c)’est moi -> C’est nous, et l’idée vient de moi'
among-several: {la personne liée: le suspect lié, celle qui était liée: celui qui était lié, la personne: le suspect, celle qui: celui qui, celle dont: celui dont, cette personne: ce suspect}
