"""The one way that the app grades a move, so that the table, the review and practice never disagree."""

from __future__ import annotations

import threading
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar
from weakref import WeakKeyDictionary

from engine import View
from engine.analysis.grades import Grade, grade_move
from engine.analysis.judgement import JUDGEMENT_SAMPLES, Judgement, judge
from engine.play import referee
from engine.play.position import Action
from engine.strategies.policy import Policy, PolicyLike, make_policy
from tutor.data.store import Database, Store

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")

MOST_IN_A_BOOK = 256  # decisions: a long game


@dataclass(frozen=True)
class _Move:
    view: View
    action: Action
    policy: Policy
    yardstick: str
    seed: int
    samples: int
    threads: int | None = field(compare=False)


def grade_at(
    view: View,
    action: Action,
    policy: PolicyLike,
    yardstick: str = "veteran",
    *,
    seed: int = 0,
    samples: int = JUDGEMENT_SAMPLES,
    threads: int | None = None,
) -> Grade:
    """The latest are remembered, for all visitors together."""
    action = referee.checked(view, action)
    return _graded(_Move(view, action, make_policy(policy), yardstick, seed, samples, threads))


@lru_cache(maxsize=1024)
def _graded(move: _Move) -> Grade:
    judgement = judge(move.view, move.policy, move.seed, samples=move.samples, threads=move.threads)
    return grade_move(judgement, move.action, move.yardstick, threads=move.threads)


class GradeBook:
    """One visitor's latest judgements and grades, which others cannot push out as they do those of `grade_at`."""

    def __init__(self, samples: int = JUDGEMENT_SAMPLES) -> None:
        self._samples, self._lock = samples, threading.Lock()
        self._judgements: dict[tuple[View, Policy], Judgement] = {}
        self._grades: dict[tuple[View, Action, Policy, str], Grade] = {}

    def judged(self, view: View, policy: PolicyLike) -> Judgement | None:
        return self._judgements.get((view, make_policy(policy)))

    def graded(self, view: View, action: Action, policy: PolicyLike, yardstick: str) -> Grade | None:
        return self._grades.get((view, action, make_policy(policy), yardstick))

    def judge(self, view: View, policy: PolicyLike, *, threads: int | None = None) -> Judgement:
        found = self.judged(view, policy) or judge(view, policy, samples=self._samples, threads=threads)
        return self._keep(self._judgements, (view, make_policy(policy)), found)

    def grade(
        self, view: View, action: Action, policy: PolicyLike, yardstick: str, *, threads: int | None = None
    ) -> Grade:
        """What `grade_at` gives."""
        action = referee.checked(view, action)
        found = self.graded(view, action, policy, yardstick) or grade_move(
            self.judge(view, policy, threads=threads), action, yardstick, threads=threads
        )
        return self._keep(self._grades, (view, action, make_policy(policy), yardstick), found)

    def _keep(self, kept: dict[K, T], key: K, value: T) -> T:
        with self._lock:
            kept[key] = value
            if len(kept) > MOST_IN_A_BOOK:
                del kept[next(iter(kept))]
        return value


_BOOKS: WeakKeyDictionary[Database, GradeBook] = WeakKeyDictionary()


def book_of(store: Store) -> GradeBook:
    """A visitor's tabs share it, and it goes when the server forgets the last of them."""
    return _BOOKS.setdefault(store.database, GradeBook())
