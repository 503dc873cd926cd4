"""What is wrong with a lead, beside a better one in another suit."""

from __future__ import annotations

from engine.basics.cards import SUIT_NAMES, Card, label
from tutor.coach.contrast import MUCH, Contrast, Idea
from tutor.coach.reading import Reading, outranks, the

LAST_FEW = 4  # tricks, in which the last one is worth planning for
LOSE_CHEAPLY = "When a lead is likely to lose, lose it with the card that you will miss least."
_LAST_TRICK = "Near the end, lose your losers first and keep a winner for the last trick."


def fault_of_lead(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Idea | None:
    facts = pair.bad
    if facts.trick_trumped >= 2 * MUCH and facts.trick_trumped > pair.good.trick_trumped - MUCH:
        return _is_trumped(pair, cards, good, bad)
    if cards.is_top(bad) and facts.trick_won >= 0.5:
        return _can_wait(pair, cards, bad)
    if bad[1] == cards.trump:
        left = len(pair.view.hand.of_suit(bad[1]))
        spent = "your last trump" if left == 1 else f"one of your {left} trumps"
        return Idea(
            "keep-trump-for-last",
            fault=f"{the(bad)} spends {spent}"
            + (f", and {cards.who_tops(bad)}" if cards.higher(bad) else ""),
            lesson="Do not lead a trump that may lose: keep it to trump with, and for the last tricks.",
        )
    return _loses(pair, cards, good, bad) if cards.higher(bad) else None


def _is_trumped(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Idea:
    ruffers, points = cards.ruffers(bad[1]), pair.rules.card_points
    why = cards.out_of(ruffers, bad[1]) if ruffers else cards.may_be_void(bad[1])
    is_sure = not cards.partner and len(ruffers) == 1 and cards.known[ruffers[0]].of_suit(cards.trump)
    fate = "is trumped" if is_sure else f"loses to a trump {pair.often(pair.bad.trick_trumped)}"
    cost = f", with its {pair.points_of(bad)}" if points(bad) > points(good) else ""
    return Idea(
        "ace-trumped" if bad[0] == "A" else "led-into-trump",
        fault=f"{why}, so {the(bad)} {fate}{cost}",
        lesson="Before you lead a side suit, ask who is out of it, or nearly: a trump will take the trick.",
    )


def _can_wait(pair: Contrast, cards: Reading, bad: Card) -> Idea | None:
    view, suit = pair.view, bad[1]
    is_trump = suit == cards.trump
    if len(view.hand) <= LAST_FEW and view.rules.last_trick and (is_trump or pair.good.trick_won < 0.5):
        return Idea(
            "keep-trump-for-last" if is_trump else "wasted-winner",
            fault=f"{the(bad)} is the top {'trump' if is_trump else f'card in {SUIT_NAMES[suit]}'}, and kept it may "
            f"bring you the last trick, which is worth {view.rules.last_trick} more",
            lesson=_LAST_TRICK,
        )
    if is_trump:
        return Idea(
            "keep-trump-for-last",
            fault=f"{the(bad)} can wait: a top trump cannot be trumped, and if you keep it, it can win you the lead back",
            lesson="A top trump need not be cashed at once: give up a trick that you must lose anyway, "
            "and keep it to get back in.",
        )
    theirs = cards.may_hold(cards.opponents, suit)
    if not cards.outlasts_a_trick(suit) or bad in theirs or cards.ruffers(suit, cards.known):
        return None  # nobody will lead the suit to it, or its twin or a trump would beat it
    return Idea(
        "wasted-winner",
        fault=f"{the(bad)} {would_win(cards, bad)}, but if you keep it, it still controls {SUIT_NAMES[suit]}, "
        "and can win you the lead back",
        lesson="A side winner need not be cashed at once. Led, it collects their small cards; kept, "
        "it can capture a good one.",
    )


def would_win(cards: Reading, card: Card) -> str:
    return "would win now" if cards.trick_is_ours(card) else "would probably win now"


def _loses(pair: Contrast, cards: Reading, good: Card, bad: Card) -> Idea | None:
    """For a side card that is not the best of its suit."""
    points, won, suit = pair.rules.card_points, pair.bad.trick_won, bad[1]
    risk, rest = f"{cards.who_tops(bad)}, so {the(bad)}", pair.view.hand.without([bad]).of_suit(suit)
    if points(bad) > points(good) and won < 0.5:
        return Idea(
            "losing-lead", fault=f"{risk} is likely to give away {pair.points_of(bad)}", lesson=LOSE_CHEAPLY
        )
    if pair.good.trick_won - won >= MUCH:
        return Idea("losing-lead", fault=f"{risk} loses the trick {pair.often(1 - won)}")
    if 0 < len(rest) <= 2 and outranks(rest[0], bad) and rest[0][0] in "AT" and cards.needs_a_guard(rest[0]):
        return Idea(
            "hold-your-stoppers",
            fault=f"{the(bad)} guards your {label(rest[0])}, which does better if an opponent leads {SUIT_NAMES[suit]}",
            lesson="Do not lead away from a guarded ace or ten: let the opponents open that suit.",
        )
    if won >= 0.5:
        return None
    if rest and rest[0][0] in "AT" and pair.view.hand.of_suit(good[1])[0][0] not in "AT":
        return Idea(
            "hold-your-stoppers",
            fault=f"{the(bad)} opens the suit of your {label(rest[0])}, which does better if an opponent leads it",
            lesson="Give up the lead in a suit where you have nothing to protect, "
            "and let the opponents lead up to your high cards.",
        )
    if pair.good.trick_trumped - pair.bad.trick_trumped >= 2 * MUCH:
        return Idea(
            "losing-lead", fault=f"{risk} is likely to lose without costing them a trump", lesson=LOSE_CHEAPLY
        )
    if outranks(bad, good):
        return Idea(
            "losing-lead",
            fault=f"{risk} is likely to lose too, and it is the better card to keep",
            lesson=LOSE_CHEAPLY,
        )
    if pair.good.trick_points_lost < pair.bad.trick_points_lost - pair.rules.card_points("KS") / 2:
        return Idea(
            "losing-lead",
            fault=f"{risk} is likely to lose, in a suit where the opponents will take more points on the trick",
            lesson="When you must give up the lead, "
            "do it in the suit where the opponents have the fewest counters to gather.",
        )
    return None
