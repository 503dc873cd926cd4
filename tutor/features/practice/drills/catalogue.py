"""The drills that the rules in force allow."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from engine import Rules
from engine.play.choices import cards_to_give
from tutor.features.practice.deals import rng_for
from tutor.features.practice.drills import choices, counting, meld, scoring, tricks
from tutor.table.questions.question import Question
from tutor.table.questions.series import Topic

_DRILLS: dict[str, tuple[str, Callable[[Rules, Random], Question]]] = {
    "meld": ("Count your meld", meld.question),
    "legal": ("Which cards are legal?", tricks.legal_question),
    "trick": ("Who wins the trick?", tricks.winner_question),
    "pass": ("What to pass", choices.pass_question),
    "lead": ("What to lead", choices.lead_question),
    "counting": ("Count the cards", counting.question),
    "score": ("Score this hand", scoring.question),
}
JUDGED = ("pass", "lead")  # the answer depends on who is at the table


def drills_for(rules: Rules) -> dict[str, str]:
    names = {drill: name for drill, (name, _) in _DRILLS.items() if drill != "pass" or cards_to_give(rules)}
    return {**names, "pass": "What to bury"} if rules.widow_size else names


def make_question(topic: Topic, number: int) -> Question:
    question = _DRILLS[topic.id][1](topic.rules, rng_for("drill", topic.id, number))
    return choices.judged_among(question, topic.policy) if topic.id in JUDGED else question
