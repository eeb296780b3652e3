"""Lists of people and places, as parents and teachers save and paste them."""

import random
import re
from contextlib import suppress

import pytest
from openpyxl import Workbook

from kitgen.kit.loading.lists.listing import ALL_COLUMNS, ColumnInDoubt
from kitgen.kit.loading.party_lists import Pasted, read_guests, read_places
from kitgen.kit.model.card import Kind
from kitgen.starter.cards import read_names
from kitgen.support.complaints import KitError

VCARDS = (
    "BEGIN:VCARD\nVERSION:3.0\nN:Roy;Tom;;;\nFN:Tom Roy\nTEL:+33612345678\nEND:VCARD\n"
    "BEGIN:VCARD\nVERSION:2.1\nN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Blanc;L=C3=A9a;;;\nTEL;CELL:0612\nEND:VCARD\n"
    "BEGIN:VCARD\nVERSION:4.0\nFN:Mamie\nEND:VCARD\n"
)
# Each gives the same names to every command, and to a kit that names the file.
EVERYWHERE = {
    "Guest name,Email\nAnn,a@example.org\nBob,b@example.org": "Ann|Bob",
    "Invité;Réponse\nLéa;Oui\nMax;Non\nZoé;Pas de réponse": "Léa|Zoé",
    "Child's name,Allergies\nAnn,nuts, milk\nBob,No": "Ann|Bob",
    "Vorname;Nachname\nJan;Roth\nEva;Weiß": "Jan|Eva",
    "Name;Vorname\nRoth;Jan\nWeiß;Eva": "Jan|Eva",
    "Nombre;Apellidos\nAna;García López\nIker;Ruiz": "Ana|Iker",
    "Premier prénom*;Nom de famille*;Nom d’usage\nLéa;ROUX;\nMax;BLANC;NOIR": "Léa|Max",
    "ROUX;Léa\nBLANC;Max": "Léa|Max",
    "Roy\tTom\t7B\t12/03/2013": "Tom",
    "Roy\tTom\t7B\t12/03/2013\nOkafor\tAnn\t7B\t01/04/2013": "Tom|Ann",
    "1\tTom Roy\n2\tAnn Lee": "Tom Roy|Ann Lee",
    "1\tTom Roy": "Tom Roy",
    "Ann, Bob, Zoé": "Ann|Bob|Zoé",
    "Agent 47\nApollo 13\nVwqsoz 1x": "Agent 47|Apollo 13|Vwqsoz 1x",
    "Agent 47, Ann, Apollo 13": "Agent 47|Ann|Apollo 13",
    "Ann, Capt. Jack Sparrow, Col. Mustard": "Ann|Capt. Jack Sparrow|Col. Mustard",
    "Prénom;Samedi;Dimanche\nCôme;OK;\nSuzie;OK;OK\nNombre;2;1": "Côme|Suzie",
    "Roy, Tom\nOkafor, Chidi": "Tom|Chidi",
    "Guest list\n1. Ann\n2) Bob\n- Zoé\n• Max": "Ann|Bob|Zoé|Max",
    "First Name,Preferred Name\nRobert,Bo\nAnn,": "Bo|Ann",
    "Name,Status\nAnn,Attending\nBob,Declined\nCy,No response": "Ann|Cy",
    'Student,ID,SIS Login ID,Section\n    Points Possible,,,\n"Roy, Tom",1,troy,7B\n"Student, Test",2,x,7B': "Tom",
    VCARDS: "Tom|Léa|Mamie",
    "Timestamp,Your name,What is your child's name?,Will you attend?,Any allergies?\n"
    '3/1/2026 10:00,Sue Lee,Ann,"Yes, we will",No\n3/1/2026 11:00,Jo Roy,Tom,"Sorry, can\'t make it",': "Ann",
    "Parent first name,Parent last name,Child first name,Child last name\nSue,Lee,Ann,Lee\nJo,Roy,Tom,Roy": "Ann|Tom",
    "Order #,First Name,Last Name,Email,Attendee Status\n1,Ann,Lee,a@b.org,Attending\n2,Tom,Roy,,Not Attending": "Ann",
    "École Jules Ferry\nCM1 - 2026\n\n"
    "Nom élève;Prénom élève;Né(e) le;Sexe\nROUX;Léa;01/02/2016;F\nROY;Noé;;M": "Léa|Noé",
    "Élèves;Né(e) le;Classe\nDE LA TOUR Marie-Lou;01/02/2014;6A\nROY Noé;02/03/2014;6A\nMoyenne;;": "Marie-Lou|Noé",
    "Alumno/a;Unidad\nGarcía López, Ana;3ºB\nRuiz Gil, José Luis;3ºB": "Ana|José Luis",
    "Nº;Primer apellido;Segundo apellido;Nombre;DNI\n1;Gil;Paz;Ana;1X\n2;Ruiz;Paz;Iker;2Y": "Ana|Iker",
    "Nom;Nombre;Présent\nLéa;2;oui\nMax;1;non": "Léa",
    "name\tlongName\tforeName\tgender\nRothJan\tRoth\tJan\tm\nKochEva\tKoch\tEva\tw": "Jan|Eva",
    "Nr.;Name, Vorname;Zusage\n1;Roth, Jan;ja\n2;Koch, Eva;nein\n3;Öz, Elif;": "Jan|Elif",
    "Name des Kindes;Name der Eltern;Telefon\nJan;Ute Roth;0171 2345678\nEva;Uwe Koch;": "Jan|Eva",
    "Last name, First name\nRoy, Tom\nLee, Ann": "Tom|Ann",
    "| Name | Age |\n|---|---|\n| Ann | 7 |\n| Bob | 8 |": "Ann|Bob",
    "Chi,Anni\nGianni,7\nPina,8": "Gianni|Pina",
    "Ann,a@example.org,nuts\nBob,b@example.org,none": "Ann|Bob",
    "Ann,yes\nBob,no\nCy,yes": "Ann|Cy",
    "Ann (nut allergy)\nBob - vegetarian\nLéa 06 12 34 56 78\nTom +1\nMax (can't come)": "Ann|Bob|Léa|Tom",
    "1  ROUX Léa  12/03/2013  F\n2  BLANC Max  01/04/2013  M": "Léa|Max",
    "1 ROUX Léa 12/03/2013 F\n2 BLANC Max 01/04/2013 M": "Léa|Max",
    'Ann Lee <a@example.org>, "Roy, Tom" <t@example.org>, bob@example.org': "Ann Lee|Tom",
    "Roy, Tom <t@example.org>; Lee, Ann <a@example.org>": "Tom|Ann",
    "Klassenliste 3b\nRoth, Jan\nKoch, Jan\nWeiß, Eva": "Jan R.|Jan K.|Eva",
    "Ann, Bob, Zoé\nMax, Tom": "Ann|Bob|Zoé|Max|Tom",
    "Ann, Bob\nZoé, Max": "Ann|Bob|Zoé|Max",
    "Name,Email\nAnn,a@example.org\nb@example.org,b@example.org": "Ann",
    "Ann\nWill\nMay\nNoé\nMr Egg\nMary Ann\nDJ Max": "Ann|Will|May|Noé|Mr Egg|Mary Ann|DJ Max",
    "Jean-Luc O’Neil\n李明": "Jean-Luc O’Neil|李明",
}
MESSAGES = {
    "1 GARCÍA LÓPEZ, ANA\n2 RUIZ GIL, IKER": "ANA|IKER",
    "MARTIN, Léa\nTHOMAS, Paul\nROBERT, Zoé": "Léa|Paul|Zoé",
    "Hi everyone! So far we have Ann, Bob and Max. Let me know if I missed anyone": "Ann|Bob|Max",
    "Qui vient samedi ?\n- Léa 👍\n- Max (sans porc)\n- Noé ne vient pas\n- Inès peut-être": "Léa|Max|Inès",
    "Chidi, Peanuts\nTunde, Mango": "Chidi|Tunde",
    "Boys,Girls\nBob,Ann\nMax,": "Bob|Ann|Max",
    "Ann\n12 High Street\nLeeds LS1 4AB\nJan\nHauptstraße 5\n50667 Köln": "Ann|Jan",
    "[18:02, 12/03/2026] Sue: Hi all! Who's coming on Saturday?\n"
    "1. Ann ✅\n2. Bob ❌\n3. Zoé (Max's sister)\n4.\nThanks, Sue": "Ann|Zoé",
    "*Cumple de Lucía* 🎉\n1.- Ana\n2.- Iker y Leire\n3.- Hugo no puede\n¡Gracias a todos!": "Ana|Iker|Leire",
    "Coucou ! Voici la liste : Léa, Max et Zoé. À samedi !": "Léa|Max|Zoé",
    "Hallo zusammen,\nes kommen: Jan, Eva und Ole\nAbgesagt: Finn\nLG Ute": "Jan|Eva|Ole",
    "Emma's 8th birthday\n\nComing:\nAnn\nBob & Cy\n\nNot coming:\nMax\n\nMaybe:\nZoé": "Ann|Bob|Cy|Zoé",
    "Girls: Ann, Zoé\nBoys: Bob, Max, and Tom": "Ann|Zoé|Bob|Max|Tom",
    "From: Sue <s@example.org>\n"
    "To: Ann Lee <a@example.org>,\n Bob <b@example.org>\nSubject: Party\n\nSee you!\nSue": "Ann Lee|Bob",
    "Name: Ann\nAge: 7\nAllergies: nuts\nParent: Sue\n\nName: Bob\nAge: 8": "Ann|Bob",
    "~ Ann, Bob, +44 7700 900123, You": "Ann|Bob",
    "Ann 7\nBob 8\nZoé 7 ans": "Ann|Bob|Zoé",
    "Player 1\nPlayer 2\n007": "Player 1|Player 2|007",
    "Ann: yes\nBob: no\nZoé: gluten free": "Ann|Zoé",
    "Emma (Roy)\nEmma (Lee)\nMr and Mrs Lee\nBob, Jr": "Emma R.|Emma L.|Mr and Mrs Lee|Bob, Jr",
    "1. Ann 2. Bob 3. Zoé": "Ann|Bob|Zoé",
    "Ann Bob Zoé Max": "Ann|Bob|Zoé|Max",
    "ann,bob;zoé": "ann|bob|zoé",
    "Ann,Bob": "Ann|Bob",
    "Ann\tBob\tZoé": "Ann|Bob|Zoé",
    "Ann, Bob and Sam.": "Ann|Bob|Sam",
    "Leon Ro.\nLeon B.": "Leon Ro.|Leon B.",
    "Coucou ! Samedi il y aura Emma, Jade et Léon. Bisous": "Emma|Jade|Léon",
    "Hiya, the final numbers are Rafe, Bodhi, Otto & Kit x": "Rafe|Bodhi|Otto|Kit",
    "☑ Emil\n☑ Lotta, kommt später\n☑ Paul": "Emil|Lotta|Paul",
    "Coming (2)\nAnn\nMilo\n\nCan't make it (1)\nPip\n\nMaybe - 1\nRex": "Ann|Milo|Rex",
    "Attending (2)\nLucy Barr\n2 adults, 2 children\nMarcus Penn\n1 adult": "Lucy Barr|Marcus Penn",
    "Équipe rouge : Ysée, Marceau\nÉquipe bleue : Aymeric, Lison\nPS : un k-way": "Ysée|Marceau|Aymeric|Lison",
    "Liebe Eltern,\nes kommen:\nHannes\nJette\n\nViele Grüße\nBirgit Sommer\nKlassenlehrerin 2a": "Hannes|Jette",
    "Ann\nKofi\nNiamh\nZayn\n\nBring towels + snacks": "Ann|Kofi|Niamh|Zayn",
    "Match U7 du 3 mai\nYsée de Sède\nEnzo\nNoa\nTom\nRDV 10h au gymnase": "Ysée de Sède|Enzo|Noa|Tom",
    "Agent 47\nKofi\nNiamh\nEvil twin\nZayn\nAnn\nKofi's mum": "Agent 47|Kofi|Niamh|Evil twin|Zayn|Ann|Kofi's mum",
    "Sue: Les inscrits :\n1) Manon\n2) Tiago\n[18:50] Jo: Génial merci": "Manon|Tiago",
    "Hallo Ute, morgen kommen Lotta, Finn und Ole": "Lotta|Finn|Ole",
    "Hello Kitty, Batman, Elsa": "Hello Kitty|Batman|Elsa",
    "Child,RSVP\nTJ Roy,Yes\nAnn Lee,Yes\nBob Gil,Yes\nTotal yes,3": "TJ Roy|Ann Lee|Bob Gil",
    "Fri 3 May, 4-6pm, our house\nAnn\nSun 7\nCan\nJoan Mas i Vila": "Ann|Sun 7|Can|Joan Mas i Vila",
    "Hey Sue! So we have Ann, Rohan and Kit. Can you print them?": "Ann|Rohan|Kit",
    "Ann 3B\nBob 4A": "Ann|Bob",
    "•\tAnn\n•\tBob": "Ann|Bob",
}
PLACES = {
    "Kitchen, under the table": "Kitchen, under the table",
    "Kitchen, under the table\nShed\nHall, top shelf": "Kitchen, under the table|Shed|Hall, top shelf",
    "Kitchen,under the stairs, Shed": "Kitchen|under the stairs|Shed",
    "Kitchen, Garden\nShed": "Kitchen|Garden|Shed",
    "Hiding places\n1. Guest room\n2. Class 3B\n- Salt and pepper": "Guest room|Class 3B|Salt and pepper",
    "la cocina, el baño de arriba y la terraza": "la cocina|el baño de arriba|la terraza",
    "Hall, Attic, and Shed.": "Hall|Attic|Shed",
    "Hall, Mum and Dad's room": "Hall|Mum and Dad's room",
    "* Küche\n* 1. Stock": "Küche|1. Stock",
    "Küche\nFlur im 2. Stock\n1. Stock": "Küche|Flur im 2. Stock|1. Stock",
    "1. Hall 2. Shed": "Hall|Shed",
    "Room 101\nShed (top shelf)": "Room 101|Shed (top shelf)",
    "Guest room\nParty room": "Guest room|Party room",
    "Lieu;Indice\nCuisine;Il y fait chaud\nJardin;Il y pleut": "Cuisine|Jardin",
}


def guests(text):
    return read_guests(Pasted(text), "en")


def short(text):
    return text[:24]


@pytest.mark.parametrize("text", EVERYWHERE, ids=short)
def test_every_command_reads_the_same_names(desk, text):
    file, names = desk.write("list.txt", text.replace("\n", "\r\n").encode("utf-8-sig")), EVERYWHERE[text].split("|")
    assert list(guests(text).names) == names
    assert list(read_guests(str(file), "en").names) == names
    assert [card.name("en") for card in read_names(file)[0]] == names
    assert [card.name("en") for card in desk.load("suspects: list.txt").of(Kind.SUSPECT)] == names


@pytest.mark.parametrize("text", MESSAGES, ids=short)
def test_a_message_gives_its_names_alone(text):
    assert "|".join(guests(text).names) == MESSAGES[text]


@pytest.mark.parametrize("text", PLACES, ids=short)
def test_places_keep_their_words(text):
    assert "|".join(read_places(Pasted(text), "en").names) == PLACES[text]


def test_a_kit_keeps_cards_that_a_guest_list_would_not(desk):
    names = [
        "Birthday Boy",
        "Dr. Who (the 10th)",
        "Tom and Jerry",
        "Zoé : l'enquête",
        "Gandalf, the Grey",
        "Rex 🐶",
        "7",
    ]
    desk.write("list.txt", "\n".join(names))
    assert [card.name("en") for card in desk.load("suspects: list.txt").of(Kind.SUSPECT)] == names


def test_it_says_what_it_read_and_whom_it_left_out():
    read = guests("Name,RSVP\nPoints Possible,\nAnn,Yes\nBob,Declined\nZoé,")
    assert (read.summary("en"), read.summary("fr")) == ("2 guests: Ann, Zoé", "2 invités : Ann, Zoé")
    assert [warning.cause("en") for warning in read.warnings] == [
        "Left out, as not coming: Bob.",
        "Left out, as it is not a name: Points Possible.",
    ]


@pytest.mark.parametrize("name", ["Agent 47", "Room 101", "Apollo 13", "Vwqsoz 1x", "Henry 8th", "C++", "Tom (big)"])
@pytest.mark.parametrize("around", ["{}\nAnn\nBob", "Ann 7\nBob 8\n{}", "Ann, {}, Bob", "Name,Age\n{},7\nAnn,8"])
def test_a_name_is_printed_as_typed_or_the_user_is_told(name, around):
    read = guests(around.format(name))
    assert name in read.names or any(name in warning.cause("en") for warning in read.warnings)


def test_an_ending_that_is_cut_off_is_shown_and_its_cure_works():
    (warning,) = guests("Henry 8th\nAnn (nut allergy)\nBob ✅").warnings
    assert warning.cause("en") == "Read without what follows the name: Henry 8th → Henry."
    assert guests("Henry-8th\nLouis-14\nAnn-7").names == ("Henry-8th", "Louis-14", "Ann-7")


@pytest.mark.parametrize(
    "text",
    ["Okafor;Chidi\nAdeyemi;Tunde", "Ann,Sue\nTom,Jane", "Child 1 name,Child 2 name\nAnn,Bob\nTom,Max"],
    ids=short,
)
def test_a_column_in_doubt_is_asked_for(text):
    with pytest.raises(ColumnInDoubt) as doubt:
        guests(text)
    rows = [line.replace(";", ",").split(",") for line in text.split("\n")[-2:]]
    assert "First name" in doubt.value.complaints[0].cure("en")
    for column, sample in doubt.value.choices:
        names = read_guests(Pasted(text), "en", column).names
        assert names == (rows[0][column], rows[1][column]) and ", ".join(names) in sample
    assert read_guests(Pasted(text), "en", ALL_COLUMNS).names == (*rows[0], *rows[1])


def test_the_cure_for_a_column_in_doubt_works():
    assert guests(";First name\nOkafor;Chidi\nAdeyemi;Tunde").names == ("Chidi", "Tunde")


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("a@example.org, b@example.org", "lists.only_addresses"),
        ("Email,Age\na@example.org,7\nb@example.org,8", "lists.only_addresses"),
        ("12/03/2026, 18:02 - Sue: Ann can come\n12/03/2026, 18:05 - Jo: Tom too!", "lists.conversation"),
        ("<html><table><tr><td>Ann", "lists.document"),
        ("BEGIN:VCARD\nFN:Ann", "lists.bad_contacts"),
        ("Parent name,Phone\nSue,0123456789\nJo,0123456780", "lists.which_column"),
        ("Ann\n" * 1001, "lists.too_long"),
    ],
    ids=short,
)
def test_what_is_no_list_of_names_is_refused_with_its_cause(text, key):
    with pytest.raises(KitError) as error:
        guests(text)
    assert error.value.complaints[0].key == key


def test_a_file_holds_more_guests_than_a_kit_holds_cards(desk):
    names = tuple(f"Ann {first}{second}" for first in "ABCDEFGHIJ" for second in "bcdfghjklpq")
    assert read_guests(desk.write("list.csv", "\n".join(["name", *names])), "en").names == names


def test_a_workbook_needs_no_heading(desk):
    book = Workbook()
    for row in (["Class 3B"], [], [1, "ROUX", "Léa"], [2, "BLANC", "Max"]):
        book.active.append(row)
    book.save(desk.folder / "list.xlsx")
    assert read_guests(desk.folder / "list.xlsx", "en").names == ("Léa", "Max")


def test_pasted_text_is_never_a_files_name(desk):
    assert "Ann" not in read_places(Pasted(str(desk.write("list.txt", "Ann"))), "en").names


def test_scrambled_lists_give_names_or_a_message_and_never_an_address():
    chance, texts = random.Random(1), [*EVERYWHERE, *MESSAGES, *PLACES]
    for _ in range(400):
        pieces = re.split(r"([\n,;\t ])", chance.choice(texts))
        for _ in range(chance.randint(1, 4)):
            pieces[chance.randrange(len(pieces))] = chance.choice(
                [*pieces, "", "\n", ",", '"', ":", "(", "1.", "a@b.org"]
            )
        for read in (read_guests, read_places):
            with suppress(KitError):
                names = read(Pasted("".join(pieces)), "en").names
                assert not any(re.search(r"\w@\w+\.org", name) for name in names), pieces
