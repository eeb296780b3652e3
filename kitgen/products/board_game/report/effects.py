"""The figures of powers and events, with a column for each table."""

from collections.abc import Sequence
from functools import partial

from kitgen.game.verdict import PowerShare, Table
from kitgen.paper.draw.flow.blocks import Block
from kitgen.paper.draw.geometry import Box, line
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.board_game.report.styles import ReportStyles

_ROW = 5.6
_LABEL_SHARE = 0.34  # of the width

Row = tuple[str, list[str]]  # its label, and a figure for each table


def effect_sections(styles: ReportStyles, tables: Sequence[Table]) -> list[Block]:
    """A section for each of the two house rules that was played."""
    blocks: list[Block] = []
    rates = [{power.id: styles.percent(power.win_rate) for power in table.powers} for table in tables]
    if powers := {power.id: power for table in tables for power in table.powers}.values():
        rows = [(_label(styles, power), [each.get(power.id, "–") for each in rates]) for power in powers]
        rows.append((styles.say("powers.share"), [styles.percent(table.fair_power_share) for table in tables]))
        widths = [max((it.interval.high - it.interval.low for it in table.powers), default=0) for table in tables]
        rows.append((styles.say("powers.margin"), [f"± {styles.percent(width / 2)}" for width in widths]))
        blocks += [styles.heading("powers"), _grid(styles, tables, rows)]
    if events := [table.events for table in tables if table.events]:
        rows = [
            (styles.say("events.cards"), [str(round(each.per_game)) for each in events]),
            (styles.say("events.with"), [styles.say("minutes", minutes=table.minutes.median) for table in tables]),
            (styles.say("events.without"), [styles.say("minutes", minutes=it.minutes_without.median) for it in events]),
        ]
        blocks += [styles.heading("events"), _grid(styles, tables, rows)]
    return blocks


def _label(styles: ReportStyles, power: PowerShare) -> str:
    first = styles.brief.game.kit.card(power.suspects[0]).name
    return styles.say("powers.power", count=len(power.suspects), power=power.id, first=first)


def _grid(styles: ReportStyles, tables: Sequence[Table], rows: list[Row]) -> Block:
    headings = ("", [styles.say("table", count=table.players) for table in tables])
    return Block(_ROW * (1 + len(rows)), partial(_draw_grid, styles, [headings, *rows]), 3)


def _draw_grid(styles: ReportStyles, rows: list[Row], sketch: Sketch, box: Box) -> None:
    first = box.width * _LABEL_SHARE
    for number, (label, figures) in enumerate(rows):
        y, step = box.y + number * _ROW, (box.width - first) / len(figures)
        sketch.write(label, Box(box.x, y, first, _ROW), styles.body, "left")
        for at, figure in enumerate(figures):
            sketch.write(figure, Box(box.x + first + at * step, y, step, _ROW), styles.body if number else styles.bold)
        sketch.stroke(line(box.x, y + _ROW, box.right, y + _ROW), styles.brief.palette.rule, 0.2)
