"""People who were cut out of their photo, and left on black or on nothing."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from kitgen.kit.model.picture import Picture
from kitgen.starter.faces import cascades
from kitgen.starter.faces.portraits import portrait_of
from tests.snapshots import snapshot


def test_a_face_that_was_cut_away_is_not_framed(tmp_path):
    with Image.open(snapshot(tmp_path / "two.jpg", [(150, 200, 90), (500, 250, 190)], size=(800, 600))) as photo:
        kept = Image.new("L", photo.size)
        ImageDraw.Draw(kept).rectangle((40, 80, 260, 330), fill=255)
        photo.putalpha(kept)
        photo.save(tmp_path / "one.png")
    assert portrait_of(Picture(tmp_path / "one.png")).focus[0] == pytest.approx(150 / 800, abs=0.04)


@pytest.mark.parametrize("backdrop", [0, 255])
@pytest.mark.parametrize(("subject", "in_colour"), [((150, 125, 110), True), ((120, 120, 120), False)])
def test_a_plain_backdrop_does_not_make_a_photo_grey(backdrop, subject, in_colour):
    """In a grey photo the colour of skin is not asked for, so a patch of wall may pass for a face."""
    photo = np.full((640, 640, 3), backdrop, np.uint8)
    photo[200:400, 240:400] = subject
    assert cascades._is_in_colour(photo) == in_colour
