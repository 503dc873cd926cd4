"""The trainer's two questions: name a ceiling, or make one call."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache
from itertools import product

from engine import IllegalActionError, View
from engine.basics.cards import Suit
from engine.play.position import PASS, Action
from tutor.features.practice.trainer import bias
from tutor.features.practice.trainer.ceilings import ceilings_offered, mark_ceiling, worth_of
from tutor.features.practice.trainer.counting_rule import suits_open
from tutor.features.practice.trainer.hands import Deal, hand_for
from tutor.table.questions.decisions import decision, judge_decision
from tutor.table.questions.question import Question, Verdict
from tutor.table.questions.series import Topic
from tutor.table.scene import Note


@dataclass(frozen=True)
class CeilingQuestion(Question):
    deal: Deal
    trumps: list[Suit]  # none if trump is named later
    offered: dict[Action, tuple[int | None, Suit | None]]  # each answer, with its ceiling and its trump


def make_question(topic: Topic, number: int) -> Question:
    hand = hand_for(topic, number)
    return _ceiling(hand) if isinstance(hand, Deal) else _call(hand)


def precompute(question: Question) -> None:
    if isinstance(question, CeilingQuestion):
        worth_of(question.deal)


def ceiling_answer(ceiling: int | None, trump: Suit | None) -> str:
    return f"{ceiling} {trump or ''}".strip() if ceiling else PASS


def _ceiling(deal: Deal) -> CeilingQuestion:
    trumps = [] if deal.rules.widow_size else list(suits_open(*deal))
    suits: list[Suit | None] = [*trumps] if trumps else [None]
    offered: dict[Action, tuple[int | None, Suit | None]] = {PASS: (None, None)}
    for pair in product(ceilings_offered(*deal), suits):
        offered[ceiling_answer(*pair)] = pair

    @cache
    def judge(answer: Action) -> Verdict:
        if answer not in offered:
            raise IllegalActionError("That is not one of the answers.")
        marked = mark_ceiling(deal, *offered[answer])
        return replace(marked.verdict, detail=bias.ceiling_detail(deal, marked))

    return CeilingQuestion(deal, trumps, offered, judge=judge)


def _call(view: View) -> Question:
    def judge(action: Action) -> Verdict:
        verdict = judge_decision(view, action)
        return replace(verdict, detail=bias.call_detail(verdict))

    task = Note("hint", "Bid or pass?", "Make the one call that you would make here.")
    return replace(decision(view, task), judge=judge, next_label="Next hand")
