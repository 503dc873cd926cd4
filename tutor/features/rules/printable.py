"""The rules in force as one self-contained page, to print and leave on the table."""

from __future__ import annotations

import math
from itertools import groupby

from engine import Rules
from tutor.coach.rules import MULTIPLES, MeldRow, describe_rules, meld_rows, rules_title
from tutor.plain_text import escape_html

_LARGEST_TYPE, _ROOM = (
    11,
    2400,
)  # in points, and the characters of rules that then fit a sheet of A4 or Letter

# House rules show without colour too.
_STYLE = """
@page { margin: 13mm }
body { font-family: Georgia, serif; line-height: 1.3; color: #111; background: #fff; max-width: 184mm; margin: 0 auto }
h1 { font-size: 20pt; margin: 0 }
header { border-bottom: 2px solid #17663f; padding-bottom: 4pt; margin-bottom: 8pt }
header p { margin: 2pt 0 0 }
main { columns: 2 70mm; column-gap: 8mm }
h2 { font-size: 12.5pt; color: #17663f; margin: 0 0 2pt; break-after: avoid }
ul { margin: 0 0 7pt; padding-left: 13pt }
li { margin-bottom: 2pt; break-inside: avoid }
.house { font-weight: bold }
li.house { list-style: "★ " }
table { width: 100%; border-collapse: collapse; margin-top: 6pt; font-variant-numeric: lining-nums }
th, td { border-bottom: 1px solid #bbb; padding: 1.5pt 4pt; text-align: right }
tr > :nth-child(-n + 2) { text-align: left }
thead { color: #17663f }
@media screen { body { padding: 16px } }
"""


def rules_sheet(rules: Rules) -> str:
    topics = []
    for topic, lines in groupby(describe_rules(rules), key=lambda line: line.topic):
        items = "".join(f"<li{_marked(line.is_house)}>{escape_html(line.text)}</li>" for line in lines)
        topics.append(f"<h2>{topic}</h2><ul>{items}</ul>")
    rows = meld_rows(rules)
    most = max(len(row.figures) for row in rows)
    head = "".join(f"<th>{name}</th>" for name in ("Meld", "Cards", *MULTIPLES[:most]))
    star = " ★ marks a house rule." * bool(rules.house_rules())
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Pinochle: {rules_title(rules)}</title>
<style>{_STYLE}body {{ font-size: {_type_size(topics)}pt }}</style>
<header><h1>{rules.base.capitalize()} Pinochle</h1><p>The rules at this table.{star}</p></header>
<main>{"".join(topics)}</main>
<table><thead><tr>{head}</tr></thead><tbody>{"".join(_row(row, most) for row in rows)}</tbody></table>
</html>
"""


def _type_size(topics: list[str]) -> float:
    """Long rules get smaller type. The room that text takes goes with the square of its size."""
    return round(_LARGEST_TYPE * min(1, math.sqrt(_ROOM / sum(map(len, topics)))), 1)


def _row(row: MeldRow, most: int) -> str:
    figures = [str(figure or "–") for figure in row.figures] + [""] * (most - len(row.figures))
    cells = "".join(f"<td>{cell}</td>" for cell in (row.name + " ★" * row.is_house, row.cards, *figures))
    return f"<tr{_marked(row.is_house)}>{cells}</tr>"


def _marked(is_house: bool) -> str:
    return ' class="house"' * is_house
