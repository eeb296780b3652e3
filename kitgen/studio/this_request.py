"""Which kit, and which printing of it, the request being answered is about."""

from typing import Any

from flask import current_app, request

from kitgen.api import Level, face_model_warnings
from kitgen.studio.code_names import CODE_NAMED
from kitgen.studio.differences import worded
from kitgen.studio.edit_requests import Asked
from kitgen.studio.open_games import OpenGames
from kitgen.studio.open_kit import EXAMPLES_REPLACED, OpenKit, Saved, Snapshot
from kitgen.studio.page_json import Json, complaint_view, state_view
from kitgen.studio.print_request import PrintRequest
from kitgen.studio.request_guards import UPLOAD_BYTES
from kitgen.support.complaints import Complaint
from kitgen.support.words.languages import message_languages, user_language

# Notes that go by themselves, since nothing of the user's was lost.
_HARMLESS = {CODE_NAMED.key, EXAMPLES_REPLACED}
_HARMLESS |= {f"studio_changes.{key}" for key in ("undo", "redo", "example_renamed", "storeys_translated")}


def asked_language() -> str:
    """That of the page."""
    return request.accept_languages.best_match(message_languages()) or user_language()


def asked_query() -> Asked:
    return Asked(request.args.to_dict())


def asked_body(most: int = UPLOAD_BYTES) -> bytes:
    """The file that was sent, which may have this many bytes."""
    request.max_content_length = most
    return request.get_data(cache=False)


def asked_kit() -> OpenKit:
    games: OpenGames = current_app.extensions["games"]
    return games.named(request.args.get("game", ""))


def asked_snapshot() -> Snapshot:
    return asked_kit().current()


def asked_printing() -> PrintRequest:
    return PrintRequest.of(request.args)


def state_after(open_kit: OpenKit, saved: Saved[Any]) -> Json:
    """The answer to a request that changed the kit."""
    # Each note on replaced examples names those of the one before it too.
    latest = {note.key if note.key == EXAMPLES_REPLACED else note: note for note in saved.notes}.values()
    notes = [
        complaint_view(note, asked_language(), Level.NOTE if note.key in _HARMLESS else Level.WARNING)
        for note in (*latest, *face_model_warnings())
    ]
    return state_view(open_kit, saved.snapshot, asked_language()) | {"renamed": saved.renamed, "notes": notes}


def changes_since(open_kit: OpenKit, version: str, snapshot: Snapshot) -> Json:
    """What has been done elsewhere since a page was given that version: a warning if some of the user's work went."""
    earlier = open_kit.earlier(version)
    if not (found := snapshot.differences_from(earlier) if earlier and snapshot.kit else []):
        return {}
    key = "elsewhere" if open_kit.history.done else "elsewhere_for_good"
    level = Level.WARNING if any(each.loses for each in found) else Level.NOTE
    note = Complaint.of(f"studio_changes.{key}", changes=worded(found))
    return {"elsewhere": complaint_view(note, asked_language(), level)}
