"""The chapters on the house rules `powers` and `events`. Each card's own rule is on the card."""

from kitgen.kit.effects import needs_third_player
from kitgen.kit.model.game import Game
from kitgen.paper.artwork.game_phrases import event_trigger
from kitgen.paper.draw.flow.blocks import Block, abreast, set_text, stacked
from kitgen.paper.draw.flow.pages import Band
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.text.lines import wrap
from kitgen.products.board_game.pages.effect_cards.decks import EVENTS, POWERS, effect_decks
from kitgen.products.board_game.pages.effect_cards.wording import LASTING
from kitgen.products.board_game.pages.rulebook import icons
from kitgen.products.board_game.pages.rulebook.styles import RulebookStyles


def powers(page: RulebookStyles) -> list[Band]:
    return _chapter(page, POWERS, [["once"], ["out", *(["accuse"] if page.rules.accuse_in_room else [])]])


def events(page: RulebookStyles) -> list[Band]:
    lasts = any(card.effect.does in LASTING for card in effect_decks(page.game).get(EVENTS, ()))
    return _chapter(page, EVENTS, [[event_trigger(page.brief), "you"], [*(["lasting"] if lasts else []), "discard"]])


def under_variant(game: Game, switch: str) -> list[str]:
    """The key of a sentence on what another way to play does to the printed cards, if it does anything."""
    decks = effect_decks(game)
    applies = {
        "dice": EVENTS in decks,
        "uses_board": bool(decks),
        "face_down": any(needs_third_player(card.effect.does) for card in decks.get(POWERS, ())),
    }
    return [f"effect_cards.rulebook.variants.{switch}"] if applies.get(switch) else []


def _chapter(page: RulebookStyles, deck: str, paragraphs: list[list[str]]) -> list[Band]:
    """A few of the deck's cards, beside the text if the page is wide enough."""
    if not (cards := effect_decks(page.game).get(deck)):
        return []
    topic, hand, size = f"effect_cards.rulebook.{deck}", icons.effect_hand(page.brief, cards), 8 * page.em
    sentences = [[f"{topic}.{key}" for key in keys] for keys in paragraphs]
    picture = Block(size, lambda sketch, box: icons.put(sketch, hand, Box.around(*box.centre, size)), page.gap)
    if not page.in_columns:
        return [page.title(topic), page.columns(picture, *(block for keys in sentences for block in page.text(*keys)))]
    widths = [1.5 * size, page.width - 1.5 * size - page.em]
    text = stacked([set_text(wrap(page.spans(*keys), widths[1]), page.gap) for keys in sentences])
    words = Block(text.height, lambda sketch, box: text.draw(sketch, Box.around(*box.centre, box.width, text.height)))
    return [page.title(topic), Band([abreast([picture, words], widths, page.em)])]
