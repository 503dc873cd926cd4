"""What the simulator can say about a hand."""
