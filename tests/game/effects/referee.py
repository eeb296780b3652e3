"""The referee, taught powers and events from the English cards and rulebook, which each method quotes.

It imports nothing of kitgen. It also notes what each seat has learnt, for the SAT solver.
"""

from tests.game.referee import Referee

LASTING = ("passages-shut", "full-speed", "open-answer")
ALL = "all"


def replay(game):
    """Play one line of a trace again, raise `FoulError` at the first foul, and return the referee."""
    referee = EffectReferee(game)
    referee.run()
    return referee


class EffectReferee(Referee):
    def __init__(self, game):
        super().__init__(game)
        self.unused = {number: seat.get("power") for number, seat in enumerate(game["seats"])}
        self.pile, self.kept, self.laid = [], {}, set()
        self.last_seat, self.plays_again = -1, False
        self.facts = []  # the turn, who learnt it (a seat or ALL), and the fact

    def learn(self, who, *fact):
        self.facts.append((self.turn, who, fact))

    def next_seat(self, order):
        """“When your turn ends, take another whole turn straight away.”"""
        self.begins_round = False
        if self.plays_again:
            return self.last_seat
        seat = super().next_seat(order)
        self.begins_round = seat <= self.last_seat
        return seat

    def play(self, seat, turn):
        """“Keep a card that lasts until your next turn in front of you. It ... ends early if you accuse wrongly.”"""
        self.last_seat = seat
        self.kept.pop(seat, None)
        power, pawn = turn["power"], self.suspects[seat]
        if power:
            self.spend(seat, power)
        if not self.floor:
            self.turn_up(seat, turn)
        if power in ("peek", "interview"):
            getattr(self, power)(seat, turn["power_use"])
        elif power != "ask-on":
            self.require(not (power and turn["power_use"]["shows"]), "card shown for no reason")
        if self.floor:
            self.turn_up(seat, turn)

        if not self.floor:
            self.require(not (turn["roll"] or turn["path"] or turn["passage"]), "move without a board")
            self.require(turn["suggests"] or turn["accuses"], "passed")
            room = turn["suggests"] and turn["suggests"][2]
        elif power == "dash" or turn["event"] in ("any-room", "gather"):
            room = self.go_straight(pawn, turn)
        else:
            room = self.move(pawn, self.as_moved(turn))
        self.look(seat, room)

        last = self.suggestions(seat, room, turn)
        self.plays_again = power == "extra-turn"
        if turn["accuses"]:
            self.require(not self.plays_again, "power when out")
            # “A power changes nothing about when you may accuse.”
            is_there = not self.floor or not last["suggests"] or self.pawns[pawn] == last["suggests"][2]
            self.require(is_there or not self.classic, "accused from afar")
            self.accuse(seat, {**turn, **last})
            self.learn(ALL, "not_solution", turn["accuses"])
            self.kept.pop(seat, None)
        else:
            self.require(turn["retires_to"] is None, "bad retirement")

    def spend(self, seat, power):
        """“You may use it once in a game. ... After a wrong accusation, you can no longer use it.”"""
        self.require(self.unused.pop(seat, None) == power, "power not held")
        self.require(seat not in self.out, "power when out")

    def turn_up(self, seat, turn):
        """“When you roll a 1 (a double), turn up the top event card”; “whoever begins a round first turns up” one."""
        faces, event, deck = turn["dice"], turn["event"], self.game.get("events", [])
        self.require(sum(faces) == (turn["roll"] or 0) and len(faces) in (0, self.dice), "impossible roll")
        self.require(not (faces and "full-speed" in self.kept.values()), "rolled at full speed")
        is_due = faces == [1] or (len(faces) == 2 and faces[0] == faces[1]) if self.floor else self.begins_round
        if is_due and not self.pile:
            # “Put used event cards on a discard pile, and shuffle it when the pile to draw from runs out.”
            self.pile = list(deck)
            for card in self.kept.values():
                self.pile.remove(card)
        self.require(bool(event) == bool(is_due and self.pile), "event at the wrong time")
        if not event:
            return
        self.require(event in self.pile, "event not in the pile")
        self.pile.remove(event)
        if event in LASTING:
            self.kept[seat] = event
        if event in (*LASTING, "gather", "any-room"):
            self.require(not turn["event_use"]["shows"], "card shown for no reason")
        else:
            getattr(self, event.replace("-", "_"))(seat, turn["event_use"])

    def shows(self, use, pairs, rule, among=None):
        """Exactly these holders showed these viewers a card of their own, from `among` if that is given."""
        self.require(sorted((each["from"], each["to"]) for each in use["shows"]) == sorted(pairs), rule)
        for each in use["shows"]:
            self.require(each["card"] in self.hands[each["from"]] and each["card"] in (among or [each["card"]]), rule)
            self.learn(each["to"], "has", each["from"], each["card"])

    def rival(self, seat, use):
        self.require(use["rival"] in self.left_of(seat, len(self.hands) - 1), "no such rival")
        return use["rival"]

    def peek(self, seat, use):
        """“Draw a card blind from another player's hand. Look at it in secret and give it back.”"""
        hidden = set(self.hands[self.rival(seat, use)]) - self.laid
        self.shows(use, [(use["rival"], seat)] if hidden else [], "bad peek", hidden)

    def interview(self, seat, use):
        """“The players on your left and right each secretly show you one of their choice, or say they have none.”"""
        neighbours, kind = {(seat + step) % len(self.hands) for step in (1, -1)}, use["asks_for"]
        self.require(kind in self.game["cards"].values(), "bad interview")
        self.shows(use, [(each, seat) for each in neighbours if self.asked(each, kind)], "bad interview", kind)

    def all_show(self, seat, use):
        """“Every player picks a card from their hand and secretly shows it to the player on their left.”"""
        self.shows(use, [(each, *self.left_of(each, 1)) for each in range(len(self.hands))], "bad all-show")

    def face_up(self, seat, use):
        """“The player on your left picks one of their hidden cards and lays it face up for the rest of the game.”"""
        (left,) = self.left_of(seat, 1)
        hidden = set(self.hands[left]) - self.laid
        self.shows(use, [(left, ALL)] if hidden else [], "bad face-up", hidden)
        self.laid.update(each["card"] for each in use["shows"])

    def trade(self, seat, use):
        """“Pick a player. You each choose a card from your own hand and show it secretly to the other.”"""
        rival = self.rival(seat, use)
        self.shows(use, [(seat, rival), (rival, seat)], "bad trade")

    def roll_call(self, seat, use):
        """“Name any one card aloud. Whoever has it in their hand must say so, even if that is you.”"""
        self.require(len(use["asks_for"]) == 1, "bad roll-call")
        holders = [each for each in range(len(self.hands)) if self.asked(each, use["asks_for"])]
        self.shows(use, [(holder, ALL) for holder in holders], "bad roll-call", use["asks_for"])

    def go_straight(self, pawn, turn):
        """“Instead of rolling (moving), put your pawn straight into any other room.” “All pawns go there.”"""
        room = turn["enters"]
        self.require(turn["power"] != "dash" or not turn["dice"], "dash after rolling")
        self.require(not turn["path"] and not turn["passage"], "moved as well")
        self.require(room in self.game["cards"]["rooms"] and room != self.pawns[pawn], "not another room")
        if turn["event"] == "gather":
            # “You suggest there now; the others may do so on their turn, without rolling.”
            for other in self.pawns:
                self.pull(other, room)
        self.pawns[pawn] = room
        self.pulled.discard(pawn)
        return room

    def as_moved(self, turn):
        """“Nobody may take a secret passage.” “Nobody rolls: everyone moves as if they had rolled 6.”"""
        self.require(not (turn["passage"] and "passages-shut" in self.kept.values()), "passage is shut")
        walks = not turn["passage"] and (turn["dice"] or turn["path"] or turn["enters"])
        return {**turn, "roll": 6 * self.dice} if walks and "full-speed" in self.kept.values() else turn

    def suggestions(self, seat, room, turn):
        """Follow the turn's suggestions, and return the last."""
        power, first = turn["power"], {key: turn[key] for key in ("suggests", "refuted_by", "shown", "overheard_by")}
        self.require(bool(turn["second"]) == (power == "suggest-twice"), "bad second suggestion")
        if not turn["suggests"]:
            self.require(power not in ("suggest-twice", "from-afar", "ask-on"), "power without a suggestion")
            self.require(not (turn["shown"] or turn["overheard_by"]) and turn["refuted_by"] is None, "refuted nothing")
        elif power == "from-afar":
            # “After your move, even in a corridor, make this turn's suggestion about any room you like. No pawn ...”
            self.require(self.one_of_each(turn["suggests"]), "bad suggestion")
            self.answer(seat, first)
        else:
            self.suggest(seat, room, first)
        if power == "ask-on":
            self.ask_on(seat, turn)
        if turn["second"]:
            # “Right after your suggestion is answered, with a card or without, make a second one in the same room.”
            self.suggest(seat, room, turn["second"])
        return turn["second"] or first

    def answer(self, seat, turn):
        """“Every card shown to answer a suggestion is shown to all the players.” “Have it shown to you as well.”"""
        super().answer(seat, turn)
        refuter = self.first_holder(self.left_of(seat, len(self.hands) - 1), turn["suggests"])
        for other in turn["overheard_by"]:
            self.require(turn["shown"] and other not in (seat, refuter), "bad eavesdrop")
            self.spend(other, "eavesdrop")
        for viewer in (self.viewer(seat), *turn["overheard_by"]) if turn["shown"] else ():
            self.learn(viewer, "has", refuter, turn["shown"])

    def ask_on(self, seat, turn):
        """“Ask all the remaining players too. Each who holds a card you named secretly shows you one.”"""
        self.require(turn["shown"], "bad ask-on")
        others = self.left_of(seat, len(self.hands) - 1)
        others.remove(turn["refuted_by"])
        pairs = [(other, self.viewer(seat)) for other in others if self.asked(other, turn["suggests"])]
        self.shows(turn["power_use"], pairs, "bad ask-on", turn["suggests"])

    def viewer(self, seat):
        return ALL if "open-answer" in self.kept.values() else seat

    def first_holder(self, seats, cards):
        return next((seat for seat in seats if self.asked(seat, cards)), None)

    def asked(self, seat, cards):
        """Whether a seat holds any of these cards, as the whole table then knows."""
        if set(cards) & set(self.hands[seat]):
            self.learn(ALL, "has_one_of", seat, cards)
            return True
        for card in cards:
            self.learn(ALL, "lacks", seat, card)
        return False

    def pull(self, pawn, room):
        super().pull(pawn, room)
        if pawn in self.suspects:
            self.look(self.suspects.index(pawn), room)

    def look(self, seat, room):
        """The cards that lie face down count as the hand after that of the face-up ones."""
        if room in self.game["face_down"]:
            self.learn(seat, "has", len(self.hands) + 1, self.game["face_down"][room])
