"""Expert's choice, and the evidence for it."""

from __future__ import annotations

from typing import NamedTuple

from engine import Phase, View
from engine.analysis.values import Analysis, Option, analyze
from engine.basics.cards import label
from engine.play.position import PASS, Action
from engine.simulation.open_ending import exact_trick_points, is_open_ending
from engine.strategies import expert, veteran
from engine.strategies.decision import Decision
from engine.strategies.networks import network_choice
from tutor.coach.comparison import lesson_from, level, outlook
from tutor.coach.contrast import ANNOUNCEMENTS, Contrast
from tutor.coach.figures import is_measurable, is_near
from tutor.coach.ideas import ideas_in, stakes
from tutor.coach.themes import THEMES
from tutor.coach.veteran import explain_principle

_SAMPLES_TO_EXPLAIN = 400
_IDEAS = {
    Phase.AUCTION: "Weigh the risk of being set against what the opponents would score with the contract.",
    Phase.TRUMP: THEMES["trump-choice"].lesson,
    Phase.PASS: "Think what the bidder needs, for meld and for tricks, and what your own meld can spare.",
    Phase.PLAY: "Ask who is likely to take this trick, and which cards you will want later.",
    Phase.MELD: THEMES["meld-order"].lesson,
}
_GIVING_IDEA = "Keep what melds or wins tricks, and think which suit you would like to trump."
_PLAY_ON_IDEA = "Take your meld from the bid, and ask whether your tricks can bring the rest."
_ENDING_IDEA = "The stock is gone, so your opponent holds exactly the cards that you have not seen."


class Reasoned(NamedTuple):
    decision: Decision
    idea: str
    reason: str


def expert_choice(
    view: View,
    *,
    seed: int = 0,
    samples: int | None = None,
    policy: str = "expert",
    threads: int | None = None,
) -> Reasoned:
    """With `samples` or another `policy`, an analysis on those terms takes the place of Expert's own search."""
    if is_open_ending(view) or (samples is None and policy == "expert"):
        decision = expert.decide(view, seed, threads)
        if decision.rule == "exact-ending":
            return Reasoned(decision, _ENDING_IDEA, exact_reason(view, decision.action))
        usual = veteran.choose(view)
        if decision.action == usual.action and view.phase is not Phase.AUCTION:  # it does not bid by a count
            return Reasoned(decision, *explain_principle(view, usual))
        analysis = analyze(
            view,
            samples=min(samples or _SAMPLES_TO_EXPLAIN, _SAMPLES_TO_EXPLAIN),
            seed=seed,
            policy=policy,
            also=[decision.action],
            threads=threads,
        )
    else:
        thought = network_choice(view)
        budget = samples or _SAMPLES_TO_EXPLAIN
        analysis = analyze(view, samples=budget, seed=seed, policy=policy, also=[thought], threads=threads)
        # Few samples would pick a worse option by luck more often than they would correct the first thought.
        best = analysis.best
        action = best.action if is_measurable(best, analysis.option(thought)) else thought
        decision = Decision(action, "best-for-game" if analysis.for_game else "best-value")
    return Reasoned(decision, *_explain(view, decision.action, analysis))


def exact_reason(view: View, action: Action, played: Action | None = None) -> str:
    """For a card of a two-handed ending, beside the one `played` if that is worse."""
    points = exact_trick_points(view)
    card = str(action)
    text = f"With best play by both, the {label(card)} ends the deal with {points[card]} trick points for you"
    if worse := [other for other in points if points[other] < points[card]]:
        other = str(played) if played in worse else worse[0]
        return f"{text}, and the {label(other)} with {points[other]}."
    return f"{text}, and no card does better."


def _explain(view: View, action: Action, analysis: Analysis) -> tuple[str, str]:
    """Only ever the case for the move made, even if these deals like another as well."""
    chosen, idea = analysis.option(action), _IDEAS.get(view.phase, _GIVING_IDEA)
    others = [option for option in analysis.options if option.action != action]
    if not others:
        return "Check what the rules allow.", "There is no other choice."
    rival = _rival(view, chosen, others)
    pair = Contrast(view, chosen, rival)
    if is_measurable(chosen, rival):
        lesson = lesson_from(pair, ideas_in(pair))
        # Where there are only two answers, the lesson would be the answer.
        keeps_it_back = view.phase is not Phase.AUCTION and not pair.is_announced
        return (lesson.idea if keeps_it_back else "") or idea, " ".join(
            [*outlook(view, chosen)[: int(keeps_it_back)], *lesson.reasons]
        )
    said = [*outlook(view, chosen, is_sound=is_near(analysis.best, chosen, view.rules))]
    if is_near(analysis.best, chosen, view.rules) and is_near(chosen, rival, view.rules):
        said.append(level(pair))
    if richest := stakes.richer(view, chosen, others):
        said.append(stakes.score_changed(view, chosen, richest))
    return idea, " ".join(said)


def _rival(view: View, chosen: Option, others: list[Option]) -> Option:
    """The option that teaches most beside Expert's: Veteran's, or else the best that is really worse."""
    usual = veteran.decide(view).action
    others = [option for option in others if option.action not in ANNOUNCEMENTS] or others
    if view.phase is Phase.AUCTION:  # whether to bid matters more than how much
        others = [option for option in others if (option.action == PASS) != (chosen.action == PASS)] or others
    worse = (
        option
        for option in others
        if is_measurable(chosen, option) and not is_near(chosen, option, view.rules)
    )
    beaten = (option for option in others if option.action == usual and is_measurable(chosen, option))
    return next(beaten, next(worse, others[0]))
