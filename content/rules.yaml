# Rule sets and house rules, as values for the switches of kitgen/model/rules.py.
# A kit that names no rules gets the first set.
sets:
  moya: {fewest_players: 3, most_players: 6, shortest_minutes: 15, longest_minutes: 75}
  classic:
    fewest_players: 3
    most_players: 6
    shortest_minutes: 15
    longest_minutes: 90
    suspects_are_pawns: true
    tokens_apart: false
    passage_after_roll: true
    may_stay: true
    accuse_in_room: true
  junior: {fewest_players: 2, most_players: 4, shortest_minutes: 5, longest_minutes: 25, picture_pad: true}
house:
  two-dice: {dice: 2}
  even-hands: {even_hands: true}
  two-players: {face_down: 4, fewest_players: 2}
  no-board: {uses_board: false}
  powers: {powers: true}
  events: {events: true}
