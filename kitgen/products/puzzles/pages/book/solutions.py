"""The book's hints and short answers. The reasoning is in `answers.pdf`."""

from kitgen.kit.mentions import STRESS, finished
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import display, left_of
from kitgen.paper.draw.flow.blocks import Block, set_text, stacked
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Leaf
from kitgen.products.puzzles.casebook import Casebook
from kitgen.products.puzzles.pages.book.sections import pages_of, said, section_head, spaced
from kitgen.products.puzzles.pages.lettering import italic, label, numbered, prose, set_sentence
from kitgen.products.puzzles.pages.pictures import put_picture
from kitgen.products.puzzles.pages.small_pages import BODY
from kitgen.products.puzzles.puzzle import Puzzle

_PORTRAIT = 19.0


def draw_hints(brief: Brief, casebook: Casebook) -> list[Leaf]:
    hints = [
        spaced(
            numbered(brief, puzzle.number, [casebook.reasoning(puzzle, brief.language).hint], 12, BODY.width, True), 3
        )
        for puzzle in casebook.puzzles
    ]
    return pages_of(brief, [section_head(brief, said(brief, "stuck"), label(brief, "hints")), *hints])


def draw_short_answers(brief: Brief, casebook: Casebook) -> list[Leaf]:
    """Of the small cases, if there are any. The big one has pages of its own."""
    answers = [_answer(brief, casebook, puzzle) for puzzle in casebook.puzzles if puzzle is not casebook.big_case]
    head = section_head(brief, said(brief, "no-peeking"), label(brief, "parts.answers"))
    return pages_of(brief, [head, *answers]) if answers else []


def _answer(brief: Brief, casebook: Casebook, puzzle: Puzzle) -> Block:
    """The culprit's portrait, how the case ended, and each suspect's cards."""
    tale, width = casebook.tale(puzzle, brief.language), BODY.width - _PORTRAIT - 3.5
    names = [brief.text(card.name, brief.language) for card in puzzle.cards]
    rows = (
        said(brief, "row", who=f"{STRESS}{names[suspect]}{STRESS}", cards=", ".join(names[card] for card in cards))
        for suspect, *cards in puzzle.solution
    )
    words = stacked(
        [
            prose(f"{puzzle.number}. {tale.title}", display(brief, 12), width),
            prose(tale.closing, italic(brief, 10.5), width, 0.6),
            set_text(set_sentence(brief, [" ".join(map(finished, rows))], 10, width), 0.8),
        ]
    )

    def draw(sketch: Sketch, box: Box) -> None:
        picture, rest = left_of(box, _PORTRAIT, 3.5)
        put_picture(sketch, brief, puzzle.cards[puzzle.culprit], picture._replace(height=_PORTRAIT))
        words.draw(sketch, rest)

    return Block(max(_PORTRAIT, words.height), draw, 4)
