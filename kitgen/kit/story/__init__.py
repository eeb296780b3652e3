"""A kit's case told as a story, from its author's words and `content/locales/<language>/stories/`. Draws nothing."""
