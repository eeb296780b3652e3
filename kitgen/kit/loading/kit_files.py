"""Which files make up a kit, and what they say once `extends` has been followed."""

from dataclasses import dataclass, field
from pathlib import Path

from kitgen.kit.loading.cards import Draft, changed_drafts, read_drafts
from kitgen.kit.loading.kinds import KindDraft, read_kinds
from kitgen.kit.loading.paths import find_file, is_file, is_folder, listing, look_up
from kitgen.kit.loading.values import Reader
from kitgen.kit.model.card import Kind
from kitgen.kit.yamltext import kit_keys
from kitgen.kit.yamltext.decoding import encoding_warnings
from kitgen.kit.yamltext.read import read_document
from kitgen.kit.yamltext.tree import Mapping, Node, Scalar, is_blank
from kitgen.support import limits
from kitgen.support.complaints import KitError
from kitgen.support.file_line import FileLine
from kitgen.support.resources import CONTENT, content
from kitgen.support.words.catalog import Message
from kitgen.support.words.names import excerpt, folded, nearest

FORMAT = 1
# Notepad adds .txt without saying so.
_YAML_ENDINGS = (".yaml", ".yml", ".yaml.txt")


@dataclass
class Sources:
    """The keys in force. Nodes know their files, so an inherited picture is still found."""

    given: dict[str, Node] = field(default_factory=dict)
    drafts: dict[Kind, list[Draft]] = field(default_factory=dict)
    kinds: dict[Kind, KindDraft] = field(default_factory=dict)  # the further ones
    removed: set[Kind] = field(default_factory=set)  # further kinds that only an extended kit has
    themes: list[Node] = field(default_factory=list)
    own: frozenset[str] = frozenset()  # the keys that were not inherited
    board_rooms: list[Draft] | None = None  # the rooms that the board or the layout was written for
    passages: tuple[Node, list[Draft]] | None = None  # new ones for an inherited map, and the rooms that they name
    complete: bool = True  # false once a file could not be read: what seems missing may be in it


def built_in_kits() -> tuple[str, ...]:
    """The kits that come with kitgen, the default one first."""
    names = sorted(file.parent.name for file in (CONTENT / "kits").glob("*/kit.yaml"))
    return tuple(sorted(names, key=lambda name: name != content("defaults.yaml")["kit"]))


def locate_kit(source: str | Path, named_at: FileLine | None = None) -> Path:
    """A kit's main file. The user's own folder or file comes before a built-in kit of the same name."""
    folder = named_at.file.parent if named_at else Path.cwd()
    name = str(source)
    paths = look_up(folder, name, _YAML_ENDINGS) if name.strip() else []
    for path in paths:
        files = main_files(path.resolve()) if is_folder(path) else [path]
        # In moya.yaml, `extends: moya` cannot mean the file itself.
        if files and is_file(files[0]) and not (named_at and files[0] == named_at.file and name in built_in_kits()):
            return files[0]
    for kit in built_in_kits():
        if folded(kit) == folded(name) and not any(sign in name for sign in "./\\"):
            return CONTENT / "kits" / kit / "kit.yaml"
    if paths and is_folder(paths[0]):
        raise KitError.of("loading.folder_without_kit", named_at, folder=name)
    nearby = (path.name for path in listing(folder) if path.suffix in _YAML_ENDINGS or is_file(path / "kit.yaml"))
    meant = nearest(name, (*built_in_kits(), *nearby))
    cure = Message.of("loading.did_you_mean", name=meant) if meant else Message.of("loading.kits", kits=built_in_kits())
    raise KitError.of("loading.unknown_kit", named_at, name=name if len(name) < 200 else excerpt(name), hint=cure)


def _stem(file: Path) -> str:
    """A YAML file's name without its ending; empty for another file."""
    return next((file.name[: -len(ending)] for ending in _YAML_ENDINGS if file.name.lower().endswith(ending)), "")


def main_files(folder: Path) -> list[Path]:
    """The folder's `kit.yaml`, however it is spelled; the right spelling comes first."""
    files = (file for file in listing(folder) if _stem(file).lower() == "kit")
    return sorted(files, key=lambda file: file.name != "kit.yaml")


def kit_name(file: Path) -> str:
    """What a kit is called, given its main file."""
    return (file.parent.name if _stem(file).lower() == "kit" else _stem(file)) or file.stem


def answers_file(main: Path) -> Path:
    """Where the studio keeps what was chosen for a kit. No command obeys it."""
    return main.with_name(f"{main.stem}.studio.json")


def part_files(file: Path) -> list[tuple[str, Path]]:
    """The files beside a `kit.yaml` that stand for one of its keys, each with that key."""
    beside = listing(file.parent) if _stem(file).lower() == "kit" else []
    named = ((kit_keys.canonical(_stem(path)), path) for path in beside if path != file and path.name[0].isalnum())
    return [(key, path) for key, path in named if key in kit_keys.PARTS and is_file(path)]


def gather(reader: Reader, file: Path, extending: tuple[Path, ...] = ()) -> Sources:
    """What this kit says, over what the kits that it extends say."""
    reader.files.append(file)
    root = _root(reader, file)
    if root is None:
        for _, path in part_files(file):
            reader.files.append(path)
            _root(reader, path)
        return Sources(complete=False)
    if not isinstance(root, Mapping) and not (is_blank(root) and part_files(file)):
        reader.refuse("empty_kit" if is_blank(root) else "not_a_kit", root.place)
        return Sources(complete=False)
    version = root.get("format") if isinstance(root, Mapping) else None
    if version and (number := reader.count(version, "format")) > FORMAT:
        # Its other keys may be right, in a format that we do not know.
        raise KitError.of("loading.newer_format", version.place, format=number, known=FORMAT)
    given = reader.keys(root, kit_keys.KIT, "kit")
    sources = _inherited(reader, given.get("extends"), (*extending, file))
    extends = not is_blank(given.get("extends"))
    _add_parts(reader, file, given, sources)
    lists = {kind: given[kind.key] for kind in Kind if kind.key in given} | read_kinds(reader, given, sources.kinds)
    for kind, node in lists.items():
        _add_cards(reader, node, kind, sources, extends)
    for kind in set(sources.drafts) - {*Kind, *sources.kinds}:
        del sources.drafts[kind]
        sources.removed.add(kind)
    if theme := given.get("theme"):
        sources.themes.append(theme)
        if isinstance(theme, Mapping) and (back := theme.get("back")):
            given.setdefault("back", back)
    _take_passages(reader, given, sources)
    _keep_one_map(reader, given, sources)
    if "board" in given or not is_blank(given.get("layout")) or sources.board_rooms is None:
        sources.board_rooms = sources.drafts.get(Kind.ROOM)
    if given.keys() & {"story", "missing", "victim"}:  # another case, which the inherited one would contradict
        sources.given = {key: node for key, node in sources.given.items() if key not in kit_keys.PREMISE}
    sources.given |= given
    sources.own = frozenset(given)
    return sources


def _take_passages(reader: Reader, given: dict[str, Node], sources: Sources) -> None:
    """A `board` with nothing but `passages` changes those of the inherited one."""
    board = given.get("board")
    keys = [entry.name for entry in board.entries] if isinstance(board, Mapping) else []
    if isinstance(board, Mapping) and keys == ["passages"]:
        if not is_blank(sources.given.get("board")):
            sources.passages = board.entries[0].value, sources.drafts.get(Kind.ROOM, [])
        elif sources.complete:
            reader.refuse("passages_without_map", board.place)
        del given["board"]
    elif board:
        sources.passages = None


def _keep_one_map(reader: Reader, given: dict[str, Node], sources: Sources) -> None:
    """A kit's own `layout` or `board` replaces whichever of the two it inherits."""
    own = [key for key in ("layout", "board") if not is_blank(given.get(key))]
    if len(own) > 1:
        reader.refuse("layout.and_board", given["layout"].place, file=given["board"].place.file.name)
    elif own:
        sources.given.pop("board" if own == ["layout"] else "layout", None)


def _root(reader: Reader, file: Path) -> Node | None:
    with reader.noting():
        document = read_document(file, reader.unsaved.get(file.resolve()))
        reader.warnings += encoding_warnings(file, document.text, document.encoding)
        return document.root
    return None


def _inherited(reader: Reader, node: Node | None, chain: tuple[Path, ...]) -> Sources:
    if node is None or is_blank(node):
        return Sources()
    base = None
    with reader.noting():
        base = locate_kit(name, node.place) if (name := reader.word(node, "extends")) else None
    if base and base.resolve() in [file.resolve() for file in chain]:
        reader.refuse("extends_itself", node.place, chain=" → ".join(map(kit_name, (*chain, base))))
    elif len(chain) > limits.EXTENDS:
        reader.refuse("extends_too_far", node.place, most=limits.EXTENDS)
    elif base:
        return gather(reader, base, chain)
    return Sources(complete=False)


def _add_parts(reader: Reader, file: Path, given: dict[str, Node], sources: Sources) -> None:
    """Put what other YAML files hold in the place of the keys that they stand for."""
    parts: dict[str, Path] = {}
    for key in kit_keys.PARTS:
        if isinstance(node := given.get(key), Scalar) and node.text.lower().endswith(_YAML_ENDINGS):
            del given[key]
            if path := find_file(reader, node.place, reader.word(node, key), _YAML_ENDINGS):
                parts[key] = path
            else:
                sources.complete = False
    for key, path in part_files(file):
        if not is_blank(given.get(key)) or parts.setdefault(key, path) != path:
            place = given[key].place if key in given else FileLine(parts[key])
            reader.refuse("key_and_file", place, key=key, file=path.name)
    for key, path in parts.items():
        reader.files.append(path)
        root = _root(reader, path)
        if isinstance(root, Mapping) and [entry.name for entry in root.entries] == [key]:
            root = root.entries[0].value  # cut from kit.yaml together with its key
        if root:
            given[key] = root
        else:
            sources.complete = False


def _add_cards(reader: Reader, node: Node, kind: Kind, sources: Sources, extends: bool) -> None:
    before = len(reader.mistakes)
    drafts = []
    if isinstance(node, Mapping) and (extends or node.get("add") or node.get("drop")):
        if not extends:
            reader.refuse("change_without_extends", node.place, key=kind.key)
        elif sources.complete:
            added = _from_file(reader, node.get("add"), kind)
            drafts = changed_drafts(reader, node, added, kind, sources.drafts.get(kind, []))
    else:
        listed = _from_file(reader, node, kind)
        if isinstance(listed, Scalar) and not is_blank(listed) and (listed.style or "," not in listed.text):
            reader.refuse("list_expected", node.place, key=kind.key)
        else:
            drafts = read_drafts(reader, listed, kind)
    if not drafts and len(reader.mistakes) == before and sources.complete:
        reader.refuse("kind_without_cards" if kind.is_own else "no_cards", node.place, key=kind.key)
    sources.drafts[kind] = drafts


def _from_file(reader: Reader, node: Node | None, kind: Kind) -> Node | None:
    """The rows of the spreadsheet that a node names, or the node itself if it names none."""
    if not isinstance(node, Scalar) or "." not in node.text:
        return node
    from kitgen.kit.loading.card_lists import read_list
    from kitgen.kit.loading.lists.listing import Wanted
    from kitgen.kit.loading.spreadsheets import LIST_ENDINGS, OTHER_SHEET_ENDINGS

    name = reader.word(node, kind.key)
    if not name.lower().endswith((*LIST_ENDINGS, *OTHER_SHEET_ENDINGS)):
        return node
    if file := find_file(reader, node.place, name, LIST_ENDINGS):
        reader.files.append(file)
        with reader.noting():
            return read_list(reader, file, Wanted(kind, as_cards=True, in_kit=True))
    return None
