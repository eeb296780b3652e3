"""One sheet for each station. Nothing on it is cut, moved or written on, so one team leaves it ready for the next."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import kind_badge
from kitgen.paper.artwork.handout_pages import bold, cells, left_of, plain, plate, top_of, write_all
from kitgen.paper.draw.geometry import Box, line, rectangle
from kitgen.paper.draw.paint import BLANK, spot
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Leaf, Part
from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.hazards import is_risky, safe_spot
from kitgen.products.hunt.hunt import Hunt, Station
from kitgen.products.hunt.pages.page import in_line, open_page, part_of, write_prose
from kitgen.products.hunt.pages.pictograms import card_sign, station_sign
from kitgen.products.hunt.pages.tasks import letters, on_foot, paths, pictures, reasoning

_DRAWERS: dict[str, Callable[[Sketch, Brief, Station, Any, Box], None]] = {
    "maze": paths.draw_maze,
    "trail": paths.draw_trail,
    "torn": pictures.draw_torn,
    "shadows": pictures.draw_shadows,
    "counting": pictures.draw_counting,
    "pairs": pictures.draw_pairs,
    "cipher": letters.draw_cipher,
    "word-search": letters.draw_word_search,
    "witness": reasoning.draw_witness,
    "liars": reasoning.draw_liars,
    "lock": reasoning.draw_lock,
    "sums": reasoning.draw_sums,
    "search": on_foot.draw_key,
    "relay": on_foot.draw_key,
    "interview": on_foot.draw_interview,
    "mime": on_foot.draw_mime,
}


def draw_stations(brief: Brief, hunt: Hunt) -> Part:
    leaves = [Leaf(_sheet(brief, hunt, station), station_name(brief, station)) for station in hunt.stations]
    return part_of(brief, "stations", leaves)


def station_name(brief: Brief, station: Station) -> str:
    return " / ".join(brief.says("hunt.station", letter=station.id.upper(), place=station.place.name))


def task_titles(brief: Brief, station: Station) -> tuple[str, ...]:
    return brief.says(f"hunt_tasks.titles.{station.task.name}")


def draw_heading(sketch: Sketch, brief: Brief, hunt: Hunt, station: Station) -> Box:
    """A station's banner, which tells nothing of the solution. Returns the room under it."""
    ends = (station_sign(brief, hunt, station), card_sign(brief, station.place))
    title = " · ".join(task_titles(brief, station))
    return open_page(sketch, brief, hunt, station_name(brief, station), title, ends)


def _sheet(brief: Brief, hunt: Hunt, station: Station) -> Sketch:
    sketch, task, count = Sketch(), station.task, len(station.clears)
    room = draw_heading(sketch, brief, hunt, station)
    if is_risky(station.place, brief.languages) and hunt.group is not AgeGroup.ADULT:
        key = "stay-down" if safe_spot(station.place, brief.languages) == "in-front" else "hands-off"
        warning, room = top_of(room, 5, 1.5)
        sketch.write(in_line(brief, f"safety.{key}"), warning, replace(bold(brief, 12), paint=brief.palette.heading))
    scene, room = top_of(room, 5 + 9 * len(brief.languages), 2.5)
    plate(sketch, brief, scene, brief.palette.paper)
    style = replace(plain(brief, 12), typeface=brief.typefaces.italic)
    write_all(sketch, [_scene(brief, hunt, station, each) for each in brief.languages], scene.inset(4, 1.2), style)
    head, rest = top_of(room, (26 if task.active else 11) + 8 * len(brief.languages), 2.5)
    words, tally = left_of(head, head.width - 44)
    values = {"count": count, **task.told()}
    write_prose(sketch, brief, f"hunt_tasks.{task.variant}.instruction", words, 13, **values)
    _tally(sketch, brief, station, tally)
    body, foot = top_of(rest, rest.height - 7 - 6 * len(brief.languages), 2)
    _DRAWERS[task.name](sketch, brief, station, task, body)
    report, leave = cells(foot, 2, 1)
    write_all(sketch, brief.says("hunt.report"), report, bold(brief, 12))
    write_all(sketch, brief.says("hunt.own-copy" if task.wants_pencil else "hunt.leave-it"), leave, plain(brief, 10))
    return sketch


def _scene(brief: Brief, hunt: Hunt, station: Station, language: str) -> str:
    """Who the witness is, and why their evidence has to be earned."""
    witness = hunt.stories[language].witness(hunt.stations.index(station))
    return f"{witness.introduction} {brief.say(language, f'hunt_tasks.hooks.{station.task.name}')}"


def _tally(sketch: Sketch, brief: Brief, station: Station, box: Box) -> None:
    """How many cards to cross out, and of which kind, with no need to read."""
    count = len(station.clears)
    crosses, words = top_of(Box.around(*box.centre, box.width, 15 + 4 * len(brief.languages)), 13, 1)
    for cell in cells(Box.around(*crosses.centre, 10 * count, crosses.height), count, count):
        card = cell.inset(0.6, 0.3)
        sketch.shape(rectangle(card, 1), BLANK, brief.palette.trim, 0.35)
        sketch.place(kind_badge(brief, station.kind, 6), card.centre[0] - 3, card.y + 0.9)
        mark = Box.around(card.centre[0], card.bottom - 2.8, 3.2)
        cross = line(mark.x, mark.y, mark.right, mark.bottom) + line(mark.right, mark.y, mark.x, mark.bottom)
        sketch.stroke(cross, spot(brief.palette.colours.ink), 0.8, round_ends=True)
    write_all(sketch, brief.says("hunt.cross-out", count=count), words, bold(brief, 10))
