"""Photos in the forms that phones and scanners save."""

from io import BytesIO

import pillow_heif
import pytest
from PIL import Image

from kitgen import api
from kitgen.kit.model.card import Kind
from kitgen.kit.model.picture import Picture
from kitgen.paper.draw.images.photos import decoded
from kitgen.support.complaints import KitError


@pytest.mark.parametrize("ending", ["avif", "tif", "tiff"])
def test_avif_and_tiff_become_cards(tmp_path, ending):
    (tmp_path / "in/rooms").mkdir(parents=True)
    Image.new("RGB", (64, 64), (200, 40, 40)).save(tmp_path / f"in/rooms/Shed.{ending}")
    api.new(tmp_path / "kit", photos=tmp_path / "in")
    card = api.load_kit(tmp_path / "kit").of(Kind.ROOM)[0]
    assert card.name("en") == "Shed"
    assert decoded(card.picture, 1).getpixel((9, 9)) == pytest.approx((200, 40, 40), abs=4)


@pytest.mark.parametrize("scale", [1, 0.2])
def test_a_jpeg_needs_no_end_marker_but_all_its_pixels(tmp_path, scale):
    saved, file = BytesIO(), tmp_path / "a.jpg"
    Image.effect_mandelbrot((640, 240), (-2, -1, 1, 1), 50).convert("RGB").save(saved, "JPEG")
    file.write_bytes(data := saved.getvalue())
    whole = decoded(Picture(file), scale)
    file.write_bytes(data[:-2])
    assert decoded(Picture(file), scale) == whole
    file.write_bytes(data[: len(data) * 3 // 4])
    with pytest.raises(KitError, match="damaged"):
        decoded(Picture(file), scale)


@pytest.mark.parametrize(("primaries", "printed"), [(12, (255, 0, 0)), (1, (234, 51, 35))])
def test_display_p3_that_nclx_declares_is_converted(tmp_path, primaries, printed):
    # CSS Color 4 gives sRGB's red in Display P3 as 0.9175, 0.2003, 0.1386.
    photo = pillow_heif.from_pillow(Image.new("RGB", (64, 64), (234, 51, 35)))
    colours = {"color_primaries": primaries, "transfer_characteristics": 13, "matrix_coefficients": 0}
    photo.save(tmp_path / "a.heic", quality=-1, chroma=444, save_nclx_profile=True, **colours)
    assert decoded(Picture(tmp_path / "a.heic"), 1).getpixel((9, 9)) == pytest.approx(printed, abs=3)
