"""Verbs in the plural, for a suspect who is several people: "the twins were". The rules are in `agreement.yaml`."""

import re
from collections.abc import Mapping
from functools import lru_cache

from kitgen.support.words.catalog import entry
from kitgen.support.words.nouns import inflected

_SUBJECTS = ("who", "other")  # the slots in which a suspect stands


@lru_cache(maxsize=1024)
def as_several(language: str, name: str) -> str:
    """The name as it stands in a sentence if it is that of several people; else empty."""
    return _by_first_rule(language, "several", name)


def spokesperson(language: str, name: str) -> str:
    """Who speaks for several people: "one of the twins". Empty for one person."""
    several = as_several(language, name)
    return several and _by_first_rule(language, "spokesperson", several)


def confessed_for_several(language: str, confession: str) -> str:
    """One person's confession, as a spokesperson makes it."""
    pattern, _, replacement = entry(language, "agreement.confession").partition(" -> ")
    return re.sub(rf"^(?:{pattern})", replacement, confession)


def _by_first_rule(language: str, rules: str, name: str) -> str:
    for pattern, _, replacement in (rule.partition(" -> ") for rule in entry(language, f"agreement.{rules}")):
        if found := re.fullmatch(pattern, name):
            return found.expand(replacement)
    return ""


def in_number(language: str, template: str, slots: Mapping[str, object]) -> str:
    """The template, with the verbs in the plural of each subject whose slot will hold several people."""
    for slot in _SUBJECTS:
        if slot in slots and as_several(language, "".join(filter(str.isprintable, str(slots[slot])))):
            template = _with_plural_verbs(language, template, slot)
    return template


@lru_cache(maxsize=1024)
def _with_plural_verbs(language: str, template: str, slot: str) -> str:
    rules, subject = entry(language, "agreement"), rf"\{{{slot}(?::\w+)?\}}"
    listed = dict(pair.split("/") for pair in rules["verbs"].split())
    verb = rf"((?:{rules['before-verb']})*)([\w’]+)"

    def known(found: re.Match[str]) -> str:
        return found[1] + found[2] + (listed.get(found[3]) or found[3])

    def regular(found: re.Match[str]) -> str:
        return found[1] + found[2] + (listed.get(found[3]) or inflected(rules["regular"], found[3]) or found[3])

    template = re.sub(rf"({subject} ){verb}", regular, template)
    template = re.sub(rf"(\b)()([\w’]+)(?= (?:{rules['after-verb']})*{subject})", known, template)
    further = rf"((?:{rules['joins']}) ){verb}"
    template = re.sub(rf"{subject}[^.!?:]*", lambda rest: re.sub(further, known, rest[0]), template)
    for one, several in rules["phrases"].items():
        template = template.replace(one, several)
    return template
