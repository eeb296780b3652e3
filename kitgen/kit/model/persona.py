"""What an author says of a suspect for the stories: hunts, puzzles and dinners."""

from dataclasses import dataclass, field

from kitgen.support.words.text import Text

PRONOUNS = ("she", "he", "they")


@dataclass(frozen=True)
class Persona:
    """Any of these may be empty. `kit/story` fills the gaps from the kit's theme."""

    pronoun: str = ""  # one of PRONOUNS
    traits: tuple[Text, ...] = ()
    alibi: Text = field(default_factory=Text)
    secret: Text = field(default_factory=Text)
    costume: Text = field(default_factory=Text)

    @property
    def texts(self) -> tuple[Text, ...]:
        return (*self.traits, self.alibi, self.secret, self.costume)
