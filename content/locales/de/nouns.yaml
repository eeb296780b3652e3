# Was über getippte Hauptwörter bekannt ist. Die englische Datei erklärt jeden Schlüssel.
articles: {"der ": m, "(?:die|eine) ": f, "das ": n, "ein ": ""}
head: '(\w+)(?: (?:von|vom|des|der|am|im) .*)?$'
compounds: true
words:
  m: >-
    affe airfryer akku akkuschrauber aktenvernichter altar anker anleger anspitzer antrieb apfel astronaut atlas ausguck ausweis bach balkon
    ball ballon bauklotz baum baumschmuck beamer becher belegnagel bereich berg bericht besen besenstiel beutel bewohner bezirk blaster
    block bodenwischer bohrer bratenwender brei brief briefkasten brieföffner brunnen bräter buggy bunsenbrenner burggraben bus bär bügel
    bürgersteig camper club colt comic computer cracker dachboden degen detektor dolch dom drache dreispitz dreizack drucker dschungel duden
    durchschlag edding eimer elefant empfang fahrradständer fall fangarm federkiel feenstaub feldstecher felsen fernseher feuerlöscher
    filzer flaschenöffner fledermausflügel flummi flur fluss freund frosch föhn fön füller gang garten gasbrenner gast gegenstand geist
    gemüseschäler generator gipfel glasreiniger glibber grill grog gürtel haarglätter haartrockner hafen haken halm hammer handfeger hangar
    hase hebelschneider hefter heizlüfter held helm heuboden hinweis hocker hof hort hut imbiss jacuzzi kaffee kaffeerührer kai kamin kamm
    kanal kartoffelschäler kartoffelstampfer kasten kater kauz keks kelch keller kerker kerzenhalter kerzenständer kescher kessel ketchup
    kicker kiosk klebefilm kleber klebezettel knoblauch knoblauchzopf knochen knüppel koffer kollege kompass kopf kopierer korb korkenzieher
    korridor kostümfundus krankenflügel kranz krater kreis kreisel krimi krug kräcker kuchen kuchenheber kugelschreiber kuli kundendienst
    käse kübel kürbis kürbisacker laden laptop laser laserpointer laserschneider laserstrahl laubbläser lehrer leim leitkegel leuchter lift
    locher lolli lutscher löffel löwe lüster mantel marker markt marktstand mast mehrfachstecker meteor mixer mond monitor mopp motor mäher
    müllschlucker nachbar napf notizzettel nuckel nudelwalker nuggi nussknacker ochse orbit ordner ort ozean palast palmenhain pantoffel
    papagei papierschneider park pavillon pfahl pfannenwender pflock phaser pilz pinsel pirat pizzaschneider planet plasmabrenner
    plasmaschneider platz pokal pool preis prinz projektor pudding pulli pullover putzlappen quirl rabe radierer radiergummi ranzen rasen
    rasierschaum ratzefummel raum reaktor reaktorkern rechen reifen reis reißwolf revolver ring ritter roboter roboterarm roller roman rum
    rummel räuber saal sack safe saft salat salon sandkasten sarg sargdeckel sarkophag sauerstofftank scanner schacht schal schatz schemel
    schirm schlappen schlauch schläger schlüssel schlüsselbund schnuller schokoriegel schrank schredder schrubber schrumpfstrahl schubkarren
    schuh schuppen schwamm schweißbrenner schwertfisch schädel schüler see sektor sessel sitzplan sparschäler spaten speer speicher spiegel
    spieler spieß spitzboden spitzer stab stadel stall staubsauger staubwedel steg stein stempel stern sternenstaub steuerstand stick
    stiefel stift stock strahler strand strauß strick strumpf stuhl sumpf säbel tacker tafelschwamm tafelwischer taler talisman
    taschenrechner taser teddy teich teleporter teller tempel tentakel teppich tesafilm thermomix tisch toaster toner topf topflappen
    tornister torpedo tortenheber traktor trank treppenabsatz tresen tresor tunnel turm täter tümpel uhu umhang umschlag urwald ventilator
    verband verein vertrieb vulkan wachsmaler wagen wald warpkern waschlappen wasserkocher wasserspeier wasserspender wecker weg weiher
    wichtel windfang winkel winkelmesser wok wäschetrockner zahn zauber zauberer zauberspruch zauberstaub zauberwürfel zeitumkehrer zeuge
    zirkel zirkus zoo zug zwerg zwieback zylinder übersetzer
  f: >-
    abteilung akte alm alraune alraunwurzel ampel ankleide anmeldung antimaterie astronautennahrung auffahrt augenklappe aula
    aussichtsplattform ausstellung axt backform badeente banane bandage bank bar barbie basis batterie beute bibel bibliothek bilge
    biosphäre blume bocciabahn bohrmaschine bombe boulebahn box brauerei brechstange brille brücke buchhaltung buchhandlung bucht buddel
    bude burg bäckerei bücherei bühne büroklammer bürste büste cafeteria checkliste chipstüte couch decke diele donnerbüchse dose drogerie
    drohne druckerpatrone dublone dusche düne ecke einfahrt einkaufstüte eistüte eiswaffel espressomaschine essensausgabe etage eule eulerei
    fabrik fackel fahne farm feder fee fernbedienung fernsteuerung festung feuerwehr figur flagge flasche fleischerei fliege fliegenklatsche
    flinte flosse flöte forke friteuse fritteuse fußfessel gabel galeone galerie garage gasse gaststätte gegend geisterbahn gitarre glocke
    glotze grillsoße grotte gruft grünanlage gummiente gurke gärtnerei gästeliste götterspeise haftnotiz halfpipe halle hand hantel harke
    harpune hexe hose höhle hütte insel jacke kabine kaffeemaschine kajüte kamera kammer kanne kanone kantine kapelle kapsel karaffe karotte
    karte katze kelle kerze kette kettensäge keule kirche kirmes kiste kita klasse klinik klippe kneipe knoblauchknolle knoblauchzehe
    kochnische koje kokosnuss kombüse konditorei konsole koppel kralle kreide krippe krone krypta kröte kuchenform kugel kuppel käserei
    küche küchenmaschine küchenzeile küste lagune lampe laterne laube leine leiter lichtung lobby loggia lounge luke machete mansarde mappe
    maske matte maus mediathek mehltüte mensa messe metzgerei mikrowelle mohrrübe molkerei motorsäge mullbinde mumie mumienbinde murmel
    muschel muskete möhre mühle müllkippe müllpresse münze mütze nadel navigation nähmaschine oper orangerie orchidee palme
    papierschneidemaschine pension pergola person perücke pfanne pflanze pforte phiole piste pistole pizza pizzeria planke polizei poolnudel
    posaune post postfiliale praline praxis probe puppe pylone pyramide quarantäne quietscheente rakete rampe raspel ration recyclinganlage
    redaktion reibe reling rezeption robe rolle ruine rune rutsche rührmaschine sache sakristei salami schachtel schaufel schaukel schenke
    schere scheune schiedsrichterpfeife schippe schleuder schleuse schnur schokolade schreinerei schubkarre schule schulleitung schwimmnudel
    schürze sense serviette sichel skulptur socke sonde sonnenliege sparkasse spelunke spinne spinnwebe springform spur stadt station statue
    steckdosenleiste stelle sternwarte stiege straße stube suite süßigkeitentüte tabakpfeife tafel takelage tanzfläche tasche tasse tastatur
    taverne terrasse theke tierhandlung tinte tischlerei toilette tonerkartusche tonne torte treppe trillerpfeife trommel trophäe truhe
    tubennahrung tupperware tür uhr ukulele umkleide vase veranda verwaltung verwandlung villa waage wache waffe wanne waschanlage
    waschmaschine welt weltraumnahrung werkstatt wiese windel wohnung wolle wurst wäscheklammer wäscherei xbox zahncreme zahnpasta
    zahnpastatube zahnprothese zange zeitschrift zeitung zelle zentrale zone zoohandlung zuckerstange zufahrt zwille öllampe
  n: >-
    amt amulett archiv arsenal atelier auge auto bad baguette band bandmaß becken beet beil bett bild blech bonbon boot brett brot buch
    buffet büfett büro café callcenter cockpit croissant dach deck deo ding direktorat dock dorf dossier drachenei drachengehege dreieck ei
    eis eisen elixier etui fass feld flipchart fläschchen fort foto fotoalbum foyer frühstücksbrettchen futter gamepad gebiet gebirge gebiss
    gebäude gefängnis geheimnis gerippe gerät geschenk geschirrtuch geschoss geschäft geschütz gespenst gewehr gewölbe gift glas glätteisen
    gold grab gymnasium handtuch handy haus heck heft heim hemd holz holzbein homeoffice horn hotel hoverboard häuschen hörnchen hütchen
    iphone jetpack kabel katzenfutter kehrblech kind kino kissen klavier klebeband kleid klettergerüst klo klosett kloster kopftuch
    kreuzworträtsel kuchenblech kuvert körbchen küchentuch labor laboratorium labyrinth lager lagerfeuer laken lametta land lasso lazarett
    lexikon lineal lokal macbook mausoleum maßband medaillon meer megafon megaphon mehl messer mitglied mittel mobil modul monster moor
    muschelhorn museum mäppchen nachtlicht nest netz netzteil notebook objekt observatorium paddel paket paketband panzerband pergament
    piratentuch pult pulver päckchen püppchen quietscheentchen raclette rad reich rektorat restaurant revier riff rohr ruder rührstäbchen
    sandwich schiff schlafgemach schloss schlüsselband schmetterlingsnetz schwert schwimmbecken seil sekretariat sieb skateboard skelett
    smartboard smartphone sofa spiegelkabinett spiel spinnennetz spray spültuch stadion strandtuch streichholz studio stundenglas stück
    tablet tablett tamburin teeservice telefon teleskop theater tier tonstudio tor toupet trampolin tuch ufer ufo untergeschoss verlies
    versteck viertel wellholz werk wesen whiteboard wollknäuel wrack wäldchen xylofon xylophon zeichendreieck zelt zentrum zepter zeug ziel
    zimmer zündholz
endings:
  m: ling ismus
  f: ung heit keit schaft ion tät erei erin thek
  n: chen lein um
prepositions:
  in: gasthof
  an: ort stelle see teich fluss strand ufer kiosk bahnhof station ziel bude meer bach brunnen empfang rezeption kai küste lagerfeuer kamin tor pforte theke weiher
  auf: insel planet stern platz hof deck dach wiese feld berg burg straße weg brücke terrasse bühne treppe toilette balkon farm schiff boot wache alm mond friedhof veranda lichtung sofa couch schaukel rutsche trampolin kirmes steg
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
