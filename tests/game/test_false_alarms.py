import pytest

import kitgen
from kitgen import api
from kitgen.game.change import GameChange
from kitgen.game.cures.wording import cure_text
from kitgen.game.findings.common import finding, on_map
from kitgen.game.verdict import Level


def test_a_seat_that_was_lucky_in_a_few_games_raises_no_alarm():
    verdict = kitgen.check("manor", players=2, house="two-players", games=300, jobs=1)
    [table], [note] = verdict.tables, verdict.findings
    assert table.games == 300 and table.win_intervals[0].low > 0.52 and not table.favoured and not table.trials
    assert (note.level, note.code) == (Level.NOTE, "lucky-seat") and "of 2000" in note.complaint("en")


@pytest.mark.parametrize("extended", [False, True])
def test_nobody_is_told_to_edit_a_built_in_file(tmp_path, extended):
    (tmp_path / "kit.yaml").write_text("extends: manor")
    game = api.game_of(api.load_kit(tmp_path if extended else "manor"))
    found = finding(Level.WARNING, "favoured-seat", on_map(game.board), wording="unfair-seat")
    moved = GameChange(marks=((game.board.starts[0], "."),))
    by_flag, by_edit = (cure_text(game, found, [change])("en") for change in (GameChange(house="two-dice"), moved))
    assert found.complaint.place is None and by_flag == "Play with --house two-dice."
    assert "`kitgen board`" in by_edit and ("`kitgen new my-game --from manor`" in by_edit) != extended
