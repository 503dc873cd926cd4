import pytest

from engine import RulesError, make_rules
from engine.rules.games import PRESETS
from tutor.data import rule_sets
from tutor.data.store import Store

SHORT = make_rules("three-handed", target=1000)


def test_partnership_is_in_force_until_other_rules_are():
    assert rule_sets.rules_in_force(Store()) == PRESETS["partnership"]
    rule_sets.put_in_force(Store(), SHORT)
    assert rule_sets.rules_in_force(Store()) == SHORT


def test_a_set_is_saved_found_and_deleted():
    assert rule_sets.save_rule_set(Store(), " Friday   night ", SHORT) == "Friday night"
    assert rule_sets.find_rules("Friday night") == SHORT
    rule_sets.delete_rule_set(Store(), "Friday night")
    assert rule_sets.rule_sets(Store()) == PRESETS


@pytest.mark.parametrize("name", [" ", "x" * 41, "Two-Handed"])
def test_a_set_needs_a_name_of_its_own(name):
    with pytest.raises(RulesError, match="name"):
        rule_sets.save_rule_set(Store(), name, SHORT)


def test_an_unreadable_set_says_why_and_hides_no_other():
    Store().save("rule set", "later", {"format": 2})
    rule_sets.save_rule_set(Store(), "short", SHORT)
    assert list(rule_sets.rule_sets(Store())) == [*PRESETS, "short"]
    with pytest.raises(RulesError, match="format 2"):
        rule_sets.find_rules("later")


def test_a_file_is_read_and_its_faults_name_it(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text('base = "three-handed"\ntarget = 1000', encoding="utf-16")
    assert rule_sets.find_rules(str(path)) == SHORT
    path.write_text("targt = 1000")
    with pytest.raises(RulesError, match=r'ours\.toml: .*"target"'):
        rule_sets.find_rules(str(path))
