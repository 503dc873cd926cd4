"""Standard's passes and cards, each with the rule that chose it."""
