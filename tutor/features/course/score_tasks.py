"""Tasks about what a bid needs and what a hand scores."""

from __future__ import annotations

from dataclasses import replace

from engine import PinochleError, Rules
from engine.rules.bidding import bids_above
from engine.rules.scoring import Ending, Tally, score_played, unplayable
from scenarios.files import ScenarioError
from scenarios.lesson_files import Step
from tutor.coach import explain_result
from tutor.coach.words import capital
from tutor.table.questions.on_table import (
    LEARNER,
    TableQuestion,
    number,
    plain_frame,
)
from tutor.table.questions.reasons import (
    scoring_slips,
)
from tutor.table.scene import Call, Frame


def _contract(step: Step, rules: Rules) -> tuple[int, int]:
    """The bid and our meld. A bid that these rules lack moves up to one they have, and the meld with it."""
    written, meld = rules.scaled(step.bid), rules.scaled(step.our_meld)
    if not rules.has_auction:
        return 0, meld
    if not written or not (bids := bids_above(written - 1, rules)):
        raise ScenarioError("This step needs a bid that the rules allow.", "bid")
    return bids[0], meld if step.defending else meld + bids[0] - written


def _score_sheet(rules: Rules, rows: dict[str, int]) -> Frame:
    return replace(plain_frame(rules), calls=[Call(name, str(points)) for name, points in rows.items()])


def need(step: Step, rules: Rules) -> TableQuestion:
    bid, meld = _contract(step, rules)
    if unplayable(meld, bid, rules) or meld >= bid:
        raise PinochleError("With this meld the bid is already decided.")
    gap = bid - meld
    answer, unit = max(gap, rules.min_trick_points), rules.scaled(10)
    reason = f"{meld} meld + {gap} in tricks = {bid}. Reaching the bid exactly is enough."
    floor = f"a side must take {answer} in tricks to score at all"
    if answer > gap:
        reason = f"{gap} would reach the bid, but {floor}."
    slips = [
        (gap, f"That reaches the bid, but under these rules {floor}."),
        (bid, f"That is the whole bid. Your {meld} meld counts towards it too."),
        (answer + unit, f"That would do, but so would less: {meld} + {answer + unit} is more than {bid}."),
        (gap - unit, f"{meld} + {gap - unit} is {bid - unit}, which is {unit} short of the bid."),
    ]
    question = number(_score_sheet(rules, {"Our bid": bid, "Our meld": meld}), answer, reason, slips)
    return replace(question, figures={"bid": bid, "our_meld": meld})


def score(step: Step, rules: Rules) -> TableQuestion:
    (bid, meld), points = _contract(step, rules), rules.scaled(step.our_tricks)
    if points > rules.all_trick_points:
        raise ScenarioError(f"A hand has only {rules.all_trick_points} trick points.", "our_tricks")
    ours, is_bidder = rules.side_of(LEARNER), bool(bid) and not step.defending
    theirs = next(side for side in rules.sides if side != ours)
    if is_bidder and unplayable(meld, bid, rules):
        raise PinochleError("With this meld the hand would not be played.")
    tallies = {side: Tally() for side in rules.sides} | {
        ours: Tally(meld, points, int(points > 0)),
        theirs: Tally(bid, rules.all_trick_points - points, 1),
    }
    result = score_played(tallies, rules, (ours if is_bidder else theirs) if bid else None, bid or None)
    line = explain_result(result, rules)[sorted(rules.sides, key=lambda s: s != result.side).index(ours)]
    answer, reason = result.scores[ours], capital(line.partition(": ")[2])
    slips = [slip.figure(answer) for slip in scoring_slips(result, ours, rules)]
    if result.ending is not Ending.SET and not rules.round_tricks and answer != meld + points:
        lost = f"Not all of it counts. {reason}"
        slips = [
            (meld + points, lost),
            (meld, lost),
            (-meld, "Only the bidders can lose points."),
            (0, reason),
        ]
    slips.append((0, f"Your {meld} meld counts under these rules, so you do score."))
    rows = {"Our bid" if is_bidder else "Their bid": bid} if bid else {}
    frame = _score_sheet(rules, rows | {"Our meld": meld, "Our trick points": points})
    return replace(
        number(frame, answer, reason, slips), figures={"bid": bid, "our_meld": meld, "our_tricks": points}
    )
