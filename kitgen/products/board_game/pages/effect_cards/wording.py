"""The rule on a character card or an event card, as it stands under this game's rules."""

from typing import NamedTuple

from kitgen.kit.effect_names import event_line
from kitgen.kit.effects import needs_third_player
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.game_phrases import event_trigger
from kitgen.products.board_game.pages.effect_cards.decks import PrintedEffect
from kitgen.support.words.catalog import fill, listed
from kitgen.support.words.text import Text

LASTING = ("passages-shut", "full-speed", "open-answer")  # until the player's next turn
_THE_MOVE_ITSELF = ("gather", "any-room", "full-speed")
_BEST_ROLL = 6


class Words(NamedTuple):
    """A stretch of a rule."""

    text: str
    bold: bool = False


def rule_of(brief: Brief, card: PrintedEffect) -> list[list[Words]]:
    """The rule in each language; an author's own only once, if it is the same in both."""
    if card.effect.is_own:
        return [[Words(text)] for text in brief.texts(card.effect.text)]
    return [_our_rule(brief, card, language) for language in brief.languages]


def _our_rule(brief: Brief, card: PrintedEffect, language: str) -> list[Words]:
    game, effect = brief.game, card.effect.does
    template = brief.say(language, f"effect_cards.{card.deck}.rules.{effect}")
    if card.suspect and needs_third_player(effect) and game.rules.fewest_players == 2:
        template += " " + brief.say(language, "effect_cards.powers.for_two")
    if not card.suspect and effect not in _THE_MOVE_ITSELF:
        template += " " + brief.say(language, f"effect_cards.events.then.{'move' if game.rules.uses_board else 'turn'}")
    kinds = listed(language, (brief.text(brief.word(kind.value), language) for kind in game.kinds), "or")
    # Bold is read before the slots are filled, so that users' text stays text.
    return [
        Words(fill(language, part, kinds=kinds, steps=_BEST_ROLL * game.rules.dice), bool(index % 2))
        for index, part in enumerate(template.split("*"))
        if part
    ]


def line_of(brief: Brief, card: PrintedEffect) -> Text:
    """The line of flavour above the rule; empty if there is none."""
    if card.suspect:
        return Text() if card.effect.is_own else card.effect.text
    return event_line(brief.game.kit.theme, card.effect)


def footnote_of(brief: Brief, card: PrintedEffect) -> tuple[str, ...]:
    """In each language, when the card comes into play and what becomes of it."""
    if card.suspect:
        return brief.says("effect_cards.powers.once")
    keys = (f"drawn.{event_trigger(brief)}", "keep" if card.effect.does in LASTING else "discard")
    return tuple(
        " ".join(brief.say(language, f"effect_cards.events.{key}") for key in keys) for language in brief.languages
    )
