import pytest

from kitgen.products.option_values import number
from kitgen.products.shared_options import print_options
from kitgen.support.complaints import KitError


@pytest.mark.parametrize(("locale", "paper"), [("es_MX", "letter"), ("en_PH", "letter"), ("es_ES", "a4"), ("C", "a4")])
def test_the_paper_is_that_of_the_country(monkeypatch, locale, paper):
    monkeypatch.setenv("LANG", f"{locale}.UTF-8")
    assert print_options().paper == paper


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        ("Poker", (63, 88)),
        ("3.5x5in", (88.9, 127)),
        ("63.5x88.9mm", (63.5, 88.9)),
        ("63,5 × 88,9", (63.5, 88.9)),
        ('2.5" X 3.5"', (63.5, 88.9)),
        ("6x9 cm", (60, 90)),
        ("91x59mm", (59, 91)),
        ("70x70mm", (70, 70)),
    ],
)
def test_a_card_may_be_any_sensible_size(typed, size):
    options = print_options(card_size=typed)
    assert options.card == size
    assert print_options(card_size=options.card_size) == options


@pytest.mark.parametrize(
    "typed", ["3.5x5", "63", "63x88x2", "20x30mm", "8x10in", "45x140", "nanx88", "63xinf", "1/0x88"]
)
def test_any_other_size_is_refused_with_the_bounds(typed):
    with pytest.raises(KitError) as refusal:
        print_options(card_size=typed)
    assert "from 40 x 55 to 105 x 150 mm" in refusal.value.complaints[0]("en")


@pytest.mark.parametrize(("typed", "length"), [("1,5", 1.5), ("3 mm", 3), ("1/8in", 3.175), ("0.12 IN", 3.048), (2, 2)])
def test_a_length_may_be_in_inches(typed, length):
    assert number("--bleed", typed, 0, 10) == pytest.approx(length)
