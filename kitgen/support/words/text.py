"""A text that the author gave in one language or several."""

from dataclasses import dataclass, field

ANY_LANGUAGE = ""
FALLBACK = "en"


@dataclass(frozen=True)
class Text:
    """Pairs of language and wording. A plain string is filed under `ANY_LANGUAGE`; no pair means no text."""

    wordings: tuple[tuple[str, str], ...] = ()
    translations: tuple[tuple[str, str], ...] = field(default=(), compare=False, repr=False)  # ours, not the author's

    @classmethod
    def of(cls, plain: str = "", **by_language: str) -> "Text":
        """`Text.of("Rex")` or `Text.of(en="Doll", fr="Poupée")`."""
        pairs = {ANY_LANGUAGE: plain, **by_language}
        return cls(tuple(sorted((language, wording) for language, wording in pairs.items() if wording)))

    def __bool__(self) -> bool:
        return bool(self.wordings)

    def __call__(self, language: str) -> str:
        """The wording in this language, else in English, else in another, else empty."""
        return self.exactly(language) or self.exactly(FALLBACK) or (self.wordings[0][1] if self.wordings else "")

    def exactly(self, language: str) -> str:
        """The wording meant for this language, with no fallback."""
        wordings = dict(self.wordings)
        return wordings.get(language) or wordings.get(ANY_LANGUAGE) or dict(self.translations).get(language, "")

    def all(self) -> tuple[str, ...]:
        """Every distinct wording."""
        return tuple(dict.fromkeys(wording for _, wording in (*self.wordings, *self.translations)))
