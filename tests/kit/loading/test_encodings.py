"""Files that are not saved as UTF-8."""

import pytest

from kitgen.kit.loading.kit import read_kit
from kitgen.kit.loading.party_lists import read_guests

KIT = """\
titre: Qui a volé le gâteau d’Anaïs ?
suspects: [Zoé, François, Jürgen, María]
armes: [Cuillère, Échelle, Œuf]
pièces: [Cuisine, Salle à manger, Grenier, Entrée]
"""


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac-roman"])
def test_a_kit_opens_whole_in_each_promised_encoding(desk, encoding):
    clean, saved = (read_kit(desk.write("kit.yaml", KIT.encode(each))) for each in ("utf-8", encoding))
    assert (saved.kit.title, saved.kit.cards) == (clean.kit.title, clean.kit.cards)
    assert desk.summary(saved.warnings) == ([] if "utf" in encoding else [("lists.not_unicode", 1)])


@pytest.mark.parametrize("title", ["Who hid Pop’s hat?", "Gran’s cake", "The “big” case – part 2…"])
def test_windows_punctuation_stays_punctuation(desk, title):
    file = desk.write("kit.yaml", f"extends: junior\ntitle: {title}\n".encode("cp1252"))
    assert read_kit(file).kit.title("en") == title


@pytest.mark.parametrize("names", ["Zoé Léa Noé", "Maël Loïc Hélène", "Sofía Iñaki", "Chloë Ann", "Jörg Weiß"])
def test_a_few_names_from_windows_are_read_right(desk, names):
    file = desk.write("list.txt", names.replace(" ", "\r\n").encode("cp1252"))
    assert " ".join(read_guests(file, "en").names) == names


@pytest.mark.parametrize(("name", "encoding"), [("Łukasz", "cp1250"), ("Ayşe", "cp1254")])
def test_a_name_that_may_be_misread_is_shown_as_it_was_read(desk, name, encoding):
    file = desk.write("list.txt", f"Ann\n{name}\n".encode(encoding))
    read = read_guests(file, "en")
    (warning,) = read.warnings
    assert warning.place.line == 2 and f"read as “{read.names[1]}”" in warning.cause("en")
    assert "UTF-8" in warning.cure("en")


def test_a_stray_zero_is_not_taken_for_utf_16(desk):
    desk.write("list.csv", "ROUX\0,Léa,7\nBLANC,Max,8\nPETIT,Noé,7\n")
    assert desk.mistakes("suspects: list.csv") == [("not_text", 0)]
