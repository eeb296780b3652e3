"""The kit's own `words`."""

from kitgen.kit.model.kit import WORDS
from kitgen.kit.yamltext.write import plain, written
from kitgen.studio.kit_edits import Change
from kitgen.studio.rewording import Typed


def set_word(change: Change, key: str, typed: Typed) -> None:
    """An empty one gives the usual word back."""
    patched, route = change.spot("words")
    old = change.kit.word(key)
    if (new := change.reworded(old, typed)) == old:
        return
    if not change.has_own("words") and (inherited := {k: written(text) for k, text in change.kit.words if k in WORDS}):
        patched.put(route, inherited)  # a kit's own words replace all those of the kit that it extends
    if new:
        change.write_text(patched, (*route, key), old, new)
        return
    patched.remove((*route, key))
    if (left := patched.node(route)) and not plain(left):
        change.write(patched, route, "")
