"""Games under the house rules `powers` and `events`."""

from collections.abc import Sequence

from kitgen.game.bits import Chance, shuffled
from kitgen.game.effects.events import EVENTS
from kitgen.game.effects.match import EffectMatch
from kitgen.game.effects.powers import POWERS
from kitgen.game.engine import Skill
from kitgen.game.seating import Deal, Seating


def effect_match(
    seating: Seating, deal: Deal, skills: Sequence[Skill], dice: Chance, whims: Sequence[Chance], shuffle: Chance
) -> EffectMatch:
    """A game ready to play. Its suspects are drawn with `shuffle`, so that each power sits in every seat in turn."""
    cast = shuffled(seating.cast, shuffle)
    return EffectMatch(seating, deal, skills, dice, whims, cast=cast, shuffle=shuffle, powers=POWERS, events=EVENTS)
