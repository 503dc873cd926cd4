"""The learner at a puzzle, or at a mistake of their own that has come back."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from engine import View
from engine.analysis.values import analyze
from engine.basics.seeds import seed_from
from engine.play import referee
from engine.play.position import Action
from scenarios.puzzle_files import Puzzle
from tutor import coach
from tutor.coach.figures import in_points
from tutor.coach.words import describe_action
from tutor.data.progress import Mistake, exercises, record_exercise, review_mistake
from tutor.data.store import Store
from tutor.features.practice.rulings import Ruling, is_clearly_worse, rule_on

ANY = "any"
ANSWER_FORMAT = 1
_SAMPLES = 1500
_NOT_YET = "There is a better choice."


class Filter(NamedTuple):
    game: str = ANY
    theme: str = ANY
    difficulty: int | str = ANY

    def admits(self, puzzle: Puzzle) -> bool:
        facts = (puzzle.view.rules.base, puzzle.theme, puzzle.difficulty)
        return all(wanted in (ANY, fact) for wanted, fact in zip(self, facts, strict=True))


def solved(store: Store) -> dict[str, bool]:
    """Whether each puzzle tried was solved at the last attempt, the longest ago first."""
    outcomes: dict[str, bool] = {}
    for attempt in exercises(store, "puzzle"):
        outcomes.pop(attempt.id, None)
        outcomes[attempt.id] = attempt.correct
    return outcomes


def next_puzzle(puzzles: Sequence[Puzzle], outcomes: dict[str, bool]) -> Puzzle | None:
    """New ones first, a teacher's before the rest and easier before harder; then the longest unseen."""
    tried = {name: place for place, name in enumerate(outcomes)}

    def order(puzzle: Puzzle) -> tuple[int, bool, float]:
        shuffled = seed_from(puzzle.id) % 1000 / 400  # wider than a step of difficulty, so that they mix
        return tried.get(puzzle.id, -1), puzzle.mined is not None, puzzle.difficulty + shuffled

    return min(puzzles, key=order, default=None)


def rule_on_puzzle(puzzle: Puzzle, action: Action) -> Ruling:
    """An answer that is not listed is valued beside the listed ones, and accepted unless clearly worse."""
    view, action = puzzle.view, referee.checked(puzzle.view, action)
    yours = describe_action(view, action)
    if action in puzzle.answers:
        return Ruling(True, f"Right: {yours}.", (puzzle.explanation,), action)
    analysis = analyze(view, samples=_SAMPLES, also=[action, *puzzle.answers])
    chosen = analysis.option(action)
    listed = max(map(analysis.option, puzzle.answers), key=lambda option: option.value)
    if not is_clearly_worse(chosen, listed, view.rules):
        near = f"The set answer is to {describe_action(view, listed.action)}, but yours is not clearly worse."
        return Ruling(True, f"Good enough: {yours}.", (near, puzzle.explanation), action)
    cost = (
        "wins the game less often"
        if analysis.for_game
        else f"gives up about {in_points(listed.value - chosen.value, view.rules)}"
    )
    return Ruling(
        False,
        _NOT_YET,
        (f"To {yours} {cost}.", " ".join(coach.compare(view, listed, chosen))),
        listed.action,
    )


class Attempt:
    """One sitting at one position. Only the first answer is recorded, and a hint spoils it."""

    def __init__(self, store: Store, subject: Puzzle | Mistake, position: int) -> None:
        self.store, self.subject, self.position = store, subject, position
        self.ruling: Ruling | None = None
        self._answered = ""
        self.is_hinted = self.is_recorded = self.is_revealed = self.is_left = False

    @property
    def view(self) -> View:
        return self.subject.view

    @property
    def clue(self) -> str | None:
        theme = coach.THEMES.get(self.subject.theme)
        return theme.lesson if theme else None

    def answer(self, action: Action) -> None:
        subject = self.subject
        ruling = (
            rule_on_puzzle(subject, action) if isinstance(subject, Puzzle) else rule_on(self.view, action)
        )
        self._answered = describe_action(self.view, referee.checked(self.view, action))
        if not self.is_recorded:
            self._record(ruling.right and not self.is_hinted)
        self.ruling, self.position = ruling, self.position + 1

    def try_again(self) -> None:
        self.ruling, self.position = None, self.position + 1

    def reveal(self) -> None:
        self.is_revealed, self.position = True, self.position + 1

    @property
    def is_over(self) -> bool:
        return self.ruling is not None and (self.ruling.right or self.is_revealed)

    def said(self) -> Ruling | None:
        """What to show. Until the learner asks, a wrong answer gets its cost but not the better one."""
        ruling = self.ruling
        if ruling is None or ruling.right:
            return ruling
        if not self.is_revealed:
            return Ruling(False, _NOT_YET, (ruling.reasons[0], *filter(None, [self.clue])))
        if isinstance(self.subject, Mistake) or ruling.shown is None:
            return ruling
        headline = f"The answer: {describe_action(self.view, ruling.shown)}."
        # A mined explanation may be about this very answer, and would then say it all twice.
        repeats = self.subject.mined and f", to {self._answered}." in self.subject.explanation
        return Ruling(
            False, headline, (self.subject.explanation, *(() if repeats else ruling.reasons)), ruling.shown
        )

    def _record(self, correct: bool) -> None:
        self.is_recorded = True
        if isinstance(self.subject, Mistake):
            review_mistake(self.store, self.subject.id, correct)
        else:
            detail = {"format": ANSWER_FORMAT, "theme": self.subject.theme, "hinted": self.is_hinted}
            record_exercise(self.store, "puzzle", self.subject.id, correct, detail)
