"""The extras that these rules and options call for."""

from kitgen.artwork.brief import Brief
from kitgen.parts.extras.boxes import travel_box, tuck_box
from kitgen.parts.extras.die import die
from kitgen.parts.extras.envelope import envelope
from kitgen.parts.extras.pawns import pawns
from kitgen.parts.extras.reminder import reminder
from kitgen.press.pieces import Part


def draw_extras(brief: Brief) -> Part:
    """The envelope and reminders; with a board, dice and pawns; boxes when asked for."""
    pieces = [envelope(brief)]
    if brief.game.rules.uses_board:
        pieces += [die(brief), *pawns(brief)]
    pieces.append(reminder(brief))
    if brief.options.tuck_box:
        pieces += tuck_box(brief)
    if brief.options.travel:
        pieces += travel_box(brief)
    return Part("extras", " / ".join(brief.says("extras.title")), tuple(pieces))
