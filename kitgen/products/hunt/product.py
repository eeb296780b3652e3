"""The party hunt's declaration."""

from typing import Annotated, Any

from kitgen.products.hunt.ages import ADULT_AGE, USUAL_AGE, YOUNGEST
from kitgen.products.option_values import Names, Number
from kitgen.products.options import OwnList, Switch, WholeNumber, options_of
from kitgen.products.product import Product
from kitgen.products.shared_options import (
    CardOptions,
    CulpritOption,
    GuestsOption,
    InkOption,
    LangOption,
    PaperOption,
    SeedOption,
)
from kitgen.support.complaints import KitError
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import excerpt, folded

MOST_TEAMS = 12
MOST_OF_A_KIND = 12  # a station's sheet shows them all


class _Age(WholeNumber):
    """Years, or the word for an adult."""

    def read(self, flag: str, value: Any) -> int:
        if any(folded(str(value)) in map(folded, entry(each, "hunt_wishes.adult")) for each in known_languages()):
            return ADULT_AGE
        try:
            return super().read(flag, value)
        except KitError:
            raise KitError.of("hunt_wishes.age", value=excerpt(str(value)), least=self.least) from None


class HuntOptions(CardOptions, total=False):
    """The flags of `kitgen hunt`. `guests` is a file or names; a list is always names."""

    age: Annotated[Number | None, _Age(YOUNGEST, 120, default=USUAL_AGE, control="menu", most_listed=ADULT_AGE)]
    teams: Annotated[Number | None, WholeNumber(1, MOST_TEAMS, control="menu")]
    minutes: Annotated[Number | None, WholeNumber(1, 1000)]
    places: Annotated[Names, OwnList()]
    guests: GuestsOption
    seed: SeedOption
    culprit: CulpritOption
    seated: Annotated[bool, Switch(fold="printing")]
    ink: InkOption
    paper: PaperOption
    lang: LangOption


PRODUCT = Product(
    name="hunt",
    command="hunt",
    symbol="🔍",
    options=options_of(HuntOptions),
    files=("kit.pdf", "host.pdf", "stations.pdf", "teams.pdf", "party.pdf", "preview.png", "hunt.json"),
    steps=("cards", "story", "hunt"),
    most_ticked=MOST_OF_A_KIND,
    rank=20,
)
