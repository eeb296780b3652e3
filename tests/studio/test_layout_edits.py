import pytest

from kitgen import api
from tests.studio.studios import FOUR_LINES

KIT = FOUR_LINES[: FOUR_LINES.index("rooms:")] + "rooms: [Kitchen, Garden, Attic, Den, Shed]\n"
STOREYS = "layout:\n  Upstairs:\n    - [Attic, Den]\n  Ground floor:\n    - [Kitchen, Garden, Shed]\n"


@pytest.mark.parametrize("layout", [STOREYS, "layout:\n  - [Attic, Den]\n  - [Kitchen, Garden, Shed]\n"])
def test_rooms_that_are_renamed_removed_and_added_keep_the_layout_whole(tab_on, file, layout):
    tab = tab_on(KIT + layout)
    before = api.design(file).rows
    tab.rename(0, "Scullery", kind="room")
    assert api.design(file).rows == before
    tab.edit("remove", kind="room", index=2)
    assert "attic" not in api.design(file).floors
    tab.edit("add", kind="room")
    assert set(api.load_kit(file).layout.storeys[0].rows[0]) - {""} == {"den", "room-5"}
