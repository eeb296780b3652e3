"""The cards that the user has chosen as culprit or unticked, and what they are told when an edit overrules that."""

from collections.abc import Iterator, Mapping

from kitgen.kit.model.kit import Kit
from kitgen.studio.answers import Answers
from kitgen.studio.rewording import is_correction
from kitgen.support.complaints import Complaint


def culprits_of(answers: Answers) -> set[str]:
    """The ids of the chosen culprits."""
    return set(answers.suspects.values())


def culprit_notes(old: Kit, asked: Answers, new: Kit, kept: Answers, renamed: Mapping[str, str]) -> Iterator[Complaint]:
    """For each culprit that was `asked` for: that it has left the game, or that its card is now somebody else's."""
    for card in old.cards:
        if card.id not in culprits_of(asked):
            continue
        if (now := renamed.get(card.id, card.id)) not in culprits_of(kept):
            yield Complaint.of("studio_changes.culprit_gone", name=card.name)
            continue
        added = set(new.card(now).name.all()) - set(card.name.all())
        if added and not any(is_correction(was, name) for was in card.name.all() for name in added):
            yield Complaint.of("studio_changes.culprit_renamed", old=card.name, new=min(added))


def tick_notes(asked: Answers, new: Kit, kept: Answers, renamed: Mapping[str, str]) -> Iterator[Complaint]:
    """For each card that was `asked` to be left out: that it is ticked again, as its kind has no other."""
    for card in new.cards:
        if card.id in asked.without - kept.without and card.id not in renamed.values():
            yield Complaint.of("studio_changes.ticked_again", name=card.name)
