# Die englische Datei erklärt jeden Schlüssel.
# Personen stehen immer im Nominativ. Ein Gegenstand steht im Akkusativ, nur in `person` und `next-person` im Dativ;
# ein Raum bringt seine Präposition mit. Ein `fact` ist ein Hauptsatz und folgt deshalb auf einen Doppelpunkt, nie auf „dass“.
namesake: "{card} ({kind})"
person:
  weapon: ["die Person mit {x}", "die Person mit {x}"]
  room: ["die Person {x}", "die Person {x}"]
  motive: ["die Person mit dem Motiv {x}", "die Person mit dem Motiv {x}"]
  own: ["die Person mit dem Stichwort {x}"]
next-person: {weapon: "die Person mit {x}", room: "die Person {x}", motive: "die mit dem Motiv {x}", own: "die mit dem Stichwort {x}"}

is:
  weapon: ["{who} hatte {x}.", "Eines ist sicher: {who:capital} hatte {x}.", "Ein Foto beweist es: {who:capital} hatte {x}."]
  room: ["{who} war {x}.", "{who} war die ganze Zeit {x}.", "Die Fußspuren beweisen es: {who:capital} war {x}."]
  motive: ["{who} hatte das Motiv {x}.", "Ein Tagebuch beweist es: {who:capital} hatte das Motiv {x}."]
  own: ["{who} hatte das Stichwort {x}.", "Zur Frage „{question}“ steht fest: {who:capital} hatte das Stichwort {x}."]
not:
  weapon: ["{who} hatte {x} nicht.", "{who} hat {x} nie angefasst.", "{who} hatte {x} ganz sicher nicht."]
  room: ["{who} war nicht {x}.", "{who} war ganz bestimmt nicht {x}.", "Ich weiß es genau: {who:capital} war nicht {x}."]
  motive: ["{who} hatte nicht das Motiv {x}.", "Ein Tagebuch beweist es: {who:capital} hatte nicht das Motiv {x}."]
  own: ["{who} hatte nicht das Stichwort {x}.", "Zur Frage „{question}“ steht fest: {who:capital} hatte nicht das Stichwort {x}."]
either:
  weapon: ["{who} hatte entweder {x} oder {y}.", "Es gibt nur zwei Möglichkeiten: {who:capital} hatte {x} oder {y}."]
  room: ["{who} war entweder {x} oder {y}.", "{who} kann nur {x} oder {y} gewesen sein."]
  motive: ["{who} hatte entweder das Motiv {x} oder das Motiv {y}.", "{who} hatte eines von zwei Motiven: {x} oder {y}."]
  own: ["{who} hatte als Stichwort entweder {x} oder {y}.", "Zur Frage „{question}“ steht fest: {who:capital} hatte als Stichwort entweder {x} oder {y}."]
neither:
  weapon: ["{who} hatte weder {x} noch {y}.", "{who} hat weder {x} noch {y} angefasst."]
  room: ["{who} war weder {x} noch {y}.", "{who} war nicht {x} und auch nicht {y}."]
  motive: ["{who} hatte weder das Motiv {x} noch das Motiv {y}."]
  own: ["{who} hatte als Stichwort weder {x} noch {y}."]
either-suspect:
  weapon: ["Wer hatte {x}? Entweder {who} oder {other}.", "Entweder {who} oder {other} hatte {x}."]
  room: ["Entweder {who} oder {other} war {x}.", "Wer war {x}? Entweder {who} oder {other}."]
  motive: ["Entweder {who} oder {other} hatte das Motiv {x}."]
  own: ["Entweder {who} oder {other} hatte das Stichwort {x}."]
neither-suspect:
  weapon: ["Weder {who} noch {other} hatte {x}.", "{who} hatte {x} nicht, {other} auch nicht."]
  room: ["Weder {who} noch {other} war {x}.", "{who} war nicht {x}, {other} auch nicht."]
  motive: ["Weder {who} noch {other} hatte das Motiv {x}."]
  own: ["Weder {who} noch {other} hatte das Stichwort {x}."]
different:
  - "Drei Verdächtige waren heute bei mir: erst {who}, dann {other} und zuletzt {third}."
  - "Drei Verdächtige kamen zum Verhör: {who}, danach {other} und schließlich {third}."
  - "Drei Verdächtige gaben Fingerabdrücke ab: zuerst {who}, dann {other} und am Ende {third}."
next:
  - "{who} und {other} waren Tür an Tür."
  - "{who} und {other} waren gleich nebeneinander, Tür an Tür."
  - "{who} und {other} waren nur eine Tür voneinander entfernt."
  - "{who} und {other} waren durch eine einzige Tür getrennt."
  - "{who} und {other} hatten nur eine Tür zwischen sich."
apart:
  - "{who} und {other} waren nicht Tür an Tür."
  - "{who} und {other} waren mindestens zwei Türen voneinander entfernt."
  - "{who} und {other} hatten mehr als eine Tür zwischen sich."
one:
  - "Ein Satz ist wahr, der andere falsch: (a)\u00a0{first:capital}. (b)\u00a0{second:capital}."
  - "Entweder {first}, oder {second}. Nur eines von beiden stimmt."
some:
  - "Mindestens ein Satz ist wahr, vielleicht sind es beide: (a)\u00a0{first:capital}. (b)\u00a0{second:capital}."
  - "Ich habe zwei Spuren, und mindestens eine stimmt: (a)\u00a0{first:capital}. (b)\u00a0{second:capital}."
trait:
  - "{question} Ein Zeuge ist sich sicher: Es war {who}."
  - "{question} Auf jeden Fall {who}."
  - "{question} Laut meinen Notizen war es {who}."
  - "{question} Ich weiß nur eins: Es war {who}."
  - "{question} Infrage kommt nur {who}."
own-trait:
  - "{question} Besonderes Kennzeichen: {trait}."
  - "{question} Zu dieser Person habe ich nur eine Notiz: {trait}."
statement: "{who}: {words}"
as-one: "{name} bleiben immer zusammen und zählen als ein Verdächtiger."
quoted: {outer: '"{words}"', inner: "‚{words}‘"}
noted:
  - "Ich habe es zweimal geprüft. {note}"
  - "{note} Zwei Zeugen bestätigen das."
  - "Ich habe mir alle Fotos angesehen. {note}"
  - "{note} Das habe ich schriftlich."
  - "Meiner Lupe entgeht nichts. {note}"
  - "{note} Interessant!"
  - "Ich habe die halbe Straße befragt. {note}"
  - "{note} Das habe ich rot unterstrichen."
  - "Ich habe mich ein wenig umgehört. {note}"
  - "{note} Darauf gebe ich mein Wort."
  - "Ich habe mir die Spuren noch einmal angesehen. {note}"
  - "{note} Fast hätte ich es übersehen."
  - "Eben hat das Labor angerufen. {note}"
  - "{note} Sieh an, sieh an."
  - "Ich habe in meinen Notizen geblättert. {note}"
  - "{note} Mein Assistent bestätigt es."
  - "Ich habe es geahnt, jetzt habe ich den Beweis. {note}"
  - "{note} Das war gar nicht leicht herauszufinden."
  - "Wir kommen der Sache näher. {note}"
reveal:
  weapon:
    - "Ein letzter Tipp bringt Klarheit: Die gesuchte Person hatte {x}."
    - "Der Bericht ist da: Der Täter hatte {x}."
    - "Endlich erinnert sich ein Zeuge: Der Täter hatte {x}."
    - "Ein Schatten an der Wand verrät es: Die gesuchte Person hatte {x}."
    - "Ein unscharfes Foto genügt: Der Täter hatte {x}."
  room:
    - "Eine Fußspur beweist es: Die gesuchte Person war {x}."
    - "Der Bericht ist da: Es war die Person {x}."
    - "Der Spürhund ist sich sicher: Die gesuchte Person war {x}."
    - "Eine Krümelspur verrät es: Die gesuchte Person war {x}."
    - "Endlich erinnert sich ein Zeuge: Es war die Person {x}."
  motive: ["Ein zerrissener Brief beweist es: Die gesuchte Person hatte das Motiv {x}."]
  own: ["Der Bericht ist da: Es war die Person mit dem Stichwort {x}."]

fact:
  weapon: {ticked: "{who} hatte {x}", crossed: "{who} hatte {x} nicht", neither: "{who} hatte weder {x} noch {y}", mine: "ich hatte {x}", ours: "wir hatten {x}"}
  room: {ticked: "{who} war {x}", crossed: "{who} war nicht {x}", neither: "{who} war weder {x} noch {y}", mine: "ich war {x}", ours: "wir waren {x}"}
  motive: {ticked: "{who} hatte das Motiv {x}", crossed: "{who} hatte nicht das Motiv {x}", neither: "{who} hatte weder das Motiv {x} noch das Motiv {y}", mine: "ich hatte das Motiv {x}", ours: "wir hatten das Motiv {x}"}
  own: {ticked: "{who} hatte das Stichwort {x}", crossed: "{who} hatte nicht das Stichwort {x}", neither: "{who} hatte als Stichwort weder {x} noch {y}", mine: "ich hatte das Stichwort {x}", ours: "wir hatten das Stichwort {x}"}
nor: {card: "{x}, {y}", weapon: "{fact}, {other} auch nicht", room: "{fact}, {other} auch nicht"}
sharing:
  weapon: "{who} und {other} hatten {x} und {y} unter sich aufgeteilt"
  room: "{who} und {other} waren {x} und {y}, so herum oder andersherum"
ask:
  weapon: {suspect: "Wer hatte {x}?", card: "Was hatte {who}?"}
  room: {suspect: "Wer war {x}?", card: "Wo war {who}?"}
  motive: {suspect: "Wer hatte das Motiv {x}?", card: "Welches Motiv hatte {who}?"}
  own: {suspect: "Wer hatte das Stichwort {x}?", card: "Welches Stichwort hatte {who}?"}
step:
  read: "{clue:capital} verrät: {facts:capital}."
  last: "{question} {names:capital}. Das heißt: {facts:capital}."
  link: "{known}. Das heißt: {facts:capital}."
  reread: "Wir wissen: {known:capital}. Aus {clue} folgt nun: {facts:capital}."
  no_overlap: "Was ist noch möglich? {name:capital}: nur {names}. {other_name:capital}: nur {other_names} ({sources}). Das passt nicht zusammen. Das heißt: {facts:capital}."
  shared: "{name} und {other_name} teilen sich zwei Möglichkeiten: {names} ({sources}). Damit sind beide vergeben. Das heißt: {facts:capital}."
  suppose: "Angenommen, {fact}. Dann gilt: {known:capital}. Das widerspricht {clue}. Das heißt: {facts:capital}."
  liar: "Angenommen, {who} lügt. Dann gilt: {known:capital}. Das widerspricht {clue}. Also sagt {who} die Wahrheit, und es gilt: {facts:capital}."
  lied: "Nur eine Aussage ist falsch, und wir wissen: {fact:capital}. Also hat {who} gelogen!"
  culprit: "{fact:capital}. Nach dem letzten Hinweis war es also {who}!"
ruled-out: {weapon: "nicht {x}", other: "nicht {x}"}
cited: "{fact} ({sources})"
source: {clue: "Hinweis\u00a0{number}", statement: "Aussage\u00a0{number}", step: "Schritt\u00a0{number}"}
hint:
  tick:
    - "Schau bei {sources} genau hin. {question}"
    - "{question} Die Antwort steckt in {sources}."
    - "Lies noch einmal bei {sources} nach. {question}"
    - "{question} Versuch es mit {sources}."
  cross:
    - "Mit {sources} kannst du beweisen: {fact:capital}."
    - "Aus {sources} folgt: {fact:capital}. Siehst du, warum?"
    - "In {sources} versteckt sich ein Kreuz: {fact:capital}."
  liar: "Nimm an, dass {who} lügt. Was passt dann nicht zu {sources}?"
  beware: "Vorsicht: Eine Aussage kann gelogen sein."
  trust: "Den übrigen kannst du also trauen."
key:
  first:
    - "Aus {sources} folgt: {fact:capital}."
    - "Fang mit {sources} an: {fact:capital}."
    - "Los geht es mit {sources}: {fact:capital}."
    - "Lies zuerst bei {sources} nach: {fact:capital}."
    - "Aus {sources} erfahren wir: {fact:capital}."
  also:
    - "Außerdem wissen wir aus {sources}: {fact:capital}."
    - "Und aus {sources} ergibt sich: {fact:capital}."
    - "Nach {sources} steht auch fest: {fact:capital}."
  then:
    - "Mit {sources} ist dann klar: {fact:capital}."
    - "Zusammen mit {sources} heißt das: {fact:capital}."
    - "Nun folgt aus {sources}: {fact:capital}."
    - "Weiter geht es mit {sources}: {fact:capital}."
    - "Jetzt zu {sources}: {fact:capital}."
    - "Dank {sources} wissen wir nun: {fact:capital}."
    - "An {sources} siehst du jetzt: {fact:capital}."
  last:
    - "Mit {sources} bleibt nur eine Möglichkeit: {fact:capital}."
    - "Nach {sources} gibt es keine Wahl mehr: {fact:capital}."
    - "Streiche, was nicht zu {sources} passt: {fact:capital}."
  only:
    - "{sources} lässt nur eine Antwort zu: {fact:capital}."
    - "{sources} entscheidet: {fact:capital}."
    - "{sources} erledigt den Rest: {fact:capital}."
    - "{sources} schließt alles andere aus: {fact:capital}."
    - "{sources} räumt den letzten Zweifel aus: {fact:capital}."
  plan:
    - "Vergleiche den Plan mit {sources}: {fact:capital}."
    - "Zähle bei {sources} die Türen: {fact:capital}."
    - "Folge {sources} auf dem Plan: {fact:capital}."
    - "Nimm zu {sources} den Plan dazu: {fact:capital}."
    - "Der Plan zeigt zusammen mit {sources}: {fact:capital}."
    - "So wie die Türen liegen, folgt aus {sources}: {fact:capital}."
  corners:
    - "Auf diesem Plan passen zu {sources} nur Ecken, die sich schräg gegenüberliegen: {fact:capital}."
    - "{sources} verlangt zwei gegenüberliegende Ecken: {fact:capital}."
  left:
    - "Dann bleibt nur eins übrig: {fact:capital}."
    - "Es bleibt nur eine Möglichkeit: {fact:capital}."
    - "Alles andere scheidet aus: {fact:capital}."
    - "Nur ein Kästchen ist noch frei: {fact:capital}."
  so:
    - "Das heißt: {fact:capital}."
    - "Daraus folgt: {fact:capital}."
    - "Damit steht fest: {fact:capital}."
  caught: "Dann ist Aussage {statement} gelogen. Also war es {who}."
  liar: "Angenommen, {who} lügt. Dann gilt: {known:capital}. Das passt nicht zu {sources}. Also steht fest: {fact:capital}."
  one-lie: "Denk daran: Nur die Aussage des Täters ist falsch."
  clash: "Die Aussagen {statements} können nicht beide stimmen."
  clash-by: "Die Aussagen {statements} können nicht beide stimmen, das folgt aus {sources}."
  stranded:
    room: "Die Aussagen {statements} können nicht beide stimmen, denn nach {sources} könnte {who} nirgends gewesen sein."
    weapon: "Die Aussagen {statements} können nicht beide stimmen, denn nach {sources} hätte {who} gar keinen Gegenstand."
  two-left: "Es kommen also nur {who} und {other} infrage, die anderen sagen die Wahrheit."
  clues: {one: "Hinweis\u00a0{clues}", other: "den Hinweisen {clues}"}
  statements: {one: "Aussage\u00a0{clues}", other: "den Aussagen {clues}"}
  both: ["{clues} und {statements}", "{clues} sowie {statements}"]
  verdict:
    - "Das passt zum letzten Hinweis, also war es {who}."
    - "Nach dem letzten Hinweis war es also {who}."
    - "Der letzte Hinweis verrät: Es war {who}."
    - "Nimm den letzten Hinweis dazu, und der Fall ist gelöst: Es war {who}."
    - "Zum letzten Hinweis gibt es nur eine Antwort: {who}."
  lie: "Das passt zur gesuchten Person, also war es {who}. Aussage {statement} ist gelogen."
row: "{who}: {cards}."
found: "Die Kommissarin sieht {x} nach, und siehe da: {thing}!"
returned:
  owner: '(Om[ai]|Op[ai]|Mam[ai]|Pap[ai]|(?:Tante|Onkel|Oma|Opa) \w+)s .+'
  to-owner: "Was für ein Wiedersehen! {who:capital} will streng gucken und hält vier Sekunden durch."
  to-nobody: "Was für ein Glück! Wir wollen streng gucken und halten vier Sekunden durch."
  cheer: "Alles ist verziehen, und der lauteste Applaus gilt der Spürnase, die den Fall gelöst hat: dir!"
