drawings:
  star-bridge: Vierhundert Knöpfe. Einer ist die Hupe.
  engine-room: Solange es klappert, ist alles gut.
  airlock: Vorsicht, Stufe. Eine sehr hohe.
  medbay: Zunge raus, bitte. Jetzt die andere.
  cargo-bay: „Hier oben“ ist nur ein Vorschlag.
  hangar: Rückwärts einparken mit Lichtgeschwindigkeit.
  space-lab: Der Versuch von heute winkt schon.
  hydroponics: Die Tomaten kreisen schon wieder.
  sleep-pods: Sechzehn Sonnenaufgänge am Tag. Gute Nacht!
  cryo-bay: Nur noch fünf Jahrhunderte, bitte.
  mess-hall: Fang dein Essen, bevor es wegschwebt.
  observation-deck: "Heute im Programm: Sterne. Schon wieder."
  teleporter: Ihre Socken folgen in Kürze.
  reactor: Hier gelingt auch jeder Toast.
  comms-room: Bitte warten, die nächste Galaxie ist gleich frei.
  escape-pod: Platz für vier. Ohne Knie.
  armoury: Hier macht alles „piu, piu“.
  holodeck: Nicht anlehnen, hier ist nichts echt.
  space-brig: Stubenarrest, aber mit Laser.
  moon-base: Schöne Aussicht, wenig Atmosphäre.
  alien-planet: Hier bist du das Alien.
  space-corridor: Zwei Lichtjahre geradeaus, dann links.
  space-station: Wir drehen uns im Kreis. Mit Absicht.
  robot-workshop: Eine Schraube bleibt immer übrig.
  waste-bay: Schwarze Löcher in die schwarze Tonne.
  shield-room: Kein Komet kommt durch. Aber es zieht.
  space-washroom: Bitte anschnallen.
  alien-nest: Psst! Hier wird gerade geschlüpft.
  ray-gun: "Drei Stufen: Zapp, Zisch und Auftauen."
  space-helmet: Nase bitte vorher kratzen.
  oxygen-tank: Frische Luft zum Mitnehmen.
  jetpack: Landen kommt in Lektion zwei.
  moon-rock: Kein Käse. Jemand hat probiert.
  meteorite: So weit gereist, und jetzt Briefbeschwerer.
  energy-crystal: Strom für einen Planeten. Oder eine Disco.
  robot-arm: Endlich Rückenkratzen an der richtigen Stelle.
  communicator: Zweimal piep heißt ja.
  alien-egg: "Wenn es klopft: nicht „Herein“ rufen."
  satellite: Neuntausend Sender, und nichts läuft.
  space-rocket: Das spitze Ende nach oben.
  flying-saucer: Die fliegende Kanne kommt nach.
  power-cell: Energie für tausend Jahre. Oder ein Videospiel.
  spacesuit: Anziehen dauert. Vorher aufs Klo!
  moon-boot: Ein kleiner Schritt, ein großer Hopser.
  drone: Wie eine Mücke, nur mit Anleitung.
  key-card: Beim dritten Versuch klappt es immer.
  tentacle: Händeschütteln kann dauern.
  space-food: Sonntagsbraten. Oder Zahnpasta.
  gas-canister: "Duftnote: Weltraumsocke."
  stun-baton: Kitzeln mit zehntausend Volt.
  plasma-torch: Für Außenhaut und Crème brûlée.
  specimen-jar: Nicht füttern, auch wenn es „bitte“ sagt.
  hoverboard: Keine Räder. Bremsen auch nicht.
  open-spanner: "Plan B: einmal kräftig draufhauen."

roles:
  space-captain: Darf auf den Drehsessel.
  space-commander: Zählt sogar vorm Frühstück von zehn runter.
  space-officer: Salutiert vor jedem Kometen.
  space-pilot: Macht die Motorgeräusche selbst.
  space-navigator: Kennt eine Abkürzung hinterm Saturn.
  space-engineer: Schaltet aus und wieder ein. Meisterhaft.
  space-doctor: Findet bei Marsmenschen alle neun Pulse.
  space-cook: Warf im Mai ein Omelett hoch. Wartet noch.
  space-guard: Blitzt zu schnelle Sternschnuppen.
  space-gardener: Führt den Salat im All spazieren.
  astronaut: Stellt auch zu Hause Tassen in die Luft.
  cadet: Hat eine Eins im Schweben.
  radio-operator: Beendet jeden Satz mit „Ende“. Ende.
  robot: Scheitert an „Ich bin kein Roboter“.
  alien: Kam in Frieden. Blieb wegen des Nachtischs.
  scientist: Sagt „hochinteressant“, wenn es knallt.

suspects:
  - Hat die Sterne gezählt. Zählt lieber nach.
  - Winkt der Erde bei jeder Runde.
  - Schläft am liebsten an der Decke.
  - Spricht Marsianisch mit leichtem Akzent.
  - Hält weiter zu Pluto.
  - "Hält den Rekord im Purzelbaum: drei Tage."
  - Nimmt zum Sternenregen den Schirm mit.
  - Ruft bei jedem Start „Huiii!“.
  - Bringt dem Bordcomputer Witze bei.
  - Will immer ans Fenster.
  - Bekommt Postkarten vom Neptun.
  - Kann Hula-Hoop besser als der Saturn.

weapons:
  - "Beweisstück: nicht wegschweben lassen."
  - "Befund des Scanners: „Piep.“"
  - Der Bordcomputer sagt dazu nichts.
  - Von Schwarzen Löchern fernhalten.
  - Wird auf Tentakelabdrücke geprüft.
  - Der Erde gemeldet. Antwort in neun Jahren.
  - Während der Ermittlung nicht beamen.
  - "Laborbefund: zu 100 Prozent Atome."
  - Die Marsmenschen wissen angeblich von nichts.
  - Beweisstück Nummer 3, 2, 1 …

rooms:
  - In allen drei Dimensionen absuchen.
  - "Koordinaten: ungefähr hier."
  - Bei Schwerelosigkeit weiterermitteln.
  - Verdächtiges Piepen bitte melden.
  - Irgendwo im Universum. Immerhin.
  - Bitte Füße abtreten. Alle sechs.
  - Nicht rennen. Ordentlich schweben.
  - Ein kleiner Schritt für einen Detektiv.
  - Spurenscan läuft. Bitte stillhalten.
  - "Falls da ein roter Knopf ist: nein."
  - Hier dürfen auch Erdlinge ermitteln.
  - Der Lageplan lädt noch.
  - "Intelligentes Leben hier: hoffentlich du."
  - Die Bodenstation erwartet einen Bericht.
  - Zeugen heben bitte einen Tentakel.
  - Nicht schneller als das Licht suchen.
