from itertools import combinations

import pytest

import engine
from engine import Cards, make_rules, parse
from engine.analysis.meld_draws import chance_of_drawing, hopes, likely_cards, widow_odds
from engine.rules.melds import meld_points
from engine.simulation.bids import share_receiving

THREE_HANDED = make_rules("three-handed")
FIFTEEN = parse("AQ9.AATKQJ9.AJ.KQJ")
NEAR_RUN = parse("ATKQ9.AKQ.AJ.T9")


def test_the_chance_of_a_third_copy_is_refused_and_never_asked_for():
    rules = make_rules("double-deck", pass_cards=4)
    hand = engine.deal(rules, 1).hands["S"]
    outlook = engine.bids(hand, rules, samples=50).suits["S"]
    with pytest.raises(engine.PinochleError, match="at most two copies"):
        share_receiving(outlook, Cards("AS AS AS"))
    assert len(likely_cards(hand, outlook, rules)) == 4
    assert all(len(set(hope.needs)) == len(hope.needs) for hope in hopes(hand, outlook, rules))


def hopes_of(hand, trump, rules):
    return {str(hope.needs): hope for hope in hopes(hand, engine.bids(hand, rules).suits[trump], rules)}


@pytest.mark.parametrize("needs", ["AS", "AS AS", "AS KS", "AS AS QS 9H", "9C", "KS KS", ""])
@pytest.mark.parametrize("draws", [0, 1, 4, 9])
def test_the_chance_of_drawing_agrees_with_counting_every_draw(needs, draws):
    unseen = Cards("AS AS KS QS QS QS JS 9H 9H")
    every = [Cards(drawn).holds(Cards(needs)) for drawn in combinations(unseen, draws)]
    assert chance_of_drawing(Cards(needs), unseen, draws) == pytest.approx(sum(every) / len(every))


def test_partner_is_dealt_one_two_or_three_missing_cards_as_often_as_players_say():
    unseen = make_rules("partnership").pack.without(parse("AATTKKQQJJ99..."))
    chances = [chance_of_drawing(Cards(needs), unseen, 12) for needs in ("AH", "AH AD", "AH AD AC")]
    assert [round(100 * chance) for chance in chances] == [56, 30, 16]


def test_widow_odds_agree_with_counting_every_widow():
    widows = list(map(Cards, combinations(THREE_HANDED.pack.without(FIFTEEN), 3)))
    before = meld_points(FIFTEEN, "H", THREE_HANDED)
    gains = [meld_points(FIFTEEN.plus(widow), "H", THREE_HANDED) - before for widow in widows]
    assert widow_odds(FIFTEEN, "H", THREE_HANDED) == pytest.approx(
        (sum(gain > 0 for gain in gains) / len(gains), sum(gains) / len(gains))
    )
    found = hopes_of(FIFTEEN, "H", THREE_HANDED).values()
    assert len(found) > 5
    for hope in found:
        assert hope.chance == pytest.approx(sum(widow.holds(hope.needs) for widow in widows) / len(widows))


def test_a_run_adds_only_what_it_scores_above_the_marriage_that_it_absorbs():
    hope = hopes_of(NEAR_RUN, "S", make_rules("partnership"))["JS"]
    assert ([meld.name for meld in hope.melds], hope.adds) == (["run"], 110)
    assert 0.45 < hope.chance < 0.58  # partner is dealt one 56% of the time, and nearly always sends it


def test_no_hope_needs_more_cards_than_are_passed():
    assert {
        len(hope.needs) for hope in hopes_of(NEAR_RUN, "S", make_rules("partnership", pass_cards=1)).values()
    } == {1}
    assert hopes_of(NEAR_RUN, "S", make_rules("partnership", pass_cards=0)) == {}


def test_the_likely_pass_comes_from_the_rest_of_the_pack():
    rules = make_rules("partnership")
    cards = likely_cards(NEAR_RUN, engine.bids(NEAR_RUN).suits["S"], rules)
    assert len(cards) == 4 and "JS" in cards and rules.pack.holds(NEAR_RUN.plus(cards))
