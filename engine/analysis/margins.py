"""When a difference in value matters. Every grade, hint and puzzle goes by this."""

from __future__ import annotations

from engine.rules.games import Rules

# On the tens scale: the least loss of an inaccuracy, a mistake and a blunder.
SMALL, LARGE, HUGE = 10, 25, 60
HOPELESS = 0.95  # the share of deals on which a contract that is all but lost is set

_STANDARD_ERRORS = 2
SETTLED = 2.5  # standard errors from a boundary, beyond which no more deals are spent


def band(tens: float, rules: Rules) -> float:
    return tens * rules.scaled(10) / 10


def is_beyond_chance(gain: float, stderr: float) -> bool:
    return bool(gain > _STANDARD_ERRORS * stderr)


def is_clearly_better(gain: float, stderr: float, rules: Rules) -> bool:
    """Enough to matter, and too much to be the luck of the sample."""
    return bool(gain >= band(SMALL, rules)) and is_beyond_chance(gain, stderr)
