"""The command that refits the bidding count."""
