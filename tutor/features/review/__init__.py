"""Looks back over a hand or a game: each decision graded, luck told from skill, and hindsight."""
