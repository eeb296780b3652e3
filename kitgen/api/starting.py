"""`kitgen new`, and what it does with photos."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.kit.model.card import Kind
from kitgen.kit.model.picture import Picture

if TYPE_CHECKING:
    from kitgen.starter.auto_framing import GroupFace
    from kitgen.starter.cards import Ask
    from kitgen.starter.group_photos import AskFace
    from kitgen.starter.new import Started
    from kitgen.starter.zipped_album import ZippedPhoto
    from kitgen.support.complaints import Complaint


def new(
    folder: str | Path,
    source: str | Path | None = None,
    *,
    photos: str | Path | None = None,
    group: str | Path | None = None,
    names: str | Path | list[str] | None = None,
    language: str | None = None,
    ask: Ask | None = None,
    ask_face: AskFace | None = None,
) -> Started:
    """Start a kit in a folder, from `photos`, a `group` photo, `names` or the kit `source`; nothing is overwritten.

    Its comments are in `language`. `ask` is called to name a photo, and `ask_face` to name a face in the group.
    """
    from kitgen.starter.new import new_kit

    return new_kit(folder, source, photos, names, language, ask, group, ask_face)


def read_file_name(file: Path, kind: Kind) -> tuple[str, str]:
    """A photo's file name without what cameras and copies add, and the card's name that it gives, if any."""
    from kitgen.starter.file_names import caption, shot_of

    title = shot_of(file).title
    return title, caption(title, kind)


def frame_photo(file: str | Path, kind: Kind = Kind.SUSPECT) -> Picture:
    """A photo framed for a card of this kind; its `framing` holds the keys to write beside `picture`."""
    from kitgen.starter.auto_framing import framed

    return framed(Picture(Path(file)), kind)


def group_faces(file: str | Path) -> list[GroupFace]:
    """A framed picture of each face in a group photo, with its row and place, in reading order."""
    from kitgen.starter import auto_framing

    return auto_framing.group_faces(Path(file))


def count_people(file: str | Path) -> int:
    """About how many people a photo is of, up to a handful: enough to tell a group photo from a portrait."""
    from kitgen.starter import auto_framing

    return auto_framing.count_people(Path(file))


def frame_face(file: str | Path, focus: tuple[float, float], face: float) -> Picture:
    """A portrait of the face at this point of a group photo. `face` is its width, as a share of the shorter side."""
    from kitgen.starter.auto_framing import face_at

    return face_at(Path(file), focus, face)


def face_model_warnings() -> list[Complaint]:
    """Why the face model could not be had, if that has come to light since the last call."""
    from kitgen.starter.faces.model_file import take_warnings

    return take_warnings()


def kind_of_folders(names: list[str]) -> Kind | None:
    """The kind of card that the innermost of these folders is named for, if any is."""
    from kitgen.starter.photo_folder import kind_of_folder

    return next(filter(None, map(kind_of_folder, reversed(names))), None)


def album_photos(file: str | Path, data: bytes | None = None) -> Iterator[ZippedPhoto]:
    """The name, the kind if its folder says one, and the bytes of each photo in a zip. `data` stands for the file."""
    from kitgen.starter.zipped_album import zipped_photos

    return zipped_photos(Path(file), data)
