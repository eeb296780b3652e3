"""Which of the printed cards the rulebook shows."""

from itertools import zip_longest

from kitgen.kit.model.card import Card
from kitgen.kit.model.game import Game


def example_cards(game: Game) -> tuple[Card, ...]:
    """One card of each kind that has any: the author's choice if it is printed, else the first."""
    return tuple(
        next((card for card in cards if card.id in game.kit.example), cards[0])
        for cards in map(game.printed, game.kinds)
        if cards
    )


def parade(game: Game) -> tuple[Card, ...]:
    """The whole deck with its kinds taking turns, for decoration."""
    return tuple(card for turn in zip_longest(*map(game.printed, game.kinds)) for card in turn if card)
