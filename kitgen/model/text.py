"""A text that the author gave in one language or several."""

from dataclasses import dataclass

ANY_LANGUAGE = ""


@dataclass(frozen=True)
class Text:
    """Pairs of language and wording. A plain string is filed under `ANY_LANGUAGE`; no pair means no text."""

    wordings: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, plain: str = "", **by_language: str) -> "Text":
        """`Text.of("Rex")` or `Text.of(en="Doll", fr="Poupée")`."""
        pairs = {ANY_LANGUAGE: plain, **by_language}
        return cls(tuple(sorted((language, wording) for language, wording in pairs.items() if wording)))

    def __bool__(self) -> bool:
        return bool(self.wordings)

    def __call__(self, language: str) -> str:
        """The wording in this language, else in another, else empty."""
        return self.exactly(language) or (self.wordings[0][1] if self.wordings else "")

    def exactly(self, language: str) -> str:
        """The wording meant for this language, with no fallback."""
        wordings = dict(self.wordings)
        return wordings.get(language) or wordings.get(ANY_LANGUAGE, "")

    def all(self) -> tuple[str, ...]:
        """Every distinct wording."""
        return tuple(dict.fromkeys(wording for _, wording in self.wordings))
