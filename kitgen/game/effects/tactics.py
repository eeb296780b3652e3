"""The choices that several effects ask of a player, made from nothing but what that player knows."""

from kitgen.game.bits import pick
from kitgen.game.movement import FACES, Movement
from kitgen.game.players import Player


class Tactics:
    """A player of any skill, with a memory of whose cards they have seen."""

    def __init__(self, player: Player, floor: Movement | None) -> None:
        self.player, self.floor = player, floor
        self.seen_in = [0] * player.seating.players  # by holder

    @property
    def position(self) -> int:
        return self.player.public.pawns[self.player.seat]

    @property
    def untested(self) -> int:
        """The cards that may be in the envelope, and may be in a hand."""
        return self.player.unknown & ~self.player.unheld

    @property
    def is_halfway(self) -> bool:
        """Whether half of the deck is ruled out. From then on few rooms matter, and a turn saved is worth most."""
        return 2 * self.player.unknown.bit_count() <= len(self.player.seating.cards)

    def least_known_rival(self) -> int:
        """The rival whose hand is likeliest to show an untested card rather than one seen before."""
        player, cards = self.player, self.untested

        def promise(rival: int) -> tuple[float, int, float]:
            open_to_them = (cards & ~player.public.passed[rival]).bit_count()
            size = player.seating.hand_sizes[rival]
            unseen = (size - self.seen_in[rival].bit_count()) / size
            return unseen if open_to_them else 0, open_to_them, player.chance()

        return max(player.seating.left_of[player.seat], key=promise)

    def best_other_room(self) -> int:
        """The room most worth a suggestion, other than the one that the pawn is in."""
        player, here = self.player, self.position
        others = player.rooms & ~(1 << here)
        return pick(others & player.wanted or others & player.harmless or others, player.chance)

    def is_far_from_wanted_rooms(self) -> bool:
        """Whether neither a middling roll nor a passage leads to a room worth visiting."""
        assert self.floor
        outlook = self.floor.outlook(self.position)
        return not (outlook.within[FACES // 2 * self.player.seating.rules.dice] | outlook.passages) & self.player.wanted

    def most_doubtful_kind(self) -> int:
        """The kind of which the most cards are still untested."""
        return max(self.player.seating.kinds, key=lambda kind: (self.untested & kind).bit_count())
