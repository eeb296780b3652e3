"""What a user has made, read from the files alone, to tell whether a step changed more than it was asked to."""

import re

from kitgen import api
from kitgen.kit.model.effect_card import EffectCard
from kitgen.studio.answers import read_answers
from kitgen.support.words.text import Text

UNANNOUNCED = "something changed unannounced"
# One of these must be in the news when a fact changes. For a card's facts, it is the card's name.
WORDS = {"culprit": ["culprit"], "order": ["order"], "plan": ["board", "plan", "rows"]}


class Work:
    """`facts` has a value for all but the texts, under a path such as `("card", kind, name, "colour")`."""

    def __init__(self, file):
        self.kit = kit = api.load_kit(file)
        answers = read_answers(file)[0]
        facts = {("answer", *key): text for *key, text in answers.options if tuple(key) not in answers.suspects}
        facts |= {("kit", key): getattr(kit, key) for key in ("theme", "rules", "cover", "back", "portraits")}
        facts["plan",] = kit.board or (kit.layout and [storey.rows for storey in kit.layout.storeys])
        for card in kit.cards:
            own = card.as_written()
            found = {"picture": own.picture or own.monogram, "colour": own.colour, "floor": own.floor}
            found |= {"there": True, "unticked": card.id in answers.without}
            facts |= {("card", card.kind, card.name, key): value for key, value in found.items()}
            if card.id in answers.suspects.values():
                facts["culprit",] = card.name
        self.facts = {path: value for path, value in facts.items() if value}

    def of_card(self, card):
        own = card.as_written()
        found = {path[3]: value for path, value in self.facts.items() if path[:3] == ("card", card.kind, card.name)}
        return found | {
            "texts": (own.blurb, own.phrase, own.power),
            "guilty": self.facts.get(("culprit",)) == card.name,
        }

    def examples(self, start, names):
        """The cards with these names that are as they were at the `start`, and bare ones such as "Room 5"."""
        bare = {"there": True, "texts": (Text(), Text(), EffectCard()), "guilty": False}
        first = {card.name: start.of_card(card) for card in start.kit.cards if card.name("en") in names}
        numbered = {card.name: bare for card in self.kit.cards if re.fullmatch(r".+ \d+", card.name("en"))}
        return [card for card in self.kit.cards if (first | numbered).get(card.name) == self.of_card(card)]

    def changes_to(self, new, renamed):
        """The path of each fact that no longer holds. `renamed` gives the names that were typed over."""

        def moved(path):
            return (*path[:2], renamed.get(path[2], path[2]), path[3]) if path[0] == "card" else path

        found = [path for path, value in self.facts.items() if new.facts.get(moved(path)) != value]
        for kind in self.kit.kinds:
            was = [renamed.get(card.name, card.name) for card in self.kit.of(kind)]
            now = [card.name for card in new.kit.of(kind)]
            if [name for name in was if name in now] != [name for name in now if name in was]:
                found.append(("order", kind))
        return found


def is_announced(path, told):
    return any(word in told for word in (path[2].all() if path[0] == "card" else WORDS.get(path[0], ())))
