"""What the person has chosen about the game, the table and the coach."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine import PinochleError, Rules, make_rules
from engine.basics.cards import Seat
from engine.rules.games import PRESETS
from engine.strategies.policy import Policy, policy_among
from tutor.coach.rules import rules_title
from tutor.data.rule_sets import rule_sets, rules_in_force
from tutor.data.store import Store, StoreError

Bot: TypeAlias = Literal["random", "standard", "veteran", "expert"]
Yardstick: TypeAlias = Literal["standard", "veteran", "expert"]
Mode: TypeAlias = Literal["warn", "comment", "silent"]
Pace: TypeAlias = Literal["slow", "steady", "brisk", "instant"]


@dataclass(frozen=True)
class Bots:
    opponents: Bot = "veteran"
    partner: Bot = "veteran"

    def in_seat(self, seat: Seat, human: Seat, rules: Rules) -> Bot:
        return self.partner if seat == rules.partner_of(human) else self.opponents

    def policy(self, rules: Rules) -> Policy:
        """The table that advice assumes."""
        return policy_among(self.partner if rules.has_partners else None, self.opponents)


@dataclass(frozen=True)
class Options:
    """These outlast a game, and may be changed in the middle of one."""

    mode: Mode = "comment"
    yardstick: Yardstick = "veteran"
    pace: Pace = "steady"
    hide_count: bool = False
    offer_veteran: bool = False  # until a profile that was saved before Veteran existed has answered


def games_on_offer(store: Store) -> dict[str, Rules]:
    """What a new game can be played under, by title. The rules in force come first."""
    try:
        named, in_force = rule_sets(store), rules_in_force(store)
    except (StoreError, PinochleError):
        named, in_force = dict(PRESETS), make_rules()
    games = {name.capitalize() if name in PRESETS else name: rules for name, rules in named.items()}
    title = next((name for name, rules in games.items() if rules == in_force), rules_title(in_force))
    return {title: in_force, **games}
