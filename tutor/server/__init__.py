"""Starts the app, for its owner or for a club."""
