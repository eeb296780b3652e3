# Was über getippte Hauptwörter bekannt ist. Die englische Datei erklärt jeden Schlüssel.
articles: {"der ": m, "(?:die|eine) ": f, "das ": n, "ein ": ""}
head: '(\w+)(?: (?:von|vom|des|der|am|im) .*)?$'
compounds: true
words:
  m: >-
    ort platz raum saal bereich planet stern sektor stock winkel bezirk hof garten park wald see teich fluss berg strand hafen turm
    laden markt kiosk imbiss keller flur gang stall schuppen weg bahnhof club verein zoo zirkus salon pavillon balkon bus zug wagen
    gast pirat astronaut nachbar freund schüler lehrer zauberer geist held kollege zeuge spieler bewohner ritter wichtel räuber täter
    gegenstand hinweis schatz zauber trank brief umschlag ordner koffer bericht beutel tresor fall traktor
  f: >-
    station insel welt zone stadt stelle gegend etage kammer kabine kajüte halle hütte höhle burg kirche schule straße gasse wiese
    bude kneipe bar bank post praxis wohnung werkstatt küche ecke wache mühle scheune brücke terrasse bühne treppe toilette farm
    person figur hexe fee waffe sache spur akte mappe kiste truhe box schachtel dose tasche rolle
  n: >-
    zimmer haus land deck gebiet reich versteck gebäude geschäft modul feld dorf viertel ziel büro café kino hotel restaurant bad
    schloss museum theater stadion zelt lager heim amt werk zentrum ufer schiff boot auto mobil revier dach
    mitglied kind tier wesen monster gespenst ding objekt zeug geschenk mittel gerät stück buch geheimnis kuvert paket dossier
endings:
  m: ling ismus
  f: ung heit keit schaft ion tät erei erin thek
  n: chen lein um
prepositions:
  in: ""
  an: ort stelle see teich fluss strand ufer kiosk bahnhof station ziel bude
  auf: insel planet stern platz hof deck dach wiese feld berg burg straße weg brücke terrasse bühne treppe toilette balkon farm schiff boot wache
plurals:
  - '(.*)(r)aum -> \1\2äume'
  - '(.*(?:pl|sch))atz -> \1ätze'
  - '(.*s)aal -> \1äle'
  - '(.*g)ast -> \1äste'
  - '(.*gegenst)and -> \1ände'
  - '(.*h)aus -> \1äuser'
  - '(.*l)and -> \1änder'
  - '(.*st)adt -> \1ädte'
  - '(.*h)of -> \1öfe'
  - '(.*(?:mitglied|kind|geist|feld|gespenst)) -> \1er'
  - '(.*(?:ort|bereich|gebiet|reich|versteck|geschäft|modul|tier|ding|objekt|zeug|geschenk|gerät|stück|freund|hinweis|stern|ziel|schiff)) -> \1e'
  - '(.*(?:deck|büro|park|café|kino|hotel)) -> \1s'
  - '(.*(?:erin|undin|istin|atin)) -> \1nen'
  - '(.*(?:planet|pirat|aut|ent|ist|held|person|figur|spur|welt|burg|sektor|ung|ion|heit|schaft|ei)) -> \1en'
  - '(.*(?:insel|kammer|nachbar|[^d]e|bude)) -> \1n'
  - '(.*(?:er|chen|wesen|mittel|wichtel|viertel|winkel|gebäude)) -> \1'
singulars:
  - '(.*r)äume -> \1aum'
  - '(.*)ätze -> \1atz'
  - '(.*)äste -> \1ast'
  - '(.*)äuser -> \1aus'
  - '(.*)änder? -> \1and'
  - '(.+)e[nr] -> \1'
  - '(.+)[ens] -> \1'
  - '(.+) -> \1'
