"""What a product declares, and how products are found."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

import kitgen.products
from kitgen.products.options import Option


@dataclass(frozen=True)
class Product:
    """All that the command line, the studio and Python need to know of one thing that kitgen makes.

    It is `PRODUCT` in its folder's `product.py`, which `--help` imports and so must import nothing heavy. The folder's
    `render.py` has `render(request: Request) -> Printout`, and is imported only when the product is made.
    """

    name: str  # in `api.make`, in the studio's addresses and in saved answers
    command: str  # `kitgen COMMAND`; empty for a product that is `chosen_by` another's option
    symbol: str  # an emoji for the studio's start screen
    options: Mapping[str, Option]
    files: tuple[str, ...]  # all that it may write; the first one that it does write is the studio's main download
    steps: tuple[str, ...]  # the studio's editing steps that it needs, then a name for its own last step
    tools: tuple[str, ...] = ()  # folds of its last step, among `calibration`, `lost-cards` and `exports`
    most_ticked: int | None = None  # of one kind; when more are ticked, it picks among them instead of using them all
    chosen_by: str = ""  # an option that, given to another product, makes this one instead
    rank: int = 100  # its place in lists of products
    folder: str = ""  # filled in when it is found

    @property
    def topic(self) -> str:
        """The locale topic that holds its help and its words in the studio."""
        return f"{self.folder}_product"


@cache
def products() -> dict[str, Product]:
    """Every product by its name, in order of rank: one for each folder of `kitgen/products`."""
    folders = [module.name for module in iter_modules(kitgen.products.__path__) if module.ispkg]
    found = [replace(import_module(f"kitgen.products.{each}.product").PRODUCT, folder=each) for each in folders]
    return {product.name: product for product in sorted(found, key=lambda product: product.rank)}
