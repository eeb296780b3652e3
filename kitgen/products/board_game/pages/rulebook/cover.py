"""The cover: title, picture, players and minutes, and the story if there is room for it."""

from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from kitgen.kit.model.picture import COVER_HEIGHT
from kitgen.kit.story.casting import Story
from kitgen.paper.artwork import labels
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.cover_window import cover_window, is_whole_photo
from kitgen.paper.artwork.ornament import corner_sprays, cover, divider, frame, ground, panel
from kitgen.paper.draw.flow.blocks import Block, abreast, set_text, stacked
from kitgen.paper.draw.geometry import POINT, Box, circle, polyline
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SetText, Span, Style, fit, wrap
from kitgen.products.board_game.pages.rulebook import icons
from kitgen.products.board_game.pages.rulebook.setup_chapters import story_paragraphs

_USUAL_WIDTH = 190.0  # lengths below are for a cover this wide
_STORY_SIZES = (14, 12.5, 11, 0)
_SPRAY_REACH = 22.0  # how far a corner's leaves come into the first line
_LEAST_PICTURE = 0.3  # of the cover's height


class Cover(NamedTuple):
    """A cover whose first line is left blank until the pages have been counted."""

    sketch: Sketch
    tells_story: bool
    first_line: Box


def name_cover(brief: Brief, front: Cover, first_pages: dict[str, int]) -> None:
    """Say that this is the rulebook and, in a bilingual one, where each language starts."""
    names = [brief.say(language, "rulebook.title") for language in first_pages]
    if len(names) > 1:
        starts = zip(names, first_pages.items(), strict=True)
        names = [brief.say(each, "rulebook.cover.starts", title=name, page=page) for name, (each, page) in starts]
    style = Style(
        brief.typefaces.bold, front.first_line.height / POINT / 1.2, brief.palette.text_on_ground, tracking=0.14
    )
    words = "  ·  ".join(names).upper()
    if style.width(words) > front.first_line.width:
        style = replace(style, tracking=0)
    front.sketch.write(words, front.first_line, style, lines=1)


def _name_height(unit: float, smallest: float) -> float:
    return max(smallest, 11 * unit) * 1.2 * POINT


def draw_cover(brief: Brief, area: Box, smallest: float) -> Cover:
    """The story is on it if it fits in type of at least this size."""
    sketch, palette, unit = Sketch(), brief.palette, min(area.width / _USUAL_WIDTH, area.height / 260)
    inner, gap = area.inset(max(7, 9 * unit)), 4.5 * unit
    sprays = corner_sprays(brief, area.inset(2.5 * unit), 38 * unit)
    titles, facts = (
        _titles(brief, inner.width * (0.86 if sprays.marks else 1), unit, smallest),
        facts_block(brief, inner.width, max(smallest, 12 * unit)),
    )
    dedication = dedication_block(brief, inner.width, unit, smallest)
    room = inner.height - sum(block.height + gap for block in (titles, facts, *dedication))
    story = None
    for size in sorted({max(smallest, size * unit) for size in _STORY_SIZES}, reverse=True):
        told = _story(brief, inner.width, size, unit)
        # Large type only beside a picture that is not cropped for it.
        wanted = _LEAST_PICTURE * area.height if size == smallest else 0.62 * inner.width
        if room - told.height - gap >= wanted:
            story = told
            break
    own, case = brief.game.kit.cover, Story(brief.game.kit, brief.languages[0]).case
    tall = max(gap, room - (story.height + gap if story else 0))
    if is_whole_photo(own):
        tall = cover_window(own, inner._replace(height=tall)).height
    else:
        tall = min(tall, inner.width * (COVER_HEIGHT if own else 0.86))

    def picture(sketch: Sketch, room: Box) -> None:
        box = cover_window(own, room)
        window = panel(brief, box, 4 * unit)
        sketch.place(cover(brief, box.width, box.height, case), box.x, box.y, clip=window)
        sketch.stroke(window, palette.trim, 0.6)

    shown = Block(tall, picture)
    blocks = [titles, shown, *dedication, *([story] if story else []), facts]
    spare = (inner.height - sum(block.height for block in blocks) - gap * (len(blocks) - 1)) / (len(blocks) + 1)
    tops = accumulate((block.height + gap + spare for block in blocks), initial=inner.y + spare)
    boxes = {block: Box(inner.x, y, inner.width, block.height) for block, y in zip(blocks, tops, strict=False)}
    opaque = [cover_window(own, boxes[shown]), *([boxes[story]] if story else [])]

    def is_covered(tile: Box) -> bool:
        return any(box.inset(4 * unit).holds(tile.moved(area.x, area.y)) for box in opaque)

    sketch.fill(panel(brief, area, 4), palette.ground)
    sketch.place(ground(brief, *area[2:], 1.4 * unit, is_covered), area.x, area.y, clip=panel(brief, area, 4))
    sketch.place(frame(brief, area.width - 5, area.height - 5), area.x + 2.5, area.y + 2.5)
    sketch.place(sprays)
    for block, box in boxes.items():
        block.draw(sketch, box)
    first_line = Box(inner.x, inner.y + spare, inner.width, _name_height(unit, smallest))
    return Cover(sketch, story is not None, first_line.inset(_SPRAY_REACH * unit if sprays.marks else 0, 0))


def _titles(brief: Brief, width: float, unit: float, smallest: float) -> Block:
    palette, typefaces, kit = brief.palette, brief.typefaces, brief.game.kit
    blocks = [Block(_name_height(unit, smallest), lambda *_: None)]
    titles = brief.texts(kit.title)
    for title in titles:
        style = Style(typefaces.display, (46 if len(titles) == 1 else 32) * unit, palette.title_on_ground, 1.08)
        blocks.append(set_text(fit([Span(title, style)], width * 0.94, 32 * unit / len(titles)), 1.5 * unit, "centre"))
    style = Style(typefaces.italic, max(smallest, (14 if len(titles) == 1 else 12) * unit), palette.text_on_ground)
    if taglines := brief.texts(kit.tagline):
        blocks.append(set_text(fit([Span("\n".join(taglines), style)], width, 32), 1.5 * unit, "centre"))
    return stacked(blocks)


def dedication_block(brief: Brief, width: float, unit: float, smallest: float) -> list[Block]:
    """Between two flourishes; nothing if the kit has none."""
    texts, gold = brief.texts(brief.game.kit.dedication), brief.palette.title_on_ground
    if not texts:
        return []
    style = Style(brief.typefaces.display, max(smallest, 17 * unit), gold)
    lettering = labels.fit_stacked(labels.stacked(texts, style), width * 0.8, 22 * unit)
    rule = min(24 * unit, (width - lettering.width) / 2 - 4 * unit)

    def draw(sketch: Sketch, box: Box) -> None:
        sketch.put(lettering, box, "centre")
        for side in (-1, 1):
            x = box.centre[0] + side * (lettering.width / 2 + 3 * unit + rule / 2)
            sketch.place(divider(brief, rule, gold), x - rule / 2, box.centre[1])

    return [Block(lettering.height, draw)]


def _story(brief: Brief, width: float, size: float, unit: float) -> Block:
    """The story on a pale panel, its languages side by side."""
    palette, padding = brief.palette, 6 * unit
    style = Style(brief.typefaces.text, size, palette.text, 1.28)
    stories = list(dict.fromkeys(tuple(story_paragraphs(brief, language)) for language in brief.languages))
    each = (width - padding * (len(stories) + 1)) / len(stories)
    columns = [
        stacked([set_text(_paragraph(part, style, each), size * 0.16) for part in paragraphs]) for paragraphs in stories
    ]
    text = abreast(columns, [each] * len(columns), padding)

    def draw(sketch: Sketch, box: Box) -> None:
        sketch.shape(panel(brief, box, 3 * unit), palette.paper, palette.keyline, 0.25)
        text.draw(sketch, box.inset(padding, padding * 0.8))

    return Block(text.height + 1.6 * padding, draw)


def _paragraph(text: str, style: Style, width: float) -> SetText:
    """Set a little narrower, if that keeps a short word from ending it alone."""
    full = wrap([Span(text, style)], width)
    if len(full.lines) < 2 or full.lines[-1].width > 0.15 * width:
        return full
    narrower = wrap([Span(text, style)], 0.92 * width)
    return narrower if len(narrower.lines) == len(full.lines) else full


def facts_block(brief: Brief, width: float, size: float) -> Block:
    """How many can play and for how long, as on a box lid."""
    estimate, tables = brief.estimate, brief.game.tables
    facts = [("players", tables[0], tables[-1])] if tables else []
    if estimate:
        facts = [
            ("players", estimate.fewest_players, estimate.most_players),
            ("minutes", estimate.shortest_minutes, estimate.longest_minutes),
        ]
    style, icon = Style(brief.typefaces.bold, size, brief.palette.text_on_ground), size * 0.62
    blocks = [fit([Span(_fact(brief, *fact), style)], width / 2 - icon - 6, 30) for fact in facts]

    def draw(sketch: Sketch, box: Box) -> None:
        x = box.centre[0] - sum(lettering.width + icon + 10 for lettering in blocks) / 2 + 4
        for (key, _, _), lettering in zip(facts, blocks, strict=True):
            spot = Box.around(x + icon / 2, box.centre[1], icon)
            if key == "players":
                icons.put(sketch, icons.pawn(brief, brief.palette.colours.accent), spot)
            else:
                hands = polyline([(0, -0.28), (0, 0), (0.2, 0.12)])
                clock = (circle(0, 0, 0.42) + hands).placed(*spot.centre, icon)
                sketch.stroke(clock, brief.palette.title_on_ground, icon * 0.09, round_ends=True)
            sketch.put(lettering, Box(spot.right + 2, box.y, lettering.width, box.height), upright="middle")
            x += lettering.width + icon + 10

    return Block(max([icon, *(lettering.height for lettering in blocks)]), draw)


def _fact(brief: Brief, key: str, least: int, most: int) -> str:
    def worded(language: str) -> str:
        span = brief.say(language, "rulebook.cover.range", least=least, most=most) if least < most else most
        return brief.say(language, f"rulebook.cover.{key}", range=span, count=most)

    return "\n".join(dict.fromkeys(map(worded, brief.languages)))
