"""A kit without a board keeps the one that the first release gave it."""

from hashlib import sha256

import pytest

from kitgen import api
from kitgen.game.designer import design
from kitgen.kit.rulesets import rule_set_names

# Of what `kitgen board` printed at 1aff0c8, for 4 to 16 rooms.
RELEASED = {
    "moya": "51c17c95 114e8868 f5782053 cc448c86 2c2735f4 5dcb6a94 4a734f77 "
    "c8710492 0793df1f caffa2c7 61b418bb 95a2ffc4 17738955",
    "classic": "51c17c95 837e0e8a 99d3fef6 cc448c86 2c2735f4 5dcb6a94 c931ac19 "
    "596f47e3 217bc68f caffa2c7 61b418bb 95a2ffc4 a74f615b",
    "junior": "c3cf83a6 f1445b3f a869d873 ba353346 3486b681 687312c4 a800b8a7 "
    "ec83ac06 fecb161d 44f6724f b0d292ce ba04621d fdec21b7",
}


@pytest.mark.parametrize("more", ["", "motives: [Greed, Envy]\nhouse: two-players"])
@pytest.mark.parametrize("rules", rule_set_names())
def test_the_released_boards_are_read_and_not_designed(rules, more, tmp_path, monkeypatch):
    monkeypatch.delattr(design, "remembered")
    file, digests = tmp_path / "kit.yaml", []
    for count in range(design.FEWEST_ROOMS, design.MOST_ROOMS + 1):
        rooms = ", ".join(f"Room {number}" for number in range(count))
        file.write_text(f"title: T\nrules: {rules}\nsuspects: [A, B]\nweapons: [C, D]\nrooms: [{rooms}]\n{more}")
        kit = api.load_kit(file)
        assert api.game_of(kit).board == api.design(kit)
        digests.append(sha256(api.board_text(api.design(kit)).encode()).hexdigest()[:8])
    assert digests == RELEASED[rules].split()
