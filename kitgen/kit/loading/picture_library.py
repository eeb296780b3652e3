"""The drawings that every kit may use, the common ones and each world's, and what each language calls them."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from kitgen.kit.model.picture import Picture
from kitgen.support.resources import CONTENT, content
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import FALLBACK, known_languages
from kitgen.support.words.names import folded
from kitgen.support.words.text import Text

LIBRARY = CONTENT / "pictures"
SHELVES = {"room": "rooms", "object": "objects"}  # each kind's folder, and its key in `pictures.yaml`
COMMON = ""  # in place of a world: the drawings that belong to none


@dataclass(frozen=True)
class LibraryDrawing:
    """One drawing. A kit asks for it with `picture: <id>`."""

    id: str
    kind: str  # `room` or `object`
    floor: str = ""  # rooms only, like the next two
    colour: str = ""
    school: bool = False  # whether it is seldom found outside a school
    world: str = COMMON

    @property
    def path(self) -> Path:
        return _folder(self.world, self.kind) / f"{self.id}.svg"

    @cached_property
    def name(self) -> Text:
        return self._text("name")

    @cached_property
    def phrase(self) -> Text:
        return self._text("phrase")

    def _text(self, key: str) -> Text:
        path = f"{topic_of(self.world)}.{SHELVES[self.kind]}.{self.id}.{key}"
        return Text.of(**{language: entry(language, path) for language in known_languages()})

    def names(self, language: str) -> list[str]:
        """Its name, then the others that it answers to."""
        return names_of(self.id, language)


def comma_list(words: str) -> list[str]:
    """The items of one of the lists of `pictures.yaml`."""
    return [word.strip() for word in words.split(",") if word.strip()]


@cache
def pictured_worlds() -> tuple[str, ...]:
    """The worlds that have drawings of their own."""
    return tuple(sorted(file.parent.name for file in (LIBRARY / "worlds").glob("*/drawings.yaml")))


def world_table(world: str) -> dict[str, Any]:
    """A world's `drawings.yaml`: its rooms' floors, and what it replaces, borrows and admits."""
    return dict(content(f"pictures/worlds/{world}/drawings.yaml"))


def topic_of(world: str) -> str:
    """The topic of the locales that names a world's drawings."""
    return f"pictures_{world}" if world else "pictures"


def _folder(world: str, kind: str) -> Path:
    return (LIBRARY / "worlds" / world if world else LIBRARY) / SHELVES[kind]


@cache
def _worlds_and_kinds() -> dict[str, tuple[str, str]]:
    return {
        file.stem: (world, kind)
        for world in (COMMON, *pictured_worlds())
        for kind in SHELVES
        for file in sorted(_folder(world, kind).glob("*.svg"))
    }


@cache
def drawing_kinds() -> dict[str, str]:
    """The kind of each drawing of any world, by id. It reads no names, so a kit that gives ids does not wait."""
    return {drawing_id: kind for drawing_id, (_, kind) in _worlds_and_kinds().items()}


def drawing_picture(drawing_id: str) -> Picture:
    """The picture that has this id."""
    return Picture(_folder(*_worlds_and_kinds()[drawing_id]) / f"{drawing_id}.svg", drawing=drawing_id)


def is_cut_out(drawing_id: str, colour: str) -> bool:
    """Whether a card of this colour puts the drawing on a backdrop of its own, as it does an emoji."""
    return drawing_kinds().get(drawing_id) == "object" and content("pictures/objects.yaml").get(drawing_id) != colour


def _words(drawing_id: str, language: str) -> dict[str, str]:
    world, kind = _worlds_and_kinds()[drawing_id]
    return dict(entry(language, f"{topic_of(world)}.{SHELVES[kind]}.{drawing_id}"))


def names_of(drawing_id: str, language: str) -> list[str]:
    """A drawing's name, then the others that it answers to."""
    words = _words(drawing_id, language)
    return [words["name"], *comma_list(words.get("anywhere", "")), *comma_list(words.get("also", ""))]


def unmistakable_names_of(drawing_id: str, language: str) -> list[str]:
    """The names that find a world's drawing outside that world too."""
    return comma_list(_words(drawing_id, language).get("anywhere", ""))


@cache
def library(world: str = COMMON) -> dict[str, LibraryDrawing]:
    """The common drawings, or those of one world, by id. Where several answer to one name, the earlier is better."""
    rooms = world_table(world)["rooms"] if world else content("pictures/rooms.yaml")
    return {
        name: LibraryDrawing(name, kind, world=world, **rooms.get(name, {}))
        for kind, shelf in SHELVES.items()
        for name in entry(FALLBACK, f"{topic_of(world)}.{shelf}")
    }


def library_drawing(picture: str) -> LibraryDrawing | None:
    """The drawing that has this id, of whichever world; None for an emoji."""
    return library(_worlds_and_kinds()[picture][0])[picture] if picture in drawing_kinds() else None


def all_drawings() -> list[LibraryDrawing]:
    """The common drawings, then each world's."""
    return [drawing for world in (COMMON, *pictured_worlds()) for drawing in library(world).values()]


def drawing_called(name: str) -> str:
    """The id of the drawing that has this id, or this name in some language; empty if there is none."""
    if name in drawing_kinds():
        return name
    # World by world, so that a common drawing's name is never taken for the id of a world's.
    for world in (COMMON, *pictured_worlds()):
        by_id = (
            each for each, (its, _) in _worlds_and_kinds().items() if its == world and folded(each) == folded(name)
        )
        if found := next(by_id, ""):
            return found
        for drawing in library(world).values():
            if folded(name) in map(folded, drawing.name.all()):
                return drawing.id
    return ""
