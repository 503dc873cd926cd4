"""Lessons and puzzles, kept as data. Nothing here is public."""
