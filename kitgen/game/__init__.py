"""Playing the game: engine, deduction, players, verdict and board designer. Draws nothing."""
