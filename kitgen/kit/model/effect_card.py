"""A suspect's power, or a card of the event deck."""

from dataclasses import dataclass, field

from kitgen.kit.model.picture import Picture
from kitgen.support.file_line import FileLine
from kitgen.support.words.text import Text

NO_POWER = "none"
USUAL_EVENTS = "usual"  # in a kit's `events`, stands for one card of each effect that the list lacks


@dataclass(frozen=True)
class EffectCard:
    """What the author wrote of a power or an event. The theme supplies a name and a picture that are left out."""

    does: str = ""  # an effect of `content/effects.yaml`, NO_POWER or USUAL_EVENTS
    name: Text = field(default_factory=Text)
    text: Text = field(default_factory=Text)  # the whole rule if there is no effect; else a line above ours
    picture: Picture | None = None  # events only
    place: FileLine | None = field(default=None, compare=False)

    def __bool__(self) -> bool:
        return bool(self.does or self.name or self.text)

    @property
    def is_own(self) -> bool:
        """Whether its rule is the author's, which is printed but cannot be simulated."""
        return bool(self.text) and not self.does

    @property
    def texts(self) -> tuple[Text, ...]:
        return (self.name, self.text)
