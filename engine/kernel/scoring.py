"""What a side's meld and trick points count for."""

from __future__ import annotations

from engine.kernel.compiler import entry
from engine.kernel.layout import SAVE_ALWAYS, SAVE_BY_TRICK, KernelRules


@entry
def meld_is_saved(points: int, tricks: int, rules: KernelRules) -> bool:
    if points < rules.min_trick_points:
        return False
    if rules.save_meld == SAVE_ALWAYS:
        return True
    return tricks > 0 and (points > 0 or rules.save_meld == SAVE_BY_TRICK)


@entry
def meld_that_counts(meld: int, rules: KernelRules) -> int:
    return meld if meld >= rules.min_meld else 0


@entry
def counted(meld: int, points: int, tricks: int, rules: KernelRules) -> tuple[int, int]:
    """The meld and the trick points that count, once the hand has been played."""
    kept = meld_that_counts(meld, rules) if meld_is_saved(points, tricks, rules) else 0
    return kept, points if points >= rules.min_trick_points else 0


@entry
def worth_playing(meld: int, bid: int, rules: KernelRules) -> bool:
    """Whether the bidders' meld leaves them any way to make the bid."""
    return bool(meld >= rules.min_meld and bid <= meld + rules.all_trick_points)


@entry
def set_scores(bid: int, played: bool, rules: KernelRules) -> tuple[int, int]:
    """What a set scores for the bidders, and what it adds to each defending side's own points."""
    return -bid * rules.set_loses_bid, bid * rules.set_pays_defenders + (
        0 if played else rules.unplayed_bonus
    )


@entry
def rounded(points: int, rules: KernelRules) -> int:
    """Trick points as they are scored after the last trick. Where they are rounded, 7, 8 and 9 go up."""
    return (points + 3) // 10 * 10 if rules.round_tricks else points
