"""Lines and progress bars for the terminal, in the user's language."""

import codecs
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO

import click

from kitgen.support.words.catalog import say
from kitgen.support.words.languages import user_language

if TYPE_CHECKING:
    from kitgen.support.complaints import Complaint

_MOST_COMPLAINTS = 60
_GLUE = "\ufdd0"  # a noncharacter, so that no name has it
_PLAIN_MARKS = str.maketrans(dict(zip("“”«»‘’–—−", '""""\'\'---', strict=True)) | {"œ": "oe", "Œ": "OE", "±": "+/-"})


def is_terminal(stream: TextIO | None) -> bool:
    """Whether the stream is a terminal. It is None in a program that was started from a launcher."""
    return bool(stream and stream.isatty())


def spare_old_consoles() -> None:
    """Where the console lacks a character, show the nearest that it has rather than stop."""

    def plain(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        parts = unicodedata.normalize("NFKD", error.object[error.start : error.end].translate(_PLAIN_MARKS))
        return "".join(part if part.isascii() else "?" for part in parts if not unicodedata.combining(part)), error.end

    codecs.register_error("kitgen-plain", plain)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="kitgen-plain")


def glued(text: str) -> str:
    """The text with the spaces beside French punctuation masked, so that no line breaks there. See `unglued`."""
    return re.sub(r"(?<=«) | (?=[:;!?%»](?!\w))", _GLUE, text)


def unglued(text: str) -> str:
    return text.replace(_GLUE, " ")


def words(key: str, /, **values: object) -> str:
    """One of the command line's own sentences."""
    return say(user_language(), f"cli.{key}", **values)


def tell(key: str, /, **values: object) -> None:
    click.echo(words(key, **values))


def label(level: str) -> str:
    """`Error:`, `Warning:` or `Note:`, in colour on a terminal."""
    return click.style(
        words(f"levels.{level}"), fg={"error": "red", "warning": "yellow", "note": "cyan"}[level], bold=True
    )


def complain(level: str, complaints: Iterable["Complaint"]) -> None:
    """Print each complaint on a line of the error stream; past a limit, only how many more there are."""
    lines = list(dict.fromkeys(complaint(user_language()) for complaint in complaints))
    for line in lines[:_MOST_COMPLAINTS]:
        click.echo(f"{label(level)} {line}", err=True)
    if len(lines) > _MOST_COMPLAINTS:
        click.echo(words("more", count=len(lines) - _MOST_COMPLAINTS), err=True)


def show_json(data: object) -> None:
    """Print an answer for a program."""
    import json

    # Escapes read the same in any encoding; `backslashreplace` spells an undecodable file name as JSON does.
    escaped = "utf" not in str(getattr(sys.stdout, "encoding", "")).lower()
    text = json.dumps(data, indent=2, ensure_ascii=escaped)
    click.echo(text.encode(errors="backslashreplace"))


def columns(rows: Sequence[Sequence[str]]) -> None:
    """Rows with their cells lined up."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  " + "   ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None] | None]:
    """A bar that shows one stage at a time and leaves nothing behind; None where nobody is watching."""
    if not is_terminal(sys.stderr):
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=None)
        yield lambda stage, done, total: bar.update(
            task, description=words(f"stages.{stage}"), completed=done, total=total
        )
