"""Other mixes of powers to try when one is unfair."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle

from kitgen.game.change import GameChange
from kitgen.kit.effects import power_names, powers_of, suits
from kitgen.kit.model.effect_card import NO_POWER
from kitgen.kit.model.game import Game

_OTHERS_TRIED = 2


def other_mixes(game: Game, outliers: Sequence[str]) -> Iterator[GameChange]:
    """Yield ever larger changes: a power for those who have none, another for the `outliers` too, one for all."""
    mix = {card.id: power.does for card, power in powers_of(game).items() if power.does}
    offered, holders = [name for name in power_names() if suits(name, game)], Counter(mix.values())
    powerless = [card for card, power in mix.items() if power == NO_POWER]
    filled = dict(zip(powerless, cycle(sorted(offered, key=holders.__getitem__)), strict=False))
    commonest_first = sorted(offered, key=lambda name: -holders[name])
    others = [name for name in commonest_first if name != mix[outliers[0]]][:_OTHERS_TRIED]
    mixes = [filled, *(filled | dict.fromkeys(outliers, other) for other in others)]
    mixes.append({card: commonest_first[0] for card in mix if game.kit.card(card).power.does != commonest_first[0]})
    yield from dict.fromkeys(GameChange(powers=tuple(each.items())) for each in mixes if each)
