"""`kitgen puzzle --book`, read from its finished files."""

import json
import re
from collections import Counter
from copy import copy
from dataclasses import replace

import pytest
from click.testing import CliRunner
from pypdfium2 import PdfDocument

from kitgen import api
from kitgen.cli.commands import main
from kitgen.kit.story.casting import Story
from kitgen.kit.story.lines import lines_of
from kitgen.products.puzzles.casebook import Casebook, rising_levels
from kitgen.products.puzzles.chapters import chapters_of
from kitgen.support.words.languages import known_languages
from tests.products.puzzles.kits import FAMILY, LEVELS, kit_called, written
from tests.products.puzzles.referee import flaws
from tests.proofs import Proof, coloured


def squeezed(text):
    return re.sub(r"[\s\-\ufffe]", "", text)


def texts(pdf):
    """By page number."""
    return ["", *(squeezed(page.get_textpage().get_text_range()) for page in PdfDocument(pdf))]


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    own = "{name: Max, blurb: Never far from a crumb., traits: [hums, left-handed, tall, early riser]}"
    return written(FAMILY.replace("Max", own) + "dedication: For Ada, with love\n", tmp_path_factory.mktemp("kit"))


@pytest.fixture(scope="module")
def book(kit):
    files = api.render_puzzle(kit, book=True, count=8, lang="en", paper="a5", seed=3).files
    return texts(files["book.pdf"]), json.loads(files["puzzles.json"])["puzzles"]


def page_of(pages, words):
    return next(number for number, text in enumerate(pages) if number > 3 and squeezed(words) in text)


def test_the_front_has_the_cast_the_dedication_the_cards_and_an_example(kit, book):
    pages, _ = book
    assert all(squeezed(card.name("en")) in pages[1] for card in kit.cards[:6])
    assert "Casebookno.3" in pages[-1] and squeezed("For Ada, with love") in pages[3]
    cards = "".join(pages[page_of(pages, "Who’s who") : page_of(pages, "How to solve a case")])
    assert all(
        squeezed(words) in cards for words in ["Never far from a crumb.", "early riser", "Watering can", "Cellar"]
    )
    assert page_of(pages, "Step by step") % 2
    for title in ("Who’s who", "How to solve a case", "On the trail", "The truth at last"):
        assert (
            squeezed(f"{title}{page_of(pages, title)}") in pages[3]
            or squeezed(f"{page_of(pages, title)}{title}") in pages[3]
        )


def test_levels_rise_and_each_case_lies_open_with_all_that_it_needs(book):
    pages, puzzles = book
    assert [puzzle["level"] for puzzle in puzzles] == [level for level in LEVELS for _ in range(2)]
    for puzzle in puzzles:
        left = page_of(pages, puzzle["story"])
        wanted = [puzzle["title"], *(clue["text"] for clue in puzzle["clues"])]
        wanted += (trait for traits in puzzle["traits"].values() for trait in traits)
        assert not left % 2 and all(squeezed(words) in pages[left] for words in wanted)
        assert squeezed(puzzle["reveal"]["text"]) in pages[left + 1] and not flaws(puzzle)
        hint, answer = map(int, re.search(r"Hint:page(\d\d)·Answer:page(\d\d)", pages[left + 1]).groups())
        assert squeezed(puzzle["hint"]) in pages[hint] and squeezed(puzzle["ending"]) in pages[answer]
    # So that no answer faces a case or a hint.
    assert not page_of(pages, puzzles[0]["hint"]) % 2 and not page_of(pages, puzzles[0]["ending"]) % 2


def test_each_answer_names_its_culprit_and_the_end_says_where_the_thing_was(kit, book):
    pages, (*small, last) = book
    for puzzle in small:
        lies = [at for at, clue in enumerate(puzzle["clues"], 1) if clue.get("speaker") == puzzle["culprit"]]
        name = kit.card(puzzle["culprit"]).name("en")
        verdicts = [
            f"{name} did it.",
            *(f"{words} {name}." for words in ("must have been", "straight at", "culprit:")),
            *(f"statement {at} is the lie." for at in lies),
        ]
        assert any(
            squeezed(verdict + puzzle["ending"]) in pages[page_of(pages, puzzle["ending"])] for verdict in verdicts
        )
    room = next(row[2] for row in last["solution"] if row[0] == last["culprit"])
    assert (
        f"{kit.card(room).name('en').lower()}, and comes back in triumph with the cake" in last["ending"]
        and len(last["solution"]) == 5
    )
    assert sum(bool(re.fullmatch(r"Notes\d+", page)) for page in pages) <= 2


def test_every_small_case_has_a_picture_of_its_own_that_can_be_printed():
    pictures = [
        {line(language)["picture"] for language in known_languages()} for line in lines_of("small_cases", "cases")
    ]
    assert len(set.union(*pictures)) == len(pictures) and all(map(api.can_print_emoji, set.union(*pictures)))


def test_the_last_case_is_the_kits_own_and_its_ending_explains_each_rumour(kit, book):
    pages, puzzles = book
    finale, last = page_of(pages, "The truth at last"), puzzles[-1]
    assert last["title"] == "Who Took the Cake?" and squeezed(last["ending"]) in pages[finale]
    assert pages[finale].count("clue") >= 4
    story = Casebook(kit, [kit.of(kind) for kind in kit.kinds], rising_levels(1), 3).stories["en"]
    for sign, truth in (story.secret(kit.card(card)) for card in last["cards"]["suspects"]):
        assert page_of(pages, sign) < page_of(pages, last["story"]) and page_of(pages, truth[:12]) == finale + 1


def test_the_news_clears_only_cards_that_the_last_case_lacks_and_is_the_same_whoever_did_it(kit):
    made = Casebook(kit, [kit.of(kind) for kind in kit.kinds], rising_levels(8), 0, is_book=True)
    last, chapters = made.big_case, chapters_of(made)
    assert {card for chapter in chapters for card in chapter.cleared} == set(kit.cards) - set(last.cards)
    for suspect, card, *_ in last.solution:
        other = copy(made)
        other.puzzles = [*made.puzzles[:-1], replace(last, telltale=card)]
        assert other.big_case.culprit == suspect
        assert [each[3:] for each in chapters_of(other)] == [each[3:] for each in chapters]
        assert other.tale(other.big_case, "en")[:2] == made.tale(last, "en")[:2]


@pytest.mark.parametrize("language", known_languages())
def test_no_two_small_cases_have_one_title_or_begin_with_the_same_three_words(language):
    cases = [line(language) for line in lines_of("small_cases", "cases")]
    assert len({case["title"] for case in cases}) == len(cases) >= 50
    starts = Counter(" ".join(case["opening"].split()[:3]) for case in cases)
    assert [start for start, count in starts.items() if count > 1] == []


@pytest.mark.parametrize("seed", range(4))
def test_a_book_tells_no_joke_twice(kit, seed):
    jokes = {
        case["picture"]: case.get("joke", case["title"])
        for case in (line("en") for line in lines_of("small_cases", "cases"))
    }
    assert len({jokes.get(case.picture, case.title) for case in Story(kit, "en", seed).small_cases(24)}) == 24


def test_no_small_case_of_a_book_names_a_card(tmp_path):
    kit = written(FAMILY.replace("Umbrella, Torch", "Knife, Pillow, Lettuce, Sheet, Jelly"), tmp_path)
    made = Casebook(kit, [kit.of(kind) for kind in kit.kinds], rising_levels(1) * 24, 0, is_book=True)
    openings = " ".join(made.tale(puzzle, "en").opening for puzzle in made.puzzles).lower()
    assert [card.id for card in kit.cards if re.search(rf"\b{card.name('en').lower()}\b", openings)] == []


def test_a_booklet_is_the_same_pages_two_to_a_side_and_says_how_to_fold_it(tmp_path):
    flags = ["puzzle", "junior", "--book", "--count", "1", "--level", "easy", "--lang", "en+fr", "--paper"]
    said = [CliRunner().invoke(main, [*flags, paper, "--out", str(tmp_path / paper)]).output for paper in ("a4", "a5")]
    folded, plain = (texts((tmp_path / paper / "book.pdf").read_bytes()) for paper in ("a4", "a5"))
    last = len(plain) - 1
    assert not last % 4 and len(folded) - 1 == last / 2
    for side in range(1, len(folded)):
        assert Counter(folded[side]) == Counter(plain[side] + plain[last + 1 - side])
    assert f"{last // 4} sheets" in said[0] and "Fold the pile" in said[0] and "bound on the left" in said[1]
    assert all("--seed 1" in each and "only the first" in " ".join(each.split()) for each in said)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "lang", "paper", "ink"),
    [
        ("family", "de", "a5", "mono"),
        ("moya", "fr", "a5", "colour"),
        ("manor", "es", "a5", "saver"),
        ("six-kinds", "en", "a5", "colour"),
        ("smallest", "fr", "letter", "colour"),
    ],
)
def test_every_page_is_legible_and_inside_the_margins(name, lang, paper, ink, tmp_path):
    printout = api.render_puzzle(kit_called(name, tmp_path), book=True, count=8, lang=lang, paper=paper, ink=ink)
    proof = Proof(printout.files["book.pdf"])
    assert "press.small-print" not in [warning.key for warning in printout.warnings]
    for page in range(len(proof)):
        assert proof.margin(page) >= 5.9 and not proof.overlaps(page), page
        assert min(word.size for word in proof.words(page)) >= 6.95, page
    assert bool(coloured(proof.pixels(0))) == (ink != "mono")
