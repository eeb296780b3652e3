import subprocess
import sys
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat
from pypdf import PdfReader

from kitgen import api
from kitgen.kit.model.card import Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import portrait
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.paint import Ink
from kitgen.paper.draw.pdf.document import Page, pdf_bytes, pixels
from kitgen.starter.faces.cascades import main_face
from tests.proofs import coloured
from tests.snapshots import snapshot

MARK = (255, 0, 255)


def brief_of(folder):
    return Brief(api.choose(api.load_kit(folder), api.Choice()), ("en",), api.PrintOptions())


def kit_with(folder, *suspects, more=""):
    cards = ", ".join(f"{{name: P{number}, {keys}}}" for number, keys in enumerate(suspects))
    text = f"title: T\nsuspects: [{cards}, X, Y]\nweapons: [A, B, C]\nrooms: [D, E, F, G]\n{more}"
    (folder / "kit.yaml").write_text(text)
    return brief_of(folder)


def shown(brief, width, height, ink=Ink.COLOUR):
    card = brief.game.kit.of(Kind.SUSPECT)[0]
    return pixels(portrait(brief, card, width, height), Box(0, 0, width, height), 254, ink).convert("RGB")


def marked(image):
    """The bounds of what is painted in MARK, in millimetres."""
    off = ImageChops.difference(image, Image.new("RGB", image.size, MARK)).convert("L")
    return [edge / 10 for edge in off.point(lambda level: 255 * (level < 15)).getbbox()]


@pytest.fixture(scope="module")
def family(tmp_path_factory):
    folder = tmp_path_factory.mktemp("family")
    snapshot(folder / "photos/Far.jpg", [(1900, 500, 200)])
    snapshot(folder / "photos/Near.jpg", [(700, 900, 520)], (1500, 2000))
    snapshot(folder / "photos/Small.jpg", [(500, 300, 100)], (900, 700))
    api.new(folder / "kit", photos=folder / "photos")
    return folder / "kit"


def test_heads_are_printed_at_one_size_and_height_and_closer_on_a_token(family):
    brief = brief_of(family)
    for card in brief.game.kit.of(Kind.SUSPECT)[:2]:
        face = main_face(api.card_image(brief, card, 254))
        assert (face.x / 10, face.y / 10, face.width / 10) == pytest.approx((31.5, 46, 26), abs=2.5)
        token = main_face(pixels(portrait(brief, card, 20, 20), Box(0, 0, 20, 20), 254))
        assert (token.x / 10, token.y / 10) == pytest.approx((10, 10.4), abs=1)
        assert 1.15 < (token.width / 20) / (face.width / 55) < 1.45


@pytest.mark.parametrize("size", ["poker", "tarot"])
def test_a_small_face_is_enlarged_only_to_150_dpi(family, size):
    printout = api.render(family, only=["cards"], card_size=size)
    assert not [warning for warning in printout.warnings if warning.key == "draw.blurry"]
    assert api.load_kit(family).card("small").picture.zoom > 1.5


def test_a_build_never_imports_the_detector(family, tmp_path):
    build = f"from kitgen import api; api.build({str(family)!r}, only=['cards'], out={str(tmp_path)!r})"
    script = f"{build}; import sys; sys.exit(bool({{'cv2', 'kitgen.starter.faces'}} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
    assert list(tmp_path.rglob("cards.pdf"))


@pytest.mark.parametrize(("width", "height"), [(56, 68), (20, 20)])
def test_a_hand_written_focus_and_zoom_mean_the_same_in_every_frame(tmp_path, width, height):
    photo = Image.new("RGB", (2000, 1000), "white")
    photo.paste(MARK, (550, 350, 650, 450))
    photo.save(tmp_path / "a.png")
    half = 0.1 * height  # the photo is twice as tall as the frame
    bounds = marked(shown(kit_with(tmp_path, "picture: a.png, focus: 30% 40%, zoom: 2"), width, height))
    assert bounds == pytest.approx([width / 2 - half, 0.4 * height, width / 2 + half, 0.6 * height], abs=0.3)


@pytest.mark.parametrize(("width", "height"), [(56, 68), (20, 20)])
def test_a_whole_photo_keeps_both_ends_of_its_subject(tmp_path, width, height):
    photo = Image.new("RGB", (1800, 1200), "white")
    for left in (130, 1570):
        photo.paste(MARK, (left, 550, left + 100, 650))
    photo.save(tmp_path / "a.png")
    left, _, right, _ = marked(shown(kit_with(tmp_path, "picture: a.png, zoom: entier"), width, height))
    assert 0 < left < 0.15 * width and 0.85 * width < right < width


@pytest.mark.parametrize("side", [20, 32])
def test_a_pet_on_a_plain_ground_is_large_and_whole_in_a_small_frame(tmp_path, side):
    photo = Image.new("RGB", (1800, 1200), "white")
    photo.paste(MARK, (1000, 300, 1600, 900))
    photo.save(tmp_path / "a.png")
    left, top, right, bottom = marked(shown(kit_with(tmp_path, "picture: a.png, zoom: whole"), side, side))
    assert right - left == pytest.approx(bottom - top, abs=0.3) and right - left > 0.48 * side


def test_a_face_of_a_small_group_photo_is_printed_without_its_neighbour(tmp_path):
    photo = Image.new("RGB", (1000, 700), "white")
    ImageDraw.Draw(photo).ellipse((570, 320, 630, 380), MARK)
    photo.save(tmp_path / "a.png")
    keys = "picture: a.png, zoom: 1.7, face: 8%, focus: "
    assert marked(shown(kit_with(tmp_path, keys + "50% 50%"), 56, 68))
    assert MARK not in set(shown(kit_with(tmp_path, keys + "50% 50%", keys + "60% 50%"), 56, 68).get_flattened_data())


@pytest.mark.parametrize(
    ("darkest", "lightest", "least", "most"), [(0, 255, -3, 3), (0, 90, 20, 60), (150, 255, -35, -8)]
)
def test_a_portraits_exposure_is_evened_gently(tmp_path, darkest, lightest, least, most):
    tones = Image.linear_gradient("L").point(lambda level: darkest + level * (lightest - darkest) / 255)
    tones.save(tmp_path / "a.png")
    before, after = (
        ImageStat.Stat(shown(kit_with(tmp_path, f"picture: a.png, focus: centre{face}"), 50, 50)).mean[0]
        for face in ("", ", face: 50%")
    )
    assert least < after - before < most


def test_a_duotone_is_in_the_cards_colour_paler_in_saver_and_grey_in_mono(tmp_path):
    Image.linear_gradient("L").save(tmp_path / "a.png")
    brief = kit_with(tmp_path, "picture: a.png, colour: navy", more="portraits: bichromie")
    (red, green, blue), saver = (ImageStat.Stat(shown(brief, 50, 50, ink)).mean for ink in (Ink.COLOUR, Ink.SAVER))
    assert blue > max(red, green) + 20
    assert saver[2] > saver[0] > red + 40
    assert not coloured(shown(brief, 50, 50, Ink.MONO))


def test_what_is_cropped_away_from_a_portrait_is_not_in_the_pdf(family):
    brief = brief_of(family)
    far = brief.game.kit.card("far")
    page = PdfReader(BytesIO(pdf_bytes([Page(56, 68, portrait(brief, far, 56, 68))]))).pages[0]
    assert [image.image.width < 700 for image in page.images] == [True]
