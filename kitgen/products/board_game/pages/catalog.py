"""The things in the box, by name. A part's module is imported only when the part is wanted."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kitgen.paper.artwork.brief import Brief
    from kitgen.paper.press.pieces import Part

# In the order of `kit.pdf`: each part's module and the function that draws it.
_DRAWERS = {
    "board": ("board.poster", "draw_board"),
    "cards": ("cards", "draw_cards"),
    "powers": ("effect_cards.faces", "draw_powers"),
    "events": ("effect_cards.faces", "draw_events"),
    "tokens": ("tokens", "draw_tokens"),
    "extras": ("extras.selection", "draw_extras"),
    "rulebook": ("rulebook.book", "draw_rulebook"),
    "pad": ("pad", "draw_pad"),
}
_WITHOUT_A_BOARD = {"board": ("door_signs", "draw_signs")}
GIFT_BOX = "gift-box"
_ON_REQUEST = {GIFT_BOX: ("gift_box.panels", "draw_gift_box")}

EVERY_PART = tuple(_DRAWERS)
HOUSE_PARTS = ("powers", "events")  # empty without the house rule of that name
PARTS = tuple(name for name in EVERY_PART if name not in HOUSE_PARTS)
WHOLES = ("kit", "preview")  # files that show every part
FILES = (*PARTS, *WHOLES)


def draw_part(brief: "Brief", name: str) -> "Part":
    """One part, drawn for this brief."""
    drawers = _DRAWERS | _ON_REQUEST | ({} if brief.game.rules.uses_board else _WITHOUT_A_BOARD)
    module, function = drawers[name]
    part: Part = getattr(import_module(module if module[0] == "." else f".{module}", __package__), function)(brief)
    return part
