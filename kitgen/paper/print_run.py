"""Parts through the press and into PDFs."""

import math
import sys
from collections.abc import Callable, Collection, Iterable, Sequence
from concurrent.futures import Future
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from kitgen.kit.model.theme import Theme
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.images.photo_cache import PhotoCache, has_photos
from kitgen.paper.draw.pdf.document import Page, pdf_bytes
from kitgen.paper.draw.primitives import Drawing
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.gathering import Batch, Gathering, count, sheets_of
from kitgen.paper.press.ink_coverage import ink_meter
from kitgen.paper.press.options import PrintOptions
from kitgen.paper.press.pieces import Part, Stock
from kitgen.paper.press.pooling import POOLED, Pooling, pooled
from kitgen.paper.press.sheets import PrintJob, Sheet
from kitgen.paper.press.small_print import small_print
from kitgen.support.complaints import Complaint
from kitgen.support.printout import Printout
from kitgen.support.threads import thread_pool
from kitgen.support.words.catalog import say

if TYPE_CHECKING:
    from kitgen.paper.guide.page import GuideStep

KIT, PREVIEW, CALIBRATION = "kit", "preview", "calibration"
# A page takes dozens of calls into PDFium, and after each the thread waits this long for the one that draws.
_SWITCH_SECONDS = 0.0002
Progress = Callable[[str, int, int], None]


class _PartFile(NamedTuple):
    """A part as its own file has it, with the ink cover of each batch if there is a guide to give it."""

    pdf: bytes
    batches: list[Batch]
    covers: Future[list[float]] | None


class PrintRun:
    """Takes parts as they are drawn, so that another core measures ink and renders the preview meanwhile.

    `files` are the stems of the files wanted. `progress` hears of the stages `photos` and `files`.
    """

    def __init__(self, brief: Brief, files: Collection[str], progress: Progress | None = None) -> None:
        self._brief, self._files, self._report = brief, files, progress or (lambda *_: None)
        self._title = " / ".join(brief.texts(brief.game.kit.title))
        self._parts: dict[str, Part] = {}
        self._sheets: dict[str, list[Sheet]] = {}
        self._made: dict[str, _PartFile] = {}
        self._preview: Future[bytes] | None = None
        # Both wait their turn at PDFium; apart, it can go on measuring while the preview is compressed.
        self._meter, self._previewer = thread_pool(1), thread_pool(1)

    def __enter__(self) -> "PrintRun":
        self._usual_switch = sys.getswitchinterval()
        sys.setswitchinterval(min(self._usual_switch, _SWITCH_SECONDS))
        return self

    def __exit__(self, *_: object) -> None:
        self._meter.shutdown(cancel_futures=True)
        self._previewer.shutdown(cancel_futures=True)
        sys.setswitchinterval(self._usual_switch)

    def add(self, part: Part) -> None:
        """Impose a part. One with photos waits for the others, since each photo is prepared for its largest use."""
        if KIT not in self._files and part.name not in self._files:
            return
        if sheets := self._imposed(part):
            self._parts[part.name], self._sheets[part.name] = part, sheets
            if not has_photos(_sides(sheets)):
                self._make(part, PhotoCache((), self._brief.options.ink))

    def _imposed(self, part: Part) -> list[Sheet]:
        brief = self._brief
        job = PrintJob(brief.options, brief.typefaces, brief.languages)
        return sheets_of(job, part, (f"{brief.text(brief.game.kit.title, brief.language)} · {part.title}", part.title))

    def add_preview(self, make_png: Callable[[], bytes]) -> None:
        self._preview = self._previewer.submit(make_png)

    def finish(self, order: Iterable[str], guide_steps: Sequence["GuideStep"] = ()) -> Printout:
        """The files, with the parts in this order."""
        brief, parts = self._brief, [self._parts[name] for name in order if name in self._parts]
        waiting = [sheet for part in parts if part.name not in self._made for sheet in self._sheets[part.name]]
        photo_cache = PhotoCache(_sides(waiting), brief.options.ink, done=partial(self._report, "photos"))
        steps = len(parts) + (KIT in self._files) + bool(self._preview)
        for done, part in enumerate(parts):
            self._report("files", done, steps)
            if part.name not in self._made:
                self._make(part, photo_cache)
        contents = {f"{part.name}.pdf": self._made[part.name].pdf for part in parts if part.name in self._files}
        whole = Pooling(parts, self._sheets, {})
        if KIT in self._files:
            self._report("files", len(parts), steps)
            whole = pooled(parts, self._sheets, self._imposed, brief.options.sets)
            contents[f"{KIT}.pdf"] = self._whole_kit(whole, guide_steps, photo_cache)
        everything = [sheet for part in whole.parts for sheet in whole.sheets[part.name]]
        too_small = [
            each for part in parts for each in small_print(f"{part.name}.pdf", _sides(self._sheets[part.name]))
        ]
        if self._preview:
            self._report("files", steps - 1, steps)
            contents[f"{PREVIEW}.png"] = self._preview.result()
        self._report("files", steps, steps)
        cardboard, paper = count(everything)
        warnings = (*photo_cache.warnings, *_overruns(brief.options, everything), *too_small)
        sheets = {part.name: count(self._sheets[part.name]) for part in parts}
        return Printout(contents, cardboard, paper + (KIT in self._files), warnings, sheets=sheets)

    def _pdf(
        self, file: Gathering, title: str, photo_cache: PhotoCache, guide: Callable[[], Drawing] | None = None
    ) -> bytes:
        language = self._brief.language
        return pdf_bytes(
            file.pages, title=title, language=language, duplex=file.duplex, photo_cache=photo_cache, draw_first=guide
        )

    def _make(self, part: Part, photo_cache: PhotoCache) -> None:
        options, sheets = self._brief.options, self._sheets[part.name]
        alone = Gathering.of(options.backs, sheets)
        alone.add(part.name, part.title, sheets)
        pdf = self._pdf(alone, f"{self._title} · {part.title}", photo_cache)
        covers = self._meter.submit(ink_meter(part, pdf, alone, options, photo_cache)) if KIT in self._files else None
        self._made[part.name] = _PartFile(pdf, alone.batches, covers)

    def _whole_kit(self, whole: Pooling, steps: Sequence["GuideStep"], photo_cache: PhotoCache) -> bytes:
        """The guide, then all that a home printer can print."""
        from kitgen.paper.guide.page import draw_guide
        from kitgen.paper.guide.table import GuideRow

        brief = self._brief
        kit = Gathering.of(brief.options.backs, (sheet for part in whole.parts for sheet in whole.sheets[part.name]))
        # The guide quotes page numbers and waits for the ink to be measured, so it is drawn last.
        empty = Sheet(Stock.PAPER, Page(*brief.options.sheet, Sketch()))
        kit.add("guide", " / ".join(brief.says("guide.title")), [empty])
        for part in whole.parts:
            kit.add(part.name, part.title, [sheet for sheet in whole.sheets[part.name] if sheet.stock])

        def guide() -> Drawing:
            rows = []
            for part in whole.parts:
                in_kit = [batch for batch in kit.batches[1:] if batch.part == part.name]
                for_a_shop = (
                    [batch for batch in self._made[part.name].batches if not batch.stock] if part.name != POOLED else []
                )
                rows += [GuideRow(part.title, batch, self._cover(batch, whole.given)) for batch in for_a_shop + in_kit]
            return draw_guide(brief, rows, steps)

        return self._pdf(kit, self._title, photo_cache, guide)

    def _cover(self, batch: Batch, given: dict[str, float]) -> float:
        """The mean ink cover of a batch of `kit.pdf`. Pooled pieces take their part's ink with them, by their area."""
        if batch.part == POOLED:
            return sum(share * self._ink(name, batch) for name, share in given.items()) / batch.sheets
        is_plain = batch.stock is Stock.CARDBOARD and not batch.two_sided and not batch.folded
        return (1 - is_plain * given.get(batch.part, 0)) * self._ink(batch.part, batch) / batch.sheets

    def _ink(self, part: str, like: Batch) -> float:
        """The ink cover of a part's own file, summed over its sheets that are printed in the same way as this batch."""
        _, batches, covers = self._made[part]
        way = attrgetter("stock", "two_sided", "folded")
        measured = zip(batches, covers.result() if covers else (), strict=True)
        return sum(cover * batch.sheets for batch, cover in measured if way(batch) == way(like))


def print_kit(
    brief: Brief,
    parts: Sequence[Part],
    *,
    files: Collection[str],
    preview: Callable[[], bytes] | None = None,
    progress: Progress | None = None,
    guide_steps: Sequence["GuideStep"] = (),
) -> Printout:
    """The files with these stems, from parts that are already drawn. `preview` is called on another thread."""
    with PrintRun(brief, files, progress) as run:
        if preview and PREVIEW in files:
            run.add_preview(preview)
        for part in parts:
            run.add(part)
        return run.finish([part.name for part in parts], guide_steps)


def print_calibration(options: PrintOptions, language: str, theme: Theme) -> Printout:
    """The sheet that tests a printer."""
    from kitgen.paper.calibration import draw_calibration

    front, back = draw_calibration(options, language, theme)
    moved = Sketch()
    moved.place(back, *options.back_offset)
    title = say(language, "calibration.title")
    sheet = Sheet(Stock.CARDBOARD, Page(*options.sheet, front), Page(*options.sheet, moved))
    gathering = Gathering.of(options.backs, [sheet])
    gathering.add(CALIBRATION, title, [sheet])
    pdf = pdf_bytes(gathering.pages, title=title, language=language, ink=options.ink, duplex=gathering.duplex)
    return Printout({f"{CALIBRATION}.pdf": pdf}, cardboard=1)


def _sides(sheets: Iterable[Sheet]) -> list[Drawing]:
    return [side.drawing for sheet in sheets for side in (sheet.front, sheet.back) if side]


def _overruns(options: PrintOptions, sheets: Sequence[Sheet]) -> list[Complaint]:
    """The offset moves backs by just what was asked, even into the margin; a wider one would keep them out."""
    overrun = round(max((sheet.overrun for sheet in sheets), default=0), 1)
    margin = math.ceil(options.margin + max(map(abs, options.back_offset)))
    near = round(max(0.0, options.margin - overrun), 1)
    return [Complaint.of("press.backs-in-margin", near=near, margin=margin)] if overrun else []
