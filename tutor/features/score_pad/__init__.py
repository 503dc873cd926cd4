"""The score pad, for a game played with real cards. Every score comes from `engine.scoring`."""
