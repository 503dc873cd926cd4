"""The exact solver for play with all hands seen. `root` is the way in."""
