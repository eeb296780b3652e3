"""Plain pieces whose places can be measured on a finished sheet, and ways to measure them."""

import tempfile
from ctypes import c_float, c_int, c_uint
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
from pypdfium2 import raw

from kitgen import api
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.geometry import POINT, Box, circle, polyline, rectangle
from kitgen.paper.draw.paint import exact
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Style
from kitgen.paper.press.pieces import Leaf, Leaflet, Part, Piece
from kitgen.paper.print_run import print_kit
from kitgen.products.board_game.pages.guide_steps import guide_steps
from tests.proofs import Proof

RED, BLUE = 0, 2  # channels
_LINE = [raw.FPDF_SEGMENT_MOVETO, raw.FPDF_SEGMENT_LINETO]


@cache
def game():
    return api.game_of(api.load_kit("junior"))


def brief(lang="en", **options):
    return Brief(game(), tuple(lang.split("+")), api.print_options(**{"paper": "a4", **options}))


@cache
def style():
    return Style(brief().typefaces.text, 9)


def labelled(text, width, height):
    sketch = Sketch()
    sketch.write(text, Box(0, 0, width, height), style())
    return sketch


@cache
def card(number, width=63, height=88, backed=True, **more):
    """It reads `F7`, and `B7` behind. A pin through its red dot or its blue one comes out at the same dot behind."""
    sides = []
    for letter, across in (("F", lambda x: x), ("B", lambda x: width - x)):
        side = labelled(f"{letter}{number}", width, height)
        side.fill(circle(across(8 + number % 20), 8, 1.6), exact("#ff0000"))
        side.fill(circle(across(width - 9), height - 9 - number % 7, 1.6), exact("#0000ff"))
        sides.append(side)
    return Piece(f"card{number}", width, height, sides[0], sides[1] if backed else None, **more)


def cards(count, *size, **more):
    return [card(number, *size, **more) for number in range(count)]


def block(name, width, height, colour="#102040", bleed=4, **more):
    """A piece of one solid colour, on both sides."""
    sketch = Sketch()
    sketch.fill(rectangle(Box(0, 0, width, height).inset(-bleed)), exact(colour))
    return Piece(name, width, height, sketch, sketch, bleed=bleed, **more)


def leaflet(count, size, **more):
    """Its pages read `P1`, `P2` and so on."""
    leaves = tuple(Leaf(labelled(f"P{page}", *size), f"Chapter {page}" * (page < 3)) for page in range(1, count + 1))
    return Leaflet("book", *size, leaves, **more)


def printed(parts, file, lang="en", **options):
    with tempfile.TemporaryDirectory() as folder:
        return Proof(printed_into(brief(lang, **options), parts, Path(folder), files=[file]).files[0])


def pressed(items, **options):
    """The file of a part made of these."""
    return printed([Part("things", "Things", tuple(items))], "things", **options)


def dots(proof, page, dpi=40):
    """The middle of each red dot and of each blue one, in millimetres."""
    pixels, (width, height) = proof.pixels(page, dpi), proof.sizes[page]
    reach, found = round(4.5 / 25.4 * dpi), {}
    for channel in (RED, BLUE):
        weight, found[channel] = pixels[:, :, channel].astype(np.int16) - pixels[:, :, 1], []
        for row, column in (divmod(at, weight.shape[1]) for at in np.flatnonzero(weight > 200).tolist()):
            if weight[row, column]:
                top, left = max(0, row - reach), max(0, column - reach)
                patch = weight[top : row + reach, left : column + reach]
                y, x = ((axis * patch).sum() / patch.sum() + 0.5 for axis in np.indices(patch.shape))
                found[channel].append(((left + x) * width / weight.shape[1], (top + y) * height / weight.shape[0]))
                patch[:] = 0
    return found


def strokes(proof, page):
    """Each straight line of a page, as its box, its colour and the length of its dashes. Art is left out."""
    with pdfium.PdfDocument(proof.data) as document:
        sheet = document[page]
        return list(_strokes(sheet, None, pdfium.PdfMatrix(POINT, 0, 0, -POINT, 0, sheet.get_height() * POINT)))


def _strokes(sheet, form, matrix):
    for item in sheet.get_objects(max_depth=1, form=form):
        placed = item.get_matrix().multiply(matrix)
        if item.type == raw.FPDF_PAGEOBJ_FORM and raw.FPDFFormObj_CountObjects(item) < 60:
            yield from _strokes(sheet, item, placed)
        elif item.type == raw.FPDF_PAGEOBJ_PATH and _asked(raw.FPDFPath_GetDrawMode, item, c_int, 2) == (0, 1):
            colour, dashed = _asked(raw.FPDFPageObj_GetStrokeColor, item, c_uint, 4)[:3], _first_dash(item)
            steps = [raw.FPDFPath_GetPathSegment(item, index) for index in range(raw.FPDFPath_CountSegments(item))]
            for ends in pairwise(steps):
                if [raw.FPDFPathSegment_GetType(end) for end in ends] == _LINE:
                    points = [placed.on_point(*_asked(raw.FPDFPathSegment_GetPoint, end, c_float, 2)) for end in ends]
                    yield polyline(points).bounds, colour, dashed


def _asked(question, item, kind, count):
    answers = [kind() for _ in range(count)]
    question(item, *answers)
    return tuple(answer.value for answer in answers)


def _first_dash(item):
    dashes = (c_float * 8)()
    raw.FPDFPageObj_GetDashArray(item, dashes, 8)
    return dashes[0]


def crosses(proof, page):
    """The middle of each corner cross, which is drawn as a level arm and then an upright one, black on white."""
    short = [(box, colour) for box, colour, _ in strokes(proof, page) if max(box[2:]) < 3.2]
    black = {box for box, colour in short if colour == (0, 0, 0)}
    arms = [box for box, colour in short if colour == (255, 255, 255) and box in black]
    return [(round(upright.x, 2), round(level.y, 2)) for level, upright in zip(arms[::2], arms[1::2], strict=True)]


def printed_into(job, parts, folder, **options):
    return api.write(
        print_kit(job, parts, guide_steps=guide_steps(job) if "kit" in options["files"] else (), **options), folder
    )
