import engine
from tutor.features.practice.trainer.ceilings import ceilings_offered, mark_ceiling, worth_of
from tutor.features.practice.trainer.hands import Deal
from tutor.report.limit import limit_for

RULES = engine.make_rules()
RUN, JUNK = (Deal(engine.parse(hand), RULES) for hand in ("ATKQJ9.A9.A9.A9", "J99.QJ9.TQ9.KJ9"))


def test_the_limit_is_the_analysis_pages_and_naming_it_is_right():
    limit = limit_for(RUN.hand, RULES, "expert").bid
    marked = mark_ceiling(RUN, limit, "S")
    assert limit in ceilings_offered(*RUN)
    assert (marked.verdict.is_right, marked.verdict.headline, marked.over) == (True, "Spot on.", 0)


def test_standards_ceiling_is_never_an_error():
    assert mark_ceiling(RUN, worth_of(RUN).standard, "S").verdict.is_right


def test_passing_a_run_and_bidding_junk_are_wrong_in_opposite_ways():
    low, high = mark_ceiling(RUN, None, None), mark_ceiling(JUNK, 500, "C")
    assert not low.verdict.is_right and "too low" in low.verdict.headline and low.over < 0
    assert not high.verdict.is_right and "too high" in high.verdict.headline and high.over > 0


def test_a_bid_that_pays_only_by_being_outbid_is_not_praised():
    assert not mark_ceiling(JUNK, 320, worth_of(JUNK).limit.trump).verdict.is_right


def test_the_wrong_trump_is_named_even_at_the_right_height():
    verdict = mark_ceiling(RUN, worth_of(RUN).limit.bid, "H").verdict
    assert (verdict.is_right, verdict.headline) == (False, "Spades would be a better trump.")
