"""A scorecard in words."""

from __future__ import annotations

from engine import Rules
from engine.analysis.margins import LARGE, band
from tutor.coach.figures import signed
from tutor.coach.rules import rules_title
from tutor.features.today.deals import DEALS
from tutor.features.today.scorecard import RIVALS, PlayedDeal, Scorecard
from tutor.report.content import Table


def standing(lead: float, other: str) -> str:
    """Such as "40 ahead of Veteran"."""
    if not lead:
        return f"level with {other}"
    return f"{signed(abs(lead)).lstrip('+')} {'ahead of' if lead > 0 else 'behind'} {other}"


def against_both(played: Scorecard | PlayedDeal) -> str:
    if played.lead_over("veteran") == played.lead_over("expert"):
        return standing(played.lead_over("veteran"), "both Veteran and Expert")
    return " and ".join(standing(played.lead_over(rival), rival.capitalize()) for rival in RIVALS)


def score_table(card: Scorecard) -> Table:
    nets = [(each.you.net, each.veteran.net, each.expert.net) for each in card.deals]
    rows = [(f"Deal {place}", *map(signed, row)) for place, row in enumerate(nets, 1)]
    total = ("Total", *(signed(sum(column)) for column in zip(*nets, strict=True)))
    return Table(("Net points", "You", "Veteran", "Expert"), [*rows, total])


def chat_line(card: Scorecard) -> str:
    """It gives no card away."""
    squares = "".join(_square(each.lead_over("veteran"), card.day.rules) for each in card.deals)
    again = ", at a second try" * card.is_replay
    return (
        f"Pinochle Tutor, {card.day.written} ({rules_title(card.day.rules)}) {squares} "
        f"I finished {against_both(card)}{again}."
    )


def _square(lead: float, rules: Rules) -> str:
    return "🟨" if abs(lead) < band(LARGE, rules) else "🟩" if lead > 0 else "🟥"


def day_in_words(card: Scorecard) -> str:
    """Such as "2 of 4 played, 40 ahead of Veteran"."""
    played = f"{len(card.deals)} of {DEALS} played"
    return f"{played}, {standing(card.score, 'Veteran')}" if card.deals else played
