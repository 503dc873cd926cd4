"""The exact solver for play with all hands seen. `root.solve_cards` is the way in."""
