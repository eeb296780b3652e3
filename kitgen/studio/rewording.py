"""What typing in one language does to a text's other languages, and a new name to its card's phrase."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import NamedTuple

from kitgen.kit.model.card import Card
from kitgen.studio.stock_cards import stock_wordings
from kitgen.support.complaints import Complaint
from kitgen.support.words.languages import FALLBACK, message_languages
from kitgen.support.words.names import slug
from kitgen.support.words.text import ANY_LANGUAGE, Text

_ALIKE = 0.8  # from this share in common, a new wording is a correction of the old one
_LONGEST_SPELLED = 100  # longer texts are compared word by word
_SHORTEST_NOUN = 4


class Typed(NamedTuple):
    """A wording as the loader will read it. `bilingual` says that the game's other language has a box beside it."""

    language: str
    wording: str
    bilingual: bool
    game_languages: tuple[str, ...] = ()


def reworded(text: Text, typed: Typed, written_in: str = "") -> tuple[Text, list[Complaint]]:
    """The text after typing, and what the user should be told of the languages that the page does not show.

    `written_in` is the language of a text that names none, if that is known.
    """
    language, wording, bilingual, game_languages = typed
    old, others = text.exactly(language), _by_language(text, game_languages)
    others.pop(language, None)
    if wording == old:
        return text, []
    if written_in not in ("", language) and not bilingual and not is_correction(old, wording):
        if not wording:
            return Text(), [Complaint.of("studio.translation_removed", text=old)]
        return Text.of(**{written_in: old, language: wording}), [Complaint.of("studio.translation_kept", text=old)]
    beside = Text.of(**others, **{language: wording})
    if bilingual or (old and is_correction(old, wording) and set(others.values()) - {old}):
        return beside, []
    own = {each: other for each, other in others.items() if other != old and (each, other) not in stock_wordings()}
    if not wording:  # another language's wording would be printed in its place
        return Text(), [Complaint.of("studio.translation_removed", text=other) for other in set(own.values())]
    if not own:
        # Our translation of the old text would be wrong for the new one, unless this fills a gap beside it.
        return Text.of(wording) if old or not text else beside, []
    notes = [Complaint.of("studio.translation_kept", text=other) for other in set(own.values()) if old]
    return Text.of(**dict.fromkeys(others, wording) | own, **{language: wording}), notes


def rephrased(card: Card, name: Text) -> tuple[Text, list[Complaint]]:
    """The card's phrase under a new name, and what the user should be told of a phrase that they wrote."""
    phrases, wordings, notes = _by_language(card.phrase, dict(name.wordings)), {}, []
    for language, phrase in phrases.items():
        old, new = card.name(language), name(language)
        wordings[language] = kept = _following(phrase, old, new) if old != new else phrase
        if kept != phrase and (language, phrase) not in stock_wordings():
            notes.append(Complaint.of(f"studio.phrase_{'corrected' if kept else 'removed'}", text=phrase, now=kept))
    if wordings == phrases:
        return card.phrase, []
    stays_plain = ANY_LANGUAGE in dict(card.phrase.wordings) and len(set(wordings.values())) == 1
    return Text.of(wordings[FALLBACK]) if stays_plain else Text.of(**wordings), list(dict.fromkeys(notes))


def _by_language(text: Text, in_use: Iterable[str]) -> dict[str, str]:
    """What the author wrote. A plain string counts for the page's languages and for those in use."""
    wordings = dict(text.wordings)
    plain = wordings.pop(ANY_LANGUAGE, "")
    return {each: plain for each in (*message_languages(), *in_use) if plain and each} | wordings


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
