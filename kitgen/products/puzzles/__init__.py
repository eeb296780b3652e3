"""Logic puzzles: generated, solved as people solve them, graded and put into words. Draws nothing."""
