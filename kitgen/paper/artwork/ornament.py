"""The theme's ornament: ground pattern, panels, frames, dividers, medallion and cover."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import chain, pairwise, product

from kitgen.kit.story.casting import Case
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.cast import cast_of, draw_portraits, gathering
from kitgen.paper.artwork.default_covers import HORIZON, SCENE, SUBJECT, sketch_of
from kitgen.paper.artwork.symbols import letter_shapes, mirrored
from kitgen.paper.artwork.theme_style import ThemeStyle
from kitgen.paper.artwork.world_covers import world_cover
from kitgen.paper.draw.geometry import Box, Outline, ellipse, joined, overlap, rectangle, star
from kitgen.paper.draw.images.art_cache import is_svg
from kitgen.paper.draw.images.vector_art import Stroke
from kitgen.paper.draw.paint import BLACK, Paint, contrast, decor, luminance, mix, spot
from kitgen.paper.draw.primitives import Placed
from kitgen.paper.draw.sketch import Sketch


@lru_cache(maxsize=64)
def ground(
    brief: Brief, width: float, height: float, scale: float = 1, hidden: Callable[[Box], bool] | None = None
) -> Sketch:
    """The ground colour with its tone-on-tone pattern, from (0, 0). Nothing at all in saver and mono."""
    sketch, colours = Sketch(), brief.palette.colours
    sketch.fill(rectangle(Box(0, 0, width, height)), decor(colours.ground))
    sketch.place(pattern(brief, width, height, decor(_tone_on_tone(brief, 0.11)), scale, hidden))
    return sketch


def sheen(brief: Brief) -> str:
    """The colour for a pattern that should catch the eye. Gold turns muddy on any but a very dark ground."""
    colours = brief.palette.colours
    if luminance(colours.ground) < 0.06:
        return mix(colours.ground, colours.accent, 0.3)
    return _tone_on_tone(brief, 0.2)


def _tone_on_tone(brief: Brief, share: float) -> str:
    colours = brief.palette.colours
    return mix(colours.ground, max(colours.paper, colours.ink, key=lambda end: contrast(end, colours.ground)), share)


def pattern(
    brief: Brief,
    width: float,
    height: float,
    paint: Paint,
    scale: float = 1,
    hidden: Callable[[Box], bool] | None = None,
) -> Sketch:
    """The theme's pattern alone, centred on and cut to the box from (0, 0), less the tiles that will be `hidden`."""
    sketch, rows, step = Sketch(), Sketch(), brief.style.repeat * scale
    across, down = (math.ceil(side / 2 / step + 0.5) for side in (width, height))
    reach, whole = _tile_reach(brief.style), Box(0, 0, width, height)
    for index in range(-down, down + 1):
        first = Box(*(length * scale for length in reach)).moved(width / 2, height / 2 + index * step)
        tiles = {at: first.moved(at * step, 0) for at in range(-across, across + 1)}
        shown = (at for at, tile in tiles.items() if overlap(tile.inset(-1), whole) and not (hidden and hidden(tile)))
        rows.place(_row(brief.style, paint, tuple(shown)), 0, index * brief.style.repeat)
    sketch.place(rows, width / 2, height / 2, scale, clip=rectangle(whole))
    return sketch


def seamless_pattern(
    brief: Brief, piece: Box, bleed: float, paint: Paint, scale: float, covered: Callable[[Box], bool] | None = None
) -> Sketch:
    """The pattern over a piece and its bleed, stretched a little to repeat a whole number of times each way.

    A figure that would be partly `covered` is left out, unless it reaches the piece's edge.
    """
    repeat = brief.style.repeat
    across, down = (side / max(1, round(side / (repeat * scale))) / repeat for side in piece[2:])
    whole, sketch = piece.inset(-bleed), Sketch()
    if covered is None:
        tiles = pattern(brief, whole.width / across, whole.height / down, paint)
        sketch.marks.append(Placed(tiles, (across, 0, 0, down, whole.x, whole.y), None))
        return sketch
    tiles, reach = Sketch(), math.ceil(max(whole.width / across, whole.height / down) / repeat / 2) + 1
    steps = range(-reach, reach + 1)
    for (bounds, figure), column, row in product(_figures(brief.style, paint), steps, steps):
        x, y = piece.centre[0] + column * repeat * across, piece.centre[1] + row * repeat * down
        box = Box(x + bounds.x * across, y + bounds.y * down, bounds.width * across, bounds.height * down)
        if overlap(box, whole) and not (piece.holds(box) and covered(box)):
            tiles.marks.append(Placed(figure, (across, 0, 0, down, x, y), None))
    sketch.place(tiles, clip=rectangle(whole))
    return sketch


@lru_cache(maxsize=8)
def _figures(style: ThemeStyle, paint: Paint) -> list[tuple[Box, Sketch]]:
    """A tile's separate figures, each with its bounds. Paths that nearly touch are one figure."""
    groups: list[list[tuple[bool, Outline]]] = []
    for filled, outline in zip((False, True), style.motif(), strict=True):
        starts = [at for at, step in enumerate(outline.steps) if step[0] == "m"]
        for start, end in pairwise((*starts, len(outline.steps))):
            path = Outline(outline.steps[start:end])
            near = path.bounds.inset(-0.6)
            met = [group for group in groups if any(overlap(near, other.bounds.inset(-0.6)) for _, other in group)]
            groups = [group for group in groups if group not in met] + [[*chain(*met), (filled, path)]]
    figures = []
    for group in groups:
        lines, spots = (joined(path for filled, path in group if filled is wanted) for wanted in (False, True))
        figures.append(((lines + spots).bounds.inset(-style.pattern_line), _drawn(style, paint, lines, spots)))
    return figures


@lru_cache(maxsize=256)
def _row(style: ThemeStyle, paint: Paint, columns: tuple[int, ...]) -> Sketch:
    row = Sketch()
    for column in columns:
        row.place(_tile(style, paint), column * style.repeat)
    return row


@lru_cache(maxsize=8)
def _tile_reach(style: ThemeStyle) -> Box:
    return joined(style.motif()).bounds.inset(-style.pattern_line)


@lru_cache(maxsize=64)
def _tile(style: ThemeStyle, paint: Paint) -> Sketch:
    return _drawn(style, paint, *style.motif())


def _drawn(style: ThemeStyle, paint: Paint, lines: Outline, spots: Outline) -> Sketch:
    sketch = Sketch()
    sketch.stroke(lines, paint, style.pattern_line, round_ends=True)
    sketch.fill(spots, paint)
    return sketch


def panel(brief: Brief, box: Box, corner: float = 3) -> Outline:
    """A box with the theme's corners. They take `corner` mm from each side."""
    return brief.style.panel(box, corner)


@lru_cache(maxsize=64)
def frame(brief: Brief, width: float, height: float, paint: Paint | None = None) -> Sketch:
    """A border inside (0, 0) to (width, height), in `palette.trim` unless told. Keep text 4 mm in, 6 at corners."""
    sketch, box, paint = Sketch(), Box(0, 0, width, height).inset(0.3), paint or brief.palette.trim
    sketch.stroke(panel(brief, box, 4), paint, 0.55)
    brief.style.line_frame(sketch, box, paint)
    return sketch


def corner_sprays(brief: Brief, box: Box, size: float) -> Sketch:
    """The style's foliage, reaching `size` along each side from the corners of a box. It is empty if there is none."""
    sketch = Sketch()
    if strokes := brief.style.corner_spray(brief.palette.colours):
        spray, scale = sketch_of(Box(0, 0, 100, 100), strokes), size / 100
        for (x, across), (y, down) in product(((box.x, 1), (box.right, -1)), ((box.y, 1), (box.bottom, -1))):
            sketch.marks.append(Placed(spray, (across * scale, 0, 0, down * scale, x, y), None))
    return sketch


@lru_cache(maxsize=64)
def divider(brief: Brief, width: float, paint: Paint | None = None) -> Sketch:
    """A rule with a flourish in its middle, from (0, 0) to (width, 0); it reaches 1.3 mm above and below."""
    sketch, half = Sketch(), width / 2
    reach = max(half, 6.5)
    middle, side = brief.style.flourish(reach)
    sketch.fill((middle + side + mirrored(side)).placed(half, 0, half / reach), paint or brief.palette.trim)
    return sketch


@lru_cache(maxsize=32)
def medallion(brief: Brief, size: float) -> Sketch:
    """The kit's round emblem, from (0, 0) to (size, size): its `back` art, its picture in a ring, or a seal."""
    sketch, box, back = Sketch(), Box(0, 0, size, size), brief.game.kit.back
    if back is None and (world := brief.style.world):
        sketch.place(
            world.sketch("ornament/emblem", world.in_colours(brief.palette.colours), 130), *box.centre, size / 100
        )
    elif back is None:
        sketch.place(_seal(brief), *box.centre, size / 100)
    elif is_svg(back.path) and not back.drawing:
        sketch.picture(back, box, whole=True)
    else:
        colours, window = brief.palette.colours, box.inset(size * 0.06)
        sketch.fill(star(*box.centre, size / 2, 36, 0.95), decor(colours.accent))
        sketch.fill(ellipse(window), brief.palette.paper)
        sketch.picture(back, box.inset(size * 0.21) if back.emoji else window, ellipse(window))
        sketch.stroke(ellipse(window), Paint(colours.ground, colours.trim, BLACK), size * 0.012)
    return sketch


@lru_cache(maxsize=16)
def cover(brief: Brief, width: float, height: float, case: Case | None = None) -> Sketch:
    """The kit's cover picture, or its cast round the theme's scene, filling (0, 0) to (width, height).

    A world's scene has a poster of what is missing in the `case`.
    """
    sketch, box, picture = Sketch(), Box(0, 0, width, height), brief.game.kit.cover
    if picture is None and brief.style.world:
        return world_cover(brief, brief.style.world, box, case)
    if picture is None:
        cells, gap = gathering(len(cast_of(brief)), box.inset(0.03 * min(width, height)))
        scale = min(1.15 * gap.width / SUBJECT.width, 1.1 * gap.height / SUBJECT.height)
        scale = max(scale, max(width, height) / HORIZON.right)
        top = max(gap.y, gap.centre[1] - SUBJECT.height * scale / 2)
        sketch.place(_scene(brief), width / 2, top - SUBJECT.y * scale, scale, clip=rectangle(box))
        draw_portraits(sketch, brief, cells, lean=3)
        return sketch
    sketch.place(ground(brief, width, height))
    sketch.picture(picture, box.inset(0.15 * min(width, height)) if picture.emoji else box, whole=picture.whole)
    return sketch


@lru_cache(maxsize=8)
def _seal(brief: Brief) -> Sketch:
    """A question mark on the style's seal, 100 wide about the origin."""
    colours, question = brief.palette.colours, letter_shapes(brief.typefaces.display, "?", 40, 54)
    shadow = Stroke(question.placed(1.4, 1.8), colours.trim, backdrop=True)
    seal = sketch_of(Box.around(0, 0, 100), [*brief.style.seal(colours), shadow])
    seal.fill(question, spot(colours.ground))
    return seal


@lru_cache(maxsize=8)
def _scene(brief: Brief) -> Sketch:
    return sketch_of(SCENE, brief.style.scene(brief.palette.colours))
