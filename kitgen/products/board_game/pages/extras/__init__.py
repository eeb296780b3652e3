"""What a game needs besides its cards and board: envelope, dice, pawns, reminders and boxes."""
