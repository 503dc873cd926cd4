"""One tab's review: the grades so far, the place on the table, and any second try."""

from __future__ import annotations

from concurrent.futures import wait
from contextlib import suppress
from functools import partial

from engine import PinochleError, State
from engine.analysis.grades import Grade
from engine.simulation.pool import CORES
from tutor.coach.moments import Moment
from tutor.features.review.hands import GameReview, Review, decisions_of
from tutor.features.review.request import ReviewRequest
from tutor.runtime.backlog import USUAL_WAIT_MS, Backlog, Job, Workers
from tutor.table.judging import GradeBook
from tutor.table.scene import Click

BACK, NEXT, NEXT_DECISION = "go-back", "go-next", "go-decision"
TRY_AGAIN, STOP_TRYING, PLAY_ON = "try again", "stop trying", "play on"

STEP_SECONDS: float | None = 0.5  # for which a step waits, before it is drawn without its grade
_HEAD_START_SECONDS = 2.0  # for the first grade, since until it comes the page has nothing to say
_MOST_AHEAD = 24  # decisions in the backlog, so that the work stops soon after the page is left
_WORKERS = Workers(CORES, "review")

Place = tuple[int, int]  # a hand, and a move in it


class ReviewController:
    """It can be stepped through at once. Decisions are graded in the background, the one on the table first."""

    def __init__(self, request: ReviewRequest, book: GradeBook) -> None:
        self.request, self._book, self._backlog = request, book, Backlog(_WORKERS)
        self.reviews: list[Review] = []  # none until every decision is graded
        self.decisions = {
            (hand, len(before.moves)): (before, action)
            for hand, state in enumerate(request.hands)
            for before, _, action in decisions_of(state, (request.seat,))
        }
        self._moments: dict[Place, Moment] = {}
        self._jobs: dict[Place, Job[Moment]] = {}
        self.lines = [[*(state for state, _ in hand.history()), hand] for hand in request.hands]
        # By hand and move. A record may start with the seat's cards unknown, and then they cannot be drawn.
        self._places = [
            (hand, move)
            for hand, line in enumerate(self.lines)
            for move, state in enumerate(line)
            if request.seat in state.hands
        ]
        self.place = next(iter(self.decisions), self._places[0])
        self.position = self.summons = 0
        self.is_trying = False
        self.is_opening = bool(
            self.decisions
        )  # the first grade waits for a click, as it may answer a "Try again"
        self.answer: Grade | None = None
        self._to_play: State | None = None
        self._has_stepped = False

    @property
    def is_graded(self) -> bool:
        return len(self.reviews) == len(self.request.hands)

    @property
    def game(self) -> GameReview:
        return GameReview(tuple(self.reviews))

    @property
    def state(self) -> State:
        hand, move = self.place
        return self.lines[hand][move]

    @property
    def moment(self) -> Moment | None:
        return self._moments.get(self.place)

    @property
    def awaits_grade(self) -> bool:
        """Whether the decision on the table has yet to get its grade."""
        return self.place in self.decisions and not self.moment

    @property
    def graded_so_far(self) -> int:
        return len(self._moments)

    @property
    def wait_ms(self) -> int:
        return USUAL_WAIT_MS if self.awaits_grade else self._backlog.workers.wait_ms

    def grade_on(self, seconds: float | None = 0) -> None:
        """Take in the grades that have come and ask for more, waiting at most this long for those asked for."""
        if self.is_graded:
            return
        self._ask_for_more()
        if job := self._jobs.get(self.place):
            job.hurry(_HEAD_START_SECONDS * self.is_opening)
        wait([job.outcome for job in self._jobs.values()], seconds)
        if job and self._has_stepped:
            wait([job.outcome], STEP_SECONDS)
        self._has_stepped = False
        for place in [place for place, job in self._jobs.items() if job.is_done]:
            self._moments[place] = self._jobs.pop(place).result()
        if len(self._moments) == len(self.decisions):
            request = self.request
            for hand, state in enumerate(request.hands):
                moments = tuple(self._moments[place] for place in self.decisions if place[0] == hand)
                self.reviews.append(
                    Review(state, (request.seat,), request.against, request.policy, moments, hand)
                )

    def stop_grading(self) -> None:
        while self._jobs:
            self._jobs.popitem()[1].drop()

    def show(self, moment: Moment, trying: bool = False) -> None:
        """For controls outside the table, which may be off the screen."""
        self._go((moment.hand, moment.move), trying)
        self.summons += 1

    def take_state_to_play(self) -> State | None:
        """Where the last click asked to play on from, once."""
        state, self._to_play = self._to_play, None
        return state

    def click(self, click: Click) -> None:
        action, moment = click.action, self.moment
        if click.position != self.position or action is None:
            return
        if self.is_opening:
            self._go(self.place)
        elif action in (BACK, NEXT):
            index = self._places.index(self.place) + (1 if action == NEXT else -1)
            self._go(self._places[min(max(index, 0), len(self._places) - 1)])
        elif action == NEXT_DECISION:
            self._go(next((place for place in self.decisions if place > self.place), self._places[-1]))
        elif moment and action in (TRY_AGAIN, STOP_TRYING):
            self._go(self.place, action == TRY_AGAIN)
        elif moment and self.answer and action == PLAY_ON:
            self._to_play = moment.before.apply(self.answer.chosen.action)
        elif moment and self.is_trying:
            with suppress(PinochleError):
                self.answer = self._book.grade(moment.view, action, self.request.policy, self.request.against)
            self.position += 1

    def _ask_for_more(self) -> None:
        request, under_way = self.request, sum(not job.is_done for job in self._jobs.values())
        for place, (before, action) in self.decisions.items():
            if place in self._moments or place in self._jobs:
                continue
            if self._book.graded(before.view(request.seat), action, request.policy, request.against):
                self._moments[place] = self._grade(place)
            elif under_way < _MOST_AHEAD or place == self.place:
                self._jobs[place] = self._backlog.add(Job(partial(self._grade, place)))
                under_way += 1

    def _grade(self, place: Place) -> Moment:
        request, (before, action) = self.request, self.decisions[place]
        graded = self._book.grade(before.view(request.seat), action, request.policy, request.against)
        return Moment(before, graded, place[0])

    def _go(self, place: Place, trying: bool = False) -> None:
        self.place, self.is_trying, self.answer, self.is_opening = place, trying, None, False
        self.position, self._has_stepped = self.position + 1, True
