import engine
from tutor.coach.words import per_cent
from tutor.features.practice.trainer.report import call_section


def test_the_table_of_calls_quotes_the_same_figures_as_the_grade():
    state = engine.deal("partnership", 4)
    view = state.view(state.to_act)
    graded = engine.grade(view, 250, samples=40)
    figures = per_cent(graded.chosen.evidence.we_bid), per_cent(graded.chosen.make_chance)
    assert ("Bid 250", *figures) in call_section(view, graded).blocks[0].rows
    assert ("Bid 250", *figures) not in call_section(view, None).blocks[0].rows
