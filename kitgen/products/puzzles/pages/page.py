"""A puzzle's one page: the story and the cast, then the clues beside the plan and the grid."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import bold, leaflet_part, left_of, page_area, plain, plate, top_of
from kitgen.paper.draw.flow.blocks import Block, height_of
from kitgen.paper.draw.flow.pages import fill
from kitgen.paper.draw.geometry import Box, line
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, Line, SetText, Span, wrap
from kitgen.paper.press.pieces import Leaf, Part
from kitgen.products.puzzles.pages.grid import draw_grid
from kitgen.products.puzzles.pages.lettering import case_title, draw_head, heading, label, numbered, set_sentence
from kitgen.products.puzzles.pages.pictures import cast_groups, draw_cast, draw_plan
from kitgen.products.puzzles.puzzle import Puzzle
from kitgen.products.puzzles.sentences import Sentences

_GRID, _GUTTER, _TALLEST_PLAN, _LEAST_PLAN = 108.0, 6.0, 66.0, 46.0
_STORY_LINES, _SPACE = 4, Line((), 0, 1.5, 0)
_LARGEST, _SIZE_STEP, _RULED = 12.5, 0.5, 7.5
_MOST_KINDS_IN_TWO_LANGUAGES = 4  # with more, a line of the grid has no room for two names
_LEAST_IN_TWO_LANGUAGES = 7.5  # points


def draw_puzzles(brief: Brief, puzzles: Sequence[Puzzle], drawn: Callable[[int], None]) -> tuple[Part, bool]:
    """A page for each puzzle; and whether, one being too full for two languages, all have a page in each.

    `drawn` hears the number of each puzzle that is done.
    """
    leaves = []
    if len(brief.languages) > 1 and puzzles[0].grid.kinds <= _MOST_KINDS_IN_TWO_LANGUAGES:
        for puzzle in puzzles:
            leaf, size = _page(brief, puzzle)
            if size < _LEAST_IN_TWO_LANGUAGES:
                break
            leaves.append(leaf)
            drawn(puzzle.number)
    if len(leaves) < len(puzzles):
        briefs = [replace(brief, languages=(language,)) for language in brief.languages]
        leaves = []
        for puzzle in puzzles:
            leaves += (_page(each, puzzle)[0] for each in briefs)
            drawn(puzzle.number)
    return leaflet_part(brief, "puzzles", "puzzle.parts.puzzles", leaves), len(leaves) > len(puzzles)


def _page(brief: Brief, puzzle: Puzzle) -> tuple[Leaf, float]:
    """With the size of type that its clues have."""
    sketch, title = Sketch(), case_title(brief, puzzle)
    signature, rest = draw_head(sketch, brief, page_area(brief), title, 44 if len(brief.languages) == 1 else 32)
    _blank(sketch, brief, label(brief, "detective"), signature)
    gap = 3 if len(brief.languages) > 1 else 4.5
    rest = top_of(rest, sketch.put(_opening(brief), rest).height, gap)[1]
    rest = top_of(rest, draw_cast(sketch, brief, cast_groups(puzzle)[0], rest), gap)[1]
    side = min(_GRID, rest.height - _LEAST_PLAN - gap)
    left, right = left_of(rest, rest.width - side - _GUTTER, _GUTTER)
    draw_plan(sketch, brief, puzzle, right._replace(height=min(_TALLEST_PLAN, right.height - side - gap)))
    draw_grid(sketch, brief, puzzle, Box(right.x, right.bottom - side, side, side))
    size = _draw_clues(sketch, brief, puzzle, left)
    return Leaf(sketch, title), size


def _blank(sketch: Sketch, brief: Brief, caption: str, box: Box) -> None:
    """A line to write on, over its caption."""
    y = box.bottom - 4
    _dotted(sketch, brief, box.x, box.right, y)
    sketch.write(
        caption, Box(box.x, y + 0.4, box.width, 3.6), replace(plain(brief, 8), paint=brief.palette.quiet), "left"
    )


@lru_cache(maxsize=4)
def _opening(brief: Brief) -> SetText:
    """As much of the story as there is room for, then the rules."""
    width, several = page_area(brief).width, len(brief.languages) > 1
    style = plain(brief, 9 if several else 10.5)
    lines: list[Line] = []
    for language in brief.languages:
        told = replace(style, typeface=brief.typefaces.italic, language=language)
        starts = (wrap([Span(start, told)], width) for start in _story_starts(brief, language))
        fitting = (start for start in starts if len(start.lines) <= _STORY_LINES // len(brief.languages))
        lines += (next(fitting, None) or wrap([Span(brief.say(language, "puzzle.story"), told)], width)).lines
        rules = " ".join(brief.say(language, f"puzzle.{key}") for key in (["rules"] if several else ["rules", "aim"]))
        lines += [*([] if several else [_SPACE]), *wrap([Span(rules, style)], width).lines, _SPACE]
    return SetText(tuple(lines[:-1]))


def _story_starts(brief: Brief, language: str) -> list[str]:
    """Its first paragraphs or sentences, longest first. The last of several tells how the board game is played."""
    paragraphs = re.split(r"\n\s*\n", brief.text(brief.game.kit.story, language))
    paragraphs = [each.replace("\n", " ").strip() for each in paragraphs if each.strip()]
    if not paragraphs:
        return []
    sentences = re.split(r"(?<=\w{4}[.!?…]) ", paragraphs[0])
    return list(accumulate([*sentences, *paragraphs[1:-1]], "{} {}".format))[::-1]


def _draw_clues(sketch: Sketch, brief: Brief, puzzle: Puzzle, column: Box) -> float:
    """At the largest size that fits, which is returned."""
    words = [Sentences(brief.game.kit, puzzle, language) for language in brief.languages]
    clues = list(zip(*(each.clues() for each in words), strict=True))
    size = _LARGEST
    while True:
        blocks = [heading(brief, label(brief, "clues"))]
        blocks += (numbered(brief, at, clue, size, column.width, ring=True) for at, clue in enumerate(clues, 1))
        ending = _ending(brief, [each.reveal() for each in words], size, column.width)
        gap = 2 * blocks[-1].gap  # the widest that the clues are spread
        over = (height_of(blocks) + gap + ending.height) / column.height
        if over <= 1 or size <= SMALLEST / 2:
            break
        # The length of a text goes with less than the square of its size, so this never goes too far.
        size -= max(_SIZE_STEP, size * (1 - over**-0.5) // _SIZE_STEP * _SIZE_STEP)
    above, below = top_of(column, column.height - ending.height - gap, gap)
    _notes(sketch, brief, fill(sketch, blocks, above))
    ending.draw(sketch, below)
    return size


def _notes(sketch: Sketch, brief: Brief, box: Box) -> None:
    """Lines to write on, if the clues leave room for a few."""
    if (lines := int((box.height - 14) // _RULED)) >= 2:
        title = heading(brief, label(brief, "notes"), size=11)
        strip, rest = top_of(top_of(box, box.height - 7 - lines * _RULED, 0)[1], title.height, 0)
        title.draw(sketch, strip)
        for at in range(1, lines + 1):
            _dotted(sketch, brief, rest.x, rest.right, rest.y + at * _RULED - 1)


def _dotted(sketch: Sketch, brief: Brief, left: float, right: float, y: float) -> None:
    sketch.stroke(line(left, y, right, y), brief.palette.quiet, 0.25, (0.01, 0.9), round_ends=True)


def _ending(brief: Brief, reveal: Sequence[str], size: float, width: float) -> Block:
    """The last clue in a panel, with a line for the culprit's name."""
    padding, title = 3, heading(brief, label(brief, "last-clue"), size=min(12, size + 2))
    text = set_sentence(brief, reveal, size, width - 2 * padding)

    def draw(sketch: Sketch, box: Box) -> None:
        plate(sketch, brief, box)
        top, rest = top_of(box.inset(padding, 2), title.height, 0.5)
        title.draw(sketch, top)
        sketch.put(text, rest)
        foot = rest._replace(y=rest.bottom - 5, height=5)
        used = sketch.write(label(brief, "accuse"), foot, bold(brief, min(size, 11)), "left", lines=1)
        _dotted(sketch, brief, used.right + 2, foot.right, foot.bottom - 1)

    return Block(title.height + text.height + 12, draw)
