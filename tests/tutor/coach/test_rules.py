import pytest

from engine import make_rules
from engine.rules.games import PRESETS
from tests.support.house_rules import CROWDED
from tutor.coach.rules import describe_rules, meld_rows, rules_title
from tutor.ui.rules.popover import rules_markdown


def said(rules, key):
    return next(line.text for line in describe_rules(rules) if key in line.keys)


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_plain_game_has_no_house_rule(rules):
    assert "House rule" not in rules_markdown(rules)


@pytest.mark.parametrize(
    "rules",
    [
        *CROWDED,
        make_rules(single_deal=True, throw_in=False, pass_cards=0),
        make_rules(
            "double-deck", min_meld=0, min_trick_points=0, meld_bids=False, trump_needs_marriage=False
        ),
    ],
)
def test_every_house_rule_is_stated_and_marked(rules):
    marked = {key for line in describe_rules(rules) if line.is_house for key in line.keys}
    assert rules.house_rules().keys() - {"meld_values"} <= marked


def test_figures_follow_the_rules():
    assert "rise by 1 to 60, then in multiples of 5" in said(PRESETS["double-deck"], "min_bid")
    assert "below 60" in said(PRESETS["double-deck"], "meld_bids")
    assert "rises by 25." in said(make_rules("two-handed", scale="ones"), "both_out")
    assert "stuck at 240" in said(make_rules(all_pass="dealer-stuck-under"), "all_pass")


def test_only_the_melds_of_the_game_are_listed():
    two_handed = {row.kind: row.figures for row in meld_rows(PRESETS["two-handed"])}
    assert (two_handed["run"], two_handed["pinochle"]) == ((150,), (40, 300))
    assert "dix" not in [row.kind for row in meld_rows(PRESETS["double-deck"])]


def test_a_changed_meld_is_a_house_rule():
    rules = make_rules(meld_values={"pinochle": 150, "dix": 0})
    assert [row.kind for row in meld_rows(rules) if row.is_house] == ["dix", "pinochle"]
    assert rules_title(rules) == "Partnership with 2 house rules"
