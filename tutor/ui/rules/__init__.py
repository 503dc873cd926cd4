"""The rules in a player's words: at a glance, as questions, and as a sheet to print."""

from tutor.ui.rules.popover import rules_popover

__all__ = ["rules_popover"]
