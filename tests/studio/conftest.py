import pytest

from tests.studio.studios import FOUR_LINES, Tab


@pytest.fixture
def file(tmp_path):
    """The kit's main file."""
    (tmp_path / "party").mkdir()
    return tmp_path / "party" / "kit.yaml"


@pytest.fixture
def tab_on(file):
    """A tab on a kit with this main file, and with these others beside it."""

    def opened(text=FOUR_LINES, **beside):
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        for name, content in beside.items():
            file.with_name(name.replace("_", ".")).write_bytes(content.encode())
        return Tab.on(file.parent.parent, file)

    return opened
