drawings:
  graveyard: Sehr ruhige Nachbarn, bis Mitternacht.
  haunted-house: Jedes Knarren ist original.
  crypt: Vor Sonnenuntergang bitte nicht stören.
  pumpkin-patch: Gestern Abend waren es noch weniger.
  witchs-kitchen: Frag lieber nicht, was in der Suppe ist.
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
  spooky-parlour: Nimm Platz. Nicht da, da sitzt schon wer.
  spiders-lair: Hier bleibt man gern hängen.
  spooky-garden: Die Blumen schnappen nach Knöcheln.
  spooky-gate: Nicht ölen! Das Quietschen ist geschützt.
  haunted-bathroom: Der Abfluss singt mit.
  haunted-barn: Da drin macht etwas „Muh“. Oder „Buh“.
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
  tombstone: Ein sehr kurzer Lebenslauf.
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
  axe: Spaltet Holz und Meinungen.
  skeleton: 206 Teile, keine Anleitung.
  monster-hand: Darf ich zur Hand gehen?
  scary-mask: Vor der Suppe bitte absetzen.
  silver-bullet: Vor Vollmond bitte polieren.
  spirit-board: Geister und Rechtschreibung, na ja.
  blood: Keine Sorge, das ist Ketchup.
  branched-candlestick: Geht im dümmsten Moment aus.

roles:
  vampire: Ist wirklich kein Morgenmensch.
  witch: Hat ein Diplom im Kichern.
  ghost: Geht durch Wände, klopft aber vorher.
  skeleton: Friert immer bis auf die Knochen.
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
  - Die Fledermäuse schweigen dazu.
  - Wird bei Vollmond genauer untersucht.
  - Beweisstück 13. Wie alle anderen auch.
  - Wird auf Krallenabdrücke geprüft.
  - Spuk bisher nicht nachgewiesen.
  - Der Detektiv schaut lieber von Weitem.
  - Mit zitternder Hand beschriftet.
  - Abzuholen bis Mitternacht.
  - "Beweismittel: Krallen weg!"
  - "Die Eule meint dazu nur: „Huhu.“"

rooms:
  - Das ist nur der Wind. Wahrscheinlich.
  - Wird durchsucht, sobald sich jemand traut.
  - Hier nur zu zweit ermitteln, Hand in Hand.
  - Bitte leise schreien.
  - Der Detektiv wartet lieber woanders.
  - Gänsehaut bitte selbst mitbringen.
  - Am besten vor Mitternacht besichtigen.
  - Geister bitte kurz melden.
  - Bitte Krallen abtreten.
  - Auf unserem Plan zittert hier der Strich.
  - Sagt etwas „Buh“, bitte protokollieren.
  - Ab und zu mal umdrehen.
  - Wessen Hand hältst du da eigentlich?
  - Während der Ermittlung bitte nicht heulen.
  - Vorher durchzählen. Nachher auch.
  - Nur auf Zehenspitzen durchsuchen.
