"""`kitgen puzzle`."""

from __future__ import annotations

import json
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kitgen.api.briefs import folder_name
from kitgen.api.kits import NamesByKind, Source, choice_of_cards, loaded_with_warnings
from kitgen.api.output import Built, Progress, write
from kitgen.kit.loading import game_choice
from kitgen.kit.loading.kit import missing_languages
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.game import Game
from kitgen.products.option_values import Names, Number, languages_in, one_of, print_options, seed_in, whole_number
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.printout import Printout
from kitgen.support.words.catalog import say
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import folded

if TYPE_CHECKING:
    from kitgen.paper.artwork.brief import Brief
    from kitgen.products.puzzles.puzzle import Puzzle
    from kitgen.products.puzzles.solver import Difficulty


def render_puzzle(
    kit: Source = None,
    *,
    level: str | None = None,
    count: Number | None = None,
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
    """`puzzles.pdf`, `answers.pdf` and `puzzles.json` as bytes. More puzzles of a seed begin with the same ones."""
    from kitgen.products.puzzles.generator import MOST_PUZZLES, generate

    options, languages, difficulty = print_options(paper=paper, ink=ink), languages_in(lang), _level(level)
    wanted = whole_number("--count", 1 if count is None else count, 1, MOST_PUZZLES)
    start = seed_in(seed)
    kit, noted = loaded_with_warnings(kit)
    choice = choice_of_cards(suspects, weapons, rooms, motives, choose)
    game = game_choice.choose(kit, choice)
    deck, left_out = _deck(game, game_choice.chosen_kinds(kit, choice))

    from kitgen.paper.artwork.brief import Brief
    from kitgen.paper.preflight import preflight

    brief = Brief(game, languages, options)
    warnings = (*noted, *left_out, *missing_languages(kit, languages), *preflight(brief))
    report, made = progress or (lambda *_: None), []
    for each in islice(generate(deck, difficulty, start), wanted):
        made.append(each)
        report("parts", each.number, 2 * wanted)  # drawing them is the second half
    printout = _printed(brief, made, report)
    return replace(printout, warnings=(*warnings, *printout.warnings), name=folder_name(brief, "puzzles"))


def puzzle(kit: Source = None, *, out: str | Path | None = None, **options: Any) -> Built:
    """Write logic puzzles. The other keywords are those of `render_puzzle`: the flags of `kitgen puzzle`."""
    return write(render_puzzle(kit, **options), out)


def _level(typed: str | None) -> Difficulty:
    """By its name, or by the word that is printed for it in any language."""
    from kitgen.products.puzzles.solver import Difficulty

    if typed is None:
        return Difficulty.MEDIUM
    for level in Difficulty:
        if any(folded(str(typed)) == folded(say(language, f"puzzle.levels.{level}")) for language in known_languages()):
            return level
    return Difficulty(one_of("--level", typed, list(Difficulty)))


def _deck(game: Game, chosen: frozenset[Kind]) -> tuple[list[tuple[Card, ...]], list[Complaint]]:
    """The cards of each kind that has enough. A further kind that has not is left out, unless it was asked for."""
    from kitgen.products.puzzles.generator import FEWEST_CARDS

    deck, mistakes, warnings = [], [], []
    for kind in game.kinds:
        cards = game.printed(kind)
        values = {"kind": kind.key, "count": len(cards), "least": FEWEST_CARDS}
        if len(cards) >= FEWEST_CARDS:
            deck.append(cards)
        elif kind.is_further and kind not in chosen:
            warnings.append(Complaint.of("puzzle_wishes.kind-left-out", **values))
        elif len(game.kit.of(kind)) < FEWEST_CARDS:
            mistakes.append(Complaint.of("puzzle_wishes.few-cards", **values))
        else:
            mistakes.append(Complaint.of("puzzle_wishes.few-chosen", option=kind.option, **values))
    if mistakes:
        raise KitError(mistakes)
    return deck, warnings


def _printed(brief: Brief, puzzles: list[Puzzle], progress: Progress) -> Printout:
    from kitgen.paper.print_run import print_kit
    from kitgen.products.puzzles.pages.answers import draw_answers
    from kitgen.products.puzzles.pages.page import draw_puzzles
    from kitgen.products.puzzles.record import record_of

    pages, page_each = draw_puzzles(
        brief, puzzles, lambda number: progress("parts", len(puzzles) + number, 2 * len(puzzles))
    )
    parts = pages, draw_answers(brief, puzzles)
    printout = print_kit(brief, parts, files=[part.name for part in parts], progress=progress)
    records = [record_of(brief.game.kit, each, brief.languages) for each in puzzles]
    record = json.dumps({"puzzles": records}, ensure_ascii=False) + "\n"
    split = [Complaint.of("puzzle_wishes.page-each")] if page_each else []
    return replace(
        printout, files=printout.files | {"puzzles.json": record.encode()}, warnings=(*split, *printout.warnings)
    )
