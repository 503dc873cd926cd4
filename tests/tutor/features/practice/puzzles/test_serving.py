import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from scenarios.puzzle_files import load_puzzles, read_puzzle
from tests.support.practice import PUZZLE_FILE
from tutor.data.progress.exercises import Answer
from tutor.features.practice.puzzles.rating import Rating, chance_of_solving, rating_after
from tutor.features.practice.puzzles.serving import Filter, next_puzzle, returns

PUZZLE = read_puzzle(PUZZLE_FILE)
BUILT_IN = load_puzzles().items
DETAILS = json.loads(Path(__file__).with_name("answers.json").read_text(encoding="utf-8"))
START = datetime(2030, 1, 1, tzinfo=UTC)


def answer(name, correct=True, minutes=0, **detail):
    return Answer(name, START + timedelta(minutes=minutes), correct, DETAILS["2"] | detail)


def named(names):
    return [replace(PUZZLE, id=name) for name in names]


@pytest.mark.parametrize("strength", [700, 1100, 1500])
def test_a_pupil_is_rated_near_their_strength_and_served_near_that(strength):
    puzzles, dice, answers, served = list(filter(Filter().admits, BUILT_IN)), Random(strength), [], []
    for _ in range(50):
        puzzle = next_puzzle(puzzles, answers)
        is_solved = dice.random() < chance_of_solving(strength, puzzle.rating)
        answers.append(answer(puzzle.id, is_solved, rating=puzzle.rating, theme=puzzle.theme))
        served.append(puzzle.rating)
    rating = rating_after(answers)
    assert abs(rating.value - strength) < 150 and not rating.is_provisional
    assert abs(fmean(served[25:]) - strength) < 200


def test_only_the_first_unhinted_answer_to_a_measured_puzzle_counts():
    first = [answer("a", False)]
    rest = [
        answer("a"),
        answer("b", hinted=True),
        answer("b"),
        answer("c", rating=None),
        answer("d", rating="x"),
    ]
    assert rating_after(first).value < Rating().value
    assert rating_after(first + rest) == rating_after(first)._replace(change=0)


def test_an_answer_in_format_1_counts_at_the_puzzles_present_rating():
    puzzle = next(each for each in BUILT_IN if not each.is_retired)
    old = [Answer(name, START, True, DETAILS["1"]) for name in ("gone", "../x", puzzle.id)]
    assert rating_after(old) == Rating().after(puzzle.rating, True)


def test_a_failed_puzzle_comes_back_and_then_stays_away_for_days():
    answers = [answer("a", False), answer("b", minutes=2)]
    assert next_puzzle(named("abcd"), answers).id != "a"
    answers.append(answer("c", minutes=11))
    assert next_puzzle(named("abcd"), answers).id == "a"
    answers.append(answer("a", minutes=12))
    assert list(returns(answers)) == ["a"] and returns(answers)["a"] > START + timedelta(days=1)


def test_returning_puzzles_take_turns_with_new_ones():
    answers = [answer("a", False), answer("b", False), answer("a", minutes=20)]
    assert next_puzzle(named("abcd"), answers).id in "cd"
    assert next_puzzle(named("abcd"), [*answers, answer("c", minutes=21)]).id == "b"


def test_when_all_are_solved_the_longest_unseen_comes():
    assert next_puzzle(named("abc"), [answer(name) for name in "cab"]).id == "c"


def test_a_filter_asks_for_all_that_it_names():
    assert Filter("partnership", "trump-choice", 1).admits(PUZZLE)
    assert Filter(theme="draw-trump").admits(replace(PUZZLE, principles=("draw-trump",)))
    assert not Filter("partnership", difficulty=3).admits(PUZZLE)


def test_a_puzzle_under_a_house_rule_is_served_only_for_its_theme_and_a_retired_one_never():
    special = next(each for each in BUILT_IN if each.teaches("jump-with-one-bid"))
    assert Filter(theme="jump-with-one-bid").admits(special) and not Filter().admits(special)
    assert not any(Filter(theme=each.theme).admits(each) for each in BUILT_IN if each.is_retired)
