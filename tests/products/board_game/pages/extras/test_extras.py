from dataclasses import replace
from itertools import pairwise, product

import numpy as np
import pytest

from kitgen import api
from kitgen.paper.artwork.game_phrases import turn_summary
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.paint import KEY, Ink
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.options import CARD_SIZES, PAPERS, Backs
from kitgen.paper.press.printable_area import piece_room
from kitgen.products.board_game.pages.extras.boxes import travel_box, tuck_box
from kitgen.products.board_game.pages.extras.die import die
from kitgen.products.board_game.pages.extras.envelope import envelope
from kitgen.products.board_game.pages.extras.pawns import pawns
from kitgen.products.board_game.pages.extras.reminder import reminder
from kitgen.products.board_game.pages.extras.selection import draw_extras
from kitgen.products.shared_options import MARGINS
from tests.cutouts import (
    badly_set,
    brief_of,
    deuteranopic,
    folds,
    least_difference,
    page_each,
    plain_kit,
    pressed,
    seen,
)
from tests.proofs import Proof, coloured

CARDBOARD = 0.32  # the thickness of 300 g/m²


def counted(brief):
    names = [piece.name.split("-")[0] for piece in draw_extras(brief).items for _ in range(piece.copies)]
    return {name: names.count(name) for name in names}


def inside_of(brief, piece):
    """A carton's width, height and depth between the fold lines on its sheet."""
    lines = folds(brief, piece)
    level = [line.width for line in lines if line.width > 1]
    return max(level), max(line.height for line in lines), min(level)


def test_the_extras_follow_the_rules():
    assert counted(brief_of()) == {"envelope": 1, "die": 1, "pawn": 9, "reminder": 6}
    assert counted(brief_of("junior", house=("two-dice",))) == {"envelope": 1, "die": 2, "pawn": 4, "reminder": 4}
    assert set(counted(brief_of(house=("no-board",)))) == {"envelope", "reminder"}


def test_suspects_that_are_pawns_need_others_only_on_small_squares():
    assert not pawns(brief_of("manor"))
    for options in ({"travel": True}, {"board_pages": 1}):
        counters = pawns(brief_of("manor", **options))
        assert len(counters) == 6 and all(max(each.width, each.height) < 7.9 for each in counters)


@pytest.mark.parametrize(("languages", "paper"), [("fr", "a4"), ("en+fr", "letter")])
def test_the_usual_extras_take_two_sheets(languages, paper):
    brief = brief_of("moya", languages, paper=paper)
    assert len(pressed(brief, *draw_extras(brief).items)) == 2


@pytest.mark.parametrize(
    ("kit", "languages", "options"),
    [
        ("moya", "en+fr", {"card_size": "mini", "travel": True}),
        ("manor", "fr", {"large_print": True}),
        ("junior", "en+fr", {"card_size": "tarot"}),
        ("odd", "en+fr", {"card_size": "mini"}),
    ],
)
def test_text_is_legible_and_on_its_piece(kit, languages, options):
    assert not badly_set(draw_extras(brief_of(kit, languages, tuck_box=True, **options)).items, margin=0.3)


@pytest.mark.parametrize("size", CARD_SIZES)
def test_the_envelope_takes_its_cards_with_a_little_to_spare(size):
    brief = brief_of(card_size=size)
    lines, (width, height) = folds(brief, envelope(brief)), CARD_SIZES[size]
    across, down = (np.ptp([line[axis] for line in lines if line[2 + axis] < 0.1]) for axis in (0, 1))
    assert 4 <= across - width <= 10 and 3 <= down - height <= 8


@pytest.mark.parametrize("ink", Ink)
def test_the_envelope_is_inked_all_over_in_every_mode(ink):
    image = seen(envelope(brief_of()).front, Box(16, 102, 126, 6), ink, dpi=254).mean(axis=2)
    patches = np.split(image[:60, :540], 18, axis=1) + np.split(image[:60, 720:1260], 18, axis=1)
    assert all(patch.mean() < 0.88 * 255 for patch in patches)


@pytest.mark.parametrize(
    ("size", "backs", "each_kind"),
    [("poker", Backs.NONE, 9), ("mini", Backs.FOLD, 9), ("tarot", Backs.NONE, 30), ("bridge", Backs.FOLD, 40)],
)
def test_the_tuck_box_fits_the_deck(size, backs, each_kind):
    brief = brief_of(plain_kit([f"Name {n}" for n in range(each_kind)]), card_size=size, backs=backs)
    piece = tuck_box(brief)[0]
    (width, height, depth), card = inside_of(brief, piece), CARD_SIZES[size]
    deck = 3 * each_kind * CARDBOARD * (2 if backs is Backs.FOLD else 1) / piece.copies
    assert 1 <= width - card[0] <= 4 and 1 <= height - card[1] <= 4
    assert 1 <= depth - deck <= 7


@pytest.mark.parametrize(
    ("paper", "folded"), [("a4", (105, 148.5)), ("letter", (108, 140)), ("legal", (108, 178)), ("a3", (105, 148.5))]
)
def test_the_travel_box_holds_it_all(paper, folded):
    brief = brief_of(paper=paper, travel=True, card_size="mini", board_pages=1)
    sizes = [inside_of(brief, piece) for piece in travel_box(brief)]
    assert np.ptp(sizes, axis=0).max() < 0.05
    width, height, depth = sizes[0]
    assert width >= folded[0] + 2 and height >= folded[1] + 2
    # Under the die: a board in four, an envelope, six reminders, and fifty leaves of booklet and pad.
    side = max(line.height for line in folds(brief, die(brief)))
    assert depth >= side + (4 + 3 + 6) * CARDBOARD + 50 * 0.1
    assert len(brief.game.deck) * CARDBOARD <= side
    assert reminder(brief).width < width and reminder(brief).height < height


def test_every_piece_fits_every_sheet():
    for paper, margin, size in product(PAPERS, (6, MARGINS[1]), ("poker", "tarot")):
        brief = brief_of("junior", paper=paper, margin=margin, card_size=size, backs=Backs.FOLD)
        room = sorted(piece_room(brief.options))
        for piece in (envelope(brief), reminder(brief), *tuck_box(brief), *travel_box(brief)):
            short, long = sorted((piece.width, piece.height))
            assert short <= room[0] and long <= room[1], (paper, margin, size, piece.name)


def test_opposite_faces_of_the_die_make_seven():
    piece = die(brief_of())
    dark = seen(piece.front, Box(0, 0, piece.width, piece.height), Ink.MONO, dpi=25.4 * 4).mean(axis=2) < 100

    def pips(column, row):
        spots = product((18, 32, 46), repeat=2)  # in quarters of a millimetre, on a face of 16 mm
        return sum(dark[64 * row + y, 64 * column + x] for x, y in spots)

    band, ends = [pips(column, 1) for column in range(4)], [pips(0, 0), pips(0, 2)]
    assert sorted(band + ends) == [1, 2, 3, 4, 5, 6]
    assert band[0] + band[2] == band[1] + band[3] == sum(ends) == 7


@pytest.mark.parametrize("ink", Ink)
def test_pawns_differ_without_colour_vision(ink):
    images = [seen(pawn.front, Box(8, 15, 28, 9), ink) for pawn in pawns(brief_of())]
    assert least_difference([deuteranopic(image) for image in images]) > 0.05


def test_a_pawn_stands_inside_a_square():
    corners = [complex(*step[1:]) for step in pawns(brief_of())[0].cut.steps[:-1]]
    sides = [round(abs(one - other), 1) for one, other in pairwise([*corners, corners[0]])]
    assert sum(10 < side < 15 for side in sides) == 4


@pytest.mark.parametrize(("kit", "house"), [("manor", ()), ("moya", ("no-board", "two-players"))])
def test_the_reminder_gives_these_rules_in_both_languages(kit, house):
    brief = brief_of(kit, "en+fr", house)
    printed = page_each([reminder(brief)]).text().replace(" ", "")
    for language in brief.languages:
        for step in turn_summary(brief, language):
            assert "".join(step.text.replace("\u2060", "").split()) in printed


def test_a_game_that_cannot_be_played_still_gets_its_boxes():
    brief = replace(brief_of(plain_kit(["Rex"]), tuck_box=True, travel=True), estimate=None)
    assert "min" not in page_each(draw_extras(brief).items).text().split()


@pytest.mark.parametrize("kit", ["junior", "moya"])
def test_saver_saves_and_mono_is_grey(kit):
    briefs = {ink: brief_of(kit, ink=ink) for ink in Ink}
    proofs = {ink: pressed(brief, *draw_extras(brief).items) for ink, brief in briefs.items()}
    assert proofs[Ink.SAVER].ink(150) < 0.35 * proofs[Ink.COLOUR].ink(150)
    assert not coloured(proofs[Ink.MONO].pixels(0))


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_small_games_die_needs_no_sheet_of_its_own(lang):
    brief = brief_of("junior", lang)
    assert len(pressed(brief, *draw_extras(brief).items)) == 1


def test_reminders_lie_two_abreast_inside_a_wide_margin():
    brief = brief_of("manor", "en+fr", margin=12)
    assert 2 * reminder(brief).width <= piece_room(brief.options)[0]


@pytest.mark.parametrize(("lang", "size"), [("en", "poker"), ("en+fr", "mini")])
def test_gluing_instructions_are_cut_away_from_the_envelope_and_the_boxes(lang, size):
    brief = brief_of("junior", lang, card_size=size)
    for pieces in ([envelope(brief)], tuck_box(brief), travel_box(brief)):
        proof, found = page_each(pieces), []
        for page, piece in enumerate(pieces):
            silhouette = Sketch()
            silhouette.fill(piece.cut, KEY)
            kept = seen(silhouette, Box(0, 0, piece.width, piece.height), dpi=25.4).mean(axis=2) < 128
            for word in proof.words(page):
                if word.text in ("striped", "languette", "languettes"):
                    found.append(kept[int(word.box.centre[1]), int(word.box.centre[0])])
        assert found == [False] * len(brief.languages)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_largest_cards_have_an_envelope_that_fits_the_paper(paper):
    files = api.render("junior", lang="en", paper=paper, card_size="105x150mm", only="extras").files
    assert Proof(files["extras.pdf"]).find("Envelope:")
