small-squares:
  cause: The board’s squares are {size} mm wide, and a coat button needs {usual}.
  cure: Use smaller pawns, more pages (--board-pages) or larger paper.
long-blurb:
  cause: The blurb of {name} is too long for its card, and was left off.
  cure: Shorten it, or print larger cards or one language.
