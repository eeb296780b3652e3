"""The suspects' traits that clues may use."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.kit.model.card import Card
from kitgen.kit.story.casting import Story
from kitgen.support.words.names import folded
from kitgen.support.words.text import Text

MOST_TRAITS = 2  # that one puzzle's clues use, and that its page shows for a suspect


class SharedTrait(NamedTuple):
    """The ids of all who have one trait, its label, and any words for one of them: "somebody who has the hiccups"."""

    holders: frozenset[str]
    label: Text
    somebody: Text


def shared_traits(stories: Sequence[Story], suspects: Sequence[Card]) -> list[SharedTrait]:
    """From one story in several languages. A trait is left out if the languages disagree on who has it."""
    holders: dict[tuple[str, str], set[str]] = {}
    traits = {card: [story.traits(card) for story in stories] for card in suspects}
    for card, by_language in traits.items():
        for story, own in zip(stories, by_language, strict=True):
            for trait in own:
                holders.setdefault((story.language, folded(trait.label)), set()).add(card.id)
    found: dict[tuple[str, ...], SharedTrait] = {}
    for by_language in traits.values():
        for wordings in zip(*by_language, strict=False):
            said = {story.language: trait for story, trait in zip(stories, wordings, strict=True)}
            groups = {frozenset(holders[language, folded(trait.label)]) for language, trait in said.items()}
            if len(groups) == 1:
                label = Text.of(**{language: trait.label for language, trait in said.items()})
                somebody = Text.of(**{language: trait.somebody for language, trait in said.items()})
                key = tuple(folded(trait.label) for trait in wordings)
                found.setdefault(key, SharedTrait(groups.pop(), label, somebody))
    return list(found.values())


def traits_among(suspects: Sequence[Card], traits: Sequence[SharedTrait]) -> dict[tuple[int, ...], SharedTrait]:
    """The traits that some of these suspects have, but not all, by those suspects' places."""
    groups = ((tuple(at for at, card in enumerate(suspects) if card.id in each.holders), each) for each in traits)
    return {places: trait for places, trait in groups if 0 < len(places) < len(suspects)}
