"""What is certain, as against what merely happened in every sampled deal."""

from __future__ import annotations

from engine import Phase, View
from engine.play.located import located_cards
from tutor.coach.figures import chance


def points_needed(view: View) -> int | None:
    """The trick points that the bidders still need, going by what the seat has seen, once the meld is down."""
    rules = view.rules
    if view.phase is not Phase.PLAY or not view.bidder or view.moon:
        return None
    side = rules.side_of(view.bidder)
    if any(seat not in view.shown for seat in side):
        return None
    meld, points, _ = view.tally(side)
    points += sum(map(rules.card_points, view.buried or ()))
    return max((view.bid or 0) - meld, rules.min_trick_points, 1) - points


def contract_is_made(view: View) -> bool | None:
    """None until the points taken settle it."""
    needed, rules = points_needed(view), view.rules
    if needed is None or rules.round_tricks:
        return None
    side = rules.side_of(view.bidder or "")
    if needed <= 0 and view.tally(side).tricks:
        return True
    taken = sum(view.tally(each).trick_points for each in rules.sides)
    left = rules.all_trick_points - taken - sum(map(rules.card_points, view.buried or ()))
    return False if needed > left else None


def nothing_is_hidden(view: View) -> bool:
    if view.phase is not Phase.PLAY or view.stock_left:
        return False
    unsure = [seat for seat, held in located_cards(view).items() if len(held) < view.cards_left(seat)]
    # One hand can be worked out from the rest, unless buried cards are unknown too.
    return len(unsure) <= (not view.rules.widow_size or view.buried is not None)


def make_chance(view: View, share: float) -> str:
    """The chance of the contract in play, as shown: "certain", "none" or a share."""
    is_made = contract_is_made(view)
    if is_made is None and share in (0, 1) and nothing_is_hidden(view):
        is_made = bool(share)
    return chance(share) if is_made is None else "certain" if is_made else "none"


def is_made_in_words(view: View, share: float) -> str:
    """To follow "the contract"."""
    shown = make_chance(view, share)
    settled = {"certain": "is certain to be made", "none": "is certain to be set"}
    return settled.get(shown, f"is made {shown} of the time")
