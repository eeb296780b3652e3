small-squares:
  cause: The board’s squares are {size} mm wide, and a coat button needs {usual}.
  cure: Use smaller pawns, more pages (--board-pages) or larger paper.
long-blurb:
  cause: The blurb of {name} is too long for its card, and was left off.
  cure: Shorten it, or print larger cards or one language.
part-of-emoji:
  cause: The emoji {emoji} is newer than kitgen’s, and was printed as {part}.
  cure: Choose an older emoji, or use a photo.
unknown-emoji:
  cause: The emoji {emoji} is newer than kitgen’s, and a plain picture was printed in its place.
  cure: Choose an older emoji, or use a photo.
emoji-left-out:
  cause: The emoji {character} is newer than kitgen’s, and was left out of “{text}”.
  cure: Choose an older emoji.
