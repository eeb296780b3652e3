"""The sentences that the rulebook and the pieces share."""

from dataclasses import replace

from kitgen.paper.artwork.game_phrases import suggestion, turn_summary
from kitgen.support.words.text import Text
from tests.reading import brief_of, game_of, game_with, with_kit

BARE = game_with(["mamie"], ["Bidule"], ["Narnia"])


def said(game, cards, lang):
    return suggestion(brief_of(game, lang), list(cards), lang).replace("\u00a0", " ")


def test_the_authors_phrases_fill_the_authors_sentence():
    cards = map(game_of("manor").kit.card, ("mustard", "candlestick", "library"))
    assert said(game_of("manor"), cards, "fr") == (
        "Je soupçonne le colonel Moutarde, dans la bibliothèque, avec le chandelier."
    )


def test_an_everyday_name_tells_its_own_little_words():
    game = game_with(["mamie"], ["Échelle"], ["Grenier"])
    assert all(words in said(game, game.deck, "fr") for words in ("avec l’échelle", "au grenier"))


def test_no_article_is_guessed_for_an_unknown_french_name():
    assert said(BARE, BARE.deck, "fr") == "Qui ? mamie. Avec quoi ? Bidule. Où ? Narnia."


def test_a_phrase_is_not_borrowed_from_another_language():
    cards = [replace(card, phrase=Text.of(en="with the ladder")) for card in BARE.deck]
    assert "ladder" not in said(BARE, cards, "fr")


def test_the_authors_sentence_is_kept_when_phrases_are_missing():
    game = with_kit(BARE, words=(("suggestion", Text.of("{suspect} a filé {room} {weapon}!")),))
    assert said(game, game.deck, "fr") == "Mamie a filé dans la pièce « Narnia » avec l’objet « Bidule » !"


def test_the_summary_of_a_turn_follows_the_rules():
    def steps(**choice):
        return {step.key: step.text for step in turn_summary(brief_of(game_of(**choice)), "en")}

    assert steps()["move"] == "Roll the die and walk. Or take a secret passage instead."
    assert "stay" in steps(rules="classic")["move"]
    assert "same three cards" in steps(rules="classic")["accuse"]
    assert "dice" in steps(house=("two-dice",))["move"]
    assert "face-down" in steps(house=("two-players",))["suggest"]
    assert list(steps(house=("no-board",))) == ["choose", "suggest", "refute", "accuse"]


def test_a_suspects_article_loses_its_capital_inside_a_sentence():
    game = game_with(["La abuela"], ["Chisme"], ["Narnia"])
    game = with_kit(game, words=(("suggestion", Text.of("Fue {suspect}, {room}, {weapon}.")),))
    assert said(game, game.deck, "es") == "Fue la abuela, en «Narnia», con el objeto «Chisme»."
