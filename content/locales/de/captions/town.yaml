drawings:
  bakery: Immer der Nase nach.
  post-office: Sechs Schalter. Einer ist offen.
  butchers: Jeder Hund im Ort kennt den Weg.
  florists: Die Bienen sind Stammkundschaft.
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
  fish-shop: Ab sieben stehen die Katzen an.
  vets: Hier steht auch mal eine Schlange Schlange.
  pub: Hier wird jeden Abend die Welt gerettet.
  fire-station: Runter nimmt hier keiner die Treppe.
  police-station: "Fundsachen: elf linke Handschuhe."
  train-station: Der Zug um 8.15 Uhr kommt Donnerstag.
  hospital: Der blauen Linie nach. Nein, der anderen.
  school-house: "Lieblingsfach: große Pause."
  bank: Sogar der Kuli liegt an der Leine.
  town-square: Hier regieren die Tauben.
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
  cheese-shop: Ein Wegweiser ist nicht nötig.
  newsagents: Hier weiß man alles vor der Zeitung.
  recycling-centre: Einen Stuhl gebracht, zwei mitgenommen.
  car-wash: Fenster zu! Zu spät.
  baguette: Das Endstück kommt nie zu Hause an.
  croissant: Ein Biss, tausend Krümel.
  bicycle: Gegenwind, hin wie zurück.
  shopping-trolley: Drei Räder sind sich einig. Das vierte nicht.
  postbox: Zum Frühstück gibt es Postkarten.
  parcel: Die Katze wartet schon auf den Karton.
  street-lamp: Die Lokalzeitung für Hunde.
  road-sign: Immer dasselbe Gesprächsthema.
  traffic-light: Immer rot, wenn man es eilig hat.
  dustbin: Das Stammlokal der Waschbären.
  fire-hydrant: Ein Springbrunnen auf Abruf.
  bouquet: Biene inklusive.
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
  town-hall: Formulare nur auf Antrag. Mit Formular.
  church: Die letzte Bank ist zuerst voll.
  park: Rasen betreten verboten. Sag das den Enten.
  market: Drei Stangen Lauch, zwei Stunden Plausch.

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
  - Dritter Preis bei der Tombola.
  - Die ganze Straße spricht davon.
  - Schon sechs Flohmärkte überstanden.
  - Bekannt aus dem Lokalblatt.
  - So was haben die Nachbarn nicht.
  - Vom Gemeinderat genehmigt, nach neun Sitzungen.
  - Täglich von einer Taube geprüft.
  - So was kann man immer brauchen.
  - Lobend erwähnt beim Dorffest.
  - Das Heimatmuseum hat schon angefragt.

rooms:
  - Weltberühmt im ganzen Ort.
  - Hier trifft man immer wen.
  - Auf der einzigen Ansichtskarte des Ortes.
  - Eine Katze hält sich hier für die Chefin.
  - Fünf Minuten von überall.
  - Die Eröffnungsrede ist bald zu Ende.
  - Goethe wäre fast mal hier gewesen.
  - Die Wimpel vom letzten Jahr hängen noch.
  - Von Tauben empfohlen.
  - Gleich hinter der Baustelle.
  - Nicht zu verfehlen. Eigentlich.
  - Tschüs sagen dauert hier eine Stunde.
  - Hier probt die Blaskapelle. Tut uns leid.
  - Station zwei der Stadtführung. Von zwei.
  - Hier halten sogar Schnecken ein Schwätzchen.
  - "Thema des Tages: das Wetter."
