"""A folder of photos as phones and computers leave it, sorted into one picture for each card."""

import filecmp
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from kitgen.kit.loading.paths import is_file, is_folder, listing
from kitgen.kit.loading.pictures import PICTURE_ENDINGS, is_picture
from kitgen.kit.model.card import Kind
from kitgen.kit.yamltext.kit_keys import canonical
from kitgen.starter.file_names import caption, shot_of
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.file_line import FileLine

# Worth a warning, unlike the videos and sidecars that nobody expects on a card.
_UNPRINTABLE_ENDINGS = (".gif", ".bmp", ".jxl", ".psd", ".dng", ".cr2", ".cr3", ".nef", ".arw")
PHOTO_ENDINGS = (*PICTURE_ENDINGS, *_UNPRINTABLE_ENDINGS)


class FoundPhoto(NamedTuple):
    """`name` is empty when the file's name tells nothing."""

    file: Path
    name: str


@dataclass
class PhotoFolder:
    """The photos of each kind in order of name, and what was left out."""

    photos: dict[Kind, list[FoundPhoto]] = field(default_factory=lambda: {kind: [] for kind in Kind})
    skipped: int = 0
    warnings: list[Complaint] = field(default_factory=list)


def open_photo_folder(folder: Path) -> PhotoFolder:
    """Sort a folder's photos by kind: loose ones are suspects, and a sub-folder named for a kind holds that kind."""
    if not is_folder(folder):
        raise KitError.of("starter.no_folder", name=str(folder))
    album = PhotoFolder()
    _add(album, folder, Kind.SUSPECT)
    for inner in filter(is_folder, _visible(folder)):
        if kind := kind_of_folder(inner.name):
            _add(album, inner, kind)
        for other in filter(is_folder, _visible(inner)) if kind else [inner]:
            if any(file.suffix.lower() in PICTURE_ENDINGS for file in _visible(other)):
                album.warnings.append(Complaint.of("starter.other_folder", FileLine(other)))
    if not any(album.photos.values()):
        raise KitError([*album.warnings, Complaint.of("starter.no_photos", FileLine(folder))])
    return album


def kind_of_folder(name: str) -> Kind | None:
    """The kind of card that a folder is named for, in any language."""
    return next((kind for kind in Kind if canonical(name) in (kind, kind.plural)), None)


def is_litter(name: str) -> bool:
    """Whether a file or folder is one that a computer leaves for its own use."""
    return name.startswith((".", "__MACOSX", "@eaDir"))


def _visible(folder: Path) -> list[Path]:
    paths = (path for path in listing(folder) if not is_litter(path.name))
    return sorted(paths, key=lambda path: path.name.casefold())


def _is_usable(file: Path) -> bool:
    try:
        return file.suffix.lower() in PICTURE_ENDINGS and is_picture(file)
    except KitError:
        return False


def _add(album: PhotoFolder, folder: Path, kind: Kind) -> None:
    files = list(filter(is_file, _visible(folder)))
    shots: dict[str, list[Path]] = {}
    for file in files:
        if file.suffix.lower() in PHOTO_ENDINGS:
            shots.setdefault(shot_of(file).title.casefold(), []).append(file)
    # A lone 007 is somebody; 001, 002 and 003 are a scanner's count.
    counted = sum(title.isdigit() for title in shots) > 1
    photos: list[FoundPhoto] = []
    for title, versions in shots.items():
        if not (usable := list(filter(_is_usable, versions))):
            album.warnings.append(Complaint.of("starter.unusable", FileLine(versions[0])))
            continue
        best = min(usable, key=lambda file: (not shot_of(file).edited, PICTURE_ENDINGS.index(file.suffix.lower())))
        photo = FoundPhoto(best, "" if counted and title.isdigit() else caption(shot_of(best).title, kind))
        namesakes = (other.file for other in photos if other.name == photo.name != "")
        if not any(filecmp.cmp(other, best, shallow=False) for other in namesakes):
            photos.append(photo)
    album.photos[kind] += photos
    album.skipped += len(files) - len(photos)
