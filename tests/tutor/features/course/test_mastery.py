"""The second course: its positions, its run of right answers, and the way from an error to its lesson."""

from dataclasses import replace

import pytest

import engine
from engine import make_rules
from engine.analysis.judgement import judge
from engine.rules.ways import WAYS
from scenarios.lesson_topics import lesson_about
from tests.support.course import LESSONS
from tutor.data import progress, rule_sets
from tutor.data.store import Store
from tutor.features.course import fresh_positions, mastery
from tutor.features.course.attempt import PLACE_KIND, LessonAttempt
from tutor.features.course.mastery import RUN, LessonPractice
from tutor.features.course.practice import idea_of, own_position, position_of, question_of
from tutor.features.course.standing import standings
from tutor.features.course.syllabus import Syllabus
from tutor.table.coaching import graded_note
from tutor.table.judging import grade_at
from tutor.table.questions.attempt import NEXT
from tutor.table.scene import Click

RULES = make_rules()
NAMING = LESSONS["name-the-best-suit"]


def act(attempt, action):
    attempt.click(Click(attempt.position, "act", action))


@pytest.mark.parametrize(
    "name", [name for name, each in LESSONS.items() if each.practice and each.practice.hand]
)
def test_a_lessons_own_position_shows_the_coachs_figure_and_the_error_leads_back_to_it(name):
    lesson = LESSONS[name]
    rules = make_rules(lesson.rules)
    view, instead = position = position_of(lesson, rules, "mixed", 0)
    assert position == own_position(lesson.practice, rules)
    question = question_of(position, lesson.practice.principles, "mixed")
    right, wrong = question.judge(judge(view).move), question.judge(instead)
    cost = wrong.text.split("it costs about ")[1].split()[0]
    assert (right.is_right, wrong.is_right) == (True, False)
    assert right.text.endswith(f"instead, it costs about {cost} points.")
    assert graded_note(view, wrong.grade).lesson == (name, lesson.title)
    assert graded_note(view, right.grade).lesson is None


def test_where_the_rules_spoil_its_own_position_a_lesson_finds_another():
    rules = WAYS["kitty"].rules
    view, instead = position_of(LESSONS["keep-trump-and-aces"], rules, "mixed", 0)
    assert (view.phase, view.rules) == (engine.Phase.BURY, rules)
    assert not any(card[0] == "A" or card[1] == view.trump for card in judge(view).move.split())
    assert grade_at(view, instead, "mixed").loss_is_clear
    assert "must bury 4 cards" in idea_of(LESSONS["keep-trump-and-aces"], rules)


def test_a_position_in_which_the_coach_overrules_the_principle_is_refused():
    practice = LESSONS["keep-meld-whole"].practice.model_copy(
        update={"trump": "H", "hand": "QQ9.ATKJ.JJ9.T9", "passed": "QH AH AC 9H", "instead": "JD JD 9D 9S"}
    )
    position = own_position(practice, RULES)
    assert judge(position.view).is_exception and grade_at(*position, "mixed").loss_is_clear
    assert position_of(replace(LESSONS["keep-meld-whole"], practice=practice), RULES, "mixed", 0) != position


def test_a_search_that_finds_nothing_says_so(monkeypatch):
    monkeypatch.setattr(fresh_positions, "_DEALS_TRIED", 0)
    with pytest.raises(fresh_positions.NoPositionError):
        position_of(NAMING, RULES, "mixed", 987_654)  # not one that another test has found, and so cached


def test_only_a_run_of_right_answers_finishes_a_lesson_and_a_refresh_loses_nothing(monkeypatch):
    own, store = position_of(NAMING, RULES, "mixed", 0), Store()
    monkeypatch.setattr(mastery, "position_of", lambda *_: own)

    def now():
        return LessonPractice(store).attempt_at(NAMING, RULES, "mixed")

    runs = []
    for suit in "DDS" + "D" * RUN:
        assert not progress.lessons_done(store)
        act(now(), NEXT)
        act(now(), suit)
        runs.append(now().run)
    assert runs == [1, 2, 0, *range(1, RUN + 1)]
    assert progress.lessons_done(store) == {NAMING.id} and LessonAttempt(store, NAMING, RULES).is_at_practice
    act(now(), NEXT)
    assert not LessonAttempt(store, NAMING, RULES).is_at_practice
    LessonAttempt(store, NAMING, RULES).go_to(0)
    assert LessonAttempt(store, NAMING, RULES).is_at_practice and now().run == 0
    assert not any(each.met for each in standings(store, RULES))


@pytest.mark.parametrize(("step", "is_done"), [(1, False), (3, True)])
def test_a_place_in_a_released_strategy_lesson_still_opens(step, is_done):
    store = Store()
    store.save(PLACE_KIND, "leading", {"format": 1, "step": step, "answers": ["AD"] * (not is_done)})
    if is_done:
        progress.lesson_done(store, "leading")
    assert LessonAttempt(store, LESSONS["leading"], RULES).is_at_practice != is_done


def test_a_principle_that_a_games_course_leaves_out_has_a_short_lesson():
    lesson = lesson_about(["draw-trump"], make_rules("three-handed"))
    assert (lesson.rules, lesson.title) == ("three-handed", "Draw trump")
    syllabus = Syllabus.of(Store())
    assert syllabus.find(lesson.id) == lesson and lesson not in syllabus.lessons
    assert lesson_about(["send-trump"], WAYS["no-passing"].rules) is None


def path_of(way):
    store, taken = Store(), []
    rule_sets.put_in_force(store, WAYS[way].rules)
    while (lesson := Syllabus.of(store).up_next).rules == WAYS[way].rules.base or lesson.path == "core":
        progress.lesson_done(store, lesson.id)
        taken.append(lesson.id)
    return taken


@pytest.mark.parametrize(
    ("way", "run_of_lessons", "absent"),
    [
        ("partnership", "a-whole-hand valuing-a-hand passing-well defending leading", "the-kitty"),
        ("no-passing", "a-whole-hand defending cash-side-winners counter-to-partner", "send-aces"),
        ("double-deck", "meld-bids aces-first whose-trick bid-with-partner signals", "leading"),
        ("two-handed", "the-last-tricks keep-meld-chances win-the-points", "the-auction"),
        ("no-widow", "each-for-themselves nothing-for-the-bidder bid-alone", "burying-well"),
    ],
)
def test_the_first_course_leads_into_the_second_in_order_of_worth(way, run_of_lessons, absent):
    taken = path_of(way)
    assert run_of_lessons in " ".join(taken) and absent not in taken
