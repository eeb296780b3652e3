"""Advice for findings: possible changes are tried on the game, and only those that remove the finding are offered."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from kitgen.game.change import GameChange
from kitgen.game.cures.applying import applied
from kitgen.game.cures.candidates import candidates
from kitgen.game.cures.wording import cure_text
from kitgen.game.findings import inspect
from kitgen.game.verdict import Finding, Level
from kitgen.kit.model.game import Game
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.words.catalog import Message

MOST_OFFERED = 2

GoneInPlay = Callable[[Finding, Game], bool]  # plays a changed game: has the finding gone?


@dataclass(frozen=True)
class TriedComplaint(Complaint):
    """A complaint whose advice is a change that was tried on this game and removed the finding."""

    tried: Message | None = None

    def cure(self, language: str) -> str:
        return self.tried(language) if self.tried else super().cure(language)


def is_same(one: Finding, other: Finding) -> bool:
    """Whether two findings say one thing about one room, start or kind of card."""
    subjects = {tuple(map(dict(found.complaint.values).get, ("key", "start", "room"))) for found in (one, other)}
    return one.code == other.code and len(subjects) == 1 and not (one.cards and set(one.cards).isdisjoint(other.cards))


def with_cures(
    game: Game, players: int | None, findings: Iterable[Finding], gone_in_play: GoneInPlay | None = None
) -> list[Finding]:
    """Add to each finding up to two changes that remove it. If none does, it keeps its general advice."""
    findings = list(findings)
    errors = {found.code for found in findings if found.level is Level.ERROR}

    def cures(found: Finding, change: GameChange) -> bool:
        if game.pupils and change.players:  # a class's tables follow from its size
            return False
        try:
            changed = applied(game, change)
        except KitError:
            return False
        for other in inspect(changed, change.players or players):
            if is_same(found, other) or (other.level is Level.ERROR and other.code not in errors):
                return False
        return gone_in_play is None or gone_in_play(found, changed)

    def cured(found: Finding) -> Finding:
        changes: list[GameChange] = []
        for ladder in candidates(game, found):
            change = next((change for change in ladder if change not in changes and cures(found, change)), None)
            changes += [change] if change else []
            if len(changes) == MOST_OFFERED:
                break
        if not changes:
            return found
        old = found.complaint
        complaint = TriedComplaint(old.key, old.place, old.values, cure_text(game, found, changes))
        return replace(found, complaint=complaint, changes=tuple(changes))

    return [cured(found) for found in findings]
