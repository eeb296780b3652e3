# Zeilen, die zu einem Schauplatz gehören. Die englische Datei erklärt die Regeln.
home:
  manners:
    - how: "Spiel heute einen Netzstar mit elf Followern. Sprich in eine Kamera, die es nicht gibt."
      costume: "Sonnenbrille im Haar, und die Schokoladenseite zum Tisch."
      hello: "Hallo, ihr Lieben, hier ist {who}! So viele von euch haben nach meinem Alibi gefragt."
      protest: "Wow. Okay. Das wollte ich für ein sehr emotionales Video aufheben."
      retort: "Kannst du mich noch mal beschuldigen? Ich hatte Gegenlicht."
      plea: "Ich filme mein Frühstück. Ich filme meine Socken. Wäre ich es gewesen, hättet ihr es in drei Teilen, mit Musik."
    - how: "Spiel heute den Sicherheitsdienst der Familie. Warne vor Gefahren und schieb Gläser von der Kante."
      costume: "Fahrradhelm, Warnweste und ein Klemmbrett."
      hello: "Ich bin {who}. Vorab: Die Notausgänge sind hier und hier, und diese Soße ist ein Unfall mit Ansage."
      protest: "Ich warne euch, diese Antwort hat keinen TÜV. Bitte zurücktreten."
      retort: "Nicht mit dem Finger zeigen! Das kann ins Auge gehen."
      plea: "Ich hätte das nie getan. Es gab kein Geländer, und niemand hatte das Formular ausgefüllt."
    - how: "Spiel heute einen Staranwalt, ausgebildet vom Fernsehen. Fass dich ans Revers und ruf \"Einspruch!\""
      costume: "Ein schwarzes Handtuch als Robe und ein Aktenordner."
      hello: "Ich bin {who} und vertrete mich selbst. Eine ehrlichere Mandantschaft hatte ich nie."
      protest: "Einspruch! Nein? Darf ich mich dann den Kartoffeln nähern?"
      retort: "Wir sehen uns vor Gericht. Oder beim Frühstück, je nachdem."
      plea: "Hohes Gericht, seht in dieses Gesicht. Und bedenkt, wer eure Urlaubsfotos hat."
    - how: "Spiel heute den Liebling der Familie. Lächle süß, sitz gerade und petze."
      costume: "Ein sauberer Scheitel und ein Fleißsternchen, selbst verliehen."
      hello: "Ich bin {who}, das gute Beispiel. Ich habe mir die Hände gewaschen. Wer das nicht getan hat, steht auf meiner Liste."
      protest: "Das wollte ich gerade zugeben, weil ich so ehrlich bin."
      retort: "Das sag ich. Ich weiß noch nicht, wem, aber das sag ich."
      plea: "Ich habe noch nie etwas angestellt. Einmal habe ich es versucht, und es war hilfreich."
    - how: "Spiel heute die Person, an der hier alles hängen bleibt. Seufze, und räum ab, während die anderen noch essen."
      costume: "Schürze, Gummihandschuhe und ein Geschirrtuch über der Schulter."
      hello: "Ich bin {who}. Nein, bleibt sitzen. Verdächtig sein soll ich jetzt also auch noch. Klar, ich mache ja sonst nichts."
      protest: "Ach, es merkt also doch jemand, was ich hier tue."
      retort: "Gut, dann eben Gefängnis. Da kocht jemand anders, und man darf sich hinlegen."
      plea: "Ich kann es nicht gewesen sein. Der Tatort wäre blitzblank, und es liefe eine Maschine Buntes."
    - how: "Spiel heute einen Tierfilmer. Flüstere, und beschreibe die anderen als seltene Arten."
      costume: "Ein Sonnenhut und ein Fernglas aus zwei Papprollen."
      hello: "Ich bin {who}. In der Dämmerung sammelt sich die Familie an der Futterstelle. Eines der Tiere hat etwas angestellt. Faszinierend."
      protest: "Das Rudel hat mich gewittert. Jetzt keine hastigen Bewegungen."
      retort: "Seht, wie es sich aufplustert. Es hat mehr Angst als ich."
      plea: "Ich beobachte nur und greife nie ein. Das ist im Tierfilm Gesetz, und darum spüle ich auch nicht."
    - how: "Spiel heute einen Fernsehkoch. Schnuppere an jedem Bissen und benote auch, was man nicht essen kann."
      costume: "Eine hohe Papiermütze und die Serviette im Kragen."
      hello: "Ich bin {who}. Wir haben hier ein ehrliches Familienverbrechen, innen noch rosa, an einem Schaum von Lügen."
      protest: "Du willst mich weichkochen? Gut. Aber bitte einmal wenden."
      retort: "Dieser Vorwurf ist nicht durch. Der geht zurück."
      plea: "Wäre ich es gewesen, läge ein Sträußchen Petersilie obendrauf. Lag da Petersilie? Danke."
    - how: "Spiel heute einen Achtsamkeitscoach. Atme tief, und danke allen fürs Teilen."
      costume: "Weite Kleidung, nackte Füße und ein Kräutertee."
      hello: "Ich bin {who}. Wir atmen ein. Und wir sagen nicht \"Verbrechen\". Wir sagen \"ungeplante Chance\"."
      protest: "Danke, dass du mein Geheimnis teilst. Ich hatte es nicht vor."
      retort: "Ich höre deine Wut, ich setze sie in ein kleines Boot, und da fährt sie."
      plea: "Ich habe tief in mich hineingeschaut, und es war sehr schön. Da war gar niemand Schuldiges."
    - how: "Spiel heute einen Teenager, der mitkommen musste. Häng im Stuhl, roll die Augen und finde alle peinlich."
      costume: "Kapuze auf, Kopfhörer ohne Anschluss."
      hello: "Ich bin {who} oder so. Ich hab nicht drum gebeten, verdächtig zu sein. Es hieß, es gibt Pommes."
      protest: "Boah, wie peinlich. Genau deshalb komm ich nie runter."
      retort: "Voll unfair. Alle anderen dürfen zu Hause Verbrechen begehen."
      plea: "Denkt mal nach. Dafür hätte ich aufstehen müssen. Kann ich jetzt gehen?"
    - how: "Spiel heute jemanden, der alles reparieren kann. Klopf an die Möbel und zieh Luft durch die Zähne."
      costume: "Hinter jedem Ohr ein Bleistift, dazu ein Zollstock."
      hello: "Ich bin {who}. Oha. Wer hat euch denn das Verbrechen gemacht? Pfusch. Das muss alles raus."
      protest: "Tja. Ich hatte gehofft, dass da keiner hinterguckt."
      retort: "Gestehen kann ich, aber nicht vor Donnerstag. Mir fehlt ein Teil."
      plea: "Das Ganze war in einer Viertelstunde erledigt. Wann war ich je in einer Viertelstunde fertig?"
    - how: "Spiel heute jemanden, der aus dem Mittagsschlaf kommt. Gähne, und sei immer ein Thema zu spät."
      costume: "Ein Bademantel, und ein Kissen für Notfälle."
      hello: "Ich bin {who}, und ich habe nicht geschlafen. Ich habe die Augen ausgeruht. Ist was passiert? Ist Weihnachten?"
      protest: "Hm? Ja. Zwei Stück Zucker. Ach so, ein Vorwurf."
      retort: "Gern, danke. Aber nur ein kleines Stück."
      plea: "Ein gutes Gewissen ist ein sanftes Ruhekissen. Mehr sage ich nicht. Weckt mich zum Urteil."
    - how: "Spiel heute einen Sportreporter. Kommentiere atemlos, was die anderen essen."
      costume: "Ein Sakko, und eine Haarbürste als Mikrofon."
      hello: "Guten Abend, hier ist {who}, live vom ausverkauften Esstisch, bei idealem Wetter für Schuldzuweisungen."
      protest: "Ui, der kam aus dem Nichts! Die Abwehr schwimmt!"
      retort: "Weit drüber! Der liegt beim Nachbarn, da muss jetzt einer klingeln."
      plea: "Ein Essen hat drei Halbzeiten. Meine Bilanz: kein Schuss, kein Foul, zwei Kartoffeln. Zurück ins Funkhaus."
  quarrels:
    - ["Du hast die Milch mit einem Tropfen drin zurückgestellt. Einem Tropfen.", "Ich habe den anderen etwas übrig gelassen. Das nennt man Erziehung."]
    - ["Du hast die letzte Folge ohne mich geguckt und dann überrascht getan.", "Die Rolle meines Lebens, und ich spielte sie für dich."]
    - ["Du hast gesagt, die Form muss einweichen. Das war im April.", "Und sie macht sich gut. So etwas darf man nicht hetzen."]
    - ["Du kanntest eine Abkürzung. Wir haben dreimal dieselbe Kuh gesehen.", "Es waren drei Kühe. Sie waren verwandt."]
    - ["Du hast mein Ladekabel. Da steht mein Name drauf.", "So heißt es eben. Das ist bei Kabeln ein häufiger Name."]
    - ["Beim letzten Spieleabend warst du die Bank und hast mit einer Million gewonnen.", "Die Bank hatte ein sehr gutes Jahr."]
    - ["Du stapelst auf dem Müll, damit du ihn nicht rausbringen musst.", "Dieser Turm ist mein Lebenswerk. Es kommen schon Busse."]
    - ["Du hast gesagt \"Ich will keine Pommes\" und dann meine gegessen.", "Ich wollte keine Pommes. Ich wollte deine Pommes."]
    - ["Du legst leere Papierchen in die Pralinenschachtel zurück.", "Ich wollte dir die Hoffnung lassen."]
    - ["Du hast gesagt \"Bin in zwei Minuten da\". Ich hörte die Wanne einlaufen.", "War ich auch. In der Wanne."]
    - ["Du hast auf meinem Geschenk unterschrieben und gesagt, es sei von uns beiden.", "Den Stift habe ich ausgesucht."]
    - ["Du hast das letzte Puzzleteil versteckt, um es selbst einzusetzen.", "Neunhundertneunundneunzig Teile, und an wen erinnert man sich?"]
    - ["Vom ganzen Urlaub gibt es ein Foto von mir, und da niese ich.", "Ich habe vierzig gemacht. Das ist das gute."]
    - ["Du räumst die Spülmaschine um, wenn ich fertig bin. Ich höre das.", "Du hast eine Schüssel mit der Öffnung nach oben gestellt. Ich träume noch davon."]
    - ["Du fandest mein Rezept \"interessant\", und dann ging der Gummibaum ein.", "Dem Gummibaum ging es schon länger nicht gut."]
    - ["Am Sonntag hast du \"Komme gleich!\" gerufen. Ich warte noch.", "Ich komme ja. Von dieser Woche war nie die Rede."]
  stunts:
    - "Mach jemanden am Tisch nach. Errät {other}, wen, ist deine Ehrlichkeit bewiesen."
    - "Zeig, wie du lautlos eine Kekspackung öffnest. {other} lauscht mit geschlossenen Augen."
    - "Pack ein unsichtbares, scheußliches Geschenk aus. {other} sagt, was es ist, und du musst es lieben."
    - "Nenne deine beste Ausrede, um nicht abzuwaschen. {other} sagt dreimal \"Und?\", und du legst nach."
    - "Zeig, wie du nachts zum Kühlschrank schleichst. {other} ist die knarrende Diele."
    - "Entschuldige dich formvollendet für etwas, das du nie getan hast. {other} sagt, wofür."
    - "Stell dich zehn Sekunden schlafend, während {other} aufzählt, was zu erledigen ist."
    - "Verkaufe das nächstbeste Ding in fünfzehn Sekunden. {other} ist schwierige Kundschaft."
    - "Nimm mit deiner feinsten Telefonstimme einen Anruf der Polizei an. {other} ist die Polizei."
    - "Spiel eine Hausarbeit so schlecht vor, dass dich nie wieder jemand bittet. {other} muss raten."
    - "Nimm unter Tränen den Preis für Unschuld entgegen. {other} überreicht ihn und lässt nicht los."
    - "Posiere fürs Familienfoto wie jemand, der nichts zu verbergen hat. {other} rückt dich zurecht."
  bequests:
    - "Wenn man mich abführt, bekommt {other} meine Sofaecke. Die Kuhle bleibt, wie sie ist."
    - "Muss ich ins Gefängnis, erbt {other} meinen Spüldienst. Alle meine Spüldienste."
    - "Im schlimmsten Fall bekommt {other} die Schublade mit den Kabeln. Eins davon ist wichtig."
    - "Werde ich verhaftet, stellt {other} die Tonnen raus. Gelb ist dienstags. Oder das war Blau."
    - "Komme ich nicht wieder, erbt {other} meine einzelnen Socken. Gebt die Suche nie auf."
    - "Sperrt man mich ein, bekommt {other} meine Tüte mit den Tüten. Sie ist in der anderen Tüte."
    - "Was auch geschieht, {other} nimmt nicht meine Tasse. Ich merke das."
    - "Werde ich verurteilt, sagt {other} den Nachbarn, ich studiere."
    - "Falls das ein Abschied ist, darf {other} meine Reste essen. Die blauen waren nicht immer blau."
    - "Muss ich sitzen, erbt {other} meine geheimen Süßigkeiten. Ich weiß, dass ihr wisst, wo."
    - "Solange ich weg bin, bewacht {other} die Heizung. Dreht einer dran, breche ich aus."
    - "Kriege ich zehn Jahre, nimmt {other} meine Sendungen auf. Nicht verraten, wer gewinnt."
  pastimes:
    - "Ich drückte mich vor der Hausarbeit. Das will gelernt sein."
    - "Ich habe über ein Passwort gegrübelt."
    - "Ich hielt mein Handy hoch und hoffte auf Empfang."
    - "Ich fragte mich, wo all die Socken bleiben."
    - "Ich hing in einer Warteschleife. Platz neun."
    - "Ich gönnte mir fünf Minuten Ruhe, dreimal."
    - "Ich wollte gerade mit dem Sport anfangen."
    - "Ich habe den Lottogewinn verplant, für alle Fälle."
  grumbles:
    - "Übrigens hat {other} wieder das warme Wasser verbraucht."
    - "Und {other} lässt Krümel in der Butter. Ich sag ja nur."
    - "Und nehmt euch in Acht, {other} hat Urlaubsfotos dabei."
    - "Und ich sehe, dass {other} meine Socken trägt."
    - "Wo wir alle da sind: {other} macht nie einen Schrank zu."
    - "Fürs Protokoll: {other} hat mehr auf dem Teller als ich."
    - "Vorsicht übrigens, {other} hat Regale gekauft und sucht Helfer."
    - "Außerdem antwortet {other} auf lange Nachrichten mit \"ok\"."
  together:
    - ["{other} war die ganze Zeit bei mir. Wir haben einen Hocker aufgebaut. Meine Ansagen waren klar, und ich weiß nicht, warum es ein Schlitten ist.", "{other} war die ganze Zeit bei mir. Wir haben einen Hocker aufgebaut. Ich tat, was man mir sagte, und habe elf Schrauben in der Tasche."]
    - ["{other} war die ganze Zeit bei mir. Ich habe erklärt, wie man ein Foto schickt. Es ist ein Knopf. Ich blieb ruhig und habe meinen Ärmel gegessen.", "{other} war die ganze Zeit bei mir. Ich habe Handy-Nachhilfe gegeben. Wir haben mein Ohr an alle meine Kontakte geschickt."]
    - ["{other} war die ganze Zeit bei mir. Wir haben ruhig und sachlich besprochen, wer mit dem Müll dran ist. Ich bin nicht dran.", "{other} war die ganze Zeit bei mir. Wir haben uns wegen des Mülls gefetzt. Ich hatte eine Tabelle dabei. Ich bin auch nicht dran."]
  motive-questions:
    - "Ich bin nicht böse, nur enttäuscht. Warum hättest du es tun sollen?"
    - "Sieh mich an. Nein, mich. Hattest du einen Grund?"
    - "Das Gesicht kenne ich. Das ist dein Motivgesicht. Raus damit."
    - "Hier steht keiner auf, bevor wir dein Motiv kennen."
    - "Ich zähle bis drei, und dann will ich ein Motiv. Eins. Zwei."
    - "Du hilfst schon den ganzen Tag, und das macht uns Sorgen. Was hättest du davon gehabt?"
    - "Möchtest du vielleicht der ganzen Familie etwas mitteilen?"
    - "Sag uns dein Motiv, es gibt auch keinen Ärger. Also, doch. Sag schon."
  denials:
    - "Aber getan habe ich es nicht. Mich muss man immer dreimal bitten."
    - "Und warum immer ich? Ich war es nur die letzten vier Male."
    - "Das kommt nicht in den Weihnachtsbrief."
    - "Aber es stand auf meiner Liste, und was da steht, mache ich nie."
    - "Ich dachte, das ist hier eine Familie und kein Gericht."
    - "Und ich weiß so einiges über euch, also schön vorsichtig."
    - "So, wer will noch Gemüse? Irgendwer? Bitte?"
    - "Kein Wort zu den Nachbarn."
  secret-questions:
    - "Hast du der Familie etwas zu sagen?"
    - "Und das unter diesem Dach! Nun?"
    - "Ich habe nicht geschnüffelt, ich habe Staub gewischt. Erklär das."
    - "Wir schimpfen nicht. Wir wollen es wissen und dann schimpfen."
    - "Ich habe es keinem erzählt, nur der Familiengruppe. Nun?"
    - "Lass dir Zeit. Dein Essen wird kalt."
    - "Was sollen die Nachbarn denken? Ich habe sie gefragt, aber du zuerst."
    - "Und sag jetzt nicht \"nichts\"."
  secrets:
    - sign: "{who} hat etwas ganz unten im Altpapier vergraben."
      truth: "Die Schachtel von meinem berühmten hausgemachten Strudel. Er kommt seit Jahren aus demselben Haus."
    - sign: "{who} flüsterte ins Telefon: \"Sie ahnen nichts. Komm hintenrum.\""
      truth: "Es war eine Pizza. Ich hatte gesehen, was es zum Abendbrot gibt."
    - sign: "{who} hat Zoohandlungen abgeklappert, mit einem Foto."
      truth: "Ich hatte den Goldfisch der Nachbarn in Pflege. Er ist jetzt etwas größer und ein Mädchen."
    - sign: "{who} führt ein Heft mit all unseren Namen, und Zahlen dahinter."
      truth: "Ich benote eure Geschenke. Bei einigen ist die Versetzung gefährdet."
    - sign: "{who} hat Fingerabdrücke von einem Drehknopf gewischt."
      truth: "Ich drehe die Heizung hoch. Danach suche ich mit euch den Schuldigen."
    - sign: "{who} geht in Laufsachen los und kommt völlig trocken wieder."
      truth: "Ich laufe bis zur Parkbank. Da ist eine Ente, die mit mir rechnet."
    - sign: "{who} hat eine verschlossene Dose, die klimpert."
      truth: "Das sind alle Teelöffel. Ich nahm einen, dann wurde es peinlich, und jetzt kann ich nicht aufhören."
    - sign: "{who} wurde blass, als jemand die große Topfpflanze verrückte."
      truth: "Sie ist aus Plastik. Die echte ging mir vor zwei Jahren ein, und seitdem sehe ich euch beim Gießen zu."
    - sign: "{who} hat im Netz gesucht: \"Wie guckt man überrascht?\""
      truth: "Ich habe alle meine Geburtstagsgeschenke gefunden. Eins trage ich schon."
    - sign: "{who} hat einen Stecker gezogen und dabei grässlich gelächelt."
      truth: "Wenn ich Gesellschaft will, schalte ich das WLAN ab. Dann kommt ihr alle raus, wie Schnecken nach dem Regen."
    - sign: "{who} hat etwas Weiches hinter einen Heizkörper gestopft."
      truth: "Der Pullover, den ich angeblich liebe. Die Ärmel sind verschieden lang, und es sind drei."
    - sign: "{who} hat sehr vorsichtig eine gefaltete Serviette eingesteckt."
      truth: "Rosenkohl. Ich habe noch nie einen geschluckt. Ich wildere sie aus."
  held-back:
    - "Nun, {other} ruft immer \"Wer hat das Licht angelassen?\", und es ist immer dieselbe Person. Rate mal."
    - "Wenn du schon fragst: {other} leckt den Deckel ab und macht ihn wieder drauf."
    - "Ich weiß nur, dass {other} spülen wollte. Freiwillig. Denk dir deinen Teil."
    - "Unter uns, {other} hat noch eine zweite Packung Kekse. Die guten."
    - "Von mir hast du es nicht, aber {other} hat die Familiengruppe stumm geschaltet."
    - "Zufällig weiß ich, wie {other} aufräumt: alles in einen Schrank, und dann anlehnen."
    - "Wenn es sein muss: {other} bewegt beim Geburtstagslied nur die Lippen."
    - "Also gut. {other} glaubt an die Fünf-Sekunden-Regel und zählt sehr langsam."
  aims:
    - "Lass dich ermahnen, gerade zu sitzen oder die Ellbogen vom Tisch zu nehmen."
    - "Sorge dafür, dass {other} eine deiner Pflichten übernimmt."
    - "Zettle eine Debatte darüber an, wie man eine Spülmaschine einräumt."
    - "Sag zweimal \"Genau wie damals im Urlaub\", und erkläre nichts."
    - "Bring jemanden dazu, \"Weil ich es sage\" zu sagen."
    - "Schmuggle unbemerkt etwas von deinem Teller auf den daneben."
    - "Finde heraus, was {other} sich zum Geburtstag wünscht, ohne zu fragen."
    - "Bring zwei Leute in Streit darüber, in welchem Jahr etwas war."
    - "Erzähl einen furchtbaren Witz und ernte zwei Seufzer."
    - "Sorge dafür, dass {other} dir recht gibt. Egal, worin."
    - "Sprich drei Leute mit falschem Namen an und verbessere dich jedes Mal."
    - "Lass jemanden eine Familiengeschichte erzählen, die alle kennen."
    - "Frag \"Zieht es hier?\", bis dir jemand etwas zum Anziehen anbietet."
    - "Sorge dafür, dass {other} dich umarmt oder abklatscht."
    - "Danke dreimal für das Essen, jedes Mal ergriffener."
    - "Bring jemanden dazu, dich seinen Liebling zu nennen."
    - "Schlag eine neue Hausregel vor und lass abstimmen."
    - "Immer wenn {other} zum Glas greift, tust du es auch, bis es auffällt."
    - "Lass jemanden nachsehen, ob du etwas zwischen den Zähnen hast."
    - "Schieb etwas auf ein Haustier, echt oder erfunden, und ernte ein Nicken."
    - "Beginne drei Sätze mit \"Wenn ich hier erst das Sagen habe\"."
    - "Sorge dafür, dass {other} dir das letzte Stück verspricht."
    - "Lass alle für ein Geheimnis zusammenrücken, und vergiss es dann."
    - "Falte deine Serviette zu irgendetwas und lass sie bewundern."
  theories:
    - "Ich tippe auf die Katze. Ich weiß, was ihr sagen wollt, aber ist euch aufgefallen, dass sie nie zum Verhör erscheint?"
    - "Habt ihr auch richtig geguckt? Mit den Augen? Und hat schon jemand den Täter aus- und wieder eingeschaltet?"
    - "Ich habe nichts bemerkt. Ich habe auch die neuen Vorhänge nicht bemerkt, und angeblich habe ich sie ausgesucht."
  timings:
    - "Es war {time}, {when}. Das weiß ich, weil meine Uhr gerade mehr Bewegung verlangte und ich beleidigt war."
    - "Es war genau {time}, {when}. Ich hatte eben aufs Handy gesehen, zum ersten Mal seit fast elf Sekunden."
    - "Es war {time}, {when}. Ich habe es für den Familienrat notiert. Punkt neunzehn, gleich nach den Handtüchern."
  sounds:
    - {heard: "ein Beatboxen", habit: "{who} beatboxt. Lange dachten wir, es sei die Waschmaschine."}
    - {heard: "eine Blockflöte", habit: "{who} spielt immer noch Blockflöte. Dabei haben wir die Flöte schon viermal versteckt."}
    - {heard: "ein Gackern", habit: "{who} gackert bei Stress wie ein Huhn. Bis zum Ei."}
    - {heard: "das Neuner-Einmaleins", habit: "{who} sagt zur Beruhigung das Neuner-Einmaleins auf, mit stets neuen Ergebnissen."}
    - {heard: "platzende Luftpolsterfolie", habit: "{who} zerdrückt Luftpolsterfolie und bestellt nur wegen der Verpackung."}
    - {heard: "ein Rennwagengeräusch", habit: "{who} macht in Kurven Rennwagengeräusche und schaltet vor der Treppe runter."}
    - {heard: "den Seewetterbericht", habit: "{who} sagt den Seewetterbericht auf. Wir haben nicht mal ein Schlauchboot."}
    - {heard: "ein Wolfsgeheul", habit: "{who} heult nach jeder kleinen Erledigung wie ein Wolf."}
    - {heard: "eine Ukulele", habit: "{who} lernt Ukulele. Der zweite Akkord wird im Frühjahr erwartet."}
    - {heard: "ein Schurkenlachen", habit: "{who} übt ein Schurkenlachen, falls mal eine Stelle frei wird."}
    - {heard: "ein Schlaflied", habit: "{who} singt den Zimmerpflanzen Schlaflieder. Zwei sind nie wieder aufgewacht."}
    - {heard: "eine Entenstimme", habit: "{who} spricht mit Entenstimme, einmal sogar mit der Sparkasse."}
  mark-questions:
    - "Du kriegst doch alles mit. Was treibt {who} so?"
    - "Los, petz schon. Was hat {who} gemacht?"
    - "Wir waren immer zu höflich zum Fragen. Was macht {who} da eigentlich?"
    - "Den Blick kenne ich. Was hat {who} diesmal angestellt?"
    - "Wenn wir einen Spion hätten, wobei würde {who} erwischt?"
    - "Sag es nett, aber nicht zu nett: Womit fällt {who} auf?"
  last-questions:
    - "Dir entgeht in dieser Familie doch nichts. Was weißt du?"
    - "Schluck runter, und dann sag, was dir aufgefallen ist."
    - "Denk zurück. Weiter als bis zu den Kartoffeln. Was weißt du noch?"
    - "Du trittst mich dauernd unterm Tisch. Was ist?"
    - "Noch etwas? Aber erst runterschlucken."
    - "Sag, was du weißt, dann gibt es Nachschlag."
  owns-keys:
    - "Wo ich schon dabei bin: Ich hatte Schlüssel Nummer {thing}, immer im Hausschuh."
    - "Und ich hatte Schlüssel Nummer {thing}. Verliehen habe ich ihn nie. Ich kenne diese Familie."
    - "Außerdem war Schlüssel Nummer {thing} die ganze Zeit bei mir, mit Bommel."
    - "Und ja, Schlüssel Nummer {thing} hatte nur ich. Ausnahmsweise nicht verlegt."
  owns-objects:
    - "Wo ich schon dabei bin: Nur ich war mit {thing} unterwegs. Wer zuerst kommt."
    - "Und ich lief die ganze Zeit mit {thing} herum. Ich verleihe nichts. Ich kenne diese Familie."
    - "Außerdem war nur ich mit {thing} unterwegs. Was man hier ablegt, wird weggeräumt."
    - "Und ja, mit {thing} war ich unterwegs, und sonst keiner. So sehe ich beschäftigt aus."
  sound-only:
    - "Das macht sonst niemand, nicht einmal {double}. Man hat seinen Stolz."
    - "Das kann niemand anders sein. Selbst {double} ist da sprachlos."
    - "Das kann sonst keiner, auch {double} nicht. Es überspringt eine Generation."
    - "Das macht nur eine Person, und {double} hat es nie versucht."
  hearings:
    - "Gerade {when}, hörte ich {thing}. Das kam von jemandem {room}. Und da heißt es, ich höre nie zu."
    - "Ich hörte deutlich {thing}, {when}. Wer immer das war, war {room}. Andere Familien haben ein Radio."
    - "Genau {when}, hörte ich {thing}. Das kam von jemandem {room}. Ich dachte ans Ausziehen."
    - "{when}, hörte ich {thing}, von jemandem {room}. Hoffentlich waren die Nachbarn weg."
  openings:
    - "Handys weg, Ellbogen runter, und keiner tritt. Alle reden nacheinander, das hatten wir noch nie. Schlagt Runde eins auf."
    - "Sehr schön. Keiner hat vom Teller aufgesehen. In dieser Familie gibt es keine Geheimnisse, es dauert also nur eine Stunde. Schlagt Runde zwei auf."
    - "Nachtisch gibt es erst, wenn das geklärt ist. Und wer noch eine alte Rechnung offen hat: jetzt oder nie. Schlagt Runde drei auf."
  greeting: "Wie schön, euch alle an einem Tisch zu haben, und wie traurig, dass es dazu ein Verbrechen braucht. Ich schimpfe nicht. Ich finde nur heraus, wer es war."
manor:
  quarrels:
    - ["Du hast 1926 beim Bridge mein Ass gestochen. Wir waren Partner.", "Ich denke oft daran. Es heitert mich immer auf."]
    - ["Im August hast du meinen Hut erlegt.", "Er stieg sehr aufreizend aus dem Heidekraut."]
    - ["Du hast mir die Köchin abgeworben.", "Ich ließ nur das Tor offen. Gerannt ist sie selbst."]
    - ["Du hast mich in Baden-Baden geschnitten.", "Das tut mir leid. Es war für Ascot geplant."]
    - ["Du hast dem Bischof erzählt, meine Möbel seien gekauft.", "Er fragte nach dem Schlimmsten, das ich weiß."]
    - ["Du kamst für ein Wochenende zu uns und gingst zur Fastenzeit.", "Und ich habe nie ein Wort über die Betten verloren."]
    - ["Du hast beim Krocket deine Kugel verschoben. Ich sah deinen Fuß.", "Mein Fuß handelt selbstständig. Wir reden kaum miteinander."]
    - ["In deinen Memoiren heiße ich \"eine Person\".", "Mein Verleger fand schon das recht gewagt."]
    - ["Du hast mein Automobil in den See gefahren.", "Du sagtest, es brauche Wasser."]
    - ["Bei der Hochzeit deiner Tochter saß ich hinter einem Farn.", "Der Farn hat sich auch beschwert."]
    - ["Du hast einen Kranz geschickt, dabei war ich nur in Pommern.", "Es hieß, du seist von uns gegangen. Da fragt man nicht, wohin."]
    - ["Du nanntest meinen Gesang \"unvergesslich\".", "Und ich habe es versucht. Ich war sogar auf Reisen."]
  stunts:
    - "Sink anmutig in Ohnmacht. {other} weckt dich, und du fragst auf Französisch, wo du bist."
    - "Entdecke eine Leiche, ohne das Personal zu stören. {other} ist die Leiche."
    - "Diktiere ein Telegramm von zehn Wörtern, das dich entlastet. {other} sagt \"Stopp\", wo es wehtut."
    - "Halte eine Grabrede von drei Sätzen. {other} bestimmt ein Wort, das vorkommen muss."
    - "Halte fünfzehn Sekunden lang eine Séance. {other} klopft einmal für Ja, zweimal für Nein."
    - "Sag eine tödliche Beleidigung, die wie ein Kompliment klingt. {other} muss sich bedanken."
    - "Tanze im Sitzen Charleston, mit reinem Gewissen. {other} ist die Kapelle."
    - "Ruf dreimal \"Was erlaubst du dir!\", jedes Mal vornehmer. {other} liefert den Anlass."
  bequests:
    - "Wenn ich hänge, bekommt {other} mein zweitbestes Fischbesteck. Die Kränkung ist beabsichtigt."
    - "Werde ich verhaftet, sagt {other} allen, ich sei zur Kur."
    - "Kommt es zum Prozess, trägt {other} bitte nicht diesen Hut."
    - "Muss ich aufs Schafott, erbt {other} meine Schulden. Ich habe sie aus dem Nichts aufgebaut."
    - "Im schlimmsten Fall verbrennt {other} meine Tagebücher. Nach dem Erscheinen."
    - "Muss ich ins Zuchthaus, fragt {other} bitte nach einer Zelle mit Aussicht."
    - "Meinen ausgestopften Hecht erbt, wer ihm am ähnlichsten sieht. {other} weiß, warum ich lächle."
    - "Führt man mich ab, bekommt {other} meine Tante. Sie muss zweimal täglich raus."
  pastimes:
    - "Ich langweilte mich. Man muss in Übung bleiben."
    - "Ich entwarf im Geiste einen Leserbrief."
    - "Ich saß Modell, falls ein Maler käme."
    - "Ich überlegte, wen ich nicht mehr grüße."
    - "Ich zählte meine Tanten. Eine fehlt."
    - "Ich wartete, dass man mir etwas bringt."
    - "Ich missbilligte Verschiedenes, der Reihe nach."
    - "Ich dachte an Peru. Jemand muss es ja tun."
  grumbles:
    - "Zu allem Unglück droht {other} auch noch mit Scharaden."
    - "Im Übrigen schneidet {other} Kartoffeln mit dem Messer."
    - "Nebenbei: {other} hat das Zimmer bekommen, das dicht ist."
    - "Und seit Montag spricht {other} nur noch über Drainage."
    - "Ich stelle fest, dass {other} wieder zuerst am Lachs war."
    - "Und {other} gibt Ratschläge statt Trinkgeld. Man hört so etwas."
    - "Ich schweige davon, dass {other} meine Postkarten liest."
    - "Apropos, {other} trägt Braun nach sechs."
  together:
    - ["{other} war die ganze Zeit bei mir. Ich las aus meinem Versdrama. Nie sah ich ein Publikum so ergriffen, oder so reglos.", "{other} war die ganze Zeit bei mir und las mir ohne Pause ein Versdrama vor. Im ersten Akt sterben neun Leute. Ich habe jeden beneidet."]
    - ["{other} war die ganze Zeit bei mir. Wir sprachen nicht miteinander. Das tun wir seit 1921, und am liebsten gemeinsam.", "{other} war die ganze Zeit bei mir. Wir schwiegen eisig, wie jedes Jahr. Ich fand es diesmal besonders gelungen."]
  denials:
    - "Aber man ermordet seinen Gastgeber nicht. Nicht vor Sonntag."
    - "Brächte ich jeden um, der es verdient, mit wem sollte ich speisen?"
    - "Man hat mich erzogen, Groll zu hegen, nicht, ihn zu benutzen."
    - "Ich vertraue darauf, dass das unter uns und der Presse bleibt."
    - "Aber Mord hat so viel von Arbeit."
    - "Ich plante weit Grausameres: einen kühlen Brief."
    - "Ihr werdet das bitte vergessen, dem Rang nach."
    - "Natürlich träumt man von Rache. Ich träume aber auch von einer Jacht."
  reactions-murder:
    - "Als ich es hörte, läutete ich, damit jemand schreit. Man bekommt kein Personal mehr."
    - "{victim} wollte mir morgen die Orchideen zeigen. Es hat also auch sein Gutes."
    - "Ich habe nichts Schwarzes dabei als den Pyjama. Man könnte so etwas ankündigen."
    - "{victim} hatte keinen einzigen Feind. Nur Freunde, wie uns."
    - "Das ist dieses Jahr mein drittes Wochenende, das so endet. Es muss an der Landluft liegen."
    - "{victim} sah so friedlich aus, dass ich erst fragen musste, wer das ist."
  held-back:
    - "Nun, {other} erkundigt sich nach Schiffen nach Argentinien."
    - "Mir fiel auf, dass {other} den Trauerflor schon im Koffer hatte."
    - "Wenn du darauf bestehst: {other} hat für die Vorhänge Maß genommen."
    - "Es heißt, {other} musste Monte Carlo verlassen. Auf vielfachen Wunsch."
    - "Zufällig weiß ich, dass {other} die Ahnen ersteigert hat."
    - "Nur, dass {other} das Porzellan umdreht, um die Marke zu sehen."
    - "Unter uns, {other} hat die Geschichte schon an zwei Zeitungen verkauft."
    - "Denk dir, {other} tunkt. Warum dann nicht auch Mord?"
  aims:
    - "Bring einen Toast auf das Opfer aus, der immer unfreundlicher wird."
    - "Behandle jemanden als Butler, bis er dir etwas bringt."
    - "Deute zweimal an, dass {other} dir seit Kairo viel schuldet. Lass es bestätigen."
    - "Lass dich mit einem Titel anreden, den du eben erfunden hast."
    - "Fordere jemanden zum Duell, und einigt euch auf eine alberne Waffe."
    - "Finde taktvoll heraus, was {other} sich vom Testament erhofft."
    - "Sag an drei unpassenden Stellen \"Nicht vor dem Personal\"."
    - "Lass jemanden behaupten, deinen Freund Bodo zu kennen, den es nicht gibt."
    - "Sorge dafür, dass {other} dich zu Weihnachten einlädt."
    - "Erpresse jemanden mit den Worten \"Ich weiß von dem Schwan\". Kassiere."
    - "Hör draußen etwas, und lass den ganzen Tisch lauschen."
    - "Trauere lauter als alle, und frag dann nach dem Käse."
  theories:
    - "Es ist immer der Butler. Sollte er unschuldig sein, hat er meiner Ansicht nach das ganze Haus enttäuscht."
    - "Ich verdächtige einen Durchreisenden. Dafür sind sie da, und es erspart viel Verlegenheit beim Frühstück."
    - "Ich habe nichts beobachtet. Man hat mich gelehrt, dass es ordinär ist, in fremden Häusern etwas zu bemerken."
  sounds:
    - {heard: "ein Jagdhorn", habit: "{who} bläst im Haus das Jagdhorn. Die Füchse finden es erholsam."}
    - {heard: "einen Dudelsack", habit: "{who} spielt Dudelsack. Schottland hat protestiert."}
    - {heard: "einen Monolog aus dem Faust", habit: "{who} deklamiert allein den Faust und wartet den Beifall ab."}
    - {heard: "eine falsche Nachtigall", habit: "{who} ahmt die Nachtigall nach. Die Nachtigallen sind verzogen."}
    - {heard: "ein Banjo", habit: "{who} hat ein Banjo. In der Familie spricht man nicht darüber."}
    - {heard: "schwedische Vokabeln", habit: "{who} lernt laut Schwedisch und kann schon einen Hering bestellen."}
    - {heard: "eine singende Säge", habit: "{who} spielt singende Säge. Als Säge war sie musikalischer."}
    - {heard: "einen Tarzanschrei", habit: "{who} stößt Tarzanschreie aus, auf Rat eines Spezialisten."}
  manners:
    - how: "Spiel heute ein Stummfilmidol. Reiß die Augen auf und halte jede Pose etwas zu lange."
      costume: "Etwas, das glitzert, und sehr viel Kajal."
      hello: "Ich bin {who}. Ja, wirklich. Ich hatte dieses Wochenende einen leichten Schnupfen, und nun stiehlt man mir die Schau."
      protest: "Muss das sein? Dann wende ich der Schande wenigstens die bessere Seite zu."
      retort: "Wie aufregend! Kommen Fotografen?"
      plea: "Jemanden umbringen, und keiner sieht zu? Kinder. Schade um die Szene."
    - how: "Spiel heute eine scheue Seele, die nie Ärger hatte. Umklammere die Tasse und erschrick vor deinem Namen."
      costume: "Ein Wollschal und eine Wärmflasche zum Festhalten."
      hello: "Ich bin {who}, wenn es recht ist. Ich bin nur hier, weil ich nicht Nein sagen mochte. So kam ich auch nach Peru."
      protest: "Ach, Himmel. Darf ich kurz aufstehen? Für etwa ein Jahr?"
      retort: "Wenn es hilft, kann ich sagen, ich war es. Hilft es?"
      plea: "Ich bin einmal auf eine Schnecke getreten. Der Familie schicke ich bis heute zu Weihnachten einen Salat."
    - how: "Spiel heute eine Leuchte der Wissenschaft. Blick über die Brille und nenne alles beim lateinischen Namen."
      costume: "Ein Talar, oder ein schwarzer Mantel, der so tut."
      hello: "Ich bin {who}. Ich habe drei Punkte, von denen der zweite neun Teile hat. Anschließend schreiben wir eine Klausur."
      protest: "Richtiges Ergebnis, kläglicher Rechenweg. Vier plus."
      retort: "Eine interessante These. Wer hat sie betreut?"
      plea: "Hätte ich einen Mord begangen, hätte er elf Jahre gedauert, und das Register fehlte noch immer."
    - how: "Spiel heute die goldene Jugend. Finde alles einfach knorke."
      costume: "Ballkleidung, eine Luftschlange und das Konfetti von gestern."
      hello: "Huhu! Ich bin {who}. Ein echter Mord, wie famos! Bei den letzten Leuten gab es nur Pingpong."
      protest: "Oh, Volltreffer! Ich bin ganz platt."
      retort: "Ich? Zum Totlachen! Oh. Pardon."
      plea: "Ich hätte das nie planen können. Ich habe mich einmal in einem Morgenrock verlaufen."
    - how: "Spiel heute einen alten Haudegen. Räuspere dich, und stell mit dem Besteck Schlachten nach."
      costume: "Orden, eine Schärpe und etwas, um auf Karten zu zeigen."
      hello: "Mal herhören. Bin {who}. Gleiche Sache anno achtundneunzig erlebt. War ein Tiger. Jemand hier Tiger? Schade."
      protest: "Ein Hinterhalt, Donnerwetter! Gut. Komme mit erhobenen Händen raus."
      retort: "In meinem Regiment gäbe das zwei Wochen Kartoffelschälen."
      plea: "In vierzig Dienstjahren habe ich nie getroffen, worauf ich zielte. Fragt im Ministerium."
    - how: "Spiel heute die Zeitung des Landkreises. Beginne mit \"Ich will ja nichts sagen\", und sag es dann."
      costume: "Ein Opernglas und ein Büchlein für später."
      hello: "Ich bin {who}, und ich will ja nichts sagen. Vor dem Schlüsselloch kniete ich rein zufällig."
      protest: "Also! Wo kommen wir hin, wenn man jetzt an meiner Tür lauscht?"
      retort: "Weiter. Doch, doch. Ich will es nachher richtig erzählen."
      plea: "Jemanden zum Schweigen bringen, der so viel über euch wusste? Ich hatte ihn doch gerade erst so weit."
    - how: "Spiel heute den ältesten Adel im Land. Sieh die anderen an, als kämen sie wegen des Abflusses."
      costume: "Perlen, Handschuhe und ein Blick."
      hello: "Ich bin {who}. Behaltet Platz. Ich war in vielen Häusern, aber in keinem ging der Gastgeber zuerst."
      protest: "Man stellt mir eine Frage? Ist das jetzt üblich?"
      retort: "Man hat uns nicht vorgestellt, und ich sehe nun, warum."
      plea: "Wenn ich jemanden erledigen will, lade ich ihn nicht mehr ein. Das ist viel gründlicher."
    - how: "Spiel heute ein Medium. Hör Stimmen, und bitte sie, sich hinten anzustellen."
      costume: "Schleier, Ketten und eine umgedrehte Schüssel als Kristallkugel."
      hello: "Ich bin {who}. Mit dem Opfer habe ich schon gesprochen. Es sah gerade woandershin, und drüben zieht es."
      protest: "Ja, ja, die Geister sagten, dass du davon anfängst. Alte Petzen."
      retort: "Hinter dir steht deine Großtante und schämt sich."
      plea: "Wozu sollte ich jemanden umbringen? Die hören ja nicht auf, mit mir zu reden. Im Gegenteil."
    - how: "Spiel heute eine Unke. Erwarte das Schlimmste, und freu dich still, wenn es kommt."
      costume: "Schwarz von Kopf bis Fuß, und die passende Miene."
      hello: "Ich bin {who}. Ich habe gleich gesagt, dieses Wochenende endet böse. Das sage ich jedes Mal, und es ist schön, recht zu haben."
      protest: "Bitte sehr. Ich wusste, dass man mich hineinzieht, und das in diesen Schuhen."
      retort: "Nur zu, hängt mich. Es wird ohnehin regnen."
      plea: "Die Mühe hätte ich mir gespart. Wir kommen alle dran, und Vordrängeln mag ich nicht."
    - how: "Spiel heute ein berühmtes Detektivgenie. Leg die Fingerspitzen aneinander und kombiniere falsch."
      costume: "Eine karierte Mütze und eine Seifenblasenpfeife."
      hello: "Ich bin {who}. Wo ich zu Gast bin, wird jemand ermordet. Mir ist ein Rätsel, warum man mich so selten einlädt."
      protest: "Vortrefflich! Die Spur habe ich gelegt, um zu sehen, ob ihr aufpasst."
      retort: "Ich hatte mich längst selbst im Verdacht. Die Beweise waren dünn."
      plea: "Schließt man das Unmögliche aus, bleibt einer von euch. Und ich bin unmöglich. Das sagen alle."
    - how: "Spiel heute eine zarte Seele, die dichtet. Welke dahin, und leide unter jedem Geräusch."
      costume: "Eine weiche Schleife und eine Lilie zum Riechen."
      hello: "Ich bin {who}. Der Tod kam zu uns wie eine große Motte. Sechs Strophen habe ich schon, ihr bekommt sie nach dem Käse."
      protest: "Du stehst auf meiner Seele. Nein, nicht bewegen, du stehst noch drauf."
      retort: "Endlich verkannt! Wie lange habe ich gewartet."
      plea: "Es lebte, speiste und verblich ein Mensch. Der Täter war nicht ich."
    - how: "Spiel heute eine Sportskanone. Hau auf den Tisch und nenne alle \"altes Haus\"."
      costume: "Ein gestreifter Blazer und ein Schläger, den du nie weglegst."
      hello: "Ich bin {who}. Pech, das mit dem Opfer. Na, es war ein gutes Spiel, und der Tennisplatz wird frei."
      protest: "Schöner Schlag! Genau vors Schienbein."
      retort: "Na hör mal! Das ist unsportlich."
      plea: "Auf jemanden losgehen, in der Halle und ohne Schiedsrichter? Ich könnte mich im Klub nie wieder zeigen."
  openings:
    - "Das Personal hat sich zurückgezogen, hinter die Tür. Ihr werdet nun alle Rechenschaft ablegen. Schlagt Runde eins auf."
    - "Ich hoffe, nichts schmeckte nach Mandeln. Jedes gute Haus hat eine Leiche im Keller, und ihr habt alle eure eigene mitgebracht. Schlagt Runde zwei auf."
    - "Die Kerzen sinken, das Niveau auch. Es ist Zeit für alte Rechnungen und letzte Worte. Schlagt Runde drei auf."
  greeting: "Guten Abend. Wie reizend, dass ihr euch umgezogen habt. Es gab eine kleine Unannehmlichkeit, und ich muss euch bitten, weder abzureisen noch die Löffel zu zählen."
ship:
  quarrels:
    - ["Du hast mich auf einer Insel ausgesetzt. Zum Spaß. Ein Jahr lang.", "Und du hast kein einziges Mal gelacht."]
    - ["Du hast meinem Papagei \"Schon wieder falsch\" beigebracht.", "Ich habe es nur einmal gesagt. Die Anlässe findet er selbst."]
    - ["Du hast ein Brot in meine Schatzkarte gewickelt.", "Und unter dem Kreuz lag die Gurke. Eine sehr genaue Karte."]
    - ["Du hast \"Land!\" gerufen, und ich bin ausgestiegen. Es war ein Wal.", "Er war landförmig und hatte denselben Weg."]
  stunts:
    - "Brüll dein wildestes \"Arrr\", dann dein unschuldigstes. {other} muss sie unterscheiden."
    - "Übersteh auf deinem Stuhl einen Sturm. {other} sagt die Wellen an."
    - "Schick zwei Finger über die Planke, samt letzten Worten. {other} ist der Hai."
    - "Stoß einen grässlichen Piratenfluch aus, nur aus Gemüse. {other} muss entsetzt sein."
  bequests:
    - "Muss ich über Bord, erbt {other} meinen Schatz. Er liegt unter einer Palme, nicht zu verfehlen."
    - "Legt man mich in Eisen, füttert {other} meinen Papagei und glaubt ihm kein Wort."
    - "Lande ich bei den Fischen, bekommt {other} meine Hängematte. Sie besteht vor allem aus Löchern."
    - "Setzt man mich aus, soll {other} mir schreiben. Jede Flasche findet mich."
  pastimes:
    - "Ich habe meinen Seemannsgang geübt."
    - "Ich habe Backbord und Steuerbord gepaukt."
    - "Ich suchte mir einen schrecklicheren Namen."
  grumbles:
    - "Übrigens singt {other} bei jedem Shanty den falschen Text."
    - "Und {other} nennt den Bug \"das spitze Ende\"."
    - "Und {other} hat wieder meine Ration Maden gegessen."
    - "Außerdem sagt {other} beim Entern \"Darf ich mal?\"."
  aims:
    - "Zettle wegen einer Kleinigkeit eine Meuterei an, und wirb jemanden an."
    - "Sorge dafür, dass {other} dir mit \"Aye, aye\" antwortet."
    - "Vergrab etwas unter deiner Serviette und verkauf die Karte."
    - "Bring den ganzen Tisch zum Schunkeln wie bei Seegang."
  sounds:
    - {heard: "einen Shanty", habit: "{who} singt bei Kummer Shantys, alle vierzig Strophen."}
    - {heard: "ein Schifferklavier", habit: "{who} spielt Schifferklavier. Es ging zweimal über Bord, aber es schwimmt."}
    - {heard: "ein Walrossbrüllen", habit: "{who} brüllt wie ein Walross und hat schon zwei Anträge von Walrossen."}
    - {heard: "ein Muschelhorn", habit: "{who} bläst ins Muschelhorn und glaubt, das Meer antwortet."}
space:
  quarrels:
    - ["Du hast die Köpfe gezählt und bist ohne mich vom Mond abgeflogen.", "Jemand an Bord hatte zwei. Das kann passieren."]
    - ["Du hast den Knopf \"Niemals drücken\" gedrückt.", "Da stand nicht \"bitte\"."]
    - ["Du hast mich achtzig Jahre zu früh aufgetaut, um zu fragen, wo das Salz ist.", "Und du wusstest es nicht mal."]
    - ["Du hast den Außerirdischen gesagt, ich sei das Bordtier.", "Und wer hat alle Kekse bekommen?"]
  stunts:
    - "Iss einen Bissen in der Schwerelosigkeit. {other} ist die Bodenstation."
    - "Beteure deine Unschuld auf Außerirdisch. {other} übersetzt."
    - "Beweise, dass du kein Roboter bist. {other} stellt die Aufgabe."
    - "Zähl von fünf herunter und heb vom Stuhl ab. {other} meldet bei zwei eine Panne."
  bequests:
    - "Schießt man mich ins All, bekommt {other} meine Koje. Es ist die an der Decke."
    - "Kriege ich tausend Jahre, weckt {other} mich zum Mittagessen."
    - "Werde ich verbannt, erbt {other} meinen Planeten. Er müsste mal gelüftet werden."
    - "Holt man mich ab, kümmert {other} sich um meinen Klon. Ihr merkt keinen Unterschied."
  pastimes:
    - "Ich rechnete meinen Geburtstag auf dem Jupiter aus."
    - "Ich habe den Regen vermisst."
    - "Ich habe überlegt, wo oben ist."
  grumbles:
    - "Übrigens verbraucht {other} mehr Sauerstoff als vereinbart."
    - "Und {other} fragt seit dem Neptun \"Sind wir bald da?\"."
    - "Und {other} lässt nachts immer die Schwerkraft an."
    - "Außerdem hat {other} wieder auf einem Kometen geparkt."
  aims:
    - "Lass dir als Gast auf diesem Planeten die Gabel erklären."
    - "Beende drei Sätze mit \"Over\", und bekomme ein \"Over\" zurück."
    - "Sorge dafür, dass {other} einen Gruß erwidert, den du eben erfunden hast."
    - "Scanne jemanden mit dem Besteck und schau besorgt."
  sounds:
    - {heard: "einen Walgesang", habit: "{who} singt wie ein Wal, falls da draußen welche zuhören."}
    - {heard: "ein Lasergeräusch", habit: "{who} macht beim Zeigen immer \"Piu, piu\"."}
    - {heard: "einen Countdown", habit: "{who} zählt vor allem von zehn herunter, sogar vor dem Hinsetzen."}
    - {heard: "einen Marsschlager", habit: "{who} singt Marsschlager. Man braucht drei Kehlen, aber was soll's."}
magic:
  quarrels:
    - ["Du hast mich in einen Molch verwandelt. An meinem Geburtstag.", "Du wolltest doch mal eine Veränderung."]
    - ["Du hast meinen unsichtbaren Umhang geliehen und findest ihn nicht mehr.", "Ich habe ihn zurückgegeben. Beweis das Gegenteil."]
    - ["Deine Eule hat meine Hausaufgaben gefressen.", "Und seitdem liegt sie mit allem falsch."]
    - ["Du hast mir eine herrliche Woche geweissagt.", "Ich habe nie gesagt, welche."]
  stunts:
    - "Sprich einen gereimten Wahrheitszauber über dich. {other} sagt, was schiefgegangen ist."
    - "Verwandle dich langsam in ein Tier. {other} wählt es aus und überlegt es sich mittendrin anders."
    - "Lass etwas vom Tisch verschwinden. {other} muss staunen, egal, wie du es machst."
    - "Lies die Zukunft aus einem Teller. {other} stellt den Teller und will Gutes hören."
  bequests:
    - "Werde ich versteinert, verscheucht {other} die Tauben."
    - "Werde ich verbannt, bekommt {other} meine Kröte. Vielleicht ist es ein Prinz, also anklopfen."
    - "Ende ich als Frosch, versucht {other} es bitte nicht mit Küssen."
    - "Muss ich ins Verlies, erbt {other} mein Zauberbuch. Seite neun beißt."
  pastimes:
    - "Ich schwebte. Nur fingerbreit, aber das zählt."
    - "Ich wollte meinen linken Fuß zurückverwandeln."
    - "Ich habe meinem Schatten Sitz beigebracht."
  grumbles:
    - "Übrigens schuldet {other} mir noch zwei Augenbrauen."
    - "Und {other} liest meine Gedanken und streicht Fehler an."
    - "Und {other} spült nie einen Kessel aus. Nur fürs Protokoll."
    - "Außerdem füttert {other} heimlich meinen Wasserspeier."
  aims:
    - "Lass jemanden ein Zauberwort nachsprechen, das du erfunden hast."
    - "Weissage ein winziges Unheil, das {other} erleiden wird, und hilf nach."
    - "Zaubere etwas herbei, indem du es anstarrst, bis man es dir reicht."
    - "Tu so, als wärst du unsichtbar, bis jemand mitspielt."
  sounds:
    - {heard: "einen Zauberspruch rückwärts", habit: "{who} sagt Zaubersprüche rückwärts und hat schon ein Ei entkocht."}
    - {heard: "ein Gruselkichern", habit: "{who} nimmt Stunden im Gruselkichern und ist schon in Stufe zwei."}
    - {heard: "eine Harfe", habit: "{who} spielt Harfe. Die Harfe hat gebeten, das zu lassen."}
    - {heard: "die Schlangensprache", habit: "{who} spricht die Schlangensprache, mit einem Akzent, über den sich Nattern kringeln."}
haunt:
  quarrels:
    - ["Auf dem Fest bist du mitten durch mich durchgegangen, ohne Entschuldigung.", "Ich dachte noch, es zieht."]
    - ["Du hast meinen Sarg geliehen und vollgekrümelt.", "Ich frühstücke eben gern im Bett."]
    - ["Du hast meine Spinnweben weggewischt. Dreihundert Jahre Arbeit!", "Ich musste niesen. Bei der Spinne habe ich mich entschuldigt."]
    - ["Du erzählst überall, ich sei nicht gruselig.", "Ich sagte \"nicht sehr\". Ich habe dich verteidigt."]
  stunts:
    - "Stöhne so schaurig du kannst, und dann höflich, für Besuch. {other} ist der Besuch."
    - "Steig langsam aus dem Grab, an einem Montag. {other} ist der Wecker."
    - "Erzähl eine Gruselgeschichte in zehn Wörtern. {other} muss an der richtigen Stelle kreischen."
    - "Werde bei Vollmond zum Monster. {other} ist der Mond und verschwindet ständig hinter Wolken."
  bequests:
    - "Werde ich verurteilt, wird {other} heimgesucht. Montags und jeden zweiten Freitag."
    - "Sperrt man mich ein, bekommt {other} mein Grab. Es ist kaum benutzt."
    - "Werde ich verbannt, füttert {other} das Ding unter meinem Bett."
    - "Zerrt man mich ans Tageslicht, erbt {other} meine Spinnen. Sie haben alle Namen."
  pastimes:
    - "Ich habe gelauert. Ich bin darin geprüft."
    - "Ich habe mich gegruselt, zur Übung."
    - "Ich habe Staub angesetzt. Ein Hobby."
  grumbles:
    - "Übrigens hat {other} meine beste Knarztür geölt."
    - "Und {other} hat ein Kätzchen angelächelt. Es gibt Zeugen."
    - "Und {other} hält mich den ganzen Tag wach. Nur fürs Protokoll."
    - "Außerdem sagt {other} völlig gefühllos \"Buh\"."
  aims:
    - "Erschrecke jemanden, nur mit einem Flüstern."
    - "Sorge dafür, dass {other} es auch plötzlich kalt findet."
    - "Begrüße jemanden, der nicht da ist, und lass für ihn Platz machen."
    - "Bewundere die Hälse von zwei Leuten."
  sounds:
    - {heard: "ein Kettenrasseln", habit: "{who} rasselt mit Ketten, im Walzertakt."}
    - {heard: "ein Wolfsgeheul", habit: "{who} heult den Mond an, oder jede runde Lampe."}
    - {heard: "ein Xylofon", habit: "{who} spielt Xylofon auf geliehenen Rippen."}
    - {heard: "ein irres Lachen", habit: "{who} hat ein irres Lachen und übt es täglich zehn Minuten."}
