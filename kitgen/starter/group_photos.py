"""A suspect for each face in a family or class photo, given as `--group` or found among `--photos`."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from kitgen.kit.loading.paths import is_file, is_folder
from kitgen.kit.loading.values import one_line
from kitgen.starter.auto_framing import GroupFace, count_people, group_faces
from kitgen.starter.cards import StarterCards
from kitgen.starter.photo_folder import FoundPhoto, open_photo_folder
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.file_line import FileLine
from kitgen.support.words.names import excerpt, folded

AskFace = Callable[[Path, int, int], str]  # given a photo, a row and a place in it: a name, nothing, or SKIP

SKIP = "-"
_GROUP_ALONE, _GROUP_AMONG_OTHERS = 2, 3  # faces; among portraits, two are more likely somebody with a friend


def add_group(suspects: StarterCards, group: Path, ask: AskFace | None, language: str) -> list[Complaint]:
    """Give the faces, in reading order, to the suspects that have no picture, and make new suspects of the rest."""
    if is_folder(group):
        folder = open_photo_folder(group)
        files, warnings = [photo.file for photo in folder.photos[suspects.kind]], folder.warnings
    elif is_file(group):
        files, warnings = [group], []
    else:
        raise KitError.of("starter.no_group", name=str(group))
    found = {file: group_faces(file) for file in files}
    faces = [(file, face) for file in files for face in found[file]]
    if not faces:
        raise KitError.of("starter.no_faces", FileLine(group))
    warnings += [Complaint.of("starter.no_faces", FileLine(file)) for file in files if not found[file]]
    named = [index for index, card in enumerate(suspects.cards) if not card.picture]
    if named and len(named) != len(faces):
        warnings.append(Complaint.of("starter.faces_and_names", FileLine(group), faces=len(faces), names=len(named)))
    for index, (_, face) in zip(named, faces, strict=False):
        suspects.cards[index] = replace(suspects.cards[index], picture=face.picture)
    if _add_faces(suspects, faces[len(named) :], ask, language) and not named:
        warnings.append(Complaint.of("starter.numbered_faces", FileLine(group)))
    return warnings


def split_family_photos(
    suspects: StarterCards, photos: list[FoundPhoto], ask: AskFace | None, language: str
) -> tuple[list[FoundPhoto], list[Complaint]]:
    """Offer to name the faces in each photo of several people, and return the photos that stay one card each.

    Where nobody can be asked, such a photo stays one card, with a warning. One that is named for a suspect is theirs.
    """
    names = {folded(name) for card in suspects.cards for name in card.name.all()}
    fewest = _GROUP_ALONE if len(photos) == 1 else _GROUP_AMONG_OTHERS
    kept, warnings = [], []
    for photo in photos:
        people = 0 if folded(photo.name) in names else count_people(photo.file)
        if people >= fewest and ask:
            before, faces = len(suspects.cards), [(photo.file, face) for face in group_faces(photo.file)]
            if _add_faces(suspects, faces, ask, language):
                warnings.append(Complaint.of("starter.numbered_faces"))
            if len(suspects.cards) > before:
                continue
        elif people >= fewest:
            warnings.append(Complaint.of("starter.family_photo", file=excerpt(photo.file.name)))
        kept.append(photo)
    return kept, warnings


def _add_faces(suspects: StarterCards, faces: list[tuple[Path, GroupFace]], ask: AskFace | None, language: str) -> bool:
    """Add a suspect for each face that is not skipped. Returns whether any was left without a name."""
    numbered = False
    for file, face in faces:
        name = one_line(ask(file, face.row, face.place)) if ask else ""
        if name == SKIP:
            continue
        if not name:
            suspects.seats[len(suspects.cards)], numbered = (file, face.row, face.place), True
        suspects.add(name or suspects.stand_in_name(language), face.picture, file)
    return numbered
