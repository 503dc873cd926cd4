"""The analysis of a dealt hand, or of a file of hands, as the Analyse page and the command both give it."""
