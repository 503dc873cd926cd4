"""Why one option did better than another, and what to expect of one on its own."""

from __future__ import annotations

import re

from engine import Phase, View
from engine.analysis.values import Analysis, Option
from engine.play.position import DECLARE_OUT, MOON, REDEAL, THROW_IN
from tutor.coach.certainty import contract_is_made, is_made_in_words
from tutor.coach.contrast import ANNOUNCEMENTS, Contrast, Idea, after, how_often, their_bidder_is, we
from tutor.coach.figures import (
    FEWEST_DEALS,
    amount,
    chance,
    in_points,
    is_measurable,
    is_near,
    lead,
    win_chances,
)
from tutor.coach.ideas import calls, ideas_in, stakes
from tutor.coach.lesson import Lesson, lesson_on
from tutor.coach.reading import Reading
from tutor.coach.themes import THEMES
from tutor.coach.words import capital, set_costs

_MOST_IDEAS = 2
_USUAL_THEMES = {
    Phase.AUCTION: "bid-size",
    Phase.TRUMP: "trump-choice",
    Phase.PLAY: "card-choice",
    Phase.MELD: "meld-order",
}


def compare(view: View, better: Option, worse: Option) -> tuple[str, ...]:
    """Sentences on why the first is the better of two options from one analysis or grade.

    They say so if it is not: the two may be level, or the deals too few to tell.
    """
    pair = Contrast(view, better, worse)
    if better.action == worse.action:
        return outlook(view, better)
    if is_measurable(worse, better):
        return compare(view, worse, better)
    if not is_measurable(better, worse):
        game = () if better.win_chance is None else (stakes.game_at_stake(view),)
        return (level(pair), *game)
    small = ("The difference is small.",) if is_near(better, worse, view.rules) else ()
    return (*reasons(view, better, worse), *small)


def reasons(view: View, better: Option, worse: Option) -> tuple[str, ...]:
    """For a lead that is known to be real: the idea, the cards, and then the figures."""
    pair = Contrast(view, better, worse)
    lesson = lesson_from(pair, ideas_in(pair))
    if better.win_chance is not None:
        lesson = lesson.followed_by(stakes.game_chances(pair))
    return lesson.sentences


def lesson_from(pair: Contrast, ideas: list[Idea]) -> Lesson:
    """The first idea is the lesson. A second is added where there are many cards to account for."""
    view = pair.view
    if not ideas:
        theme = _USUAL_THEMES.get(view.phase, "pass-choice")
        return Lesson(theme, "", (preferred(pair),)).followed_by(stakes.stake(pair))
    first = ideas[0]
    if first.theme == ANNOUNCEMENTS[THROW_IN] or (
        view.phase in (Phase.PLAY, Phase.MELD) and first.theme != "deny-the-save"
    ):
        ideas = ideas[:1]
    said = list(dict.fromkeys(sentence for idea in ideas[:_MOST_IDEAS] for sentence in idea.sentences))
    if first.fault:  # after which "That" would seem to mean the worse move
        said = [
            each if each in first.sentences else re.sub("^That ", "The better choice ", each) for each in said
        ]
    if pair.is_swap:
        said.insert(0, f"{capital(pair.this)} is better than {pair.that}.")
    lesson = Lesson(first.theme, first.lesson or THEMES[first.theme].lesson, tuple(said))
    if first.theme != ANNOUNCEMENTS[THROW_IN]:
        lesson = lesson.followed_by(stakes.price_paid(pair)).followed_by(stakes.stake(pair))
    if not pair.is_announced and stakes.richer(view, pair.better, [pair.worse]):
        changed = stakes.score_changed(view, pair.better, pair.worse)
        needs = None if view.rules.deals else stakes.points_for_game(view)
        return lesson_on("game-score", stakes.game_at_stake(view), needs, *lesson.reasons, changed)
    return lesson


def preferred(pair: Contrast) -> str:
    """All that can be said when no idea can be shown."""
    gap = lead(pair.better, pair.worse)
    size = (
        ""
        if amount(gap, pair.rules) == "0" or pair.better.win_chance is not None
        else f", by about {in_points(gap, pair.rules)}"
    )
    return f"The simulation prefers {pair.this} to {pair.that}{size}."


def theme_of(view: View, better: Option, worse: Option) -> str:
    """The kind of error that it is to choose the worse."""
    pair = Contrast(view, better, worse)
    return lesson_from(pair, ideas_in(pair)).theme


def explain_option(view: View, option: Option, analysis: Analysis) -> str:
    """One line for any option of an analysis."""
    best, rules = analysis.best, view.rules
    if option.action == best.action:
        start = "The only choice." if len(analysis.options) == 1 else "The best found."
        if option.samples < FEWEST_DEALS:
            return f"{start} Too few deals were tried to rely on the figures."
        richest = stakes.richer(view, best, analysis.options)
        changed = [stakes.score_changed(view, best, richest)] if richest else []
        return " ".join([start, *outlook(view, best), *changed])
    pair = Contrast(view, best, option)
    if not is_measurable(best, option):
        if option.samples >= FEWEST_DEALS and is_near(best, option, rules):
            return "About as good as the best."
        return "Behind the best on the deals tried, which are too few to measure the gap."
    most, own = win_chances(best, option)
    if analysis.for_game and own != most:
        gap = f"chance of winning the game is {own}, against {most} for the best"
        start = f"Nearly as good: the {gap}." if is_near(best, option, rules) else f"The {gap}."
    else:
        gap = in_points(lead(best, option), rules)
        if amount(lead(best, option), rules) == "0":
            return "About as good as the best."
        start = (
            f"Nearly as good: about {gap} behind." if is_near(best, option, rules) else f"About {gap} behind."
        )
    if view.phase is Phase.AUCTION and not pair.is_announced:
        return f"{start} {calls.contract_outlook(view, option)}"
    return " ".join([start, *(sentence for idea in ideas_in(pair)[:1] for sentence in idea.sentences)])


def outlook(view: View, option: Option, *, is_sound: bool = True) -> tuple[str, ...]:
    """What came of one option in the simulated deals."""
    action = option.action
    if action == DECLARE_OUT:
        return (calls.count_to_declare(view),)
    if option.samples < FEWEST_DEALS:
        return ("Too few deals were tried to say what to expect.",)
    said: list[str | None]
    if action == REDEAL:
        said = ["A redeal starts everyone level."]
    elif action == THROW_IN:
        said = [
            f"Throwing in {set_costs(view.rules, view.bid, played=False)}, but the opponents score nothing from tricks."
        ]
    elif action == MOON:
        said = [calls.moon_outlook(view, option)]
    elif view.phase is Phase.AUCTION:
        said = [
            calls.contract_outlook(view, option),
            calls.sacrifice(view, option) if is_sound else None,
        ]
    else:
        said = [f"{capital(after(view, action))}, {_prospects(view, option)}."]
    if option.win_chance is not None:
        said.append(f"Your chance of winning the game is then {chance(option.win_chance)}.")
    return tuple(filter(None, said))


def _prospects(view: View, option: Option) -> str:
    facts, rules, parts = option.evidence, view.rules, []
    if view.awaits_bidder:
        parts.append(f"{we(rules, 'take')} about {in_points(facts.our_tricks, rules)} in tricks")
    elif (
        view.phase is Phase.PLAY and (is_ours := Reading(view).trick_is_ours(str(option.action))) is not None
    ):
        parts.append(f"{we(rules, 'take' if is_ours else 'lose')} this trick")
    elif view.phase is Phase.PLAY:
        parts.append(f"{we(rules, 'take')} this trick {how_often(facts.trick_won)}")
    else:
        parts.append(f"{we(rules, 'end')} with about {amount(facts.our_meld, rules)} in meld")
    if facts.we_bid:
        parts.append(
            f"the {'moon' if view.moon else 'contract'} {is_made_in_words(view, 1 - facts.we_are_set)}"
        )
    elif facts.they_bid and contract_is_made(view) is not None:
        parts.append(f"their contract {is_made_in_words(view, 1 - facts.they_are_set)}")
    elif facts.they_bid:
        parts.append(f"{their_bidder_is(view)} set {how_often(facts.they_are_set)}")
    return ", and ".join(parts)


def level(pair: Contrast) -> str:
    """For two options of which neither is clearly the better."""
    if min(pair.better.samples, pair.worse.samples) < FEWEST_DEALS:
        return "Too few deals were tried to tell the two apart."
    if is_near(pair.better, pair.worse, pair.rules):
        return f"There is little to choose between {pair.this} and {pair.that}."
    return f"The deals tried do not settle whether {pair.this} or {pair.that} is better."
