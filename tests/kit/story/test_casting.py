"""Any kit gets a whole story, in every language, and no line is left with a slot."""

import re
from dataclasses import replace
from functools import cache

import pytest

from kitgen.kit.loading.kit import read_kit
from kitgen.kit.loading.themes import built_in_theme, theme_names
from kitgen.kit.mentions import mention_in_story
from kitgen.kit.model.card import MOTIVE, Card, Kind
from kitgen.kit.model.kit import Kit
from kitgen.kit.model.persona import Persona
from kitgen.kit.rulesets import rules_named
from kitgen.kit.story.casting import Story
from kitgen.kit.story.plot import Plot
from kitgen.support.resources import CONTENT, content
from kitgen.support.words.catalog import slots_in
from kitgen.support.words.languages import known_languages
from kitgen.support.words.text import Text

LANGUAGES = known_languages()
FILES = sorted(file.name for file in (CONTENT / "locales/en/stories").glob("*.yaml") if file.stem != "titles")
SIZES = {Kind.SUSPECT: 12, Kind.WEAPON: 12, Kind.ROOM: 12, MOTIVE: 6, Kind.further("time"): 6}


@cache
def kit_of(title="Our party", theme="parlour", **texts):
    cards = tuple(
        Card(f"{kind}{n}", kind, Text.of(f"Z{kind}{n}"), "#000000") for kind, size in SIZES.items() for n in range(size)
    )
    texts = {key: Text.of(text) for key, text in texts.items()}
    return Kit("party", Text.of(title), cards, rules_named("moya", []), built_in_theme(theme), **texts)


def shape(entry):
    """The slots that must agree between languages. German cannot always name the thing."""
    if isinstance(entry, dict) and "anyone" in entry:
        assert len({frozenset(slots_in(each)) for each in entry.values()}) == 1
        return shape(entry["anyone"])
    if isinstance(entry, dict):
        return {key: shape(inner) for key, inner in entry.items()}
    return list(map(shape, entry)) if isinstance(entry, list) else set(slots_in(entry)) - {"thing"}


@pytest.mark.parametrize("file", FILES)
def test_every_language_has_the_same_lines_with_the_same_slots(file):
    english, *others = (shape(content(f"locales/{language}/stories/{file}")) for language in LANGUAGES)
    assert others == [english] * len(others)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("theme", theme_names())
def test_a_theme_has_five_premises_and_fifty_small_cases(theme, language):
    kit = kit_of(theme=theme)
    assert len({Story(kit, language, seed).case.opening for seed in range(5)}) == 5
    story = Story(kit, language)
    cases = [story.case, *story.small_cases(50)]
    assert len({case.title for case in cases}) == len({case.opening[:30] for case in cases}) == 51
    endings = {case.ending(kit.cards[0]) for case in cases[1:]}
    assert len(endings) == 50 and all("Zsuspect0" in ending for ending in endings)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("keys", [{}, {"missing": "X", "victim": "Y"}, {"victim": "Y"}, {"ending": "Done."}], ids=str)
def test_every_card_has_finished_lines_of_its_own(keys, language):
    for seed, theme in enumerate(("parlour",) if keys else theme_names()):
        kit = kit_of(theme=theme, **keys)
        story, suspects = Story(kit, language, seed, ("child", "adult")[seed % 2]), kit.of(Kind.SUSPECT)
        reasons = [story.reason(card) for card in kit.cards]
        assert all(card.name("en").lower() in reason.lower() for card, reason in zip(kit.cards, reasons, strict=True))
        lines = [story.case.opening, story.case.ending(suspects[0]), story.confession(suspects[0], kit.cards), *reasons]
        lines.append(story.method(kit.card("weapon1"), kit.card("room1")))
        assert all(name.lower() in lines[-1].lower() for name in ("Zweapon1", "Zroom1", story.case.thing))
        parts = [(story.motive(c), story.confession(c), story.costume(c), *story.secret(c)) for c in suspects]
        for said in zip(*parts, strict=True):
            assert len(set(said)) == len(suspects)
            lines += said
        lines += [*map(story.unmasking, suspects), *(story.witness(n).introduction for n in range(12))]
        assert [line for line in lines if set(line) & set("{}'\"") or line[0].islower() or line[-1].isalnum()] == []
        assert len({frozenset(story.traits(card)) for card in suspects}) == len(suspects)


@pytest.mark.parametrize(
    ("language", "title", "plot", "named"),
    [
        ("en", "Who hid the remote?", Plot.THEFT, "the remote"),
        ("en", "The Case of the Missing Slippers", Plot.THEFT, "the slippers"),
        ("en", "Who Took the Birthday Cake?", Plot.THEFT, "the birthday cake"),
        ("en", "Who Hid Rose's Teddy Bear?", Plot.THEFT, "Rose’s teddy bear"),
        ("en", "Who Stole the Christmas Pudding?", Plot.THEFT, "the Christmas pudding"),
        ("en", "Who Stole the Mona Lisa?", Plot.THEFT, "the Mona Lisa"),
        ("en", "Who stole the World Cup?", Plot.THEFT, "the World Cup"),
        ("en", "Who took the ball from the shed?", Plot.DEED, ""),
        ("en", "Who ate the cake?", Plot.DEED, ""),
        ("en", "The Great Cake Robbery", Plot.DEED, ""),
        ("en", "Blackbeard's Treasure", Plot.THEFT, "Blackbeard’s treasure"),
        ("fr", "Le trésor de Barbe-Noire", Plot.THEFT, "le trésor de Barbe-Noire"),
        ("es", "El secreto de la varita mágica", Plot.THEFT, "la varita mágica"),
        ("de", "Der goldene Kompass", Plot.THEFT, "der goldene Kompass"),
        ("en", "Who killed Sir Hugh?", Plot.MURDER, "Sir Hugh"),
        ("en", "Qui a volé le gâteau ?", Plot.DEED, ""),
        ("fr", "Qui a volé les clés de Papi ?", Plot.THEFT, "les clés de Papi"),
        ("fr", "Le mystère du gâteau disparu", Plot.THEFT, "le gâteau"),
        ("fr", "Meurtre au château", Plot.MURDER, "la victime"),
        ("es", "¿Quién se llevó la tarta?", Plot.THEFT, "la tarta"),
        ("es", "¿Quién mató al conde?", Plot.MURDER, "el conde"),
        ("de", "Wer hat den Kuchen geklaut?", Plot.THEFT, "der Kuchen"),
        ("de", "Wer hat den Hasen versteckt?", Plot.DEED, ""),
        ("de", "Die verschwundene Torte", Plot.THEFT, "die Torte"),
    ],
)
def test_a_title_that_tells_the_case_is_not_contradicted(language, title, plot, named):
    case = Story(kit_of(title), language).case
    assert (case.plot, case.thing or case.victim) == (plot, named)
    assert named.casefold() in case.opening.casefold()


@pytest.mark.parametrize(
    ("language", "title", "news"),
    [
        ("en", "Who Ate the Cake?", "Somebody ate the cake! "),
        ("en", "Sabotage on Station Nine", "Sabotage on Station Nine! Somebody"),
        ("en", "Who is the {spy}?", "Everybody is asking the same thing: “Who is the {spy}?” "),
        ("fr", "Qui a cassé le vase ?", "Quelqu’un a cassé le vase"),
        ("es", "¿Quién rompió el jarrón?", "¡Alguien rompió el jarrón! "),
        ("de", "Wer hat den Hasen versteckt?", "Jemand hat den Hasen versteckt! "),
    ],
)
def test_the_story_opens_with_the_deed_of_the_title(language, title, news):
    assert Story(kit_of(title), language).case.opening.startswith(news)


def test_a_prize_in_the_title_does_not_contradict_the_kits_own_story():
    assert Story(kit_of("The Golden Compass", story="The mast is painted pink."), "en").case.thing == ""


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_world_has_four_openings_of_its_own_for_a_missing_thing(language):
    kits = [kit_of(theme=theme, missing="Zed") for theme in ("pirates", "starship", "wizards", "halloween", "town")]
    openings = {Story(kit, language, seed).case.opening for kit in kits for seed in range(4)}
    assert len(openings) == 20 and all("Zed" in opening for opening in openings)


@pytest.mark.parametrize("typed", ["the cake", "The cake.", "cake"])
def test_what_is_missing_stands_in_a_sentence(typed):
    assert Story(kit_of(missing=typed), "en").search.endswith(" find the cake!")


@pytest.mark.parametrize(
    ("language", "title", "noun"),
    [("en", "Who Took the Birthday Cake?", "cake"), ("de", "Wer hat den Kuchen geklaut?", "kuchen")],
)
def test_small_cases_leave_the_missing_thing_alone(language, title, noun):
    for seed in range(3):
        cases = Story(kit_of(title), language, seed).small_cases(40)
        assert [
            case.title for case in cases if noun in re.findall(r"\w+", f"{case.opening} {case.closing}".lower())
        ] == []


def test_the_authors_words_come_first_unless_they_contradict_the_solution():
    persona = Persona("she", (Text.of("shy"),), Text.of("I was in the Zroom1"), Text.of("I {snore}."), Text.of("A hat"))
    kit = kit_of(missing="the cake", ending="Eat {it}.")
    sam = replace(kit.cards[0], persona=persona)
    story = Story(replace(kit, cards=(sam, *kit.cards[1:])), "en")
    assert "“I was in the Zroom1.”" in story.reason(sam, [kit.card("room2")])
    assert "Zroom1" not in story.reason(sam, [kit.card("room1")])
    told = (story.traits(sam)[0].label, story.secret(sam).truth, story.costume(sam), story.case.ending(sam))
    assert told == ("shy", "I {snore}.", "A hat", "Eat {it}.")


def test_our_lines_leave_the_kits_own_cards_alone():
    kit = kit_of()
    kit = replace(kit, cards=(*kit.cards, Card("cat", Kind.SUSPECT, Text.of("The cat"), "#000000")))
    reasons = [Story(kit, "en", seed).reason(card) for seed in range(5) for card in kit.of(Kind.WEAPON)]
    assert [reason for reason in reasons if " cat " in reason] == []


@pytest.mark.parametrize("name", ["moya", "manor", "junior", "school"])
def test_the_built_in_kits_say_it_all(name):
    kit = read_kit(name).kit
    texts = [kit.missing or kit.victim, kit.ending]
    texts += [text for card in kit.of(Kind.SUSPECT) for text in (card.persona.traits[1], *card.persona.texts)]
    assert all(text.exactly(language) for text in texts for language in LANGUAGES)


TIMES_OF_DAY = {
    "en": "day|night|dawn|sunrise|morning|evening|yesterday|breakfast|lunch|supper|dark",
    "fr": "journée|nuit|aube|matin|soirée|hier|dîner|sieste",
    "es": "día|noche|anoche|amanecer|mañana|velada|ayer|desayuno|cena|siesta",
    "de": "Tag|Nacht|Sonnenaufgang|Morgen\\w*|Abend\\w*|gestern|Frühstück|Mittag\\w*|früh",
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_reason_tells_the_time_of_day(language):
    pools = (pool for file in FILES for pool in content(f"locales/{language}/stories/{file}").items())
    reasons = str([lines for name, lines in pools if name.startswith("cleared-")])
    assert len(reasons) > 5000 and re.findall(rf"\b(?:{TIMES_OF_DAY[language]})\b", reasons) == []


def test_a_murder_has_no_nursery_reason_and_no_outsider():
    kit = kit_of(theme="deco", victim="Y")
    told = " ".join(Story(kit, "en", seed).reason(card) for seed in range(6) for card in kit.cards)
    assert re.findall("ladybird|hedgehog|raspberries|mischief|inspector|neighbour|in town|rescue", told) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_motive_stands_out_by_naming_what_is_missing(language):
    kit = kit_of(missing="the Zcake")
    motives = [Story(kit, language, seed).motive(card) for seed in range(4) for card in kit.of(Kind.SUSPECT)]
    assert [motive for motive in motives if "Zcake" in motive] == []


def test_a_trace_turns_up_at_the_solution_only_if_it_cleared_a_card():
    kit, met = kit_of(), set()
    for seed in range(40):
        story, (guilty, *innocent) = Story(kit, "en", seed), kit.of(Kind.ROOM)
        told, found = " ".join(map(story.reason, innocent)), story.traces([guilty])
        assert ("orange peel" in told) == ("orange peel" in " ".join(found)) and all("Zroom0" in each for each in found)
        met.add("orange peel" in told)
    assert met == {True, False}


@pytest.mark.parametrize(
    ("kind", "name", "said"),
    [
        (Kind.WEAPON, "Laundry basket", "the laundry basket"),
        (Kind.ROOM, "Living Room", "in the living room"),
        (Kind.WEAPON, "Garden hose", "the garden hose"),
        (Kind.WEAPON, "TV remote", "the TV remote"),
        (Kind.WEAPON, "French horn", "the French horn"),
        (Kind.ROOM, "The Red Lion", "at the Red Lion"),
        (Kind.ROOM, "Sam's bedroom", "in Sam’s bedroom"),
    ],
)
def test_only_a_common_noun_loses_its_capitals(kind, name, said):
    assert mention_in_story(Card("", kind, Text.of(name), ""), "en") == said
