"""Tasks suit their place and their players, and neither mislead nor betray the culprit."""

import re
from random import Random

import pytest

from kitgen.kit.model.card import Card, Kind
from kitgen.products.hunt.hazards import hazard_of
from kitgen.products.hunt.props import props_for
from kitgen.products.hunt.rude_words import is_rude
from kitgen.products.hunt.task import TaskRequest, spelled
from kitgen.products.hunt.tasks.cipher import Cipher
from kitgen.products.hunt.tasks.liars import Liars
from kitgen.products.hunt.tasks.maze import Maze
from kitgen.products.hunt.tasks.on_foot import Relay
from kitgen.support.resources import content
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages
from kitgen.support.words.text import Text
from tests.products.hunt.plans import planned

THEMES = [theme for theme in content("hunt_props.yaml") if theme != "mimes"]


def test_the_same_suspects_are_pictured_whoever_did_it(kits):
    kit, pictured = kits["manor"], set()
    for seed in range(3):
        hunts = [planned(kit, age=5, minutes=60, seed=seed, culprit=each) for each in kit.of(Kind.SUSPECT)]
        shown = {tuple(re.findall(r"card:([\w-]+)", str([each.task for each in hunt.stations]))) for hunt in hunts}
        assert len(shown) == 1
        pictured |= set(shown.pop())
    assert pictured & {card.id for card in kit.of(Kind.SUSPECT)}


@pytest.mark.parametrize(
    ("language", "name", "hazard"),
    [
        ("en", "Upstairs bathroom", "bathroom"),
        ("en", "Carpet shop", ""),
        ("en", "Garden shed", "workshop"),
        ("en", "Garden pond", "barred"),
        ("fr", "L'escalier", "stairs"),
        ("fr", "Cave", "cellar"),
        ("en", "Cellar stairs", "cellar"),
        ("en", "Garage", "traffic"),
        ("es", "Calle", "traffic"),
        ("fr", "Cuisine de Mamie", "kitchen"),
        ("es", "Casa del árbol", "high"),
        ("de", "Bad", "bathroom"),
        ("de", "Heizungskeller", "cellar"),
    ],
)
def test_a_place_is_known_by_its_name(language, name, hazard):
    assert hazard_of(Card("", Kind.ROOM, Text.of(name), ""), [language]) == hazard


def test_nobody_searches_or_runs_in_a_kitchen_or_bathroom_or_up_a_tree(kits):
    hunts = [
        planned(kits["junior"], age=5, minutes=minutes, seed=seed) for seed in range(6) for minutes in (32, 38, 50, 70)
    ]
    active = [(each.place.name("en"), each.task.name) for hunt in hunts for each in hunt.stations if each.task.active]
    assert {place for place, _ in active} == {"Garden", "Bedroom", "Playroom"}
    assert {"search", "relay"} <= {task for _, task in active}
    risky = tuple(kits["junior"].card(room) for room in ("kitchen", "bathroom", "treehouse"))
    stations = [each for seed in range(4) for each in planned(kits["junior"], places=risky, seed=seed).stations]
    assert {each.task.name for each in stations if each.task.active} == {"mime", "interview"}


@pytest.mark.parametrize("age", [4, 6, 8])
def test_no_mark_of_a_maze_lies_just_beside_the_way(age):
    for seed in range(20):
        maze = Maze.make(TaskRequest(age, 6, 2, ("en",), (), ()), Random(seed))
        came_from = dict(maze.openings)
        assert [label for label in maze.decoys if came_from[maze.marks[label]] in maze.way] == []


@pytest.mark.parametrize("language", known_languages())
def test_a_message_names_one_picture_only_and_a_childs_has_an_article(language):
    for theme in THEMES:
        request = TaskRequest(8, 9, 4, (language,), props_for(theme, ()))
        for age in (8, 18):
            cipher = Cipher.make(request._replace(age=age), Random(theme))
            names = [spelled(language, each[language]) for each in cipher.names.values()]
            for message in cipher.plain[language]:
                assert sum(name in message for name in names) == 1, message
                assert age > 8 or re.search(r" (THE|L|L[EAO]S?|EL|DE[MRN]) ", message), message


def test_no_two_liars_say_the_same():
    for seed in range(20):
        claims = Liars.make(TaskRequest(18, 6, 2, ("en",)), Random(seed)).claims
        assert len(set(claims.values())) == len(claims)


def test_only_children_walk_heel_to_toe():
    variants = [Relay.make(TaskRequest(age, 6, 2, ("en",)), Random(0)).variant for age in (9, 18)]
    assert variants == ["relay", "relay-glance"]


@pytest.mark.parametrize("language", known_languages())
def test_no_wording_of_a_message_spells_a_rude_word_by_itself(language):
    """A cipher that needed it would be made again for ever."""
    wordings = [*entry(language, "hunt_words.drawings"), *entry(language, "hunt_words.passwords")]
    assert [each for each in wordings if is_rude(spelled(language, each.partition("{")[0]).replace(" ", ""))] == []
