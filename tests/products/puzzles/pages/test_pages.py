"""`kitgen puzzle` from end to end, read from its finished files."""

import json
import re
from functools import cache

import pytest
from click.testing import CliRunner

import kitgen
from kitgen import api
from kitgen.cli.commands import main
from kitgen.paper.press.options import PAPERS, SMALL_PAPERS
from tests.products.puzzles.kits import SMALLEST, kit_called, written
from tests.proofs import Proof, coloured, ink_cover

ROOMS = ["Kitchen", "Garden", "Bedroom", "Bathroom"]


def squeezed(text):
    return re.sub(r"[\s-]", "", text)


def opened(printout):
    files = printout.files
    return Proof(files["puzzles.pdf"]), Proof(files["answers.pdf"]), json.loads(files["puzzles.json"])["puzzles"]


@cache
def three():
    return api.render_puzzle("manor", level="hard", count=3, lang="en", seed=7)


def test_each_page_holds_its_own_clues_and_its_answer_has_its_number():
    pages, answers, puzzles = opened(three())
    assert len(pages) == 3
    worked = re.split(r"Case\d·Hard", squeezed(answers.text()))
    for page, puzzle in enumerate(puzzles):
        text = squeezed(pages.text(page))
        assert f"CASE{page + 1}·HARD" in text and "Searchthehouse" not in text and "Setno.7" in text
        assert ("Autumn,1934" in text) == (page == 0)
        assert squeezed(puzzle["title"]) in text and squeezed(puzzle["story"]) in text
        assert squeezed(puzzle["ending"]) in worked[page + 1] and squeezed(puzzle["ending"]) not in text
        for number, clue in enumerate(puzzle["clues"], 1):
            assert squeezed(f"{number}{clue['text']}") in text
        assert squeezed(puzzle["reveal"]["text"]) in text
        assert squeezed(f"{page + 1}{puzzle['hint']}") in worked[0]
        assert all(squeezed(f"{at}{step}") in worked[page + 1] for at, step in enumerate(puzzle["steps"], 1))


@pytest.mark.parametrize(("count", "listed"), [(4, False), (5, True)])
def test_the_culprits_are_listed_for_marking_unless_they_would_make_a_single_line(count, listed):
    _, answers, puzzles = opened(api.render_puzzle("manor", level="easy", count=count, lang="en"))
    culprits = (api.load_kit("manor").card(puzzle["culprit"]).name("en") for puzzle in puzzles)
    key = squeezed("".join(f"{at}{name}" for at, name in enumerate(culprits, 1)))
    assert (key in squeezed(answers.text())) == listed


def test_rooms_are_side_by_side_on_the_plan_just_when_they_are_neighbours():
    pages, _, puzzles = opened(api.render_puzzle("junior", count=3, seed=2, lang="en", ink="mono", rooms=ROOMS))
    assert {len(puzzle["neighbours"]) for puzzle in puzzles} == {3, 4}
    for page, puzzle in enumerate(puzzles):
        # The plan is drawn before the grid, which names the rooms again.
        words = [word for word in pages.words(page) if word.text in ROOMS and word.box.x > 90 and not word.turn]
        named = {word.text.lower(): word.box.centre for word in words[:4]}
        steps = {
            frozenset((one, other)): sorted(abs(a - b) for a, b in zip(named[one], named[other], strict=True))
            for one in named
            for other in named
            if one < other
        }
        beside = {rooms for rooms, (short, long) in steps.items() if short < 8 and long < 40}
        assert beside == set(map(frozenset, puzzle["neighbours"]))


@pytest.mark.parametrize(
    ("name", "level", "lang", "paper", "ink", "each"),
    [
        ("junior", "easy", "fr", "a4", "colour", 1),
        ("moya", "hard", "en+fr", "letter", "saver", 1),
        ("manor", "expert", "de", "letter", "colour", 1),
        ("manor", "expert", "es", "a5", "mono", 2),
        ("wordy", "medium", "fr", "letter", "colour", 1),
        ("six-kinds", "hard", "en+fr", "letter", "mono", 2),
    ],
)
def test_pages_are_legible_light_and_inside_the_margins(name, level, lang, paper, ink, each, tmp_path):
    printout = api.render_puzzle(kit_called(name, tmp_path), level=level, lang=lang, paper=paper, ink=ink)
    pages, answers, _ = opened(printout)
    assert len(pages) == each
    assert ("puzzle_wishes.page-each" in [warning.key for warning in printout.warnings]) == (each == 2 and "+" in lang)
    for proof, page in ((pages, each - 1), (answers, len(answers) - 1)):
        assert proof.sizes[page] == pytest.approx((PAPERS | SMALL_PAPERS)[paper], abs=0.1)
        assert proof.margin(page) >= 6 and not proof.overlaps(page)
        assert min(word.size for word in proof.words(page)) >= 6.95
        assert ink_cover(proof.pixels(page)) < 0.14
        assert bool(coloured(proof.pixels(page))) == (ink != "mono")


def test_a_seed_gives_the_same_bytes_and_more_puzzles_begin_alike(tmp_path):
    built = kitgen.puzzle("manor", level="difficile", count="3", lang="en", seed="7", out=tmp_path)
    assert {file.name: file.read_bytes() for file in built.files} == three().files
    first = opened(three())[2][:1]
    assert opened(api.render_puzzle("manor", level="hard", lang="en", seed=7))[2] == first
    assert opened(api.render_puzzle("manor", level="hard", lang="en", seed=8))[2] != first


def test_further_kinds_join_in_unless_they_have_too_few_cards(tmp_path):
    kit = written(SMALLEST + "motives: [Envy, Hunger]\nkinds:\n  time: [Dawn, Noon, Dusk]\n", tmp_path)
    printout = api.render_puzzle(kit)
    assert list(opened(printout)[2][0]["cards"]) == ["suspects", "weapons", "rooms", "time"]
    assert [warning.key for warning in printout.warnings] == ["puzzle_wishes.kind-left-out"]
    with pytest.raises(kitgen.KitError, match="motives"):
        api.render_puzzle(kit, motives="Envy,Hunger")


@pytest.mark.parametrize(
    ("flags", "cure"),
    [
        ("--count 201", "200"),
        ("--count 0", "200"),
        ("--level hrad", "hard"),
        ("--seed soon", "--seed"),
        ("--rooms Kitchen,Garden", "Name at least 3 with --rooms"),
    ],
)
def test_a_wish_that_cannot_be_met_is_refused_with_its_cure(flags, cure, tmp_path):
    result = CliRunner().invoke(main, ["puzzle", "junior", *flags.split(), "--out", str(tmp_path)])
    assert result.exit_code and cure in " ".join(result.output.split())
    assert not list(tmp_path.iterdir())


def test_a_very_long_name_is_whole_in_the_cast_and_cut_short_in_the_grid(tmp_path):
    name = "Great-Aunt Wilhelmina Featherstonehaugh of Upper Slaughter"
    kit = SMALLEST.replace("Ann", name).replace("Den", "The little room at the very top of the back stairs")
    kit += "motives: [Envy, Hunger, Greed]\nkinds:\n  time: [Dawn, Noon, Dusk]\n"
    pages, answers, _ = opened(api.render_puzzle(written(kit, tmp_path), level="easy", lang="en"))
    assert min(word.size for proof in (pages, answers) for word in proof.words(0)) >= 6.95
    assert squeezed(f"SUSPECTS{name}") in squeezed(pages.text(0)) and "…" in pages.text(0)


def test_hard_answers_go_two_to_a_page_and_a_single_one_shares_the_page_of_its_hint(tmp_path):
    assert len(opened(api.render_puzzle("manor", level="hard", count=6, lang="fr", paper="letter"))[1]) <= 5
    kit = kit_called("wordy", tmp_path)
    assert len(opened(api.render_puzzle(kit, level="hard", lang="en", paper="a4", seed=1))[1]) == 1


def test_progress_is_told_of_each_puzzle_as_it_is_made_and_drawn():
    heard = []
    api.render_puzzle("junior", level="easy", count=2, lang="en", progress=lambda *told: heard.append(told))
    assert heard[:4] == [("parts", done, 4) for done in (1, 2, 3, 4)]
