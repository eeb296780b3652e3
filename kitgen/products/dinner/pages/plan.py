"""The plan of the rooms: two rows that face each other across a yard or a trail, with the scene marked."""

from math import sin

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import portrait
from kitgen.paper.artwork.handout_pages import bold, cells, display, plain, top_of
from kitgen.paper.draw.geometry import Box, arc, circle, line, rectangle
from kitgen.paper.draw.paint import BLANK, wash
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.dinner.dinner import Dinner
from kitgen.products.dinner.pages.exhibits import RED, draw_sheet
from kitgen.support.resources import content
from kitgen.support.words.catalog import capitalised

_YARD, _DOOR, _WALL = 14.0, 6.0, 1.1


def draw_plan(sketch: Sketch, brief: Brief, dinner: Dinner, box: Box) -> None:
    words, case, ink = dinner.words, dinner.telling.case, brief.palette.text
    draw_sheet(sketch, brief, rectangle(box))
    title, house = top_of(box.inset(6, 4), 9, 2)
    sketch.write(words.say("exhibits.plan.title"), title.inset(30, 0), display(brief, 17))
    house, legend = top_of(house, house.height - 7, 2)
    is_open_air = brief.game.kit.theme.base in content("dinner.yaml")["open-air"]
    yard = Box.around(*house.centre, house.width, _YARD)
    if is_open_air:
        _draw_trail(sketch, brief, house)
    else:
        sketch.fill(rectangle(house), BLANK)
        sketch.shape(rectangle(yard), wash("#e3ecd6"), ink, 0.25)
    label = Box.around(*yard.centre, 38, 5)
    sketch.shape(rectangle(label, 2.5), BLANK, ink, 0.25)
    sketch.write(capitalised(words.of_world("middle").partition(" ")[2]), label.inset(2, 0.3), plain(brief, 10))
    upper, lower = cells(house, 2, 1, _YARD)
    half = (len(case.rooms) + 1) // 2
    for rooms, row in ((case.rooms[:half], upper), (case.rooms[half:], lower)):
        for room, cell in zip(rooms, cells(row, len(rooms), len(rooms)), strict=True):
            picture, name = top_of(cell.inset(2.2), cell.height - 14, 0.5)
            if row is lower:
                name, picture = top_of(cell.inset(2.2), 9, 0.5)
            picture = Box.around(*picture.centre, min(picture.width, 1.3 * picture.height), picture.height)
            sketch.place(portrait(brief, room, picture.width, picture.height), picture.x, picture.y)
            sketch.write(words.name(room), name, bold(brief, 10))
            if is_open_air:
                sketch.stroke(rectangle(picture), ink, 0.5)
            else:
                _draw_walls(sketch, brief, cell, row is upper)
            if room == case.scene:
                _draw_cross(sketch, *picture.centre, 9)
    _draw_cross(sketch, legend.x + 3, legend.centre[1], 2.6)
    caption = words.say("exhibits.plan.here", name=words.name(case.scene))
    sketch.write(caption, legend.inset(8, 0), bold(brief, 11), "left")


def _draw_walls(sketch: Sketch, brief: Brief, room: Box, opens_down: bool) -> None:
    x, y, way = room.x + 4, room.bottom if opens_down else room.y, 1 if opens_down else -1
    sketch.stroke(rectangle(room), brief.palette.text, _WALL)
    sketch.stroke(line(x, y, x + _DOOR, y), BLANK, _WALL + 0.3)
    swing = arc(x, y, _DOOR * 0.8, *sorted((0, 90 * way))) + line(x, y, x, y + way * _DOOR * 0.8)
    sketch.stroke(swing, brief.palette.text, 0.25)
    window = Box(x + _DOOR + 3, y - _WALL / 2, room.width - _DOOR - 11, _WALL)
    sketch.shape(rectangle(window), BLANK, brief.palette.text, 0.25)


def _draw_trail(sketch: Sketch, brief: Brief, land: Box) -> None:
    for step in range(int(land.width // 4)):
        sketch.fill(circle(land.x + 3 + 4 * step, land.centre[1] + 3.5 * sin(step / 2), 0.8), brief.palette.text)


def _draw_cross(sketch: Sketch, x: float, y: float, radius: float) -> None:
    reach = radius * 0.48
    sketch.shape(circle(x, y, radius), BLANK, RED, radius / 9)
    cross = line(x - reach, y - reach, x + reach, y + reach) + line(x - reach, y + reach, x + reach, y - reach)
    sketch.stroke(cross, RED, radius / 4, round_ends=True)
