"""The addresses of the pictures that the page shows."""

from dataclasses import replace

from flask import Blueprint, Response, abort, request

from kitgen.api import theme_names
from kitgen.kit.effects import listed_events
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.effect_card import NO_POWER
from kitgen.kit.model.picture import COVER_HEIGHT, Picture
from kitgen.studio import page_json, previews
from kitgen.studio.edit_requests import with_draft
from kitgen.studio.effect_edits import given_powers
from kitgen.studio.open_kit import Snapshot
from kitgen.studio.page_json import Json
from kitgen.studio.this_request import asked_printing, asked_query, asked_snapshot

preview_routes = Blueprint("previews", __name__)


def _card(snapshot: Snapshot, kind: str, index: int) -> Card:
    """The card with the query's `id`, else the one at an index."""
    cards = [card for card in snapshot.loaded().cards if card.kind == kind]
    found = [card for card in cards if card.id == request.args["id"]] if "id" in request.args else cards[index:]
    return found[0] if found else abort(404)


def _as_typed() -> Snapshot:
    """The kit, with the text in the query that the user has not finished with yet."""
    snapshot = asked_snapshot()
    if "edit" not in request.args:
        return snapshot
    return replace(snapshot, kit=with_draft(asked_query(), snapshot.loaded()))


def _image(jpeg: bytes, look: str = "") -> Response:
    response = Response(jpeg, mimetype="image/jpeg")
    if look and request.args.get("look") == look:
        response.headers["Cache-Control"] = "private, max-age=3600, immutable"
    return response


@preview_routes.get("/proof/card/<kind>/<int:index>")
def card_proof(kind: str, index: int) -> Response:
    card = _card(snapshot := _as_typed(), kind, index)
    return _image(previews.card_proof(snapshot, asked_printing(), card), page_json.look_of(snapshot, card))


@preview_routes.get("/proof/powers/<int:index>")
def power_proof(index: int) -> Response:
    suspect = _card(snapshot := asked_snapshot(), Kind.SUSPECT, index)
    if (power := given_powers(snapshot.loaded())[suspect]).does == NO_POWER:
        abort(404)
    return _image(previews.effect_proof(snapshot, asked_printing(), power, suspect), snapshot.version)


@preview_routes.get("/proof/events/<int:index>")
def event_proof(index: int) -> Response:
    events = listed_events((snapshot := asked_snapshot()).loaded().events)[index:] or abort(404)
    return _image(previews.effect_proof(snapshot, asked_printing(), events[0], None), snapshot.version)


@preview_routes.get("/proof/back")
def back_proof() -> Response:
    snapshot = asked_snapshot()
    return _image(previews.card_proof(snapshot, asked_printing(), None), page_json.look_of(snapshot, None))


@preview_routes.get("/proof/theme/<theme>/<any(front, back, scene):side>")
def theme_proof(theme: str, side: str) -> Response:
    if theme not in theme_names():
        abort(404)
    return _image(previews.theme_proof(asked_snapshot(), asked_printing(), theme, side))


@preview_routes.get("/proof/part/<any(board, cover):part>")
def part_proof(part: str) -> Response:
    return _image(previews.part_proof(snapshot := _as_typed(), asked_printing(), part), snapshot.version)


@preview_routes.get("/proof/stock/<any(suspect, weapon, room):kind>")
def stock_proof(kind: str) -> Response:
    return _image(previews.stock_proof(request.args.get("name", ""), asked_printing(), Kind(kind)))


def _photo_of(snapshot: Snapshot, picture: Picture | None) -> tuple[bytes, tuple[float, float]]:
    if not picture or not picture.path:
        abort(404)
    return previews.whole_photo(picture.path, snapshot.marks[picture.path])


@preview_routes.get("/proof/photo/<any(cover, back):key>")
def kit_photo_proof(key: str) -> Response:
    return _image(_photo_of(snapshot := asked_snapshot(), getattr(snapshot.loaded(), key))[0])


@preview_routes.get("/api/framing/<any(cover, back):key>")
def kit_framing(key: str) -> Json:
    focus = _photo_of(snapshot := asked_snapshot(), getattr(snapshot.loaded(), key))[1]
    width, height = asked_printing().options.card if key == "back" else (1, COVER_HEIGHT)
    return {"focus": focus, "shape": width / height}


@preview_routes.get("/proof/photo/<kind>/<int:index>")
def photo_proof(kind: str, index: int) -> Response:
    return _image(_photo_of(snapshot := asked_snapshot(), _card(snapshot, kind, index).picture)[0])


@preview_routes.get("/api/framing/<kind>/<int:index>")
def framing(kind: str, index: int) -> Json:
    card = _card(snapshot := asked_snapshot(), kind, index)
    return {
        "focus": _photo_of(snapshot, card.picture)[1],
        "shape": previews.window_shape(snapshot, asked_printing(), card),
    }
