"""The last twelve tricks of a two-handed deal, where a player can work out both hands and need not guess."""

from __future__ import annotations

from dataclasses import replace

from engine.basics.cards import Card
from engine.play.view import View
from engine.rules.scoring import counted
from engine.simulation.solve import solve


def is_open_ending(view: View) -> bool:
    """Two-handed with the stock gone, unless it is a race to declare out, which the solver does not run."""
    rules = view.rules
    if rules.has_auction or view.stock_left:
        return False
    taken = {side: view.tally(side) for side in rules.sides}
    left = rules.all_trick_points - sum(tally.trick_points for tally in taken.values())
    most = (view.scores[side] + sum(counted(tally, rules)) + left for side, tally in taken.items())
    return bool(rules.deals) or min(most) < view.target


def with_both_hands(view: View) -> View:
    """Once the stock is gone, the opponent holds whatever has not been seen."""
    theirs = view.rules.pack.without([*view.play, *view.hand])
    return replace(view, hands=view.hands.put(view.rules.left_of(view.seat), theirs))


def exact_trick_points(view: View) -> dict[Card, int]:
    """The trick points that the seat ends with after each legal card, best first."""
    return dict(solve(with_both_hands(view)).options)
