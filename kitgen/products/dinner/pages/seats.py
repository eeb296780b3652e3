"""How a seat is pictured and described, on its booklet and on the party paper."""

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.cast import framed
from kitgen.paper.artwork.ornament import medallion
from kitgen.paper.draw.geometry import Box, circle
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.dinner.detectives import detective_line
from kitgen.products.dinner.dinner import Dinner, Seat
from kitgen.products.dinner.manners import is_disguised


def draw_portrait(sketch: Sketch, brief: Brief, seat: Seat, box: Box) -> None:
    """A detective gets the kit's emblem."""
    if seat.part:
        sketch.place(framed(brief, seat.part, box.width, box.height), box.x, box.y)
        return
    disc = Box.around(*box.centre, min(box.width, box.height))
    sketch.fill(circle(*disc.centre, disc.width * 0.48), brief.palette.ground)
    sketch.place(medallion(brief, disc.width), disc.x, disc.y)


def manner(dinner: Dinner, seat: Seat) -> str:
    telling = dinner.telling
    return telling.manner(seat.part, "how") if seat.part else detective_line(telling, seat.detective, "how")


def costume(dinner: Dinner, seat: Seat) -> str:
    """The author's own, the portrait's disguise, or else one that suits the manner."""
    if not seat.part:
        return detective_line(dinner.telling, seat.detective, "costume")
    if seat.part.persona.costume:
        return dinner.words.story.costume(seat.part)
    if is_disguised(seat.part):
        return dinner.words.say("booklet.as-pictured")
    return dinner.telling.manner(seat.part, "costume")
