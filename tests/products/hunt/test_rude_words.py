from itertools import cycle, product
from random import Random

import pytest

from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.props import props_for
from kitgen.products.hunt.riddles import riddle_for
from kitgen.products.hunt.rude_words import is_rude
from kitgen.products.hunt.task import TaskRequest, spelled
from kitgen.products.hunt.tasks.cipher import Cipher
from kitgen.products.hunt.tasks.lock import Lock
from kitgen.products.hunt.tasks.word_search import WordSearch
from kitgen.support.resources import content
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages

PLAIN = str.maketrans("ÑÖ", "NO")
RUDE = {word.upper().translate(PLAIN) for each in known_languages() for word in entry(each, "rude_words.words").split()}
LANGUAGES = [*((each,) for each in known_languages()), ("en", "fr"), ("es", "de")]
PROPS = [props_for(theme, ()) for theme in content("hunt_props.yaml") if theme != "mimes"]


def rude_in(lines):
    text = " ".join(lines).translate(PLAIN)
    return [word for word in RUDE if word in text or word[::-1] in text]


def lines_of(rows):
    """Rows, columns and both kinds of diagonal."""
    side = len(rows)
    slanted = [[" " * at + row + " " * (side - at) for at, row in enumerate(some)] for some in (rows, rows[::-1])]
    return [*rows, *("".join(column) for some in (rows, *slanted) for column in zip(*some, strict=True))]


def made(task, count, ages=(8, 11, 30)):
    for seed, (age, languages) in zip(range(count), cycle(product(ages, LANGUAGES))):
        props = PROPS[seed % len(PROPS)]
        yield task.make_decent(TaskRequest(age, 4 + seed % 5, 1 + seed % 3, languages, props), Random(seed))


@pytest.mark.parametrize(
    "rows", [("xxx", "ESx", "xxx"), ("Sxx", "xEx", "xxX"), ("xxX", "xEx", "Sxx"), ("Xxx", "Exx", "Sxx")]
)
def test_the_search_of_this_test_looks_every_way(rows):
    assert bool(rude_in(lines_of(rows))) == ("X" in "".join(rows))


@pytest.mark.parametrize("count", [150, pytest.param(10_000, marks=pytest.mark.slow)])
def test_no_word_search_or_cipher_spells_a_rude_word(count):
    assert [rude for grid in made(WordSearch, count) if (rude := rude_in(lines_of(grid.rows)))] == []
    for cipher in made(Cipher, count):
        messages = ["".join(map("".join, code)) for codes in cipher.messages.values() for code in codes]
        assert not rude_in(["".join(cipher.table.values()), *messages])
        assert not rude_in(message.replace(" ", "") for decoded in cipher.plain.values() for message in decoded)


def test_no_try_at_a_lock_spells_one():
    assert not rude_in(guess for lock in made(Lock, 100, [11]) for guess, *_ in lock.tries)


@pytest.mark.parametrize("language", known_languages())
def test_no_word_to_be_found_holds_one(language):
    assert [word for word in entry(language, "hunt_words.words") if is_rude(spelled(language, word))] == []
    wordings = [*entry(language, "hunt_words.drawings"), *entry(language, "hunt_words.passwords")]
    assert not rude_in(spelled(language, each.replace("{name}", "")).replace(" ", "") for each in wordings)


@pytest.mark.parametrize("name", ["Sink", "Stairs", "This hut", "Classroom", "Cuisine", "Scheune", "Tapas"])
def test_no_puzzle_made_of_a_places_name_spells_one(name):
    groups = (AgeGroup.CHILD, AgeGroup.ADULT)
    riddles = [riddle_for(name, (), group, "en", seed, Random(seed)) for group in groups for seed in range(60)]
    puzzles = [text for form, text in riddles if form not in ("written", "plain")]
    assert puzzles and not rude_in(text.replace(" ", "").replace("_", "") for text in puzzles)
