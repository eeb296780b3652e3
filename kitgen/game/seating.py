"""A game as it is set out for some players, and the deal.

A card is a number. The rooms come first, so that a room has one number as card and as position.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from kitgen.game.bits import Chance, members, pick
from kitgen.game.movement import Movement, movement_on
from kitgen.kit.effects import event_deck, played_as, powers_of
from kitgen.kit.model.board import Board
from kitgen.kit.model.card import Kind, Role
from kitgen.kit.model.game import Game
from kitgen.kit.model.grid import Square
from kitgen.kit.model.rules import Rules


@dataclass(frozen=True)
class Seating:
    """The rules, board, cards, pawns and hand sizes for one number of players. Small, to send to a worker."""

    rules: Rules
    board: Board
    lists: tuple[tuple[Kind, tuple[str, ...]], ...]  # the ids in play, kind by kind in the order of the deck
    hand_sizes: tuple[int, ...]
    pawns: tuple[tuple[str | None, Square | None], ...]  # suspect and start: one for each seat, then the unplayed ones
    face_down_rooms: tuple[str, ...]
    cast: tuple[tuple[str, str], ...] = ()  # each printed suspect, and its power: empty if it is the author's own
    events: tuple[str, ...] = ()  # the effect of each event card that has one

    @classmethod
    def of(cls, game: Game, players: int) -> "Seating":
        """Set out a game for this many players. `inspect` must have found no error in it."""
        lists = {kind: tuple(card.id for card in game.played(kind)) for kind in game.kinds}
        suspects, rules = lists[Kind.SUSPECT], game.rules.at(players)
        pawns: list[tuple[str | None, Square | None]]
        if not game.rules.uses_board:
            pawns = [(suspect, None) for suspect in (*suspects, *[None] * players)[:players]]  # nobody needs a suspect
        elif game.rules.suspects_are_pawns:
            standing, played = list(zip(suspects, game.board.starts, strict=False)), game.starts_for(players)
            pawns = [standing[start] for start in played]
            pawns += [pawn for start, pawn in enumerate(standing) if start not in played]
        else:
            pawns = [(suspects[seat], game.board.starts[start]) for seat, start in enumerate(game.starts_for(players))]
        # A copy leaves behind what the board has worked out, which is slower to send than to work out again.
        board = replace(game.board) if game.rules.uses_board else Board()
        hiding = game.face_down_rooms if rules.face_down else ()
        cast = tuple((card.id, played_as(power.does, players)) for card, power in powers_of(game).items())
        events = tuple(card.does for card in event_deck(game) if card.does)
        return cls(rules, board, tuple(lists.items()), game.hand_sizes(players), tuple(pawns), hiding, cast, events)

    @cached_property
    def rooms(self) -> tuple[str, ...]:
        return dict(self.lists)[Kind.ROOM]

    @cached_property
    def players(self) -> int:
        return len(self.hand_sizes)

    @cached_property
    def cards(self) -> tuple[str, ...]:
        """The id of each card number."""
        return self.rooms + tuple(card for kind, ids in self.lists if kind.role is not Role.PLACE for card in ids)

    @cached_property
    def kinds(self) -> tuple[int, ...]:
        """For each kind, the bitmask of its cards."""
        return tuple(self.set_of(ids) for _, ids in self.lists)

    @cached_property
    def by_role(self) -> tuple[int, int, tuple[int, ...]]:
        """The bitmask of the suspects, that of the rooms, and one for each other kind."""
        sets = {role: [self.set_of(ids) for kind, ids in self.lists if kind.role is role] for role in Role}
        return sum(sets[Role.PAWN]), sum(sets[Role.PLACE]), tuple(sets[Role.PLAIN])

    @cached_property
    def hiding_rooms(self) -> int:
        """The bitmask of the rooms in which a card lies face down."""
        return self.set_of(self.face_down_rooms)

    @cached_property
    def left_of(self) -> tuple[tuple[int, ...], ...]:
        """For each seat, the others in the order in which they are asked."""
        seats = range(self.players)
        return tuple(tuple((seat + step) % self.players for step in seats[1:]) for seat in seats)

    @cached_property
    def pawn_of(self) -> dict[int, int]:
        """The pawn number for each suspect's card number, for suspects whose pawn is on the board."""
        return {
            self.cards.index(suspect): pawn for pawn, (suspect, start) in enumerate(self.pawns) if suspect and start
        }

    @cached_property
    def played_suspects(self) -> tuple[int, ...]:
        """For each seat, the place of its suspect in the list of those in play."""
        return tuple(dict(self.lists)[Kind.SUSPECT].index(suspect) for suspect, _ in self.pawns[: self.players])

    def recast(self, suspects: Sequence[str]) -> "Seating":
        """The same game, with the first of these ids in place of its suspects'."""
        names = dict(zip(dict(self.lists)[Kind.SUSPECT], suspects, strict=False))
        lists = tuple((kind, tuple(names.values()) if kind is Kind.SUSPECT else ids) for kind, ids in self.lists)
        return replace(self, lists=lists, pawns=tuple((suspect and names[suspect], at) for suspect, at in self.pawns))

    @property
    def floor(self) -> Movement | None:
        return movement_on(self.board, self.rooms, self.rules.dice) if self.rules.uses_board else None

    def set_of(self, ids: tuple[str, ...]) -> int:
        """The bitmask of the cards with these ids."""
        return sum(1 << self.cards.index(card) for card in ids)


class Deal(NamedTuple):
    """Where each card is after the deal, as bitmasks."""

    envelope: int
    hands: tuple[int, ...]
    face_up: int
    face_down: dict[int, int]  # by room


def deal(seating: Seating, chance: Chance) -> Deal:
    """Fill the envelope, shuffle the rest and share it out."""
    envelope = sum(1 << pick(kind, chance) for kind in seating.kinds)
    cards = [1 << card for card in range(len(seating.cards)) if not envelope >> card & 1]
    pile = iter(sorted(cards, key=lambda _: chance()))
    face_down = {room: next(pile) for room in members(seating.hiding_rooms)}
    hands = tuple([sum(islice(pile, size)) for size in seating.hand_sizes])
    return Deal(envelope, hands, sum(pile), face_down)
