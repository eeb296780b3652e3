title: Aufruhr in Pfützlingen
tagline: Hier passiert nie etwas. Bis heute.
story: |
  Das letzte große Ereignis in Pfützlingen war eine entlaufene Gans. Man spricht heute noch davon. Sie hat sogar ein goldenes Denkmal bekommen, oben auf dem Brunnen.

  Heute ist Gänsefest. Die Wimpel hängen, die Blaskapelle kann ihr Stück, und eben wurde der Brunnen enthüllt. Unter dem Tuch sitzt nur eine Taube.

  Wer hat die Goldene Gans? Womit ist das gelungen? Und wo ist sie versteckt? Hier kennt jeder jeden. Irgendwer muss etwas wissen.
missing: die Goldene Gans
ending: Die Goldene Gans steht wieder auf dem Brunnen. Tusch! Davon redet die Stadt noch fünfzig Jahre.
credit: Ein inoffizielles, selbst gemachtes Spiel. Nicht zum Verkauf bestimmt.
cards:
  mayor-ribbons:
    name: Frau von Schleife
    blurb: Die Bürgermeisterin. Will nur kurz etwas sagen.
    alibi: Ich habe meine Rede auf zwei Stunden gekürzt.
    secret: Ich halte jedes Jahr dieselbe Rede.
    costume: Eine Kette aus Schokotalern
    traits: [früh auf den Beinen, nett zu Tauben]
    power: Und noch etwas
  mr-crumb:
    name: Herr Krümel
    blurb: Der Bäcker. Hinterlässt überall Mehlspuren.
    alibi: Ich habe dem Teig beim Gehen zugesehen.
    secret: Mein Geheimrezept steht auf der Mehltüte.
    costume: Eine weiße Mütze und etwas Mehl
    traits: [in der Blaskapelle, nie ohne Schirm]
    power: Zweites Blech
  penny-stamp:
    name: Paula Porto
    blurb: Bringt die Post. Kennt jeden Hund am Gebiss.
    alibi: Ich saß auf einem Baum, wegen eines Pudels.
    secret: Ich lese die Postkarten.
    costume: Eine Mütze und eine Tasche voller Briefe
    traits: [nett zu Tauben, immer in Eile]
    power: Eilzustellung
  sergeant-whistle:
    name: Wachtmeister Pfiff
    blurb: Hat mal einer Ente einen Strafzettel gegeben.
    alibi: Ich habe den Verkehr geregelt. Es kam ein Traktor.
    secret: Ich habe mich zweimal selbst eingesperrt.
    costume: Ein blaues Hemd und ein Notizblock
    traits: [nie ohne Schirm, über alles im Bilde]
    power: "Papiere, bitte"
  poppy-bloom:
    name: Rosi Blümlein
    blurb: Die Floristin. Ihre Tulpen erzählen ihr alles.
    alibi: Ich habe einem beleidigten Kaktus vorgesungen.
    secret: Meine Balkonblumen sind aus Plastik.
    costume: Ein Hut voller Blumen
    traits: [immer in Eile, früh auf den Beinen]
    power: Durch die Blume
  mr-hush:
    name: Herr Leise
    blurb: Der Bibliothekar. Hat das Ende schon gelesen.
    alibi: Ich habe nur noch ein Kapitel gelesen.
    secret: Ich spiele Schlagzeug.
    costume: Eine Strickjacke und ein dickes Buch
    traits: [über alles im Bilde, in der Blaskapelle]
    power: Die letzte Seite
  baguette: {name: Baguette, phrase: mit dem Baguette, blurb: Von gestern. Taugt als Brechstange.}
  bicycle: {name: Fahrrad, phrase: mit dem Fahrrad, blurb: Das schnellste Fluchtfahrzeug der Stadt.}
  shopping-trolley: {name: Einkaufswagen, phrase: mit dem Einkaufswagen, blurb: Fährt nur nach links.}
  parcel: {name: Paket, phrase: mit dem Paket, blurb: Hier oben. Oder doch unten.}
  bouquet: {name: Blumenstrauß, phrase: mit dem Blumenstrauß, blurb: Groß genug zum Dahinterverstecken.}
  stop-sign: {name: Stoppschild, phrase: mit dem Stoppschild, blurb: Alle hielten an. Keiner sah etwas.}
  bakery: {name: Bäckerei, phrase: in der Bäckerei, blurb: Immer der Nase nach.}
  post-office: {name: Post, phrase: auf der Post, blurb: Die Schlange steht unter Denkmalschutz.}
  fire-station: {name: Feuerwehr, phrase: bei der Feuerwehr, blurb: "Gerettete Katzen: immer dieselbe."}
  railway-station: {name: Bahnhof, phrase: am Bahnhof, blurb: Der Zug vom Dienstag kommt gleich.}
  library: {name: Bücherei, phrase: in der Bücherei, blurb: Sogar die Uhr tickt im Flüsterton.}
  school: {name: Schule, phrase: in der Schule, blurb: "Das war keiner, ehrlich."}
  ice-cream-parlour: {name: Eisdiele, phrase: in der Eisdiele, blurb: Dreißig Sorten. Alle nehmen Vanille.}
  bridge: {name: Brücke, phrase: auf der Brücke, blurb: Damit die Enten ein Dach haben.}
  town-square: {name: Dorfplatz, phrase: auf dem Dorfplatz, blurb: Hier weiß man alles schon vorher.}
