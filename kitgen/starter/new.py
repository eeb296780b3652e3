"""`kitgen new`: plan every file of a kit, write them all or none, and read the result back."""

import os
from collections import Counter
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from kitgen.game.designer.design import MOST_ROOMS
from kitgen.kit.loading.kit import read_kit
from kitgen.kit.loading.kit_files import main_files, part_files
from kitgen.kit.loading.lists.listing import summary
from kitgen.kit.loading.paths import is_file, is_folder, typed_path
from kitgen.kit.loading.picture_library import LIBRARY
from kitgen.kit.loading.world_suggestion import suggested_world
from kitgen.kit.model.card import Kind
from kitgen.kit.model.kit import Kit
from kitgen.kit.yamltext.decoding import read_text
from kitgen.kit.yamltext.write import inline
from kitgen.starter.cards import Ask, StarterCards, read_names
from kitgen.starter.faces import model_file
from kitgen.starter.group_photos import AskFace, add_group, split_family_photos
from kitgen.starter.photo_folder import PhotoFolder, open_photo_folder
from kitgen.starter.template import SCHEMA, SCHEMA_LINE, Template
from kitgen.starter.zipped_album import open_zipped_album
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.file_line import FileLine
from kitgen.support.resources import CONTENT, FONTS
from kitgen.support.safe_write import WriteError, write_files
from kitgen.support.words.catalog import Message
from kitgen.support.words.languages import user_language
from kitgen.support.words.names import excerpt, numbered, slug

_MAIN = "kit.yaml"

Plan = dict[str, Path | bytes]  # for each path in the new folder, a file to copy or the bytes to write


@dataclass(frozen=True)
class Started:
    """A kit that has been written, and loads."""

    file: Path
    warnings: tuple[Complaint, ...]
    suspects: int
    weapons: int
    rooms: int
    photos: int  # cards with a photo of the user's
    skipped: int  # files in the photo folder that make no card
    names_read: Message | None = None  # "10 names: Ann, Bob, …", if `names` were given
    suggested_theme: str = ""  # the world that its names belong to, if it names no theme


def new_kit(
    folder: str | Path,
    source: str | Path | None = None,
    photos: str | Path | None = None,
    names: str | Path | list[str] | None = None,
    language: str | None = None,
    ask: Ask | None = None,
    group: str | Path | None = None,
    ask_face: AskFace | None = None,
) -> Started:
    """Write a kit into `folder`, with comments in `language`.

    `ask` names a photo whose file name does not, and `ask_face` a face in a photo of several people.
    """
    folder, language = _full_path(folder), language or user_language()
    _refuse_existing([*main_files(folder), *(path for _, path in part_files(folder / _MAIN))])
    if not is_folder(folder):
        _refuse_existing([folder])
    base = read_kit(source).kit if source else None
    with _opened(_full_path(photos)) if photos else nullcontext(PhotoFolder()) as album:
        casts = [StarterCards(kind) for kind in Kind]
        warnings, names_read = list(album.warnings), None
        if names:
            casts[0].cards, noted = read_names(names)
            warnings += noted
            names_read = summary("names", [card.name(language) for card in casts[0].cards])
        if group:
            warnings += add_group(casts[0], _full_path(group), ask_face, language)
        portraits, of_families = split_family_photos(casts[0], album.photos[Kind.SUSPECT], ask_face, language)
        warnings += of_families
        for cast in casts:
            cast.add_photos(portraits if cast.kind is Kind.SUSPECT else album.photos[cast.kind], ask, language)
        for cast in casts:
            cast.frame_photos()
        warnings += model_file.take_warnings()
        pictures = [card.picture for cast in casts for card in cast.cards if card.picture]
        own_photos = sum(bool(picture.path and not picture.drawing) for picture in pictures)
        copy = _copy_of(base) if base and not (names or photos or group) else None
        plan = copy or _written(folder, base, casts, language, warnings)
        kit = _write(folder, {SCHEMA: CONTENT / SCHEMA, **plan})
    suspects, weapons, rooms = (len(kit.of(kind)) for kind in Kind)
    return Started(
        folder / _MAIN,
        tuple(warnings),
        suspects,
        weapons,
        rooms,
        own_photos,
        album.skipped,
        names_read,
        suggested_world(kit),
    )


def _opened(photos: Path) -> AbstractContextManager[PhotoFolder]:
    is_zip = photos.suffix.lower() == ".zip" and is_file(photos)
    return open_zipped_album(photos) if is_zip else nullcontext(open_photo_folder(photos))


def _full_path(path: str | Path) -> Path:
    return Path(os.path.realpath(typed_path(path)))


def _refuse_existing(paths: list[Path]) -> None:
    if there := [path for path in paths if os.path.lexists(path)]:
        raise KitError.of("starter.exists", path=FileLine(there[0]))


def _copy_of(kit: Kit) -> Plan | None:
    """The files that a kit uses, as they are; None if some lie outside its folder, so that a copy would lose them."""
    main, *used = kit.sources
    plan: Plan = {}
    for file in used:
        shared = file.is_relative_to(FONTS) or file.is_relative_to(LIBRARY)
        if shared or (file.is_relative_to(CONTENT) and not main.is_relative_to(CONTENT)):
            continue
        if not file.is_relative_to(main.parent):
            return None
        plan[file.relative_to(main.parent).as_posix()] = file
    if _MAIN in plan or (not part_files(main) and any(Path(name).suffix == ".yaml" for name in plan)):
        return None  # its own parts would be taken for those of a kit.yaml
    text = read_text(main).text.replace("\r\n", "\n")
    return {**plan, _MAIN: (text if text.startswith(SCHEMA_LINE) else f"{SCHEMA_LINE}\n{text}").encode()}


def _written(
    folder: Path, base: Kit | None, casts: list[StarterCards], language: str, warnings: list[Complaint]
) -> Plan:
    """A kit.yaml for these cards and the photos to copy. The rest comes from `base`, or from the starter kit."""
    starter = read_kit(CONTENT / "starter").kit
    if base:
        casts = [cast for cast in casts if cast.cards]
    for cast in casts:
        # The kit that is extended puts a token of each kind in every room that it can.
        needed = max(dict(base.play).values(), default=0) if base and cast.kind is Kind.ROOM else 0
        warnings += cast.top_up(starter.of(cast.kind), needed)
    pictures = _new_names(folder, casts)
    script = Template(language, pictures)
    if base:
        built_in = base.files[0].is_relative_to(CONTENT) and not os.path.lexists(folder / base.name)
        script.key("extends", f"extends: {inline(base.name if built_in else base.files[0].as_posix())}")
    else:
        script.title(starter.title)
    placed = len(base.placed_rooms) if base else 0
    for cast in casts:
        rooms = len(cast.cards) if cast.kind is Kind.ROOM else 0
        keeps_board = bool(placed) and rooms == placed
        lines = script.cards(cast, designed=not keeps_board)
        for index, (doubt, photo) in cast.doubts.items():
            place, name = FileLine(folder / _MAIN, lines[index]), cast.cards[index].name
            warnings.append(Complaint.of(f"starter.{doubt}", place, file=excerpt(photo.name), name=name))
        if rooms and placed and not keeps_board:
            script.key("board", "layout:" if base and base.layout else "board:")
        if rooms > MOST_ROOMS and not keeps_board:
            script.key("play", f"play: {{rooms: {MOST_ROOMS}}}")
    return {**{name: file for file, name in pictures.items() if folder / name != file}, _MAIN: script.text.encode()}


def _new_names(folder: Path, casts: list[StarterCards]) -> dict[Path, str]:
    """Where each photo will be. One that is already in the kit's folder stays where it is."""
    new_names: dict[Path, str] = {}
    cards = [card for cast in casts for card in cast.cards]
    uses = Counter(card.picture.path for card in cards if card.picture and card.picture.face)
    for card in cards:
        if not card.picture or card.picture.drawing or not (file := card.picture.path) or file in new_names:
            continue
        if file.is_relative_to(folder) and str(file).isprintable():
            new_names[file] = file.relative_to(folder).as_posix()
            continue
        stem = slug(file.stem if uses[file] > 1 else card.name.all()[0])[:40] or card.kind.value
        paths = (f"photos/{each}{file.suffix.lower()}" for each in numbered(stem))
        new_names[file] = next(it for it in paths if it not in new_names.values() and not os.path.lexists(folder / it))
    return new_names


def _write(folder: Path, plan: Plan) -> Kit:
    """Write the plan and read the kit back. On any failure, Ctrl-C too, take away all that was written."""
    files = {folder / name: data for name, data in plan.items() if name != SCHEMA or not os.path.lexists(folder / name)}
    _refuse_existing(list(files))
    read: list[Kit] = []
    try:
        write_files(files, after=lambda: read.append(read_kit(folder / _MAIN).kit))
    except WriteError as error:
        cause = error.complaints[0]
        values = {"reason": dict(cause.values).get("reason", ""), "hint": Message.of(f"{cause.key}.cure")}
        raise KitError.of("starter.cannot_write", folder=FileLine(folder), **values) from None
    return read[0]
