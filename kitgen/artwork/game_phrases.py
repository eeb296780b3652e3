"""The game's own sentences, shared by the rulebook and the pieces. All come back typeset."""

from typing import NamedTuple

from kitgen.artwork.brief import Brief
from kitgen.model.card import Card, Kind
from kitgen.model.text import Text
from kitgen.words.catalog import fill


class Step(NamedTuple):
    """One stage of a turn: a verb, and a sentence or two."""

    key: str  # move, choose, suggest, refute or accuse
    title: str
    text: str


def phrase(brief: Brief, card: Card, language: str) -> str:
    """The card as it stands in a sentence. Without the author's phrase, the little words go with a noun of ours."""
    if own := card.phrase.exactly(language):
        return brief.text(Text.of(own), language)
    return brief.say(language, f"wording.phrase.{card.kind}", name=card.name)


def suggestion(brief: Brief, suspect: Card, weapon: Card, room: Card, language: str) -> str:
    """What a player says to suggest these three cards, without quotation marks."""
    phrased = weapon.phrase.exactly(language) and room.phrase.exactly(language)
    if not phrased and not brief.game.kit.word("suggestion").exactly(language):
        return brief.say(language, "wording.bare_suggestion", suspect=suspect.name, weapon=weapon.name, room=room.name)
    template = brief.word("suggestion")(language)
    sentence = fill(
        language, template, **{card.kind.value: phrase(brief, card, language) for card in (suspect, weapon, room)}
    )
    return brief.text(Text.of(capitalised(sentence) if template.startswith("{") else sentence), language)


def capitalised(sentence: str) -> str:
    """With a capital first letter, and the others as they were."""
    return sentence[:1].upper() + sentence[1:]


def kind_words(brief: Brief, language: str) -> dict[str, str]:
    """Slots for a sentence: the kit's word for each kind, singular and plural, and for the envelope."""
    keys = [*(kind.value for kind in Kind), *(kind.plural for kind in Kind), "envelope"]
    return {key: brief.word(key)(language) for key in keys}


def turn_summary(brief: Brief, language: str) -> tuple[Step, ...]:
    """The four stages of a turn under this game's rules, short enough for a reminder card."""
    rules = brief.game.rules
    if rules.uses_board:
        move = ["roll"]
        if brief.game.board.open_passages:
            move.append("passage_after_roll" if rules.passage_after_roll else "passage")
        if rules.may_stay:
            move.append("stay")
        stages = {"move": move, "suggest": ["in_room"]}
    else:
        stages = {"choose": ["any_room"], "suggest": ["anywhere"]}
    if rules.face_down:
        stages["suggest"].insert(0, "peek")
    stages["refute"] = ["show"]
    stages["accuse"] = ["after_suggestion" if rules.accuse_in_room else "any_time"]

    def said(stage: str, key: str) -> str:
        return brief.say(language, f"wording.turn.{stage}.{key}", count=rules.dice)

    return tuple(
        Step(stage, said(stage, "title"), " ".join(said(stage, key) for key in keys)) for stage, keys in stages.items()
    )
