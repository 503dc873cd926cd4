"""Ask a question, take an answer, give a verdict, record it, go on: for lessons, drills, bids and puzzles."""
