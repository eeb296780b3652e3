"""Names for people whose photos came straight from a camera, so that a game can be printed with nothing typed."""

from kitgen.kit.model.card import Kind
from kitgen.studio.kit_edits import Change
from kitgen.support.complaints import Complaint
from kitgen.support.words.catalog import entry
from kitgen.support.words.names import folded

CODE_NAMED = Complaint.of("studio_making.code_named")


def code_name(change: Change, kind: Kind, language: str) -> str:
    """One that no card has, of which the user is told; empty for a card that is no suspect, or if none is left."""
    taken = {folded(name) for card in change.kit.cards for name in card.name.all()}
    free: list[str] = [name for name in entry(language, "studio_making.code_names") if folded(name) not in taken]
    if kind is not Kind.SUSPECT or not free:
        return ""
    change.notes.append(CODE_NAMED)
    return free[0]
