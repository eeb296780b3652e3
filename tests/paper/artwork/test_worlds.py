"""Each world on paper, and a sixth one made of files alone."""

import shutil
from dataclasses import replace
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pytest

from kitgen import api
from kitgen.kit.loading import themes
from kitgen.kit.loading.themes import built_in_theme, world_names
from kitgen.kit.model.card import Kind
from kitgen.kit.story.casting import Story
from kitgen.paper.artwork import world_art
from kitgen.paper.artwork.card_pictures import portrait
from kitgen.paper.artwork.ornament import cover, seamless_pattern
from kitgen.paper.draw.geometry import Box, overlap
from kitgen.paper.draw.paint import BLACK, Ink, Paint
from kitgen.products.board_game.pages.board.poster import draw_board
from kitgen.products.board_game.pages.cards import card_back, card_front
from kitgen.support import resources
from kitgen.support.words.text import Text
from tests.cutouts import brief_of, kit_named, plain_kit, seen
from tests.products.board_game.pages.board.boards import proof_of, ragged_map, with_map
from tests.proofs import Proof

NAMES = ["Ann", "Bob", "Cyd", "Dee"]


def set_in(world, kit=None):
    return replace(kit or plain_kit(NAMES), theme=built_in_theme(world), cover=None, back=None)


def share_that_differs(one, other):
    return np.mean(np.abs(one.astype(int) - other.astype(int)).max(axis=-1) > 24)


def share_of(colour, pixels):
    return np.mean(np.abs(pixels.astype(int) - list(bytes.fromhex(colour))).max(axis=-1) < 6)


def test_no_two_worlds_share_a_cover_a_back_or_the_picture_of_an_undrawn_place():
    def looks(world):
        brief = brief_of(set_in(world))
        drawn = (cover(brief, 60, 50), card_back(brief), portrait(brief, brief.game.printed(Kind.ROOM)[0], 60, 50))
        return [seen(each, Box(0, 0, 60, 50), Ink.COLOUR, 30) for each in drawn]

    for one, other in combinations(map(looks, (*world_names(), "parlour")), 2):
        assert min(map(share_that_differs, one, other)) > 0.3


@pytest.mark.parametrize("count", [3, 6, 12])
def test_a_worlds_cover_names_the_whole_cast(count):
    names = [f"Guest {letter}" for letter in "ABCDEFGHIJKL"[:count]]
    brief = brief_of(set_in("pirates", plain_kit(names)))
    poster = replace(draw_board(brief_of(set_in("town"))).items[0], front=cover(brief, 172, 140), width=172, height=140)
    words = proof_of(poster, brief).text()
    assert [name for name in names if name not in words] == []


@pytest.mark.parametrize(
    ("title", "named"),
    [
        ("Who took all the candy?", "The candy"),
        ("Who took the thingummy?", "The thingummy Reward"),
        ("Who broke it?", "The culprit Reward"),
        ("Sabotage!", "The saboteur Reward"),
    ],
)
def test_a_worlds_cover_has_a_poster_of_what_is_missing(title, named):
    untold = dict.fromkeys(("missing", "story", "ending"), Text())
    brief = brief_of(replace(set_in("halloween"), title=Text.of(title), **untold))
    drawn = cover(brief, 172, 140, Story(brief.game.kit, "en").case)
    words = " ".join(proof_of(SimpleNamespace(front=drawn, width=172, height=140), brief).text().split())
    assert [word for word in words.split() if word not in NAMES] == ["Wanted", *named.split()]


def test_two_kits_of_one_world_show_their_own_things_on_the_cover(tmp_path):
    def corner(objects):
        lines = f"title: T\ntheme: pirates\nsuspects: [A, B]\nweapons: [{objects}]\nrooms: [W, X, Y, Z]"
        (tmp_path / "kit.yaml").write_text(lines)
        return seen(cover(brief_of(api.load_kit(tmp_path / "kit.yaml")), 172, 140), Box(142, 8, 22, 42), Ink.COLOUR, 30)

    assert share_that_differs(corner("Cutlass, Hook"), corner("Anchor, Barrel")) > 0.15


@pytest.mark.parametrize("world", world_names())
def test_a_pattern_leaves_out_whole_figures_where_it_would_be_covered(world):
    card, middle = Box(0, 0, 63, 88), Box(15, 20, 33, 48)
    drawn = seamless_pattern(
        brief_of(set_in(world)), card, 4, Paint(BLACK, BLACK, BLACK), 0.55, lambda box: overlap(box, middle) > 0
    )
    assert share_of("ffffff", seen(drawn, middle, Ink.COLOUR, 40)) == 1
    assert share_of("ffffff", seen(drawn, card, Ink.COLOUR, 40)) < 0.98


def test_a_kits_words_come_before_its_worlds():
    kit = set_in("pirates")
    assert [brief_of(kit, "en+fr").word("suspects")(code) for code in ("en", "fr")] == ["Crew", "Équipage"]
    own = brief_of(replace(kit, words=(("room", Text.of("Deck")),)))
    assert [own.word(key)("en") for key in ("room", "rooms", "weapon")] == ["Deck", "Decks", "Object"]


def test_a_changed_colour_reaches_the_art():
    theme = built_in_theme("pirates")
    pink = replace(theme, colours=replace(theme.colours, paper="#ffc0e0"))
    sails = [
        share_of("ffc0e0", seen(cover(brief_of(replace(set_in("pirates"), theme=each)), 60, 50), Box(0, 0, 60, 30)))
        for each in (theme, pink)
    ]
    assert sails[0] == 0 and sails[1] > 0.04


@pytest.mark.parametrize("world", world_names())
def test_a_world_has_its_title_and_tagline_on_a_ragged_map(world):
    rows = ragged_map(len(world), 9 + len(world), 18 - len(world))
    brief = with_map(
        brief_of(replace(set_in(world, kit_named("junior")), title=Text.of("Caper"), tagline=Text())), rows
    )
    words = proof_of(draw_board(brief).items[0], brief).text()
    assert "Caper" in words and built_in_theme(world).tagline("en").split()[-1] in words


def test_a_sixth_world_needs_only_files(tmp_path, monkeypatch):
    folder = tmp_path / "content"
    shutil.copytree(resources.CONTENT / "worlds" / "town", folder / "worlds" / "jungle")
    shutil.copytree(resources.CONTENT / "themes", folder / "themes")
    for other in resources.CONTENT.iterdir():
        if not (folder / other.name).exists():
            (folder / other.name).symlink_to(other)
    (folder / "themes/jungle.yaml").write_text((folder / "themes/town.yaml").read_text().replace("town", "jungle"))
    for file in (folder / "worlds" / "jungle").iterdir():
        file.write_text(file.read_text().replace("#8fd3ee", "#12ab34").replace("#2f8048", "#ab1234"))
    for module in (resources, themes, world_art):
        monkeypatch.setattr(module, "CONTENT", folder)
    (tmp_path / "kit.yaml").write_text("extends: junior\ntheme: jungle\ncover:\nback:\nrooms: [Zzz, Qqq, Xxx, Vvv]\n")
    brief = api.brief_for(api.game_of(api.load_kit(tmp_path / "kit.yaml")))
    (board,) = draw_board(brief).items
    printed = seen(board.front, Box(0, 0, board.width, board.height), Ink.COLOUR, 25)
    assert share_of("12ab34", printed) > 0.02 and share_of("ab1234", printed) > 0.002
    card = seen(card_front(brief, brief.game.printed(Kind.ROOM)[0]), Box(0, 0, 63, 88), Ink.COLOUR, 25)
    assert share_of("12ab34", card) > 0.05


def test_a_board_too_small_for_its_key_has_no_empty_panel():
    proof = Proof(api.render("pirates", only="board", board_pages=1, lang="en", paper="a4").files["board.pdf"])
    page = proof.pixels(0)
    height, width = page.shape[:2]
    corner = page[int(0.885 * height) : int(0.905 * height), int(0.08 * width) : int(0.2 * width)]
    assert "Door" in proof.text(0) or corner.reshape(-1, 3).std(axis=0).max() > 10
