"""Each team's booklet: the case file, then its own copies of what wants a pencil. Nothing in it tells the solution."""

from collections.abc import Callable
from typing import Any, NamedTuple

from kitgen.kit.model.card import Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import kind_badge
from kitgen.paper.artwork.game_phrases import question
from kitgen.paper.artwork.handout_pages import bold, cells, display, kit_title, left_of, plain, plate, top_of, write_all
from kitgen.paper.artwork.ornament import medallion
from kitgen.paper.draw.geometry import Box, joined, line
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Leaf, Part
from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.hunt import Hunt, Station, Team
from kitgen.products.hunt.pages.card_entries import draw_entries
from kitgen.products.hunt.pages.evidence import draw_lead
from kitgen.products.hunt.pages.page import draw_cover, for_age, in_line, open_page, part_of, write_prose
from kitgen.products.hunt.pages.pictograms import SIGN, draw_named, name_height, put_sign, station_sign, team_sign
from kitgen.products.hunt.pages.stations import task_titles
from kitgen.products.hunt.pages.tasks.letters import draw_letters, draw_messages
from kitgen.products.hunt.pages.tasks.paths import draw_corridors
from kitgen.products.hunt.pages.tasks.pictures import draw_heap

_HEADING, _LINE = 6.5, 8.0
_SMALLEST_OVER_NAME = 11.0  # a smaller picture stands beside its name
_COPIES: dict[str, Callable[[Sketch, Brief, Station, Any, Box], None]] = {
    "maze": draw_corridors,
    "word-search": draw_letters,
    "cipher": draw_messages,
    "pairs": lambda sketch, brief, station, task, box: draw_heap(sketch, brief, task.heap, box),
}


def draw_teams(brief: Brief, hunt: Hunt) -> Part:
    copied = [station for station in hunt.stations if station.task.wants_pencil]
    pages = [copied[first : first + 2] for first in range(0, max(1, len(copied)), 2)]
    leaves, pad, workings = [], Sketch(), [Sketch() for _ in pages]  # what all teams share is drawn once
    for team in hunt.teams:
        first, name = Sketch(), in_line(brief, "team", number=team.number)
        ends = (team_sign(brief, hunt, team), medallion(brief, SIGN))
        room = _briefing(first, brief, hunt, team, open_page(first, brief, hunt, name, kit_title(brief), ends))
        if not pad.marks:
            _pad(pad, brief, hunt, room)
        first.place(pad)
        leaves.append(Leaf(first, name))
        for stations, working in zip(pages, workings, strict=True):
            page = Sketch()
            room = open_page(page, brief, hunt, name, in_line(brief, for_age(hunt, "pad")), ends)
            if not working.marks:
                _working(working, brief, hunt, stations, room)
            page.place(working)
            leaves.append(Leaf(page))
    return part_of(brief, "teams", leaves)


def _briefing(sketch: Sketch, brief: Brief, hunt: Hunt, team: Team, box: Box) -> Box:
    """Who is in the team, what to do and where to begin. Returns the room that is left."""
    top, rest = top_of(box, 32 + 11 * len(brief.languages), 2)
    picture, words = left_of(top, 52)
    draw_cover(sketch, brief, picture)
    members, words = top_of(words, 7, 1)
    if team.members:
        sketch.write(", ".join(team.members), members, display(brief, 15), "left")
    else:
        _blank(sketch, brief, in_line(brief, "detectives"), members.inset(0, 0.5))
    rules, lead = top_of(words, words.height * 0.52, 1)
    write_prose(sketch, brief, "hunt.rules", rules, 10)
    plate(sketch, brief, lead, brief.palette.paper)
    draw_lead(sketch, brief, hunt, team.route[0], lead.inset(2.5, 1), 11.5)
    if hunt.group is AgeGroup.PRE_READER:
        return rest
    if not set(hunt.places) <= set(hunt.cards[Kind.ROOM]):
        places, rest = top_of(rest, 4 + len(hunt.places) // 3 * len(brief.languages) * 1.5, 1.5)
        names = sorted(" / ".join(brief.texts(place.name)) for place in hunt.places)
        sketch.write(f"{in_line(brief, 'places')} {' · '.join(names)}", places, bold(brief, 10), "left")
    rest, slip = top_of(rest, rest.height - 2 - (9 + 8 * -(-len(hunt.cards) // 3)), 2)
    _accusation(sketch, brief, hunt, slip)
    return rest


def _blank(sketch: Sketch, brief: Brief, label: str, box: Box) -> None:
    """A label, then a line to write on."""
    used = sketch.write(label, box._replace(width=box.width / 2), bold(brief, 10.5), "left", "bottom")
    sketch.stroke(line(used.right + 1.5, box.bottom, box.right, box.bottom), brief.palette.rule, 0.25)


def _accusation(sketch: Sketch, brief: Brief, hunt: Hunt, box: Box) -> None:
    plate(sketch, brief, box)
    title, rest = top_of(box.inset(3, 1.6), 5.6, 0)
    sketch.write(in_line(brief, "accusation"), title, display(brief, 13), "left")
    for kind, cell in zip(hunt.cards, cells(rest, len(hunt.cards), 3), strict=True):
        _blank(sketch, brief, _questions(brief, kind), cell.inset(1, 0.6))


def _questions(brief: Brief, kind: Kind) -> str:
    return " · ".join(dict.fromkeys(question(brief, kind, language) for language in brief.languages))


def _pad(sketch: Sketch, brief: Brief, hunt: Hunt, box: Box) -> None:
    """Every card, to be crossed out: beside what is said of it, or as a large picture for those who cannot read."""
    room, is_pictured = box.height - len(hunt.cards) * (_HEADING + 2), hunt.group is AgeGroup.PRE_READER
    grids = _picture_grids(brief, hunt, box.width, room) if is_pictured else _entry_grids(hunt)
    unit = room / sum(grid.rows * grid.tallness for grid in grids.values())
    for kind, cards in hunt.cards.items():
        heading, box = top_of(box, _HEADING, 1)
        sketch.place(kind_badge(brief, kind, 6), heading.x, heading.y + 0.25)
        used = sketch.write(_questions(brief, kind), left_of(heading, 6, 2)[1], display(brief, 14), "left")
        middle, (rows, tallness, is_wordy) = heading.centre[1], grids[kind]
        sketch.stroke(line(min(used.right + 3, box.right), middle, box.right, middle), brief.palette.trim, 0.35)
        grid, box = top_of(box, rows * unit * tallness, 1)
        places = cells(grid, len(cards), -(-len(cards) // rows))
        if is_wordy or (places[0].height < name_height(brief) + _SMALLEST_OVER_NAME and not is_pictured):
            draw_entries(sketch, brief, hunt, cards, [cell.inset(0.8, 0.5) for cell in places])
        else:
            for card, cell in zip(cards, places, strict=True):
                draw_named(sketch, brief, card, cell.inset(0.8, 0.3))


class _Grid(NamedTuple):
    """How the cards of one kind are laid out on the pad."""

    rows: int
    tallness: float = 1  # of a row, beside those of other kinds
    is_wordy: bool = False  # there is more to say of its cards than their names


def _picture_grids(brief: Brief, hunt: Hunt, width: float, height: float) -> dict[Kind, _Grid]:
    """With as many cards to a row as makes their pictures largest."""

    def grids(columns: int) -> dict[Kind, _Grid]:
        return {kind: _Grid(-(-len(cards) // columns)) for kind, cards in hunt.cards.items()}

    def picture(columns: int) -> float:
        return min(
            width / columns - 2, height / sum(grid.rows for grid in grids(columns).values()) - name_height(brief)
        )

    return grids(max(range(3, 13), key=picture))


def _entry_grids(hunt: Hunt) -> dict[Kind, _Grid]:
    is_roomy, grids = sum(map(len, hunt.cards.values())) <= 18, dict[Kind, _Grid]()
    for kind, cards in hunt.cards.items():
        if kind is Kind.SUSPECT:
            grids[kind] = _Grid(-(-len(cards) // (2 if is_roomy and len(cards) <= 6 else 3)), 1.7, True)
        elif any(card.blurb for card in cards):
            grids[kind] = _Grid(-(-len(cards) // 3), 1, True)
        else:
            grids[kind] = _Grid(-(-len(cards) // 6), 1.7)
    return grids


def _working(sketch: Sketch, brief: Brief, hunt: Hunt, stations: list[Station], box: Box) -> None:
    """Half a page or so for each copy. Its key stays at the station. What is left is for notes, or a drawing."""
    is_short = [station.task.name == "cipher" for station in stations]
    shares = {(True,): 0.42, (False,): 0.62, (True, False): 0.4, (False, True): 0.6}
    halves = top_of(box, (box.height - 3) * shares.get(tuple(is_short), 0.5), 3)
    for station, half in zip(stations, halves, strict=False):
        head, rest = top_of(half, 8, 1)
        sign, title = left_of(head, 8, 2)
        put_sign(sketch, station_sign(brief, hunt, station), *sign.centre, 8)
        used = sketch.write(
            " · ".join(task_titles(brief, station)), title._replace(width=95), display(brief, 14), "left"
        )
        write_all(sketch, brief.says("hunt.wait"), left_of(title, used.width)[1], plain(brief, 9), "right")
        _COPIES[station.task.name](sketch, brief, station, station.task, rest)
    if len(stations) < 2:
        notes = halves[1] if stations else box
        plate(sketch, brief, notes)
        can_write = hunt.group is not AgeGroup.PRE_READER
        heading = in_line(brief, "notes" if can_write else "drawing")
        sketch.write(heading, notes.inset(4, 2)._replace(height=8), display(brief, 13), "left")
        if can_write:
            levels = (notes.y + _LINE * at for at in range(2, int((notes.height - 2) / _LINE) + 1))
            sketch.stroke(joined(line(notes.x + 4, y, notes.right - 4, y) for y in levels), brief.palette.rule, 0.2)
