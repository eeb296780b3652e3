import pytest

import kitgen
from tests.proofs import Proof

KIT = """\
title: Who did it?
weapons: [{name: %s, picture: %s}, Bob, Cid]
suspects: [Spoon, Ladder, Drone]
rooms: [Kitchen, Garden, Garage, Attic]
"""


def cards_with(picture, folder, name="Phoenix"):
    (folder / "kit.yaml").write_text(KIT % (name, picture), encoding="utf-8")
    built = kitgen.build(folder, only="cards", house="no-board", out=folder / "out", force=True)
    warnings = [warning("en") for warning in built.warnings if "emoji" in warning.key]
    return Proof(folder / "out/cards.pdf").pixels(0), warnings


@pytest.mark.parametrize(("new", "printed"), [("🐦\u200d🔥", "🐦"), ("\U0001faff", "monogram")])
def test_an_emoji_newer_than_the_font_prints_as_its_first_part_or_a_monogram(tmp_path, new, printed):
    (pixels, [warning]), (expected, no_warning) = cards_with(new, tmp_path), cards_with(printed, tmp_path)
    assert (pixels == expected).all() and not no_warning
    assert "kit.yaml:2" in warning and new in warning


@pytest.mark.parametrize("name", ["Ann \U0001faff", "\U0001faff"])
def test_in_a_name_it_is_left_out_with_a_warning(tmp_path, name):
    _, [warning] = cards_with("monogram", tmp_path, name)
    assert "left out" in warning and "kit.yaml:2" in warning
