"""The teaching side: explanations, the table, the store and the commands. Nothing here is public."""
