"""From a name or a path to a kit, and from a kit to one game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from kitgen.kit.loading.boards import board_keys
from kitgen.kit.loading.game_choice import Choice, choose
from kitgen.kit.loading.kit import built_in_kits, read_kit
from kitgen.kit.model.board import Board
from kitgen.kit.model.card import MOTIVE
from kitgen.kit.model.game import Game
from kitgen.kit.model.kit import Kit
from kitgen.kit.yamltext.write import yaml_lines
from kitgen.products.option_values import Names, Number, names_in, seed_in
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.words.names import excerpt

Source = Kit | str | Path | None
NamesByKind = Mapping[str, Names] | Names  # `{"time": ["Dawn", "Noon"]}`, or as typed: `time=Dawn,Noon`


def default_kit() -> str:
    """The name of the kit that is meant when none is named."""
    return built_in_kits()[0]


def load_kit(source: Source = None) -> Kit:
    """A built-in kit by name, a folder with a `kit.yaml`, or a YAML file; `KitError` lists every mistake in it."""
    return loaded_with_warnings(source)[0]


def loaded_with_warnings(source: Source) -> tuple[Kit, tuple[Complaint, ...]]:
    """The kit, and its warnings unless the caller read it and so has them."""
    if isinstance(source, Kit):
        kit, warnings = source, tuple[Complaint, ...]()
    else:
        read = read_kit(source or default_kit())
        kit, warnings = read.kit, read.warnings
    _refuse_huge_photos(kit)
    return kit, warnings


def _refuse_huge_photos(kit: Kit) -> None:
    """The one limit that the loader cannot see. Damage is left for the preflight, which lists it with the rest."""
    mistakes: list[Complaint] = []
    for picture in kit.pictures:
        if picture.path and picture.path.suffix.lower() != ".svg":
            from kitgen.paper.draw.images.photo_cache import pixel_size

            try:
                pixel_size(picture)
            except KitError as error:
                mistakes += (complaint for complaint in error.complaints if complaint.key == "draw.too-many-pixels")
    if mistakes:
        raise KitError(mistakes)


def game_of(kit: Kit, choice: Choice | None = None) -> Game:
    """One choice of cards and rules, on the kit's board or one designed for it."""
    game = choose(kit, choice or Choice())
    if kit.board or not game.rules.uses_board:
        return game
    from kitgen.game.designer.design import fitted_board

    return replace(game, board=fitted_board(game))


def chosen_game(
    kit: Kit,
    suspects: Names,
    weapons: Names,
    rooms: Names,
    rules: str | None,
    house: Names,
    motives: Names = None,
    by_kind: NamesByKind = None,
) -> Game:
    """The game that these options ask for, as they were typed."""
    choice = choice_of_cards(suspects, weapons, rooms, motives, by_kind)
    return game_of(kit, replace(choice, rules=rules, house=names_in(house)))


def choice_of_cards(suspects: Names, weapons: Names, rooms: Names, motives: Names, by_kind: NamesByKind) -> Choice:
    """The cards that these options ask for, as they were typed."""
    further = ((MOTIVE.key, names_in(motives)), *_names_by_kind(by_kind))
    return Choice(names_in(suspects), names_in(weapons), names_in(rooms), further=further)


def _names_by_kind(given: NamesByKind) -> list[tuple[str, tuple[str, ...]]]:
    if isinstance(given, Mapping):
        return [(key, names_in(names)) for key, names in given.items()]
    pairs: list[tuple[str, tuple[str, ...]]] = []
    key = ""
    for part in names_in(given):
        typed, equals, name = part.partition("=")
        key, name = (typed.strip(), name.strip()) if equals else (key, part)
        if not key or not name:
            raise KitError.of("loading.choice_without_kind", value=excerpt(part))
        pairs.append((key, (name,)))
    return pairs


def design(kit: Source = None, seed: Number = 0) -> Board:
    """A new fair board for the kit's rooms, the same for the same seed. A kit with a layout has only one."""
    from kitgen.game.designer.design import design_board, fitted_board

    game, number = choose(load_kit(kit)), seed_in(seed)
    if game.kit.layout and number:
        raise KitError.of("layout.no_seed")
    return fitted_board(game) if game.kit.layout else design_board(game, number)


def board_text(board: Board) -> str:
    """A board as the YAML to paste into a kit."""
    return yaml_lines({"board": {key: value for key, value in board_keys(board).items() if value}})
