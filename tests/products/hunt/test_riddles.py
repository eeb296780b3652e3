from random import Random

import pytest

from kitgen.kit.model.card import Kind
from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.riddles import riddle_for
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import slug
from tests.products.hunt.plans import planned


def riddle(name, *others, language="en", turn=0):
    return riddle_for(name, others, AgeGroup.CHILD, language, turn, Random(0))


@pytest.mark.parametrize("language", known_languages())
@pytest.mark.parametrize("age", [6, 7, 12, 30])
def test_from_seven_a_riddle_leads_to_each_station_and_to_no_other_place(kits, language, age):
    for name in ("junior", "pirates"):
        stations = planned(kits[name], (language,), age=age, minutes=60).stations
        leads = {(station.riddles[language], station.place) for station in stations}
        assert len(leads) == len({riddle for riddle, _ in leads})
        assert {riddle.form == "plain" for riddle, _ in leads} == {age < 7}


@pytest.mark.parametrize("language", known_languages())
def test_every_room_of_a_home_has_a_written_riddle_and_no_name_has_two(kits, language):
    rooms = kits["junior"].of(Kind.ROOM)
    assert {riddle(room.name(language), language=language).form for room in rooms} == {"written"}
    names = [
        slug(name) for each in entry(language, "hunt_places.riddles").values() for name in each["names"].split(",")
    ]
    assert len(names) == len(set(names))


@pytest.mark.parametrize(
    ("language", "name", "bare"),
    [
        ("en", "Sam's bedroom", "Bedroom"),
        ("en", "The shed", "Shed"),
        ("fr", "L'entrée", "Entrée"),
        ("fr", "La chambre de Léa", "Chambre"),
        ("es", "El cuarto de Ana", "Cuarto"),
        ("de", "Omas Küche", "Küche"),
    ],
)
def test_an_article_or_an_owner_is_passed_over(language, name, bare):
    assert riddle(name, language=language) == riddle(bare, language=language)


def test_a_riddle_that_would_fit_two_places_is_not_used():
    assert riddle("Bedroom", "Sam's bedroom").form != "written"
    assert {riddle("Bat", "Bit", "Tab", turn=turn).form for turn in range(4)} == {"backwards"}


def test_a_name_in_another_script_is_given_as_it_is():
    assert riddle("مطبخ") == ("plain", "مطبخ")
