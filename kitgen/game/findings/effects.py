"""The findings about powers and events: cards that are not played or not simulated, and an unfair mix of powers."""

from collections.abc import Iterator

from kitgen.game.findings.common import finding, is_built_in
from kitgen.game.statistics import TOLERANCE
from kitgen.game.verdict import Finding, Level, PowerShare, Table
from kitgen.kit.effects import event_deck, powers_of, suits
from kitgen.kit.model.card import Kind
from kitgen.kit.model.effect_card import NO_POWER, EffectCard
from kitgen.kit.model.game import Game

POWER_TOLERANCE = 0.03
POWER_TOLERANCE_OF_SHARE = 1 / 8  # at a small table, where a share is large


def inspect_effects(game: Game) -> Iterator[Finding]:
    """Yield the notes about the kit's own powers and events."""
    yield from unplayed_effects(game)
    suspects = {card: power for card, power in powers_of(game).items() if power.is_own}
    if suspects:
        names, ids = tuple(card.name for card in suspects), [card.id for card in suspects]
        place = next(iter(suspects.values())).place
        yield finding(Level.NOTE, "not-simulated", place, wording="own-powers", cards=ids, names=names)
    if events := [card for card in event_deck(game) if card.is_own]:
        titles = tuple(card.name or card.text for card in events)
        yield finding(Level.NOTE, "not-simulated", events[0].place, wording="own-events", names=titles)


def unplayed_effects(game: Game) -> Iterator[Finding]:
    """Yield a note for what the author wrote and will not get: its house rule is off, or the game has no use for it."""
    powers = [card.power for card in game.printed(Kind.SUSPECT) if card.power]
    for house, is_on, cards in (("powers", game.rules.powers, powers), ("events", game.rules.events, game.kit.events)):
        written = [card for card in cards if _is_authors(card)]
        if written and not is_on and not game.pupils:
            yield finding(Level.NOTE, "rule-is-off", written[0].place, wording=f"{house}-are-off")
        for card in written if is_on else ():
            if not suits(card.does, game):
                yield _unsuited(game, card, house)


def _is_authors(card: EffectCard) -> bool:
    """Whether it is neither in a built-in kit nor copied unchanged from one, which lends its name translations."""
    return not (is_built_in(card.place) or card.name.translations)


def _unsuited(game: Game, card: EffectCard, house: str) -> Finding:
    lacking = "passages" if game.rules.uses_board else "board"
    wording = f"{house}-without-{lacking}"
    return finding(Level.NOTE, "unsuited-effect", card.place, wording=wording, effect=card.does)


def has_own_mix(game: Game) -> bool:
    """Whether the author chose any suspect's power."""
    return game.rules.powers and any(it.power.does and _is_authors(it.power) for it in game.printed(Kind.SUSPECT))


def unfairness(table: Table) -> float:
    """How far the furthest power is from a fair share: 1 is as far as is tolerated."""
    return max((_excess(table, power) for power in table.powers), default=0)


def unfair_power(game: Game, table: Table) -> Iterator[Finding]:
    """Yield a warning for the power that is furthest from a fair share, if that is too far and is more than luck."""
    share = table.fair_power_share
    sure = [it for it in table.powers if it.interval.low > share + TOLERANCE or it.interval.high < share - TOLERANCE]
    worst = max(sure, key=lambda power: _excess(table, power), default=None)
    if worst is None or _excess(table, worst) <= 1:
        return
    holders = [game.kit.card(suspect) for suspect in worst.suspects]
    yield finding(
        Level.WARNING,
        "unfair-power",
        next((card.power.place for card in holders if card.power.does), None),
        wording="no-power" if worst.id == NO_POWER else "",
        cards=[card.id for card in holders],
        names=tuple(card.name for card in holders),
        power=worst.id,
        players=table.players,
        games=table.games,
        rate=round(100 * worst.win_rate, 1),
        share=round(100 * share, 1),
    )


def _excess(table: Table, power: PowerShare) -> float:
    share = table.fair_power_share
    return abs(power.win_rate - share) / max(POWER_TOLERANCE, POWER_TOLERANCE_OF_SHARE * share)
