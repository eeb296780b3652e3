"""Grandma says "my trifle", not "Grandma's trifle". The rules are under `mine` in each `mentions.yaml`."""

import re
from collections.abc import Sequence
from functools import partial

from kitgen.kit.mentions import STRESS
from kitgen.support.words.catalog import capitalised, entry
from kitgen.support.words.nouns import agreeing, listed_gender, listed_plural_gender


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
