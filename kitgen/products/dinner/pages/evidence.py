"""A sealed sheet for each round, with two exhibits on it. They are upside down, so that the host folds them unread."""

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import bold, top_of
from kitgen.paper.draw.geometry import Box, circle, polygon
from kitgen.paper.draw.paint import BLANK
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Leaf, Part
from kitgen.products.dinner.case import Narrowing
from kitgen.products.dinner.dinner import Dinner
from kitgen.products.dinner.pages import exhibits
from kitgen.products.dinner.pages.page import part_of, sealed, upside_down
from kitgen.products.dinner.pages.plan import draw_plan

_NARROWINGS = {
    Narrowing.CROWD: exhibits.draw_receipt,
    Narrowing.EMPTY: exhibits.draw_torn_note,
    Narrowing.KEYS: exhibits.draw_locksmiths_bill,
    Narrowing.OBJECTS: exhibits.draw_laboratory_report,
}


def draw_evidence(brief: Brief, dinner: Dinner) -> Part:
    say, letters, leaves = dinner.words.say, iter("ABCDEF"), []
    sheets = (
        (draw_plan, exhibits.draw_report),
        (_NARROWINGS[dinner.telling.case.narrowing], exhibits.draw_cutting),
        (exhibits.draw_log, exhibits.draw_letter),
    )
    for number, draws in enumerate(sheets, 1):
        title = say("exhibits.sealed", number=number)
        sketch, room = sealed(brief, dinner, title, say("exhibits.fold"))
        both = Sketch()
        upper = room.height * (0.5 if number == 1 else 0.57)  # the report has the most words
        for draw, box, turn in zip(draws, top_of(room, upper, 4), (-1, 1.2), strict=True):
            exhibit, inner = Sketch(), box.inset(5, 5)
            draw(exhibit, brief, dinner, Box.around(0, 0, inner.width, inner.height))
            both.place(exhibit, *inner.centre, turn=turn)
            _draw_tag(both, brief, say("exhibits.label", letter=next(letters)), box.x + 1, box.y)
        upside_down(sketch, both, room)
        leaves.append(Leaf(sketch, title))
    return part_of(brief, "evidence", leaves)


def _draw_tag(sketch: Sketch, brief: Brief, label: str, x: float, y: float) -> None:
    tag = Sketch()
    tag.shape(polygon([(0, 4), (4, 0), (36, 0), (36, 8), (4, 8)], 0.6), BLANK, brief.palette.text, 0.35)
    tag.stroke(circle(4.2, 4, 1), brief.palette.text, 0.3)
    tag.write(label.upper(), Box(7, 1, 27.5, 6), bold(brief, 10))
    sketch.place(tag, x, y + 1, turn=-4)
