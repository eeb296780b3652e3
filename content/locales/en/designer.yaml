too_few_rooms:
  cause: A board can only be designed for {fewest} rooms or more, and this game has {rooms}.
  cure: Add rooms, draw your own map under “board”, or play with --house no-board.
too_many_rooms:
  cause: A board can only be designed for up to {most} rooms, and this game has {rooms}.
  cure: Pick some with --rooms, draw your own map under “board”, or play with --house no-board.
