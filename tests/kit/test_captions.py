import re
from dataclasses import replace

import pytest
from PIL import Image

from kitgen import api
from kitgen.game.classroom import for_classroom
from kitgen.kit.captions import COMMON, SHARED, caption, printed_blurb
from kitgen.kit.loading.picture_library import drawing_kinds, library
from kitgen.kit.model.card import Kind
from kitgen.paper.draw.geometry import Box
from kitgen.products.board_game.pages.cards import blurbs_left_out, card_front, draw_cards
from kitgen.products.classroom.render import draw_part
from kitgen.starter.whole_kit import MAIN, yaml_files
from kitgen.support.resources import content
from kitgen.support.words.text import Text
from tests.cutouts import badly_set, brief_of, page_each, seen

WORLDS = ("pirates", "starship", "wizards", "halloween", "town")
LANGUAGES = ("en", "fr", "es", "de")
CREW = "Captain Max, Captain Ida, Priya, Tom"


def kit_of(folder, theme="pirates", suspects=CREW, more=""):
    (folder / "kit.yaml").write_text(
        f"title: Ahoy\ntheme: {theme}\nsuspects: [{suspects}]\nweapons: [Anchor, Cauldron, Teapot, Zzz]\n"
        f"rooms: [Galley, Lagoon, Volcano, Jungle, Qqq, Xxx]\n{more}",
        encoding="utf-8",
    )
    return api.load_kit(folder / "kit.yaml")


def lines(language, file):
    return content(f"locales/{language}/captions/{file}.yaml")


def printed(kit):
    return {card.id: printed_blurb(kit, card)("en") for card in kit.cards}


def squeezed(text):
    return re.sub(r"\W", "", text)


@pytest.mark.parametrize("world", WORLDS)
def test_a_world_has_a_caption_for_each_drawing_and_enough_general_ones(world):
    ours = lines("en", world)
    assert set(library(world)) <= set(ours["drawings"]) <= set(drawing_kinds())
    assert set(ours["roles"]) <= set(content("characters/roles.yaml"))
    least = {"roles": 15, "suspects": 12, "weapons": 10, "rooms": 16}
    assert all(len(ours[section]) >= count for section, count in least.items())


def test_every_common_drawing_has_a_caption_and_each_emoji_with_one_is_found_by_a_name():
    ours, named = lines("en", COMMON), content("locales/en/pictures.yaml")["emoji"]
    assert set(ours["drawings"]) == set(library())
    found = {line.split()[0].replace("\ufe0f", "") for group in named.values() for line in group}
    assert len(ours["things"]) >= 100
    assert {*ours["things"], *ours["places"]} <= found


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_caption_short_and_unlike_any_that_it_may_meet(language):
    def places(file):
        return {name: list(part) if isinstance(part, dict) else len(part) for name, part in file.items()}

    for world in WORLDS:
        met = [line for other in WORLDS for line in lines(language, other)["drawings"].values()]
        common = lines(language, COMMON)
        assert places(common) == places(lines("en", COMMON))
        met += [line for section in common.values() for line in section.values()]
        for file in (world, SHARED):
            ours = lines(language, file)
            assert places(ours) == places(lines("en", file))
            met += [*ours.get("roles", {}).values(), *(line for kind in Kind for line in ours.get(kind.key, ()))]
        assert [line for line in met if not 0 < len(line) <= 50] == []
        assert len(set(met)) == len(met)


def test_a_card_gets_its_pictures_caption_once_and_otherwise_a_general_one(tmp_path):
    said, ours = printed(kit_of(tmp_path)), lines("en", "pirates")
    assert said["anchor"] == ours["drawings"]["anchor"]
    assert said["cauldron"] == lines("en", "wizards")["drawings"]["cauldron"]
    assert said["captain-max"] == ours["roles"]["pirate-captain"]
    assert {said["captain-ida"], said["priya"]} < set(ours["suspects"])
    assert said["teapot"] == lines("en", COMMON)["drawings"]["teapot"]
    assert said["zzz"] in ours["weapons"]
    assert said["qqq"] in ours["rooms"]


def test_an_emoji_has_one_caption_as_a_thing_and_another_as_a_place(tmp_path):
    (tmp_path / "kit.yaml").write_text(
        "title: T\ntheme: wizards\nsuspects: [A, B, C]\nweapons: [Tractor, Zzz, {name: Blades, picture: ⚔️}]\n"
        "rooms: [G, H, I, {name: Arsenal, picture: ⚔️}]\n",
        encoding="utf-8",
    )
    said, ours = printed(api.load_kit(tmp_path / "kit.yaml")), lines("en", COMMON)
    assert said["tractor"] == ours["things"]["🚜"]
    assert (said["blades"], said["arsenal"]) == (ours["things"]["⚔"], ours["places"]["⚔"])


@pytest.mark.parametrize("size", [(600, 800), (450, 800), (720, 800)])
def test_our_caption_crops_no_more_from_the_height_of_an_unframed_photo(tmp_path, size):
    photo = Image.new("RGB", size, "#00ff00")
    photo.paste("#0000ff", (0, 200, size[0], 400))  # a band that every crop keeps, to measure the rest by
    photo.save(tmp_path / "ann.png")

    def height_shown(more):
        kit = kit_of(tmp_path, suspects="{name: Ann, picture: ann.png}, Bob, Cy", more=more)
        brief = brief_of(kit)
        front = seen(card_front(brief, kit.card("ann")), Box(0, 0, *brief.options.card), dpi=150)
        column = front[:, front.shape[1] // 2]
        green, blue = (((column[:, band] > 200) & (column.sum(axis=1) < 330)).sum() for band in (1, 2))
        return green / blue

    assert height_shown("") >= height_shown("captions: false") - 0.05 > 0


def test_no_two_of_a_large_cast_share_a_caption_and_a_newcomer_seldom_changes_one(tmp_path):
    names = [f"Zed{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    before = printed(kit_of(tmp_path, suspects=", ".join(names[:6])))
    crowd = printed(kit_of(tmp_path, suspects=", ".join(names[:24])))
    assert all(crowd.values())
    assert len(set(crowd.values())) == len(crowd)
    assert before.items() <= crowd.items()
    led = [printed(kit_of(tmp_path, suspects=", ".join([name, *names[:6]]))) for name in names[6:16]]
    assert sum(len(before.items() - each.items()) for each in led) <= len(led)


@pytest.mark.parametrize("none", ["blurb: none", "légende: Aucune"])
def test_the_authors_blurb_comes_first_and_may_be_none(tmp_path, none):
    kit = kit_of(tmp_path, suspects=f"{{name: Ann, blurb: Mine.}}, {{name: Bob, {none}}}, Cy")
    assert (printed(kit)["ann"], printed(kit)["bob"]) == ("Mine.", "")
    assert blurbs_left_out(brief_of(kit)) == []


@pytest.mark.parametrize("off", ["captions: false", "légendes automatiques: non"])
def test_a_kit_may_want_none_and_says_so_when_packed(tmp_path, off):
    kit = kit_of(tmp_path, suspects="{name: Ann, blurb: Mine.}, Bob, Cy", more=off)
    assert set(printed(kit).values()) == {"Mine.", ""}
    (tmp_path / MAIN).write_bytes(yaml_files(kit, {})[MAIN])
    assert printed(api.load_kit(tmp_path / MAIN)) == printed(kit)


def test_ours_are_not_packed(tmp_path):
    assert not re.search(rb"blurb|caption", yaml_files(kit_of(tmp_path), {})[MAIN])


def test_other_themes_and_a_world_without_a_file_have_none(tmp_path):
    kit = kit_of(tmp_path, "parlour", "{name: Ann, blurb: none}, Bob, Cy")
    assert {card: line for card, line in printed(kit).items() if line} == {"ann": "none"}
    sixth = replace(kit, theme=replace(kit.theme, world="jungle"))
    assert {caption(sixth, card) for card in sixth.cards} == {Text()}


def test_both_languages_are_printed_on_each_card(tmp_path):
    kit = kit_of(tmp_path)
    pieces = draw_cards(brief_of(kit, "de+fr")).items
    proof = page_each(pieces)
    assert badly_set(pieces, 3) == []
    for page, piece in enumerate(pieces):
        ours = caption(kit, kit.card(piece.name))
        assert all(ours(code) and squeezed(ours(code)) in squeezed(proof.text(page)) for code in ("de", "fr"))


def test_a_class_set_has_none(tmp_path):
    kit = kit_of(tmp_path, suspects="{name: Ann, blurb: Verymine.}, Bob, Cy")
    brief = brief_of(kit)
    brief = replace(brief, classroom=for_classroom(brief.game, 24)[1])
    proof = page_each(draw_part(brief, "cards").items)
    text = squeezed("".join(map(proof.text, range(len(proof)))))
    assert "Verymine" in text
    assert [card.id for card in kit.cards if squeezed(caption(kit, card)("en")) in text] == []
