"""Which character cards and event cards a game prints, and what each is called."""

from collections import Counter
from typing import NamedTuple

from kitgen.kit.effect_names import event_name, power_name
from kitgen.kit.effects import character_cards, event_deck
from kitgen.kit.loading.game_choice import cards_called
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.effect_card import EffectCard
from kitgen.kit.model.game import Game
from kitgen.support.words.text import Text

POWERS, EVENTS = "powers", "events"


class PrintedEffect(NamedTuple):
    """A character card, or with no suspect an event card."""

    id: str  # such as `power-sam` or `event-trade-2`
    name: Text
    effect: EffectCard
    suspect: Card | None = None

    @property
    def deck(self) -> str:
        return POWERS if self.suspect else EVENTS


def printed_power(game: Game, suspect: Card, power: EffectCard) -> PrintedEffect:
    return PrintedEffect(f"power-{suspect.id}", power_name(game.kit.theme, suspect, power), power, suspect)


def printed_event(game: Game, event: EffectCard, copy: int = 1) -> PrintedEffect:
    suffix = f"-{copy}" if copy > 1 else ""
    return PrintedEffect(f"event-{event.does or 'own'}{suffix}", event_name(game.kit.theme, event), event)


def effect_decks(game: Game) -> dict[str, list[PrintedEffect]]:
    """The cards of POWERS and of EVENTS. A deck that has none is left out."""
    events, copies = [], Counter[str]()
    for event in event_deck(game):
        copies[event.does] += 1
        events.append(printed_event(game, event, copies[event.does]))
    powers = [printed_power(game, suspect, power) for suspect, power in character_cards(game).items()]
    return {deck: cards for deck, cards in ((POWERS, powers), (EVENTS, events)) if cards}


def as_cards_to_reprint(game: Game) -> list[Card]:
    """Each as a card that `--cards` can name. A name that a card of the deck has, or an earlier copy, stays theirs."""
    cards, seen = [], set[tuple[Card | None, EffectCard]]()
    for each in (each for deck in effect_decks(game).values() for each in deck):
        is_copy = (each.suspect, each.effect) in seen
        is_taken = is_copy or any(cards_called(game.kit.cards, name) for name in each.name.all())
        cards.append(Card(each.id, Kind.SUSPECT, Text.of(each.id) if is_taken else each.name, ""))
        seen.add((each.suspect, each.effect))
    return cards
