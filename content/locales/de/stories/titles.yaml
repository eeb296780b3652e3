# Was fehlt, steht in unseren Sätzen immer im Nominativ. Wo er sich nicht sicher bilden lässt, bleibt es ungenannt.
thing:
  - '.* (?:im|in|aus|vom|am|auf|unter|mit|und|beim|gestern|heute) .* ->'
  - '[Ww]er hat ((?:die|das|meine|mein|unsere|unser) [^?!:,]+) (?:geklaut|gestohlen|versteckt|stibitzt|gemopst|genommen|entführt)[?!]* -> \1'
  - '[Ww]er hat den ([\w-]*(?:[^\Wn]|(?i:kuchen|wagen|besen|braten|knochen|stollen|schlitten|stein|ballon))) (?:geklaut|gestohlen|versteckt|stibitzt|gemopst|genommen|entführt)[?!]* -> der \1'
  - '[Ww]er hat ([A-ZÄÖÜ]\w+s [A-ZÄÖÜ][\w-]*(?:[^\Wn]|(?i:kuchen))) (?:geklaut|gestohlen|versteckt|stibitzt|gemopst|genommen|entführt)[?!]* -> \1'
  - '[Ww]o (?:ist|sind|steckt|stecken) (?:nur |bloß )?((?:der|die|das|meine?|unsere?|[A-ZÄÖÜ]\w+s) [^?!:,]+?)(?: geblieben| hin| versteckt)?[?!]* -> \1'
  - '(D(?:er|ie|as)) (?:verschwunden|gestohlen|verloren)en? ([^?!:,]+) -> \1 \2'
eaten:
  - '.* (?:im|in|aus|vom|am|auf|unter|mit|und|beim|gestern|heute) .* ->'
  - '[Ww]er hat ((?:den|die|das|unser(?:en?)?|[A-ZÄÖÜ]\w+s) [^?!:,]+) (?:(?:auf)?gegessen|(?:aus)?getrunken|(?:auf)?gefuttert|verputzt|vernascht|genascht|verdrückt)[?!]* -> \1'
harmed:
  - '.* (?:im|in|aus|vom|am|auf|unter|mit|und|beim|gestern|heute) .* ->'
  - '[Ww]er hat ((?:den|die|das|unser(?:en?)?|[A-ZÄÖÜ]\w+s) [^?!:,]+) (?:zerbrochen|kaputt ?gemacht|verschüttet|umgeworfen|umgestoßen|zerstört|zerrissen|zerkratzt|zerdeppert|ruiniert|verbrannt|beschädigt|sabotiert|fallen (?:ge)?lassen)[?!]* -> \1'
prize:
  - '(?i).*\b(?:im|in|aus|am|auf|unter|mit|und|wer|wo)\b.* ->'
  - '((?:D(?:er|ie|as)|[A-ZÄÖÜ]\w+s) (?:[a-zäöüß]+ )?(?i:\w*(?:schatz|gold|schatzkarte|truhe|krone|juwelen|diamant|rubin|smaragd|perle|kette|amulett|schlüssel|kompass|schwert|säbel|zauberstab|besen|buch|trank|kessel|kristall|kugel|laterne|kürbis|torte|kuchen|rezept|pokal|medaille|gemälde|statue|glocke|geige|meteorit|teddy)|ring|hut|ei)(?: (?:de[rs]|vo[nm]) [^?!:,]+)?) -> \1'
news:
  - '[Ww]er hat ([^?!:]+?)[?!]* -> Jemand hat \1!'
  - '(Sabotage (?:auf|in|im|an|am|bei|beim) [^?!:.]+)[.!]* -> \1! Jemand hat Schrauben gelockert, Stecker gezogen und alles vertauscht, mit voller Absicht.'
  - '(?i).*\bsabotage\b.* -> Sabotage! Jemand hat Schrauben gelockert, Stecker gezogen und alles vertauscht, mit voller Absicht.'
  - '(.+\?) -> Alle fragen sich dasselbe: „\1“'
  - '(.+?)[.!]* -> Der Fall hat schon einen Namen: „\1“.'
wanted:
  - '(?i).*\bsabot.* -> der Saboteur'
  - '(?i).*(?:dieb|diebstahl|raub|geklaut|gestohlen)\b.* -> der Dieb'
  - '.* -> der Täter'
victim:
  - '[Ww]er hat ((?:(?:die|das) )?[A-ZÄÖÜ][\w.-]*(?<!Herrn)(?: [A-ZÄÖÜ][\w.-]*)*) (?:ermordet|getötet|umgebracht)[?!]* -> \1'
murder: '\b(?:mord|mordfall|mörder\w*|ermordet|umgebracht|getötet|tod (?:im|in|auf|am))\b'
deed: '\b(?:wer|verschwund\w+|gestohlen\w*|geklaut\w*|verloren\w*|entführ\w+|\w*dieb(?:stahl)?|\w*raub|der fall|(?:geheimnis|rätsel|fluch) (?:de[rs]|um|von))\b'
unnamed-victim: das Opfer
articles: '(?:der|die|das|eine?|meine?|unsere?|euer|eure|alle) '
the: [der, die, das]
common-words: []
