from dataclasses import replace

import engine
from engine.simulation.open_ending import with_both_hands
from engine.simulation.solve import solve
from scenarios.puzzle_files import read_puzzle
from tests.support.practice import PUZZLE_FILE
from tutor.features.practice.deals import decisions
from tutor.features.practice.puzzles.solving import Filter, judge_puzzle, next_puzzle

PUZZLE = read_puzzle(PUZZLE_FILE)


def test_an_unlisted_answer_is_accepted_unless_it_is_clearly_worse():
    assert not judge_puzzle(PUZZLE, "H").is_right
    assert judge_puzzle(replace(PUZZLE, answers=("H",)), "S").is_right


def test_a_two_handed_ending_is_ruled_on_exactly():
    view = next(view for view in decisions(engine.deal("two-handed", 3)) if len(view.hand) == 7)
    options = solve(with_both_hands(view)).options
    puzzle = replace(PUZZLE, view=view, answers=(options[0].action,))
    for option in options:
        assert judge_puzzle(puzzle, option.action).is_right == (options[0].points - option.points < 10)


def test_new_puzzles_come_first_and_then_the_longest_unseen():
    puzzles = [replace(PUZZLE, id=name) for name in "abc"]
    assert next_puzzle(puzzles, {"a": True, "c": False}).id == "b"
    assert next_puzzle(puzzles, {"c": True, "a": True, "b": True}).id == "c"


def test_a_filter_asks_for_all_that_it_names():
    assert Filter("partnership", "trump-choice", 1).admits(PUZZLE)
    assert not Filter("partnership", difficulty=3).admits(PUZZLE)
