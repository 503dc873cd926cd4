"""The rules in a player's words: at a glance, as questions, and as a sheet to print."""

from tutor.rules_ui.popover import rules_popover
from tutor.rules_ui.wording import RuleLine, describe_rules, rules_title

__all__ = ["RuleLine", "describe_rules", "rules_popover", "rules_title"]
