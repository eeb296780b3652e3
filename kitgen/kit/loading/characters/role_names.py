"""Reading a suspect's name for the role that it tells. All that differs between languages is in `roles.yaml`."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from kitgen.kit.loading.characters.wardrobe import costume, meant_in, role_in
from kitgen.kit.loading.picture_library import comma_list
from kitgen.kit.model.character import Appearance
from kitgen.support.words.catalog import entry
from kitgen.support.words.names import folded, slug

_LONGEST_NAME, _LONGEST_TERM = 200, 5  # in letters; in words
_UNMISTAKABLE = 6  # a word this long is seldom a first name in another language
_COLUMNS = ("", "man", "woman")  # of a role's words, which `|` separates
_TRADE = 2  # the `rank` of a role that states none; kin have 1, and titles such as Mrs 0


class Mention(NamedTuple):
    """A role's word in a name."""

    word: str
    role: str
    gender: str
    introduced: bool  # by an article: Mr Bun *the* baker


class RoleWords:
    """One language's words for roles."""

    def __init__(self, language: str) -> None:
        grammar = entry(language, "roles.grammar")
        self._head_is_last = grammar["head"] == "last"
        self._owner = re.compile(grammar["owner"], re.I)
        self._articles = dict(_gendered(grammar["articles"]))
        self._adjectives, self._surnames, self._first_names, self._unpictured = (
            set(map(folded, comma_list(grammar[key])))
            for key in ("adjectives", "surnames", "first_names", "unpictured")
        )
        self._endings = tuple(map(folded, comma_list(grammar["compound_endings"])))
        self.terms: dict[str, tuple[str, str]] = {}  # each folded term's role and gender
        for role, words in entry(language, "roles.words").items():
            for term, gender in _gendered(words):
                self.terms.setdefault(term, (role, gender))

    def mentions(self, name: str, foreign: bool = False) -> list[Mention]:
        """The roles in a name, in its order. In a `foreign` name, only long words count."""
        name = re.sub("[’‘ʼ`´]", "'", name[:_LONGEST_NAME])
        return list(self._mentions(name, foreign))

    def _mentions(self, name: str, foreign: bool) -> Iterator[Mention]:
        # Words after a comma or a bracket describe the person, as those after an article do.
        for number, phrase in enumerate(re.split(r"[,(:/]|\s[-–—]\s", name)):
            words, at = slug(re.sub(r"'(?!s\b)", " ", phrase)).split("-"), 0
            owners = {word for found in self._owner.finditer(phrase) for word in slug(found[1]).split("-")}
            while at < len(words):
                length, term = self._longest_term(words[at : at + _LONGEST_TERM])
                before = words[at - 1] if at else ""
                introduced = before in self._articles or (number > 0 and not at)
                described = introduced or before in self._adjectives
                mistakable = term in self._first_names or (term in self._surnames and at > 0)
                skipped = owners.issuperset(words[at : at + length]) or (foreign and len(term) < _UNMISTAKABLE)
                if term in self.terms and not skipped and (described or not mistakable):
                    role, gender = self.terms[term]
                    yield Mention(term, role, gender or self._articles.get(before, ""), introduced)
                at += length

    def _longest_term(self, words: list[str]) -> tuple[int, str]:
        """How many of these words make a term, and the term. One word may be a compound that ends in a term."""
        for length in range(len(words), 0, -1):
            if (term := "".join(words[:length])) in self._unpictured:
                return length, ""
            if term in self.terms:
                return length, term
        return 1, max((ending for ending in self._endings if words[0][3:].endswith(ending)), key=len, default="")

    def main(self, mentions: list[Mention]) -> Mention:
        """The one that says most: a trade before kin, kin before a title; then the name's main noun."""
        ordered = mentions[::-1] if self._head_is_last else mentions
        return max(ordered, key=lambda each: (costume(each.role).get("rank", _TRADE), each.introduced))


def _gendered(words: str) -> Iterator[tuple[str, str]]:
    for gender, column in zip(_COLUMNS, words.split("|"), strict=False):
        yield from ((folded(word), gender) for word in comma_list(column))


@cache
def role_words(language: str) -> RoleWords:
    """Those of a known language, read once."""
    return RoleWords(language)


def told_by(name: str, language: str, theme: str, foreign: bool = False) -> Appearance:
    """The role that a name tells in this world, with what its other words add: Granny Witch is old."""
    words = role_words(language)
    mentions = [
        each._replace(role=meant_in(theme, each.word) or role_in(theme, each.role))
        for each in words.mentions(name, foreign)
    ]
    if not mentions:
        return Appearance()
    # A creature takes the clothes of its trade: a robot chef.
    people = [each for each in mentions if "head" not in costume(each.role)]
    creature = next((costume(each.role)["head"] for each in mentions if each not in people), "")
    trades = [each for each in people if costume(each.role).get("rank", _TRADE) >= _TRADE]
    main = words.main(trades or [each for each in mentions if each not in people] or people)
    others = [each for each in people if each not in trades]
    genders = (each.gender or costume(each.role).get("gender") for each in (*others, main, *mentions))
    ages = (costume(each.role).get("age") for each in others)
    return Appearance(main.role, next(filter(None, ages), ""), next(filter(None, genders), ""), head=creature)
