# Was die Gäste sagen. Die englische Datei erklärt die Regeln. Ein Gegenstand steht im Dativ, ein Geräusch im Akkusativ.
manners:
  - how: Spiel heute einen Bühnenstar. Seufze, mach Pausen und leg die Hand an die Stirn.
    costume: Sonnenbrille und ein langer Schal zum Über-die-Schulter-Werfen.
    hello: Ich bin {who}, als ob ihr das nicht wüsstet. Mir fehlen die Worte, darum fasse ich mich kurz und stelle mich ins Licht.
    protest: Wie grausam! Nun gut. Fangt mich auf, falls ich in Ohnmacht falle.
    retort: Ich? Sag das noch mal, aber warte, bis ich zum Publikum schaue.
    plea: Wäre ich es gewesen, hätte es ein Orchester gegeben und eine Pause. Hattet ihr eine Pause? Vorhang.
  - how: Spiel heute ein Nervenbündel. Entschuldige dich bei allen, auch bei den Möbeln.
    costume: Eine schief geknöpfte Strickjacke und ein Taschentuch zum Kneten.
    hello: Ich bin {who}. Entschuldigung. Ich war noch nie verdächtig, sagt also bitte, wenn ich etwas falsch mache.
    protest: O nein. O je. Ich wusste, dass das herauskommt. Entschuldigung.
    retort: War ich es? Hoffentlich nicht. Das täte mir furchtbar leid.
    plea: Ich bin einmal drei Kilometer gelaufen, um einen Bleistift zurückzugeben. Ich war es nicht. Ich hätte einen Zettel dagelassen.
  - how: Spiel heute einen Besserwisser. Heb den Zeigefinger und verbessere Kleinigkeiten.
    costume: Eine Fliege, und ein Rotstift für die Fehler der anderen.
    hello: Ich bin {who}. Ich habe viel über Verbrechen gelesen, und dieses enthält leider mehrere Fehler.
    protest: Streng genommen ist das keine Frage, sondern eine Unterstellung. Nun denn.
    retort: Es heißt "mutmaßlich". So viel Zeit muss sein.
    plea: Hätte ich es getan, wäre es ordentlich gemacht, und ihr würdet alle die Katze verdächtigen.
  - how: Spiel heute einen Sonnenschein. Strahle, besonders wenn man dich beschuldigt.
    costume: Deine buntesten Farben und eine Papierblume.
    hello: Ich bin {who}, und ist das nicht schön? Schrecklich natürlich. Aber wann kommen wir schon mal alle zusammen?
    protest: Oh, werde ich jetzt verhört? Wie aufregend!
    retort: Ich? Wie lieb, dass du an mich denkst!
    plea: Egal, wer ins Gefängnis muss, es war ein reizender Abend, und ich komme dienstags mit Kuchen vorbei.
  - how: Spiel heute einen geborenen Befehlshaber. Kurze Sätze, gerader Rücken.
    costume: Mütze, Trillerpfeife und Orden aus Alufolie.
    hello: Achtung! Ich bin {who}. Ich mache meine Meldung genau einmal. Es wird nicht gezappelt.
    protest: Das war Verschlusssache. Herhören.
    retort: Meuterei! Zehn Runden um den Tisch.
    plea: Ich war es nicht. Es stand nicht im Dienstplan. Ich tue nichts, was nicht im Dienstplan steht. Wegtreten.
  - how: Spiel heute ein Klatschmaul. Beug dich vor, schau über die Schulter und flüstere sehr laut.
    costume: Ein großer Hut und ein Fächer zum Tuscheln.
    hello: Ich bin {who}, aber von mir habt ihr das nicht. Ich wiederhole niemals Gerüchte, also hört gleich richtig zu.
    protest: Wer hat dir das erzählt? Nein, im Ernst, wer? Die Quelle brauche ich.
    retort: Nein! Das erzählt man sich? Ich will alles wissen.
    plea: Überlegt doch mal. Wenn ich es gewesen wäre, hätte ich das drei Gänge lang für mich behalten?
  - how: Spiel heute jemand sehr Vornehmes. Sprich langsam und wundere dich leise, dass die anderen auch da sind.
    costume: Aller Schmuck des Hauses und ein Vorhang als Umhang.
    hello: Ich bin {who}. Man pflegt mich nicht zu verhören. Man pflegt mir zu danken.
    protest: Wie zudringlich. In unserer Familie hat man keine Geheimnisse, man hat Traditionen.
    retort: Ich werde jemanden bitten, für mich empört zu sein.
    plea: Ich habe noch nie eine Tür selbst geöffnet. Da werde ich kaum mit einem Verbrechen anfangen.
  - how: Spiel heute ein Orakel. Blick in dein Glas und sag voraus, was schon passiert ist.
    costume: Ein Tuch, klirrende Armreifen und eine Orange als Kristallkugel.
    hello: Ich bin {who}. Ich habe das alles kommen sehen. Ich hätte euch gewarnt, sah aber auch, dass keiner zuhört.
    protest: Ich habe diese Frage gespürt. Sie sitzt mir schon den ganzen Tag im Nacken.
    retort: Ich wusste, dass du das sagst. Ich weiß auch, was aus deinem Nachtisch wird.
    plea: Der Nebel lichtet sich. Ich sehe ein schuldiges Gesicht, an diesem Tisch. Meines ist es nicht. Ach, wieder Nebel.
  - how: Spiel heute einen prächtigen Griesgram. Verschränk die Arme und finde, dass früher alles besser war.
    costume: Pantoffeln, Wollmütze und eine Decke, weil es zieht.
    hello: Ich bin {who}. Die Suppe wird kalt, mein Stuhl wackelt, und jetzt auch noch ein Kriminalfall. Typisch.
    protest: Früher gab es noch ein Privatleben. War auch nicht besonders.
    retort: Früher wurde man noch ordentlich beschuldigt, schriftlich.
    plea: Nur zu, beschuldigt mich, das passt zum Abend. Im Gefängnis gibt es wenigstens pünktlich Essen.
  - how: Spiel heute einen Möchtegern-Detektiv. Kneif die Augen zusammen und sag oft "Soso".
    costume: Hochgeschlagener Kragen und eine Spielzeuglupe.
    hello: Ich bin {who}. Mir entgeht nichts. Du zum Beispiel hast dich kürzlich hingesetzt. Soso.
    protest: Gut. Sehr gut. Ich war gespannt, wem von euch das auffällt.
    retort: Genau das würde der Täter sagen. Soso.
    plea: Ich habe gründlich gegen mich ermittelt. Im Verhör blieb ich standhaft, und ich habe mich laufen lassen.
  - how: Spiel heute eine Dichterseele. Blick in die Ferne und vergleiche alles mit dem Mond.
    costume: Baskenmütze, ein weites Hemd und eine welke Blume.
    hello: Ich bin {who}. Mein Herz ist heute eine nasse Socke. Schreibt das bitte jemand auf?
    protest: Weh mir! Mein Geheimnis kriecht hervor wie die Schnecke nach dem Regen.
    retort: Du brichst mir das Herz. Moment, was reimt sich auf "Herz"?
    plea: Der Mond ist rund, die Nacht ist lang, die Kerze spendet Licht. Wer immer es gewesen ist, ich war es jedenfalls nicht.
  - how: Spiel heute eine Sportskanone. Nimm die Ermittlung als Endspiel und feuere dich an.
    costume: Trainingsanzug, Handtuch um den Hals und eine selbst gebastelte Medaille.
    hello: Ich bin {who}. Ich habe hart für dieses Verhör trainiert und will heute in Unschuld aufs Treppchen.
    protest: Starker Schuss! Den habe ich nicht kommen sehen. Punkt für dich.
    retort: Foul! Schiri! Das will ich in Zeitlupe sehen.
    plea: Ich habe alles gegeben und von Frage zu Frage gedacht. Jetzt entscheidet das Kampfgericht.
alibi: Von {start} bis {end} war ich {room}.
pastimes:
  - "Ich habe eine Rede geübt, samt Verbeugung."
  - "Ich hatte große Gedanken. Jetzt sind sie weg."
  - "Ich habe überlegt, was ich dort wollte."
  - "Ich gewann gerade einen Streit vom letzten Jahr."
  - "Ich stand auf einem Bein, wegen des Rekords."
  - "Ich habe einen Reim auf \"Mensch\" gesucht."
  - "Ich habe nichts getan und war fast fertig."
  - "Ich habe geübt, mit den Ohren zu wackeln."
  - "Ich habe einen Titel für meine Memoiren gesucht."
  - "Ich zählte meine Vorzüge. Es blieben vier."
  - "Ich habe auf ein Niesen gewartet. Es kam nicht."
  - "Ich habe mich mit einer Motte angefreundet."
unaware:
  - "Ich war zu vertieft, um auf andere Leute zu achten."
  - "Vielleicht waren noch andere da. Bürgen kann ich für niemanden."
  - "Wer sonst noch da war, weiß ich nicht."
  - "Ob noch jemand da war, ist mir nicht aufgefallen."
  - "Fragt mich nicht, wer sonst dort war."
  - "Wer noch da war? Beschwören könnte ich nichts."
grumbles:
  - Nebenbei bemerkt gibt {other} mir dauernd gute Ratschläge.
  - Und gestern hat {other} mir einen Traum erzählt. Von vorn bis hinten.
  - Übrigens sitzt {other} auf meinem Lieblingsstuhl.
  - Zu allem Überfluss will {other} mich auch noch für den Chor anwerben.
  - Und wie ich sehe, hat {other} die gute Gabel bekommen.
  - Wo ich gerade dran bin, {other} schuldet mir noch eine Entschuldigung.
  - Außerdem summt {other} beim Frühstück. Nur fürs Protokoll.
  - Übrigens hat {other} noch nie über meine Witze gelacht.
together:
  - ["{other} war die ganze Zeit bei mir. Wir haben Karten gespielt. Ich habe elfmal verloren und sage nicht, wer gemogelt hat.", "{other} war die ganze Zeit bei mir. Wir haben Karten gespielt. Ich habe elfmal gewonnen. Den Ärmel aufzuräumen ist kein Mogeln."]
  - ["{other} war die ganze Zeit bei mir. Ich habe mein Leben erzählt, und noch nie hat mir jemand so gebannt zugehört.", "{other} war die ganze Zeit bei mir und hat ein ganzes Leben erzählt. Wir waren bei der Einschulung. Ich kam nicht weg."]
  - ["{other} war die ganze Zeit bei mir. Ich habe aus reiner Güte eine Walzerstunde gegeben. Meine Zehen können es bezeugen.", "{other} war die ganze Zeit bei mir. Wir haben Walzer getanzt. Ich habe wohl Talent: Es heißt, ich hinterlasse einen tiefen Eindruck."]
motive-questions:
  - Du hattest doch einen Grund, oder? Heraus damit.
  - Sehr traurig siehst du nicht aus. Was hattest du davon?
  - Ich frage ungern, freue mich aber schon lange darauf. Was ist dein Motiv?
  - Nur mal angenommen, du warst es. Warum wohl?
  - Man munkelt, du hättest ein Motiv. Na gut, ich munkle. Welches?
  - Gibt es etwas, das wir besser von dir selbst erfahren?
denials:
  - Aber ich habe nur daran gedacht. Recht ausführlich.
  - Das beweist nichts. Ich bringe nie etwas zu Ende.
  - So. Laut klingt es viel schlimmer.
  - Aber wenn es danach geht, verhaftet den ganzen Tisch.
  - Bitte aus dem Protokoll streichen, falls es eines gibt.
  - Könnte jetzt bitte jemand anderes schuldig aussehen?
  - Ich sehe, ihr schreibt alle mit.
  - Aber ein Motiv ist wie ein zweiter Vorname. Man kann es haben, ohne es zu benutzen.
  - Man riet mir, das nicht zu erwähnen. Jetzt weiß ich, warum.
  - Beim Schlangestehen habe ich schon Schlimmeres gedacht.
  - Schaut mich nicht so an, mir vergeht der Appetit.
  - Ich sage das freiwillig, was ja wohl sehr unschuldig von mir ist.
reactions:
  - Als ich es erfuhr, fiel mir ein ganzer Pudding herunter. Zwei Unglücke an einem Tag.
  - Vor Kummer bekomme ich nichts herunter. Ich nehme nur zur Kontrolle nach.
  - Ich habe immer gesagt, dass so etwas passiert. Ich sage es fast täglich.
  - Ich habe die Nachricht sehr gefasst aufgenommen. Der Schrei galt etwas anderem.
  - Ich habe überall nach Spuren gesucht. Gefunden habe ich einen Handschuh. Meinen.
  - Ich möchte festhalten, dass ich vor allen anderen entsetzt war. Manche haben nur mitgemacht.
  - Seitdem traue ich niemandem mehr. Das spart erstaunlich viel Zeit.
  - Bei der Nachricht musste ich mich hinlegen. Zum Glück lag ich schon.
  - Ich setze eine Belohnung aus. Ein halbes Bonbon, aber die bessere Hälfte.
  - Ich habe eine Liste der Verdächtigen gemacht und bin gekränkt, dass ich daraufstehe.
  - Wer das getan hat, kennt weder Herz noch Scham, ist aber beneidenswert gut organisiert.
  - Ich werde nicht ruhen, bis das geklärt ist. Oder bis ungefähr halb elf.
reactions-theft:
  - "Ach, {thing}! Erst gestern stand ich noch bewundernd davor. Mit den Händen in den Taschen."
  - "Ständig glaube ich, ich hätte die Beute entdeckt. Und dann ist es wieder ein Kissen."
  - "Auf meinem Plakat steht \"Gesucht: {thing}\". Alle fragen, warum ich eine Kartoffel gemalt habe."
  - "Sagt, was ihr wollt, seit dem Diebstahl fehlt hier etwas. Sogar die Suppe merkt es."
reactions-murder:
  - Zuletzt sagte {victim} zu mir "Du schon wieder". Ich werde es im Herzen bewahren.
  - "{victim} hat sich meinen Namen nie gemerkt. Jetzt nennt mich niemand mehr Toni."
  - "{victim} hat mir dreimal dieselbe Vase geschenkt. Ich habe sie immer zurückgeschenkt."
  - "{victim} konnte jedes Fest in Schwung bringen, einfach durch Heimgehen."
  - "{victim} hätte gewollt, dass wir weiteressen. Nein, das stimmt nicht. Tun wir es trotzdem."
  - "{victim} hatte sich meinen guten Füller geliehen. Das ist wohl nicht der Moment."
secret-questions:
  - Nun? Wir sind ganz Ohr.
  - Dafür gibt es sicher eine harmlose Erklärung. Ich bin gespannt.
  - Erklärst du das, oder soll ich weitermachen?
  - Ich ziehe keine Schlüsse. Ich zeige nur mit dem Finger.
  - Lass dir Zeit. Wir haben bis zum Nachtisch.
  - Was sagst du dazu?
mark-questions:
  - Einer muss es ja sagen. Was macht {who} den ganzen Tag?
  - Du platzt doch gleich. Was hat {who} nun wieder getan?
  - Wodurch fällt {who} eigentlich auf?
  - Dir entgeht doch nichts. Was treibt {who} so, wenn keiner hinsieht?
  - Du schielst dauernd über den Tisch. Was hat {who} angestellt?
  - Hand aufs Herz. Tut {who} irgendetwas Seltsames?
own-mark-question: "Du siehst mich dauernd an. Na los, sag es ihnen. Was habe ich getan?"
last-questions:
  - Du bist so still geworden. Was verheimlichst du?
  - Ist dir an dem Tag denn gar nichts aufgefallen?
  - Leg die Gabel hin und sag uns, was du weißt.
  - Du verschweigst uns doch etwas. Was?
  - Schließ die Augen und denk zurück. Was fällt dir ein?
  - Das ist deine letzte Gelegenheit, dich nützlich zu machen. Was weißt du?
owns-keys:
  - Und wo ich schon gestehe, ich hatte Schlüssel Nummer {thing}. Er blieb immer in meiner Tasche.
  - Ihr sollt es ruhig wissen, ich hatte Schlüssel Nummer {thing}, die ganze Zeit, im Strumpf.
  - Noch etwas. Schlüssel Nummer {thing} hing um meinen Hals, und ich habe ihn nicht verliehen.
  - Ach, und ich hatte Schlüssel Nummer {thing}. Niemand sonst hat ihn angefasst. Keine Ahnung, wozu er passt.
owns-objects:
  - Und wo ich schon gestehe, ich war ständig mit {thing} unterwegs. Sonst durfte niemand ran.
  - Ihr sollt es ruhig wissen, ich lief die ganze Zeit mit {thing} herum, und ich verleihe nichts.
  - Noch etwas. Nur ich war mit {thing} unterwegs. Das beruhigt mich.
  - Ach, und außer mir lief niemand mit {thing} herum. Ich fand, das macht mich interessant.
sounds:
  - {heard: ein Jodeln, habit: "{who} jodelt, wenn keiner hinsieht. Leider hört man es trotzdem."}
  - {heard: einen Stepptanz, habit: "{who} steppt beim Nachdenken. Eine schwere Rechnung kann ein Parkett ruinieren."}
  - {heard: eine Tröte, habit: "{who} spielt Tröte und hält das für eine Begabung."}
  - {heard: nachgemachte Möwenschreie, habit: "{who} macht Möwen nach. Es haben schon Leute ihr Fischbrötchen versteckt."}
  - {heard: Operngesang, habit: "{who} singt Opern. Alle Rollen, auch das Pferd."}
  - {heard: lateinische Zahlen, habit: "{who} zählt zur Beruhigung auf Latein. Sonst beruhigt es niemanden."}
  - {heard: ein Dampflok-Schnaufen, habit: "{who} macht gern eine Dampflok nach und hält an jedem Bahnhof."}
  - {heard: Kastagnetten, habit: "{who} hat Kastagnetten im Ärmel und klappert damit in Augenblicken des Zweifels."}
  - {heard: nachgemachte Eulenrufe, habit: "{who} ruft wie eine Eule und hofft, sich mit einer anzufreunden."}
  - {heard: eine Mundharmonika, habit: "{who} spielt Mundharmonika. Es gibt nur ein Lied, und wir kennen es alle."}
  - {heard: Zungenbrecher, habit: "{who} sagt Zungenbrecher auf und fängt bei jedem Fehler von vorn an."}
  - {heard: ein Gurgeln, habit: "{who} gurgelt ganze Märsche, mit Wiederholungen."}
sound-only:
  - "So klingt sonst niemand, nicht einmal {double}, trotz Übung."
  - "Das tut zum Glück sonst niemand, nicht einmal {double}."
  - "So klingt niemand sonst. Sogar {double} hat es aufgegeben."
  - "Gottlob kann das sonst niemand, nicht einmal {double}."
sound-double: "Aber Vorsicht: {double:capital} kann das genauso gut, am Klang sind die beiden nicht zu unterscheiden."
carried:
  - "{who} spazierte an dem Tag mit {thing} herum, stolz wie Oskar."
  - "{who} war an dem Tag mit {thing} unterwegs und wollte nicht sagen, wozu."
  - "{who} war an dem Tag mit {thing} unterwegs. Ein wirklich schönes Paar."
  - "{who} verbrachte den Tag mit {thing} und schien die Gesellschaft zu genießen."
carried-only:
  - "Sonst durfte niemand mit {thing} herumlaufen, nicht einmal {double}."
  - "Niemand sonst war mit {thing} unterwegs, dabei hat {double} zweimal gefragt."
  - "Niemand sonst kam mit {thing} in Berührung, nicht einmal {double}."
carried-double: "Aber auch {double} lief öfter mit {thing} herum und gab alles zurück. Man kann also beide damit gesehen haben."
events:
  - {when: als das Tablett schepperte, log: Tablett scheppert. Ich war es nicht.}
  - {when: als die große Tür knallte, log: Große Tür knallt. Keine Manieren.}
  - {when: als das Licht flackerte, log: Licht flackert. Habe es ermahnt.}
  - {when: als das Regal zusammenbrach, log: Regal bricht zusammen. Verständlich.}
  - {when: als der Böller losging, log: Böller geht los. Keiner von unseren.}
  - {when: als die Rohre klopften, log: Rohre klopfen. Habe zurückgeklopft.}
  - {when: als die Ziege meckerte, log: Ziege meckert. Wir haben keine Ziege.}
  - {when: "als der Luftballon platzte", log: "Luftballon platzt. Ich fast auch."}
  - {when: "als der Hund bellte", log: "Hund bellt. Ganz meine Meinung."}
  - {when: "als der Eimer umfiel", log: "Eimer fällt um. Soll er liegen."}
hearings:
  - "Gerade {when}, hörte ich {thing}. Das kam von jemandem {room}. Davon erhole ich mich nie."
  - "Ich hörte deutlich {thing}, {when}. Wer immer das war, war {room}. Eine Zugabe wollte ich nicht."
  - "Genau {when}, hörte ich {thing}. Da war jemand {room}. Ich habe leider sehr gute Ohren."
  - "{when}, hörte ich {thing}, von jemandem {room}. Die Uhrzeit? Ich war zu ergriffen."
glimpses:
  - "Gerade {when}, sah ich jemanden {room}, mit {thing}. Das Gesicht sah ich nicht."
  - "{when}, bemerkte ich jemanden {room}, mit {thing}. Wen? Wenn ich das wüsste."
  - "Genau {when}, sah ich eine Gestalt {room}, mit {thing}. Leider nur von hinten."
timings:
  - Es war genau {time}, {when}. Wenn ich erschrecke, sehe ich immer auf die Uhr. Das ist leiser als Schreien.
  - Es war {time}, {when}. Das weiß ich, weil ich gerade meine Uhr aufgezogen hatte und ihr gut zuredete.
  - Ich kann euch sagen, es war {time}, {when}. Ich habe es sofort notiert, um mich später ordentlich zu beschweren.
  - Es war Punkt {time}, {when}. Meine Uhr irrt sich nie und lässt es alle wissen. Wir haben viel gemeinsam.
theories:
  - Ich habe eine Theorie. Darin kommen Zwillinge, ein Tunnel und eine dressierte Gans vor. Sie ist noch nicht ganz rund.
  - Mir ist überhaupt nichts aufgefallen, und das finde ich höchst verdächtig. Wer hat dafür gesorgt?
  - Ich hatte mir einen entscheidenden Hinweis auf die Hand geschrieben. Dann hieß es Händewaschen vor dem Essen.
  - Im Krimi ist es immer die unverdächtigste Person. Deshalb bemühe ich mich seit der Vorspeise, verdächtig zu wirken.
  - Heute Nacht habe ich die Lösung geträumt. Es war eine riesige Teekanne. Macht daraus, was ihr wollt.
aims:
  - Bring jemanden dazu, "unerhört" zu sagen. Du selbst darfst es nicht.
  - "{other} bekommt von dir drei Komplimente, eines abwegiger als das andere."
  - Lass den ganzen Tisch auf etwas Winziges anstoßen.
  - Immer wenn {other} spricht, nickst du langsam und notierst etwas.
  - Lass dir dreimal dasselbe reichen.
  - Erfinde ein Sprichwort, zitiere es zweimal und ernte Zustimmung.
  - "{other} soll dir ewige Freundschaft schwören."
  - Erschrick über etwas ganz Gewöhnliches und steck jemanden damit an.
  - Bring jemanden dazu, "Ich vertraue dir" zu sagen. Sei gerührt.
  - Schmuggle unbemerkt drei Tiere ins Gespräch.
  - Beteuere, dass {other} etwas nicht getan hat, das niemand behauptet.
  - Löse einen Applaus aus.
  - Lass dir von jemandem die Hände zeigen. Prüfe sie und sag "Aha".
  - Biete dein Schweigen zum Kauf an. Unter einem Stück Brot machst du es nicht.
  - "{other} soll etwas wiederholen. Sag dann: \"Das habe ich befürchtet.\""
  - Sag zweimal "wie ich schon dem Richter sagte", ohne es je zu erklären.
  - Lass dir von zwei Leuten bestätigen, dass du es bestimmt nicht warst.
  - Sitz genau so da wie {other}, bis es jemand merkt.
  - Leih dir einen Stift und beschlagnahme ihn als Beweisstück.
  - Bitte um einen Moment Stille, und bekomm ihn.
  - Tausch mit jemandem ohne jeden Grund etwas auf dem Tisch.
  - Beantworte drei Fragen hintereinander mit einer Gegenfrage.
  - "{other} soll \"Auf keinen Fall\" sagen. Sorg dafür."
  - Schnuppere misstrauisch an deinem Essen und finde einen Vorkoster.
detective:
  names: [Krümel, Pipette, Ticktack, Samtpfote, Rübe, Nebel, Wirrwarr, Schnapp,
    Grübchen, Fingerhut, Gürkchen, Wackel, Frettchen, Nudel, Klops, Blinzel]
  sorts:
    - how: "Spiel heute einen alten Spürhund, der alles gesehen hat. Sprich müde und trau niemandem."
      costume: "Ein zerknitterter Regenmantel, Hut und kalter Kaffee."
      job: "Du bist für die Orte zuständig. Notiere, wer wo gewesen sein will, und lies es allen vor, die schwanken."
      tells:
        - "Ich bin {name}. Morgen höre ich auf, wie jeden Tag. Niemand verlässt den Tisch, außer um Nachschub zu holen."
        - "Jemand hat mich belogen. Das kränkt mich, wundert mich aber nicht. Zuletzt gewundert hat mich eine Taube."
        - "Das Netz zieht sich zu, Vorsicht mit den Ellbogen. Ich gehe jetzt auf und ab. Bitte stellt es euch vor."
      findings:
        - "Ich habe Beweis A ganz abgeschritten. Niemand will {scene} gewesen sein. Also ist ein Alibi falsch, und nur eines."
        - "Ich habe Beweis C neben eure Aussagen gelegt und ein Nickerchen gemacht. Genau {count} von euch stecken noch in der Klemme."
        - "Alle, die übrig sind, scheinen einen Zeugen zu haben. Ich sagte \"scheinen\". Eine Geschichte hat ein Loch, ich spüre, wie es zieht."
    - how: "Spiel heute ein aufgeregtes Laborgenie. Schnuppere, nimm Proben und ruf zu früh \"Heureka!\"."
      costume: "Weißer Kittel, Schwimmbrille und Spülhandschuhe."
      job: "Du bist für die Spuren zuständig. Notiere, zu wem welches Geräusch oder Ding gehört, und zu wem noch."
      tells:
        - "Ich bin {name}, aus dem Labor. Nichts anfassen! Das Brot schon. Mit dem Brot bin ich fertig."
        - "Ich habe untersucht, wie ihr die Gabel haltet. Es sagt mir nichts, aber die Kurve ist wunderschön."
        - "Meine Geräte sagen, wir sind nah dran. Beim letzten Mal war es ein Käse."
      findings:
        - "Ich habe am Tatort alles eingepudert, gewogen und angeleckt. Es schmeckt nach Reue. Folgt der ersten Spur in Beweis B."
        - "Heureka! Beweis C passt nur auf einige von euch. Auf wen? Vergleicht ihn mit euren Aussagen, ich spüle solange meine Reagenzgläser."
        - "Heureka! Ich habe die Tinte von Beweis E geprüft. {double} ging wirklich um {departure}. Wer danach bemerkt wurde, war also jemand anderes."
    - how: "Spiel heute die Pünktlichkeit in Person. Sieh auf die Uhr und verkünde, wer wie lange gebraucht hat."
      costume: "Alle Uhren, die du auftreiben kannst, und eine Eieruhr."
      job: "Du bist für die Zeit zuständig. Notiere, was geschah, um wie viel Uhr, und wer das sagt."
      tells:
        - "Ich bin {name}. Diese Ermittlung hat vierzig Sekunden zu spät begonnen. Die holen wir am Ende nach."
        - "Dieser Gang hat länger gedauert als die Tat. Ich folgere nichts, aber es ist notiert."
        - "Ich kenne die Lösung seit elf Minuten. Ich will nur sehen, wie lange ihr braucht."
      findings:
        - "Ich habe die Tat mit einem Ei gestoppt. Es zählt nur die Zeit von {start} bis {end}. Wer zu anderer Zeit auffiel, hat kein Alibi."
        - "Ich habe Beweis C in neun Sekunden gelesen. Er passt nicht auf alle. Jetzt stoppe ich, wie lange ihr zum Aussortieren braucht."
        - "Ich habe gezählt, wie viele Zeilen von Beweis E in unsere Viertelstunde fallen. Ergebnis: {timely}. Die anderen entlasten niemanden."
    - how: "Spiel heute eine verständnisvolle Seele. Leg den Kopf schief und frag, was das mit den Leuten macht."
      costume: "Ein weicher Schal, eine Brille am Band und Taschentücher."
      job: "Du bist für die Zeugen zuständig. Notiere, wer für wen spricht, und frag die Stillen nach ihrer Meinung."
      tells:
        - "Ich bin {name}. Hier dürft ihr ganz offen reden. Es wird gegen euch verwendet."
        - "Ich spüre viel Schuld in diesem Raum. Ein Teil davon betrifft die Kartoffeln."
        - "Wir sind heute alle ein Stück gewachsen. Jemand wird gleich sehr klein."
      findings:
        - "Ich habe eure Motive ergründet. Alle sind echt, und eines wog zu schwer. Wer hat nur die halbe Geschichte erzählt?"
        - "Ich habe euren Geheimnissen gelauscht, und jemand hat den Schluss weggelassen. Wer? Fangt mit Beweis C an."
        - "Man ist so gern sein eigener Zeuge. Fragt bei jedem Alibi, von wem die Uhrzeit stammt. Sie zählt nur von anderen oder aus Beweis E."
  questions:
    - Sag noch einmal, wo du warst, und sieh mir diesmal in die Augen.
    - Wem an diesem Tisch traust du am wenigsten, und warum?
    - Lies mir deine letzte Aussage noch einmal vor, langsam.
    - Wenn du es gewesen wärst, wie wärst du entkommen?
    - Beschreib dich in drei Worten. Ich prüfe das nach.
secret-openers:
  - "Hört mal alle her."
  - "Das sollte der Tisch wissen."
  - "Ihr alle seid meine Zeugen."
held-back:
  - "Nun, {other} hat ein Köfferchen gepackt. Nur für alle Fälle."
  - "Vorhin hat {other} gefragt, ob es im Gefängnis Frühstück ans Bett gibt."
  - "Nur, dass {other} nach jedem Schluck das Glas abwischt."
  - "Stell dir vor, {other} probt einen Schreckensschrei. Da fehlt noch viel."
  - "Wenn du darauf bestehst: {other} wollte wissen, was wir abgesprochen haben. Gar nichts haben wir."
  - "Ich weiß zufällig, dass {other} bei Krimis zuerst den Schluss liest."
  - "Wenn du schon fragst: {other} übt vor dem Spiegel eine Unschuldsmiene."
  - "Unter uns, {other} wollte wissen, wie man \"Alibi\" schreibt."
  - "Na gut. {other} hat die Ausgänge gezählt, und dann noch einmal."
  - "Von mir hast du das nicht, aber {other} hat die Rede fürs Gericht schon fertig."
  - "Also, {other} hat mir einen Keks geboten, damit ich etwas Nettes sage."
  - "Nun, {other} hat mir vorhin zugezwinkert. Oder es war der Pfeffer."
quarrels:
  - ["Du wolltest mein Geheimnis hüten. Es hielt bis zur Suppe.", "Die Suppe kam aber auch sehr spät."]
  - ["Du hast allen das Ende meiner Lieblingsgeschichte verraten. Während ich sie erzählte.", "Einige mussten zum Zug."]
  - ["Auf deinem Geschenk für mich stand ein fremder Name.", "Und es fiel mir schwer, denn ich mochte es."]
  - ["Neulich hast du mir gewinkt und dann so getan, als würdest du dich strecken.", "Ich habe mich gestreckt. Es ist ausgeartet."]
  - ["Du wolltest mir einen Platz freihalten. Ich stand drei Stunden.", "Habe ich doch. Ich saß sogar darauf, zur Sicherheit."]
  - ["Du hast immer noch mein Buch.", "Ich brauche es täglich. Ohne wackelt der Tisch."]
  - ["Du hast meine beste Idee \"mutig\" genannt.", "Irgendwas musste ich sagen. Du standest daneben."]
  - ["Ich habe dich bei Mau-Mau gewinnen lassen, und du hast einen Pokal bestellt.", "Nur einen kleinen. Die Parade kostete extra."]
  - ["Du wolltest mir beim Möbelschleppen helfen und hast ein Kissen getragen.", "Und, ist es kaputtgegangen? Eben."]
  - ["Du bist bei meiner Rede eingeschlafen.", "Aber auch zweimal aufgewacht, und du warst noch dran."]
  - ["Du hast gesagt \"Mach nur, was soll schon passieren?\" Es ist passiert.", "Und jetzt wissen wir es. Das nennt man Forschung."]
  - ["Ich habe dich um deine ehrliche Meinung gebeten, und du hast sie gesagt.", "Ich habe mich entschuldigt. Es kommt nicht wieder vor."]
changes-of-subject:
  - "Lassen wir das."
  - "Wie auch immer."
  - "Ich bin darüber hinweg. Also."
  - "Wir sprechen uns noch."
  - "Zur Sache."
  - "Ich bin ja nicht nachtragend."
stunts:
  - "Zeig deine Unschuldsmiene. Halte sie zehn Sekunden, während {other} dich zum Lachen bringen will."
  - "Schleich einmal um deinen Stuhl, so schlecht, dass {other} dir kein Verbrechen mehr zutraut."
  - "Schwöre deine Unschuld, die Hand auf etwas, das {other} vom Tisch aussucht."
  - "Sag \"Ich war es nicht\" erst traurig, dann wütend, dann so, wie {other} es verlangt."
  - "Spiel in Zeitlupe, wie du die Nachricht aufgenommen hast. {other} spielt die Nachricht."
  - "Zeichne den Täter in zehn Sekunden, mit geschlossenen Augen. {other} sagt, wem er ähnelt."
  - "Zeig, wie ruhig deine Hand ist, während {other} dir beunruhigende Komplimente macht."
  - "Nenne in zehn Sekunden fünf deiner Vorzüge. {other} darf einen anfechten."
  - "Beantworte drei Fragen ohne Ja und Nein. {other} stellt sie, so schnell es geht."
  - "Dichte zwei Zeilen über deine Unschuld. {other} bestimmt das letzte Wort."
  - "Posiere für deinen Steckbrief, von vorn und von der Seite. {other} setzt die Belohnung fest."
  - "Starre so lange wie möglich, ohne zu blinzeln. {other} zählt und darf dabei mogeln."
bequests:
  - "Wenn man mich abführt, bekommt {other} meinen Nachtisch. Zur Pflege, nicht zum Essen."
  - "Wenn es schiefgeht, erzählt {other} meine Geschichte. Bitte geschönt."
  - "Werde ich verhaftet, backt {other} mir einen Kuchen mit Feile. Ohne Rosinen."
  - "Was auch geschieht, {other} war immer für mich da und wird gleich um einen Gefallen gebeten."
  - "Muss ich ins Gefängnis, erbt {other} meine Kieselsammlung. Alle beide."
  - "Fürs Protokoll: {other} und ich sind quitt. Mehr sage ich nicht."
  - "Wenn das verfilmt wird, spielt {other} auf keinen Fall mich."
  - "Sperrt man mich ein, gießt {other} meinen Kaktus. Einmal. Im Juni."
  - "Falls ich einen Anwalt brauche, hat {other} sich angeboten. Sucht mir einen anderen."
  - "Falls ich fliehen muss, weiß {other}, wohin meine Post soll. Das war geheim. Mist."
  - "Werde ich verurteilt, fällt {other} in Ohnmacht. Wir haben es geprobt."
  - "Und gibt es eine Belohnung, kriegt {other} die Hälfte. Die kleinere."
secrets: []
