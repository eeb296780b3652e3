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
  sample: "{who} avait {x}."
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
    - '(?P<lower>(?i:[mts](?:on|a|es)|[nv]otre|[nv]os|leurs?|ce|cet|cette|ces|deux|trois|quatre) .+) -> {lower}'
    - '(?P<one>.+) -> [le|la] {one}'
    - '(?P<many>.+) -> les {many}'
    - '(?P<lower>Lunettes|Ciseaux|Chips)\b(.*) -> les {lower}\2'
    - '(?P<lower>[^AEIOUÉHY][\w-]{2,}euse)( .+|) -> la {lower}\2'
    - 'Excalibur|Durandal -> \g<0>'
  label: l'objet « {name} »
room:
  sample: "{who} était {x}."
  phrase: ['dans le (grenier|potager) -> au \1', '(?:dans|sur|sous|à|au|aux|en|chez|près|derrière|devant) .+ -> \g<0>']
  name:
    - '(?:[Ll]e )?[Pp](oste d(?:e |’).+) -> au p\1'
    - '(?:[Ll](?:e |a |es |’))?(?P<noun>.+?)((?: d(?:e |u |es |’).+)?) -> \2'
    - '(?:[Ll](?:e |a |es |’))?(?P<noun>.+)( d(?:e |u |es |’).+) -> \2'
    - '[Ss]((?:ous|ur) l(?:e |a |es |’).+) -> s\1'
    - '[Dd]((?:ans|errière|evant) l(?:e |a |es |’).+) -> d\1'
    - '[Cc](hez .+) -> c\1'
    - '(?:[Ll]e )?[Tt](oit) -> sur le t\1'
    - '[Ss](alle .+) -> dans la s\1'
    - '(?P<lower>(?:Aux?|En|Près d\w+) .+|Dehors) -> {lower}'
    - 'À (.+) -> à \1'
    - '(?:[Ll]es )?(WC|W\.-C\.) -> aux \1'
    - '(?:[Ll]e )?(?P<one>CDI) -> au CDI'
    - '[Ll]((?:a tour|a Tour) [A-ZÉ].*) -> à l\1'
    - '(?P<lower>(?i:[mts](?:on|a)|[nv]otre|leur|ce|cet|cette|une?)) (?P<one>.+) -> {at} {lower} \g<one>'
    - '(?P<lower>(?i:[mts](?:on|a|es)|[nv]otre|[nv]os|leurs?|ce|cet|cette|ces|une?) .+) -> dans {lower}'
    - '[Ll]((?:e |a |’)(?P<one>.+)) -> {at} l\1'
    - '(?P<one>.+) -> {at} [le|la] {one}'
    - '(?:[Ll]es )?(?P<many>[a-zà-ÿ].+|(?<!es ).+) -> {at} les {many}'
    # Une enseigne ou un nom propre : « Le Lion d'Or ».
    - '[Ll]e ([A-ZÉ].*) -> au \1'
    - '[Ll]es ([A-ZÉ].*) -> aux \1'
    - '[Ll]((?:a |’)[A-ZÉ].*) -> à l\1'
    - '[Ll]((?:e |a |es |’).+) -> dans l\1'
    - '(?P<lower>[^AEIOUÉHY]\w{2,}erie)( .+|) -> à la {lower}\2'
    - 'Paris|Lyon|Marseille|Lille|Toulouse|Bordeaux|Nantes|Bruxelles|Genève|Montréal|Londres|Poudlard|Disneyland -> à \g<0>'
  label: dans « {name} »
joins:
  - '^((?:\w+ )?)l[ae] (?=[aeiouâéèêîôœ]|h(?:abit|ô|olo|altère|yper|ibern|erb|élico|orloge|orodat|uile|armonica)) -> \1l’'
  - '^à le\s -> au '
  - '^à les\s -> aux '
motive: {label: "« {name} »"}
own: {label: "« {name} »"}
proper: '.'
mine:
  - '\b[Cc]hez (\*?)OWNER\b -> chez \1moi'
  - '\b(?:[Ll]e |[Ll]’)(\*?)((?:(?!l[ae]s? )[\w-]+ ){0,2}?[\w-]+) (?:d’|du |de (?:la |l’)?)OWNER\b -> mon \1\2'
  - '\b[Ll]a (\*?)((?:(?!l[ae]s? )[\w-]+ ){0,2}?[\w-]+) (?:d’|du |de (?:la |l’)?)OWNER\b -> ma \1\2'
  - '\b[Ll]es (\*?)((?:(?!l[ae]s? )[\w-]+ ){0,2}?[\w-]+) (?:d’|du |de (?:la |l’)?)OWNER\b -> mes \1\2'
  - '\b[Aa]u (\*?)((?:(?!l[ae]s? )[\w-]+ ){0,2}?[\w-]+) (?:d’|du |de (?:la |l’)?)OWNER\b -> dans mon \1\2'
  - '\b[Aa]ux (\*?)((?:(?!l[ae]s? )[\w-]+ ){0,2}?[\w-]+) (?:d’|du |de (?:la |l’)?)OWNER\b -> dans mes \1\2'
theirs: ['\bmon\b -> son', '\bma\b -> sa', '\bmes\b -> ses', '\bmoi\b -> [lui|elle|]']
