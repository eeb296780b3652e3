"""A kit's own photo on the cover and the back, as it is framed."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

from kitgen import KitError, api

CARDS = "title: Ours\nsuspects: [Ann, Bob, Cy]\nweapons: [Mop, Cup, Hat]\nrooms: [Attic, Shed, Hall]\n"
LEFT, RIGHT = (255, 0, 255), (0, 255, 0)


@pytest.fixture
def kit_with(tmp_path):
    """`family.png` is a wide photo with somebody at each end."""
    photo = Image.new("RGB", (1200, 450), "grey")
    photo.paste(LEFT, (0, 150, 60, 300))
    photo.paste(RIGHT, (1140, 150, 1200, 300))
    photo.save(tmp_path / "family.png")

    def write(line):
        (tmp_path / "kit.yaml").write_text(f"{CARDS}{line}\n", encoding="utf-8")
        return api.load_kit(tmp_path / "kit.yaml")

    return write


def ends_seen(image):
    colours = [colour for _, colour in image.convert("RGB").getcolors(image.width * image.height)]
    return [any(sum(map(abs, map(int.__sub__, each, end))) < 90 for each in colours) for end in (LEFT, RIGHT)]


@pytest.mark.parametrize(
    ("line", "ends"),
    [
        ("cover: family.png", [True, True]),
        ("couverture: {image: family.png, zoom: whole}", [True, True]),
        ("cover: {picture: family.png, focus: left}", [True, False]),
        ("back: family.png", [False, False]),
        ("back: {picture: family.png, focus: right}", [False, True]),
        ("back: {picture: family.png, zoom: whole}", [True, True]),
    ],
)
def test_what_is_seen_of_a_wide_photo(kit_with, line, ends):
    brief = api.brief_without_board(kit := kit_with(line), ("en",), api.print_options())
    assert ends_seen(api.cover_image(brief, 50) if kit.cover else api.card_image(brief, None, 150)) == ends


def test_the_framing_travels_in_a_packed_game(kit_with, tmp_path):
    kit = kit_with("cover: {picture: family.png, focus: left, zoom: 2}\nback: {picture: family.png, zoom: whole}")
    (packed,) = api.render_pack(kit).files.values()
    ZipFile(BytesIO(packed)).extractall(tmp_path / "sent")
    sent = api.load_kit(next((tmp_path / "sent").rglob("kit.yaml")))
    assert (sent.cover.framing, sent.back.framing) == ({"focus": [0, 0.5], "zoom": 2}, {"zoom": "whole"})


def test_a_frame_without_a_picture_is_refused(kit_with):
    with pytest.raises(KitError, match=r"kit.yaml:5: `cover` does not say which picture"):
        kit_with("cover: {zoom: whole}")
