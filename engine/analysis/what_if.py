"""How a hand is likely to end, whoever's turn it is, and how it would end with one thing changed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from engine.analysis.changes import change_contract, give_turn, recount_buried, swap_card, turn_up
from engine.basics.cards import Card, Seat, Suit
from engine.basics.frozen import FrozenDict
from engine.basics.seeds import seed_from
from engine.kernel.simulation import plans as kinds
from engine.kernel.simulation.outcome import OUTCOME
from engine.play.position import Action, Phase
from engine.play.state import State
from engine.play.view import View
from engine.record import rewound
from engine.rules.bidding import HIGHEST_BID
from engine.rules.encoding import to_suit
from engine.rules.games import Rules
from engine.simulation.plans import Plan, outcomes_of, pack_auction, pack_plans, plans_for
from engine.simulation.players import Players
from engine.simulation.pool import check_budget, spread
from engine.simulation.regression import Floats
from engine.simulation.results import standard_error
from engine.simulation.sampler import Sampler
from engine.simulation.utility import Utility
from engine.strategies.policy import players_for

_DEALS_A_BATCH = 128


@dataclass(frozen=True)
class Variant:
    """One way for the hand to go. Whatever is left out is as in the view."""

    bid: int | None = None
    trump: Suit | None = None  # before trump is named, None leaves it to the bidder
    swap: tuple[Card, Card] | None = None  # a card of the seat's, and the unseen card to hold instead
    turned: Card | None = None
    rules: Rules | None = None
    action: Action | None = None  # the seat's next move, once the auction is over


@dataclass(frozen=True, eq=False)
class Forecast:
    nets: Floats  # the seat's side's score less the others' mean, deal by deal
    weights: Floats
    make_chance: float | None  # of the contract, whoever holds it
    meld: float  # these two are the side's own, on average
    trick_points: float

    @property
    def value(self) -> float:
        return float(np.average(self.nets, weights=self.weights))

    def against(self, other: Forecast) -> tuple[float, float]:
        """The gain over another variant of the same call, and its standard error."""
        return self.value - other.value, standard_error(self.nets - other.nets, self.weights)


def opening_view(state: State, seat: Seat) -> View | None:
    """The seat's earliest view from which the whole hand can be played again, or None if it has none.

    That is the end of the auction, before any widow is seen; the first lead, if the seat's cards are known
    only from there; or the deal, in two-handed. While the auction lasts, the seat is supposed to win it.
    """
    line, rules = rewound(state), state.rules
    if not rules.has_auction:
        return line[0].view(seat) if seat in state.dealt else None
    if seat not in state.dealt:
        leads = (each for each in line if each.phase is Phase.PLAY and seat in each.hands)
        return next((each.view(seat) for each in leads), None)
    view = next((each for each in line if each.bidder), line[-1]).view(seat)
    # The sampler takes an opponent's or partner's trump as a clue only in the passing phase.
    trump = state.trump if state.bidder != seat and not rules.widow_size else None
    return replace(
        view,
        phase=Phase.PASS if trump else Phase.AUCTION,
        trump=trump,
        hands=FrozenDict({seat: state.dealt[seat]}),
        widow=None,
        bidder=view.bidder or seat,
        result=None,
    )


def what_if(
    view: View, variants: Sequence[Variant], *, samples: int, seed: int = 0, policy: str = "expert"
) -> list[Forecast]:
    """Play every variant of an `opening_view` on the same sampled deals.

    A later view will do for variants that name an `action`, or for one in play that changes nothing.
    """
    check_budget(samples, None)
    players = players_for(view.rules, view.seat, policy)
    sampler, utility, auction = Sampler(view, players), Utility(view, players), pack_auction(view)
    models = [players_for(each.rules or view.rules, view.seat, policy).model for each in variants]
    if view.phase is Phase.PLAY:
        models = [_never_giving_up(model) for model in models]
    done: dict[int, tuple[Any, Floats]] = {}
    # Variants that differ only in bid, trump or action are tried together, which lets them share play-outs.
    groups: dict[Variant, list[int]] = {}
    for row, each in enumerate(variants):
        shared = each if view.phase is Phase.PLAY else replace(each, bid=None, trump=None)
        groups.setdefault(replace(shared, action=None), []).append(row)

    def batch(start: int) -> None:
        count, dice = min(_DEALS_A_BATCH, samples - start), seed_from("what if", seed, start)
        deals, weights = sampler.draw(count, dice)
        outcomes = np.empty((len(variants), len(deals)), OUTCOME)
        for shared, rows in groups.items():
            plans, changed = (
                _plans(view, [variants[row] for row in rows], players),
                _changed(deals, view, shared, dice),
            )
            outcomes[rows] = outcomes_of(plans, changed, shared.rules or view.rules, models[rows[0]], auction)
        done[start] = outcomes, weights

    starts = range(0, samples, _DEALS_A_BATCH)
    spread(batch, starts)
    weights = np.hstack([done[start][1] for start in starts])
    return [
        _forecast(view, utility, each, weights) for each in np.hstack([done[start][0] for start in starts])
    ]


def _never_giving_up(model: Any) -> Any:
    """From the first lead, the question is what comes of playing the hand."""
    copy = np.array([model])[0]
    copy["hopeless"] = HIGHEST_BID
    return copy


def _changed(deals: Any, view: View, variant: Variant, dice: int) -> Any:
    deals, rules = deals.copy(), variant.rules or view.rules
    if variant.swap:
        swap_card(deals, view, *variant.swap, dice)
    if variant.turned:
        turn_up(deals, view, variant.turned, dice)
    if view.phase is Phase.PLAY and view.bidder:
        change_contract(deals, variant.bid or view.bid, variant.trump or view.trump)
        if rules.widow_size and view.before_first_lead:
            recount_buried(deals, view.bidder, rules)
    elif view.bidder and not _is_in_turn(view):
        give_turn(deals, view.bidder, rules)
    return deals


def _is_in_turn(view: View) -> bool:
    """Whether this is a real view, where an `opening_view` leaves the turn with the bidder."""
    return view.phase is not Phase.AUCTION and view.to_act == view.seat


def _plans(view: View, variants: list[Variant], players: Players) -> Any:
    plans = []
    for each in variants:
        if each.action is not None:
            plans += plans_for(view, [each.action], players)
        elif view.phase in (Phase.AUCTION, Phase.PASS):
            trump = each.trump or view.trump
            suit, bid = (
                to_suit(trump) if trump else kinds.OWN_CHOICE,
                each.bid or view.bid or view.rules.min_bid,
            )
            plans.append(Plan("", kinds.TAKE_BID, trump=suit, ceiling=bid))
        elif view.bidder and view.before_first_lead and not view.moon:
            plans.append(Plan("", kinds.SEND_BACK))  # sending nothing back has the meld counted afresh
        else:
            plans.append(Plan("", kinds.SHOOT_MOON))  # without the undertaking, this just plays on
    packed = pack_plans(view, plans)
    packed["moon"][[each.action is None for each in variants]] = view.moon
    return packed


def _forecast(view: View, utility: Utility, outcomes: Any, weights: Floats) -> Forecast:
    bidders = view.rules.sides.index(view.rules.side_of(view.bidder or view.seat))
    figures = (
        outcomes["score"][:, bidders] > 0,
        *(outcomes[key][:, utility.side] for key in ("meld", "points")),
    )
    made, meld, points = (float(np.average(each, weights=weights)) for each in figures)
    return Forecast(utility.points(outcomes), weights, made if view.bidder else None, meld, points)
