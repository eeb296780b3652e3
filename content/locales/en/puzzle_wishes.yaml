# What kitgen says of the options of `kitgen puzzle`. None of it is printed.
few-cards:
  cause: "There are too few cards: a puzzle needs {least} of each kind, and this kit’s “{kind}” has {count}."
  cure: Add cards of that kind to the kit.
few-chosen:
  cause: "There are too few cards: a puzzle needs {least} of each kind, and “{kind}” has {count} in play."
  cure: Name at least {least} with {option}.
kind-left-out:
  cause: "A puzzle needs {least} cards of each kind, so it does without “{kind}”, which has {count}."
  cure: Add cards of that kind to the kit if it should join in.
page-each:
  cause: Two languages would not fit on one page, so each puzzle has a page in each.
  cure: For one page, give --lang a single language, or --level easy.
one-language:
  cause: A book’s pages are too small for two languages, so the book has only the first.
  cure: For a book in the other, give --lang that language alone.
thick:
  cause: "{sheets} sheets are too many to fold and staple."
  cure: Ask for fewer puzzles; or add --paper a5, and have the pages bound at a copy shop.
set: This is set no. {number}. For other puzzles, add --seed {next}.
fold: Print book.pdf alone, on both sides, flipping on the long edge. Fold the pile in half, and staple the fold.
bind: Print book.pdf alone, on both sides, and have it bound on the left.
