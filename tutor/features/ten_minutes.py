"""Ten minutes: some mistakes or puzzles, a lesson and one of today's deals, one after another."""

from __future__ import annotations

from datetime import date
from typing import Literal

from pydantic import BaseModel, Field

from tutor.data.progress import lessons_done
from tutor.data.progress.exercises import exercise_totals
from tutor.data.progress.keys import moment, seconds
from tutor.data.progress.mistakes import mistakes_waiting
from tutor.data.saved import Format, Saved
from tutor.data.store import Store

POSITIONS = 3  # mistakes or puzzles, which take about a minute each

Kind = Literal["mistakes", "puzzles", "lesson", "deal"]


class Step(BaseModel, frozen=True):
    kind: Kind
    wanted: int = Field(default=1, ge=1)
    lesson: str = ""
    title: str = ""  # the lesson's

    @property
    def name(self) -> str:
        return {
            "mistakes": f"{self.wanted} of your mistakes",
            "puzzles": f"{self.wanted} puzzles",
            "lesson": f"the lesson “{self.title}”",
            "deal": "one of today’s deals",
        }[self.kind]


class Plan(BaseModel, frozen=True):
    day: date
    steps: tuple[Step, ...]
    place: int = Field(default=0, ge=0)  # past the last step once it is over
    began: int = Field(default=0, ge=0, le=2**32)  # when this step did, in seconds
    before: int = 0  # the step's tally at that time

    @property
    def step(self) -> Step | None:
        return next(iter(self.steps[self.place :]), None)

    @property
    def following(self) -> Step | None:
        return next(iter(self.steps[self.place + 1 :]), None)

    def done(self, store: Store, deals_played: int) -> int:
        """How much of this step."""
        assert self.step
        return min(self._tally(store, deals_played) - self.before, self.step.wanted)

    def at(self, place: int, store: Store, deals_played: int) -> Plan:
        begun = self.model_copy(update={"place": place, "began": seconds()})
        before = begun._tally(store, deals_played) if begun.step and begun.step.kind != "lesson" else 0
        return begun.model_copy(update={"before": before})

    def _tally(self, store: Store, deals_played: int) -> int:
        """Read from the progress that the pages keep anyway, so that they need not report to the plan."""
        assert self.step
        if self.step.kind == "mistakes":  # any answer puts one off until after the step began
            return -mistakes_waiting(store, now=moment(self.began))[0]
        if self.step.kind == "puzzles":
            return exercise_totals(store).get("puzzle", (0, 0))[1]
        return self.step.lesson in lessons_done(store) if self.step.kind == "lesson" else deals_played


PLAN: Format[Plan] = Format("ten minutes", 1, lambda plan: plan.model_dump(mode="json"), Plan.model_validate)


def steps_for(
    due: int, lesson: Step | None, *, knows_the_rules: bool, has_deals_left: bool
) -> tuple[Step, ...]:
    """Someone who is still learning the rules is not sent to puzzles or to deals without hints."""
    mistakes = Step(kind="mistakes", wanted=min(due, POSITIONS)) if due else None
    puzzles = Step(kind="puzzles", wanted=POSITIONS) if knows_the_rules else None
    deal = Step(kind="deal") if knows_the_rules and has_deals_left else None
    return tuple(each for each in (mistakes or puzzles, lesson, deal) if each)


def plan_for(store: Store, today: date) -> Plan | None:
    """The one begun today, which may be over."""
    plan = Saved(store, PLAN).load()
    return plan if plan and plan.day == today else None


def keep(store: Store, plan: Plan) -> None:
    saved = Saved(store, PLAN)
    saved.load()
    saved.save(plan, over_unreadable=True)
