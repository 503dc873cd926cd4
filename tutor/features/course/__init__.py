"""The course: lessons put to the learner on the card table, and the glossary."""
