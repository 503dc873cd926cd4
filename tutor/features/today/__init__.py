"""Four deals a day, the same for everyone, scored against Veteran and Expert."""
