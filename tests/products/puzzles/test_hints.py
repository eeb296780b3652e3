"""Hints and short answers as they are printed: the independent solver must bear out what they cite."""

import re
from collections import Counter

import pytest

from kitgen.kit.mentions import unstressed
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
    elif "n’t" in hint:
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


def unproved(summary, puzzle, kit):
    """The sentences of a short answer that do not follow from the clues that they cite and the sentences before."""
    oracle, telltale, known, wrong = Oracle(list(puzzle["cards"].values())), puzzle["reveal"]["card"], [], []
    ids = {kit.card(card).name("en").lower(): card for cards in puzzle["cards"].values() for card in cards}

    def named_in(words):
        return [ids[name] for name in re.findall(rf"\b({'|'.join(ids)})\b", words.lower())]

    *steps, verdict = re.split(r"(?<=\.) (?!So [^.]*n’t |That doesn|Then [^.]*\. That doesn)", summary)
    for step in steps:
        if step.startswith("Remember"):
            continue
        numbers = re.findall(r"\d+", step)
        cited = [puzzle["clues"][int(number) - 1] for number in numbers]
        cards = named_in(step)
        if "both be true" in step:
            claim = ["not", ["and", cited[0]["claim"][2], cited[1]["claim"][2]]]
            known += (cited.pop(0)["claim"], cited.pop(0)["claim"])
        elif "culprit is either" in step:
            claim = ["or", *(["with", card, telltale] for card in cards)]
        elif "between them" in step or "one way round" in step:
            claim = ["and", *(["or", *(["with", who, card] for card in cards[2:])] for who in cards[:2])]
        elif "n’t" in step:
            told = re.sub(r", (?=(?:in|on|the) (?!person))", " or ", step.rpartition(". So ")[2])
            told = re.sub(r"n’t ([^,]+), and neither (.+)", r"n’t \1, \2 \1", told)
            clauses = filter(None, map(named_in, re.split(", | and ", told)))
            claim = ["not", ["or", *(["with", who, card] for who, *crossed in clauses for card in crossed)]]
            assert claim[1][1:], step
        else:
            claim = ["with", *cards]
        if oracle.possible(["not", claim], *known, *(clue["claim"] for clue in cited)):
            wrong.append(step)
        known = [claim] if "culprit is either" in step else [*known, claim]
    lies = [str(at) for at, clue in enumerate(puzzle["clues"], 1) if clue.get("speaker") == puzzle["culprit"]]
    named = kit.card(puzzle["culprit"]).name("en") in verdict and re.findall(r"\d+", verdict) == lies
    guilty = ["with", puzzle["culprit"], telltale]
    caught = [puzzle["clues"][int(at) - 1]["claim"] for at in lies if "is the lie, and" in verdict]
    proved = not oracle.possible(["not", guilty], *known, *caught) if caught else known[-1] == guilty
    return wrong + ([] if named and proved else [verdict])


def with_summaries(made):
    return [(record_of(made, each, ["en"]), unstressed(made.reasoning(each, "en").summary)) for each in made.puzzles]


@pytest.mark.parametrize("count", [2, pytest.param(30, marks=pytest.mark.slow)])
@pytest.mark.parametrize("level", LEVELS)
def test_each_step_of_a_short_answer_follows_from_the_clues_that_it_cites(level, count, tmp_path):
    kit = kit_called("family", tmp_path)
    for puzzle, summary in with_summaries(casebook(kit, level, count, is_book=True)):
        assert unproved(summary, puzzle, kit) == [] and summary.count(".") >= 3, summary


def test_a_short_answer_that_leaves_a_clue_out_is_caught(tmp_path):
    kit = kit_called("family", tmp_path)
    for puzzle, summary in with_summaries(casebook(kit, "medium", 3)):
        assert unproved(re.sub(r"\d+", "", summary, count=1), puzzle, kit)


# Of the cases of an expert's book, a quarter have mixed statements, or half if the kit has too few cards for five.
@pytest.mark.parametrize(
    ("name", "count"),
    [("family", 4), *(pytest.param(*each, marks=pytest.mark.slow) for each in [("family", 24), ("smallest", 12)])],
)
def test_a_books_harder_liars_are_proved_with_their_hints_and_answers(name, count, tmp_path):
    kit = kit_called(name, tmp_path)
    made = with_summaries(casebook(kit, "expert", count, is_book=True))
    named = [{clue["claim"][2][2] for clue in puzzle["clues"] if "speaker" in clue} for puzzle, _ in made]
    assert all(len(cards) == len(made[-2][0]["solution"]) for cards in named[-2::-4])  # no two say the same outright
    for puzzle, summary in made:
        assert not flaws(puzzle) and form_if_sound(puzzle["hint"], puzzle, kit), puzzle
        assert unproved(summary, puzzle, kit) == [], summary
        for text in (puzzle["hint"], summary, *puzzle["steps"]):
            cited = re.findall(r"\d+", " ".join(re.findall(r"[Cc]lues?\s((?:\d+(?:, | and )?)+)", text)))
            assert not any("speaker" in puzzle["clues"][int(number) - 1] for number in cited), text


def test_a_books_answers_take_their_wordings_in_turn(tmp_path):
    made = with_summaries(casebook(kit_called("family", tmp_path), "easy", 10, is_book=True))
    openings = Counter(summary[:5] for _, summary in made)
    assert list(openings.values()) == [2] * 5
