"""A kit's own words for its suspects, objects, rooms and envelope, in headings and in our sentences.

Sentences are written with the usual nouns. `own_words.yaml` says how to find those, and what must agree with them.
"""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from kitgen.kit.model.kit import Kit
from kitgen.kit.model.theme import Theme
from kitgen.support.words.catalog import capitalised, entry
from kitgen.support.words.nouns import (
    agreeing,
    gender_of,
    inflected,
    plural_of,
    prepositions_of,
    singular_of,
    without_article,
)

_COUNTED = ("suspect", "weapon", "room")
_ENVELOPE = "envelope"
_FORM = re.compile(r"<(\w+)>")


@dataclass(frozen=True)
class Noun:
    """A word as it stands in a sentence."""

    one: str
    many: str
    gender: str


def own_words(kit: Kit, language: str) -> "OwnWords":
    """The words of a kit, and of its world, in one language."""
    return _own_words(tuple((key, text.exactly(language)) for key, text in kit.words), kit.theme, language)


@lru_cache(maxsize=32)
def _own_words(typed: tuple[tuple[str, str], ...], theme: Theme, language: str) -> "OwnWords":
    return OwnWords({key: word for key, word in typed if word}, theme, language)


class OwnWords:
    """What a kit calls things in one language: its own word, else its world's, else the usual one."""

    def __init__(self, typed: dict[str, str], theme: Theme, language: str) -> None:
        self._typed, self._theme, self._language = typed, theme, language
        self._reworded: dict[str, str] = {}

    def heading(self, key: str) -> str:
        """The word for a key of `words`, as it heads a card or a list. Singular and plural tell each other."""
        if key.removesuffix("s") in _COUNTED:
            one, many = self._typed_pair(key.removesuffix("s"))
            word = (many or one) if key.endswith("s") else one
        else:
            word = self._typed.get(key, "")
        return word or self._theme.word(key, self._language)

    def reworded(self, template: str) -> str:
        """One of our sentences, before its slots are filled, with the kit's words in place of the usual nouns."""
        if template not in self._reworded:
            sentence = template
            for key, noun in self._nouns.items():
                sentence = _with_noun(self._language, sentence, key, noun)
            self._reworded[template] = sentence
        return self._reworded[template]

    def stands_in_for(self, key: str) -> bool:
        """Whether sentences use a noun of ours, because the gender or plural of the kit's word is not known."""
        return self._is_own(key) and not self._noun(key)

    @cached_property
    def _nouns(self) -> dict[str, Noun]:
        """The nouns that replace usual ones."""
        nouns = {}
        for key in filter(self._is_own, (*_COUNTED, _ENVELOPE)):
            usual = entry(self._language, f"own_words.nouns.{key}")
            noun = self._noun(key) or (Noun(*usual["stand_in"]) if "stand_in" in usual else None)
            if noun and not re.search(usual["kept"], self.heading(key) if self._noun(key) else "", re.IGNORECASE):
                nouns[key] = noun
        return nouns

    def _is_own(self, key: str) -> bool:
        return key in self._typed or f"{key}s" in self._typed or bool(self._of_world(f"words.{key}"))

    def _of_world(self, key: str) -> str:
        return self._theme.of_world(key, self._language)

    def _typed_pair(self, key: str) -> tuple[str, str]:
        """The kit's singular and plural, without articles."""
        one, many = (self._bare(each) if each in self._typed else "" for each in (key, f"{key}s"))
        return one or (many and singular_of(self._language, many)), many or (one and plural_of(self._language, one))

    def _bare(self, key: str) -> str:
        typed = self._typed[key]
        word = without_article(self._language, typed)[0]
        return word if word == typed else capitalised(word)

    def _noun(self, key: str) -> Noun | None:
        language = self._language
        if key in self._typed or f"{key}s" in self._typed:
            one, many = self._typed_pair(key)
            if not re.search(entry(language, f"own_words.nouns.{key}").get("typed", ""), one, re.IGNORECASE):
                return None
            if one[:2].lower() != many[:2].lower():  # a collective heading, such as Crew
                many = plural_of(language, one)
            gender = without_article(language, self._typed.get(key, ""))[1] or gender_of(language, one)
        else:
            one, gender = self._of_world(f"words.{key}"), self._of_world(f"genders.{key}")
            many = self._of_world(f"counted.{key}s") or self._of_world(f"words.{key}s")
        gender = gender or entry(language, "own_words.only_gender")
        if not (one and gender and (many or key == _ENVELOPE) and re.fullmatch(entry(language, "own_words.fits"), one)):
            return None
        if key != _ENVELOPE and not entry(language, "own_words.capitals"):  # the envelope's word is its name
            one, many = (re.sub(r"\b\w+", _in_lower_case, each) for each in (one, many))
        # Braces would be taken for slots, and stars for bold.
        one, many = (re.sub(r"[{}*<>]", "", each) for each in (one, many or one))
        return Noun(one, many, gender)


def _in_lower_case(word: re.Match[str]) -> str:
    """Abbreviations keep their capitals."""
    return word[0].lower() if word[0].istitle() and len(word[0]) > 1 else word[0]


def _with_noun(language: str, template: str, key: str, noun: Noun) -> str:
    """The template with `noun` for the usual one of `key`, and the words round it made to agree."""
    rules = entry(language, "own_words")
    usual = rules["nouns"][key]
    for old, new in usual.get("rewordings", {}).items():
        template = template.replace(old, agreeing(new, noun.gender))
    forms = "|".join(f"(?P<{form}>{pattern})" for form, pattern in usual["forms"].items())

    def marked(found: re.Match[str]) -> str:
        form = found.lastgroup
        return f"<{form.title() if found[0][0].isupper() else form}>" if form else found[0]

    template = re.sub(
        rf"(?i)\{{[^}}]*\}}|{'|'.join(rules['literal'])}|(?<![\w-])(?:{forms})(?![\w-])", marked, template
    )
    if not _FORM.search(template):
        return template
    at, to = prepositions_of(language, noun.one if key == "room" else "")
    joins = [rule for start, listed in rules["joins"].items() if re.match(start, noun.one, re.I) for rule in listed]
    for rule in (*rules["agreements"], *joins):
        pattern, replacement = rule.split(" -> ")
        replacement = agreeing(replacement, noun.gender).replace("{at}", at).replace("{to}", to)
        template = _replaced(pattern.replace("~", rules["between"]), replacement, template)

    def filled(form: re.Match[str]) -> str:
        name = form[1].lower()
        word = noun.many if name.startswith("many") else noun.one
        word = inflected(rules["inflections"].get(name, {}).get(noun.gender, ()), word) or word
        return capitalised(word) if form[1].istitle() else word

    return _FORM.sub(filled, template)


def _replaced(pattern: str, replacement: str, sentence: str) -> str:
    """Whole words replaced in either case, with a first capital kept."""

    def new(found: re.Match[str]) -> str:
        words = found.expand(replacement)
        return capitalised(words) if found[0][:1].isupper() else words

    return re.sub(rf"(?<!\w)(?:{pattern})", new, sentence, flags=re.IGNORECASE)
