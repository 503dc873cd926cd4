"""The principles and the count as one self-contained page, to print and keep beside the table."""

from __future__ import annotations

import math

from engine import Rules
from engine.rules.bidding import stuck_bid
from engine.rules.count import recipe_for
from engine.strategies.principles import PRINCIPLES, Principle, game_of, principles_in
from tutor.coach.conventions import conventions_in_use
from tutor.coach.count import calls_rule, term_rule
from tutor.coach.rules import rules_title
from tutor.features.course.figures import fill
from tutor.plain_text import escape_html

_HEADINGS = {
    "Bidding": ("auction", "trump"),
    "Giving cards": ("pass", "return"),
    "While the stock lasts": ("stock", "meld"),
    "Leading": ("lead", "announce"),
    "Following": ("follow",),
}
_STARRED = 5
_LARGEST_TYPE, _ROOM = 13, 2750  # in points, and the characters that then fit a sheet of A4 or Letter

_STYLE = """
@page { margin: 12mm }
body { font: 11pt/1.25 Georgia, serif; color: #111; background: #fff; max-width: 186mm; margin: 0 auto }
h1 { font-size: 20pt; margin: 0 }
header { border-bottom: 2px solid #17663f; padding-bottom: 4pt; margin-bottom: 8pt }
p { margin: 0 0 4pt; break-inside: avoid }
main { columns: 2 70mm; column-gap: 8mm }
h2 { font-size: 12.5pt; color: #17663f; margin: 7pt 0 2pt; break-after: avoid }
h2:first-child { margin-top: 0 }
table { width: 100%; border-collapse: collapse; margin-bottom: 4pt; font-variant-numeric: lining-nums }
td { border-bottom: 1px solid #bbb; padding: 1pt 0; vertical-align: top }
td:first-child { padding-right: 6pt; text-align: right; font-weight: bold; white-space: nowrap }
@media screen { body { padding: 16px } }
"""


def worth_of(principle: Principle, rules: Rules) -> float:
    """Nothing unless it was shown to matter. Where this game was measured with no cards to give, partnership's."""
    worth = principle.worth.get(game_of(rules)) or principle.worth.get("partnership")
    return worth.points if worth and worth.points > worth.interval else 0.0


def worth_knowing(rules: Rules) -> list[Principle]:
    """Those in force that were measured to matter, the most valuable first."""
    found = (each for each in principles_in(rules) if worth_of(each, rules) and _is_in_force(each, rules))
    return sorted(found, key=lambda each: -worth_of(each, rules))


def sentence_of(principle: Principle, rules: Rules) -> str:
    if rules.one_bid and principle.name == "bid-to-the-count":  # there is no going up a step at a time
        return f"Bid no more than the count. {PRINCIPLES['jump-with-one-bid'].sentence}"
    return principle.sentence


def _phase(principle: Principle, rules: Rules) -> str:
    is_stock = principle.name == "lead-what-they-lack" and not rules.has_auction
    return "stock" if is_stock else principle.phase


def _is_in_force(principle: Principle, rules: Rules) -> bool:
    if principle.name in ("leave-the-dealer-stuck", "save-the-dealer") and not stuck_bid(rules):
        return False
    rule = "throw_in" if principle.name == "throw-in-when-hopeless" else principle.convention
    return not rule or bool(getattr(rules, rule))


def principles_card(rules: Rules) -> str:
    principles = worth_knowing(rules)
    parts = [_count(rules)] if rules.has_auction else []
    for heading, phases in _HEADINGS.items():
        lines = [
            _line("★ " * (place < _STARRED) + each.title, sentence_of(each, rules))
            for place, each in enumerate(principles)
            if _phase(each, rules) in phases
        ]
        after = "" if rules.has_auction or "stock" in phases else ", once the stock is gone"
        parts += [f"<h2>{heading}{after}</h2>", *lines] if lines else []
    if conventions := conventions_in_use(rules):
        parts += ["<h2>Conventions</h2>", *(_line(*each) for each in conventions.items())]
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Playing well: {escape_html(rules_title(rules))}</title>
<style>{_STYLE}body {{ font-size: {_type_size(parts)}pt }}</style>
<header><h1>Playing {rules.base} Pinochle well</h1>
<p>★ marks the {_STARRED} principles that win most. A counter is a card that scores. To cash a card is to lead it for
a sure trick, and to ruff is to trump.</p></header>
<main>{"".join(parts)}</main>
</html>
"""


def _count(rules: Rules) -> str:
    recipe = recipe_for(rules)
    rows = [term_rule(*each, rules).split(" ", 1) for each in (*recipe.tricks.items(), *recipe.help.items())]
    rows += [[str(recipe.free_set), "because a set costs nothing"]] * bool(recipe.free_set)
    table = "".join(f"<tr><td>+ {points}</td><td>{escape_html(what)}</td></tr>" for points, what in rows)
    partner = "Bid over partner with {to_stay_in} to spare, or {to_take_over} once both opponents are out."
    notes = " ".join(
        (
            calls_rule(rules),
            "Pass with no ace, no long suit and next to no meld.",
            fill(partner, rules) * rules.has_partners,
        )
    )
    start = "<h2>The count</h2><p>Take your meld in your best suit, and add:</p>"
    return f"{start}<table>{table}</table><p>{escape_html(notes)}</p>"


def _line(title: str, sentence: str) -> str:
    return f"<p><b>{escape_html(title)}.</b> {escape_html(sentence)}</p>"


def _type_size(parts: list[str]) -> float:
    """A long card gets smaller type. The room that text takes goes with the square of its size."""
    return round(_LARGEST_TYPE * min(1, math.sqrt(_ROOM / sum(map(len, parts)))), 1)
