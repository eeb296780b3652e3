"""The plan of the rooms: two rows along a corridor, with the scene marked."""

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import portrait
from kitgen.paper.artwork.handout_pages import bold, cells, display, top_of
from kitgen.paper.draw.geometry import Box, arc, circle, line, rectangle
from kitgen.paper.draw.paint import BLANK
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.dinner.dinner import Dinner
from kitgen.products.dinner.pages.exhibits import RED, draw_sheet

_CORRIDOR, _DOOR, _WALL = 11.0, 6.0, 1.1


def draw_plan(sketch: Sketch, brief: Brief, dinner: Dinner, box: Box) -> None:
    words, case, ink = dinner.words, dinner.telling.case, brief.palette.text
    draw_sheet(sketch, brief, rectangle(box))
    title, house = top_of(box.inset(6, 4), 9, 2)
    sketch.write(words.say("exhibits.plan.title"), title.inset(30, 0), display(brief, 17))
    house, legend = top_of(house, house.height - 7, 2)
    sketch.shape(rectangle(house), BLANK, ink, _WALL)
    upper, lower = cells(house, 2, 1, _CORRIDOR)
    half = (len(case.rooms) + 1) // 2
    for rooms, row in ((case.rooms[:half], upper), (case.rooms[half:], lower)):
        for room, cell in zip(rooms, cells(row, len(rooms), len(rooms)), strict=True):
            picture, name = top_of(cell.inset(2.2), cell.height - 14, 0.5)
            if row is lower:
                name, picture = top_of(cell.inset(2.2), 9, 0.5)
            sketch.place(portrait(brief, room, picture.width, picture.height), picture.x, picture.y)
            sketch.write(words.name(room), name, bold(brief, 10))
            sketch.stroke(rectangle(cell), ink, _WALL)
            x, y, way = cell.x + 4, cell.bottom if row is upper else cell.y, 1 if row is upper else -1
            sketch.stroke(line(x, y, x + _DOOR, y), BLANK, _WALL + 0.3)
            swing = arc(x, y, _DOOR * 0.8, *sorted((0, 90 * way))) + line(x, y, x, y + way * _DOOR * 0.8)
            sketch.stroke(swing, ink, 0.25)
            if room == case.scene:
                _draw_cross(sketch, *picture.centre, 9)
    _draw_cross(sketch, legend.x + 3, legend.centre[1], 2.6)
    caption = words.say("exhibits.plan.here", name=words.name(case.scene))
    sketch.write(caption, legend.inset(8, 0), bold(brief, 11), "left")


def _draw_cross(sketch: Sketch, x: float, y: float, radius: float) -> None:
    reach = radius * 0.48
    sketch.shape(circle(x, y, radius), BLANK, RED, radius / 9)
    cross = line(x - reach, y - reach, x + reach, y + reach) + line(x - reach, y + reach, x + reach, y - reach)
    sketch.stroke(cross, RED, radius / 4, round_ends=True)
