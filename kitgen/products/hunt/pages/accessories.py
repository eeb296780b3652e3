"""What the host cuts out for the active stations: tokens to hide, a strip to pin up, a mime to whisper, a part."""

from collections.abc import Callable
from typing import Any

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import bold, cells, display, left_of, plain, plate, top_of, write_all
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Leaf
from kitgen.products.hunt.hunt import Hunt, Station
from kitgen.products.hunt.pages.page import cut_line, in_line, open_page
from kitgen.products.hunt.pages.pictograms import draw_prop, put_sign, station_sign
from kitgen.products.hunt.pages.stations import station_name, task_titles
from kitgen.products.hunt.pages.tasks.legend import props_label
from kitgen.products.hunt.pages.tasks.on_foot import draw_act, draw_named_prop
from kitgen.products.hunt.props import props_in
from kitgen.products.hunt.tasks.on_foot import Interview, Mime, Relay, Search

_TO_A_PAGE = 3


def accessory_leaves(brief: Brief, hunt: Hunt) -> list[Leaf]:
    active, leaves = [station for station in hunt.stations if station.task.active], []
    title = in_line(brief, "host.accessories")
    for first in range(0, len(active), _TO_A_PAGE):
        sketch, some = Sketch(), active[first : first + _TO_A_PAGE]
        room = open_page(sketch, brief, hunt, in_line(brief, "host.secret"), title)
        for station, box in zip(some, cells(room, max(2, len(some)), 1, 4), strict=False):
            _panel(sketch, brief, hunt, station, box)
        leaves.append(Leaf(sketch, "" if first else title))
    return leaves


def _panel(sketch: Sketch, brief: Brief, hunt: Hunt, station: Station, box: Box) -> None:
    task = station.task
    head, rest = top_of(box, 8, 0.5)
    sign, title = left_of(head, 8, 2)
    put_sign(sketch, station_sign(brief, hunt, station), *sign.centre, 8)
    sketch.write(
        " · ".join((station_name(brief, station), *task_titles(brief, station))), title, display(brief, 14), "left"
    )
    words, rest = top_of(rest, 8 + 9 * len(brief.languages), 1)
    witnesses = {each: story.witness(hunt.stations.index(station)).name for each, story in hunt.stories.items()}
    values = {"count": len(station.clears), **task.told()}
    part = [
        brief.say(each, f"hunt_tasks.{task.variant}.part", witness=name, **values) for each, name in witnesses.items()
    ]
    write_all(sketch, part, words, plain(brief, 10.5), "left")
    _DRAWERS[task.name](sketch, brief, station, task, rest._replace(height=min(rest.height, 64)))


def _tokens(sketch: Sketch, brief: Brief, station: Station, search: Search, box: Box) -> None:
    count = len(search.hidden)
    for prop, cell in zip(search.hidden, cells(box._replace(height=min(box.height, 38)), count, count), strict=True):
        cut_line(sketch, brief, cell)
        picture, words = top_of(cell.inset(3), cell.height - 7 - 5.5 * len(brief.languages), 0.5)
        draw_prop(sketch, brief, prop, picture)
        write_all(sketch, brief.says("hunt.token", letter=station.id.upper()), words, plain(brief, 8))


def _strip(sketch: Sketch, brief: Brief, station: Station, relay: Relay, box: Box) -> None:
    """Numbered rows, one under another, and small enough that they cannot be read from across a room."""
    count = len(relay.rows)
    strip = box._replace(width=110, height=min(box.height, 24 * count + 4))
    cut_line(sketch, brief, strip)
    for number, (row, framed) in enumerate(zip(relay.rows, cells(strip.inset(2.5), count, 1, 1.5), strict=True), 1):
        plate(sketch, brief, framed)
        if count > 1:
            figure, framed = left_of(framed, 14, 0)
            sketch.write(str(number), figure.inset(1), bold(brief, 20))
        props_label(sketch, brief, row, framed.inset(2, 1.2))


def _whispers(sketch: Sketch, brief: Brief, station: Station, mime: Mime, box: Box) -> None:
    count = len(mime.whispered)
    for act, cell in zip(mime.whispered, cells(box, count, min(count, 2), 2), strict=True):
        framed = Box.around(*cell.centre, min(cell.width, 94), min(cell.height, 26))
        plate(sketch, brief, framed, brief.palette.paper)
        draw_act(sketch, brief, mime, act, framed.inset(4, 2.5))


def _replies(sketch: Sketch, brief: Brief, station: Station, task: Interview, box: Box) -> None:
    """A row for each round, with yes or no under each thing that may be asked about."""
    columns, rounds = len(task.props) + 1, len(task.yeses)
    box = box._replace(height=min(box.height, 28 + 10 * rounds))
    plate(sketch, brief, box)
    things, rows = top_of(box.inset(2), box.height - 4 - 7.5 * rounds, 0)
    for prop, cell in zip(task.props, cells(things, columns, columns, 1)[1:], strict=True):
        draw_named_prop(sketch, brief, prop, cell)
    for number, (yeses, row) in enumerate(zip(task.yeses, cells(rows, rounds, 1), strict=True), 1):
        label, *replies = cells(row, columns, columns, 1)
        if rounds > 1:
            sketch.write(in_line(brief, "round", number=number), label, bold(brief, 10))
        for prop, cell in zip(task.props, replies, strict=True):
            is_yes = prop in props_in(yeses)
            sketch.write(
                in_line(brief, "say-yes" if is_yes else "say-no"), cell, (bold if is_yes else plain)(brief, 12)
            )


_DRAWERS: dict[str, Callable[[Sketch, Brief, Station, Any, Box], None]] = {
    "search": _tokens,
    "relay": _strip,
    "mime": _whispers,
    "interview": _replies,
}
