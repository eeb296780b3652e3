"""`--group`: a suspect for each face in a family or class photo."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from kitgen.kit.loading.paths import is_file, is_folder
from kitgen.kit.loading.values import one_line
from kitgen.starter.auto_framing import group_faces
from kitgen.starter.cards import StarterCards
from kitgen.starter.photo_folder import open_photo_folder
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.file_line import FileLine

AskFace = Callable[[Path, int, int], str]  # given a photo, a row and a place in it: a name, nothing, or SKIP

SKIP = "-"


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
    numbered = False
    for file, face in faces[len(named) :]:
        name = one_line(ask(file, face.row, face.place)) if ask else ""
        if name == SKIP:
            continue
        if not name:
            suspects.seats[len(suspects.cards)], numbered = (file, face.row, face.place), True
        suspects.add(name or suspects.stand_in_name(language), face.picture, group)
    if numbered and not named:
        warnings.append(Complaint.of("starter.numbered_faces", FileLine(group)))
    return warnings
