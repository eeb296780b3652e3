repeated: The card “{card}” is listed more than once. Give each card a name of its own.
empty_kind: One of the kinds has no card. Give at least one card of each kind.
hand_sizes: The hand sizes {sizes} do not fit the deck. Give whole numbers that add up to {dealt}, the cards outside the envelope.
unknown_card: There is no card “{card}” in this game. The cards are {cards}.
unknown_seat: There is no seat {seat}. Seats are numbered from 0 to {last}.
contradiction: "These facts contradict each other: after what is already noted, it cannot be that {fact}. Check this fact and the earlier ones."
has: seat {seat} holds {cards}
lacks: seat {seat} does not hold {cards}
has_one_of: seat {seat} holds one of {cards}
not_solution: the accusation of {cards} is wrong
