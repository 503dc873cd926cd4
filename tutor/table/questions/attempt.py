"""A learner's attempt at a question. Each click is saved, so a refresh loses nothing and two tabs agree."""

from __future__ import annotations

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import BaseModel

from engine import PinochleError
from engine.play.position import Action
from tutor.data.saved import Format, Saved
from tutor.data.store import Store
from tutor.table.questions.question import Question, Verdict
from tutor.table.scene import Click, Scene

NEXT, SHOW = "»next", "»show"  # marked, so that no answer can be taken for one


class Place(BaseModel):
    """What is stored of an attempt."""

    step: int = 0  # which question
    rules: dict[str, Any] = {}
    position: int = 0  # changes with each click, so that a late one can be told apart
    answers: list[int | str] = []
    is_shown: bool = False  # whether the learner asked to be shown the answer


P = TypeVar("P", bound=Place)


class PlaceFormat(Format[P]):
    def __init__(self, kind: str, model: type[P]) -> None:
        super().__init__(kind, 1, model.model_dump, model.model_validate)

    def from_document(self, document: Any) -> P:
        """A place with no number is in the first format."""
        return super().from_document({"format": 1, **document} if isinstance(document, dict) else document)


class Attempt(ABC, Generic[P]):
    """Made afresh from the store for every drawing and every click."""

    allows_retry: ClassVar[bool] = False

    def __init__(self, store: Store, saved: Saved[P], place: P) -> None:
        self.store, self._saved, self.place = store, saved, place

    @property
    @abstractmethod
    def question(self) -> Question | None:
        """None where there is something else to do, such as a whole hand to play."""

    @abstractmethod
    def scene(self) -> Scene:
        """For a question that is put on the card table."""

    @abstractmethod
    def go_on(self) -> None: ...

    def record(self, verdict: Verdict) -> None:
        """Count the first answer. Of all the tabs that show the question, only one gets here."""

    @property
    def position(self) -> int:
        return self.place.position

    @property
    def verdict(self) -> Verdict | None:
        """On the last answer given."""
        answers = self.place.answers
        return self.question.judge(answers[-1]) if answers and self.question else None

    @property
    def is_over(self) -> bool:
        verdict = self.verdict
        return verdict is not None and (verdict.is_right or self.place.is_shown or not self.allows_retry)

    def click(self, click: Click) -> None:
        """A click on an earlier position, or on something that was not offered, does nothing."""
        if click.position != self.position:
            return
        with suppress(PinochleError):
            if click.action == NEXT:
                if self.is_over:
                    self.go_on()
            elif not self._use_aid(click) and click.action is not None and not self.is_over:
                self._answer(click.action)

    def _use_aid(self, click: Click) -> bool:
        """Act on a hint, an undo or the like, and say whether the click was one."""
        return False

    def _answer(self, action: Action, **changes: Any) -> None:
        assert self.question
        verdict, earlier = self.question.judge(action), self.place.answers
        if self._change(answers=[*earlier, action], **changes) and not earlier:
            self.record(verdict)

    def _answers_fit(self) -> bool:
        """The rules, or a teacher's file, may have changed since they were saved."""
        try:
            _ = self.is_over  # judges them
        except PinochleError:
            return False
        return True

    def _change(self, **changes: Any) -> bool:
        return self._save(self.place.model_copy(update={"position": self.position + 1, **changes}))

    def _save(self, place: P) -> bool:
        """False if another tab got there first."""
        if is_saved := self._saved.save(place, over_unreadable=True):
            self.place = place
        return is_saved
