"""Whole builds, read from their finished files."""

import os
import re
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import kitgen
from kitgen.paper.press.options import PAPERS
from kitgen.products.board_game.pages.catalog import PARTS
from kitgen.support.words.typography import typeset
from tests.cli.test_commands import PARTY
from tests.paper.press.shop import crosses
from tests.proofs import Proof, coloured, inside

ENGLISH = {
    "the",
    "and",
    "you",
    "your",
    "with",
    "of",
    "is",
    "to",
    "each",
    "card",
    "cards",
    "room",
    "player",
    "cut",
    "fold",
}
FRENCH = {"le", "les", "des", "une", "et", "vous", "avec", "dans", "chaque", "carte", "cartes", "pièce", "joueur"}
ALWAYS = {("moya", "en", "letter"), ("moya", "fr", "a4"), ("manor", "fr", "a4"), ("junior", "en+fr", "letter")}
BUILDS = [
    pytest.param(kit, lang, paper, marks=() if (kit, lang, paper) in ALWAYS else pytest.mark.slow)
    for kit in ("moya", "manor", "junior", "school")
    for lang in ("en", "fr", "en+fr")
    for paper in ("a4", "letter")
]


def proofs_of(folder):
    return {stem: Proof(folder / f"{stem}.pdf") for stem in (*PARTS, "kit")}


def pages_to_read(proofs):
    """Every page once: after its guide, kit.pdf repeats the parts."""
    return [(stem, proof, page) for stem, proof in proofs.items() for page in range(1 if stem == "kit" else len(proof))]


def words_of(proofs):
    text = " ".join(proof.text(page) for _, proof, page in pages_to_read(proofs))
    return set(re.findall(r"\w+", text.lower()))


def squeezed(text):
    return "".join(text.split())


def assert_fit_to_print(proofs, paper):
    for stem, proof in proofs.items():
        assert set(proof.sizes) == {PAPERS[paper]}, stem
        assert set(proof.fonts.values()) == {True}, stem
        assert all((proof.title, proof.language, proof.bookmarks)), stem
        assert proof.preferences["/PrintScaling"] == "/None", stem
    assert len(proofs["board"]) == 4
    across, down = (np.diff(sorted(set(cuts))) for cuts in zip(*crosses(proofs["cards"], 0), strict=True))
    assert [*across, *down] == pytest.approx([63] * 3 + [88] * 3)
    saved = 1 + sum(len(proofs[stem]) for stem in PARTS) - len(proofs["kit"])
    assert 0 <= saved <= 2  # the last sheets of the cards, the tokens and the extras may share one
    for stem, proof, page in pages_to_read(proofs):
        # Nine cards do not fit Letter with the usual margin.
        margin = 4 if (stem, paper) == ("cards", "letter") else 6
        assert proof.margin(page, dpi=60) >= margin, (stem, page)
        assert proof.overlaps(page) == [], (stem, page)
        printable = proof.box(page).inset(margin)
        assert [word for word in proof.words(page) if word.size < 6.95 or not inside(word.box, printable)] == [], stem


@pytest.mark.parametrize(("name", "lang", "paper"), BUILDS)
def test_a_built_in_kit_is_fit_to_print(tmp_path, name, lang, paper):
    kit = kitgen.load_kit(name)
    built = kitgen.build(kit, lang=lang, paper=paper, out=tmp_path)
    proofs = proofs_of(tmp_path)
    assert built.warnings == ()
    assert built.cardboard + built.paper == len(proofs["kit"])
    assert_fit_to_print(proofs, paper)
    for stem in ("cards", "pad"):
        text = squeezed(proofs[stem].text())
        names = [typeset(each, card.name(each)) for card in kit.cards for each in lang.split("+")]
        assert [name for name in names if squeezed(name) not in text] == [], stem
    words = words_of(proofs)
    assert (bool(words & ENGLISH), bool(words & FRENCH)) == ("en" in lang, "fr" in lang), words & (ENGLISH | FRENCH)
    assert (tmp_path / "kit.pdf").stat().st_size < 2e6
    with Image.open(tmp_path / "preview.png") as preview:
        assert preview.width >= 1200


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_four_line_kit_is_fit_to_print_and_has_no_word_of_another_story(tmp_path, lang):
    (tmp_path / "party.yaml").write_text(PARTY, encoding="utf-8")
    kitgen.build(tmp_path / "party.yaml", lang=lang, paper="a4", out=tmp_path)
    proofs = proofs_of(tmp_path)
    assert_fit_to_print(proofs, "a4")
    foreign = re.compile("moya|farscape|bunn|lapin|murder|meurtr|kill|crime|victim|weapon|^armes?$|lure|appât")
    assert [word for word in words_of(proofs) if foreign.search(word)] == []


def test_a_subset_changes_every_part(tmp_path):
    suspects, weapons = "Crichton, aeryn, D’ARGO, zhaan", ["pool", "poupee", "carrot", "guitar", "robot"]
    kitgen.build(lang="en", suspects=suspects, weapons=weapons, out=tmp_path)
    words = words_of(proofs_of(tmp_path))
    assert {"crichton", "zhaan", "doll"} <= words
    assert not {"traltixx", "scorpius", "chiana", "chocolate", "television"} & words


def test_two_builds_give_the_same_bytes(tmp_path):
    for run in ("1", "2"):
        (tmp_path / run).mkdir()
        environment = os.environ | {"PYTHONHASHSEED": run, "TZ": f"UTC+{run}", "KITGEN_CACHE": str(tmp_path / "cache")}
        command = [sys.executable, "-m", "kitgen", "build", "--lang", "fr"]
        subprocess.run(command, cwd=tmp_path / run, env=environment, check=True, capture_output=True)
    one, other = (
        {file.name: file.read_bytes() for file in (tmp_path / run / "output/moya-fr").iterdir()} for run in "12"
    )
    assert len(one) == 8
    assert [name for name in one if one[name] != other[name]] == []


@pytest.mark.parametrize(
    "name", ["moya", *(pytest.param(name, marks=pytest.mark.slow) for name in ("manor", "junior", "school"))]
)
def test_saver_spares_two_thirds_of_the_ink_and_mono_all_the_colour(tmp_path, name):
    for ink in ("colour", "saver", "mono"):
        kitgen.build(name, ink=ink, only="kit", out=tmp_path / ink)
    colour, saver, mono = (Proof(tmp_path / ink / "kit.pdf") for ink in ("colour", "saver", "mono"))
    assert saver.ink(dpi=40) <= 0.35 * colour.ink(dpi=40)
    assert [page for page in range(len(mono)) if coloured(mono.pixels(page, dpi=40))] == []
