"""The built-in themes, and the changes that a kit makes to one."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from kitgen.kit.loading.colours import read_colour
from kitgen.kit.loading.paths import find_file, look_up
from kitgen.kit.loading.values import Reader
from kitgen.kit.model.card import Card
from kitgen.kit.model.picture import Picture
from kitgen.kit.model.theme import Colours, Fonts, Theme
from kitgen.kit.yamltext import kit_keys
from kitgen.kit.yamltext.decoding import read_bytes
from kitgen.kit.yamltext.tree import Mapping, Node
from kitgen.support.resources import CONTENT, FONTS, content
from kitgen.support.words.names import excerpt, folded, hint

_FONT_ENDINGS = (".ttf", ".otf", ".ttc")
_DRAWING_BYTES = 100_000  # more than any built-in drawing has
_FONT_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")


def theme_names() -> tuple[str, ...]:
    """The names of the built-in themes: one for each file of `content/themes`."""
    return tuple(sorted(file.stem for file in (CONTENT / "themes").glob("*.yaml")))


def ornament_names() -> tuple[str, ...]:
    """The `ornament` values that the built-in themes use."""
    return tuple(sorted({content(f"themes/{name}.yaml")["ornament"] for name in theme_names()}))


def built_in_theme(name: str) -> Theme:
    """The theme of that name, which must be one of `theme_names()`."""
    table = content(f"themes/{name}.yaml")
    faces = {role: FONTS / file for role, file in table["fonts"].items() if role != "fallback"}
    fallback = tuple(FONTS / file for file in table["fonts"].get("fallback", ()))
    colours, fonts = Colours(**table["colours"]), Fonts(**faces, fallback=fallback)
    released_name = table.get("formerly", {}).get("name", name)
    return Theme(released_name, colours, fonts, table["ornament"], name, table.get("world", ""))


def world_names() -> tuple[str, ...]:
    """The worlds of the built-in themes. Each is also the name of its theme."""
    return tuple(world for name in theme_names() if (world := content(f"themes/{name}.yaml").get("world")))


def name_to_write(name: str, cards: Sequence[Card], pictures: Sequence[Picture | None]) -> str:
    """How a kit with these cards, cover and back must spell a theme to get it, and not one that had its name before."""
    return name if _meant(name, cards, pictures) == name else kit_keys.spellings("values", name)[0]


def _meant(name: str, cards: Sequence[Card], pictures: Sequence[Picture | None]) -> str:
    """The theme that had this name before, if the kit is a copy of the one that used it; else the name itself."""
    if not (former := content("defaults.yaml")["renamed"].get(name)):
        return name
    signs = content(f"themes/{former}.yaml")["formerly"]
    if any(card.id in signs["cards"] for card in cards):
        return str(former)
    files = [each.path for each in pictures if each and each.path and each.path.suffix.lower() == ".svg"]
    is_copy = any(_path_data(file) == _path_data(CONTENT / art) for file in files for art in signs["art"])
    return str(former) if is_copy else name


def _path_data(svg: Path) -> list[bytes]:
    """What stays the same in a drawing when it is packed."""
    return re.findall(rb' d="([^"]*)"', read_bytes(svg, _DRAWING_BYTES))


def bundled_fonts() -> dict[str, Path]:
    """The text fonts that come with kitgen, by name."""
    files = (file for file in sorted(FONTS.glob("*.?tf")) if "moji" not in file.stem)
    return {file.stem.removesuffix("-Regular"): file for file in files}


def read_theme(reader: Reader, nodes: list[Node], cards: Sequence[Card], pictures: Sequence[Picture | None]) -> Theme:
    """The theme after the `theme` keys of a kit and of those that it extends, the oldest first.

    Its cards, cover and back tell whether it is a copy of Moya, in which `starship` is still the living ship.
    """
    theme = built_in_theme(content("defaults.yaml")["theme"])
    for node in nodes:
        given = reader.keys(node, kit_keys.THEME, "theme") if isinstance(node, Mapping) else {"base": node}
        if base := reader.choice(given.get("base"), "theme", theme_names()):
            is_as_released = node is nodes[0] and reader.word(given.get("base"), "theme") == base
            theme = replace(built_in_theme(_meant(base, cards, pictures) if is_as_released else base), is_named=True)
        roles = reader.keys(given.get("colours"), kit_keys.COLOURS, "colours")
        colours = {role: colour for role, value in roles.items() if (colour := read_colour(reader, value, role))}
        theme = replace(
            theme,
            colours=replace(theme.colours, **colours),
            fonts=_fonts(reader, given.get("fonts"), theme.fonts),
            ornament=reader.choice(given.get("ornament"), "ornament", ornament_names()) or theme.ornament,
        )
    return theme


def _fonts(reader: Reader, node: Node | None, fonts: Fonts) -> Fonts:
    given = reader.keys(node, kit_keys.FONTS, "fonts")
    fallback = [_font(reader, item, "fallback") for item in reader.items(given.pop("fallback", None), "fallback")]
    faces: dict[str, Any] = {role: file for role, value in given.items() if (file := _font(reader, value, role))}
    if text := faces.get("text"):
        # Another family's bold would clash with this text: better the same face, or its own bold if we ship it.
        for role in ("bold", "italic"):
            sibling = FONTS / text.name.replace("Regular", role.title())
            faces.setdefault(role, sibling if text.parent == FONTS and sibling.is_file() else text)
    return replace(fonts, **faces, fallback=(*filter(None, fallback), *fonts.fallback))


def _font(reader: Reader, node: Node, role: str) -> Path | None:
    name = reader.word(node, role)
    if not name:
        return None
    if not look_up(node.place.file.parent, name, _FONT_ENDINGS):
        bundled = bundled_fonts()
        for family, path in bundled.items():
            if folded(name) in map(folded, (family, path.stem, path.name)):
                return path
        if not any(sign in name for sign in "./\\"):
            reader.refuse("unknown_font", node.place, name=excerpt(name), hint=hint(name, bundled))
            return None
    if file := find_file(reader, node.place, name, _FONT_ENDINGS):
        with reader.noting():
            if read_bytes(file, 4) in _FONT_SIGNATURES:
                return file
            reader.refuse("not_a_font", node.place, name=file.name)
    return None
