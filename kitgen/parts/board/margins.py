"""What is written round the map: the title above it, the key and the notes below."""

from kitgen.draw.geometry import Box, circle
from kitgen.draw.paint import BLACK, Paint, mix
from kitgen.draw.sketch import Sketch
from kitgen.draw.text import Span, Style, fit
from kitgen.parts.board.fixtures import face_down_sign, stairs_sign
from kitgen.parts.board.grid import Spread
from kitgen.parts.board.labels import legibly, point_size, stacked
from kitgen.parts.board.look import Look
from kitgen.parts.board.shapes import without
from kitgen.parts.board.structure import door_sign
from kitgen.parts.brief import Brief
from kitgen.parts.ornament import medallion, panel


def _title(brief: Brief, spread: Spread, titles: tuple[str, ...]) -> list[Span]:
    return stacked(titles, Style(brief.faces.display, 46 * spread.scale, brief.palette.title_on_ground, 1.04), 0.7)


def _headings(brief: Brief, spread: Spread) -> tuple[list[Span], list[Span]]:
    """What goes to the left and to the right: a title in each language, or the title and a line about the game."""
    kit = brief.game.kit
    titles = brief.texts(kit.title)
    if len(titles) > 1:
        return _title(brief, spread, titles[:1]), _title(brief, spread, titles[1:])
    style = Style(brief.faces.italic, 19 * spread.scale, brief.palette.text_on_ground, 1.15)
    return _title(brief, spread, titles), stacked(brief.texts(kit.tagline) or brief.says("board.tagline"), style, 1)


def draw_title_in_corners(sketch: Sketch, brief: Brief, spread: Spread, corners: list[Box]) -> list[Box]:
    """Each heading takes the box, or its mirror image, that sets it largest. Returns where they lie."""
    left, right = _headings(brief, spread)
    mirrored = [box._replace(x=spread.width - box.right) for box in corners]
    used = []
    for spans, boxes in ((left, corners), (right, spread.unseamed(mirrored))):
        blocks = [(fit(spans, box.width, box.height), box) for box in boxes]
        block, box = max(blocks, key=lambda pair: point_size(pair[0]))
        used.append(sketch.put(block, box, "left" if spans is left else "right"))
    return used


def _band(spread: Spread, top: bool) -> Box:
    """The strip above or below the map, clear of the border and the walls."""
    edge, wall = 9 * spread.scale, 0.45 * spread.grid.size + 2 * spread.scale
    y, end = (edge, spread.map.y - wall) if top else (spread.map.bottom + wall, spread.height - edge)
    return Box(1.4 * edge, y, spread.width - 2.8 * edge, max(end - y, 6))


def _cartouche(sketch: Sketch, brief: Brief, box: Box, look: Look, scale: float) -> None:
    dark = brief.palette.ground._replace(colour=mix(brief.palette.colours.ground, BLACK, 0.3))
    sketch.shape(panel(brief, box, 5 * scale), dark, look.edge, 0.6 * scale)


def draw_title_on_banner(sketch: Sketch, brief: Brief, spread: Spread, look: Look) -> None:
    """A banner with the kit's emblem over each seam, or else in its middle."""
    band, scale = _band(spread, top=True), spread.scale
    _cartouche(sketch, brief, band, look, scale)
    size, spaces = round(band.height + 7 * scale, 1), [band.inset(6 * scale, 1.6 * scale)]
    seals = [Box.around(x, band.centre[1], size) for x in spread.seams_across or band.centre[:1]]
    for each in seals:
        sketch.fill(circle(*each.centre, each.width / 2), brief.palette.ground)
        sketch.place(medallion(brief, each.width), each.x, each.y)
        spaces = without(spaces, each.inset(-3 * scale))
    widest = sorted(spaces, key=lambda box: -box.width)[:2]
    boxes = [spaces[1], max(spaces[::2], key=lambda box: box.width)] if len(spaces) == 3 else sorted(widest)
    for spans, box in zip(_headings(brief, spread), boxes, strict=False):
        sketch.put(fit(spans, box.width, box.height), box, "centre", "middle")


def foot_boxes(spread: Spread, ship: bool) -> tuple[Box, Box]:
    """Where the key and the notes go: to the left and to the right, each on one page."""
    band = _band(spread, top=False)
    if ship:
        band = band.moved(0, 3 * spread.scale).inset(-5 * spread.scale, 0)
    gap = Box.around(*band.centre, spread.width * 0.46 if ship else 8 * spread.scale, spread.height)
    spaces = sorted(spread.unseamed(without([band], gap)), key=lambda box: -box.width)
    left, right = sorted((spaces * 2)[:2])
    return left, right


def draw_foot(sketch: Sketch, brief: Brief, spread: Spread, look: Look, notes: list[str]) -> None:
    """The key to the map's signs, then the notes, or failing any, who can play and for how long."""
    ship, scale = look.ornament == "ribs", spread.scale
    left, right = foot_boxes(spread, ship and not notes)
    if not ship:
        _cartouche(sketch, brief, _band(spread, top=False), look, scale)
    elif notes:
        for box in (left, right):
            _cartouche(sketch, brief, box, look, scale)
    left, right = (box.inset(5 * scale * (not ship or bool(notes)), 1.2 * scale) for box in (left, right))
    style = Style(brief.faces.bold, 14 * scale, brief.palette.text_on_ground, 1.1)
    if notes:
        words = [note.replace(" = ", "\u00a0=\u00a0") for note in dict.fromkeys(notes)]
        if block := legibly(stacked(["  ·  ".join(words)], style), right.width, right.height):
            sketch.put(block, right, "centre", "middle")
        else:
            half = (len(words) + 1) // 2
            for box, share in ((left, words[:half]), (right, words[half:])):
                sketch.put(fit(stacked([" · ".join(share)], style), box.width, box.height), box, "centre", "middle")
            return
    elif estimate := brief.estimate:
        players = {"fewest": estimate.fewest_players, "most": estimate.most_players}
        lines = [
            " / ".join(brief.says("board.players" if len({*players.values()}) > 1 else "board.table", **players)),
            " / ".join(brief.says("board.minutes", least=estimate.shortest_minutes, most=estimate.longest_minutes)),
        ]
        facts = Style(brief.faces.display, 20 * scale, brief.palette.title_on_ground, 1.25)
        if block := legibly(
            stacked([line.replace(" ", "\u00a0") for line in lines], facts, 1), right.width, right.height
        ):
            sketch.put(block, right, "right" if ship else "centre", "bottom" if ship else "middle")
    _key(sketch, brief, left, look, style, scale)


def _key(sketch: Sketch, brief: Brief, box: Box, look: Look, style: Style, scale: float) -> None:
    door, corridor = Sketch(), brief.palette.colours.corridor
    door.shape(circle(0, 0, 0.48), Paint(corridor, None, None), look.edge, 0.05)
    door.place(door_sign(look), 0, -0.06, 0.8)
    entries = [(door, "door")] if brief.game.board.doors else []
    if brief.game.board.open_passages:
        entries.append((stairs_sign(look, corridor), "passage"))
    if brief.game.face_down_rooms:
        entries.append((face_down_sign(brief, look), "face_down"))
    icon = min(box.height, 13 * scale)
    spare = box.width - len(entries) * (icon + 5 * scale)
    texts = [stacked(brief.says(f"board.{key}"), style, 1) for _, key in entries]
    wants = [max(span.style.width(span.text.strip()) for span in spans) + 0.1 for spans in texts]
    blocks = [legibly(spans, spare * want / sum(wants), box.height) for spans, want in zip(texts, wants, strict=True)]
    shown = [(sign, block) for (sign, _), block in zip(entries, blocks, strict=True) if block]
    x, y = box.x, box.centre[1]
    if look.ornament == "ribs":
        y = box.bottom - max([icon, *(block.height for _, block in shown)]) / 2
    else:
        x += (spare - sum(block.width for _, block in shown)) / 2
    for sign, block in shown:
        sketch.place(sign, x + icon / 2, y, icon)
        x = sketch.put(block, Box(x + icon + 1.6 * scale, y, block.width, 0), "left", "middle").right + 3.4 * scale
