"""Measures the computer players as the level measures a person."""
