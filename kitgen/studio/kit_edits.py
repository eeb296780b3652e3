"""One change to a kit: which of its files holds what, and the edits that concern the kit as a whole."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kitgen.complaints import KitError
from kitgen.loading.kit_files import part_files
from kitgen.loading.paths import look_up
from kitgen.model.board import Board
from kitgen.model.kit import Kit
from kitgen.model.text import Text
from kitgen.studio.saving import Revision, bytes_of
from kitgen.words.languages import known_languages
from kitgen.words.names import slug
from kitgen.yamltext.patch import PatchedFile, Route
from kitgen.yamltext.tree import Mapping, Scalar, is_blank
from kitgen.yamltext.write import written

PHOTOS = "photos"
_LONGEST_STEM = 40


class Change:
    """Nothing is written here. Files are listed in the order in which they were first asked for, and edits ask in an
    order that leaves a kit that loads after each one, in case saving is cut short."""

    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self.folder = kit.files[0].parent
        self.pictures: dict[Path, bytes] = {}
        self._main = PatchedFile(kit.files[0])
        self._opened: dict[Path, PatchedFile] = {}
        self.extends = None if is_blank(base := self._main.node(("extends",))) else base

    def revisions(self) -> list[Revision]:
        """The YAML files that differ."""
        return [Revision(file, it.original, it.data) for file, it in self._opened.items() if it.data != it.original]

    def spot(self, key: str) -> tuple[PatchedFile, Route]:
        """Where one of the kit's keys is written, or would be."""
        main, node = self.kit.files[0], self._main.node((key,))
        files = [file for name, file in part_files(main) if name == key]
        if isinstance(node, Scalar) and node.text.lower().endswith((".yaml", ".yml")):
            files += [file for file in look_up(self.folder, node.text) if file in self.kit.files]
        if not files:
            return self._opened.setdefault(main, self._main), (key,)
        file = self.inside(files[0])
        part = self._opened[file] = self._opened.get(file) or PatchedFile(file)
        root = part.document.root
        return part, (key,) if isinstance(root, Mapping) and [entry.name for entry in root.entries] == [key] else ()

    def inside(self, file: Path) -> Path:
        """The file, unless it lies, or a link leads, outside the kit's folder."""
        if not file.resolve().is_relative_to(self.folder.resolve()):
            raise KitError.of("studio.outside", name=file.name)
        return file

    def keep_picture(self, name: str, ending: str, data: bytes) -> str:
        """Find a picture a home in the kit's folder, over no other file, and return what the YAML calls it."""
        stem, number = slug(name)[:_LONGEST_STEM].strip("-") or PHOTOS, 1
        file = self.folder / PHOTOS / f"{stem}{ending}"
        while (there := self.pictures.get(file, bytes_of(self.inside(file)))) not in (None, data):
            number += 1
            file = file.with_name(f"{stem}-{number}{ending}")
        if there is None:
            self.pictures[file] = data
        return f"{PHOTOS}/{file.name}"

    def write(self, patched: PatchedFile, route: Route, value: Any) -> None:
        """Give a key a value. An empty one takes the key out, unless an inherited value would then show through."""
        if value:
            patched.put(route, value)
        elif self.extends:
            patched.put(route, "")
        else:
            patched.remove(route)

    def write_text(self, patched: PatchedFile, route: Route, old: Text, new: Text) -> None:
        """Change a text, leaving alone the languages whose wording is the same."""
        value = written(new)
        if isinstance(value, dict) and isinstance(patched.node(route), Mapping):
            for language in known_languages():
                if language not in value:
                    patched.remove((*route, language))
                elif value[language] != old.exactly(language):
                    patched.put((*route, language), value[language])
        elif new != old:
            self.write(patched, route, value)

    def set_text(self, key: str, language: str, wording: str, bilingual: bool) -> None:
        """The title, tagline or story."""
        old = getattr(self.kit, key)
        self.write_text(*self.spot(key), old, reworded(old, language, wording, bilingual))

    def set_theme(self, name: str) -> None:
        patched, route = self.spot("theme")
        patched.put((*route, "base") if isinstance(patched.node(route), Mapping) else route, name)

    def set_rules(self, name: str) -> None:
        self.write(*self.spot("rules"), name)

    def set_house(self, names: Sequence[str]) -> None:
        self.write(*self.spot("house"), list(names))

    def set_play(self, plural: str, count: int) -> None:
        """How many cards of a kind one game uses; 0 for as many as fit."""
        counts = {kind.plural: number for kind, number in self.kit.play} | {plural: count}
        self.write(*self.spot("play"), {key: number for key, number in counts.items() if number})

    def set_board(self, board: Board) -> None:
        patched, route = self.spot("board")
        old = self.kit.board if isinstance(patched.node(route), Mapping) else None
        keys = {
            "rooms": dict(board.letters),
            "passages": [list(passage) for passage in board.passages],
            "map": "\n".join(board.rows) + "\n",
        }
        if old is None:
            patched.put(route, {key: value for key, value in keys.items() if value})
            return
        for key, was, now in zip(keys, _sides(old), _sides(board), strict=True):
            if was != now:
                patched.put((*route, key), keys[key])


def _sides(board: Board) -> tuple[object, ...]:
    return dict(board.letters), board.passages, board.rows


def reworded(text: Text, language: str, wording: str, bilingual: bool) -> Text:
    """A text after typing in one language. In a one-language game, a text that was the same in all stays so."""
    wordings = {each: text.exactly(each) for each in known_languages()}
    if not bilingual and len(set(wordings.values())) == 1:
        return Text.of(wording)
    return Text.of(**wordings | {language: wording})
