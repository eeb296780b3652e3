"""The things in the box, by name. A part's module is imported only when the part is wanted."""

from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kitgen.paper.artwork.brief import Brief
    from kitgen.paper.press.pieces import Part

# In the order of `kit.pdf`: each part's module and the function that draws it.
_DRAWERS = {
    "board": ("board.poster", "draw_board"),
    "cards": ("cards", "draw_cards"),
    "tokens": ("tokens", "draw_tokens"),
    "extras": ("extras.selection", "draw_extras"),
    "rulebook": ("rulebook.book", "draw_rulebook"),
    "pad": ("pad", "draw_pad"),
}
_WITHOUT_A_BOARD = {"board": ("door_signs", "draw_signs")}
GIFT_BOX = "gift-box"
_ON_REQUEST = {GIFT_BOX: ("gift_box.panels", "draw_gift_box")}
_FOR_A_CLASS = {
    "teacher": ("...classroom.pages.teacher", "draw_teacher_page"),
    "vocabulary": ("...classroom.pages.vocabulary", "draw_vocabulary"),
    "rules": ("...classroom.pages.rules", "draw_rules"),
    "pad": ("...classroom.pages.pad", "draw_pad"),
}

PARTS = tuple(_DRAWERS)
WHOLES = ("kit", "preview")  # files that show every part
FILES = (*PARTS, *WHOLES)
KNOWN_FILES = (*FILES, *_ON_REQUEST, "teacher", "vocabulary", "rules")


def parts_of(brief: "Brief") -> tuple[str, ...]:
    """The parts that this brief has, in the order of `kit.pdf`."""
    boxed = (GIFT_BOX,) * brief.options.gift_box
    if not brief.classroom:
        return (*PARTS, *boxed)
    uses_board, options = brief.game.rules.uses_board, brief.options
    extras = ("extras",) * (uses_board or options.tuck_box or options.travel)
    pieces = ("board", "cards", "tokens") if uses_board else ("cards",)
    return ("teacher", "vocabulary", "rules", "pad", *pieces, *extras, *boxed)


def draw_part(brief: "Brief", name: str) -> "Part":
    """One part, drawn for this brief."""
    drawers = _DRAWERS | _ON_REQUEST | ({} if brief.game.rules.uses_board else _WITHOUT_A_BOARD)
    if not brief.classroom:
        return _drawn(brief, *drawers[name])
    if name in _FOR_A_CLASS:
        return _drawn(brief, *_FOR_A_CLASS[name])
    # The pieces are in the language of play, and the guide calls them by their names in the language of help.
    part = _drawn(replace(brief, languages=brief.languages[:1]), *drawers[name])
    return replace(part, title=brief.say(brief.languages[-1], f"{name}.title")) if name in PARTS else part


def _drawn(brief: "Brief", module: str, function: str) -> "Part":
    part: Part = getattr(import_module(module if module[0] == "." else f".{module}", __package__), function)(brief)
    return part
