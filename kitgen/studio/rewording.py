"""What typing in one language does to a text's other languages, and a new name to its card's phrase."""

import re
from difflib import SequenceMatcher
from typing import NamedTuple

from kitgen.complaints import Complaint
from kitgen.model.card import Card
from kitgen.model.text import Text
from kitgen.studio.stock_cards import stock_wordings
from kitgen.words.languages import known_languages
from kitgen.words.names import slug

_ALIKE = 0.8  # from this share in common, a new wording is a correction of the old one
_LONGEST_SPELLED = 100  # longer texts are compared word by word
_SHORTEST_NOUN = 4


class Typed(NamedTuple):
    """A wording as the loader will read it. `bilingual` says that the other language has a box beside it."""

    language: str
    wording: str
    bilingual: bool


def reworded(text: Text, typed: Typed) -> tuple[Text, list[Complaint]]:
    """The text after typing, and what the user should be told of the languages that the page does not show."""
    language, wording, bilingual = typed
    others = {each: text.exactly(each) for each in known_languages()}
    old = others.pop(language)
    if wording == old:
        return text, []
    if bilingual or (old and is_correction(old, wording) and set(others.values()) != {old}):
        return Text.of(**others, **{language: wording}), []
    own = {
        each: other
        for each, other in others.items()
        if other not in ("", old) and (each, other) not in stock_wordings()
    }
    if not wording:  # another language's wording would be printed in its place
        return Text(), [Complaint.of("studio.translation_removed", text=other) for other in set(own.values())]
    if not own:
        # Our translation of the old text would be wrong for the new one, unless this fills a gap beside it.
        return Text.of(wording) if old or not text else Text.of(**others, **{language: wording}), []
    notes = [Complaint.of("studio.translation_kept", text=other) for other in set(own.values()) if old]
    return Text.of(**dict.fromkeys(others, wording) | own, **{language: wording}), notes


def rephrased(card: Card, name: Text) -> tuple[Text, list[Complaint]]:
    """The card's phrase under a new name, and what the user should be told of a phrase that they wrote."""
    wordings, notes = {}, []
    for language in known_languages():
        phrase, old, new = card.phrase.exactly(language), card.name(language), name(language)
        wordings[language] = kept = _following(phrase, old, new) if phrase and old != new else phrase
        if kept != phrase and (language, phrase) not in stock_wordings():
            notes.append(Complaint.of(f"studio.phrase_{'corrected' if kept else 'removed'}", text=phrase, now=kept))
    if all(wording == card.phrase.exactly(language) for language, wording in wordings.items()):
        return card.phrase, []
    return Text.of(**wordings), list(dict.fromkeys(notes))


def _following(phrase: str, old: str, new: str) -> str:
    """A correction is made in the phrase too. Another noun may need another article, so its phrase goes."""
    named = re.compile(rf"(?<!\w){re.escape(old)}(?!\w)", re.IGNORECASE)
    if _has(phrase, new) and (_has(new, old) or not _has(phrase, old)):
        return phrase
    if is_correction(old, new):
        return named.sub(lambda found: new.lower() if found[0].islower() else new, phrase)
    nouns = [word for word in slug(old).split("-") if len(word) >= _SHORTEST_NOUN]
    return "" if named.search(phrase) or any(_has(phrase, noun) for noun in nouns) else phrase


def _has(text: str, words: str) -> bool:
    return f"-{slug(words)}-" in f"-{slug(text)}-"


def is_correction(old: str, new: str) -> bool:
    one, other = (text.casefold() for text in (old, new))
    if max(len(one), len(other)) > _LONGEST_SPELLED:
        return SequenceMatcher(None, one.split(), other.split()).ratio() >= _ALIKE
    return SequenceMatcher(None, one, other).ratio() >= _ALIKE
