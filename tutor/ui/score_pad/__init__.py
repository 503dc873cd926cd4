"""The parts of the Score pad page."""
