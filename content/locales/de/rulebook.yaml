# Die Wörter eines Spiels ({kind}, {weapon}, {room}) stehen in Anführungszeichen hinter „Karte“ oder „Marker“ und werden nie gebeugt.
title: Spielanleitung
cover:
  starts: "{title}, Seite {page}"
  players: {one: "{range} Spieler", other: "{range} Spieler"}
  minutes: "{range} Minuten"
  range: "{least} bis {most}"
story:
  title: Die Geschichte
  mission: "Jetzt ist Spürsinn gefragt! Durchsuche Raum für Raum, stelle kluge Fragen und notiere alles genau. {questions} Finde es vor den anderen heraus!"
  questions: Wer war es? Womit? Und wo?
aim:
  title: Ziel des Spiels
  hidden: "{Number} Karten stecken im Umschlag."
  tell: "Sie verraten, *wer* es war, *womit* und *wo*."
  answer: "Jede beantwortet eine Frage. *{questions}*"
  win: "Finde durch Fragen heraus, wo alle anderen Karten sind. Wer zuerst die {number} versteckten Karten nennt, gewinnt!"
  rooms: "Was die Karten „{room}“ zeigen, heißt in dieser Anleitung einfach „Raum“."
box:
  title: Spielmaterial
  board: "*1* Spielplan"
  signs: {one: "*{count}* Türschild, dazu Teambögen", other: "*{count}* Türschilder, dazu Teambögen"}
  shared_signs: "Teambögen (die Türschilder gelten für alle Kartensätze)"
  cards: {one: "*{count}* Karte „{kind}“", other: "*{count}* Karten „{kind}“"}
  tokens: "*{count}* Marker"
  pad: Detektivbögen und Übersichtskarten
  envelope: "*1* Umschlag"
  dice: {one: "Spielfiguren und *{count}* Würfel", other: "Spielfiguren und *{count}* Würfel"}
  dice_alone: {one: "*{count}* Würfel", other: "*{count}* Würfel"}
  bring: "Außerdem braucht ihr je einen Stift."
  stand_ins: "Ein gewöhnlicher Würfel eignet sich ebenso gut wie einer aus Papier."
  buttons: "Als Spielfiguren könnt ihr auch Knöpfe nehmen."
setup:
  title: Spielvorbereitung
  cards: {one: "{count} Karte „{kind}“", other: "{count} Karten „{kind}“"}
  choose: "*Wählt {cards}* für diese Partie. Legt die übrigen weg und streicht sie auf allen Detektivbögen durch."
  choose_tokens: Legt auch ihre Marker weg.
  pawns: "*Wählt je eine Person* und stellt ihre Figur auf eines der Startfelder, die für eure Spielerzahl angegeben sind. Lost aus, wer ROT bekommt."
  suspect_pawns: "*Die Marker der Personen sind die Spielfiguren.* Stellt sie in der Reihenfolge des Detektivbogens auf die Startfelder 1, 2, 3 usw. Die Tabelle nennt die Startfelder für eure Spielerzahl: Wählt je eine der Figuren, die dort stehen. Die übrigen bleiben auf dem Plan."
  spare_suspects: Eine Person ohne Startfeld wartet neben dem Plan.
  counters: Für den kleinen Plan nehmt ihr statt dieser Marker die Chips.
  suspect_tokens: "*Setzt den Marker eurer Person* in den Raum, der eurem Platz am nächsten liegt. Die übrigen Personen kommen in andere Räume. Marker sind keine Spielfiguren: Mit ihnen zieht ihr nicht."
  weapons_apart: "*Verteilt die Marker „{weapon}“* auf die Räume, höchstens einen pro Raum."
  weapons_anywhere: "*Verteilt die Marker „{weapon}“* beliebig auf die Räume."
  signs: "*Hängt die Türschilder auf* oder legt sie auf den Tisch. Spielt einzeln oder in Teams: Ein Team zählt als ein Spieler und notiert jeden Verdacht auf einem Teambogen. Haltet die Marker bereit."
  shared_signs: Die Schilder gelten für alle Kartensätze. Achtet also auf die Nummer eurer Karten und Marker.
  envelope: "*Füllt den Umschlag.* Mischt jede Kartensorte verdeckt für sich. Steckt unbesehen {one_of_each} hinein."
  one_card: eine Karte „{kind}“
  envelope_on_board: Legt den Umschlag in die Mitte des Plans.
  envelope_beside_board: Legt den Umschlag neben den Plan.
  shuffle: "*Mischt alle übrigen Karten zusammen.*"
  face_down:
    one: "*Nur zu zweit:* Legt {count} Karte verdeckt in diesen Raum: {places}."
    other: "*Nur zu zweit:* Legt {count} Karten verdeckt aus, eine in jeden dieser Räume: {places}."
  deal_all: Teilt den ganzen restlichen Stapel verdeckt im Uhrzeigersinn aus. Beginnt beim Startspieler.
  uneven: "*Bei {players} Spielern* bekommen manche eine Karte mehr und sind im Vorteil. Gerechter ist es so: Gebt allen gleich viele und legt den Rest zum Abhaken offen aus."
  deal_even: "Verteilt die Karten verdeckt im Uhrzeigersinn, sodass alle gleich viele haben. Übrige Karten legt ihr offen aus: Alle haken sie ab."
  pad: "*Nehmt je einen Detektivbogen* und hakt geheim eure Handkarten ab: Sie können nicht im Umschlag sein. Schreibt die Anfangsbuchstaben der anderen über die Spalten und knickt den Bogen als Sichtschutz."
  long_pad: Die Liste verteilt sich auf {sheets} Bögen. Nehmt von jedem einen.
  red_first: "*Wer auf dem Startfeld ROT steht, beginnt.* Dann geht es im Uhrzeigersinn weiter."
  any_first: "*Bestimmt, wer beginnt.* Dann geht es im Uhrzeigersinn weiter."
  key:
    first: Startfeld ROT
    starts: Weitere Startfelder
    envelope: Umschlag
    face_down: Verdeckte Karte (zu zweit)
  table:
    players: Spieler
    starts: Startfelder
    hand: Handkarten
    face_up: Offen
turn:
  title: Dein Zug im Überblick
move:
  title: Ziehen
  roll:
    one: "*Würfle* und zieh deine Figur so viele Felder weit, wie der Würfel Augen zeigt. Aussetzen darfst du nicht."
    other: "*Wirf {count} Würfel,* zähle die Augen zusammen und zieh deine Figur ebenso viele Felder weit. Aussetzen darfst du nicht."
  straight: "Zieh geradeaus oder um die Ecke, aber *nie diagonal* und nie zweimal im selben Zug auf dasselbe Feld."
  blocked: "Besetzte Felder darfst du weder betreten noch überspringen. In einem Raum ist dagegen Platz für beliebig viele Figuren."
  doors: "Räume betrittst und verlässt du *durch die Türen.* Das kostet jeweils einen Schritt. Sobald du einen Raum betrittst, verfallen deine übrigen Schritte."
  no_return: Du darfst einen Raum nicht im selben Zug verlassen und wieder betreten.
  passage: "*Geheimgänge.* Hat dein Raum einen Geheimgang (zu erkennen an der Treppe), darfst du ihn nehmen, statt zu würfeln. Kündige das an und betritt den Raum am anderen Ende. Dort darfst du einen Verdacht äußern."
  passage_after_roll: "*Geheimgänge.* Hat dein Raum einen Geheimgang (zu erkennen an der Treppe), darfst du ihn nehmen, statt zu ziehen, sogar noch nach dem Würfeln. Kündige das an und betritt den Raum am anderen Ende. Dort darfst du einen Verdacht äußern."
  stay: "*Im Raum bleiben.* Statt zu würfeln, darfst du in deinem Raum bleiben. Dann musst du einen Verdacht äußern."
  caption: "Du würfelst eine 5 und umgehst die andere Figur. Der fünfte Schritt führt durch die Tür."
storeys:
  stairs: "*Treppe.* Sie verbindet die beiden Stockwerke. Ihre Felder zählen wie alle anderen: je ein Schritt, hinauf wie hinunter. Du darfst auf ihnen stehen bleiben."
  passage: "*Geheimgänge.* Hat dein Raum einen Geheimgang (zu erkennen am Schlüsselloch), darfst du ihn nehmen, statt zu würfeln. Kündige das an und betritt den Raum am anderen Ende. Dort darfst du einen Verdacht äußern."
  passage_after_roll: "*Geheimgänge.* Hat dein Raum einen Geheimgang (zu erkennen am Schlüsselloch), darfst du ihn nehmen, statt zu ziehen, sogar noch nach dem Würfeln. Kündige das an und betritt den Raum am anderen Ende. Dort darfst du einen Verdacht äußern."
choose:
  title: Einen Raum wählen
  text: "Es gibt weder Würfel noch Spielfiguren. Bist du am Zug, *wählst du einen beliebigen Raum,* gern auch denselben wie zuvor. Hängen die Schilder an echten Türen, gehen alle dorthin!"
suggest:
  title: Einen Verdacht äußern
  when: "Verdächtigt wird nur in Räumen. *Wenn du einen Raum betrittst,* darfst du einen Verdacht äußern, also eine Vermutung. Die anderen müssen darauf antworten. Nenne laut {named} sowie *den Raum, in dem du stehst.*"
  when_no_board: "Nun äußerst du einen Verdacht, also eine Vermutung. Die anderen müssen darauf antworten. Nenne laut {named} sowie *den gewählten Raum.*"
  one_card: eine Karte „{kind}“
  no_tokens: "Zu den Zusatzkarten ({further}) gibt es keine Marker."
  peek: "*Zu zweit:* Liegt im Raum eine verdeckte Karte, sieh sie dir zuerst geheim an und leg sie zurück. Zum Widerlegen dient sie nie."
  any_card: Du darfst jede Person im Spiel nennen und sogar Karten, die du selbst auf der Hand hast.
  show_tokens: "*Setze die beiden genannten Marker* für alle sichtbar zum Schild dieses Raums."
  tokens: "*Hol die beiden genannten Marker* in den Raum. Spielt jemand die verdächtigte Person, holst du auch ihre Figur dazu. Alles bleibt danach in diesem Raum."
  suspect_pawns: "*Hol die Figur der verdächtigten Person* in den Raum, auch wenn niemand sie spielt, und dazu den genannten Marker „{weapon}“. Alles bleibt danach in diesem Raum."
  once: Willst du im selben Raum noch einmal einen Verdacht äußern, musst du den Raum erst verlassen und in einem späteren Zug wieder betreten.
refute:
  title: Widerlegen
  ask: "Widerlegen heißt beweisen, dass ein Verdacht falsch ist. *Dein linker Nachbar* antwortet zuerst. Hat er eine der {number} Karten, muss er sie *dir geheim zeigen.* Hat er mehrere, sucht er eine davon aus."
  next: Hat er keine, sagt er das, und der Nächste antwortet. Sobald du eine Karte gesehen hast, hakst du sie auf deinem Bogen ab. Damit endet dein Zug.
  nobody: "*Niemand kann widerlegen?* Dann ist jede genannte Karte im Umschlag oder auf deiner Hand. Klage an oder beende deinen Zug."
  nobody_laid: "*Niemand kann widerlegen?* Dann ist jede genannte Karte im Umschlag, auf deiner Hand oder auf dem Tisch. Klage an oder beende deinen Zug."
  you: Du
  first: A
  second: B
  asks: Wer hat eine?
  passes: Ich nicht.
  shows: Ich! Sieh her.
accuse:
  title: Anklagen und gewinnen
  anywhere: "Du kennst alle {number} Karten? *Einmal pro Spiel darfst du Anklage erheben,* und zwar in deinem Zug, ganz gleich, wo du stehst: zu Beginn, nach dem Ziehen oder nach einem Verdacht, den niemand widerlegt hat. Du darfst jeden Raum nennen."
  no_board: "Du kennst alle {number} Karten? *Einmal pro Spiel darfst du Anklage erheben,* und zwar in deinem Zug: vor deinem Verdacht oder nach einem Verdacht, den niemand widerlegt hat."
  in_room: "Du kennst alle {number} Karten? *Einmal pro Spiel darfst du Anklage erheben.* Dazu musst du im genannten Raum stehen und gerade mit denselben {number} Karten einen Verdacht geäußert haben, den niemand widerlegt hat."
  same_cards: "Du kennst alle {number} Karten? *Einmal pro Spiel darfst du Anklage erheben,* und zwar direkt nach einem Verdacht mit denselben {number} Karten, den niemand widerlegt hat."
  look: Sag „Ich klage an“, nenne die {number} Karten und sieh im Umschlag nach. Niemand sonst darf hineinschauen.
  right: "*Alle {number} richtig?* Zeig die Karten: Du hast gewonnen!"
  wrong: "*Falsch?* Steck die Karten zurück und verrate nichts. Du kommst nicht mehr an die Reihe, behältst aber deine Handkarten und musst weiterhin widerlegen."
  retire: Stell deine Figur in den nächstgelegenen Raum, damit sie keine Tür versperrt.
  stay: Deine Figur bleibt im Raum.
example:
  title: Beispiel für einen Zug
  enter: "Du hast die Karte „{place}“ und steuerst deshalb diesen Raum an. Du würfelst eine 5, gehst hinein und sagst:"
  pick: "Du hast die Karte „{place}“, wählst deshalb diesen Raum und sagst:"
  quote: „{sentence}“
  passes: "*Spieler A* links von dir hat keine der {number} Karten und sagt das. Du machst {number} Kreuze in Spalte A."
  shows: "*Spieler B* zeigt dir geheim die Karte „{thing}“. Du hakst sie in Spalte B ab: Sie ist nicht im Umschlag."
  learnt:
    one: "Und „{who}“? Darüber weißt du noch nichts, denn B muss nur eine Karte zeigen. Frag beim nächsten Mal wieder danach!"
    other: "Und die anderen genannten Karten? Darüber weißt du noch nichts, denn B muss nur eine zeigen. Frag beim nächsten Mal wieder danach!"
  held: hat die Karte
  lacked: hat sie nicht
faq:
  title: Fragen und Antworten
  pulled:
    ask: Meine Figur wurde in einen Raum geholt. Was nun?
    answer: Das zählt als Betreten. Im nächsten Zug darfst du dort einen Verdacht äußern, ohne zu würfeln, oder den Raum wie üblich verlassen.
    already: Das gilt nicht, wenn du schon in diesem Raum warst.
  pulled_peek:
    ask: Ich wurde in einen Raum mit verdeckter Karte geholt. Darf ich sie ansehen?
    answer: Ja, sofort.
  stuck:
    ask: Ich kann nicht so weit ziehen, wie ich gewürfelt habe. Was nun?
    answer: Zieh, so weit du kommst. Versperren dir andere Figuren jeden Weg, bleibst du stehen.
    accuse: Anklagen darfst du trotzdem.
  nearest:
    ask: Zwei Räume sind gleich nah. Welcher zählt?
    answer: Du entscheidest.
  own:
    ask: Kann es auch die Person gewesen sein, die ich spiele?
    answer: Ja, und du wüsstest es nicht einmal! Klagst du sie zu Recht an, gewinnst du trotzdem.
  too_late:
    ask: Mir wurde gerade eine Karte gezeigt. Darf ich jetzt anklagen?
    answer: Noch nicht, denn dein Zug ist vorbei.
  cheat:
    ask: Darf ich eine Karte verschweigen?
    answer: Niemals. Wer eine Karte nicht zeigt, obwohl er es müsste, scheidet aus.
  out:
    ask: Meine Anklage war falsch. Kann meine Figur noch geholt werden?
    answer: Ja, wie jede andere auch.
  last:
    ask: Was passiert, wenn alle anderen falsch angeklagt haben?
    answer: Wer übrig ist, spielt allein weiter. Ist auch die letzte Anklage falsch, gewinnt niemand.
tips:
  title: Tipps für Spürnasen
  notes: "*Hör bei jedem Zug zu.* Wer nicht widerlegen kann, hat keine der {number} Karten. Notiere das!"
  own_room: "*Nutze Räume, deren Karte du hast.* Was man dir dort auf deinen Verdacht hin zeigt, muss eine der {others} anderen Karten sein."
  bluff: "*Bluffe.* Nenne ab und zu eine eigene Karte und locke die anderen auf eine falsche Fährte."
  same_card: "*Verrate nicht zu viel.* Zeig möglichst eine Karte, die du demselben Spieler schon einmal gezeigt hast."
  patience: "*Klage nicht auf gut Glück an.* Du hast nur einen Versuch. Warte, bis auf deinem Bogen von jeder Sorte nur noch eine Karte übrig ist."
  pull: "*Jemand steht kurz vor dem Sieg?* Verdächtige die Person, die er spielt: So holst du seine Figur weit vom Ziel weg."
variants:
  title: Spielvarianten
  dice:
    name: Für Eilige
    text: "Werft {count} Würfel und zählt die Augen zusammen. So verbringt ihr weniger Zeit zwischen den Räumen."
  even_hands:
    name: Gleich viele Karten
    text: Gebt allen gleich viele Karten. Die übrigen legt ihr für alle sichtbar offen aus.
  face_down:
    name: Zu zweit
    text: "Legt direkt vor dem Austeilen {count} Karten verdeckt aus, eine in jeden dieser Räume: {places}. Wer einen davon betritt, darf die Karte dort geheim ansehen und legt sie dann zurück. Zum Widerlegen dient sie nie."
    starts: "Nehmt die Startfelder {starts}."
  uses_board:
    name: Ohne Spielplan
    text: Legt Plan, Würfel, Figuren und Marker weg. Wer am Zug ist, äußert einen Verdacht in einem beliebigen Raum. Ideal für Teams oder für eine Feier in echten Räumen!
history:
  title: Woher das Spiel kommt
  text: "1944 dachte sich Anthony Pratt, Angestellter einer Anwaltskanzlei, mit seiner Frau ein Detektivspiel aus. Der Firma Waddingtons in Leeds gefiel es, doch nach dem Krieg war das Material so knapp, dass das Spiel erst 1949 in die Läden kam. Heute wird es in über 40 Ländern verkauft, mit den verschiedensten Geschichten."
summary:
  title: Die Regeln in Kürze
  before:
    title: Vor dem Spiel
  turn:
    title: Dein Zug
  end:
    title: Spielende
  choose: "Nehmt {cards}."
  places: Stellt die Figuren auf ihre Startfelder und die Marker in die Räume.
  envelope: Steckt von jeder Sorte eine Karte in den Umschlag.
  face_down: {one: "Zu zweit? Legt {count} Karte verdeckt in ihren Raum.", other: "Zu zweit? Legt {count} Karten verdeckt in ihre Räume."}
  deal: Verteilt den Rest und hakt eure Karten auf dem Bogen ab.
  deal_even: Gebt allen gleich viele Karten, der Rest liegt offen. Hakt ab, was ihr seht.
  first: Wer auf ROT steht, beginnt. Es geht im Uhrzeigersinn weiter.
  move: Zieh nie diagonal und nie über andere Figuren. Betrittst du einen Raum, verfallen die übrigen Schritte.
  pull_tokens: Hol beide Marker und die Figur der verdächtigten Person in den Raum.
  pull_pawn: Hol die Figur der verdächtigten Person und den Marker „{weapon}“ in den Raum.
  refute: Hak sie auf deinem Bogen ab.
  right: "*Anklage richtig:* Zeig die {number} Karten. Du hast gewonnen!"
  wrong: "*Anklage falsch:* Du kommst nicht mehr an die Reihe, musst aber weiter widerlegen."
