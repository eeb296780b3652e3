"""What lay between each suspect and the victim of a murder. The deal does not know who the culprit is."""

from typing import NamedTuple

from kitgen.kit.model.card import Card
from kitgen.kit.story.plot import Plot
from kitgen.products.dinner.wording import Wording


class Past(NamedTuple):
    """A back-story, in the order in which the table hears it."""

    motive: str  # admitted in the first round
    detail: str  # brought out by another guest in the second
    answer: str
    confession: str  # printed only for the culprit, in the solution


def deal_pasts(words: Wording) -> dict[Card, Past]:
    """A different past for each part; none if the case is no murder."""
    if words.story.plot is not Plot.MURDER:
        return {}
    pasts, victim = words.whole_pool("murder", "dinner_pasts"), words.story.case.victim
    return {
        part: Past(*(words.filled(past[piece], victim=victim) for piece in Past._fields))
        for part, past in zip(words.case.parts, pasts, strict=False)
    }
