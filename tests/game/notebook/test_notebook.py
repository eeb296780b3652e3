"""The notebook finds all that follows from the facts, and nothing more."""

import random

import pytest

from kitgen.game.notebook import ContradictionError, Deduction, Notebook, NotebookError
from tests.game.notebook.positions import LARGE_DECK, mixed_position, notebook_holders, position, sat_holders

DECK = (["ann", "bob", "cy"], ["axe", "bat", "cup"], ["attic", "bar", "den"])


@pytest.fixture
def notebook(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    return Notebook(*DECK, [2, 2, 2])


@pytest.mark.parametrize("positions", [300, pytest.param(2000, marks=pytest.mark.slow)])
def test_holders_equal_the_sat_solvers(positions):
    for seed in range(positions):
        seen = mixed_position(seed)
        assert notebook_holders(seen) == sat_holders(seen), seed


@pytest.mark.parametrize("positions", [100, pytest.param(2000, marks=pytest.mark.slow)])
def test_holders_equal_the_sat_solvers_on_forty_cards(positions):
    for seed in range(positions):
        seen = mixed_position(seed, LARGE_DECK)
        assert notebook_holders(seen) == sat_holders(seen), seed


@pytest.mark.parametrize("positions", [50, pytest.param(1000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("counts", [(6, 6, 9, 4, 3), (4, 4, 6, 3, 3, 2)], ids=["five kinds", "six kinds"])
def test_holders_equal_the_sat_solvers_with_further_kinds(counts, positions):
    for seed in range(positions):
        seen = mixed_position(seed, counts)
        assert notebook_holders(seen) == sat_holders(seen), seed


def test_made_up_facts_are_refused_exactly_when_the_sat_solver_finds_no_deal():
    refused = 0
    for seed in range(600):
        dice = random.Random(seed)
        seen = position(seed, (3, 3, 4), dice.randint(2, 5), 0, hidden_hand=True)
        for _ in range(dice.randrange(22)):
            seat, cards = dice.randrange(len(seen.sizes)), dice.sample(seen.deck, dice.randint(2, 4))
            accused = [dice.choice(kind) for kind in seen.kinds][: dice.randint(2, 3)]
            facts = [("has_one_of", seat, cards), ("lacks", seat, cards[0]), ("not_solution", accused)]
            seen.facts.append(dice.choice(facts))
        try:
            found = notebook_holders(seen)
        except ContradictionError:
            found, refused = None, refused + 1
        assert found == sat_holders(seen), seed
    assert 50 < refused < 550


def test_asking_after_every_fact_gives_the_same_answers():
    for seed in range(40):
        seen = mixed_position(seed)
        bits = {card: 1 << index for index, card in enumerate(seen.deck)}
        known = Deduction([sum(map(bits.get, kind)) for kind in seen.kinds], seen.sizes)
        for number, (fact, *seat, cards) in enumerate(seen.facts):
            getattr(known, fact)(*seat, bits[cards] if isinstance(cards, str) else sum(map(bits.get, cards)))
            known.envelope() if number % 5 else known.hands()
        places = {"envelope": known.envelope()}
        at_most = known.hands_at_most()
        places |= enumerate(known.hands())
        found = {card: {place for place, cards in places.items() if cards & bit} for card, bit in bits.items()}
        assert found == sat_holders(seen), seed
        assert not any(exact & ~rough for exact, rough in zip(known.hands(), at_most, strict=True))


def test_a_fresh_notebook_knows_nothing(notebook):
    assert notebook.holders("axe") == {0, 1, 2, "envelope"}


def test_two_unseen_refutations_fill_a_hand_of_two(notebook):
    notebook.has_one_of(1, ["ann", "axe", "attic"])
    notebook.has_one_of(1, ["bob", "bat", "bar"])
    assert notebook.holders("cy") == {0, 2, "envelope"}


def test_a_failed_accusation_clears_its_third_card(notebook):
    for seat in range(3):
        notebook.lacks(seat, "ann")
        notebook.lacks(seat, "axe")
    notebook.not_solution(["ann", "axe", "attic"])
    assert notebook.holders("ann") == {"envelope"}
    assert notebook.holders("attic") == {0, 1, 2}


def test_a_seat_with_no_cards_holds_nothing():
    assert Notebook(*DECK, [6, 0]).holders("den") == {0, "envelope"}


def test_a_lone_string_is_one_card(notebook):
    notebook.has_one_of(2, "cup")
    assert notebook.holders("cup") == {2}


def test_a_contradiction_names_its_fact_and_is_not_noted(notebook):
    notebook.has(0, "ann")
    with pytest.raises(ContradictionError, match="cannot be that seat 1 holds ann"):
        notebook.has(1, "ann")
    assert notebook.holders("ann") == {0}


def test_a_contradiction_is_told_in_french(notebook, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    notebook.has(0, "ann")
    with pytest.raises(ContradictionError, match="impossible que la place 0 ne détienne pas ann"):
        notebook.lacks(0, "ann")


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda notebook: notebook.holders("anne"), "no card “anne”"),
        (lambda notebook: notebook.not_solution(["ann", "gun", "den"]), "no card “gun”"),
        (lambda notebook: notebook.has(3, "ann"), "no seat 3"),
        (lambda notebook: notebook.lacks(-1, "ann"), "no seat -1"),
        (lambda notebook: notebook.has("envelope", "ann"), "no seat 'envelope'"),
        (lambda _: Notebook(*DECK, [2, 2]), "add up to 6"),
        (lambda _: Notebook(*DECK, [7, -1]), "add up to 6"),
        (lambda _: Notebook(["ann"], ["ann"], ["den"], [0]), "“ann” is listed more than once"),
        (lambda _: Notebook(["ann"], [], ["den"], [0]), "has no card"),
    ],
)
def test_a_mistake_is_named(notebook, mistake, message):
    with pytest.raises(NotebookError, match=message):
        mistake(notebook)
