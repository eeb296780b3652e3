"""Briefs, and the pages that the rulebook and the pad make of them."""

from dataclasses import replace
from functools import cache

import pypdfium2

from kitgen import api
from kitgen.game.verdict import Estimate
from kitgen.kit.loading.game_choice import Choice
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.kit import Kit
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.pdf.document import Page, pdf_bytes
from kitgen.paper.press.options import PrintOptions
from kitgen.products.board_game.pages.rulebook.book import draw_rulebook
from kitgen.support.words.text import Text
from tests.proofs import Proof, meet


@cache
def game_of(kit="moya", **choice):
    return api.game_of(api.load_kit(kit), Choice(**choice))


def brief_of(game, lang="en", **options):
    return Brief(game, tuple(lang.split("+")), PrintOptions(**options), Estimate(3, 6, 25, 55))


def with_kit(game, **changes):
    return replace(game, kit=replace(game.kit, **changes))


def game_with(suspects, weapons, rooms, **switches):
    """A game of these names, with no board, pictures, story or words of its own."""
    cards = tuple(
        Card(f"{kind}-{number}", kind, Text.of(name), "#336699")
        for kind, names in zip(Kind, (suspects, weapons, rooms), strict=True)
        for number, name in enumerate(names)
    )
    moya = game_of(house=("no-board",))
    kit = Kit("plain", Text.of("Party"), cards, moya.rules, moya.kit.theme)
    counts = tuple((kind, len(kit.of(kind))) for kind in Kind)
    return replace(moya, kit=kit, deck=cards, counts=counts, rules=replace(moya.rules, **switches))


def rulebook(brief):
    (leaflet,) = draw_rulebook(brief).items
    pages = [Page(leaflet.width, leaflet.height, leaf.front) for leaf in leaflet.leaves]
    return Proof(pdf_bytes(pages, ink=brief.options.ink))


def quick_text(proof, only=None):
    """All the text, or one page's, by PDFium, which is many times quicker than finding each word's box."""
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(proof.data)]
    pages = pages if only is None else [pages[only]]
    return " ".join(" ".join(pages).replace("\ufffe", "-").replace("’", "'").split())


def clashes(proof, page):
    """Words that lie over each other; only those on nearby lines are compared."""
    words = sorted(proof.words(page), key=lambda word: word.box.y)
    found = []
    for index, word in enumerate(words):
        for other in words[index + 1 :]:
            if other.box.y > word.box.bottom:
                break
            if meet(word.box, other.box, 0.1):
                found.append((word.text, other.text))
    return found
