# El archivo inglés explica cada clave.
several:
  - '[Ll]([oa]s .+) -> l\1'
  - '[Mm](is .+) -> m\1'
  - '[Nn](uestr[oa]s .+) -> n\1'
  - 'Melliz([oa])s -> l\1s melliz\1s'
  - 'Gemel([oa])s -> l\1s gemel\1s'
  - '[Pp]apá y [Mm]amá -> papá y mamá'
  - '[Mm]amá y [Pp]apá -> mamá y papá'
  - '[A-ZÁÉÍÓÚ]\w* [ye] [A-ZÁÉÍÓÚ]\w* -> \g<0>'
before-verb: '(?:no|se|les?|lo|la|nos|ya|solo|nunca) '
after-verb: 'solo '
joins: ',? (?:y|pero)|,'
verbs: >-
  es/son fue/fueron vino/vinieron va/van ha/han está/están dio/dieron vio/vieron dijo/dijeron trajo/trajeron hizo/hicieron deshizo/deshicieron
  puso/pusieron tuvo/tuvieron estuvo/estuvieron pudo/pudieron quiso/quisieron lio/liaron tenía/tenían estaba/estaban miente/mienten mintiera/mintieran
  dice/dicen intenta/intentan aguanta/aguantan puede/pueden conseguía/conseguían avisó/avisaron cenó/cenaron cosió/cosieron estornudó/estornudaron
  organizó/organizaron pasó/pasaron perdió/perdieron quedó/quedaron recibió/recibieron regaló/regalaron soltó/soltaron cambió/cambiaron limpió/limpiaron envió/enviaron escondió/escondieron guardó/guardaron paró/pararon
  terminó/terminaron
  volvió/volvieron
  atrevió/atrevieron manchaba/manchaban paraba/paraban podía/podían
regular: ['(\w+)ió -> \1ieron', '(\w+[aeiou])yó -> \1yeron', '(\w+)ó -> \1aron', '\w{2,}[ae] -> \g<0>n']
phrases: {no le sale: no les sale, le dio tiempo: les dio tiempo, se ataba un: se ataban un, desde entonces va: desde entonces van}
spokesperson: ['(?:las|nuestras) .+|mis \w+as\b.* -> una de \g<0>', '(?:los|nuestros|mis) .+ -> uno de \g<0>', '(.+) [ye] .+ -> \1']
confession: '(?:F|Sí, f)ui yo -> Fue cosa nuestra, y la idea fue mía'
among-several: {la persona relacionada: el sospechoso relacionado, la relacionada: el relacionado, la persona: el sospechoso, la que tenía: el que tenía, la que estaba: el que estaba, esa persona: ese sospechoso}
