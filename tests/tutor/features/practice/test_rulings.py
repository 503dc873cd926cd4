import engine
from tutor.features.practice.rulings import rule_on
from tutor.report.limit import won_at


def test_the_grade_is_not_pinned_on_the_better_choice():
    view = won_at(engine.parse("ATKQJ9.A9.J9.K9"), 300, engine.make_rules()).view("S")
    assert rule_on(view, "D").headline == "Blunder. It is better to name spades."
