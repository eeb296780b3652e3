"""The cards of a photo kit, first built and rebuilt, beside protograf and the least work that 300 dpi allows."""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from measure import KITGEN, Cost, medians, run


def write_kit(folder: Path, photos: list[Path]) -> None:
    """A kit with a card for each photo, which links to it from `folder/photos`."""
    (folder / "photos").mkdir(parents=True)
    for photo in photos:
        (folder / "photos" / photo.name).symlink_to(photo.resolve())
    rooms = 9 if len(photos) < 100 else 26
    weapons = (len(photos) - rooms) // 2
    kinds = {"rooms": photos[:rooms], "weapons": photos[rooms : rooms + weapons], "suspects": photos[rooms + weapons :]}
    lines = ["title: Photos", "play: {suspects: 6, weapons: 6, rooms: 9}", *["house: [no-board]"] * (rooms > 16)]
    for kind, cards in kinds.items():
        lines += [f"{kind}:", *(f"  - {{name: {photo.stem}, picture: photos/{photo.name}}}" for photo in cards)]
    (folder / "kit.yaml").write_text("\n".join(lines))
    if rooms <= 16:
        # The peers make only cards, and designing a board has its own benchmark.
        lines.append(subprocess.check_output([*KITGEN, "board", folder], text=True))
        (folder / "kit.yaml").write_text("\n".join(lines))


def compare(folder: Path, floor: Path | None, protograf: list[Path] | None, rounds: int) -> None:
    build = [*KITGEN, "build", folder, "--only", "cards", "--out", folder]
    run(build, folder / "cache")
    contestants: dict[str, Callable[[], Cost]] = {
        "kitgen, first build": lambda: run(build, Path(tempfile.mkdtemp(dir=folder))),
        "kitgen, rebuild": partial(run, build, folder / "cache"),
    }
    files = dict.fromkeys(contestants, folder / "cards.pdf")
    for name, script in (("floor", floor and [sys.executable, floor]), ("protograf", protograf)):
        if script:
            files[name] = folder / f"{name}.pdf"
            contestants[name] = partial(run, [*script, folder / "photos", files[name]])
        else:
            print(f"  {name:20} not run: its script or interpreter is absent")
    for name, cost in medians(rounds, contestants).items():
        size = files[name].stat().st_size / 1e6
        print(f"  {name:20} {cost.seconds:6.2f} s  {cost.megabytes:4.0f} MB memory  {size:6.1f} MB file")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="a folder of 26 or 226 twelve-megapixel JPEGs")
    parser.add_argument(
        "--peers", type=Path, help="a folder with cards_floor.py and cards_protograf.py (FOLDER OUT.pdf)"
    )
    parser.add_argument("--protograf", type=Path, help="a Python 3.13 that has protograf")
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()

    def script(name: str) -> Path | None:
        return given.peers / name if given.peers and (given.peers / name).exists() else None

    photos, theirs = sorted(given.photos.glob("*.jpg")), script("cards_protograf.py")
    protograf = [given.protograf, theirs] if given.protograf and theirs else None
    for count in (26, 226):
        print(f"{count} photos" + ("" if len(photos) >= count else f": not run, the folder has {len(photos)}"))
        if len(photos) >= count:
            with tempfile.TemporaryDirectory() as scratch:
                write_kit(Path(scratch, "kit"), photos[:count])
                compare(Path(scratch, "kit"), script("cards_floor.py"), protograf, given.rounds)


if __name__ == "__main__":
    main()
