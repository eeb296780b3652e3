"""Finished files, before any of them is on a disk."""

from dataclasses import dataclass, field

from kitgen.support.complaints import Complaint


@dataclass(frozen=True)
class Printout:
    """Each file's bytes by its name, and the sheets that it takes to print them once."""

    files: dict[str, bytes]
    cardboard: int = 0
    paper: int = 0
    warnings: tuple[Complaint, ...] = ()
    name: str = ""  # for a folder to hold them
    sheets: dict[str, tuple[int, int]] = field(default_factory=dict)  # each part's share: cardboard, then paper
