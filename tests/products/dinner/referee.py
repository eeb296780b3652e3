"""Judges `dinner.json` with a SAT solver, from the format's description. It imports nothing of kitgen."""

from itertools import combinations, count

from pysat.solvers import Solver

LAST_ROUND = 3
LONGEST_SHORTLIST = 5
MOST_LINES_TO_CLEAR = 6


def holds(claim, world):
    word, *rest = claim
    if word == "is":
        return world[rest[0]] == rest[1]
    true = sum(holds(each, world) for each in rest)
    return {"not": true == 0, "and": true == len(rest), "or": true > 0, "one": true == 1}[word]


class Table:
    """All that could have happened, given some of the statements."""

    def __init__(self, record):
        self.solver, self.fresh, self.suspects = Solver(), count(1), record["unknowns"]["culprit"]
        self.atoms = {(name, each): next(self.fresh) for name, values in record["unknowns"].items() for each in values}
        for name, values in record["unknowns"].items():
            self.solver.add_clause([self.literal(["one", *(["is", name, value] for value in values)])])
        for rule in record["rules"]:
            self.solver.add_clause([self.literal(rule["claim"])])
        self.heard = {}
        for statement in record["statements"]:
            switch = next(self.fresh)
            excuse = [self.atoms["culprit", statement["speaker"]]] if statement["speaker"] else []
            self.solver.add_clause([-switch, *excuse, self.literal(statement["claim"])])
            self.heard[switch] = statement

    def literal(self, claim):
        word, *rest = claim
        if word == "is":
            return self.atoms[tuple(rest)]
        inner = [self.literal(each) for each in rest]
        if word == "not":
            return -inner[0]
        if word == "or":
            return self.any_of(inner)
        if word == "and":
            return -self.any_of([-each for each in inner])
        assert word == "one"
        return -self.any_of([-self.any_of(inner), *(-self.any_of([-a, -b]) for a, b in combinations(inner, 2))])

    def any_of(self, literals):
        gate = next(self.fresh)
        self.solver.append_formula([[-gate, *literals], *([gate, -each] for each in literals)])
        return gate

    def may_be(self, suspect, switches):
        return self.solver.solve([self.atoms["culprit", suspect], *switches])

    def left(self, is_heard=lambda statement: True):
        switches = [switch for switch, statement in self.heard.items() if is_heard(statement)]
        return [suspect for suspect in self.suspects if self.may_be(suspect, switches)]

    def lines_to_clear(self, suspect):
        """The size of a set of statements that clears the suspect, and from which none can be dropped."""
        needed = list(self.heard)
        for switch in reversed(self.heard):
            if not self.may_be(suspect, fewer := [each for each in needed if each != switch]):
                needed = fewer
        return len(needed)


def broken_promises(record):
    table, world = Table(record), record["solution"]
    culprit = world["culprit"]
    innocents = [suspect for suspect in table.suspects if suspect != culprit]
    liars = {each["speaker"] for each in record["statements"] if not holds(each["claim"], world)}
    left, shortlist = table.left(), table.left(lambda statement: statement["round"] < LAST_ROUND)
    without = {who: table.left(lambda statement, who=who: statement["speaker"] != who) for who in innocents}
    kept = {
        "the solution is one of the possible worlds": world.keys() == record["unknowns"].keys()
        and all(world[name] in values for name, values in record["unknowns"].items()),
        "the rules are true": all(holds(rule["claim"], world) for rule in record["rules"]),
        "the evidence is true": None not in liars,
        "the innocent tell the truth": not liars & set(innocents),
        "the culprit lies": culprit in liars,
        "only the culprit is left": left == [culprit],
        "not before the last round": len(shortlist) > 1,
        "every innocent is needed": all(len(suspects) > 1 for suspects in without.values()),
        "the shortlist is short": len(shortlist) <= LONGEST_SHORTLIST,
        "a few lines clear each innocent": all(table.lines_to_clear(who) <= MOST_LINES_TO_CLEAR for who in innocents),
    }
    table.solver.delete()
    return {promise for promise, is_kept in kept.items() if not is_kept}
