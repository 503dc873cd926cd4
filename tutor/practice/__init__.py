"""The two maintenance commands that are run with `python -m`."""
