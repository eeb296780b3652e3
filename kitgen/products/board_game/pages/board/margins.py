"""What is written round the map: the title above it, the key, the cast and the notes below."""

import re
from dataclasses import replace
from typing import NamedTuple

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.cast import cast_of, draw_row
from kitgen.paper.artwork.game_phrases import has_further_kinds, questions
from kitgen.paper.artwork.ornament import medallion, panel
from kitgen.paper.draw.geometry import POINT, Box, circle
from kitgen.paper.draw.paint import BLACK, Paint, mix
from kitgen.paper.draw.sketch import Sketch, Upright
from kitgen.paper.draw.text.lines import SMALLEST, Align, SetText, Span, Style, fit, wrap
from kitgen.products.board_game.pages.board.corridors_and_walls import door_sign
from kitgen.products.board_game.pages.board.labels import legibly, point_size, stacked
from kitgen.products.board_game.pages.board.outlines import without
from kitgen.products.board_game.pages.board.page_layout import FlatBoard
from kitgen.products.board_game.pages.board.paints import BoardPaints
from kitgen.products.board_game.pages.board.room_markers import face_down_sign, passage_sign
from kitgen.support.words.text import Text

_CAST_SHARE = 0.6  # of the strip below the map
_CROWD = 8  # more suspects than this take the place of the players and minutes too


class Foot(NamedTuple):
    """What the surroundings leave for the key and the notes: a strip, and its clear ends if a picture lies over it."""

    band: Box
    corners: tuple[Box, Box] | None = None
    on_scenery: bool = False  # if so, the words need panels behind them


def _title(brief: Brief, spread: FlatBoard, titles: tuple[str, ...]) -> list[Span]:
    return stacked(titles, Style(brief.typefaces.display, 46 * spread.scale, brief.palette.title_on_ground, 1.04), 0.7)


def _headings(brief: Brief, spread: FlatBoard) -> tuple[list[Span], list[Span]]:
    """What goes to the left and to the right: a title in each language, or the title and a line about the game."""
    kit = brief.game.kit
    titles = brief.texts(kit.title)
    if len(titles) > 1:
        return _title(brief, spread, titles[:1]), _title(brief, spread, titles[1:])
    style = Style(brief.typefaces.italic, 19 * spread.scale, brief.palette.text_on_ground, 1.15)
    asked = tuple(questions(brief, kit.kinds, language) for language in brief.languages)
    own = brief.texts(kit.tagline) or brief.texts(kit.dedication)
    of_world = brief.texts(Text.of(**{language: kit.theme.tagline(language) for language in brief.languages}))
    tagline = own or of_world or (asked if has_further_kinds(brief) else brief.says("board.tagline"))
    return _title(brief, spread, titles), stacked(tagline, style, 1)


def draw_title_in_corners(sketch: Sketch, brief: Brief, spread: FlatBoard, corners: list[Box]) -> list[Box]:
    """Each heading takes the box, or its mirror image, that sets it largest. Returns where they lie."""
    left, right = _headings(brief, spread)
    mirrored = [box._replace(x=spread.width - box.right) for box in corners]
    used = []
    for spans, boxes in ((left, corners), (right, spread.unseamed(mirrored))):
        blocks = [(fit(spans, box.width, box.height), box) for box in boxes]
        block, box = max(blocks, key=lambda pair: point_size(pair[0]) / max(2, len(pair[0].lines)) ** 0.5)
        if spans is left or point_size(block) >= SMALLEST:
            used.append(sketch.put(block, box, "left" if spans is left else "right"))
    return used


def margin_band(spread: FlatBoard, top: bool) -> Box:
    """The strip above or below the map, clear of the border and the walls."""
    edge, wall = 9 * spread.scale, 0.45 * spread.grid.size + 2 * spread.scale
    y, end = (edge, spread.map.y - wall) if top else (spread.map.bottom + wall, spread.height - edge)
    return Box(1.4 * edge, y, spread.width - 2.8 * edge, max(end - y, 6))


def draw_cartouche(sketch: Sketch, brief: Brief, box: Box, look: BoardPaints, scale: float) -> None:
    dark = brief.palette.ground._replace(colour=mix(brief.palette.colours.ground, BLACK, 0.3))
    sketch.shape(panel(brief, box, 5 * scale), dark, look.edge, 0.6 * scale)


def draw_title_on_banner(sketch: Sketch, brief: Brief, spread: FlatBoard, sprays: float) -> None:
    """A banner with a heading on each side of the kit's emblem, which lies over the seam if there is just one.

    The headings leave `sprays` millimetres at each end.
    """
    band, scale = margin_band(spread, top=True), spread.scale
    x = spread.seams_across[0] if len(spread.seams_across) == 1 else band.centre[0]
    seal = Box.around(x, band.centre[1], round(band.height + 7 * scale, 1))
    sketch.fill(circle(*seal.centre, seal.width / 2), brief.palette.ground)
    sketch.place(medallion(brief, seal.width), seal.x, seal.y)
    spaces = spread.unseamed(without([band.inset(6 * scale + sprays, 1.6 * scale)], seal.inset(-4 * scale)))
    boxes = sorted(sorted(spaces, key=lambda box: -box.width)[:2])
    for at, (spans, box) in enumerate(zip(_headings(brief, spread), boxes, strict=False)):
        block = _by_clauses(spans, box)
        if not at or point_size(block) >= SMALLEST:
            sketch.put(block, box, "centre", "middle")


def draw_headings(sketch: Sketch, brief: Brief, spread: FlatBoard, spaces: list[tuple[Box, str]]) -> None:
    """The left and the right heading, each in the widest part of its box that no seam crosses, and in its colour."""
    for at, (spans, (space, colour)) in enumerate(zip(_headings(brief, spread), spaces, strict=True)):
        box = max(spread.unseamed([space]), key=lambda part: part.width * part.height)
        paint = brief.palette.title_on_ground._replace(colour=colour)
        block = _by_clauses(
            [Span(text, replace(style.scaled(1.2 - 0.2 * at), paint=paint)) for text, style in spans], box
        )
        if not at or point_size(block) >= SMALLEST:
            sketch.put(block, box, "centre", "middle")


def _by_clauses(spans: list[Span], box: Box) -> SetText:
    """Text fitted to a box. If it takes two lines, they part at the most central comma that costs no size."""
    block, (text, style) = fit(spans, box.width, box.height), spans[0]
    if len(spans) == 1 and len(block.lines) == 2:
        stops = [stop.end() for stop in re.finditer(r"[,.:;!?] ", text) if 0.25 < stop.end() / len(text) < 0.75]
        for at in sorted(stops, key=lambda at: abs(at - len(text) / 2)):
            parted = fit(stacked([text[:at].strip(), text[at:].strip()], style, 1), box.width, box.height)
            if len(parted.lines) == 2 and point_size(parted) >= point_size(block):
                return parted
    return block


def either_side(spread: FlatBoard, band: Box, apart: float) -> tuple[Box, Box]:
    """A box to the left and one to the right of a band's middle, each on one page."""
    gap = Box.around(*band.centre, apart, spread.height)
    spaces = sorted(spread.unseamed(without([band], gap)), key=lambda box: -box.width)
    left, right = sorted((spaces * 2)[:2])
    return left, right


def draw_foot(sketch: Sketch, brief: Brief, spread: FlatBoard, look: BoardPaints, foot: Foot, notes: list[str]) -> None:
    """The key to the map's signs, then the notes, or failing any, who can play and for how long."""
    scale, band = spread.scale, foot.band
    notes = list(dict.fromkeys(notes))
    style = Style(brief.typefaces.bold, 14 * scale, brief.palette.text_on_ground, 1.1)
    # A few notes fit in the corners of a picture; more need panels, which hide it.
    (left, right), in_corners = either_side(spread, band, 8 * scale), False
    if foot.corners and (not notes or _listed(notes, foot.corners[1].inset(0, 1.2 * scale), style)):
        (left, right), in_corners = foot.corners, True
    elif foot.corners:
        for box in (left, right):
            draw_cartouche(sketch, brief, box, look, scale)
    estimate = brief.estimate
    if (brief.game.kit.cover is None or foot.on_scenery) and (in_corners or not foot.corners):
        sides = (left, right) if in_corners else either_side(spread, band, band.width * _CAST_SHARE)
        if not notes or _listed(notes, sides[1].inset(5 * scale * (not in_corners), 1.2 * scale), style):
            left, right = sides
            if len(cast_of(brief)) > _CROWD and not notes and not in_corners:
                left, right = left._replace(width=0.85 * left.width), right._replace(x=band.right - 4 * scale)
                estimate = None
            between = Box(left.right, band.y, right.x - left.right, band.height + 5 * scale).moved(0, -scale)
            if foot.on_scenery:
                between = between._replace(y=band.y - 2 * scale, height=band.height + 2 * scale)
            if strips := [strip for strip in spread.unseamed([between]) if strip.height == between.height]:
                draw_row(sketch, brief, strips)
    if foot.on_scenery:
        left, right = (box if notes else _lower_part(box, 23 * scale) for box in (left, right))
    panels = [(box.inset(1.5 * scale, 0), Sketch()) for box in (left, right)]
    (_, on_left), (_, on_right) = panels
    left, right = (box.inset(5 * scale * (not in_corners), 1.2 * scale) for box in (left, right))
    placing: tuple[Align, Upright] = ("right", "bottom") if in_corners else ("centre", "middle")
    block = _listed(notes, right, style) if notes else None
    if notes and not block:  # they take the key's place too
        half = (len(notes) + 1) // 2
        for side, box, share in ((on_left, left, notes[:half]), (on_right, right, notes[half:])):
            side.put(fit(stacked([" · ".join(share)], style), box.width, box.height), box, "centre", "middle")
    else:
        _key(on_left, brief, left, look, style, in_corners)
    if block:
        on_right.put(block, right, *placing)
    elif estimate and not notes:
        players = {"fewest": estimate.fewest_players, "most": estimate.most_players}
        lines = [
            brief.says("board.players" if len({*players.values()}) > 1 else "board.table", **players),
            brief.says("board.minutes", least=estimate.shortest_minutes, most=estimate.longest_minutes),
        ]
        facts = Style(brief.typefaces.display, 20 * scale, brief.palette.title_on_ground, 1.25)
        if block := legibly(stacked([_unbroken(" / ".join(line)) for line in lines], facts, 1), *right[2:]):
            on_right.put(block, right, *placing)
    for box, words in panels:
        if words.marks and foot.on_scenery:
            draw_cartouche(sketch, brief, box, look, 0.7 * scale)
        sketch.marks += words.marks


def _lower_part(box: Box, height: float) -> Box:
    height = min(height, box.height)
    return box._replace(y=box.bottom - height, height=height)


def _unbroken(words: str) -> str:
    return words.replace(" ", "\u00a0")


def _listed(notes: list[str], box: Box, style: Style) -> SetText | None:
    """The notes in as few columns as will fit the box legibly, if any will."""
    whole = [_unbroken(note) for note in notes]
    tables = (
        ["\u00a0·\u00a0".join(whole[at : at + across]) for at in range(0, len(notes), across)]
        for across in range(1, len(notes) + 1)
    )
    wordings = (*tables, [" ·  ".join(whole)], [" ·  ".join(notes)])
    return next((block for rows in wordings if (block := legibly(stacked(rows, style, 1), *box[2:]))), None)


def _key(sketch: Sketch, brief: Brief, box: Box, look: BoardPaints, style: Style, in_corner: bool) -> None:
    """The signs in a row or in a column, whichever lets them be larger; nothing if they could not be read."""
    game, door, corridor = brief.game, Sketch(), brief.palette.colours.corridor
    door.shape(circle(0, 0, 0.48), Paint(corridor, None, None), look.edge, 0.05)
    door.place(door_sign(look), 0, -0.06, 0.8)
    signs = {
        "door": door if game.board.doors else None,
        "passage": passage_sign(game.board, look, corridor) if game.board.open_passages else None,
        "face_down": face_down_sign(brief, look) if game.face_down_rooms else None,
    }
    entries = [(sign, brief.says(f"board.{key}")) for key, sign in signs.items() if sign]
    if not entries:
        return
    # Sizes are in ems, so that the whole key scales with its type.
    widths = [max(map(style.width, texts)) / (style.size * POINT) + 3.8 for _, texts in entries]
    in_row, in_column = (
        min(box.width / sum(widths), box.height / 2.4),
        min(box.width / max(widths), box.height / 2.5 / len(entries)),
    )
    most = max(style.size, SMALLEST) * POINT
    row = min(in_row, most) >= min(in_column, most)
    em = min(most, in_row if row else in_column)
    if em < SMALLEST * POINT - 1e-6:
        return
    width, height = (sum(widths) * em, 2.4 * em) if row else (max(widths) * em, 2.5 * em * len(entries))
    x, y = (box.x, box.bottom - height) if in_corner else Box.around(*box.centre, width, height)[:2]
    for (sign, texts), advance in zip(entries, widths, strict=True):
        sketch.place(sign, x + 1.15 * em, y + 1.2 * em, 2.3 * em)
        words = wrap(stacked(texts, replace(style, size=em / POINT), 1), box.width)
        sketch.put(words, Box(x + 2.7 * em, y, words.width, 2.4 * em), "left", "middle")
        x, y = (x + advance * em, y) if row else (x, y + 2.5 * em)
