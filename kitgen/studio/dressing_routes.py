"""The addresses of the dressing room: what there is to wear, and a suspect wearing it."""

from dataclasses import replace

from flask import Blueprint, Response

from kitgen.kit.loading.characters.appearance import label
from kitgen.kit.loading.characters.wardrobe import options, role_in
from kitgen.kit.model.character import NONE, TRAITS
from kitgen.studio import previews
from kitgen.studio.appearance_edits import tried_on, with_trait
from kitgen.studio.page_json import Json
from kitgen.studio.this_request import asked_language, asked_printing, asked_query, asked_snapshot

dressing_routes = Blueprint("dressing", __name__)


@dressing_routes.get("/api/wardrobe")
def wardrobe() -> Json:
    """Each trait with its options, named in the page's language. Roles that this world replaces are left out."""
    language, theme = asked_language(), asked_snapshot().loaded().theme.base

    def offered(trait: str) -> list[Json]:
        values = (value for value in options(trait) if trait != "role" or role_in(theme, value) == value)
        return [{"value": value, "label": label(trait, value, language)} for value in values]

    return {"traits": [{"key": key, "label": label("keys", key, language), "options": offered(key)} for key in TRAITS]}


@dressing_routes.get("/proof/character")
def character_proof() -> Response:
    """A suspect as it would be with the query's `key` set to its `value`. Hair is shown without a hat."""
    asked, snapshot, printing = asked_query(), asked_snapshot(), asked_printing()
    card = asked.card(kit := snapshot.loaded())
    trait, value = asked.trait()
    appearance = with_trait(card, trait, value)
    shown = replace(appearance, headwear=NONE) if trait.startswith("hair") else appearance
    tried = tried_on(kit, card, shown, printing.languages[0])
    return Response(previews.portrait_proof(snapshot, printing, tried), mimetype="image/jpeg")
