"""The options that several products and commands take: the cards, the language and how to print."""

from collections.abc import Mapping
from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any, TypedDict, Unpack

from kitgen.kit.model.classroom import USUAL_TABLE, table_sizes
from kitgen.paper.draw.paint import Ink
from kitgen.paper.press.options import BOARD_PAGES, CARD_SIZES, PAPERS, Backs, PrintOptions
from kitgen.products.option_values import Names, Number, back_offset_in, card_size_in
from kitgen.products.options import (
    Languages,
    Length,
    NameList,
    OneOf,
    Option,
    OwnList,
    Seed,
    Suspect,
    Switch,
    WholeNumber,
    is_given,
    options_of,
    read_options,
)
from kitgen.support.complaints import KitError
from kitgen.support.words.languages import user_country

NamesByKind = Mapping[str, Names] | Names  # `{"time": ["Dawn", "Noon"]}`, or as typed: `time=Dawn,Noon`

# From Unicode CLDR's `paperSize`.
LETTER_COUNTRIES = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
MOST_SETS = 100
PUPILS = (2, MOST_SETS * USUAL_TABLE)
MARGINS = (0, 20)


def _usual_paper() -> str:
    return "letter" if user_country() in LETTER_COUNTRIES else "a4"


class PaperSize(OneOf):
    """A size of paper. The studio starts with the one that is sold in the user's country."""

    @property
    def initial(self) -> str:
        return _usual_paper()


class _CardSize(OneOf):
    def read(self, flag: str, value: object) -> str:
        return card_size_in(value)


class _BackOffset(Option):
    def read(self, flag: str, value: Any) -> tuple[float, float]:
        return back_offset_in(value)


# For a product whose own options come first, with these folded away.
InkOption = Annotated[str | None, OneOf(tuple(Ink), offered=PrintOptions.ink, control="wide", fold="printing")]
PaperOption = Annotated[str | None, PaperSize(tuple(PAPERS), fold="printing")]
LangOption = Annotated[Names, Languages(fold="printing")]

SeedOption = Annotated[Number | None, Seed()]
GuestsOption = Annotated[Names | Path, OwnList()]  # read by `Request.guests`
CulpritOption = Annotated[str | None, Suspect(fold="culprit")]  # read by `Request.culprit`


class CardOptions(TypedDict, total=False):
    """Which cards are used, by name or id. `choose` names cards of any kind. In the studio, cards are ticked."""

    suspects: Annotated[Names, NameList()]
    weapons: Annotated[Names, NameList()]
    rooms: Annotated[Names, NameList()]
    motives: Annotated[Names, NameList()]
    choose: Annotated[NamesByKind, Option(control="", repeats=True)]


class PressOptions(TypedDict, total=False):
    """How pieces are printed: a keyword for each field of `PrintOptions`, which holds their defaults."""

    ink: Annotated[str | None, OneOf(tuple(Ink), offered=PrintOptions.ink, control="wide")]
    backs: Annotated[str | None, OneOf(tuple(Backs), offered=PrintOptions.backs, control="lines")]
    paper: Annotated[str | None, PaperSize(tuple(PAPERS))]
    card_size: Annotated[str | None, _CardSize(tuple(CARD_SIZES), control="card-size", fold="more")]
    board_pages: Annotated[Number | None, OneOf(BOARD_PAGES, fold="more")]
    booklet: Annotated[bool, Switch(fold="more")]
    large_print: Annotated[bool, Switch(fold="more")]
    tuck_box: Annotated[bool, Switch(fold="more")]
    gift_box: Annotated[bool, Switch(fold="more")]
    travel: Annotated[bool, Switch(fold="more")]
    copy_shop: Annotated[bool, Switch(fold="more")]
    one_rulebook: Annotated[bool, Switch(fold="more")]
    sets: Annotated[Number | None, WholeNumber(1, MOST_SETS, offered=PrintOptions.sets, fold="more")]
    classroom: Annotated[Number | None, WholeNumber(*PUPILS, control="")]
    back_offset: Annotated[str | tuple[Number, Number] | None, _BackOffset(control="")]
    cardboard_length: Annotated[Number | None, Length(95, 105, control="")]
    margin: Annotated[Number | None, Length(*MARGINS, control="")]


PRESS_OPTIONS = options_of(PressOptions)


def print_options(**given: Unpack[PressOptions]) -> PrintOptions:
    """Check print options as they were typed, and fill in those that are left out."""
    return settled_print_options(read_options(PRESS_OPTIONS, given))


def settled_print_options(values: Mapping[str, Any]) -> PrintOptions:
    """The print options among values that have been read. The rest follow the locale, `travel` and `classroom`."""
    given = {field.name: values[field.name] for field in fields(PrintOptions) if is_given(values.get(field.name))}
    usual: dict[str, Any] = {"paper": _usual_paper()}
    if given.get("travel"):
        usual |= {"board_pages": 1, "card_size": "mini", "booklet": True}
    if pupils := given.get("classroom"):
        tables = len(table_sizes(pupils))
        if given.get("sets", tables) != tables:
            raise KitError.of("settings.classroom-sets", count=tables)
        usual |= {"card_size": "mini", "ink": Ink.SAVER, "sets": tables}
    return PrintOptions(**usual | given)
