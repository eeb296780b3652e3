"""The book's hints and short answers. The whole reasoning is in `answers.pdf`."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from kitgen.kit.mentions import STRESS, finished, unstressed
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import plain
from kitgen.paper.draw.flow.blocks import Block, set_text, stacked
from kitgen.paper.press.pieces import Leaf
from kitgen.products.puzzles.casebook import Casebook
from kitgen.products.puzzles.pages.book.sections import flow_of, page_of, paginated, said, section_head, spaced
from kitgen.products.puzzles.pages.lettering import heading, italic, label, numbered, prose, set_sentence
from kitgen.products.puzzles.pages.small_pages import BODY
from kitgen.products.puzzles.puzzle import Puzzle

_ANSWER_SIZES = 11.0, 10.5, 10.0, 9.5  # a smaller one, only if it saves a leaf


class Section(NamedTuple):
    """Some pages, and for each puzzle in turn the place among them of the page that it is on."""

    leaves: list[Leaf]
    places: list[int]


def draw_hints(brief: Brief, casebook: Casebook) -> Section:
    hints = [
        spaced(
            numbered(brief, puzzle.number, [casebook.reasoning(puzzle, brief.language).hint], 12, BODY.width, True), 3
        )
        for puzzle in casebook.puzzles
    ]
    return _section(brief, section_head(brief, said(brief, "stuck"), label(brief, "hints")), hints)


def draw_short_answers(brief: Brief, casebook: Casebook) -> Section:
    """Of the small cases, if there are any. The big one has pages of its own."""
    head = section_head(brief, said(brief, "no-peeking"), label(brief, "parts.answers"))
    small = [puzzle for puzzle in casebook.puzzles if puzzle is not casebook.big_case]
    sized = ([_answer(brief, casebook, puzzle, size) for puzzle in small] for size in _ANSWER_SIZES)
    return _section(brief, head, min(sized, key=lambda answers: ceil(flow_of([head, *answers]).fewest_pages / 2)))


def _section(brief: Brief, head: Block, entries: Sequence[Block]) -> Section:
    # The head is kept with the first entry, as one block.
    pages = paginated([head, *entries]) if entries else []
    return Section([page_of(brief, page) for page in pages], [at for at, page in enumerate(pages) for _ in page])


def _answer(brief: Brief, casebook: Casebook, puzzle: Puzzle, size: float) -> Block:
    """The key steps and the culprit, how the case ended, and each suspect's cards.

    No culprit is pictured or stands out in bold, to be seen by somebody who is looking up another case.
    """
    tale, reasoning = casebook.tale(puzzle, brief.language), casebook.reasoning(puzzle, brief.language)
    names = [brief.text(card.name, brief.language) for card in puzzle.cards]
    rows = (
        reasoning.words.say("row", who=f"{STRESS}{names[who]}{STRESS}", cards=", ".join(names[card] for card in cards))
        for who, *cards in puzzle.solution
    )
    parts = [
        heading(brief, f"{puzzle.number}. {tale.title}", size=12),
        prose(unstressed(reasoning.summary), plain(brief, size), BODY.width, 0.6),
        prose(tale.closing, italic(brief, size), BODY.width, 0.6),
        set_text(set_sentence(brief, [" ".join(map(finished, rows))], size - 1, BODY.width), 0.8),
    ]
    whole = stacked(parts)
    return Block(whole.height, whole.draw, 3)
