"""A person's game against the bots, and what the browser is shown of it."""
