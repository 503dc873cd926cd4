"""A hand and a game in progress: the position, each seat's view, and the referee."""
