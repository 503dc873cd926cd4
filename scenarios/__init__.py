"""Prepared hands, kept as data. Nothing here is public."""
