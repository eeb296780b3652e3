"""The address that reads a list of names for the page, which shows the result and splits no list itself."""

from contextlib import nullcontext
from pathlib import Path

from flask import Blueprint, request

from kitgen.api import Level
from kitgen.kit.loading.lists.listing import ALL_COLUMNS, ColumnInDoubt, Wanted, summary
from kitgen.kit.loading.lists.reading import read_items
from kitgen.kit.loading.spreadsheets import LIST_ENDINGS
from kitgen.kit.loading.values import Reader
from kitgen.kit.model.card import Kind
from kitgen.studio.page_json import Json, complaint_view
from kitgen.studio.this_request import asked_body, asked_language
from kitgen.studio.uploads import on_disk
from kitgen.support.complaints import KitError
from kitgen.support.words.catalog import say
from kitgen.support.words.names import excerpt

list_routes = Blueprint("lists", __name__)


@list_routes.post("/api/list")
def read() -> Json:
    """The body is pasted text, or the file `name`. It holds `guests`, `places` or cards of a kind, as `of` says.

    The answer has the `names`, a sentence that lists them, and `notes`. Where the column is in doubt it has a
    `question` and `columns` instead, each of which may be given as `column`. Nothing is kept.
    """
    what, name, data = request.args.get("of", ""), request.args.get("name"), asked_body()
    as_cards, language, reader = what not in ("guests", "places"), asked_language(), Reader()
    kind = {"guests": Kind.SUSPECT, "suspect": Kind.SUSPECT, "places": Kind.ROOM, "room": Kind.ROOM}.get(what)
    wanted = Wanted(kind or Kind.WEAPON, as_cards, column=request.args.get("column", type=int))
    ending = Path(name or "").suffix.lower()
    if name and ending not in LIST_ENDINGS:
        raise KitError.of("studio_editing.not_a_list", name=excerpt(name))
    try:
        with on_disk(ending, data) if name else nullcontext(data.decode(errors="replace")) as source:
            items = read_items(reader, source, wanted)
    except ColumnInDoubt as doubt:
        choices = [*doubt.choices, *[(ALL_COLUMNS, say(language, "lists.all_columns"))] * (len(doubt.choices) > 1)]
        columns = [{"column": column, "label": label} for column, label in choices]
        return {"question": say(language, "lists.which_column.ask"), "columns": columns}
    names = [item.name_in(language) for item in items]
    return {
        "names": names,
        "said": summary("names" if as_cards else what, names)(language),
        "notes": [complaint_view(note, language, Level.WARNING) for note in reader.finish()],
    }
