"""The compiled side of the simulator: sampling hidden cards, playing hands out, and the learned player."""
