"""The slips that the host hands out: why a station's cards are cleared, and the way to the next station."""

from dataclasses import replace

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import bold, cells, display, left_of, page_area, plain, plate, top_of
from kitgen.paper.artwork.labels import least_height, stacked
from kitgen.paper.draw.geometry import Box, line
from kitgen.paper.draw.paint import BLANK
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, SetText, Span, fit
from kitgen.paper.press.pieces import Leaf
from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.hazards import safe_spot
from kitgen.products.hunt.hunt import Hunt, Station, Team
from kitgen.products.hunt.pages.page import cut_line, draw_foot, in_line
from kitgen.products.hunt.pages.pictograms import card_sign, put_sign, station_sign, team_sign
from kitgen.support.words.text import Text

_MARGIN, _HEAD, _VERDICT, _THUMB = 3.0, 8.5, 4.5, 15.0
_MOST_ROWS, _EASILY_READ = 4, 9.0
_BETWEEN, _SMALLEST_THUMB, _UNBOUNDED = 2.4, 9.5, 1000.0
_SIZES = (11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, SMALLEST)  # of a reason's type


def evidence_leaves(brief: Brief, hunt: Hunt) -> list[Leaf]:
    """Each team's slips in the order of its route, two abreast. If they fit on one page, each team has its own."""
    foot, leaves = Sketch(), list[Leaf]()
    room = draw_foot(foot, brief, hunt)
    small, easy = (
        int(room.height / max(_least_height(brief, hunt, station, size) for station in hunt.stations))
        for size in (SMALLEST, _EASILY_READ)
    )
    rows = max(1, min(small, 3), min(easy, _MOST_ROWS, -(-len(hunt.stations) // 2)))
    boxes = cells(room, 2 * rows, 2)
    piles = [[(team, step) for step in range(len(team.route))] for team in hunt.teams]
    if len(hunt.stations) > len(boxes):
        piles = [[slip for pile in piles for slip in pile]]
    for slips in (pile[first : first + len(boxes)] for pile in piles for first in range(0, len(pile), len(boxes))):
        sketch = Sketch()
        sketch.place(foot)
        for (team, step), box in zip(slips, boxes, strict=False):
            _slip(sketch, brief, hunt, team, step, box)
        leaves.append(Leaf(sketch, "" if leaves else in_line(brief, "host.evidence")))
    return leaves


def _lead_height(brief: Brief, hunt: Hunt, station: Station) -> float:
    """Of the way to the station after this one. All routes go round in the same order."""
    after = hunt.stations[(hunt.stations.index(station) + 1) % len(hunt.stations)]
    return max(8 + 6.5 * len(brief.languages), 18 * bool(safe_spot(after.place, brief.languages)))


def _reasons(brief: Brief, hunt: Hunt, station: Station, size: float) -> list[list[Span]]:
    style = replace(plain(brief, size), leading=1.1)
    told = zip(*(hunt.reasons(station, language).values() for language in brief.languages), strict=True)
    return [stacked(texts, style, replace(style, typeface=brief.typefaces.italic)) for texts in told]


def _least_height(brief: Brief, hunt: Hunt, station: Station, size: float) -> float:
    width = page_area(brief).width / 2 - 2 * _MARGIN - _THUMB - 2
    words = sum(max(8, least_height(spans, width, size) + 0.6) for spans in _reasons(brief, hunt, station, 11))
    return 2 * _MARGIN + _HEAD + _VERDICT * (len(brief.languages) == 1) + words + _lead_height(brief, hunt, station) + 2


def _slip(sketch: Sketch, brief: Brief, hunt: Hunt, team: Team, step: int, box: Box) -> None:
    station = team.route[step]
    cut_line(sketch, brief, box)
    head, rest = top_of(box.inset(_MARGIN), _HEAD, 1)
    sign, words = left_of(head, _HEAD, 1.5)
    words, where = left_of(words, words.width - _HEAD - 1.5, 1.5)
    put_sign(sketch, team_sign(brief, hunt, team), *sign.centre, _HEAD)
    put_sign(sketch, station_sign(brief, hunt, station), *where.centre, _HEAD)
    over, under = top_of(words, 3.5, 0)
    numbers = {"team": team.number, "step": step + 1, "steps": len(team.route)}
    sketch.write(brief.say(brief.language, "hunt.slip.number", **numbers), over, plain(brief, 8), "left")
    witness = hunt.stories[brief.language].witness(hunt.stations.index(station)).name
    sketch.write(witness, under, display(brief, 12), "left")
    if len(brief.languages) == 1:  # two leave no room for it
        verdict, rest = top_of(rest, _VERDICT, 0)
        key = "hunt.slip.verdicts." + ("further" if station.kind.is_further else station.kind.value)
        sketch.write(brief.say(brief.language, key, count=len(station.clears)), verdict, bold(brief, 10), "left")
    told, lead = top_of(rest, rest.height - _lead_height(brief, hunt, station) - 1, 1)
    _draw_reasons(sketch, brief, hunt, station, told)
    plate(sketch, brief, lead, brief.palette.paper)
    if step + 1 < len(team.route):
        draw_lead(sketch, brief, hunt, team.route[step + 1], lead.inset(2, 0.8), 10)
    else:
        sketch.put(
            _fitted(stacked(brief.says("hunt.slip.last"), bold(brief, 10)), lead.inset(2, 1)), lead, "centre", "middle"
        )


def _fitted(spans: list[Span], box: Box) -> SetText:
    return fit(spans, box.width, box.height)


def _draw_reasons(sketch: Sketch, brief: Brief, hunt: Hunt, station: Station, box: Box) -> None:
    """Each card, with a cross on it, beside its reason: all in one size of type, with a rule between them."""
    count = len(station.clears)
    size = min(_THUMB + 6 * (len(brief.languages) == 1), box.height / count - _BETWEEN)
    for points in _SIZES:
        reasons = _reasons(brief, hunt, station, points)
        needs = [max(size, fit(spans, box.width - size - 2, _UNBOUNDED).height) + _BETWEEN for spans in reasons]
        if sum(needs) <= box.height:
            break
        size = max(size - 1, min(size, _SMALLEST_THUMB))
    scale = box.height / sum(needs)
    for card, spans, need in zip(station.clears, reasons, needs, strict=True):
        if card != station.clears[0]:
            sketch.stroke(line(box.x, box.y, box.right, box.y), brief.palette.rule, 0.2)
        row, box = top_of(box, need * scale, 0)
        picture, words = left_of(row, size, 2)
        put_sign(sketch, card_sign(brief, card), *picture.centre, size)
        mark = Box.around(picture.right - size / 8, picture.centre[1] + size * 3 / 8, size / 4)
        cross = line(mark.x, mark.y, mark.right, mark.bottom) + line(mark.right, mark.y, mark.x, mark.bottom)
        for paint, width in ((BLANK, 1.5), (brief.palette.text, 0.7)):
            sketch.stroke(cross, paint, width, round_ends=True)
        sketch.put(_fitted(spans, words.inset(0, 0.3)), words, "left", "middle")


def draw_lead(sketch: Sketch, brief: Brief, hunt: Hunt, station: Station, box: Box, size: float) -> None:
    """The sign to look for, the place's riddle or picture, and a warning if the place is out of bounds."""
    side = min(box.height, 16)
    if hunt.group is AgeGroup.PRE_READER:
        picture, box = left_of(box, side, 1.5)
        put_sign(sketch, card_sign(brief, station.place), *picture.centre, side)
    else:
        side = min(side, 9)
    sign, words = left_of(box, side, 2)
    put_sign(sketch, station_sign(brief, hunt, station), *sign.centre, side)
    spans: list[Span] = []
    for language, (form, text) in station.riddles.items():
        style = replace(plain(brief, size), language=language, leading=1.1)
        is_letters = form not in ("written", "plain")
        strong = replace(style, typeface=brief.typefaces.bold, tracking=0.16 if is_letters else 0)
        joint = "\n" if is_letters and len(station.riddles) == 1 else " "
        asked = "\n" * bool(spans) + brief.say(language, f"hunt_places.forms.{form}")
        spans += [Span(asked + joint, style), Span(brief.text(Text.of(text), language), strong)]
        if spot := safe_spot(station.place, brief.languages):
            spans.append(Span("\n" + brief.say(language, f"hunt.safety.{spot}"), style))
    sketch.put(_fitted(spans, words), words, "left", "middle")
