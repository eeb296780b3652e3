"""Parts through the press and into files."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from kitgen.complaints import Complaint
from kitgen.draw.darkroom import Darkroom
from kitgen.draw.pdf import Page, pdf_bytes
from kitgen.draw.sketch import Sketch
from kitgen.parts.brief import Brief
from kitgen.press.files import write_files
from kitgen.press.gathering import Gathering, count, sheets_of
from kitgen.press.pieces import Part, Stock
from kitgen.press.sheets import Job, Sheet

KIT, PREVIEW = "kit", "preview"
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
    sheets = _impose(brief, parts)
    everything = [sheet for some in sheets.values() for sheet in some]
    sides = [side.drawing for sheet in everything for side in (sheet.front, sheet.back) if side]
    darkroom = Darkroom(sides, brief.options.ink, done=progress and partial(progress, "photos"))
    contents = {}

    def pdf(gathering: Gathering) -> bytes:
        return pdf_bytes(
            gathering.pages, title=_title(brief), language=brief.language, duplex=gathering.duplex, darkroom=darkroom
        )

    kit = Gathering.of(brief.options.backs, everything)
    kit.add("guide", "", [Sheet(Stock.PAPER, Page(*brief.options.sheet, Sketch()))])
    for part in parts:
        alone = Gathering.of(brief.options.backs, sheets[part.name])
        for gathering in (alone, kit):
            gathering.add(part.name, part.title, sheets[part.name])
        if part.name in files:
            contents[out / f"{part.name}.pdf"] = pdf(alone)
    if KIT in files:
        contents[out / "kit.pdf"] = pdf(kit)
    if preview and PREVIEW in files:
        contents[out / "preview.png"] = preview()
    write_files(contents)
    return Printed(out, tuple(contents), *count(everything), tuple(darkroom.warnings))


def sheet_counts(brief: Brief, parts: Sequence[Part]) -> tuple[int, int]:
    """The sheets of cardboard and of paper that these parts take."""
    return count(sheet for sheets in _impose(brief, parts).values() for sheet in sheets)


def _impose(brief: Brief, parts: Sequence[Part]) -> dict[str, list[Sheet]]:
    job = Job(brief.options, brief.faces, brief.languages)
    return {part.name: sheets_of(job, part, part.title) for part in parts}


def _title(brief: Brief) -> str:
    return " / ".join(brief.texts(brief.game.kit.title))
