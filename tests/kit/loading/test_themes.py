"""`starship` is a space station, but Moya and its copies keep the living ship."""

import shutil

import pytest

from kitgen import api
from kitgen.starter.whole_kit import yaml_files
from kitgen.support.resources import CONTENT
from tests.proofs import Proof

MOYA = CONTENT / "kits" / "moya"
CARDS = "title: Cake\nsuspects: [Ann, Bob, Rex]\nweapons: [Spoon, Ladder]\nrooms: [Den, Attic]\n"
CREW = CARDS.replace("Ann", "Zhaan")


def loaded(folder, text):
    (folder / "kit.yaml").write_text(text, "utf-8")
    return api.load_kit(folder / "kit.yaml")


@pytest.mark.parametrize(
    ("text", "base", "world"),
    [
        (CARDS + "theme: starship", "starship", "starship"),
        (CARDS + "thème: station spatiale", "starship", "starship"),
        ("extends: moya", "living-ship", ""),
        ("extends: moya\ntheme: starship", "starship", "starship"),
        (CREW + "theme: starship", "living-ship", ""),
        (CREW + "theme: {base: starship, colours: {accent: red}}", "living-ship", ""),
        (CARDS + "theme: starship\nback: 2.svg", "living-ship", ""),
        (CARDS + "theme: starship\nback: 3.svg", "starship", "starship"),
        (CREW + "theme: space", "starship", "starship"),
    ],
)
def test_which_starship_a_kit_means(tmp_path, text, base, world):
    shutil.copy(MOYA / "art/back.svg", tmp_path / "2.svg")
    shutil.copy(MOYA / "art/carrot.svg", tmp_path / "3.svg")
    theme = loaded(tmp_path, text).theme
    assert (theme.base, theme.world) == (base, world)


@pytest.mark.parametrize("theme", ["starship", "space", "town"])
def test_a_theme_and_the_history_travel_with_a_kit(tmp_path, theme):
    kit = loaded(tmp_path, f"{CREW}theme: {theme}\nhistorique: oui")
    sent = loaded(tmp_path, yaml_files(kit, {})["kit.yaml"].decode())
    assert (sent.theme, sent.history) == (kit.theme, True)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("extends: manor", True),
        ("extends: junior", False),
        ("extends: junior\nhistory: true", True),
    ],
)
def test_the_history_is_in_the_rulebook_of_the_kits_that_ask_for_it(tmp_path, text, told):
    loaded(tmp_path, text)
    files = api.render(tmp_path / "kit.yaml", only="rulebook").files
    assert ("Waddington" in Proof(files["rulebook.pdf"]).text()) == told
