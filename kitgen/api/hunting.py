"""`kitgen hunt`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kitgen.api.briefs import folder_name
from kitgen.api.kits import NamesByKind, Source, choice_of_cards, loaded_with_warnings
from kitgen.api.leftovers import with_leftovers
from kitgen.api.output import Built, Progress, write
from kitgen.kit.loading import game_choice
from kitgen.kit.loading.kit import missing_languages
from kitgen.kit.loading.party_lists import places_called, read_guests
from kitgen.kit.loading.paths import is_file, typed_path
from kitgen.kit.loading.spreadsheets import LIST_ENDINGS, OTHER_SHEET_ENDINGS
from kitgen.kit.model.card import Card, Kind
from kitgen.products.option_values import Names, Number, languages_in, names_in, print_options, seed_in, whole_number
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.printout import Printout
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import excerpt, folded, legible

if TYPE_CHECKING:
    from kitgen.kit.model.game import Game
    from kitgen.paper.artwork.brief import Brief
    from kitgen.products.hunt.hunt import Hunt
    from kitgen.products.hunt.wishes import Wishes

_OLDEST, _MOST_MINUTES, _MOST_GUESTS = 120, 1000, 120
_FILE_ENDINGS = (*LIST_ENDINGS, *OTHER_SHEET_ENDINGS, ".doc", ".docx", ".odt", ".rtf", ".pdf")


def render_hunt(
    kit: Source = None,
    *,
    teams: Number | None = None,
    age: Number | None = None,
    minutes: Number | None = None,
    places: Names = None,
    culprit: str | None = None,
    guests: Names | Path = None,
    seed: Number | None = None,
    lang: Names = None,
    paper: str | None = None,
    ink: str | None = None,
    suspects: Names = None,
    weapons: Names = None,
    rooms: Names = None,
    motives: Names = None,
    choose: NamesByKind = None,
    progress: Progress | None = None,
) -> Printout:
    """A hunt's files as bytes. `guests` is a file or names; a list is always names."""
    from kitgen.products.hunt.planning import plan_hunt
    from kitgen.products.hunt.wishes import Wishes

    options, languages = print_options(paper=paper, ink=ink), languages_in(lang)
    kit, noted = loaded_with_warnings(kit)
    choice = choice_of_cards(suspects, weapons, rooms, motives, choose)
    game, chosen = game_choice.choose(kit, choice), game_choice.chosen_kinds(kit, choice)
    names, of_guests = _guests(guests, languages[0])
    wishes = Wishes(
        cards={kind: game.printed(kind) for kind in game.kinds},
        places=places_called(kit, names_in(places)) or game.printed(Kind.ROOM),
        languages=languages,
        age=_age(age),
        teams=_teams(teams),
        minutes=None if minutes is None else whole_number("--minutes", minutes, 1, _MOST_MINUTES),
        culprit=_culprit(game, culprit) if culprit else None,
        guests=names,
        chosen=chosen,
        seed=seed_in(seed),
    )
    plan = plan_hunt(wishes)

    from kitgen.paper.artwork.brief import Brief

    # The host's own places are pictured as the kit's rooms are.
    added = tuple(place for place in wishes.places if place not in kit.cards)
    deck = tuple(dict.fromkeys([*(card for cards in plan.cards.values() for card in cards), *wishes.places]))
    brief = Brief(replace(game, kit=replace(kit, cards=(*kit.cards, *added)), deck=deck), languages, options)
    printout = _printed(brief, plan, progress)
    unmet = (*of_guests, *missing_languages(kit, languages), *_left_out(wishes, plan, bool(names_in(places))))
    return replace(printout, warnings=(*noted, *unmet, *printout.warnings))


def hunt(kit: Source = None, *, out: str | Path | None = None, **options: Any) -> Built:
    """Write a detective hunt for a party. The other keywords are those of `render_hunt`: the flags of `kitgen hunt`."""
    return write(with_leftovers(render_hunt(kit, **options), out), out)


def _age(typed: Number | None) -> int:
    from kitgen.products.hunt.ages import ADULT_AGE, USUAL_AGE, YOUNGEST

    if typed is None:
        return USUAL_AGE
    if any(folded(str(typed)) in map(folded, entry(language, "hunt_wishes.adult")) for language in known_languages()):
        return ADULT_AGE
    try:
        return whole_number("--age", typed, YOUNGEST, _OLDEST)
    except KitError:
        raise KitError.of("hunt_wishes.age", value=excerpt(str(typed)), least=YOUNGEST) from None


def _culprit(game: Game, name: str) -> Card:
    (card,) = game_choice.find_cards(game.kit.of(Kind.SUSPECT), [name])
    if card not in game.printed(Kind.SUSPECT):
        raise KitError.of("hunt_wishes.absent-culprit", name=card.name)
    return card


def _teams(typed: Number | None) -> int | None:
    from kitgen.products.hunt.wishes import MOST_TEAMS

    return None if typed is None else whole_number("--teams", typed, 1, MOST_TEAMS)


def _guests(typed: Names | Path, language: str) -> tuple[tuple[str, ...], tuple[Complaint, ...]]:
    if isinstance(typed, Path) or (
        isinstance(typed, str) and (is_file(typed_path(typed)) or typed.lower().endswith(_FILE_ENDINGS))
    ):
        names, warnings = read_guests(typed_path(typed), language)
    else:
        names, warnings = tuple(" ".join(legible(name).split()) for name in names_in(typed)), ()
    if len(names) > _MOST_GUESTS:
        raise KitError.of("hunt_wishes.many-guests", guests=len(names), most=_MOST_GUESTS)
    return names, warnings


def _left_out(wishes: Wishes, plan: Hunt, places_were_named: bool) -> Iterator[Complaint]:
    from kitgen.products.hunt.wishes import MOST_OF_A_KIND

    for kind, cards in plan.cards.items():
        if names := [card.name for card in wishes.cards[kind] if card not in cards]:
            key = "kind-too-large" if len(cards) == MOST_OF_A_KIND else "left-out"
            option = kind.option
            yield Complaint.of(f"hunt_wishes.{key}", kind=kind.key, names=names, kept=len(cards), option=option)
    if places_were_named and (unused := [place.name for place in wishes.places[len(plan.stations) :]]):
        yield Complaint.of("hunt_wishes.unused-places", stations=len(plan.stations), names=unused)


def _printed(brief: Brief, plan: Hunt, progress: Progress | None) -> Printout:
    from kitgen.paper.preflight import preflight
    from kitgen.paper.print_run import KIT, PREVIEW, print_kit
    from kitgen.products.hunt.pages.guide_and_preview import guide_steps, preview_maker
    from kitgen.products.hunt.pages.host import draw_host
    from kitgen.products.hunt.pages.party import draw_party
    from kitgen.products.hunt.pages.stations import draw_stations
    from kitgen.products.hunt.pages.teams import draw_teams

    warnings = preflight(brief)
    host, stations, teams, party = (draw(brief, plan) for draw in (draw_host, draw_stations, draw_teams, draw_party))
    parts = (host, stations, teams, party)
    printout = print_kit(
        brief,
        parts,
        files=[*(part.name for part in parts), KIT, PREVIEW],
        preview=preview_maker(brief, plan, teams, party),
        progress=progress,
        guide_steps=guide_steps(brief),
    )
    record = json.dumps(plan.as_json(brief.language), ensure_ascii=False) + "\n"
    files = printout.files | {"hunt.json": record.encode()}
    return replace(printout, files=files, warnings=(*warnings, *printout.warnings), name=folder_name(brief, "hunt"))
