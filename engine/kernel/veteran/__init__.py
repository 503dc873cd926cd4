"""Veteran's calls, passes and cards, each with the principle that chose it."""
