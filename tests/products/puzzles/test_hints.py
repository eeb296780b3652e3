"""Hints as they are printed: the clues that each one cites must tell what it asks, by the independent solver."""

import re

import pytest

from kitgen.products.puzzles.record import record_of
from tests.products.puzzles.kits import LEVELS, casebook, kit_called, records
from tests.products.puzzles.referee import Oracle, flaws


def form_if_sound(hint, puzzle, kit):
    """Which form the hint has; None if its clues do not bear it out."""
    oracle = Oracle(list(puzzle["cards"].values()))
    claims = [puzzle["clues"][int(number) - 1]["claim"] for number in re.findall(r"\d+", hint)]
    ids = {kit.card(card).name("en").lower(): card for cards in puzzle["cards"].values() for card in cards}
    cards = [ids[name] for name in re.findall(rf"\b({'|'.join(ids)})\b", hint.lower())]
    if hint.startswith("Statements"):
        form, denied = ("clash with clues" if claims[2:] else "clash"), ["and", claims[0][2], claims[1][2]]
        claims = claims[2:]
    elif hint.startswith("Suppose"):
        form, denied = "liar", ["with", *cards, puzzle["reveal"]["card"]]
    elif "to show that" in hint:
        form, denied = "cross", ["with", *cards]
    else:
        row = next(row for row in puzzle["solution"] if cards[0] in row)
        asked = next(at for at, words in enumerate(("Who ", "What did", "Where ", "What motive")) if words in hint)
        form, denied = "tick", ["not", ["with", cards[0], row[asked]]]
    return None if oracle.possible(denied, *claims) else form


@pytest.mark.parametrize("count", [6, pytest.param(100, marks=pytest.mark.slow)])
def test_the_clues_that_a_hint_cites_tell_what_it_asks(count, tmp_path):
    kit = kit_called("family", tmp_path)
    made = [puzzle for level in LEVELS for puzzle in records(kit, level, count)]
    forms = {puzzle["hint"]: form_if_sound(puzzle["hint"], puzzle, kit) for puzzle in made}
    assert [hint for hint, form in forms.items() if not form] == []
    assert [hint for hint in forms if len(re.findall(r"\d+", hint)) > 3] == []
    assert set(forms.values()) >= {"tick", "cross", "clash"}


def test_a_hint_that_leaves_a_clue_out_is_caught(tmp_path):
    kit = kit_called("family", tmp_path)
    for puzzle in records(kit, "hard", 3):
        assert not form_if_sound(re.sub(r"(\d+), .* and \d+| and \d+", r"\1", puzzle["hint"]), puzzle, kit)


def test_a_short_answer_says_which_statement_is_the_lie(tmp_path):
    made = casebook(kit_called("smallest", tmp_path), "expert", 3)
    for puzzle in made.puzzles:
        record = record_of(made, puzzle, ["en"])
        number = [clue.get("speaker") for clue in record["clues"]].index(record["culprit"]) + 1
        assert made.reasoning(puzzle, "en").summary.endswith(f"Statement {number} is the lie.")


@pytest.mark.parametrize(("name", "count"), [("family", 4), pytest.param("smallest", 12, marks=pytest.mark.slow)])
def test_a_books_statements_do_not_always_contradict_each_other_outright(name, count, tmp_path):
    kit = kit_called(name, tmp_path)
    made = records(kit, "expert", count, is_book=True)
    named = [{clue["claim"][2][2] for clue in puzzle["clues"] if "speaker" in clue} for puzzle in made]
    assert len(named[-2]) == len(made[-2]["solution"]) == len(named[-4]) + 1
    assert all(form_if_sound(puzzle["hint"], puzzle, kit) and not flaws(puzzle) for puzzle in made)
