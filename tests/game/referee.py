"""A referee for traced games. It knows the printed rules and the trace format, and imports nothing of kitgen."""

from collections import deque

STEPS = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}
KINDS = ("suspects", "weapons", "rooms")  # further kinds come after these


class FoulError(AssertionError):
    """A breach of the rules: `rule` names it, `turn` counts from 0 and is None outside the turns."""

    def __init__(self, rule, turn):
        super().__init__(f"{rule} (turn {turn})")
        self.rule, self.turn = rule, turn


def replay(game):
    """Play one line of a trace again, and raise `FoulError` at the first thing that the rules forbid."""
    Referee(game).run()


class Floor:
    """The map of a trace, read afresh."""

    def __init__(self, game):
        marks = {(row, column): mark for row, line in enumerate(game["map"]) for column, mark in enumerate(line)}
        self.squares = {square for square, mark in marks.items() if mark == "." or mark in STEPS or mark.isdigit()}
        self.numbers = {square: int(mark) for square, mark in marks.items() if mark.isdigit()}
        self.door_to = {}
        for (row, column), mark in marks.items():
            if mark in STEPS:
                self.door_to[row, column] = game["room_letters"][marks[row + STEPS[mark][0], column + STEPS[mark][1]]]
        self.passages = {frozenset(pair) for pair in game["passages"]}

    def next_to(self, place):
        """The corridor squares one step from a square or a room."""
        if isinstance(place, str):
            return [square for square, room in self.door_to.items() if room == place]
        around = [(place[0] + down, place[1] + across) for down, across in STEPS.values()]
        return [square for square in around if square in self.squares]

    def longest_walk(self, origin, roll, blocked, path=()):
        """The most steps of a roll that can be used; a walk that ends in another room uses them all."""
        here = path[-1] if path else origin
        if len(path) == roll or self.door_to.get(here, origin) != origin:
            return roll
        best = len(path)
        for square in self.next_to(here):
            if best < roll and square != origin and square not in blocked and square not in path:
                best = max(best, self.longest_walk(origin, roll, blocked, (*path, square)))
        return best

    def nearest_rooms(self, place):
        if isinstance(place, str):
            return {place}
        distances, queue = {place: 0}, deque([place])
        while queue:
            here = queue.popleft()
            for square in self.next_to(here):
                if square not in distances:
                    distances[square] = distances[here] + 1
                    queue.append(square)
        doors = [(distances[square], room) for square, room in self.door_to.items() if square in distances]
        return {room for distance, room in doors if distance == min(doors)[0]}


class Referee:
    """Follows one game: where each pawn is, who is out, and who has been pulled into a room."""

    def __init__(self, game):
        self.game, self.turn = game, None
        self.classic = game["rules"] == "classic"
        self.dice = 2 if "two-dice" in game["house"] else 1
        self.floor = None if "no-board" in game["house"] else Floor(game)
        self.hands = [seat["hand"] for seat in game["seats"]]
        self.suspects = [seat["suspect"] for seat in game["seats"]]
        pawns = [*game["seats"], *game["idle"]] if self.floor else []
        self.pawns = {pawn["suspect"]: tuple(pawn["start"]) for pawn in pawns}
        self.out, self.pulled, self.winner = set(), set(), None

    def require(self, holds, rule):
        if not holds:
            raise FoulError(rule, self.turn)

    def run(self):
        self.check_deal()
        if self.floor:
            self.check_starts()
        players = len(self.hands)
        back = reversed(range(players)) if self.game.get("there_and_back") else ()
        order = iter([*range(players), *back] * len(self.game["turns"]))
        for number, turn in enumerate(self.game["turns"]):
            self.turn = number
            self.require(self.winner is None and len(self.out) < players, "turn after the end")
            seat = self.next_seat(order)
            self.require(turn["seat"] == seat, "out of turn")
            self.play(seat, turn)
        self.turn = None
        self.require(self.game["winner"] == self.winner, "wrong winner")
        self.require(self.winner is not None or len(self.out) == players, "unfinished")

    def next_seat(self, order):
        return next(seat for seat in order if seat not in self.out)

    def left_of(self, seat, count):
        return [(seat + step) % len(self.hands) for step in range(1, count + 1)]

    def one_of_each(self, cards):
        deck = self.game["cards"]
        return len(cards) == len(deck) and all(card in deck[kind] for card, kind in zip(cards, deck, strict=True))

    def check_deal(self):
        game = self.game
        self.require(tuple(game["cards"])[:3] == KINDS, "bad deck")
        self.require(self.one_of_each(game["envelope"]), "bad envelope")
        dealt = [card for hand in self.hands for card in hand]
        placed = [*game["envelope"], *dealt, *game["face_up"], *game["face_down"].values()]
        self.require(sorted(placed) == sorted(card for cards in game["cards"].values() for card in cards), "bad deck")
        hidden = 4 if "two-players" in game["house"] and len(self.hands) == 2 else 0
        self.require(len(game["face_down"]) == hidden, "bad face-down cards")
        self.require(set(game["face_down"]) <= set(game["cards"]["rooms"]), "bad face-down cards")
        players, pile = len(self.hands), len(dealt) + len(game["face_up"])
        self.require(len(game["face_up"]) == (pile % players if "even-hands" in game["house"] else 0), "bad deal")
        sizes = [len(range(seat, len(dealt), players)) for seat in range(players)]
        self.require([len(hand) for hand in self.hands] == sizes, "bad deal")
        if self.floor:
            self.require(len(set(self.suspects)) == players, "bad suspects")
            self.require(set(self.suspects) <= set(game["cards"]["suspects"]), "bad suspects")

    def check_starts(self):
        numbers = {suspect: self.floor.numbers.get(square) for suspect, square in self.pawns.items()}
        self.require(all(numbers.values()), "bad start")
        starts = len(self.floor.numbers)
        if self.classic:
            in_order = dict(zip(self.game["cards"]["suspects"], range(1, starts + 1), strict=False))
            self.require(numbers == in_order, "bad start")
        seated = [numbers[suspect] for suspect in self.suspects]
        self.require(seated == sorted(set(seated)), "bad start")
        if not self.classic:
            self.require(seated[0] == 1 and not self.game["idle"], "bad start")
            gaps = [after - before for before, after in zip(seated, [*seated[1:], starts + 1], strict=True)]
            self.require(max(gaps) - min(gaps) <= 1, "bad start")

    def play(self, seat, turn):
        if self.floor:
            room = self.move(self.suspects[seat], turn)
        else:
            self.require(not (turn["roll"] or turn["path"] or turn["passage"]), "move without a board")
            self.require(turn["suggests"] or turn["accuses"], "passed")
            room = turn["suggests"] and turn["suggests"][2]
        if turn["suggests"]:
            self.suggest(seat, room, turn)
        else:
            self.require(turn["refuted_by"] is None and turn["shown"] is None, "refuted nothing")
        if turn["accuses"]:
            self.accuse(seat, turn)
        else:
            self.require(turn["retires_to"] is None, "bad retirement")

    def move(self, pawn, turn):
        """Move the pawn, and return the room where it may now suggest, if any."""
        origin, was_pulled = self.pawns[pawn], pawn in self.pulled
        self.pulled.discard(pawn)
        blocked = {place for other, place in self.pawns.items() if other != pawn}
        if turn["roll"] is not None:
            self.require(turn["roll"] in range(self.dice, 6 * self.dice + 1), "impossible roll")
        if turn["passage"]:
            self.require(turn["roll"] is None or self.classic, "passage after rolling")
            self.require(not turn["path"], "no such passage")
            self.require(frozenset((origin, turn["enters"])) in self.floor.passages, "no such passage")
            self.pawns[pawn] = turn["enters"]
            return turn["enters"]
        if turn["roll"] is not None:
            self.pawns[pawn] = self.walk(origin, blocked, turn)
            return turn["enters"]
        self.require(not turn["path"] and turn["enters"] is None, "moved without rolling")
        walled_in = self.floor.longest_walk(origin, 1, blocked) == 0
        self.require(turn["suggests"] or turn["accuses"] or walled_in, "passed")
        return origin if isinstance(origin, str) and (was_pulled or self.classic) else None

    def walk(self, origin, blocked, turn):
        """Follow the path square by square, and return where it ends."""
        here, visited = origin, {origin}
        for square in map(tuple, turn["path"]):
            self.require(square in self.floor.squares, "off the corridor")
            leaving = isinstance(here, str)
            self.require(square in self.floor.next_to(here), "left through a wall" if leaving else "not a step")
            self.require(square not in visited, "square twice")
            self.require(square not in blocked, "through a pawn")
            visited.add(square)
            here = square
        steps = len(turn["path"]) + (turn["enters"] is not None)
        self.require(steps <= turn["roll"], "too far")
        if turn["enters"] is None:
            furthest = steps == turn["roll"] or steps == self.floor.longest_walk(origin, turn["roll"], blocked)
            self.require(furthest, "stopped short")
            return here
        self.require(turn["enters"] != origin, "back into the same room")
        self.require(self.floor.door_to.get(here) == turn["enters"], "entered through a wall")
        return turn["enters"]

    def suggest(self, seat, room, turn):
        named = turn["suggests"]
        self.require(self.one_of_each(named), "bad suggestion")
        self.require(room is not None, "suggested without entering")
        self.require(named[2] == room, "suggested another room")
        if self.pawns.get(named[0], room) != room:
            self.pull(named[0], room)
        self.answer(seat, turn)

    def pull(self, pawn, room):
        self.pawns[pawn] = room
        self.pulled.add(pawn)

    def answer(self, seat, turn):
        named = turn["suggests"]
        others = self.left_of(seat, len(self.hands) - 1)
        refuter = next((other for other in others if set(named) & set(self.hands[other])), None)
        self.require(turn["refuted_by"] == refuter, "wrong refuter")
        showable = [None] if refuter is None else set(named) & set(self.hands[refuter])
        self.require(turn["shown"] in showable, "wrong card shown")

    def accuse(self, seat, turn):
        self.require(self.one_of_each(turn["accuses"]), "bad accusation")
        self.require(turn["refuted_by"] is None, "accused after a refutation")
        self.require(not self.classic or turn["accuses"] == turn["suggests"], "accused without suggesting it")
        right = turn["accuses"] == self.game["envelope"]
        if right:
            self.winner = seat
        else:
            self.out.add(seat)
        if right or not self.floor:
            self.require(turn["retires_to"] is None, "bad retirement")
        else:
            pawn = self.suspects[seat]
            self.require(turn["retires_to"] in self.floor.nearest_rooms(self.pawns[pawn]), "bad retirement")
            self.pawns[pawn] = turn["retires_to"]
