"""Party paper: an invitation, a badge and a diploma for each guest, or blank ones; and a sign for each place."""

from kitgen.kit.model.card import Card
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import portrait
from kitgen.paper.artwork.handout_pages import bold, cells, display, left_of, plain, top_of, write_all
from kitgen.paper.artwork.ornament import divider, frame, ground, medallion, panel
from kitgen.paper.draw.geometry import Box, circle, line
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Style
from kitgen.paper.press.pieces import Part, Piece, Stock
from kitgen.products.hunt.hunt import Hunt, Team
from kitgen.products.hunt.pages.page import draw_cover, for_age, in_line, reminder
from kitgen.products.hunt.pages.pictograms import put_sign, team_sign
from kitgen.products.hunt.sizing import TEAM_SIZE

# Four, twelve and two to a sheet, of A4 or of Letter.
_INVITATION, _BADGE, _DIPLOMA = Box(0, 0, 95, 128), Box(0, 0, 88, 42.5), Box(0, 0, 190, 128)


def draw_party(brief: Brief, hunt: Hunt) -> Part:
    guests = [(name, team) for team in hunt.teams for name in team.members or [""]]
    kinds = (
        ("invitation", _INVITATION, _invitation, Stock.PAPER),
        ("badge", _BADGE, _badge, Stock.CARDBOARD),
        ("diploma", _DIPLOMA, _diploma, Stock.PAPER),
    )
    pieces = (
        Piece(f"{kind}-{at}", *box[2:], draw(brief, hunt, name, team), stock=stock, copies=1 if name else TEAM_SIZE)
        for kind, box, draw, stock in kinds
        for at, (name, team) in enumerate(guests, 1)
    )
    signs = (
        Piece(f"sign-{at}", *_INVITATION[2:], _door_sign(brief, hunt, place), stock=Stock.PAPER)
        for at, place in enumerate(hunt.places, 1)
    )
    return Part("party", " / ".join(brief.says("hunt.parts.party")), (*pieces, *signs))


def _mounted(brief: Brief, whole: Box, border: float) -> Sketch:
    """A pale panel on the theme's ground."""
    sketch, inner = Sketch(), whole.inset(border)
    sketch.place(ground(brief, whole.width, whole.height))
    sketch.fill(panel(brief, inner, 4), brief.palette.paper)
    sketch.place(frame(brief, inner.width - 2, inner.height - 2), inner.x + 1, inner.y + 1)
    return sketch


def _name(sketch: Sketch, brief: Brief, name: str, box: Box, size: float) -> None:
    if name:
        sketch.write(name, box, display(brief, size))
    else:
        sketch.stroke(line(box.x + 2, box.bottom - 1, box.right - 2, box.bottom - 1), brief.palette.rule, 0.3)


def _invitation(brief: Brief, hunt: Hunt, name: str, team: Team) -> Sketch:
    sketch = _mounted(brief, _INVITATION, 3.5)
    picture, rest = top_of(_INVITATION.inset(9), 40 - 5 * len(brief.languages), 1.5)
    draw_cover(sketch, brief, picture)
    title, rest = top_of(rest, 10, 0)
    write_all(sketch, brief.texts(brief.game.kit.title), title, display(brief, 16))
    guest, rest = top_of(rest, 11, 1)
    _name(sketch, brief, name, guest, 22)
    words, rest = top_of(rest, rest.height - 28, 0)
    case, words = top_of(words, 3 + 4 * len(brief.languages), 0)
    sketch.write(reminder(hunt), case, bold(brief, 10))
    write_all(sketch, brief.says(f"hunt.{for_age(hunt, 'invitation.text')}"), words, plain(brief, 10))
    for key, row in zip(("when", "where", "reply"), cells(rest.inset(1.5, 1.5), 3, 1), strict=True):
        label = row._replace(width=row.width * 0.6)
        used = sketch.write(in_line(brief, f"invitation.{key}"), label, bold(brief, 9), "left", "bottom")
        sketch.stroke(line(used.right + 1.5, row.bottom, row.right, row.bottom), brief.palette.rule, 0.25)
    return sketch


def _door_sign(brief: Brief, hunt: Hunt, place: Card) -> Sketch:
    """A sign with a place's picture and name, so that a child who cannot read can match it to a slip."""
    sketch = _mounted(brief, _INVITATION, 3.5)
    picture, name = top_of(_INVITATION.inset(9.5), 76, 2)
    window = panel(brief, picture, 2.4)
    sketch.place(portrait(brief, place, picture.width, picture.height), picture.x, picture.y, clip=window)
    sketch.stroke(window, brief.palette.trim, 0.4)
    name, case = top_of(name, name.height - 5 - 3 * len(brief.languages), 0)
    write_all(sketch, brief.texts(place.name), name, display(brief, 30))
    sketch.write(reminder(hunt), case, plain(brief, 10))
    return sketch


def _badge(brief: Brief, hunt: Hunt, name: str, team: Team) -> Sketch:
    sketch = _mounted(brief, _BADGE, 3)
    sign, words = left_of(_BADGE.inset(8.5, 7), 22, 2)
    put_sign(sketch, team_sign(brief, hunt, team), *sign.centre, sign.width)
    rank, rest = top_of(words, 6, 0)
    guest, squad = top_of(rest, 16, 1)
    sketch.write(
        in_line(brief, for_age(hunt, "badge")).upper(),
        rank,
        Style(brief.typefaces.bold, 10, brief.palette.text, 1, 0.1),
    )
    _name(sketch, brief, name, guest, 26)
    sketch.write(in_line(brief, "team", number=team.number), squad, plain(brief, 10))
    return sketch


def _diploma(brief: Brief, hunt: Hunt, name: str, team: Team) -> Sketch:
    sketch, middle = _mounted(brief, _DIPLOMA, 5), _DIPLOMA.centre[0]
    title, rest = top_of(_DIPLOMA.inset(16, 13), 18, 3)
    write_all(sketch, brief.says(f"hunt.{for_age(hunt, 'diploma.title')}"), title, display(brief, 34))
    sketch.place(divider(brief, 60), middle - 45, rest.y - 0.5, 1.5)
    over, rest = top_of(rest.inset(0, 1.5), 8, 0)
    sketch.write(in_line(brief, "diploma.awarded"), over, plain(brief, 12))
    guest, rest = top_of(rest, 18, 1)
    _name(sketch, brief, name, guest.inset(12, 0), 40)
    reason, foot = top_of(rest, 20, 1)
    praise = brief.says(f"hunt.{for_age(hunt, 'diploma.text')}", title=brief.game.kit.title)
    write_all(sketch, praise, reason, plain(brief, 12))
    left, seal, right = cells(foot, 3, 3, 6)
    sketch.fill(circle(*seal.centre, 14), brief.palette.ground)
    sketch.place(medallion(brief, 29), middle - 14.5, seal.centre[1] - 14.5)
    for key, cell in (("date", left), ("signed", right)):
        sketch.stroke(line(cell.x, cell.bottom - 9, cell.right, cell.bottom - 9), brief.palette.rule, 0.3)
        write_all(sketch, brief.says(f"hunt.diploma.{key}"), top_of(cell, cell.height - 8, 0)[1], plain(brief, 9))
    return sketch
