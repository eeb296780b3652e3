import pytest

from kitgen import api
from kitgen.paper.press.options import PAPERS
from tests.paper.press.shop import cards, pressed, strokes
from tests.proofs import Proof, inside


def sheet(folder, lang="en", **options):
    return Proof(api.calibrate(lang=lang, out=folder, **{"paper": "a4", **options}))


@pytest.mark.parametrize(("paper", "lang"), [("a4", "en"), ("letter", "fr"), ("a3", "fr"), ("legal", "en")])
def test_it_is_one_sheet_with_nothing_in_the_way_of_anything(tmp_path, paper, lang):
    proof = sheet(tmp_path, lang, paper=paper, back_offset="1,1")
    assert proof.sizes == [PAPERS[paper]] * 2 and proof.language == lang and all(proof.fonts.values())
    window = proof.box(0).around(*proof.box(0).centre, 52)
    assert not any(inside(word.box, window) for word in proof.words(0))
    for page in (0, 1):
        assert not proof.overlaps(page) and proof.margin(page) >= 6
        assert min(word.size for word in proof.words(page)) >= 7


def test_both_rulers_are_100_mm_and_each_bar_is_as_far_in_as_it_says(tmp_path):
    proof = sheet(tmp_path)
    lengths = [(round(box.width, 2), round(box.height, 2)) for box, _, _ in strokes(proof, 0)]
    assert (100, 0) in lengths and (0, 100) in lengths
    pixels = proof.pixels(0, 127)[:, :, 0]
    labels = [word for word in proof.words(0) if word.box.y < 26]
    assert len(labels) == 10
    for word in labels:
        assert (pixels[:, round(5 * word.box.centre[0])] < 128).argmax() / 5 == pytest.approx(int(word.text), abs=0.21)


@pytest.mark.parametrize(("mode", "length"), [("duplex", 100), ("duplex-short", 100), ("duplex-short", 98)])
def test_what_is_read_against_the_light_cancels_the_drift(tmp_path, mode, length):
    """A printer puts every back 3 mm too far left and 2 mm too low, looking at the back."""
    drift, options = (-3, 2), {"backs": mode, "cardboard_length": length}

    def on_the_front(x, y):
        return x, y * length / 100

    def on_the_back(x, y):
        return x + drift[0], y * length / 100 + drift[1]

    def through(x, y):
        return (x, 297 - y) if mode == "duplex-short" else (210 - x, y)

    proof = sheet(tmp_path, **options)
    (upright,) = [box for box, _, _ in strokes(proof, 0) if round(box.height) == 48]
    cross = through(*on_the_front(*upright.centre))
    plus, minus = ([word.box.centre for page, word in proof.find(label) if page] for label in ("+10", "−10"))
    reading = []
    for axis, on_its_scale in ((0, max), (1, min)):
        high, low = (on_the_back(*on_its_scale(labels))[axis] for labels in (plus, minus))
        reading.append(round(20 * (cross[axis] - low) / (high - low) - 10, 1))
    assert reading == [3, -2]

    corrected = pressed(cards(1), back_offset=reading, **options)
    front, back = (corrected.words(page)[0].box.centre for page in (0, 1))
    assert on_the_back(*back) == pytest.approx(through(*on_the_front(*front)), abs=0.1)


def test_an_offset_can_be_tried_on_the_sheet_itself(tmp_path):
    plain, moved = sheet(tmp_path), sheet(tmp_path, back_offset="2,-1.5")
    assert moved.find("Y")[-1][1].box == pytest.approx(plain.find("Y")[-1][1].box.moved(2, -1.5), abs=0.001)
    assert "printed with --back-offset 2,-1.5" in moved.text(1) and "printed with" not in plain.text(1)
