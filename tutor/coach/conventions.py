"""The conventions in words, and what a call or a card has shown by them."""

from __future__ import annotations

from collections.abc import Sequence

from engine import Rules, View
from engine.basics.cards import SEAT_NAMES, SUIT_NAMES, label
from engine.rules.bidding import MELD_BID_STEPS, MELD_SHOWN_BY_A_STEP, Call, ladder, stuck_bid
from engine.rules.conventions import calls_shown, leadback_signal
from engine.rules.tricks import Trick


def conventions_in_use(rules: Rules) -> dict[str, str]:
    """The meaning of each, by its name."""
    bids, step, said = ladder(rules), rules.scaled(MELD_SHOWN_BY_A_STEP), {}
    if rules.meld_bids and len(bids) > MELD_BID_STEPS:
        said["Meld bids"] = (
            f"A first call that jumps, below {bids[MELD_BID_STEPS]}, shows {step} meld for each step: opening "
            f"{bids[2]} shows {2 * step}. Opening {bids[0]} wants the bid, and asks partner to show meld."
        )
    if rules.aces_bid and len(bids) > 1:
        said["Aces bid"] = f"Opening {bids[1]} shows aces around: an ace in every suit."
    if rules.save_bid and stuck_bid(rules):
        said["Save bid"] = (
            f"When nobody has opened, the dealer's partner opens {bids[0]} so that the dealer is not stuck. "
            "It promises only a possible trump suit."
        )
    if rules.leadback:
        said["Leadback"] = (
            "A jack under partner's winning ace shows the top of what is left in that suit, and asks for it back."
        )
    return said


def explain_call(auction: Sequence[Call], place: int, rules: Rules) -> str | None:
    """What the call at this place in the auction shows, if it is conventional."""
    dealer = rules.seats[rules.seats.index(auction[0].seat) - 1]
    call, meaning, meld = calls_shown(auction[: place + 1], dealer, rules)[place]
    whose = f"{SEAT_NAMES[call.seat]}'s"
    return {
        "meld": f"{whose} jump to {call.bid} shows {meld} meld.",
        "asks-meld": f"{whose} {call.bid} wants the bid, and asks partner for meld.",
        "aces": f"{whose} {call.bid} shows aces around.",
        "save": f"{whose} {call.bid} saves the dealer, and promises only a possible trump suit.",
    }.get(meaning)


def explain_signal(trick: Trick, view: View) -> str | None:
    """What a card in this trick shows, if it is a leadback."""
    seat = leadback_signal(trick, view.trump or "", view.rules)
    if seat is None:
        return None
    jack = trick.cards[trick.seats.index(seat)]
    return (
        f"{SEAT_NAMES[seat]}'s {label(jack)} under partner's ace asks for {SUIT_NAMES[jack[1]]} back, "
        "unless it was forced."
    )
