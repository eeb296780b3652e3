"""What powers and events are called: by the author, else by the kit's theme."""

from kitgen.kit.model.card import Card
from kitgen.kit.model.effect_card import EffectCard
from kitgen.kit.model.theme import Theme
from kitgen.support.words.catalog import say
from kitgen.support.words.languages import known_languages
from kitgen.support.words.text import Text


def _of_theme(theme: Theme, key: str) -> Text:
    def said(language: str) -> str:
        try:
            return say(language, f"effect_themes.{theme.base}.{key}")
        except KeyError:  # a theme need not word each effect
            return say(language, f"effect_themes.usual.{key}")

    return Text.of(**{language: said(language) for language in known_languages()})


def _unnamed(deck: str) -> Text:
    return Text.of(**{language: say(language, f"effect_cards.{deck}.unnamed") for language in known_languages()})


def usual_power_name(theme: Theme, effect: str) -> Text:
    """The theme's name for a power; with no effect, that of a power whose rule is the author's."""
    return _of_theme(theme, f"powers.{effect}") if effect else _unnamed("powers")


def usual_event_name(theme: Theme, effect: str) -> Text:
    """The theme's name for an event; with no effect, that of an event whose rule is the author's."""
    return _of_theme(theme, f"events.{effect}.name") if effect else _unnamed("events")


def power_name(theme: Theme, suspect: Card, power: EffectCard) -> Text:
    """A name that was written for one effect is not printed over another, given because the first does not suit."""
    is_as_written = suspect.power.does in ("", power.does)
    return (power.name if is_as_written else Text()) or usual_power_name(theme, power.does)


def event_name(theme: Theme, event: EffectCard) -> Text:
    return event.name or usual_event_name(theme, event.does)


def event_line(theme: Theme, event: EffectCard) -> Text:
    """The line above an event's rule. The theme's belongs to the theme's name, so a renamed card does not get it."""
    if event.is_own:
        return Text()
    return event.text or (Text() if event.name else _of_theme(theme, f"events.{event.does}.line"))
