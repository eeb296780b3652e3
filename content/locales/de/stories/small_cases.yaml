cases:
  - title: Der Anstandskeks
    opening: Ein Keks lag noch auf dem Teller, und alle ließen ihn aus Höflichkeit liegen. Bei irgendwem war es mit der Höflichkeit vorbei.
    ending: "{who} hat neue Kekse gebacken. Jetzt liegt noch einer auf dem Teller."
    picture: 🍪
    joke: used-up
  - title: Tee mit Salz
    opening: Frau Pimpel wollte ihren Tee süßen und erwischte zwei Löffel Salz. Sie trank aus, um keine Umstände zu machen. Wer hat die Zuckerdose gefüllt?
    ending: "{who} hat frischen Tee gekocht und musste vorkosten."
    picture: ☕
    joke: odd-meal
  - title: Lauter linke Socken
    opening: Sieben Paar Socken hingen auf der Leine. Sieben Socken hängen noch da, und keine passt zur anderen.
    ending: "{who} hat alles zurückgegeben und den ganzen Abend Socken sortiert."
    picture: 🧦
    joke: laundry
  - title: Der Schnurrbart
    opening: "Der Dame auf dem alten Gemälde ist über Nacht ein Zwirbelbart gewachsen. Das Schlimmste ist: Er steht ihr."
    ending: "{who} wollte den Bart wegwischen. Mit sechs zu eins Stimmen bleibt er dran."
    picture: 🥸
    joke: improved-art
  - title: Mittagessen um zehn
    opening: Alle Uhren sind zwei Stunden vorgestellt worden. Wir haben schon zu Mittag gegessen, und keiner weiß, was jetzt kommt.
    ending: "{who} hat die Uhren zurückgestellt. Also gab es noch einmal Mittagessen."
    picture: 🕙
  - title: Neunhundertneunundneunzig
    opening: Nach drei Wochen ist das große Puzzle fertig, bis auf ein Stückchen Himmel. Jemand hat das letzte Teil eingesteckt.
    ending: "{who} rückte das Teil heraus und musste zusehen, wie jemand anders es einsetzte."
    picture: 🧩
  - title: Das vorlaute Kissen
    opening: Herr Tüpfel setzte sich, um etwas Ernstes zu sagen. Sein Kissen war schneller.
    ending: "{who} hat sich entschuldigt. Herr Tüpfel möchte das Kissen gern ausleihen."
    picture: 💨
    joke: interruption
  - title: Einmal abgebissen
    opening: In der Schale liegen zwanzig Äpfel. Jeder ist einmal angebissen und ordentlich mit der Stelle nach hinten gedreht.
    ending: "{who} hat Apfelkuchen gebacken, und wir haben die Beweise aufgegessen."
    picture: 🍎
    joke: used-up
  - title: Der Papagei lernt dazu
    opening: Bis gestern sagte der Papagei "Guten Morgen". Jetzt sagt er "Unterhose", am liebsten, wenn Besuch kommt.
    ending: "{who} gab dem Papagei Nachhilfe. Jetzt sagt der Vogel: \"Verzeihung, Unterhose.\""
    picture: 🦜
  - title: Die Schaumflut
    opening: Eine ganze Flasche Schaumbad, und zwar auf einmal! Der Schaum ist schon um die Ecke und rückt weiter vor.
    ending: "{who} hat drei Stunden gewischt. So sauber war es noch nie."
    picture: 🛁
    joke: spreading-mess
  - title: Zu früh verraten
    opening: Frau Fenchel fängt einen neuen Krimi an. Auf Seite eins hat jemand "Der Butler war's" an den Rand geschrieben.
    ending: "{who} hat die Notiz wegradiert. Der Butler war es nicht einmal."
    picture: 📖
    joke: spoilt-reading
  - title: Die Eier gucken
    opening: Seit heute früh haben alle Eier Wackelaugen. Jetzt bringt es niemand übers Herz, Frühstück zu machen.
    ending: "{who} hat für alle Brote geschmiert. Die Eier haben inzwischen Namen."
    picture: 🥚
    joke: food-with-a-face
  - title: Tuba um Mitternacht
    opening: Um Mitternacht hat jemand drei Töne auf der Tuba gespielt. Alle lagen bis zum Morgen wach und warteten auf den vierten.
    ending: "{who} spielte den vierten Ton, und alle schliefen sofort ein."
    picture: 🎺
    joke: maddening-noise
  - title: Schnürsenkelsalat
    opening: Alle Schuhe standen ordentlich in einer Reihe. Als Herr Pechstein seine hochhob, kamen die anderen mit. Wer hat die Schnürsenkel verknotet?
    ending: "{who} hat vierzig Knoten gelöst und trägt seitdem Pantoffeln."
    picture: 🥾
  - title: Rosenkohl inkognito
    opening: "\"Feinste Pralinen\" stand auf der Schachtel, und das Goldpapier sah auch so aus. In jedem steckte ein Rosenkohl."
    ending: "{who} holte die echten Pralinen und bekam Rosenkohl zum Abendessen."
    picture: 🍫
    joke: odd-meal
  - title: Alles rosa
    opening: Wer hat die rote Socke in die weiße Wäsche geschmuggelt? Jetzt sehen wir alle aus wie Erdbeerquark.
    ending: "{who} hat die zweite rote Socke herausgerückt. Rosa kommt gerade in Mode."
    picture: 👚
    joke: laundry
  - title: Der Wanderzwerg
    opening: Jeden Morgen steht der Porzellanzwerg ein Stück näher am Kuchen. Zwerge aus Porzellan laufen nicht. Wer hilft ihm?
    ending: "{who} trug den Zwerg zurück. Heute früh hingen Krümel im Zwergenbart."
    picture: 🍄
  - title: Die Spur des Ungeheuers
    opening: Riesige Watschelspuren führen bis zum Kühlschrank. Professor Pingel tippt auf ein Seeungeheuer. In jedem Abdruck steht "Größe 43".
    ending: "{who} hat die Schwimmflossen weggeräumt. Der Professor lauert noch immer mit dem Kescher."
    picture: 👣
    joke: fake-monster
  - title: Immer dem Pfeil nach
    opening: Wo geht es hier hinaus? Alle Wegweiser sind umgedreht, und ein Besucher kommt gerade zum fünften Mal vorbei. Er lächelt noch.
    ending: "{who} hat die Pfeile zurückgedreht. Der Besucher möchte jetzt bleiben."
    picture: 🧭
  - title: Der endlose Schal
    opening: Seit Montag strickt Frau Lerche am einen Ende eines Schals. Jemand ribbelt das andere auf, genauso schnell.
    ending: "{who} hat die ganze Wolle aufgewickelt. Der Schal ist jetzt vier Meter lang."
    picture: 🧣
  - title: Der hohle Kuchen
    opening: Von außen war der Kuchen tadellos. Beim Anschneiden seufzte er und sank zusammen. Jemand hatte die Mitte gegessen.
    ending: "{who} füllte das Loch mit Erdbeeren. So steht es jetzt im Rezept."
    picture: 🍰
    joke: used-up
  - title: Frau Holle war es nicht
    opening: Erst ein Plumps, dann ein Kichern, und jetzt schneit es Federn. Ein Kopfkissen ist auffallend flach.
    ending: "{who} hat alle Federn aufgesammelt, geniest und von vorn angefangen."
    picture: 🪶
    joke: spreading-mess
  - title: Schiebung beim Schneckenrennen
    opening: Schnecke Blitz lag einen Daumen breit vorn, als jemand ein Salatblatt neben die Bahn legte. Sie macht jetzt Mittag.
    ending: "{who} hat sich bei Blitz entschuldigt und ein neues Rennen angesetzt. Das Ergebnis wird für Donnerstag erwartet."
    picture: 🐌
    joke: slow-animal
  - title: Quietsch!
    opening: Immer wenn jemand etwas Wichtiges sagt, quietscht eine Gummiente. Die Ente haben wir, ihren Komplizen nicht.
    ending: "{who} hat versprochen aufzuhören. Die Ente hat nichts versprochen."
    picture: 🦆
    joke: interruption
  - title: Buchstabensuppe
    opening: Jemand hat alle Buchstaben aus der Suppe gefischt, bis auf die Os. Das Mittagessen sieht sehr erstaunt aus.
    ending: "{who} gab die Buchstaben zurück, zuerst die für ENTSCHULDIGUNG."
    picture: 🍲
    joke: food-with-a-face
  - title: Der Streichholzturm
    opening: Neun Tage hat Herr Ticktack an seinem Streichholzturm gebaut. Dann hat jemand geniest, ein einziges Mal.
    ending: "{who} half, den Turm wieder aufzubauen, mit einer Wäscheklammer auf der Nase."
    picture: 🤧
  - title: Dosen ohne Namen
    opening: Heute gab es Pfirsiche mit Senf und zum Nachtisch Erbsen. Das kommt davon, wenn jemand von allen Dosen die Etiketten abzieht.
    ending: "{who} musste jede Dose schütteln und raten. Morgen gibt es vermutlich Suppe."
    picture: 🥫
    joke: odd-meal
  - title: Das tollpatschige Gespenst
    opening: Heute Nacht wurde ein Gespenst gesehen. Es stöhnte schauerlich, lief gegen einen Stuhl und sagte "Aua".
    ending: "{who} hat das Laken gewaschen und beide Gucklöcher zugenäht."
    picture: 👻
    joke: fake-monster
  - title: Das kurze Bett
    opening: Herr Trödel stieg ins Bett, und seine Füße kamen nur bis zur Hälfte. Jemand hatte das Laken umgeschlagen. Er schlief eingerollt wie ein Igel.
    ending: "{who} musste eine Woche lang alle Betten machen, unter Aufsicht."
    picture: 🛏️
    joke: bedtime-trap
  - title: Sechs Buchstaben, gelb
    opening: Professor Pingel hebt sich das Kreuzworträtsel für den Abend auf. Heute ist es schon ausgefüllt, und überall steht BANANE.
    ending: "{who} besorgte dem Professor ein neues Rätsel. Das erste Wort war tatsächlich BANANE."
    picture: 🍌
    joke: spoilt-reading
  - title: Sechs Wecker
    opening: Um drei Uhr nachts klingelte ein Wecker. Kaum war er gefunden, fing der nächste an. Es waren sechs.
    ending: "{who} brachte allen Frühstück ans Bett und erwähnte dabei den siebten Wecker."
    picture: ⏰
    joke: maddening-noise
  - title: Der Preiskürbis
    opening: Um zwölf sollte der Riesenkürbis vor die Jury. Um elf lag er zugedeckt da, mit Mützchen und aufgemaltem Lächeln.
    ending: "{who} hat der Jury alles erklärt. Der Kürbis gewann den Preis für das schönste Baby."
    picture: 🏅
    joke: food-with-a-face
  - title: Glitzer
    opening: Auf der Glitzerdose stand groß "Niemals öffnen". Jetzt funkeln sogar die Butterbrote.
    ending: "{who} hat den ganzen Glitzer aufgefegt. Das dachten wir letzte Woche auch."
    picture: ✨
    joke: spreading-mess
  - title: Kunst steht kopf
    opening: Das berühmte Gemälde hängt seit Dienstag verkehrt herum. Drei Fachleute finden es so viel besser.
    ending: "{who} hat das Bild wieder umgedreht. Die Fachleute sind enttäuscht."
    picture: 🖼️
    joke: improved-art
  - title: Zwölf Kirschen
    opening: Zwölf Törtchen, zwölf Sahnetupfen, zwölf kleine Dellen. Wo sind die zwölf Kirschen?
    ending: "{who} wollte alles abstreiten, doch die Kirschkerne waren Beweis genug."
    picture: 🍒
    joke: used-up
  - title: Die Papierflotte
    opening: Aus Herrn Tüpfels Rede sind elf Papierschiffchen geworden. Zuletzt nahmen sie Kurs aufs Meer.
    ending: "{who} hat nur die letzte Seite gerettet. Eine bessere Rede hat Herr Tüpfel nie gehalten."
    picture: ⛵
    joke: interruption
  - title: Die festgeklebte Münze
    opening: Auf dem Boden glänzt eine Münze, und jemand hat sie festgeklebt. Neun Leute haben schon so getan, als müssten sie sich den Schuh zubinden.
    ending: "{who} hat die Münze endlich abgekratzt und dabei so getan, als wäre der Schuh offen."
    picture: 🪙
  - title: Eine Nasenlänge zu kurz
    opening: Der Schneemann hatte eine prächtige Möhrennase. Dann hat es geknuspert, und die Nase war weg.
    ending: "{who} ersetzte die Möhre durch einen Rettich. Der Schneemann wirkt jetzt sehr nachdenklich."
    picture: ⛄
    joke: used-up
  - title: Blauer Brei
    opening: Heute früh war der Haferbrei leuchtend blau. Er schmeckt wie immer, aber niemand mag hinsehen.
    ending: "{who} aß zur Beruhigung drei Teller Brei. Für Freitag ist Grün angekündigt."
    picture: 🥣
    joke: odd-meal
  - title: Klopf, klopf
    opening: Fünfmal hat es heute geklopft, und fünfmal war niemand da. Frau Späher mag schon gar nicht mehr fragen, wer da ist.
    ending: "{who} klopfte ein sechstes Mal und blieb stehen, mit Blumen."
    picture: 🚪
  - title: Gezinkte Würfel
    opening: Frau Tuschel hat elf Sechsen hintereinander gewürfelt und wundert sich sehr. Jemand hat Punkte auf die Würfel gemalt.
    ending: "{who} hat die Punkte abgewaschen. Frau Tuschel würfelte eine Sechs."
    picture: 🎲
  - title: Die Deckenburg
    opening: "Alle Decken sind weg, dafür steht da eine große, weiche Burg. Auf dem Schild steht: \"Hat niemand gebaut.\""
    ending: "{who} lässt jetzt alle in die Burg. Die Parole lautet \"bitte\"."
    picture: 🏰
  - title: Der letzte Tropfen
    opening: Genau ein Tropfen Milch ist noch da. Jemand hat die Packung so zurückgestellt, nur um keine neue holen zu müssen.
    ending: "{who} holte neue Milch und bekam den Tropfen als Andenken."
    picture: 🥛
    joke: used-up
  - title: Der Ohrwurm
    opening: Beim Frühstück hat jemand ein Lied gesummt, mit Absicht. Jetzt summen es alle, und keiner wird es wieder los.
    ending: "{who} hat den Ohrwurm mit einem anderen Lied vertrieben. Das neue ist noch schlimmer."
    picture: 🎵
    joke: maddening-noise
  - title: Der falsche Goldfisch
    opening: Goldfisch Admiral ist weg, und an seiner Stelle schwimmt eine Orangenschale. Wir haben sie zwei Tage gefüttert.
    ending: "{who} hatte Admiral in ein größeres Becken gesetzt. Der Fisch will nicht zurück."
    picture: 🐠
  - title: Pudding im Pantoffel
    opening: Herr Klarsicht schlüpfte in seine Pantoffeln und blieb ganz still stehen. Jemand hatte sie mit Wackelpudding gefüllt.
    ending: "{who} hat die Pantoffeln gewaschen. Herr Klarsicht vermisst das Wabbeln ein wenig."
    picture: 🍮
    joke: bedtime-trap
  - title: Heimlich aufgeräumt
    opening: Professor Pingel wusste in seinem Durcheinander genau, wo alles lag. Dann hat jemand aufgeräumt, und nun findet er nichts mehr.
    ending: "{who} hat die Unordnung wiederhergestellt, Zettel für Zettel."
    picture: 🗂️
    joke: spoilt-reading
  - title: Plopp
    opening: Im Paket war ein ganzer Meter Luftpolsterfolie, der gerecht geteilt werden sollte. Jede einzelne Blase ist zerdrückt.
    ending: "{who} fand in einer Ecke noch eine Blase und schenkte sie Frau Pimpel."
    picture: 📦
    joke: used-up
  - title: Montag fällt aus
    opening: Laut Aushang fällt der Montag aus. Das sieht sehr amtlich aus, ist aber mit Wachsmalstift geschrieben.
    ending: "{who} nahm den Zettel ab. Der Montag fand statt, sehr zum Bedauern aller."
    picture: 📅
  - title: Der große Ausbruch
    opening: Am Sonntag hat jemand das Gehege der Schildkröte offen gelassen. Sie ist losgerast und hat schon fast einen Meter Vorsprung.
    ending: "{who} musste die Schildkröte zurückholen und hatte unterwegs noch Zeit für ein Picknick."
    picture: 🐢
    joke: slow-animal
