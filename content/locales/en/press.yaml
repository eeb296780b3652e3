# Printed on the sheets, outside the pieces.
cardboard: cardboard
paper: paper
fold-first: Fold, glue, then cut
tile: Tile {tile} of {tiles}
one-tile: On cardboard
glue: Glue tile {tile} here
join: Cut on the dots and keep the grey strips. Glue each neighbour on its strip, cross on cross. The arrow shows the way up.
trim: Cut on the dots.

too-large:
  cause: "“{name}” measures {width} × {height} mm, too large for {paper} paper with a margin of {margin} mm."
  cure: Choose a smaller --margin or --card-size, or a larger --paper.
too-large-to-fold:
  cause: "“{name}” measures {width} × {height} mm, too large to lie beside its back on {paper} paper with a margin of {margin} mm."
  cure: Choose --backs manual, a smaller --margin or a larger --paper.
small-print:
  cause: In {file}, “{text}” only fits in {size}-point type, which is hard to read.
  cure: Use shorter or fewer names there, or larger paper.
backs-in-margin:
  cause: With this --back-offset, some backs come within {near} mm of the edge of the sheet, where your printer may leave a white strip.
  cure: Try one sheet. If it does, build with --margin {margin}.
disk-full:
  cause: The disk is full, so nothing was changed.
  cure: Free some space or choose another folder, and try again.
locked:
  cause: Another program is holding this file open, so nothing was changed.
  cure: Close it in your viewer and try again.
forbidden:
  cause: You are not allowed to write here, so nothing was changed.
  cure: Choose a folder of your own.
in-the-way:
  cause: A file stands where a folder is needed, or a folder where a file is, so nothing was changed.
  cure: Move it away or choose another folder.
not-a-file:
  cause: This is a pipe or a device, not an ordinary file, so nothing was changed.
  cure: Give the name of a file.
unwritable:
  cause: "This file could not be written ({reason}), so nothing was changed."
  cure: Choose another folder and try again.
