import struct
import sys
import zlib
from io import BytesIO

import pillow_heif
import pytest
from PIL import Image, ImageCms, ImageDraw
from pypdf import PdfReader

from kitgen.kit.model.picture import Picture
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.images.photo_cache import PhotoCache
from kitgen.paper.draw.paint import Ink
from kitgen.paper.draw.pdf.document import Page, pdf_bytes, pixels
from kitgen.paper.draw.sketch import Sketch
from kitgen.support.complaints import KitError

RED, BLUE, SKIN = (220, 30, 30), (30, 30, 220), (224, 172, 140)
WINDOW = Box(0, 0, 51, 68)


def red_over_blue(size=(900, 1200)):
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] // 2))
    return image


def framed(path, box=WINDOW, **more):
    sketch = Sketch()
    sketch.picture(Picture(path, **more), box)
    return sketch


def shown(path, box=WINDOW, ink=Ink.COLOUR, **more):
    return pixels(framed(path, box, **more), box, 50, ink)


def near(pixel, colour, slack=12):
    return all(abs(one - other) <= slack for one, other in zip(pixel, colour, strict=True))


def is_upright(image):
    x = image.width // 2
    return near(image.getpixel((x, 10)), RED) and near(image.getpixel((x, image.height - 10)), BLUE)


@pytest.mark.parametrize("ending", ["jpg", "png", "webp", "heic", "tif"])
@pytest.mark.parametrize(
    ("orientation", "stored"),
    [(1, None), (3, Image.Transpose.ROTATE_180), (6, Image.Transpose.ROTATE_90), (8, Image.Transpose.ROTATE_270)],
)
def test_a_photo_is_printed_the_way_up_that_it_was_taken(tmp_path, ending, orientation, stored):
    pillow_heif.register_heif_opener()
    exif = Image.Exif()
    exif[0x0112] = orientation
    upright = red_over_blue((120, 160))
    (upright.transpose(stored) if stored else upright).save(tmp_path / f"a.{ending}", exif=exif.tobytes())
    assert is_upright(shown(tmp_path / f"a.{ending}"))


def test_a_good_heic_is_not_called_damaged_when_its_decoder_is_missing(tmp_path, monkeypatch):
    pillow_heif.from_pillow(red_over_blue((64, 64))).save(tmp_path / "a.heic")
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(KitError, match="pillow-heif, is not installed"):
        shown(tmp_path / "a.heic")


def test_an_iphone_jpeg_with_a_second_frame_shows_its_first(tmp_path):
    red_over_blue().save(tmp_path / "a.jpeg", "MPO", save_all=True, append_images=[Image.new("RGB", (90, 120))])
    assert is_upright(shown(tmp_path / "a.jpeg"))


def test_cmyk_keeps_its_colours(tmp_path):
    red_over_blue().convert("CMYK").save(tmp_path / "a.jpg")
    assert is_upright(shown(tmp_path / "a.jpg"))


def test_sixteen_bit_grey_stays_grey(tmp_path):
    Image.new("I;16", (60, 80), 0x8000).save(tmp_path / "a.png")
    assert near(shown(tmp_path / "a.png").getpixel((40, 40)), (128, 128, 128), 3)


def test_a_clear_png_shows_the_paper_and_not_black(tmp_path):
    image = Image.new("RGBA", (60, 80), (0, 0, 0, 0))
    image.paste((*RED, 255), (0, 0, 60, 40))
    image.save(tmp_path / "a.png")
    printed = shown(tmp_path / "a.png")
    assert near(printed.getpixel((40, 10)), RED)
    assert printed.getpixel((40, 120)) == (255, 255, 255)


def display_p3():
    """The sRGB profile with the primaries of Display P3, which has the same curve."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {
        b"rXYZ": (0.5151, 0.2412, -0.0011),
        b"gXYZ": (0.292, 0.6922, 0.0419),
        b"bXYZ": (0.1571, 0.0666, 0.7841),
    }
    for tag, xyz in primaries.items():
        (start,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, start + 8, *(round(value * 65536) for value in xyz))
    return bytes(profile)


def test_display_p3_is_converted_to_srgb(tmp_path):
    Image.new("RGB", (60, 80), (234, 51, 35)).save(tmp_path / "a.png", icc_profile=display_p3())  # sRGB's pure red
    assert near(shown(tmp_path / "a.png").getpixel((40, 40)), (255, 0, 0), 6)


def test_a_photo_is_embedded_once_at_300_dpi_with_no_metadata(tmp_path):
    exif = Image.Exif()
    exif[0x010F] = "SecretPhoneMaker"
    exif.get_ifd(0x8825)[1] = "N"
    red_over_blue((3000, 4000)).save(tmp_path / "a.jpg", exif=exif, comment="SecretComment")
    pages = [Page(60, 80, framed(tmp_path / "a.jpg", box)) for box in (WINDOW, Box(0, 0, 15, 15))]
    pdf = pdf_bytes(pages)
    assert pdf.count(b"/DCTDecode") == 1
    assert b"Secret" not in pdf
    assert b"Exif" not in pdf
    assert PdfReader(BytesIO(pdf)).pages[1].images[0].image.size == pytest.approx((602, 803), abs=2)


def share_of(colour, image):
    return (
        sum(count for count, pixel in image.getcolors(1 << 24) if near(pixel, colour, 25)) / image.width / image.height
    )


@pytest.mark.parametrize(
    ("size", "head"),
    [((600, 1300), (220, 30, 380, 230)), ((1600, 900), (80, 150, 320, 450)), ((1600, 900), (1280, 150, 1520, 450))],
)
def test_the_crop_keeps_a_head_that_a_centred_crop_would_cut(tmp_path, size, head):
    image = Image.new("RGB", size, (60, 130, 90))
    ImageDraw.Draw(image).ellipse(head, SKIN)
    image.save(tmp_path / "a.jpg")
    square = Box(0, 0, 50, 50)
    whole_head = share_of(SKIN, image) * max(size) / min(size)
    assert share_of(SKIN, shown(tmp_path / "a.jpg", square)) == pytest.approx(whole_head, rel=0.15)
    assert share_of(SKIN, shown(tmp_path / "a.jpg", square, focus=(0.5, 0.5))) < whole_head / 2


@pytest.mark.parametrize("wood", [(0, 0, 500, 900), (0, 0, 900, 900), (0, 700, 1600, 900)])
def test_wood_does_not_draw_the_crop_away_from_a_head(tmp_path, wood):
    image = Image.new("RGB", (1600, 900), (60, 130, 90))
    image.paste((150, 105, 70), wood)
    ImageDraw.Draw(image).ellipse((680, 150, 920, 450), SKIN)
    image.save(tmp_path / "a.jpg")
    whole_head = share_of(SKIN, image) * 1600 / 675
    assert share_of(SKIN, shown(tmp_path / "a.jpg")) == pytest.approx(whole_head, rel=0.1)


def test_focus_and_zoom_choose_the_crop(tmp_path):
    red_over_blue().save(tmp_path / "a.jpg")
    assert share_of(BLUE, shown(tmp_path / "a.jpg", focus=(0.5, 1.0), zoom=2.2)) > 0.97


@pytest.mark.parametrize(("width", "warned"), [(290, True), (310, False)])
def test_a_photo_under_150_dpi_draws_a_warning(tmp_path, width, warned):
    red_over_blue((width, width * 4 // 3)).save(tmp_path / "a.jpg")
    warnings = PhotoCache([framed(tmp_path / "a.jpg")], Ink.COLOUR).warnings
    assert ["a.jpg" in warning("en") for warning in warnings] == [True] * warned


def test_mono_has_no_colour(tmp_path):
    red_over_blue().save(tmp_path / "a.jpg")
    assert all(len(set(pixel)) == 1 for _, pixel in shown(tmp_path / "a.jpg", ink=Ink.MONO).getcolors())


def test_a_photo_that_is_replaced_is_not_taken_from_the_cache(tmp_path):
    for colour in (RED, BLUE):
        Image.new("RGB", (60, 80), colour).save(tmp_path / "a.bmp")
        assert near(shown(tmp_path / "a.bmp").getpixel((40, 40)), colour)


def test_a_damaged_cache_changes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("KITGEN_CACHE", str(tmp_path / "cache"))
    red_over_blue().save(tmp_path / "a.jpg")
    pages = [Page(60, 80, framed(tmp_path / "a.jpg"))]
    first = pdf_bytes(pages)
    kept = list((tmp_path / "cache" / "photos").iterdir())
    assert kept
    for file in kept:
        file.write_bytes(file.read_bytes()[:-3])
    assert pdf_bytes(pages) == first


@pytest.mark.parametrize("keep", [0, 10, 2000])
def test_a_truncated_photo_is_refused_by_name(tmp_path, keep):
    red_over_blue().save(tmp_path / "a.jpg")
    (tmp_path / "a.jpg").write_bytes((tmp_path / "a.jpg").read_bytes()[:keep])
    with pytest.raises(KitError, match=r"a\.jpg is damaged"):
        shown(tmp_path / "a.jpg")


def test_over_250_megapixels_is_refused_from_the_header(tmp_path):
    Image.new("L", (1, 1)).save(tmp_path / "a.png")
    data = bytearray((tmp_path / "a.png").read_bytes())
    struct.pack_into(">II", data, 16, 16000, 16000)
    struct.pack_into(">I", data, 29, zlib.crc32(data[12:29]))
    (tmp_path / "a.png").write_bytes(data)
    with pytest.raises(KitError, match="more than 250 megapixels"):
        shown(tmp_path / "a.png")


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_close_crop_shows_the_same_corner_however_the_photo_is_stored(tmp_path, orientation):
    upright = Image.new("RGB", (600, 400), BLUE)
    upright.paste(RED, (420, 0, 600, 160))
    exif = Image.Exif()
    exif[0x0112] = orientation
    undo = {2: "FLIP_LEFT_RIGHT", 3: "ROTATE_180", 4: "FLIP_TOP_BOTTOM", 5: "TRANSPOSE", 6: "ROTATE_90"}
    undo |= {7: "TRANSVERSE", 8: "ROTATE_270"}
    stored = upright.transpose(Image.Transpose[undo[orientation]]) if orientation > 1 else upright
    stored.save(tmp_path / "a.jpg", exif=exif.tobytes())
    image = shown(tmp_path / "a.jpg", focus=(0.85, 0.4), zoom=3)
    assert is_upright(image) and near(image.getpixel((3, image.height // 2 - 6)), RED)


def test_a_panorama_is_cropped_before_it_is_scaled(tmp_path):
    red_over_blue((12000, 800)).save(tmp_path / "a.jpg")
    [made] = PhotoCache([framed(tmp_path / "a.jpg")], Ink.COLOUR).prints.values()
    assert made.width < 1300 and made.height == 800
    assert is_upright(shown(tmp_path / "a.jpg"))
