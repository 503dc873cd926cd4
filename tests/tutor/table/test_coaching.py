import engine
from engine.analysis.grades import grade
from tests.tutor.table.games import moments, start
from tutor.table.coaching import graded_note


def note_on_standards_move(phase):
    view = next(each.view for each in moments(start(number=48)) if each.hand.phase is phase)
    return graded_note(view, grade(view, engine.decide(view).action, "standard"))


def test_standards_reasons_are_given_for_a_good_move():
    assert "Standard would also name hearts" in note_on_standards_move(engine.Phase.TRUMP).text


def test_standards_reasons_are_folded_away_when_another_move_was_stronger():
    note = note_on_standards_move(engine.Phase.RETURN)
    assert note.text.startswith("Stronger:") and "Standard would also" not in note.text
    assert note.details[-1].startswith("Standard would also")
