"""A person's sitting at the table against the bots, and what the browser is shown of it."""
