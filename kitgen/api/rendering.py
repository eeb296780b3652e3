"""Make a product: any of them by its name, or one by a function whose keywords are typed."""

from dataclasses import replace
from importlib import import_module
from typing import Unpack

from kitgen.api.earlier_files import write_among_earlier
from kitgen.api.kits import Source, loaded_with_warnings
from kitgen.api.output import Built, Out
from kitgen.products.board_game.product import BoardGameOptions
from kitgen.products.dinner.product import DinnerOptions
from kitgen.products.hunt.product import HuntOptions
from kitgen.products.option_values import one_of
from kitgen.products.options import is_given, read_options
from kitgen.products.product import products
from kitgen.products.puzzles.product import PuzzleOptions
from kitgen.products.request import Request
from kitgen.support.printout import Printout, Progress


def render_product(name: str, kit: Source = None, *, progress: Progress | None = None, **options: object) -> Printout:
    """The files of one of `products()`, as bytes. `options` are those that it declares: its command's flags."""
    product = products()[one_of("product", name, list(products()))]
    given = {option for option in product.options if is_given(options.get(option))}
    product = next((other for other in products().values() if other.chosen_by in given), product)
    values = read_options(product.options, options)
    kit, warnings = loaded_with_warnings(kit)
    request = Request(product, kit, values, progress or (lambda *_: None), list(warnings))
    printout: Printout = import_module(f"kitgen.products.{product.folder}.render").render(request)
    warnings, notes = (*request.warnings, *printout.warnings), (*request.lists_read, *printout.notes)
    return replace(printout, warnings=warnings, notes=notes)


def make(
    name: str, kit: Source = None, *, out: Out = None, progress: Progress | None = None, **options: object
) -> Built:
    """Write the files of `render_product` into the folder `out`, by default a folder in `output`."""
    return write_among_earlier(render_product(name, kit, progress=progress, **options), out)


def render(kit: Source = None, *, progress: Progress | None = None, **options: Unpack[BoardGameOptions]) -> Printout:
    """The board game's files as bytes; with `classroom`, the class set's."""
    return render_product("game", kit, progress=progress, **options)


def build(
    kit: Source = None, *, out: Out = None, progress: Progress | None = None, **options: Unpack[BoardGameOptions]
) -> Built:
    """Write the board game's files, as `kitgen build` does; with `classroom`, the class set's."""
    return make("game", kit, out=out, progress=progress, **options)


def render_hunt(kit: Source = None, *, progress: Progress | None = None, **options: Unpack[HuntOptions]) -> Printout:
    """A party hunt's files as bytes."""
    return render_product("hunt", kit, progress=progress, **options)


def hunt(
    kit: Source = None, *, out: Out = None, progress: Progress | None = None, **options: Unpack[HuntOptions]
) -> Built:
    """Write a party hunt's files, as `kitgen hunt` does."""
    return make("hunt", kit, out=out, progress=progress, **options)


def render_puzzle(
    kit: Source = None, *, progress: Progress | None = None, **options: Unpack[PuzzleOptions]
) -> Printout:
    """Logic puzzles and their answers as bytes."""
    return render_product("puzzles", kit, progress=progress, **options)


def puzzle(
    kit: Source = None, *, out: Out = None, progress: Progress | None = None, **options: Unpack[PuzzleOptions]
) -> Built:
    """Write logic puzzles and their answers, as `kitgen puzzle` does."""
    return make("puzzles", kit, out=out, progress=progress, **options)


def render_dinner(
    kit: Source = None, *, progress: Progress | None = None, **options: Unpack[DinnerOptions]
) -> Printout:
    """A mystery dinner's files as bytes."""
    return render_product("dinner", kit, progress=progress, **options)


def dinner(
    kit: Source = None, *, out: Out = None, progress: Progress | None = None, **options: Unpack[DinnerOptions]
) -> Built:
    """Write a mystery dinner's files, as `kitgen dinner` does."""
    return make("dinner", kit, out=out, progress=progress, **options)
