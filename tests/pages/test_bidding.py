import pytest

from engine import make_rules
from tests.support.practice import (
    choose,
    click,
    click_button,
    press,
    refresh,
    scene,
    text,
    visit,
    without_a_browser,
)
from tutor.data.progress import exercises
from tutor.data.rule_sets import put_in_force
from tutor.data.store import Store


@pytest.fixture(autouse=True)
def table(monkeypatch):
    without_a_browser(monkeypatch)


def test_a_ceiling_needs_a_trump_and_gets_a_grade_the_chances_and_the_count():
    app = visit("bidding")
    app.select_slider[0].set_value(500)
    assert "Choose a trump" in text(press(app, "Check"))
    assert not exercises(Store(), "bidding")
    app.pills[1].set_value("S")
    assert "too high" in text(press(app, "Check"))
    assert {"How often it is made", "Count it in your head"} <= {each.value for each in app.subheader}
    assert exercises(Store(), "bidding")[0].detail["over"] > 0
    assert press(app, "Next hand").select_slider[0].value == "No bid"


def test_a_live_call_is_graded_once_and_a_new_visit_resumes_at_the_next():
    app = choose(visit("bidding"), "bidding-task", "call")
    bids = click(app, 255).turn.bids
    assert bids and not any(bid.primary for bid in bids)
    assert click(app, "pass").turn.choices[0].label == "Next hand"
    click(app, "pass")
    assert len(exercises(Store(), "bidding")) == 1
    assert click_button(app, "Next hand").frames == scene(visit("bidding")).frames


def test_two_handed_offers_the_games_that_have_bidding():
    put_in_force(Store(), make_rules("two-handed"))
    app = choose(visit("bidding"), "bidding-game", "three-handed")
    assert "Two-handed has no bidding" in text(app)
    press(app, "Check")
    assert exercises(Store(), "bidding")[0].detail["game"] == "three-handed"


def test_a_ceiling_outlives_a_refresh_and_counts_once_from_two_tabs():
    put_in_force(Store(), make_rules("two-handed"))
    app = choose(visit("bidding"), "bidding-game", "three-handed")
    other = refresh(app, "bidding")
    said = [each.value for each in (*press(app, "Check").success, *app.info)]
    for tab in (refresh(app, "bidding"), press(other, "Check")):
        assert [each.value for each in (*tab.success, *tab.info)] == said != []
    assert len(exercises(Store(), "bidding")) == 1
