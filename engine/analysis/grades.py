"""Grades one decision against a yardstick, on what the player could see."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.analysis.judgement import (
    FIRST_DEALS,
    JUDGEMENT_SAMPLES,
    Judgement,
    beside,
    in_order,
    judge,
    measured_again,
)
from engine.analysis.margins import HUGE, LARGE, SETTLED, SMALL, band, is_beyond_chance, is_clearly_better
from engine.analysis.values import Option, finalists, options_of
from engine.basics.schema import unknown
from engine.basics.seeds import seed_from
from engine.basics.version import VERSION
from engine.errors import PinochleError
from engine.play import referee
from engine.play.equals import equal_cards
from engine.play.position import DECLARE_OUT, PASS, Action
from engine.play.referee import ActionLike
from engine.play.view import View, check_turn
from engine.rules.games import Rules
from engine.simulation.pool import check_budget
from engine.simulation.results import Results
from engine.simulation.simulator import Simulation
from engine.strategies import decide, standard
from engine.strategies.policy import PolicyLike, make_policy, players_for

YARDSTICKS = ("standard", "veteran", "expert")
GRADE_SAMPLES = 8000

_RACE_SAMPLES = 1600
_DEALS_FOR_A_LOSS = 2048  # spent on whether a loss is clear, where the mark does not hang on it


class Mark(StrEnum):
    FORCED = "forced"
    BETTER = "better"
    GOOD = "good"
    UNCLEAR = "unclear"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_error(self) -> bool:
        return self in (Mark.INACCURACY, Mark.MISTAKE, Mark.BLUNDER)


@dataclass(frozen=True)
class Grade:
    """Differences are in points. If `for_game`, they follow the chance of winning the game."""

    mark: Mark
    matches: bool  # the action is the yardstick's or an equal card; without a `judgement`, or tied by Standard's rules
    chosen: Option
    reference: Option  # the yardstick's choice
    best: Option  # the coach's move; without a `judgement`, the best found, long shots apart
    difference: float  # chosen less reference
    stderr: float  # of that difference
    loss: float  # best less chosen
    loss_is_clear: bool  # at least the first band, and more than two standard errors
    for_game: bool
    against: str
    policy: str
    version: str = VERSION
    judgement: Judgement | None = None  # the one that was read, with the figures of this grade in it


def is_forced(view: View, action: Action | None = None) -> bool:
    """Whether there is nothing to decide. Declaring out counts as a choice only if someone would make it."""
    options = [each for each in view.legal_actions() if each != DECLARE_OUT]
    return len(options) == 1 and DECLARE_OUT not in (action, standard.decide(view).action)


def mark_for(difference: float, stderr: float, matches: bool, rules: Rules) -> Mark:
    if is_clearly_better(difference, stderr, rules):
        return Mark.BETTER
    if matches or -difference < band(SMALL, rules):
        return Mark.GOOD
    if not is_clearly_better(-difference, stderr, rules):
        return Mark.UNCLEAR
    if -difference >= band(HUGE, rules):
        return Mark.BLUNDER
    return Mark.MISTAKE if -difference >= band(LARGE, rules) else Mark.INACCURACY


def grade(
    view: View,
    action: ActionLike,
    against: str = "standard",
    *,
    samples: int | None = None,
    seed: int = 0,
    policy: PolicyLike = "expert",
    threads: int | None = None,
) -> Grade:
    """Compare an action with the yardstick's, on at most `samples` deals.

    Against Veteran this is the verdict that the app gives. Otherwise the loss is from the best option found.
    """
    check_turn(view)
    _check_yardstick(against)
    action = referee.checked(view, action)
    if against == "veteran":
        samples = JUDGEMENT_SAMPLES if samples is None else samples
        return grade_move(
            judge(view, policy, seed, samples=samples, threads=threads), action, threads=threads
        )
    samples = GRADE_SAMPLES if samples is None else samples
    check_budget(samples, threads)
    reference = decide(view, against, threads=threads).action
    matches = standard.matches_standard(view, action) if against == "standard" else action == reference
    forced = is_forced(view, action)

    simulation = Simulation(
        view, players_for(view.rules, view.seat, policy), seed_from("grade", seed), threads
    )
    plans = finalists(simulation, [action, reference], 2, min(samples, _RACE_SAMPLES))
    actions = [plan.action for plan in plans]
    mine, theirs = actions.index(action), actions.index(reference)
    results = simulation.run(plans, min(samples, FIRST_DEALS), explain=True)
    while results.deals < samples and _in_doubt(results, mine, theirs, view.rules):
        results = simulation.extend(results, min(results.deals, samples - results.deals))

    means, errors = results.means, results.stderr_against(mine)
    sound = [
        row for row, option in enumerate(options_of(simulation, results, mine)) if not option.is_long_shot
    ]
    best = max([mine, *sound], key=lambda row: means[row])
    options = options_of(simulation, results, best)
    difference, stderr, loss = (
        float(means[mine] - means[theirs]),
        float(errors[theirs]),
        float(means[best] - means[mine]),
    )
    excused = matches or (action == PASS and options[theirs].is_long_shot)
    return Grade(
        mark=Mark.FORCED if forced else mark_for(difference, stderr, excused, view.rules),
        matches=matches,
        chosen=options[mine],
        reference=options[theirs],
        best=options[best],
        difference=difference,
        stderr=stderr,
        loss=loss,
        loss_is_clear=is_clearly_better(loss, errors[best], view.rules),
        for_game=simulation.for_game,
        against=against,
        policy=str(make_policy(policy)),
    )


def _in_doubt(results: Results, mine: int, theirs: int, rules: Rules) -> bool:
    """Whether more deals could well move the grade, or show a clear loss against the best."""
    gaps, errors = results.means - results.means[mine], results.stderr_against(mine)
    boundaries = [band(tens, rules) for tens in (-SMALL, SMALL, LARGE, HUGE)]
    if any(abs(gaps[theirs] - boundary) < SETTLED * errors[theirs] for boundary in boundaries):
        return True
    best = int(gaps.argmax())
    return results.deals < _DEALS_FOR_A_LOSS and not is_beyond_chance(
        abs(gaps[best] - band(SMALL, rules)), errors[best]
    )


def _check_yardstick(name: str) -> None:
    if name not in YARDSTICKS:
        raise PinochleError(unknown("yardstick", name, YARDSTICKS))


def grade_move(
    judgement: Judgement, action: ActionLike, yardstick: str = "veteran", *, threads: int | None = None
) -> Grade:
    """The loss is measured from the coach's move, which no grading changes. The yardstick only softens the mark."""
    _check_yardstick(yardstick)
    view, rules = judgement.view, judgement.view.rules
    action, reference = referee.checked(view, action), decide(view, yardstick, threads=threads).action
    compared = _compared(judgement, action, reference, threads)
    chosen, coach = compared.chosen, compared.coach
    matches = equal_cards(view, action, reference)
    # No credit is given for going past the coach, as a bid beyond the limit may seem to.
    difference = min(chosen.value, coach.value) - min(compared.reference.value, coach.value)
    mark = mark_for(difference, compared.stderr, matches, rules)
    others = [each for each in judgement.options if each.action not in (action, reference, coach.action)]
    options = {each.action: each for each in (compared.reference, chosen, coach)}.values()
    if compared.for_game == judgement.for_game:
        judgement = replace(judgement, options=in_order([*options, *others], coach.action))
    return Grade(
        mark=Mark.FORCED if is_forced(view, action) else mark,
        matches=matches,
        chosen=chosen,
        reference=compared.reference,
        best=coach,
        difference=difference,
        stderr=compared.stderr,
        loss=compared.loss,
        loss_is_clear=is_clearly_better(compared.loss, chosen.stderr, rules),
        for_game=compared.for_game,
        against=yardstick,
        policy=str(judgement.policy),
        judgement=judgement,
    )


@dataclass(frozen=True)
class _Compared:
    coach: Option
    chosen: Option
    reference: Option
    stderr: float  # of the difference between the last two
    for_game: bool

    @property
    def loss(self) -> float:
        return max(self.coach.value - self.chosen.value, 0.0)

    def is_in_doubt(self, rules: Rules) -> bool:
        """Whether more deals could well move the mark, or make the loss clear."""
        shortfall = min(self.reference.value, self.coach.value) - min(self.chosen.value, self.coach.value)
        boundaries = (band(tens, rules) for tens in (-SMALL, SMALL, LARGE, HUGE))
        if any(abs(shortfall - boundary) < SETTLED * self.stderr for boundary in boundaries):
            return True
        is_near = abs(self.loss - band(SMALL, rules)) < SETTLED * self.chosen.stderr
        return is_near and self.chosen.samples < _DEALS_FOR_A_LOSS


def _compared(judgement: Judgement, action: Action, reference: Action, threads: int | None) -> _Compared:
    """From the judgement where that is enough, and otherwise from fresh deals."""
    view, coach, deals = judgement.view, judgement.options[0], FIRST_DEALS
    chosen, theirs = judgement.option(action), judgement.option(reference)
    if chosen and theirs:
        stderr = 0.0 if equal_cards(view, action, reference) else math.hypot(chosen.stderr, theirs.stderr)
        known = _Compared(coach, chosen, theirs, stderr, judgement.for_game)
        # What the judgement has told the player stands: the exception, and any move that it ranks with its own.
        is_told = chosen.value >= coach.value or action == judgement.veteran.action
        if (is_told and reference in (judgement.veteran.action, coach.action)) or not known.is_in_doubt(
            view.rules
        ):
            return known
        if min(chosen.samples, theirs.samples) >= judgement.samples:
            return known
        deals = 2 * min(chosen.samples, theirs.samples)

    # An equal card stands in for its twin, so that the two never part by chance.
    asked = (coach.action, reference, action)
    stand_ins = [next(each for each in asked if equal_cards(view, each, one)) for one in asked]
    simulation, plans = measured_again(judgement, list(dict.fromkeys(stand_ins)), threads)
    results = simulation.run(plans, min(deals, judgement.samples), explain=True)
    rows = [results.row_of(each) for each in stand_ins]
    while True:
        options = options_of(simulation, results, 0)
        now = coach if simulation.for_game == judgement.for_game else options[0]
        theirs, mine = (
            replace(now if row == 0 else beside(options[row], options[0], now), action=each)
            for row, each in zip(rows[1:], asked[1:], strict=True)
        )
        if chosen and chosen.value >= coach.value:
            mine = chosen
        stderr = float(results.stderr_against(rows[1])[rows[2]])
        found = _Compared(now, mine, theirs, stderr, simulation.for_game)
        if results.deals >= judgement.samples or not found.is_in_doubt(view.rules):
            return found
        results = simulation.extend(results, min(results.deals, judgement.samples - results.deals))
