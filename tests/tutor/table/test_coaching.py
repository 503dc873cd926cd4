import engine
from engine.analysis.judgement import judge
from tutor.table.coaching import comment_on, graded_note
from tutor.table.judging import grade_at

RECORD = {"dealer": "W", "hands": {"S": "AJ9.KQ9.T9.ATJ9"}, "auction": [300, *["pass"] * 3], "trump": "H"}
VIEW = engine.from_record(RECORD).view("S")
STANDARDS = engine.decide(VIEW).action


def test_the_instant_comment_praises_only_the_coachs_move_and_blames_none():
    judgement = judge(VIEW, "veteran")
    assert comment_on(VIEW, judgement.move, judgement).tone == "agrees"
    assert comment_on(VIEW, STANDARDS, judgement).tone == "waiting"
    assert comment_on(VIEW, judgement.move, None).tone == "waiting"


def test_a_note_names_one_better_move_and_folds_away_what_other_players_would_do():
    note = graded_note(VIEW, grade_at(VIEW, STANDARDS, "veteran"))
    assert note.text.startswith("Better:") and "Standard" not in note.text
    assert any(detail.startswith("Standard would") for detail in note.details)
