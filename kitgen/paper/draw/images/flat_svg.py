"""SVG of flat colours read into vector art. It opens no other file and no URL."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers import expat

from fontTools.misc.transform import Identity, Transform
from fontTools.svgLib.path.parser import parse_path

from kitgen.paper.draw.geometry import Box, Outline, ellipse, joined, line, polygon, polyline, rectangle
from kitgen.paper.draw.images.vector_art import Art, Stroke, inked
from kitgen.paper.draw.text.fonts import OutlinePen

_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_UNSEEN = {"defs", "clipPath", "title", "desc", "metadata", "namedview", "script", "symbol"}
_UNSEEN |= {"linearGradient", "radialGradient", "pattern", "mask", "filter", "marker"}
_INHERITED = {"fill": "#000000", "stroke": "none", "stroke-width": "1", "fill-rule": "nonzero", "visibility": "visible"}
_INHERITED |= {"stroke-linecap": "butt", "stroke-linejoin": "miter", "stroke-dasharray": "none"}
_EFFECTS = {"opacity", "fill-opacity", "stroke-opacity", "mask", "filter", "marker-end"}
MOST_ELEMENTS, DEEPEST = 20_000, 100


class NotFlat(Exception):
    """The picture uses more than flat colours, so it has to be rendered to pixels."""


class TooIntricate(Exception):
    """The picture repeats or nests itself beyond what any drawing needs."""


def parse(data: bytes) -> Element:
    """The SVG's elements without namespaces. Expat fetches no outside entity and refuses entity bombs."""
    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.StartElementHandler = lambda tag, given: builder.start(_local(tag), {_local(k): given[k] for k in given})
    parser.EndElementHandler = lambda tag: builder.end(_local(tag))
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(data.lstrip(), True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise ParseError(str(error)) from None
    root = builder.close()
    if root.tag != "svg":
        raise ParseError(root.tag)
    named, budget = _named(root), MOST_ELEMENTS
    waiting = [(root, 0)]
    while waiting:
        element, depth = waiting.pop()
        if (budget := budget - 1) < 0 or depth > DEEPEST:
            raise TooIntricate
        used = named.get(element.get("href", "")) if element.tag == "use" else None
        waiting += [(child, depth + 1) for child in (element if used is None else [used])]
    return root


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _named(root: Element) -> dict[str, Element]:
    return {f"#{element.get('id')}": element for element in root.iter() if element.get("id")}


def flat_art(root: Element) -> Art:
    """The picture as vector art; `NotFlat` if it has gradients, text, opacity, style sheets or the like."""
    try:
        if any(element.tag == "style" for element in root.iter()):
            raise NotFlat
        view = _numbers(root.get("viewBox", ""))
        frame = Box(*view) if len(view) == 4 else Box(0, 0, _length(root, "width"), _length(root, "height"))
        if frame.width <= 0 or frame.height <= 0:
            raise NotFlat
        return inked(frame, list(_Reader(root).strokes(root, _INHERITED, Identity, (), False)))
    except (ValueError, IndexError, TypeError, ArithmeticError, AssertionError):
        raise NotFlat from None


def group_strokes(root: Element) -> dict[str, list[Stroke]]:
    """The shapes of each top-level group of a flat picture, by the group's id."""
    reader = _Reader(root)
    return {group.get("id", ""): list(reader.strokes(group, _INHERITED, Identity, (), False)) for group in root}


def strokes_inside(root: Element, group: Element) -> list[Stroke]:
    """The shapes in one group of a flat SVG, in the group's own coordinates."""
    reader = _Reader(root)
    return [stroke for child in group for stroke in reader.strokes(child, _INHERITED, Identity, (), False)]


class _Reader:
    def __init__(self, root: Element) -> None:
        self.root, self.named = root, _named(root)

    def strokes(
        self, element: Element, above: dict[str, str], matrix: Transform, clips: tuple[Outline, ...], backdrop: bool
    ) -> Iterator[Stroke]:
        own = properties(element)
        if element.tag in _UNSEEN or own.get("display") == "none":
            return
        for name in own.keys() & _EFFECTS:
            if float(own[name]) < 1 if name.endswith("opacity") else own[name] != "none":
                raise NotFlat
        look = {name: own.get(name, value) for name, value in above.items()}
        matrix = _transformed(matrix, own["transform"]) if "transform" in own else matrix
        backdrop = backdrop or "backdrop" in (own.get("id"), *own.get("class", "").split())
        if own.get("clip-path", "none") != "none":
            clips = (*clips, self._clip(own["clip-path"], matrix))
        if element.tag == "use":
            used = self.named.get(own.get("href", ""))
            if used is None or used.tag in _UNSEEN:
                raise NotFlat
            moved = matrix.translate(_length(element, "x"), _length(element, "y"))
            yield from self.strokes(used, look, moved, clips, backdrop)
        elif element.tag in ("g", "a") or element is self.root:
            for child in element:
                yield from self.strokes(child, look, matrix, clips, backdrop)
        elif look["visibility"] == "visible" and (outline := _outline(element)).steps:
            scale = math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]))
            yield Stroke(
                outline if matrix == Identity else outline.transformed(matrix),
                None if element.tag == "line" else _colour(look["fill"]),
                _colour(look["stroke"]),
                float(look["stroke-width"].removesuffix("px")) * scale,
                tuple(abs(dash) * scale for dash in _numbers(look["stroke-dasharray"])),
                ("butt", "round", "square").index(look["stroke-linecap"]),
                ("miter", "round", "bevel").index(look["stroke-linejoin"]),
                look["fill-rule"] == "evenodd",
                backdrop,
                clips,
            )

    def _clip(self, reference: str, matrix: Transform) -> Outline:
        clip = self.named.get(reference.removeprefix("url(").strip("'\") "))
        if clip is None or clip.get("clipPathUnits") == "objectBoundingBox":
            raise NotFlat
        if any(part.get("clip-path") or part.get("style") or part.tag == "use" for part in clip.iter()):
            raise NotFlat
        matrix = _transformed(matrix, clip.get("transform", ""))
        return joined(_outline(part).transformed(_transformed(matrix, part.get("transform", ""))) for part in clip)


def properties(element: Element) -> dict[str, str]:
    """An element's attributes, with those of its `style` on top."""
    if "style" not in element.attrib:
        return element.attrib
    styled = (declaration.partition(":") for declaration in element.get("style", "").split(";"))
    return element.attrib | {name.strip(): value.strip() for name, _, value in styled if value}


def _numbers(text: str) -> list[float]:
    numbers = [float(number) for number in _NUMBER.findall(text)]
    if any(abs(number) > 1e9 for number in numbers):
        raise NotFlat
    return numbers


def _length(element: Element, name: str) -> float:
    length = float(element.get(name, "0").removesuffix("px"))
    if not abs(length) < 1e9:
        raise NotFlat
    return length


@lru_cache(maxsize=1024)
def _colour(value: str) -> str | None:
    if value == "none":
        return None
    if re.fullmatch(r"#[0-9a-fA-F]{6}", value):
        return value.lower()
    from PIL import ImageColor

    channels = ImageColor.getrgb(value)
    if len(channels) > 3:
        raise NotFlat
    return "#" + bytes(channels).hex()


def _transformed(matrix: Transform, steps: str) -> Transform:
    for name, arguments in re.findall(r"(\w+)\s*\(([^)]*)\)", steps):
        first, *rest = _numbers(arguments)
        if name == "matrix":
            matrix = matrix.transform((first, *rest))
        elif name == "translate":
            matrix = matrix.translate(first, *rest)
        elif name == "scale":
            matrix = matrix.scale(first, *rest)
        elif name == "rotate":
            x, y = rest or (0, 0)
            matrix = matrix.translate(x, y).rotate(math.radians(first)).translate(-x, -y)
        else:
            matrix = matrix.skew(*(math.radians(first) * (name == skew) for skew in ("skewX", "skewY")))
    return matrix


@lru_cache(maxsize=64)  # a picture often draws one path several times
def _path(steps: str) -> Outline:
    pen = OutlinePen()
    parse_path(steps, pen)
    if not max(map(abs, (outline := pen.outline()).bounds)) < 1e9:
        raise NotFlat
    return outline


def _outline(element: Element) -> Outline:
    def lengths(names: str) -> list[float]:
        return [_length(element, name) for name in names.split()]

    match element.tag:
        case "path":
            return _path(element.get("d", ""))
        case "rect":
            return rectangle(Box(*lengths("x y width height")), _length(element, "rx") or _length(element, "ry"))
        case "circle" | "ellipse":
            x, y, radius, across, down = lengths("cx cy r rx ry")
            return ellipse(Box.around(x, y, 2 * (radius or across), 2 * (radius or down)))
        case "line":
            return line(*lengths("x1 y1 x2 y2"))
        case "polygon" | "polyline":
            numbers = _numbers(element.get("points", ""))
            points = list(zip(numbers[::2], numbers[1::2], strict=False))
            return polygon(points) if element.tag == "polygon" and points else polyline(points)
    raise NotFlat
