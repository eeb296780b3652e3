# Die englische Datei erklärt jeden Schlüssel.
several:
  - '[A-ZÄÖÜ][\w.]*(?: [A-ZÄÖÜ]\w*)? (?:und|&) [A-ZÄÖÜ][\w.]*(?: [A-ZÄÖÜ]\w*)? -> \g<0>'
  - '(?:[Dd]ie ((?!Person)\w+ )?)?([\w-]*(?i:zwillinge|drillinge|eltern|kinder|geschwister|brüder|schwestern|nachbarn|freunde|innen|leute|gäste|jungs|kollegen|hunde|katzen)) -> die \1\2'
  - '[Dd]ie ([a-zäöü]\w+en [A-ZÄÖÜ][\w-]+|[\w-]*(?i:schüler|lehrer|mädchen|jungen|enkel|klässler|cousins|cousinen)) -> die \1'
  - '[Mm](eine [\w-]*(?i:eltern|kinder|geschwister|brüder|schwestern|freunde)) -> m\1'
before-verb: 'nie '
after-verb: 'es |also |entweder '
joins: ',? (?:und|aber)|,'
verbs: >-
  ist/sind war/waren hat/haben hatte/hatten kann/können könnte/könnten hätte/hätten konnte/konnten will/wollen muss/müssen weiß/wissen darf/dürfen durfte/durften
  gibt/geben hält/halten lässt/lassen trägt/tragen fährt/fahren lügt/lügen sagt/sagen bekam/bekamen blieb/blieben drehte/drehten
  erwähnte/erwähnten hielt/hielten ritt/ritten stritt/stritten kicherte/kicherten musste/mussten schenkte/schenkten klebte/klebten trug/trugen
  verlor/verloren wartete/warteten winkt/winken zählte/zählten
  kleckerte/kleckerten nieste/niesten steckte/steckten wagte/wagten
regular: ['(?:und|oder|noch|auch) -> \g<0>', '(\w+te) -> \1n', '(\w+e[lr])t -> \1n', '(\w+?)e?t -> \1en', '\w+[^en] -> \g<0>en', 'begann|gewann -> \g<0>en']
phrases: {}
spokesperson:
  - '(.+) (?:und|&) .+ -> \1'
  - '(?:die|meine) Eltern -> ein Elternteil'
  - 'die (.*(?i:schwestern|innen|katzen|cousinen)) -> eine der \1'
  - 'die (.*(?i:kinder|geschwister|mädchen)) -> eines der \1'
  - 'die (.+) -> einer der \1'
  - 'meine (.*(?i:schwestern)) -> eine meiner \1'
  - 'meine (.*(?i:kinder|geschwister)) -> eines meiner \1'
  - 'meine (.+) -> einer meiner \1'
confession: '(?:I|Ja, i)ch war’s -> Wir waren’s, und es war meine Idee'
among-several: {die Person: der Verdächtige, die gesuchte Person: der Täter, die mit dem: der mit dem, dieser Person: diesem Verdächtigen}
