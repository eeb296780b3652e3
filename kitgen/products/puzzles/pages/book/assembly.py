"""The book's pages in order. Even pages are on the left, and each section that must be seen whole begins on one."""

from collections.abc import Callable
from itertools import islice

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import bold
from kitgen.paper.press.pieces import Leaf, Part
from kitgen.products.puzzles.casebook import Casebook
from kitgen.products.puzzles.chapters import chapters_of
from kitgen.products.puzzles.pages.book import covers, introductions, spare_pages, thread
from kitgen.products.puzzles.pages.book.sections import said
from kitgen.products.puzzles.pages.book.solutions import Section, draw_hints, draw_short_answers
from kitgen.products.puzzles.pages.lettering import label, quiet
from kitgen.products.puzzles.pages.small_pages import FOOT, small_part
from kitgen.products.puzzles.pages.spread import draw_spread

_UNNUMBERED = 3  # the cover, the owner's page and the title page


def draw_book(brief: Brief, casebook: Casebook, drawn: Callable[[int], None]) -> Part:
    """Its pages are a multiple of four. `drawn` hears the number of each puzzle that is done."""
    count, inside = len(casebook.puzzles), list[Leaf]()
    contents: list[tuple[str, int]] = []

    def add(title: str, leaves: list[Leaf]) -> int:
        """Add a section, and return the number of its first page."""
        page = _UNNUMBERED + len(inside) + 1
        contents.extend([(title, page)] if title and leaves else [])
        inside.extend(leaves)
        return page

    add(said(brief, "big-case"), thread.draw_opening(brief, casebook))
    add(said(brief, "cards.title"), introductions.draw_cards(brief, casebook, before=len(inside) + 1))
    add(said(brief, "rules.title"), [introductions.draw_rules(brief, casebook)])
    add(said(brief, "example.kicker"), introductions.draw_example(brief, casebook))
    spreads = []
    for chapter in chapters_of(casebook):
        add("", [thread.draw_news(brief, casebook, chapter)])
        title = f"{chapter.number}. {thread.chapter_title(brief, chapter)}"
        add(title, [thread.draw_chapter_page(brief, casebook, chapter)])
        for puzzle in chapter.puzzles:
            spreads.append(draw_spread(brief, casebook, puzzle))
            add("", spreads[-1])
            drawn(puzzle.number)
    spare = spare_pages.before_the_end(brief, casebook)

    def add_whole_leaves(title: str, section: Section) -> list[int]:
        """Add a section, and return the number of each puzzle's page in it."""
        first = add(title, [*section.leaves, *islice(spare, len(section.leaves) % 2)])
        return [first + place for place in section.places]

    hints = add_whole_leaves(label(brief, "hints"), draw_hints(brief, casebook))
    answers = add_whole_leaves(label(brief, "parts.answers"), draw_short_answers(brief, casebook))
    answers.append(add(said(brief, "finale"), thread.draw_finale(brief, casebook)))
    add("", list(islice(spare_pages.after_the_end(brief), -(_UNNUMBERED + len(inside) + 3) % 4 + 1)))

    story, between = casebook.stories[brief.language], FOOT.inset(9, 0)
    for (left, right), hint, answer in zip(spreads, hints, answers, strict=True):
        is_last = right is spreads[-1][1]
        reminder = story.reminder if is_last else said(brief, "unsolved", title=story.case.title)
        where = said(brief, "see", hints=hint, answer=answer)
        left.front.write(reminder, between, quiet(brief), lines=1)
        right.front.write(where, between, quiet(brief), lines=1)
    for page, leaf in enumerate(inside, _UNNUMBERED + 1):
        leaf.front.write(str(page), FOOT, bold(brief, 9), "right" if page % 2 else "left")
    leaves = [
        covers.draw_cover(brief, count),
        covers.draw_owners_page(brief),
        covers.draw_title_page(brief, contents),
        *inside,
        covers.draw_certificate(brief, count),
        covers.draw_back_cover(brief, count, casebook.seed),
    ]
    return small_part(brief, "book", "puzzle.parts.book", leaves)
