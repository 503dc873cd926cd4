import json
from dataclasses import replace

import engine
from engine.analysis.judgement import judge
from engine.simulation.open_ending import with_both_hands
from engine.simulation.solve import solve
from scenarios.puzzle_files import load_puzzles, read_puzzle
from tests.support.practice import PUZZLE_FILE
from tutor.features.practice.deals import decisions
from tutor.features.practice.puzzles.solving import judge_puzzle
from tutor.table.questions.decisions import judge_decision

PUZZLE = read_puzzle(PUZZLE_FILE)


def test_an_unlisted_answer_is_accepted_unless_it_is_clearly_worse():
    assert not judge_puzzle(PUZZLE, "H").is_right
    assert judge_puzzle(replace(PUZZLE, answers=("H",)), "S").is_right


def test_a_two_handed_ending_is_ruled_on_exactly():
    view = next(view for view in decisions(engine.deal("two-handed", 3)) if len(view.hand) == 7)
    options = solve(with_both_hands(view)).options
    puzzle = replace(PUZZLE, record=json.dumps(engine.to_record(view)), answers=(options[0].action,))
    for option in options:
        assert judge_puzzle(puzzle, option.action).is_right == (options[0].points - option.points < 10)


def test_built_in_puzzles_give_the_coachs_verdict_and_say_the_idea_first():
    """`python -m tutor.practice.puzzles check --dry-run` judges them all."""
    for puzzle in [each for each in load_puzzles().items if not each.is_retired][::60]:
        judgement = judge(puzzle.view)
        assert judgement.move == puzzle.answers[0]
        assert judge_puzzle(puzzle, judgement.move).reasons == (puzzle.explanation,)
        worst = judgement.options[-1].action
        verdict = judge_puzzle(puzzle, worst)
        assert not verdict.is_right and verdict.grade == judge_decision(puzzle.view, worst, "mixed").grade
        assert "simulation prefers" not in verdict.text
