"""Trick points, what counts, and the score of a played hand."""

from .cards import Rules, rank

CARD_POINTS = {
    "counters": {"A": 10, "T": 10, "K": 10, "Q": 0, "J": 0, "9": 0},
    "classic": {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2, "9": 0},
    "fives": {"A": 10, "T": 10, "K": 5, "Q": 5, "J": 0, "9": 0},
}


def card_points(cards: list[str], rules: Rules) -> int:
    if rules["scale"] == "ones":
        return sum(rank(card) in "ATK" for card in cards)
    return sum(CARD_POINTS[rules["trick_points"]][rank(card)] for card in cards)


def meld_is_saved(points: int, tricks: int, rules: Rules) -> bool:
    return {"points": tricks > 0 and points > 0, "trick": tricks > 0, "always": True}[rules["save_meld"]]


def meets_minimums(meld: int, points: int, rules: Rules) -> bool:
    return meld >= rules["min_meld"] and points >= rules["min_trick_points"]


def to_tens(points: int) -> int:
    return points - points % 10 + (10 if points % 10 >= 7 else 0)


def counted(meld: list[int], points: list[int], tricks: list[int], rules: Rules) -> list[int]:
    """By side: the meld that counts plus the trick points that count."""
    totals = []
    for side in range(len(meld)):
        taken = to_tens(points[side]) if rules["round_tricks"] else points[side]
        if points[side] < rules["min_trick_points"]:
            totals.append(0)
        elif meld[side] >= rules["min_meld"] and meld_is_saved(points[side], tricks[side], rules):
            totals.append(meld[side] + taken)
        else:
            totals.append(taken)
    return totals


def score(
    rules: Rules, bid: int, bidder_side: int, meld: list[int], points: list[int], tricks: list[int]
) -> list[int]:
    """Each side's score for a bidding hand that was played to the end."""
    scores = counted(meld, points, tricks, rules)
    if scores[bidder_side] < bid or not meets_minimums(meld[bidder_side], points[bidder_side], rules):
        return _set(rules, bid, bidder_side, scores)
    return scores


def score_unplayed(rules: Rules, bid: int, bidder_side: int, meld: list[int]) -> list[int]:
    """Each side's score for a hand that was thrown in or could not be made."""
    own = [(each if each >= rules["min_meld"] else 0) + rules["unplayed_bonus"] for each in meld]
    return _set(rules, bid, bidder_side, own)


def _set(rules: Rules, bid: int, bidder_side: int, own: list[int]) -> list[int]:
    scores = [each + (bid if rules["set_scores"] == "to-defenders" else 0) for each in own]
    scores[bidder_side] = -bid if rules["set_scores"] == "minus-bid" else 0
    return scores
