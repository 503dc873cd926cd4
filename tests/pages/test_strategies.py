from pathlib import Path

from streamlit.testing.v1 import AppTest

from engine import make_rules
from tutor.data.rule_sets import put_in_force
from tutor.data.store import Store
from tutor.features.matches.match import Match

PAGE = str(Path(__file__).parents[2] / "pages" / "strategies.py")


def test_the_four_players_are_shown_and_two_can_play_a_match():
    app = AppTest.from_file(PAGE, default_timeout=120).run()
    assert [each.value for each in app.subheader] == ["Random", "Standard", "Veteran", "Expert"]
    app.selectbox[2].select(20)
    app.button[0].click().run()
    assert not app.exception
    assert any("After 20 deals Standard leads Random by" in each.value for each in app.markdown)
    assert len(app.get("plotly_chart")) == 1


def test_a_stopped_match_is_kept_and_can_be_carried_on():
    app = AppTest.from_file(PAGE, default_timeout=120)
    app.session_state["match"] = match = Match("random", "random", make_rules(), 12, 1, [0.0] * 10)
    app.run().button("carry on").click().run()
    assert match.is_over
    assert any(each.value == "**After 12 deals the two are level.**" for each in app.markdown)


def test_a_stopped_match_is_shown_under_its_own_rules_when_others_come_into_force():
    put_in_force(Store(), make_rules("two-handed"))
    app = AppTest.from_file(PAGE, default_timeout=120)
    app.session_state["match"] = Match("standard", "random", make_rules(), 20, 1, [0.0] * 10)
    assert [each.proto.popover.label for each in app.run().get("popover")] == ["Rules: Partnership"]
    assert app.subheader[-1].value == "Standard against Random, 20 deals of Partnership"
    assert "A new one will be Two-handed" in app.info[0].value
