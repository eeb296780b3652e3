"""Text set in lines: it wraps, then shrinks, and is never cut off or let out of its box."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Literal, NamedTuple

from kitgen.kit.model.theme import Fonts
from kitgen.paper.draw.geometry import POINT
from kitgen.paper.draw.paint import KEY, Paint
from kitgen.paper.draw.text.fonts import Typeface, face
from kitgen.paper.draw.text.hyphenation import first_line
from kitgen.paper.draw.text.shaping import Run, shape
from kitgen.support.resources import FONTS
from kitgen.support.words.languages import FALLBACK

SMALLEST = 7.0  # points
Align = Literal["left", "centre", "right"]

# A line may end after spaces, after a hyphen inside a word, or after a Chinese or Japanese sign.
_BREAK = re.compile(r"(?<= )(?=[^ ])|(?<=\w\w[-‐–])(?=\w{3})|(?<=[\u3001-\u9fff])(?=[\u3041-\u9fff])|(?<=\n)|(?=\n)")
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]")


class Typefaces:
    """A theme's display, text, bold and italic typefaces, each with its fallback fonts."""

    def __init__(self, fonts: Fonts, languages: tuple[str, ...] = (FALLBACK,)) -> None:
        wide, wide_bold = FONTS / "NotoSans-Regular.ttf", FONTS / "NotoSans-Bold.ttf"
        for path in fonts.fallback:
            face(path)  # a damaged file is reported now, not at the first rare letter
        self.display = Typeface(fonts.display, fonts.bold, wide_bold, *fonts.fallback, languages=languages)
        self.text = Typeface(fonts.text, wide, *fonts.fallback, languages=languages)
        self.bold = Typeface(fonts.bold, wide_bold, *fonts.fallback, languages=languages)
        self.italic = Typeface(fonts.italic, fonts.text, wide, *fonts.fallback, languages=languages)


@dataclass(frozen=True)
class Style:
    """How text looks. `size` is in points; `leading` and `tracking` are in ems."""

    typeface: Typeface
    size: float
    paint: Paint = KEY
    leading: float = 1.2
    tracking: float = 0
    language: str = ""  # whose rules break a long word; by default the typeface's first

    def scaled(self, factor: float) -> "Style":
        return self if factor == 1 else replace(self, size=self.size * factor)

    def width(self, text: str) -> float:
        """The width of this text on one line, in millimetres."""
        return _ems(self.typeface, text, self.tracking) * self.size * POINT


@lru_cache(maxsize=16384)
def _ems(typeface: Typeface, text: str, tracking: float) -> float:
    return sum(run.width + tracking * len(run.glyphs) for run in shape(typeface, text))


class Span(NamedTuple):
    """A stretch of text in one style. A newline starts a new line; nothing else is markup."""

    text: str
    style: Style


class Line(NamedTuple):
    """One set line, in millimetres. Its capitals are centred in its height."""

    runs: tuple[tuple[Run, Style], ...]
    width: float
    height: float
    baseline: float


class SetText(NamedTuple):
    """Text broken into lines and shaped, ready for `Sketch.put`."""

    lines: tuple[Line, ...]

    @property
    def width(self) -> float:
        return max((line.width for line in self.lines), default=0)

    @property
    def height(self) -> float:
        return sum(line.height for line in self.lines)


class _Word(NamedTuple):
    """Text that cannot be broken across lines, with its width without (`inked`) and with its trailing spaces."""

    spans: list[Span]
    inked: float
    advance: float

    @classmethod
    def of(cls, spans: list[Span]) -> "_Word":
        if len(spans) > 1:
            return cls(spans, _width(_trimmed(spans)), _width(spans))
        text, style = spans[0]
        return cls(spans, style.width(text.rstrip(" \n")), 0 if text == "\n" else style.width(text))


def wrap(spans: Sequence[Span], width: float) -> SetText:
    """Break text into lines no wider than `width`, without changing its size."""
    return _block(_break_lines(_words(spans), width, split=True))


def fit(spans: Sequence[Span], width: float, height: float, smallest: float = SMALLEST, lines: int = 0) -> SetText:
    """Text at the largest size, up to its own, that fits the box, in even lines (at most `lines`, if given).

    Words are hyphenated only at `smallest` points, and the size goes below that only when nothing else will do.
    """
    words = _words(spans)
    if not words:
        return SetText(())
    width, height = max(width, 0.5), max(height, 0.5)
    least = min(span.style.size for word in words for span in word.spans)
    floor = min(1.0, smallest / least)
    factor = 1.0
    while True:
        # Breaking at a wider measure is the same as breaking smaller text, and shapes nothing again.
        measure, cramped = width / factor, factor <= floor
        broken = _break_lines(words, measure, split=cramped)
        tall = sum(max(span.style.size * span.style.leading for span in line) for line in broken) * POINT * factor
        if tall <= height + 1e-6 and (cramped or not lines or len(broken) <= lines):
            evened = map(_merged, _even(words, broken, measure))
            block = _block([[Span(text, style.scaled(factor)) for text, style in line] for line in evened])
            if block.width <= width + 1e-6:
                return block
        factor = factor * 0.95 if cramped else max(floor, factor * 0.95)


def _even(words: list[_Word], broken: list[list[Span]], measure: float) -> list[list[Span]]:
    """Break the words again into as many lines, but as narrow as can be, so that the lines are of even length."""
    widest = max(word.inked for word in words)
    while 1 < len(broken) < 5 and (measure := measure * 0.94) >= widest:
        narrower = _break_lines(words, measure, split=False)
        if len(narrower) > len(broken):
            break
        broken = narrower
    return broken


def _words(spans: Sequence[Span]) -> list[_Word]:
    words: list[list[Span]] = []
    for text, style in spans:
        for index, part in enumerate(_unbreakable(text)):
            if index or not words or part == "\n" or words[-1][-1].text[-1] in " \n":
                words.append([])
            words[-1].append(Span(part, style))
    return [_Word.of(word) for word in words]


@lru_cache(maxsize=4096)
def _unbreakable(text: str) -> tuple[str, ...]:
    return tuple(filter(None, _BREAK.split(_CONTROLS.sub(" ", unicodedata.normalize("NFC", text)))))


def _pieces(word: _Word, width: float) -> Iterator[_Word]:
    """A word that is too wide, as hyphenated pieces that each fill a line."""
    rest = word.spans
    while _width(_trimmed(rest)) > width:
        text, style = "".join(span.text for span in rest).rstrip(" "), rest[0].style
        widest = max((span.style for span in rest), key=lambda each: each.width("-"))
        at, hyphen = first_line(text, style.language or style.typeface.languages[0], widest.width, width)
        if at == len(text):
            break
        head, rest = _cut(rest, at)
        # It takes up the whole line, so that nothing follows its hyphen.
        yield _Word.of([*head[:-1], Span(head[-1].text + hyphen, head[-1].style)])._replace(advance=width)
    yield _Word.of(rest)


def _cut(spans: list[Span], at: int) -> tuple[list[Span], list[Span]]:
    letters = [Span(letter, style) for text, style in spans for letter in text]
    return _merged(letters[:at]), _merged(letters[at:])


def _merged(spans: list[Span]) -> list[Span]:
    return [Span("".join([text for text, _ in group]), style) for style, group in groupby(spans, itemgetter(1))]


def _width(word: list[Span]) -> float:
    return sum(style.width(text) for text, style in word if text != "\n")


def _trimmed(word: list[Span]) -> list[Span]:
    if len(word) > 1 and not word[-1].text.strip(" \n"):
        return _trimmed(word[:-1])
    return [*word[:-1], Span(word[-1].text.rstrip(" \n"), word[-1].style)]


def _break_lines(words: list[_Word], width: float, split: bool) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    used = 0.0
    for whole in words:
        for spans, inked, advance in _pieces(whole, width) if split and whole.inked > width else (whole,):
            first = spans[0].text
            if lines[-1] and first not in " \n" and used + inked > width:
                lines.append([])
                used = 0
            lines[-1] += spans
            used += advance
            if first == "\n":
                lines.append([])
                used = 0
    return [_trimmed(line) for line in lines if line]


def _block(lines: list[list[Span]]) -> SetText:
    return SetText(tuple(_line(line) for line in lines))


def _line(line: list[Span]) -> Line:
    spans = _merged(line)
    runs = tuple((run, style) for text, style in spans if text for run in shape(style.typeface, text))
    tallest = max((style for _, style in spans), key=lambda style: style.size * style.leading)
    height = tallest.size * tallest.leading * POINT
    width = _width([span for span in spans if span.text]) - spans[-1].style.tracking * spans[-1].style.size * POINT
    return Line(runs, width, height, (height + tallest.typeface.main.cap_height * tallest.size * POINT) / 2)
