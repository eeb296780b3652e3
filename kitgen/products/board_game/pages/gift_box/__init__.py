"""A lid and tray that hold the whole game, printed like a box from a shop."""
