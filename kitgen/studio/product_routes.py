"""The addresses of hunts, puzzles, class sets and the other products, and of this computer's printer."""

from functools import partial
from io import BytesIO

from flask import Blueprint, Response, abort, current_app, request, send_file

from kitgen.api import Printout, names_in
from kitgen.studio import page_json, previews
from kitgen.studio.edit_requests import Asked
from kitgen.studio.jobs import Jobs
from kitgen.studio.page_json import Json
from kitgen.studio.printer import CORRECTIONS, keep_corrections
from kitgen.studio.products import PRODUCTS, Order
from kitgen.studio.request_guards import file_name
from kitgen.studio.this_request import asked_kit, asked_language, asked_printing, asked_snapshot

product_routes = Blueprint("products", __name__)


def _made(product: str) -> Printout | float:
    open_kit, asked = asked_kit(), Asked(request.args.to_dict())
    make = PRODUCTS.get(product) or abort(404)
    more = names_in(asked.text("cards")), asked.text("bleed"), asked.text("base_url").strip()
    order = Order(open_kit.current(), asked_printing(), open_kit.home, *more)
    jobs: Jobs[Printout] = current_app.extensions["products"]
    return jobs.ask((product, order), partial(previews.drawn, partial(make, order)))


@product_routes.get("/api/make/<product>")
def make(product: str) -> Json:
    if not isinstance(made := _made(product), Printout):
        return {"progress": made}
    return page_json.printout_view(made, asked_snapshot().loaded(), asked_language())


@product_routes.get("/made/<product>/<name>")
def download(product: str, name: str) -> Response:
    file_name(name)
    while not isinstance(made := _made(product), Printout):
        pass  # each asking waits a little
    data = made.files.get(name) or abort(404)
    saved_as = "-".join(filter(None, (made.name, name)))
    return send_file(BytesIO(data), download_name=saved_as, as_attachment=name != "preview.png")


@product_routes.post("/api/printer")
def printer() -> Json:
    asked = Asked(request.get_json())
    return keep_corrections({name: asked.text(name) for name in CORRECTIONS if name in asked.values})
