import pytest
from PIL import Image, ImageDraw

from kitgen import api
from kitgen.kit.model.picture import Picture
from kitgen.starter.faces.framing import LARGEST_SHARE, levelled
from kitgen.support.complaints import KitError

SIZE = (2400, 1800)
KIT = "title: T\nsuspects: [{{name: Ann, picture: a.png, {}}}, Bob]\nweapons: [Mop, Key]\nrooms: [A, B, C, D]"


def test_a_head_is_levelled_as_far_as_the_photo_has_room():
    def tilt(x, leaning):
        portrait = levelled(Picture(), SIZE, x, 900, 400, LARGEST_SHARE, leaning)
        return portrait.tilt if portrait else 0

    assert (tilt(1200, -40), tilt(1200, 5), tilt(200, 40)) == (-40, 0, 0)
    assert 8 <= tilt(420, 40) < 40


def test_eyes_that_lean_are_printed_level(tmp_path):
    photo = Image.new("RGB", SIZE, "white")
    ImageDraw.Draw(photo).circle((1100, 900), 30, "#ff0000")
    ImageDraw.Draw(photo).circle((1300, 900), 30, "#0000ff")
    photo.rotate(-30, fillcolor="white").save(tmp_path / "a.png", compress_level=1)
    (tmp_path / "kit.yaml").write_text(KIT.format("focus: [0.5, 0.5], zoom: 2, inclinaison: 30°"), encoding="utf-8")
    kit = api.load_kit(tmp_path)
    card = api.card_image(api.brief_without_board(kit), kit.card("ann"), 60).convert("RGB")

    def row(colour):
        rows = [
            y
            for y in range(card.height)
            for x in range(card.width)
            if all(abs(one - other) < 25 for one, other in zip(card.getpixel((x, y)), colour, strict=True))
        ]
        return sum(rows) / len(rows)

    assert row((255, 0, 0)) == pytest.approx(row((0, 0, 255)), abs=1.5)


def test_a_tilt_that_is_no_angle_is_refused(tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "a.png")
    (tmp_path / "kit.yaml").write_text(KIT.format("tilt: a lot"))
    with pytest.raises(KitError, match="not the tilt of a head"):
        api.load_kit(tmp_path)
