"""One choice of cards, rules and board from a kit."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from kitgen.kit.model.board import Board
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.kit import Kit
from kitgen.kit.model.rules import Rules


@dataclass(frozen=True)
class Game:
    """What is printed and played. The board is empty when the rules use none."""

    kit: Kit
    deck: tuple[Card, ...]  # the cards to print, in the kit's order
    counts: tuple[tuple[Kind, int], ...]  # how many of each kind one game uses
    rules: Rules
    board: Board
    chosen: tuple[Kind, ...] = field(default=(), compare=False)  # the kinds whose cards were named one by one
    pupils: int = field(default=0, compare=False)  # of the class that it was cut down for, if any

    @classmethod
    def of(cls, kit: Kit, rules: Rules, chosen: Mapping[Kind, tuple[Card, ...]]) -> "Game":
        """The game with these cards, and the kit's usual ones of the other kinds. It has only a board that is drawn."""
        play = dict(kit.play)
        if kit.players:
            rules = replace(rules, most_players=max(kit.players, rules.fewest_players))
        printed = {kind: chosen.get(kind) or kit.of(kind) for kind in kit.kinds}
        if rules.uses_board and Kind.ROOM not in chosen and Kind.ROOM in play:
            # A board cannot change from one game to the next, so the rooms that `play` leaves out are not printed.
            on_map = kit.board.open_rooms if kit.board else kit.layout.rooms if kit.layout else ()
            ranked = sorted(kit.of(Kind.ROOM), key=lambda card: card.id not in on_map)
            printed[Kind.ROOM] = tuple(ranked[: play[Kind.ROOM]])

        def count(kind: Kind) -> int:
            usual = count(Kind.ROOM) if kind.has_tokens else len(printed[kind])
            wanted = max(play.get(kind, usual), kit.players if kind is Kind.SUSPECT else 0)  # each player needs one
            return len(printed[kind]) if kind in chosen else min(len(printed[kind]), wanted)

        board = Board()
        if kit.board and rules.uses_board:
            board = kit.board.closing(card.id for card in kit.of(Kind.ROOM) if card not in printed[Kind.ROOM])
        deck = tuple(card for card in kit.cards if card in printed[card.kind])
        return cls(kit, deck, tuple((kind, count(kind)) for kind in kit.kinds), rules, board, tuple(chosen))

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """The kinds of card, in the order of the deck."""
        return tuple(kind for kind, _ in self.counts)

    def printed(self, kind: Kind) -> tuple[Card, ...]:
        """The deck's cards of one kind."""
        return tuple(card for card in self.deck if card.kind is kind)

    def count(self, kind: Kind) -> int:
        """How many cards of this kind one game uses."""
        return dict(self.counts)[kind]

    def played(self, kind: Kind) -> tuple[Card, ...]:
        """The first `count(kind)` printed cards. They stand for any choice of that many, as only the names differ."""
        return self.printed(kind)[: self.count(kind)]

    def dealt_to(self, players: int) -> int:
        """The cards left for hands and the face-up pile once the envelope and the rooms have theirs."""
        return max(0, sum(count - 1 for _, count in self.counts) - self.rules.at(players).face_down)

    @property
    def cards_dealt(self) -> int:
        """How many cards are dealt when the fewest players play."""
        return self.dealt_to(self.rules.fewest_players)

    def hand_sizes(self, players: int) -> tuple[int, ...]:
        """Cards held by each seat; the deal starts with seat 0."""
        each, leftover = divmod(self.dealt_to(players), players)
        return tuple(each + (seat < leftover and not self.rules.even_hands) for seat in range(players))

    @cached_property
    def most_players(self) -> int:
        """The largest table that rules, suspects, starts and cards allow; may be below the smallest."""
        limits = [self.rules.most_players, self.dealt_to(self.rules.most_players)]
        limits += [self.count(Kind.SUSPECT)] if self.rules.uses_board or self.rules.powers else []
        return min([*limits, len(self.board.starts)] if self.rules.uses_board else limits)

    @property
    def suspects_share_rooms(self) -> bool:
        """Whether the kit's `players` takes more suspects than there are rooms for their tokens to start in."""
        return self.count(Kind.ROOM) < self.count(Kind.SUSPECT) <= self.kit.players

    @property
    def tables(self) -> range:
        """The numbers of players that can be seated."""
        return range(self.rules.fewest_players, self.most_players + 1)

    def starts_for(self, players: int) -> tuple[int, ...]:
        """Each seat's start, as an index into `board.starts`: RED, then spread evenly."""
        starts = len(self.board.starts)
        if self.rules.suspects_are_pawns:
            starts = min(starts, self.count(Kind.SUSPECT))
        return tuple(seat * starts // players for seat in range(players))

    @cached_property
    def face_down_rooms(self) -> tuple[str, ...]:
        """The rooms, far apart, that each hide a card when two play by rules that lay some face down."""
        rooms = [card.id for card in self.played(Kind.ROOM)]
        floors = self.board.floors
        if not self.rules.face_down or not all(room in floors for room in rooms):
            return tuple(rooms[: self.rules.face_down])
        middles = {room: sum(complex(*square) for square in floors[room]) / len(floors[room]) for room in rooms}
        taken = [complex(self.board.height - 1, self.board.width - 1) / 2]
        chosen: list[str] = []
        while middles and len(chosen) < self.rules.face_down:
            chosen.append(max(middles, key=lambda room: min(abs(middles[room] - other) for other in taken)))
            taken.append(middles.pop(chosen[-1]))
        return tuple(room for room in rooms if room in chosen)
