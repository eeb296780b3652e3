import json
from pathlib import Path

import pytest
from PIL import Image

from kitgen.kit.model.picture import Picture
from kitgen.starter.faces import model_file
from kitgen.starter.faces.portraits import portrait_of
from tests.snapshots import snapshot

PHOTOS = Path(__file__).parents[3].parent / "shared/photos"


@pytest.fixture
def yunet():
    if not model_file.weights():
        pytest.skip(f"this needs {model_file.NAME} in the folder that KITGEN_MODELS names")


@pytest.fixture
def labelled():
    """The boxes of the faces in each real photo."""
    if not PHOTOS.is_dir():
        pytest.skip("this needs the real photos in ../shared/photos")
    return json.loads((PHOTOS / "faces.json").read_bytes())


def test_offline_a_face_is_seen_in_each_real_photo_in_which_the_release_saw_one(labelled, monkeypatch):
    monkeypatch.delenv("KITGEN_MODELS", raising=False)
    missed = {name for name in labelled if not portrait_of(Picture(PHOTOS / name)).face}
    assert missed <= {"01.jpg", "04.jpg", "08.jpg", "09.jpg"}


def test_with_yunet_real_photos_are_framed_on_a_labelled_face(labelled, yunet):
    def is_on_a_face(name):
        x, y = portrait_of(Picture(PHOTOS / name)).focus or (-1, -1)
        return any(left < x < left + width and top < y < top + height for left, top, width, height in labelled[name])

    assert sum(map(is_on_a_face, labelled)) / len(labelled) >= 0.92


@pytest.mark.parametrize("tilt", [0, 25, -90])
def test_yunet_tells_how_far_a_head_leans(yunet, tmp_path, tilt):
    portrait = portrait_of(Picture(snapshot(tmp_path / "a.jpg", [(1200, 900, 400)], tilt=-tilt)))
    assert portrait.tilt == pytest.approx(tilt, abs=9)


@pytest.mark.parametrize("size", [(1, 1), (4, 2), (30, 30), (3000, 40)])
def test_yunet_sees_no_face_in_a_plain_scrap_or_strip(yunet, tmp_path, size):
    Image.new("RGB", size, "red").save(tmp_path / "a.png")
    assert portrait_of(Picture(tmp_path / "a.png")).whole
