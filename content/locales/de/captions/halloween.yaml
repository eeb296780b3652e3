drawings:
  graveyard: Sehr ruhige Nachbarn, bis Mitternacht.
  haunted-house: Jedes Knarren ist original.
  crypt: Vor Sonnenuntergang bitte nicht stören.
  pumpkin-patch: Hier grinsen einfach alle.
  witchs-kitchen: Die Suppe guckt zurück.
  haunted-forest: Hier zittern selbst die Eichen wie Espenlaub.
  vampire-castle: Hundert Zimmer und kein Spiegel.
  mad-lab: Nur bei Gewitter geöffnet.
  spooky-attic: Hier lernen Bettlaken das Fliegen.
  swamp: Mit zwei Stiefeln rein, mit einem raus.
  bat-cave: Die besten Plätze sind an der Decke.
  witchs-cottage: Bitte nicht an den Wänden knuspern.
  ghost-ballroom: Hier tritt dir keiner auf die Füße.
  cornfield: Die Krähen kommen zum Lachen her.
  mummys-tomb: Der Wecker klingelt in dreitausend Jahren.
  bell-tower: Hier schlägt's dreizehn.
  spooky-porch: Die Klingel kreischt. Trotzdem drücken.
  spooky-cellar: Geh du vor. Nein, du.
  haunted-bedroom: Unterm Bett ist schon besetzt.
  ghost-train: Während der Fahrt den Kopf bitte aufbehalten.
  old-well: Ruf „Hallo“. Es antwortet „Guten Abend“.
  spooky-hall: Die Gemälde zwinkern zurück.
  spooky-stairs: Dreizehn Stufen, vierzehnmal Knarren.
  spooky-dining-room: Das Salz reicht sich selbst.
  spooky-parlour: Das Klavier spielt allein. Und schief.
  spiders-lair: Hier bleibt man gern hängen.
  spooky-garden: Die Rosen schnappen nach Waden.
  spooky-gate: Nicht ölen! Das Quietschen ist geschützt.
  haunted-bathroom: Der Abfluss singt mit.
  haunted-barn: Hier machen die Kühe „Buh“.
  ghost-town: Stoßzeit, und keine Menschenseele.
  jack-o-lantern: Heute Grinsen, morgen Suppe.
  skull: Immer ein Lächeln parat.
  bone: Das wird noch jemand vermissen.
  spider: Acht Beine, und alle kitzeln.
  cobweb: Echte Handarbeit, mit acht Händen.
  vampire-bat: Bitte kopfüber lagern.
  black-cat: Sieben Leben, alle verschlafen.
  fangs: Zweimal pro Nacht putzen.
  coffin: Einzelzimmer ohne Frühstück.
  tombstone: „Bin gleich zurück.“
  poison-apple: Nimm lieber eine Birne.
  sweet-bucket: Die Ernte von vierzig Haustüren.
  sweets: Der beste Grund, an Türen zu klingeln.
  garlic: Tschüs, Vampire. Und alle anderen auch.
  wooden-stake: Auch gut für Tomatenpflanzen.
  scythe: Der Rasen zittert schon.
  chains: Am besten nachts um drei rasseln.
  bandages: Nicht am losen Ende ziehen!
  wrapped-mummy: Geschenkverpackung inklusive.
  eyeball: Wer zuerst blinzelt, verliert.
  ghost: Waschen, trocknen, „Buh“ rufen.
  pitchfork: Für sehr große Spaghetti.
  candle: Gerade genug Licht zum Gruseln.
  poison: Nein, das ist kein Waldmeister.
  witch-hat: Vorsicht bei niedrigen Türen.
  axe: Für wirklich harte Karamellen.
  skeleton: 206 Teile, keine Anleitung.
  monster-hand: Darf ich zur Hand gehen?
  scary-mask: Vor der Suppe bitte absetzen.
  silver-bullet: Vor Vollmond bitte polieren.
  spirit-board: Geister und Rechtschreibung, na ja.
  blood: Keine Sorge, das ist Ketchup.

roles:
  vampire: Ist wirklich kein Morgenmensch.
  witch: Hat ein Diplom im Kichern.
  ghost: Geht durch Wände, klopft aber vorher.
  skeleton: Tanzt mit eingebauten Kastagnetten.
  werewolf: Heult den Mond an. Holt Stöckchen.
  mummy: Ist manchmal schief gewickelt.
  zombie: Kommt sofort. So in einer Stunde.
  monster: Schaut nach, ob Kinder unterm Bett sind.
  pumpkin: Strahlt auf jeder Party.
  devil: Findet es hier etwas frisch.
  reaper: Hat heute frei und will tanzen.
  scarecrow: Versteht sich bestens mit den Krähen.
  mad-scientist: Hofft bei jedem Picknick auf Gewitter.
  gravedigger: Baut Sandburgen nach unten.
  trick-or-treater: Kennt jede Klingel im Ort.
  wizard: Wollte eine Maus zaubern. Es wurde ein Haus.
  cat: Kommt von links, nur so zum Spaß.

suspects:
  - Ruft „Buh“ und entschuldigt sich dann.
  - Plant das Kostüm seit März.
  - Hat keine Angst. Mag nur gern Licht.
  - Liest Monstern Gutenachtgeschichten vor.
  - Kann eine knarrende Tür nachmachen.
  - Heult den Mond an, aber melodisch.
  - Hat dreimal den Kreischpokal gewonnen.
  - Tanzt, bis die Eulen schlafen gehen.
  - Kichert an den gruseligsten Stellen.
  - Strickt Schals für kalte Luftzüge.
  - Nennt Gewitter „herrliches Wetter“.
  - Sammelt Gänsehaut.

weapons:
  - Da spukt es nur ein bisschen drin.
  - Mindestens haltbar bis Mitternacht.
  - Mit Originalstaub.
  - Leises Flüstern ist ganz normal.
  - Neun von zehn Monstern sind begeistert.
  - Kühl, dunkel und gruselig lagern.
  - Im Dunkeln viel gruseliger.
  - Ein Andenken aus Transsilvanien.
  - Der Fluch geht beim Waschen raus.
  - Vor Gebrauch den Schleim abwischen.

rooms:
  - Das ist nur der Wind. Wahrscheinlich.
  - Täglich frischer Staub.
  - "Spukzeiten: Montag bis Freitag."
  - Bitte leise kreischen.
  - Hier gehen selbst Schatten nur zu zweit.
  - Gänsehaut garantiert.
  - Hier ist es immer fünf vor zwölf.
  - Der Nebel ist hier Stammgast.
  - Bitte Krallen abtreten.
  - Fünf Schauder im Monsterführer.
  - Das Echo ruft „Buh“.
  - Bei Blitzlicht besonders hübsch.
  - Wessen Hand hältst du da eigentlich?
  - Um neun ist hier Heulprobe.
  - Die Dunkelheit bitte nicht füttern.
  - Gemütlich, wenn man Eishauch mag.
