# Why a game file cannot be made or opened.
missing:
  cause: There is no file “{name}”.
  cure: Give the path of the .kitgen file that you were sent.
damaged:
  cause: “{name}” is damaged, or is not a game that kitgen saved.
  cure: Nothing was written. Ask for it to be saved and sent again.
newer:
  cause: “{name}” was saved by a newer kitgen.
  cure: Update kitgen, then open it again.
too_large:
  cause: “{name}” holds more than a game file may, which is {most} MB.
  cure: Nothing was written. Ask for a copy with smaller photos.
too_large_to_send:
  cause: This game's photos come to more than {most} MB, which is too much for one file.
  cure: Use smaller copies of the largest.
