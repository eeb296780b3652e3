"""Parts through the press and into PDFs."""

import math
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from kitgen.artwork.brief import Brief
from kitgen.complaints import Complaint
from kitgen.draw.images.photo_cache import PhotoCache
from kitgen.draw.pdf.document import Page, pdf_bytes
from kitgen.draw.sketch import Sketch
from kitgen.model.theme import Theme
from kitgen.press.gathering import Batch, Gathering, count, sheets_of
from kitgen.press.ink_coverage import ink_covers
from kitgen.press.options import PrintOptions
from kitgen.press.pieces import Part, Stock
from kitgen.press.sheets import PrintJob, Sheet
from kitgen.printout import Printout
from kitgen.words.catalog import say

if TYPE_CHECKING:
    from kitgen.parts.guide.page import GuideStep

KIT, PREVIEW, CALIBRATION = "kit", "preview", "calibration"
Progress = Callable[[str, int, int], None]


def print_kit(
    brief: Brief,
    parts: Sequence[Part],
    *,
    files: Collection[str],
    preview: Callable[[], bytes] | None = None,
    progress: Progress | None = None,
    guide_steps: Sequence["GuideStep"] = (),
) -> Printout:
    """The files with these stems. `progress` hears of the stages `photos` and `files`."""
    parts = [part for part in parts if KIT in files or part.name in files]
    sheets, report = _impose(brief, parts), progress or (lambda *_: None)
    parts = [part for part in parts if sheets[part.name]]
    everything = [sheet for some in sheets.values() for sheet in some]
    sides = [side.drawing for sheet in everything for side in (sheet.front, sheet.back) if side]
    photo_cache = PhotoCache(sides, brief.options.ink, done=partial(report, "photos"))
    title = " / ".join(brief.texts(brief.game.kit.title))
    steps = len(parts) + (KIT in files) + bool(preview and PREVIEW in files)

    def pdf(gathering: Gathering, name: str) -> bytes:
        return pdf_bytes(
            gathering.pages, title=name, language=brief.language, duplex=gathering.duplex, photo_cache=photo_cache
        )

    contents: dict[str, bytes] = {}
    gathered: list[_Gathered] = []
    # Ink is measured on another core while the next file is made.
    meter = ThreadPoolExecutor(1)
    try:
        for done, part in enumerate(parts):
            report("files", done, steps)
            alone = Gathering.of(brief.options.backs, sheets[part.name])
            alone.add(part.name, part.title, sheets[part.name])
            data = pdf(alone, f"{title} · {part.title}")
            if part.name in files:
                contents[f"{part.name}.pdf"] = data
            if KIT in files:
                covers = meter.submit(ink_covers, data, alone, brief.options)
                gathered.append(_Gathered(part, sheets[part.name], alone.batches, covers))
        report("files", len(parts), steps)
        picture = {f"{PREVIEW}.png": preview()} if preview and PREVIEW in files else {}
        if KIT in files:
            report("files", steps - 1, steps)
            contents[f"{KIT}.pdf"] = pdf(_whole_kit(brief, gathered, guide_steps), title)
    finally:
        meter.shutdown(cancel_futures=True)
    contents |= picture
    report("files", steps, steps)
    cardboard, paper = count(everything)
    return Printout(
        contents,
        cardboard,
        paper + (KIT in files),
        (*photo_cache.warnings, *_overruns(brief.options, everything)),
    )


def print_calibration(options: PrintOptions, language: str, theme: Theme) -> Printout:
    """The sheet that tests a printer."""
    from kitgen.parts.calibration import draw_calibration

    front, back = draw_calibration(options, language, theme)
    moved = Sketch()
    moved.place(back, *options.back_offset)
    title = say(language, "calibration.title")
    sheet = Sheet(Stock.CARDBOARD, Page(*options.sheet, front), Page(*options.sheet, moved))
    gathering = Gathering.of(options.backs, [sheet])
    gathering.add(CALIBRATION, title, [sheet])
    pdf = pdf_bytes(gathering.pages, title=title, language=language, ink=options.ink, duplex=gathering.duplex)
    return Printout({f"{CALIBRATION}.pdf": pdf}, cardboard=1)


class _Gathered(NamedTuple):
    """A part as its own file has it, with the ink cover of each batch."""

    part: Part
    sheets: list[Sheet]
    batches: list[Batch]
    covers: Future[list[float]]


def _overruns(options: PrintOptions, sheets: Sequence[Sheet]) -> list[Complaint]:
    """The offset moves backs by just what was asked, even into the margin; a wider one would keep them out."""
    overrun = round(max((sheet.overrun for sheet in sheets), default=0), 1)
    margin = math.ceil(options.margin + max(map(abs, options.back_offset)))
    near = round(max(0.0, options.margin - overrun), 1)
    return [Complaint.of("press.backs-in-margin", near=near, margin=margin)] if overrun else []


def _impose(brief: Brief, parts: Sequence[Part]) -> dict[str, list[Sheet]]:
    job = PrintJob(brief.options, brief.faces, brief.languages)
    title = brief.text(brief.game.kit.title, brief.language)
    return {part.name: sheets_of(job, part, (f"{title} · {part.title}", part.title)) for part in parts}


def _whole_kit(brief: Brief, gathered: Sequence[_Gathered], steps: Sequence["GuideStep"]) -> Gathering:
    """The guide, then all that a home printer can print."""
    from kitgen.parts.guide.page import draw_guide
    from kitgen.parts.guide.table import GuideRow

    kit = Gathering.of(brief.options.backs, (sheet for each in gathered for sheet in each.sheets))
    # The guide quotes page numbers, so it takes its place empty and is drawn last.
    guide, rows = Sketch(), []
    kit.add("guide", " / ".join(brief.says("guide.title")), [Sheet(Stock.PAPER, Page(*brief.options.sheet, guide))])
    for part, sheets, batches, covers in gathered:
        before = len(kit.batches)
        kit.add(part.name, part.title, [sheet for sheet in sheets if sheet.stock])
        in_kit = iter(kit.batches[before:])
        for batch, cover in zip(batches, covers.result(), strict=True):
            rows.append(GuideRow(part.title, next(in_kit) if batch.stock else batch, cover))
    guide.place(draw_guide(brief, rows, steps))
    return kit
