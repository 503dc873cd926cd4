"""Files of hands: reading them, and a row of results for each hand."""
