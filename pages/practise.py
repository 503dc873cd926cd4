"""Practise, as the menu opens it."""

from tutor.data.rule_sets import rules_in_force
from tutor.ui.practice.page import show_practice
from tutor.ui.visitor import current_store

show_practice("bidding" if rules_in_force(current_store()).has_auction else "drills")
