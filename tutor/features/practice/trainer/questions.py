"""The trainer's series of questions, for each of its steps."""

from __future__ import annotations

from functools import partial

from tutor.data.progress import exercises
from tutor.data.store import Store
from tutor.features.practice.deals import rng_for
from tutor.features.practice.trainer import counting
from tutor.features.practice.trainer.auctions import auction_for
from tutor.features.practice.trainer.calls import (
    AuctionAttempt,
    AuctionQuestion,
    auction_question,
    judge_ahead,
)
from tutor.features.practice.trainer.hands import AUCTION, HELP, LIMIT, MELD, TRICKS, limit_hand, profile_seed
from tutor.features.practice.trainer.limits import LimitQuestion, limit_question
from tutor.table.questions.question import Question
from tutor.table.questions.series import Series, SeriesAttempt, Topic

KIND = "bidding"
IN_A_ROW = 3  # right answers, after which the next step is offered

_COUNTING = {MELD: counting.meld_question, TRICKS: counting.tricks_question, HELP: counting.help_question}


class Trainer(Series):
    def __init__(self, store: Store) -> None:
        super().__init__(store, KIND, partial(make_question, profile_seed(store)), _precompute)

    def attempt_type(self, topic: Topic) -> type[SeriesAttempt]:
        return AuctionAttempt if topic.id.startswith(AUCTION) else SeriesAttempt

    def has_learned(self, topic: Topic) -> bool:
        last = exercises(self.store, KIND, topic.id, limit=IN_A_ROW)
        return sum(each.correct for each in last) == IN_A_ROW


def make_question(seed: int, topic: Topic, number: int) -> Question:
    """A topic's id is a step and a kind of hand, with a stroke between."""
    (step, kind), rules = topic.id.split("/"), topic.rules
    if step == LIMIT:
        return limit_question(limit_hand(kind, rules, seed, number), rules, topic.policy)
    if step == AUCTION:
        return auction_question(auction_for(kind, rules, topic.policy, seed, number), topic.policy)
    return _COUNTING[step](rules, rng_for(KIND, seed, step, number))


def _precompute(question: Question) -> None:
    if isinstance(question, LimitQuestion):
        _ = question.limit
    elif isinstance(question, AuctionQuestion):
        judge_ahead(question)
