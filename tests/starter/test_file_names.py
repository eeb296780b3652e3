from pathlib import Path

import pytest

from kitgen.kit.model.card import Kind
from kitgen.starter.file_names import caption, shot_of


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("uncle_bob.JPG", "Uncle Bob"),
        ("uncle-bob.jpg.jpg", "Uncle Bob"),
        ("Jean-Pierre.png", "Jean-Pierre"),
        ("Zoe\u0301 (1).heic", "Zoé"),
        ("Zoé - Copie.jpg", "Zoé"),
        ("Zoé-edited.jpg", "Zoé"),
        ("03 - le chat de mamie.jpg", "Le Chat de Mamie"),
        ("Dr. Who.jpg", "Dr. Who"),
        ("Grandma 2023-05-01.jpg", "Grandma"),
        ("IMG_4821 Tante Lucie.jpg", "Tante Lucie"),
        *[
            (f"{name}.jpg", name)
            for name in ("007", "R2D2", "Sam", "Room 101", "No", "Tom & Jerry", "Suspect #1", "李雷")
        ],
    ],
)
def test_names(file, name):
    assert caption(shot_of(Path(file)).title, Kind.SUSPECT) == name


def test_only_people_get_a_capital_on_every_word():
    assert caption("fishing_rod", Kind.WEAPON) == "Fishing rod"


@pytest.mark.parametrize(
    "title",
    [
        *(
            "IMG_4821",
            "IMG_4821 (2)",
            "DSC01234",
            "P1010023",
            "SAM_0042",
            "PXL_20240101_123456789.MP",
            "20240101_123456",
        ),
        *("IMG-20240101-WA0001", "WhatsApp Image 2024-01-01 at 12.30.45", "Capture d’écran 2024-01-01 à 12.30.45"),
        *("8F2C6A1E-0B7D-4E55-9A31-7C2D9E4F6B10_1_105_c", "image0", "photo", "Sans titre", "12"),
    ],
)
def test_a_cameras_title_names_nobody(title):
    assert caption(title, Kind.SUSPECT) == ""


@pytest.mark.parametrize(
    "title",
    [
        *("IMG_1-ha editado", "IMG_2-edited(1)", "IMG_4821-EFFECTS", "IMG_4821-EFFECTS-edited", "Screenshot (12)"),
        *("20240101_123456789_iOS", "WIN_20240101_12_30_45_Pro", "PXL_20240101_123456789.RAW-01.COVER"),
        *("Captura de pantalla 2024-01-01 a las 12.30.45", "Captura de pantalla (3)", "Captura de pantalla_20240101"),
        *("Imagen de WhatsApp 2024-01-01 a las 12.30.45_8f2c6a1e", "Bildschirmfoto 2024-01-01 um 12.30.45"),
    ],
)
def test_what_a_phone_adds_names_nobody(title):
    assert caption(shot_of(Path(f"{title}.jpg")).title, Kind.SUSPECT) == ""


@pytest.mark.parametrize(
    ("photo", "edit"),
    [
        ("IMG_1", "IMG_1-ha editado"),
        ("IMG_2(1)", "IMG_2-edited(1)"),
        ("Zoé", "Zoé-EFFECTS"),
        ("PXL_20240101_123456789.RAW-02.ORIGINAL", "PXL_20240101_123456789.RAW-01.COVER"),
    ],
)
def test_a_photo_and_its_edit_are_one_shot(photo, edit):
    first, second = (shot_of(Path(f"{title}.jpg")) for title in (photo, edit))
    assert (first.title, first.edited, second.edited) == (second.title, False, True)
