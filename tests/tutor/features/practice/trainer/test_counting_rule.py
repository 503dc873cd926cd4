import json

import pytest

import engine
from tests.support.practice import ROOT
from tutor.features.practice.trainer import counting_rule

RULE = counting_rule.CountingRule(150, 0.5, {"trumps": 20, "top_trumps": 10, "side_aces": 30, "near_run": 40})


@pytest.mark.parametrize(("scale", "total"), [("tens", 150 + 40 + 100 + 20 + 30 + 40), ("ones", 38)])
def test_the_count_adds_up_on_either_scale(scale, total):
    counted = counting_rule.count(engine.parse("ATKKQ.A9.J9.K99"), engine.make_rules(scale=scale), RULE)
    assert (counted.trump, counted.total, counted.bid) == ("S", total, total)


@pytest.mark.parametrize("game", ["partnership", "three-handed", "double-deck"])
def test_each_game_has_a_short_round_rule_and_the_manual_gives_it_with_its_errors(game):
    fitted, rule = json.loads(counting_rule.FITTED.read_text()), counting_rule.counting_rule(game)
    figures = [rule.start, *rule.points.values()]
    assert fitted["format"] == counting_rule.FORMAT
    assert len(figures) + 1 <= 6 and not any(each % 10 for each in figures)
    manual, rules = (ROOT / "docs/players/practising.md").read_text(encoding="utf-8"), engine.make_rules(game)
    assert counting_rule.in_words(rules) in manual
    errors, stderrs = fitted["games"][game]["errors"], fitted["games"][game]["stderrs"]
    assert " | ".join(f"{errors[name]:.0f} ± {stderrs[name]:.0f}" for name in errors) in manual
