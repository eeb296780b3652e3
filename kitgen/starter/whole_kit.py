"""A kit written out afresh, with all that it took from other kits and files, and nothing else that those held."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from kitgen.kit.loading.boards import board_keys
from kitgen.kit.loading.card_keys import card_keys
from kitgen.kit.loading.effect_cards import effect_keys
from kitgen.kit.loading.kit_files import FORMAT
from kitgen.kit.loading.layouts import EMPTY_CELL
from kitgen.kit.loading.themes import built_in_theme, name_to_write
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.kit import WORDS, Kit
from kitgen.kit.model.picture import Picture
from kitgen.kit.yamltext.kit_keys import KIND_TEXTS, KIT_TEXTS
from kitgen.kit.yamltext.write import written, yaml_lines
from kitgen.support.resources import FONTS
from kitgen.support.words.text import ANY_LANGUAGE, Text

MAIN, PLAN = "kit.yaml", "plan.yaml"

Keys = dict[str, Any]


def yaml_files(kit: Kit, new_names: dict[Path, str]) -> dict[str, bytes]:
    """The whole kit written as YAML files, by name. `new_names` gives each picture's and font's new path."""
    keys, plan = _kit_keys(kit, new_names), _plan_keys(kit)
    placed = kit.placed_rooms
    rooms = [card.id for card in kit.of(Kind.ROOM)]
    closed = kit.board.closed if kit.board else set(placed) - set(rooms)
    if closed:
        # Only a plan that is inherited can have rooms that are closed for want of a card.
        named = [{"id": room, "name": room} for room in placed if room in rooms or room in closed]
        files = {MAIN: {"format": FORMAT, "extends": PLAN} | keys, PLAN: {"rooms": named} | plan}
    else:
        files = {MAIN: {"format": FORMAT} | keys | plan}
    return {name: yaml_lines(content).encode() for name, content in files.items()}


def _given(keys: Keys) -> Keys:
    return {key: value for key, value in keys.items() if value}


def _kit_keys(kit: Kit, new_names: dict[Path, str]) -> Keys:
    def cards(kind: Kind) -> list[Keys]:
        return [card_keys(card, _picture_name(card.picture, new_names)) for card in map(Card.as_written, kit.of(kind))]

    kinds: Keys = {}
    for further in kit.further:
        kind = further.kind
        words = (_word(kit.word(key)) for key in (kind.value, kind.plural, kind.question))
        look = {"colour": further.colour, "symbol": further.symbol, "cards": cards(kind)}
        kinds[kind.key] = _given(dict(zip(KIND_TEXTS, words, strict=True))) | look
    of_kinds = {key for each in kit.further for key in (each.kind.value, each.kind.plural)}
    return _given(
        {
            **{key: written(getattr(kit, key)) for key in KIT_TEXTS},
            "rules": kit.rules.name,
            "house": list(kit.rules.house),
            "players": kit.players,
            "play": {kind.key: min(count, len(kit.of(kind))) for kind, count in kit.play},
            "words": {key: written(text) for key, text in kit.words if key in WORDS and key not in of_kinds},
            "example": list(kit.example),
            "theme": _theme_keys(kit, new_names),
            "cover": _framed_picture(kit.cover, new_names),
            "back": _framed_picture(kit.back, new_names),
            "portraits": kit.portraits,
            "history": kit.history,
            **{kind.key: cards(kind) for kind in Kind},
            "kinds": kinds,
            "events": [effect_keys(card, _picture_name(card.picture, new_names)) for card in kit.events],
        }
    ) | ({} if kit.captions else {"captions": False})


def _word(text: Text) -> str | dict[str, str]:
    """One of the kit's `words` as it is written, without the any-language wording that the loader added."""
    return {language: wording for language, wording in text.wordings if language != ANY_LANGUAGE} or written(text)


def _framed_picture(picture: Picture | None, new_names: dict[Path, str]) -> Keys | str:
    name = _picture_name(picture, new_names)
    return {"picture": name, **picture.framing} if picture and picture.framing else name


def _picture_name(picture: Picture | None, new_names: dict[Path, str]) -> str:
    return picture.drawing or (new_names[picture.path] if picture.path else picture.emoji) if picture else ""


def _theme_keys(kit: Kit, new_names: dict[Path, str]) -> Keys | str:
    theme, base = kit.theme, built_in_theme(kit.theme.base)
    spelled = name_to_write(theme.base, kit.cards, (kit.cover, kit.back))
    if theme == base:
        return spelled

    def name(font: Path) -> str:
        return font.name if font.is_relative_to(FONTS) else new_names[font]

    fonts: Keys = {role: name(font) for role, font in asdict(theme.fonts).items() if role != "fallback"}
    fonts["fallback"] = [name(font) for font in theme.fonts.fallback[: -len(base.fonts.fallback) or None]]
    colours = {role: colour for role, colour in asdict(theme.colours).items() if colour != getattr(base.colours, role)}
    return _given(
        {
            "base": spelled,
            "colours": colours,
            "fonts": theme.fonts != base.fonts and _given(fonts),
            "ornament": theme.ornament != base.ornament and theme.ornament,
        }
    )


def _plan_keys(kit: Kit) -> Keys:
    """The `board` or `layout` key to write. A kit with neither needs none: every release designs it the same board."""
    if kit.board:
        return {"board": _given(board_keys(kit.board))}
    if not kit.layout:
        return {}
    storeys = {
        storey.name: [[room or EMPTY_CELL for room in row] for row in storey.rows] for storey in kit.layout.storeys
    }
    return {"layout": storeys.get("") or storeys}
