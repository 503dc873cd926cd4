"""The hint, the warning, the comment, the review, Try again and Progress give one answer."""

import random
import re
from dataclasses import replace

import pytest

import engine
from engine import Phase
from engine.analysis import judgement
from engine.play.equals import equal_cards
from tests.tutor.table.games import moments, start, step
from tutor.coach.figures import amount
from tutor.coach.moments import is_near_best
from tutor.data import progress
from tutor.data.progress.trends import costliest_themes, trends
from tutor.data.store import Store
from tutor.features.course.exercises import all_lessons, exercises
from tutor.features.course.positions import state_of
from tutor.features.practice.puzzles.attempt import mistake_attempt
from tutor.features.review import scenes as review_scenes
from tutor.features.review.controller import ReviewController
from tutor.features.review.request import ReviewRequest
from tutor.table.coaching import graded_note
from tutor.table.controller import TableController
from tutor.table.grading import Grader
from tutor.table.judging import GradeBook, grade_at
from tutor.table.questions.decisions import judge_decision
from tutor.table.scene import Click
from tutor.table.scenes import scene_of
from tutor.table.settings import Options

# The first two are deals on which the hints and the review once disagreed.
HANDS = [
    ("partnership", 1003, "standard"),
    ("two-handed", 102, "standard"),
    ("three-handed", 4, "veteran"),
    ("double-deck", 3, "standard"),
]


def reviewed(table, against="veteran"):
    hand = engine.from_record(engine.to_record(table.hand))  # as it is kept
    controller = ReviewController(ReviewRequest.of([hand], "S", against, str(table.policy)), GradeBook())
    while not controller.is_graded:
        controller.grade_on(None)
    return controller


def says_same_as_yardstick(note):
    return bool(re.search(r"(same as|matches) (standard|veteran)", note.title, re.IGNORECASE))


def act(controller, position, action):
    controller.click(Click(position, "act", action))


@pytest.mark.parametrize(("game", "number", "bots"), HANDS)
def test_following_every_hint_meets_no_warning_and_is_reviewed_with_no_error_and_no_loss(game, number, bots):
    at_table = TableController(Store())
    at_table.change(lambda _: replace(start(game, number, bots), options=Options(mode="warn")))
    while not (table := at_table.current()).is_scored:
        hinted = scene_of(table.with_hint().with_hint()).suggested
        act(at_table, table.position, "carry on" if table.shows_meld else hinted)
        assert not at_table.current().held
    assert {note.tone for note in scene_of(table).notes} <= {"agrees", "better"}
    made = judgement._judge.cache_info().misses
    for against in ("veteran", "standard"):
        review = reviewed(table, against).game
        assert review.moments and not review.costliest
        assert {(each.grade.mark.is_error, each.grade.loss) for each in review.moments} == {(False, 0)}
        assert review.curve.skill == 0
    assert judgement._judge.cache_info().misses == made
    assert not progress.due_mistakes(at_table.store)


@pytest.mark.parametrize(("game", "number", "bots"), HANDS)
def test_a_careless_hand_gets_one_answer_and_one_figure_for_each_decision(game, number, bots):
    table, dice = start(game, number, bots), random.Random(number)
    while len(table.comments) < 9 and not table.is_scored:
        plain = [each for each in table.view.legal_actions() if each not in ("declare out", "throw in")]
        is_careless = table.is_deciding and table.hand.phase is not Phase.AUCTION and dice.random() < 0.8
        table = table.act(dice.choice(plain)) if is_careless else step(table)
    controller, losses = reviewed(table, "standard"), 0
    for moment in controller.game.moments:
        view, graded = moment.view, moment.grade
        controller.show(moment)
        shown = review_scenes.scene_of(controller)
        note = shown.notes[0]
        assert graded.loss >= 0
        if says_same_as_yardstick(note):
            assert equal_cards(view, moment.action, engine.decide(view).action)
            assert note.tone not in ("slip", "error")
        if is_near_best(graded):
            assert "Better:" not in shown.turn.prompt + note.text
            continue
        losses, better = losses + 1, moment.explanation.action
        assert better == judgement.judge(view, table.policy).move
        if not graded.for_game:
            costs = re.findall(r"costs about ([\d.]+)", f"{note.title} {moment.cost}")
            assert costs == [amount(graded.loss, view.rules)] * 2
        for tried, prompt in ((moment.action, "There is a better"), (better, "Yes")):
            controller.show(moment, trying=True)
            act(controller, controller.position, tried)
            assert review_scenes.scene_of(controller).turn.prompt.startswith(prompt)
        assert judge_decision(view, better, table.policy).is_right
    assert losses


def test_the_numbers_of_a_hint_are_those_that_the_grades_give():
    table = next(
        each for each in moments(start(number=1003)) if each.hand.phase is Phase.PLAY and each.is_deciding
    )
    note = scene_of(table.with_hint().with_hint().with_hint()).notes[0]
    options = judgement.judge(table.view, table.policy).options[: len(note.table) - 1]
    grades = [grade_at(table.view, each.action, table.policy) for each in options]
    clear = sorted(each.loss for each in grades if not is_near_best(each))
    assert note.table[1][1] == "none"
    assert [cost for _, cost in note.table if cost.isdigit()] == [f"{loss:.0f}" for loss in clear]


def test_a_pass_is_never_called_the_same_as_standards_bid():
    calls = [each for each in moments(start(number=873130929033)) if each.hand.phase is Phase.AUCTION]
    bids = [each for each in calls if engine.decide(each.view).action != "pass"]
    assert bids
    for table in bids:
        graded = grade_at(table.view, "pass", table.policy, "standard")
        notes = graded_note(table.view, graded), table.act("pass").comments[-1].note
        assert not graded.matches and not any(map(says_same_as_yardstick, notes))
        assert "Standard’s choice" not in judge_decision(table.view, "pass", table.policy).text


def test_following_the_yardstick_into_a_loss_is_not_scolded_but_is_shown_counted_and_practised():
    record = {"dealer": "W", "hands": {"S": "AJ9.KQ9.T9.ATJ9"}, "auction": [300, *["pass"] * 3], "trump": "H"}
    view, store = engine.from_record(record).view("S"), Store()
    graded = grade_at(view, engine.decide(view).action, "veteran", "standard")
    note = graded_note(view, graded)
    assert (graded.mark.is_error, note.tone) == (False, "differs")
    assert says_same_as_yardstick(note) and amount(graded.loss, view.rules) in note.title
    Grader(store).record(view, graded, assisted=False)
    found = trends(store, view.rules)
    assert (found.total("errors"), found.total("lost")) == (1, pytest.approx(graded.loss))
    assert costliest_themes(store, 3)
    again = mistake_attempt(store).question
    assert [again.judge(each.action).is_right for each in (graded.chosen, graded.best)] == [False, True]


def test_no_lesson_refuses_the_coachs_move():
    asked = [
        (state_of(each.step, rules).view("S"), each.question)
        for lesson in all_lessons().items
        for rules in [engine.make_rules(lesson.rules)]
        for each in exercises(lesson, rules)
        if each.step.do == "decide"
    ]
    assert len(asked) > 10
    for view, question in asked:
        assert question.judge(judgement.judge(view).move).is_right, view


@pytest.mark.parametrize(
    ("game", "partner", "opponents", "policy"),
    [
        ("partnership", "random", "standard", "standard"),
        ("partnership", "expert", "random", "veteran/expert/standard"),
        ("three-handed", "standard", "expert", "expert"),
    ],
)
def test_advice_assumes_those_seated(game, partner, opponents, policy):
    table = start(game)
    assert (
        str(replace(table, bots=replace(table.bots, partner=partner, opponents=opponents)).policy) == policy
    )
