import pytest

import engine
from tests.support.workers import Queue
from tests.tutor.table.games import GAMES, finished, first, start
from tutor.features.review.controller import ReviewController
from tutor.features.review.hands import review
from tutor.features.review.request import ReviewRequest
from tutor.features.review.scenes import scene_of
from tutor.table.judging import GradeBook
from tutor.table.scene import Click
from tutor.ui.review.chart import luck_and_skill


def graded(*hands, seat="S"):
    controller = ReviewController(ReviewRequest.of(hands, seat), GradeBook(samples=32))
    while not controller.is_graded:
        controller.grade_on(None)
    click(controller, "go-decision")
    return controller


def click(controller, action):
    controller.click(Click(controller.position, "act", action))
    return scene_of(controller)


def walk(controller, step):
    """The scene at each place, until the step leads no further."""
    scenes = {controller.place: scene_of(controller)}
    while (scene := click(controller, step)) and controller.place not in scenes:
        scenes[controller.place] = scene
    return scenes


@pytest.mark.parametrize("game", GAMES)
def test_every_move_can_be_stepped_through_and_every_decision_has_its_grade(game):
    hand = finished(start(game, 6)).hand
    controller = graded(hand, seat=hand.rules.seats[0])
    walk(controller, "go-back")
    scenes = walk(controller, "go-next")
    assert len(scenes) == len(hand.moves) + 1
    assert [move for (_, move), each in scenes.items() if each.notes] == [
        m.move for m in controller.game.moments
    ]
    assert scenes[controller.place].outcome


def test_a_review_can_be_walked_before_the_workers_get_to_it_and_comes_to_the_same(monkeypatch):
    monkeypatch.setattr("tutor.features.review.controller._WORKERS", queue := Queue())
    hand = finished(start("partnership", 6)).hand
    controller = ReviewController(ReviewRequest.of([hand], "S", "veteran", "standard"), GradeBook(samples=32))
    assert scene_of(controller).awaits == "grade"
    monkeypatch.setattr("tutor.features.review.controller.STEP_SECONDS", None)
    for graded_so_far in (1, 2, 3):
        assert click(controller, "go-decision").notes[0].tone == "waiting"
        controller.grade_on()
        assert scene_of(controller).notes[0].tone != "waiting"
        assert controller.graded_so_far == graded_so_far
    queue.run()
    controller.grade_on()
    assert controller.reviews == [review(hand, "S", "veteran", policy="standard", samples=32)]
    assert not scene_of(controller).awaits


def test_a_record_of_what_one_seat_saw_is_reviewed_from_that_seat():
    seen = engine.from_record(engine.to_record(finished(start("partnership", 6)).hand.view("E")))
    scenes = walk(graded(seen), "go-next")
    assert {scene.frames[0].viewer for scene in scenes.values()} == {"E"}


def test_a_game_is_walked_decision_by_decision_and_charted_to_its_score():
    hands = finished(finished(start("partnership", 6)).carry_on()).game.hands
    controller = graded(*hands)
    decisions = [(moment.hand, moment.move) for moment in controller.game.moments]
    assert list(walk(controller, "go-decision"))[:-1] == decisions
    net = sum(hand.result.scores["NS"] - hand.result.scores["EW"] for hand in hands)
    assert luck_and_skill(controller.game.curve).data[-1].y[-1] == net


def test_a_second_try_hides_the_answer_until_a_good_one_is_found_and_can_then_be_played_out():
    controller = graded(
        finished(first(lambda sitting: sitting.hand.phase is engine.Phase.AUCTION).act(900)).hand
    )
    moment = controller.moment
    assert not click(controller, "try again").lit
    assert click(controller, "ZZ").turn.bids
    assert click(controller, 890).turn.prompt == "There is a better choice."
    best = controller.answer.best.action
    click(controller, "try again")
    assert click(controller, best).turn.prompt.startswith("Yes")
    click(controller, "play on")
    assert controller.take_state_to_play() == moment.before.apply(best)


def test_the_points_lost_by_phase_add_up_to_the_charts_figure():
    curve = graded(finished(start("partnership", 6)).hand).game.curve
    assert sum(map(curve.lost_in, engine.Phase)) == -curve.skill > 0
