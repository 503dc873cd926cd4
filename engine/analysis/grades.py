"""Grades one decision against a yardstick, on what the player could see."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from engine.analysis.margins import HUGE, LARGE, SMALL, band, is_beyond_chance, is_clearly_better
from engine.analysis.values import Option, finalists, options_of
from engine.basics.schema import unknown
from engine.basics.seeds import seed_from
from engine.basics.version import VERSION
from engine.errors import PinochleError
from engine.play import referee
from engine.play.position import DECLARE_OUT, PASS, Action
from engine.play.referee import ActionLike
from engine.play.view import View, check_turn
from engine.rules.games import Rules
from engine.simulation.pool import check_budget
from engine.simulation.results import Results
from engine.simulation.simulator import Simulation
from engine.strategies import decide, standard
from engine.strategies.policy import PolicyLike, make_policy, players_for

YARDSTICKS = ("standard", "expert")
GRADE_SAMPLES = 8000

_SETTLED = 2.5  # standard errors between a difference and the nearest boundary
_FIRST_DEALS, _RACE_SAMPLES = 512, 1600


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
    matches: bool  # the action is the yardstick's, or tied with it by Standard's rules
    chosen: Option
    reference: Option  # the yardstick's choice
    best: Option  # the best found, long shots apart
    difference: float  # chosen less reference
    stderr: float  # of that difference
    loss: float  # best less chosen
    loss_is_clear: bool  # at least the first band, and more than two standard errors
    for_game: bool
    against: str
    policy: str
    version: str = VERSION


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
    samples: int = GRADE_SAMPLES,
    seed: int = 0,
    policy: PolicyLike = "expert",
    threads: int | None = None,
) -> Grade:
    """Compare an action with the yardstick's and with the best found, on at most `samples` fresh deals."""
    check_turn(view)
    check_budget(samples, threads)
    if against not in YARDSTICKS:
        raise PinochleError(unknown("yardstick", against, YARDSTICKS))
    action, reference = referee.checked(view, action), decide(view, against, threads=threads).action
    matches = standard.matches_standard(view, action) if against == "standard" else action == reference
    forced = is_forced(view, action)

    simulation = Simulation(
        view, players_for(view.rules, view.seat, policy), seed_from("grade", seed), threads
    )
    plans = finalists(simulation, [action, reference], 2, min(samples, _RACE_SAMPLES))
    actions = [plan.action for plan in plans]
    mine, theirs = actions.index(action), actions.index(reference)
    results = simulation.run(plans, min(samples, _FIRST_DEALS), explain=True)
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
    if results.deals < 2:  # one deal shows no spread, which is not the same as none
        stderr = errors[best] = abs(difference) + loss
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
    if any(abs(gaps[theirs] - boundary) < _SETTLED * errors[theirs] for boundary in boundaries):
        return True
    best = int(gaps.argmax())
    return results.deals < 4 * _FIRST_DEALS and not is_beyond_chance(
        abs(gaps[best] - band(SMALL, rules)), errors[best]
    )
