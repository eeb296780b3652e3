"""What every product must have, so that a new one is told what it lacks."""

import inspect
from dataclasses import fields

import pytest

import kitgen
from kitgen import api
from kitgen.paper.press.options import PrintOptions
from kitgen.products.puzzles.product import LEVELS
from kitgen.products.puzzles.solver import Difficulty
from kitgen.products.shared_options import PRESS_OPTIONS
from kitgen.studio.page_words import gathered
from kitgen.studio.routes import STATIC
from kitgen.support.words.languages import message_languages

WORDS_OF_A_FIELD = {"seed": {"another", "number"}, "languages": set()}


@pytest.mark.parametrize("language", message_languages())
@pytest.mark.parametrize("product", api.products().values(), ids=api.products())
def test_the_studio_can_name_each_step_file_and_field(product, language):
    words, form = gathered(language, "page")[product.steps[-1]], (STATIC / "form.js").read_text("utf-8")
    assert {"name", "hint", "step", "heading", "lead"} <= set(words)
    assert {file.removesuffix(".pdf") for file in product.files[1:] if file.endswith(".pdf")} <= set(words["files"])
    for name, option in product.options.items():
        if option.control:
            assert option.control in form.partition("const CONTROLS")[2]
            assert WORDS_OF_A_FIELD.get(option.control, {"label"}) <= set(words["options"].get(name, ())), name
            assert not option.fold or option.fold in words["folds"]


def test_the_declarations_agree_with_what_they_stand_for():
    assert set(PRESS_OPTIONS) <= {field.name for field in fields(PrintOptions)} <= set(api.products()["game"].options)
    assert tuple(Difficulty) == LEVELS


def test_all_wrong_options_are_refused_at_once_and_an_unknown_one_is_a_type_error():
    with pytest.raises(kitgen.KitError) as refusal:
        api.render_product("hunt", "nowhere", teams=13, ink="gold")
    assert [dict(complaint.values)["option"] for complaint in refusal.value.complaints] == ["--teams", "--ink"]
    with pytest.raises(TypeError, match="classroom"):
        api.render_hunt("junior", classroom=8)


def test_every_public_function_is_documented_and_lists_its_keywords():
    functions = [each for name in api.__all__ if inspect.isfunction(each := getattr(api, name))]
    assert len(functions) > 40 and all(function.__doc__ for function in functions)
    parameters = [each for function in functions for each in inspect.signature(function).parameters.values()]
    assert not [each for each in parameters if each.kind is each.VAR_KEYWORD and "Any" in str(each.annotation)]
