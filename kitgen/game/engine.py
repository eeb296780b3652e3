"""One game, played by the rules. Only the engine knows where all the cards are."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kitgen.game.bits import Chance, pick
from kitgen.game.movement import FACES, NOWHERE, Movement, Outlook
from kitgen.game.players import NOBODY, Player, Public
from kitgen.game.seating import Deal, Seating

TURN_SECONDS = 20
SUGGESTION_SECONDS = 40
GIVE_UP_HOURS = 6

Skill = Callable[[Seating, int, int, Public, Chance], Player]


@dataclass(slots=True)
class Turn:
    """What happened in a turn. Cards are sets, and rooms and squares are positions."""

    seat: int
    roll: int = 0
    path: Sequence[int] = ()  # it ends with the room, if one was entered
    passage: bool = False
    suggests: int = 0
    refuted_by: int = NOBODY
    shown: int = 0
    accuses: int = 0
    retires_to: int = NOWHERE


class Match:
    """One game from the deal to its end. `dice` rolls for everybody; `whims` gives each seat's random choices."""

    powers: tuple[str, ...] = ()  # by seat; `effects` has the game with powers and events
    events_turned_up = 0

    def __init__(
        self, seating: Seating, deal: Deal, skills: Sequence[Skill], dice: Chance, whims: Sequence[Chance]
    ) -> None:
        self.seating, self.rules, self.deal, self.dice = seating, seating.rules, deal, dice
        self.floor = floor = seating.floor
        self.rooms = len(seating.rooms)
        self.pawns = [floor.position[start] if floor and start else NOWHERE for _, start in seating.pawns]
        self.public = Public(deal.face_up, self.pawns, [0] * seating.players)
        self.players = [
            skill(seating, seat, deal.hands[seat], self.public, whims[seat]) for seat, skill in enumerate(skills)
        ]
        self.pulled = [False] * len(self.pawns)
        self.turns: list[Turn] = []
        self.rounds = 0
        self.winner = NOBODY

    @property
    def seconds(self) -> int:
        """How many seconds real players would have taken to reach this point."""
        return len(self.turns) * TURN_SECONDS + len(self.public.suggestions) * SUGGESTION_SECONDS

    def play(self) -> bool:
        """Play until somebody wins or everybody is out; False if the players gave up first."""
        playing = self.players
        while playing:
            if self.seconds > GIVE_UP_HOURS * 3600:
                return False
            self.rounds += 1
            for player in playing:
                turn = self.take_turn(player)
                if turn.accuses == self.deal.envelope:
                    self.winner = player.seat
                    return True
                if turn.accuses:
                    self._retire(player, turn)
                    playing = [other for other in playing if other is not player]
            if self.rules.there_and_back:
                playing = playing[::-1]
        return True

    def take_turn(self, player: Player) -> Turn:
        """Move, suggest and accuse, as far as the player may and wants to."""
        seat, anywhere = player.seat, not self.rules.accuse_in_room
        turn = Turn(seat)
        self.turns.append(turn)
        accusation = player.think()
        if accusation and anywhere:
            turn.accuses = accusation
            return turn

        room = self._move(player, turn, self.floor) if self.floor else self._name_room(player, turn)
        if room == NOWHERE:
            return turn
        if player.unvisited >> room & 1:
            player.look(self.deal.face_down[room], room)
            accusation = player.think()
            if accusation and anywhere:
                turn.accuses = accusation
                return turn

        self._suggest(player, turn, room)
        if turn.refuted_by == NOBODY:
            accusation = player.think()
            if anywhere or accusation == turn.suggests:
                turn.accuses = accusation
        return turn

    def pull(self, pawn: int, room: int) -> None:
        """Bring a pawn to a room, where its player may suggest on their next turn."""
        self.pawns[pawn], self.pulled[pawn] = room, True
        if room in self.deal.face_down and pawn < self.seating.players:
            self.players[pawn].look(self.deal.face_down[room], room)

    def _name_room(self, player: Player, turn: Turn) -> int:
        room = player.names_room()
        turn.path = (room,)
        return room

    def _move(self, player: Player, turn: Turn, floor: Movement) -> int:
        """Move the pawn, and give the room in which it may now suggest, or NOWHERE."""
        seat, rules, pawns, dice = player.seat, self.rules, self.pawns, self.dice
        at, pulled = pawns[seat], self.pulled[seat]
        if pulled or (rules.may_stay and at < self.rooms):
            self.pulled[seat] = False
            if player.stays(at, pulled):
                return at

        roll = int(dice() * FACES) + 1
        if rules.dice > 1:
            roll += sum([int(dice() * FACES) + 1 for _ in range(rules.dice - 1)])
        outlook = floor.outlooks[at] or floor.outlook(at)
        if outlook.passages:
            seen = roll if rules.passage_after_roll else 0
            room = player.passage(outlook, seen)
            if room != NOWHERE:
                turn.roll, turn.passage, turn.path = seen, True, (room,)
                pawns[seat], player.thwarted = room, False
                return room
        turn.roll = roll
        return self._walk(player, turn, floor, outlook, roll)

    def _walk(self, player: Player, turn: Turn, floor: Movement, outlook: Outlook, steps: int) -> int:
        """Walk the pawn, and give the room that it entered, or NOWHERE."""
        seat, pawns = player.seat, self.pawns
        at = pawns[seat]
        path = floor.walk(at, player.heading(outlook, steps), steps, pawns, self.dice() < 0.5)
        player.thwarted = path is None
        if path is None:
            path = floor.roam(at, steps, pawns)
        turn.path = path
        if not path:
            return NOWHERE
        at = pawns[seat] = path[-1]
        return at if at < self.rooms else NOWHERE

    def _suggest(self, player: Player, turn: Turn, room: int, pulls: bool = True) -> None:
        seat, seating, public, hands = player.seat, self.seating, self.public, self.deal.hands
        suspect, others = player.suggest(room)
        named = turn.suggests = 1 << suspect | others | 1 << room

        pawn = seating.pawn_of.get(suspect)
        if pawn is not None and pulls and self.pawns[pawn] != room:
            self.pull(pawn, room)

        for rival in seating.left_of[seat]:
            if held := hands[rival] & named:
                turn.refuted_by = rival
                turn.shown = self.players[rival].show(held, seat) if held & (held - 1) else held
                player.see(turn.shown, rival)
                break
            public.passed[rival] |= named
        public.suggestions.append((seat, named, turn.refuted_by))

    def _retire(self, player: Player, turn: Turn) -> None:
        self.public.wrong_accusations.append(turn.accuses)
        if self.floor:
            nearest = self.floor.nearest_rooms(self.pawns[player.seat])
            turn.retires_to = self.pawns[player.seat] = pick(nearest, player.chance)
