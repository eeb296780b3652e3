"""The addresses behind the picture library, and behind files that are more than one card's photo."""

import base64
import json
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Blueprint, Response, abort, request, send_file

from kitgen import api
from kitgen.api import Level
from kitgen.kit.loading.picture_library import drawing_kinds, drawing_picture
from kitgen.kit.loading.values import one_line
from kitgen.kit.model.card import Kind
from kitgen.studio import page_json, previews
from kitgen.studio.card_imports import (
    Addition,
    NamedFace,
    Spot,
    add_each,
    album_additions,
    face_additions,
    list_additions,
)
from kitgen.studio.edit_requests import KIT_PICTURES, Asked, keep_language
from kitgen.studio.effect_edits import EventDeck
from kitgen.studio.kit_edits import Change
from kitgen.studio.page_json import Json
from kitgen.studio.request_guards import ALBUM_BYTES
from kitgen.studio.this_request import asked_body, asked_kit, asked_language, asked_query, state_after
from kitgen.studio.uploads import Upload, examined, on_disk
from kitgen.support import limits
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.words.typography import typeset

editing_routes = Blueprint("editing", __name__)


@editing_routes.get("/api/library")
def library() -> Json:
    """The drawings that the words of `query` find in the page's language, then those that they find in the game's.

    Those of the world that `theme` names come first.
    """
    query, language = request.args.get("query", "")[:100], asked_language()
    languages = dict.fromkeys([language, *api.languages_in(request.args.get("lang") or language)])
    world = request.args.get("theme", "")
    found = {drawing.id: drawing for each in languages for drawing in api.search_library(query, each, world)}
    return {
        "drawings": [
            {"id": drawing.id, "kind": drawing.kind, "name": typeset(language, drawing.name(language))}
            for drawing in found.values()
        ]
    }


@editing_routes.get("/proof/drawing/<name>")
def drawing(name: str) -> Response:
    file = drawing_picture(name).path if name in drawing_kinds() else None
    return send_file(file or abort(404), "image/svg+xml", max_age=3600)


@editing_routes.post("/api/album")
def album() -> Json:
    """The body is a zip of photos."""
    request.max_content_length = ALBUM_BYTES
    asked, notes = asked_query(), list[Complaint]()
    kind = _kind(asked)

    with TemporaryDirectory(prefix="kitgen-") as folder:
        with (file := Path(folder, "album.zip")).open("wb") as copy:
            shutil.copyfileobj(request.stream, copy)
        return _add(asked, album_additions(file, kind, asked.language, notes), notes)


@editing_routes.post("/api/names")
def names() -> Json:
    """The body is a list of names: text, CSV or XLSX."""
    asked, notes, data = asked_query(), list[Complaint](), asked_body()
    kind = _kind(asked)
    present = asked_kit().current().loaded().of(kind)
    additions = list_additions(asked.text("name"), data, kind, present, asked.language, notes)
    return _add(asked, additions, notes)


@editing_routes.post("/api/faces")
def faces() -> Json:
    """The body is a group photo, of which nothing is kept: the answer has a copy to show, and the faces in it."""
    upload, notes = _photo(), []
    with on_disk(upload.ending, upload.data) as file:
        if api.is_vector(file):
            raise KitError.of("studio_editing.not_a_photo")
        try:
            found = [face.picture for face in api.group_faces(file)]
        except KitError as error:  # with no detector, the faces can still be clicked on
            found, notes = [], list(error.complaints)
        copy = previews.group_photo(file)
    return {
        "photo": base64.b64encode(copy).decode(),
        "faces": [{"focus": face.focus, "width": face.face} for face in found],
        "notes": [page_json.complaint_view(note, asked_language(), Level.WARNING) for note in notes],
    }


@editing_routes.post("/api/group")
def group() -> Json:
    """The body is a group photo again, and `faces` a JSON list of those that have been named."""
    asked = asked_query()
    try:
        listed = json.loads(asked.text("faces"))
    except (ValueError, RecursionError):
        abort(400)
    if not isinstance(listed, list) or not 0 < len(listed) <= 2 * limits.CARDS:
        abort(400)
    named = [
        NamedFace(one_line(face.text("name")), face.point(), face.number("width", 0.001, 1))
        for face in map(Asked, listed)
    ]
    return _add(asked, face_additions(_photo(), named, asked.language), [])


@editing_routes.post("/api/kit-photo")
def kit_photo() -> Json:
    """The body is a picture for the cover, or for the backs of the cards."""
    return _keep_photo(lambda asked, change, name: change.set_key(asked.among("key", KIT_PICTURES), name))


@editing_routes.post("/api/event-photo")
def event_photo() -> Json:
    """The body is a picture for an event card."""
    return _keep_photo(lambda asked, change, name: EventDeck.set_picture(*asked.event(change), name))


def _keep_photo(use: Callable[[Asked, Change, str], None]) -> Json:
    """Save the request's picture in the kit's folder, together with an edit that uses its name there."""
    asked, upload, open_kit = asked_query(), _photo(), asked_kit()

    def edit(change: Change) -> None:
        keep_language(asked, change)
        use(asked, change, change.keep_picture(upload.stem, upload.ending, upload.data))

    return state_after(open_kit, open_kit.change(asked.text("version"), edit))


def _kind(asked: Asked) -> Kind:
    return asked.kind(asked_kit().at(asked.text("version")).loaded())


def _photo() -> Upload:
    # As for a room, the photo is taken as a whole: no face is looked for.
    return examined(request.args.get("name", ""), asked_body(), Kind.ROOM)


def _add(asked: Asked, additions: Iterator[Addition], notes: list[Complaint]) -> Json:
    def made(edit: Callable[[Change], Spot], change: Change) -> Spot:
        keep_language(asked, change)
        return edit(change)

    edits = ((name, partial(made, edit)) for name, edit in additions)
    saved = add_each(open_kit := asked_kit(), asked.text("version"), edits, notes)
    kind, index = saved.outcome
    return state_after(open_kit, saved) | {"kind": kind.value, "index": index}
