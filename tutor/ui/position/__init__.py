"""The parts of the Any position page."""
