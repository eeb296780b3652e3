"""Judges a puzzle from its JSON alone, with a SAT solver and a pencil solver. It imports nothing of kitgen."""

from itertools import combinations, permutations, product

from pysat.solvers import Minisat22


class Oracle:
    """A variable for "these two cards share a row", and one for each claim."""

    def __init__(self, kinds):
        self.solver, self.variables = Minisat22(), {}
        for one, other in permutations(kinds, 2):
            for card in one:
                line = [self.literal(["with", card, partner]) for partner in other]
                self.solver.append_formula([line, *([-a, -b] for a, b in combinations(line, 2))])
        for three in combinations(kinds, 3):
            for cards in product(*three):
                sides = [self.literal(["with", *two]) for two in combinations(cards, 2)]
                self.solver.append_formula([[-a, -b, c] for a, b, c in permutations(sides)])

    def literal(self, claim):
        word, *parts = claim
        if word == "with":
            return self.variables.setdefault(frozenset(parts), len(self.variables) + 1)
        if word == "not":
            return -self.literal(parts[0])
        if word == "or":
            return -self.literal(["and", *(["not", part] for part in parts)])
        if word == "one":
            return self.literal(["or", *(["and", a, *(["not", b] for b in parts if b is not a)] for a in parts)])
        assert word == "and"
        each = [self.literal(part) for part in parts]
        whole = self.variables.setdefault(object(), len(self.variables) + 1)
        self.solver.append_formula([[whole, *(-one for one in each)], *([-whole, one] for one in each)])
        return whole

    def possible(self, *claims):
        return self.solver.solve(assumptions=[self.literal(claim) for claim in claims])


def flaws(puzzle):
    kinds, claims = list(puzzle["cards"].values()), [clue["claim"] for clue in puzzle["clues"]]
    oracle, found = Oracle(kinds), set()
    stated = ["and", *(["with", row[0], card] for row in puzzle["solution"] for card in row[1:])]
    if not oracle.possible(stated, *claims):
        return {"the solution breaks a clue"}
    if oracle.possible(["not", stated], *claims):
        return {"another solution"}
    if puzzle["level"] != "easy":
        for fewer in combinations(claims, len(claims) - 1):
            if not oracle.possible(["not", stated], *fewer):
                found.add("a spare clue")
    if [row[0] for row in puzzle["solution"] if puzzle["reveal"]["card"] in row[1:]] != [puzzle["culprit"]]:
        found.add("the wrong culprit")
    statements = [clue for clue in puzzle["clues"] if "speaker" in clue]
    if statements:
        liars = [clue["speaker"] for clue in statements if not oracle.possible(stated, clue["claim"][2])]
        if liars != [puzzle["culprit"]] or sorted(clue["speaker"] for clue in statements) != sorted(kinds[0]):
            found.add("the wrong liar")
    needed = level_needed(kinds, claims, [box(clue["speaker"], puzzle["reveal"]["card"]) for clue in statements])
    if needed != puzzle["level"]:
        found.add("guessing" if needed is None else "the wrong level")
    return found


def level_needed(kinds, claims, lies):
    """By the levels as docs/puzzles.md defines them. `lies` are the boxes that would make each speaker the culprit."""
    pencil = Pencil(kinds, claims)
    pencil.known |= dict(pencil.from_clues())
    hard = [pencil.from_suppositions if len(kinds[0]) == 3 else pencil.from_two_lines]
    steps = []
    for level, more in [
        ("easy", [pencil.from_lines, pencil.from_two_ticks]),
        ("medium", [pencil.from_clues, pencil.from_tick_and_cross]),
        ("expert" if lies or len(kinds[0]) == 5 else "hard", [*hard, lambda: pencil.from_lies(lies)]),
    ]:
        steps += more
        pencil.run(steps)
        if len(pencil.known) == len(pencil.boxes):
            return level
    return None


def box(one, other):
    return frozenset((one, other))


class Pencil:
    """Each step yields (box, ticked)."""

    def __init__(self, kinds, claims):
        self.kinds, self.known = kinds, {}
        self.kind = {card: kind for kind in kinds for card in kind}
        self.boxes = [box(*two) for one, other in combinations(kinds, 2) for two in product(one, other)]
        self.ways = [[self.spelled_out(way) for way in ways(claim)] for claim in claims]

    def spelled_out(self, way):
        """With the crosses beside its ticks; two cards in two different rooms are two people's."""
        ticks = [each for each, ticked in way.items() if ticked]
        crosses = [
            box(a, rival) for tick in ticks for a, b in permutations(tick) for rival in self.kind[b] if rival != b
        ]
        people = frozenset().union(*ticks) - {*self.kinds[2]}
        crosses += [people] if len(ticks) == 2 and people in self.boxes else []
        return dict.fromkeys(crosses, False) | way

    def run(self, steps):
        while any(self.learn(step) for step in steps):
            pass

    def learn(self, step):
        new = {each: ticked for each, ticked in step() if each not in self.known}
        self.known |= new
        return bool(new)

    def left(self, card, kind):
        return {other for other in kind if self.known.get(box(card, other), True)}

    def alive(self, ways):
        return [way for way in ways if all(self.known.get(each, ticked) == ticked for each, ticked in way.items())]

    def from_clues(self):
        for ways in self.ways:
            yield from set.intersection(*(set(way.items()) for way in self.alive(ways)))

    def from_lines(self):
        for card, kind in product(self.kind, self.kinds):
            if card not in kind:
                left = {other for other in kind if self.known.get(box(card, other))} or self.left(card, kind)
                yield from ((box(card, other), other in left) for other in kind if len(left) == 1)

    def carried(self, wanted):
        for tick in [each for each, ticked in self.known.items() if ticked]:
            for (a, b), third in product(permutations(tick), self.kind):
                if self.known.get(box(a, third)) is wanted and third not in self.kind[b]:
                    yield box(b, third), wanted

    def from_two_ticks(self):
        return self.carried(True)

    def from_tick_and_cross(self):
        return self.carried(False)

    def from_two_lines(self):
        for kind in self.kinds:
            for a, b in combinations([card for card in self.kind if card not in kind], 2):
                mine, yours = self.left(a, kind), self.left(b, kind)
                if b not in self.kind[a] and not mine & yours:
                    yield box(a, b), False
                if b in self.kind[a] and len(mine | yours) == 2:
                    yield from ((box(c, d), False) for c in self.kind[a] if c not in (a, b) for d in mine | yours)

    def from_suppositions(self):
        before = self.known
        for supposed in [each for each in self.boxes if each not in before]:
            self.known = before | self.spelled_out({supposed: True})
            for step in (self.from_two_ticks, self.from_tick_and_cross, self.from_lines, self.from_lines):
                self.learn(step)
            broken = not all(map(self.alive, self.ways))
            self.known = before
            if broken:
                yield supposed, False

    def from_lies(self, lies):
        before = self.known
        easier = self.from_clues, self.from_two_ticks, self.from_tick_and_cross, self.from_lines
        for supposed in [each for each in lies if each not in before]:
            self.known = before | self.spelled_out({supposed: True})
            while not (broken := self.is_broken()) and any(self.learn(step) for step in easier):
                pass
            self.known = before
            if broken:
                yield supposed, False

    def is_broken(self):
        lines = [(card, kind) for card, kind in product(self.kind, self.kinds) if card not in kind]
        ticks = (sum(self.known.get(box(card, other), False) for other in kind) for card, kind in lines)
        return not all(map(self.alive, self.ways)) or not all(self.left(*line) for line in lines) or max(ticks) > 1


def ways(claim):
    """The ways for a claim to hold, each as its ticks and crosses."""
    word, *parts = claim
    if word == "with":
        return [{box(*parts): True}]
    if word == "not":
        return [{box(*parts[0][1:]): False}]
    if word == "and":
        return [{each: ticked for part in parts for each, ticked in ways(part)[0].items()}]
    if word == "one":
        return [{box(*part[1:]): part is chosen for part in parts} for chosen in parts]
    return [way for part in parts for way in ways(part)]
