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
prize:
  - '(?i).*\b(?:dans|sur|sous|avec|et|chez|qui|où)\b.* ->'
  - '(?i)le (?:mystère|secret) du ((?:trésor|coffre|diamant|collier|grimoire|chaudron|balai|chapeau|sabre|gâteau|trophée|tableau)(?: [^?!:,]+)?) -> le \1'
  - '(?i)(?:(?:le mystère|le secret|la légende|la malédiction|l’affaire) de )?((?:l[ea] |les |l’)(?:grande? |petite? |derni\w+ |fabuleu\w+ )?(?:trésor|or|butin|carte|coffre|couronne|bijoux?|diamant|rubis|émeraude|perle|collier|bague|anneau|amulette|clé|clef|boussole|épée|sabre|baguette|balai|grimoire|livre|potion|chaudron|cristal|boule de cristal|chapeau|lanterne|citrouille|œuf|gâteau|galette|recette|trophée|médaille|tableau|statue|cloche|violon|météorite|doudou|bonbon)s?(?: (?:magiques?|dorée?s?|enchantée?s?|maudite?s?|noire?s?|bleue?s?|rouges?|secrète|secret))?(?: (?:d[eu] |des |d’|aux? )[^?!:,]+)?) -> \1'
news:
  - '(?:[Mm]ais q|[Qq])ui a (?:donc )?([^?!:]+?)[\s?!]* -> Quelqu’un a \1 !'
  - '(Sabotage (?:à|au|aux|sur|dans|en|chez) [^?!:.]+?)[\s.!]* -> \1 ! Quelqu’un a dévissé, débranché et tout interverti, exprès.'
  - '(?i).*\bsabotage\b.* -> Sabotage ! Quelqu’un a dévissé, débranché et tout interverti, exprès.'
  - '(.+\?) -> Tout le monde se pose la même question : « \1 »'
  - '(.+?)[\s.!]* -> L’affaire a déjà un nom : « \1 ».'
wanted:
  - '(?i).*\bsabot(?:age|é|eur).* -> le saboteur'
  - '(?i).*\b(?:volée?s?|voleur|cambriolage)\b.* -> le voleur'
  - '.* -> le coupable'
victim:
  - '(?i).* (?:dans|avec|chez|au) .* ->'
  - '(?i)qui a (?:tué|assassiné) ([^?!:,]+?)[\s?!]* -> \1'
murder: '\b(?:meurtre|meurtrier|assassin\w*|a tué)\b'
deed: '\b(?:qui a|dispar\w+|volée?s?|vol d\w+|voleur|perdue?s?|cambriol\w+|enlèvement|(?:mystère|énigme|secret|malédiction) d(?:u|e|es)|l’affaire)\b'
unnamed-victim: la victime
articles: '(?:le|la|les|une?|des|du|mon|ma|mes|notre|nos|votre|vos|tous|toutes) |l’'
the: [le, la, les]
common-words: []
