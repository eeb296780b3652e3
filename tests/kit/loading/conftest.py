from textwrap import dedent

import pytest
from PIL import Image

from kitgen.kit.loading.kit import read_kit
from kitgen.support.complaints import KitError
from kitgen.support.words.languages import known_languages

USUAL = {
    "title": "Cake",
    "suspects": "[Ann, Bob, Rex]",
    "weapons": "[Spoon, Ladder, Drone]",
    "rooms": "[Kitchen, Garden, Attic, Den]",
}


class Desk:
    """A folder in which a test writes kits."""

    def __init__(self, folder):
        self.folder = folder

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return path

    def photo(self, name):
        path = self.write(name, b"")
        Image.new("RGB", (4, 4)).save(path, "JPEG")
        return path

    def kit_file(self, text):
        """These lines, then the usual ones for whatever a kit needs and they lack."""
        text = dedent(text).lstrip("\n")
        rest = [f"{key}: {value}\n" for key, value in USUAL.items() if f"\n{key}" not in f"\n{text}"]
        return self.write(
            "party.yaml", (text.rstrip("\n") + "\n" + ("" if "extends" in text else "".join(rest))).encode()
        )

    def load(self, text):
        return read_kit(self.kit_file(text)).kit

    def warnings(self, text):
        return self.summary(read_kit(self.kit_file(text)).warnings)

    def complaints(self, text):
        with pytest.raises(KitError) as error:
            read_kit(self.kit_file(text) if isinstance(text, str) else text)
        return error.value.complaints

    def mistakes(self, text):
        return self.summary(self.complaints(text))

    @staticmethod
    def summary(complaints):
        """Each complaint's name and line, once it has been seen to read as a sentence in every language."""
        for complaint in complaints:
            for language in known_languages():
                assert complaint.cause(language) and complaint.cure(language)
                assert not any(f"{{{slot}}}" in complaint(language) for slot in ("key", "name", "line", "hint", "most"))
        return [(c.key.removeprefix("loading."), c.place.line if c.place else None) for c in complaints]


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path.resolve())
