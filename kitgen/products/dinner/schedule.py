"""How long a dinner takes. Reading takes a fixed time; the three courses, with their free talk, share the rest."""

from typing import NamedTuple

from kitgen.support.complaints import KitError

_WELCOME, _EXHIBITS, _EACH_PART, _FINALE = 10, 3, 1, 15
_SHORTEST_COURSE, _USUAL_COURSE, _LONGEST_COURSE = 5, 25, 60


class Schedule(NamedTuple):
    """In minutes. A round is read, then its course is eaten."""

    minutes: int
    reading: int
    course: int

    def start_of(self, round_number: int) -> int:
        """From the welcome; round 4 is the accusations."""
        return _WELCOME + (round_number - 1) * (self.reading + self.course)


def schedule_for(parts: int, minutes: int | None) -> Schedule:
    """Refuses a length that leaves the courses too short or too long."""
    reading = _EXHIBITS + _EACH_PART * parts
    fixed = _WELCOME + 3 * reading + _FINALE
    least, most = fixed + 3 * _SHORTEST_COURSE, fixed + 3 * _LONGEST_COURSE
    minutes = minutes or 5 * round((fixed + 3 * _USUAL_COURSE) / 5)
    if not least <= minutes <= most:
        raise KitError.of("dinner_wishes.minutes", minutes=minutes, parts=parts, least=least, most=most)
    return Schedule(minutes, reading, (minutes - fixed) // 3)
