"""Practise, at the bidding trainer."""

from tutor.ui.practice.page import show_practice

show_practice("bidding")
