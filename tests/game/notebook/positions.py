"""Seeded positions from the middle of a game, and python-sat's answer to them."""

import random
from dataclasses import dataclass

from pysat.card import CardEnc, EncType
from pysat.solvers import Minisat22

from kitgen.game.notebook import ENVELOPE, Notebook

USUAL_DECK = (6, 6, 9)
LARGE_DECK = (12, 12, 16)


@dataclass
class Position:
    kinds: list[list[str]]
    sizes: list[int]
    facts: list[tuple]  # the name of a notebook method, then its arguments

    @property
    def deck(self):
        return [card for kind in self.kinds for card in kind]


def position(seed, counts, players, suggestions, hidden_hand=False):
    """What seat 0 knows after some suggestions; with `hidden_hand`, what an onlooker knows."""
    dice = random.Random(seed)
    kinds = [[f"{letter}{number}" for number in range(count)] for letter, count in zip("swrmtp", counts, strict=False)]
    envelope = [dice.choice(kind) for kind in kinds]
    pile = [card for kind in kinds for card in kind if card not in envelope]
    dice.shuffle(pile)
    hands = [pile[seat::players] for seat in range(players)]
    facts = [] if hidden_hand else [("has", 0, card) for card in hands[0]]
    for turn in range(suggestions):
        asker, named = turn % players, [dice.choice(kind) for kind in kinds]
        for step in range(1, players):
            seat = (asker + step) % players
            if held := [card for card in named if card in hands[seat]]:
                seen = asker == 0 and not hidden_hand
                facts.append(("has", seat, dice.choice(held)) if seen else ("has_one_of", seat, named))
                break
            facts += [("lacks", seat, card) for card in named]
        # People who accuse wrongly are nearly right, and only such accusations teach anything.
        accused = [right if dice.random() < 0.7 else card for right, card in zip(envelope, named, strict=True)]
        if dice.random() < 0.1 and accused != envelope:
            facts.append(("not_solution", accused))
    return Position(kinds, [len(hand) for hand in hands], facts)


def mixed_position(seed, counts=USUAL_DECK):
    """Three to six players, from the deal to the end of a long game."""
    suggestions = random.Random(-seed).randrange(2 * sum(counts))
    return position(seed, counts, 3 + seed % 4, suggestions, hidden_hand=seed % 7 == 0)


def notebook_holders(position):
    notebook = Notebook(*position.kinds[:3], position.sizes, further=position.kinds[3:])
    for fact, *arguments in position.facts:
        getattr(notebook, fact)(*arguments)
    return {card: notebook.holders(card) for card in position.deck}


def sat_holders(position):
    """Each card's holders by MiniSat, reusing every model found; None if the facts contradict each other."""
    places = [*range(len(position.sizes)), ENVELOPE]
    pairs = [(card, place) for card in position.deck for place in places]
    at = {pair: number for number, pair in enumerate(pairs, 1)}
    counts = [([at[card, place] for place in places], 1) for card in position.deck]
    counts += [([at[card, ENVELOPE] for card in kind], 1) for kind in position.kinds]
    counts += [([at[card, seat] for card in position.deck], size) for seat, size in enumerate(position.sizes)]
    with Minisat22() as solver:
        top = len(at)
        for literals, count in counts:
            encoding = EncType.pairwise if count == 1 else EncType.seqcounter
            formula = CardEnc.equals(literals, count, top_id=top, encoding=encoding)
            top = max(top, formula.nv)
            solver.append_formula(formula.clauses)
        for fact in position.facts:
            match fact:
                case "has", seat, card:
                    solver.add_clause([at[card, seat]])
                case "lacks", seat, card:
                    solver.add_clause([-at[card, seat]])
                case "has_one_of", seat, cards:
                    solver.add_clause([at[card, seat] for card in cards])
                case "not_solution", cards:
                    solver.add_clause([-at[card, ENVELOPE] for card in cards])
        if not solver.solve():
            return None
        possible = set(solver.get_model()[: len(at)])
        for number in at.values():
            if number in possible:
                continue
            if solver.solve([number]):
                possible.update(solver.get_model()[: len(at)])
            else:
                solver.add_clause([-number])
    return {card: {place for place in places if at[card, place] in possible} for card in position.deck}
