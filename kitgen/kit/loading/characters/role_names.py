"""Reading a suspect's name for the role that it tells. All that differs between languages is in `roles.yaml`."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from kitgen.kit.loading.characters.wardrobe import costume, looks, meant_in, role_in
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
        self._terms: dict[str, tuple[str, str]] = {}  # each folded term's role and gender
        for role, words in entry(language, "roles.words").items():
            for term, gender in _gendered(words):
                self._terms.setdefault(term, (role, gender))
        self._looks = {
            folded(term): look for look, terms in entry(language, "roles.looks").items() for term in comma_list(terms)
        }

    def described(self, name: str, foreign: bool = False) -> dict[str, str]:
        """The traits that a name describes outright: One-Eyed Pete's eyepatch. The words of a role describe nothing."""
        words, traits = slug(name[:_LONGEST_NAME]).split("-"), dict[str, str]()
        for at in range(len(words)):
            terms = ["".join(words[at : at + length]) for length in range(1, _LONGEST_TERM + 1)][: len(words) - at]
            look = next((term for term in reversed(terms) if term in self._looks), "")
            if not look or (foreign and len(look) < _UNMISTAKABLE):
                continue
            # A chauve-souris is a bat, and not bald.
            if not any(term in self._terms for term in terms[terms.index(look) + 1 :]):
                traits = looks()[self._looks[look]] | traits
        return traits

    def mentions(self, name: str, theme: str = "", foreign: bool = False) -> list[Mention]:
        """The roles in a name, in its order. In a `foreign` name, only long words count."""
        # Words after a comma or a bracket describe the person, as those after an article do.
        phrases = re.split(r"[,(:/]|\s[-–—]\s", re.sub("[’‘ʼ`´]", "'", name[:_LONGEST_NAME]))
        found = (each for at, phrase in enumerate(phrases) for each in self._in_phrase(phrase, theme, at > 0))
        return [each for each in found if not foreign or len(each.word) >= _UNMISTAKABLE]

    def is_nameless(self, name: str, theme: str) -> bool:
        """Whether a name is only a trade, like `The old cook`: no Captain Max, no Mr Baker, and nobody's Gran."""
        mentioned = {each.word for each in self.mentions(name, theme) if not costume(each.role).get("real")}
        words, term = slug(re.sub(r"['’]s\b", "s", name[:_LONGEST_NAME])).split("-"), ""
        while words:
            length, term = self._longest_term(words[:_LONGEST_TERM], theme)
            if term not in mentioned and words[0] not in self._articles and words[0] not in self._adjectives:
                return False
            words = words[length:]
        return term in mentioned

    def _in_phrase(self, phrase: str, theme: str, is_aside: bool) -> Iterator[Mention]:
        words, at = slug(re.sub(r"'(?!s\b)", " ", phrase)).split("-"), 0
        owners = {folded(found[1]) for found in self._owner.finditer(phrase)}
        while at < len(words):
            length, term = self._longest_term(words[at : at + _LONGEST_TERM], theme)
            before = words[at - 1] if at else ""
            introduced = before in self._articles or (is_aside and not at)
            described = introduced or before in self._adjectives or before in owners
            mistakable = term in self._first_names or (term in self._surnames and at > 0)
            if term and term not in owners and (described or not mistakable):
                role, gender = self._terms.get(term, ("", ""))
                yield Mention(term, meant_in(theme, term) or role, gender or self._articles.get(before, ""), introduced)
            at += length

    def _longest_term(self, words: list[str], theme: str) -> tuple[int, str]:
        """How many of these words make a term, and the term. One word may be a compound that ends in a term."""
        for length in range(len(words), 0, -1):
            if (term := "".join(words[:length])) in self._unpictured:
                return length, ""
            if term in self._terms or meant_in(theme, term):
                return length, term
        return 1, max((ending for ending in self._endings if words[0][2:].endswith(ending)), key=len, default="")

    def main(self, mentions: list[Mention]) -> Mention:
        """The most telling role in a name: a trade before kin, kin before a title; then the name's main noun."""
        ordered = mentions[::-1] if self._head_is_last else mentions
        return max(ordered, key=lambda each: (_rank(each), each.introduced))


def _rank(mention: Mention) -> int:
    return int(costume(mention.role).get("rank", _TRADE))


def _gendered(words: str) -> Iterator[tuple[str, str]]:
    for gender, column in zip(_COLUMNS, words.split("|"), strict=False):
        yield from ((folded(word), gender) for word in comma_list(column))


@cache
def role_words(language: str) -> RoleWords:
    """The words that name roles in a known language, read once."""
    return RoleWords(language)


def told_by(name: str, language: str, theme: str, foreign: bool = False) -> Appearance:
    """The role that a name tells in this world, with what its other words add: Granny Witch is old."""
    words = role_words(language)
    mentions = words.mentions(name, theme, foreign)
    creatures = [each for each in mentions if "head" in costume(each.role)]
    trades = [each for each in mentions if each not in creatures and _rank(each) >= _TRADE]
    others = [each for each in mentions if each not in creatures and each not in trades]
    described = words.described(name, foreign)
    if not mentions:
        return Appearance.of(described)
    main = words.main(trades or creatures or others)
    # A creature takes the clothes of its trade: a robot chef. But a ghost hunter is no ghost.
    head = costume(creatures[0].role)["head"] if trades and creatures and not costume(main.role).get("human") else ""
    genders = (each.gender or costume(each.role).get("gender") for each in (*others, main, *mentions))
    ages = (costume(each.role).get("age") for each in others)
    age, gender = next(filter(None, ages), ""), next(filter(None, genders), "")
    return Appearance.of({"role": role_in(theme, main.role), "age": age, "gender": gender, "head": head} | described)
