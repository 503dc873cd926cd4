"""What the other players' calls, trump, passes and cards suggest about the hidden hands."""

from __future__ import annotations

from typing import Any

import numpy as np

from engine.basics.cards import Seat
from engine.kernel.simulation import model as layout
from engine.kernel.simulation.deals import CLUES, Clues
from engine.kernel.simulation.hidden import Hidden
from engine.kernel.simulation.model import COUNTING_TRAITS, Model
from engine.play.position import Phase
from engine.play.view import View
from engine.rules.bidding import high_call, meld_bids_open, meld_shown_by, next_bid, still_in
from engine.rules.encoding import NUMBER_OF, to_suit
from engine.simulation.calibration import stock_tells_share
from engine.simulation.constraints import Holder, meld_is_down

_FAR = 1e6


def gather_clues(view: View, holders: list[Holder], model: Model, hidden: Hidden) -> Clues:
    """Tilts the odds in `hidden` by whatever can be told card by card, and returns the rest."""
    rules = view.rules
    clues: Any = np.zeros(1, CLUES)[0]
    clues["seat"], clues["meld_is_down"] = rules.seats.index(view.seat), meld_is_down(view)
    clues["cards_played"] = len(play := view.play)
    clues["play"][: len(play)] = [NUMBER_OF[card] for card in play]
    for row, holder in enumerate(holders):
        if (tells := _tells(view, holder.seat, model)) is not None:
            cards = np.arange(24)
            by_card = tells[cards // 4 + 6 * (cards % 4 != to_suit(view.trump))]
            hidden["odds"][row] *= np.exp(by_card[:, None] * np.arange(5))
            clues["tells"][row, COUNTING_TRAITS:] = tells[COUNTING_TRAITS:]
        elif holder.seat and rules.has_auction:
            clues["sent_pass"][row] = bool(view.passed) and holder.seat == rules.partner_of(view.seat)
            clues["named_trump"][row] = holder.seat == view.bidder and view.phase is Phase.PASS
            clues["weigh_calls"][row] = (
                view.phase is Phase.AUCTION or bool(view.auction) or holder.seat == view.bidder
            )
            _note_calls(view, holder.seat, model, clues, row)
    return clues


def _tells(view: View, seat: Seat | None, model: Model) -> Any:
    """The log odds of a hand whose deal the view cannot work out, if this is one."""
    from_outside = model["tells"][layout.DEFENDERS_VIEW]
    if not view.rules.has_auction:
        return from_outside[layout.BIDDERS_CARDS] * stock_tells_share(view.draws) if seat else None
    if not meld_is_down(view) or view.bidder in (None, view.seat):
        return None
    partner = view.rules.partner_of(view.bidder or "")
    if seat == view.bidder:
        return model["tells"][layout.PARTNERS_VIEW if view.seat == partner else layout.DEFENDERS_VIEW, 0]
    return from_outside[layout.PARTNERS_CARDS] if seat == partner else None


def _note_calls(view: View, seat: Seat, model: Model, clues: Clues, row: int) -> None:
    rules, partner = view.rules, view.rules.partner_of(seat)
    bid_to, passed_at = (view.bid or -_FAR) if seat == view.bidder and not view.auction else -_FAR, _FAR
    for place, call in enumerate(view.auction):
        if call.seat != seat:
            continue
        before = view.auction[:place]
        high, jumps = high_call(before), dict(meld_bids_open(before, seat, rules))
        if call.bid is None and high and set(still_in(before, rules)) == set(rules.side_of(seat)):
            continue  # leaving the bid to partner says nothing
        if call.bid in jumps:
            clues["meld_at_least"][row] = jumps[call.bid]
            continue
        if jumps:
            clues["meld_under"][row] = min(jumps.values())
        shown = meld_shown_by(before, partner, rules) if partner else 0
        lift = shown - model["partners_meld"] if shown else 0
        if call.bid is None:
            passed_at = next_bid(high.bid if high else None, rules) - lift
        elif before or rules.all_pass != "first-must-open":
            bid_to = call.bid - lift
    clues["bid_to"][row], clues["passed_at"][row] = bid_to, passed_at
