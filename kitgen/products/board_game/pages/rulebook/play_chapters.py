"""The chapters on a turn. Each paragraph is picked by the switches that the engine obeys."""

from dataclasses import replace

from kitgen.kit.model.card import Kind, Role
from kitgen.paper.artwork.game_phrases import suggestion
from kitgen.paper.draw.flow.blocks import Block
from kitgen.paper.draw.flow.pages import Band
from kitgen.products.board_game.pages.rulebook import icons
from kitgen.products.board_game.pages.rulebook.example_cards import example_cards
from kitgen.products.board_game.pages.rulebook.play_figures import answers, glance, scrap, spoken_cards, walk
from kitgen.products.board_game.pages.rulebook.styles import RulebookStyles


def turn(page: RulebookStyles) -> list[Band]:
    first = _moving(page) if page.rules.uses_board else _section(page, "choose", [["text"]])
    stages = [*first, *_suggesting(page), *_refuting(page), *_accusing(page)]
    return [page.title("turn"), Band(glance(page)), page.columns(*stages)]


def _section(page: RulebookStyles, stage: str, paragraphs: list[list[str]], **values: object) -> list[Block]:
    """A stage's heading, then paragraphs of its sentences."""
    texts = (page.text(*(f"{stage}.{key}" for key in keys), count=page.rules.dice, **values) for keys in paragraphs)
    return [page.subtitle(stage, icons.stage(page.brief, stage)), *(block for text in texts for block in text)]


def _moving(page: RulebookStyles) -> list[Block]:
    rules = page.rules
    paragraphs = [["roll", "straight"], ["blocked"], ["doors", "no_return"]]
    room = next((card for card in example_cards(page.game) if card.kind is Kind.ROOM), None)
    blocks = [*_section(page, "move", paragraphs), walk(page, room)]
    if page.game.board.flights:
        blocks += page.text("storeys.stairs")
    if page.game.board.open_passages:
        topic = "storeys" if page.game.board.flights else "move"
        blocks += page.text(f"{topic}.passage_after_roll" if rules.passage_after_roll else f"{topic}.passage")
    if rules.may_stay:
        blocks += page.text("move.stay")
    return blocks


def _suggesting(page: RulebookStyles) -> list[Block]:
    rules, words = page.rules, {kind: page.brief.word(kind.value) for kind in page.game.kinds}
    named = [page.say("suggest.one_card", kind=word) for kind, word in words.items() if kind.role is not Role.PLACE]
    further = [word for kind, word in words.items() if kind.is_further]
    paragraphs = [["when" if rules.uses_board else "when_no_board", "any_card"]]
    if rules.face_down:
        paragraphs.append(["peek"])
    tokens = "show_tokens" if not rules.uses_board else "suspect_pawns" if rules.suspects_are_pawns else "tokens"
    paragraphs.append([tokens, *(["no_tokens"] if further else [])])
    if rules.uses_board and not rules.may_stay:
        paragraphs.append(["once"])
    return _section(page, "suggest", paragraphs, named=", ".join(named), further=further)


def _refuting(page: RulebookStyles) -> list[Block]:
    laid = page.rules.face_down or any(page.game.dealt_to(players) % players for players in page.game.tables)
    nobody = page.text("refute.nobody_laid" if laid else "refute.nobody")
    return [*_section(page, "refute", [["ask"], ["next"]]), *nobody, answers(page)]


def _accusing(page: RulebookStyles) -> list[Block]:
    rules = page.rules
    if not rules.uses_board:
        when, wrong = "same_cards" if rules.accuse_in_room else "no_board", ["wrong"]
    elif rules.accuse_in_room:
        when, wrong = "in_room", ["wrong", "stay"]
    else:
        when, wrong = "anywhere", ["wrong", "retire"]
    return _section(page, "accuse", [[when], ["look"], ["right"], wrong])


def example(page: RulebookStyles) -> list[Band]:
    cards = example_cards(page.game)
    if len(cards) < len(page.game.kinds):
        return []
    suspect, weapon, room, *further = cards
    names = {"who": suspect.name, "thing": weapon.name, "place": room.name, "count": 1 + len(further)}
    keys = ("enter" if page.rules.uses_board else "pick", "passes", "shows", "learnt")
    first, *others = (page.numbered(n, page.spans(f"example.{key}", **names)) for n, key in enumerate(keys, 1))
    said = page.say("example.quote", sentence=suggestion(page.brief, cards, page.language))
    blocks = (replace(first, keep=True), spoken_cards(page, cards, said), *others, scrap(page, cards))
    return [page.title("example"), page.columns(*blocks)]
