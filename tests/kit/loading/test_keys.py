"""The schema, the spellings and the reference all describe the format that the loader reads."""

import json
import re
from dataclasses import fields
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from kitgen.kit.loading.colours import parse_colour
from kitgen.kit.loading.kit import built_in_kits, read_kit
from kitgen.kit.loading.themes import ornament_names, theme_names
from kitgen.kit.model.card import SYMBOLS
from kitgen.kit.model.kit import WORDS
from kitgen.kit.model.theme import FLOORS, Colours, Fonts
from kitgen.kit.rulesets import house_rule_names, rule_set_names
from kitgen.kit.yamltext import kit_keys
from kitgen.support import limits
from kitgen.support.resources import CONTENT
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import message_languages
from kitgen.support.words.names import folded

SCHEMA = json.loads((CONTENT / "kit.schema.json").read_bytes())
TOP, PARTS = SCHEMA["properties"], SCHEMA["definitions"]
REFERENCE = (Path(__file__).parents[3] / "docs" / "kit-format.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("schema", "names"),
    [
        (SCHEMA, kit_keys.KIT),
        (PARTS["card"], kit_keys.CARD),
        (PARTS["suspect"], kit_keys.SUSPECT),
        (PARTS["room"], kit_keys.ROOM),
        (PARTS["kind"], kit_keys.KIND),
        (PARTS["power"], kit_keys.POWER),
        (PARTS["event"], kit_keys.EVENT),
        (PARTS["board"], kit_keys.BOARD),
        (PARTS["theme"], kit_keys.THEME),
        (PARTS["palette"], [field.name for field in fields(Colours)]),
        (PARTS["palette"], kit_keys.COLOURS),
        (PARTS["theme"]["properties"]["fonts"], [field.name for field in fields(Fonts)]),
        (PARTS["text"]["anyOf"][1], message_languages()),
        (TOP["suspects"]["anyOf"][1], kit_keys.CHANGE),
        (TOP["play"], kit_keys.KINDS),
        (TOP["words"], WORDS),
    ],
)
def test_the_schema_and_the_reference_have_the_loaders_keys(schema, names):
    assert set(map(kit_keys.canonical, schema["properties"])) == set(names)
    assert [name for name in names if f"`{name}`" not in REFERENCE] == []


def test_the_schema_has_the_loaders_choices():
    assert tuple(TOP["rules"]["enum"]) == rule_set_names()
    assert tuple(TOP["house"]["anyOf"][0]["items"]["enum"]) == house_rule_names()
    assert (
        tuple(TOP["theme"]["anyOf"][0]["enum"]) == tuple(PARTS["theme"]["properties"]["base"]["enum"]) == theme_names()
    )
    assert tuple(sorted(PARTS["theme"]["properties"]["ornament"]["enum"])) == ornament_names()
    assert tuple(PARTS["room"]["properties"]["floor"]["enum"]) == FLOORS
    assert tuple(PARTS["kind"]["properties"]["symbol"]["enum"]) == SYMBOLS
    assert [PARTS[name]["anyOf"][0]["maxItems"] for name in ("cards", "rooms")] == [limits.CARDS, limits.ROOMS]


@pytest.mark.parametrize("name", [*built_in_kits(), CONTENT / "starter"], ids=lambda name: Path(name).name)
def test_the_schema_accepts_the_built_in_kits_and_not_a_typo(name):
    main, *parts = [(file.stem, yaml.load(file.read_bytes(), yaml.CSafeLoader)) for file in read_kit(name).kit.files]
    kit, validator = main[1] | dict(parts), Draft7Validator(SCHEMA)
    validator.validate(kit)
    kit["rooms"][0]["pictrue"] = "a.jpg"
    assert not validator.is_valid(kit)


def test_the_references_examples_load(desk):
    desk.photo("photos/grandma.jpg")
    examples = re.findall(r"```yaml\n(.*?)```", REFERENCE, re.S)
    assert len(examples) >= 4
    assert [desk.warnings(example) for example in examples] == [[]] * len(examples)


@pytest.mark.parametrize("table", ["keys", "values", "colours"])
def test_no_spelling_has_two_meanings(table):
    for name in entry("en", f"loading.spellings.{table}"):
        for word in kit_keys.spellings(table, name):
            assert (kit_keys.canonical(word) if table == "keys" else kit_keys.meanings(table)[folded(word)]) == name
            assert table != "colours" or parse_colour(word) == parse_colour(name) != ""
