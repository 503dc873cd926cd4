"""The bidding trainer: its hands, their grades, the rule to count by, and how the learner leans."""
