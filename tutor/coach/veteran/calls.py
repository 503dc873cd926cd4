"""Why Veteran bids, passes or names a suit."""

from __future__ import annotations

from engine import View
from engine.basics.cards import SEAT_NAMES, SUIT_NAMES
from engine.play import choices
from engine.rules.bidding import high_call, meld_bids_open, still_in
from engine.rules.conventions import calls_shown
from engine.rules.count import Count, count_hand
from engine.rules.melds import meld, meld_points
from engine.strategies import veteran
from engine.strategies.decision import Choice
from tutor.coach.words import capital, listing, meld_name, plural


def count_in_words(count: Count) -> str:
    """Such as "Meld 60, your tricks 110, partner's help 150, making 320"."""
    return f"{capital(', '.join(f'{row.label.lower()} {row.points}' for row in count.rows))}, making {count.total}"


def why(view: View, choice: Choice) -> str:
    count, bids = veteran.count_of(view), choices.open_bids(view)
    if choice.rule == "name-the-best-suit":
        return _why_this_suit(view, count)
    if not bids:
        return "No higher bid is possible."
    call, price, high = choice.action, bids[0], high_call(view.auction)
    counted, dealer = counted_in_words(view, count), SEAT_NAMES[view.dealer]
    match choice.rule:
        case "no-choice":
            return f"You must open, so bid the least you can. {counted}"
        case "show-meld":
            shows = dict(meld_bids_open(view.auction, view.seat, view.rules))[int(call)]
            held = meld_points(view.hand, None, view.rules)
            return f"Jump to {call}: it shows partner {shows} meld, and you hold {held} whatever is trump."
        case "show-aces":
            return f"Open {call}: it tells partner that you hold an ace in every suit."
        case "ask-for-meld":
            return f"Open {call}, which asks partner for meld: you have a suit to name. {counted}"
        case "save-the-dealer":
            return (
                f"Open {call} so that partner, the dealer, is not stuck. It promises only that you could name "
                f"{SUIT_NAMES[count.trump]}. {counted}"
            )
        case "leave-the-dealer-stuck":
            return (
                f"Pass: if nobody opens, {dealer} is stuck with {price} and may well be set, "
                f"while you risk no bid. {counted}"
            )
        case "bid-to-the-score" if high:
            return f"Bid {call}, though it is a stretch: making {high.bid} would win them the game. {counted}"
        case "jump-with-one-bid":
            return (
                f"{counted} You get no second turn, so jump to {call}: it makes them pay to outbid you, "
                f"and leaves you {count.total - int(call)} to spare."
            )
        case "take-over-with-much-more":
            return (
                f"Bid {call}: you have {count.total - price} to spare, enough to go over partner. {counted}"
            )
        case "leave-it-to-partner" if high:
            return f"Pass: partner has it at {high.bid}, and {_not_enough(view, count, price)}. {counted}"
    if isinstance(call, int):
        return (
            f"{counted} {partners_call(view)}Bid {call}, and go on to {count.limit} if you must."
            if call != count.limit and not view.rules.one_bid
            else f"{counted} {partners_call(view)}Bid {call}, and no higher."
        )
    if count.total < price:
        return f"{counted} That is short of {price}, so pass."
    return f"Pass: {why_no_limit(view, count)}."


def _not_enough(view: View, count: Count, price: int) -> str:
    if (count.limit or 0) < price:
        return f"your hand is not good enough to take it over at {price}"
    if len(still_in(view.auction, view.rules)) == 2:
        return "with both opponents out, bidding on would only raise your own price"
    return "your hand is not strong enough to take it away"


def why_no_limit(view: View, count: Count) -> str:
    if not view.rules.widow_size and not choices.trump_suits(view.hand, view.rules):
        return "trump needs a marriage, and you have none"
    if view.rules.min_meld > count.rows[0].points:
        return f"your side needs {view.rules.min_meld} meld to play the hand, and you have only {count.rows[0].points}"
    return "you have no ace, no long suit and next to no meld, so it would all be up to the others"


def partners_call(view: View) -> str:
    partner = view.rules.partner_of(view.seat)
    for call, meaning, shown in calls_shown(view.auction, view.dealer, view.rules):
        if call.seat == partner and meaning not in ("nothing", "save"):
            what = {"meld": f"shown {shown} meld", "aces": "shown aces around"}.get(meaning, "bid")
            return f"Partner has {what}, which is in the count. "
    return ""


def _holding(view: View, count: Count) -> str:
    melds = sorted(meld(view.hand, count.trump, view.rules).melds, key=lambda each: -each.points)
    aces = sum(card[0] == "A" for card in view.hand)
    held = [
        plural(len(view.hand.of_suit(count.trump)), "trump"),
        f"{plural(aces, 'ace')} in all" if aces else "no ace",
    ]
    if melds and melds[0].points >= view.rules.scaled(100):
        name = meld_name(melds[0])
        held.insert(0, name if "around" in name else f"a {name}")
    return f"With {SUIT_NAMES[count.trump]} as trump you have {listing(held)}."


def counted_in_words(view: View, count: Count) -> str:
    return f"{_holding(view, count)} {count_in_words(count)}."


def _why_this_suit(view: View, best: Count) -> str:
    suits = [suit for suit in choices.trump_suits(view.hand, view.rules) if suit != best.trump]
    if not suits:
        return f"{_holding(view, best)} It is your only suit with a marriage, which trump needs."
    counts = (count_hand(view.hand, view.rules, view.auction, view.seat, suit) for suit in suits)
    second = max(counts, key=lambda each: each.total)
    if second.total == best.total:
        return f"{counted_in_words(view, best)} {capital(SUIT_NAMES[second.trump])} count the same, and are no longer."
    return f"{counted_in_words(view, best)} The next best, {SUIT_NAMES[second.trump]}, count {second.total}."
