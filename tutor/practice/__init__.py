"""The two upkeep commands that are run with `python -m`."""
