"""The figures of each table, as charts."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from kitgen.game.verdict import BIN_MINUTES, Table, Trial
from kitgen.paper.artwork.ornament import panel
from kitgen.paper.draw.flow.blocks import Block, abreast
from kitgen.paper.draw.geometry import Box, circle, joined, line, polygon, rectangle
from kitgen.paper.draw.paint import BLANK
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.board_game.report.styles import GOOD, ReportStyles

_GUTTER = 3.0
_SEAT = 6.4  # the least width of a seat's bar and its label
_LEAST_PANEL = 40.0


def _rows(styles: ReportStyles, tables: Sequence[Table], panels: Sequence[Block]) -> list[Block]:
    """The tables' panels side by side, in even rows."""
    least = max(_LEAST_PANEL, 4 + _SEAT * max(table.players for table in tables))
    most = max(1, int((styles.width + _GUTTER) / (least + _GUTTER)))
    across = ceil(len(panels) / ceil(len(panels) / most))
    widths = [(styles.width - _GUTTER * (across - 1)) / across] * across
    return [abreast(panels[first : first + across], widths, _GUTTER) for first in range(0, len(panels), across)]


def _panel(styles: ReportStyles, sketch: Sketch, box: Box, table: Table, caption: str) -> Box:
    """A titled panel; returns the room for its chart."""
    sketch.shape(panel(styles.brief, box.inset(0.1), 2), styles.tint, styles.brief.palette.rule, 0.2)
    inside = box.inset(2.2)
    sketch.write(styles.say("table", count=table.players), inside._replace(height=5), styles.display.scaled(0.7))
    sketch.write(caption, inside.moved(0, 5)._replace(height=7), styles.small, upright="top")
    return Box(inside.x, inside.y + 13, inside.width, inside.height - 13)


def win_charts(styles: ReportStyles, tables: Sequence[Table]) -> list[Block]:
    """A bar for each seat with its interval, against the line of a fair share. All share one scale."""
    top = max(high for table in tables for _, high in table.win_intervals) or 1

    def draw(table: Table, sketch: Sketch, box: Box) -> None:
        hands = styles.say("wins.hands", hands="-".join(map(str, table.hand_sizes)))
        room = _panel(
            styles, sketch, box, table, f"{hands}\n{styles.say('wins.share', share=styles.percent(1 / table.players))}"
        )
        base, step, ink = room.bottom - 8, room.width / table.players, styles.body.paint
        scale, half = (base - room.y - 1) / top, min(step * 0.36, 7)
        for seat, (rate, (low, high)) in enumerate(zip(table.win_rate, table.win_intervals, strict=True)):
            x, favoured = room.x + step * (seat + 0.5), seat in table.favoured
            bar = rectangle(Box(x - half, base - rate * scale, 2 * half, rate * scale))
            sketch.fill(bar, styles.brief.palette.accent._replace(mono="#808080") if favoured else styles.bar)
            ends = [base - end * scale for end in (low, high)]
            sketch.stroke(line(x, ends[0], x, ends[1]) + joined(line(x - 1, y, x + 1, y) for y in ends), ink, 0.3)
            sketch.shape(circle(x, base + 0.4, 2), BLANK, ink, 0.2)
            styles.tag(sketch, str(seat + 1), x, base + 0.4)
            styles.tag(sketch, f"{round(100 * rate)}{'*' * favoured}", x, base + 5.6, bold=True)
        fair = base - scale / table.players
        sketch.stroke(line(room.x, fair, room.right, fair), ink, 0.2, dash=(0.8, 0.8))

    return _rows(styles, tables, [Block(52, partial(draw, table), 3) for table in tables])


def length_charts(styles: ReportStyles, tables: Sequence[Table]) -> list[Block]:
    """How many games end in each five minutes. The rare longest ones share the last bar."""
    bins = max(4, ceil(1.4 * max(table.minutes.p90 for table in tables) / BIN_MINUTES))
    tick = next(step for step in (2, 4, 6, 12, 24, 48, bins) if bins / step <= 4.5)

    def draw(table: Table, sketch: Sketch, box: Box) -> None:
        values = {"median": table.minutes.median, "most": table.minutes.p90, "count": table.rounds.median}
        room = _panel(styles, sketch, box, table, styles.say("length.caption", **values)).inset(1.5, 0)
        counts = [*table.histogram[: bins - 1], sum(table.histogram[bins - 1 :])]
        base, step, ink = room.bottom - 3.6, room.width / bins, styles.body.paint
        heights = [count / (max(counts) or 1) * (base - room.y - 2) for count in counts]
        bars = (Box(room.x + at * step, base - tall, step * 0.88, tall) for at, tall in enumerate(heights) if tall)
        sketch.fill(joined(map(rectangle, bars)), styles.bar)
        sketch.stroke(line(room.x, base, room.right, base), ink, 0.2)
        for at in range(0, bins, tick):
            sketch.stroke(line(room.x + at * step, base, room.x + at * step, base + 0.8), ink, 0.2)
            styles.tag(sketch, str(at * BIN_MINUTES), room.x + at * step, base + 2.6)
        x = room.x + table.minutes.median / BIN_MINUTES * step
        sketch.stroke(line(x, room.y, x, base), ink, 0.3)
        sketch.fill(polygon([(x - 1.1, room.y - 0.6), (x + 1.1, room.y - 0.6), (x, room.y + 1.2)]), ink)

    return _rows(styles, tables, [Block(41, partial(draw, table), 3) for table in tables])


def _variants(table: Table) -> list[Table | Trial]:
    return [table, *table.trials]


def trial_charts(styles: ReportStyles, tables: Sequence[Table]) -> list[Block]:
    """For each table, how far the seats are from a fair share: as it is, then under each house rule."""
    worst = max(each.gap for table in tables for each in _variants(table)) or 1
    height, column = 5.2, styles.width / 6

    def draw(table: Table, sketch: Sketch, box: Box) -> None:
        sketch.stroke(line(box.x, box.y - 1, box.right, box.y - 1), styles.brief.palette.rule, 0.2)
        title = Box(box.x, box.y, column - 2, height)
        sketch.write(styles.say("table", count=table.players), title, styles.display.scaled(0.7), "left")
        for at, each in enumerate(_variants(table)):
            row, house = Box(box.x + column, box.y + at * height, column * 1.25, height), ""
            if isinstance(each, Trial):
                house = each.house
            best = bool(house) and house == table.recommended
            name = f"--house {house}" if house else styles.say("trials.as_it_is")
            sketch.write(name, row, styles.bold if best else styles.body, "left")
            bar = Box(row.right + 2, row.y + 1, 0.3 + column * 1.1 * each.gap / worst, height - 2)
            sketch.fill(rectangle(bar), GOOD if best else styles.bar)
            points = styles.say("trials.points", points=round(100 * each.gap, 1))
            styles.tag(sketch, points, bar.right + 1.5, row.centre[1], "left")
            styles.tag(
                sketch, styles.say("minutes", minutes=each.minutes.median), box.x + 4.6 * column, row.centre[1], "right"
            )
            if isinstance(each, Trial):
                verdict = styles.say(f"trials.{'best' if best else 'helps' if each.helps else 'no_help'}")
                last = Box(box.x + 4.8 * column, row.y, 1.2 * column, height)
                sketch.write(verdict, last, styles.bold if best else styles.body, "left")

    return [Block(height * (1 + len(table.trials)), partial(draw, table), 3.5) for table in tables]
