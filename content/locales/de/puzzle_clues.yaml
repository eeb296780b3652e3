# Die englische Datei erklärt jeden Schlüssel.
# Personen stehen immer im Nominativ. Ein Gegenstand steht im Dativ, braucht also „mit“ vor sich; ein Raum bringt seine
# Präposition mit. Ein `fact` ist ein Hauptsatz und folgt deshalb auf einen Doppelpunkt, nie auf „dass“.
mention:
  suspect:
    phrase: ['.+ -> \g<0>']
    name:
      # Das Verb steht immer in der Einzahl. Mehrere auf einer Karte bekommen deshalb ein Wort, das dazu passt.
      - '(?:[^ ,]+ )?[^ ,]+ (?:und|&) (?:[^ ,]+ )?[^ ,]+ -> das Duo „\g<0>“'
      - '(?:(?:[Dd]ie|[Mm]eine|[Uu]nsere) (?:\w+ )?)?[\w-]*(?i:zwillinge|drillinge|eltern|kinder|geschwister|brüder|schwestern|nachbarn|freunde|innen|leute|gäste|jungs|kollegen|hunde|katzen) -> die Gruppe „\g<0>“'
      - '(?:[Dd]ie|[Mm]eine|[Uu]nsere) (?:[a-zäöü]\w+en [A-ZÄÖÜ][\w-]+|[\w-]*(?i:schüler|lehrer|mädchen|jungen|enkel|klässler|cousins|cousinen)) -> die Gruppe „\g<0>“'
      - 'D((?:er|ie|as) .+) -> d\1'
      - 'E(ine? .+) -> e\1'
      - 'M(eine? .+) -> m\1'
      - 'U(nsere? .+) -> u\1'
      - '([^,]+), ((?:der|die|das) [^,]+) -> \1 \2'
    label: "{name}"
  weapon:
    phrase: ['mit (.+) -> \1']
    name:
      # „Die Löffel“ und „die Kissen“ lauten wie ihre Einzahl; nur der Artikel verrät die Mehrzahl.
      - '[Dd]ie ([A-ZÄÖÜ][\w-]*en) -> den \1'
      - '[Dd]ie ([\w-]*(?i:löffel|schlüssel|stiefel|pinsel|sessel|gürtel|würfel|zirkel|stempel|kabel|kegel|paddel|kreisel|bügel|wedel|spiegel|beutel)) -> den \1n'
      - '[Dd]ie (?![\w-]*(?i:leiter|ammer|schleuder|feder|utter|auer|ummer|ziffer|klapper|zither|leier|feier|faser|leber|auster|elster|kiefer|natter|viper|wimper|oper|steuer|schulter|schwester|tochter|wiener)$)([A-ZÄÖÜ][\w-]*er) -> den \1n'
      - '(?:[Dd](?:er|ie|as) )?(?P<noun>\S+)((?: (?:von|vom|des|der) .+)?) -> \2'
      # Mehrzahl, die im Dativ ein n bekommt.
      - '(?:[Dd]ie )?([\w-]*(?i:schuhe|kekse|stifte|steine|bälle|bücher|zähne|strümpfe|würste|hüte|töpfe|ringe|pfeile|gläser|ostereier|tücher|äpfel|nüsse)) -> den \1n'
      # Ein Besitzer ersetzt den Artikel. Auf -e, -el oder -er könnte eine Mehrzahl enden, daher zählen nur bekannte Wörter.
      - '((?:Oma |Opa |Tante |Onkel |Frau )?(?!Das |Glas )[A-ZÄÖÜ]\w+(?<!e)s [\w-]*(?i:schuhe|kekse|stifte|steine|bälle|bücher|zähne|strümpfe|hüte|töpfe|gläser)) -> \1n'
      - '(?:Oma |Opa |Tante |Onkel |Frau )?(?!Das |Glas )[A-ZÄÖÜ]\w+(?<!e)s (?=[A-ZÄÖÜ])[\w-]*(?:(?<!e)(?<!el)(?<!er)|(?i:brille|tasche|tasse|pfeife|kanne|pfanne|mütze|jacke|hose|schere|lampe|flasche|bürste|maschine|puppe|gitarre|torte|decke|kette|gabel|nadel|löffel|schlüssel|sessel|hammer|messer|koffer|roller|schläger)) -> \g<0>'
      # Der Artikel verrät das Geschlecht. Hase, Bär und Elefant bekämen ein -n und bleiben außen vor.
      - '[Dd]as ([A-ZÄÖÜ][\w-]+) -> dem \1'
      - '[Dd]as ([a-zäöü]\w+e) ([A-ZÄÖÜ][\w-]+) -> dem \1n \2'
      - '[Dd]er ([A-ZÄÖÜ][\w-]+)(?<!e)(?<![Bb]är)(?<![ae]nt)(?<!at)(?<![Mm]ensch)(?<![Pp]rinz)(?<![Hh]eld)(?<!ist) -> dem \1'
      - '[Dd]er ([a-zäöü]\w+e) ([A-ZÄÖÜ][\w-]+)(?<!e)(?<![Bb]är)(?<![ae]nt)(?<!at)(?<![Mm]ensch)(?<![Pp]rinz)(?<![Hh]eld)(?<!ist) -> dem \1n \2'
      - '[Ee]in ([A-ZÄÖÜ][\w-]+)(?<!e)(?<![Bb]är)(?<![ae]nt)(?<!at)(?<![Mm]ensch)(?<![Pp]rinz)(?<![Hh]eld)(?<!ist) -> einem \1'
      - '[Ee]in ([a-zäöü]\w+e)[rs] ([A-ZÄÖÜ][\w-]+)(?<!e)(?<![Bb]är)(?<![ae]nt)(?<!at)(?<![Mm]ensch)(?<![Pp]rinz)(?<![Hh]eld)(?<!ist) -> einem \1n \2'
      - '[Dd]ie ([a-zäöü]\w+e) ([A-ZÄÖÜ][\w-]+) -> der \1n \2'
      - '[Ee]ine ([A-ZÄÖÜ][\w-]+) -> einer \1'
      - '[Ee]ine ([a-zäöü]\w+e) ([A-ZÄÖÜ][\w-]+) -> einer \1n \2'
      # Sonst verrät es das Grundwort.
      - '(?:[Dd]ie )?([\w-]*(?i:nadeln|kugeln|nudeln|socken|karten|blumen|flossen|pantoffeln|chips|pommes|bonbons)) -> den \1'
      - '(?:[Dd]ie )?([\w-]*(?i:gabel|schere|pfanne|tasse|lampe|flasche|tasche|brille|bürste|maschine|pistole|kanne|torte|zeitung|bedienung|anleitung|zeichnung|rechnung|tafel|mappe|suppe|milch|butter|stange|dose|decke|kette|kerze|karte|kiste|mütze|jacke|hose|socke|puppe|pfeife|flöte|säge|zange|nadel|kugel|schaufel|schüssel|trommel|wurst|uhr|axt|banane|gurke|pizza|lupe|krone|glocke|geige|trompete|kamera|rakete|seife|gummiente|karotte|leine|matte|vase)) -> der \1'
      - '(?:[Dd]er )?([\w-]*(?i:ball|schirm|stift|stock|stab|topf|korb|schuh|stuhl|buch|heft|seil|holz|brett|tuch|rad|auto|schläger|löffel|hammer|schlüssel|messer|schwert|zeug|kissen|besen|eimer|koffer|becher|teller|roller|wecker|spiegel|beutel|sack|ranzen|hut|helm|schal|ring|stein|glas|brot|kuchen|keks|apfel|käse|saft|tier|spiel|band|rohr|eisen|gerät|telefon|strauß|baum|wagen|kasten|gift|schwamm|projektor|computer|tablet|kleber|füller|kuli|salat|kaffee|klavier)) -> dem \1'
    label: „{name}“
  room:
    phrase: ['(?:in|im|auf|an|am|bei|beim|unter|unterm|hinter|hinterm|vor|neben|zu) .+ -> \g<0>']
    name:
      - '[Dd]ie ([\w-]*(?i:zimmer|keller|räume)) -> in den \1n'
      - '(?:[Dd]ie )?([\w-]*(?i:toiletten)) -> auf den \1'
      - '(?:[Dd]ie )?([\w-]*(?i:umkleiden|kabinen|duschen)) -> in den \1'
      - '(?:Raum|Zimmer|Saal) [A-Z]?\d[\w.]* -> in \g<0>'
      - '(?:[Dd](?:er|ie|as) )?(?P<noun>\S+)((?: (?:von|vom|des|der) .+)?) -> \2'
      - '(?:[Dd]er |[Dd]as )?([\w-]*(?i:zimmer|raum|keller|saal|garten|büro|haus|häuschen|schuppen|flur|bad|labor|stall|zelt|wald|park|laden|turm|schrank|studio|atelier|sekretariat|foyer|pool|kabuff|theater|stadion|hotel|schloss|supermarkt|geschoss|sandkasten)(?: von .+)?) -> im \1'
      - '(?:[Dd]ie )?([\w-]*(?i:küche|halle|kammer|garage|stube|werkstatt|hütte|ecke|höhle|laube|diele|aula|mensa|bücherei|sauna|kabine|kapelle|bibliothek|cafeteria|schule|bäckerei|apotheke)(?: von .+)?) -> in der \1'
      - '(?:[Dd]er |[Dd]as )?([\w-]*(?i:platz|schulhof|pausenhof|bauernhof|boden|balkon|dach|deck|klo|wc|rasen|sofa)) -> auf dem \1'
      - '(?:[Dd]ie )?([\w-]*(?i:terrasse|wiese|treppe|insel|toilette|bühne|brücke)) -> auf der \1'
      - '(?:Oma |Opa |Tante |Onkel |Frau )?(?!Das )[A-ZÄÖÜ]\w+(?:(?<!e)|(?<=ie))s [\w-]*(?i:zimmer|keller|garten|büro|haus|schuppen|küche|garage|werkstatt) -> in \g<0>'
      - '[Uu](nter de[mr] .+) -> u\1'
      - '[Hh](inter de[mr] .+) -> h\1'
      - '[Aa]((?:m|uf de[mr]) .+) -> a\1'
      - '[Ii]((?:m|n der) .+) -> i\1'
      - '[Bb](eim? .+) -> b\1'
    label: im Raum „{name}“
  motive: {label: "„{name}“"}
  own: {label: "„{name}“"}
  namesake: "{card} ({kind})"
person:
  weapon: ["die Person mit {x}", "die Person mit {x}"]
  room: ["die Person {x}", "die Person {x}"]
  motive: ["die Person mit dem Motiv {x}", "die Person mit dem Motiv {x}"]
  own: ["die Person mit dem Stichwort {x}"]

is:
  weapon: ["{who} war mit {x} unterwegs.", "Eines ist sicher: {who:capital} war mit {x} unterwegs.", "Ein Foto beweist es: {who:capital} war mit {x} unterwegs."]
  room: ["{who} war {x}.", "{who} hielt sich {x} auf.", "Die Fußspuren beweisen es: {who:capital} war {x}."]
  motive: ["{who} hatte das Motiv {x}.", "Ein Tagebuch beweist es: {who:capital} hatte das Motiv {x}."]
  own: ["{who} hatte das Stichwort {x}.", "Zur Frage „{question}“ steht fest: {who:capital} hatte das Stichwort {x}."]
not:
  weapon: ["{who} war nicht mit {x} unterwegs.", "{who} hatte nichts mit {x} zu tun.", "{who} war ganz sicher nicht mit {x} unterwegs."]
  room: ["{who} war nicht {x}.", "{who} hielt sich nie {x} auf.", "Wir wissen genau, dass {who} nicht {x} war."]
  motive: ["{who} hatte nicht das Motiv {x}.", "Ein Tagebuch beweist es: {who:capital} hatte nicht das Motiv {x}."]
  own: ["{who} hatte nicht das Stichwort {x}.", "Zur Frage „{question}“ steht fest: {who:capital} hatte nicht das Stichwort {x}."]
either:
  weapon: ["{who} war entweder mit {x} oder mit {y} unterwegs.", "{who} war mit einem von zwei Dingen unterwegs: mit {x} oder mit {y}."]
  room: ["{who} war entweder {x} oder {y}.", "{who} war an einem von zwei Orten: {x} oder {y}."]
  motive: ["{who} hatte entweder das Motiv {x} oder das Motiv {y}.", "{who} hatte eines von zwei Motiven: {x} oder {y}."]
  own: ["{who} hatte als Stichwort entweder {x} oder {y}.", "Zur Frage „{question}“ steht fest: {who:capital} hatte als Stichwort entweder {x} oder {y}."]
neither:
  weapon: ["{who} war weder mit {x} noch mit {y} unterwegs.", "{who} hatte weder mit {x} noch mit {y} zu tun."]
  room: ["{who} war weder {x} noch {y}.", "{who} war nicht {x} und auch nicht {y}."]
  motive: ["{who} hatte weder das Motiv {x} noch das Motiv {y}."]
  own: ["{who} hatte als Stichwort weder {x} noch {y}."]
either-suspect:
  weapon: ["Mit {x} war entweder {who} oder {other} unterwegs.", "Entweder {who} oder {other} war mit {x} unterwegs."]
  room: ["Entweder {who} oder {other} war {x}.", "{x} war entweder {who} oder {other}."]
  motive: ["Entweder {who} oder {other} hatte das Motiv {x}."]
  own: ["Entweder {who} oder {other} hatte das Stichwort {x}."]
neither-suspect:
  weapon: ["Weder {who} noch {other} war mit {x} unterwegs.", "{who} war nicht mit {x} unterwegs, {other} auch nicht."]
  room: ["Weder {who} noch {other} war {x}.", "{who} war nicht {x}, {other} auch nicht."]
  motive: ["Weder {who} noch {other} hatte das Motiv {x}."]
  own: ["Weder {who} noch {other} hatte das Stichwort {x}."]
different: ["Dies sind drei verschiedene Personen: (a)\u00a0{who}; (b)\u00a0{other}; (c)\u00a0{third}."]
next:
  - "{who} und {other} waren in benachbarten Räumen."
  - "{who} und {other} konnten einander hören: Ihre Räume waren benachbart."
apart: ["{who} und {other} waren nicht in benachbarten Räumen."]
one:
  - "Eine Aussage ist wahr, die andere falsch: (a)\u00a0{first:capital}. (b)\u00a0{second:capital}."
  - "Entweder {first}, oder {second}. Nur eines von beiden stimmt."
some: ["Mindestens eine Aussage ist wahr, vielleicht sind es beide: (a)\u00a0{first:capital}. (b)\u00a0{second:capital}."]
reveal:
  weapon: ["Ein Fingerabdruck beweist es: Die gesuchte Person war mit {x} unterwegs.", "Der Bericht ist da: Es war die Person mit {x}."]
  room: ["Eine Fußspur beweist es: Die gesuchte Person war {x}.", "Der Bericht ist da: Es war die Person {x}."]
  motive: ["Ein zerrissener Brief beweist es: Die gesuchte Person hatte das Motiv {x}."]
  own: ["Der Bericht ist da: Es war die Person mit dem Stichwort {x}."]

fact:
  weapon: {ticked: "{who} war mit {x} unterwegs", crossed: "{who} war nicht mit {x} unterwegs", neither: "{who} war weder mit {x} noch mit {y} unterwegs"}
  room: {ticked: "{who} war {x}", crossed: "{who} war nicht {x}", neither: "{who} war weder {x} noch {y}"}
  motive: {ticked: "{who} hatte das Motiv {x}", crossed: "{who} hatte nicht das Motiv {x}", neither: "{who} hatte weder das Motiv {x} noch das Motiv {y}"}
  own: {ticked: "{who} hatte das Stichwort {x}", crossed: "{who} hatte nicht das Stichwort {x}", neither: "{who} hatte als Stichwort weder {x} noch {y}"}
ask:
  weapon: {suspect: "Wer war mit {x} unterwegs?", card: "Womit war {who} unterwegs?"}
  room: {suspect: "Wer war {x}?", card: "Wo war {who}?"}
  motive: {suspect: "Wer hatte das Motiv {x}?", card: "Welches Motiv hatte {who}?"}
  own: {suspect: "Wer hatte das Stichwort {x}?", card: "Welches Stichwort hatte {who}?"}
step:
  read: "Hinweis {clue} verrät: {facts:capital}."
  last: "{question} Es scheiden aus: {names}. Also: {facts:capital}."
  link: "{known}. Also: {facts:capital}."
  reread: "Wir wissen: {known:capital}. Aus Hinweis {clue} folgt nun: {facts:capital}."
  no_overlap: "Was ist noch möglich? {name:capital}: nur {names}. {other_name:capital}: nur {other_names} ({sources}). Das passt nicht zusammen. Also: {facts:capital}."
  shared: "{name} und {other_name} teilen sich zwei Möglichkeiten: {names} ({sources}). Damit sind beide vergeben. Also: {facts:capital}."
  suppose: "Angenommen, {fact}. Dann gilt: {known:capital}. Das widerspricht Hinweis {clue}. Also: {facts:capital}."
  culprit: "{fact:capital}. Laut dem letzten Hinweis war es also {who}!"
cited: "{fact} ({sources})"
source: {clue: "Hinweis\u00a0{number}", step: "Schritt\u00a0{number}"}
hint:
  one: "Kommst du nicht weiter, lies Hinweis {clues} noch einmal. Er hilft bei dieser Frage: {question}"
  other: "Kommst du nicht weiter, kombiniere die Hinweise {clues}. Sie helfen bei dieser Frage: {question}"
