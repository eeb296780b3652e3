"""Load a kit from its name or its path, and design a board for it."""

from __future__ import annotations

from pathlib import Path

from kitgen.kit.loading.boards import board_keys
from kitgen.kit.loading.game_choice import choose
from kitgen.kit.loading.kit import built_in_kits, read_kit
from kitgen.kit.model.board import Board
from kitgen.kit.model.kit import Kit
from kitgen.kit.yamltext.write import yaml_lines
from kitgen.products.option_values import Number, seed_in
from kitgen.support.complaints import Complaint, KitError

Source = Kit | str | Path | None


def default_kit() -> str:
    """The name of the kit that is meant when none is named."""
    return built_in_kits()[0]


def load_kit(source: Source = None) -> Kit:
    """A built-in kit by name, a folder with a `kit.yaml`, or a YAML file; `KitError` lists every mistake in it."""
    return loaded_with_warnings(source)[0]


def loaded_with_warnings(source: Source) -> tuple[Kit, tuple[Complaint, ...]]:
    """The kit and the warnings from reading it. A `Kit` that is already read has none."""
    if isinstance(source, Kit):
        kit, warnings = source, tuple[Complaint, ...]()
    else:
        read = read_kit(source or default_kit())
        kit, warnings = read.kit, read.warnings
    _refuse_huge_photos(kit)
    return kit, warnings


def _refuse_huge_photos(kit: Kit) -> None:
    """Refuse photos with too many pixels, which the loader never opens. The preflight reports damaged ones."""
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


def design(kit: Source = None, seed: Number = 0) -> Board:
    """A new fair board for the kit's rooms, the same for the same seed. A kit with a layout has only one."""
    from kitgen.game.designer.design import design_board, fitted_board, seated

    game, number = choose(load_kit(kit)), seed_in(seed)
    if game.kit.layout and number:
        raise KitError.of("layout.no_seed")
    return fitted_board(game) if game.kit.layout else seated(design_board(game, number), game.kit.players)


def board_text(board: Board) -> str:
    """A board as the YAML to paste into a kit."""
    return yaml_lines({"board": {key: value for key, value in board_keys(board).items() if value}})
