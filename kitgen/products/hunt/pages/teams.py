"""Each team's booklet: its route and its accusation slip, then the pad. Nothing in it depends on the solution."""

from kitgen.kit.model.card import Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import kind_badge
from kitgen.paper.artwork.game_phrases import question
from kitgen.paper.artwork.handout_pages import (
    banner,
    bold,
    cells,
    display,
    kit_title,
    left_of,
    page_area,
    plain,
    plate,
    top_of,
    write_all,
)
from kitgen.paper.artwork.ornament import medallion
from kitgen.paper.draw.geometry import Box, joined, line, polygon, rectangle
from kitgen.paper.draw.paint import BLANK
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Leaf, Part
from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.hunt import Hunt, Team
from kitgen.products.hunt.pages.page import draw_cover, in_line, part_of, write_prose
from kitgen.products.hunt.pages.pictograms import (
    SIGN,
    card_sign,
    draw_named,
    name_height,
    put_sign,
    station_sign,
    team_sign,
)

_HEADING = 8.0
_LINE = 8.0


def draw_teams(brief: Brief, hunt: Hunt) -> Part:
    leaves, pad = [], Sketch()
    for team in hunt.teams:
        first, second = Sketch(), Sketch()
        name, ends = in_line(brief, "team", number=team.number), (team_sign(brief, team), medallion(brief, SIGN))
        _first_page(first, brief, hunt, team, banner(first, brief, page_area(brief), name, kit_title(brief), ends))
        room = banner(second, brief, page_area(brief), name, in_line(brief, "pad"), ends)
        if not pad.marks:
            _pad(pad, brief, hunt, room)
        second.place(pad)
        leaves += [Leaf(first, name), Leaf(second)]
    return part_of(brief, "teams", leaves)


def _first_page(sketch: Sketch, brief: Brief, hunt: Hunt, team: Team, box: Box) -> None:
    kinds = len(hunt.cards)
    slip = 16 + max(12 * kinds, min(19 * kinds, 64) * (hunt.group is AgeGroup.PRE_READER))
    top, rest = top_of(box, 56 if len(hunt.stations) <= 10 and len(hunt.cards) < 5 else 44)
    picture, words = left_of(top, top.height * 1.4)
    draw_cover(sketch, brief, picture)
    members, rules = top_of(words, 15, 1)
    if team.members:
        sketch.write(", ".join(team.members), members, display(brief, 17), "left")
    else:
        _blank(sketch, brief, in_line(brief, "detectives"), members.inset(0, 3))
    write_prose(sketch, brief, "hunt.rules", rules, 12)
    route, foot = top_of(rest, rest.height - slip - 8, 8)
    heading, stops = top_of(route, _HEADING, 1)
    sketch.write(in_line(brief, "route"), heading, display(brief, 17), "left")
    _route(sketch, brief, hunt, team, stops)
    sketch.stroke(line(box.x, foot.y - 4, box.right, foot.y - 4), brief.palette.text, 0.25, dash=(0.3, 1.2))
    _slip(sketch, brief, hunt, team, foot)


def _blank(sketch: Sketch, brief: Brief, label: str, box: Box) -> None:
    """A label, then a line to write on."""
    used = sketch.write(label, box._replace(width=box.width / 2), display(brief, 13), "left", "bottom")
    sketch.stroke(line(used.right + 2, box.bottom, box.right, box.bottom), brief.palette.rule, 0.25)


def _route(sketch: Sketch, brief: Brief, hunt: Hunt, team: Team, box: Box) -> None:
    count = len(team.route)
    rows = 1 if count < 5 else 2 if count < 15 else 3
    columns = -(-count // rows)
    box = box._replace(height=min(box.height, 58 * rows))
    for step, (station, cell) in enumerate(zip(team.route, cells(box, count, columns, 3.5), strict=True), 1):
        plate(sketch, brief, cell, brief.palette.paper)
        head, under = top_of(cell.inset(1.8), min(12, cell.height / 4), 0.8)
        sketch.write(str(step), head.inset(0.6, 0), display(brief, 15), "left")
        put_sign(sketch, station_sign(brief, hunt, station), *head.centre, head.height)
        tick = Box.around(head.right - 3, head.centre[1], 4.6)
        sketch.shape(rectangle(tick, 0.8), BLANK, brief.palette.text, 0.3)
        draw_named(sketch, brief, station.place, under)
        if step < count and step % columns:
            arrow = polygon([(0.7, -2), (2.9, 0), (0.7, 2)]).placed(cell.right, cell.centre[1])
            sketch.fill(arrow, brief.palette.heading)


def _slip(sketch: Sketch, brief: Brief, hunt: Hunt, team: Team, box: Box) -> None:
    """Lines to write on; or, for those who cannot, pictures to ring."""
    is_pictured = hunt.group is AgeGroup.PRE_READER
    plate(sketch, brief, box)
    head, rest = top_of(box.inset(4, 2.5), 10, 1)
    sign, words = left_of(head, 10, 2)
    put_sign(sketch, team_sign(brief, team), *sign.centre, 10)
    title, told = left_of(words, 88)
    write_all(sketch, brief.says("hunt.accusation", number=team.number), title, display(brief, 16), "left")
    write_all(sketch, brief.says("hunt.ring" if is_pictured else "hunt.fill-in"), told, plain(brief, 10), "right")
    most = max(map(len, hunt.cards.values()))
    for (kind, cards), row in zip(hunt.cards.items(), cells(rest, len(hunt.cards), 1), strict=True):
        asked, pictures = left_of(row, 32, 1)
        sketch.place(kind_badge(brief, kind, 7), asked.x, asked.centre[1] - 3.5)
        write_all(sketch, _questions(brief, kind), left_of(asked, 7, 1.5)[1], bold(brief, 10), "left")
        if not is_pictured:
            sketch.stroke(line(pictures.x, row.bottom - 3, pictures.right, row.bottom - 3), brief.palette.rule, 0.25)
            continue
        step = min(pictures.width / most, row.height + 4)
        for at, card in enumerate(cards):
            x = pictures.x + (at + 0.5) * step
            put_sign(sketch, card_sign(brief, card), x, row.centre[1], min(step, row.height) - 1.6)


def _questions(brief: Brief, kind: Kind) -> tuple[str, ...]:
    return tuple(dict.fromkeys(question(brief, kind, language) for language in brief.languages))


def _pad(sketch: Sketch, brief: Brief, hunt: Hunt, box: Box) -> None:
    """Every card, as large as leaves readers some room to work in."""
    room = box.height - (0 if hunt.group is AgeGroup.PRE_READER else 40) - len(hunt.cards) * (_HEADING + 3)

    def rows(columns: int) -> int:
        return sum(-(-len(cards) // columns) for cards in hunt.cards.values())

    def picture(columns: int) -> float:
        return min(36, box.width / columns - 2, room / rows(columns) - name_height(brief) - 1)

    columns = max(range(3, 13), key=lambda columns: picture(columns) + min(25, box.width / columns) / 2)
    row = picture(columns) + name_height(brief) + 1
    if hunt.group is AgeGroup.PRE_READER:
        row = min(row + 14, room / rows(columns))
    for kind, cards in hunt.cards.items():
        heading, box = top_of(box, _HEADING, 1)
        sketch.place(kind_badge(brief, kind, 7), heading.x, heading.y + 0.5)
        words = left_of(heading, 7, 2)[1]
        used = sketch.write(" · ".join(_questions(brief, kind)), words, display(brief, 15), "left")
        middle = heading.centre[1]
        sketch.stroke(line(min(used.right + 3, box.right), middle, box.right, middle), brief.palette.trim, 0.35)
        lines = -(-len(cards) // columns)
        across = -(-len(cards) // lines)
        grid, box = top_of(box, lines * row, 2)
        for card, cell in zip(cards, cells(grid, len(cards), across), strict=True):
            draw_named(sketch, brief, card, cell.inset(1, 0.5), picture(columns))
    if box.height > 3 * _LINE and hunt.group is not AgeGroup.PRE_READER:
        plate(sketch, brief, box)
        sketch.write(in_line(brief, "notes"), box.inset(4, 2)._replace(height=6), display(brief, 13), "left")
        levels = (box.y + _LINE * at for at in range(2, int((box.height - 2) / _LINE) + 1))
        sketch.stroke(joined(line(box.x + 4, y, box.right - 4, y) for y in levels), brief.palette.rule, 0.2)
