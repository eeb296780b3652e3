"""What all parts draw with: the brief, the style, portraits, symbols and labels."""
