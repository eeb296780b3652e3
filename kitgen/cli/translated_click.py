"""click's commands, with help and mistakes in the user's language and never a traceback."""

import atexit
import gc
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Any, NoReturn

import click

from kitgen.cli.console import complain, glued, label, spare_old_consoles, unglued, words
from kitgen.products.product import Product
from kitgen.support.complaints import KitError
from kitgen.support.words.catalog import entry, fill
from kitgen.support.words.languages import user_language

UNPLAYABLE, BAD_INPUT, OWN_FAULT, INTERRUPTED = 1, 2, 70, 130


class Command(click.Command):
    """A command whose help comes from the locale: from the `help` topic, or from its product's own."""

    def __init__(self, *given: Any, product: Product | None = None, **settings: Any) -> None:
        super().__init__(*given, **settings)
        self.product = product

    def own_help(self) -> dict[str, Any]:
        """Its usage, summary and examples, and its own wording of flags."""
        key = f"{self.product.topic}.help" if self.product else f"help.commands.{self.name}"
        return {"usage": entry(user_language(), "help.kit_usage"), **entry(user_language(), key)}

    def get_help(self, ctx: click.Context) -> str:
        return unglued(super().get_help(ctx))

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        texts, own = entry(user_language(), "help"), self.own_help()
        formatter.write_usage(ctx.command_path, own["usage"], prefix=f"{texts['usage']} ")
        for paragraph in (own["summary"], own.get("more")):
            if paragraph:
                formatter.write_paragraph()
                formatter.write_text(glued(paragraph))
        rows = {
            "commands": [(name, each.own_help()["summary"]) for name, each in getattr(self, "commands", {}).items()],
            "options": [self._help_row(it, own) for it in self.get_params(ctx) if isinstance(it, click.Option)],
            "examples": own.get("examples", ()),
        }
        for section, listed in rows.items():
            if listed:
                formatter.write_paragraph()
                formatter.write_text(texts["headings"][section])
                with formatter.indentation():
                    formatter.write_dl([(term, glued(meaning)) for term, meaning in listed], col_max=36)

    def _help_row(self, option: click.Option, own: dict[str, Any]) -> tuple[str, str]:
        """A flag with its value, and what it means. {least}, {most} and {default} come from its declaration."""
        flag, declared = max(option.opts, key=len), self.product and self.product.options.get(option.name or "")
        text = own.get(flag) or entry(user_language(), "help.options")[flag]
        value, meaning = ("", text) if option.is_flag else text
        return f"{flag} {value}".strip(), fill(user_language(), meaning, **(vars(declared) if declared else {}))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.allow_extra_args = True
        # click would take the next option for the forgotten value, and write into a folder called --force.
        valued = {flag for option in self.params if not getattr(option, "is_flag", True) for flag in option.opts}
        for flag, value in pairwise(args):
            if flag in valued and value.startswith("--"):
                _misuse(ctx, words("needs-value", name=flag))
        try:
            extra = super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            flags = (flag for option in self.get_params(ctx) for flag in option.opts if flag.startswith("--"))
            _misuse(ctx, words("unknown-option", name=error.option_name), _meant(error.option_name, flags))
        except click.BadOptionUsage as error:
            takes_none = error.option_name in {flag for option in self.params for flag in option.opts} - valued
            _misuse(ctx, words("takes-no-value" if takes_none else "needs-value", name=error.option_name))
        except click.MissingParameter:
            _misuse(ctx, words("missing", usage=f"{ctx.command_path} {self.own_help()['usage']}"))
        if extra and not isinstance(self, click.Group):
            _misuse(ctx, words("extra", words=" ".join(extra)))
        return extra


@contextmanager
def _stopped_by_ctrl_c() -> Iterator[None]:
    """Exit with 130 on Ctrl-C. click would exit with 1, which here means that the game is unplayable."""
    try:
        yield
    except (KeyboardInterrupt, click.Abort):
        click.echo(words("interrupted"), err=True)
        raise click.exceptions.Exit(INTERRUPTED) from None


class Program(Command, click.Group):
    """The whole program, which turns every failure into a few lines and an exit status."""

    command_class = Command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.commands:
            _misuse(ctx, words("unknown-command", name=args[0]), _meant(args[0], self.commands))
        return super().resolve_command(ctx, args)

    def main(self, args: Sequence[str] | None = None, *more: Any, **settings: Any) -> Any:
        spare_old_consoles()
        # Drawings are many small objects with no cycles: looking among them for garbage only costs time.
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)
        return super().main(args, *more, **{"prog_name": self.name, "windows_expand_args": False, **settings})

    def make_context(self, *given: Any, **settings: Any) -> click.Context:
        with _stopped_by_ctrl_c():
            return super().make_context(*given, **settings)

    @_stopped_by_ctrl_c()
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (click.exceptions.Exit, click.ClickException, click.Abort, BrokenPipeError):
            raise
        except KitError as error:
            ctx.exit(report(error))
        except Exception as error:
            if isinstance(error.__cause__, KeyboardInterrupt):  # wrapped by the import that it cut short
                raise click.Abort from None
            if os.environ.get("KITGEN_DEBUG"):
                raise
            if isinstance(error, OSError):
                click.echo(f"{label('error')} {words('system', reason=error)}", err=True)
                ctx.exit(BAD_INPUT)
            click.echo(f"{label('error')} {words('own-fault', reason=repr(error))}", err=True)
            ctx.exit(OWN_FAULT)


def report(error: KitError) -> int:
    """Show a `KitError`, and give the exit status that goes with it."""
    from kitgen.api import UnplayableError

    complain("error", error.complaints)
    if isinstance(error, UnplayableError):
        click.echo(words("unplayable"), err=True)
        return UNPLAYABLE
    return BAD_INPUT


def _meant(typed: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(typed.lower(), list(known), n=1)
    return words("did-you-mean", name=close[0]) if close else ""


def _misuse(ctx: click.Context, cause: str, cure: str = "") -> NoReturn:
    click.echo(f"{label('error')} {cause} {cure or words('see-help', command=ctx.command_path)}", err=True)
    ctx.exit(BAD_INPUT)
