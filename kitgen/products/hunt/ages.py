"""What the players' age decides, and the time model."""

from enum import IntEnum

YOUNGEST, USUAL_AGE, ADULT_AGE = 4, 8, 18
OPENING = FINALE = 4  # minutes
WALK = 2  # minutes to reach a station, and to come back for its evidence


class AgeGroup(IntEnum):
    """Each is its youngest age."""

    PRE_READER = YOUNGEST
    CHILD = 7
    TEEN = 10
    ADULT = 15

    @classmethod
    def of(cls, age: int) -> "AgeGroup":
        return max(group for group in cls if group <= age)

    @property
    def task_minutes(self) -> int:
        return {AgeGroup.TEEN: 5, AgeGroup.ADULT: 6}.get(self, 4)

    @property
    def usual_minutes(self) -> int:
        """How long a hunt lasts when the host does not say."""
        return 45 if self is AgeGroup.PRE_READER else 60

    def minutes(self, stations: int) -> int:
        """How long a hunt with so many stations lasts."""
        return OPENING + stations * (WALK + self.task_minutes) + FINALE

    def stations(self, minutes: int) -> int:
        """How many stations fit in this time."""
        return (minutes - OPENING - FINALE) // (WALK + self.task_minutes)
