"""The types of option. A product declares each of its options once, as a key of a `TypedDict`:

    count: Annotated[Number | None, WholeNumber(1, 200, default=1)]

That one line gives Python a typed keyword, the command line a flag and the studio a field.
"""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any, get_type_hints

from kitgen.products.option_values import languages_in, names_in, number, one_of, seed_in, whole_number
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.words.catalog import say
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import folded

if TYPE_CHECKING:
    from kitgen.kit.model.kit import Kit


@dataclass(frozen=True, kw_only=True)
class Option:
    """An option whose value reaches the product as it was given. Its subclasses check and convert theirs."""

    default: object = None  # what the product gets when the option is not given
    offered: object = None  # what the studio's field starts with, if that is not the default
    control: str = "text"  # how the studio draws it: a key of `CONTROLS` in `form.js`; empty for no field
    fold: str = ""  # the fold that hides its field, such as `more`; empty for a field that always shows
    adds_step: str = ""  # one of the product's steps that the studio shows only while this option is given
    repeats: bool = False  # its flag may be repeated, and the values are joined with commas

    @property
    def initial(self) -> str:
        """What its field in the studio holds until the user answers."""
        return str(self.offered or self.default or "")

    def initial_for(self, kit: "Kit") -> str:
        """The same, for an option whose field starts with something that suits the kit."""
        return self.initial

    def read(self, flag: str, value: Any) -> object:
        """The value for the product; or a `KitError` that names `flag`."""
        return value

    def from_field(self, text: str) -> object:
        """What Python would be given for this text in the studio's field."""
        return text


@dataclass(frozen=True, kw_only=True)
class Switch(Option):
    """On or off, and off unless it is given."""

    default: object = False
    control: str = "switch"

    def read(self, flag: str, value: object) -> bool:
        return bool(value)


@dataclass(frozen=True)
class WholeNumber(Option):
    """A whole number from `least` to `most`. With `control="menu"`, the studio lists them."""

    least: int
    most: int
    _: KW_ONLY
    control: str = "number"
    most_listed: int = 0  # where the menu stops, if that is before `most`

    def read(self, flag: str, value: Any) -> int:
        return whole_number(flag, value, self.least, self.most)


@dataclass(frozen=True)
class Length(Option):
    """Millimetres from `least` to `most`, which may be typed in another unit."""

    least: float
    most: float

    def read(self, flag: str, value: Any) -> float:
        return number(flag, value, self.least, self.most)


@dataclass(frozen=True)
class OneOf(Option):
    """One of a few values. The studio shows them as `pills`, as `wide` buttons with hints, or as `lines`."""

    values: Sequence[object]
    _: KW_ONLY
    control: str = "pills"
    printed_as: str = ""  # a locale key under which each value has a word; that word is accepted in any language

    def read(self, flag: str, value: object) -> object:
        by_name = {str(each): each for each in self.values}
        for name in by_name if self.printed_as else ():
            if any(folded(str(value)) == folded(say(each, f"{self.printed_as}.{name}")) for each in known_languages()):
                return by_name[name]
        return by_name[one_of(flag, value, list(by_name))]


@dataclass(frozen=True, kw_only=True)
class Seed(Option):
    """The number that picks a case. The studio shows it, with a button for the next."""

    default: object = 0
    offered: object = 1
    control: str = "seed"

    def read(self, flag: str, value: Any) -> int:
        return seed_in(value)


@dataclass(frozen=True, kw_only=True)
class Languages(Option):
    """One language or two; the product always gets a tuple, of the user's own if none is given."""

    default: object = ()
    control: str = "languages"
    as_typed: bool = False  # whether `fr+en` stays in that order

    def read(self, flag: str, value: Any) -> tuple[str, ...]:
        return languages_in(value, self.as_typed)


@dataclass(frozen=True, kw_only=True)
class NameList(Option):
    """Names of cards, files or rules, as `a,b` or as a list; the product gets a tuple."""

    default: object = ()
    control: str = ""
    repeats: bool = True

    def read(self, flag: str, value: Any) -> tuple[str, ...]:
        return names_in(value)


@dataclass(frozen=True, kw_only=True)
class OwnList(Option):
    """The user's own list of people or places, which the product gets unread. The studio gives it a large box."""

    control: str = "list"
    repeats: bool = True

    def from_field(self, text: str) -> str:
        """Marked as pasted, so that nothing typed in the studio is taken for the path of a file."""
        from kitgen.kit.loading.party_lists import Pasted

        return Pasted(text)


@dataclass(frozen=True, kw_only=True)
class Suspect(Option):
    """A suspect's name or id. The studio lists those in play, and its answer follows a card that is renamed."""

    control: str = "suspect"


def options_of(declaration: type) -> dict[str, Option]:
    """The `Option` with which each key of a `TypedDict` is annotated. Those with a field in the studio come first."""
    found = {name: hint.__metadata__[0] for name, hint in get_type_hints(declaration, include_extras=True).items()}
    return dict(sorted(found.items(), key=lambda entry: not entry[1].control))


def flag_of(name: str) -> str:
    """`--card-size` for `card_size`."""
    return f"--{name.replace('_', '-')}"


def is_given(value: object) -> bool:
    """Whether a keyword has a value. None and False mean that it was left out; 0 does not."""
    return value is not None and value is not False


def read_options(options: Mapping[str, Option], given: Mapping[str, object]) -> dict[str, Any]:
    """Every option's value, given or by default. A `KitError` lists all the wrong values at once."""
    if unknown := [name for name, value in given.items() if name not in options and is_given(value)]:
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
    values: dict[str, Any] = {}
    mistakes: list[Complaint] = []
    for name, option in options.items():
        value = given[name] if is_given(given.get(name)) else option.default
        try:
            values[name] = None if value is None else option.read(flag_of(name), value)
        except KitError as error:
            mistakes += error.complaints
    if mistakes:
        raise KitError(mistakes)
    return values
