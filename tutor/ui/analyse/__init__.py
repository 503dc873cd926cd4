"""The parts of the One hand page."""
