"""The Home page, and the ten minutes that start from it."""
