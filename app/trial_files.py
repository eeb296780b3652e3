"""What a trial gives kitgen, and how it judges the files that come back."""

import shutil
import sys
from pathlib import Path

import openpyxl
import pillow_heif
import pypdfium2
from PIL import Image

PHOTOS = {"Mamie Zoé.jpg": "#00c040", "Jean-Pierre.png": "#c000c0", "Łukasz.JPG": "#0040c0"}
# Each line needs a library that is imported late, and that a built program could lack.
AWKWARD = """\
title: “Noël chez Zoé”
suspects:
  - {name: Fox, picture: 🦊}
  - {name: Shade, picture: shaded.svg}
  - {name: Anticonstitutionnellementalisation, picture: photos/Rex.heic}
weapons: [Rolling pin, Spoons, Ladder]
rooms: [Kitchen, Garden, Garage, Attic, Bathroom, Cellar]
"""
SHADED = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
  <linearGradient id="sky"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
  <rect width="9" height="9" fill="url(#sky)"/><text x="1" y="5" font-size="3">Hi</text>
</svg>
"""


def write_inputs(folder: Path, real_photos: Path | None) -> None:
    """A folder of photos in each format, a kit of awkward cards and a spreadsheet of names."""
    (photos := folder / "photos").mkdir()
    if real_photos:
        first, second, *_ = sorted(real_photos.glob("*.jpg"))
        shutil.copy(first, photos / "Ann.jpg")
        pillow_heif.from_pillow(Image.open(second)).save(photos / "Bob.HEIC", enc_params={"preset": "ultrafast"})
    for name, colour in PHOTOS.items():
        Image.new("RGB", (600, 800), colour).save(photos / name)
    shutil.copy(Path(__file__).with_name("gradient.heic"), photos / "Rex.heic")
    (folder / "awkward.yaml").write_text(AWKWARD, encoding="utf-8-sig", newline="\r\n")  # as Notepad saved it
    (folder / "shaded.svg").write_text(SHADED, encoding="utf-8")
    workbook = openpyxl.Workbook()
    for name in ("Ann", "Bob", "Cid", "Dee"):
        workbook.worksheets[0].append([name])
    workbook.save(folder / "names.xlsx")


def check_file(file: Path, words: str = "") -> None:
    """It is there; and if it is a PDF, it has text, with these words."""
    expect(file.is_file() and file.stat().st_size > 0, f"{file} was not written")
    if file.suffix == ".pdf":
        text = " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(file.read_bytes()))
        expect(bool(text.strip()) and words in text, f"{file} lacks its text {words}")


def check_photo_cards(cards: Path, photos: Path) -> None:
    """Every photo of the folder has a card that bears its name, and there are as many images."""
    names = [photo.stem for photo in photos.iterdir()]
    for name in names:
        check_file(cards, name)
    pages = pypdfium2.PdfDocument(cards.read_bytes())
    images = sum(isinstance(each, pypdfium2.PdfImage) for page in pages for each in page.get_objects())
    expect(images >= len(names), f"{cards} shows {images} photos of {len(names)}")


def expect(holds: bool, failure: str) -> None:
    """End the trial if something is not so."""
    if not holds:
        sys.exit(f"FAILED {failure}")
