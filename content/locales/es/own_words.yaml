# Las palabras propias de un kit, en lugar de los nombres habituales. El archivo inglés explica cada clave.
nouns:
  suspect:
    forms: {one: personaje|sospechoso, many: personajes|sospechosos}
    kept: ^personaje$
    rewordings:
      "Si lo acusas y": "Si [lo|la] acusas y"
      "aunque nadie juegue con él": "aunque nadie juegue con [él|ella]"
  weapon:
    forms: {one: objeto, many: objetos}
    kept: ^objeto$
  room:
    forms: {one: habitación, many: habitaciones}
    kept: ^habitación$
    stand_in: [lugar, lugares, m]
    rewordings:
      "las habitaciones una a una": "las habitaciones [uno a uno|una a una]"
      "van en otras.": "van en [otros|otras]."
      "sal de ellas": "sal de [ellos|ellas]"
      "volver a ella": "volver a [él|ella]"
      "aunque sea la misma": "aunque sea [el mismo|la misma]"
      "Si tu habitación tiene": "Si la habitación en la que estás tiene"
      "abajo en su habitación": "abajo en la habitación indicada"
      "abajo en sus habitaciones": "abajo en las habitaciones indicadas"
      "nómbrala y": "[nómbralo|nómbrala] y"
  envelope:
    # «Sobre» es también una preposición.
    forms: {one: '(?<=\bel )sobre|(?<=\b[ad]el )sobre|(?<=\bal )sobre|(?<=1 )sobre|(?<=1\* )sobre|^sobre(?=:|$)'}
    kept: ^sobre\b
    typed: \b(?:expediente|informe|cofre|caja|carpeta|carta|diario|libro|archivo|baúl|bolsa|paquete|maleta|maletín)\b
literal:
  - (?:habitaci(?:ón|ones)|sobres?) de verdad
  - falta alguna habitación
  - (?:rincón|esquina) de la habitación
  - (?:algo|muy|ruido|nada|es|parece) sospechoso
only_gender: ""
fits: .+
capitals: false
between: '(?:(?:el|l[ao]s?|una?|es[aeo]s?|est[aeo]s?|[mt]us?|sus?|mi|cada|cualquier|mism[ao]|propi[ao]|otr[ao]s?|dos|demás|sol[ao]|nuestr[ao]s|una? de|uno de) ){0,4}'
agreements:
  - '(?:el|la)(?= ~<one) -> [el|la]'
  - 'del(?= ~<one) -> [del|de la]'
  - 'al(?= ~<one) -> [al|a la]'
  - 'de el(?= ~<one) -> del'
  - 'a el(?= ~<one) -> al'
  - '(l|es|est|tod|otr|nuestr|vuestr)[ao]s(?= ~<many) -> \1[os|as]'
  - 'una?(?= ~<one) -> [un|una]'
  - '(ning|alg)(?:ún|una)(?= ~<one) -> \1[ún|una]'
  - '(es|est)[ae](?= ~<one) -> \1[e|a]'
  - '(mism|propi|otr|sol)[ao](?= ~<one) -> \1[o|a]'
  - '(un|ningun)[ao](?= de ~<many) -> \1[o|a]'
  - '(<\w+> (?:más |(?:solo )?son |eran )?)(distint|indicad|cercan|vecin|contigu|elegid|nombrad|descartad|mism)[ao](s?)\b -> \1\2[o|a]\3'
  - '(<many> [\w ]+ si )las -> \1[los|las]'
  - '(<one> en )(?:el|la) que -> \1[el|la] que'
joins:
  # Femeninos que empiezan por «a» tónica.
  '(?:aula|área|arma|ala|águila|hada|hacha|arca|alma)\b':
    - 'de la(?= <) -> del'
    - 'a la(?= <) -> al'
    - 'la(?= <) -> el'
    - 'una(?= <) -> un'
inflections: {}
