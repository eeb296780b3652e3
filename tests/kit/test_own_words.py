"""A kit's own words take the place of the usual nouns, with the little words that they need."""

import re

import pytest

from kitgen import api
from kitgen.kit.own_words import own_words
from kitgen.support.resources import content
from kitgen.support.words.catalog import say
from kitgen.support.words.languages import known_languages
from tests.support.words.printed_words import printed_topics
from tests.support.words.test_printed_languages import pdfs, printed_text, strings


@pytest.fixture
def kit_with(tmp_path):
    def write(lines):
        cards = "suspects: [Ann, Bob, Cy, Di, Ed]\nweapons: [Zork, Blip, Quux, Fizz]\nrooms: [Xan, Yul, Zed, Wim, Vox]"
        (tmp_path / "kit.yaml").write_text(f"title: Ours\n{cards}\n{lines}\n", encoding="utf-8")
        return api.load_kit(tmp_path / "kit.yaml")

    return write


@pytest.mark.parametrize(
    ("language", "words", "key", "expected"),
    [
        ("en", "room: Place", "move.doors", "Enter and leave places"),
        ("en", "rooms: Places", "choose.title", "Choosing a place"),
        ("en", "room: Island", "faq.pulled.ask", "pulled onto an island."),
        ("en", "room: VIP Area", "choose.title", "Choosing a VIP area"),
        ("en", "suspect: Elf", "setup.spare_suspects", "An elf with"),
        ("en", "envelope: The Black Box", "aim.hidden", "hidden in the Black Box."),
        (
            "en",
            "room: Place",
            "variants.uses_board.text",
            "in any place you like. Good for teams, or for a party in real rooms",
        ),
        (
            "fr",
            "room: Lieu",
            "setup.suspect_tokens",
            "dans le lieu le plus proche de votre place, et ceux des autres suspects dans d'autres lieux",
        ),
        ("en", "envelope: Top Secret", "aim.hidden", "hidden in the envelope."),
        ("fr", "room: Endroit", "example.pick", "donc cet endroit"),
        ("fr", "room: Île", "suggest.when", "*l'île où vous êtes.*"),
        ("fr", "room: La guitoune", "choose.title", "Choisir une guitoune"),
        ("fr", "room: Le bivouac", "faq.nearest.ask", "Deux bivouacs sont à égale distance. Lequel"),
        ("fr", "room: Guitoune", "choose.title", "Choisir un lieu"),
        ("fr", "suspect: Fée", "faq.own.ask", "Ma propre fée peut-elle"),
        ("fr", "envelope: Coffre", "setup.envelope_on_board", "Posez le Coffre"),
        ("es", "room: Lugar", "move.no_return", "de un lugar y volver a él"),
        ("es", "room: Aula", "accuse.retire", "al aula más cercana"),
        ("es", "envelope: Caja negra", "setup.envelope_on_board", "Dejad la Caja negra en"),
        ("de", "room: Ort", "suggest.peek", "Liegt am Ort eine"),
        ("de", "room: Insel", "suggest.when", "*die Insel, auf der du stehst.*"),
        ("de", "room: Zimmer", "choose.text", "ein beliebiges Zimmer,* gern auch dasselbe"),
        ("de", "room: Zimmer", "suggest.when", "nur in Zimmern"),
        ("de", "suspect: Pirat", "setup.suspect_tokens", "Marker eures Piraten"),
        ("de", "suspect: Pirat", "faq.own.answer", "Klagst du ihn"),
        ("de", "envelope: Akte", "aim.hidden", "in der Akte."),
        ("de", "envelope: Geheime Akte", "aim.hidden", "im Umschlag."),
    ],
)
def test_a_sentence_agrees_with_the_word(kit_with, language, words, key, expected):
    kit = kit_with(f"words: {{{words}}}")
    assert expected in own_words(kit, language).reworded(say(language, f"rulebook.{key}"))


@pytest.mark.parametrize(
    ("language", "lines", "headings"),
    [
        ("en", "words: {room: Place}", ["Place", "Places"]),
        ("en", "words: {rooms: Cities}", ["City", "Cities"]),
        ("en", "theme: pirates\nwords: {room: Cabin}", ["Cabin", "Cabins"]),
        ("fr", "words: {room: le lieu}", ["Lieu", "Lieux"]),
        ("es", "words: {room: Rincón}", ["Rincón", "Rincones"]),
        ("de", "words: {rooms: Orte}", ["Ort", "Orte"]),
    ],
)
def test_singular_and_plural_follow_from_each_other(kit_with, language, lines, headings):
    words = own_words(kit_with(lines), language)
    assert [words.heading("room"), words.heading("rooms")] == headings


def test_a_collective_heading_is_not_counted(kit_with):
    words = own_words(kit_with("words: {suspect: Pirate, suspects: Crew}"), "en")
    assert (words.heading("suspects"), words.reworded("one of our suspects")) == ("Crew", "one of our pirates")


def sentences(language):
    return strings([topic for name, topic in printed_topics(language).items() if name != "own_words"])


@pytest.mark.parametrize("language", known_languages())
def test_a_kit_without_words_keeps_every_sentence(kit_with, language):
    words = own_words(kit_with(""), language)
    assert [each for each in sentences(language) if words.reworded(each) != each] == []


@pytest.mark.parametrize("language", known_languages())
def test_each_rewording_has_its_sentence(language):
    everything = "\n".join(sentences(language))
    nouns = content(f"locales/{language}/own_words.yaml")["nouns"].values()
    assert [old for noun in nouns for old in noun.get("rewordings", ()) if old not in everything] == []


USUAL = {
    "en": r"rooms?|suspects?|envelopes?",
    "fr": r"pièces?|suspects?|enveloppes?",
    "es": r"habitaci(?:ón|ones)|personajes?|sospechosos?|el sobre",
    "de": r"Raum(?:e?s)?|Räumen?|(?-i:(?<=\w )Verdächtigen?)|Umschlags?",
}
PRODUCTS = {
    "game": lambda kit, lang: api.render(kit, lang=lang, only="rulebook,pad,extras,gift-box"),
    "puzzle": lambda kit, lang: api.render_puzzle(kit, lang=lang, level="hard"),
    "hunt": lambda kit, lang: api.render_hunt(kit, lang=lang),
}


@pytest.mark.parametrize("product", ["game", "puzzle", pytest.param("hunt", marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    "language", ["en", *(pytest.param(each, marks=pytest.mark.slow) for each in ("fr", "es", "de"))]
)
def test_no_page_of_a_world_has_a_usual_noun(kit_with, language, product):
    text = " ".join(printed_text(*pdfs(PRODUCTS[product](kit_with("theme: pirates"), language))).split())
    literal = "|".join(content(f"locales/{language}/own_words.yaml")["literal"])
    text = re.sub(literal, "", text.replace("’", "'"), flags=re.IGNORECASE)
    assert re.findall(rf".{{0,30}}\b(?:{USUAL[language]})\b.{{0,30}}", text, re.IGNORECASE) == []
