"""Finished PDFs, read as a print shop would check them. Lengths are in millimetres from the top left of a page."""

import math
import re
import subprocess
from functools import cached_property
from io import BytesIO
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pypdf
from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTFigure
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import PDFStream, resolve1
from pdfminer.psparser import literal_name
from PIL import Image

from kitgen.paper.draw.geometry import POINT, Box
from kitgen.paper.draw.pdf.raster import render_pages

WHITE = 250  # a channel above this holds no ink


class Word(NamedTuple):
    """Letters between spaces. The box runs from the baseline to the height of a capital."""

    text: str
    box: Box
    size: float  # in points, as printed
    turn: int  # degrees clockwise
    font: str


class Proof:
    """A PDF, given as a path or as bytes. Pages count from 0. Text that a clip hides is read too."""

    def __init__(self, pdf):
        self.data = pdf if isinstance(pdf, bytes) else Path(pdf).read_bytes()
        self.reader = pypdf.PdfReader(BytesIO(self.data))
        self._words = {}
        self._resources = PDFResourceManager()

    def __len__(self):
        return len(self.reader.pages)

    @property
    def sizes(self):
        """Each page's width and height, to a hundredth."""
        return [self.box(page)[2:] for page in range(len(self))]

    def box(self, page, name="MediaBox"):
        """A page's MediaBox, TrimBox or BleedBox."""
        left, bottom, right, top = (float(edge) * POINT for edge in self.reader.pages[page][f"/{name}"])
        height = float(self.reader.pages[page].mediabox.height) * POINT
        return Box(*(round(length, 2) for length in (left, height - top, right - left, top - bottom)))

    @property
    def title(self):
        return self.reader.metadata.title

    @property
    def language(self):
        return self.reader.root_object.get("/Lang")

    @property
    def preferences(self):
        return dict(self.reader.root_object["/ViewerPreferences"])

    @property
    def bookmarks(self):
        """Depth, title and page of each."""

        def walk(items, depth):
            for item in items:
                if isinstance(item, list):
                    yield from walk(item, depth + 1)
                else:
                    yield depth, item.title, self.reader.get_destination_page_number(item)

        return list(walk(self.reader.outline, 0))

    @cached_property
    def fonts(self):
        """Whether each font is embedded, by its name."""
        found = {}
        for number in self.reader.xref[0]:
            item = self.reader.get_object(number)
            if isinstance(item, dict) and item.get("/Type") == "/Font" and item["/Subtype"] != "/Type0":
                descriptor = item["/FontDescriptor"] if "/FontDescriptor" in item else {}  # noqa: SIM401
                found[item["/BaseFont"].split("+")[-1].lstrip("/")] = any("FontFile" in key for key in descriptor)
        return found

    def words(self, page):
        """In the order in which they are drawn."""
        if page not in self._words:
            device = PDFPageAggregator(self._resources)
            _TextReader(self._resources, device).process_page(self._pages[page])
            layout = device.get_result()
            self._words[page] = list(_words(_letters(layout), layout.height))
        return self._words[page]

    @cached_property
    def _pages(self):
        return list(PDFPage.get_pages(BytesIO(self.data)))

    def text(self, page=None):
        """The words of one page, or of all, with one plain space between them."""
        pages = range(len(self)) if page is None else [page]
        return " ".join(word.text for number in pages for word in self.words(number))

    def find(self, text):
        """The page and the word, wherever this one word is printed."""
        return [(page, word) for page in range(len(self)) for word in self.words(page) if word.text == text]

    def overlaps(self, page, slack=0.2):
        """The pairs of words that lie over each other. Slanting words are left out."""
        square = [word for word in self.words(page) if word.turn % 90 == 0]
        return [(one, other) for one, other in combinations(square, 2) if meet(one.box, other.box, slack)]

    def pixels(self, page, dpi=50):
        """Rows x columns x RGB, by PDFium."""
        return np.asarray(render_pages(self.data, dpi, [page])[0])

    def poppler_pixels(self, page, dpi=50):
        """The same by Poppler, which needs `pdftoppm`."""
        command = ["pdftoppm", "-r", str(dpi), "-f", str(page + 1), "-l", str(page + 1), "-"]
        drawn = subprocess.run(command, input=self.data, capture_output=True, check=True)
        assert not drawn.stderr, drawn.stderr
        return np.asarray(Image.open(BytesIO(drawn.stdout)))

    def inked(self, page, dpi=100):
        """The box round all the ink of a page, good to a pixel; None if it is blank."""
        marked = (self.pixels(page, dpi) <= WHITE).any(axis=2)
        if not marked.any():
            return None
        width, height = self.box(page)[2:]
        rows, columns = np.flatnonzero(marked.any(axis=1)), np.flatnonzero(marked.any(axis=0))
        across, down = width / marked.shape[1], height / marked.shape[0]
        return Box(columns[0] * across, rows[0] * down, (np.ptp(columns) + 1) * across, (np.ptp(rows) + 1) * down)

    def margin(self, page, dpi=100):
        """How near the ink comes to the edge of the paper, allowing for the pixel that an edge lies in."""
        ink, paper = self.inked(page, dpi), self.box(page)
        if ink is None:
            return math.inf
        return min(ink.x, ink.y, paper.right - ink.right, paper.bottom - ink.bottom) + 25.4 / dpi

    def ink(self, dpi=50):
        """The ink of the whole file, in pages of solid black."""
        return sum(ink_cover(self.pixels(page, dpi)) for page in range(len(self)))


def ink_cover(pixels):
    """From 0 for white to 1 for black."""
    return 1 - float(np.mean(pixels)) / 255


def coloured(pixels):
    """How many pixels are not grey."""
    return int((np.ptp(pixels, axis=2) > 2).sum())


def inside(inner, outer, slack=0.05):
    """Whether one box lies in another."""
    return min(inner.x - outer.x, inner.y - outer.y, outer.right - inner.right, outer.bottom - inner.bottom) >= -slack


def meet(one, other, slack=0.0):
    """Whether two boxes share more than `slack` both ways."""
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > slack and min(one.bottom, other.bottom) - max(one.y, other.y) > slack


class _TextReader(PDFPageInterpreter):
    """Skips the art, which would take a hundred times as long to parse as the text."""

    _SHAPE = re.compile(rb"^[\d.][^\n(<]* [fSB]\*?$|(?<=^q) [-\d. mlch]+ W n", re.MULTILINE)

    def execute(self, streams):
        data = b"\n".join(resolve1(stream).get_data() for stream in streams)
        bare = PDFStream({}, self._SHAPE.sub(b"", data))
        bare.set_objid(resolve1(streams[0]).objid if streams else 0, 0)
        super().execute([bare])

    def do_Do(self, name):
        if _has_text(resolve1(self.xobjmap[literal_name(name)])):
            super().do_Do(name)


def _has_text(form):
    if not hasattr(form, "has_text"):
        resources = resolve1(form.get("Resources", {}))
        inner = resolve1(resources.get("XObject", {})).values()
        form.has_text = "Font" in resources or any(_has_text(resolve1(other)) for other in inner)
    return form.has_text


def _letters(layout):
    for item in layout:
        if isinstance(item, LTChar):
            yield item
        elif isinstance(item, LTFigure):
            yield from _letters(item)


def _words(letters, height):
    word = []
    for letter in letters:
        if word and (letter.get_text().isspace() or not _follows(word[-1], letter)):
            yield _word(word, height)
            word = []
        if not letter.get_text().isspace():
            word.append(letter)
    if word:
        yield _word(word, height)


def _frame(letter):
    """A letter's origin, the way it runs, and its size, in points with y upwards."""
    a, b, c, d, x, y = letter.matrix
    along, up = complex(a, b), complex(c, d)
    # The box is that of the turned em rectangle, so either side of it gives the em.
    if abs(c) > abs(d):
        em = (letter.width - abs(a) * letter.adv) / abs(c)
    else:
        em = (letter.height - abs(b) * letter.adv) / abs(d)
    return complex(x, y), along, up * em


def _follows(one, other):
    (start, along, up), (next_start, next_along, _) = _frame(one), _frame(other)
    return abs(along - next_along) < 1e-3 and abs(start + along * one.adv - next_start) < 0.3 * abs(up)


def _word(letters, height):
    corners = []
    for letter in letters:
        start, along, up = _frame(letter)
        corners += [start + along * run + up * rise for run in (0, letter.adv) for rise in (0, 0.66)]
    xs, ys = [at.real * POINT for at in corners], [(height - at.imag) * POINT for at in corners]
    box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    text = "".join(letter.get_text() for letter in letters).replace("\u2060", "")
    turn = round(math.degrees(math.atan2(-along.imag, along.real))) % 360
    return Word(text, box, round(abs(up), 2), turn, letters[0].fontname.split("+")[-1])
