"""Neither a card's place in its list, nor how often a team meets it, tells whether it is the guilty one."""

from collections import Counter

import pytest

from tests.products.hunt.plans import planned, record

MOST_GAIN = 0.03


def mentions(kit, hunt, card):
    """Wherever a team meets a card, except in the very evidence that clears it."""
    name, count = kit.card(card).name("en"), 0
    for station in hunt["stations"]:
        told = [station["place"], *(reason["text"] for reason in station["reasons"] if reason["card"] != card)]
        count += (card in station["key"]) + str(station["given"]).count(f"'card:{card}'") + " ".join(told).count(name)
    return count


def gains(kit, hunts):
    """For each kind and way of guessing, by how much it beats chance. A guess that ties picks any of its cards."""
    won = Counter()
    for hunt in hunts:
        for (kind, cards), guilty in zip(hunt["cards"].items(), hunt["solution"], strict=True):
            counts = {card: mentions(kit, hunt, card) for card in cards}
            guesses = {at: [card] for at, card in enumerate(cards)}
            for pick in (min, max):
                guesses[pick.__name__] = [card for card in cards if counts[card] == pick(counts.values())]
            for way, picked in guesses.items():
                won[kind, way] += ((guilty in picked) / len(picked) - 1 / len(cards)) / len(hunts)
    return won


@pytest.mark.slow
@pytest.mark.parametrize(("name", "age"), [("junior", 5), ("pirates", 8)])
def test_no_guess_beats_chance_by_three_points(kits, name, age):
    """With 3,000 hunts, three points are 3.8 standard errors for four cards, and more for more."""
    found = gains(kits[name], [record(planned(kits[name], age=age, minutes=40, seed=seed)) for seed in range(3000)])
    print(name, max(found.values()))
    assert max(found.values()) <= MOST_GAIN


def test_the_guesses_find_a_planted_bias(kits):
    kit = kits["junior"]
    hunts = [record(planned(kit, age=4, minutes=26, seed=seed, culprit=kit.card("frog"))) for seed in range(8)]
    for hunt in hunts:
        hunt["stations"][0]["place"] = kit.card(hunt["solution"][2]).name("en") * 3
    found = gains(kit, hunts)
    assert min(found["suspects", hunts[0]["cards"]["suspects"].index("frog")], found["rooms", "max"]) > 0.5
