"""Turns points given away beside Veteran into a level from 0 to 100, with its uncertainty."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from engine import Phase
from engine.analysis.margins import HUGE, SMALL
from tutor.data.progress.stages import BIDDING, PASSING, PLAYING, STAGE_OF

ANCHORS_FILE, ANCHORS_FORMAT = Path(__file__).with_name("level_anchors.json"), 1
PLAYERS = ("random", "standard", "veteran", "expert")
PARTS = (BIDDING, PASSING, PLAYING)
# These two fix the scale, since they are far apart in every part of every game. The others fall where they measure.
RANDOM, VETERAN = 20, 80
TOP = 100
FEWEST_HANDS = 3

_NINE_IN_TEN = 1.645  # standard errors
_PRIOR_HANDS = 4  # of Standard's spread, so that a few quiet hands do not pass for certainty
_ABOUT = 5  # levels


class Choice(NamedTuple):
    """A decision, or all of a hand's bidding: how many calls that takes depends on the player."""

    game: str
    part: str
    cost: float


Hand: TypeAlias = Sequence[Choice]


def choices_in(game: str, decisions: Iterable[tuple[str, float]]) -> Hand:
    """From each decision's phase, and how far it was behind Veteran's on the tens scale."""
    choices, calls = [], []
    for phase, behind in decisions:
        # A near tie is nothing, and no one decision outweighs a blunder.
        cost = max(-HUGE, min(behind, HUGE)) if abs(behind) >= SMALL else 0.0
        stage = STAGE_OF.get(Phase(phase))
        if stage == BIDDING:
            calls.append(cost)
        else:
            choices.append(Choice(game, PASSING if stage == PASSING else PLAYING, cost))
    return choices + [Choice(game, BIDDING, sum(calls))] * bool(calls)


class Anchor(NamedTuple):
    """The cost of one player's choices in one part of one game."""

    mean: float
    variance: float
    choices: int


@dataclass(frozen=True)
class Level:
    value: int
    low: int
    high: int
    hands: int
    players: dict[str, int]  # each computer player's level in the same games and parts

    @property
    def in_words(self) -> str:
        """Such as "between Standard and Veteran"."""
        ladder = sorted((level, name.capitalize()) for name, level in self.players.items())
        gap, nearest = min((abs(level - self.value), name) for level, name in ladder)
        below = [name for level, name in ladder if level < self.value]
        above = [name for level, name in ladder if level > self.value]
        if gap <= _ABOUT:
            return f"close to {nearest}"
        if below and above:
            return f"between {below[-1]} and {above[0]}"
        return f"above {nearest}" if below else f"below {nearest}"


@cache
def anchors() -> dict[tuple[str, str], dict[str, Anchor]]:
    """By game and part, and then by player."""
    games = json.loads(ANCHORS_FILE.read_text(encoding="utf-8"))["games"]
    return {
        (game, part): {player: Anchor(**figures) for player, figures in players.items()}
        for game, parts in games.items()
        for part, players in parts.items()
    }


def level_of(hands: Iterable[Hand], part: str | None = None) -> Level | None:
    """For one part, or overall. None from too few hands.

    The cost of the choices is set against what Random loses on as many of the same kinds, so games can be mixed.
    """
    kept = [
        [each for each in hand if part in (None, each.part) and (each.game, each.part) in anchors()]
        for hand in hands
    ]
    kept = [hand for hand in kept if hand]
    if len(kept) < FEWEST_HANDS:
        return None
    everything = [each for hand in kept for each in hand]
    randoms = _expected(everything, "random")
    ratio = sum(each.cost for each in everything) / randoms
    # By hands, since the choices in one hand are not independent.
    squares = sum((sum(each.cost for each in hand) - ratio * _expected(hand, "random")) ** 2 for hand in kept)
    prior = sum(anchors()[each.game, each.part]["standard"].variance for each in everything) / len(kept)
    variance = (squares + _PRIOR_HANDS * prior) / (len(kept) - 1 + _PRIOR_HANDS)
    doubt = _NINE_IN_TEN * math.sqrt(variance * len(kept)) / randoms
    players = {player: _on_the_scale(_expected(everything, player) / randoms) for player in PLAYERS}
    value, low, high = map(_on_the_scale, (ratio, ratio + doubt, ratio - doubt))
    return Level(value, low, high, len(kept), players)


def _expected(choices: Iterable[Choice], player: str) -> float:
    return sum(anchors()[each.game, each.part][player].mean for each in choices)


def _on_the_scale(ratio: float) -> int:
    """From the cost as a multiple of Random's, by a logistic curve, which keeps any play between 0 and `TOP`."""
    veterans, randoms = (math.log(level / (TOP - level)) for level in (VETERAN, RANDOM))
    return round(TOP / 2 * (1 + math.tanh((veterans + ratio * (randoms - veterans)) / 2)))
