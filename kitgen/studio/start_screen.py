"""What the start screen offers: a copy of a built-in kit, a blank one, or one from the working folder."""

from pathlib import Path

from kitgen import api
from kitgen.kit.loading.kit_files import main_files
from kitgen.kit.loading.paths import free_folder, is_file, is_folder, listing
from kitgen.kit.model.kit import Kit
from kitgen.kit.yamltext.patch import PatchedFile
from kitgen.studio.saving import Revision, save
from kitgen.support import limits
from kitgen.support.complaints import KitError
from kitgen.support.resources import CONTENT
from kitgen.support.words.catalog import say
from kitgen.support.words.languages import user_language
from kitgen.support.words.names import slug


def stock_kit(name: str) -> Kit:
    """A built-in kit, whatever the working folder holds; with no name, the one that a blank kit starts as."""
    if name and name not in api.built_in_kits():
        raise KitError.of("studio.not_offered", name=name)
    return api.load_kit(CONTENT / "kits" / name if name else CONTENT / "starter")


def copy_kit(home: Path, name: str, language: str | None = None) -> Path:
    """Copy a built-in kit, and return the copy's main file."""
    source, language = stock_kit(name).files[0], language or user_language()
    return api.new(free_folder(home, say(language, "studio.copy_folder", name=name)), source, language=language).file


def blank_kit(home: Path, title: str, language: str) -> Path:
    """Make a kit of examples, and return its main file."""
    name = slug(title)[: limits.FOLDER_NAME].strip("-") or say(language, "studio.blank_folder")
    file = api.new(free_folder(home, name), language=language).file
    if title:
        patched = PatchedFile(file)
        patched.put(("title",), title)
        save([Revision(file, patched.original, patched.data)])
    return file


def kits_in(home: Path) -> dict[str, Path]:
    """The main file of each kit that is in a folder or directly under it, by the name to show."""
    found = {home.name: files[0]} if (files := main_files(home)) else {}
    for path in listing(home):
        if path.name.startswith("."):
            continue
        if is_folder(path):
            found |= {f"{path.name}/": files[0]} if (files := main_files(path)) else {}
        elif home.name not in found and path.suffix in (".yaml", ".yml") and is_file(path) and title_of(path):
            found[path.name] = path
    return found


def title_of(file: Path) -> dict[str, str]:
    """A kit's title by language; empty if it does not load."""
    try:
        return dict(api.load_kit(file).title.wordings)
    except KitError:
        return {}
