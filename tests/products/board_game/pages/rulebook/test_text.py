"""What the finished rulebook says."""

import re
from dataclasses import replace
from functools import cache

import pytest

from kitgen.kit.model.board import Board
from kitgen.kit.model.card import Kind
from kitgen.paper.draw.pdf.document import Page, pdf_bytes
from kitgen.paper.guide.page import draw_guide
from kitgen.products.board_game.pages.guide_steps import guide_steps
from kitgen.products.board_game.pages.pad import draw_pad
from kitgen.support.words.catalog import entry
from kitgen.support.words.text import Text
from tests.proofs import Proof
from tests.reading import brief_of, game_of, game_with, quick_text, rulebook, with_kit


def read(game, lang="en"):
    return quick_text(rulebook(brief_of(game, lang)))


@cache
def moya(lang="en"):
    return read(game_of(), lang)


@pytest.mark.parametrize(
    ("switches", "gained", "lost"),
    [
        ({"suspects_are_pawns": True}, ["suspect tokens are the pawns"], ["A token is not a pawn", "two tokens"]),
        ({"tokens_apart": False}, ["in any rooms you like"], ["in a different room"]),
        ({"passage_after_roll": True}, ["after you have seen your roll"], ["take it instead of rolling"]),
        ({"may_stay": True}, ["Staying put"], ["you must leave it", "in that room already"]),
        ({"accuse_in_room": True}, ["must be in the room you name"], ["wherever you are", "You may still accuse"]),
        ({"dice": 2}, ["Roll 2 dice, add", "Pawns and 2 dice"], ["Roll the die", "In a hurry"]),
        (
            {"even_hands": True},
            ["Lay any cards left over face up", "4 1, 2, 4, 5 4 2"],
            ["an extra card", "Equal hands"],
        ),
        ({"face_down": 4}, ["two players only, lay 4 cards face down", "then put it back"], ["Just two of you"]),
        (
            {"uses_board": False},
            ["pick any room you like", "9 door signs", "by that room's sign"],
            ["start square", "Bring the two tokens", "Secret passage"],
        ),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else "",
)
def test_each_switch_picks_its_paragraphs(switches, gained, lost):
    text = read(replace(game_of(), rules=replace(game_of().rules, **switches)))
    assert [words for words in gained if words not in text or words in moya()] == []
    assert [words for words in lost if words in text or words not in moya()] == []


def test_the_name_of_the_rules_picks_nothing():
    assert read(replace(game_of(), rules=replace(game_of().rules, name="classic", house=("no-board",)))) == moya()


def test_counts_come_from_the_game():
    for words in ("9 Suspect cards", "8 Irresistible Weapon cards", "17 tokens", "3 to 6 players", "25 to 55 minutes"):
        assert words in moya()
    assert "Choose 6 Suspect cards and 6 Irresistible Weapon cards to play with. Put the others away" in moya()
    assert "3 1, 3, 5 6 4 1, 2, 4, 5 4 or 5 5 1, 2, 3, 4, 5 3 or 4 6 1, 2, 3, 4, 5, 6 3" in moya()


def test_a_subset_changes_the_counts_and_the_example():
    text = read(game_of(suspects=("aeryn", "rygel", "zhaan", "chiana"), weapons=("pool", "guitar", "chocolate")))
    for words in (
        "4 Suspect cards",
        "3 Irresistible Weapon cards",
        "7 tokens",
        "Aeryn lured the bunnies with the Pool",
    ):
        assert words in text
    assert not re.search("Traltixx|Doll|Put the others away|Choose 6", text)


def test_the_example_is_the_authors():
    assert "Traltixx a attiré les lapins avec la poupée pour les cacher sur la terrasse" in moya("fr")


def test_the_two_player_variant_names_the_rooms_that_the_engine_uses():
    game = game_of(house=("two-players",))
    *others, last = (game.kit.card(room).name("en") for room in game.face_down_rooms)
    assert f"these rooms: {', '.join(others)} and {last}." in moya()


def test_the_two_player_variant_gives_its_starts_and_is_left_out_where_two_can_play_already():
    assert "Use start squares 1 and 4." in moya()
    assert "Just two of you" not in read(game_of("junior"))


def test_with_two_players_the_rest_is_dealt_and_larger_tables_play_as_usual():
    text = read(game_of(house=("two-players",)))
    assert re.search(r"With two players only, lay 4 cards face down, [^.]*\. (\d )?Deal out all that is left", text)
    assert "2 1, 4 7 3 1, 3, 5 6 4 1, 2, 4, 5 4 or 5" in text


def test_the_set_up_tells_the_tables_with_uneven_hands_to_even_them():
    assert re.search("With 4 or 5 players, some get an extra card.{40,90}leftovers face up", moya())
    assert "À 4 ou 5 joueurs, certains ont une carte de plus" in moya("fr")


def test_a_pad_of_several_sheets_and_shared_door_signs_are_called_so():
    game = game_with(*([f"{letter}{number}" for number in range(45)] for letter in "SWR"))
    brief = brief_of(game, sets=3)
    text, sheets = quick_text(rulebook(brief)), len(draw_pad(brief).items)
    assert sheets > 1 and f"The list runs over {sheets} sheets" in text and "list runs over" not in moya()
    assert "All the sets share the same signs" in text and "45 door signs" not in text
    guide = quick_text(Proof(pdf_bytes([Page(210, 297, draw_guide(brief, [], guide_steps(brief)))])))
    assert "only one of each, for all the sets" in guide
    assert f"{sheets} sheets, one of each" in quick_text(
        Proof(pdf_bytes([Page(210, 297, draw_guide(brief_of(game), [], guide_steps(brief_of(game))))]))
    )


def test_buttons_are_not_offered_as_pawns_for_a_board_too_small_for_them():
    assert "Coat buttons" in moya()
    assert "Coat buttons" not in quick_text(rulebook(brief_of(game_of(), travel=True)))


def sentences(node):
    return [node] if isinstance(node, str) else [text for child in node.values() for text in sentences(child)]


def test_the_french_has_no_english_and_is_typeset_as_french():
    english = [part.strip() for text in sentences(entry("en", "rulebook")) for part in re.split(r"\*|\{\w+\}", text)]
    assert [part for part in english if len(part) > 12 and part in moya("fr")] == []
    assert not re.search(r"\w[?!:;]|[{}*“”\"]", moya("fr"))


def test_no_french_article_or_adjective_depends_on_the_kits_words():
    for text in sentences(entry("fr", "rulebook")):
        for before in re.findall(r"(\S*) ?\{(?:suspects?|weapons?|rooms?|envelope|kind)\}", text):
            assert before in ("carte", "cartes", "jeton", "jetons"), text


def test_a_bare_kit_is_neutral_and_its_names_are_never_markup():
    game = game_with(["*Tom* <b>&", "B", "C"], ["{room}", "Spoon"], ["Attic", "Den", "Porch", "Hall"])
    text = read(game, "en+fr")
    assert "Who? *Tom* <b>&. With what? {room}. Where? Attic." in text
    assert "This is a job for a detective" in text
    assert not re.search(r"(?i)moya|bunn|lapin|weapon|\barmes?\b|murder|meurtre|crime|kill", text)
    assert not re.search("unofficial|for sale|officiel|la vente", text)


def test_the_last_line_is_the_kits_credit():
    assert moya().endswith("An unofficial Farscape fan game, not for sale.")


def test_a_story_too_long_for_the_cover_is_printed_whole():
    story = "\n\n".join(" ".join(f"word{part}x{number}" for number in range(300)) for part in range(3))
    assert " ".join(story.split()[:20]) in (text := read(with_kit(game_of("junior"), story=Text.of(story))))
    assert re.findall(r"word\d+x\d+", text) == story.split()


def test_a_game_that_cannot_be_played_still_gets_a_rulebook():
    game = game_of("junior")
    deck = tuple(game.printed(kind)[0] for kind in Kind)
    broken = replace(game, deck=deck, counts=tuple((kind, 1) for kind in Kind), board=Board(("A.",), (("A", "x"),)))
    text = quick_text(rulebook(replace(brief_of(broken), estimate=None)))
    assert "1 Suspect card " in text
    assert "minutes" not in text
