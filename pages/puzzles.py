"""Practise, at the puzzles."""

from tutor.ui.practice.page import show_practice

show_practice("puzzles")
