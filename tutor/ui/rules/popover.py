"""The rules in force, one click away on any page."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

import streamlit as st

from engine import Rules
from tutor.coach.rules import MULTIPLES, RuleLine, describe_rules, meld_rows, rules_title

HOUSE_BADGE = ":orange-badge[House rule]"


def rules_popover(rules: Rules) -> None:
    """A button named for the game, which opens its rules."""
    with st.popover(f"Rules: {rules_title(rules)}", icon=":material/gavel:"):
        st.markdown(rules_markdown(rules))


def rules_markdown(rules: Rules) -> str:
    """House rules come first, since they are what a visitor to the table does not know."""
    lines, rows = describe_rules(rules), meld_rows(rules)
    house = [f"- {line.text}" for line in lines if line.is_house]
    house += [f"- {row.name}: {_worth(row.figures)}." for row in rows if row.is_house]
    parts = ["**House rules at this table**", "\n".join(house)] if house else []
    for topic, said in groupby(lines, key=lambda line: line.topic):
        parts += [f"**{topic}**", "\n".join(map(_bullet, said))]
        if topic == "Meld":
            parts.append(_meld_table(rules))
    return "\n\n".join([*parts, ":gray[Tables differ: set your own house rules on the Rules page.]"])


def _worth(figures: Sequence[int]) -> str:
    named = (f"{multiple.lower()} {figure}" for multiple, figure in zip(MULTIPLES, figures, strict=False))
    return ", ".join(named) if figures[0] else "not counted"


def _bullet(line: RuleLine) -> str:
    return f"- {line.text} {HOUSE_BADGE * line.is_house}".rstrip()


def _meld_table(rules: Rules) -> str:
    table = [f"| Meld | {' / '.join(MULTIPLES[: rules.copies])} |", "|---|--:|"]
    for row in meld_rows(rules):
        figures = " / ".join(map(str, row.figures)) if row.figures[0] else "not counted"
        table.append(f"| {row.name} :gray[({row.cards})] {HOUSE_BADGE * row.is_house} | {figures} |")
    return "\n".join(table)
