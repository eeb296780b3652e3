"""From a request to a dinner's files: plan the dinner, then draw it."""

from dataclasses import replace

from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.game import Game
from kitgen.products.dinner.dinner import plan_dinner
from kitgen.products.dinner.pages.booklets import draw_booklets
from kitgen.products.dinner.pages.evidence import draw_evidence
from kitgen.products.dinner.pages.guide_and_preview import guide_steps, preview_maker
from kitgen.products.dinner.pages.host import draw_host
from kitgen.products.dinner.pages.party import draw_party
from kitgen.products.dinner.pages.solution import draw_solution
from kitgen.products.dinner.plotting import FEWEST_PARTS, MOST_PARTS
from kitgen.products.request import Request
from kitgen.support.complaints import Complaint
from kitgen.support.printout import Printout, sheets_in_words
from kitgen.support.words.catalog import Message


def render(request: Request) -> Printout:
    language, *others = request.options["lang"]
    if others:
        request.warnings.append(Complaint.of("dinner_wishes.one-language", language=language))
        request.options = {**request.options, "lang": (language,)}
    game, guests = request.game(), request.guests()
    culprit = request.culprit(game)
    game = _cut_to_table(request, game, len(guests), culprit)
    dinner = plan_dinner(game, language, request.options["seed"], guests, request.options["minutes"], culprit)
    brief = request.brief(game)
    draws = (draw_host, draw_booklets, draw_evidence, draw_solution, draw_party)
    parts = [draw(brief, dinner) for draw in draws]
    preview = preview_maker(brief, dinner, parts[-1])
    printout = request.printout(brief, parts, preview=preview, guide_steps=guide_steps(brief), record=dinner.record())
    notes = (
        Message.of("dinner_wishes.party-sheets", sheets=sheets_in_words(*printout.sheets["party"])),
        Message.of("dinner_wishes.case", number=dinner.seed, next=dinner.seed + 1, minutes=dinner.schedule.minutes),
    )
    size = {"count": len(dinner.seats), "parts": len(dinner.telling.case.parts), "minutes": dinner.schedule.minutes}
    return replace(printout, notes=notes, size=size)


def _cut_to_table(request: Request, game: Game, guests: int, culprit: Card | None) -> Game:
    """With fewer guests than suspects, the last suspects are left out, unless the suspects were named."""
    suspects = game.printed(Kind.SUSPECT)
    if Kind.SUSPECT in request.chosen_kinds() or not FEWEST_PARTS <= guests < min(len(suspects), MOST_PARTS + 1):
        return game
    left_out = [card for card in suspects if card != culprit][guests - len(suspects) :]
    request.warnings.append(Complaint.of("dinner_wishes.left-out", guests=guests, names=[c.name for c in left_out]))
    return replace(game, deck=tuple(card for card in game.deck if card not in left_out))
