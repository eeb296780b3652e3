"""The start squares: numbered, the first RED in words, and named when the suspects are the pawns."""

from kitgen.kit.model.card import Card, Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.symbols import letter_shapes
from kitgen.paper.draw.geometry import POINT, Box, circle, rectangle
from kitgen.paper.draw.paint import BLANK, WHITE, Paint, lettering, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, Span, Style, wrap
from kitgen.products.board_game.pages.board.labels import legibly, stacked
from kitgen.products.board_game.pages.board.page_layout import MapPlacement
from kitgen.products.board_game.pages.board.paints import RED, BoardPaints


def draw_starts(sketch: Sketch, brief: Brief, grid: MapPlacement, look: BoardPaints) -> list[str]:
    """Returns notes on the words that found no room."""
    game, notes = brief.game, []
    # With more suspects printed than played, who stands where depends on the evening's choice.
    fixed = game.rules.suspects_are_pawns and len(game.printed(Kind.SUSPECT)) == game.count(Kind.SUSPECT)
    pawns = dict(enumerate(game.played(Kind.SUSPECT), 1)) if fixed else {}
    for number, square in enumerate(game.board.starts, 1):
        if unsaid := _start(sketch, brief, grid.square(square), look, number, pawns.get(number)):
            notes.append(f"{number} = {' / '.join(unsaid)}")
    return notes


def _start(sketch: Sketch, brief: Brief, square: Box, look: BoardPaints, number: int, pawn: Card | None) -> list[str]:
    size, first = square.width, number == 1
    ground = RED if first else Paint(pawn.colour, mix(pawn.colour, WHITE, 0.7), WHITE) if pawn else BLANK
    ink = brief.palette.on(ground) if pawn and not first else lettering(WHITE if first else look.dark, ground)
    tile = rectangle(square.inset(size * 0.035), size * look.curves.tile * 0.7)
    sketch.shape(tile, ground, look.mark, size * 0.035)

    red, names = brief.says("board.red") if first else (), brief.texts(pawn.name) if pawn else ()
    style = Style(brief.typefaces.bold, max(SMALLEST, size * (0.5 if pawn else 0.6)), ink, 0.98)
    space = square.inset(max(0.25, size * 0.1 - 0.7))
    choices = [(red, names), (red, names[:1]), (red, ()), (red[:1], ())] if pawn or first else []
    for colours, called in choices:
        # Beside a name, the number shares its line with the colour.
        heading = [" ".join([str(number), *colours[:1]]), *colours[1:]] if called else list(colours)
        words: list[Span] = stacked([*heading, *called], style, 1)
        if called and not first:
            words[0] = Span(words[0].text, style.scaled(1.8))
        block = legibly(words, space.width, space.height * (1 if called else 0.62))
        if block:
            digit = 0 if called else min(size * 0.42, space.height - block.height - size * 0.16)
            top = square.centre[1] - (digit * 1.2 + block.height) / 2
            if digit:
                _digit(sketch, brief, number, Box.around(square.centre[0], top + digit * 0.56, digit), ink)
            sketch.put(block, Box(square.x, top + digit * 1.2, size, block.height), "centre")
            return [] if (colours, called) == (red, names) else [*red, *names]
    if not first:
        sketch.fill(circle(*square.centre, size * 0.36), look.mark._replace(saver=None, mono=None))
        ink = ink._replace(colour=WHITE)
        sketch.stroke(circle(*square.centre, size * 0.36), look.mark, size * 0.025)
    _digit(sketch, brief, number, Box.around(*square.centre, size * 0.42), ink)
    return [*red, *names]


def _digit(sketch: Sketch, brief: Brief, number: int, box: Box, ink: Paint) -> None:
    """As tall as the box. On a square too small for text it is drawn instead."""
    face = brief.typefaces.bold
    style = Style(face, box.height / face.main.cap_height / POINT, ink)
    if style.size >= SMALLEST:
        sketch.put(wrap([Span(str(number), style)], 9 * box.width), box, "centre", "middle")
    else:
        sketch.fill(letter_shapes(face, str(number), *box[2:]).placed(*box.centre), ink)
