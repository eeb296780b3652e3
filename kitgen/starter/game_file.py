"""A game as one file to send: a zip of a kit that needs nothing outside itself."""

import json
import re
import stat
import zipfile
from dataclasses import fields
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from kitgen.kit.loading.kit import read_kit
from kitgen.kit.loading.kit_files import answers_file
from kitgen.kit.loading.paths import confined, free_folder, is_file
from kitgen.kit.model.kit import Kit
from kitgen.kit.yamltext.decoding import read_bytes
from kitgen.paper.draw.images.metadata import without_metadata
from kitgen.paper.press.options import PrintOptions
from kitgen.starter.whole_kit import MAIN, PLAN, yaml_files
from kitgen.starter.zip_reading import contents_of, is_locked, opened_zip
from kitgen.support import limits
from kitgen.support.complaints import KitError
from kitgen.support.resources import FONTS
from kitgen.support.safe_write import write_files
from kitgen.support.words.names import slug

ENDING = ".kitgen"
_MOST_ENTRIES = 1000
_CHOICES = answers_file(Path(MAIN)).name
_OF_THE_LESSON = {("class", "classroom"), ("class", "board_pages")}  # print options that suit any printer
_NUMBERED = re.compile(r"photos/[0-9]{1,4}\.(?:jpg|png|svg)|fonts/[0-9]{1,4}\.ttf")


def packed(kit: Kit) -> bytes:
    """A kit as the bytes of a game file, the same each time. Photos and fonts are renamed to numbers, for privacy."""
    new_names: dict[Path, str] = {}
    files: dict[str, bytes] = {}
    for picture in kit.pictures:
        if picture.path and not picture.drawing and picture.path not in new_names:
            ending, data = without_metadata(picture)
            new_names[picture.path] = new_name = f"photos/{len(new_names) + 1}{ending}"
            files[new_name] = data
            _refuse_huge(sum(map(len, files.values())))
    fonts = kit.theme.fonts
    for font in (fonts.display, fonts.text, fonts.bold, fonts.italic, *fonts.fallback):
        if not font.is_relative_to(FONTS) and font not in new_names:
            new_names[font] = new_name = f"fonts/{len(new_names) + 1}.ttf"
            files[new_name] = read_bytes(font, limits.GAME_FILE_BYTES)
    if is_file(choices := answers_file(kit.files[0])):
        files |= _without_printing(read_bytes(choices, limits.FILE_BYTES))
    files = yaml_files(kit, new_names) | files
    _try_out(files)
    zipped = BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    _refuse_huge(zipped.tell())
    return zipped.getvalue()


def _refuse_huge(size: int) -> None:
    if size > limits.GAME_FILE_BYTES:
        raise KitError.of("game_file.too_large_to_send", most=limits.GAME_FILE_BYTES // 10**6)


def _without_printing(data: bytes) -> dict[str, bytes]:
    """The studio's answers file to pack, less the print options, which suit one printer; none if it is damaged."""
    try:
        choices = {key: value for key, value in json.loads(data).items() if key != "printing"}
        for product, answers in choices.get("options", {}).items():
            for name in answers.keys() & {field.name for field in fields(PrintOptions)}:
                if (product, name) not in _OF_THE_LESSON:
                    del answers[name]
    except (ValueError, AttributeError, RecursionError):
        return {}
    return {_CHOICES: f"{json.dumps(choices, indent=2)}\n".encode()}


def _try_out(files: dict[str, bytes]) -> None:
    """Raise `KitError` unless these files make a kit by themselves."""
    with TemporaryDirectory(prefix="kitgen-") as folder:
        write_files({Path(folder, name): data for name, data in files.items()})
        with confined(Path(folder, MAIN)) as main:
            read_kit(main)


def unpacked(file: Path, data: bytes | None, parent: Path) -> Path:
    """Write the game into a new folder of `parent`, and return its main file. `data` stands for the file's contents."""
    if data is None and not is_file(file):
        raise KitError.of("game_file.missing", name=str(file))
    files = _members(file, data)
    try:
        _try_out(files)
    except KitError as error:
        if (first := error.complaints[0]).key.startswith("press."):
            raise  # the disk is at fault
        key = "newer" if first.key == "loading.newer_format" else "damaged"
        raise KitError.of(f"game_file.{key}", name=file.name) from None
    if _CHOICES in files:
        files |= _without_printing(files.pop(_CHOICES))
    name = slug(file.name.lower().partition(ENDING)[0])[: limits.FOLDER_NAME].strip("-")
    folder = free_folder(parent, name or "kit")
    write_files({folder / name: data for name, data in files.items()})
    return folder / MAIN


def _members(file: Path, data: bytes | None) -> dict[str, bytes]:
    """The files in a game file, by name. A name that `packed` would not give is refused, so none leads outside."""
    damaged = KitError.of("game_file.damaged", name=file.name)
    huge = KitError.of("game_file.too_large", name=file.name, most=limits.GAME_FILE_BYTES // 10**6)
    if (file.stat().st_size if data is None else len(data)) > limits.GAME_FILE_BYTES:
        raise huge
    with opened_zip(file, data, damaged) as archive:
        entries = [entry for entry in archive.infolist() if entry.filename not in ("photos/", "fonts/")]
        if len(entries) > _MOST_ENTRIES or sum(entry.file_size for entry in entries) > limits.GAME_FILE_BYTES:
            raise huge
        names = {entry.filename for entry in entries}
        if MAIN not in names or len(names) < len(entries) or not all(map(_is_ours, entries)):
            raise damaged
        return {entry.filename: contents_of(archive, entry) for entry in entries}


def _is_ours(entry: zipfile.ZipInfo) -> bool:
    if is_locked(entry) or stat.S_ISLNK(entry.external_attr >> 16):
        return False
    if entry.filename in (MAIN, PLAN, _CHOICES):
        return entry.file_size <= limits.FILE_BYTES
    return bool(_NUMBERED.fullmatch(entry.filename))
