"""What a kit says has happened: by its keys, or else by its title."""

import re
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from kitgen.kit.mentions import printable, with_little_words
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.kit import Kit
from kitgen.support.words.catalog import entry, say
from kitgen.support.words.languages import known_languages
from kitgen.support.words.text import Text

_RULES = "stories/titles"


class Plot(StrEnum):
    """The sort of case."""

    THEFT = "theft"
    MURDER = "murder"
    DEED = "deed"  # the kit tells what happened in words that kitgen cannot use, so our lines only say "it"


class Stated(NamedTuple):
    """`thing` and `victim` are ready to stand inside a sentence. In a theft, `victim` is who was robbed.

    `news` is a sentence that tells the deed of the title.
    """

    plot: Plot
    thing: str = ""
    victim: str = ""
    news: str = ""


def stated_case(kit: Kit, language: str) -> Stated | None:
    """The crime that the kit's own words state or imply; None if they leave it to the theme."""
    title = printable(language, kit.title(language))
    victim = _in_sentence(kit.victim(language), language)
    if kit.missing:
        return Stated(Plot.THEFT, _with_article(kit.missing(language), language), victim)
    if victim := victim or _rewritten(title, language, "victim"):
        return Stated(Plot.MURDER, victim=_in_sentence(victim, language))
    if thing := _rewritten(title, language, "thing"):
        return Stated(Plot.THEFT, _with_article(_without_title_case(thing, title, language), language))
    if _says(kit.title, "murder"):
        return Stated(Plot.MURDER, victim=unnamed_victim(language))
    told = kit.story or kit.ending or _says(kit.tagline, "deed") or _says(kit.tagline, "murder")
    if not told and (thing := _rewritten(title, language, "prize")):
        return Stated(Plot.THEFT, _in_sentence(_without_title_case(thing, title, language), language))
    if _says(kit.title, "deed"):
        return Stated(Plot.DEED, news=_news(title, language))
    return Stated(Plot.DEED) if told else None


def wanted_person(kit: Kit, language: str) -> str:
    """What a poster calls whoever did it: the saboteur, the thief or the culprit."""
    return _rewritten(" ".join(kit.title(language).split()), language, "wanted")


def _news(title: str, language: str) -> str:
    """`Who Ate the Cake?` becomes `Somebody ate the cake!`"""
    if asked := re.fullmatch(r"(Who) ([A-Z][a-z]+) (.*\w)\W*", title):
        title = f"{asked[1]} {asked[2].lower()} {_without_title_case(asked[3], title, language)}?"
    return printable(language, _rewritten(title, language, "news"))


class Deed(NamedTuple):
    """`sort` is `eaten` or `harmed`. `thing` is as the title has it: in German, in the accusative."""

    sort: str
    thing: str


def titled_deed(kit: Kit, language: str) -> Deed | None:
    """What the title says was eaten, drunk or harmed; None if it names no such thing."""
    title = printable(language, kit.title(language))
    for sort in ("eaten", "harmed"):
        if thing := _rewritten(title, language, sort):
            return Deed(sort, _in_sentence(_without_title_case(thing, title, language), language))
    return None


def unnamed_victim(language: str) -> str:
    """Stands for the victim of a murder that only the title tells of."""
    return say(language, f"{_RULES}.unnamed-victim")


def _says(text: Text, words: str) -> bool:
    """Whether any wording has one of these words of any language: a plain text does not say which it is in."""
    patterns = [entry(language, f"{_RULES}.{words}") for language in known_languages()]
    return any(re.search(pattern, each.replace("'", "’"), re.I) for pattern in patterns for each in text.all())


def _rewritten(text: str, language: str, rules: str) -> str:
    """The text rewritten by the first `pattern -> replacement` rule that matches all of it; else empty."""
    for rule in entry(language, f"{_RULES}.{rules}"):
        pattern, _, replacement = rule.partition(" ->")
        if match := re.fullmatch(pattern, text):
            return match.expand(replacement).strip()
    return ""


def _without_title_case(thing: str, title: str, language: str) -> str:
    """From a title with a capital on every long word, `the Birthday Cake` is `the birthday cake`. Names keep theirs."""
    common = _common_words(language)
    if re.search(r"\b[a-z]{4}", title) or not _is_among(thing.split()[-1], common):
        return thing
    owner, mark, owned = thing.rpartition("’")
    plain = re.sub(r"[A-Z][a-z]+", lambda word: word[0].lower() if _is_among(word[0], common) else word[0], owned)
    return owner + mark + plain


def _is_among(word: str, common: frozenset[str]) -> bool:
    return word.lower().removesuffix("s") in common


@cache
def _common_words(language: str) -> frozenset[str]:
    """Words that our own texts have in lower case, without any final s."""
    texts = " ".join(str(entry(language, key)) for key in entry(language, f"{_RULES}.common-words"))
    return frozenset(word.removesuffix("s") for word in re.findall(r"(?<![\w-])[a-z]+(?![\w-])", texts))


def _has_article(text: str, language: str) -> bool:
    return bool(re.match(entry(language, f"{_RULES}.articles"), text, re.I))


def _in_sentence(text: str, language: str) -> str:
    """`The cake.` becomes `the cake`."""
    text = re.sub(r"(?<=\w\w\w)[.!]$", "", printable(language, text))
    return text[0].lower() + text[1:] if _has_article(text, language) and not text.isupper() else text


def _with_article(text: str, language: str) -> str:
    """`cake` becomes `the cake`, where the language's rules can tell. `Biscuit` may be a dog, and stays."""
    text = _in_sentence(text, language)
    if _has_article(text, language) or not text[:1].islower():
        return text
    return with_little_words(Card("", Kind.WEAPON, Text.of(text), ""), language) or text
