"""Changes one thing in sampled deals, such as a card or the contract, and leaves the rest as it is."""

from __future__ import annotations

from typing import Any

import numpy as np

from engine.basics.cards import Card, Cards, Seat, Suit, label
from engine.errors import PinochleError
from engine.kernel.layout import PASSED, RETURNED
from engine.play.located import located_cards
from engine.play.position import Phase
from engine.play.view import View
from engine.rules.encoding import NUMBER_OF, kernel_rules, to_suit
from engine.rules.games import Rules
from engine.simulation.constraints import find_holders


def unseen_cards(view: View) -> Cards:
    """The cards that the view cannot place, and that could therefore have been in the seat's hand."""
    return find_holders(view)[1]


def swap_card(deals: Any, view: View, out: Card, into: Card, seed: int) -> None:
    """The seat gives one card to whoever was dealt the other."""
    if out not in view.hand:
        raise PinochleError(f"The {label(out)} is not in this hand.")
    _exchange(deals, view, out, into, seed)
    _replace(deals["hands"][:, view.rules.seats.index(view.seat)], np.ones(len(deals), bool), into, out)


def turn_up(deals: Any, view: View, card: Card, seed: int) -> None:
    """At a two-handed deal, the turned-up card changes places with this one."""
    assert view.turned
    _exchange(deals, view, view.turned, card, seed)
    deals["turned"], deals["trump"] = NUMBER_OF[card], to_suit(card[1])
    deals["meld"][:, view.rules.seats.index(view.dealer)] = view.rules.meld_figures("dix")[0] * (
        card[0] == "9"
    )


def change_contract(deals: Any, bid: int | None, trump: Suit | None) -> None:
    deals["bid"], deals["trump"] = bid, to_suit(trump)


def give_turn(deals: Any, seat: Seat, rules: Rules) -> None:
    deals["to_act"] = rules.seats.index(seat)


def recount_buried(deals: Any, bidder: Seat, rules: Rules) -> None:
    """Before the first lead, the bidder has the points of every card that is in no hand."""
    held = deals["hands"].reshape(len(deals), -1, 1) >> np.arange(24) & 1
    in_hands = held.sum(axis=1) @ kernel_rules(rules)["card_points"]
    side = rules.sides.index(rules.side_of(bidder))
    deals["points"][:, side] = rules.all_trick_points - rules.last_trick - in_hands


def _exchange(deals: Any, view: View, give: Card, take: Card, seed: int) -> None:
    """Each unseen copy is as likely to be taken, which keeps the changed deals a fair sample."""
    if take not in unseen_cards(view):
        raise PinochleError(f"No {label(take)} is left to take: every copy has been seen.")
    rules, located = view.rules, located_cards(view)
    others = [seat for seat in rules.seats if seat != view.seat]
    holders = [deals["hands"][:, rules.seats.index(seat)] for seat in others]
    copies = [
        _copies(hand, take) - located[seat].count(take) for seat, hand in zip(others, holders, strict=True)
    ]
    if rules.widow_size and not view.buried:
        holders.append(deals["piles"][:, RETURNED if view.phase is Phase.PLAY else PASSED])
        copies.append(_copies(holders[-1], take))
    stock = deals["stock"][:, : view.stock_left]
    running = np.column_stack([*copies, stock == NUMBER_OF[take]]).cumsum(axis=1)
    chosen = (running > np.random.default_rng(seed % 2**32).random((len(deals), 1)) * running[:, -1:]).argmax(
        1
    )
    for place, hand in enumerate(holders):
        _replace(hand, chosen == place, give, take)
    in_stock = np.flatnonzero(chosen >= len(holders))
    stock[in_stock, chosen[in_stock] - len(holders)] = NUMBER_OF[give]


def _copies(hands: Any, card: Card) -> Any:
    return (hands >> NUMBER_OF[card] & 1).sum(axis=1)


def _replace(hands: Any, where: Any, gained: Card, lost: Card) -> None:
    """A hand is a mask for each copy, and the copies of a card fill the masks from the first."""
    rows = np.flatnonzero(where)
    hands[rows, _copies(hands[rows], lost) - 1] &= ~(1 << NUMBER_OF[lost])
    hands[rows, _copies(hands[rows], gained)] |= 1 << NUMBER_OF[gained]
