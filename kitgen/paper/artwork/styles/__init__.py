"""One module for each `ornament` that a theme can name. Each ends with its `STYLE`, a `ThemeStyle`."""
