"""A whole dinner: its case in words, who sits at the table, and for how long."""

from dataclasses import dataclass
from typing import NamedTuple
from zlib import crc32

from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.game import Game
from kitgen.kit.story.casting import Story
from kitgen.products.dinner.plotting import FEWEST_PARTS, FEWEST_ROOMS, MOST_PARTS, plot
from kitgen.products.dinner.schedule import Schedule, schedule_for
from kitgen.products.dinner.telling import Telling
from kitgen.products.dinner.wording import Wording
from kitgen.support.complaints import Complaint, KitError

MOST_GUESTS = 20


class Seat(NamedTuple):
    """A guest, whose name may be unknown. Without a part, the guest is a detective."""

    part: Card | None
    guest: str
    detective: int = 0  # which one, counted from 0


@dataclass(frozen=True)
class Dinner:
    """All that the pages are drawn from."""

    telling: Telling
    seats: tuple[Seat, ...]
    schedule: Schedule
    seed: int

    @property
    def words(self) -> Wording:
        return self.telling.words

    def record(self) -> dict[str, object]:
        """The contents of `dinner.json`."""
        seats = [{"part": seat.part and seat.part.id, "guest": seat.guest or None} for seat in self.seats]
        return {"seed": self.seed, "minutes": self.schedule.minutes, "seats": seats, **self.telling.record()}


def plan_dinner(
    game: Game,
    language: str,
    seed: int,
    guests: tuple[str, ...] = (),
    minutes: int | None = None,
    culprit: Card | None = None,
) -> Dinner:
    """A dinner in which each of the game's suspects is a part. Refuses a table that cannot play."""
    parts, rooms = game.printed(Kind.SUSPECT), game.printed(Kind.ROOM)
    refusals = {
        "few-parts": len(parts) < FEWEST_PARTS,
        "many-parts": len(parts) > MOST_PARTS,
        "few-rooms": len(rooms) < FEWEST_ROOMS,
        "few-guests": 0 < len(guests) < len(parts) <= MOST_PARTS,
        "many-guests": len(guests) > MOST_GUESTS,
    }
    counts = {"parts": len(parts), "rooms": len(rooms), "guests": len(guests)}
    limits = {"least": FEWEST_PARTS, "most": MOST_PARTS, "fewest_rooms": FEWEST_ROOMS, "seats": MOST_GUESTS}
    if refused := [key for key, applies in refusals.items() if applies]:
        raise KitError([Complaint.of(f"dinner_wishes.{key}", **counts, **limits) for key in refused])
    schedule = schedule_for(len(parts), minutes)
    case = plot(parts, rooms, game.printed(Kind.WEAPON), seed, culprit)
    cast = crc32(" ".join(part.id for part in parts).encode())
    telling = Telling(Wording(case, Story(game.kit, language, seed + cast, "adult", game.deck), seed))
    seats = (
        *(Seat(part, guest) for part, guest in zip(parts, guests or [""] * len(parts), strict=False)),
        *(Seat(None, guest, number) for number, guest in enumerate(guests[len(parts) :])),
    )
    return Dinner(telling, seats, schedule, seed)
