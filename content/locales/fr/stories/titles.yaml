thing:
  - '(?i).* (?:dans|sur|sous|avec|et|chez|pendant|hier|ce|cette) .* ->'
  - '(?i)(?:mais )?qui a (?:donc )?(?:pris|volé|caché|chipé|piqué|dérobé|subtilisé|emporté|enlevé|kidnappé) ((?:le |la |les |l’|mon |ma |mes |notre |nos )[^?!:,]+?)[\s?!]* -> \1'
  - '(?i)(?:mais )?où (?:est|sont)(?: donc)?(?: passée?s?| cachée?s?)? ((?:le |la |les |l’|mon |ma |mes |notre |nos )[^?!:,]+?)[\s?!]* -> \1'
  - '(?i)(?:le mystère|l’affaire|l’énigme) du ([^?!:,]+) (?:disparu|volé|perdu) -> le \1'
  - '(?i)(?:le mystère|l’affaire|l’énigme) des ([^?!:,]+) (?:disparu|volé|perdu)e?s -> les \1'
  - '(?i)(?:(?:le mystère|l’affaire|l’énigme) de )?((?!le mystère|l’affaire|l’énigme)(?:le |la |les |l’)[^?!:,]+?) (?:a disparu|ont disparu|(?:disparu|volé|perdu)e?s?)[\s!]* -> \1'
eaten:
  - '(?i).* (?:dans|sur|sous|avec|et|chez|pendant|hier|ce|cette)\b.* ->'
  - '(?i)(?:mais )?qui a (?:donc )?(?:mangé|bu|fini|terminé|dévoré|englouti|avalé|croqué|boulotté) (?:tou(?:te?|te?s|s) )?((?:le |la |les |l’|notre |nos )[^?!:,]+?)[\s?!]* -> \1'
harmed:
  - '(?i).* (?:dans|sur|sous|avec|et|chez|pendant|hier|ce|cette)\b.* ->'
  - '(?i)(?:mais )?qui a (?:donc )?(?:cassé|brisé|renversé|abîmé|écrasé|déchiré|brûlé|rayé|crevé|gâché|détruit|saboté|fait tomber) (?:tou(?:te?|te?s|s) )?((?:le |la |les |l’|notre |nos )[^?!:,]+?)[\s?!]* -> \1'
victim:
  - '(?i).* (?:dans|avec|chez|au) .* ->'
  - '(?i)qui a (?:tué|assassiné) ([^?!:,]+?)[\s?!]* -> \1'
murder: '\b(?:meurtre|meurtrier|assassin\w*|a tué)\b'
deed: '\b(?:qui a|dispar\w+|volée?s?|vol d\w+|voleur|perdue?s?|cambriol\w+|enlèvement|(?:mystère|énigme|secret|malédiction) d(?:u|e|es)|l’affaire)\b'
unnamed-victim: la victime
articles: '(?:le|la|les|une?|des|du|mon|ma|mes|notre|nos|votre|vos|tous|toutes) |l’'
the: [le, la, les]
common-words: []
