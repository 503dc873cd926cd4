"""The hard limits that a view puts on the hidden cards, in the form that the sampler takes."""

from __future__ import annotations

from math import factorial
from typing import Any, NamedTuple

import numpy as np

from engine.basics.cards import SUITS, Cards, Seat
from engine.kernel.simulation.hidden import ANY_MELD, FACE_DOWN, HIDDEN_CARDS, HOLDERS, NO_HOLDER, Hidden
from engine.kernel.simulation.policy import ruled_out
from engine.play.located import located_cards, started_with
from engine.play.position import Phase, Position
from engine.play.view import View
from engine.rules.encoding import CARD_OF, NUMBER_OF, from_mask, kernel_rules, to_hand, to_mask, to_suit
from engine.rules.tricks import best_led, winning_place

# Cards that make a meld together are dealt together. Within a list, an around can be completed by its end.
_GROUPS = (
    ["KS QS JD", "KH QH", "KD QD", "KC QC"],
    ["JS", "JH", "JC"],
    ["A" + suit for suit in SUITS],
    [rank + suit for rank in "T9" for suit in SUITS],
)
_ONE_IN_FACTORIAL = np.array([1 / factorial(copies) for copies in range(13)])


class Holder(NamedTuple):
    """Another seat; or, with no seat, the cards that lie face down."""

    seat: Seat | None
    room: int  # how many of its cards are not located
    located: Cards  # the others. Once the meld is down, the cards that it has played are among them.


def meld_is_down(position: Position) -> bool:
    return position.rules.has_auction and position.phase is Phase.PLAY


def cannot_hold(position: Position, seat: Seat) -> Cards:
    """The cards that the seat's plays have shown it not to hold, by failing to follow, trump or beat."""
    rules, trump, lacks = position.rules, position.trump or "", 0
    strict = (*position.tricks, position.trick)[rules.tricks_in_hand - rules.hand_size :]
    for number, trick in enumerate(strict):
        place = trick.seats.index(seat) if seat in trick.seats else None
        if place:
            winning = NUMBER_OF[trick.cards[winning_place(trick.cards[:place], trump)]]
            led, card = NUMBER_OF[best_led(trick.cards[:place])], NUMBER_OF[trick.cards[place]]
            lacks |= ruled_out(card, led, winning, to_suit(trump), kernel_rules(rules))
        elif place == number == 0 and rules.first_lead == "trump" and trick.cards[0][1] != trump:
            lacks |= to_mask(rules.pack.of_suit(trump))
    return from_mask(lacks)


def find_holders(view: View) -> tuple[list[Holder], Cards]:
    """Who holds the cards that the view cannot place, and those cards."""
    located, holders = located_cards(view), []
    for seat in view.rules.seats:
        if seat != view.seat:
            played = view.played_by(seat) if meld_is_down(view) else ()
            holders.append(
                Holder(seat, view.cards_left(seat) - len(located[seat]), located[seat].plus(played))
            )
    placed = [*view.play, *(view.buried or ()), *(card for cards in located.values() for card in cards)]
    unseen = view.rules.pack.without([*placed, *([view.turned] if view.turned and view.stock_left else [])])
    if face_down := len(unseen) - sum(holder.room for holder in holders):
        # A bidder who has forgotten the burial still knows which of the widow's cards were not kept.
        widow = view.widow if view.widow and view.seat == view.bidder else Cards()
        buried = widow.without([*view.hand, *view.played_by(view.seat)])
        holders.append(Holder(None, face_down - len(buried), buried))
        unseen = unseen.without(buried)
    return holders, unseen


def hidden_cards(view: View, holders: list[Holder], unseen: Cards) -> Hidden:
    """Every deal that fits the view has the odds that it had of being dealt."""
    hidden: Any = np.zeros(1, HIDDEN_CARDS)[0]
    hidden["holder"], hidden["meld"], hidden["trump"] = NO_HOLDER, ANY_MELD, to_suit(view.trump)
    hidden["unseen"], hidden["odds"][:, :, 0] = to_hand(unseen), 1
    hidden["widow_left"] = _counts(_left_of_widow(view))
    assert len(holders) <= HOLDERS
    for row, holder in enumerate(holders):
        seat = holder.seat
        hidden["holder"][row] = view.rules.seats.index(seat) if seat else FACE_DOWN
        hidden["room"][row], hidden["located"][row] = holder.room, to_hand(holder.located)
        hidden["may_have_widow"][row] = seat in (None, view.bidder)
        if seat and seat in view.shown:
            hidden["meld"][row] = view.meld_of(seat)
        # A hand with two of a card can be dealt in half as many ways as one with two different cards.
        copies = np.arange(5)
        hidden["odds"][row] = _ONE_IN_FACTORIAL[_counts(_as_dealt(view, holder))[:, None] + copies]
        hidden["odds"][row] *= copies <= _most_copies(view, holder, unseen)[:, None]
    groups = [(to_mask(Cards(group)), group == ranks[-1]) for ranks in _GROUPS for group in ranks]
    hidden["groups"] = len(groups)
    hidden["group"][: len(groups)], hidden["ends_rank"][: len(groups)] = zip(*groups, strict=True)
    return hidden


def _counts(cards: Cards) -> Any:
    return np.array([cards.count(card) for card in CARD_OF])


def _as_dealt(view: View, holder: Holder) -> Cards:
    """The located cards as they were before any pass that this view saw."""
    if not (view.passed and holder.seat and holder.seat == view.rules.partner_of(view.seat)):
        return holder.located
    gave, got = (view.passed, view.returned) if view.seat == view.bidder else (view.returned, view.passed)
    return holder.located.plus(gave or ()).without(got or ())


def _left_of_widow(view: View) -> Cards:
    """The cards of a widow taken by another seat that may be in that hand or buried."""
    if not view.widow or view.bidder is None or view.bidder == view.seat:
        return Cards()
    return view.widow.without(started_with(view, view.bidder))


def _most_copies(view: View, holder: Holder, unseen: Cards) -> Any:
    most = _counts(unseen)
    if holder.seat:
        most[[NUMBER_OF[card] for card in cannot_hold(view, holder.seat)]] = 0
    return most
