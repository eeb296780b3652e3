"""A card as it stands in a sentence, with its article and preposition. The rules are in `mentions.yaml`."""

import re
from functools import cache, lru_cache

from kitgen.kit.model.card import Card, Kind
from kitgen.support.words.agreement import as_several
from kitgen.support.words.catalog import capitalised, entry, fill
from kitgen.support.words.names import as_printed
from kitgen.support.words.nouns import agreeing, listed_gender, listed_plural_gender, prepositions_of, without_article
from kitgen.support.words.typography import typeset

STRESS = "\x1f"  # stands on each side of a card's name, which is printed in bold
_TOPIC = "mentions"
_ENDING = 2  # the most letters that a case adds to a noun
_SHELVES = {Kind.WEAPON: "objects", Kind.ROOM: "rooms"}  # of the picture library
_EMOJI = {"objects": "things", "rooms": "places"}  # the list of emoji that goes with each shelf
_LOOK_UPS = {"one": listed_gender, "many": listed_plural_gender}  # by the name of a rule's group
_typeset = lru_cache(maxsize=4096)(typeset)


def unstressed(sentence: str) -> str:
    return sentence.replace(STRESS, "")


def finished(sentence: str) -> str:
    """The sentence with a capital first, and no second full stop after a name that ends in one."""
    return capitalised(sentence).replace(f".{STRESS}.", f".{STRESS}")


def kind_key(kind: Kind) -> str:
    return "own" if kind.is_own else kind.value


def printable(language: str, text: str) -> str:
    # Splitting also drops any `STRESS` that was typed.
    return _typeset(language, " ".join(text.split()))


@cache
def _library_phrases(language: str, shelf: str) -> dict[str, str]:
    drawings = entry(language, f"pictures.{shelf}").values()
    return {as_printed(each["name"]): printable(language, each["phrase"]) for each in drawings}


def _reworded(card: Card, language: str, source: str, text: str) -> str:
    """Add the article to a card's `phrase` or `name`, as `source` says, by the first rule that matches; else empty."""
    for rule in entry(language, f"{_TOPIC}.{kind_key(card.kind)}").get(source, ()):
        pattern, _, replacement = rule.partition(" -> ")
        if not (match := re.fullmatch(pattern, text)):
            continue
        groups = match.groupdict()
        if "noun" in groups:
            if phrase := _library_phrases(language, _SHELVES[card.kind]).get(as_printed(match["noun"])):
                return _reworded(card, language, "phrase", phrase + match.expand(replacement))
        elif looked_up := groups.keys() & _LOOK_UPS.keys():
            group = looked_up.pop()
            if gender := _LOOK_UPS[group](language, match[group]):
                at = prepositions_of(language, match[group])[0]
                return _joined(language, _expanded(match, agreeing(replacement, gender).replace("{at}", at)))
        else:
            return _expanded(match, replacement)
    return ""


def _expanded(match: re.Match[str], replacement: str) -> str:
    for group, words in match.groupdict("").items():
        replacement = replacement.replace(f"{{{group}}}", (words[:1].lower() + words[1:]).replace("\\", r"\\"))
    return match.expand(replacement)


def _joined(language: str, words: str) -> str:
    """The words with their contractions and elisions made: `à le` is `au`."""
    for rule in entry(language, f"{_TOPIC}.joins"):
        pattern, _, replacement = rule.partition(" -> ")
        words = re.sub(pattern, replacement, words)
    return words


@lru_cache(maxsize=512)
def with_little_words(card: Card, language: str) -> str:
    """The card's name with its article, and a room's with its preposition too; empty if they are not known."""
    name, phrase = (printable(language, text) for text in (card.name(language), card.phrase.exactly(language)))
    return _reworded(card, language, "phrase", phrase) or _reworded(card, language, "name", name)


@lru_cache(maxsize=512)
def mention_of(card: Card, language: str) -> str:
    """The card as it stands in a sentence, with `STRESS` round its name."""
    return _stressed(card, language, with_little_words(card, language))


def _stressed(card: Card, language: str, words: str) -> str:
    """The words with `STRESS` round the card's name; without words, the name under its label."""
    name = printable(language, card.name(language))
    if words:
        within = re.search(rf"(?<!\w){re.escape(name)}(?!\w)", words, re.IGNORECASE)
        start, end = within.span() if within else (0, len(words))
        return STRESS.join((words[:start], words[start:end], words[end:]))
    label = entry(language, f"{_TOPIC}.{kind_key(card.kind)}.label")
    return fill(language, _typeset(language, label), name=f"{STRESS}{name}{STRESS}")


def mention_in_story(card: Card, language: str) -> str:
    """The card as it stands in a story's sentence: not stressed, and in small letters if it is a common noun."""
    return unstressed(mention_in_clue(card, language))


@lru_cache(maxsize=512)
def mention_in_clue(card: Card, language: str) -> str:
    """Like `mention_of`, but a common noun is in small letters, and several people need `in_number` for their verb."""
    if card.kind is Kind.SUSPECT and (several := as_several(language, printable(language, card.name(language)))):
        return _stressed(card, language, printable(language, card.phrase.exactly(language)) or several)
    before, name, after = mention_of(card, language).split(STRESS)
    if card.kind in _SHELVES and with_little_words(card, language) and before and _is_common(name, card, language):
        name = name.lower()
    return STRESS.join((before, name, after))


@lru_cache(maxsize=512)
def mention_as_object(card: Card, language: str) -> str:
    """Like `mention_in_clue`, but as the direct object of a verb, where the language has a case for that."""
    rules = entry(language, f"{_TOPIC}.{kind_key(card.kind)}").get("object")
    if not rules:
        return mention_in_clue(card, language)
    words = with_little_words(card, language)
    for pattern, _, replacement in (rule.partition(" -> ") for rule in rules):
        if match := re.fullmatch(pattern, words):
            return _stressed(card, language, _declined(card, language, match, replacement))
    return _stressed(card, language, "")


def _declined(card: Card, language: str, match: re.Match[str], replacement: str) -> str:
    """What an `object` rule makes of its match; empty if it needs a gender or a plain form that is not known."""
    name, gender = without_article(language, card.name(language))
    noun = match["noun"]
    plain = next((word for word in name.split() if noun.startswith(word) and len(noun) - len(word) <= _ENDING), "")
    gender = (plain and gender) or listed_gender(language, plain or noun)
    if ("[" in replacement and gender not in ("m", "n")) or ("{plain}" in replacement and not plain):
        return ""
    return match.expand(agreeing(replacement, gender or "m").replace("{plain}", plain))


def _is_common(name: str, card: Card, language: str) -> bool:
    if re.search(entry(language, f"{_TOPIC}.proper"), name):
        return False
    # A name in sentence case, to which we have added an article.
    if not card.phrase and name == name.capitalize() and with_little_words(card, language).endswith(f"the {name}"):
        return True
    known = _library_names(language, _SHELVES[card.kind])
    are_nouns = all(listed_gender(language, word) or as_printed(word) in known for word in name.split())
    return as_printed(name) in known or (are_nouns and name == name.capitalize())


@cache
def _library_names(language: str, shelf: str) -> frozenset[str]:
    """What the library calls its drawings, and those other names of theirs that it writes in small letters."""
    drawings = entry(language, f"pictures.{shelf}").values()
    lists = [each.get(key, "") for each in drawings for key in ("also", "anywhere")]
    lists += [line.partition(" ")[2] for line in entry(language, f"pictures.emoji.{_EMOJI[shelf]}")]
    others = (name.strip() for names in lists for name in names.split(",") if name.islower())
    return frozenset((*_library_phrases(language, shelf), *map(as_printed, others)))


def sample_clue(card: Card, who: Card, language: str) -> str:
    """A plain sentence about a suspect and an object or a room, to show an author how clues will name it."""
    template = _typeset(language, entry(language, f"{_TOPIC}.{card.kind}.sample"))
    return unstressed(
        finished(fill(language, template, who=mention_of(who, language), x=mention_in_clue(card, language)))
    )
