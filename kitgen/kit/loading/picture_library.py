"""The drawings that every kit may use, and what each language calls them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kitgen.kit.model.picture import Picture
from kitgen.support.resources import CONTENT, content
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import FALLBACK, known_languages
from kitgen.support.words.names import folded
from kitgen.support.words.text import Text

LIBRARY = CONTENT / "pictures"
SHELVES = {"room": "rooms", "object": "objects"}  # each kind's folder, and its key in `pictures.yaml`


@dataclass(frozen=True)
class LibraryDrawing:
    """One drawing. A kit asks for it with `picture: <id>`."""

    id: str
    kind: str  # `room` or `object`
    name: Text
    phrase: Text
    path: Path
    floor: str = ""  # rooms only, like the next two
    colour: str = ""
    school: bool = False  # whether it is seldom found outside a school

    def names(self, language: str) -> list[str]:
        """Its name, then the others that it answers to."""
        return [self.name(language), *comma_list(entry(language, f"pictures.{SHELVES[self.kind]}.{self.id}.also"))]


def comma_list(words: str) -> list[str]:
    """The items of one of the lists of `pictures.yaml`."""
    return [word.strip() for word in words.split(",") if word.strip()]


@cache
def drawing_kinds() -> dict[str, str]:
    """The kind of each drawing, by id. It reads no names, so a kit that gives ids does not wait for them."""
    return {file.stem: kind for kind, shelf in SHELVES.items() for file in sorted((LIBRARY / shelf).glob("*.svg"))}


def drawing_picture(drawing_id: str) -> Picture:
    """The picture that has this id."""
    return Picture(LIBRARY / SHELVES[drawing_kinds()[drawing_id]] / f"{drawing_id}.svg", drawing=drawing_id)


def is_cut_out(drawing_id: str, colour: str) -> bool:
    """Whether a card of this colour puts the drawing on a backdrop of its own, as it does an emoji."""
    return drawing_kinds().get(drawing_id) == "object" and content("pictures/objects.yaml").get(drawing_id) != colour


@cache
def library() -> dict[str, LibraryDrawing]:
    """Every drawing by id. Where several answer to one name, the earlier is the better."""

    def text(key: str) -> Text:
        return Text.of(**{language: entry(language, key) for language in known_languages()})

    return {
        name: LibraryDrawing(
            name,
            kind,
            text(f"pictures.{shelf}.{name}.name"),
            text(f"pictures.{shelf}.{name}.phrase"),
            LIBRARY / shelf / f"{name}.svg",
            **content("pictures/rooms.yaml").get(name, {}),
        )
        for kind, shelf in SHELVES.items()
        for name in entry(FALLBACK, f"pictures.{shelf}")
    }


def drawing_called(name: str) -> str:
    """The id of the drawing that has this id, or this name in some language; empty if there is none."""
    if name in drawing_kinds():
        return name
    by_id = (each for each in drawing_kinds() if folded(each) == folded(name))
    by_name = (drawing.id for drawing in library().values() if folded(name) in map(folded, drawing.name.all()))
    return next(by_id, "") or next(by_name, "")
