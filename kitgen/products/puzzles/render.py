"""From a request to the puzzles' files: generate the puzzles, then draw them, their answers and their book."""

from dataclasses import replace

from kitgen.kit.model.card import Card
from kitgen.kit.model.game import Game
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.press.options import SMALL_PAPERS
from kitgen.products.puzzles.casebook import Casebook, rising_levels
from kitgen.products.puzzles.generator import FEWEST_CARDS
from kitgen.products.puzzles.pages.answers import draw_answers
from kitgen.products.puzzles.pages.book.assembly import draw_book
from kitgen.products.puzzles.pages.page import draw_puzzles
from kitgen.products.puzzles.product import USUAL_BOOK
from kitgen.products.puzzles.record import record_of
from kitgen.products.puzzles.solver import Difficulty
from kitgen.products.request import Request
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.printout import Printout
from kitgen.support.words.catalog import Message

_THICKEST_BOOKLET = 20  # sheets that can still be folded and stapled


def render(request: Request) -> Printout:
    options, game = request.options, request.game()
    deck, brief, seed, is_book = _deck(request, game), request.brief(game), options["seed"], options["book"]
    count = options["count"] or (USUAL_BOOK if is_book else 1)
    rises = is_book and not options["level"]
    levels = rising_levels(count) if rises else [Difficulty(options["level"] or Difficulty.MEDIUM)] * count
    steps = count * (2 + is_book)  # finding the puzzles, drawing their sheets, and drawing them in the book

    def tell(done: int) -> None:
        request.progress("parts", done, steps)

    casebook = Casebook(request.kit, deck, levels, seed, is_book, tell)
    pages, page_each = draw_puzzles(brief, casebook, lambda number: tell(count + number))
    parts = [pages, draw_answers(brief, casebook)]
    if is_book:
        brief = replace(brief, options=replace(brief.options, booklet=brief.options.paper not in SMALL_PAPERS))
        parts.append(
            draw_book(replace(brief, languages=brief.languages[:1]), casebook, lambda at: tell(2 * count + at))
        )
    elif page_each:
        request.warnings.append(Complaint.of("puzzle_wishes.page-each"))
    record = {"seed": seed, "puzzles": [record_of(casebook, puzzle, brief.languages) for puzzle in casebook.puzzles]}
    printout = request.printout(brief, parts, record=record)
    printout = replace(printout, notes=(Message.of("puzzle_wishes.set", number=seed, next=seed + 1),))
    return _as_book(request, brief, printout) if is_book else printout


def _as_book(request: Request, brief: Brief, printout: Printout) -> Printout:
    """The printout with the sheets of the book alone, and how to print it."""
    sheets, folded = printout.sheets["book"][1], brief.options.booklet
    if len(brief.languages) > 1:
        request.warnings.append(Complaint.of("puzzle_wishes.one-language"))
    if folded and sheets > _THICKEST_BOOKLET:
        request.warnings.append(Complaint.of("puzzle_wishes.thick", sheets=sheets))
    advice = Message.of("puzzle_wishes.fold" if folded else "puzzle_wishes.bind")
    return replace(printout, paper=sheets if folded else sheets // 2, notes=(*printout.notes, advice), sideways=folded)


def _deck(request: Request, game: Game) -> list[tuple[Card, ...]]:
    """The cards of each kind that has enough. A further kind with too few is left out, unless its cards were named."""
    deck, mistakes = [], []
    for kind in game.kinds:
        cards = game.printed(kind)
        values = {"kind": kind.key, "count": len(cards), "least": FEWEST_CARDS}
        if len(cards) >= FEWEST_CARDS:
            deck.append(cards)
        elif kind.is_further and kind not in request.chosen_kinds():
            request.warnings.append(Complaint.of("puzzle_wishes.kind-left-out", **values))
        elif len(game.kit.of(kind)) < FEWEST_CARDS:
            mistakes.append(Complaint.of("puzzle_wishes.few-cards", **values))
        else:
            mistakes.append(Complaint.of("puzzle_wishes.few-chosen", option=kind.option, **values))
    if mistakes:
        raise KitError(mistakes)
    return deck
