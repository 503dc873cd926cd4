"""A grade in words."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import NamedTuple

from engine import Cards, Rules, View
from engine.analysis.grades import Grade, Mark
from engine.analysis.margins import SMALL, band
from engine.analysis.values import Option
from engine.basics.cards import label
from engine.play.equals import equal_cards
from engine.play.position import DECLARE_OUT, PASS, Action
from engine.simulation.open_ending import is_open_ending
from engine.strategies import standard
from tutor.coach.advice import hint
from tutor.coach.assumed import assumed_players
from tutor.coach.comparison import level, outlook, reasons, theme_of
from tutor.coach.contrast import Contrast, after, named
from tutor.coach.expert import exact_reason
from tutor.coach.figures import (
    FEWEST_DEALS,
    Breakdown,
    breakdown,
    in_points,
    is_near,
    win_chances,
)
from tutor.coach.ideas import stakes
from tutor.coach.teaching import lesson_of
from tutor.coach.words import action_cards, capital, describe_action, per_cent, without_move


class Detail(NamedTuple):
    label: str
    text: str


@dataclass(frozen=True)
class Explanation:
    headline: str
    reasons: tuple[str, ...]
    yardstick: str  # its choice and its reason
    stronger: str | None  # a clearly better play that is not the yardstick's
    theme: str | None  # a key of THEMES, for every error or clear loss
    breakdown: Breakdown | None  # None when there is nothing to compare
    details: tuple[Detail, ...]  # the numbers with their errors
    action: Action  # the one to show: the better play, or the player's own if that was sound
    cards: Cards  # those of `action`, to light up

    @property
    def text(self) -> str:
        """All the sentences, in reading order and each once."""
        whole = " ".join(filter(None, (self.headline, self.stronger, *self.reasons, self.yardstick)))
        return " ".join(dict.fromkeys(re.split(r"(?<=\.) ", whole)))


def explain_grade(view: View, grade: Grade) -> Explanation:
    """Simulates nothing: every figure is the grade's own."""
    chosen, reference, rules = grade.chosen, grade.reference, view.rules
    better = _better_play(view, grade)
    # Two options to set side by side, the one that did better first.
    first, second = (better, chosen) if better else (chosen, reference)
    shown, theme = first.action, theme_of(view, better, chosen) if better else None
    if grade.mark is Mark.FORCED:
        said: tuple[str, ...] = ()
    elif chosen.samples < FEWEST_DEALS and DECLARE_OUT not in (first.action, second.action):
        said = ("Too few deals were tried to rely on this grade.",)
    elif grade.judgement and (
        better or grade.judgement.is_exception or equal_cards(view, chosen.action, grade.best.action)
    ):
        lesson = lesson_of(grade.judgement, chosen if better else None)
        said, theme = lesson.sentences, lesson.theme if better else None
        if not better and not equal_cards(view, chosen.action, grade.best.action):
            said = (f"The coach would {describe_action(view, grade.best.action)}.", *said)
        elif not better and chosen.action != (move := grade.judgement.move):
            said = (_equals(chosen.action, move), *(without_move(each, view, move) for each in said))
    elif better or grade.mark is Mark.BETTER:
        said = reasons(view, first, second)
    else:
        said = _about_a_sound_choice(view, grade)
    title = f"Points on this hand {after(view, first.action, second.action)}, against "
    title += named(view, second.action, first.action)
    return Explanation(
        headline=_headline(view, grade),
        reasons=said,
        yardstick=_yardstick(view, grade),
        stronger=_stronger(view, grade, better)
        if better and (grade.judgement or better.action != reference.action)
        else None,
        theme=theme,
        breakdown=breakdown(title, first, second, rules) if first.action != second.action else None,
        details=_details(view, grade),
        action=shown,
        cards=action_cards(view, shown),
    )


def _equals(yours: Action, coachs: Action) -> str:
    return f"Your {label(str(yours))} and the coach's {label(str(coachs))} do the same job here."


def _better_play(view: View, grade: Grade) -> Option | None:
    """The yardstick's choice where that is as good as any, since it comes with a rule to learn."""
    if not grade.judgement and grade.mark.is_error and is_near(grade.best, grade.reference, view.rules):
        return grade.reference
    return grade.best if grade.mark.is_error or grade.loss_is_clear else None


def _headline(view: View, grade: Grade) -> str:
    who, rules = capital(grade.against), view.rules
    yours, theirs = win_chances(grade.chosen, grade.reference)
    size = in_points(grade.difference, rules)
    chances = f"your chance of winning the game is {yours}, against {theirs} with {who}'s choice"
    for_game = grade.for_game and yours != theirs
    but = ", but something else was stronger" if grade.loss_is_clear else ""
    if grade.mark is Mark.FORCED:
        return "There was no other choice."
    if grade.judgement:
        return _judged_headline(view, grade)
    if grade.mark is Mark.BETTER:
        if for_game:
            return f"Better than {who}{but}." if but else f"Better than {who}: {chances}."
        return f"Better than {who} by about {size}{but}."
    if grade.mark.is_error:
        cost = chances if for_game else f"about {size} worse than {who}'s choice"
        return f"{capital(grade.mark)}: {cost}."
    if grade.mark is Mark.UNCLEAR:
        return f"Too close to call against {who}'s choice{but}."
    if grade.matches:
        return f"Matches {who}{but}." if but else f"Good: it matches {who}."
    if _declines_a_long_shot(grade):
        return f"Good: passing is sound. {who} would gamble on a bid that is seldom made."
    how = "about as good as" if is_near(grade.chosen, grade.reference, rules) else "at least as good as"
    return f"{capital(how)} {who}'s choice{but}." if but else f"Good: {how} {who}'s choice."


def _judged_headline(view: View, grade: Grade) -> str:
    """One figure at most: the loss beside the coach's move."""
    who, cost = capital(grade.against), cost_of(grade, view.rules)
    if grade.mark.is_error:
        return f"{capital(grade.mark)}: {cost}."
    if grade.loss_is_clear:
        if grade.matches:
            return f"The same as {who}, but here there was better: {cost}."
        how = "Better than" if grade.mark is Mark.BETTER else "Not clearly worse than"
        return (
            f"{how} {who}'s choice, but there was better still: {cost}."
            if grade.mark is Mark.BETTER
            else f"{how} {who}'s choice, but there was better: {cost}."
        )
    is_coachs = equal_cards(view, grade.chosen.action, grade.best.action)
    if grade.mark is Mark.BETTER:
        how = "you found the coach's move" if is_coachs else "about as good as the coach's move"
        return f"Better than {who}: {how}."
    if grade.matches:
        return f"Good: the same as {who}."
    if is_coachs:
        return "Good: that is the coach's move."
    if grade.loss >= band(SMALL, view.rules):
        return "Not marked down: the deals tried do not show it to be worse than the coach's move."
    return "Good: about as good as the coach's move."


def cost_of(grade: Grade, rules: Rules) -> str:
    if grade.for_game:
        best, yours = win_chances(grade.best, grade.chosen)
        if best != yours:
            return f"your chance of winning the game falls from {best} to {yours}"
    return f"it costs about {in_points(grade.loss, rules)}"


def _declines_a_long_shot(grade: Grade) -> bool:
    return grade.chosen.action == PASS and grade.reference.is_long_shot and grade.difference < 0


def _about_a_sound_choice(view: View, grade: Grade) -> tuple[str, ...]:
    chosen, reference = grade.chosen, grade.reference
    is_sound = is_near(grade.best, chosen, view.rules)
    said = [*outlook(view, chosen, is_sound=is_sound)]
    if grade.for_game and chosen.action != DECLARE_OUT:
        said.insert(0, stakes.game_at_stake(view))
    if chosen.action != reference.action and not _declines_a_long_shot(grade):
        said.append(level(Contrast(view, chosen, reference)))
    if richest := stakes.richer(view, chosen, [reference]):
        said.append(stakes.score_changed(view, chosen, richest))
    return tuple(said)


def _yardstick(view: View, grade: Grade) -> str:
    reference, chosen = grade.reference, grade.chosen
    also = " also" if reference.action == chosen.action else ""
    start = f"{capital(grade.against)} would{also} {describe_action(view, reference.action)}."
    if judged := grade.judgement:  # its reason would argue with the coach's, or repeat it
        is_overruled = judged.is_exception and reference.action == judged.veteran.action != judged.move
        is_said = not _better_play(view, grade)  # the lesson then opens with the exception
        return f"{start[:-1]}, but this position is an exception." if is_overruled and not is_said else start
    if grade.against != "expert":
        return f"{start} {hint(view, grade.against).reason}"
    if is_open_ending(view) and reference.action != DECLARE_OUT:
        return f"{start} {exact_reason(view, reference.action, chosen.action)}"
    if reference.action == standard.decide(view).action:
        return f"{start} So would Standard. {hint(view).reason}"
    is_sound = is_near(grade.best, reference, view.rules)
    return " ".join([start, *outlook(view, reference, is_sound=is_sound)])


def _stronger(view: View, grade: Grade, better: Option) -> str:
    if grade.judgement:
        return f"Better: {describe_action(view, better.action)}."
    most, yours = win_chances(better, grade.chosen)
    if grade.for_game and most != yours:
        gain = f"That takes your chance of winning the game from {yours} to {most}."
    else:
        gain = f"That is worth about {in_points(grade.loss, view.rules)} more than your choice."
    start = "Strongest" if grade.mark is Mark.BETTER or grade.mark.is_error else "Stronger"
    return f"{start}: {describe_action(view, better.action)}. {gain}"


def _details(view: View, grade: Grade) -> tuple[Detail, ...]:
    who, unit = capital(grade.against), "on the game-winning scale" if grade.for_game else "points"

    def figure(option: Option) -> str:
        worth = f"{_exact(option.points)} net points on this hand"
        if option.win_chance is not None:
            worth = f"{per_cent(option.win_chance)} to win the game, {worth}"
        return f"{capital(describe_action(view, option.action))}: {worth}"

    rows = [
        Detail("Your choice", figure(grade.chosen)),
        Detail(f"{who}'s choice", figure(grade.reference)),
        Detail("The coach's move" if grade.judgement else "Best found", figure(grade.best)),
        Detail(f"Yours less {who}'s", f"{_exact(grade.difference)} ± {grade.stderr:.1f} {unit}"),
        Detail("Your loss against that", f"{grade.loss:.1f} ± {grade.chosen.stderr:.1f} {unit}"),
        Detail("Deals tried", f"{grade.chosen.samples:,}, the same for each choice; ± is one standard error"),
        Detail("Players assumed", assumed_players(grade.policy, view.rules)),
    ]
    if grade.for_game:
        scale = "The chance of winning the game, stretched so that the usual grades apply."
        rows.insert(5, Detail("Game-winning scale", scale))
    if grade.judgement:
        usual = hint(view, "standard")
        rows.append(Detail("Standard would", f"{usual.headline} {usual.reason}"))
    return tuple(rows)


def _exact(points: float) -> str:
    return f"{round(points, 1) + 0.0:+.1f}".replace("-", "−")
