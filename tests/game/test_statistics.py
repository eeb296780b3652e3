from collections import Counter
from random import Random

import pytest

from kitgen.game.simulation import Tally
from kitgen.game.statistics import estimate_of, favoured_seats, interval, percentile, trial_of
from kitgen.game.verdict import Estimate


def tally_of(wins):
    return Tally(sum(wins), Counter(dict(enumerate(wins))))


@pytest.mark.parametrize(
    ("hits", "tries", "low", "high"), [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1), (0, 0, 0, 1)]
)
def test_wilsons_interval(hits, tries, low, high):
    assert interval(hits, tries) == pytest.approx((low, high), abs=1e-4)


def test_the_interval_holds_the_true_rate_19_times_in_20():
    random = Random(0)
    intervals = [interval(sum(random.random() < 0.25 for _ in range(200)), 200) for _ in range(2000)]
    assert 0.93 < sum(low <= 0.25 <= high for low, high in intervals) / 2000 < 0.97


@pytest.mark.parametrize(("percent", "value"), [(50, 5), (90, 9), (91, 10), (1, 1)])
def test_percentiles(percent, value):
    assert percentile(Counter(range(1, 11)), percent) == value


@pytest.mark.parametrize(
    ("wins", "seats"), [((8, 6, 6), ()), ((800, 600, 600), (0,)), ((34_500, 33_000, 32_500), ())], ids=str
)
def test_a_seat_is_favoured_only_if_its_lead_is_both_sure_and_worth_noticing(wins, seats):
    assert favoured_seats(tuple(interval(won, sum(wins)) for won in wins)) == seats


@pytest.mark.parametrize(
    ("before", "after", "helps"),
    [
        ((600, 600, 400, 400), (510, 500, 500, 490), True),
        ((600, 600, 400, 400), (590, 590, 410, 410), False),
        ((6, 6, 4, 4), (5, 5, 5, 5), False),
        ((0, 0, 0, 0), (5, 5, 5, 5), False),
    ],
)
def test_a_house_rule_helps_only_if_it_does_more_than_luck(before, after, helps):
    assert trial_of("even-hands", 4, tally_of(before), tally_of(after)).helps is helps


@pytest.mark.parametrize(("minutes", "lid"), [(range(11, 51), (20, 45)), ([1], (5, 10)), ([30], (30, 35))])
def test_the_lid_gives_a_range_in_fives(minutes, lid):
    tally = Tally(seconds=Counter(60 * minute for minute in minutes))
    assert estimate_of(range(3, 7), [tally]) == Estimate(3, 6, *lid)
