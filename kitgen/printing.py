"""Parts through the press and into files."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kitgen.complaints import Complaint
from kitgen.draw.darkroom import Darkroom
from kitgen.draw.pdf import Page, pdf_bytes
from kitgen.draw.sketch import Sketch
from kitgen.model.theme import Theme
from kitgen.parts.brief import Brief
from kitgen.press.files import write_files
from kitgen.press.gathering import Batch, Gathering, count, sheets_of
from kitgen.press.ink import ink_covers
from kitgen.press.options import PrintOptions
from kitgen.press.pieces import Part, Stock
from kitgen.press.sheets import Job, Sheet
from kitgen.words.catalog import say

KIT, PREVIEW, CALIBRATION = "kit", "preview", "calibration"
Progress = Callable[[str, int, int], None]


@dataclass(frozen=True)
class Printed:
    """What was written, and the sheets that it takes to print it once."""

    folder: Path
    files: tuple[Path, ...]
    cardboard: int
    paper: int
    warnings: tuple[Complaint, ...] = ()


def print_kit(
    brief: Brief,
    parts: Sequence[Part],
    out: Path,
    *,
    files: Collection[str],
    preview: Callable[[], bytes] | None = None,
    progress: Progress | None = None,
) -> Printed:
    """Write the files with these stems, all or none. `progress` hears of the stages `photos` and `files`."""
    parts = [part for part in parts if KIT in files or part.name in files]
    sheets, report = _impose(brief, parts), progress or (lambda *_: None)
    everything = [sheet for some in sheets.values() for sheet in some]
    sides = [side.drawing for sheet in everything for side in (sheet.front, sheet.back) if side]
    darkroom = Darkroom(sides, brief.options.ink, done=partial(report, "photos"))
    title = " / ".join(brief.texts(brief.game.kit.title))
    steps = len(parts) + (KIT in files) + bool(preview and PREVIEW in files)

    def pdf(gathering: Gathering, name: str) -> bytes:
        return pdf_bytes(
            gathering.pages, title=name, language=brief.language, duplex=gathering.duplex, darkroom=darkroom
        )

    contents: dict[Path, bytes] = {}
    proofs: list[_Proof] = []
    for done, part in enumerate(parts):
        report("files", done, steps)
        if sheets[part.name]:
            alone = Gathering.of(brief.options.backs, sheets[part.name])
            alone.add(part.name, part.title, sheets[part.name])
            proofs.append(_Proof(part, sheets[part.name], alone.batches, pdf(alone, f"{title} · {part.title}")))
            if part.name in files:
                contents[out / f"{part.name}.pdf"] = proofs[-1].pdf
    if KIT in files:
        report("files", len(parts), steps)
        contents[out / f"{KIT}.pdf"] = pdf(_whole_kit(brief, proofs), title)
    if preview and PREVIEW in files:
        report("files", steps - 1, steps)
        contents[out / f"{PREVIEW}.png"] = preview()
    report("files", steps, steps)
    write_files(contents)
    cardboard, paper = count(everything)
    return Printed(out, tuple(contents), cardboard, paper + (KIT in files), tuple(darkroom.warnings))


def sheet_counts(brief: Brief, parts: Sequence[Part]) -> tuple[int, int]:
    """The sheets of cardboard and of paper that a `kit.pdf` of these parts takes, with its guide."""
    cardboard, paper = count(sheet for sheets in _impose(brief, parts).values() for sheet in sheets)
    return cardboard, paper + 1


def print_calibration(options: PrintOptions, language: str, out: Path, theme: Theme) -> Path:
    """Write the sheet that tests a printer into this folder."""
    from kitgen.parts.calibration import draw_calibration

    front, back = draw_calibration(options, language, theme)
    moved = Sketch()
    moved.place(back, *options.back_offset)
    title = say(language, "calibration.title")
    sheet = Sheet(Stock.CARDBOARD, Page(*options.sheet, front), Page(*options.sheet, moved))
    gathering = Gathering.of(options.backs, [sheet])
    gathering.add(CALIBRATION, title, [sheet])
    path = out / f"{CALIBRATION}.pdf"
    pdf = pdf_bytes(gathering.pages, title=title, language=language, ink=options.ink, duplex=gathering.duplex)
    write_files({path: pdf})
    return path


class _Proof(NamedTuple):
    """A part's own file, on which its ink is measured."""

    part: Part
    sheets: list[Sheet]
    batches: list[Batch]
    pdf: bytes


def _impose(brief: Brief, parts: Sequence[Part]) -> dict[str, list[Sheet]]:
    job = Job(brief.options, brief.faces, brief.languages)
    title = brief.text(brief.game.kit.title, brief.language)
    return {part.name: sheets_of(job, part, (f"{title} · {part.title}", part.title)) for part in parts}


def _whole_kit(brief: Brief, proofs: Sequence[_Proof]) -> Gathering:
    """The guide, then all that a home printer can print."""
    from kitgen.parts.guide.page import draw_guide
    from kitgen.parts.guide.table import Row

    kit = Gathering.of(brief.options.backs, (sheet for proof in proofs for sheet in proof.sheets))
    # The guide quotes page numbers, so it takes its place empty and is drawn last.
    guide, rows = Sketch(), []
    kit.add("guide", " / ".join(brief.says("guide.title")), [Sheet(Stock.PAPER, Page(*brief.options.sheet, guide))])
    for part, sheets, batches, pdf in proofs:
        before = len(kit.batches)
        kit.add(part.name, part.title, [sheet for sheet in sheets if sheet.stock])
        in_kit = iter(kit.batches[before:])
        for batch, ink in zip(batches, ink_covers(pdf, batches), strict=True):
            rows.append(Row(part.title, next(in_kit) if batch.stock else batch, ink))
    guide.place(draw_guide(brief, rows))
    return kit
