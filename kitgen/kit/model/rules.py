"""The switches that the engine obeys and the rulebook prints. The named sets are in `content/rules.yaml`."""

from dataclasses import dataclass, replace
from typing import Any


@dataclass(frozen=True)
class Rules:
    """One rule set with its house rules applied."""

    name: str
    fewest_players: int
    most_players: int
    shortest_minutes: int  # a median game outside these two draws a warning
    longest_minutes: int
    house: tuple[str, ...] = ()
    suspects_are_pawns: bool = False  # they take the starts in list order and stand there, played or not
    tokens_apart: bool = True  # tokens of a kind start in different rooms
    passage_after_roll: bool = False
    may_stay: bool = False
    accuse_in_room: bool = False  # only straight after the same suggestion went unrefuted
    picture_pad: bool = False
    dice: int = 1
    even_hands: bool = False
    face_down: int = 0  # cards that lie in rooms when two play, for whoever enters to look at
    uses_board: bool = True
    there_and_back: bool = False  # each round is played in the opposite order to the last
    powers: bool = False  # each suspect has one, for once a game
    events: bool = False  # a roll of 1, or a double, turns up a card

    def at(self, players: int) -> "Rules":
        """The rules as they apply to so many players."""
        return replace(self, face_down=0) if self.face_down and players != 2 else self

    def with_house_rule(self, name: str, switches: dict[str, Any]) -> "Rules":
        """These rules with one more house rule switched on."""
        return replace(self, house=tuple(sorted({*self.house, name})), **switches)
