"""Diagrams of a turn: its stages, a move, a round of answers, and the example's cards and notes."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.kit.model.board import Board
from kitgen.kit.model.card import Card, Kind
from kitgen.paper.artwork.game_phrases import Step, turn_summary
from kitgen.paper.draw.flow.blocks import Block, height_of, set_text, stacked
from kitgen.paper.draw.geometry import Box, joined, line, polygon, polyline, rectangle
from kitgen.paper.draw.paint import BLANK, WHITE, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span, fit
from kitgen.products.board_game.pages.board.corridors_and_walls import draw_doors
from kitgen.products.board_game.pages.board.page_layout import MapPlacement
from kitgen.products.board_game.pages.board.paints import BoardPaints
from kitgen.products.board_game.pages.pad_grid import Ruling
from kitgen.products.board_game.pages.rulebook import icons
from kitgen.products.board_game.pages.rulebook.styles import RulebookStyles

# The diagram of a move, as a map. The walk goes round a pawn and ends through the door.
_CORNER = Board(("....AAA", "...>AAA", "....AAA"), (("A", "room"),))
_WALK = ((1, 1), (0, 1), (0, 2), (0, 3), (1, 3), (1, 4))
_BLOCKER = (1, 2)


def glance(page: RulebookStyles) -> list[Block]:
    """The stages of a turn as panels, as many abreast as the page takes."""
    steps, gutter = turn_summary(page.brief, page.language), 0.8 * page.em
    across = len(steps) if page.in_columns else 2
    width = page.inside(page.tile_width(across, gutter))

    def tile(number: int, step: Step) -> Block:
        title = fit([Span(f"{number}. {step.title}", page.display)], width, 2 * page.em, lines=1)
        icon = Block(3.4 * page.em, lambda sketch, box: icons.put(sketch, icons.stage(page.brief, step.key), box))
        words = page.label([Span(step.text, page.body)], width)
        inner = stacked([icon, set_text(title, page.gap * 0.7, "centre"), set_text(words, page.gap / 2, "centre")])
        # Panels grow to match their neighbours, but their titles stay level.
        return page.boxed(replace(inner, draw=lambda sketch, box: inner.draw(sketch, box._replace(height=0))))

    *rows, last = page.tiles([tile(number, step) for number, step in enumerate(steps, 1)], across, gutter)
    # One glance takes in one page, if they leave room on it for the title.
    together = height_of([*rows, last]) < 0.75 * page.measure.height
    return [*(replace(row, keep=together) for row in rows), last]


def _colours(page: RulebookStyles) -> list[str]:
    """Three pawns' colours."""
    colours = page.brief.palette.colours
    return [*(card.colour for card in page.game.printed(Kind.SUSPECT)), colours.suspect, colours.weapon, colours.room]


def walk(page: RulebookStyles, room: Card | None) -> Block:
    """A roll of five, walked round another pawn and into a room."""
    brief, look, colours = page.brief, BoardPaints(page.brief), _colours(page)
    size = min(page.column / (_CORNER.width + 1.6), 3.2 * page.em)

    def draw(sketch: Sketch, box: Box) -> None:
        grid = MapPlacement(box.centre[0] - (_CORNER.width - 1.4) * size / 2, box.y + 0.5, size)
        tiles = joined(
            rectangle(grid.square(at).inset(size * 0.03), size * look.curves.tile) for at in _CORNER.corridors
        )
        sketch.shape(tiles, look.tile._replace(colour=mix(brief.palette.colours.corridor, WHITE, 0.4)), look.tile_edge)
        floor = grid.box(Box(4.06, 0.04, 2.9, 2.92))
        outline = rectangle(floor, size * look.curves.room / 2)
        sketch.shape(outline, page.tint, look.mark, size * 0.09)
        if room:
            icons.put(sketch, icons.cameo(brief, room), grid.box(Box(5.2, 0.7, 1.6, 1.6)))
        draw_doors(sketch, _CORNER, grid, look)
        spots = [grid.square(square).centre for square in _WALK]
        # The last two steps stand clear of the door's arrow.
        spots[-3:] = [(x + size * nudge, y) for (x, y), nudge in zip(spots[-3:], (-0.22, -0.22, 0.22), strict=True)]
        sketch.stroke(polyline(spots[:-1]), look.mark, size * 0.06, dash=(0.001, size * 0.13), round_ends=True)
        for step, spot in enumerate(spots[1:], 1):
            page.disc(sketch, str(step), *spot, min(0.26 * size, 0.8 * page.em))
        for colour, square in zip(colours, (_WALK[0], _BLOCKER), strict=False):
            icons.put(sketch, icons.pawn(brief, colour), grid.square(square).inset(size * 0.04))
        icons.put(sketch, icons.die(brief), grid.square((1, 0)).moved(-1.25 * size, 0))

    caption = set_text(page.label([Span(page.say("move.caption"), page.italic)], page.column), page.gap, "centre")
    return stacked([Block(_CORNER.height * size + 1, draw, 1.6 * page.gap), caption])


def bubble(page: RulebookStyles, sketch: Sketch, box: Box, tail: float) -> None:
    """A speech bubble that fills a box, with a tail under it at this x."""
    drop, low = 0.55 * page.em, box.bottom
    tip = [(tail + drop, low), (tail, low + drop * 1.2), (tail - drop * 0.4, low)]
    corners = [(box.x, box.y), (box.right, box.y), (box.right, low), *tip, (box.x, low)]
    sketch.shape(polygon(corners, 0.6 * page.em), BLANK, icons.pen(page.brief), 0.25)


def answers(page: RulebookStyles) -> Block:
    """One player asks, the next has nothing, and the third shows a card."""
    each, em = page.column / 3, page.em
    said = [page.label(page.spans(f"refute.{key}"), each - 1.4 * em) for key in ("asks", "passes", "shows")]
    names = [page.label([Span(page.say(f"refute.{key}"), page.bold)], each) for key in ("you", "first", "second")]
    tall = max(block.height for block in said) + 0.7 * em

    def draw(sketch: Sketch, box: Box) -> None:
        for seat, (words, name, colour) in enumerate(zip(said, names, _colours(page), strict=False)):
            x, level = box.x + (seat + 0.5) * each, box.y + tall + 2.4 * em
            balloon = Box.around(x, box.y + tall / 2, words.width + em, tall)
            bubble(page, sketch, balloon, x)
            sketch.put(words, balloon, "centre", "middle")
            icons.put(sketch, icons.pawn(page.brief, colour), Box.around(x, level, 3 * em))
            sketch.put(name, Box(x, level + 1.6 * em, 0, 0), "centre")
            if seat == len(said) - 1:
                icons.put(sketch, icons.shown_card(page.brief), Box.around(x + 1.9 * em, level, 2.1 * em))
                continue
            start, end = x + 1.8 * em, x + each - 1.8 * em
            head = polyline([(end - 0.4 * em, level - 0.35 * em), (end, level), (end - 0.4 * em, level + 0.35 * em)])
            sketch.stroke(line(start, level, end, level) + head, page.brief.palette.trim, 0.5, round_ends=True)

    return Block(tall + 4 * em + names[0].height, draw, 1.6 * page.gap)


def spoken_cards(page: RulebookStyles, cards: Sequence[Card], sentence: str) -> Block:
    """A suggestion in a speech bubble, over the cards that it names."""
    em = page.em
    words = fit([Span(sentence, page.italic)], page.column - 2 * em, page.measure.height / 4)

    def say(sketch: Sketch, box: Box) -> None:
        balloon = box._replace(height=words.height + em)
        bubble(page, sketch, balloon, box.x + 2 * em)
        sketch.put(words, balloon, "centre", "middle")

    named = [
        (icons.card_face(page.brief, card, page.language), [Span(page.brief.text(card.name, page.language), page.bold)])
        for card in cards
    ]
    hand = replace(page.galleries(named, page.column, 7 * em, 1.2), gap=page.gap / 2)
    return stacked([Block(words.height + 1.6 * em, say, page.gap), hand])


def scrap(page: RulebookStyles, cards: Sequence[Card]) -> Block:
    """The example's rows of a detective sheet, as they are filled in after the turn."""
    brief, em = page.brief, page.em
    grid = Ruling(brief, (page.language,), page.column, 3, 2.6 * em, 1.45 * em, page.small, page.small * 0.85)
    rows = grid.rows(cards)
    players = [brief.say(page.language, "pad.me"), page.say("refute.first"), page.say("refute.second")]
    holder = {Kind.WEAPON: 2, Kind.ROOM: 0}
    pencil = icons.pen(brief)

    def draw(sketch: Sketch, box: Box) -> None:
        for row, cells in zip(rows, grid.draw(sketch, rows, box.x, box.y, players), strict=True):
            if row.card:
                marks = [icons.cross(cells[1]), *([icons.tick(cells[holder[row.kind]])] if row.kind in holder else [])]
                sketch.stroke(joined(marks), pencil, 0.13 * em, round_ends=True)

    held, lacked = (
        page.label([Span(page.say(f"example.{key}"), page.italic)], page.column / 2) for key in ("held", "lacked")
    )

    def key(sketch: Sketch, box: Box) -> None:
        x = box.centre[0] - (held.width + lacked.width + 4 * em) / 2
        for mark, words in ((icons.tick, held), (icons.cross, lacked)):
            sketch.stroke(mark(Box.around(x + 0.6 * em, box.centre[1], 1.2 * em)), pencil, 0.13 * em, round_ends=True)
            sketch.put(words, Box(x + 1.4 * em, box.y, words.width, box.height), upright="middle")
            x += words.width + 2.6 * em

    sheet = Block(sum(row.height for row in rows), draw, 1.5 * page.gap)
    return stacked([sheet, Block(max(held.height, lacked.height), key, page.gap / 2)])
