"""One change to a kit: which of its files holds what, and the edits that concern the kit as a whole."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from kitgen import api
from kitgen.kit.loading.boards import board_keys
from kitgen.kit.loading.kinds import kind_typed
from kitgen.kit.loading.kit_files import Sources, gather, locate_kit, part_files
from kitgen.kit.loading.paths import bytes_of, look_up
from kitgen.kit.loading.themes import built_in_theme, name_to_write
from kitgen.kit.loading.values import Reader
from kitgen.kit.model.board import Board
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.kit import WORDS, Kit
from kitgen.kit.model.picture import Picture
from kitgen.kit.yamltext import kit_keys
from kitgen.kit.yamltext.patch import PatchedFile, Route
from kitgen.kit.yamltext.tree import Mapping, Scalar, is_blank
from kitgen.kit.yamltext.write import plain, written
from kitgen.studio.answers import Answers
from kitgen.studio.rewording import Typed, reworded
from kitgen.studio.saving import Revision
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import numbered, slug
from kitgen.support.words.text import Text

PHOTOS = "photos"
_LONGEST_STEM = 40


class Change:
    """Nothing is written here. Files are listed in the order in which they were first asked for, and edits ask in an
    order that leaves a kit that loads after each one, in case saving is cut short."""

    def __init__(self, kit: Kit, answers: Answers) -> None:
        self.kit, self.answers = kit, answers
        self.notes: list[Complaint] = []  # what the edit did beyond what was asked
        self.replaced: list[Card] = []  # the examples that made way for the user's cards
        self.removed: list[Card] = []  # by an edit that also renames a card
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

    def kind_spot(self, kind: Kind) -> tuple[PatchedFile, Route]:
        """Where a further kind is described under `kinds`, or would be."""
        patched, route = self.spot("kinds")
        entries = node.entries if isinstance(node := patched.node(route), Mapping) else ()
        return patched, (*route, next((each.name for each in entries if kind_typed(each.key.text) is kind), kind.key))

    def list_spot(self, kind: Kind) -> tuple[PatchedFile, Route]:
        """Where the cards of a kind are listed, or would be."""
        if kind.is_further:
            patched, route = self.kind_spot(kind)
            node = patched.node(route)
            if not is_blank(node) and (not isinstance(node, Mapping) or any(map(node.get, kit_keys.CHANGE))):
                return patched, route
            if kind.is_own or patched.node((*route, "cards")):
                return patched, (*route, "cards")
        return self.spot(kind.key)

    def inherited(self) -> Sources:
        """What the kit that this one extends says."""
        assert isinstance(self.extends, Scalar)
        return gather(Reader(), locate_kit(self.extends.text, self.extends.place))

    def has_own(self, key: str) -> bool:
        """Whether this kit's own files give a key, and not one that it extends."""
        patched, route = self.spot(key)
        return not is_blank(patched.node(route))

    def inside(self, file: Path) -> Path:
        """The file, unless it lies, or a link leads, outside the kit's folder."""
        if not file.resolve().is_relative_to(self.folder.resolve()):
            raise KitError.of("studio.outside", name=file.name)
        return file

    def keep_picture(self, name: str, ending: str, data: bytes) -> str:
        """Find a picture a home in the kit's folder, over no other file, and return what the YAML calls it."""
        stem = slug(name)[:_LONGEST_STEM].strip("-") or PHOTOS
        for each in numbered(stem):
            file = self.folder / PHOTOS / f"{each}{ending}"
            if (there := self.pictures.get(file, bytes_of(self.inside(file)))) in (None, data):
                break
        if there is None:
            self.pictures[file] = data
        return f"{PHOTOS}/{file.name}"

    def picture_name(self, picture: Picture, folder: Path) -> str:
        """What a file in this folder calls a picture. One that lies elsewhere is copied in."""
        if picture.drawing or not (file := picture.path):
            return picture.drawing or picture.emoji
        if file.is_relative_to(folder):
            return file.relative_to(folder).as_posix()
        return self.keep_picture(file.stem, file.suffix.lower(), file.read_bytes())

    def write(self, patched: PatchedFile, route: Route, value: Any) -> None:
        """Give a key a value. An empty one takes the key out, unless an inherited value would then show through."""
        if value:
            patched.put(route, value)
        elif self.extends:
            patched.put(route, "")
        else:
            patched.remove(route)

    def take_out(self, patched: PatchedFile, route: Route) -> None:
        """Remove a key, and the one that held it if it was the last."""
        holder = patched.node(route[:-1])
        if patched.node(route) and isinstance(holder, Mapping):
            patched.remove(route if len(holder.entries) > 1 else route[:-1])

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

    def reworded(self, text: Text, typed: Typed) -> Text:
        new, notes = reworded(text, typed, self.answers.earlier.language_of(text))
        self.notes += notes
        return new

    def set_text(self, key: str, typed: Typed) -> None:
        """One of the kit's own texts, such as its title or its story."""
        old = getattr(self.kit, key)
        self.write_text(*self.spot(key), old, self.reworded(old, typed))

    def set_word(self, key: str, typed: Typed) -> None:
        """One of the kit's own `words`. An empty one gives the usual word back."""
        patched, route = self.spot("words")
        old = self.kit.word(key)
        if (new := self.reworded(old, typed)) == old:
            return
        if not self.has_own("words") and (inherited := {k: written(text) for k, text in self.kit.words if k in WORDS}):
            patched.put(route, inherited)  # a kit's own words replace all those of the kit that it extends
        if new:
            self.write_text(patched, (*route, key), old, new)
            return
        patched.remove((*route, key))
        if (left := patched.node(route)) and not plain(left):
            self.write(patched, route, "")

    def set_key(self, key: str, value: Any) -> None:
        """Give one of the kit's own keys a value; an empty one, 0 or False takes the key out."""
        self.write(*self.spot(key), value)

    def frame_picture(self, key: str, framing: dict[str, Any]) -> None:
        """Give the photo on the cover or the back these of the keys that frame it."""
        picture = getattr(self.kit, key)
        if not picture or not picture.path:
            raise KitError.of("studio.bad_request")
        patched, route = self.spot(key)
        node = patched.node(route)
        named = node.get("picture") if isinstance(node, Mapping) else node
        if isinstance(named, Scalar) and named.text:
            name = named.text
        else:  # the photo of a kit that this one extends
            name = self.keep_picture(picture.path.stem, picture.path.suffix, picture.path.read_bytes())
        patched.put(route, {"picture": name, **framing})

    def set_captions(self, wanted: bool) -> None:
        patched, route = self.spot("captions")
        if wanted:
            self.write(patched, route, "")
        else:
            patched.put(route, False)

    def set_theme(self, name: str) -> None:
        patched, route = self.spot("theme")
        spelled = name_to_write(name, self.kit.cards, (self.kit.cover, self.kit.back))
        patched.put((*route, "base") if isinstance(patched.node(route), Mapping) else route, spelled)
        if _moves_board(self.kit, name):
            self.notes.append(Complaint.of("studio.board_follows_theme"))

    def set_play(self, kind: Kind, count: int) -> None:
        """How many cards of a kind one game uses; 0 for as many as fit."""
        counts = {each.key: number for each, number in self.kit.play} | {kind.key: count}
        self.set_key("play", {key: number for key, number in counts.items() if number})

    def set_board(self, board: Board) -> None:
        """A map, which takes the place of a layout."""
        if self.kit.layout:
            self.answers = replace(self.answers, earlier=self.answers.earlier._replace(storeys=self.kit.layout.storeys))
        if self.has_own("layout"):
            self.set_key("layout", "")
            self.notes.append(Complaint.of("studio.layout_replaced"))
        patched, route = self.spot("board")
        old = self.kit.board if isinstance(patched.node(route), Mapping) else None
        keys, was = board_keys(board), board_keys(old) if old else {}
        if old is None:
            patched.put(route, {key: value for key, value in keys.items() if value})
            return
        for key in keys | was:
            if key not in keys:
                patched.remove((*route, key))
            elif keys[key] != was.get(key):
                patched.put((*route, key), keys[key])


def _moves_board(kit: Kit, theme: str) -> bool:
    """Whether the kit would be played on another board in this theme."""
    try:
        return api.game_of(kit).board != api.game_of(replace(kit, theme=built_in_theme(theme))).board
    except KitError:  # too few rooms for any board, or too many
        return False
