"""The addresses at which products and other files are made and downloaded, and that of this computer's printer."""

from functools import partial
from io import BytesIO

from flask import Blueprint, Response, abort, current_app, request, send_file

from kitgen.api import Printout, names_in, products
from kitgen.studio import page_json, previews, product_files
from kitgen.studio.answers import FIRST_PRODUCT
from kitgen.studio.edit_requests import Asked
from kitgen.studio.jobs import Jobs
from kitgen.studio.page_json import Json
from kitgen.studio.printer import CORRECTIONS, HALVES, keep_corrections, kept_corrections
from kitgen.studio.request_guards import file_name
from kitgen.studio.this_request import asked_kit, asked_language, asked_printing, asked_query, asked_snapshot
from kitgen.studio.tool_downloads import TOOLS

product_routes = Blueprint("products", __name__)


def _made(name: str) -> Printout | float:
    """The files of a product or a tool, or the share of the work that is done."""
    open_kit, asked = asked_kit(), asked_query()
    maker = partial(product_files.render, products()[name]) if name in products() else TOOLS.get(name) or abort(404)
    more = bool(asked.text("force")), names_in(asked.text("cards")), asked.text("bleed"), asked.text("base_url").strip()
    download = product_files.Download(open_kit.current(), asked_printing(), open_kit.home, *more)
    jobs: Jobs[Printout] = current_app.extensions["products"]
    return jobs.ask((name, download), partial(previews.drawn, partial(maker, download)))


@product_routes.get("/api/build")
@product_routes.get("/api/make/<name>")
def make(name: str = FIRST_PRODUCT) -> Json:
    if not isinstance(made := _made(name), Printout):
        return {"progress": made}
    snapshot, language = asked_snapshot(), asked_language()
    view = page_json.printout_view(made, snapshot.loaded(), language)
    if name in products() and "fairness" in products()[name].steps:
        view["remarks"] = page_json.remarks_view(previews.game_for(snapshot, asked_printing().left_out), language)
    return view


@product_routes.get("/download/<path:file>")
@product_routes.get("/made/<name>/<file>")
def download(file: str, name: str = FIRST_PRODUCT) -> Response:
    file_name(file)
    while not isinstance(made := _made(name), Printout):
        pass  # each asking waits a little
    data = made.files.get(file) or abort(404)
    saved_as = "-".join(filter(None, (made.name, file)))
    return send_file(BytesIO(data), download_name=saved_as, as_attachment=file != product_files.PREVIEW)


@product_routes.get("/api/printer")
def printer() -> Json:
    return kept_corrections()


@product_routes.post("/api/printer")
def correct_printer() -> Json:
    asked = Asked(request.get_json())
    return keep_corrections({name: asked.text(name) for name in (*CORRECTIONS, *HALVES) if name in asked.values})
