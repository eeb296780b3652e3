"""The built-in themes."""

from kitgen.model.theme import Colours, Fonts, Theme
from kitgen.resources import CONTENT, FONTS, content


def theme_names() -> tuple[str, ...]:
    """One for each file of `content/themes`."""
    return tuple(sorted(file.stem for file in (CONTENT / "themes").glob("*.yaml")))


def built_in_theme(name: str) -> Theme:
    """The theme of that name, which must be one of `theme_names()`."""
    table = content(f"themes/{name}.yaml")
    faces = {role: FONTS / file for role, file in table["fonts"].items() if role != "fallback"}
    fallback = tuple(FONTS / file for file in table["fonts"].get("fallback", ()))
    return Theme(name, Colours(**table["colours"]), Fonts(**faces, fallback=fallback), table["ornament"])
