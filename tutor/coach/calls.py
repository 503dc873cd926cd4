"""Why Standard bids, passes or names a suit."""

from __future__ import annotations

from engine import View
from engine.basics.cards import SUIT_NAMES
from engine.play import choices
from engine.rules.bidding import meld_bids_open, meld_shown_by
from engine.rules.melds import meld_points
from engine.simulation.bids import STANDARD, standard_bids
from engine.strategies.decision import Choice
from engine.strategies.standard_bidding import ceiling
from tutor.coach.words import per_cent, plural

_BID_IDEA = "Bid one step at a time, up to the figure that the hand reaches five times in six."
_ONE_BID_IDEA = (
    "Bid no more than you must, and only within the figure that the hand reaches five times in six."
)


def explain(view: View, choice: Choice) -> tuple[str, str]:
    match choice.rule:
        case "highest-ceiling":
            return "Name the suit in which the hand can be counted on for most.", _why_this_trump(
                view, choice
            )
        case "partner-has-it":
            return (
                "Do not bid against your partner.",
                "Both opponents have passed and your partner holds the bid, so bidding on would only raise "
                "your own side's price.",
            )
        case "show-meld":
            shows = dict(meld_bids_open(view.auction, view.seat, view.rules))[int(choice.action)]
            return (
                "Use your first call to tell partner about your meld.",
                f"You hold {meld_points(view.hand, None, view.rules)} meld without counting on any trump. "
                f"The jump to {choice.action} tells partner that you have at least {shows}.",
            )
        case "jump-to-safe":
            return (
                "With one bid each and an opponent still to speak, jump to a figure that is safe.",
                f"{_worth(view)} You get no second turn, so jump to {choice.action}, which is made nine times in ten.",
            )
        case "must-open":
            return (
                "The first player must open.",
                f"{_worth(view)} You may not pass, so bid the least you can.",
            )
    bids = choices.open_bids(view)
    idea = _ONE_BID_IDEA if view.rules.one_bid else _BID_IDEA
    if not bids:
        return idea, "No higher bid is possible."
    within = "within" if choice.rule == "within-ceiling" else "above"
    limit = f" The next bid, {bids[0]}, is {within} that." if _has_limit(view) else ""
    return idea, _worth(view) + limit


def _has_limit(view: View) -> bool:
    """Whether there is a figure worth naming. A hand that too often scores nothing has none."""
    limit = ceiling(view)
    return bool(limit.alone) or limit.points >= view.rules.min_bid


def _worth(view: View) -> str:
    rules, limit = view.rules, ceiling(view)
    if limit.trump is None:
        return "Trump needs a marriage (a king and queen of one suit) and you have none: as bidder you would be set."
    outlook = standard_bids(view.hand, rules).suits[limit.trump]
    who = "your side" if rules.partner_of(view.seat) else "you"
    start = (
        f"Your best suit is {SUIT_NAMES[limit.trump]}, with {plural(len(view.hand.of_suit(limit.trump)), 'trump')} "
        f"and {meld_points(view.hand, limit.trump, rules) or 'no'} meld in your hand. "
    )
    if limit.alone:
        worth = f"In {STANDARD}% of simulated deals {who} scored {limit.alone} or more."
    else:
        worth = (
            f"In {per_cent(1 - outlook.chance(1))} of simulated deals {who} fell short of the meld or trick points "
            "needed to score at all, which is too often to bid on your own cards."
        )
    if limit.for_partner and _has_limit(view):
        shown = meld_shown_by(view.auction, rules.partner_of(view.seat) or "", rules)
        worth += (
            f" Partner showed {shown} meld, {abs(limit.for_partner)} {'more' if limit.for_partner > 0 else 'less'} "
            f"than average, which makes your limit {limit.points}."
        )
    return start + worth


def _why_this_trump(view: View, choice: Choice) -> str:
    suits, best = standard_bids(view.hand, view.rules).suits, str(choice.action)
    others = [suit for suit in choices.trump_suits(view.hand, view.rules) if suit != best]
    holding = (
        f"In {SUIT_NAMES[best]} you hold {plural(len(view.hand.of_suit(best)), 'trump')} "
        f"and {meld_points(view.hand, best, view.rules) or 'no'} meld."
    )
    if not others:
        return f"{holding} It is your only suit with a marriage, which trump needs."
    second = max(others, key=lambda suit: (suits[suit].standard, suits[suit].mean))
    if suits[best].standard > suits[second].standard:
        return (
            f"{holding} In {STANDARD}% of simulated deals that was worth {suits[best].standard} or more, "
            f"against {suits[second].standard} in {SUIT_NAMES[second]}, the next best."
        )
    if f"{suits[best].mean:.1f}" == f"{suits[second].mean:.1f}":
        return f"{holding} In simulated deals {SUIT_NAMES[second]} did about as well, so there is little to choose."
    return (
        f"{holding} You can count on as much in {SUIT_NAMES[second]}, so the average over the simulated deals "
        f"decides: {suits[best].mean:.1f} against {suits[second].mean:.1f}."
    )
