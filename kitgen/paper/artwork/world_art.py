"""A world's folder of `content/worlds/`: its settings, and the named parts of its SVG sheets."""

from functools import cache, lru_cache
from itertools import count, takewhile
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from kitgen.kit.model.theme import Colours
from kitgen.paper.draw.geometry import Box, Outline, joined
from kitgen.paper.draw.images import flat_svg
from kitgen.paper.draw.images.vector_art import Stroke, inked
from kitgen.paper.draw.sketch import Sketch
from kitgen.support.resources import CONTENT, content

Swaps = tuple[tuple[str, str], ...]  # colours as drawn, each with the one to print
_FOLLOWED = ("corridor", "trim", "accent", "ink", "paper", "ground")  # the colours that follow a kit's changes


class WorldArt(NamedTuple):
    """A part is named by its sheet and the id of its group, such as `board/mast`."""

    name: str

    @property
    def settings(self) -> Any:
        """What `world.yaml` holds."""
        return content(f"worlds/{self.name}/world.yaml")

    def has(self, part: str) -> bool:
        sheet, _, group = part.partition("/")
        return group in _sheet(self.name, sheet)[1]

    def numbered(self, part: str) -> list[str]:
        """`part-1`, `part-2` and so on, as far as they go."""
        return list(takewhile(self.has, (f"{part}-{number}" for number in count(1))))

    def strokes(self, part: str, swaps: Swaps = ()) -> list[Stroke]:
        """A part's shapes about its own origin; none if the world lacks it."""
        new: dict[str | None, str] = dict(swaps)
        return [
            stroke._replace(fill=new.get(stroke.fill, stroke.fill), stroke=new.get(stroke.stroke, stroke.stroke))
            for stroke in _strokes(self, part)
        ]

    def outline(self, part: str) -> Outline:
        """A part's shapes as one path."""
        return joined(stroke.outline for stroke in _strokes(self, part))

    def sketch(self, part: str, swaps: Swaps, size: float) -> Sketch:
        """A part for every ink. Saver and mono trace it with lines that suit a picture `size` across."""
        return _sketch(self, part, swaps, size)

    def in_colours(self, colours: Colours) -> Swaps:
        """The swaps that give the art a kit's changes to its theme's colours."""
        drawn = content(f"themes/{self.name}.yaml")["colours"]
        return tuple((drawn[role], getattr(colours, role)) for role in _FOLLOWED)


def world_art(name: str) -> WorldArt | None:
    """The world of this name, if there is such a folder."""
    return WorldArt(name) if (CONTENT / "worlds" / name).is_dir() else None


@cache
def _sheet(world: str, sheet: str) -> tuple[Element, dict[str, Element]]:
    root = flat_svg.parse((CONTENT / "worlds" / world / f"{sheet}.svg").read_bytes())
    return root, {part.get("id", ""): part for part in root}


@cache
def _strokes(art: WorldArt, part: str) -> list[Stroke]:
    sheet, _, group = part.partition("/")
    root, parts = _sheet(art.name, sheet)
    return flat_svg.strokes_inside(root, parts[group]) if group in parts else []


@lru_cache(maxsize=256)
def _sketch(art: WorldArt, part: str, swaps: Swaps, size: float) -> Sketch:
    drawn = inked(Box.around(0, 0, size), art.strokes(part, swaps))
    return Sketch([*drawn.backdrop.marks, *drawn.subject.marks])
