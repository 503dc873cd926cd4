"""What a player with a perfect memory would know for certain, from one seat's view."""

from __future__ import annotations

from engine import Cards, View
from engine.basics.cards import SEAT_NAMES, SUIT_NAMES, SUITS, Seat, labels
from engine.play.located import located_cards
from engine.simulation.constraints import cannot_hold
from tutor.coach.words import capital, listing
from tutor.table.names import seats_in_order
from tutor.table.scene import Fact


def what_you_know(view: View) -> list[Fact]:
    """Nothing until trump is named, since until then there is only one's own hand."""
    if not view.trump or not view.to_act:
        return []
    out = still_out(view)
    trumps = out.of_suit(view.trump)
    counters = Cards(card for card in out.without(trumps) if view.rules.card_points(card))
    facts = [
        Fact(f"Trumps still out: {len(trumps) or 'none'}", _where(view) if trumps else "", trumps),
        Fact(f"Other counters still out: {len(counters) or 'none'}", cards=counters),
    ]
    located = located_cards(view)
    for seat in seats_in_order(view)[1:]:
        lacks, holds = _lacks(view, seat, out), located[seat]
        if said := [*lacks, "Known to hold:"] if holds else lacks:
            facts.append(Fact(SEAT_NAMES[seat], " ".join(said), holds))
    return facts


def still_out(view: View) -> Cards:
    """Neither played nor in this hand, nor buried by it."""
    return view.rules.pack.without([*view.play, *view.hand, *(view.buried or ())])


def _where(view: View) -> str:
    if view.stock_left:
        return "Some may be in the stock."
    if view.rules.widow_size and view.seat != view.bidder:
        return (
            "Some may be with your partner, or buried."
            if view.rules.has_partners
            else "Some may have been buried."
        )
    return "Your partner may hold some." if view.rules.partner_of(view.seat) else ""


def _lacks(view: View, seat: Seat, out: Cards) -> list[str]:
    ruled_out = set(cannot_hold(view, seat))
    voids = [suit for suit in SUITS if ruled_out >= set(view.rules.pack.of_suit(suit))]
    beaten = Cards(card for card in out.distinct() if card in ruled_out and card[1] not in voids)
    said = [f"out of {listing(SUIT_NAMES[suit] for suit in voids)}."] if voids else []
    if beaten:
        said.append(f"failed to beat a card, so has no {listing((labels([card]) for card in beaten), 'or')}.")
    return list(map(capital, said))
