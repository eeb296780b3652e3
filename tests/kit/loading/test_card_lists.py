"""Cards from CSV, XLSX and class lists."""

import zipfile

import pytest
from openpyxl import Workbook

from kitgen.kit.model.card import Kind
from kitgen.support.words.text import Text

CLEAN = 'name,colour,blurb\nZoé,#e91e63,"Late, as ever"\n007,teal,\n'
AS_YAML = "suspects: [{name: Zoé, colour: #e91e63, blurb: 'Late, as ever'}, {name: 007, colour: teal}]"


def names(desk, content, file="list.csv"):
    desk.write(file, content)
    return [card.name("en") for card in desk.load(f"suspects: {file}").of(Kind.SUSPECT)]


def workbook(desk, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(desk.folder / "list.xlsx")
    return book


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode("mac-roman"),
        "sep=;\nNom;Couleur;Légende\nZoé;#e91e63;Late, as ever\n007;teal\n;;\n".encode("cp1252"),
        "NAME \tColor\tblurb\nZoé\t#e91e63\tLate, as ever\n007\tteal\t\n".encode("utf-16"),
        'Guests, 2026\n\nname, colour, blurb\nZoé, #e91e63, "Late,\nas ever"\n\n="007", teal\n',
        ",blurb,name,colour,\n1,“x”,Zoé,#e91e63,\n2,,007,teal,\n".replace("“x”", '"Late, as ever"'),
        f"```csv\n{CLEAN}name,colour,blurb\n```\n",
    ],
)
def test_every_form_gives_the_cards_of_the_yaml(desk, content):
    file = desk.write("list.csv", content)
    kit = desk.load("suspects: List.CSV")
    assert (kit.cards, kit.files[1].samefile(file)) == (desk.load(AS_YAML).cards, True)


def test_a_workbook_gives_them_too(desk):
    rows = [
        ["Guests"],
        [],
        [None, "Nom", "colour", "blurb"],
        [None, "Zoé", "#e91e63", "Late,\nas ever"],
        [None, 7, "teal"],
    ]
    book = workbook(desk, Notes=[["Read me"]], Other=[["name"], ["Rope"]], Suspects=rows)
    book["Suspects"]["B5"].number_format = "000"
    book.save(desk.folder / "list.xlsx")
    assert desk.load("suspects: list.xlsx").cards == desk.load(AS_YAML).cards
    assert desk.warnings("weapons: list.xlsx") == [("several_sheets", 0)]


def test_a_column_for_each_language_and_pictures_beside_the_list(desk):
    photo = desk.photo("lists/doll.jpg")
    desk.write("lists/a.csv", "name_en,Nom (FR),image\nDoll,Poupée,doll.jpg\n")
    card = desk.load("weapons: lists/a.csv").card("doll")
    assert (card.name, card.picture.path) == (Text.of(en="Doll", fr="Poupée"), photo)


@pytest.mark.parametrize(
    "content",
    [
        "Nom;Prénom;Né le\nMARTIN;Léa;x\nDURAND;Léa;x\nPETIT;Noé;x\nROY;Tom;x\nRICHARD;Tom;x\nTotal;5;\n",
        "Students\nID,First Name,Last Name\n1,Léa,Martin\n2,Léa,Durand\n3,Noé,Petit\n4,Tom,Roy\n5,Tom,Richard\n",
        "Name,Surname\nLéa,Martin\nLéa,Durand\nNoé,Petit\nTom,Roy\nTom,Richard\n",
        "Élève\nMARTIN Léa\nDURAND Léa\nPETIT Noé\nROY Tom\nRICHARD Tom\n",
        "Student\nMartin, Léa\nDurand, Léa\nPetit, Noé\nRoy, Tom\nRichard, Tom\n",
    ],
)
def test_class_lists_use_first_names(desk, content):
    assert names(desk, content) == ["Léa M.", "Léa D.", "Noé", "Tom Roy", "Tom Richard"]


def test_one_column_keeps_commas_and_quotes(desk):
    assert names(desk, 'Guests\nname\nBob, Jr\n"Big" Al\n"Rex"\n') == ["Bob, Jr", '"Big" Al', "Rex"]


def test_a_text_file_needs_no_heading(desk):
    assert names(desk, "Ann\n\nBob\nStudent\nRex", "list.txt") == ["Ann", "Bob", "Student", "Rex"]


@pytest.mark.parametrize(
    ("content", "key", "line"),
    [
        ("Okafor,Chidi\nAdeyemi,Tunde\n", "lists.which_column", 1),
        ("name,colour\n", "no_names", 0),
        ("name,nom\nAnn,Anne\n", "repeated_column", 1),
        ("name,blurb\nAnn,Late, as ever\n", "extra_cell", 2),
        ('name,blurb\nAnn,"Late\nBob,Early\n', "open_cell", 2),
        ('name,blurb\nAnn,"Late\nBob,"Early"\n', "open_cell", 2),
        ('name,blurb\nAnn,"a\nb"\n,Early\n', "missing_name", 4),
        ("name\nAnn\nAnn\n", "repeated_card", 3),
        ("name\n#REF!\nAnn\n", "uncalculated", 2),
        ("name\n" + "".join(f"n{number}\n" for number in range(5000)), "too_many_cards", 102),
        (b"PK\x03\x04 cut short", "not_a_workbook", 0),
    ],
    ids=lambda value: str(value)[:20],
)
def test_mistakes_name_the_lists_line(desk, content, key, line):
    file = desk.write("list.csv", content)
    complaints = desk.complaints("suspects: list.csv")
    assert (desk.summary(complaints), complaints[0].place.file) == ([(key, line)], file)


def test_nothing_is_left_out_silently(desk):
    desk.write("list.csv", "name,pictrue,age\nAnn,a.jpg,3\n,,4\nTotal,,7\n")
    assert desk.warnings("suspects: list.csv") == [
        *(("misspelt_column", 1), ("unused_column", 1), ("nameless_row", 3), ("total_row", 4))
    ]


def test_workbooks_that_are_refused(desk):
    workbook(desk, Sheet=[["name"], ["Ann"], ["=A2"]])
    assert desk.mistakes("suspects: list.xlsx") == [("uncalculated", 3)]
    with zipfile.ZipFile(desk.folder / "list.xlsx", "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet2.xml", " " * 5_000_000)
    assert desk.mistakes("suspects: list.xlsx") == [("workbook_too_big", 0)]
