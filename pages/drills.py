"""Practise, at the drills."""

from tutor.ui.practice.page import show_practice

show_practice("drills")
