"""A hunt solved from `hunt.json` as a team would: from each task as given, and its key. Nothing here imports kitgen.

Each solver returns every set of labels that the task could be said to lead to. A sound task has exactly one.
"""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from unicodedata import normalize


def one_for_each(candidates):
    """The readings of a task in several parts, from the labels that fit each part."""
    return [set(picks) for picks in product(*candidates)]


def maze(given, labels):
    doors = {}
    for one, other in given["openings"]:
        doors.setdefault(tuple(one), []).append(tuple(other))
        doors.setdefault(tuple(other), []).append(tuple(one))
        assert abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1
    goal, walks, found = (given["columns"] - 1, given["rows"] - 1), [[(0, 0)]], []
    while walks:
        walk = walks.pop()
        if walk[-1] == goal:
            found.append({label for label in labels if tuple(given["marks"][label]) in walk})
        else:
            walks += [[*walk, cell] for cell in doors.get(walk[-1], ()) if cell not in walk]
    return found


def torn(given, labels):
    def slopes(edge):
        return [int(depth) - int(edge[0]) for depth in edge]  # a scrap may be held higher or lower

    return one_for_each([tear for tear in labels if slopes(tear) == slopes(scrap)] for scrap in given["scraps"])


def shadows(given, labels):
    return one_for_each([row for row in labels if row == shadow] for shadow in given["shadows"])


def counting(given, labels):
    return one_for_each([n for n in labels if int(n) == given["heap"].count(prop)] for prop in given["asked"])


def pairs(given, labels):
    return [{prop for prop in given["heap"] if given["heap"].count(prop) == 1}]


def trail(given, labels):
    def ends(arrows):
        x, y = given["start"]
        for arrow in arrows:
            x, y = x + (arrow == "→") - (arrow == "←"), y + (arrow == "↓") - (arrow == "↑")
            if not (0 <= x < given["columns"] and 0 <= y < given["rows"]):
                return []
        return [label for label in labels if given["marks"][label] == [x, y]]

    return one_for_each(map(ends, given["trails"]))


def cipher(given, labels):
    def bare(text):
        text = text.upper().replace("Ä", "AE").replace("Ö", "OE").replace("Ü", "UE").replace("Œ", "OE")
        return "".join(letter for letter in normalize("NFD", text) if letter.isalpha())

    def meanings(language, message):
        signs, letters = [sign for group in message for sign in group], given["alphabets"][language]
        if given["table"]:
            readings = ["".join(given["table"][sign] for sign in signs)]
        else:
            shifts = [given["shift"]] if given["shift"] else range(1, len(letters))
            readings = ["".join(letters[letters.index(sign) - shift] for sign in signs) for shift in shifts]
        names = {label: bare(given["names"][label][language]) for label in labels}
        return {label for label in labels if any(bare(each).endswith(names[label]) for each in readings)}

    by_language = [[meanings(language, each) for each in some] for language, some in given["messages"].items()]
    return one_for_each(set.intersection(*same) for same in zip(*by_language, strict=True))


def word_search(given, labels):
    rows, lines = given["rows"], {}
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            for line in (("across", y), ("down", x), ("falling", x - y), ("rising", x + y)):
                lines[line] = letter + lines.get(line, "") if line[0] == "rising" else lines.get(line, "") + letter
    every = [*lines.values(), *(text[::-1] for text in lines.values())]
    allowed = {2: [text for (way, _), text in lines.items() if way in ("across", "down")], 4: [*lines.values()]}
    # Somebody who also looks in directions that were not named must find the same words, in either language.
    readings = {
        frozenset(label for label in labels if any(given["words"][label][language] in text for text in texts))
        for texts in (allowed.get(given["ways"], every), every)
        for language in given["words"][labels[0]]
    }
    return [set(reading) for reading in readings]


def witness(given, labels):
    def fits(props, sentence, named):
        first, last = (named.split("+")[at] in props.split("+") for at in (0, -1))
        return {
            "saw": first,
            "missed": not first,
            "neither": not first and not last,
            "either": first != last,
            "same": first == last,
        }[sentence]

    return one_for_each(
        [props for props in labels if all(fits(props, *remark) for remark in remarks)]
        for remarks in given["statements"]
    )


def liars(given, labels):
    def is_true(sentence, one, other, honest):
        count = (one in honest) + (other in honest)
        return {
            "both-honest": count == 2,
            "both-lie": count == 0,
            "alike": count != 1,
            "unlike": count == 1,
            "some-lie": count < 2,
            "some-honest": count > 0,
        }[sentence]

    claims = given["claims"]
    groups = (set(group) for size in range(len(claims) + 1) for group in combinations(claims, size))
    sound = (group for group in groups if group == {name for name in claims if is_true(*claims[name], group)})
    return [group & set(labels) for group in sound]


def lock(given, labels):
    codes = [""]
    for _ in given["tries"][0][0]:
        codes = [code + letter for code in codes for letter in given["letters"] if letter not in code]
    for tried, placed, elsewhere in given["tries"]:
        codes = [
            code
            for code in codes
            if len(set(code) & set(tried)) == placed + elsewhere
            and sum(code[at] == tried[at] for at in range(len(code))) == placed
        ]
    return [set(code[: given["opening"]]) for code in codes]


def sums(given, labels):
    props = sorted(
        {prop for terms in [*(terms for terms, _ in given["facts"]), *given["questions"]] for _, prop in terms}
    )
    props = [prop for prop in props if prop]
    rows = [
        [*(Fraction(sum(times for times, each in terms if each == prop)) for prop in props), Fraction(total)]
        for terms, total in given["facts"]
    ]
    for at in range(len(props)):
        pivot = next((row for row in rows[at:] if row[at]), None)
        if pivot is None:
            return []
        rows.remove(pivot)
        pivot = [value / pivot[at] for value in pivot]
        rows = [[value - row[at] * other for value, other in zip(row, pivot, strict=True)] for row in rows]
        rows.insert(at, pivot)
    worth = {"": 1} | {prop: row[-1] for prop, row in zip(props, rows, strict=True)}
    if any(value <= 0 or value % 1 for value in worth.values()):
        return []
    return [{str(sum(times * worth[prop] for times, prop in terms)) for terms in given["questions"]}]


def search(given, labels):
    return [set(given["hidden"]) & set(labels)]


def relay(given, labels):
    return one_for_each([label for label in labels if label == row] for row in given["rows"])


def mime(given, labels):
    return one_for_each([label for label in labels if label == act] for act in given["whispered"])


def interview(given, labels):
    def fits(label, yeses):
        return all(
            ((prop in yeses.split("+")) != given["lies"]) == (prop in label.split("+")) for prop in given["props"]
        )

    return one_for_each([label for label in labels if fits(label, yeses)] for yeses in given["yeses"])


ON_FOOT = (search, relay, mime, interview)
ON_PAPER = (maze, torn, shadows, counting, pairs, trail, cipher, word_search, witness, liars, lock, sums)
SOLVERS = {solver.__name__.replace("_", "-"): solver for solver in (*ON_PAPER, *ON_FOOT)}


def task_flaws(station):
    key = station["key"]
    if len(set(key.values())) < len(key):
        return [f"two cards share a label at {station['id']}"]
    readings = SOLVERS[station["task"]](station["given"], list(key.values()))
    if len(readings) != 1:
        return [f"{len(readings)} answers at {station['id']}"]
    if readings[0] != {key.get(card) for card in station["clears"]}:
        return [f"another answer at {station['id']}"]
    return []


def flaws(hunt):
    """All that is wrong with a hunt."""
    stations, found = hunt["stations"], []
    for station in stations:
        found += task_flaws(station)
        if list(station["key"]) not in hunt["cards"].values():
            found.append(f"the key at {station['id']} narrows the cards down")
        if [reason["card"] for reason in station["reasons"] if reason["text"]] != station["clears"]:
            found.append(f"the reasons at {station['id']} are not for the cleared cards")
        if station["active"] != (SOLVERS[station["task"]] in ON_FOOT):
            found.append(f"{station['id']} is wrongly said to be on foot, or on paper")

    def left(visited):
        cleared = {card for station in visited for card in station["clears"]}
        return [card for cards in hunt["cards"].values() for card in cards if card not in cleared]

    of_each = [[card for card in left(stations) if card in cards] for cards in hunt["cards"].values()]
    if of_each != [[card] for card in hunt["solution"]]:
        found.append("the solution is not what is left")
    for station in stations:
        if left(other for other in stations if other is not station) == left(stations):
            found.append(f"{station['id']} is not needed")
    place = {station["id"]: station["place"] for station in stations}
    if any(Counter(route) != Counter(list(place)) for route in hunt["routes"]):
        found.append("a route misses a station")
    if any(len(set(step)) < len(step) for step in zip(*hunt["routes"], strict=False)):
        found.append("two teams meet")
    if len({place[route[0]] for route in hunt["routes"]}) < len(hunt["routes"]):
        found.append("two teams start together")
    return found
