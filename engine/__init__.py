"""The game of Pinochle and its analysis."""
