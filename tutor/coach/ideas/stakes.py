"""What hangs on a choice: the contract, meld that is still to be saved, or the game."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from engine import Phase, View
from engine.analysis.margins import HOPELESS
from engine.analysis.values import Option
from engine.basics.cards import SEAT_NAMES
from tutor.coach.certainty import points_needed
from tutor.coach.contrast import NOTABLE_SHARE, Contrast, Idea, named, their_bidder_is
from tutor.coach.figures import amount, is_measurable, win_chances
from tutor.coach.words import capital, listing, side_name

_SOME, _MOST = 0.3, 0.6  # of the gain


def hopeless(pair: Contrast) -> Iterator[Idea]:
    """Before the meld is down, where the better choice gains only by the hand not being played."""
    good, bad = pair.good, pair.bad
    if min(good.we_are_set, bad.we_are_set) >= HOPELESS and good.unplayed - bad.unplayed >= 2 * NOTABLE_SHARE:
        yield Idea(
            "throw-in-when-hopeless",
            f"the bid of {pair.view.bid} is all but lost either way, so be ready to throw the hand in once the "
            "meld is down. The other choice costs only because it tempts you to play on",
        )


def meld_denied(pair: Contrast) -> Iterator[Idea]:
    """Where most of the gain is in keeping a defender from saving meld."""
    view, denied = pair.view, pair.good.their_meld - pair.bad.their_meld
    if not view.rules.has_auction or denied < (pair.better.points - pair.worse.points) * _MOST:
        return
    for side in view.rules.sides:
        if view.seat not in side and (view.bidder or "") not in side and _is_unsaved(view, side):
            whose = "the defenders'" if len(side) > 1 else f"{SEAT_NAMES[side]}'s"
            unsaved = _to_save(view, f"{whose} {view.tally(side).meld} meld")
            yield Idea(
                "deny-the-save",
                f"{unsaved}. They fall short more often {pair.after_this} than {pair.after_that}",
            )


def stake(pair: Contrast) -> str | None:
    """The one figure that says why the choice matters, beyond its trick points."""
    view, good, bad = pair.view, pair.good, pair.bad
    if view.phase is Phase.AUCTION or pair.is_announced:
        return None
    if bad.we_are_set - good.we_are_set >= NOTABLE_SHARE:
        needed = points_needed(view)
        start = f"You need {needed} more in tricks, and the" if needed and needed > 1 else "The"
        return f"{start} contract is made {pair.shares(1 - good.we_are_set, 1 - bad.we_are_set)}."
    if good.they_are_set - bad.they_are_set >= NOTABLE_SHARE:
        return f"{capital(their_bidder_is(view))} set {pair.shares(good.they_are_set, bad.they_are_set)}."
    ours, is_much = (
        view.rules.side_of(view.seat),
        pair.meld_gain >= (pair.better.points - pair.worse.points) * _SOME,
    )
    is_defending = view.phase is Phase.PLAY and view.bidder and view.bidder not in ours
    if is_defending and is_much and _is_unsaved(view, ours):
        return f"It matters because {_to_save(view, f'your {view.tally(ours).meld} meld')}."
    return None


def _is_unsaved(view: View, side: str) -> bool:
    meld, points, tricks = view.tally(side)
    return bool(meld) and (
        not tricks or points < max(view.rules.min_trick_points, view.rules.save_meld == "points")
    )


def _to_save(view: View, meld: str) -> str:
    least = view.rules.min_trick_points
    price = f"{least} in tricks" if least else "a counter" if view.rules.save_meld == "points" else "a trick"
    return f"{meld} is not yet saved: that takes {price}"


def price_paid(pair: Contrast) -> str | None:
    """The meld that the better cards give up, since a player would see that and wonder."""
    if pair.view.phase is Phase.PLAY or not pair.is_notable(-pair.meld_gain / 3) or pair.trick_gain <= 0:
        return None
    cost, whose = amount(pair.meld_gain, pair.rules), "your side's" if pair.rules.has_partners else "your"
    return f"On average the better choice gives up about {cost} of {whose} meld, and is worth it."


def game_at_stake(view: View) -> str:
    if view.rules.single_deal:
        return "This deal is the whole game, so what counts is winning it, not the margin."
    return "This hand may end the game, so winning it matters more than points."


def points_for_game(view: View) -> str:
    needs = listing(f"{side_name(side)} {view.target - score}" for side, score in view.scores.items())
    return f"The points needed for game, before this hand: {needs}."


def game_chances(pair: Contrast) -> str | None:
    this, that = win_chances(pair.better, pair.worse)
    if this == that:
        return None
    return f"Your chance of winning the game is {this} {pair.after_this}, against {that} {pair.after_that}."


def richer(view: View, best: Option, others: Iterable[Option]) -> Option | None:
    """The option that points alone would choose, if the game score speaks against it."""
    richest = max(others, key=lambda option: option.points, default=best)
    differs = Contrast(view, best, richest).is_notable(richest.points - best.points)
    return richest if best.win_chance is not None and differs and is_measurable(best, richest) else None


def score_changed(view: View, best: Option, richest: Option) -> str:
    return (
        f"The score changed the advice: for points alone, {named(view, richest.action, best.action)} would be "
        f"better, by about {amount(richest.points - best.points, view.rules)} on this hand."
    )
