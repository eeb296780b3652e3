"""A card that is named after a suspect, when that suspect speaks of it or has it: "my bedroom", "his own bedroom"."""

import re
from collections.abc import Sequence
from functools import partial

from kitgen.kit.mentions import STRESS
from kitgen.kit.model.card import Card
from kitgen.support.words.catalog import capitalised, entry
from kitgen.support.words.nouns import agreeing, listed_gender, listed_plural_gender

_GENDERS = {"he": "m", "man": "m", "she": "f", "woman": "f"}


def in_first_person(language: str, text: str, speaker: str, cast: Sequence[str]) -> str:
    """The text as the suspect of this name says it. A word of the name will do, if nobody else in the cast has it."""
    others = {word for name in cast if name != speaker for word in name.lower().split()}
    names = [speaker, *(word for word in speaker.split() if len(word) > 2 and word.lower() not in others)]
    if not any(name.lower() in text.lower() for name in names):
        return text
    whose = f"(?i:{'|'.join(map(re.escape, names))})"
    for rule in entry(language, "mentions.mine"):
        pattern, _, replacement = rule.replace("*", STRESS).partition(" -> ")
        text = re.sub(pattern.replace("OWNER", whose), partial(_replaced, language, replacement), text)
    return text


def in_third_person(language: str, mention: str, owner: Card, cast: Sequence[str]) -> str:
    """A card's mention in a sentence about this suspect. It stays as it is if the language needs an unknown gender."""
    mine = in_first_person(language, mention, owner.name(language), cast)
    drawn = owner.character.appearance.gender if owner.character else owner.appearance.gender
    gender = _GENDERS.get(owner.persona.pronoun or drawn, "n")
    for pattern, _, replacement in (rule.partition(" -> ") for rule in entry(language, "mentions.theirs")):
        if mine != mention and re.search(pattern, mine, re.IGNORECASE) and (words := agreeing(replacement, gender)):
            return re.sub(pattern, words, mine, count=1, flags=re.IGNORECASE)
    return mention


def _replaced(language: str, replacement: str, match: re.Match[str]) -> str:
    """A group `one` or `many` must be a noun whose gender is known, and settles `[masculine|feminine|neuter]`."""
    for group, gender_of in (("one", listed_gender), ("many", listed_plural_gender)):
        if noun := match.groupdict().get(group):
            if not (gender := gender_of(language, noun)):
                return match[0]
            replacement = agreeing(replacement, gender)
    words = match.expand(replacement)
    begins = re.search(rf"(^|[.!?…] )[¿¡{STRESS}]?$", match.string[: match.start()])
    return capitalised(words) if begins else words
