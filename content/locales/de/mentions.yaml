# Eine Karte im Satz: ein Gegenstand im Dativ, ein Raum mit seiner Präposition. Die englische Datei erklärt die Regeln.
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
  sample: "{who} wurde mit {x} gesehen."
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
    # Sonst weiß es nouns.yaml. Nach „die“ oder „meine“ ist ein Wort, das nicht weiblich ist, eine Mehrzahl.
    - '(?P<lower>(?i:mein|dein|sein|ihr|unser)|Dies(?=e[rs]))(?:e[rs])? (?P<one>[\w-]+) -> {lower}em \g<one>'
    - '(?P<lower>(?i:mein|dein|sein|ihr|unser|dies))e (?P<one>[\w-]+) -> {lower}e[n|r|n] \g<one>[+||+]'
    - '(?P<lower>(?i:mein|dein|sein|ihr|unser|dies))e (?P<many>[\w-]+) -> {lower}en \g<many>+'
    - '(?P<lower>(?i:mein|dein|sein|ihr|unser|dies))(?:e[rs]?)? ([a-zäöü]\w+)e[rs]? (?P<one>[\w-]+) -> {lower}e[m|r|m] \2en \g<one>'
    - 'Diese[rs] ([A-ZÄÖÜ].*) -> diesem \1'
    - '(?:[Dd](?:er|ie|as) )?(?P<one>[\w-]+)( (?:von|vom|des|der|aus|mit) .+|) -> [dem|der|dem] \g<one>\2'
    - '(?:[Dd]ie )?(?P<many>[\w-]+)( (?:von|vom|des|der|aus|mit) .+|) -> den \g<many>+\2'
    - '(?!(?:Die|Eine|Der|Ein|Unser) )(?P<lower>\w+)e (?P<one>[\w-]+) -> de[n|r|n] {lower}en \g<one>[+||+]'
    - '(?P<lower>(?i:alt|neu|rot|blau|grün|gelb|schwarz|weiß|groß|klein|golden|silbern|schwer|nass|kaputt|stumpf|scharf)|\w+(?:ig|isch|lich|end|tet))e[rs] (?P<one>[\w-]+) -> dem {lower}en \g<one>'
    - '[A-ZÄÖÜ]\w+s (?P<one>[\w-]+) -> \g<0>'
    - 'Excalibur -> \g<0>'
  # Vom Dativ zum Akkusativ. {plain} ist `noun`, wie es im Namen der Karte steht. Ist das Geschlecht für [m|w|s]
  # unbekannt, oder steht eine Mehrzahl nicht im Namen, bleibt es bei `label`.
  object:
    - 'der (\w+e)n (?P<noun>[A-ZÄÖÜ][\w-]*)(.*) -> die \1 \2\3'
    - 'der (?P<noun>[A-ZÄÖÜ][\w-]*)(.*) -> die \1\2'
    - '([mds]?ein|ihr|unser|dies)er (\w+e)n (?P<noun>[A-ZÄÖÜ][\w-]*)(.*) -> \1e \2 \3\4'
    - '([mds]?ein|ihr|unser|dies)er (?P<noun>[A-ZÄÖÜ][\w-]*)(.*) -> \1e \2\3'
    - 'dem (\w+e)n (?P<noun>[A-ZÄÖÜ][\w-]*)(.*) -> [den||das] \1[n||] \2\3'
    - 'dem (?P<noun>[A-ZÄÖÜ][\w-]*)(.*) -> [den||das] \1\2'
    - 'diesem (\w+e)n (?P<noun>[A-ZÄÖÜ][\w-]*)(.*) -> diese[n||s] \1[n||] \2\3'
    - 'diesem (?P<noun>[A-ZÄÖÜ][\w-]*)(.*) -> diese[n||s] \1\2'
    - '([mds]?ein|ihr|unser)em (\w+e)n (?P<noun>[A-ZÄÖÜ][\w-]*)(.*) -> \1[en||] \2[n||s] \3\4'
    - '([mds]?ein|ihr|unser)em (?P<noun>[A-ZÄÖÜ][\w-]*)(.*) -> \1[en||] \2\3'
    - 'den (\w+en |)(?P<noun>[A-ZÄÖÜ][\w-]*)(.*) -> die \1{plain}\3'
    - '([mds]ein|ihr|unser|dies)en (\w+en |)(?P<noun>[A-ZÄÖÜ][\w-]*)(.*) -> \1e \2{plain}\4'
    - '((?:[A-ZÄÖÜ]\w+ )*)(?P<noun>[A-ZÄÖÜ][\w-]*) -> \1{plain}'
  label: „{name}“
room:
  sample: "{who} war {x}."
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
    - '(?P<lower>Draußen|Drinnen|Oben|Unten|Zu Hause|Nebenan|(?:Vor|Neben) de[mr] .+) -> {lower}'
    - 'Zu[mr] [A-ZÄÖÜ].+ -> im Gasthaus \g<0>'
    # Ortsnamen enden oft wie ein Hauptwort.
    - '(?!Hüpf|Ritter|Sand|Spuk|Geister|Spiel|Fußball|Kürbis|Mais|Alt|Innen|Tier|Vereins|Flug|Raum|Piraten|Asteroiden)\w{3,}(?:burg|berg|dorf|feld|land|stadt|heim|hafen|furt|bach)|Berlin|München|Köln|Wien|Zürich|Paris|Hogwarts -> in \g<0>'
    # Sonst weiß es nouns.yaml.
    - '(?P<lower>(?i:mein|dein|sein|ihr|unser|dies))(?:e[rs]?)? (?P<one>[\w-]+) -> {at} {lower}e[m|r|m] \g<one>'
    - '(?:[Dd](?:er|ie|as) )?(?P<one>[\w-]+)( (?:von|vom|des|der|am|im) .+|) -> {at} [dem|der|dem] \g<one>\2'
    - '(?:[Dd]ie )?(?P<many>[\w-]+) -> {at} den \g<many>+'
    - '[Dd](?:er|ie|as) (\w+)e (?P<one>[\w-]+) -> {at} [dem|der|dem] \1en \g<one>'
    - '(\w{3,})e (?P<one>[\w-]+) -> {at} [dem|der|dem] \1en \g<one>'
    - '((?i:alt|neu|groß|klein|geheim|verboten|verlassen|verwunschen|verzaubert|finster|dunkl|ober|unter|hinter|schwarz|grün|blau|rot)|\w+(?:ig|isch|lich))e[rs] (?P<one>[\w-]+) -> {at} dem \1en \g<one>'
    - '(?:Oma |Opa |Tante |Onkel |Frau )?[A-ZÄÖÜ]\w+s (?P<one>[\w-]+) -> {at} \g<0>'
  label: in „{name}“
joins:
  - '^([ia])n dem\b -> \1m'
  # Ein + steht hinter einer Mehrzahl, die im Dativ ein n bekommen kann.
  - '(e|e[lr])\+ -> \1n'
  - '\+() -> \1'
  # Schwache Hauptwörter.
  - '(?i)(löwe|hase|(?<![wr])affe|drache|rabe|ochse)$ -> \1n'
  - '(?i)(bär|elefant|prinz|planet|pirat|held)$ -> \1en'
motive: {label: "„{name}“"}
own: {label: "„{name}“"}
proper: '.'
mine:
  - '\*OWNER(?:s|’s?) (?P<one>[A-ZÄÖÜ][\w-]+) -> meine[m|r|m] *\g<one>'
  - '\*OWNER(?:s|’s?) (?P<many>[A-ZÄÖÜ][\w-]+) -> meinen *\g<many>'
  - '\bOWNER(?:s|’s?) (?P<one>[A-ZÄÖÜ][\w-]+) -> mein[en|e|] \g<one>'
  - '\bOWNER(?:s|’s?) (?P<many>[A-ZÄÖÜ][\w-]+) -> meine \g<many>'
  - '\*OWNER(?:s|’s?) ([A-ZÄÖÜ][\w-]+) -> meinem *\1'
  - '\bOWNER(?:s|’s?) ([A-ZÄÖÜ][\w-]+) -> mein \1'
  - '\b[Dd](e[mnr]) (\*?[A-ZÄÖÜ][\w-]+)(?: von| vom| der| des) OWNER\b -> mein\1 \2'
  - '\b[Dd]ie (\*?[A-ZÄÖÜ][\w-]+)(?: von| vom| der| des) OWNER\b -> meine \1'
  - '\b[Dd]as (\*?[A-ZÄÖÜ][\w-]+)(?: von| vom| der| des) OWNER\b -> mein \1'
  - '\b([ia])m (\*?[A-ZÄÖÜ][\w-]+)(?: von| vom| der| des) OWNER\b -> \1n meinem \2'
theirs: ['\bmein -> [sein|ihr|]', '\bin meinem -> im eigenen', '\bmeine([mr]) -> de\1 eigenen']
