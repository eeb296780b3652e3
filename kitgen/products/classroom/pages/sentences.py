"""What pupils say aloud, and the panel that shows it."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.kit.model.card import Card, Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.game_phrases import phrase, suggestion
from kitgen.paper.artwork.handout_pages import bold, cells, display, left_of, plate, top_of
from kitgen.paper.draw.geometry import Box, line
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, Span, Style, fit
from kitgen.products.board_game.pages.rulebook.example_cards import example_cards
from kitgen.support.words.catalog import slots_in


class Saying(NamedTuple):
    """One thing to say: when, and the words in each language."""

    title: str
    words: tuple[str, ...]


def help_language(brief: Brief) -> str:
    return brief.languages[-1]


def helping(brief: Brief, key: str, /, **values: object) -> str:
    """One of the `classroom` topic's sentences, in the language of help."""
    return brief.say(help_language(brief), f"classroom.{key}", **values)


def phrases(brief: Brief, card: Card) -> tuple[str, ...]:
    """The card as it is said in play, then as the help has it if the kit translates it."""
    play, *others = brief.languages
    translated = [each for each in others if card.phrase.exactly(each) or card.name(each) != card.name(play)]
    return tuple(dict.fromkeys(phrase(brief, card, language) for language in (play, *translated)))


def spoken_order(brief: Brief) -> list[Kind]:
    """The kinds in the order in which a suggestion names them."""
    named = [*slots_in(brief.word("suggestion")(brief.language)), *brief.game.kinds]
    return sorted(brief.game.kinds, key=named.index)


def pattern(brief: Brief, language: str) -> str:
    """The suggestion, with the number of a list in the place of each card."""
    numbers = {kind: f"({number})" for number, kind in enumerate(spoken_order(brief), 1)}
    return suggestion(brief, example_cards(brief.game), language, numbers)


def sayings(brief: Brief, worked: bool = False) -> dict[str, Saying]:
    """Suggesting, refuting, passing and accusing. If `worked`, with cards in the gaps."""
    cards = example_cards(brief.game)

    def guess(language: str) -> str:
        if not worked:
            return pattern(brief, language)
        # Through the gaps, so that the example has the very pattern of the pupils' sheets.
        return suggestion(brief, cards, language, {card.kind: phrase(brief, card, language) for card in cards})

    def words(key: str, language: str) -> str:
        if key == "suggest":
            return guess(language)
        said = brief.say(language, f"classroom.say.{key}.sentence")
        return f"{said} {guess(language)}" if key == "accuse" else said

    titles = {"suggest": "suggest"} | {key: f"{key}.title" for key in ("refute", "pass", "accuse")}
    return {
        key: Saying(helping(brief, f"say.{title}"), tuple(words(key, language) for language in brief.languages))
        for key, title in titles.items()
    }


def with_help(brief: Brief, texts: Sequence[str], style: Style, between: str = "\n") -> list[Span]:
    """Words to say, and their meaning in smaller italics."""
    size = max(SMALLEST, style.size * 0.72)
    meaning = Style(brief.typefaces.italic, size, brief.palette.quiet, 1.05, language=help_language(brief))
    return [Span(texts[0], style), *(Span(between + text, meaning) for text in texts[1:])]


def draw_sayings(sketch: Sketch, brief: Brief, box: Box, size: float, worked: bool = False) -> None:
    """A panel with a line for each thing to say; the two answers share theirs."""
    said = sayings(brief, worked)
    plate(sketch, brief, box, brief.palette.paper)
    top, rest = top_of(box.inset(3, 0.8), (box.height - 1.6) * 0.36, 0)
    middle, bottom = cells(rest, 2, 1)
    for row in (middle, bottom):
        sketch.stroke(line(row.x, row.y, row.right, row.y), brief.palette.rule, 0.15)
    label = display(brief, size * 0.85)
    width = min(28, max(label.width(each.title) for each in said.values()) + 0.5)
    for key, cell in zip(said, (top, *left_of(middle, middle.width * 0.5, 2), bottom), strict=True):
        title, words = left_of(
            cell.inset(0, 0.4), min(width, label.width(said[key].title) + 0.5) if key == "pass" else width, 2.5
        )
        sketch.write(said[key].title, title, label, "left", lines=1)
        spans = with_help(brief, said[key].words, bold(brief, size * (1.15 if key == "suggest" else 1)))
        sketch.put(fit(spans, words.width, words.height), words, "left", "middle")
