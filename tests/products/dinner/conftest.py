import pytest

import kitgen
from kitgen import api
from kitgen.kit.loading.game_choice import Choice, choose

NAMES = ["Ann", "Bob", "Chloé", "Dev", "Emma", "Farid", "Grandma", "Hugo", "Ines", "Jo", "Kwame", "Lucy", "Max"]
OBJECTS = [
    "Spoon",
    "Umbrella",
    "Torch",
    "Ladder",
    "Teapot",
    "Broom",
    "Whisk",
    "Hammer",
    "Rope",
    "Pillow",
    "Guitar",
    "Basket",
]
ROOMS = ["Kitchen", "Garden", "Attic", "Garage", "Bathroom", "Bedroom", "Cellar", "Shed", "Hall", "Study"]


@pytest.fixture(scope="session")
def family(tmp_path_factory):
    """Writes a kit of four lines with so many suspects, objects and rooms."""

    def family(suspects, objects=6, rooms=6, title="Who took the cake?"):
        file = tmp_path_factory.mktemp("family") / "family.yaml"
        lists = {"suspects": NAMES[:suspects], "weapons": OBJECTS[:objects], "rooms": ROOMS[:rooms]}
        lines = [f"title: {title}", *(f"{key}: [{', '.join(names)}]" for key, names in lists.items())]
        file.write_text("\n".join(lines), encoding="utf-8")
        return file

    return family


@pytest.fixture(scope="session")
def games(family):
    """Every built-in kit, and two four-line kits of each size: one with few rooms and objects, one with many."""
    families = [family(size, *others) for size in range(4, 13) for others in ((3, 4), (12, 10))]
    return [choose(kitgen.load_kit(kit), Choice()) for kit in (*api.built_in_kits(), *families)]
