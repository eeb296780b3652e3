"""Reading a card's name in one language, as people write it, for the pictures that would suit it.

A picture is told here by a drawing's id or by an emoji. All that differs between languages is in `pictures.yaml`.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from kitgen.kit.loading.picture_library import SHELVES, comma_list, library
from kitgen.kit.model.card import Role
from kitgen.support.words.catalog import entry
from kitgen.support.words.names import folded

NEWEST_EMOJI = 15  # the last version of Unicode's emoji that the bundled font draws
_ZODIAC = "♈♉♊♋♌♍♎♏♐♑♒♓"  # their names are also those of people, animals and things
_LONGEST_NAME, _LONGEST_TERM = 200, 5  # in letters; in words
_ASIDE = re.compile(r"\([^()]*\)|\"[^\"]*\"|[“„][^“”]*[“”]|«[^»]*»|\s[-–—/]\s.*|[,:].*")

# Where each role looks: first for the main noun of a name, and then for the whole name only.
_SOURCES = {
    Role.PAWN: (("animals",), ()),
    Role.PLACE: (("rooms", "places"), ("objects", "things")),
    Role.PLAIN: (("objects", "things", "ideas", "animals"), ("rooms", "places")),
}

Terms = dict[str, list[str]]  # the pictures that each folded term may have, best first
Rewrite = tuple[re.Pattern[str], str]


class Term(NamedTuple):
    """Some words of a name that may say what the thing is."""

    forms: list[str]  # folded: as they are, then made singular
    is_whole: bool  # whether the name has no other words that count
    only_described: bool  # whether those are adjectives. Another noun may change the thing: a tea towel, a sea horse


class Vocabulary:
    """One language's words for pictures, and its rules for finding the main noun of a name."""

    def __init__(self, language: str) -> None:
        self.language, grammar = language, entry(language, "pictures.grammar")
        self._head_is_last = grammar["head"] == "last"
        self.has_compounds: bool = grammar["compounds"]
        self._articles = re.compile(f"^(?:{_any_word(grammar['articles'])})+", re.I)
        self._links = re.compile(rf"\s(?={_any_word(grammar['links'])})", re.I)
        self._pet = re.compile(grammar["pet"], re.I)
        self._plurals = [_change(rule) for rule in comma_list(grammar["plurals"])]
        self._rewrites = compiled(grammar["rewrites"])
        self._adjectives, self._alone, self._unpictured = (
            set(map(folded, comma_list(grammar[key]))) for key in ("adjectives", "alone", "unpictured")
        )
        self._adjective_endings = tuple(comma_list(grammar["adjective_endings"]))
        self._terms = {shelf: self._drawings(kind) for kind, shelf in SHELVES.items()}
        for group, lines in entry(language, "pictures.emoji").items():
            listed = (line.split(maxsplit=1) for line in lines)
            self._terms[group] = index_terms((name, emoji) for emoji, names in listed for name in comma_list(names))

    def pictures(self, name: str, role: Role, unicode_names: bool = True) -> list[str]:
        """What would suit a card of this name, best first; nothing if in doubt."""
        if role is Role.PAWN:
            # People are not pictured, whatever they are called: only "Rex the dog" says what he looks like.
            pet = self._pet.search(_plain(name))
            name, unicode_names = pet[pet.lastindex or 0] if pet else "", False
        meanings = (self.meaning(term, role, unicode_names) for term in self.terms_in(name))
        return next((found for found in meanings if found is not None), [])

    def meaning(self, term: Term, role: Role, unicode_names: bool = True) -> list[str] | None:
        """The pictures of a term: none if it is known but in doubt, and None if it is unknown."""
        own, others = _SOURCES[role]
        for form in term.forms:
            if form in self._unpictured:
                return []
            if found := self._listed(form, own) or (self._listed(form, others) if term.is_whole else []):
                sure = term.only_described or (not self.stands_alone(form) and found != self._listed(form, ["animals"]))
                return found if sure else []
        if unicode_names and (found := [emoji for form in term.forms for emoji in self._unicode.get(form, ())]):
            return found[:1] if term.only_described else []
        return None

    def stands_alone(self, form: str) -> bool:
        """Whether a noun means something else after another noun: table, but times table."""
        return form in self._alone

    def whole_name(self, name: str, role: Role) -> list[str]:
        """The pictures that are listed under just this name."""
        forms = self._forms(self._articles.sub("", _plain(name)).split())
        return [picture for form in forms for picture in self._listed(form, _SOURCES[role][0])]

    def is_unpictured(self, name: str) -> bool:
        """Whether this language has a meaning for the name that no picture shows."""
        return folded(self._articles.sub("", _plain(name))) in self._unpictured

    def has_little_words(self, text: str) -> bool:
        """Whether a text has one of this language's articles or prepositions."""
        return bool(self._articles.match(_plain(text)) or self._links.search(_plain(text)))

    def terms_in(self, name: str, rewrites: Iterable[Rewrite] = ()) -> Iterator[Term]:
        """The words that may say what the thing is, likeliest first. `rewrites` follow the language's own."""
        readings = [reading.split() for reading in dict.fromkeys(self._readings(_plain(name), rewrites))]
        yield from (Term(self._forms(reading), True, True) for reading in readings)
        words = readings[-1]
        for length in range(min(len(words) - 1, _LONGEST_TERM), 0, -1):
            term, rest = (words[-length:], words[:-length]) if self._head_is_last else (words[:length], words[length:])
            yield Term(self._forms(term), False, all(map(self._is_adjective, rest)))

    def words_in(self, name: str) -> Iterator[Term]:
        """Each word of a name by itself."""
        return (Term(self._forms([word]), False, False) for word in re.split("[ ']", _plain(name)))

    def _readings(self, name: str, rewrites: Iterable[Rewrite]) -> Iterator[str]:
        """The name, then less and less of it: without asides, articles, owners and what follows a preposition."""
        yield name
        yield (name := self._articles.sub("", " ".join(_ASIDE.sub(" ", name).split()) or name.strip('"„“”«»() ')))
        for pattern, replacement in (*self._rewrites, *rewrites):
            yield (name := self._articles.sub("", pattern.sub(replacement, name)))
        for link in reversed(list(self._links.finditer(name))):
            yield name[: link.start()]

    def _is_adjective(self, word: str) -> bool:
        listed = self._adjectives.intersection(self._forms([word]))
        singulars = self._singulars(word.casefold())
        return bool(listed) or word.isdigit() or any(each[3:].endswith(self._adjective_endings) for each in singulars)

    def _forms(self, words: list[str]) -> list[str]:
        """These words as one folded term: as they are, then with any of them made singular."""
        if len(words) > _LONGEST_TERM:
            return []
        choices = [self._singulars(word) for word in map(folded, words) if any(map(str.isalnum, word))]
        return ["".join(form) for form in product(*choices)]

    def _singulars(self, word: str) -> list[str]:
        """The word, then whatever it may be the plural of."""
        return [word, *(word.removesuffix(old) + new for old, new in self._plurals if word[2:].endswith(old))]

    def _listed(self, form: str, sources: Iterable[str]) -> list[str]:
        return [picture for source in sources for picture in self._terms[source].get(form, ())]

    def _drawings(self, kind: str) -> Terms:
        names = {drawing.id: drawing.names(self.language) for drawing in library().values() if drawing.kind == kind}
        own = [(names[drawing][0], drawing) for drawing in names]
        return index_terms([*own, *((name, drawing) for drawing in names for name in names[drawing][1:])])

    @cached_property
    def _unicode(self) -> Terms:
        """The emoji of one character by their CLDR names. Only a name that no list has waits for these."""
        import emoji

        if self.language not in emoji.LANGUAGES:
            return {}
        emoji.config.load_language(self.language)
        return index_terms(
            (about[self.language], each)
            for each, about in emoji.EMOJI_DATA.items()
            if len(each.removesuffix("\ufe0f")) == 1 and each not in _ZODIAC
            if about["E"] <= NEWEST_EMOJI and about["status"] == emoji.STATUS["fully_qualified"]
            if self.language in about
        )


@cache
def vocabulary(language: str) -> Vocabulary:
    """The words by which a known language's card names find pictures, read once."""
    return Vocabulary(language)


@lru_cache(maxsize=1024)
def _plain(name: str) -> str:
    return " ".join(re.sub("[’‘ʼ`´]", "'", unicodedata.normalize("NFC", name[:_LONGEST_NAME])).split())


def _any_word(words: str) -> str:
    """A pattern for one of these words and the space after it, which an apostrophe does without."""
    longest_first = sorted(comma_list(words), key=len, reverse=True)
    return "|".join(re.escape(word) + (" ?" if word.endswith("'") else " ") for word in longest_first)


def compiled(rewrites: Iterable[str]) -> list[Rewrite]:
    """Rules written `regular expression -> replacement`, ready to apply."""
    return [(re.compile(old, re.I), new) for old, new in map(_change, rewrites)]


def _change(rule: str) -> tuple[str, str]:
    old, _, new = rule.rpartition(" ->")
    return old, new.strip()


def index_terms(pairs: Iterable[tuple[str, str]]) -> Terms:
    """The pictures of each name, from pairs of a name and a picture."""
    terms: Terms = {}
    for name, picture in pairs:
        terms.setdefault(folded(name), []).append(picture)
    return terms
