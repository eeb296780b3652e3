import plistlib
import sys

import pytest

from kitgen.kit.loading.translations import original, original_folders
from kitgen.products.option_values import languages_in
from kitgen.support.resources import CONTENT, content
from kitgen.support.words.catalog import fill, listed, say, slots_in
from kitgen.support.words.languages import FALLBACK, known_languages, message_languages, user_country, user_language
from kitgen.support.words.text import Text
from kitgen.support.words.typography import typeset
from tests.support.words.printed_words import is_message, translatable

GRAMMAR = ("pictures_", "mentions.", "nouns.", "agreement.", "own_words.")  # rules, whose keys are each language's own
TOPICS = sorted({file.name for file in (CONTENT / "locales").glob("*/*.yaml") if not file.name.startswith(GRAMMAR)})
FURTHER = [language for language in known_languages() if language not in message_languages()]


def slots(entry, key=""):
    """Each key with the slots that its sentences use. The forms of a plural count as one sentence."""
    if isinstance(entry, dict) and "other" in entry and "one" in entry:
        entry = " ".join(entry.values())
    if isinstance(entry, dict):
        return {name: used for step, inner in entry.items() for name, used in slots(inner, f"{key}.{step}").items()}
    if isinstance(entry, list) and any(isinstance(inner, dict | list) or slots_in(str(inner)) for inner in entry):
        return slots(dict(enumerate(entry)), key)
    return {key: set(slots_in(str(entry))) - {"count"}}


def topic_slots(language, topic, printed_only):
    file = f"locales/{language}/{topic}"
    found = slots(content(file), topic.removesuffix(".yaml")) if (CONTENT / file).exists() else {}
    return {key: used for key, used in found.items() if not (printed_only and is_message(key))}


@pytest.mark.parametrize("language", [language for language in known_languages() if language != FALLBACK])
@pytest.mark.parametrize("topic", TOPICS)
def test_every_language_has_the_same_sentences_with_the_same_slots(language, topic):
    assert topic_slots(language, topic, False) == topic_slots(FALLBACK, topic, language in FURTHER)


@pytest.mark.parametrize("language", FURTHER)
@pytest.mark.parametrize("kit", original_folders())
def test_every_language_has_each_built_in_kits_texts_with_the_same_slots(language, kit):
    given = slots(content(f"locales/{language}/kits/{kit}.yaml"))
    wanted = slots(translatable(kit))
    # A suspect may need a phrase that English does without, for the sake of an article.
    optional = {f".cards.{card}.phrase" for card in original(kit).cards} - set(wanted)
    assert {key: used for key, used in given.items() if key not in optional} == wanted


@pytest.mark.parametrize("kit", original_folders())
def test_whatever_a_built_in_kit_lends_states_its_language(kit):
    """A kit that states no language is not compared with them."""
    ours = original(kit)
    texts = [*ours.texts.values(), *ours.words.values()]
    texts += [text for persona in ours.personas.values() for text in persona.texts]
    lent = [text for text in texts if text.translations] + [card["name"] for card in ours.cards.values()]
    lent += [text for card in ours.cards.values() for text in card.values() if text.translations]
    assert lent and all(language for text in lent for language, _ in text.wordings)


@pytest.mark.parametrize(
    ("english", "french"),
    [
        ("with {weapon}", "avec {arme}"),
        ("with {weapon}", "avec"),
        (["{room}", "{weapon}"], ["{weapon}", "{room}"]),
        ({"one": "a {weapon}", "other": "{count} {weapon}"}, {"one": "une {arme}", "other": "{count} {weapon}"}),
    ],
)
def test_a_slot_that_is_renamed_dropped_or_moved_is_noticed(english, french):
    assert slots({"key": english}) != slots({"key": french})


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("fr", 'Qui ? L\'enquête: "ici"!', "Qui~? L’enquête~: «~ici~»~!"),
        ("fr", "à 12:30, quoi?!", "à 12:30, quoi~?!"),
        ("fr", "« déjà » 100 %", "«~déjà~» 100~%"),
        ("en", 'Who? "Rex\'s" 6 mm...', "Who? “Rex’s” 6~mm…"),
    ],
)
def test_typesetting(language, typed, printed):
    assert typeset(language, typed) == printed.replace("~", "\u00a0")
    assert typeset(language, typeset(language, typed)) == typeset(language, typed)


def test_a_users_braces_stay_text():
    assert fill("en", "{a} and {b}", a=Text.of("{b}"), b=1.5) == "{b} and 1.5"


def test_a_slot_may_change_its_case():
    assert fill("en", "{a:capital} {b:lower}", a="¿él?", b="Sala") == "¿Él? sala"


def test_a_full_stop_may_move_outside_its_quotation():
    said = [say("es", "rulebook.example.quote", sentence=each) for each in ("Fue el Sr. Gil.", "¡Mira!")]
    assert said == ["«Fue el Sr. Gil».", "«¡Mira!»."]


def test_the_first_of_a_pair_leads_but_for_the_released_pair():
    assert languages_in("fr,en") == languages_in("fr+en") == ("en", "fr")
    assert languages_in("fr+en", as_typed=True) == ("fr", "en")


def test_plurals_and_lists_follow_the_language():
    assert [say(language, "cli.counts.rooms", count=0) for language in ("en", "fr")] == ["0 rooms", "0 pièce"]
    assert listed("fr", ["A", "B", 1.5], "or") == "A, B ou 1,5"


@pytest.mark.parametrize(
    ("variables", "language", "country"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr", "CA"),
        ({"LANG": "de_DE.UTF-8"}, "en", "DE"),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "en_US"}, "en", "US"),
        ({"LANG": "en_US", "LANGUAGE": "de:fr", "LC_PAPER": "en_GB"}, "fr", "GB"),
        ({"LANG": "C.UTF-8"}, "en", ""),
    ],
)
def test_the_locale_gives_language_and_country(monkeypatch, variables, language, country):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert (user_language(), user_country()) == (language, country)


@pytest.mark.parametrize(
    ("preferences", "language", "country"),
    [
        (
            plistlib.dumps({"AppleLanguages": ["eu-FR", "fr-FR"], "AppleLocale": "eu_FR"}, fmt=plistlib.FMT_BINARY),
            "fr",
            "FR",
        ),
        (plistlib.dumps({"AppleLanguages": ["en-GB"], "AppleLocale": "en_GB@rg=mxzzzz"}), "en", "MX"),
        (b"<plist", "en", ""),
    ],
    ids=["second language", "other region", "damaged"],
)
def test_with_no_locale_a_mac_follows_its_settings(monkeypatch, tmp_path, preferences, language, country):
    (tmp_path / "Library/Preferences").mkdir(parents=True)
    (tmp_path / "Library/Preferences/.GlobalPreferences.plist").write_bytes(preferences)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(sys, "platform", "darwin")
    assert (user_language(), user_country()) == (language, country)


@pytest.mark.parametrize(
    ("template", "value", "said"),
    [
        ("Ana y {x}", "Inés", "Ana e Inés"),
        ("Ana y {x}", "«Hilo»", "Ana e «Hilo»"),
        ("agua y {x}", "hielo", "agua y hielo"),
        ("Ana o {x}", "Óscar", "Ana u Óscar"),
        ("7 o {x}", 8, "7 u 8"),
        ("Ana y {x}", "Luis y Iván", "Ana y Luis y Iván"),
    ],
)
def test_and_and_or_suit_the_slot_after_them(template, value, said):
    assert fill("es", template, x=value) == said
