from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image

from kitgen.kit.model.card import Kind
from kitgen.kit.model.grid import beside
from kitgen.kit.model.picture import Picture
from kitgen.kit.model.theme import FLOORS
from kitgen.paper.draw.geometry import Box, rectangle
from kitgen.paper.draw.paint import channels
from kitgen.paper.draw.pdf.document import Page, pdf_bytes, pixels
from kitgen.paper.draw.primitives import Placed
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.printable_area import tile_room
from kitgen.products.board_game.pages.board import minimap_of
from kitgen.products.board_game.pages.board.floor_patterns import draw_floor
from kitgen.products.board_game.pages.board.paints import Decor
from kitgen.products.board_game.pages.board.poster import board_spread, square_size
from kitgen.support.words.text import Text
from tests.products.board_game.pages.board.boards import (
    assert_well_set,
    brief_of,
    pixels_of,
    printed,
    ragged_map,
    with_map,
    words_in,
)
from tests.proofs import Proof, coloured, ink_cover, inside, meet

KITS = ("moya", "manor", "junior")
PER_MM = 3


@cache
def picture(brief):
    return pixels_of(printed(brief)[0], brief, 25.4 * PER_MM).astype(int)


def colour_at(image, point):
    return image[int(point[1] * PER_MM), int(point[0] * PER_MM)]


def room_box(brief, room):
    rows, columns = zip(*brief.game.board.floors[room], strict=True)
    return board_spread(brief).grid.box(
        Box(min(columns), min(rows), max(columns) + 1 - min(columns), max(rows) + 1 - min(rows))
    )


def assert_tiles_fit(brief):
    (poster, proof), room = printed(brief), tile_room(brief.options)
    widths = [right - left for left, right in pairwise((0, *poster.seams_across, poster.width))]
    heights = [bottom - top for top, bottom in pairwise((0, *poster.seams_down, poster.height))]
    assert len(widths) * len(heights) == brief.options.board_pages
    assert all(0 < width <= room.width + 1e-6 for width in widths)
    assert all(0 < height <= room.height + 1e-6 for height in heights)
    seams = [Box(x - 0.4, 0, 0.8, poster.height) for x in poster.seams_across]
    seams += [Box(0, y - 0.4, poster.width, 0.8) for y in poster.seams_down]
    assert not [word for word in proof.words(0) for seam in seams if meet(word.box, seam)]
    assert_well_set(proof)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_coat_button_fits_the_squares_of_the_usual_board(paper):
    assert square_size(brief_of(paper=paper)) >= 16


@pytest.mark.parametrize(
    ("kit", "lang", "paper", "pages"),
    [
        ("moya", "en+fr", "a4", 4),
        ("moya", "fr", "letter", 1),
        ("moya", "en", "legal", 9),
        ("manor", "fr", "letter", 4),
        ("manor", "en+fr", "letter", 1),
        ("manor", "en+fr", "a3", 9),
        ("junior", "en+fr", "letter", 9),
        ("junior", "en", "a4", 1),
    ],
)
def test_the_tiles_fit_and_no_word_or_door_lies_on_a_seam(kit, lang, paper, pages):
    brief = brief_of(kit, lang, paper=paper, board_pages=pages)
    assert_tiles_fit(brief)
    (poster, proof), grid = printed(brief), board_spread(brief).grid
    columns = [(x - grid.x) / grid.size for x in poster.seams_across]
    rows = [(y - grid.y) / grid.size for y in poster.seams_down]
    assert [*columns, *rows] == pytest.approx([round(line) for line in (*columns, *rows)])
    for door in brief.game.board.doors:
        assert not any(
            min(door.inside[0], door.outside[0]) < round(row) <= max(door.inside[0], door.outside[0]) for row in rows
        )
        assert not any(
            min(door.inside[1], door.outside[1]) < round(x) <= max(door.inside[1], door.outside[1]) for x in columns
        )
    for card in brief.game.printed(Kind.ROOM):
        for name in brief.texts(card.name):
            assert name in words_in(proof, room_box(brief, card.id))


def test_a_seam_steps_aside_for_a_door():
    brief = with_map(brief_of("junior"), ["AAAA<...", "AAAA..BB", "....1>BB", "......BB"])
    grid = board_spread(brief).grid
    assert round((printed(brief)[0].seams_across[0] - grid.x) / grid.size) in (3, 5)


@pytest.mark.parametrize("kit", KITS)
def test_what_is_printed_is_what_is_walked(kit):
    brief = brief_of(kit)
    board, grid, image = brief.game.board, board_spread(brief).grid, picture(brief)
    yellow = np.array(channels(brief.palette.colours.corridor)) * 255
    doors = {(door.outside, door.inside) for door in board.doors}
    for row, column in set(board.corridors) - set(board.starts):
        assert abs(colour_at(image, grid.point(column + 0.3, row + 0.3)) - yellow).max() < 50
    for square in board.corridors:
        for other in (other for other in beside(square) if other not in board.corridors):
            down, across = other[0] - square[0], other[1] - square[1]
            # Across the edge, a little off its middle so as to miss a door's arrow.
            x, y = square[1] + 0.5 + 0.23 * abs(down), square[0] + 0.5 + 0.23 * abs(across)
            shades = [
                colour_at(image, grid.point(x + far * across, y + far * down)).mean() for far in (0.53, 0.58, 0.63)
            ]
            assert min(shades[:2]) > 150 if (square, other) in doors else min(shades) < 110, (square, other)


def test_a_passage_names_its_far_end():
    brief = brief_of("moya", "en+fr")
    for ends in brief.game.board.open_passages:
        for here, there in (ends, ends[::-1]):
            for name in brief.texts(brief.game.kit.card(there).name):
                assert name in words_in(printed(brief)[1], room_box(brief, here))


def test_starts_are_numbered_and_the_first_is_red_in_words():
    brief = brief_of("moya", "en+fr")
    grid = board_spread(brief).grid
    written = [words_in(printed(brief)[1], grid.square(start)) for start in brief.game.board.starts]
    assert written == ["1 RED ROUGE", "2", "3", "4", "5", "6"]


def test_the_first_start_is_the_only_dark_one_in_mono():
    brief = brief_of(ink="mono")
    image, grid = picture(brief), board_spread(brief).grid
    dark = [
        colour_at(image, grid.point(column + 0.2, row + 0.15)).max() < 60 for row, column in brief.game.board.starts
    ]
    assert dark == [True, False, False, False, False, False]


def test_suspects_who_are_pawns_have_their_names_on_their_starts():
    brief = brief_of("manor")
    for card, start in zip(brief.game.played(Kind.SUSPECT), brief.game.board.starts, strict=True):
        assert card.name("en") in words_in(printed(brief)[1], board_spread(brief).grid.square(start))


def test_names_too_long_for_small_starts_are_listed_below_the_map():
    brief = brief_of("manor", "en+fr", paper="letter", board_pages=1)
    foot = Box(0, board_spread(brief).map.bottom, 999, 999)
    for card in brief.game.played(Kind.SUSPECT):
        assert card.name("fr") in words_in(printed(brief)[1], foot)


def test_a_closed_room_says_so_and_loses_its_passage():
    shut, far_end = brief_of().game.board.passages[0]
    brief = brief_of(rooms=tuple(room for room in brief_of().game.board.floors if room != shut))
    proof, name = printed(brief)[1], brief.game.kit.card(shut).name("en")
    assert words_in(proof, room_box(brief, shut)) == f"{name} CLOSED"
    assert name not in words_in(proof, room_box(brief, far_end))


def test_only_the_rooms_with_a_face_down_card_change_for_two_players():
    usual, two = brief_of(), brief_of(house=("two-players",))
    changed, grid = abs(picture(usual) - picture(two)).max(axis=2) > 60, board_spread(two).grid

    def touched(square):
        x, y, size, _ = (int(PER_MM * length) for length in grid.square(square))
        return changed[y : y + size, x : x + size].mean() > 0.05

    rooms = {room for square, room in two.game.board.room_at.items() if touched(square)}
    assert rooms == set(two.game.face_down_rooms) != set()


def test_the_case_file_is_named_in_the_centre():
    brief = brief_of()
    squares = [board_spread(brief).grid.square(square) for square in brief.game.board.centre]
    ((_, word),) = printed(brief)[1].find("File")
    assert any(meet(word.box, square) for square in squares)


@pytest.mark.parametrize("kit", KITS)
def test_saver_spares_ink_and_mono_has_no_colour(kit):
    briefs = [brief_of(kit, ink=ink) for ink in ("colour", "saver", "mono")]
    colour, saver, mono = (pixels_of(printed(briefs[0])[0], brief, 25) for brief in briefs)
    assert ink_cover(saver) <= 0.35 * ink_cover(colour)
    assert coloured(mono) == 0


def test_every_floor_has_a_pattern_of_its_own():
    seen = set()
    for floor in (*FLOORS, ""):
        sketch, box = Sketch(), Box(0, 0, 40, 40)
        draw_floor(sketch, Decor(Text(), "#4e9a48", floor, None), rectangle(box), 16)
        image = pixels(sketch, box.inset(1), 60)
        assert np.asarray(image)[..., 1].std() > 2
        seen.add(image.tobytes())
    assert len(seen) == len(FLOORS) + 1


@pytest.mark.parametrize(
    ("seed", "width", "height"), [(0, 1, 1), (1, 2, 9), (2, 9, 2), (3, 14, 14), (4, 44, 16), (5, 12, 40), (6, 64, 64)]
)
def test_any_map_can_be_printed(seed, width, height):
    base = brief_of(KITS[seed % 3], "en+fr", ("two-players",), board_pages=(9, 4, 4, 1)[seed % 4])
    assert_tiles_fit(with_map(base, ragged_map(seed, width, height), ["AB", "AC"]))


def test_a_wide_map_is_turned_to_keep_its_squares_large():
    brief = with_map(brief_of("junior"), ["AAAA<" + "." * 24 + "1"] * 12)
    assert square_size(brief) >= 16
    assert {word.turn for word in printed(brief)[1].words(0)} == {90}


def test_a_name_that_fits_nowhere_gives_way_to_a_letter_and_a_note():
    brief = brief_of("junior", board_pages=1)
    cards = tuple(replace(card, name=Text.of("W" * 24)) for card in brief.game.kit.cards)
    brief = replace(brief, game=replace(brief.game, kit=replace(brief.game.kit, cards=cards)))
    brief = with_map(brief, ["AAA<" + "." * 12] * 3 + ["." * 16] * 15)
    assert words_in(printed(brief)[1], room_box(brief, brief.game.board.letters[0][1])) == "A"
    assert f"A = {'W' * 24}" in printed(brief)[1].text()


def test_the_plan_has_no_text_and_knows_where_things_are():
    brief = brief_of()
    plan, board = minimap_of(brief, 90, 70), brief.game.board
    image = np.asarray(pixels(plan.sketch, Box(0, 0, 90, 70), 25.4 * PER_MM)).astype(int)
    assert inside(plan.box, Box(0, 0, 90, 70))
    assert not Proof(pdf_bytes([Page(90, 70, plan.sketch)])).text()
    assert list(colour_at(image, plan.square(board.starts[0]).centre)) == [0xCF, 0x1F, 0x25]
    for room in board.floors:
        own = np.array(channels(brief.game.kit.card(room).colour)) * 255
        assert abs(colour_at(image, plan.room(room).centre) - (own * 0.7 + 255 * 0.3)).max() < 3


def plate_round(brief, *words):
    """The ends of the run of paper colour that passes just above these words."""
    boxes = [word.box for text in words for _, word in printed(brief)[1].find(text)]
    row = picture(brief)[int((min(box.y for box in boxes) - 1) * PER_MM)]
    other = np.flatnonzero(abs(row - np.array(channels(brief.palette.colours.paper)) * 255).max(axis=1) > 12) / PER_MM
    return other[other < boxes[0].centre[0]].max(), other[other > boxes[0].centre[0]].min()


def test_a_plate_across_a_seam_is_one_colour_and_has_a_word_on_each_side():
    brief = brief_of("manor")
    (left, right), (seam,) = plate_round(brief, "Case", "File"), board_spread(brief).seams_across
    ((_, first),), ((_, last),) = map(printed(brief)[1].find, ("Case", "File"))
    assert left < first.box.x < first.box.right < seam < last.box.x < last.box.right < right
    assert (left + right) / 2 == pytest.approx(seam, abs=1)


def test_a_single_word_beside_a_seam_is_in_the_middle_of_its_plate():
    brief = brief_of("manor")
    ((_, word),) = printed(brief)[1].find("Hall")
    assert sum(plate_round(brief, "Hall")) / 2 == pytest.approx(word.box.centre[0], abs=1)


def test_a_long_word_beside_a_seam_is_hyphenated_rather_than_small(tmp_path):
    rooms = "Deck, Luftschleuse, Lab, Bay, Hold, Pod, Dock, Hub, Mess"
    (tmp_path / "kit.yaml").write_text(f"title: T\ntheme: space\nsuspects: [A, B]\nweapons: [C, D]\nrooms: [{rooms}]")
    sizes = {word.text: word.size for word in printed(brief_of(tmp_path / "kit.yaml", "de"))[1].words(0)}
    assert min(sizes["Luft-"], sizes["schleuse"]) > 11


def test_a_tagline_of_two_lines_parts_at_its_comma():
    proof = printed(brief_of("manor"))[1]
    ((_, dead),), ((_, road),) = proof.find("dead,"), proof.find("road")
    assert road.box.y > dead.box.centre[1]


def test_a_large_cast_takes_the_whole_foot_but_for_the_key():
    names = [f"Guest{letter}" for letter in "ABCDEFGHIJKL"]
    brief = brief_of("junior")
    first, own = brief.game.kit.of(Kind.SUSPECT)[0], brief.game.kit.cards
    cards = [replace(first, id=name, name=Text.of(name), picture=None) for name in names]
    cards += [card for card in own if card.kind is not Kind.SUSPECT]
    kit = replace(brief.game.kit, cover=None, cards=tuple(cards))
    brief = replace(brief, game=replace(brief.game, kit=kit, deck=kit.cards))
    assert_tiles_fit(brief)
    poster, proof = printed(brief)
    middles = [proof.find(name)[0][1].box.centre[0] for name in names]
    assert min(right - left for left, right in pairwise(middles)) > 0.058 * poster.width
    assert "Door" in proof.text()


def test_a_board_for_a_copy_shop_has_its_names_in_the_middle():
    brief = brief_of("manor", copy_shop=True)
    ((_, word),) = printed(brief)[1].find("Hall")
    assert word.box.centre[0] == pytest.approx(room_box(brief, "hall").centre[0], abs=1)


def test_a_photo_fills_its_room_but_for_the_floor_under_its_name(tmp_path):
    Image.new("RGB", (900, 700), "#ff00ff").save(tmp_path / "room.png")
    brief = brief_of("manor")
    cards = [replace(card, picture=Picture(tmp_path / "room.png")) for card in brief.game.kit.cards]
    brief = replace(brief, game=replace(brief.game, kit=replace(brief.game.kit, cards=tuple(cards))))
    image, grid = picture(brief), board_spread(brief).grid
    for room, floor in brief.game.board.floors.items():
        shades = [colour_at(image, grid.square(square).centre) for square in floor]
        assert 0.55 < np.mean([green < 90 and min(red, blue) > 180 for red, green, blue in shades]) < 0.92, room


def test_the_cast_is_below_the_map_unless_the_kit_has_a_cover():
    own = brief_of("junior")
    bare = replace(own, game=replace(own.game, kit=replace(own.game.kit, cover=None)))
    foot = Box(0, board_spread(own).map.bottom, 999, 999)
    assert_tiles_fit(bare)
    for card in own.game.printed(Kind.SUSPECT):
        assert card.name("en") in words_in(printed(bare)[1], foot)
        assert card.name("en") not in words_in(printed(own)[1], foot)


def test_no_pattern_is_laid_where_a_picture_or_the_house_hides_it():
    def marks(drawing):
        return sum(1 + marks(mark.drawing) if isinstance(mark, Placed) else 1 for mark in drawing.marks)

    assert marks(printed(brief_of("junior"))[0].front) < 3000
