drawings:
  bakery: Immer der Nase nach.
  post-office: Sechs Schalter. Einer ist offen.
  butchers: Darf's ein bisschen mehr sein?
  florists: Hier duftet sogar der Gehweg.
  hairdressers: Zehn Minuten Schnitt, eine Stunde Neuigkeiten.
  pharmacy: Hier entziffert man jede Handschrift.
  ice-cream-parlour: Vierzig Sorten. „Einmal Vanille, bitte.“
  bookshop: Nur kurz rein, und schon ist es Abend.
  toy-shop: Die Eltern „gucken nur“.
  sweet-shop: Nasenabdrücke am ganzen Schaufenster.
  pizzeria: Der Streit um die Ananas geht weiter.
  greengrocers: Nie die unterste Orange nehmen!
  chip-shop: Hier gibt jeder seinen Senf dazu.
  town-pool: Hier kommt jedes Alibi ins Schwimmen.
  fish-shop: Findet man auch mit geschlossenen Augen.
  vets: Hier steht auch mal eine Schlange Schlange.
  pub: Hier wird jeden Abend die Welt gerettet.
  fire-station: Runter nimmt hier keiner die Treppe.
  police-station: "Fundsachen: elf linke Handschuhe."
  train-station: Der Zug um 8.15 Uhr kommt Donnerstag.
  hospital: Der blauen Linie nach. Nein, der anderen.
  school-house: "Lieblingsfach: große Pause."
  bank: Sogar der Kuli liegt an der Leine.
  town-square: Hier treffen sich alle Wege und Gerüchte.
  petrol-station: Der Tankdeckel ist immer auf der anderen Seite.
  bus-stop: Eine Stunde nichts, dann drei auf einmal.
  river-bridge: Enten haben Vorfahrt.
  hotel: Hier gibt es die kleinste Seife der Welt.
  zoo: Die Tiere gucken gern Leute.
  skate-park: „Das war Absicht.“
  stadium: Ein Schiri, und tausend auf den Rängen.
  clock-tower: Zweimal am Tag stimmt die Zeit genau.
  windmill: Hier läuft alles rund.
  lighthouse: Das größte Nachtlicht weit und breit.
  factory: Klonk, zisch, pling. Was bauen die da?
  funfair: Nur noch eine Runde. Die neunte.
  town-library: Hier wird sogar im Flüsterton geniest.
  theatre: Den meisten Text hat die Souffleuse.
  dentists: Weit aufmachen. Und, wie war der Urlaub?
  cheese-shop: Der Duft ersetzt jeden Wegweiser.
  newsagents: Hier weiß man alles vor der Zeitung.
  recycling-centre: Einen Stuhl gebracht, zwei mitgenommen.
  car-wash: Fenster zu! Zu spät.
  baguette: Das Endstück kommt nie zu Hause an.
  croissant: Ein Biss, tausend Krümel.
  bicycle: Gegenwind, hin wie zurück.
  shopping-trolley: Drei Räder sind sich einig. Das vierte nicht.
  postbox: Zum Frühstück gibt es Postkarten.
  parcel: Kommt immer, wenn keiner da ist.
  street-lamp: Arbeitet nachts und im Stehen.
  road-sign: Immer dasselbe Gesprächsthema.
  traffic-light: Immer rot, wenn man es eilig hat.
  dustbin: Geht einmal pro Woche aus.
  fire-hydrant: Ein Springbrunnen auf Abruf.
  bouquet: Die Nase gibt eine Eins.
  scooter: Ein Bein macht die ganze Arbeit.
  park-bench: Frisch gestrichen. Oh, zu spät.
  mayors-chain: Man hört die Rede schon kommen.
  ice-cream: Ein Wettlauf mit der Sonne.
  bell: Nur ein Ton, aber was für einer!
  shopping-bag: Alles, nur nicht das vom Zettel.
  megaphone: Für ein leises Wort an die ganze Straße.
  mail-bag: Zweihundertmal „Das Wetter ist schön“.
  truncheon: Vor allem gut zum Teigausrollen.
  parking-meter: Die kürzesten Minuten der Stadt.
  mayors-hall: Formulare nur auf Antrag. Mit Formular.
  town-church: Die letzte Bank ist zuerst voll.
  town-park: Rasen betreten verboten. Außer bei Sonne.
  town-playground: Die Eltern wollen auch mal rutschen.
  town-street: Hinter jeder Gardine wird mitgezählt.
  town-cafe: Zum Kuchen gibt es das Neueste.
  town-restaurant: Der Kellner hört alles.
  town-museum: Hier wohnt unser ältester Einwohner.
  town-cinema: Der Größte sitzt immer vor dir.
  town-supermarket: Die Eier stehen schon wieder woanders.
  market-square: Wer am lautesten ruft, verkauft am meisten.
  town-umbrella: Schon dreimal im Bus vergessen.
  farm-tractor: Das langsamste Fluchtauto im Ort.
  hand-saw: Macht nur halbe Sachen.
  maypole: Passt unter keinen Mantel.

roles:
  mayor: Weiht alles ein, was stillhält.
  baker: Sagt dem Mond Guten Morgen.
  postman: Erkennt jeden Hund am Bellen.
  police-officer: Stoppt den Verkehr für Entenküken.
  firefighter: Hat dieselbe Katze siebenmal gerettet.
  teacher: Hört Kaugummi auf dreißig Meter.
  doctor: Hat eine Schrift, die keiner entziffert.
  vicar: Sagt viermal „und zum Schluss“.
  butcher: Ist das Idol aller Hunde.
  florist: Sagt jeder Tulpe Gute Nacht.
  hairdresser: Schneidet jeder Hecke die Spitzen.
  librarian: Sortiert Gewürze nach Verfasser.
  farmer: Weckt morgens den Hahn.
  grocer: Baut schon vorm Frühstück Pyramiden.
  gran: Findet, du solltest eine Jacke anziehen.
  grandpa: Kennt dazu eine Geschichte.
  neighbour: Mäht den Rasen mit dem Lineal.

suspects:
  - Grüßt jeden. Das dauert bis abends.
  - Holte Silber beim Marmeladenwettbewerb.
  - Spielt Triangel in der Blaskapelle.
  - Ist mit jeder Katze per Du.
  - Kennt eine Abkürzung. Sie ist länger.
  - Weiß immer, welche Tonne dran ist.
  - Stand mal im Lokalblatt. Hat Kopien.
  - Trainiert eine Wettkampfsonnenblume.
  - Winkt jedem Zug.
  - Tritt nie auf die Fugen.
  - Riecht Regen zwei Tage vorher.
  - Hat allen Tauben Namen gegeben.

weapons:
  - Beweisstück. Bitte nicht ausleihen.
  - Die ganze Straße hat dazu eine Theorie.
  - Steht im Protokoll, in dreifacher Ausfertigung.
  - Das Lokalblatt hätte gern ein Foto.
  - Die Nachbarn sahen nichts, das aber genau.
  - Der Gemeinderat berät am Dienstag darüber.
  - Wird gleich nach der Mittagspause untersucht.
  - Der Besitzer möge sich auf der Wache melden.
  - Erst nach der Ermittlung für die Tombola frei.
  - Der Wachtmeister hat eine Skizze versucht.

rooms:
  - Weltberühmt, jedenfalls im Ort.
  - Hier gibt's nichts zu sehen. Alle gucken.
  - Auf dem Plan des Wachtmeisters rot umkringelt.
  - Wird durchsucht, sobald der Antrag durch ist.
  - Einmal nach dem Weg gefragt, drei Antworten.
  - Zeugen bitte einzeln vortreten.
  - Der Lokalreporter ist schon unterwegs.
  - Auch Detektive sagen hier Guten Tag.
  - Das Absperrband hat nicht ganz gereicht.
  - Die Gerüchte sind immer vor dir da.
  - Nicht zu verfehlen. Eigentlich.
  - Spuren bitte so hinterlassen wie vorgefunden.
  - Parkverbot gilt auch für Detektive.
  - Nächster Halt auf der Ermittlungsrunde.
  - Schnüffeln erlaubt, außer in der Mittagsruhe.
  - Einen zweiten Blick wert, sagt der Tratsch.
