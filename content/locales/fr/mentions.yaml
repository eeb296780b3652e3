# Une carte dans une phrase, avec son article et sa préposition. Le fichier anglais explique les règles.
suspect:
  phrase: ['.+ -> \g<0>']
  name:
    - 'L((?:e |a |’)[a-zà-ÿœ].*) -> l\1'
    - 'U(ne? [a-zà-ÿœ].*) -> u\1'
    - 'M((?:on|a) [a-zà-ÿœ].*) -> m\1'
    - 'Notre ([a-zà-ÿœ].*) -> notre \1'
  label: "{name}"
weapon:
  phrase: ['avec (.+) -> \1', '(?:le |la |les |l’|une? ).+ -> \g<0>']
  name:
    - '[Ll]((?:e |a |es |’).+) -> l\1'
    - '(?:[Uu]ne? |[Dd]es )?(?P<noun>.+?)((?: d(?:e |u |es |’).+)?) -> \2'
    - '(?P<noun>.+)( d(?:e |u |es |’).+) -> \2'
    - '[Uu]ne? ([aeiouéèêâîôœ].+) -> l’\1'
    - '[Uu]n ([^hHyY].+) -> le \1'
    - '[Uu]ne ([^hHyY].+) -> la \1'
    - '[Uu](ne? .+) -> u\1'
    - '[Dd]es (.+) -> les \1'
    - '[Mm]((?:on|a|es) .+) -> m\1'
  label: l'objet « {name} »
room:
  phrase: ['(?:dans|sur|sous|à|au|aux|en|chez|près|derrière|devant) .+ -> \g<0>']
  name:
    - '(?:[Ll](?:e |a |es |’))?(?P<noun>.+?)((?: d(?:e |u |es |’).+)?) -> \2'
    - '(?:[Ll](?:e |a |es |’))?(?P<noun>.+)( d(?:e |u |es |’).+) -> \2'
    - '[Ss]((?:ous|ur) l(?:e |a |es |’).+) -> s\1'
    - '[Dd]((?:ans|errière|evant) l(?:e |a |es |’).+) -> d\1'
    - '[Cc](hez .+) -> c\1'
    - '(?:[Ll]e )?[Tt](oit) -> sur le t\1'
    - '[Ss](alle .+) -> dans la s\1'
    - '[Ll]((?:e |a |’)(?i:chambre|salle|salon|cuisine|bureau|cave|grenier|garage|cabane|atelier|entrée|jardin|couloir)\b.*) -> dans l\1'
  label: dans « {name} »
motive: {label: "« {name} »"}
own: {label: "« {name} »"}
