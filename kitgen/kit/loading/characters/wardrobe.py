"""What `content/characters` offers: parts, colours, roles and each world's people."""

from functools import cache
from pathlib import Path
from typing import Any

from kitgen.kit.model.character import NONE
from kitgen.support.resources import CONTENT, content
from kitgen.support.words.names import folded

FOLDER = CONTENT / "characters"
AGES, GENDERS = ("child", "adult", "old"), ("woman", "man", "neutral")
PARTS = ("head", "hair", "beard", "glasses", "headwear", "clothes", "prop", "expression")  # each has a folder
_ALWAYS_WORN = ("clothes", "expression")
_EVERYDAY = "everyday"  # the world of a theme that has no people of its own

Costume = dict[str, Any]  # traits, each with one value or a list of them, the best first


@cache
def options(trait: str) -> tuple[str, ...]:
    """All that a trait may be."""
    if trait in PARTS:
        drawn = sorted(file.stem for file in (FOLDER / trait).glob("*.svg"))
        return tuple(drawn if trait in _ALWAYS_WORN else (NONE, *drawn))
    if trait in ("age", "gender"):
        return AGES if trait == "age" else GENDERS
    return tuple(content("characters/roles.yaml") if trait == "role" else content("characters/colours.yaml")[trait])


def part_file(folder: str, part: str) -> Path:
    return FOLDER / folder / f"{part}.svg"


def part_facts(folder: str, part: str) -> dict[str, Any]:
    """What `parts.yaml` says of a part: the layers that it `hides`, and a head's own `skin`."""
    facts: dict[str, Any] = content("characters/parts.yaml").get(folder, {}).get(part, {})
    return facts


@cache
def costume(role: str) -> Costume:
    """A role's entry, with all that it takes from the role that it is `like`."""
    own: Costume = content("characters/roles.yaml").get(role, {})
    return costume(own["like"]) | own if "like" in own else own


def looks() -> dict[str, dict[str, str]]:
    """The traits of each look that a name can describe, such as `one-eyed`."""
    found: dict[str, dict[str, str]] = content("characters/looks.yaml")
    return found


def props_like(drawings: set[str]) -> set[str]:
    """The props that could be taken for any of these drawings."""
    alike = content("characters/props.yaml")
    return {prop for prop in options("prop") if drawings & {prop, *alike.get(prop, ())}}


@cache
def has_people(theme: str) -> bool:
    """Whether a theme has roles and disguises of its own."""
    return (FOLDER / "worlds" / f"{theme}.yaml").is_file()


def _world(theme: str) -> dict[str, Any]:
    world: dict[str, Any] = content(f"characters/worlds/{theme if has_people(theme) else _EVERYDAY}.yaml")
    return world


def role_in(theme: str, role: str) -> str:
    """The role as this world has it: a ship's cook is not a station's."""
    own: str = _world(theme).get("roles", {}).get(role, role)
    return own


def meant_in(theme: str, word: str) -> str:
    """The role that a folded word means in this world alone, such as a mummy at Halloween; else nothing."""
    return _own_words(theme).get(word, "")


@cache
def _own_words(theme: str) -> dict[str, str]:
    return {folded(word): role for word, role in _world(theme).get("words", {}).items()}


def draws_pets(theme: str) -> bool:
    """Whether this world's animals are busts like its people, rather than emoji."""
    return _world(theme).get("pets") == "drawn"


def disguises(theme: str) -> list[Costume]:
    """The costumes for suspects whose names tell no role: the world's own, then the everyday ones."""
    return [*_world(theme).get("disguises", ()), *(_world(_EVERYDAY)["disguises"] if has_people(theme) else ())]


def invented(theme: str, pose: int) -> Costume:
    """The looks of a world's made-up person at this place in a cast. Outside the worlds, anybody may be real."""
    people: list[Costume] = content("characters/people.yaml")["invented"]
    return people[pose % len(people)] if has_people(theme) else {}


def middling_skin(pose: int) -> str:
    """The skin of somebody with a name of their own, at this place in a made-up cast."""
    skins: list[str] = content("characters/people.yaml")["middling-skins"]
    return skins[pose % len(skins)]


def usual(age: str, gender: str) -> Costume:
    """The traits of somebody of this age and gender, where neither the author nor the role decides."""
    people = content("characters/people.yaml")
    found: Costume = (
        people["anybody"] | people.get(gender, {}) | people.get(age, {}) | people.get(f"{age}-{gender}", {})
    )
    return found
