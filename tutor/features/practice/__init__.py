"""Practice that never runs out: the bidding trainer, the drills and the puzzles."""
