"""From a request to a hunt's files: plan the hunt, then draw it."""

from collections.abc import Iterator
from dataclasses import replace

from kitgen.kit.loading.party_lists import places_called
from kitgen.kit.model.card import Kind
from kitgen.products.hunt.hunt import Hunt
from kitgen.products.hunt.pages.guide_and_preview import guide_steps, preview_maker
from kitgen.products.hunt.pages.host import draw_host
from kitgen.products.hunt.pages.party import draw_party
from kitgen.products.hunt.pages.stations import draw_stations
from kitgen.products.hunt.pages.teams import draw_teams
from kitgen.products.hunt.planning import plan_hunt
from kitgen.products.hunt.product import MOST_OF_A_KIND
from kitgen.products.hunt.sizing import Requirements
from kitgen.products.request import Request
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.printout import Printout, sheets_in_words
from kitgen.support.words.catalog import Message

_MOST_GUESTS = 120


def render(request: Request) -> Printout:
    kit, options, game, guests = request.kit, request.options, request.game(), request.guests()
    if len(guests) > _MOST_GUESTS:
        raise KitError.of("hunt_wishes.many-guests", guests=len(guests), most=_MOST_GUESTS)
    own_places = places_called(kit, request.places())
    wanted = Requirements(
        kit=kit,
        cards={kind: game.printed(kind) for kind in game.kinds},
        places=own_places or game.printed(Kind.ROOM),
        languages=options["lang"],
        age=options["age"],
        teams=options["teams"],
        minutes=options["minutes"],
        culprit=request.culprit(game),
        guests=guests,
        chosen=request.chosen_kinds(),
        seed=options["seed"],
        seated=options["seated"],
    )
    hunt = plan_hunt(wanted)
    request.warnings += _left_out(wanted, hunt, bool(own_places))

    # The host's own places are pictured as the kit's rooms are.
    added = tuple(place for place in wanted.places if place not in kit.cards)
    deck = tuple(dict.fromkeys([*(card for cards in hunt.cards.values() for card in cards), *wanted.places]))
    brief = request.brief(replace(game, kit=replace(kit, cards=(*kit.cards, *added)), deck=deck))
    host, stations, teams, party = (draw(brief, hunt) for draw in (draw_host, draw_stations, draw_teams, draw_party))
    record = hunt.as_json(brief.language)
    printout = request.printout(
        brief,
        (host, stations, teams, party),
        preview=preview_maker(brief, hunt, teams, party),
        guide_steps=guide_steps(brief),
        record=record,
    )
    note = Message.of("hunt_wishes.party-sheets", sheets=sheets_in_words(*printout.sheets["party"]))
    size = {"teams": len(record["routes"]), "stations": len(hunt.stations), "minutes": record["minutes"]}
    return replace(
        printout,
        notes=(note, Message.of("hunt_wishes.case-number", number=hunt.seed)),
        size=size | {"count": size["teams"]},
    )


def _left_out(wanted: Requirements, hunt: Hunt, places_were_named: bool) -> Iterator[Complaint]:
    """Warnings of the cards and the named places that the hunt has no room for."""
    for kind, cards in hunt.cards.items():
        if names := [card.name for card in wanted.cards[kind] if card not in cards]:
            key = "kind-too-large" if len(cards) == MOST_OF_A_KIND else "left-out"
            yield Complaint.of(f"hunt_wishes.{key}", kind=kind.key, names=names, kept=len(cards), option=kind.option)
    if places_were_named and (unused := [place.name for place in wanted.places[len(hunt.stations) :]]):
        yield Complaint.of("hunt_wishes.unused-places", stations=len(hunt.stations), names=unused)
