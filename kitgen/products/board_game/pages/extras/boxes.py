"""Cartons with tuck-in ends: one for the deck, and one for the whole travel set."""

import math
from typing import NamedTuple

from kitgen.paper.artwork import ornament
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.folding_nets import Net, corners, edges, flap
from kitgen.paper.draw.geometry import Box, joined
from kitgen.paper.draw.paint import decor
from kitgen.paper.press.options import PAPERS, Backs
from kitgen.paper.press.pieces import Piece
from kitgen.paper.press.printable_area import piece_room
from kitgen.products.board_game.pages.effect_cards.decks import effect_decks
from kitgen.products.board_game.pages.extras.box_faces import back_face, front_face, spine
from kitgen.products.board_game.pages.extras.die import DIE_SIDE

CARD_THICKNESS = 0.34  # cardboard of 300 g/m², with the air between cards cut by hand
_GLUED_THICKNESS = 0.72  # two layers of it, when backs are folded over
_SLACK = 2.5
_FLAT_THINGS = 11.0  # the folded board and booklet, the pad, the envelope and the reminders, in one pile
_SHALLOWEST, _DEEPEST = 9.0, 40.0  # a deck too thick for one box is shared among several
_TAB, _TUCK = 10.0, 12.0


class Carton(NamedTuple):
    """The inside of a box, from fold to fold."""

    width: float
    height: float
    depth: float


def tuck_box(brief: Brief) -> list[Piece]:
    """A box for the deck."""
    return _nets(brief, "tuck-box", *deck_cartons(brief))


def deck_cartons(brief: Brief) -> tuple[Carton, int]:
    """The size of the deck's box, and how many it takes."""
    width, height = brief.options.card
    thickness = _deck_thickness(brief)
    copies = math.ceil(thickness / (_DEEPEST - _SLACK))
    depth = max(_SHALLOWEST, thickness / copies + _SLACK)
    return Carton(width + _SLACK, height + _SLACK, depth), copies


def travel_box(brief: Brief) -> list[Piece]:
    """A box for a sheet folded in four, with the deck in piles, the counters and the dice lying on it."""
    return _nets(brief, "travel-box", *travel_cartons(brief))


def travel_cartons(brief: Brief) -> tuple[Carton, int]:
    """The size of the travel set's box, and how many it takes."""
    # One size serves A4 and Letter, and A3 folded once more.
    papers = {"a4", "letter", brief.options.paper} - {"a3"}
    width, height = (max(PAPERS[paper][axis] for paper in papers) / 2 + 4 for axis in (0, 1))
    card_width, card_height = brief.options.card
    piles = max(1, int(width // card_width) * int((height - DIE_SIDE) // card_height))
    pile = _deck_thickness(brief) / piles
    copies = math.ceil(pile / (_DEEPEST - _FLAT_THINGS - _SLACK))
    depth = _FLAT_THINGS + max(DIE_SIDE, pile / copies) + _SLACK
    return Carton(width, height, depth), copies


def _deck_thickness(brief: Brief) -> float:
    cards = len(brief.game.deck) + sum(map(len, effect_decks(brief.game).values()))
    return cards * (_GLUED_THICKNESS if brief.options.backs is Backs.FOLD else CARD_THICKNESS)


def _nets(brief: Brief, name: str, carton: Carton, copies: int) -> list[Piece]:
    """The carton in one piece if a sheet holds it, else in two halves that are glued to each other."""
    size = (_TAB + 2 * (carton.width + carton.depth), carton.height + 2 * (carton.depth + _TUCK))
    whole = all(side <= room for side, room in zip(sorted(size), sorted(piece_room(brief.options)), strict=True))
    nets = {name: (True, False)} if whole else {f"{name}-front": (True,), f"{name}-back": (False,)}
    return [_net(brief, carton, halves).piece(each, copies, _set_mark(carton)) for each, halves in nets.items()]


def _set_mark(carton: Carton) -> Box:
    return Box(carton.width + carton.depth / 2 - 3, carton.height - 7.5, 6, 5)


def _net(brief: Brief, carton: Carton, halves: tuple[bool, ...]) -> Net:
    """A tab, then for each half a face and a side. The lid hinges on the back, and the floor on the front."""
    net, (width, height, depth) = Net(brief), carton
    dust_flap = min(depth + 2, 16)
    how = brief.says("extras.box.make" if len(halves) > 1 else "extras.box.join")
    for index, is_front in enumerate(halves):
        face = Box(index * (width + depth), 0, width, height)
        side = Box(face.right, 0, depth, height)
        end = Box(face.x, height if is_front else -depth, width, depth)
        offcut = Box(face.x, -dust_flap if is_front else height + 1, width - 1, dust_flap - 1)
        net.instruct(how[:1] if is_front else how[1:], [offcut])
        top, _, bottom, _ = edges(corners(side))
        flaps = [flap(edges(corners(end))[2 if is_front else 0], _TUCK, 4)]
        flaps += [flap(edge, dust_flap, min(2.5, depth / 5)) for edge in (top, bottom)]
        for points in flaps:
            net.art.fill(net.add(points), decor(brief.palette.colours.trim))
        outside = joined(net.add(corners(panel)) for panel in (face, side, end))
        net.art.fill(outside, decor(brief.palette.colours.ground))
        net.art.place(ornament.ground(brief, width, height), face.x)
        printed = front_face(brief, width, height) if is_front else back_face(brief, width, height)
        net.art.place(printed, face.x)
        net.art.place(spine(brief, height - 16, depth, is_front, -90), side.right, 8, turn=90)
        if is_front:
            net.art.place(spine(brief, width, depth, False), end.x, end.y)
        else:
            net.art.place(spine(brief, width, depth, True), end.right, end.bottom, turn=180)
    net.glue_tab(((0, height), (0, 0)), min(_TAB, depth - 1), 4)
    return net
