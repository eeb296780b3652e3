"""What the pages of a hunt share: banner and foot, the cover picture, cut lines and speeches."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import banner, bold, cells, leaflet_part, left_of, page_area, plain, top_of
from kitgen.paper.artwork.labels import stacked
from kitgen.paper.artwork.ornament import cover, panel
from kitgen.paper.draw.geometry import Box, joined, line
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SetText, Span, fit
from kitgen.paper.press.pieces import Leaf, Part
from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.hunt import Hunt


def open_page(sketch: Sketch, brief: Brief, hunt: Hunt, kicker: str, title: str, ends: Sequence[Sketch] = ()) -> Box:
    """Draw a page's banner and its foot, and return the room between them."""
    return banner(sketch, brief, draw_foot(sketch, brief, hunt), kicker, title, ends)


def draw_foot(sketch: Sketch, brief: Brief, hunt: Hunt) -> Box:
    """Name the case and give its number at the foot of a page, and return the room above."""
    area = page_area(brief)
    room, foot = top_of(area, area.height - 7.5, 1.5)
    case, number = left_of(foot, foot.width - 22 * len(brief.languages))
    sketch.write(reminder(hunt), case, bold(brief, 10), "left")
    sketch.write(in_line(brief, "case-number", number=hunt.seed), number, plain(brief, 8.5), "right")
    return room


def reminder(hunt: Hunt) -> str:
    """What is missing, or what else the case is about."""
    return " · ".join(dict.fromkeys(story.reminder for story in hunt.stories.values()))


def for_age(hunt: Hunt, key: str) -> str:
    """The key of a text of the `hunt` topic that is worded differently for adults."""
    return f"adult.{key}" if hunt.group is AgeGroup.ADULT else key


def part_of(brief: Brief, name: str, leaves: Sequence[Leaf]) -> Part:
    return leaflet_part(brief, name, f"hunt.parts.{name}", leaves)


def draw_cover(sketch: Sketch, brief: Brief, box: Box) -> None:
    """The kit's cover picture, in a panel."""
    window = panel(brief, box, 2.4)
    sketch.place(cover(brief, box.width, box.height), box.x, box.y, clip=window)
    sketch.stroke(window, brief.palette.trim, 0.4)


def write_prose(sketch: Sketch, brief: Brief, key: str, box: Box, size: float, /, **values: object) -> None:
    """Fit some of our sentences into a box, with their translation in italics."""
    style = plain(brief, size)
    spans = stacked(brief.says(key, **values), style, replace(style, typeface=brief.typefaces.italic))
    sketch.put(fit(spans, box.width, box.height), box, "left", "middle")


def in_line(brief: Brief, key: str, /, **values: object) -> str:
    """A short text of the `hunt` topic, with its translation on the same line."""
    return " · ".join(brief.says(f"hunt.{key}", **values))


def cut_line(sketch: Sketch, brief: Brief, box: Box) -> None:
    """A dashed line round something to cut out. Neighbours share it, dash for dash."""
    across = (line(box.x, y, box.right, y) for y in (box.y, box.bottom))
    down = (line(x, box.y, x, box.bottom) for x in (box.x, box.right))
    sketch.stroke(joined((*across, *down)), brief.palette.text, 0.2, dash=(1.5, 1.5))


class Paragraph(NamedTuple):
    """Something for the host to read aloud, or a direction that is not."""

    text: str
    voice: Literal["host", "confession", "direction"] = "host"


def set_script(brief: Brief, language: str, script: Sequence[Paragraph], box: Box) -> SetText:
    """Paragraphs in type as large as the box allows."""
    spoken = replace(plain(brief, 14), language=language, leading=1.25)
    styles = {
        "host": spoken,
        "confession": replace(spoken, typeface=brief.typefaces.bold, paint=brief.palette.heading),
        "direction": replace(spoken, typeface=brief.typefaces.italic, size=11.5),
    }
    pause = Span("\u00a0\n", replace(spoken, leading=0.55))
    spans = [span for text, voice in script for span in (Span(f"{text}\n", styles[voice]), pause)]
    return fit(spans[:-1], box.width, box.height)


def write_script(sketch: Sketch, brief: Brief, scripts: Mapping[str, Sequence[Paragraph]], box: Box) -> None:
    """A column for each language."""
    columns = cells(box.inset(2, 0), len(scripts), len(scripts), 8)
    for (language, script), column in zip(scripts.items(), columns, strict=True):
        sketch.put(set_script(brief, language, script, column), column)
