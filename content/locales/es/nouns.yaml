# Lo que se sabe de los nombres que se escriben. El archivo inglés explica cada clave.
articles: {"(?:el|un) (?=(?:aula|área|arma|ala|águila|hada|hacha|arca)\\b)": f, "(?:el|un) ": m, "(?:la|una) ": f, "los |las |unos |unas ": ""}
head: '^(?:(?:gran|viej[ao]|pequeñ[ao]|antigu[ao]) )?(\w+)'
compounds: false
words:
  m: >-
    lugar planeta mapa día tranvía sofá pijama problema sistema enigma programa tema diploma fantasma pirata astronauta guardia colega
    personaje tripulante habitante estudiante cliente detective duende héroe animal sobre cofre informe expediente paquete juguete
    bar café cine parque bosque puente restaurante hotel hospital club taller país nivel valle monte muelle coche tren autobús
    camión avión rincón salón balcón jardín almacén desván pub súper chalé garaje porche estanque reloj balón sillón baúl
  f: >-
    mano foto moto radio clase calle torre nave base fuente llave nieve carne leche noche sede suite cárcel catedral sal miel
    flor luz nuez red pared sartén tele gente mujer actriz
endings:
  m: o or aje ón ín án és
  f: a ción sión dad tad tud umbre triz
prepositions: {en: ""}
plurals:
  - '(\S*[aeiou])( del? .+) -> \1s\2'
  - '(\S+)ón( del? .+|) -> \1ones\2'
  - '(\S+)ín( del? .+|) -> \1ines\2'
  - '(\S+)án( del? .+|) -> \1anes\2'
  - '(\S+)z -> \1ces'
  - '(\S*[aeiouáé]) -> \1s'
  - '(\S*[lrndjs])( del? .+|) -> \1es\2'
  - '(\S*[aeiou]) (\S*[aeiou]) -> \1s \2s'
  - '(\S*[lr]) (\S*[aeiou]) -> \1es \2s'
singulars: ['(\S+)ones -> \1ón', '(\S+)ines -> \1ín', '(\S*[aeiou][lrd])es -> \1', '(\S+)s -> \1', '(\S+)s (\S+)s -> \1 \2', '(\S+)s( del? .+) -> \1\2']
