"""Typewriter punctuation made into a printer's, by the customs of each language."""

import re

from kitgen.support.words.catalog import entry

# U+00A0 and not the narrow space, which many fonts lack.
NO_BREAK = "\u00a0"


def typeset(language: str, text: str) -> str:
    """Give text curly apostrophes, the language's quotation marks, and its no-break spaces round punctuation."""
    opening, closing = entry(language, "language.quotes")
    text = re.sub(r'"([^"\n]*)"', lambda quoted: f"{opening}{quoted[1].strip()}{closing}", text)
    text = text.replace("'", "’").replace("...", "…").replace("\u202f", NO_BREAK)
    text = re.sub(r"« +", f"«{NO_BREAK}", re.sub(r" +»", f"{NO_BREAK}»", text))
    if spaced := entry(language, "language.space_before"):
        marks = re.escape(spaced)
        # Only punctuation that ends a word: 12:30 and https:// are left alone.
        text = re.sub(rf"(?<=[^\s{marks}(])[ {NO_BREAK}]?([{marks}]+)(?=[\s)»*_,.]|$)", rf"{NO_BREAK}\1", text)
    return re.sub(r"(?<=\d) (?=(?:mm|cm|%)(?!\w))", NO_BREAK, text)
