import math

import pytest
from PIL import Image, ImageDraw, ImageOps

from kitgen.kit.model.picture import Picture
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.images.placement import CARD_SHAPE, CARD_WIDTH, placed
from kitgen.starter.faces.cascades import main_face
from kitgen.starter.faces.found_face import FoundFace
from kitgen.starter.faces.portraits import in_rows, portrait_of
from tests.snapshots import PORTRAIT, snapshot


@pytest.mark.parametrize(
    ("width", "tilt", "light"), [(50, 0, 1), (300, 0, 1), (120, 30, 1), (120, -70, 1), (120, 0, 0.3)]
)
def test_a_face_is_found_small_large_tilted_or_in_the_dark(tmp_path, width, tilt, light):
    photo = Image.open(snapshot(tmp_path / "a.jpg", [(560, 260, width)], (800, 600), tilt))
    face = main_face(photo.point(lambda level: level * light))
    assert math.dist((face.x, face.y), (560, 260)) < width / 5
    assert face.width == pytest.approx(width, rel=0.2)


def test_a_dark_face_is_found_against_a_bright_wall():
    with Image.open(PORTRAIT) as portrait:
        head = portrait.convert("RGB").crop((166, 95, 366, 345))
    oval = Image.new("L", head.size)
    ImageDraw.Draw(oval).ellipse((0, 0, *head.size), 255)
    photo = Image.new("RGB", (800, 600), "white")
    photo.paste(head.point(lambda level: level * 0.25), (300, 100), oval)
    assert math.dist(main_face(photo)[:2], (400, 220)) < 40


def test_a_face_near_the_side_is_centred_by_moving_closer(tmp_path):
    portrait = portrait_of(Picture(snapshot(tmp_path / "a.jpg", [(290, 800, 400)])))
    window = Box(0, 0, CARD_WIDTH, CARD_WIDTH / CARD_SHAPE)
    photo = placed(portrait, 2400, 1800, window)
    assert photo.x + photo.width * 290 / 2400 == pytest.approx(window.centre[0], abs=2.5)


def test_the_nearer_of_two_people_is_the_subject(tmp_path):
    photo = Image.open(snapshot(tmp_path / "a.jpg", [(150, 150, 80), (520, 300, 200)], (800, 600)))
    assert main_face(photo).x == pytest.approx(520, abs=30)


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (600, 400)])
def test_a_picture_of_nobody_is_kept_whole(tmp_path, size):
    ImageOps.colorize(Image.effect_mandelbrot(size, (-2, -1, 1, 1), 50), "#331100", "#ffccaa").save(tmp_path / "a.png")
    assert portrait_of(Picture(tmp_path / "a.png")).framing == {"zoom": "whole"}


def test_people_side_by_side_are_one_row_and_those_in_front_another():
    back = [FoundFace(x, y, 100, 99) for x, y in ((100, 160), (300, 100), (500, 210), (700, 120))]
    front = [FoundFace(x, y, 100, 99) for x, y in ((200, 330), (420, 350), (620, 310))]
    assert in_rows(back[::-1] + front) == [back, front]
