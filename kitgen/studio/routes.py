"""The studio's addresses. Each hands straight on to the module that does the work."""

from io import BytesIO
from pathlib import Path
from typing import cast

from flask import Blueprint, Flask, Response, abort, current_app, jsonify, request, send_file, send_from_directory
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from kitgen import api
from kitgen.api import Level, Verdict, theme_names
from kitgen.complaints import Complaint, KitError
from kitgen.loading.values import one_line
from kitgen.model.card import Card, Kind
from kitgen.resources import FONTS
from kitgen.studio import page_json, previews
from kitgen.studio.board_edits import Unfinished
from kitgen.studio.card_edits import CardList
from kitgen.studio.edit_requests import Asked, apply
from kitgen.studio.jobs import Jobs, Report
from kitgen.studio.kit_edits import Change
from kitgen.studio.open_kit import OpenKit, Snapshot
from kitgen.studio.page_json import Json
from kitgen.studio.print_request import PrintRequest
from kitgen.studio.request_guards import UPLOAD_BYTES, Forbidden, file_name, guard
from kitgen.studio.saving import Conflict, History
from kitgen.studio.start_screen import blank_kit, copy_kit, kits_in
from kitgen.studio.uploads import examined
from kitgen.words.languages import known_languages, user_language

STATIC = Path(__file__).parent / "static"
# Windows takes types from its registry, where scripts are often plain text, which browsers refuse to run.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_KINDS = "any(suspect, weapon, room)"

routes = Blueprint("studio", __name__)


class Studio(Flask):
    """The web application around one open kit."""

    def __init__(self, open_kit: OpenKit) -> None:
        super().__init__(__name__, static_folder=None)
        self.open_kit = open_kit
        self.checks: Jobs[Verdict] = Jobs()
        self.builds: Jobs[api.Printout] = Jobs()
        self.json.sort_keys = False  # type: ignore[attr-defined]
        guard(self)
        self.register_blueprint(routes)


def _studio() -> Studio:
    return cast(Studio, current_app)


def _now() -> Snapshot:
    return _studio().open_kit.current()


def _language() -> str:
    return request.accept_languages.best_match(known_languages()) or user_language()


def _order() -> PrintRequest:
    return PrintRequest.of(request.args)


def _state(**more: object) -> Json:
    return page_json.state_view(_studio().open_kit, _now(), _language()) | more


def _card(snapshot: Snapshot, kind: str, index: int) -> Card:
    cards = snapshot.loaded().of(Kind(kind))
    return cards[index] if index < len(cards) else abort(404)


def _image(jpeg: bytes, look: str = "") -> Response:
    response = Response(jpeg, mimetype="image/jpeg")
    if look and request.args.get("look") == look:
        response.headers["Cache-Control"] = "private, max-age=3600, immutable"
    return response


@routes.get("/")
@routes.get("/static/<path:name>")
def static(name: str = "index.html") -> Response:
    return send_from_directory(STATIC, file_name(name), mimetype=_TYPES.get(Path(name).suffix))


@routes.get("/fonts/<path:name>")
def font(name: str) -> Response:
    return send_from_directory(FONTS, file_name(name), max_age=3600)


@routes.get("/api/setup")
def setup() -> Json:
    return page_json.setup_view(_language())


@routes.get("/api/start")
def offers() -> Json:
    return page_json.start_view(_studio().open_kit.home, _language())


@routes.post("/api/start")
def start() -> Json:
    asked, open_kit = Asked(request.get_json()), _studio().open_kit
    name = asked.text("name")
    match asked.among("how", ("blank", "copy", "open")):
        case "blank":
            open_kit.open(blank_kit(open_kit.home, one_line(name), _language()))
        case "copy":
            open_kit.open(copy_kit(open_kit.home, file_name(name), _language()))
        case "open":
            if name not in (found := kits_in(open_kit.home)):
                raise Forbidden.of("studio.not_offered", name=name)
            open_kit.open(found[name])
    return _state()


@routes.get("/api/kit")
def kit() -> Json | tuple[str, int]:
    """The open kit; nothing if the page already has this version."""
    if not _studio().open_kit.is_open:
        return {"version": None}
    return ("", 204) if request.args.get("unless") == _now().version else _state()


@routes.post("/api/edit")
def edit() -> Json:
    asked, open_kit = Asked(request.get_json()), _studio().open_kit
    if step := {"undo": History.undo, "redo": History.redo}.get(asked.text("edit")):
        open_kit.travel(asked.text("version"), step)
    else:
        open_kit.change(asked.text("version"), lambda change: apply(asked, change), asked.field)
    return _state()


@routes.post("/api/photo")
def photo() -> Json:
    """The body is a picture, for the card at `index` or for a card of its own."""
    request.max_content_length = UPLOAD_BYTES
    index = request.args.get("index", type=int)
    asked = Asked({**request.args.to_dict(), "index": index})
    upload = examined(request.args.get("name", ""), request.get_data(cache=False), asked.kind)

    def hang(change: Change) -> int:
        card_list, path = CardList(change, asked.kind), change.keep_picture(upload.stem, upload.ending, upload.data)
        if index is None:
            return card_list.add_photo(asked.language, upload.caption, path)
        card_list.set_picture(asked.card(change.kit), path)
        return index

    return _state(index=_studio().open_kit.change(asked.text("version"), hang))


@routes.get("/api/review")
def review() -> Json:
    """The board, and all that can be said of the game without playing it."""
    snapshot, order, language = _now(), _order(), _language()
    findings = [page_json.complaint_view(complaint, language) for complaint in previews.unprintable(snapshot, order)]
    board = None
    try:
        game = previews.game_for(snapshot, order.left_out)
    except KitError as error:
        findings += [page_json.complaint_view(complaint, language) for complaint in error.complaints]
    else:
        board = page_json.board_view(game)
        findings += [page_json.finding_view(finding, language) for finding in api.inspect(game)]
    return {"version": snapshot.version, "board": board, "findings": findings}


@routes.get("/api/fairness")
def fairness() -> Json:
    snapshot, order = _now(), _order()

    def play(report: Report) -> Verdict:
        kit = snapshot.loaded()
        return api.check(kit, **order.chosen(kit), progress=lambda played, planned: report(played / planned))

    verdict = _studio().checks.ask((snapshot.version, order.left_out), play)
    return page_json.verdict_view(verdict, _language()) if isinstance(verdict, Verdict) else {"progress": verdict}


def _delivery() -> api.Printout | float:
    snapshot, order = _now(), _order()
    return _studio().builds.ask((snapshot.version, order), lambda report: previews.deliver(snapshot, order, report))


@routes.get("/api/build")
def build() -> Json:
    if not isinstance(delivery := _delivery(), api.Printout):
        return {"progress": delivery}
    return {
        "files": {name: len(data) for name, data in delivery.files.items()},
        "cardboard": delivery.cardboard,
        "paper": delivery.paper,
        "warnings": [page_json.complaint_view(warning, _language(), Level.WARNING) for warning in delivery.warnings],
    }


@routes.get("/download/<path:name>")
def download(name: str) -> Response:
    file_name(name)
    while not isinstance(delivery := _delivery(), api.Printout):
        pass  # each asking waits a little
    data = delivery.files.get(name) or abort(404)
    saved_as = "-".join([_now().loaded().name, "+".join(_order().languages), name])
    return send_file(BytesIO(data), download_name=saved_as, as_attachment=name.endswith(".pdf"))


@routes.get(f"/proof/card/<{_KINDS}:kind>/<int:index>")
def card_proof(kind: str, index: int) -> Response:
    card = _card(snapshot := _now(), kind, index)
    return _image(previews.card_proof(snapshot, _order(), card), page_json.look_of(snapshot, card))


@routes.get("/proof/theme/<theme>/<any(front, back):side>")
def theme_proof(theme: str, side: str) -> Response:
    return (
        _image(previews.theme_proof(_now(), _order(), theme, side == "front")) if theme in theme_names() else abort(404)
    )


@routes.get("/proof/part/<any(board, cover):part>")
def part_proof(part: str) -> Response:
    return _image(previews.part_proof(snapshot := _now(), _order(), part), snapshot.version)


@routes.get(f"/proof/stock/<{_KINDS}:kind>")
def stock_proof(kind: str) -> Response:
    return _image(previews.stock_proof(request.args.get("name", ""), _order(), Kind(kind)))


def _photo_of(snapshot: Snapshot, card: Card) -> tuple[bytes, tuple[float, float]]:
    if not card.picture or not card.picture.path:
        abort(404)
    return previews.whole_photo(card.picture.path, snapshot.marks[card.picture.path])


@routes.get(f"/proof/photo/<{_KINDS}:kind>/<int:index>")
def photo_proof(kind: str, index: int) -> Response:
    return _image(_photo_of(snapshot := _now(), _card(snapshot, kind, index))[0])


@routes.get(f"/api/framing/<{_KINDS}:kind>/<int:index>")
def framing(kind: str, index: int) -> Json:
    card = _card(snapshot := _now(), kind, index)
    return {"focus": _photo_of(snapshot, card)[1], "shape": previews.window_shape(snapshot, _order(), card)}


def _refusal(status: int, *complaints: Complaint, **more: object) -> tuple[Response, int]:
    return jsonify(complaints=[page_json.complaint_view(each, _language()) for each in complaints], **more), status


@routes.app_errorhandler(KitError)
def refuse(error: KitError) -> tuple[Response, int]:
    status = 403 if isinstance(error, Forbidden) else 409 if isinstance(error, Conflict) else 422
    return _refusal(status, *error.complaints, squares=error.squares if isinstance(error, Unfinished) else None)


@routes.app_errorhandler(HTTPException)
def refuse_request(error: HTTPException) -> tuple[Response, int]:
    if isinstance(error, RequestEntityTooLarge):
        return _refusal(413, Complaint.of("studio.too_large", most=(request.max_content_length or 0) >> 20))
    return _refusal(error.code or 500, Complaint.of("studio.failed" if error.code == 500 else "studio.bad_request"))
