# See the English file.
first: "Vorname, Vornamen"
last: "Nachname, Nachnamen, Familienname, Zuname, Langname"
preferred: "Rufname, Spitzname"
whole: "vollständiger Name, Vor- und Nachname, Vor- und Zuname, Name Vorname, Anzeigename, Schülername"
name: "Namen"
person: "Schüler, Schülerin, Schülerinnen, Schülers, Kind, Kinder, Kindes, Gast, Gäste, Gastes, Teilnehmer,
  Teilnehmerin, Teilnehmende, Spieler, Mitglied, Freunde, wer"
other_person: "Eltern, Elternteil, Elternteils, Mutter, Vater, Mama, Erziehungsberechtigte, Erziehungsberechtigter,
  Lehrer, Lehrerin, Lehrkraft, Klassenlehrer, Klassenlehrerin, Klassenleitung, Notfall, Begleitung, Benutzername,
  zweiter"
filler: "der, die, das, dem, und, oder, für, von, vom, zum, am, im, dein, deines, Ihr, Ihres, meine, unsere, wie,
  heißt, innen, b, c, Frau, Herr"
details: "Telefon, Telefonnummer, Handy, Anschrift, Straße, Ort, Wohnort, PLZ, Land, Datum, Zeitstempel, Uhrzeit,
  Geburtsdatum, Geburtstag, geb, Alter, Geschlecht, Nr, Nummer, Klasse, Jahrgang, Schule, Gruppe, Tisch, Allergien,
  Unverträglichkeiten, Essen, Bemerkung, Bemerkungen, Notizen, Kommentar, Geschenk, Konfession, Betreff, gesendet, von,
  wann, wo"
answer: "Antwort, Zusage, Rückmeldung, Teilnahme, nimmt teil, kommt, kommst, dabei, anwesend, zugesagt"
accepted: "ja, j, wahr, vielleicht, offen, zugesagt, Zusage, kommt, dabei, angenommen, anwesend, bezahlt"
refused: "nein, falsch, leider"
declined: "abgesagt, Absage, Absagen, abgelehnt, abgemeldet, storniert, abwesend, verhindert, krank, kommt nicht,
  kommen nicht, kann nicht, können nicht, leider nicht, nicht dabei, nimmt nicht teil"
unanswered: "keine Antwort, noch nicht, keine Rückmeldung"
streets: "Straße, Str, Weg, Platz, Gasse"
private: "Fisch, Eier, Erdbeeren, Schwein, Allergien, allergisch, Nussallergie, Nüsse, Erdnüsse, Laktose, laktosefrei,
  glutenfrei, Milch, vegetarisch, Vegetarier, keine, kein, ohne, männlich, weiblich, Jahre, geb"
titles: "Raum, Liste, Gästeliste, Klassenliste, Namensliste, Schülerliste, Teilnehmerliste, Einladungsliste, Gäste,
  Schüler, Schülerinnen, Kinder, Namen, Teilnehmer, Zusagen, Verdächtige, Klasse, Gruppe, Tisch, Mädchen, Jungen, Jungs,
  Erwachsene, Freunde, Seite"
occasions: "Geburtstag, Kindergeburtstag, Geburtstagsfeier, Feier, Hochzeit, Schule, Grundschule, Gymnasium,
  Schuljahr, Stand, gedruckt, Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag"
things: "Orte, Räume, Verstecke, Stationen, Gegenstände, Waffen, Liste"
place: "Ort, Raum, Versteck, Station, wo, Gegenstand, Waffe"
chat: "hallo, liebe, danke, Grüße, Gruß, LG, VG, bitte, alle, zusammen, wir, ich, ihr, hier, ist, sind, kann, hat,
  kommen, auch, mit, gesendet"
names_too: "Mit"
weekdays: "Mi, Do, Fr, Sa, So"
greetings: "hallo, liebe, lieber, moin, servus"
farewells: "Gruß, Grüße, viele Grüße, liebe Grüße, beste Grüße, herzliche Grüße, mit freundlichen Grüßen, LG, VG, MfG,
  danke, vielen Dank"
not_people: "Durchschnitt, Klassendurchschnitt, Mittelwert, mögliche Punkte, Testschüler, unbekannt, du"
totals: "Summe, gesamt, insgesamt, Anzahl"
joiners: "und"
particles: "von, van, der, den, zu, zur, ter"
suffixes: "jun, sen"
prepositions: "unter, unterm, hinter, hinterm, im, auf, neben, bei, beim, am, zwischen, vor"
recipients: "an, Kopie"
first_names: "Andreas Anja Anton Antonia Björn Carl Charlotta Elias Emil Emilia Erik Fabian Felix Finja Florian Frieda
  Greta Hanna Hans Heike Ida Jakob Jan Jana Jannik Johanna Johannes Jonas Jonathan Jörg Julian Jürgen Karl Katharina
  Katrin Klara Klaus Konstantin Lara Lars Leni Lennard Lilly Linus Lotta Luca Luisa Lukas Malte Marlene Mathilda Mats
  Matteo Maximilian Mehmet Merle Moritz Nele Niklas Nils Ole Oskar Petra Philipp Sabine Sören Stefan Svenja Till Tobias
  Ute Uwe Ayşe Elif Emre Yusuf"
