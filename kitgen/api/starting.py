"""`kitgen new`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from kitgen.model.card import Kind

if TYPE_CHECKING:
    from kitgen.starter.new import Started


def new(folder: str | Path, source: str | Path | None = None, **options: Any) -> Started:
    """Start a kit in a folder, from `photos`, `names` or another kit; nothing is overwritten."""
    from kitgen.starter.new import new_kit

    return new_kit(folder, source, **options)


def read_file_name(file: Path, kind: Kind) -> tuple[str, str]:
    """A photo's file name without what cameras and copies add, and the card's name that it gives, if any."""
    from kitgen.starter.file_names import caption, shot_of

    title = shot_of(file).title
    return title, caption(title, kind)
