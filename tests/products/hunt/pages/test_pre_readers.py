"""The pages of a hunt for those who cannot read."""

import json

import numpy as np
import pytest

from kitgen import api
from tests.proofs import Proof

KIT = """\
title: Fruit
suspects: [Ann, Bob, Cid, Dee]
weapons: [{weapon}, Mop, Sock]
rooms: [Den, Hall, Shed, Attic, Porch, Cellar]
"""


def rendered(folder, weapon):
    (folder / "kit.yaml").write_text(KIT.format(weapon=weapon), "utf-8")
    return api.render_hunt(folder / "kit.yaml", age=5, lang="en", paper="letter", seated=True).files


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return rendered(tmp_path_factory.mktemp("kit"), "Ladder")


def test_no_station_has_a_card_for_its_sign(files, tmp_path):
    def sign(files, page):
        return Proof(files["stations.pdf"]).pixels(page, 50)[28:64, 38:74]

    with_banana = rendered(tmp_path, "Banana")
    assert np.array_equal(sign(with_banana, 0), sign(files, 0))
    assert np.array_equal(sign(with_banana, 1), sign(files, 2))


def test_a_torn_picture_shows_the_shape_that_it_lacks(files):
    stations = json.loads(files["hunt.json"])["stations"]
    page, station = next(each for each in enumerate(stations) if each[1]["task"] == "torn")
    pixels = Proof(files["stations.pdf"]).pixels(page, 50).astype(int)
    scraps, gaps = ((abs(pixels - grey).max(axis=2) < 3).sum() for grey in ((201, 194, 182), (230, 226, 219)))
    assert gaps / len(station["key"]) == pytest.approx(scraps / len(station["clears"]), rel=0.3)


def test_the_badges_of_three_teams_take_one_sheet(files):
    party = Proof(files["party.pdf"])
    assert [party.text(page).count("Team") for page in range(2)] == [12, 0]
