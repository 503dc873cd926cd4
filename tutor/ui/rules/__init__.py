"""The rules in a player's words: at a glance, as questions, and as a sheet to print."""

from tutor.coach.rules import RuleLine, describe_rules, rules_title
from tutor.ui.rules.popover import rules_popover

__all__ = ["RuleLine", "describe_rules", "rules_popover", "rules_title"]
