"""The six drills. Each makes its question from the rules in force and a number."""
