"""Reviews of hands and games."""

import pytest

import engine
from engine import Game, PinochleError
from engine.analysis.grades import is_forced
from engine.analysis.hindsight import hindsight
from tests.support.decisions import mostly_standard
from tests.support.games import EXAMPLE_RECORD, GAMES, course
from tutor.coach.hindsight import hindsight_line
from tutor.coach.moments import is_near_best
from tutor.features.review.hands import GameReview, count_decisions, review
from tutor.table.judging import grade_at


def played(game, number):
    return course(engine.deal(game, number), mostly_standard, number)[-1]


def check_adds_up(curve, net):
    level = 0
    for point in curve.points:
        level += point.luck + point.skill
        assert point.expected == pytest.approx(level)
    assert curve.luck + curve.skill == pytest.approx(net)
    assert curve.luck == pytest.approx(sum(point.luck for point in curve.points))


@pytest.mark.parametrize("game", GAMES)
def test_every_unforced_decision_is_graded_and_luck_and_skill_make_the_score(game):
    state, steps = played(game, 4), []
    found = review(state, "S", on_step=lambda: steps.append(1), samples=48)
    assert [moment.move for moment in found.moments] == [
        place
        for place, (before, move) in enumerate(state.history())
        if move.seat == "S" and not is_forced(before.view("S"), move.action)
    ]
    assert len(steps) == count_decisions(state, "S") == sum(loss.decisions for loss in found.by_phase)
    assert sum(loss.points for loss in found.by_phase) == pytest.approx(
        sum(m.grade.loss for m in found.moments)
    )
    scores = dict(state.result.scores)
    ours = scores.pop(state.rules.side_of("S"))
    check_adds_up(found.curve, ours - sum(scores.values()) / len(scores))
    assert all(point.skill <= 0 for point in found.curve.points)
    clear = sorted((m.grade.loss for m in found.moments if m.explanation.theme), reverse=True)
    assert [moment.grade.loss for moment in found.costliest] == clear[:3]


def test_the_other_hands_change_no_grade():
    state = played("partnership", 5)
    own = engine.from_record(engine.to_record(state.view("E")))
    whole, partial = ([m.grade for m in review(each, "E", samples=32).moments] for each in (state, own))
    assert whole == partial != []


def test_an_unfinished_partial_record_is_graded_as_far_as_it_goes():
    found = review(engine.from_record(EXAMPLE_RECORD), "NE", samples=32)
    assert [moment.when for moment in found.moments] == [
        "Bidding", "Bidding", "Naming trump", "Passing back", "Trick 1",
    ]  # fmt: skip
    assert not found.curve.is_final
    assert found.hindsight is None


def test_a_game_is_its_hands_added_up():
    game = Game.start("partnership", 1)
    game = game.with_hand(course(game.hand)[-1]).next_hand(2)
    game = game.with_hand(course(game.hand)[-1])
    found = GameReview(tuple(review(hand, "S", samples=32, hand=n) for n, hand in enumerate(game.hands)))
    scores = game.standing.scores
    check_adds_up(found.curve, scores["NS"] - scores["EW"])
    assert {moment.hand for moment in found.moments} == {0, 1}


def test_decisions_made_to_win_the_game_are_not_counted_in_points():
    reviewed = review(played({"base": "two-handed", "single_deal": True}, 1), "S", samples=32)
    melding, play = reviewed.by_phase
    assert melding.game_decisions and melding.per_decision is None
    # Once the game is all but settled, the rest of the hand is played for points again.
    grades = [moment.grade for moment in reviewed.moments if moment.phase is play.phase]
    for_points = [each.loss for each in grades if not each.for_game]
    assert (play.decisions, play.points) == (len(for_points), sum(for_points))
    assert (
        play.game_decisions == len(grades) - len(for_points)
        and sum(each.loss for each in grades) > play.points
    )


def test_a_near_best_answer_is_accepted_and_a_blunder_is_not():
    view = engine.from_record(
        {"hands": {"N": "ATKQJ9.A9.J9.K9"}, "contract": {"seat": "N", "bid": 250}}
    ).view("N")
    assert is_near_best(grade_at(view, "S", "mixed"))
    assert not is_near_best(grade_at(view, "C", "mixed"))


@pytest.mark.parametrize("game", GAMES)
def test_hindsight_is_labelled_and_says_what_the_solver_found(game):
    for number in range(2):
        state = played(game, number)
        line, seen = (
            hindsight_line(state, budget=100_000),
            hindsight(state, budget=100_000, contract_only=True),
        )
        assert line.startswith("Hindsight")
        assert ("could be made" in line) == bool(seen.start.makeable)
        assert ("slipped" in line) == bool(seen.slipped)
        assert seen.exact_from == 1 or f"from trick {seen.exact_from} on" in line
        assert not seen.slipped or f"at trick {seen.slipped.trick}," in line


@pytest.mark.parametrize(("seats", "against"), [("", "standard"), ("X", "standard"), ("S", "random")])
def test_a_bad_seat_or_yardstick_is_refused(seats, against):
    with pytest.raises(PinochleError):
        review(engine.deal("partnership", 1), seats, against)
