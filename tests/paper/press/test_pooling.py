from collections import Counter

import pytest

from kitgen.paper.press.pieces import Part
from tests.paper.press.shop import block, brief, card, cards, printed, printed_into
from tests.proofs import Proof, ink_cover

PARTS = [
    Part("cards", "Cards", tuple(cards(12))),
    Part("tokens", "Tokens", tuple(card(number, 30, 30, backed=False) for number in range(20, 26))),
    Part("extras", "Extras", (card(30, 90, 50, backed=False, copies=2),)),
]


def fronts(proof):
    return Counter(word for word in proof.text().split() if word[0] == "F" and word[1:].isdigit())


def test_part_filled_sheets_share_one_in_the_whole_kit_and_no_piece_is_lost(tmp_path):
    built = printed_into(brief(), PARTS, tmp_path, files=["cards", "tokens", "extras", "kit"])
    kit, *own = (Proof(tmp_path / f"{name}.pdf") for name in ("kit", "cards", "tokens", "extras"))
    assert [len(proof) for proof in own] == [2, 1, 1] and len(kit) == 3 and built.cardboard == 2
    assert fronts(kit) == sum(map(fronts, own), Counter()) and fronts(kit).total() == 20
    assert "Cards, Tokens, Extras" in kit.text(0) and "2 sheets of cardboard" in kit.text(0)
    assert kit.bookmarks[1:] == [(0, "Cards", 1), (0, "Cards, Tokens, Extras", 2)]


def test_cards_with_backs_keep_their_own_sheets():
    kit = printed(PARTS, "kit", backs="manual")
    assert [title for _, title, _ in kit.bookmarks[1:]] == ["Cards", "Tokens, Extras"] and len(kit) == 1 + 4 + 1


def test_the_guide_gives_the_ink_of_the_shared_sheet():
    parts = [Part(name, name, (block(name, 90, 80, bleed=0, copies=copies),)) for name, copies in (("a", 7), ("b", 1))]
    kit = printed(parts, "kit")
    said = [int(word[:-1]) for word in kit.text(0).split() if word[:-1].isdigit() and word[-1] == "%"]
    assert said[:2] == pytest.approx([100 * ink_cover(kit.pixels(page)) for page in (1, 2)], abs=2)
