import pytest

from kitgen.support.words.text import Text
from tests.studio.studios import FOUR_LINES, started


def said(tab):
    return " ".join(note["cause"] for note in tab.state["notes"])


@pytest.mark.parametrize(
    ("old", "phrase", "new", "kept"),
    [
        ("Kitchin", "by the old stove", "Kitchen", "by the old stove"),
        ("Kitchin", "deep in the Kitchin", "Kitchen", "deep in the Kitchen"),
        ("Kitchin", "deep in the kitchin", "Kitchen", "deep in the kitchen"),
        ("Kitchin", "deep in the kitchen", "Kitchen", "deep in the kitchen"),
        ("Teddy Bear", "with my Teddy Bear", "Bear", ""),
        ("Bear", "with my Teddy Bear", "Teddy Bear", "with my Teddy Bear"),
        ("Wooden Spoon", "with a big spoon", "Fork", ""),
    ],
)
def test_a_phrase_follows_a_correction_and_never_changes_unsaid(tab_on, old, phrase, new, kept):
    tab = tab_on(FOUR_LINES.replace("Spoon", f"{{name: {old}, phrase: {phrase}}}"))
    tab.rename(0, new, kind="weapon")
    assert tab.kit.cards[4].as_written().phrase("en") == kept
    assert (phrase in said(tab)) == (kept != phrase)


def test_an_examples_french_name_is_changed_beside_its_english_one(tmp_path):
    tab = started(tmp_path, "blank")
    tab.rename(0, "Mamie", language="fr", bilingual=True)
    assert tab.kit.cards[0].name == Text.of(en="Captain Fox", fr="Mamie")


def test_our_translations_go_with_the_text_that_they_translated(tmp_path):
    tab = started(tmp_path, "copy", "manor")
    tab.edit("text", key="story", value="")
    tab.rename(tab.names().index("Miss Scarlett"), "Mamie")
    mamie = next(card for card in tab.kit.cards if card.name("en") == "Mamie")
    assert (tab.kit.story("en"), mamie.name("fr"), "Rose" in mamie.phrase("fr")) == ("", "Mamie", False)
    tab.edit("text", key="title", value="Death at Tudor Close!")
    assert tab.kit.title("fr") == "Meurtre au manoir"


def test_the_users_own_translation_is_kept_or_named(tab_on):
    tab = tab_on(FOUR_LINES + "story: {en: At noon., fr: À midi.}\n")
    tab.edit("text", key="story", value="The cake is gone.")
    assert tab.kit.story("fr") == "À midi." and "À midi." in said(tab)
    tab.edit("text", key="story", value="")
    assert not tab.kit.story and "À midi." in said(tab)
