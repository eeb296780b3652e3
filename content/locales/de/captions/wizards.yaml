drawings:
  great-hall: Der Nachschlag kommt von allein.
  potions-room: "Wenn es lila wird: ducken!"
  magic-library: Leise, die Bücher schlafen.
  astronomy-tower: Neunhundert Stufen, und dann ist es bewölkt.
  dungeon: Kühl und ruhig. Die Gäste bleiben lange.
  owlery: Kopfbedeckung dringend empfohlen.
  enchanted-forest: Wer blinzelt, sieht die Bäume Plätze tauschen.
  magic-greenhouse: Hier geben die Pflanzen Widerworte.
  tower-dormitory: Die Kissen fangen die Schlacht selbst an.
  common-room: Der beste Sessel schnurrt.
  wizards-study: Die Tür ruft „Herein“, bevor man klopft.
  broom-pitch: Bodenkontakt gilt als Foul.
  spell-classroom: Das Pult da war gestern eine Ziege.
  divination-room: Morgen aus vorhergesehenen Gründen zu.
  dragons-lair: Hier schnarcht die Heizung.
  castle-stairs: Montags geht's rauf, freitags seitwärts.
  secret-passage: So geheim, dass man anstehen muss.
  magic-castle: Bei Regen wachsen die Türme.
  wizards-tower: Jeden Morgen ein Stockwerk mehr.
  misty-lake: Wer Steine reinwirft, kriegt sie zurück.
  keepers-hut: Wenig Platz, aber immer Tee.
  castle-kitchen: Der Topf rührt sich selbst um und murrt.
  hospital-wing: Frösche werden ohne Termin zurückverwandelt.
  magic-shop: Regale bitte nicht wegzaubern.
  cloister: Selbst der Brunnen murmelt Zaubersprüche.
  throne-room: Stuhltanz dauert hier nie lange.
  hall-of-mirrors: Ihr Spiegelbild kommt gleich.
  unicorn-stable: Ausgemistet wird vor allem Glitzer.
  crystal-cave: Einmal niesen, eine Stunde Klingeln.
  trophy-room: Die Pokale prahlen die ganze Nacht.
  portrait-gallery: Die Bilder tuscheln hinter deinem Rücken.
  castle-gate: Das Zauberwort heißt „bitte“.
  wand: Das funkelnde Ende nach vorn halten.
  cauldron: Montags Zauber, dienstags Eintopf.
  flying-broom: Fegen? Eine Beleidigung!
  spell-book: Nie mit vollem Mund vorlesen.
  potion: Gut schütteln, dann in Deckung gehen.
  crystal-ball: "Die Aussichten für morgen: Nebel."
  wizard-hat: Vor dem Aufsetzen Kaninchen entnehmen.
  cloak: Für den ganz großen Auftritt.
  quill: Sogar die Kleckse sind in Schönschrift.
  scroll: Zwei Meter Kleingedrucktes.
  magic-staff: Für Blitze und hohe Regale.
  dragon-egg: Warm halten, aber fern der Gardine.
  amulet: Gut gegen Trolle, nicht gegen Montage.
  hourglass: Wer zuschaut, bremst den Sand.
  owl: Zustellung nur nachts.
  goblet: Daraus schmeckt selbst Wasser feierlich.
  magic-mirror: Zu allem eine Meinung, ungefragt.
  sword: Felsen nicht im Lieferumfang.
  old-key: Jetzt fehlt nur noch das Schloss.
  mandrake: Beim Umtopfen Ohren zuhalten.
  toad: Nein, kein Prinz. Bitte nicht mehr fragen.
  toadstool: Bitte klopfen, da wohnt ein Wichtel.
  unicorn-horn: Ideal zum Stapeln von Donuts.
  dragon-tooth: Die Zahnfee holt schon die Schubkarre.
  rune-stone: "Übersetzt: „Milch holen.“"
  magic-lamp: Der Geist ist weg. Bitte später reiben.
  magic-carpet: Vor dem Abflug Schuhe ausziehen.
  magic-ring: "Einmal drehen: Glück. Zweimal: Toast."
  fairy-dust: Jetzt bloß nicht niesen.
  gargoyle: Beim Stopptanz ungeschlagen.

roles:
  wizard: Versetzt Berge. Findet sie dann nicht wieder.
  witch: Hat den Flugschein, samt Looping.
  apprentice: Das mit dem Kaninchen klappt schon fast.
  magic-head: Hält Reden, bei denen Uhren stehen bleiben.
  magic-teacher: Kennt die Ausrede mit dem Drachen schon.
  magic-librarian: Macht sogar bei Donner „Psst!“.
  magic-caretaker: Hat schon Schlimmeres von der Decke gewischt.
  magic-nurse: Hat ein Mittel gegen jeden Fehlzauber.
  magic-coach: Nennt das „eine schwungvolle Landung“.
  alchemist: Verwandelt Blei in lauwarmes Blei.
  fortune-teller: Lacht schon über die Witze von morgen.
  ghost: Geht durch Wände, klopft aber vorher.
  fairy: Streut Glitzer sogar in die Suppe.
  elf: Hört die Gänseblümchen wachsen.
  wood-elf: Ist mit jedem Baum per Du.
  goblin: Beantwortet jedes Rätsel mit einem Rätsel.
  dragon: Hat noch nie eine Kerze ausbekommen.
  owl: Verpasst nie die Abendschule.

suspects:
  - Hat mal einen Dienstag in Tee verwandelt.
  - Kann schweben. Landen kommt nächstes Jahr.
  - Niest Schmetterlinge.
  - Sagt „Simsalabim“ zu Automatiktüren.
  - Sucht noch den Zauber fürs Aufräumen.
  - Spricht fließend Igelisch.
  - Hat einen Schatten, der gern ausschläft.
  - Macht aus Spinat Schokolade. Fast.
  - Führt eine kleine Wolke Gassi.
  - Hat einen Troll im Gummitwist besiegt.
  - Spricht nur im Reim, auch daheim.
  - Lässt es auf Wunsch drinnen schneien.

weapons:
  - "Beweisstück: nicht in Frösche verwandeln."
  - Wird auf Zauberspuren geprüft.
  - Die Kristallkugel schweigt dazu.
  - Der Rest steht hier in unsichtbarer Tinte.
  - Für Drachen unzugänglich aufbewahren.
  - Während der Ermittlung nicht wegzaubern.
  - "Merlin meint dazu: „Hm.“"
  - Kein verzauberter Prinz. Vermutlich.
  - Eine Eule holt gerade den Gutachter.
  - Anschauen ja, aber Zauberstäbe weg!

rooms:
  - Steht auf der Karte, wenn die Karte mag.
  - Erst suchen, dann zaubern.
  - Unsichtbare Zeugen bitte husten.
  - Flugverbot während der Durchsuchung.
  - Vorsicht, jemand hat einen Zauber verloren.
  - Jeder Frosch könnte ein Zeuge sein.
  - Drachen sind an der Leine zu führen.
  - Vorsicht, unsichtbare Stufe.
  - Augen auf. Auch das dritte.
  - "Der Suchzauber sagt: „irgendwo hier“."
  - Vor dem Gehen bitte zurückverwandeln.
  - Spuren bitte nicht verzaubern.
  - Detektive brauchen kein Losungswort.
  - Während der Ermittlung nicht schrumpfen.
  - Merlin hat hier gesucht. Seine Brille.
  - Zwei Minuten Besenlinie von hier.
