import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image, ImageFilter

from kitgen import api
from kitgen.kit.model.picture import Picture
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Part, Piece, Stock
from kitgen.products.board_game.pages.catalog import PARTS, draw_part
from kitgen.support.complaints import KitError
from tests.paper.press.shop import brief, card, cards, printed_into
from tests.proofs import Proof

THINGS = [Part("cards", "Cards", tuple(cards(10))), Part("pad", "Pad", (card(0, stock=Stock.PAPER),))]
needs_tools = pytest.mark.skipif(not (shutil.which("qpdf") and shutil.which("pdftoppm")), reason="needs qpdf, Poppler")


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    """A real kit's PDFs, as one set and as thirty."""
    built = {}
    for sets in (1, 30):
        job = brief("fr", backs="duplex", sets=sets)
        parts = [draw_part(job, name) for name in PARTS]
        built[sets] = printed_into(job, parts, tmp_path_factory.mktemp("sets"), files=[*PARTS, "kit"])
    return built


def assert_sound(path):
    checked = subprocess.run(["qpdf", "--check", path], capture_output=True, text=True)
    assert (checked.returncode, checked.stderr) == (0, ""), path


def assert_drawn_alike(proof, page):
    """Blurred, since each smooths an edge in its own way; and finer where PDFium thickens a miniature's hairlines."""
    for dpi in (200, 600):
        drawn = (Image.fromarray(draw(page, dpi)).reduce(dpi // 40) for draw in (proof.pixels, proof.poppler_pixels))
        one, other = (np.asarray(image.filter(ImageFilter.BoxBlur(3)), dtype=int) for image in drawn)
        difference = np.abs(one[: len(other), : other.shape[1]] - other).max(axis=2)  # PDFium may add a row
        if difference.mean() < 4 and difference.max() < 40:
            return
    pytest.fail(f"{proof.title}, page {page}: mean {difference.mean():.1f}, worst {difference.max()}")


def test_only_what_is_asked_for_is_written_and_counted(tmp_path):
    some = printed_into(brief(), THINGS, tmp_path / "some", files=["pad", "preview"], preview=lambda: b"picture")
    assert [path.name for path in some.files] == sorted(path.name for path in some.folder.iterdir())
    assert (len(some.files), some.cardboard, some.paper) == (2, 0, 1)
    assert (some.folder / "preview.png").read_bytes() == b"picture"
    kit = printed_into(brief(), THINGS, tmp_path / "kit", files=["kit"], preview=pytest.fail)
    assert [path.name for path in kit.folder.iterdir()] == ["kit.pdf"]
    assert (kit.cardboard, kit.paper) == (2, 2)
    assert len(Proof(kit.files[0])) == 4


def test_photos_are_developed_once_for_all_files_and_progress_is_told(tmp_path):
    Image.new("RGB", (40, 40), "teal").save(tmp_path / "small.jpg")
    front, heard = Sketch(), []
    front.picture(Picture(tmp_path / "small.jpg"), Box(0, 0, 50, 50))
    parts = [Part(name, name, (Piece("photo", 50, 50, front),)) for name in ("cards", "tokens")]
    files = ["cards", "tokens", "kit", "preview"]
    done = printed_into(brief(), parts, tmp_path, files=files, preview=bytes, progress=lambda *step: heard.append(step))
    assert heard == [("photos", 1, 1), *(("files", step, 4) for step in range(5))]
    assert [warning.key for warning in done.warnings] == ["draw.blurry"]


@pytest.mark.parametrize("trouble", [KeyboardInterrupt(), KitError([])])
def test_a_build_that_stops_late_leaves_the_earlier_one_whole(tmp_path, trouble):
    def preview():
        raise trouble

    earlier = {
        path: path.read_bytes() for path in printed_into(brief(), THINGS, tmp_path, files=["cards", "kit"]).files
    }
    with pytest.raises(type(trouble)):
        printed_into(brief("fr"), THINGS, tmp_path, files=["cards", "pad", "kit", "preview"], preview=preview)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == earlier


@pytest.mark.parametrize("sets", [1, 30])
def test_every_file_has_a_title_a_language_bookmarks_and_no_scaling(builds, sets):
    for path in builds[sets].files:
        proof = Proof(path)
        assert proof.title.startswith(brief().text(brief().game.kit.title, "fr")) and proof.language == "fr"
        assert proof.bookmarks[0][::2] == (0, 0) and proof.preferences["/PrintScaling"] == "/None"
    kit = Proof(builds[sets].folder / "kit.pdf")
    assert len(kit) == 2 * (builds[sets].cardboard + builds[sets].paper) and all(kit.fonts.values())
    assert [depth for depth, _, _ in kit.bookmarks].count(0) == len(PARTS) + 1


def test_thirty_sets_take_a_fifteenth_of_the_bytes_of_thirty_files_and_fewer_sheets(builds):
    one, many = ({path.stem: path.stat().st_size for path in builds[sets].files} for sets in (1, 30))
    assert many["kit"] < 2 * one["kit"] and sum(many.values()) < 2 * sum(one.values())
    assert builds[30].cardboard < 27 * builds[1].cardboard


@needs_tools
def test_qpdf_passes_every_file(builds, tmp_path):
    for path in (*builds[1].files, *builds[30].files, api.calibrate(out=tmp_path)):
        assert_sound(path)


@needs_tools
def test_pdfium_and_poppler_draw_the_same_pages(builds):
    proof = Proof(builds[30].folder / "kit.pdf")
    firsts = [page for depth, _, page in proof.bookmarks if not depth]
    for page in (*firsts[:3], firsts[2] + 1):
        assert_drawn_alike(proof, page)


@needs_tools
@pytest.mark.slow
@pytest.mark.parametrize("kit", api.built_in_kits())
@pytest.mark.parametrize(
    "options",
    [
        {"backs": "fold", "tuck_box": True, "copy_shop": True},
        {"backs": "manual", "ink": "saver", "travel": True, "paper": "letter", "lang": "en+fr"},
        {"backs": "duplex-short", "ink": "mono", "house": "no-board", "sets": 2, "cardboard_length": 99},
    ],
)
def test_every_page_of_every_kit_is_sound_and_drawn_alike(kit, options, tmp_path):
    for path in api.build(kit, out=tmp_path, only=[*PARTS, "kit"], **options).files:
        assert_sound(path)
        proof = Proof(path)
        for page in range(1 if path.stem == "kit" else len(proof)):
            assert_drawn_alike(proof, page)


def test_mono_is_written_in_grey_and_never_in_rgb():
    pdf = api.render("junior", lang="en", ink="mono", only="cards").files["cards.pdf"]
    reader = Proof(pdf).reader
    found = (reader.get_object(number) for number in reader.xref[0])
    words = {
        word
        for item in found
        if hasattr(item, "get_data") and "/Length1" not in item
        for word in item.get_data().split()
    }
    assert {b"g", b"G"} <= words and not {b"rg", b"RG"} & words and b"DeviceRGB" not in pdf
