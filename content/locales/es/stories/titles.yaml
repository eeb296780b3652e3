thing:
  - '(?i).* (?:en|con|y|bajo|durante|ayer|anoche|esta) .* ->'
  - '(?i)¿?qui[eé]n (?:se )?(?:ha (?:robado|escondido|llevado|cogido)|robó|escondió|llevó|cogió|tomó) ((?:el|la|los|las|mis?|nuestr[oa]s?) [^?!:,]+?)[?!]* -> \1'
  - '(?i)¿?d[oó]nde están? ((?:el|la|los|las|mis?|nuestr[oa]s?) [^?!:,]+?)[?!]* -> \1'
  - '(?i)el (?:misterio|caso|enigma) del ([^?!:,]+) (?:desaparecid|robad|perdid)[oa] -> el \1'
  - '(?i)(?:el (?:misterio|caso|enigma) de )?((?!el misterio|el caso|el enigma)(?:el|la|los|las) [^?!:,]+?) (?:han? )?(?:desaparecid|robad|perdid)[oa]s? -> \1'
eaten:
  - '(?i).* (?:en|con|y|bajo|durante|ayer|anoche|esta)\b.* ->'
  - '(?i)¿?qui[eé]n (?:se )?(?:ha )?(?:comió|comido|bebió|bebido|zampó|zampado|terminó|terminado|acabó|acabado|devoró|devorado) (?:tod[oa]s? )?((?:el|la|los|las|nuestr[oa]s?) [^?!:,]+?)[?!]* -> \1'
harmed:
  - '(?i).* (?:en|con|y|bajo|durante|ayer|anoche|esta)\b.* ->'
  - '(?i)¿?qui[eé]n (?:se )?(?:ha )?(?:rompió|roto|(?:derram|tir|estrope|aplast|quem|ray|pinch|destroz|sabote|arruin)(?:ó|ado)|volcó|volcado) (?:tod[oa]s? )?((?:el|la|los|las|nuestr[oa]s?) [^?!:,]+?)[?!]* -> \1'
prize:
  - '(?i).*\b(?:en|con|y|bajo|quién|dónde)\b.* ->'
  - '(?i)el (?:misterio|secreto|caso) del ((?:tesoro|mapa|cofre|diamante|collar|anillo|libro|caldero|sombrero|pastel|trofeo|cuadro)(?: [^?!:,]+)?) -> el \1'
  - '(?i)(?:(?:el misterio|el secreto|el caso|la leyenda|la maldición) de )?((?:el|la|los|las) (?:gran |últim[oa] )?(?:tesoro|oro|botín|mapa|cofre|corona|joya|diamante|rubí|esmeralda|perla|collar|anillo|amuleto|llave|brújula|espada|varita|escoba|grimorio|libro|poción|caldero|cristal|bola de cristal|sombrero|farol|calabaza|huevo|tarta|pastel|receta|trofeo|medalla|cuadro|estatua|campana|violín|meteorito|peluche|caramelo)s?(?: (?:mágic|dorad|encantad|maldit|negr|roj|secret)[oa]s?)?(?: del? [^?!:,]+)?) -> \1'
news:
  - '¿?[Qq]ui[eé]n ((?!(?:es|era|fue|será|ha sido|sabe|quiere)\b)[^?!:]+ [^?!:]+?)[?!]* -> ¡Alguien \1!'
  - '¡?(Sabotaje (?:en|a) [^?!:.]+)[.!]* -> ¡\1! Alguien lo ha aflojado, desenchufado y cambiado todo de sitio, y a propósito.'
  - '(?i).*\bsabotaje\b.* -> ¡Sabotaje! Alguien lo ha aflojado, desenchufado y cambiado todo de sitio, y a propósito.'
  - '(.+\?) -> Todos se preguntan lo mismo: «\1».'
  - '(.+?)\.* -> El caso ya tiene nombre: «\1».'
wanted:
  - '(?i).*\bsabot.* -> el saboteador'
  - '(?i).*\b(?:rob[oó]|robad\w+|ladrón)\b.* -> el ladrón'
  - '.* -> el culpable'
victim:
  - '(?i).* (?:en|con) .* ->'
  - '(?i)¿?qui[eé]n (?:mató|asesinó|ha matado|ha asesinado) al ([^?!:,]+?)[?!]* -> el \1'
  - '(?i)¿?qui[eé]n (?:mató|asesinó|ha matado|ha asesinado) a ([^?!:,]+?)[?!]* -> \1'
murder: '\b(?:asesin\w+|mató|muerte en)\b'
deed: '\b(?:quién|desapar\w+|robo|robad\w+|ladrón|perdid[oa]s?|secuestro|sabotaje|(?:misterio|caso|enigma|secreto|maldición) del?)\b'
unnamed-victim: la víctima
articles: '(?:el|la|los|las|una?|unos|unas|mis?|nuestr[oa]s?|tod[oa]s) '
the: [el, la, los, las]
common-words: []
