"""Samples the hidden cards and plays the hand out, with the players that it is handed."""
