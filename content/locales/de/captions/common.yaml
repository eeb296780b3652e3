drawings:
  archive: Hier ist alles. Fragt sich nur, wo.
  art-room: Sauber rein, bunt wieder raus.
  attic: Hier wohnt „Kann man noch brauchen“.
  balcony: Ideal, um dem Volk zu winken.
  ballroom: Eins, zwei, drei, Verzeihung. Eins, zwei …
  bar: Je später der Abend, desto größer der Fisch.
  barn: Stroh in den Socken gibt es gratis.
  bathroom: Hier kann jeder singen.
  beach: Sand auf jedem Butterbrot.
  bedroom: Aufgeräumt. Nur nicht unters Bett schauen.
  bike-shed: Fällt ein Rad um, fallen alle.
  billiard-room: Jeder Glückstreffer war natürlich Absicht.
  boules-court: Hier geht es um jeden Zentimeter.
  bouncy-castle: Schuhe und Würde bitte draußen lassen.
  break-room: Fünf Minuten dauern hier eine halbe Stunde.
  broom-cupboard: Langsam öffnen, sonst kommt alles entgegen.
  buffet: Kleine Teller, viele Wege.
  cafe: Eine Tasse reicht für den Nachmittag.
  campsite: Ein Hering bleibt immer übrig.
  canteen: "Tagesgericht: Rate mal."
  car-park: Wo stehen wir noch mal?
  caravan: Vom Bett aus erreicht man den Herd.
  castle: Prächtig, aber kaum zu heizen.
  cavern: Hallo? Allo? Lo?
  cellar: Was wollte ich noch mal hier unten?
  changing-room: Wem gehört diese Socke?
  church: Hier klingt selbst Husten feierlich.
  cinema: Das Popcorn ist vor dem Film alle.
  classroom: Hier geht die Uhr langsamer.
  computer-room: Schon mal aus- und wieder eingeschaltet?
  conservatory: Wie draußen, nur ohne Wetter.
  copy-room: Hier gibt es alles doppelt. Doppelt.
  corridor: Nicht rennen. Nur sehr schnell gehen.
  cottage: Füße abtreten und zum Kuchen bleiben.
  courtyard: Ein Zimmer, das die Decke vergessen hat.
  covered-yard: Pause bei jedem Wetter.
  dining-room: Nachtisch gibt's erst nach dem Gemüse.
  double-bedroom: Hier schnarcht niemand. Angeblich.
  dressing-room: Alles voll und nichts anzuziehen.
  driveway: Noch ein Stück. Noch ein Stück. Stopp!
  entrance: Hier dauert Tschüss eine halbe Stunde.
  fitness-room: Kilometerweit laufen, nirgends ankommen.
  forest: Waren wir an dem Baum nicht schon?
  games-room: Nur noch eine Revanche.
  garage: Platz für alles, manchmal sogar fürs Auto.
  garden: Dem Unkraut geht es prächtig.
  greenhouse: Sommerurlaub für Tomaten.
  gym: Hier quietscht jeder Schuh.
  hall: Zuständig für den ersten Eindruck.
  hallway: Ideal zum Schlittern auf Socken.
  harbour: Hier gehen die Boote schlafen.
  heads-office: Hier klopfen selbst Erwachsene leise.
  henhouse: Jedes Ei wird laut verkündet.
  hot-tub: So fühlt sich also die Suppe.
  kitchen: Jede Party endet hier.
  laundry: Hier trennen sich die Wege der Socken.
  library: Tausend Abenteuer im Flüsterton.
  lift: Ein ewiges Auf und Ab.
  living-room: Das Sofa hat die Fernbedienung verschluckt.
  lounge: Hier schläft keiner. Nur die Augen ruhen.
  mail-room: Hier geht die Post ab.
  market: Drei Stangen Lauch, zwei Stunden Plausch.
  marquee: Soll es doch regnen, wir feiern.
  maze: Links, links, rechts. Oh, wieder hier.
  meeting-room: Hier wird die nächste Sitzung beschlossen.
  mountain: Nach der nächsten Kurve sind wir oben.
  museum: Nur mit den Augen anfassen.
  music-room: Jeder Ton wird getroffen, irgendwann.
  nursery: Hier hat der Kleinste das Sagen.
  nurses-room: Ein Pflaster hilft gegen fast alles.
  office: Der Papierkram wächst über Nacht nach.
  open-plan: Einmal niesen, dreißigmal „Gesundheit“.
  orchard: Das beste Obst hängt immer zu hoch.
  pantry: Die Kekse stehen ganz oben.
  park: Die beste Bank ist immer besetzt.
  photo-booth: Der Blitz wartet, bis du blinzelst.
  playground: „Nur noch fünf Minuten!“ Zum neunten Mal.
  playroom: Irgendwo da drunter ist der Fußboden.
  pond: Immer etwas tiefer als die Gummistiefel.
  porch: Nicht ganz drinnen, nicht ganz draußen.
  range-kitchen: "Im Rezept steht: „nach Gefühl“."
  reception: Es kommt gleich jemand.
  restaurant: Der Nebentisch hat besser bestellt.
  santas-grotto: Hier waren plötzlich alle brav.
  school-hall: Hört man mich auch hinten?
  science-lab: Das sollte so qualmen. Wahrscheinlich.
  server-room: Bloß keinen Stecker ziehen.
  shed: Elf Gläser Schrauben, für alle Fälle.
  shop: Die andere Kasse ist immer schneller.
  shower-room: Zu kalt, zu kalt, zu kalt, zu heiß!
  small-kitchen: Platz für zwei, wenn keiner atmet.
  sports-field: Matsch gehört zum Trikot.
  stable: "Bett und Frühstück: beides Heu."
  staff-room: Hier stecken sie also in der Pause.
  stage: Vorhang auf, Text weg.
  stairs: Rauf sind es mehr Stufen als runter.
  storeroom: Was du suchst, steht ganz hinten.
  street: Links schauen, rechts schauen, grüßen.
  study: Nachdenken klingt hier oft wie Schnarchen.
  swimming-pool: Wenn man erst mal drin ist, geht's.
  teen-bedroom: Anklopfen, warten, mittags wiederkommen.
  tennis-court: Drin! Aus! Drin! Also noch mal.
  terrace: Kaum ist gedeckt, kommen die Wolken.
  toilet: Hier geht selbst der Kaiser zu Fuß hin.
  town-hall: Ein Stempel zum Kommen, zwei zum Gehen.
  trampoline: Hallo! Tschüss! Hallo! Tschüss!
  treehouse: Erwachsene nur mit Einladung.
  vegetable-patch: Wer möchte noch vierzig Zucchini?
  waiting-room: Die Zeitschriften sind älter als du.
  workshop: Hier ist alles fast repariert.
  air-fryer: Am Ende wird alles knusprig.
  apron: Zeigt den Speiseplan der ganzen Woche.
  armchair: Hinsetzen ist leicht. Aufstehen nicht.
  baking-tray: Zwölf Kekse gebacken, neun kommen an.
  ball: Springt immer in die andere Richtung.
  balloon: Hält nichts von spitzen Bemerkungen.
  barbecue: Der Rauch zieht immer dahin, wo du sitzt.
  baseball-bat: Daneben. Daneben. Fast!
  baseball-glove: „Hab ihn! Hab ihn! Doch nicht.“
  basket: Das Beste liegt immer ganz unten.
  bauble: "Schau mal rein: was für eine Nase!"
  beanbag: Zum Aufstehen zehn Minuten einplanen.
  belt: Nach dem Nachtisch ein Loch weiter.
  binoculars: Alles winzig? Andersherum halten.
  blackboard: Bitte nicht mit den Fingernägeln.
  blanket: Füße oder Schultern. Beides geht nicht.
  blender: Erst der Deckel, dann der Knopf.
  board-rubber: Eine Stunde Unterricht, weg in drei Sekunden.
  book: Nur noch eine Seite.
  boules: Ein Wurf, zehn Minuten Nachmessen.
  bow-tie: Sitzt beim neunten Versuch.
  briefcase: Wichtige Akten und ein Butterbrot.
  broom: Bringt den Staub auf neue Gedanken.
  bucket: Auch als Trommel und Hut zu gebrauchen.
  building-bricks: Barfuß findet man jedes Teil.
  bunsen-burner: Vorsicht, Augenbrauen!
  bust: Verzieht selbst beim Kitzeln keine Miene.
  cable: Immer zehn Zentimeter zu kurz.
  cake-slice: „Nur ein Stückchen. Etwas größer.“
  cake-tin: Behält gern den halben Kuchen.
  calculator: Kann das Einmaleins und gibt damit an.
  candlestick: Da wirkt selbst die Suppe festlich.
  candy-cane: Die Streifen lassen sich nicht ablecken.
  carrot: Träumt von einer Stelle als Schneemannnase.
  chainsaw: Für Baumkuchen nicht geeignet.
  chair: Nimm doch erst mal Platz.
  chalk: Halb an der Tafel, halb am Ärmel.
  charger: Bei einem Prozent plötzlich sehr beliebt.
  chest: Der Deckel knarrt, wie es sich gehört.
  chocolate: Nur ein Stück. Und noch eins hinterher.
  chopping-board: Alles schmeckt ein bisschen nach Zwiebel.
  christmas-cracker: Ein Knall und ein schlechter Witz.
  clipboard: Damit sieht jeder nach Chef aus.
  clothes-peg: Kneift, aber nie vor der Arbeit.
  coat-hanger: Hängt den ganzen Tag nur herum.
  coffee-machine: Keine Fragen vor der ersten Tasse.
  coffee-stirrer: Leistet rührende Arbeit.
  colander: Für Suppe völlig ungeeignet.
  comb: So viele Zähne und nie beim Zahnarzt.
  computer-mouse: Läuft Kilometer und bleibt auf dem Tisch.
  cone: Steht beruflich im Weg.
  cool-box: Bleibt in jeder Lage cool.
  corkscrew: Fehlt bei jedem Picknick.
  crackers: Drei Stück essen, dann pfeifen.
  crayons: Die Linien sind nur ein Vorschlag.
  crisps: Leise essen? Unmöglich.
  crossword: Sieben Buchstaben, fängt mit „äh“ an.
  crowbar: Für besonders sture Gurkengläser.
  crystal-chandelier: Abstauben dauert drei Tage.
  curling-iron: Eine Stunde Locken, eine Minute Niesel.
  cushion: Sorgt für eine weiche Landung.
  dagger: Treibt alles auf die Spitze.
  deckchair: "Aufklappen: eine Stunde. Zuklappen: sofort."
  desk: Das ist kein Chaos, das hat System.
  dog-bowl: Das Abendessen dauert elf Sekunden.
  dog-lead: Wer führt hier wen spazieren?
  doll: Verpasst keine Teestunde.
  drawing-compass: Hat den Bogen raus.
  drill: Meldet sich gern am Sonntagmorgen.
  drinking-straw: Der letzte Schluck ist der lauteste.
  dumbbell: Morgen fangen wir an. Ganz bestimmt.
  dummy: Die Stummtaste fürs Baby.
  dustpan: Ein Streifen Staub bleibt immer.
  eraser: Verzeiht jeden Fehler.
  fairy-lights: Ordentlich verstaut, verknotet ausgepackt.
  false-teeth: Ein Lächeln zum Mitnehmen.
  fan: Macht viel Wind um nichts.
  feather-duster: Kitzelt die Möbel.
  fire-extinguisher: Für Torten ab neunzig Kerzen.
  flippers: Im Wasser Delfin, an Land Ente.
  flour: Einmal niesen, schon ist Winter.
  fly-swatter: Es steht 12:0 für die Fliegen.
  food-tub: Kein anderer Deckel passt.
  football: Hat eine Schwäche für Fensterscheiben.
  fork: Gegen Erbsen machtlos.
  fridge: Geht das Licht wirklich aus?
  frying-pan: Der erste Pfannkuchen zählt nicht.
  game-controller: Wer verliert, gibt den Knöpfen die Schuld.
  garden-fork: Trifft jede Kartoffel genau in der Mitte.
  garden-gnome: Hat noch nie Unkraut gejätet.
  globe: In zwei Sekunden um die Welt.
  glue-gun: Klebt alles, vor allem Finger.
  glue-stick: Ist sehr anhänglich.
  golf-club: Der Rasen fliegt weiter als der Ball.
  grater: Vor den Fingern bitte aufhören.
  guitar: Drei Akkorde, vierhundert Lieder.
  hair-dryer: Ein kleiner Sturm mit Griff.
  hair-straighteners: Damit geht alles glatt.
  hairbrush: Dient auch als Mikrofon.
  hammer: Den Nagel treffen, nicht den Daumen.
  handcuffs: Erst den Schlüssel suchen, dann anprobieren.
  heater: Hat im Januar viele Freunde.
  helmet: Rettet den Kopf, aber nicht die Frisur.
  hole-punch: Eine sehr langsame Konfettifabrik.
  hoop: Drei Runden, dann geht's abwärts.
  hose: Kein Wasser? Bloß nicht reinschauen.
  hot-water-bottle: Eine Umarmung, die gluckert.
  ink-cartridge: Gibt auf der vorletzten Seite auf.
  iron: Macht jeder Falte Dampf.
  ironing-board: Wollte eigentlich Surfbrett werden.
  jelly: Zittert, aber nicht vor Angst.
  jug: Das meiste landet im Glas.
  jumper: Anziehen, sobald Mama friert.
  kettle: Kocht nie, solange man zuschaut.
  keyboard: Das ganze Alphabet, nur durcheinander.
  kitchen-knife: Die Zwiebeln werden sich rächen.
  knitting: Sollte eine Socke werden. Wird ein Schal.
  ladder: Immer eine Sprosse zu kurz.
  ladle: Wer will Nachschlag?
  laminator: Macht jeden Tippfehler unsterblich.
  lamp: Hat jeden Abend eine Erleuchtung.
  lanyard: Hängt immer verkehrt herum.
  laptop: Macht Updates nur, wenn es eilt.
  laser-pointer: Bringt alles auf den Punkt.
  lawnmower: Kann nur eine einzige Frisur.
  lead-piping: Der Klempner kommt Donnerstag. Vielleicht.
  leaf-blower: So, jetzt ist es das Laub vom Nachbarn.
  letter-opener: Erfährt jede Neuigkeit zuerst.
  light-sword: Schneidet und toastet in einem.
  lighter: Klick. Klick. Klick. Na also!
  lunchbox: Der Apfel kommt immer wieder mit heim.
  marbles: Am Ende rollt alles unter den Schrank.
  marker: Geht das wieder ab? Oh.
  mat: "Lieblingsübung: liegen."
  matches: Sofort Feuer und Flamme.
  microwave: Außen Lava, innen Eis.
  mobile-phone: Angeblich kann man damit auch anrufen.
  mop: Nicht durchlaufen, frisch gewischt!
  mug: Daraus schmeckt einfach alles besser.
  nappy: Diesmal bist du dran.
  net: Lauter Löcher, gut verknotet.
  newspaper: Heute Schlagzeile, morgen Papierhut.
  notebook: Schönschrift bis Seite zwei.
  nutcracker: Liebt harte Nüsse.
  office-chair: Nur drehen, wenn keiner guckt.
  oven-glove: Fällt einem gleich nach dem „Aua“ ein.
  paddle: Wer nur links zieht, fährt im Kreis.
  paint-roller: Streicht Wand, Boden und Haare.
  paintbrush: Nicht im Tee auswaschen.
  paper-cutter: Noch ein Millimeter. Oh, zu viel.
  paperclip: Hält den ganzen Papierkram zusammen.
  parasol: Der Schatten fällt immer daneben.
  party-hat: Damit bleibt niemand ernst.
  peeler: Hilft Kartoffeln aus dem Mantel.
  pen: Schreibt prima, bis es drauf ankommt.
  pencil: Ein Ende zum Schreiben, eins zum Kauen.
  pencil-case: Im September voll, zu Ostern leer.
  penknife: Öffnet alles, wenn man die Klinge rauskriegt.
  pepper-mill: Sag stopp. Hatschi!
  pillow: Die andere Seite ist kühler.
  pizza-cutter: Acht gleiche Stücke, eins davon größer.
  pliers: Packt zu und lässt nicht locker.
  poker: Hält das Feuer wach.
  pool-noodle: Wird auch nach Stunden nicht al dente.
  pot-plant: Wer war mit Gießen dran?
  potato-masher: Der Schrecken aller Kartoffeln.
  power-strip: Immer eine Steckdose zu wenig.
  pram: Mit Chauffeur und Mittagsschlaf.
  printer: Wittert Eile und macht Papierstau.
  projector: Ideal für Schattenhasen.
  protractor: Kennt jeden Winkel.
  puzzle-cube: Eine Seite ist fertig. Nicht anfassen!
  raclette: Riecht noch bis Donnerstag nach Käse.
  rake: Wer drauftritt, wird sofort begrüßt.
  recorder: Die Nachbarn kennen das Lied inzwischen.
  remote-control: Geht nicht? Fester drücken.
  revolver: "Mit Glück kommt nur ein Fähnchen: „Peng!“"
  ring-binder: Schnappt gern nach Fingern.
  robot: Piep. Das heißt Hallo.
  rolling-pin: Macht jeden Teig platt.
  rope: Verknotet sich, sobald keiner hinsieht.
  rubber-duck: Admiral der Badewanne.
  rubber-stamp: Rums! Jetzt ist es amtlich.
  rug: Lässt alle auf sich herumtrampeln.
  ruler: Macht an der Tischkante „boing“.
  safe: Der Code liegt sicher. Drinnen.
  salad-spinner: Ein Karussell für Kopfsalat.
  salami: Wird bei jedem Hinsehen kürzer.
  sauce-bottle: Nichts, nichts, nichts, alles auf einmal.
  saucepan: Kocht über, sobald man wegschaut.
  scales: Wägt alles genau ab.
  schoolbag: "Ganz unten: ein Pausenbrot vom Vorjahr."
  scissors: Schlägt Papier, meidet Stein.
  secateurs: Der Friseur der Rosen.
  set-square: Hat immer den rechten Winkel parat.
  sewing-machine: Verliert nur selten den Faden.
  sharpener: Frisst Stifte, Runde um Runde.
  shears: Die Hecke sollte ein Pfau werden.
  shotgun: Hat bisher nur Blechdosen erschreckt.
  shredder: Macht aus Akten Bandnudeln.
  skateboard: Kommt oft vor dem Fahrer an.
  skewer: Hier steht das Essen Schlange.
  skipping-rope: Achtundneunzig, neunundneunzig, hoppla.
  slate: Einmal wischen, nie verrechnet.
  sleeping-bag: Eine Nacht lang Raupe sein.
  slide-trombone: Wer davor sitzt, zieht den Kopf ein.
  slime: Nicht auf den Teppich! Zu spät.
  slingshot: Vor dem Loslassen die Richtung prüfen.
  slipper: "Höchstgeschwindigkeit: Schlurfen."
  snow-globe: "Vorhersage: Schnee nach dem Schütteln."
  sock: Die Leibspeise der Waschmaschine.
  spade: Geht den Dingen auf den Grund.
  spanner: Passt auf jede Mutter, nur nicht auf diese.
  spatula: Bringt in der Pfanne die Wende.
  spinning-top: Kennt keinen Drehwurm.
  spoon: Wer reinschaut, steht kopf.
  sports-bag: Vor dem Öffnen Luft anhalten.
  spray-bottle: Nieselregen auf Knopfdruck.
  spray-can: Sagt immer nur „pfft“.
  stand-mixer: Höchste Stufe verziert die Decke.
  stapler: Verbindet Blätter fürs Leben.
  sticky-notes: Dran denken, dran zu denken.
  sticky-tape: Irgendwo muss der Anfang sein.
  stocking: Arbeitet nur eine Nacht im Jahr.
  stool: Bitte nicht anlehnen.
  table: Ellbogen runter, bitte.
  tambourine: Lässt sich nicht leise tragen.
  tape-measure: Hält immer Maß.
  tea-towel: Du spülst, ich trockne ab.
  teapot: Abwarten und einschenken.
  teddy-bear: Hat jede Nacht Kuscheldienst.
  television: Nur noch eine Folge.
  tennis-racket: Daneben? Liegt an der Bespannung.
  tinsel: Glitzert noch im Juni im Teppich.
  toaster: "Zwei Stufen: blass und Kohle."
  tobacco-pipe: Damit sieht man gleich nachdenklich aus.
  toilet-brush: Einer muss es ja machen.
  tongs: Vor Gebrauch zweimal klappern.
  toothbrush: Die längsten zwei Minuten des Tages.
  toothpaste: Ein bisschen geht immer noch raus.
  top-hat: Macht sofort zwanzig Zentimeter größer.
  torch: Zum Lesen unter der Bettdecke.
  towel: Wird beim Trocknen immer nasser.
  tray: Langsam, langsam … Vorsicht, Stufe!
  trophy: Erster Preis im Staubfangen.
  trowel: Für die ganz kleine Großbaustelle.
  tyre: Arbeitet gut unter Druck.
  umbrella: Einfach mitnehmen, dann regnet es nicht.
  usb-stick: Falsch rum. Wieder falsch. Jetzt passt's.
  vacuum-cleaner: Das Klackern eben war bestimmt wichtig.
  vase: Ballspielen in der Nähe verboten.
  wagon: Alle wollen mitfahren, keiner will ziehen.
  walking-stick: Auch gut zum Draufzeigen.
  washing-machine: Zwei Socken rein, eine raus.
  water-balloon: Fang! Aber vorsichtig!
  water-bottle: Ist der Deckel richtig zu? Sicher?
  water-cooler: Macht „blubb“ und hört alles mit.
  water-pistol: Hände hoch, oder es wird nass!
  watering-can: Ein Regenschauer mit Henkel.
  wellington: Keine Pfütze ist zu tief. Außer der da.
  wheelbarrow: Ein Rad und ein eigener Wille.
  whisk: Schlägt nur Sahne. Und Eier.
  whistle: Ein Ton, und alle stehen still.
  whiteboard: „Bitte stehen lassen“, seit Ostern.
  whoopee-cushion: Bitte, setzen Sie sich doch.
  wig: Bei Wind bitte festhalten.
  wooden-spoon: Darf immer zuerst probieren.
  woolly-hat: Warme Ohren, wilde Haare.
  wreath: Ein Willkommen, das ein bisschen pikst.
  xylophone: Damit das X auch mal drankommt.

things:
  🎂: Alle wollen das größte Stück.
  🍰: Ein Stück passt immer noch rein.
  🧁: Zu klein zum Teilen. So ein Pech.
  🥧: Zum Essen, nicht zum Werfen.
  🍪: Krümel zählen nicht.
  🍩: Das Loch isst man zuletzt.
  🍬: Das Papier knistert zehn Meter weit.
  🍦: Schneller schlecken, es tropft!
  🥪: Der Belag flüchtet hinten raus.
  🍕: Wer kriegt das letzte Stück?
  🍔: Höher als jeder Mund.
  🌭: Der Senf zielt schon aufs Hemd.
  🥖: Knuspert bis zum Nachbarn.
  🍞: Fällt immer auf die Butterseite.
  🧀: Die Nase merkt es zuerst.
  🍎: Hält angeblich den Doktor fern.
  🍌: Vorsicht mit der Schale.
  🎃: Im Nebenberuf Kutsche.
  🍲: Aufgewärmt noch besser.
  🍗: Mit den Fingern essen erlaubt.
  🍖: Duftet nach Sonntag.
  🍯: Ein Löffel, und alles klebt.
  🥫: Hat jemand den Öffner dabei?
  ☕: Zu heiß, zu heiß, schon kalt.
  🥛: Schnurrbart gratis zu jedem Glas.
  🥚: Bitte wie ein rohes Ei behandeln.
  🃏: Zieh eine Karte. Nein, nicht die.
  🚂: Alles einsteigen! Tuut, tuut!
  🔫: Geräusche bitte selber machen.
  🍷: Liebt weiße Tischdecken.
  🍾: Achtung, Korken!
  🍺: Die Hälfte ist Schaum.
  🔪: Am stumpfen Ende anfassen.
  🍽: Nicht ablecken, auch wenn's lecker war.
  🧂: Nur eine Prise. Oje.
  ☠: Nicht mit Hustensaft verwechseln.
  🧪: "Wenn es blubbert: Schritt zurück."
  ⚔: Schneidet Torte mit großer Geste.
  🏹: Am sichersten ist es vor der Zielscheibe.
  🪓: Macht aus allem Kleinholz.
  🪚: Viele Zähne, und schnarcht bei der Arbeit.
  🪄: Simsalabim, ohne Gewähr.
  🧨: Keine Geburtstagskerze.
  ⛓: Hier halten alle Glieder zusammen.
  🔑: Immer in der anderen Tasche.
  🔒: Öffnet sich nicht jedem.
  🔍: Macht aus jeder Mücke einen Elefanten.
  👓: Schon mal auf der Stirn gesucht?
  👟: Läuft mit Fuß drin deutlich schneller.
  👠: Schöne Aussicht, müde Füße.
  🥾: Bringt den halben Weg mit nach Hause.
  👒: Reist mit dem ersten Windstoß ab.
  🧢: Funktioniert vorwärts und rückwärts.
  🧤: Geht jedem gern zur Hand.
  🧣: Zweimal rum, und noch was übrig.
  👜: Innen größer als außen.
  🧳: Geht zu, wenn zwei draufsitzen.
  💍: Vom Abfluss fernhalten.
  💎: Sonnenbrille empfohlen.
  👑: Schwer, aber gut für die Haltung.
  📿: Passt zu allem, sogar zum Schlafanzug.
  💐: Sagt Danke, Entschuldigung oder beides.
  🎁: Nicht schütteln, nicht spicken.
  🎄: Nadelt bis Ostern.
  ⏰: Geht allen auf den Wecker.
  ⌚: Hat immer Zeit für dich.
  💡: Da geht einem ein Licht auf.
  🎤: Eins, zwei. Ist das Ding an?
  🖥: Denkt nach. Bitte warten.
  📱: Nur noch fünf Minuten Bildschirmzeit.
  ☎: Klingelt, sobald man in der Wanne sitzt.
  ✉: Hoffentlich keine Rechnung.
  📄: Gäbe einen prima Flieger ab.
  📜: Lauter sehr lange Wörter.
  🎨: Alles gemischt ergibt Braun.
  🖼: Etwas nach links. Jetzt hängt's anders schief.
  🗺: Lässt sich nie wieder so falten wie vorher.
  📦: Macht mehr Spaß als der Inhalt.
  🗑: Voll ist erst, wenn der Turm kippt.
  🧻: Unbezahlbar, sobald nichts mehr da ist.
  🚗: Sind wir bald da?
  🚲: Der Wind kommt immer von vorn.
  🛴: Nutzt immer nur einen Schuh ab.
  🚜: Führt jeden Stau an.
  🚒: Tatütata! Platz da!
  🚚: Piept beim Rückwärtsfahren.
  🛒: Fährt nie dahin, wohin man schiebt.
  ⛵: Das Wasser bitte draußen lassen.
  🚀: Drei, zwei, eins … Wer hat den Schlüssel?
  🛷: Zehn Sekunden runter, zehn Minuten rauf.
  🏏: Die Regeln erklären dauert fünf Tage.
  🎣: Der Fisch, der entwischte, war sooo groß.
  🎲: Nie eine Sechs, wenn man sie braucht.
  🥁: Die Nachbarn lassen grüßen.
  🎹: Die richtigen Töne sind alle drin. Irgendwo.
  🎺: Das war's mit dem Ausschlafen.
  🎻: Quietscht nur die ersten zehn Jahre.
  🪨: Hat die nächste Million Jahre nichts vor.
  🪵: Hat im Wald Karriere gemacht.
  🧱: Will später mal ein Haus werden.
  🪛: Falls mal eine Schraube locker ist.
  🧰: Alles drin, nur nicht das Richtige.
  ⛏: Heiho, heiho, Vorsicht, Zehen!
  🔭: Holt den Mond vor die Nase.
  🔬: Freut sich an den kleinen Dingen.
  🧲: Wirkt ungemein anziehend.
  💀: Hört nicht auf zu grinsen.
  🧼: Wer fest zupackt, hat verloren.
  🪞: Macht dir alles nach.
  🔮: Die Zukunft sieht ziemlich rund aus.
  🔔: Na, klingelt's?
  📻: Redet den ganzen Tag und hört nie zu.
  📷: Einer blinzelt immer.
  🔋: Hat immer eine positive Seite.
  🧭: Denkt immer nur an den Norden.
  ⚓: Geht gern auf Grund.
  🪁: Landet am liebsten im Baum.
  🌵: Bitte nicht umarmen.
  🕯: Schmilzt für jede Flamme dahin.
  🪙: Kopf oder Zahl?
  💰: Zweimal zählen, nur zum Vergnügen.
  🚩: Winkt allen zu, wenn Wind ist.
  🪶: Zum Schreiben oder Kitzeln.
  🕷: Hat mehr Angst als du. Vielleicht.
  🦴: Wird am besten im Beet aufbewahrt.
  🎭: Rate mal, wer ich bin!
  🛡: Im Winter auch als Schlitten gut.
  💣: Nein, halt du mal.
  🪝: Die Sache hat einen Haken.
  ⏳: Zeit um? Einfach umdrehen.
  🔱: Eine Gabel, die hoch hinauswill.
  🐟: Redet nicht viel.

places:
  🥖: Der Duft macht die Werbung.
  🏤: Die Schlange gibt es portofrei.
  🚉: Der Zug steht immer am anderen Gleis.
  ✈: Der Koffer macht woanders Urlaub.
  🦁: Wer guckt hier wen an?
  🎡: Erst Karussell, dann Zuckerwatte.
  🎪: Hier ist Quatschmachen ein Beruf.
  🏝: Meerblick nach allen Seiten.
  🌊: Da hat es jemand mit dem Salz übertrieben.
  ⛳: Ein langer Weg zu einem kleinen Loch.
  🎳: Hier tragen alle komische Schuhe.
  ⛸: Hier sitzt man öfter, als man will.
  🚏: Gerade ist einer weg.
  🚒: Hier ist man in einer Minute angezogen.
  🚓: Wer vorbeigeht, ist plötzlich sehr brav.
  🪦: Die Nachbarn beschweren sich nie.
  🔭: Die Sterne haben nur nachts Sprechstunde.
  🏨: Hier macht jemand anders das Bett.
  🏫: Das letzte Klingeln klingt am schönsten.
  🚌: Die letzte Reihe ist zuerst voll.
  🏞: Hier läuft es einfach.
  ⛲: Ein Wunsch, eine Münze. Kein Wechselgeld.
  🐠: Hier spricht man nur in Blasen.
  🏭: Noch mal dasselbe, zehntausendmal.
  💊: Was scheußlich schmeckt, hilft.
  ⚙: Wenn es still wird, wird es ernst.
  ⚔: Bitte nirgends anlehnen.
  ❄: Alle Ausgänge liegen im Süden.
