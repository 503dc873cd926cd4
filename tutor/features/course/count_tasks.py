"""Tasks on the count that a hand bids by. Their figures are Veteran's, under the lesson's rules."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from engine import Cards, PinochleError, Rules
from engine.basics.cards import SUIT_NAMES
from engine.play.position import PASS
from engine.rules.bidding import next_bid
from engine.rules.count import Count, count_hand
from scenarios.lesson_files import Step
from tutor.coach import count_in_words
from tutor.coach.count import help_name, working
from tutor.features.course.positions import state_of, trump_of
from tutor.table.questions.count_slips import count_slips, trick_slips
from tutor.table.questions.on_table import LEARNER, TableQuestion, buttons, number, plain_frame
from tutor.table.questions.question import Verdict
from tutor.table.questions.reasons import Slip
from tutor.table.scene import Choice


def tricks(step: Step, rules: Rules) -> TableQuestion:
    hand, count = _counted(step, rules)
    row = count.rows[1]
    reason = f"Your tricks count {row.points}: {working(row, rules) or 'there is nothing to count'}."
    return _figure(hand, count, rules, row.points, reason, trick_slips(hand, count, rules))


def total(step: Step, rules: Rules) -> TableQuestion:
    hand, count = _counted(step, rules)
    return _figure(
        hand, count, rules, count.total, f"{count_in_words(count)}.", count_slips(hand, count, rules)
    )


def limit(step: Step, rules: Rules) -> TableQuestion:
    """How far to go: the highest bid within the count, or a pass."""
    hand, count = _counted(step, rules)
    counted, most, lowest = f"{count_in_words(count)}.", count.limit, rules.min_bid
    verdicts: dict[int | None, Verdict] = {most: Verdict(True, counted)}
    if most:
        verdicts[None] = Verdict(False, f"Remember {help_name(rules)}. The hand counts more than {lowest}.")
        verdicts.setdefault(lowest, Verdict(False, f"Start at {lowest}, but the hand counts more than that."))
    too_high = max(lowest, next_bid(count.total + rules.scaled(40), rules))
    verdicts[too_high] = Verdict(
        False, f"{too_high} is more than this hand is worth, and would often be set."
    )
    options = [
        (Choice(f"Up to {bid}" if bid else "Pass", bid or PASS), verdicts[bid])
        for bid in sorted(verdicts, key=lambda bid: bid or 0)
    ]
    return replace(buttons(plain_frame(rules, hand), options), figures=_figures(count))


def _counted(step: Step, rules: Rules) -> tuple[Cards, Count]:
    if not rules.has_auction:
        raise PinochleError("Two-handed has no bidding, so a hand has no count.")
    hand = state_of(step.model_copy(update={"trump": ""}), rules).hands[LEARNER]
    return hand, count_hand(hand, rules, trump=trump_of(step))


def _figure(
    hand: Cards, count: Count, rules: Rules, answer: int, reason: str, slips: Iterable[Slip]
) -> TableQuestion:
    wrong = [slip.figure(answer) for slip in slips]
    return replace(
        number(plain_frame(rules, hand, count.trump), answer, reason, wrong), figures=_figures(count)
    )


def _figures(count: Count) -> dict[str, object]:
    meld, own, *_ = count.rows
    return {"meld": meld.points, "tricks": own.points, "suit": SUIT_NAMES[count.trump]}
