"""The game's own sentences, shared by the rulebook and the pieces. All come back typeset."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from kitgen.kit.effects import event_deck
from kitgen.kit.mentions import mention_of, unstressed, with_little_words
from kitgen.kit.model.card import Card, Kind, Role
from kitgen.paper.artwork.brief import Brief
from kitgen.support.words.catalog import capitalised, fill, slots_in
from kitgen.support.words.text import Text


class Step(NamedTuple):
    """One stage of a turn: a verb, and a sentence or two."""

    key: str  # move, choose, suggest, refute or accuse
    title: str
    text: str


def phrase(brief: Brief, card: Card, language: str) -> str:
    """The card as it stands in a sentence. Where its little words are unknown, they go with a noun of ours."""
    key = "further" if card.kind.is_further else card.kind
    return _natural_phrase(brief, card, language) or brief.say(language, f"wording.phrase.{key}", name=card.name)


def has_phrase(brief: Brief, card: Card, language: str) -> bool:
    """Whether the card stands in a sentence by itself, without a noun of ours such as "the object"."""
    return bool(_natural_phrase(brief, card, language))


def _natural_phrase(brief: Brief, card: Card, language: str) -> str:
    """The author's phrase, else the one that the card's name tells, else nothing."""
    if own := card.phrase.exactly(language):
        return brief.text(Text.of(own), language)
    if card.kind is Kind.SUSPECT:
        return unstressed(mention_of(card, language))
    words = with_little_words(card, language) if card.name.exactly(language) else ""
    return brief.say(language, "wording.phrase.with", mention=words) if words and card.kind is Kind.WEAPON else words


def question(brief: Brief, kind: Kind, language: str) -> str:
    """What a kind of card answers, such as `Who?`."""
    return brief.text(brief.word(kind.question), language)


def questions(brief: Brief, kinds: Iterable[Kind], language: str) -> str:
    """These kinds' questions in a row."""
    return " ".join(question(brief, kind, language) for kind in kinds)


def suggestion(brief: Brief, cards: Sequence[Card], language: str, gaps: Mapping[Kind, str] | None = None) -> str:
    """What a player says to suggest one card of each kind, without quotation marks.

    A card that has no place in the kit's sentence follows it, as the answer to its kind's question.
    With `gaps`, those stand for the cards, and any card's phrase may fill them.
    """
    phrased = all(_natural_phrase(brief, card, language) for card in cards if card.kind in (Kind.WEAPON, Kind.ROOM))
    worded = gaps or phrased or brief.game.kit.word("suggestion").exactly(language)
    template = brief.word("suggestion")(language) if worded else ""
    said = gaps or {card.kind: phrase(brief, card, language) for card in cards}
    names = gaps or {card.kind: card.name(language) for card in cards}
    sentence = fill(language, template, **{kind.value: words for kind, words in said.items()})
    answers = [
        brief.say(language, "wording.answer", question=brief.word(card.kind.question), name=names[card.kind])
        for card in cards
        if card.kind not in slots_in(template)
    ]
    opening = brief.text(Text.of(capitalised(sentence) if template.startswith("{") else sentence), language)
    return " ".join([opening, *answers]).strip()


def kind_words(brief: Brief, language: str) -> dict[str, str]:
    """Slots for a sentence: the kit's words for the usual kinds and the envelope, and how many cards that hides."""
    keys = [*(kind.value for kind in Kind), *(kind.plural for kind in Kind), "envelope"]
    hidden = len(brief.game.kinds)
    number, others = (brief.say(language, f"wording.numbers.{count}") for count in (hidden, hidden - 1))
    numbers = {"number": number, "Number": capitalised(number), "others": others}
    return {key: brief.word(key)(language) for key in keys} | numbers


def has_further_kinds(brief: Brief) -> bool:
    """Whether the game has a kind of card beyond suspects, weapons and rooms."""
    return any(kind.is_further for kind in brief.game.kinds)


def event_trigger(brief: Brief) -> str:
    """What turns up an event: a 1 on the `die`, a double on the `dice`, or with neither a new `round`."""
    rules = brief.game.rules
    return "round" if not rules.uses_board else "die" if rules.dice == 1 else "dice"


def turn_summary(brief: Brief, language: str) -> tuple[Step, ...]:
    """The four stages of a turn under this game's rules, short enough for a reminder card."""
    rules, by_questions = brief.game.rules, "_questions" * has_further_kinds(brief)
    asked = questions(brief, (kind for kind in brief.game.kinds if kind.role is not Role.PLACE), language)
    if rules.uses_board:
        move = ["roll"]
        if brief.game.board.open_passages:
            move.append("passage_after_roll" if rules.passage_after_roll else "passage")
        if rules.may_stay:
            move.append("stay")
        stages = {"move": move, "suggest": [f"in_room{by_questions}"]}
    else:
        stages = {"choose": ["any_room"], "suggest": [f"anywhere{by_questions}"]}
    if rules.face_down:
        stages["suggest"].insert(0, "peek")
    stages["refute"] = ["show"]
    stages["accuse"] = ["after_suggestion" if rules.accuse_in_room else "any_time"]

    def said(stage: str, key: str) -> str:
        return brief.say(
            language, f"wording.turn.{stage}.{key}", count=rules.dice, questions=asked, **kind_words(brief, language)
        )

    texts = {stage: [said(stage, key) for key in keys] for stage, keys in stages.items()}
    if event_deck(brief.game):
        event = brief.say(language, f"effect_cards.reminder.{event_trigger(brief)}")
        texts["move" if rules.uses_board else "choose"].insert(len(stages.get("move", ())), event)
    return tuple(Step(stage, said(stage, "title"), " ".join(sentences)) for stage, sentences in texts.items())
