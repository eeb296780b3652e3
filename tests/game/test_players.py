"""Players see only what their seat would, and skill shows."""

from random import Random

import pytest

from kitgen.game.bits import members, pick
from kitgen.game.engine import Match
from kitgen.game.expert import Expert
from kitgen.game.players import NOBODY, Casual, Novice, Player, Public
from kitgen.game.seating import Seating, deal
from kitgen.game.simulation import GameBatch, matches, simulate
from tests.game.small_kits import moya


class Blindfolded(Player):
    """A rival whose choices do not depend on its hand, so that only the watched seat could notice a swap."""

    def think(self):
        return 0

    def suggest(self, room):
        return pick(self.suspects, self.chance), sum(1 << pick(kind, self.chance) for kind in self.plain_kinds)

    def show(self, cards, asker):
        return cards & -cards


def with_hidden_cards_swapped(seating, dealt, watched, random):
    """Two cards of a kind change places between rivals' hands or the envelope."""
    piles = [*dealt.hands, dealt.envelope]
    while True:
        one, other = random.sample([pile for pile in range(len(piles)) if pile != watched], 2)
        kind = random.choice(seating.kinds)
        if piles[one] & kind and piles[other] & kind:
            both = 1 << pick(piles[one] & kind, random.random) | 1 << pick(piles[other] & kind, random.random)
            piles[one] ^= both
            piles[other] ^= both
            return dealt._replace(hands=tuple(piles[:-1]), envelope=piles[-1])


def compare(game, skill_for, seeds):
    """Play each deal and its twin for as long as the watched seat sees the same: its turns, and how many differed."""
    seating, turns, differences = Seating.of(game, 4), 0, 0
    for seed in seeds:
        random, watched = Random(seed), seed % 4
        first = deal(seating, random.random)
        twins = []
        for dealt in (first, with_hidden_cards_swapped(seating, first, watched, random)):
            skills = [skill_for(dealt) if seat == watched else Blindfolded for seat in range(4)]
            whims = [Random(f"{seed} {seat}").random for seat in range(4)]
            twins.append(Match(seating, dealt, skills, Random(seed).random, whims))
        for seat in [0, 1, 2, 3] * 30:
            one, other = (match.take_turn(match.players[seat]) for match in twins)
            same_answer = one.refuted_by == other.refuted_by and (seat != watched or one.shown == other.shown)
            same_choice = (one.path, one.suggests) == (other.path, other.suggests) and (
                not same_answer or one.accuses == other.accuses
            )
            turns += seat == watched
            if not same_choice or (same_answer and one.refuted_by == watched and one.shown != other.shown):
                differences += 1
                break
            if not same_answer or one.accuses:
                break
    return turns, differences


@pytest.mark.parametrize("game", [("moya",), ("classic", "even-hands"), ("moya", "two-players")], ids=" ".join)
@pytest.mark.parametrize("skill", [Novice, Casual, Expert])
def test_choices_do_not_change_when_hidden_cards_are_swapped(skill, game):
    turns, differences = compare(moya(*game), lambda dealt: skill, range(120))
    assert turns > 150
    assert differences == 0


def test_the_swap_catches_a_player_who_peeks_at_a_neighbour():
    def cheat(dealt):
        class Cheat(Casual):
            def think(self):
                self.unknown &= ~dealt.hands[self.seat - 1]
                return super().think()

        return Cheat

    assert compare(moya(), cheat, range(120))[1] > 10


@pytest.mark.parametrize("games", [250, pytest.param(3000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("seat", range(4))
def test_an_expert_among_three_novices_wins_most_games(seat, games):
    skills = tuple("expert" if other == seat else "novice" for other in range(4))
    assert simulate(moya(), skills, games).wins[seat] > 0.6 * games


def test_a_casual_player_beats_novices_even_from_the_last_seat():
    assert simulate(moya(), ("novice", "novice", "casual"), 400).win_rate(3)[2] > 0.4


@pytest.mark.parametrize("game", [("moya",), ("classic",), ("moya", "two-players"), ("classic", "two-players")])
@pytest.mark.parametrize(("skill", "games"), [("casual", 100), ("expert", 40)])
def test_careful_players_always_finish_and_are_never_wrong(skill, games, game):
    players = moya(*game).tables[0]
    for match in matches(GameBatch(Seating.of(moya(*game), players), (skill,) * players, 0, 0, games)):
        assert match.play()
        assert match.public.wrong_accusations == []


def test_novices_sometimes_guess_wrong():
    played = [match for match in matches(GameBatch(Seating.of(moya(), 3), ("novice",) * 3, 0, 0, 100)) if match.play()]
    assert 5 < sum(bool(match.public.wrong_accusations) for match in played) < 80


def seated(skill, hand=("terrace", "galley", "crichton", "aeryn", "doll", "pool")):
    """Seat 0 of three, and a function that turns ids into a set."""
    seating = Seating.of(moya(), 3)
    public = Public(0, [0, 0, 0], [0, 0, 0])
    return skill(seating, 0, seating.set_of(hand), public, Random(0).random), lambda *ids: seating.set_of(ids)


@pytest.mark.parametrize(("skill", "notices"), [(Novice, False), (Casual, True), (Expert, True)])
def test_who_learns_from_passes_on_a_rivals_suggestion(skill, notices):
    player, cards = seated(skill)
    player.public.passed[1:] = [cards("zhaan")] * 2
    player.think()
    assert (player.unknown & player.suspects == cards("zhaan")) is notices


@pytest.mark.parametrize(("skill", "notices"), [(Casual, False), (Expert, True)])
def test_who_learns_from_a_card_shown_to_somebody_else(skill, notices):
    player, cards = seated(skill)
    player.public.suggestions.append((1, cards("crichton", "doll", "hangar"), 2))
    player.think()
    assert (not player.unknown & cards("hangar")) is notices


def test_an_expert_shows_an_asker_the_same_card_again():
    expert, cards = seated(Expert)
    first = expert.show(cards("crichton", "doll"), asker=1)
    assert {expert.show(cards("crichton", "doll", "terrace"), asker=1) for _ in range(20)} == {first}


def test_an_expert_bluffs_with_its_own_card_rather_than_be_shown_one_again():
    expert, cards = seated(Expert)
    expert.see(cards("dargo", "zhaan", "chiana"), holder=1)
    expert.think()
    (terrace,) = members(cards("terrace"))
    named = {expert.seating.cards[expert.suggest(terrace)[0]] for _ in range(20)}
    assert named & {"crichton", "aeryn"}
    assert not named & {"dargo", "zhaan", "chiana"}


def test_an_expert_pulls_away_a_rival_whom_nobody_could_refute():
    expert, cards = seated(Expert)
    expert.see(cards("dargo", "zhaan", "chiana"), holder=2)
    expert.public.suggestions.append((1, cards("traltixx", "crackers", "hangar"), NOBODY))
    (terrace,), (expert.public.pawns[1],) = members(cards("terrace")), members(cards("hangar"))
    expert.think()
    rival, _ = expert.seating.pawns[1]
    assert {expert.seating.cards[expert.suggest(terrace)[0]] for _ in range(20)} == {rival}
