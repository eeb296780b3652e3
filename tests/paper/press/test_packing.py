import random
from collections import Counter
from itertools import combinations

import pytest

from kitgen.paper.draw.geometry import Box
from kitgen.paper.press.packing import Lot, fits, pack
from tests.proofs import inside, meet

AREA = Box(6, 6, 198, 285)


@pytest.mark.parametrize("seed", range(25))
def test_every_piece_is_placed_once_on_the_sheet_and_clear_of_the_others(seed):
    dice = random.Random(seed)
    lots = [
        Lot(dice.uniform(15, most), dice.uniform(15, most), dice.choice([0, 2]), dice.randint(1, 14))
        for most in dice.choices([40, 100, 195], k=dice.randint(1, 5))
    ]
    sheets, placed = pack(lots, AREA), Counter()
    for grids in sheets:
        cells = [(grid, grid.cell(index)) for grid in grids for index in range(grid.number)]
        placed.update(grid.lot for grid, _ in cells)
        assert all(inside(cell, AREA.inset(1), 1e-6) for _, cell in cells)
        assert all(sorted(cell[2:]) == sorted(lots[grid.lot][:2]) for grid, cell in cells)
        for (grid, cell), (other_grid, other) in combinations(cells, 2):
            assert not meet(cell.inset(-(grid.gap if grid is other_grid else 4)), other, 1e-6)
    assert placed == {index: lot.number for index, lot in enumerate(lots)}
    assert len(sheets) <= sum(len(pack([lot], AREA)) for lot in lots)


def test_a_lot_that_just_fits():
    assert fits(Lot(283, 196, 0, 1), AREA) and not fits(Lot(283, 196.1, 0, 1), AREA)
