"""The parts of the trainer's, the drills' and the puzzles' pages."""
