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
from kitgen.products.dinner.spare_parts import with_spare_parts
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
    game = _cast_for_table(request, game, len(guests), culprit)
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


def _cast_for_table(request: Request, game: Game, guests: int, culprit: Card | None) -> Game:
    """The game with as many suspects as `parts` asks for, or else as there are guests.

    Spare parts are added, or the last suspects are left out. Those that were named give way only to `parts`.
    """
    suspects, asked = game.printed(Kind.SUSPECT), request.options["parts"]
    wanted = asked or min(guests, MOST_PARTS)
    if wanted > len(suspects) and wanted >= FEWEST_PARTS:
        game = with_spare_parts(game, wanted - len(suspects))
        names = [card.name for card in game.printed(Kind.SUSPECT)[len(suspects) :]]
        request.lists_read.append(Message.of("dinner_wishes.added", names=names))
    elif FEWEST_PARTS <= wanted < len(suspects) and (asked or Kind.SUSPECT not in request.chosen_kinds()):
        left_out = [card for card in suspects if card != culprit][wanted - len(suspects) :]
        request.warnings.append(Complaint.of("dinner_wishes.left-out", parts=wanted, names=[c.name for c in left_out]))
        game = replace(game, deck=tuple(card for card in game.deck if card not in left_out))
    return game
