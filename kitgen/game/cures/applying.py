"""Applies a proposed change to a game, as its author would by editing the kit."""

from dataclasses import replace

from kitgen.game.change import GameChange
from kitgen.game.classroom import for_classroom
from kitgen.game.designer.design import fitted_board
from kitgen.kit.model.board import Board
from kitgen.kit.model.card import SYMBOLS, Card, FurtherKind, Kind
from kitgen.kit.model.game import Game
from kitgen.kit.model.kit import Kit
from kitgen.kit.rulesets import rules_named
from kitgen.support import limits
from kitgen.support.complaints import KitError
from kitgen.support.words.text import Text


def applied(game: Game, change: GameChange) -> Game:
    """The game after this change. Raises `KitError` if the changed kit would be refused."""
    kit = _with_cards(game.kit, dict(change.counts))
    kit = replace(kit, players=change.seats or kit.players)
    colours = dict(change.colours)
    kit = replace(kit, cards=tuple(replace(card, colour=colours.get(card.id, card.colour)) for card in kit.cards))
    kit = replace(kit, cards=tuple(_with_power(card, dict(change.powers).get(card.id)) for card in kit.cards))
    if room := change.new_room:
        kit = replace(kit, cards=(*kit.cards, Card(room, Kind.ROOM, Text.of(room), "#000000")))
    house = [name for name in (*game.rules.house, change.house) if name and name != change.without_house]
    chosen = {
        kind: tuple(kit.card(card.id) for card in game.printed(kind)) for kind in game.chosen if kind in kit.kinds
    }
    for kind, count in change.counts:
        if kind in chosen:
            chosen[kind] = tuple(dict.fromkeys((*chosen[kind], *kit.of(kind))))[:count]
    if change.marks or change.passage:
        kit = replace(kit, board=_redrawn(kit.board or game.board, change))
    changed = Game.of(kit, rules_named(change.rules or game.rules.name, house), chosen)
    if changed.rules.uses_board:
        changed = replace(changed, board=fitted_board(changed))
    return for_classroom(changed, game.pupils)[0] if game.pupils else changed


def _with_power(card: Card, effect: str | None) -> Card:
    return replace(card, power=replace(card.power, does=effect)) if effect else card


def _with_cards(kit: Kit, counts: dict[Kind, int]) -> Kit:
    further = [each for each in kit.further if counts.get(each.kind, 1)]
    further += [FurtherKind(kind, "#000000", SYMBOLS[0]) for kind in counts if kind not in kit.kinds]
    kit = replace(kit, further=tuple(further), play=tuple((dict(kit.play) | counts).items()))
    cards: list[Card] = []
    for kind in kit.kinds:
        listed, most = kit.of(kind), limits.ROOMS if kind is Kind.ROOM else limits.CARDS
        if counts.get(kind, 0) > most:
            raise KitError.of("loading.too_many_cards", key=kind.key, most=most)
        added = (f"{kind} {number}" for number in range(len(listed), counts.get(kind, 0)))
        cards += [*listed, *(Card(name, kind, Text.of(name), "#000000") for name in added)]
    return replace(kit, cards=tuple(cards))


def _redrawn(board: Board, change: GameChange) -> Board:
    added = [(change.passage[0], change.passage[1])] if change.passage else []
    return replace(board.marked(dict(change.marks)), passages=(*board.passages, *added))
