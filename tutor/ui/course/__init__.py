"""The parts of the Course page."""
