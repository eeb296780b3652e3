"""The host's first page: what to hide where, and where each team starts. It tells nothing of the solution."""

from dataclasses import replace

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import (
    bold,
    cells,
    display,
    kit_title,
    left_of,
    plain,
    plate,
    top_of,
    write_all,
)
from kitgen.paper.draw.geometry import Box, line, rectangle
from kitgen.paper.draw.paint import BLANK
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span, fit, wrap
from kitgen.paper.press.pieces import Leaf
from kitgen.products.hunt.ages import FINALE, OPENING, WALK, AgeGroup
from kitgen.products.hunt.hazards import hazard_of, safe_spot
from kitgen.products.hunt.hunt import Hunt
from kitgen.products.hunt.pages.page import in_line, open_page, write_prose
from kitgen.products.hunt.pages.pictograms import card_sign, put_sign, station_sign, team_sign
from kitgen.products.hunt.pages.stations import task_titles
from kitgen.support.words.text import Text

_HEADING, _SMALLEST_SIGN, _LOWEST_ROW = 7.0, 6.0, 9.0


def set_up_leaves(brief: Brief, hunt: Hunt) -> list[Leaf]:
    """One page; and one more for the cautions, if they would crowd the list of stations."""
    sketch, title = Sketch(), in_line(brief, "set-up.title", minutes=hunt.set_up_minutes)
    leaves, box = [Leaf(sketch, title)], open_page(sketch, brief, hunt, kit_title(brief), title)
    steps, box = top_of(box, 24 + 30 * len(brief.languages))
    _steps(sketch, brief, hunt, steps)
    box, foot = top_of(box, box.height - 6 - 11 * len(brief.languages), 3)
    columns = 1 + (len(hunt.teams) > 4)
    rows = -(-len(hunt.teams) // columns)
    places, teams = top_of(box, box.height - _HEADING - 5 - rows * (11 if rows < 5 else 8.5))
    spare = places.height - 15 - _LOWEST_ROW * -(-len(hunt.stations) // 2)
    settings = (wrap(_cautions(brief, hunt, size), places.width - 6) for size in (9.5, 9, 8.5))
    if cautions := next((each for each in settings if each.height <= spare), None):
        panel, places = top_of(places, cautions.height + 4, 3)
        sketch.shape(rectangle(panel, 2), BLANK, brief.palette.heading, 0.6)
        sketch.put(cautions, panel.inset(3, 2), "left", "middle")
    else:
        leaves.append(Leaf(page := Sketch()))
        room = open_page(page, brief, hunt, kit_title(brief), in_line(brief, "safety.title")).inset(2)
        page.put(fit(_cautions(brief, hunt, 14, 1.5), room.width, room.height), room)
    _places(sketch, brief, hunt, _headed(sketch, brief, "places", places))
    _teams(sketch, brief, hunt, _headed(sketch, brief, "teams", teams), columns)
    times = {"opening": OPENING, "finale": FINALE, "walk": WALK, "task": hunt.group.task_minutes}
    totals = {"minutes": hunt.minutes, "stations": len(hunt.stations), "seed": hunt.seed}
    write_prose(sketch, brief, "hunt.set-up.model", foot, 9, **times, **totals)
    return leaves


def _headed(sketch: Sketch, brief: Brief, key: str, box: Box) -> Box:
    heading, rest = top_of(box, _HEADING, 1)
    sketch.write(in_line(brief, f"set-up.{key}"), heading, display(brief, 15), "left")
    return rest


def _steps(sketch: Sketch, brief: Brief, hunt: Hunt, box: Box) -> None:
    keys: tuple[str, ...] = ("gather", "hide", "loot" if hunt.is_theft else "secret")
    keys += ("helpers" if hunt.group is AgeGroup.PRE_READER else "start",)
    for number, (key, cell) in enumerate(zip(keys, cells(box, len(keys), 2, 2.5), strict=True), 1):
        plate(sketch, brief, cell, brief.palette.paper)
        figure, words = left_of(cell.inset(2.5, 1.5), 5, 2)
        sketch.write(str(number), figure, display(brief, 20))
        write_prose(sketch, brief, f"hunt.set-up.{key}", words, 10)


def _cautions(brief: Brief, hunt: Hunt, size: float, leading: float = 1.15) -> list[Span]:
    """What to see to everywhere, and in each place that has a hazard."""
    hazards: dict[str, list[Text]] = {}
    for place in hunt.places:
        if hazard := hazard_of(place, brief.languages):
            hazards.setdefault(hazard, []).append(place.name)
    spans = []
    for language in brief.languages:
        style, strong = (replace(each(brief, size), language=language, leading=leading) for each in (plain, bold))
        title, advice = (brief.say(language, f"hunt.safety.{key}") for key in ("title", "host"))
        spans += [Span(f"{title}. ", replace(strong, paint=brief.palette.heading)), Span(f"{advice}\n", style)]
        for hazard, names in hazards.items():
            caution = brief.say(language, f"hunt_places.hazards.{hazard}.caution")
            spans += [Span(brief.say(language, "hunt.host.cards", cards=names), strong), Span(f" {caution}\n", style)]
    return spans


def _places(sketch: Sketch, brief: Brief, hunt: Hunt, box: Box) -> None:
    count = len(hunt.stations)
    columns = 1 + (box.height / count < 9)
    box = box._replace(height=min(box.height, 19 * count))
    for station, row in zip(hunt.stations, cells(box, count, columns, 1), strict=True):
        size, middle = row.height - 1, row.centre[1]
        sketch.shape(rectangle(Box.around(row.x + 2.5, middle, 4), 0.7), BLANK, brief.palette.text, 0.3)
        sign, rest = left_of(left_of(row, 5, 2)[1], size, 2)
        put_sign(sketch, station_sign(brief, hunt, station), *sign.centre, size)
        picture, rest = left_of(rest, size, 2)
        put_sign(sketch, card_sign(brief, station.place), *picture.centre, size)
        place, task, *spot = cells(rest, 4 - columns, 4 - columns, 2)
        names = " / ".join(brief.texts(station.place.name))
        named = brief.say(brief.language, "hunt.station", letter=station.id.upper(), place=names)
        sketch.write(named, place, bold(brief, 10.5), "left")
        titles = task_titles(brief, station)
        if station.task.active:
            titles = (" · ".join(titles), in_line(brief, "set-up.active"))
        write_all(sketch, titles, task, plain(brief, 10), "left")
        for cell in spot:
            label = safe_spot(station.place, brief.languages) or "spot"
            sketch.write(in_line(brief, f"set-up.{label}"), cell.inset(0, 0.5), plain(brief, 8), "left", "bottom")
        sketch.stroke(line(row.x, row.bottom + 0.5, row.right, row.bottom + 0.5), brief.palette.rule, 0.2)


def _teams(sketch: Sketch, brief: Brief, hunt: Hunt, box: Box, columns: int) -> None:
    for team, row in zip(hunt.teams, cells(box, len(hunt.teams), columns, 1), strict=True):
        sign, words = left_of(row, row.height, 2)
        put_sign(sketch, team_sign(brief, hunt, team), *sign.centre, row.height)
        name, route = left_of(words, words.width * 0.55)
        sketch.write(
            ", ".join(team.members) or in_line(brief, "team", number=team.number), name, bold(brief, 10), "left"
        )
        size = min(row.height, route.width / len(team.route))
        if hunt.group is AgeGroup.PRE_READER and size >= _SMALLEST_SIGN:
            for step, station in enumerate(team.route):
                x = route.x + (step + 0.5) * size
                put_sign(sketch, station_sign(brief, hunt, station), x, row.centre[1], size - 0.6)
        else:
            letters = (" › " if columns == 1 else " ").join(station.id.upper() for station in team.route)
            sketch.write(letters, route, plain(brief, 11), "left")
