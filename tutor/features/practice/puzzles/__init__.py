"""Puzzles: mining them from play, checking them again, and putting them to the learner."""
