"""Whether the coach's move in a position stands clear of the rest."""

from __future__ import annotations

from collections.abc import Sequence

from engine import View
from engine.analysis.grades import grade_move
from engine.analysis.judgement import Judgement, judge
from engine.analysis.margins import SMALL, band, is_beyond_chance
from engine.analysis.values import Option
from engine.play.equals import equal_cards
from engine.play.position import GIVING, Action
from engine.strategies.policy import MIXED, SIMULATED
from tutor.coach.moments import is_near_best

MOST_ANSWERS = 3
# By how much every wrong answer must trail, on the tens scale. A new puzzle must clear a higher bar than an old
# one, or chance alone would unseat many at each check.
STANDING, NEW = SMALL, 14

_GLANCE, _SECOND_LOOK = 48, 512  # deals


def answers_in(judgement: Judgement) -> tuple[Action, ...]:
    """The coach's move, then those that are about as good."""
    least = judgement.options[0].value - band(SMALL, judgement.view.rules)
    return tuple(option.action for option in judgement.options if option.value > least)


def wrong_options(judgement: Judgement) -> list[Option]:
    """The nearest first."""
    answers = answers_in(judgement)
    return [option for option in judgement.options if option.action not in answers]


def margin(judgement: Judgement, bar: int) -> float | None:
    """How far the nearest wrong answer trails. None unless all clear the bar, and a guess is as likely wrong as right."""
    view, answers, wrong = judgement.view, answers_in(judgement), wrong_options(judgement)
    if not wrong or len(answers) > (MOST_ANSWERS if view.phase in GIVING else min(MOST_ANSWERS, len(wrong))):
        return None
    if judgement.options[1].value - judgement.options[0].value >= band(SMALL, view.rules):
        return None  # a signal or the limit kept the coach from a move that scores more
    gaps = [judgement.options[0].value - option.value for option in wrong]
    is_clear = all(is_beyond_chance(gap, option.stderr) for gap, option in zip(gaps, wrong, strict=True))
    return gaps[0] if is_clear and gaps[0] >= band(bar, view.rules) else None


def is_promising(view: View, seed: int) -> bool:
    """A cheap look, which spares most positions the judgement."""
    glance = judge(view, MIXED, seed + 1, samples=_GLANCE * (2 if view.phase == "auction" else 1), threads=1)
    values = sorted((option.value for option in glance.options), reverse=True)
    behind = [values[0] - value for value in values if values[0] - value >= band(SMALL, view.rules)]
    is_few = len(values) - len(behind) <= MOST_ANSWERS
    return bool(behind) and is_few and behind[0] >= band(NEW, view.rules)


def second_look(view: View, seed: int) -> Judgement:
    """On other deals than those of the judgement that the app reads."""
    return judge(view, MIXED, seed + 2, samples=_SECOND_LOOK, threads=1)


def proved(look: Judgement, bar: int) -> float | None:
    """The lesser margin, of that look and of the app's own judgement, which comes last since it costs most."""
    if (first := margin(look, bar)) is None or not _holds_at_every_table(look):
        return None
    judgement = judge(look.view, threads=1)
    second = margin(judgement, STANDING)
    if second is None or judgement.move not in answers_in(look) or look.move not in answers_in(judgement):
        return None
    return min(first, second)


def _holds_at_every_table(look: Judgement) -> bool:
    """Rules out an answer that is best only because of how one kind of player behaves."""
    return all(
        look.move in answers_in(judge(look.view, policy, samples=_SECOND_LOOK // 2, threads=1))
        for policy in SIMULATED
    )


def is_accepted(judgement: Judgement, action: Action) -> bool:
    if judgement.option(action):
        return action in answers_in(judgement)
    return is_near_best(grade_move(judgement, action, threads=1))


def is_among(view: View, action: Action, answers: Sequence[Action]) -> bool:
    return any(equal_cards(view, action, each) for each in answers)
