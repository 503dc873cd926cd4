"""One tab's review: the grades so far, the place on the table, and any second try."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from engine import PinochleError, State
from engine.analysis.grades import Grade
from tutor.coach.moments import Moment
from tutor.features.review.hands import GameReview, Review, count_decisions, review
from tutor.features.review.request import ReviewRequest
from tutor.table.judging import grade_at
from tutor.table.scene import Click

BACK, NEXT, NEXT_DECISION = "go-back", "go-next", "go-decision"
TRY_AGAIN, STOP_TRYING, PLAY_ON = "try again", "stop trying", "play on"


class ReviewController:
    def __init__(self, request: ReviewRequest) -> None:
        self.request = request
        self.reviews: list[Review] = []
        self.lines = [[*(state for state, _ in hand.history()), hand] for hand in request.hands]
        # By hand and move. A record may start with the seat's cards unknown, and then they cannot be drawn.
        self._places = [
            (hand, move)
            for hand, line in enumerate(self.lines)
            for move, state in enumerate(line)
            if request.seat in state.hands
        ]
        self.place = self._places[0]
        self.position = self.summons = 0
        self.is_trying = False
        self.is_opening = False  # the first grade waits for a click, as it may answer a "Try again"
        self.answer: Grade | None = None
        self._to_play: State | None = None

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
        hand, move = self.place
        return self.reviews[hand].moment_at(move)

    def grade_all(self, report: Callable[[int, int], object]) -> None:
        """`report` is told how many decisions are graded, and of how many. If it raises, whole hands are kept."""
        request, seats, hands = self.request, [self.request.seat], self.request.hands
        total, done = sum(count_decisions(hand, seats) for hand in hands), len(self.game.moments)

        def step() -> None:
            nonlocal done
            done += 1
            report(done, total)

        for place in range(len(self.reviews), len(hands)):
            self.reviews.append(
                review(hands[place], seats, request.against, step, policy=request.policy, hand=place)
            )
        if self.game.moments:
            self._go((self.game.moments[0].hand, self.game.moments[0].move))
            self.is_opening = True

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
            decisions = ((each.hand, each.move) for each in self.game.moments)
            self._go(next((place for place in decisions if place > self.place), self._places[-1]))
        elif moment and action in (TRY_AGAIN, STOP_TRYING):
            self._go(self.place, action == TRY_AGAIN)
        elif moment and self.answer and action == PLAY_ON:
            self._to_play = moment.before.apply(self.answer.chosen.action)
        elif moment and self.is_trying:
            with suppress(PinochleError):
                self.answer = grade_at(moment.view, action, self.request.policy, self.request.against)
            self.position += 1

    def _go(self, place: tuple[int, int], trying: bool = False) -> None:
        self.place, self.is_trying, self.answer, self.is_opening = place, trying, None, False
        self.position += 1
