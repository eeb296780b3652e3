"""Briefs for the tests of cards, tokens and extras, and ways to measure their pieces in a finished PDF."""

from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import combinations

import numpy as np
import pdfplumber

from kitgen import api
from kitgen.game.verdict import Estimate
from kitgen.kit.loading.game_choice import Choice, choose
from kitgen.kit.loading.themes import built_in_theme
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.picture import Picture
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.geometry import POINT, Box
from kitgen.paper.draw.paint import Ink
from kitgen.paper.draw.pdf.document import Page, pdf_bytes, pixels
from kitgen.paper.draw.primitives import Drawing, Letters, Placed
from kitgen.paper.press.gathering import sheets_of
from kitgen.paper.press.options import PrintOptions
from kitgen.paper.press.pieces import Part
from kitgen.paper.press.sheets import PrintJob
from kitgen.support.words.text import Text
from tests.proofs import Proof, inside

KITS = ("moya", "manor", "junior")
ODD_NAMES = (
    "Marie-Antoinette de la Rochefoucauld-Liancourt",
    "Supercalifragilisticexpialidocious",
    "<b>Tom & Jerry",
    "Жанна",
    "007",
    "🎂",
)
# Machado, Oliveira and Fernandes (2009): full deuteranopia, in linear RGB.
_DEUTERANOPIA = np.array([[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]])


@cache
def kit_named(name):
    """A built-in kit, or `odd`: no art, awkward names, an emoji and a long blurb."""
    if name != "odd":
        return api.load_kit(name)
    kit = plain_kit(ODD_NAMES)
    first = replace(kit.cards[0], picture=Picture(emoji="🦊"), blurb=Text.of("Has an alibi for every day. " * 4))
    title = Text.of("The really rather long mystery of Mrs Featherstonehaugh's missing marmalade")
    return replace(kit, title=title, cards=(first, *kit.cards[1:]))


def plain_kit(names):
    """These names as every kind of card, all of one colour and with no picture, on a built-in board."""
    cards = [Card(f"{kind}-{n}", kind, Text.of(name), "#3a9d5d") for kind in Kind for n, name in enumerate(names)]
    bare = {"cover": None, "back": None, "words": (), "play": (), "example": (), "theme": built_in_theme("parlour")}
    return replace(kit_named("junior"), cards=tuple(cards), **bare)


def brief_of(kit="moya", languages="en", house=(), **options):
    kit = kit_named(kit) if isinstance(kit, str) else kit
    game = choose(kit, Choice(house=house))
    return Brief(game, tuple(languages.split("+")), PrintOptions(**options), Estimate(3, 6, 20, 40))


def pressed(brief, *pieces):
    """The fronts of the sheets that the press makes of these pieces."""
    sheets = sheets_of(PrintJob(brief.options, brief.typefaces, brief.languages), Part("part", "", pieces), ())
    return Proof(pdf_bytes([sheet.front for sheet in sheets], ink=brief.options.ink))


def page_each(pieces):
    """Each piece's text on a page of the piece's size. The art is left out, since it is slow to read past."""
    known = {}

    def lettering(drawing):
        if drawing not in known:
            marks = [m._replace(drawing=lettering(m.drawing)) if isinstance(m, Placed) else m for m in drawing.marks]
            kept = [m for m in marks if isinstance(m, Letters) or (isinstance(m, Placed) and m.drawing.marks)]
            known[drawing] = Drawing(kept)
        return known[drawing]

    return Proof(pdf_bytes([Page(piece.width, piece.height, lettering(piece.front)) for piece in pieces]))


def badly_set(pieces, margin):
    """The words that are under 7 pt, nearer than `margin` to their piece's edge, or over other words."""
    proof, faults = page_each(pieces), []
    for page, piece in enumerate(pieces):
        room = Box(0, 0, piece.width, piece.height).inset(margin)
        faults += [(piece.name, word) for word in proof.words(page) if word.size < 6.99 or not inside(word.box, room)]
        faults += [(piece.name, *pair) for pair in proof.overlaps(page)]
    return faults


def folds(brief, piece):
    """A piece's fold lines on its printed sheet, as boxes with no width or no height, turned back upright."""
    with pdfplumber.open(BytesIO(pressed(brief, replace(piece, copies=1, front=Drawing())).data)) as pdf:
        page = pdf.pages[0]
        dashed = [each for each in page.lines if each["dash"] and each["dash"][0] and each["dash"][0][0] > 2]
        boxes = [Box(*(each[key] * POINT for key in ("x0", "top", "width", "height"))) for each in dashed]
    longest = max(boxes, key=lambda box: box.width + box.height)
    return boxes if longest.height > longest.width else [Box(y, x, high, wide) for x, y, wide, high in boxes]


def seen(sketch, area, ink=Ink.COLOUR, dpi=60):
    """Rows x columns x RGB."""
    return np.asarray(pixels(sketch, area, dpi, ink).convert("RGB")).astype(int)


def deuteranopic(image):
    return (((image / 255) ** 2.2 @ _DEUTERANOPIA.T).clip(0, 1)) ** (1 / 2.2) * 255


def least_difference(images):
    """For the two most alike, the share of their pixels that plainly differ."""
    return min((np.abs(one - other).max(axis=2) > 60).mean() for one, other in combinations(images, 2))
