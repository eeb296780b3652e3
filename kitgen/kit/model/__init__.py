"""What a game is made of. Frozen values that know nothing of files, paper or the command line."""
