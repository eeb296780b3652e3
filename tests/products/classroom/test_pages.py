"""What a class is given, read from the finished files."""

from functools import cache

import pytest

from kitgen import api
from kitgen.support.complaints import KitError
from kitgen.support.words.languages import known_languages
from tests.proofs import Proof, inside
from tests.reading import clashes, quick_text


@cache
def printed(kit="school", **options):
    return api.render(kit, **{"classroom": 28, "paper": "a4"} | options)


def proof(name, **options):
    return Proof(printed(**options).files[f"{name}.pdf"])


def bilingual(name):
    return proof(name, lang="fr+en")


def test_a_class_of_28_takes_at_most_30_sheets():
    printout = printed(lang="fr+en")
    pages = {name: len(bilingual(name)) for name in ("teacher", "vocabulary", "rules", "pad", "cards")}
    assert pages == {"teacher": 1, "vocabulary": 1, "rules": 4, "pad": 14, "cards": 7}
    assert printout.cardboard + printout.paper == len(bilingual("kit")) <= 30
    assert (printout.name, printout.warnings) == ("school-fr+en-classroom", ())
    assert "board.pdf" not in printout.files


def test_play_is_in_the_first_language_and_help_in_the_second():
    pad, cards, rules = (bilingual(name).text(0) for name in ("pad", "cards", "rules"))
    for said in ("Je pense que (1) est (2) (3).", "cette carte", "pas ces cartes", "la solution", "au gymnase"):
        assert said in pad
    assert "in the gym" in pad and "Gymnase" in cards and "Gym " not in cards
    assert "How to play" in rules and "Comment jouer" not in rules and "avec le livre" in rules
    assert "Make 7 tables of 4" in bilingual("teacher").text()
    assert "Printing guide".upper() in bilingual("kit").text(0)


def test_who_refutes_does_not_say_the_secret_card_aloud():
    assert "No, I have this card. Look!" in bilingual("pad").text(0) + bilingual("vocabulary").text()
    assert "cette carte. Regarde" in quick_text(bilingual("rules"), 0)


def test_each_sheet_of_cards_is_one_tables_set():
    cards = bilingual("cards")
    assert [[word.text for word in cards.words(page)].count(str(page + 1)) for page in (0, 6)] == [18, 18]


@pytest.mark.parametrize(
    ("kit", "lang", "options"),
    [
        ("school", "fr+en", {}),
        *(
            pytest.param(kit, lang, options, marks=pytest.mark.slow)
            for language in known_languages()
            for kit, lang, options in (
                ("school", language, {"paper": "letter"}),
                ("moya", f"en+{language}", {"board_pages": 1, "classroom": 7}),
                ("manor", f"{language}+fr", {"classroom": 5}),
            )
        ),
    ],
)
def test_every_page_is_fit_to_print(kit, lang, options):
    printout = printed(lang=lang) if kit == "school" and not options else printed(kit, lang=lang, **options)
    assert printout.cardboard + printout.paper <= 30
    for name in ("teacher", "vocabulary", "rules", "pad"):
        page = Proof(printout.files[f"{name}.pdf"])
        assert page.overlaps(0) == [] and page.margin(0, dpi=60) >= 6, name
        assert [word for word in page.words(0) if word.size < 6.95 or not inside(word.box, page.box(0))] == [], name


@pytest.mark.parametrize(
    ("options", "key"),
    [({"classroom": 1}, "whole-number"), ({"sets": 3}, "classroom-sets"), ({"only": "rulebook"}, "unknown")],
)
def test_what_a_class_cannot_have_is_refused(options, key):
    with pytest.raises(KitError) as error:
        printed(**options)
    assert error.value.complaints[0].key == f"settings.{key}"


def test_a_game_that_is_too_long_for_the_cards_named_says_so():
    kit = api.load_kit("moya")
    named = {kind.key: tuple(card.id for card in kit.of(kind)) for kind in kit.kinds}
    assert [each.key for each in printed("moya", only="rules", **named).warnings] == ["settings.classroom-too-long"]


def test_a_wide_margin_is_kept():
    assert proof("vocabulary", only="vocabulary", margin=15).margin(0, dpi=60) >= 15


def test_sets_may_share_one_rulebook():
    each, shared = (api.render("junior", sets=7, only="rulebook", one_rulebook=one).paper for one in (False, True))
    assert each == 7 * shared


def test_an_author_is_told_which_of_their_cards_the_class_does_without(tmp_path):
    (tmp_path / "kit.yaml").write_text("extends: junior\nsuspects: [Ann, Bob, Cyd, Dee, Eve, Flo, Gus]")
    (warning,) = api.render(tmp_path, classroom=8, only="teacher", lang="en").warnings
    assert "Gus" in warning("en") and "Ann" not in warning("en")


TEACHERS_KIT = """
title: El proyector
suspects: [La profesora de matemáticas, El director, La bibliotecaria, María de los Ángeles, El conserje]
weapons: [Cachivache, La calculadora científica, El diccionario, Las tijeras, La mochila de Pablo]
rooms: [El laboratorio de ciencias, La sala de profesores, El gimnasio, La biblioteca, El comedor]
motives: [Por aburrimiento, Por venganza, Una apuesta]
"""


@pytest.fixture(scope="module")
def teachers_own(tmp_path_factory):
    file = tmp_path_factory.mktemp("teacher") / "kit.yaml"
    file.write_text(TEACHERS_KIT, "utf-8")
    files = printed(file, lang="es+en", only="vocabulary,rules,pad").files
    return {name.removesuffix(".pdf"): Proof(data) for name, data in files.items()}


def test_names_with_articles_need_no_phrases(teachers_own):
    pad = quick_text(teachers_own["pad"], 0)
    assert "en el gimnasio" in pad and "con el diccionario" in pad and "«El" not in pad


def test_the_worked_example_has_the_pattern_of_the_pupils_sheets(teachers_own):
    assert "Creo que fue (1), (2), (3)." in quick_text(teachers_own["pad"], 0)
    example = "Creo que fue la profesora de matemáticas, en el laboratorio de ciencias, con el objeto «Cachivache»."
    assert example in quick_text(teachers_own["rules"], 0) and example in quick_text(teachers_own["vocabulary"])


def test_a_card_that_the_kit_does_not_translate_gets_no_pretended_meaning(teachers_own):
    assert quick_text(teachers_own["vocabulary"]).count("El conserje") == 1
    assert "in the room" not in quick_text(teachers_own["pad"], 0)


def test_four_long_lists_fit_half_a_sheet(tmp_path):
    (tmp_path / "kit.yaml").write_text("extends: school\nmotives: [Hunger, Revenge, A dare, Boredom]\n", "utf-8")
    pad = proof("pad", kit=tmp_path / "kit.yaml", lang="en", only="pad")
    assert len(pad) == 14 and clashes(pad, 0) == []


def test_a_fourth_kind_still_leaves_half_a_sheet_a_pupil(teachers_own):
    pad = teachers_own["pad"]
    assert len(pad) == 14 and clashes(pad, 0) == []
