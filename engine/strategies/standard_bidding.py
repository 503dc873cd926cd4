"""Standard's calls and its choice of trump."""

from __future__ import annotations

from typing import NamedTuple

from engine.basics.cards import Suit
from engine.play import choices
from engine.play.position import PASS
from engine.play.view import View
from engine.rules.bidding import high_call, highest_bid_within, meld_bids_open, meld_shown_by, still_in
from engine.rules.melds import meld_points
from engine.simulation.bids import SAFE, STANDARD, partners_meld, standard_bids
from engine.strategies.decision import Choice


class Ceiling(NamedTuple):
    trump: Suit | None
    alone: int  # from the simulation
    for_partner: int  # what partner's meld bid adds to that, or takes away

    @property
    def points(self) -> int:
        return self.alone + self.for_partner


def ceiling(view: View, per_cent: int = STANDARD) -> Ceiling:
    outlook = standard_bids(view.hand, view.rules)
    if outlook.trump is None:
        return Ceiling(None, 0, 0)
    best, partner = outlook.suits[outlook.trump], view.rules.partner_of(view.seat)
    shown = meld_shown_by(view.auction, partner, view.rules) if partner else 0
    return Ceiling(best.suit, best.reached_in(per_cent), round(shown - partners_meld(best)) if shown else 0)


def call(view: View, per_cent: int = STANDARD) -> Choice:
    rules, high, bids = view.rules, high_call(view.auction), choices.open_bids(view)
    if not bids:
        return Choice(PASS, "over-ceiling")
    if high and set(still_in(view.auction, rules)) == set(rules.side_of(view.seat)):
        return Choice(PASS, "partner-has-it")
    meld = meld_points(view.hand, None, rules)
    if jumps := [bid for bid, shows in meld_bids_open(view.auction, view.seat, rules) if shows <= meld]:
        return Choice(jumps[-1], "show-meld")
    price, most = bids[0], ceiling(view, per_cent).points
    if choices.must_open(view) and price > most:
        return Choice(price, "must-open")
    if rules.one_bid and view.seat != view.dealer:
        jump = highest_bid_within(ceiling(view, SAFE).points, rules) or 0
        if jump > price:
            return Choice(jump, "jump-to-safe")
    return Choice(price, "within-ceiling") if price <= most else Choice(PASS, "over-ceiling")


def trump(view: View) -> Choice:
    outlook = standard_bids(view.hand, view.rules)
    assert outlook.trump
    figures = {suit: (each.standard, each.mean) for suit, each in outlook.suits.items()}
    tied = tuple(suit for suit in figures if figures[suit] == figures[outlook.trump])
    return Choice(outlook.trump, "highest-ceiling", tied)
