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
from tutor.features.practice.trainer.hands import profile_seed
from tutor.features.practice.trainer.questions import make_question
from tutor.table.questions.series import Topic


@pytest.fixture(autouse=True)
def table(monkeypatch):
    without_a_browser(monkeypatch)


def test_the_steps_lead_from_meld_to_the_whole_count():
    app = visit("bidding")
    for step in ("meld", "tricks", "help"):
        for number in range(3):
            topic = Topic(f"{step}/any", make_rules())
            app.number_input[0].set_value(make_question(profile_seed(Store()), topic, number).answer)
            assert "Right" in text(press(app, "Check"))
            press(app, "Next")
        press(app, next(each.label for each in app.button if each.label.startswith("Go on to step")))
    assert "how high will you go" in app.number_input[0].label


def test_a_limit_needs_a_trump_and_gets_the_count_and_the_chart():
    app = visit("bidding", task="ceiling")
    assert "Write your limit" in text(press(app, "Check"))
    app.number_input[0].set_value(3000)
    assert "Choose a trump" in text(press(app, "Check"))
    assert not exercises(Store(), "bidding")
    app.pills[1].set_value("S")
    app.number_input[2].set_value(999)
    assert "too high" in text(press(app, "Check")) and "You put your tricks at 999" in text(app)
    shown = " ".join(each.proto.body for each in app.get("html"))
    assert "The count" in shown and "chance of making each bid" in shown
    assert exercises(Store(), "bidding")[0].detail["over"] > 0
    assert press(app, "Next hand").number_input[0].value is None


def test_an_auction_goes_on_through_a_refresh_and_is_recorded_once_at_its_end():
    app = visit("bidding", task="call")
    assert not any(bid.primary for bid in click(app, 255).turn.bids)
    while bids := scene(app).turn.bids:
        assert not exercises(Store(), "bidding")
        click(app, bids[0].action)
        assert scene(refresh(app, "bidding")) == scene(app)
    assert "took the bid" in scene(app).turn.prompt
    click(app, "pass")
    [answer] = exercises(Store(), "bidding")
    assert len(answer.detail["ways"]) == len(scene(app).notes)
    assert click_button(app, "Next hand").frames == scene(visit("bidding")).frames


def test_with_two_handed_in_force_a_limit_outlives_a_refresh_and_counts_once_from_two_tabs():
    put_in_force(Store(), make_rules("two-handed"))
    app = choose(visit("bidding", task="ceiling"), "bidding-game", "three-handed")
    assert "Two-handed has no bidding" in text(app)
    other = refresh(app, "bidding")
    said = [each.value for each in (*press(app, "Pass").success, *app.info)]
    for tab in (refresh(app, "bidding"), press(other, "Pass")):
        assert [each.value for each in (*tab.success, *tab.info)] == said != []
    assert [each.detail["game"] for each in exercises(Store(), "bidding")] == ["three-handed"]
