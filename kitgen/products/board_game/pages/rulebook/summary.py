"""The last page: the whole game in a few lines, and the credit."""

from dataclasses import replace

from kitgen.paper.artwork.game_phrases import Step, turn_summary
from kitgen.paper.draw.flow.blocks import Block, abreast, set_text, stacked
from kitgen.paper.draw.flow.pages import Band
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span, wrap
from kitgen.products.board_game.pages.effect_cards.decks import effect_decks
from kitgen.products.board_game.pages.rulebook import icons
from kitgen.products.board_game.pages.rulebook.setup_chapters import cards_to_choose, hidden_cards
from kitgen.products.board_game.pages.rulebook.setup_figures import seating_table
from kitgen.products.board_game.pages.rulebook.styles import RulebookStyles


def summary(page: RulebookStyles, illustrated: bool) -> list[Band]:
    """Without `illustrated` it keeps to words, for a small page in large type."""
    rules, chosen = page.rules, cards_to_choose(page)
    before = {
        "choose": chosen,
        "places": rules.uses_board,
        "envelope": True,
        "face_down": rules.face_down,
        "deal_even" if rules.even_hands else "deal": True,
        "first": rules.uses_board,
    }
    lines = [page.spans(f"summary.{key}", cards=chosen, count=rules.face_down) for key, on in before.items() if on]
    lines += [page.spans(f"effect_cards.rulebook.summary.{deck}") for deck in effect_decks(page.game)]
    tabled = illustrated and page.game.tables
    width = page.column if tabled else page.width
    preparing = [page.bullet(spans, width) for spans in lines]
    if tabled:
        table = seating_table(page, page.column)
        beside = abreast([stacked(preparing), table], [page.column] * 2, page.measure.gutter)
        preparing = [beside] if page.in_columns else [*preparing, table]
    steps = turn_summary(page.brief, page.language)
    ending = [page.bullet(page.spans(f"summary.{key}"), page.width) for key in ("right", "wrong")]
    return [
        page.title("summary"),
        Band([hidden_cards(page, page.width)] if illustrated and page.in_columns else []),
        Band([page.subtitle("summary.before", width=page.width), *preparing]),
        Band([page.subtitle("summary.turn", width=page.width), *(_stage(page, step, illustrated) for step in steps)]),
        Band([page.subtitle("summary.end", width=page.width), *ending]),
    ]


def _reminders(page: RulebookStyles, step: Step) -> list[str]:
    """What players most often forget about a stage."""
    if step.key == "suggest" and page.rules.uses_board:
        return ["summary.pull_pawn" if page.rules.suspects_are_pawns else "summary.pull_tokens"]
    return [f"summary.{step.key}"] if step.key in ("move", "refute") else []


def _stage(page: RulebookStyles, step: Step, illustrated: bool) -> Block:
    size = (3 if illustrated else 2) * page.em
    width = page.width - size - page.em

    def icon(sketch: Sketch, box: Box) -> None:
        icons.put(sketch, icons.stage(page.brief, step.key), box)

    if illustrated:
        title = wrap([Span(step.title, replace(page.display, size=page.size * 1.1))], width)
        text = [Span(f"{step.text} ", page.body), *page.spans(*_reminders(page, step))]
        words = stacked([set_text(title), set_text(wrap(text, width))])
    else:
        words = set_text(wrap([Span(f"{step.title}. ", page.bold), Span(step.text, page.body)], width))
    return abreast([Block(size, icon, page.gap), words], [size, width], page.em)
