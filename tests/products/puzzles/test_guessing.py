"""No guess at the culprit that skips the reasoning does better than chance."""

import re
from collections import Counter
from random import Random

import pytest

from kitgen.products.puzzles.culprits import line_ups
from kitgen.products.puzzles.grid import SUSPECTS
from tests.products.puzzles.kits import LEVELS, SMALLEST, casebook, kit_called, puzzles, written

MARGIN = 0.03


def scores(made, puzzle):
    """For each way to guess, a score for each suspect. The guess is one of those with the highest, or the lowest."""
    words, suspects = made.sentences(puzzle, "en"), puzzle.of(SUSPECTS)
    text, names = " ".join(words.clues), [card.name("en") for card in suspects]
    named = [len(re.findall(rf"\b{name}\b", text)) for name in names]
    traits = [made.traits_shown(puzzle, card, "en") for card in suspects]
    speakers = [clue.cards[0] for clue in puzzle.clues[-len(names) :]] if puzzle.has_statements else range(len(names))
    return {
        "named": named,
        "named or described": [count + sum(map(text.count, own)) for count, own in zip(named, traits, strict=True)],
        "first named": [text.find(name) % (len(text) + 1) for name in names],
        "last named": [text.rfind(name) for name in names],
        **{f"place {place}": [at == place for at in range(len(names))] for place in range(5)},
        **{f"speaker {place}": [at in speakers[place : place + 1] for at in range(len(names))] for place in range(4)},
    }


def advantages(made, culprit=lambda puzzle: puzzle.culprit):
    """By how much each guess beats chance."""
    gains = Counter()
    for puzzle in made.puzzles:
        for way, each in scores(made, puzzle).items():
            for pick in (min, max):
                right = (each[culprit(puzzle)] == pick(each)) / each.count(pick(each))
                gains[way, pick.__name__] += (right - 1 / len(each)) / len(made.puzzles)
    return gains


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_no_guess_beats_chance_by_three_points(level, tmp_path):
    """Among 3,000 puzzles a guess's standard error is under 0.9 points."""
    gains = advantages(casebook(kit_called("family", tmp_path), level, 3000))
    print(level, gains.most_common(3))
    assert max(gains.values()) < MARGIN


def test_no_guess_helps_with_easy_puzzles_and_a_rigged_culprit_would_be_seen(tmp_path):
    made = casebook(kit_called("family", tmp_path), "easy", 200)
    assert max(advantages(made).values()) < 0.1  # three standard errors, among so few

    def least_named(puzzle):
        return min(puzzle.grid.of(SUSPECTS), key=scores(made, puzzle)["named"].__getitem__)

    assert advantages(made, least_named)["named", "min"] > 0.2


def test_with_statements_all_suspects_are_named_equally_often(tmp_path):
    made = casebook(kit_called("smallest", tmp_path), "expert", 8)
    assert all(len(set(scores(made, puzzle)["named"])) == 1 for puzzle in made.puzzles)


def test_the_guilty_place_of_the_usual_set_depends_on_the_cast(tmp_path):
    kits = (
        written(SMALLEST.replace("Ann", name), tmp_path)
        for name in ["Al", "Di", "Ed", "Flo", "Gus", "Hal", "Jo", "Kit"]
    )
    assert {puzzles(kit, "easy", 1)[0].culprit for kit in kits} == {0, 1, 2}


def books(suspects, count):
    """For each of some 24-case books, each case's suspects and its culprit."""
    sizes = [min(size, suspects) for size in [3] * 6 + [4] * 12 + [4, 5] * 3]
    return [[(cast, cast[at]) for cast, at in line_ups(Random(seed), suspects, sizes)] for seed in range(count)]


@pytest.mark.parametrize(("suspects", "most"), [(4, 8), (5, 7), (6, 6), (8, 5), (12, 4)])
def test_nobody_is_picked_on_in_a_book(suspects, most):
    tallies = [max(Counter(culprit for _, culprit in book[:-1]).values()) for book in books(suspects, 100)]
    assert sum(tally > most for tally in tallies) <= 1  # when a whole line-up has had its share


def test_a_book_has_the_culprits_that_were_shared_out(tmp_path):
    made = casebook(kit_called("family", tmp_path), "easy", 36, is_book=True)
    tally = Counter(puzzle.cards[puzzle.culprit] for puzzle in made.puzzles[:-1])
    assert len(tally) == 6 and max(tally.values()) <= 8


@pytest.mark.parametrize("suspects", [6, *(pytest.param(each, marks=pytest.mark.slow) for each in (3, 4, 5, 9))])
def test_counting_a_books_culprits_or_appearances_does_not_beat_chance_by_three_points(suspects):
    """Among 12,000 cases a guess's standard error is under half a point."""
    gains, cases = Counter(), [(book, at) for book in books(suspects, 500) for at in range(len(book))]
    for book, at in cases:
        (cast, culprit), guilty = book[at], [each for _, each in book[:at]]
        ways = {
            "times guilty": guilty,
            "guilty last": guilty[-1:],
            "not top": [each for each in cast if guilty.count(each) < max(map(guilty.count, cast))],
            "appears earlier": [each for others, _ in book[:at] for each in others],
            "appears later": [each for others, _ in book[at + 1 :] for each in others],
        }
        for way, counted in ways.items():
            each = {suspect: counted.count(suspect) for suspect in cast}
            for pick in (min, max):
                picked = [suspect for suspect in cast if each[suspect] == pick(each.values())]
                gains[way, pick.__name__] += ((culprit in picked) / len(picked) - 1 / len(cast)) / len(cases)
    print(suspects, gains.most_common(1))
    assert max(gains.values()) < MARGIN
