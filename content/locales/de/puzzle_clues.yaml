# Die englische Datei erklärt jeden Schlüssel.
# Personen stehen immer im Nominativ. Ein Gegenstand steht im Dativ, braucht also „mit“ vor sich; ein Raum bringt seine
# Präposition mit. Ein `fact` ist ein Hauptsatz und folgt deshalb auf einen Doppelpunkt, nie auf „dass“.
mention:
  suspect:
    phrase: ['.+ -> \g<0>']
    name:
      - 'D((?:er|ie|as) .+) -> d\1'
      - 'E(ine? .+) -> e\1'
      - 'M(eine? .+) -> m\1'
      - 'U(nsere? .+) -> u\1'
      - '([^,]+), ((?:der|die|das) [^,]+) -> \1 \2'
    label: "{name}"
  weapon:
    phrase: ['mit (.+) -> \1']
    name:
      - '(?:[Dd](?:er|ie|as) )?(?P<noun>\S+)((?: (?:von|vom|des|der) .+)?) -> \2'
      - '[Dd]as ([A-ZÄÖÜ]\w+) -> dem \1'
      - '[Ee]ine ([A-ZÄÖÜ]\w+) -> einer \1'
      - '(?:[Dd]ie )?([\w-]*(?i:gabel|schere|pfanne|tasse|lampe|flasche|tasche|brille|bürste|maschine|pistole|kanne|torte|zeitung|bedienung)) -> der \1'
      - '(?:[Dd]er )?([\w-]*(?i:ball|schirm|stift|stock|topf|korb|schuh|stuhl|buch|seil|holz|brett|tuch|rad|auto|schläger|löffel|hammer|schlüssel)) -> dem \1'
    label: dem Gegenstand „{name}“
  room:
    phrase: ['(?:in|im|auf|an|am|bei|beim|unter|unterm|hinter|hinterm|vor|neben|zu) .+ -> \g<0>']
    name:
      - '(?:[Dd](?:er|ie|as) )?(?P<noun>\S+)((?: (?:von|vom|des|der) .+)?) -> \2'
      - '(?:[Dd]er |[Dd]as )?([\w-]*(?i:zimmer|raum|keller|saal|garten|büro|haus|häuschen|schuppen|flur|bad|labor|stall)) -> im \1'
      - '(?:[Dd]ie )?([\w-]*(?i:küche|halle|kammer|garage|stube|werkstatt|hütte|ecke|höhle)) -> in der \1'
      - '[A-ZÄÖÜ]\w+(?<!e)s [\w-]*(?i:zimmer|keller|garten|büro|haus|schuppen|küche|garage|werkstatt) -> in \g<0>'
    label: im Raum „{name}“
  motive: {label: "„{name}“"}
  own: {label: "„{name}“"}
  namesake: "{card} ({kind})"
person:
  weapon: ["die Person mit {x}", "die Person mit {x}"]
  room: ["die Person {x}", "die Person {x}"]
  motive: ["die Person mit dem Motiv {x}", "die Person mit dem Motiv {x}"]
  own: ["die Person mit Bezug zu {x}"]

is:
  weapon: ["{who} war mit {x} unterwegs.", "Eines ist sicher: {who:capital} war mit {x} unterwegs.", "Mit {x} hantierte {who}."]
  room: ["{who} war {x}.", "{who} blieb die ganze Zeit {x}.", "Die Fußspuren beweisen es: {who:capital} war {x}."]
  motive: ["{who} hatte das Motiv {x}.", "Ein Tagebuch beweist es: {who:capital} hatte das Motiv {x}."]
  own: ["{who} hatte mit {x} zu tun.", "Zur Frage „{question}“ steht fest: {who:capital} hatte mit {x} zu tun."]
not:
  weapon: ["{who} war nicht mit {x} unterwegs.", "{who} hatte nichts mit {x} zu tun.", "{who} war ganz sicher nicht mit {x} unterwegs."]
  room: ["{who} war nicht {x}.", "{who} hielt sich nie {x} auf.", "Wir wissen genau, dass {who} nicht {x} war."]
  motive: ["{who} hatte nicht das Motiv {x}.", "Das Motiv {x} hatte {who} nicht."]
  own: ["{who} hatte nichts mit {x} zu tun.", "Zur Frage „{question}“ steht fest: {who:capital} hatte nichts mit {x} zu tun."]
either:
  weapon: ["{who} war entweder mit {x} oder mit {y} unterwegs.", "{who} hantierte entweder mit {x} oder mit {y}."]
  room: ["{who} war entweder {x} oder {y}.", "{who} war an einem von zwei Orten: {x} oder {y}."]
  motive: ["{who} hatte entweder das Motiv {x} oder das Motiv {y}.", "{who} hatte eines von zwei Motiven: {x} oder {y}."]
  own: ["{who} hatte entweder mit {x} oder mit {y} zu tun.", "Zur Frage „{question}“ steht fest: {who:capital} hatte entweder mit {x} oder mit {y} zu tun."]
neither:
  weapon: ["{who} war weder mit {x} noch mit {y} unterwegs.", "{who} hatte weder mit {x} noch mit {y} zu tun."]
  room: ["{who} war weder {x} noch {y}.", "{who} war nicht {x} und auch nicht {y}."]
  motive: ["{who} hatte weder das Motiv {x} noch das Motiv {y}."]
  own: ["{who} hatte weder mit {x} noch mit {y} zu tun."]
either-suspect:
  weapon: ["Mit {x} war entweder {who} oder {other} unterwegs.", "Entweder {who} oder {other} war mit {x} unterwegs."]
  room: ["Entweder {who} oder {other} war {x}.", "{x} war entweder {who} oder {other}."]
  motive: ["Entweder {who} oder {other} hatte das Motiv {x}."]
  own: ["Entweder {who} oder {other} hatte mit {x} zu tun."]
neither-suspect:
  weapon: ["Weder {who} noch {other} war mit {x} unterwegs.", "{who} war nicht mit {x} unterwegs, {other} auch nicht."]
  room: ["Weder {who} noch {other} war {x}.", "{who} war nicht {x}, {other} auch nicht."]
  motive: ["Weder {who} noch {other} hatte das Motiv {x}."]
  own: ["Weder {who} noch {other} hatte mit {x} zu tun."]
different: ["Dies sind drei verschiedene Personen: (a)\u00a0{who}; (b)\u00a0{other}; (c)\u00a0{third}."]
next:
  - "{who} und {other} waren in benachbarten Räumen."
  - "{who} und {other} konnten einander hören: Ihre Räume waren benachbart."
apart: ["{who} und {other} waren nicht in benachbarten Räumen."]
one:
  - "Eine Aussage ist wahr, die andere falsch: (a)\u00a0{first:capital}. (b)\u00a0{second:capital}."
  - "Entweder {first}, oder {second}. Beides zugleich stimmt nicht."
some: ["Mindestens eine Aussage ist wahr, vielleicht sind es beide: (a)\u00a0{first:capital}. (b)\u00a0{second:capital}."]
reveal:
  weapon: ["Ein Fingerabdruck beweist es: Wer die Tat beging, war mit {x} unterwegs.", "Der Bericht ist da: Die Tat beging die Person mit {x}."]
  room: ["Eine Fußspur beweist es: Wer die Tat beging, war {x}.", "Der Bericht ist da: Die Tat beging die Person, die {x} war."]
  motive: ["Ein zerrissener Brief beweist es: Wer die Tat beging, hatte das Motiv {x}."]
  own: ["Der Bericht ist da: Wer die Tat beging, hatte mit {x} zu tun."]

fact:
  weapon: {ticked: "{who} war mit {x} unterwegs", crossed: "{who} war nicht mit {x} unterwegs", neither: "{who} war weder mit {x} noch mit {y} unterwegs"}
  room: {ticked: "{who} war {x}", crossed: "{who} war nicht {x}", neither: "{who} war weder {x} noch {y}"}
  motive: {ticked: "{who} hatte das Motiv {x}", crossed: "{who} hatte nicht das Motiv {x}", neither: "{who} hatte weder das Motiv {x} noch {y}"}
  own: {ticked: "{who} hatte mit {x} zu tun", crossed: "{who} hatte nichts mit {x} zu tun", neither: "{who} hatte weder mit {x} noch mit {y} zu tun"}
ask:
  weapon: {suspect: "Wer war mit {x} unterwegs?", card: "Womit war {who} unterwegs?"}
  room: {suspect: "Wer war {x}?", card: "Wo war {who}?"}
  motive: {suspect: "Wer hatte das Motiv {x}?", card: "Welches Motiv hatte {who}?"}
  own: {suspect: "Wer hatte mit {x} zu tun?", card: "Womit hatte {who} zu tun?"}
step:
  read: "Hinweis {clue} sagt: {facts:capital}."
  last: "{question} Es scheiden aus: {names}. Also: {facts:capital}."
  link: "{known}. Also: {facts:capital}."
  reread: "Wir wissen: {known:capital}. Aus Hinweis {clue} folgt nun: {facts:capital}."
  no_overlap: "{name} lässt nur Folgendes zu: {names}; {other_name} dagegen nur: {other_names} ({sources}). Nichts davon stimmt überein. Also: {facts:capital}."
  shared: "{name} und {other_name} lassen jeweils nur Folgendes zu: {names} ({sources}). Damit ist beides vergeben. Also: {facts:capital}."
  suppose: "Angenommen, {fact}. Dann gilt: {known:capital}. Das widerspricht Hinweis {clue}. Also: {facts:capital}."
  culprit: "Nun zum letzten Hinweis: {fact:capital}. Also war es {who}!"
cited: "{fact} ({sources})"
source: {clue: "Hinweis\u00a0{number}", step: "Schritt\u00a0{number}"}
hint:
  one: "Kommst du nicht weiter, lies Hinweis {clues} noch einmal. Er hilft bei dieser Frage: {question}"
  other: "Kommst du nicht weiter, kombiniere die Hinweise {clues}. Sie helfen bei dieser Frage: {question}"
