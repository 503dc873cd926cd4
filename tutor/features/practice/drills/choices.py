"""What to pass, and what to lead."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from engine import Phase, Rules, View
from engine.analysis.margins import SMALL, band
from engine.analysis.values import analyze
from engine.play import choices
from tutor.features.practice.deals import DEALS_TRIED, SeldomPlayedError, any_deal, decisions
from tutor.table.questions.decisions import decision, judge_decision
from tutor.table.questions.on_table import TableQuestion
from tutor.table.questions.question import Question
from tutor.table.scene import Note

_GIVING = {
    Phase.PASS: "Your partner has the bid. What do you pass?",
    Phase.RETURN: "You have the bid, and partner’s cards. What do you pass back?",
    Phase.BURY: "You have the bid, and the widow. What do you bury?",
}
_FEWEST_LEADS = 3
_LEADS_TRIED, _SAMPLES = 4, 48


def pass_question(rules: Rules, rng: Random) -> Question:
    view = rng.choice(_turns(rules, rng, lambda view: view.phase in _GIVING, last_trick=0))
    return _asked(view, _GIVING[view.phase])


def lead_question(rules: Rules, rng: Random) -> Question:
    """Of a few leads in the first half of a hand, one where the choice seems to matter."""
    rules = replace(rules, throw_in=False, moon=0)  # so that the answer is always a card
    leads = _turns(rules, rng, _is_open_lead, last_trick=rules.tricks_in_hand // 2)
    for view in rng.sample(leads, min(len(leads), _LEADS_TRIED)):
        options = analyze(view, samples=_SAMPLES).options
        if options[0].value - options[len(options) // 2].value >= band(SMALL, rules):
            break
    return _asked(view, "What do you lead?")


def judged_among(question: Question, policy: str) -> Question:
    assert isinstance(question, TableQuestion)
    assert question.view
    return replace(question, judge=partial(judge_decision, question.view, policy=policy))


def _asked(view: View, prompt: str) -> Question:
    return decision(
        view, Note("hint", prompt, "Any choice about as good as the coach’s move counts as right.")
    )


def _is_open_lead(view: View) -> bool:
    return (
        view.phase is Phase.PLAY
        and not view.trick.cards
        and len(choices.playable(view).cards) >= _FEWEST_LEADS
    )


def _turns(rules: Rules, rng: Random, wanted: Callable[[View], bool], last_trick: int) -> list[View]:
    """The wanted turns before that trick, from the first deal that has any."""
    for _ in range(DEALS_TRIED):
        turns = []
        for view in decisions(any_deal(rules, rng)):
            if view.phase is Phase.PLAY and len(view.tricks) >= last_trick:
                break
            turns += [view] if wanted(view) else []
        if turns:
            return turns
    raise SeldomPlayedError
