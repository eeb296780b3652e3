"""Each product has answers of its own, and is made from the cards that suit it."""

import json

import pytest

from kitgen import api
from tests.studio.studios import BOARD, FOUR_LINES, Tab, finished

PUPILS = [
    f"{first}{last}" for first in ("Al", "Be", "Ca", "Do") for last in ("na", "ri", "mo", "sa", "le", "ti", "ko", "fu")
]
SIX_OF_EACH = """\
title: Who took the chalk?
suspects: [{}]
weapons: [Spoon, Ladder, Drone, Key, Rope, Vase]
rooms: [Kitchen, Garden, Garage, Attic, Hall, Cellar]
"""


def class_of(pupils):
    return SIX_OF_EACH.format(", ".join(PUPILS[:pupils]))


@pytest.fixture
def asked(monkeypatch):
    """The kit and the options of each product that is asked for. Nothing is drawn."""
    calls = []

    def render_product(name, kit, progress, **options):
        calls.append((kit, options))
        return api.Printout({"kit.pdf": b"", "preview.png": b""})

    monkeypatch.setattr(api, "render_product", render_product)
    return calls


def test_one_products_language_and_ink_are_not_anothers(tab_on, file):
    tab = tab_on()
    tab.edit("answer", product="class", options={"lang": "es", "ink": "mono", "paper": "letter"})
    tab.edit("answer", product="puzzles")
    assert tab.state["answers"]["options"]["puzzles"] == {"lang": "es", "paper": "letter"}
    tab.edit("answer", product="puzzles", options={"lang": "de", "ink": "colour"})
    tab.edit("answer", product="class")
    state = Tab.on(file.parent, file).state
    assert state["answers"]["options"]["class"] == {"lang": "es", "ink": "mono", "paper": "letter"}
    assert state["choices"]["lang"] == "es"


def test_a_file_of_shared_answers_gives_each_product_what_it_had(tab_on, file):
    old = {"lang": "es", "printing": {"ink": "mono", "sets": "3"}, "making": "hunt", "wishes": {"pupils": "9"}}
    file.with_name("kit.studio.json").write_text(json.dumps(old))
    tab, shared = tab_on(), {"lang": "es", "ink": "mono"}
    tab.edit("answer", product="puzzles", options={"lang": "de"})
    assert tab.state["answers"]["options"] == {
        "game": shared | {"sets": "3"},
        "hunt": shared,
        "puzzles": shared | {"lang": "de"},
        "dinner": shared,
        "class": shared | {"classroom": "9"},
    }


@pytest.mark.parametrize(("picked", "made"), [("puzzles", "puzzles"), ("game", "game"), ("", "hunt")])
def test_the_start_screens_product_holds_for_a_game_that_is_there(tab_on, file, picked, made):
    tab_on().edit("choose", making="hunt")
    tab = Tab.on(file.parent)
    state = tab.client.post("/api/start", json={"how": "open", "name": file.parent.name, "product": picked}).json
    assert state["choices"].get("making", "game") == made


def test_the_limit_on_rooms_is_the_boards_alone(tab_on):
    tab = tab_on(class_of(6) + "play: {rooms: 4}\n")
    assert len(tab.state["kit"]["roomsInPlay"]) == 4
    tab.edit("choose", making="hunt")
    assert len(tab.state["kit"]["roomsInPlay"]) == 6
    assert len(tab.client.get("/made/hunt/hunt.json").json["cards"]["rooms"]) == 6


@pytest.mark.parametrize("product", ["hunt", "class"])
def test_unticking_one_of_many_only_leaves_it_out_and_ticking_a_few_names_them(tab_on, asked, product):
    tab = tab_on(class_of(28))
    ids = [card.id for card in tab.kit.cards[:28]]
    for without in (ids[:1], ids[6:]):
        finished(tab, f"/api/make/{product}", without=",".join(without))
    (kit, many), (_, few) = asked
    assert ids[0] not in [card.id for card in kit.cards] and not many["suspects"]
    assert list(few["suspects"]) == ids[:6]


@pytest.mark.parametrize(("suspects", "answer", "pupils"), [(31, "", "31"), (31, "20", "20"), (6, "", "28")])
def test_a_class_is_as_large_as_its_list_until_the_teacher_says_otherwise(tab_on, asked, suspects, answer, pupils):
    tab = tab_on(class_of(suspects))
    tab.edit("choose", wishes={"pupils": answer})
    finished(tab, "/api/make/class")
    assert asked[0][1]["classroom"] == pupils


def test_a_card_that_pupils_cannot_put_in_a_sentence_is_named(file):
    file.write_text("extends: school\nweapons: [Ruler, Spoon, Key]\n")
    warnings = {each.key: each("en") for each in api.render(file, classroom=4, lang="es", only="rules").warnings}
    assert "Ruler" in warnings["classroom_product.no-phrase"] and "el objeto" in warnings["classroom_product.no-phrase"]
    assert not api.render("school", classroom=4, lang="es", only="rules").warnings


def test_the_page_says_that_the_board_is_apart_and_that_a_booklet_has_two_sides(tab_on):
    tab = tab_on(FOUR_LINES + BOARD)
    board, booklet = finished(tab, "/api/build", copy_shop=1, booklet=1, backs="none", ink="mono").json["notes"]
    assert "board is not in this PDF" in board and "both sides" in booklet and "--" not in booklet
