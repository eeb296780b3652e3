"""The pictures that suit a name in a kit's world: that world's drawings, then the common ones that fit it.

A world's names are read only for a kit of that world, or for a name that finds no other drawing.
"""

from functools import cache, cached_property

from kitgen.kit.loading.picture_library import (
    SHELVES,
    comma_list,
    drawing_kinds,
    names_of,
    pictured_worlds,
    topic_of,
    unmistakable_names_of,
    world_table,
)
from kitgen.kit.loading.picture_names import Term, Terms, compiled, index_terms, vocabulary
from kitgen.kit.model.card import Role
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import FALLBACK
from kitgen.support.words.names import folded

_SHORTEST_PART = 4  # in letters, of the two parts of a compound word
_KINDS = {Role.PLACE: ("room", "object"), Role.PLAIN: ("object", "room")}  # a role's own kind of drawing, and the other


class WorldVocabulary:
    """One language's words for the drawings of one world."""

    def __init__(self, language: str, world: str) -> None:
        self._common, table, words = vocabulary(language), world_table(world), entry(language, topic_of(world))
        self.own = [each for shelf in SHELVES.values() for each in entry(FALLBACK, f"{topic_of(world)}.{shelf}")]
        self._borrowed: list[str] = table.get("borrows", [])
        self._others: dict[str, str] = words["others"]
        self._rewrites = compiled(words.get("rewrites", ()))
        self._alone = {folded(word) for word in comma_list(words["alone"])}
        self._replacing = {old: new for new, replaced in table["replaces"].items() for old in replaced}
        self._other_rooms: list[str] | None = table.get("other_rooms")
        self._unmistakable = _by_kind(
            [(name, each) for each in self.own for name in unmistakable_names_of(each, language)]
        )

    @cached_property
    def _terms(self) -> dict[str, Terms]:
        """For each kind of drawing, an index from names to the world's own and borrowed drawings."""
        language = self._common.language
        own = [(name, each) for each in self.own for name in names_of(each, language)]
        others = [(name, each) for each, names in self._others.items() for name in comma_list(names)]
        return _by_kind(
            [*own, *others, *((name, each) for each in self._borrowed for name in names_of(each, language))]
        )

    def pictures(self, name: str, role: Role, unicode_names: bool = True) -> list[str]:
        """What would suit a card of this name in this world, best first; nothing if in doubt."""
        kind, other_kind = _KINDS[role]
        terms = [*self._common.terms_in(name, self._rewrites), *self._common.terms_in(name)]
        for term in terms:
            if found := self._listed(term, self._terms[kind]):
                return found
            common = self._common.meaning(term, role, unicode_names)
            if found := self.fitting(common or [], role):
                return found
            if term.is_whole and (found := self._listed(term, self._terms[other_kind])):
                return found
            if common == []:
                break
        else:
            if self._common.has_compounds and (found := self._last_part(terms[-1], role)):
                return found
        return self._qualifying_place(name) if role is Role.PLACE else []

    def fitting(self, pictures: list[str], role: Role) -> list[str]:
        """Pictures from outside this world: each replaced by its own if it has one, less the places foreign to it."""
        replaced = list(dict.fromkeys(self._replacing.get(each, each) for each in pictures))
        if role is not Role.PLACE or self._other_rooms is None:
            return replaced
        admitted = {*self.own, *self._borrowed, *self._other_rooms}
        return [each for each in replaced if each in admitted or drawing_kinds().get(each) == "object"]

    def unmistakable(self, term: Term, role: Role) -> list[str]:
        """The drawings of this world that a term means in any kit."""
        qualified = role is Role.PLAIN or any(map(self._common.stands_alone, term.forms))
        return [] if qualified and not term.only_described else self._listed(term, self._unmistakable[_KINDS[role][0]])

    def _listed(self, term: Term, terms: Terms) -> list[str]:
        forms = (form for form in term.forms if term.only_described or form not in self._alone)
        return next((terms[form] for form in forms if form in terms), [])

    def _last_part(self, term: Term, role: Role) -> list[str]:
        """The drawings of the longest known word that ends a compound: Säbel, of Piratensäbel."""
        parts = (form[at:] for form in term.forms for at in range(_SHORTEST_PART - 1, len(form) - _SHORTEST_PART + 1))
        for part in (Term([part], False, False) for part in parts):
            replaced = [self._replacing.get(each, "") for each in self._common.meaning(part, role, False) or ()]
            if found := self._listed(part, self._terms[_KINDS[role][0]]) or list(filter(None, replaced)):
                return found
        return []

    def _qualifying_place(self, name: str) -> list[str]:
        """The place that another word of a name means, where its main noun says nothing: Lookout Point."""
        words = (self._listed(term, self._terms["room"]) for term in self._common.words_in(name))
        return next(filter(None, words), [])


@cache
def world_vocabulary(language: str, world: str) -> WorldVocabulary:
    """The words by which card names find a world's drawings, read once. `world` is one of `pictured_worlds()`."""
    return WorldVocabulary(language, world)


def pictures_for(name: str, role: Role, language: str, world: str, thorough: bool = True) -> list[str]:
    """What would suit a card of this name in a kit of this world, or of none. Best first.

    Unless `thorough`, neither the names of other worlds nor Unicode's are read.
    """
    if role is Role.PAWN:
        return vocabulary(language).pictures(name, role)
    words = world_vocabulary(language, world) if world in pictured_worlds() else vocabulary(language)
    found = words.pictures(name, role, thorough)
    if not thorough or drawing_kinds().keys() & found:
        return found
    return fitting(unmistakable_drawings(name, role, language), role, language, world) + found


def fitting(pictures: list[str], role: Role, language: str, world: str) -> list[str]:
    """These pictures as a kit of this world may have them; all of them for a kit of none."""
    return world_vocabulary(language, world).fitting(pictures, role) if world in pictured_worlds() else pictures


def unmistakable_drawings(name: str, role: Role, language: str) -> list[str]:
    """The drawings of any world that this name means wherever it is used, such as a cauldron or a bakery."""
    common, worlds = vocabulary(language), [world_vocabulary(language, world) for world in pictured_worlds()]
    for term in common.terms_in(name):
        found = [each for world in worlds for each in world.unmistakable(term, role)]
        if found or common.meaning(term, role, unicode_names=False) is not None:
            return found
    return []


def _by_kind(pairs: list[tuple[str, str]]) -> dict[str, Terms]:
    """Names and their pictures, indexed for each kind of drawing. An emoji counts as an object."""
    return {
        kind: index_terms(pair for pair in pairs if drawing_kinds().get(pair[1], "object") == kind) for kind in SHELVES
    }
