"""All that the command line and the studio call: load, choose, design, check, draw, write.

A `render` function returns files as bytes, and writing them is the last step. Each function imports the layers that it
needs, so that checking a game never loads the pen.
"""

from typing import TYPE_CHECKING

from kitgen.api.briefs import brief_for, brief_without_board, unprintable
from kitgen.api.calibrating import calibrate, render_calibration
from kitgen.api.checking import check, inspect
from kitgen.api.exporting import export, render_export
from kitgen.api.images import (
    can_print_emoji,
    card_image,
    cover_image,
    effect_image,
    is_vector,
    page_image,
    part_image,
    photo_image,
    portrait_image,
    scene_image,
    try_picture,
    window_shape,
)
from kitgen.api.kits import Source, board_text, default_kit, design, load_kit
from kitgen.api.layouts import layout_board, layout_rows
from kitgen.api.output import OUTPUT, Built, write
from kitgen.api.pictures import list_cards, picture_source, search_library, suggest_theme
from kitgen.api.rendering import (
    build,
    dinner,
    hunt,
    make,
    puzzle,
    render,
    render_dinner,
    render_hunt,
    render_product,
    render_puzzle,
)
from kitgen.api.sending import pack, render_pack, unpack
from kitgen.api.starting import (
    album_photos,
    count_people,
    face_model_warnings,
    frame_face,
    frame_photo,
    group_faces,
    kind_of_folders,
    new,
    read_file_name,
)
from kitgen.game.verdict import (
    BIN_MINUTES,
    SKILLS,
    Estimate,
    EventFigures,
    Finding,
    Interval,
    Level,
    PowerShare,
    Spread,
    Table,
    Verdict,
)
from kitgen.kit.loading.game_choice import Choice, choose
from kitgen.kit.loading.kit import built_in_kits, read_kit
from kitgen.kit.loading.picture_library import LibraryDrawing
from kitgen.kit.loading.themes import built_in_theme, theme_names
from kitgen.kit.model.board import Board
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.game import Game
from kitgen.kit.model.kit import Kit
from kitgen.paper.press.options import BOARD_PAGES, CARD_SIZES, PAPERS, PrintOptions
from kitgen.products.board_game.pages.catalog import FILES, PARTS
from kitgen.products.board_game.playable import UnplayableError, game_of
from kitgen.products.option_values import languages_in, names_in, whole_number
from kitgen.products.product import Product, products
from kitgen.products.shared_options import print_options
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.printout import Printout, Progress

if TYPE_CHECKING:
    from kitgen.paper.artwork.brief import Brief as Brief
    from kitgen.starter.new import Started as Started

__all__ = [
    "BIN_MINUTES",
    "BOARD_PAGES",
    "CARD_SIZES",
    "FILES",
    "OUTPUT",
    "PAPERS",
    "PARTS",
    "SKILLS",
    "Board",
    "Built",
    "Card",
    "Choice",
    "Complaint",
    "Estimate",
    "EventFigures",
    "Finding",
    "Game",
    "Interval",
    "Kind",
    "Kit",
    "KitError",
    "Level",
    "LibraryDrawing",
    "PowerShare",
    "PrintOptions",
    "Printout",
    "Product",
    "Progress",
    "Source",
    "Spread",
    "Table",
    "UnplayableError",
    "Verdict",
    "album_photos",
    "board_text",
    "brief_for",
    "brief_without_board",
    "build",
    "built_in_kits",
    "built_in_theme",
    "calibrate",
    "can_print_emoji",
    "card_image",
    "check",
    "choose",
    "count_people",
    "cover_image",
    "default_kit",
    "design",
    "dinner",
    "effect_image",
    "export",
    "face_model_warnings",
    "frame_face",
    "frame_photo",
    "game_of",
    "group_faces",
    "hunt",
    "inspect",
    "is_vector",
    "kind_of_folders",
    "languages_in",
    "layout_board",
    "layout_rows",
    "list_cards",
    "load_kit",
    "make",
    "names_in",
    "new",
    "pack",
    "page_image",
    "part_image",
    "photo_image",
    "picture_source",
    "portrait_image",
    "print_options",
    "products",
    "puzzle",
    "read_file_name",
    "read_kit",
    "render",
    "render_calibration",
    "render_dinner",
    "render_export",
    "render_hunt",
    "render_pack",
    "render_product",
    "render_puzzle",
    "scene_image",
    "search_library",
    "suggest_theme",
    "theme_names",
    "try_picture",
    "unpack",
    "unprintable",
    "whole_number",
    "window_shape",
    "write",
]
