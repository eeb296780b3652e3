"""SVG with gradients, opacity, text or style sheets, rendered to pixels. It opens no other file and no URL."""

import copy
import logging
from io import BytesIO
from itertools import product
from xml.etree.ElementTree import Element, tostring

from PIL import Image

from kitgen.paper.draw.pdf.raster import render_pages
from kitgen.paper.draw.text.fonts import face
from kitgen.support.resources import FONTS

# For text beyond the Western European letters, which are all that PDF's standard fonts have.
_WIDE_FAMILY = "kitgen-wide"
_WIDE_FONTS = {"normal": FONTS / "NotoSans-Regular.ttf", "bold": FONTS / "NotoSans-Bold.ttf"}


def left_out(root: Element) -> list[str]:
    """The features, linked files and words in an SVG that cannot be drawn, to name in a warning."""
    found = {element.tag for element in root.iter() if element.tag in ("mask", "filter", "pattern", "foreignObject")}
    found |= {element.get("href", "") for element in root.iter() if _points_outside(element)}
    found |= {"stop-opacity" for stop in root.iter("stop") if "stop-opacity" in tostring(stop, encoding="unicode")}
    found |= {
        word for text in root.iter("text") for word in "".join(text.itertext()).split() if _printable(word) != word
    }
    return sorted(found)


def _printable(text: str) -> str:
    return "".join(filter(face(_WIDE_FONTS["normal"]).covers, text))


def _widen_font(text: Element) -> None:
    """Set a text in a font that has its letters. One that it lacks is dropped, rather than printed as a box."""
    from svglib.svglib import register_font

    for (weight, path), slant in product(_WIDE_FONTS.items(), ("normal", "italic")):
        register_font(_WIDE_FAMILY, str(path), weight, slant)
    for part in text.iter():
        part.set("style", f"{part.get('style', '')};font-family:{_WIDE_FAMILY}")
        part.text, part.tail = _printable(part.text or ""), _printable(part.tail or "")


def _points_outside(element: Element) -> bool:
    return element.tag != "a" and not element.get("href", "#").startswith(("#", "data:image/"))


def rendered(root: Element, longest_side: int) -> Image.Image:
    """Render an SVG to an RGBA image on a transparent background, with this many pixels on its longest side."""
    from reportlab.graphics import renderPDF
    from svglib.svglib import svg2rlg

    root = copy.deepcopy(root)
    for element in root.iter():
        if _points_outside(element):
            element.tag, element.attrib = "g", {}
        elif "href" in element.attrib:
            element.set("{http://www.w3.org/1999/xlink}href", element.attrib.pop("href"))
        element.attrib.pop("xmlns", None)
        if element.tag == "text" and not all(
            letter.encode("cp1252", "ignore") for letter in "".join(element.itertext())
        ):
            _widen_font(element)
    logging.getLogger("svglib").setLevel(logging.CRITICAL)
    drawing = svg2rlg(BytesIO(tostring(root)))
    if drawing is None or min(drawing.width, drawing.height) <= 0:
        raise ValueError(root.tag)
    dpi = 72 * longest_side / max(drawing.width, drawing.height)
    pdf = BytesIO()
    renderPDF.drawToFile(drawing, pdf)
    return render_pages(pdf.getvalue(), dpi, clear=True)[0]
