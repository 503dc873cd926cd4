"""The named ways to play, from which most tables' rules are a short step."""

from __future__ import annotations

from typing import NamedTuple

from engine.basics.frozen import FrozenDict
from engine.rules.games import Rules
from engine.rules.house_rules import make_rules


class Way(NamedTuple):
    name: str
    about: str
    rules: Rules


_SHORT_GAME = {"pass_cards": 0, "min_bid": 200, "target": 1000}
_CLUB_LADDER = [[50, 1], [60, 5], [100, 10]]

# By the word that the command line takes. Each game's usual way comes first.
WAYS: FrozenDict[str, Way] = FrozenDict(
    {
        "partnership": Way(
            "Partnership, passing four", "Four players. The bidder and partner swap four cards.", make_rules()
        ),
        "passing-three": Way(
            "Partnership, passing three",
            "Four players. The bidder and partner swap three cards.",
            make_rules(pass_cards=3),
        ),
        "no-passing": Way(
            "Partnership, no passing",
            "Four players, who play the cards that they are dealt.",
            make_rules(_SHORT_GAME),
        ),
        "kitty": Way(
            "Partnership, with a kitty",
            "Four players. Four cards lie face down for the bidder.",
            make_rules(widow=4),
        ),
        "firehouse": Way(
            "Firehouse",
            "Four players, with one bid each and no passing.",
            make_rules(_SHORT_GAME, one_bid=True, throw_in=False),
        ),
        "two-handed": Way("Two-handed", "Two players, drawing from a stock.", make_rules("two-handed")),
        "three-handed": Way(
            "Three-handed, with a widow",
            "Three players. Three cards lie face down for the bidder.",
            make_rules("three-handed"),
        ),
        "no-widow": Way(
            "Three-handed, no widow",
            "Three players, with 16 cards each.",
            make_rules("three-handed", widow=0),
        ),
        "double-deck": Way("Double-deck", "Four players, 80 cards and no nines.", make_rules("double-deck")),
        "club": Way(
            "Double-deck, club style",
            "A game is four deals, and partners use the clubs’ signals.",
            make_rules(
                "double-deck", deals=4, aces_bid=True, save_bid=True, leadback=True, bid_steps=_CLUB_LADDER
            ),
        ),
    }
)
