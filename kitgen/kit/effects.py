"""Which power each suspect has and which cards make the event deck, from the kit and `content/effects.yaml`."""

from collections import Counter
from dataclasses import replace

from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.effect_card import NO_POWER, USUAL_EVENTS, EffectCard
from kitgen.kit.model.game import Game
from kitgen.support.resources import content


def power_names() -> tuple[str, ...]:
    return tuple(content("effects.yaml")["powers"])


def event_names() -> tuple[str, ...]:
    return tuple(content("effects.yaml")["events"])


def _needs(effect: str) -> list[str]:
    effects = content("effects.yaml")
    needs: list[str] = effects["powers"].get(effect) or effects["events"].get(effect) or []
    return needs


def needs_third_player(power: str) -> bool:
    """Whether two players play this power as `peek`."""
    return "third-player" in _needs(power)


def played_as(power: str, players: int) -> str:
    """The effect that a power has at a table of so many."""
    return "peek" if players == 2 and needs_third_player(power) else power


def suits(effect: str, game: Game) -> bool:
    """Whether the game has the board or the passages that an effect needs."""
    has = {"board": game.rules.uses_board, "passages": bool(game.board.open_passages)}
    return all(has.get(need, True) for need in _needs(effect))


def powers_of(game: Game) -> dict[Card, EffectCard]:
    """Each printed suspect's power; none without the house rule.

    A suspect who was given none, or one that does not suit the game, gets the first that the fewest others have.
    """
    if not game.rules.powers:
        return {}
    cast = game.kit.of(Kind.SUSPECT)
    powers = {
        card: card.power for card in cast if card.power.is_own or (card.power.does and suits(card.power.does, game))
    }
    holders = Counter(power.does for power in powers.values())
    offered = [name for name in power_names() if suits(name, game)]
    for card in cast:
        if card not in powers:
            powers[card] = replace(card.power, does=min(offered, key=holders.__getitem__))
            holders[powers[card].does] += 1
    return {card: powers[card] for card in game.printed(Kind.SUSPECT)}


def character_cards(game: Game) -> dict[Card, EffectCard]:
    """The suspects who get a character card, with the power on it."""
    return {card: power for card, power in powers_of(game).items() if power.does != NO_POWER}


def listed_events(events: tuple[EffectCard, ...]) -> tuple[EffectCard, ...]:
    """A kit's `events` with the usual cards written out, whether or not they suit its game."""
    listed = {card.does for card in events}
    usual = [EffectCard(name) for name in event_names() if name not in listed]
    cards = events or (EffectCard(USUAL_EVENTS),)
    return tuple(each for card in cards for each in (usual if card.does == USUAL_EVENTS else [card]))


def event_deck(game: Game) -> tuple[EffectCard, ...]:
    """The event cards that suit the game; none without the house rule."""
    return tuple(card for card in listed_events(game.kit.events) if suits(card.does, game)) if game.rules.events else ()
