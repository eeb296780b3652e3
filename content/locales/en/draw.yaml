unreadable:
  cause: This file cannot be read.
  cure: Check that it is still there and that no other program holds it open.
not-a-font:
  cause: This file is not a usable font.
  cure: Use a .ttf or .otf file.
no-glyph:
  cause: No font here has the character {character} ({code}) of “{text}”.
  cure: "Put a .ttf or .otf font that has it beside the kit and name it: theme: {fonts: {fallback: MyFont.ttf}}."
no-emoji:
  cause: "{emoji} is not one of the emoji that kitgen can draw."
  cure: Choose a single, more common emoji, or use a photo.
damaged:
  cause: The picture {file} is damaged, or is not a picture.
  cure: Open it in a photo viewer and save it again as JPEG or PNG.
no-heic-decoder:
  cause: The photo {file} is a HEIC file, and the library that reads those, pillow-heif, is not installed.
  cure: Install kitgen again, or save the photo as JPEG.
intricate:
  cause: The drawing {file} has more than {most} shapes, or contains itself.
  cure: Save it as a PNG and use that.
too-many-pixels:
  cause: The picture {file} has more than {most} megapixels.
  cure: Save a smaller copy; 2,000 pixels across is plenty.
blurry:
  cause: The picture {file} will look blurred, at {dpi} dpi where {least} are needed.
  cure: Use the original photo rather than a small copy, or zoom in less.
left-out:
  cause: "Part of the drawing {file} will not be printed: {what}."
  cure: Save it as a PNG and use that.
