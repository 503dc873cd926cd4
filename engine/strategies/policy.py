"""Who advice assumes is at the table."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from engine.basics.cards import Seat
from engine.basics.schema import quoted, unknown
from engine.errors import PinochleError
from engine.rules.games import Rules
from engine.simulation.calibration import Player
from engine.simulation.players import Players, seated
from engine.strategies.registry import STRATEGIES

SIMULATED = {each.simulated.name: each.simulated for each in STRATEGIES.values()}
MIXED = "mixed"  # casual, regular or strong, drawn afresh for each sampled deal
POLICIES = (*SIMULATED, MIXED)
_MIX = ("standard", "veteran", "expert")


class Policy(NamedTuple):
    """One of `POLICIES` for each. Advice must not count on later play that its reader cannot find."""

    me: str = "veteran"
    partner: str = MIXED
    opponents: str = MIXED

    def __str__(self) -> str:
        """Its one-word name if it has one, else the three with strokes between."""
        return self.opponents if self == _named(self.opponents) else "/".join(self)


PolicyLike: TypeAlias = str | Mapping[str, str] | Policy


def _named(name: str) -> Policy:
    return Policy() if name == MIXED else Policy(name, name, name)


def make_policy(policy: PolicyLike) -> Policy:
    """From a name, from what `str` gives, or from keys; a key left out is as in "mixed"."""
    if isinstance(policy, str):
        policy = Policy(*policy.split("/")) if policy.count("/") == 2 else _named(policy)
    elif isinstance(policy, Mapping):
        for key in policy:
            if key not in Policy._fields:
                raise PinochleError(unknown("policy key", key, Policy._fields))
        policy = Policy(**policy)
    elif not isinstance(policy, Policy):
        raise PinochleError(f'A policy is a name, or "me", "partner" and "opponents", not {quoted(policy)}.')
    for name in policy:
        if name not in POLICIES:
            raise PinochleError(unknown("policy", name, POLICIES))
    return policy


def policy_among(partner: str | None, opponents: str) -> Policy:
    """For a person at a table of these strategies. `partner` is None where there is none."""
    others = [STRATEGIES[name].simulated.name for name in (partner or opponents, opponents)]
    return Policy(others[0] if others[0] == others[1] else Policy().me, *others)


def players_for(rules: Rules, seat: Seat, policy: PolicyLike) -> Players:
    """The table around this seat."""
    me, partner, opponents = map(_players_named, make_policy(policy))
    side = rules.side_of(seat)
    return seated(
        rules, tuple(me if each == seat else partner if each in side else opponents for each in rules.seats)
    )


def _players_named(name: str) -> tuple[Player, ...]:
    return tuple(SIMULATED[each] for each in (_MIX if name == MIXED else (name,)))
