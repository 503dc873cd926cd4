"""Card notation, and reading text files."""
