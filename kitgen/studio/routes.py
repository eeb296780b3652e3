"""The studio's addresses. Each hands straight on to the module that does the work."""

from dataclasses import replace
from pathlib import Path
from typing import cast

from flask import Blueprint, Flask, Response, current_app, jsonify, request, send_from_directory
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from kitgen import api
from kitgen.api import Verdict
from kitgen.kit.loading.kit_files import answers_file
from kitgen.kit.loading.values import one_line
from kitgen.kit.model.card import Kind
from kitgen.studio import page_json, previews
from kitgen.studio.answers import FIRST_PRODUCT, Answers
from kitgen.studio.board_edits import Unfinished
from kitgen.studio.dressing_routes import dressing_routes
from kitgen.studio.edit_requests import Asked, apply, apply_photo
from kitgen.studio.editing_routes import editing_routes
from kitgen.studio.jobs import Jobs, Report
from kitgen.studio.list_routes import list_routes
from kitgen.studio.open_games import OpenGames
from kitgen.studio.open_kit import OpenKit, Snapshot
from kitgen.studio.page_json import Json
from kitgen.studio.preview_routes import preview_routes
from kitgen.studio.product_routes import product_routes
from kitgen.studio.request_guards import Forbidden, file_name, guard
from kitgen.studio.saving import Conflict, Revision, save
from kitgen.studio.start_screen import blank_kit, copy_kit, kits_in
from kitgen.studio.this_request import (
    asked_body,
    asked_kit,
    asked_language,
    asked_printing,
    asked_query,
    asked_snapshot,
    changes_since,
    state_after,
)
from kitgen.studio.uploads import examined, is_group
from kitgen.support import limits
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.resources import FONTS

STATIC = Path(__file__).parent / "static"
# Windows takes types from its registry, where scripts are often plain text, which browsers refuse to run.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}

routes = Blueprint("studio", __name__)


class Studio(Flask):
    """The web application around the kits that are open."""

    def __init__(self, open_kit: OpenKit) -> None:
        super().__init__(__name__, static_folder=None)
        self.games = self.extensions["games"] = OpenGames(open_kit)
        self.checks: Jobs[Verdict] = Jobs()
        self.extensions["products"] = Jobs()
        self.json.sort_keys = False  # type: ignore[attr-defined]
        guard(self)
        for each in (routes, preview_routes, editing_routes, dressing_routes, list_routes, product_routes):
            self.register_blueprint(each)


def _studio() -> Studio:
    return cast(Studio, current_app)


def _state(open_kit: OpenKit, snapshot: Snapshot | None = None) -> Json:
    return page_json.state_view(open_kit, snapshot or open_kit.current(), asked_language())


@routes.get("/")
@routes.get("/static/<path:name>")
def static(name: str = "index.html") -> Response:
    return send_from_directory(STATIC, file_name(name), mimetype=_TYPES.get(Path(name).suffix))


@routes.get("/fonts/<path:name>")
def font(name: str) -> Response:
    return send_from_directory(FONTS, file_name(name), max_age=3600)


@routes.get("/api/setup")
def setup() -> Json:
    return page_json.setup_view(asked_language())


@routes.get("/api/start")
def offers() -> Json:
    return page_json.start_view(_studio().games.home, asked_language())


@routes.post("/api/start")
def start() -> Json:
    asked, games = Asked(request.get_json()), _studio().games
    name, product = asked.text("name"), asked.text("product") or asked.text("making")
    answers = Answers().turned_to(product or FIRST_PRODUCT)
    match asked.among("how", ("blank", "copy", "open")):
        case "blank":
            file = blank_kit(games.home, one_line(name), asked_language())
        case "copy":
            file = copy_kit(games.home, file_name(name), asked_language())
        case _:
            if name not in (found := kits_in(games.home)):
                raise Forbidden.of("studio.not_offered", name=name)
            return _turned_to(product, games.open(found[name]))
    if answers != Answers():
        save([Revision(answers_file(file), None, answers.data)])
    return _state(games.open(file))


@routes.post("/api/game-file")
def open_game_file() -> Json:
    """The body is a game that was saved as one file."""
    games, name = _studio().games, file_name(asked_query().text("name"))
    file = api.unpack(name, out=games.home, data=asked_body(limits.GAME_FILE_BYTES))
    return _turned_to(request.args.get("product", ""), games.open(file))


def _turned_to(product: str, open_kit: OpenKit) -> Json:
    """The state of a game that was there already, which is turned to this product if one was picked."""
    snapshot = open_kit.current()
    if product and snapshot.kit and product != snapshot.answers.product:
        asked = Asked({"edit": "answer", "product": product})
        open_kit.change(snapshot.version, lambda change: apply(asked, change, asked_language()), None)
    return _state(open_kit)


@routes.get("/api/kit")
def kit() -> Json | tuple[str, int]:
    """The open kit, and what has changed `since` a version; nothing if it is still at the version `unless`."""
    if not (open_kit := asked_kit()).is_open:
        return {"version": None}
    snapshot = open_kit.current()
    if (known := request.args.get("unless", "")) == snapshot.version:
        return "", 204
    return _state(open_kit, snapshot) | changes_since(open_kit, request.args.get("since", known), snapshot)


@routes.post("/api/edit")
def edit() -> Json:
    asked, open_kit = Asked(request.get_json()), asked_kit()
    if (way := asked.text("edit")) in ("undo", "redo"):
        saved = open_kit.travel(asked.text("version"), way)
    else:
        saved = open_kit.change(
            asked.text("version"), lambda change: apply(asked, change, asked_language()), asked.field
        )
    return state_after(open_kit, saved)


@routes.post("/api/photo")
def photo() -> Json:
    """The body is a picture, for the card with the `id` or at the `index`, or for a card of its own.

    With `fewest_faces`, a photo of so many people makes no card: the answer says `group`, so that they can be named.
    """
    asked, open_kit = Asked({**request.args.to_dict(), "index": request.args.get("index", type=int)}), asked_kit()
    snapshot = open_kit.at(asked.text("version"))
    kind = asked.photo_kind(snapshot.loaded())
    upload = examined(request.args.get("name", ""), asked_body(), kind)
    fewest = request.args.get("fewest_faces", type=int)
    if fewest and kind is Kind.SUSPECT and is_group(upload, snapshot.loaded().of(kind), fewest):
        return _state(open_kit, snapshot) | {"group": True, "notes": []}
    saved = open_kit.change(asked.text("version"), lambda change: apply_photo(asked, upload, change), asked.field)
    kind, index = saved.outcome
    return state_after(open_kit, saved) | {"kind": kind.value, "index": index}


@routes.get("/api/review")
def review() -> Json:
    """The board, and all that can be said of the game without playing it."""
    snapshot, printing, language = asked_snapshot(), asked_printing(), asked_language()
    findings = [page_json.complaint_view(complaint, language) for complaint in previews.unprintable(snapshot, printing)]
    board, remarks = None, []
    try:
        game = previews.game_for(snapshot, printing.left_out)
    except KitError as error:
        findings += [page_json.complaint_view(complaint, language) for complaint in error.complaints]
    else:
        board = page_json.plan_view(game.board) if game.rules.uses_board else None
        findings += [page_json.finding_view(finding, language) for finding in api.inspect(game)]
        remarks = page_json.remarks_view(game, language)
    return {"version": snapshot.version, "board": board, "findings": findings, "remarks": remarks}


@routes.get("/api/fairness")
def fairness() -> Json:
    snapshot, printing = asked_snapshot(), asked_printing()

    def play(report: Report) -> Verdict:
        kit = snapshot.loaded()
        verdict = api.check(kit, **printing.chosen(kit), progress=lambda played, planned: report(played / planned))
        printed = verdict.estimate and previews.printed_estimate(previews.game_for(snapshot, printing.left_out))
        return replace(verdict, estimate=printed)

    verdict = _studio().checks.ask((snapshot.version, printing.left_out), play)
    if not isinstance(verdict, Verdict):
        return {"progress": verdict}
    remarks = page_json.remarks_view(previews.game_for(snapshot, printing.left_out), asked_language())
    return page_json.verdict_view(verdict, asked_language()) | {"remarks": remarks}


def _refusal(status: int, *complaints: Complaint, **more: object) -> tuple[Response, int]:
    return jsonify(complaints=[page_json.complaint_view(each, asked_language()) for each in complaints], **more), status


@routes.app_errorhandler(KitError)
def refuse(error: KitError) -> tuple[Response, int]:
    status = 403 if isinstance(error, Forbidden) else 409 if isinstance(error, Conflict) else 422
    return _refusal(status, *error.complaints, squares=error.squares if isinstance(error, Unfinished) else None)


@routes.app_errorhandler(HTTPException)
def refuse_request(error: HTTPException) -> tuple[Response, int]:
    if isinstance(error, RequestEntityTooLarge):
        return _refusal(413, Complaint.of("studio.too_large", most=(request.max_content_length or 0) >> 20))
    return _refusal(error.code or 500, Complaint.of("studio.failed" if error.code == 500 else "studio.bad_request"))
