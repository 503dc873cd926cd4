"""Matches between computer players: keeping their results, seating outside programs, and the page."""
