"""From the items of a list to cards, each with an id of its own."""

import re
from dataclasses import dataclass

from kitgen.kit.loading.characters.appearance import read_appearance
from kitgen.kit.loading.colours import read_colour
from kitgen.kit.loading.effect_cards import read_power
from kitgen.kit.loading.personas import read_persona
from kitgen.kit.loading.pictures import is_monogram, read_picture
from kitgen.kit.loading.values import Reader, known_name, one_line
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.picture import FRAMING
from kitgen.kit.model.theme import FLOORS
from kitgen.kit.yamltext import kit_keys
from kitgen.kit.yamltext.tree import Mapping, Node, Scalar, Sequence
from kitgen.support import limits
from kitgen.support.file_line import FileLine
from kitgen.support.words.languages import FALLBACK, known_languages
from kitgen.support.words.names import as_printed, excerpt, folded, hint, nearest, numbered, slug
from kitgen.support.words.text import Text

_LONGEST_ID = 40


@dataclass(frozen=True, eq=False)
class Draft:
    """A card as written, which a kit that extends this one may still change or drop."""

    id: str  # empty if the author gave none
    name: Text
    given: dict[str, Node]
    place: FileLine

    @property
    def natural_id(self) -> str:
        """The id that it will have unless another card has it too."""
        return self.id or slug(self.name(FALLBACK))[:_LONGEST_ID].strip("-")

    def answers_to(self, name: str) -> bool:
        """Whether this is its id or one of its names, loosely."""
        return folded(name) in map(folded, (self.natural_id, *self.name.all()))


def drafts_called(drafts: list[Draft], name: str) -> list[Draft]:
    """The drafts that a name could mean; exact matches hide loose ones."""
    return [draft for draft in drafts if name in (draft.id, *draft.name.all())] or [
        draft for draft in drafts if draft.answers_to(name)
    ]


def read_drafts(reader: Reader, node: Node | None, kind: Kind) -> list[Draft]:
    """The cards of a list. A name may still be missing, since a change to a card needs none."""
    items = reader.items(node, kind.key)
    if len(items) > most_cards(kind):
        refuse_too_many(reader, items[most_cards(kind)].place, kind)
        items = items[: most_cards(kind)]
    for item in items if isinstance(node, Sequence) and not node.flow else ():
        # Text that is longer in the file than when read has been folded: YAML joins a line that lacks its dash.
        if isinstance(item, Scalar) and not item.style and item.end - item.start > len(item.text) + 1:
            reader.warn("wrapped_name", item.place, name=excerpt(item.text))
    return [draft for item in items if (draft := _draft(reader, item, kind))]


def most_cards(kind: Kind) -> int:
    """The limit for one list."""
    return limits.ROOMS if kind is Kind.ROOM else limits.CARDS


def refuse_too_many(reader: Reader, place: FileLine, kind: Kind) -> None:
    """Note that a list goes past its limit here."""
    reader.refuse(
        "too_many_rooms" if kind is Kind.ROOM else "too_many_cards", place, key=kind.key, most=most_cards(kind)
    )


def _draft(reader: Reader, item: Node, kind: Kind) -> Draft | None:
    allowed = kit_keys.of_card(kind)
    before = len(reader.mistakes)
    if isinstance(item, Scalar) and not item.text.strip():
        return None  # a dash left over at the end of a list
    if not isinstance(item, Mapping) or (item.entries and all(name in known_languages() for name, *_ in item.entries)):
        given = {"name": item}
    elif len(item.entries) == 1 and _is_name(item.entries[0].name, allowed):
        reader.refuse("name_with_colon", item.place, name=excerpt(item.entries[0].key.text))
        return None
    else:
        given = reader.keys(item, allowed, kind.key)
    name = given.get("name")
    if isinstance(name, Scalar) and not name.style and ":" in name.text:
        words = re.findall(r"(?<!\S)(\w{1,20})\s?:", name.text)
        telling = set(allowed) - set(kit_keys.STORY_KEYS)  # "Agent secret : Bob" is a name
        if any(word.islower() and kit_keys.canonical(word) in telling for word in words):
            reader.refuse("two_keys", name.place, text=excerpt(name.text))
    card_id = one_line(reader.word(given.get("id"), "id"))
    if not re.fullmatch(rf"[\w-]{{1,{_LONGEST_ID}}}", card_id):
        card_id = slug(card_id)[:_LONGEST_ID]  # ids end up in file names
    draft = Draft(card_id, reader.text(name, "name"), given, item.place)
    return draft if draft.name or len(reader.mistakes) == before else None


def _is_name(key: str, allowed: tuple[str, ...]) -> bool:
    return not kit_keys.is_key(key) and not key[:1].islower() and not nearest(key, allowed)


def changed_drafts(
    reader: Reader, change: Mapping, added: Node | None, kind: Kind, inherited: list[Draft]
) -> list[Draft]:
    """An inherited list after a `{drop, add}`; `added` is what `add` lists, or the rows of the file that it names."""
    given = reader.keys(change, kit_keys.CHANGE, kind.key)
    drafts = list(inherited)
    for item in reader.items(given.get("drop"), "drop"):
        name = one_line(reader.word(item, "drop"))
        matches = drafts_called(inherited, name)
        ids = [draft.natural_id for draft in matches or inherited]
        if len(matches) > 1:
            reader.refuse("ambiguous_card", item.place, name=excerpt(name), ids=", ".join(ids))
        elif name and not matches:
            names = (wording for draft in inherited for wording in draft.name.all())
            reader.refuse("unknown_card", item.place, name=excerpt(name), hint=hint(name, ids, names))
        drafts = [draft for draft in drafts if draft not in matches]
    for new in read_drafts(reader, added, kind):
        old = next((old for old in drafts if old in inherited and _is_same(old, new)), None)
        if old:
            drafts[drafts.index(old)] = _amended(reader, old, new)
        else:
            drafts.append(new)
    if len(drafts) > most_cards(kind):
        refuse_too_many(reader, change.place, kind)
    return drafts


def _is_same(old: Draft, new: Draft) -> bool:
    return folded(old.natural_id) == folded(new.id) if new.id else any(map(old.answers_to, new.name.all()))


def _amended(reader: Reader, old: Draft, new: Draft) -> Draft:
    # The framing of one photo means nothing on another.
    stale: tuple[str, ...] = FRAMING if "picture" in new.given else ()
    stale = ("picture", *FRAMING) if "appearance" in new.given else stale
    given = {key: node for key, node in old.given.items() if key not in stale} | new.given
    # With no id, a single name only says which card is meant.
    name = new.name if new.name and (new.id or len(new.name.wordings) > 1) else old.name
    if name != old.name and "phrase" in old.given and "phrase" not in new.given:
        reader.warn("old_phrase", new.place, name=name, old=old.name)
    if name != old.name:  # somebody else now, who has not inherited a pronoun, a secret or a power
        given = {
            key: node for key, node in given.items() if key in new.given or key not in (*kit_keys.PERSONA, "power")
        }
    return Draft(old.natural_id, name, given, new.place)


def finish_cards(reader: Reader, drafts: dict[Kind, list[Draft]]) -> tuple[Card, ...]:
    """The cards of all kinds, as written. Those without a name, or with another's, are noted as mistakes."""
    taken: dict[str, Draft] = {}
    for draft in (draft for kind in drafts for draft in drafts[kind] if draft.id):
        if (first := taken.setdefault(draft.id.casefold(), draft)) is not draft:
            reader.refuse("repeated_id", draft.place, id=draft.id, first=first.place)
    cards = []
    for kind in drafts:
        _refuse_repeats(reader, drafts[kind])
        cards += [
            _card(reader, draft, kind, draft.id or _free_id(draft, kind, drafts[kind], taken)) for draft in drafts[kind]
        ]
    return tuple(cards)


def _refuse_repeats(reader: Reader, drafts: list[Draft]) -> None:
    seen: dict[tuple[str, str], Draft] = {}
    for draft in drafts:
        if not draft.name:
            reader.refuse("missing_name", draft.place)
            continue
        for language in known_languages():
            name = as_printed(draft.name(language))
            if (first := seen.setdefault((language, name), draft)) is not draft:
                reader.refuse("repeated_card", draft.place, name=excerpt(draft.name(language)), first=first.place)
                break


def _free_id(draft: Draft, kind: Kind, of_kind: list[Draft], taken: dict[str, Draft]) -> str:
    stem = draft.natural_id or kind.value
    if stem in taken and taken[stem] not in of_kind:
        stem = f"{stem}-{kind.value}"
    card_id = next(each for each in numbered(stem) if each not in taken)
    taken[card_id] = draft
    return card_id


def _card(reader: Reader, draft: Draft, kind: Kind, card_id: str) -> Card:
    given = draft.given.get
    picture = read_picture(reader, given("picture"), "picture", draft.given)
    return Card(
        card_id,
        kind,
        draft.name,
        read_colour(reader, given("colour"), "colour"),
        reader.text(given("phrase"), "phrase"),
        reader.text(given("blurb"), "blurb"),
        picture,
        reader.choice(given("floor"), "floor", FLOORS),
        draft.place,
        monogram=not picture and is_monogram(given("picture")),
        example=isinstance(mark := given("example"), Scalar) and bool(known_name(mark.text, ("true",))),
        persona=read_persona(reader, draft.given),
        appearance=read_appearance(reader, given("appearance")),
        power=read_power(reader, given("power")),
    )
