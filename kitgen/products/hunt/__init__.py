"""Detective hunts through real rooms: the case, its stations, their tasks and the routes. Draws nothing."""
