"""The CPU time that framing a twelve-megapixel photo takes, beside one plain pass of OpenCV's cascade."""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageOps

from kitgen import api


def enlarged(photo: Path, folder: Path) -> Path:
    """A copy of twelve megapixels, with a camera's grain so that it is as slow to decode."""
    image = ImageOps.exif_transpose(Image.open(photo)).convert("RGB")
    scale = (12e6 / image.width / image.height) ** 0.5
    image = image.resize((round(image.width * scale), round(image.height * scale)))
    Image.blend(image, Image.effect_noise(image.size, 60).convert("RGB"), 0.06).save(folder / photo.name, quality=90)
    return folder / photo.name


def plain_pass() -> Callable[[Path], bool]:
    import cv2

    cv2.setNumThreads(1)
    cascade = cv2.CascadeClassifier(cv2.data.haarcascades + "haarcascade_frontalface_alt2.xml")

    def has_face(photo: Path) -> bool:
        grey = cv2.imread(str(photo), cv2.IMREAD_REDUCED_GRAYSCALE_4)
        scale = 640 / max(grey.shape)
        small = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        return len(cascade.detectMultiScale(cv2.createCLAHE(2).apply(small))) > 0

    return has_face


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="a folder of JPEG photos of people")
    photos = sorted(parser.parse_args().photos.glob("*.jpg"))
    start = time.process_time()
    peer = plain_pass()
    api.frame_photo(photos[0])
    print(f"start-up, once: {time.process_time() - start:.2f} s")
    contestants = {"kitgen": lambda photo: bool(api.frame_photo(photo).face), "one pass at 640 pixels": peer}
    runs: dict[str, list[tuple[float, bool]]] = {name: [] for name in contestants}
    with tempfile.TemporaryDirectory() as folder:
        for photo in (enlarged(photo, Path(folder)) for photo in photos):
            for name, has_face in contestants.items():
                start = time.process_time()
                found = has_face(photo)
                runs[name].append((time.process_time() - start, found))
    for name, results in runs.items():
        seconds, found = zip(*results, strict=True)
        times = f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s"
        print(f"{name}: {times}, a face in {sum(found)} of {len(photos)}")


if __name__ == "__main__":
    main()
