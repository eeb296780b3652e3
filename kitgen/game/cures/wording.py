"""Puts a proposed change into words, as the edits that the author must make."""

from collections.abc import Iterator, Sequence
from functools import reduce

from kitgen.game.change import GameChange
from kitgen.game.findings.common import counted, is_built_in, name_of
from kitgen.game.verdict import Finding
from kitgen.kit.model.board import START_DIGITS
from kitgen.kit.model.card import Kind
from kitgen.kit.model.game import Game
from kitgen.support.file_line import FileLine
from kitgen.support.words.catalog import Message

_FLAG_STEPS = ("name", "rules", "house", "without-house", "players", "teams")  # these need no file changed
_MAP_FAULTS = (
    "doorless-room",
    "passage-only-room",
    "unreachable-room",
    "blockable-door",
    "seldom-visited-room",
    "too-few-starts",
    "walled-in-start",
)


def cure_text(game: Game, found: Finding, changes: Sequence[GameChange]) -> Message:
    """The advice for a finding: its changes joined by "or", after the general advice where that still helps."""
    text = _joined("or", [_joined("and", _with_own_copy(game, list(_steps(game, change)))) for change in changes])
    general, first = Message(f"{found.complaint.key}.cure", found.complaint.values), changes[0]
    if (first.marks or first.passage) and found.code in _MAP_FAULTS:
        return _joined("for-example", [general, text])
    if found.code == "card-without-room" or (found.code == "endless-games" and first.house == "no-board"):
        return _joined("or", [general, text])
    return general if found.code == "uneven-hands" and len(changes) == 1 else text


def _with_own_copy(game: Game, steps: list[Message]) -> list[Message]:
    """The steps, after one that copies the kit if it is built in and they would edit it."""
    built_in = any(is_built_in(FileLine(main)) for main in game.kit.files[:1])
    edits = any(step.key.rpartition(".")[2] not in _FLAG_STEPS for step in steps)
    return [_step("own-copy", kit=game.kit.name), *steps] if edits and built_in else steps


def _joined(link: str, sentences: list[Message]) -> Message:
    return reduce(lambda first, second: _step(link, first=first, second=second), sentences)


def _step(name: str, /, **values: object) -> Message:
    return Message.of(f"check.steps.{name}", **values)


def _steps(game: Game, change: GameChange) -> Iterator[Message]:
    yield from _card_steps(game, change)
    if change.new_room:
        yield _step("new-room", room=change.new_room)
    for card, colour in change.colours:
        yield _step("colour", card=name_of(game, card), colour=colour)
    for power in dict.fromkeys(power for _, power in change.powers):
        yield _step(
            "power", power=power, cards=tuple(name_of(game, card) for card, its in change.powers if its == power)
        )
    if change.rules:
        yield _step("rules", rules=change.rules)
    if change.house:
        yield _step("house", house=change.house)
    if change.without_house:
        yield _step("without-house", house=change.without_house)
    if change.seats:
        yield _step("seats", players=change.seats)
    if change.players:
        yield _step("teams" if change.players >= game.most_players else "players", players=change.players)
    if (change.marks or change.passage) and (not game.kit.board or is_built_in(game.kit.board.place)):
        yield _step("paste-board")
    for (row, column), mark in change.marks:
        old = game.board.marks[row, column]
        yield _step("rub-out" if old in START_DIGITS else "mark", mark=mark, old=old, row=row + 1, column=column + 1)
    if change.passage:
        yield _step("passage", one=name_of(game, change.passage[0]), other=name_of(game, change.passage[1]))


def _card_steps(game: Game, change: GameChange) -> Iterator[Message]:
    kit, counts = game.kit, {kind: count for kind, count in change.counts if count}
    if gone := [f"`{kind.key}`" for kind, count in change.counts if not count]:
        yield _step("without-kind", keys=tuple(gone))
    added = tuple(
        counted(game, kind, more) for kind, count in counts.items() if (more := count - len(kit.of(kind))) > 0
    )
    if added:
        yield _step("add", cards=added)
    for kind in (kind for kind in counts if kind in game.chosen):
        yield _step("name", count=counts[kind], option=kind.option, cards=counted(game, kind, counts[kind]))
    rooms, play = counts.get(Kind.ROOM, game.count(Kind.ROOM)), dict(kit.play)
    for kind, count in counts.items():
        # Without `play`, a game has all the cards of a kind, but no more tokens than rooms.
        listed = max(count, len(kit.of(kind)))
        if kind not in game.chosen and count != play.get(kind, min(listed, rooms) if kind.has_tokens else listed):
            play[kind] = count
    play = {kind: count for kind, count in play.items() if (kind, 0) not in change.counts}
    if play != dict(kit.play):
        written = "{" + ", ".join(f"{kind.key}: {count}" for kind, count in play.items()) + "}"
        yield _step("play", play=written, cards=tuple(counted(game, kind, count) for kind, count in play.items()))
