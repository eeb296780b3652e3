"""The commands and their options. Values stay as typed: `api` reads them. Each command imports what it needs."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from kitgen.cli.console import complain, is_terminal, progress_bar, show_json, tell, words
from kitgen.cli.translated_click import UNPLAYABLE, Program
from kitgen.products.options import Switch, flag_of
from kitgen.products.product import Product, products
from kitgen.support.words.languages import user_language

if TYPE_CHECKING:
    from kitgen.kit.model.kit import Kit

Function = TypeVar("Function", bound=Callable[..., Any])

_GAME = "--suspects --weapons --rooms --motives --choose --rules --house"
_LISTS = _GAME.replace("--rules", "").split()
_SWITCHES = ("--watch", "--force", "--json", "--no-browser")


def _option(flag: str, is_list: bool, is_switch: bool) -> Callable[[Function], Function]:
    """Declare one flag. A list may be given with commas, or by repeating its flag."""
    if is_list:
        return click.option(flag, multiple=True, callback=lambda _, __, given: ",".join(given))
    return click.option(flag, is_flag=is_switch or None)


def _options(*groups: str) -> Callable[[Function], Function]:
    """Declare the flags of a command that is not a product's."""

    def declare(function: Function) -> Function:
        for flag in reversed(" ".join(groups).split()):
            function = _option(flag, flag in _LISTS, flag in _SWITCHES)(function)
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


def _add_command(product: Product) -> None:
    """Add the command that makes a product, with a flag for each of its options."""

    @_options("--out --watch")
    def make(kit: str | None, watch: bool, **options: Any) -> None:
        from kitgen import api
        from kitgen.cli.summaries import show_built
        from kitgen.cli.watching import keep_building

        def once(loaded: "Kit") -> None:
            with progress_bar() as progress:
                built = api.make(product.name, loaded, progress=progress, **options)
            show_built(built, loaded, product)

        if watch:
            keep_building(partial(_read, kit), once)
        else:
            once(_read(kit))

    for name, option in reversed(list(product.options.items())):
        _option(flag_of(name), option.repeats, isinstance(option, Switch))(make)
    main.command(product.command, product=product)(_kit_argument(make))


for _product in products().values():
    if _product.command:
        _add_command(_product)


@main.command()
@_kit_argument
@_options(_GAME, "--classroom --board-pages")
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
@click.argument("folder")
@_options("--from --photos --group --names --lang")
def new(folder: str, lang: str | None, **sources: Any) -> None:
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

    asking: dict[str, Any] = (
        {"ask": ask, "ask_face": ask_face} if is_terminal(sys.stdin) and is_terminal(sys.stdout) else {}
    )
    started = api.new(folder, sources.pop("from"), language=api.languages_in(lang)[0], **sources, **asking)
    show_started(started, folder or ".")


@main.command()
@_kit_argument
@_options("--port --no-browser")
def studio(kit: str | None, port: str | None, no_browser: bool) -> None:
    import webbrowser

    from kitgen.api import whole_number
    from kitgen.studio.server import serve
    from kitgen.support.threads import in_background

    def announce(address: str) -> None:
        tell("studio", address=address)
        if not no_browser and is_terminal(sys.stdout):
            in_background(lambda: webbrowser.open(address))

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
        loaded = _read(kit)
        show_cards(loaded, api.languages_in(lang) if lang else (), api.suggest_theme(loaded))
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
@_options("--lang --out --bleed --base-url", _GAME, "--card-size --ink --force")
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
