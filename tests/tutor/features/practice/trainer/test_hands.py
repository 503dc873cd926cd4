from collections import Counter

import pytest

from engine import make_rules
from engine.rules.ways import WAYS
from tests.support import pupils
from tests.support.house_rules import CROWDED
from tutor.data.store import Store, profiles
from tutor.features.practice.trainer import hands
from tutor.features.practice.trainer.auctions import auction_for

GAMES = [*map(make_rules, ("partnership", "three-handed", "double-deck")), CROWDED[0], WAYS["kitty"].rules]


@pytest.mark.parametrize("rules", GAMES, ids=repr)
def test_each_kind_of_auction_is_what_it_says(rules):
    for kind in hands.kinds_for(hands.AUCTION, rules):
        view = auction_for(kind, rules, "veteran", 1, 0).views([])[-1]
        assert view.to_act == "S" and list(view.hands) == ["S"] and hands.is_of_kind(view.hand, kind, rules)
        assert (
            kind != "endgame"
            or rules.deals
            or all(rules.target - s <= 1.5 * rules.min_bid for s in view.scores.values())
        )
        assert kind != "partner" or any(call.bid and call.seat == "N" for call in view.auction)


def test_kinds_that_the_rules_rule_out_are_not_offered():
    assert "partner" not in hands.kinds_for(hands.AUCTION, make_rules("three-handed"))
    assert "endgame" not in hands.kinds_for(hands.AUCTION, make_rules(single_deal=True))


def test_each_profile_has_its_own_hands(tmp_path):
    first = Store(tmp_path / "one.db")
    stores = [first, profiles.add(first.database, "Ann"), Store(tmp_path / "two.db"), Store(first.database)]
    dealt = [hands.limit_hand("any", make_rules(), hands.profile_seed(store), 0) for store in stores]
    assert len(set(dealt[:3])) == 3 and dealt[3] == dealt[0]


@pytest.mark.parametrize(
    "rules", [*GAMES, make_rules(pass_cards=0), make_rules(set_scores="nothing")], ids=repr
)
@pytest.mark.parametrize("step", [hands.MELD, hands.TRICKS, hands.HELP])
def test_no_one_figure_answers_half_of_a_counting_step(step, rules):
    asked = pupils.questions(f"{step}/any", rules, 0, 30)
    assert all(each.judge(each.answer).is_right for each in asked)
    assert max(Counter(each.answer for each in asked).values()) <= len(asked) / 2
