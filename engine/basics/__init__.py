"""Cards, seeds, and checks on the shape of input."""
