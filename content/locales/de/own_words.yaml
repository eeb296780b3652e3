# Die eigenen Wörter eines Kits anstelle der üblichen. Die englische Datei erklärt jeden Schlüssel.
# Die üblichen Wörter sind männlich, sodass der Artikel den Fall verrät. „Person“ passt auf jeden und bleibt stehen,
# außer wo `rewordings` es ersetzt.
nouns:
  suspect:
    forms:
      many_dative: (?<=von den )Verdächtigen|(?<=mit den )Verdächtigen|(?<=unter den )Verdächtigen|(?<=allen )Verdächtigen|(?<=unseren )Verdächtigen
      one_object: (?<=einen )Verdächtigen|(?<=jeden )Verdächtigen|(?<=em )Verdächtigen
      one: (?<=der )Verdächtige|Verdächtiger
      many: '(?-i:(?<=\w )Verdächtigen?)'
    kept: ^(?:Person|Verdächtiger?)$
    rewordings:
      "Wählt je eine Person* und stellt ihre Figur": "Wählt je einen <One_object>* und stellt [seine|ihre|seine] Figur"
      "Die Marker der Personen": "Die Marker der <Many>"
      "Eine Person ohne Startfeld": "Ein <One> ohne Startfeld"
      "Marker eurer Person": "Marker eures <One_genitive>"
      "Die übrigen Personen kommen": "Die übrigen <Many> kommen"
      "jede Person im Spiel": "jeden <One_object> im Spiel"
      "die verdächtigte Person, holst du auch ihre": "den verdächtigten <One_object>, holst du auch [seine|ihre|seine]"
      "Person* in den Raum, auch wenn niemand sie spielt": "Person* in den Raum, auch wenn niemand [ihn|sie|es] spielt"
      "der verdächtigten Person": "des verdächtigten <One_genitive>"
      "Klagst du sie zu Recht": "Klagst du [ihn|sie|es] zu Recht"
      "die Person gewesen sein, die ich": "der <One> gewesen sein, [den|die|das] ich"
      "Verdächtige die Person, die er": "Verdächtige den <One_object>, [den|die|das] er"
  weapon:
    forms: {one: Gegenstand, one_genitive: Gegenstands|Gegenstandes, many: Gegenstände, many_dative: Gegenständen}
    kept: ^Gegenstand$
  room:
    forms: {one: Raum, one_genitive: Raums|Raumes, many: Räume, many_dative: Räumen}
    kept: ^Raum$
    stand_in: [Ort, Orte, m]
    rewordings:
      "Hat dein Raum einen": "Hat der Raum, in dem du stehst, einen"
      "in deinem Raum bleiben": "bleiben, wo du bist"
      "in ihren Raum": "in den vorgesehenen Raum"
      "in ihre Räume": "in die vorgesehenen Räume"
      "Nenne ihn und": "Nenne [ihn|sie|es] und"
      "nah. Welcher": "nah. [Welcher|Welche|Welches]"
      "auch denselben wie": "auch [denselben|dieselbe|dasselbe] wie"
      "in jeden dieser Räume": "in [jeden|jede|jedes] dieser Räume"
      "Wer einen davon": "Wer [einen|eine|eins] davon"
      "Raum, der eurem": "Raum, [der|die|das] eurem"
  envelope:
    forms: {one: Umschlag, one_genitive: Umschlags}
    kept: \bUmschlag$
    typed: (?:akte|mappe|kiste|truhe|box|schachtel|dose|tasche|brief|ordner|koffer|bericht|beutel|tresor|buch|kuvert|paket|dossier)$
literal:
  - echte[nmr]? (?:Raum|Räumen?|Umschlag)
  - Ecke des Raume?s
  - (?:solchen|Fehlt dir ein) Raum
only_gender: ""
fits: \S+  # ein Adjektiv müsste gebeugt werden
capitals: true
between: '(?:(?:de[nmrs]|die|das|(?:k?ein|dein|ihr|sein|eur|dies|jed|welch)(?:e[nmrs]?)?|andere|zwei|selben|[a-zäöü]+(?:ig|t|gen|hen|er)en?) ){0,3}'
agreements:
  - 'im(?= ~<) -> in dem'
  - '(k?ein|dein|ihr|sein)en (\w+e)n(?= <one) -> \1[en|e|] \2[n||s]'
  - '(dies|jed|welch)en (\w+e)n(?= <one) -> \1[en|e|es] \2[n||]'
  - 'den (\w+e)n(?= <one) -> [den|die|das] \1[n||]'
  - '(k?ein|dein|ihr|sein)(?= <one) -> \1[|e|]'
  - '(k?ein|dein|ihr|sein)en(?= <one) -> \1[en|e|]'
  - '(dies|jed|welch)er(?= <one(?:_object)?>) -> \1[er|e|es]'
  - '(dies|jed|welch)en(?= <one) -> \1[en|e|es]'
  - 'der(?=(?: \w+e)? <one>) -> [der|die|das]'
  - 'den(?= <one) -> [den|die|das]'
  - '(d|k?ein|dein|ihr|sein|eur|dies|jed|welch)e([ms])(?=(?: \w+en)? <one) -> \1e[\2|r|\2]'
  - 'demselben(?= <one) -> [demselben|derselben|demselben]'
  - 'zum(?= ~<one) -> [zum|zur|zum]'
  - 'vom(?= ~<one) -> [vom|von der|vom]'
  - '(<one>, )in dem -> \1{at} [dem|der|dem]'
  - 'in(?= ~<) -> {at}'
  - '([ia])n dem(?= (?:\w+en )?<one) -> \1m'
  - 'der selben(?= <one) -> derselben'
  - '([ia])n das(?= <one) -> \1ns'
joins: {}
inflections:
  one_object:
    m: ['(.*(?:e|bauer|nachbar)) -> \1n', '(.*(?:pirat|aut|ent|ant|ist|dat|held|prinz|mensch|bär|graf)) -> \1en']
  one_genitive:
    m: ['(.*(?:e|bauer|nachbar)) -> \1n', '(.*(?:pirat|aut|ent|ant|ist|dat|held|prinz|mensch|bär|graf)) -> \1en', '(.*(?:[sßxz]|st|sch)) -> \1es', '(.+) -> \1s']
    n: ['(.*(?:[sßxz]|st|sch)) -> \1es', '(.+) -> \1s']
  many_dative:
    m: &dative ['(.*[^nsaiou]) -> \1n']
    f: *dative
    n: *dative
