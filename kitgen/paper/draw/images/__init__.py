"""Photos, SVG and emoji, made ready to draw."""
