"""A puzzle on two small pages, in one language: its story, suspects and clues, then its plan and grid."""

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import plain, top_of
from kitgen.paper.draw.flow.blocks import Block, height_of
from kitgen.paper.draw.flow.pages import fill
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Leaf
from kitgen.products.puzzles.casebook import Casebook
from kitgen.products.puzzles.grid import SUSPECTS
from kitgen.products.puzzles.pages.blanks import draw_notes
from kitgen.products.puzzles.pages.clues import clue_list, largest_that_fits, last_clue
from kitgen.products.puzzles.pages.grid import draw_grid
from kitgen.products.puzzles.pages.lettering import case_title, draw_head, italic, prose
from kitgen.products.puzzles.pages.pictures import draw_plan, kind_heading, tiles
from kitgen.products.puzzles.pages.small_pages import BODY
from kitgen.products.puzzles.puzzle import Puzzle

_LARGEST, _PLAN, _GAP, _ABOVE_FOOT = 11.5, 50.0, 4.0, 4.0
_PORTRAITS = 32.0, 23.0, 15.0
_LEAST_BESIDE_PORTRAITS = 11  # points; rather than go below it, the portraits shrink


def draw_spread(brief: Brief, casebook: Casebook, puzzle: Puzzle, rules: str = "") -> list[Leaf]:
    """A book gives its `rules` once, so it leaves them out."""
    left, right, kicker = Sketch(), Sketch(), case_title(brief, puzzle)
    title, _, _, picture = casebook.tale(puzzle, brief.language)
    rest = draw_head(left, brief, BODY._replace(height=BODY.height - _ABOVE_FOOT), kicker, title, picture)[1]
    draw_notes(left, brief, fill(left, story_and_clues(brief, casebook, puzzle, rest, rules), rest))
    ending = last_clue(brief, [casebook.sentences(puzzle, brief.language)], 11, BODY.width)
    above, below = top_of(BODY, BODY.height - ending.height, 0)
    plan, rest = top_of(above, _PLAN, _GAP)
    draw_plan(right, brief, puzzle, plan)
    side = rest.height - _GAP
    draw_grid(right, brief, puzzle, Box(rest.centre[0] - side / 2, rest.y, side, side))
    ending.draw(right, below)
    return [Leaf(left, f"{kicker} · {title}"), Leaf(right)]


def story_and_clues(brief: Brief, casebook: Casebook, puzzle: Puzzle, area: Box, rules: str = "") -> list[Block]:
    """The opening, the suspects with their traits, and the clues. The other cards are pictured on the facing page."""
    language, width, suspects = brief.language, area.width, puzzle.of(SUSPECTS)
    words = [casebook.sentences(puzzle, language)]
    traits = [casebook.traits_shown(puzzle, card, language) for card in suspects]
    opening = [prose(casebook.tale(puzzle, language).opening, italic(brief, 11.5), width)]
    opening += [prose(rules, plain(brief, 9), width, 1.5)] if rules else []
    for side in _PORTRAITS:
        top = [*opening, kind_heading(brief, suspects[0].kind), tiles(brief, suspects, width, side, traits)]
        room = area.height - height_of(top) - 5
        clues, size = largest_that_fits(lambda size: clue_list(brief, words, size, width), _LARGEST, room)
        if size >= _LEAST_BESIDE_PORTRAITS:
            break
    return [*top, *clues]
