"""Who the figures assume is at the table, in words."""

from __future__ import annotations

from engine import Rules
from engine.strategies.policy import MIXED, PolicyLike, make_policy

_PLAYERS = {
    "standard": "casual players (Standard)",
    "veteran": "regulars (Veteran)",
    "expert": "strong players (a quick version of Expert)",
    MIXED: "a mix of casual, regular and strong players",
}
_PLAYER = {
    "standard": "a casual player (Standard)",
    "veteran": "a regular (Veteran)",
    "expert": "a strong player (a quick version of Expert)",
    MIXED: "any of a casual, a regular or a strong player",
}


def table_of(policy: PolicyLike, rules: Rules | None = None) -> str:
    """The other seats, to follow "among" or "with"."""
    _, partner, opponents = make_policy(policy)
    if rules and len(rules.seats) == 2:
        return f"{_PLAYER[opponents]} as your opponent"
    if partner == opponents or (rules and not rules.has_partners):
        return _PLAYERS[opponents]
    return f"{_PLAYER[partner]} as partner, against {_PLAYERS[opponents]}"


def assumed_players(policy: PolicyLike, rules: Rules | None = None) -> str:
    own = _PLAYER[make_policy(policy).me]
    return (
        f"These figures assume that you play with {table_of(policy, rules)}, and that you go on like {own}."
    )
