import engine
from tutor.report.limit import won_at
from tutor.table.questions.decisions import judge_decision


def test_the_grade_is_not_pinned_on_the_better_choice():
    view = won_at(engine.parse("ATKQJ9.A9.J9.K9"), 300, engine.make_rules()).view("S")
    assert judge_decision(view, "D").headline == "Blunder. It is better to name spades."
