"""From a request to the puzzles' files: generate the puzzles, then draw them and their answers."""

from itertools import islice

from kitgen.kit.model.card import Card
from kitgen.kit.model.game import Game
from kitgen.products.puzzles.generator import FEWEST_CARDS, generate
from kitgen.products.puzzles.pages.answers import draw_answers
from kitgen.products.puzzles.pages.page import draw_puzzles
from kitgen.products.puzzles.record import record_of
from kitgen.products.puzzles.solver import Difficulty
from kitgen.products.request import Request
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.printout import Printout


def render(request: Request) -> Printout:
    options, game = request.options, request.game()
    deck, brief = _deck(request, game), request.brief(game)
    count, puzzles = options["count"], []
    for puzzle in islice(generate(deck, Difficulty(options["level"]), options["seed"]), count):
        puzzles.append(puzzle)
        request.progress("parts", puzzle.number, 2 * count)  # drawing them is the second half
    pages, page_each = draw_puzzles(brief, puzzles, lambda number: request.progress("parts", count + number, 2 * count))
    if page_each:
        request.warnings.append(Complaint.of("puzzle_wishes.page-each"))
    record = {"puzzles": [record_of(request.kit, puzzle, brief.languages) for puzzle in puzzles]}
    return request.printout(brief, (pages, draw_answers(brief, puzzles)), record=record)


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
