"""Hands played quickly and sensibly, from which practice takes its positions."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

import engine
from engine import Cards, Phase, PinochleError, Rules, State, View
from engine.basics.seeds import seed_from
from engine.play import choices
from engine.play.dealer import DEAL_NUMBERS
from engine.play.position import REDEAL, Action
from engine.rules.scoring import Standing
from engine.strategies import standard
from engine.strategies.networks import estimated_limits, network_choice

DEALS_TRIED = 60


class SeldomPlayedError(PinochleError):
    def __init__(self) -> None:
        super().__init__(
            f"None of {DEALS_TRIED} deals got as far as this question under your house rules. "
            "Check the minimum bid and the minimum meld on the Rules page."
        )


def rng_for(*parts: object) -> Random:
    return Random(seed_from("practice", *parts))


def any_deal(rules: Rules, rng: Random, standing: Standing | None = None) -> State:
    return engine.deal(rules, rng.randrange(DEAL_NUMBERS), standing)


def any_hand(rules: Rules, rng: Random) -> Cards:
    return Cards(rng.sample(rules.pack, rules.hand_size))


def quick_action(view: View) -> Action:
    """The learned player's first thought. It bids on past Standard, whose auctions are seldom contested."""
    if view.phase is not Phase.AUCTION:
        return network_choice(view)
    usual, bids = standard.decide(view), choices.open_bids(view)
    if (
        usual.rule == "over-ceiling"
        and bids
        and bids[0] <= max(estimated_limits(view.hand, view.rules).values())
    ):
        return bids[0]
    return usual.action


def played(state: State) -> Iterator[State]:
    """This state and each one after it, to the end of the hand."""
    yield state
    while state.to_act:
        state = state.apply(quick_action(state.view(state.to_act)))
        yield state


def decisions(state: State) -> Iterator[View]:
    """The view of the seat to act at each turn, unless a redeal is on offer, which is no test of skill."""
    for each in played(state):
        if each.to_act and REDEAL not in choices.announcements(each):
            yield each.view(each.to_act)
