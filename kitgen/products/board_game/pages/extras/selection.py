"""The extras that these rules and options call for."""

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.press.pieces import Part
from kitgen.products.board_game.pages.extras.boxes import travel_box, tuck_box
from kitgen.products.board_game.pages.extras.die import die
from kitgen.products.board_game.pages.extras.envelope import envelope
from kitgen.products.board_game.pages.extras.pawns import pawns
from kitgen.products.board_game.pages.extras.reminder import reminder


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
