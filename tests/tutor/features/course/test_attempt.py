import json
from pathlib import Path

import pytest

from engine import make_rules
from tests.support.course import LESSONS, offered
from tutor.data import progress
from tutor.data.store import Store
from tutor.features.course.attempt import PLACE_KIND, WATCH, LessonAttempt
from tutor.features.course.whole_hand import PLAY_ON
from tutor.table.questions.attempt import NEXT, SHOW
from tutor.table.scene import Click

TABLES = {
    "tens": {},
    "ones": {"scale": "ones"},
    "easy-going": {"must_beat": "never", "pass_cards": 3, "save_meld": "always", "trick_points": "classic"},
    "strict": {"pass_cards": 0, "min_bid": 300, "trump_needs_marriage": True, "first_lead": "trump"},
    "family": {
        "widow": 4,
        "one_bid": True,
        "first_leader": "dealers-left",
        "set_scores": "to-defenders",
        "must_beat": "suit",
    },
    "own melds": {
        "meld_values": {"pinochle": [150, 300], "dix": 0},
        "must_beat": "trump-leads",
        "pass_cards": 1,
    },
}


def act(attempt, action):
    attempt.click(Click(attempt.position, "act", action))


def begin(lesson, store=None, **house):
    return LessonAttempt(store or Store(), LESSONS[lesson], LESSONS[lesson].rules_for(make_rules(**house)))


def play_out(attempt):
    while not (scene := attempt.scene()).outcome:
        position = attempt.position
        act(attempt, PLAY_ON if scene.show_melds else scene.suggested)
        assert attempt.position > position
    return scene


@pytest.mark.parametrize("table", TABLES)
def test_every_lesson_is_walked_with_a_wrong_answer_and_then_a_right_one(table):
    walked, store = set(), Store()
    store.database.keep_in_memory("A thousand saves are slow on a disk.")
    for name in LESSONS:
        attempt = begin(name, store, **TABLES[table])
        while not attempt.is_finished:
            exercise, index = attempt.exercise, attempt.index
            if question := exercise.question:
                wrong = [each for each in offered(question) if not question.judge(each).is_right]
                act(attempt, wrong[0])
                assert not attempt.verdict.is_right
                act(attempt, NEXT)
                assert attempt.index == index
                assert attempt.scene().turn.prompt.startswith("Try again")
                act(attempt, question.answer)
                assert attempt.verdict.is_right and attempt.verdict.text
            else:
                play_out(attempt)
            assert [choice.action for choice in attempt.scene().turn.choices] == [NEXT]
            act(attempt, NEXT)
            walked |= set() if attempt.lesson.practised_under(attempt.rules) else {name}
    assert progress.lessons_done(store) == walked
    assert len(walked) >= 20


@pytest.mark.parametrize("scale", ["tens", "ones"])
def test_the_coached_hand_lets_the_learner_win_the_bid_and_make_it(scale):
    assert play_out(begin("a-whole-hand", scale=scale)).outcome.title.startswith("We made the bid")


def test_the_coached_hand_shows_a_beginner_no_exception_to_what_the_lessons_teach():
    attempt = begin("a-whole-hand")
    while not (scene := attempt.scene()).outcome:
        assert not any("exception" in note.text for note in scene.notes)
        act(attempt, PLAY_ON if scene.show_melds else scene.suggested)


def test_the_coached_hand_puts_its_words_away_and_ends_with_the_score_on_the_board():
    attempt = begin("a-whole-hand")
    assert attempt.words.startswith("Now play")
    scene = play_out(attempt)
    assert attempt.words == ""
    assert [str(score.points) for score in scene.frames[-1].scores] == dict(scene.outcome.rows)["Game"]


def test_a_new_visit_finds_the_same_step_and_the_same_verdict():
    attempt = begin("the-pack")
    for action in ("AS", NEXT, "KH"):
        act(attempt, action)
    again = begin("the-pack")
    assert (again.index, again.verdict, again.scene()) == (1, attempt.verdict, attempt.scene())


def test_the_coached_hand_resumes_and_can_be_undone_but_restarts_under_new_rules():
    attempt = begin("a-whole-hand")
    first = attempt.scene()
    act(attempt, first.suggested)
    assert begin("a-whole-hand").scene() == attempt.scene()
    assert not begin("a-whole-hand", scale="ones").scene().can_undo
    attempt.click(Click(attempt.position, "undo"))
    assert attempt.scene().frames == first.frames


@pytest.mark.parametrize("click", [Click(99, "act", "AS"), Click(1, "act", "AH"), Click(1, "act", "x y")])
def test_a_stale_or_impossible_click_does_nothing(click):
    attempt = begin("the-pack")
    attempt.click(click)
    assert (attempt.position, attempt.verdict) == (1, None)


def test_two_wrong_answers_bring_an_offer_to_show_the_right_one():
    attempt = begin("the-pack")
    for card in ("JS", "9S"):
        assert not attempt.scene().turn.choices
        act(attempt, card)
    act(attempt, SHOW)
    assert attempt.place.is_shown and attempt.scene().lit == ["AS"]


def test_the_play_so_far_is_shown_once_and_again_on_request():
    attempt = begin("counting-cards")
    assert len(attempt.scene().frames) > 1
    act(attempt, 8)
    assert len(attempt.scene().frames) == 1
    act(attempt, WATCH)
    assert len(attempt.scene().frames) > 1


def test_house_rules_that_remove_the_steps_left_do_not_finish_the_lesson():
    begin("passing-cards").go_to(2)
    assert begin("passing-cards", pass_cards=3).index == 1


def test_a_damaged_place_starts_the_lesson_again():
    Store().save(PLACE_KIND, "tricks", {"step": "far"})
    assert begin("tricks").index == 0


def test_a_place_in_the_first_format_is_taken_up_with_or_without_its_number():
    place = json.loads(Path(__file__).with_name("place_format_1.json").read_text("utf-8"))
    for document in (place, {key: value for key, value in place.items() if key != "format"}):
        store = Store()
        store.save(PLACE_KIND, "the-pack", document)
        attempt = begin("the-pack", store)
        assert (attempt.index, attempt.verdict.is_right) == (1, True)


def test_of_two_tabs_that_answer_at_once_the_first_stands():
    first, second = begin("the-pack"), begin("the-pack")
    act(first, "AS")
    act(second, "JS")
    assert begin("the-pack").verdict.is_right
