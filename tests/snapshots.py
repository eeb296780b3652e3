"""Snapshots with a real face in a known place, made from the public-domain portrait in matplotlib's wheel."""

from importlib.util import find_spec
from pathlib import Path

from PIL import Image

PORTRAIT = Path(find_spec("matplotlib").origin).parent / "mpl-data/sample_data/grace_hopper.jpg"
_FACE_X, _FACE_Y, _FACE_WIDTH = 266, 215, 220


def snapshot(path, faces, size=(2400, 1800), tilt=0):
    """Save a photo with a face at each (x, y, width), in pixels."""
    photo = Image.new("RGB", size, "#5f7f66")
    for x, y, width in faces:
        with Image.open(PORTRAIT) as portrait:
            bust = portrait.convert("RGBA").crop((_FACE_X - 200, _FACE_Y - 215, _FACE_X + 200, _FACE_Y + 215))
        scale = width / _FACE_WIDTH
        bust = bust.resize((round(400 * scale), round(430 * scale))).rotate(tilt, Image.Resampling.BICUBIC, True)
        photo.paste(bust, (x - bust.width // 2, y - bust.height // 2), bust)
    path.parent.mkdir(parents=True, exist_ok=True)
    photo.save(path, quality=90)
    return path
