"""The commands and their options. Values stay as typed: `api` reads them. Each command imports what it needs."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from kitgen.cli.console import complain, is_terminal, progress_bar, show_json, tell, words
from kitgen.cli.translated_click import UNPLAYABLE, Program
from kitgen.support.words.catalog import say
from kitgen.support.words.languages import user_language

if TYPE_CHECKING:
    from kitgen.kit.model.kit import Kit

Function = TypeVar("Function", bound=Callable[..., Any])

_LISTS = (
    "--only",
    "--suspects",
    "--weapons",
    "--rooms",
    "--motives",
    "--choose",
    "--house",
    "--cards",
    "--places",
    "--guests",
)
_SWITCHES = (
    "--travel",
    "--copy-shop",
    "--booklet",
    "--large-print",
    "--tuck-box",
    "--gift-box",
    "--one-rulebook",
    "--watch",
    "--force",
    "--json",
    "--no-browser",
)
_CARDS = "--suspects --weapons --rooms --motives --choose"
_CHOICE = f"{_CARDS} --rules --house"


def _options(*groups: str) -> Callable[[Function], Function]:
    """Declare these flags. A list may be given with commas, or by repeating its flag."""

    def declare(function: Function) -> Function:
        for flag in reversed(" ".join(groups).split()):
            if flag in _LISTS:
                function = click.option(flag, multiple=True, callback=lambda _, __, given: ",".join(given))(function)
            else:
                function = click.option(flag, is_flag=flag in _SWITCHES or None)(function)
        return function

    return declare


_kit_argument = click.argument("kit", required=False)


def _read(source: str | None) -> "Kit":
    """The kit, once its warnings have been shown."""
    from kitgen import api

    loaded = api.read_kit(source or api.default_kit())
    complain("warning", loaded.warnings)
    return api.load_kit(loaded.kit)


@click.group(
    "kitgen", cls=Program, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="kitgen", message="%(prog)s %(version)s")
@click.pass_context
def main(ctx: click.Context) -> None:
    if not ctx.invoked_subcommand:
        click.echo(ctx.get_help())


@main.command()
@_kit_argument
@_options("--lang --paper --out --only", _CHOICE, "--ink --backs --back-offset --cardboard-length --margin")
@_options("--board-pages --card-size --cards --travel --sets --copy-shop --booklet --large-print")
@_options("--tuck-box --gift-box --one-rulebook --classroom")
@_options("--watch --force")
def build(kit: str | None, watch: bool, **options: Any) -> None:
    from kitgen import api
    from kitgen.cli.summaries import show_built

    def once(loaded: "Kit") -> None:
        with progress_bar() as progress:
            built = api.build(loaded, progress=progress, **options)
        show_built(built, loaded)
        sets = api.print_options(sets=options["sets"]).sets
        if sets > 1 and not options["one_rulebook"] and any(file.stem == "rulebook" for file in built.files):
            tell("one-rulebook", count=sets)

    if watch:
        from kitgen.cli.watching import keep_building

        keep_building(partial(_read, kit), once)
    else:
        once(_read(kit))


@main.command()
@_kit_argument
@_options(_CHOICE, "--classroom --board-pages")
@_options("--players --skill --games --seed --jobs --json --trace --report --lang --paper")
@click.pass_context
def check(ctx: click.Context, /, kit: str | None, json: bool, **options: Any) -> None:
    from kitgen import api
    from kitgen.cli.verdicts import show_verdict

    loaded = _read(kit)
    with progress_bar() as progress:
        verdict = api.check(loaded, progress=partial(progress, "games") if progress else None, **options)
    if json:
        show_json(verdict.as_json(user_language()))
    else:
        show_verdict(verdict, loaded)
        for file in filter(None, (options["trace"], options["report"])):
            tell("wrote", file=file)
    ctx.exit(0 if verdict.playable else UNPLAYABLE)


@main.command()
@_kit_argument
@_options("--teams --age --minutes --places --culprit --guests --seed --lang --paper --ink --out", _CARDS)
def hunt(kit: str | None, **options: Any) -> None:
    from kitgen import api
    from kitgen.cli.summaries import show_built

    loaded = _read(kit)
    with progress_bar() as progress:
        built = api.hunt(loaded, progress=progress, **options)
    show_built(built, loaded)
    tell("hunt-secret")


@main.command()
@_kit_argument
@_options("--level --count --seed --lang --paper --ink --out", _CARDS)
def puzzle(kit: str | None, **options: Any) -> None:
    from kitgen import api
    from kitgen.cli.summaries import show_built

    loaded = _read(kit)
    with progress_bar() as progress:
        built = api.puzzle(loaded, progress=progress, **options)
    show_built(built, loaded)
    click.echo(say(user_language(), "puzzle_wishes.secret"))


@main.command()
@click.argument("folder")
@_options("--from --photos --group --names --lang")
def new(folder: str, lang: str | None, **sources: str | None) -> None:
    from kitgen import api
    from kitgen.cli.summaries import show_started

    def answer(question: str) -> str:
        try:
            return str(click.prompt(question, default="", show_default=False, prompt_suffix=" "))
        except click.Abort:
            click.echo()
            raise

    def ask(photo: Path) -> str:
        return answer(words("ask-name", file=photo.name))

    def ask_face(photo: Path, row: int, place: int) -> str:
        return answer(words("ask-face", file=photo.name, row=row, place=place))

    asking = {"ask": ask, "ask_face": ask_face} if is_terminal(sys.stdin) and is_terminal(sys.stdout) else {}
    started = api.new(folder, sources.pop("from"), language=api.languages_in(lang)[0], **sources, **asking)
    show_started(started, folder or ".")


@main.command()
@_kit_argument
@_options("--port --no-browser")
def studio(kit: str | None, port: str | None, no_browser: bool) -> None:
    import threading
    import webbrowser

    from kitgen.api import whole_number
    from kitgen.studio.server import serve

    def announce(address: str) -> None:
        tell("studio", address=address)
        if not no_browser and is_terminal(sys.stdout):
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    try:
        serve(kit, whole_number("--port", port or 0, 0, 65535), announce)
    except KeyboardInterrupt:
        click.echo()


@main.command("list")
@_kit_argument
@_options("--lang --json")
def list_(kit: str | None, lang: str | None, json: bool) -> None:
    from kitgen import api
    from kitgen.cli.summaries import show_cards, show_kits

    if json:
        show_json(api.list_cards(_read(kit), lang))
    elif kit:
        show_cards(_read(kit), api.languages_in(lang) if lang else ())
    else:
        show_kits([api.load_kit(name) for name in api.built_in_kits()], api.languages_in(lang)[0])


@main.command()
@_kit_argument
@_options("--seed")
def board(kit: str | None, seed: str | None) -> None:
    from kitgen import api

    # As bytes, so that what is pasted or appended to a kit is UTF-8 on any console.
    click.echo(api.board_text(api.design(_read(kit), seed or 0)).encode(), nl=False)


@main.command()
@_options("--paper --out --lang --backs --back-offset --cardboard-length --margin")
def calibrate(**options: Any) -> None:
    from kitgen import api

    tell("calibration", file=api.calibrate(**options))


@main.command()
@_kit_argument
@click.option("--to", required=True)
@_options("--lang --out --bleed --base-url", _CHOICE, "--card-size --ink --force")
def export(kit: str | None, **options: Any) -> None:
    from kitgen import api

    loaded = _read(kit)
    with progress_bar() as progress:
        built = api.export(loaded, progress=progress, **options)
    complain("warning", built.warnings)
    tell("exported", count=len(built.files), folder=built.folder)
    for save in (file for file in built.files if file.suffix == ".json"):
        tell("tabletop-online" if options["base_url"] else "tabletop", file=save.name, address=options["base_url"])


@main.command()
@_kit_argument
@_options("--out")
def pack(kit: str | None, out: str | None) -> None:
    from kitgen import api

    tell("packed", file=api.pack(_read(kit), out=out))


@main.command()
@click.argument("file")
@_options("--out")
def unpack(file: str, out: str | None) -> None:
    from kitgen import api

    tell("unpacked", folder=api.unpack(file, out=out).parent)
