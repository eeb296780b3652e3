"""Which kit, and which printing of it, the request being answered is about."""

from typing import Any

from flask import current_app, request

from kitgen.api import Level
from kitgen.studio.code_names import CODE_NAMED
from kitgen.studio.open_games import OpenGames
from kitgen.studio.open_kit import OpenKit, Saved, Snapshot
from kitgen.studio.page_json import Json, complaint_view, state_view
from kitgen.studio.print_request import PrintRequest
from kitgen.support.words.languages import message_languages, user_language


def asked_language() -> str:
    """That of the page."""
    return request.accept_languages.best_match(message_languages()) or user_language()


def asked_kit() -> OpenKit:
    games: OpenGames = current_app.extensions["games"]
    return games.named(request.args.get("game", ""))


def asked_snapshot() -> Snapshot:
    return asked_kit().current()


def asked_printing() -> PrintRequest:
    return PrintRequest.of(request.args)


def state_after(open_kit: OpenKit, saved: Saved[Any]) -> Json:
    """The answer to a request that changed the kit."""
    # Where nothing was lost, the note goes by itself.
    levels = {note: Level.NOTE if note == CODE_NAMED else Level.WARNING for note in saved.notes}
    notes = [complaint_view(note, asked_language(), level) for note, level in levels.items()]
    return state_view(open_kit, saved.snapshot, asked_language()) | {"renamed": saved.renamed, "notes": notes}
